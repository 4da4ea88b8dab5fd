"""What the Neyman-Pearson and minimax rules share: a ratio test whose θ is set by a condition on its errors."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import sympy

from solver.exact.charts import Interval, coefficients
from solver.exact.compare import sample_values, sign
from solver.exact.numeric import approximate, as_numerical
from solver.exact.values import ONE, ZERO, PhiInverse, Scalar, Vector, X, scalars, substitute, tidy
from solver.kinds.base import Mistake
from solver.kinds.bayes.branches import TwoDensities
from solver.kinds.bayes.densities import Density, Piece, spreads_confused
from solver.kinds.bayes.density_problem import DensityProblem
from solver.kinds.bayes.equation import Condition, Equation
from solver.kinds.bayes.losses import Losses
from solver.kinds.bayes.regions import Region
from solver.kinds.bayes.threshold import BayesThreshold
from solver.kinds.bayes.threshold_check import Checks, check_rule
from solver.kinds.bayes.tuning import Plan, parts_at, regions_of, tuned
from solver.steps.formula import At, Labelled, Quantity, Term, times
from solver.steps.recorder import Recorder, confirm

TUNED_VALUES = {
    "quantile": "",
    "half_width": "quantile",
    "share": "",
    "thresholds": "quantile half_width share",
    "regions": "thresholds",
    "ratio": "thresholds",
    "errors": "thresholds regions",
}
_AGREEMENT = 1e-14
_HALF_AN_ENTRY = 0.0055


class Rule(NamedTuple):
    plan: Plan
    regions: list[Region]


@dataclass(frozen=True)
class TunedTest(DensityProblem[Rule, Checks]):
    @property
    @abstractmethod
    def condition(self) -> Condition: ...

    @property
    def pieces(self) -> TwoDensities:
        return tuple(density.pieces for density in self.densities)

    @property
    def plan(self) -> Plan:
        return tuned(self.pieces, self.condition)

    @property
    def width_name(self) -> str:
        return self.free_letter("d", "h", "D")

    def sources(self, name: str) -> list[str]:
        """Where no threshold gives θ, it is θ that gives the thresholds."""
        if name in ("ratio", "thresholds") and self.plan.ratio is not None:
            return ["ratio", "share"] * (name == "thresholds")
        return super().sources(name)

    def find_the_rule(self, plan: Plan, work: Recorder) -> list[Region]:
        parts = plan.parts
        if plan.span:
            work.admit("ratio", lambda entries: plan.spans(entries[0]))
        if plan.ratio is not None and plan.way != "slack":
            ratio = work.let("ratio", self.ratio_name, self.as_recorded(Quantity(plan.ratio), work)).value
            if plan.way == "trials" and ratio != plan.ratio and not work.errs("ratio-inverted"):
                parts = parts_at(self.pieces, as_numerical(approximate(ratio)))
        if plan.way == "flat":
            least, most = map(self.condition.excess, plan.extremes)
            work.let("share", self.free_letter(r"\gamma", "q", "Q"), Quantity(-least) / Quantity(tidy(most - least)))
        formulas = self.locate(plan, plan.equation, work) if plan.equation else {}
        regions = self.record_the_regions(regions_of(parts), work, formulas, is_free=plan.way == "flat")
        if plan.ratio is None:
            i = max(i for i, region in enumerate(regions_of(parts)[1:]) if region.interval.low in formulas)
            i = min(i, len(regions) - 2)  # a student may have fewer thresholds
            branch = next(part.branch for part in parts[::-1] if part.interval.low in formulas)
            there = Labelled(f"l({work['thresholds', i].name})", At(branch.ratio, {X: regions[i + 1].interval.low}))
            work.let("ratio", self.ratio_name, self.as_recorded(there, work))
        return regions

    @staticmethod
    def as_recorded(ratio: Term, work: Recorder) -> Term:
        return 1 / ratio if work.errs("ratio-inverted") else ratio

    def locate(self, plan: Plan, equation: Equation, work: Recorder) -> dict[Scalar, Term]:
        """The formula of each threshold that the equation gives, by its true value."""
        root = self.by_the_quantile(equation, work) if equation.method == "quantile" else Quantity(equation.root)
        if plan.way != "mirror":
            return {equation.root: root}
        width = work.let("half_width", self.width_name, root)
        return {tidy(plan.centre + side * equation.root): _offset(plan.centre, side, width) for side in (-1, 1)}

    def by_the_quantile(self, equation: Equation, work: Recorder) -> Term:
        """The mean, plus or minus so many standard deviations."""
        call, chance = equation.lines[0]
        is_lower_tail = sign(chance - ONE / 2) < 0 if chance.is_number else chance.as_coeff_Add()[0] == 0
        upper = Quantity(PhiInverse(tidy(1 - chance) if is_lower_tail else chance))
        work.admit("quantile", lambda entries: _is_from_a_table(entries[0], upper.value))
        z: Term = work.let("quantile", self.free_letter("z", "u", "Z"), upper, lambda: -upper)
        if upper.value.is_number and z.value.is_number and sign(z.value) < 0:  # the quantile of the lower tail
            z = -z
        slope, constant = coefficients(call.args[0])
        spread = Quantity(tidy(sign(slope) / slope))
        return _offset(tidy(-constant / slope), sign(slope) * (-1 if is_lower_tail else 1), times(spread, z))

    def integrate(self, regions: list[Region], work: Recorder) -> list[Quantity]:
        errors = []
        for j in self.classes:
            chance = self.probability(j, 1 - j, [r.interval for r in regions if r.decision == 1 - j], work)
            wrong = 1 - chance if self.takes_the_complement(j, work) else chance
            errors.append(work.let(("errors", j), rf"\varepsilon_{{{j + 1}}}", wrong))
        return errors

    def takes_the_complement(self, label: int, work: Recorder) -> bool:
        return False

    def mistakes(self) -> Iterator[Mistake]:
        for densities in spreads_confused(self.densities):
            yield Mistake("sd-for-variance", replace(self, densities=densities))
        yield from map(Mistake, ("sides-swapped", "ratio-inverted"))

    def check_as_a_bayes_rule(self, work: Recorder, rule: Rule, priors: Vector, losses: Losses) -> Checks:
        """The rule meets the condition, and no rule has a smaller risk with these weights: so it is the one wanted."""
        errors = tuple(work.values["errors"])
        formulas = [(piece.formula, *piece.support) for pieces in self.pieces for piece in pieces]
        known = sympy.Tuple(*scalars([formulas, self.condition, losses.by_decision]))
        values = sample_values(known.free_symbols - {X})

        def fixed(value: Scalar) -> Scalar:
            return value if not values else value.xreplace(values) if value.has(X) else substitute(value, values)

        first, second, constant = map(fixed, self.condition)
        terms = [approximate(term) for term in (first * fixed(errors[0]), -second * fixed(errors[1]), -constant)]
        excess = approximate(fixed(self.condition.excess(errors))) / (sum(map(abs, terms)) or 1)
        if rule.plan.way == "slack":
            excess = min(excess, 0) if rule.plan.ratio == ZERO else max(excess, 0)
        confirm(abs(excess) < _AGREEMENT, "the errors do not meet the condition")

        def ends(interval: Interval) -> Interval:
            return Interval(*map(fixed, interval))

        densities = tuple(Density(tuple(Piece(fixed(f), ends(s)) for f, s in pieces)) for pieces in self.pieces)
        prices = tuple(tuple(map(fixed, row)) for row in losses.by_decision)
        weights = tuple(map(fixed, priors))
        bayes = BayesThreshold(
            self.names, densities, self.taken_letters, weights, replace(losses, by_decision=prices), (), "none"
        )
        risk = sum(
            weights[j] * (prices[j][j] + (prices[1 - j][j] - prices[j][j]) * fixed(errors[j])) for j in self.classes
        )
        regions = [region._replace(interval=ends(region.interval)) for region in rule.regions]
        return check_rule(bayes, regions, risk)._replace(values=values)


def _is_from_a_table(written: Scalar, quantile: Scalar) -> bool:
    """1.645 lies midway between two entries, so books give 1.65 as well as 1.64."""
    is_an_entry = (100 * written).is_Integer and quantile.is_number
    return bool(is_an_entry and abs(approximate(abs(written) - quantile)) < _HALF_AN_ENTRY)


def _offset(centre: Scalar, side: int, distance: Term) -> Term:
    if centre == 0:
        return distance if side > 0 else -distance
    return Quantity(centre) + distance if side > 0 else Quantity(centre) - distance
