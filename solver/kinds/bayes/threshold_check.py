"""The closing check of a Bayes rule, which solves no inequality and uses no antiderivative."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

import mpmath
import sympy

from solver.exact.charts import Interval, landmarks
from solver.exact.compare import UnknownSignError, ascending, equal, least, sample_values
from solver.exact.integrals import quadrature, subdivision
from solver.exact.numeric import Real, approximate, arithmetic, as_function, as_numerical
from solver.exact.rounding import significant
from solver.exact.values import ZERO, Scalar, X, is_numerical, scalars, substitute
from solver.kinds.bayes.densities import Density, Piece
from solver.kinds.bayes.regions import Region
from solver.steps.recorder import confirm

if TYPE_CHECKING:
    from solver.kinds.bayes.threshold import BayesThreshold

AGREED_DIGITS = 6
_CLOSE = 1e-9


class Probe(NamedTuple):
    x: Scalar
    threshold: int | None
    """Which threshold this is, if it is one."""
    likelihoods: list[Scalar]
    risks: list[Scalar]
    best: list[int]


class Checks(NamedTuple):
    values: dict[Scalar, Scalar]
    """The numbers that stand in for the symbols."""
    probes: list[Probe]
    risk: Scalar | None
    """By quadrature, unless it is too small for that."""


def check_rule(problem: "BayesThreshold", regions: Sequence[Region], risk: Scalar) -> Checks:
    pieces = [(piece.formula, *piece.support) for density in problem.densities for piece in density.pieces]
    values = sample_values(
        sympy.Tuple(*scalars([pieces, problem.priors, problem.losses.by_decision])).free_symbols - {X}
    )

    def fixed(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(fixed, value))
        return value.xreplace(values) if value.has(X) or not values else substitute(value, values)

    densities = tuple(
        Density(tuple(Piece(fixed(f), Interval(*fixed(ends))) for f, ends in d.pieces)) for d in problem.densities
    )
    losses = replace(problem.losses, by_decision=fixed(problem.losses.by_decision))
    numbers = replace(problem, densities=densities, priors=fixed(problem.priors), losses=losses)
    intervals = [Interval(*fixed(region.interval)) for region in regions]
    ends = ascending(end for density in densities for piece in density.pieces for end in piece.support)

    reach = _near_the_densities(densities, [*ends, *(interval.low for interval in intervals)])

    probes = []
    for i, (region, interval) in enumerate(zip(regions, intervals, strict=True)):
        if i and not any(_is_at(interval.low, end) for end in ends):
            probes.append(_probe(numbers, interval.low, i - 1))
            confirm({*regions[i - 1].best, *region.best} <= set(probes[-1].best), f"the risks differ at threshold {i}")
        inner = interval.cut_at(ascending(filter(interval.holds, (*ends, *reach))))
        cell = next((part for part in inner[len(inner) // 2 :] + inner if reach.covers(part)), inner[0])
        probe = _probe(numbers, cell.simple_point(), None)
        if len(probe.best) > len(region.best):  # the risks touch there without crossing
            probe = _probe(numbers, Interval(probe.x, cell.high).simple_point(), None)
        probes.append(probe)
        confirm(set(region.best) <= set(probes[-1].best), f"another decision is better in region {i + 1}")
    cuts = ascending([*ends, *(interval.low for interval in intervals)])
    return Checks(values, probes, _risk_by_quadrature(numbers, cuts, approximate(fixed(risk))))


def check_decision(problem: "BayesThreshold", regions: Sequence[Region], x: Scalar, decision: str | None) -> None:
    """A point that was decided by its own risks lies in a region of that decision, unless it is on an edge or a tie."""
    ends = [end for density in problem.densities for piece in density.pieces for end in piece.support]
    if decision is None or problem.ties != "none" or any(equal(x, end) for end in ends):
        return
    with suppress(UnknownSignError):  # then the regions cannot place it
        best = [region.best for region in regions if region.interval.holds(x)]
        confirm(all(problem.losses.actions.index(decision) in own for own in best), f"{x} is in another region")


def _is_at(threshold: Scalar, end: Scalar) -> bool:
    """Next to where a density vanishes, a numerical threshold has too few digits left to give that density."""
    if not is_numerical(threshold) or end.is_infinite:
        return equal(threshold, end)
    return bool(abs(approximate(threshold) - approximate(end)) <= _CLOSE * abs(approximate(end)))


def _near_the_densities(densities: Sequence[Density], cuts: list[Scalar]) -> Interval:
    """An interval around every centre and cut, on their own scale, so that no probe is far out in a tail."""
    centres = [
        mark for density in densities for piece in density.pieces for mark in landmarks(piece.formula)[1:] or [ZERO]
    ]
    marks = ascending(mark for mark in (*centres, *cuts) if not mark.is_infinite)
    low, high = (sympy.Rational(str(significant(mark, 15))) for mark in (marks[0], marks[-1]))
    span = high - low or max(abs(high), 2)
    return Interval(low - span, high + span)


def _probe(problem: "BayesThreshold", x: Scalar, threshold: int | None) -> Probe:
    likelihoods = [substitute(density.near(x), {X: x}) for density in problem.densities]
    risks = problem.weighted_risks(likelihoods)
    return Probe(x, threshold, likelihoods, risks, least(risks))


def _risk_by_quadrature(problem: "BayesThreshold", cuts: list[Scalar], expected: Real) -> Scalar | None:
    """Whatever the regions are, the least risk is the integral of the least weighted risk."""
    size = abs(expected)
    if size < 1e-200:
        return None
    marks = [mark for density in problem.densities for piece in density.pieces for mark in landmarks(piece.formula)]
    # Floats and few subintervals nearly always agree at once; narrow peaks and wide tails need the later tries.
    for context, scales in ((mpmath.fp, ()), (mpmath.fp, range(-9, 10)), (arithmetic(25), range(-12, 13))):
        found = 0
        for interval in Interval(cuts[0], cuts[-1]).cut_at(cuts[1:-1]):
            least_risk = _least_risk(problem, interval, context, context.mpf(size))
            found += quadrature(
                least_risk, subdivision(interval, [*marks, *(e for e in interval if e.is_finite)], scales), context
            )[0]
        if abs(found * size - expected) < size / 10 ** (AGREED_DIGITS + 1):
            return as_numerical(found * size)
    confirm(False, "numerical integration gives another risk")
    return None


def _least_risk(problem: "BayesThreshold", interval: Interval, context: Any, size: Real) -> Callable[[Real], Real]:
    densities = [as_function(density.on(interval), context) for density in problem.densities]
    weights = [
        [as_function(loss * prior, context)(None) / size for loss, prior in zip(row, problem.priors, strict=True)]
        for row in problem.losses.by_decision
    ]

    def least_risk(x: Real) -> Real:
        values = [density(x).real for density in densities]
        return min(sum(weight * value for weight, value in zip(row, values, strict=True)) for row in weights)

    return least_risk
