"""Other rules for two classes that have the same errors: a threshold in a gap, or another cut of a constant ratio."""

from collections.abc import Sequence
from itertools import pairwise

import sympy

from solver.exact.charts import Interval
from solver.exact.compare import by_value, compare
from solver.exact.integrals import definite
from solver.exact.numeric import approximate, is_real_number
from solver.exact.rounding import terminating
from solver.exact.values import Scalar
from solver.kinds.bayes.densities import Density
from solver.kinds.bayes.regions import Region

_MOST_THRESHOLDS = 12
_AGREEMENT = 1e-12
_MOST_PLACES = 12


def as_good(densities: Sequence[Density], regions: Sequence[Region], cuts: Sequence[Scalar]) -> list[Region] | None:
    """The rule that changes its decision at these cuts and has the errors of these regions, if there is one."""
    low, high = regions[0].interval.low, regions[-1].interval.high
    if len(cuts) > _MOST_THRESHOLDS or not all(is_real_number(cut) and Interval(low, high).holds(cut) for cut in cuts):
        return None
    cuts = sorted(cuts, key=by_value)

    def rule(first: int, places: Sequence[Scalar]) -> list[Region]:
        ends = enumerate(pairwise([low, *places, high]), first)
        return [Region(Interval(*pair), (i % 2,), i % 2) for i, pair in ends]

    own = _errors(densities, regions)
    for first in (0, 1):
        errors = _errors(densities, rule(first, cuts))
        least, most = errors.copy(), errors.copy()
        for i, cut in enumerate(cuts):
            shifted = [_errors(densities, rule(first, [*cuts[:i], end, *cuts[i + 1 :]])) for end in _stands_for(cut)]
            for j in (j for j in (0, 1) if own[j]):  # a cut in a gap has no need to be rounded out of it
                least[j] += min(other[j] for other in shifted) - errors[j]
                most[j] += max(other[j] for other in shifted) - errors[j]
        if all(least[j] * (1 - _AGREEMENT) <= own[j] <= most[j] * (1 + _AGREEMENT) for j in (0, 1)):
            return rule(first, cuts)
    return None


def is_a_gap(densities: Sequence[Density], region: Region) -> bool:
    return all(_mass(density, region.interval) == 0 for density in densities)


def _stands_for(cut: Scalar) -> list[Scalar]:
    """With two decimals or more, it may have been rounded or cut off from as far away as these."""
    places = next((n for n in range(_MOST_PLACES) if terminating(cut, n) is not None), 0)
    unit = sympy.sign(cut) / 10**places
    return [cut - unit / 2, cut + unit] if places > 1 else [cut]


def _errors(densities: Sequence[Density], regions: Sequence[Region]) -> list[float]:
    return [sum(_mass(densities[j], r.interval) for r in regions if r.decision == 1 - j) for j in (0, 1)]


def _mass(density: Density, interval: Interval) -> float:
    shared = ((piece, overlap(piece.support, interval)) for piece in density.pieces)
    return sum(float(approximate(definite(*piece, part))) for piece, part in shared if part)


def overlap(one: Interval, other: Interval) -> Interval | None:
    low = other.low if compare(other.low, one.low) >= 0 else one.low
    high = other.high if compare(other.high, one.high) <= 0 else one.high
    return Interval(low, high) if compare(low, high) < 0 else None
