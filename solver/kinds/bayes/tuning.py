"""Finding the likelihood-ratio test whose two errors meet a condition.

A numerical sweep finds the form of the rule. Where that leaves one unknown, its equation is then solved exactly.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Literal, NamedTuple

import sympy

from solver.errors import ProblemError
from solver.exact.charts import Interval
from solver.exact.compare import by_value, compare, equal, sample_values, sign
from solver.exact.integrals import antiderivative
from solver.exact.numeric import Real, approximate, as_numerical, is_real_number, rising_root
from solver.exact.values import INFINITY, ONE, ZERO, Scalar, Vector, X, is_numerical, scalars, substitute, tidy
from solver.kinds.bayes.branches import Branch, TwoDensities, branches_of
from solver.kinds.bayes.densities import Density
from solver.kinds.bayes.equation import Condition, Equation, simple_twin, solve_for
from solver.kinds.bayes.regions import Region, compare_decisions, merged, stretches
from solver.kinds.bayes.sweep import DIGITS, TOLERANCE, Cut, Level, sweep_of

_LEAST_ERROR = 1e-25
_MOST_LOG = 10**6


class Part(NamedTuple):
    """Of a branch, with one decision."""

    branch: Branch
    interval: Interval
    decision: int | None


class Plan(NamedTuple):
    way: Literal["crossing", "mirror", "flat", "edge", "slack", "trials"]
    """
    crossing: one threshold is unknown. mirror: two are, at an unknown distance either side of `centre`.
    flat: the ratio stays at θ on `tied`, which is split. edge: every threshold is the end of a branch.
    slack: no θ meets the condition, and 0 or ∞ comes nearest. trials: θ itself is searched for.
    """
    parts: tuple[Part, ...]
    ratio: Scalar | None = None
    """θ, unless it is to be read off at a threshold."""
    equation: Equation | None = None
    form: tuple[Part, ...] = ()
    """The parts in terms of the equation's unknown."""
    centre: Scalar = ZERO
    tied: tuple[Interval, ...] = ()
    extremes: tuple[Vector, ...] = ()
    """The errors if all that is tied goes to the first class, and if it goes to the second."""
    span: Interval | None = None
    """Where several θ give the same rule."""

    def spans(self, ratio: Scalar) -> bool:
        return self.span is not None and is_real_number(ratio) and self.span.covers(Interval(ratio, ratio))


def regions_of(parts: Sequence[Part]) -> list[Region]:
    return merged([Region(p.interval, (0, 1) if p.decision is None else (p.decision,), p.decision) for p in parts])


def errors_of(parts: Sequence[Part]) -> Vector:
    return tuple(
        tidy(sympy.Add(*(part.branch.mass(label, part.interval) for part in parts if part.decision == 1 - label)))
        for label in (0, 1)
    )


def parts_from(branches: Sequence[Branch], cuts: Sequence[Cut], places: Sequence[Scalar] = ()) -> tuple[Part, ...]:
    """With the crossings at these places, in order, or else where they were found."""
    at, parts = iter(places or [as_numerical(cut.at) for cut in cuts if cut.at is not None]), []
    for branch, (decision, crossing) in zip(branches, cuts, strict=True):
        if crossing is None or decision is None:
            parts.append(Part(branch, branch.interval, decision))
        else:
            left, right = branch.interval.cut_at([next(at)])
            parts += [Part(branch, left, decision), Part(branch, right, 1 - decision)]
    return tuple(parts)


def parts_at(densities: TwoDensities, ratio: Scalar) -> tuple[Part, ...]:
    """The Bayes rule with this θ. A tie has no decision."""
    branches = branches_of(densities)
    if is_numerical(ratio):
        sweep = sweep_of(branches, {})
        return parts_from(branches, sweep.visible_cuts(sweep.context.ln(approximate(ratio))))
    cells = compare_decisions([Density(pieces) for pieces in densities], {(0, 1): (ONE, -ratio)})
    return tuple(
        Part(
            next(b for b in branches if compare(region.interval.low, b.interval.high) < 0),
            region.interval,
            region.decision,
        )
        for region in stretches(cells, 2, "none")
    )


