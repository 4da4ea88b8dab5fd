"""Numerical eigenpairs by Jacobi's rotations. Decimals are used since they are many times faster than mpmath."""

from decimal import Context, Decimal, localcontext
from itertools import combinations
from operator import mul

import sympy

from solver.exact.values import NUMERICAL_DIGITS, ZERO, Matrix, Scalar, Vector

_Rows = list[list[Decimal]]
_GUARD_DIGITS = 45
_NOISY_DIGITS = 20
_MOST_SWEEPS = 60


def eigenpairs(matrix: Matrix, metric: Matrix = ()) -> list[tuple[Scalar, Vector]]:
    """Those of a symmetric matrix, or of one that the metric times it makes symmetric."""
    sizes = [
        size.adjusted() for own in (matrix, metric) for i, row in enumerate(own) if (size := _decimal(row[i], 15))
    ] or [0]
    digits = NUMERICAL_DIGITS + _GUARD_DIGITS + 2 * (max(sizes) - min(sizes))
    with localcontext(Context(prec=digits)):
        rows = _decimals(matrix, digits)
        if metric:  # with B = LLᵀ, the matrix LᵀAL⁻ᵀ is symmetric
            lower = _cholesky(_decimals(metric, digits))
            back = _inverse_of_lower(lower)
            rows = _product(_product(_transposed(lower), rows), _transposed(back))
        noise = Decimal(10) ** (_NOISY_DIGITS - digits)
        values, vectors = _diagonalised(rows, noise / 10 ** (_NOISY_DIGITS // 2))
        vectors = _product(vectors, back) if metric else vectors
        return list(zip(_as_floats(values, noise), (_as_floats(v, noise.sqrt()) for v in vectors), strict=True))


def _diagonalised(matrix: _Rows, share: Decimal) -> tuple[list[Decimal], _Rows]:
    """Rotate until no entry off the diagonal is over this share of the largest."""
    size = len(matrix)
    a = [[(matrix[i][j] + matrix[j][i]) / 2 for j in range(size)] for i in range(size)]
    vectors = [[Decimal(i == j) for j in range(size)] for i in range(size)]
    negligible = share * max(abs(entry) for row in a for entry in row)
    for _ in range(_MOST_SWEEPS):
        if all(abs(a[p][q]) <= negligible for p, q in combinations(range(size), 2)):
            return [a[i][i] for i in range(size)], vectors
        for p, q in (pair for pair in combinations(range(size), 2) if abs(a[pair[0]][pair[1]]) > negligible):
            cotangent = (a[q][q] - a[p][p]) / (2 * a[p][q])
            tangent = (1 / (abs(cotangent) + (cotangent**2 + 1).sqrt())).copy_sign(cotangent)
            cosine = 1 / (tangent**2 + 1).sqrt()
            diagonal = a[p][p] - tangent * a[p][q], a[q][q] + tangent * a[p][q]
            for rows in (a, vectors):
                pairs = list(zip(rows[p], rows[q], strict=True))
                rows[p] = [cosine * (x - tangent * y) for x, y in pairs]
                rows[q] = [cosine * (y + tangent * x) for x, y in pairs]
            (a[p][p], a[q][q]), a[p][q], a[q][p] = diagonal, Decimal(0), Decimal(0)
            for i in range(size):
                a[i][p], a[i][q] = a[p][i], a[q][i]
    raise ArithmeticError


def _cholesky(matrix: _Rows) -> _Rows:
    lower = [[Decimal(0)] * len(matrix) for _ in matrix]
    for i, row in enumerate(lower):
        for j in range(i + 1):
            rest = matrix[i][j] - sum(map(mul, row[:j], lower[j]))
            row[j] = rest.sqrt() if i == j else rest / lower[j][j]
    return lower


def _inverse_of_lower(lower: _Rows) -> _Rows:
    inverse: _Rows = []
    for i, row in enumerate(lower):
        known = [sum(row[k] * inverse[k][j] for k in range(i)) for j in range(len(row))]
        inverse.append([(Decimal(i == j) - part) / row[i] for j, part in enumerate(known)])
    return inverse


def _transposed(rows: _Rows) -> _Rows:
    return [list(column) for column in zip(*rows, strict=True)]


def _product(left: _Rows, right: _Rows) -> _Rows:
    columns = _transposed(right)
    return [[sum(map(mul, row, column), Decimal(0)) for column in columns] for row in left]


def _decimal(value: Scalar, digits: int) -> Decimal:
    return Context(prec=digits).divide(value.p, value.q) if value.is_Rational else Decimal(str(value.evalf(digits)))


def _decimals(matrix: Matrix, digits: int) -> _Rows:
    return [[_decimal(entry, digits) for entry in row] for row in matrix]


def _as_floats(numbers: list[Decimal], noise: Decimal) -> Vector:
    """One that is only noise beside the largest is 0."""
    least = noise * max(map(abs, numbers))
    return tuple(sympy.Float(str(n), NUMERICAL_DIGITS) if abs(n) > least else ZERO for n in numbers)
