"""What keeps a variant's eigenvalues as neat as its example's."""

from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from math import isqrt

from solver.exact.values import Scalar, is_numerical
from solver.kinds.clouds import Places
from solver.kinds.fresh import Item

_TRIES = 300


def neatness(eigenvalues: Sequence[Scalar]) -> Hashable:
    """How many are zero, rational, surds and numerical, and how many differ."""
    sorts = ("0" if v == 0 else "rational" if v.is_Rational else is_numerical(v) for v in eigenvalues)
    return tuple(sorted(map(str, sorts))), len(set(eigenvalues))


def is_square(number: Fraction | int) -> bool:
    product = number.numerator * number.denominator
    return product >= 0 and isqrt(product) ** 2 == product


def moments(points: Sequence[Places]) -> tuple[int, int, int]:
    """The entries a, b and c of the covariance [a b; b c] of points in the plane, times their number squared."""
    count, (sx, sy) = len(points), map(sum, zip(*points, strict=True))
    return (
        count * sum(x * x for x, _ in points) - sx * sx,
        count * sum(x * y for x, y in points) - sx * sy,
        count * sum(y * y for _, y in points) - sy * sy,
    )


def first_neat(draw: Callable[[], Item], is_neat: Callable[[Item], bool]) -> Item:
    """Few draws are neat, so they are tried in whole numbers before any is solved. The last is given if none is."""
    for _ in range(_TRIES):
        if is_neat(fresh := draw()):
            break
    return fresh
