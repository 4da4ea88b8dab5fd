"""The maximum-likelihood estimate of one parameter: at the root of the derivative, at an edge, or by a search."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import sympy

from solver.errors import ProblemError
from solver.exact import linear
from solver.exact.charts import Interval
from solver.exact.compare import by_value, compare, equal, sign
from solver.exact.numeric import is_real_number
from solver.exact.values import NUMERICAL_DIGITS, ONE, ZERO, Scalar, X, substitute, tidy
from solver.kinds.estimation.estimate_likelihood import (
    COUNT,
    Root,
    Total,
    by_terms,
    corners_in,
    log_likelihood,
    only_root,
    sign_throughout,
)
from solver.kinds.estimation.estimate_model import Model, Range, fault_at, in_tex, symbol_on
from solver.kinds.estimation.estimate_search import Peak, Stretch, highest, is_level, peaks_of, stretches_of
from solver.steps.formula import At, Call, Labelled, Product, Quantity, Term, Worked, total
from solver.steps.recorder import Recorder

SMALLEST, LARGEST = sympy.Symbol("x_min", real=True), sympy.Symbol("x_max", real=True)
_EXTREMES = {SMALLEST: ("smallest", "min"), LARGEST: ("largest", "max")}
MOST_TERMS = 20
"""Of a log-likelihood that has a term for each sample."""
_MOST_WRITTEN_OUT, _MOST_IRRATIONAL = 60, 6


class Maximum(NamedTuple):
    """Either the root, or else the stretches and their peaks."""

    root: Root | None = None
    possible: Range | None = None
    """The values of the parameter that leave no sample outside the support."""
    stretches: Sequence[Stretch] = ()
    peaks: Sequence[Peak] = ()


class _TermByTerm(At):
    """A derivative is left as n/θ - T, since over one denominator it is harder to follow."""

    __slots__ = ()

    def __init__(self, formula: Scalar, point: dict[Scalar, Scalar]) -> None:
        self.formula, self.point, self.value = formula, point, formula.xreplace(point)


def extreme(symbol: Scalar, samples: Sequence[Scalar], work: Recorder) -> Quantity:
    """The least or the greatest sample."""
    key, function = _EXTREMES[symbol]
    name = rf"x_{{\mathrm{{{function}}}}}"
    if not samples:
        return Quantity(symbol, name)
    return work.let(key, name, Labelled(rf"\{function}_i x_i", Call(function, *map(Quantity, samples))))


def by_the_mean(model: Model) -> dict[Scalar, Scalar]:
    """The sums of n samples whose summand is linear, and so follows from the sample mean."""
    average = {X: symbol_on("xbar", model.support)}
    linear_ones = (own for own in log_likelihood(model).totals if not own.summand.diff(X).has(X))
    return {own.symbol: COUNT * own.summand.xreplace(average) for own in linear_ones}


def totals_of(model: Model, samples: Sequence[Scalar], work: Recorder) -> dict[Scalar, Scalar]:
    """What n and each sum come to."""
    if not samples:
        return by_the_mean(model)
    numbers = {COUNT: ONE * len(samples)}
    for i, own in enumerate(log_likelihood(model).totals):
        numbers[own.symbol] = work.let(("sums", i), in_tex(own.symbol), _added_up(own, samples)).value
    return numbers


def _added_up(own: Total, samples: Sequence[Scalar]) -> Term:
    terms = [Quantity(x) if own.summand == X else At(own.summand, {X: x}) for x in samples]
    is_short = len(samples) <= _MOST_WRITTEN_OUT
    if isinstance(own.summand, sympy.log) and is_short and len(samples) > 1:
        factors = [Worked(At(own.summand.args[0], {X: x})) for x in samples]
        return Labelled(in_tex(own.symbol), Call("ln", Product(factors)))
    if len({term.value for term in terms if not term.value.is_Rational}) > _MOST_IRRATIONAL:
        terms = [Quantity(term.value.evalf(NUMERICAL_DIGITS)) if term.value.is_number else term for term in terms]
    summed = total(map(Worked, terms)) if is_short else Quantity(linear.total([term.value for term in terms]))
    return Labelled(in_tex(own.symbol), summed)


def bounds_from_the_support(model: Model) -> tuple[list[Scalar], list[Scalar]]:
    """What the parameter must be at least, and at most, for the support to hold the least and the greatest sample."""
    bounds: tuple[list[Scalar], list[Scalar]] = ([], [])
    for end, sample, side in zip(model.support, (SMALLEST, LARGEST), (1, -1), strict=True):
        if end.has(model.parameter):
            factor = end.diff(model.parameter)
            bounds[sign(factor) == side].append(tidy((sample - end.xreplace({model.parameter: 0})) / factor))
    return bounds


def maximise(
    model: Model, name: str, samples: Sequence[Scalar], totals: dict[Scalar, Scalar], work: Recorder
) -> Maximum:
    """Record the estimate under this name."""
    parameter, hat = model.parameter, in_tex(model.parameter, hat=True)
    numbers = dict(totals)
    lower, upper = bounds_from_the_support(model)
    for symbol in (symbol for symbol in _EXTREMES if any(bound.has(symbol) for bound in lower + upper)):
        numbers |= {symbol: extreme(symbol, samples, work).value} if samples else {}
    has_numbers = bool(samples) and not model.symbols and all(x.is_number for x in samples)
    formula, derivative, is_as_derived = _differentiated(model, samples, numbers, work)

    if (root := only_root(model)) and is_as_derived:
        estimate = At(root.formula, numbers) if numbers else Quantity(root.formula)
        is_inside = not samples or _is_inside(estimate.value, model.range.ends)
        # Squaring an equation may bring in a root that is none for these samples.
        if is_inside and (root.is_surely_in_range or not samples or _is_root(estimate.value, derivative, parameter)):
            _record(estimate, model, name, work)
            return Maximum(root)
    if not has_numbers:
        return _at_an_edge(model, name, numbers, work)

    possible = _possible(model, [[substitute(bound, numbers) for bound in own] for own in (lower, upper)])
    if compare(*possible.ends) == 0:
        stretches, peaks = [], [Peak(possible.ends)]
    else:
        stretches = stretches_of(derivative, parameter, possible.ends)
        peaks = peaks_of(stretches, formula, parameter, possible)
    best, *others = highest(peaks)
    if level := [peak.ends for peak in (best, *others) if is_level(peak)]:
        work.admit(name, lambda entries: _is_on_any(entries[0], level, possible))
    edges = (At(bound, numbers) for bound in lower + upper)
    found: Term = next((edge for edge in edges if edge.value == best.middle), Quantity(best.middle))
    if is_level(best):
        found = Labelled(hat, (Quantity(best.ends.low) + Quantity(best.ends.high)) / 2)
    _record(found, model, name, work, [peak.middle for peak in others])
    return Maximum(None, possible, stretches, peaks)


def _differentiated(
    model: Model, samples: Sequence[Scalar], numbers: dict[Scalar, Scalar], work: Recorder
) -> tuple[Scalar, Scalar, bool]:
    """The log-likelihood, the derivative to go on with, and whether that is the derivative of the general formula."""
    found, parameter = log_likelihood(model), model.parameter
    if found.formula is not None:
        formula = found.formula.xreplace(numbers)
        slope: Term = _TermByTerm(by_terms(found.formula, parameter), numbers)
    else:
        formula = sympy.Add(*(found.of_one.xreplace({X: x}) for x in samples))
        of_one = by_terms(found.of_one, parameter)
        slope = Quantity(sympy.Add(*(of_one.xreplace({X: x}) for x in samples)))
    if corners_in(model) or not (samples or found.formula is not None):
        return formula, formula.diff(parameter), False
    own = slope.value
    if work.errs("n-omitted") and isinstance(slope, At):
        slope = _TermByTerm(slope.formula, numbers | {COUNT: ONE})
    derivative = work.let("derivative", rf"\frac{{d \ln L}}{{d {in_tex(parameter)}}}", slope).value
    return formula, derivative, derivative == own


def _is_inside(value: Scalar, interval: Interval) -> bool:
    return bool(is_real_number(value) if value.is_number else not value.has(sympy.zoo, sympy.nan)) and interval.holds(
        value
    )


def _is_root(value: Scalar, derivative: Scalar, parameter: Scalar) -> bool:
    return equal(derivative.xreplace({parameter: value}), ZERO)


def _is_on_any(value: Scalar, stretches: Sequence[Interval], possible: Range) -> bool:
    point = Interval(value, value)
    return is_real_number(value) and possible.holds(value) and any(own.covers(point) for own in stretches)


def _record(estimate: Term, model: Model, name: str, work: Recorder, as_likely: Sequence[Scalar] = ()) -> None:
    value = estimate.value
    if value.is_number and not model.is_discrete and (fault := fault_at(model, value, signs_only=True)):
        mend = f"Give the values that {model.parameter} may take, as in range: [0, 1]."
        work.refuse(ProblemError(f"the likelihood is greatest where this is no density: {fault}", mend, field="pdf"))
    if work.errs("mean-for-rate"):
        estimate = 1 / estimate
    work.let(name, in_tex(model.parameter, hat=True), estimate, *(partial(Quantity, other) for other in as_likely))


def _possible(model: Model, bounds: Sequence[Sequence[Scalar]]) -> Range:
    ends, closed = list(model.range.ends), list(model.range.closed)
    for side, tightest in enumerate((max, min)):
        end = tightest(ends[side], *bounds[side], ends[side], key=by_value)
        ends[side], closed[side] = end, closed[side] or end != ends[side]
    possible = Range(Interval(*ends), (closed[0], closed[1]))
    if compare(*ends) >= all(closed):
        cause = f"no value of {model.parameter} puts all the samples inside the support"
        raise ProblemError(cause, "Mend the samples or the support.", field="classes")
    return possible


def _at_an_edge(model: Model, name: str, numbers: dict[Scalar, Scalar], work: Recorder) -> Maximum:
    """Without numbers: a likelihood that only falls, only rises or is level, up to where it drops to 0."""
    slope = (
        sign_throughout(log_likelihood(model).of_one.diff(model.parameter), model) if not corners_in(model) else None
    )
    ends, is_bounded = [], []
    sides = zip(
        bounds_from_the_support(model), model.range.ends, model.range.closed, (sympy.Max, sympy.Min), strict=True
    )
    for bounds, end, is_closed, tightest in sides:
        ends.append(tightest(*bounds, *[end] * is_closed) if bounds else end)
        is_bounded.append(bool(bounds) or is_closed)
    if slope is None or (slope <= 0 and not is_bounded[0]) or (slope >= 0 and not is_bounded[1]):
        raise ProblemError(
            "no formula was found that gives the maximum of this likelihood whatever the samples and symbols are",
            "Give samples, and numbers in place of any symbols; the maximum is then searched for.",
            field="classes" if numbers.get(COUNT) else "pdf",
        )
    top = Interval(ends[slope > 0], ends[slope >= 0])
    if slope == 0:
        work.admit(name, lambda entries: any(equal(entries[0], substitute(end, numbers)) for end in top))
    work.let(name, in_tex(model.parameter, hat=True), At(Peak(top).middle, numbers))
    possible = Range(Interval(*ends), (is_bounded[0], is_bounded[1]))
    return Maximum(None, possible, [Stretch(possible.ends, slope)], [Peak(top)])
