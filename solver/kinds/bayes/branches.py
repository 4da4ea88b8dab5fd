"""The shape of a likelihood ratio: the intervals on which it rises, falls or stays level."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

import sympy

from solver.exact.charts import Interval, coefficients
from solver.exact.compare import ascending, sign
from solver.exact.integrals import definite, exponential_terms
from solver.exact.values import INFINITY, ZERO, Scalar, X, substitute, tidy
from solver.kinds.bayes.densities import Piece
from solver.kinds.bayes.inequality import solve

TwoDensities: TypeAlias = tuple[tuple[Piece, ...], ...]


class Branch(NamedTuple):
    interval: Interval
    pieces: tuple[Piece, ...]
    """Of each density."""
    ratio: Scalar | None
    """None where both densities are 0."""
    trend: int = 0

    @property
    def is_shared(self) -> bool:
        """Whether samples of both classes fall here."""
        return all(piece.formula != 0 for piece in self.pieces)

    def mass(self, label: int, over: Interval | None = None) -> Scalar:
        return definite(*self.pieces[label], over or self.interval)

    def with_values(self, values: dict[Scalar, Scalar]) -> "Branch":
        def ends(interval: Interval) -> Interval:
            return Interval(*(substitute(end, values) for end in interval))

        pieces = tuple(Piece(formula.xreplace(values), ends(support)) for formula, support in self.pieces)
        ratio = None if self.ratio is None else self.ratio.xreplace(values)
        return Branch(ends(self.interval), pieces, ratio, self.trend)


@lru_cache(maxsize=64)
def branches_of(densities: TwoDensities) -> tuple[Branch, ...]:
    ends = ascending(end for pieces in densities for piece in pieces for end in piece.support)
    found = []
    for cell in (Interval(*pair) for pair in pairwise(ends)):
        own = tuple(next((p for p in pieces if p.support.covers(cell)), Piece(ZERO, cell)) for pieces in densities)
        first, second = (piece.formula for piece in own)
        if first == 0 or second == 0:
            found.append(Branch(cell, own, ZERO if second != 0 else INFINITY if first != 0 else None))
            continue
        top, bottom, exponent = _reduced(first, second)
        ratio = top / bottom * sympy.exp(exponent)
        (above, top), (below, bottom) = (part.as_independent(X, as_Add=False) for part in (top, bottom))
        side = sign(above / below)
        slope = solve(side * (top.diff(X) + top * exponent.diff(X)) * bottom, side * top * bottom.diff(X), cell).chart
        if not slope.first:
            ratio = substitute(ratio, {X: cell.simple_point()})
        found += [Branch(part, own, ratio, slope.after(part.low)) for part in cell.cut_at(slope.cuts)]
    return tuple(found)


def _reduced(first: Scalar, second: Scalar) -> tuple[Scalar, Scalar, Scalar]:
    """The quotient as a top and a bottom with nothing to cancel, and the exponent of a factor beside them."""
    above, below = exponential_terms(first), exponential_terms(second)
    if len(above) > 1 or len(below) > 1:
        return first, second, ZERO
    (a, p), (b, q) = above[0], below[0]
    top, bottom = sympy.factor_terms(a / b).as_numer_denom()
    return top, bottom, _with_its_square_completed(tidy(p - q))


def _with_its_square_completed(exponent: Scalar) -> Scalar:
    """That shows the ratio's symmetry, and loses no digits far from 0."""
    if not exponent.is_polynomial(X) or len(found := coefficients(exponent)) != 3:
        return exponent
    a, b, c = found
    return a * (X + tidy(b / (2 * a))) ** 2 + tidy(c - b**2 / (4 * a))
