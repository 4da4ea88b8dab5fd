"""What keeps a variant's eigenvalues as neat as its example's."""

from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from math import isqrt
from operator import mul

from solver.exact.values import Scalar, is_numerical
from solver.kinds.clouds import Places
from solver.kinds.fresh import Item

_TRIES = 300
_PRIMES = (3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47)


def neatness(eigenvalues: Sequence[Scalar]) -> Hashable:
    """How many are zero, rational, surds and numerical, and how many differ."""
    sorts = ("0" if v == 0 else "rational" if v.is_Rational else is_numerical(v) for v in eigenvalues)
    return tuple(sorted(map(str, sorts))), len(set(eigenvalues))


def is_square(number: Fraction | int) -> bool:
    product = number.numerator * number.denominator
    return product >= 0 and isqrt(product) ** 2 == product


def moments(points: Sequence[Places], *, centred: bool = True) -> list[list[int]]:
    """The covariance, or the autocorrelation, times the square of the number of points."""
    columns = list(zip(*points, strict=True))
    return [[len(points) * sum(map(mul, x, y)) - centred * sum(x) * sum(y) for y in columns] for x in columns]


def may_have_a_whole_eigenvalue(matrix: list[list[int]]) -> bool:
    """Of a 3 × 3 matrix. A whole root of its cubic is a root modulo every prime."""
    (a, b, c), (_, d, e), (_, _, f) = matrix
    trace, minors = a + d + f, a * d + a * f + d * f - b * b - c * c - e * e
    determinant = a * (d * f - e * e) - b * (b * f - c * e) + c * (b * e - c * d)
    return all(any((((t - trace) * t + minors) * t - determinant) % p == 0 for t in range(p)) for p in _PRIMES)


def first_neat(draw: Callable[[], Item], is_neat: Callable[[Item], bool]) -> Item:
    """Few draws are neat, so they are tried in whole numbers before any is solved. The last is given if none is."""
    for _ in range(_TRIES):
        if is_neat(fresh := draw()):
            break
    return fresh
