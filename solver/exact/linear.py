"""Linear algebra on tuples of exact scalars: several times faster than `sympy.Matrix` at a course's sizes."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import lcm
from operator import mul

import sympy
from sympy.polys.matrices import DomainMatrix

from solver.exact.numeric import numerical_dot
from solver.exact.values import ONE, ZERO, Matrix, Scalar, Value, Vector, tidy


def is_matrix(value: Value) -> bool:
    return isinstance(value, tuple) and bool(value) and isinstance(value[0], tuple)


def total(values: Sequence[Value]) -> Value:
    """The sum of scalars, of vectors or of matrices."""
    if isinstance(values[0], tuple):
        return tuple(map(total, zip(*values, strict=True)))
    try:
        return _rational_sum([(value.p, value.q) for value in values])
    except AttributeError:  # only rationals have a numerator p and a denominator q
        return tidy(sympy.Add(*values))


def scale(factor: Scalar, value: Value) -> Value:
    return tuple(scale(factor, entry) for entry in value) if isinstance(value, tuple) else tidy(factor * value)


def negative(value: Value) -> Value:
    return tuple(map(negative, value)) if isinstance(value, tuple) else -value


def dot(left: Vector, right: Vector) -> Scalar:
    try:
        return _rational_sum([(a.p * b.p, a.q * b.q) for a, b in zip(left, right, strict=True)])
    except AttributeError:
        entries = (*left, *right)
        if any(entry.is_Float for entry in entries) and all(entry.is_number for entry in entries):
            return numerical_dot(left, right)
        return tidy(sympy.Add(*(a * b for a, b in zip(left, right, strict=True))))


def _rational_sum(fractions: list[tuple[int, int]]) -> Scalar:
    numerator, denominator = 0, 1
    for p, q in fractions:
        if q == denominator:
            numerator += p
        else:
            common = lcm(q, denominator)
            numerator, denominator = numerator * (common // denominator) + p * (common // q), common
    return _whole(numerator) if denominator == 1 else sympy.Rational(numerator, denominator)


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
    return [
        sympy.Rational(sum(map(mul, v, (sum(map(mul, row, v)) for row in rows))), below * unit**2) for v in deviations
    ]


def _in_whole_numbers(rows: Matrix) -> tuple[list[list[int]], int]:
    """The numerators over one denominator."""
    common = lcm(*{entry.q for row in rows for entry in row})
    return [[entry.p * (common // entry.q) for entry in row] for row in rows], common


def outer_sum(vectors: Sequence[Vector]) -> Matrix:
    """The sum of v vᵀ."""
    columns = transpose(vectors)
    if len(vectors) > 1 and is_rational(columns):
        whole, unit = _in_whole_numbers(columns)
        return tuple(tuple(sympy.Rational(sum(map(mul, a, b)), unit**2) for b in whole) for a in whole)
    return tuple(tuple(dot(a, b) for b in columns) for a in columns)


def multiply(left: Value, right: Value) -> Value:
    """A scalar times anything, or a matrix times a vector or a matrix."""
    if not isinstance(left, tuple):
        return scale(left, right)
    if not isinstance(right, tuple):
        return scale(right, left)
    if is_matrix(right):
        return tuple(multiply(transpose(right), row) for row in left)
    return tuple(dot(row, right) for row in left)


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
        return tuple(tuple(factor * int(entry) for entry in row) for row in numerators.to_list())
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
