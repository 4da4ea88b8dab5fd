"""Linear algebra on tuples of exact scalars: several times faster than `sympy.Matrix` at a course's sizes."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from itertools import product
from math import gcd, lcm
from operator import add, mul

import sympy
from sympy.polys.matrices import DomainMatrix

from solver.exact.numeric import as_numerical, numerical_dot
from solver.exact.values import NUMERICAL_DIGITS, ONE, ZERO, Matrix, Scalar, Value, Variable, Vector, tidy

_SHORT, _LONG = 3, 20


def is_matrix(value: Value) -> bool:
    return isinstance(value, tuple) and bool(value) and isinstance(value[0], tuple)


def total(values: Sequence[Value]) -> Value:
    """The sum of scalars, of vectors or of matrices."""
    if isinstance(values[0], tuple):
        return tuple(map(total, zip(*values, strict=True)))
    try:
        return _rational_sum([(value.p, value.q) for value in values])
    except AttributeError:  # only rationals have a numerator p and a denominator q
        return reduce(add, values) if all(value.is_Number for value in values) else tidy(sympy.Add(*values))


def scale(factor: Scalar, value: Value) -> Value:
    if isinstance(value, tuple):
        return tuple([scale(factor, entry) for entry in value])
    try:
        return _fraction(factor.p * value.p, factor.q * value.q)
    except AttributeError:
        return tidy(factor * value)


def power(base: Value, exponent: int) -> Value:
    """Of a scalar, or the inverse of a matrix."""
    if is_matrix(base) and exponent == -1:
        return inverse(base)
    return _fraction(base.p**exponent, base.q**exponent) if base.is_Rational and exponent > 0 else tidy(base**exponent)


def negative(value: Value) -> Value:
    return tuple(map(negative, value)) if isinstance(value, tuple) else -value


def dot(left: Vector, right: Vector) -> Scalar:
    try:
        return _rational_sum([(a.p * b.p, a.q * b.q) for a, b in zip(left, right, strict=True)])
    except AttributeError:
        entries = (*left, *right)
        if any(entry.is_Float for entry in entries) and all(entry.is_number for entry in entries):
            if len(left) > _LONG and all(entry.is_Rational or entry.is_Float for entry in entries):
                return _times_floats((tuple(map(sympy.Rational, left)),), right)[0]
            return numerical_dot(left, right)
        if len(left) > _LONG and all(entry.is_number for entry in entries):
            return _dot_by_like_terms(left, right)
        summed = sympy.Add(*(a * b for a, b in zip(left, right, strict=True)))
        is_tidy = is_rational((left,)) and all(entry.is_Rational or isinstance(entry, Variable) for entry in right)
        return summed if is_tidy else tidy(summed)


def _dot_by_like_terms(left: Vector, right: Vector) -> Scalar:
    """The entries of a long vector are multiples of the same few roots, each pair of which is multiplied only once."""
    shares: dict[tuple[Scalar, Scalar], list[tuple[int, int]]] = {}
    for pair in zip(left, right, strict=True):
        terms = ([term.as_coeff_Mul(rational=True) for term in sympy.Add.make_args(entry)] for entry in pair)
        for (a, one), (b, other) in product(*terms):
            shares.setdefault((one, other), []).append((a.p * b.p, a.q * b.q))
    return tidy(sympy.Add(*(_rational_sum(own) * one * other for (one, other), own in shares.items())))


def scaled_difference(left: Vector, right: Vector, unit: Scalar) -> Vector:
    """(left - right)/unit, where all are rational and the unit is positive."""
    pairs = zip(left, right, strict=True)
    return tuple([_fraction((a.p * b.q - b.p * a.q) * unit.q, a.q * b.q * unit.p) for a, b in pairs])


def squared_distance(left: Vector, right: Vector) -> Scalar:
    """Between points whose entries are rational."""
    pairs = zip(left, right, strict=True)
    return _rational_sum([((a.p * b.q - b.p * a.q) ** 2, (a.q * b.q) ** 2) for a, b in pairs])


def _rational_sum(fractions: list[tuple[int, int]]) -> Scalar:
    numerator, denominator = 0, 1
    for p, q in fractions:
        if q == denominator:
            numerator += p
        elif not denominator % q:
            numerator += p * (denominator // q)
        else:
            common = lcm(q, denominator)
            numerator, denominator = numerator * (common // denominator) + p * (common // q), common
    return _fraction(numerator, denominator)


def _fraction(numerator: int, denominator: int) -> Scalar:
    """Over a positive denominator. `sympy.Rational` spends most of its time on its arguments' types and its cache."""
    common = gcd(numerator, denominator)
    if common == denominator:
        return _whole(numerator // common)
    return sympy.Rational.from_coprime_ints(numerator // common, denominator // common)


_whole = lru_cache(maxsize=2048)(sympy.Integer)


def transpose(rows: Iterable[Vector]) -> Matrix:
    return tuple(zip(*rows, strict=True))


def identity(size: int) -> Matrix:
    return tuple(tuple(ONE if i == j else ZERO for j in range(size)) for i in range(size))


def difference(left: Value, right: Value) -> Value:
    return total([left, negative(right)])


def quadratic_forms(matrix: Matrix, vectors: Sequence[Vector], centre: Vector) -> list[Scalar]:
    """(v - c)ᵀA(v - c) for each vector v. In whole numbers, a long table needs no common denominator for each term."""
    if not is_rational((*matrix, *vectors, centre)):
        return [dot(v, multiply(matrix, v)) for v in (difference(vector, centre) for vector in vectors)]
    (rows, below), ((middle, *points), unit) = _in_whole_numbers(matrix), _in_whole_numbers((centre, *vectors))
    deviations = ([a - b for a, b in zip(point, middle, strict=True)] for point in points)
    return [_fraction(sum(map(mul, v, (sum(map(mul, row, v)) for row in rows))), below * unit**2) for v in deviations]


def _in_whole_numbers(rows: Matrix) -> tuple[list[list[int]], int]:
    """The numerators over one denominator."""
    common = lcm(*{entry.q for row in rows for entry in row})
    return [[entry.p * (common // entry.q) for entry in row] for row in rows], common


def outer_sum(vectors: Sequence[Vector]) -> Matrix:
    """The sum of v vᵀ."""
    columns = transpose(vectors)
    return _dots(columns, columns)


def _dots(rows: Matrix, columns: Matrix) -> Matrix:
    """Of each row with each column. Where they are long, each is brought to one denominator only once."""
    if len(columns[0]) <= _SHORT or not (is_rational(rows) and is_rational(columns)):
        return tuple(tuple(dot(row, column) for column in columns) for row in rows)
    if len(rows[0]) != len(columns[0]):
        raise ValueError("the sizes differ")
    whole = [_in_whole_numbers((column,)) for column in columns]
    return tuple(
        tuple([_fraction(sum(map(mul, a, b)), below * unit) for (b,), unit in whole])
        for (a,), below in (_in_whole_numbers((row,)) for row in rows)
    )


def multiply(left: Value, right: Value) -> Value:
    """A scalar times anything, or a matrix times a vector or a matrix."""
    if not isinstance(left, tuple):
        return scale(left, right)
    if not isinstance(right, tuple):
        return scale(right, left)
    if is_matrix(right):
        return _dots(left, transpose(right))
    if is_rational((right,)):
        return _dots((right,), left)[0]
    is_numerical = all(entry.is_Rational or entry.is_Float for entry in right)
    if is_numerical and max(len(left), len(right)) > _LONG and is_rational(left):
        return _times_floats(left, right)
    return tuple(dot(row, right) for row in left)


def _times_floats(matrix: Matrix, vector: Vector) -> Vector:
    """As `numerical_dot` row by row, but in whole numbers, since a float is a fraction over a power of two."""
    (whole,), unit = _in_whole_numbers((tuple(map(sympy.Rational, vector)),))
    entries = []
    for (row,), below in (_in_whole_numbers((row,)) for row in matrix):
        terms = [a * b for a, b in zip(row, whole, strict=True)]
        is_noise = abs(summed := sum(terms)) * 10 ** (NUMERICAL_DIGITS - 5) <= max(map(abs, terms))
        entries.append(ZERO if is_noise else as_numerical(_fraction(summed, below * unit)))
    return tuple(entries)


@lru_cache(maxsize=64)
def determinant(matrix: Matrix) -> Scalar:
    if is_rational(matrix):
        denominator, whole = over_rationals(matrix).clear_denoms(convert=True)
        return sympy.Rational(int(whole.det()), int(denominator.element) ** len(matrix))
    return tidy(sympy.Matrix(matrix).det(method="berkowitz"))


@lru_cache(maxsize=64)
def inverse(matrix: Matrix) -> Matrix:
    if is_rational(matrix):
        denominator, whole = over_rationals(matrix).clear_denoms(convert=True)
        numerators, divisor = whole.inv_den()
        factor = sympy.Rational(int(denominator.element), int(divisor))
        return tuple(tuple(_fraction(factor.p * int(entry), factor.q) for entry in row) for row in numerators.to_list())
    inverted: Matrix = scale(1 / determinant(matrix), tuple(map(tuple, sympy.Matrix(matrix).adjugate().tolist())))
    return inverted


def adjugate(matrix: Matrix) -> Matrix:
    """The transposed cofactors, for the sizes that are inverted by hand."""

    def cofactor(i: int, j: int) -> Scalar:
        minor = tuple(row[:j] + row[j + 1 :] for row in matrix[:i] + matrix[i + 1 :])
        return tidy((-1) ** (i + j) * (minor[0][0] if len(minor) == 1 else determinant(minor)))

    return tuple(tuple(cofactor(i, j) for i in range(len(matrix))) for j in range(len(matrix)))


def characteristic_coefficients(matrix: Matrix) -> list[Scalar]:
    """Those of det(tI - A), highest power first."""
    return [tidy(coefficient) for coefficient in sympy.Matrix(matrix).charpoly().all_coeffs()]


def is_rational(matrix: Matrix) -> bool:
    return all(entry.is_Rational for row in matrix for entry in row)


def over_rationals(matrix: Matrix) -> DomainMatrix:
    return DomainMatrix.from_list([[(entry.p, entry.q) for entry in row] for row in matrix], sympy.QQ)
