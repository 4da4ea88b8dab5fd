"""The eigenproblem of a positive semi-definite matrix A, or of B⁻¹A for a positive definite metric B.

An eigenvalue is exact where it is a root of a linear or quadratic factor of the characteristic polynomial, and then so
are its eigenvectors. Any other is numerical, as are those of a matrix with logarithms or the like in it.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache, partial
from math import gcd, isqrt, lcm

import sympy

from solver.errors import ProblemError
from solver.exact import linear
from solver.exact.compare import by_value, equal, sign
from solver.exact.jacobi import eigenpairs
from solver.exact.numeric import approximate, as_numerical
from solver.exact.values import NUMERICAL_DIGITS, ONE, ZERO, Matrix, Scalar, Vector, scalars, square_root, tidy

LARGEST_SIZE = 40
_LARGEST_IRRATIONAL = 4
"""The polynomial of a larger matrix with roots or logarithms in it takes too long to find."""
_LONGEST_RADICAND = 10**100
_T = sympy.Dummy("t")


class Eigenspace:
    def __init__(self, value: Scalar, multiplicity: int, spanning: Callable[[], list[Vector]], metric: Matrix) -> None:
        self.value, self.multiplicity = value, multiplicity
        self._spanning, self.metric = spanning, metric

    @cached_property
    def basis(self) -> list[Vector]:
        """Orthogonal in the metric, and each vector in its plainest scale. It is found only if it is wanted."""
        return self.completed([], self._spanning())

    def completed(self, chosen: Sequence[Vector], candidates: Sequence[Vector]) -> list[Vector]:
        """By Gram and Schmidt, with what the candidates add to the vectors chosen."""
        basis = list(chosen)
        for candidate in candidates:
            if len(basis) < self.multiplicity and not equal(candidate, along := self.part_along(basis, candidate)):
                basis.append(plainest(linear.difference(candidate, along)))
        return basis

    def part_along(self, orthogonal: Sequence[Vector], vector: Vector) -> Vector:
        if not orthogonal:
            return (ZERO,) * len(vector)
        images = [linear.multiply(self.metric, v) if self.metric else v for v in orthogonal]
        shares = tuple(
            tidy(linear.dot(image, vector) * reciprocal(linear.dot(image, v)))
            for v, image in zip(orthogonal, images, strict=True)
        )
        part: Vector = linear.multiply(linear.transpose(orthogonal), shares)
        return part


@lru_cache(maxsize=128)
def eigenspaces(matrix: Matrix, metric: Matrix = ()) -> list[Eigenspace]:
    """Largest eigenvalue first."""
    similar, scales = _balanced(matrix)
    spaces = []
    has_logarithms = any(entry.has(sympy.Function) for entry in scalars(matrix) if not entry.is_Rational)
    coefficients = () if has_logarithms and len(matrix) > 1 else characteristic(matrix)
    factors = list(_factors(coefficients)) if coefficients else []
    for factor, power in factors:
        roots = _exact_roots(factor)
        for root in dict.fromkeys(roots):
            spanning = partial(_spanning, similar, scales, factor, root)
            spaces.append(Eigenspace(root, power * roots.count(root), spanning, metric))
    if sum(space.multiplicity for space in spaces) < len(matrix):
        spaces += _numerical_spaces(matrix, metric, spaces)
    elif not all(entry.is_number for entry in coefficients) and sum(factor[-1] != 0 for factor, _ in factors) == 1:
        return sorted(spaces, key=lambda space: space.value == 0)  # no sign test could order these for every symbol
    return sorted(spaces, key=lambda space: by_value(space.value), reverse=True)


@lru_cache(maxsize=128)
def characteristic(matrix: Matrix) -> Vector:
    """The coefficients of det(λI - A), highest power first. There are none where they would take too long."""
    similar, _ = _balanced(matrix)
    if linear.is_rational(similar):
        return tuple(map(sympy.QQ.to_sympy, linear.over_rationals(similar).charpoly()))
    return tuple(linear.characteristic_coefficients(matrix)) if len(matrix) <= _LARGEST_IRRATIONAL else ()


def real_roots(coefficients: Vector) -> list[Scalar]:
    """Largest first, each as often as it is repeated. A complex one raises ArithmeticError."""
    roots: list[Scalar] = []
    for factor, power in _factors(coefficients):
        roots += (_exact_roots(factor) or sympy.Poly(factor, _T).nroots(NUMERICAL_DIGITS, maxsteps=500)) * power
    if any(root.has(sympy.I) for root in roots):
        raise ArithmeticError
    return sorted(roots, key=by_value, reverse=True)


def shifted(matrix: Matrix, value: Scalar) -> Matrix:
    """A - λI."""
    return tuple(tuple(tidy(a - value) if i == j else a for j, a in enumerate(row)) for i, row in enumerate(matrix))


def reciprocal(value: Scalar) -> Scalar:
    """That of a + b√c comes from its conjugate, far sooner than `tidy` would find it."""
    if value.is_Add and value.is_number and len(value.args) == 2:
        a, b = value.args
        if (norm := a**2 - b**2).is_Rational:
            return a / norm - b / norm
    return tidy(1 / value)


def starting_with_one(vector: Vector) -> Vector:
    """Its multiple whose first entry that is not 0 is 1."""
    first = next(i for i, entry in enumerate(vector) if not equal(entry, ZERO))
    return (*(ZERO,) * first, ONE, *linear.scale(reciprocal(vector[first]), vector[first + 1 :]))


def plainest(vector: Vector) -> Vector:
    """Its multiple with no fractions and no common factor, whose first entry that is not 0 is positive."""
    vector = starting_with_one(vector)
    if any(entry.has(sympy.Float) for entry in vector):
        return vector
    parts = [term.as_coeff_Mul()[0] for entry in vector for term in sympy.Add.make_args(entry)]
    whole: Vector = linear.scale(sympy.Rational(lcm(*(c.q for c in parts)), gcd(*(c.p for c in parts))), vector)
    return whole


@lru_cache(maxsize=256)
def unit(vector: Vector) -> Vector:
    """It is numerical where its exact length would be the root of a number of over a hundred digits."""
    squared = linear.dot(vector, vector)
    if squared.is_number and any(abs(n.p) > _LONGEST_RADICAND for n in squared.atoms(sympy.Rational)):
        # The entries too, since a float times a - b√c would lose the digits that cancel.
        squared, *entries = (as_numerical(approximate(x)) if x else ZERO for x in (squared, *vector))
        vector = tuple(entries)
    factor = sympy.sqrt(1 / squared) if squared.is_Float else square_root(reciprocal(squared))
    scaled: Vector = linear.scale(factor, vector)
    return scaled


def null_space(matrix: Matrix) -> list[Vector]:
    """A vector for each free unknown, which is 1 while the other free ones are 0."""
    if linear.is_rational(matrix):
        return [tuple(map(sympy.QQ.to_sympy, row)) for row in linear.over_rationals(matrix).nullspace().to_list()]
    rest, pivots = list(matrix), dict[int, Vector]()
    for j in range(len(matrix)):
        if (row := next((row for row in rest if not equal(row[j], ZERO)), None)) is not None:
            rest.remove(row)
            pivot = linear.scale(reciprocal(row[j]), row)
            rest = [linear.difference(other, linear.scale(other[j], pivot)) for other in rest]
            pivots = {i: linear.difference(other, linear.scale(other[j], pivot)) for i, other in pivots.items()}
            pivots[j] = pivot
    return [
        tuple(-pivots[i][free] if i in pivots else ONE * int(i == free) for i in range(len(matrix)))
        for free in range(len(matrix))
        if free not in pivots
    ]


@lru_cache(maxsize=128)
def _balanced(matrix: Matrix) -> tuple[Matrix, Vector]:
    """D⁻¹AD and the diagonal of D, where that is rational and A is not: a correlation matrix is of this sort."""
    size = len(matrix)
    unchanged = matrix, (ONE,) * size
    if linear.is_rational(matrix) or not all((entry**2).is_Rational for entry in scalars(matrix)):
        return unchanged
    squares = [[entry**2 for entry in row] for row in matrix]
    weights: dict[int, Scalar] = {}
    while len(weights) < size:
        rest = [j for j in range(size) if j not in weights]
        links = ((j, weights[i] * squares[i][j]) for j in rest for i in weights if squares[i][j])
        j, weight = next(links, (rest[0], ONE))
        weights[j] = weight
    rows = []
    for i in range(size):
        own = [squares[i][j] * weights[j] / weights[i] for j in range(size)]
        roots = [sympy.Rational(isqrt(square.p), isqrt(square.q)) for square in own]
        if [root**2 for root in roots] != own:
            return unchanged
        rows.append(tuple(sign(entry) * root for entry, root in zip(matrix[i], roots, strict=True)))
    return tuple(rows), tuple(square_root(weights[j]) for j in range(size))


def _factors(coefficients: Vector) -> Iterator[tuple[Vector, int]]:
    """Each with a leading 1, and its power."""
    last = max(i for i, c in enumerate(coefficients) if not equal(c, ZERO))
    if zeros := len(coefficients) - 1 - last:
        yield (ONE, ZERO), zeros
    rest = coefficients[: last + 1]
    if len(rest) <= 3 and all(c.is_number for c in rest):
        yield from [(starting_with_one(rest), 1)] * (len(rest) > 1)
        return
    has_roots = any(not power.exp.is_Integer for c in rest for power in c.atoms(sympy.Pow))
    is_algebraic = has_roots and all(c.is_number and c.is_algebraic for c in rest)
    for factor, power in sympy.Poly(rest, _T, extension=is_algebraic or None).factor_list()[1]:
        yield starting_with_one(tuple(factor.all_coeffs())), power


def _exact_roots(factor: Vector) -> list[Scalar]:
    if len(factor) != 3:
        return [-factor[1]] if len(factor) == 2 else []
    middle = tidy(-factor[1] / 2)
    square = tidy(middle**2 - factor[2])
    if square.is_number and sign(square) < 0:
        raise ArithmeticError
    reach = square_root(square)
    if square.is_Rational and not reach.is_Rational and square.p * square.q > _LONGEST_RADICAND**3:
        return []  # the smaller root could cancel to more digits than a sign test looks at
    if square.is_number and not square.is_Rational:
        reach = sympy.sqrtdenest(reach) if sign(square) else ZERO
    return [tidy(middle + reach), tidy(middle - reach)]


def _spanning(similar: Matrix, scales: Vector, factor: Vector, root: Scalar) -> list[Vector]:
    """For roots r and s of a quadratic q, A - sI takes the null space of q(A), which has no surds, to that of r."""
    other = tidy(-factor[1] - root)
    if len(factor) == 3 and not root.is_Rational and other != root:
        quadratic = shifted(linear.multiply(similar, shifted(similar, -factor[1])), -factor[2])
        vectors = [linear.multiply(shifted(similar, other), v) for v in null_space(quadratic)]
    else:
        vectors = null_space(shifted(similar, root))
    return [tuple(tidy(a * b) for a, b in zip(scales, v, strict=True)) for v in vectors]


def _numerical_spaces(matrix: Matrix, metric: Matrix, exact: Sequence[Eigenspace]) -> list[Eigenspace]:
    if not all(entry.is_number for entry in scalars(matrix)):
        raise ProblemError(
            "with these symbols the eigenvalues have no closed form",
            "Put numbers for the symbols.",
            field="symbols",
        )
    pairs = eigenpairs(matrix, metric)
    for space in exact:
        value = approximate(space.value)
        pairs = sorted(pairs, key=lambda pair: abs(approximate(pair[0]) - value))[space.multiplicity :]
    groups: dict[Scalar, list[Vector]] = {}
    for value, vector in pairs:
        groups.setdefault(next((known for known in groups if equal(known, value)), value), []).append(vector)
    return [Eigenspace(value, len(vectors), vectors.copy, metric) for value, vectors in groups.items()]