@lru_cache(maxsize=256)  # checking runs the solver many times on the same numbers
def tuned(densities: TwoDensities, condition: Condition) -> Plan:
    numbers = [(piece.formula, *piece.support) for pieces in densities for piece in pieces]
    symbols = sympy.Tuple(*scalars(numbers), *condition).free_symbols - {X}
    search = _Search(densities, condition, sample_values(symbols, 1))
    plan = search.plan()
    # The form was found at one value of the symbols. It holds at all of them only if no other branch could take part.
    unknowns = {"crossing": 1, "flat": 1, "mirror": 2}.get(plan.way)
    if symbols and unknowns != sum(branch.is_shared for branch in search.branches):
        raise _needs_numbers(symbols)
    return plan


def _needs_numbers(symbols: Iterable[Scalar]) -> ProblemError:
    return ProblemError(
        f"the form of the rule depends on the value of {', '.join(sorted(map(str, symbols)))}",
        "Give these symbols values.",
        field="symbols",
    )


class _Search:
    def __init__(self, densities: TwoDensities, condition: Condition, values: dict[Scalar, Scalar]) -> None:
        self.densities, self.condition, self.values = densities, condition, values
        self.branches = branches_of(densities)
        self.sweep = sweep_of(self.branches, values)
        self.context = self.sweep.context
        self.weights = [self.context.mpf(approximate(substitute(weight, values))) for weight in condition]

    def terms(self, cuts: Sequence[Cut]) -> list[Real]:
        first, second = self.sweep.errors(cuts)
        return [self.weights[0] * first, -self.weights[1] * second, -self.weights[2]]

    def side(self, cuts: Sequence[Cut]) -> int:
        """The sign of the excess."""
        terms = self.terms(cuts)
        excess = sum(terms)
        return 0 if abs(excess) <= TOLERANCE * sum(map(abs, terms)) else 1 if excess > 0 else -1

    def plan(self) -> Plan:
        # Each level is met twice: with what is tied there going to the first class, and then to the second.
        inner = [(level, tied) for level in self.sweep.levels for tied in (0, 1)]
        states = [(Level(-self.context.inf, ZERO), 0), *inner, (Level(self.context.inf, INFINITY), 0)]
        cuts = cache(lambda i: self.sweep.cuts(states[i][0].log, states[i][1]))
        first, after = (
            find(range(len(states)), 0, key=lambda i: self.side(cuts(i))) for find in (bisect_left, bisect_right)
        )
        if (first == 0 and after <= 1) or (after == len(states) and first >= after - 1):
            end = 0 if first == 0 else len(states) - 1
            return Plan("slack", parts_from(self.branches, cuts(end)), states[end][0].exact)
        if first < after:
            return self.at_a_level(cuts(first), *states[first], states[after - 1][0])
        below, above = states[first - 1][0], states[first][0]
        return self.split(self.ratio_at(above)) if below is above else self.between(below.log, above.log)

    def ratio_at(self, level: Level) -> Scalar:
        if self.values:
            shared = [branch for branch in self.branches if branch.is_shared]
            if len(shared) != 1 or shared[0].trend:
                raise _needs_numbers(self.values)
            return shared[0].ratio
        if level.exact is not None:
            return level.exact
        ratio = self.context.exp(level.log)
        return simple_twin(ratio) or as_numerical(ratio)

    def at_a_level(self, cuts: Sequence[Cut], least: Level, tied: int, most: Level) -> Plan:
        if any(cut.at is not None for cut in cuts):
            return self.with_one_unknown(cuts) or self.by_trials(self.ratio_at(least), tied)
        span = Interval(self.ratio_at(least), self.ratio_at(most))
        if least is most:
            return Plan("edge", parts_from(self.branches, cuts), span.low)
        ratio = ONE if span.holds(ONE) else span.simple_point()
        return Plan("edge", parts_from(self.branches, cuts), ratio, span=span)

    def between(self, low: Real, high: Real) -> Plan:
        low, high = max(low, -self.context.mpf(_MOST_LOG)), min(high, self.context.mpf(_MOST_LOG))
        inside = (low + high) / 2 if high - low < 2 else low + 1 if low >= 0 else high - 1
        if plan := self.with_one_unknown(self.sweep.cuts(inside, digits=3)):
            return plan
        margin = 2 * TOLERANCE
        log = rising_root(lambda log: sum(self.terms(self.sweep.cuts(log))), low + margin, high - margin, DIGITS - 8)
        return self.by_trials(self.ratio_at(Level(log)))

    def by_trials(self, ratio: Scalar, tied: int = 0) -> Plan:
        parts = parts_at(self.densities, ratio)
        parts = _decided(parts, dict.fromkeys(_tied(parts), tied))
        self.require_digits(parts)
        return Plan("trials", parts, ratio)

    def require_digits(self, parts: Sequence[Part]) -> None:
        """Tails are differences from 1, so a numerical search loses as many digits as they have zeros."""
        first, second = errors_of(parts)
        size = approximate(tidy(self.condition.first * first + self.condition.second * second))
        if size < _LEAST_ERROR * max(self.weights[:2]):
            raise ProblemError(
                f"the errors are below {_LEAST_ERROR:g}, which is too small to solve for numerically",
                "Move the densities closer together.",
                field="densities",
            )

    def with_one_unknown(self, cuts: Sequence[Cut]) -> Plan | None:
        crossed = [branch for branch, cut in zip(self.branches, cuts, strict=True) if cut.at is not None]
        if not all(map(_has_antiderivatives, crossed)):
            return None
        if len(crossed) == 1:
            places, within, centre = [X], crossed[0].interval, ZERO
        elif len(crossed) == 2 and (centre := _mirror(*crossed)) is not None:
            left, right = (branch.interval for branch in crossed)
            reach = min(centre - left.low, right.high - centre, key=by_value)
            places, within = [centre - X, centre + X], Interval(tidy(right.low - centre), tidy(reach))
        else:
            return None
        form = parts_from(self.branches, cuts, places)
        equation = solve_for(errors_of(form), self.condition, within, crossed[-1].trend)
        parts = parts_from(self.branches, cuts, [substitute(place, {X: equation.root}) for place in places])
        if equation.method == "numerical":
            self.require_digits(parts)
        return Plan("crossing" if len(crossed) == 1 else "mirror", parts, None, equation, form, centre)

    def split(self, ratio: Scalar) -> Plan:
        """Of the ways to split what is tied at one point, that with fewer thresholds; or else ω2 is on the right."""
        parts = parts_at(self.densities, ratio)
        tied = _tied(parts)
        if not tied or not all(_has_antiderivatives(parts[i].branch) for i in tied):
            raise ProblemError(
                "the likelihood ratio is constant where the densities have no closed form to split them by",
                "Choose other densities there.",
                field="densities",
            )
        extremes = tuple(errors_of(_decided(parts, dict.fromkeys(tied, decision))) for decision in (0, 1))
        splits = [self.filled(parts, order, slope) for order, slope in ((tied[::-1], -1), (tied, 1))]
        intervals = merged([Region(part.interval, (int(i in tied),), None) for i, part in enumerate(parts)])
        where = tuple(region.interval for region in intervals if region.best[0])
        chosen = min(splits, key=lambda split: len(regions_of(split.parts)))
        return chosen._replace(ratio=ratio, tied=where, extremes=extremes)

    def filled(self, parts: Sequence[Part], order: list[int], slope: int) -> Plan:
        """ω2 takes the tied parts in order, each from the left if the slope is positive, until the condition holds."""
        decisions = dict.fromkeys(order, 0)
        for i in order:
            decisions[i] = 1
            whole = _decided(parts, decisions)
            if (side := sign(self.condition.excess(errors_of(whole)))) == 0:
                return Plan("flat", whole)
            if side > 0:
                break

        def cut_at(x: Scalar) -> tuple[Part, ...]:
            halves = zip(parts[i].interval.cut_at([x]), (1, 0)[::slope], strict=True)
            return (*whole[:i], *(Part(parts[i].branch, *half) for half in halves), *whole[i + 1 :])

        equation = solve_for(errors_of(cut_at(X)), self.condition, parts[i].interval, slope)
        return Plan("flat", cut_at(equation.root), None, equation, cut_at(X))


def _tied(parts: Sequence[Part]) -> list[int]:
    return [i for i, part in enumerate(parts) if part.decision is None and part.branch.is_shared]


def _decided(parts: Sequence[Part], decisions: dict[int, int]) -> tuple[Part, ...]:
    return tuple(part._replace(decision=decisions.get(i, part.decision)) for i, part in enumerate(parts))


def _has_antiderivatives(branch: Branch) -> bool:
    return all(antiderivative(*piece) is not None for piece in branch.pieces)


def _mirror(left: Branch, right: Branch) -> Scalar | None:
    """The point about which one branch of the ratio is the other's reflection, if there is one."""
    centre = tidy((left.interval.high + right.interval.low) / 2)
    if is_numerical(centre) or left.trend == right.trend:
        return None
    return centre if equal(substitute(left.ratio, {X: centre - X}), substitute(right.ratio, {X: centre + X})) else None
