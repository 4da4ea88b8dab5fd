"""The three Parzen windows: their height at a point, and their sum as a function of x."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from math import prod
from typing import NamedTuple

import sympy

from solver.exact import linear
from solver.exact.charts import Interval
from solver.exact.compare import ascending, compare, sign
from solver.exact.numeric import approximate, arithmetic, as_function, as_numerical
from solver.exact.piecewise import Piece, joined
from solver.exact.values import ONE, ZERO, Scalar, Vector, X, tidy
from solver.steps.formula import Call, Entries, Product, Quantity, Term, total

HALF = sympy.S.Half
_BELL_DIGITS = 60


@lru_cache
def normal_constant(dimension: int) -> Scalar:
    return (2 * sympy.pi) ** (-HALF * dimension)


@lru_cache(maxsize=8192)  # a table of measurements has few distinct distances
def numerical_bell(square: Scalar, dimension: int) -> Scalar:
    """The normal window, from the squared length of u."""
    exponent = approximate(square) / 2
    context = arithmetic(_BELL_DIGITS + len(str(int(exponent))))  # a large exponent needs as many digits more
    bell = context.exp(-as_function(square, context)(None) / 2)
    return as_numerical(bell * approximate(normal_constant(dimension)))


def offset(point: Vector, centre: Vector, width: Scalar) -> Term:
    """u, which on a line is a scalar."""
    if len(point) > 1 and linear.is_rational((point, centre, (width,))):
        return _Offset(point, centre, width)
    gaps = _gaps(point, centre, width)
    return Entries(gaps) if gaps[1:] else gaps[0]


def _gaps(point: Vector, centre: Vector, width: Scalar) -> tuple[Term, ...]:
    return tuple((Quantity(x) - Quantity(own)) / Quantity(width) for x, own in zip(point, centre, strict=True))


class _Offset(Entries):
    """Its entries are built when they are printed, as those of only a few in a long table are."""

    def __init__(self, point: Vector, centre: Vector, width: Scalar) -> None:
        self._given, self.value = (point, centre, width), linear.scaled_difference(point, centre, width)

    @cached_property
    def entries(self) -> tuple[Term, ...]:  # type: ignore[override]
        return _gaps(*self._given)


def product(factors: Sequence[Term]) -> Term:
    return Product(factors) if len(factors) > 1 else factors[0]


class Window(NamedTuple):
    """In several dimensions it is the product of one for each coordinate, so its volume is always h^d."""

    shape: str
    width: Scalar
    edge: str
    is_numerical: bool = False

    @property
    def reach(self) -> Scalar:
        """How far a box or a triangle extends from its sample."""
        return self.width / 2 if self.shape == "box" else self.width

    def height(self, u: Vector, *, is_normalised: bool = True) -> Term:
        if self.shape == "box":
            side = _side(u)
            return Quantity(ONE if side < 0 or (side == 0 and self.edge == "inside") else ZERO)
        if self.shape == "triangle":
            return product([Call("max", Quantity(ZERO), 1 - Call("abs", Quantity(entry))) for entry in u])
        if self.is_numerical:
            return Quantity(numerical_bell(linear.dot(u, u), len(u)))
        bell = Call("exp", -(total(Quantity(entry) ** 2 for entry in u) / 2))
        return Quantity(normal_constant(len(u))) * bell if is_normalised else bell

    def has_on_its_edge(self, u: Vector) -> bool:
        return self.shape == "box" and _side(u) == 0

    def around(self, sample: Vector, point: Vector) -> Scalar:
        """At a general point, without the normal window's constant."""
        gaps = [x - centre for x, centre in zip(point, sample, strict=True)]
        if self.shape == "normal":
            return sympy.exp(-sum(gap**2 for gap in gaps) / (2 * self.width**2))
        if self.shape == "triangle":
            return prod(sympy.Max(0, 1 - abs(gap) / self.width, evaluate=False) for gap in gaps)
        within = sympy.Le if self.edge == "inside" else sympy.Lt
        return prod(sympy.Piecewise((1, within(abs(gap), self.reach)), (0, True)) for gap in gaps)

    def covering(self, places: Sequence[Scalar], x: Scalar) -> list[int]:
        """On a line, the samples whose box or triangle is above 0 at x."""
        least = int(self.shape != "box" or self.edge == "outside")
        return [i for i, place in enumerate(places) if compare(self.reach, abs(x - place)) >= least]

    def summed(self, places: Sequence[Scalar]) -> list[Piece]:
        """On a line, the sum of the boxes or the triangles. Where two boxes meet, one point is a piece of its own."""
        sides = (-1, 1) if self.shape == "box" else (-1, 0, 1)
        cuts = ascending(tidy(place + side * self.reach) for place in places for side in sides)
        pieces = []
        for interval in Interval().cut_at(cuts):
            formula, end = self._sum_near(places, interval.simple_point()), interval.high
            is_continuous = self.shape == "triangle" and end.is_finite
            pieces.append(Piece(interval, formula, "<≤" if is_continuous else "<<"))
            if self.shape == "box" and end.is_finite:
                pieces.append(Piece(Interval(end, end), self._sum_near(places, end), "≤≤"))
        return joined(pieces)

    def _sum_near(self, places: Sequence[Scalar], x: Scalar) -> Scalar:
        near = [places[i] for i in self.covering(places, x)]
        if self.shape == "box" or not near:
            return ONE * len(near)
        sides = [sign(x - place) for place in near]
        return tidy(len(near) + (linear.dot(tuple(ONE * s for s in sides), tuple(near)) - sum(sides) * X) / self.width)


def _side(u: Vector) -> int:
    """-1 inside the unit box, 0 on its edge and 1 outside."""
    return max(compare(entry * sign(entry), HALF) for entry in u)
