"""The Neyman-Pearson rule: one error is held, and the other made least (Duda, Hart and Stork, section 2.3.2)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar, Self

import sympy

from solver.exact.values import INFINITY, ONE, ZERO, Scalar, tidy
from solver.kinds.base import Mistake
from solver.kinds.bayes.density_problem import read_densities
from solver.kinds.bayes.equation import Condition
from solver.kinds.bayes.losses import zero_one
from solver.kinds.bayes.threshold_check import Checks
from solver.kinds.bayes.tuned import TUNED_VALUES, Rule, TunedTest
from solver.spec.fields import Field, Fields, one_of, require_positive
from solver.steps.recorder import Recorder

_LEAST_ALPHA = sympy.Rational(1, 10**15)


@dataclass(frozen=True)
class NeymanPearson(TunedTest):
    name = "neyman-pearson"
    FIELDS = (Field("densities"), Field("names"), Field("fix"), Field("alpha"))
    VALUES: ClassVar[dict[str, str]] = TUNED_VALUES | {"power": "errors"}

    fix: int
    alpha: Scalar

    @classmethod
    def read(cls, fields: Fields) -> Self:
        names, densities = read_densities(fields, 2)
        by_number = {f"{prefix}{j + 1}": j for prefix in ("", "ω", "w", "omega") for j in (0, 1)}
        labels = by_number | {name: j for j, name in enumerate(names)}
        options = names if fields["fix"].text not in labels else labels
        fix = labels[one_of(fields["fix"], options, "one of the two classes")]
        alpha = fields.read.number(fields["alpha"])
        for margin in (alpha, 1 - alpha):
            if margin.is_number and not margin >= _LEAST_ALPHA:
                raise fields.error(
                    "alpha",
                    "alpha is a probability of error, and must lie between 0 and 1, at least 1e-15 from each",
                    "Write five per cent as 0.05 or 5%.",
                )
            require_positive(margin, fields["alpha"], cause="alpha must lie between 0 and 1")
        return cls(names, densities, frozenset(fields.read.symbols), fix, alpha)

    def answers(self) -> list[str]:
        return ["ratio"] * (self.plan.way != "slack") + ["thresholds", "regions", "errors"]

    @property
    def condition(self) -> Condition:
        return Condition(ZERO, ONE, -self.alpha) if self.fix else Condition(ONE, ZERO, self.alpha)

    def solve(self, work: Recorder) -> Rule:
        plan = self.plan
        regions = self.find_the_rule(plan, work)
        errors = self.integrate(regions, work)
        work.let("power", "P_D", 1 - errors[1 - self.fix])
        return Rule(plan, regions)

    def takes_the_complement(self, label: int, work: Recorder) -> bool:
        return label != self.fix and work.errs("power-for-error")

    def mistakes(self) -> Iterator[Mistake]:
        yield Mistake("other-error-fixed", replace(self, fix=1 - self.fix))
        yield Mistake("wrong-tail", replace(self, alpha=tidy(1 - self.alpha)))
        yield Mistake("alpha-halved", replace(self, alpha=self.alpha / 2))
        yield Mistake("power-for-error")
        yield from super().mistakes()

    def check(self, work: Recorder, outcome: Rule) -> Checks:
        ratio = work.values.get("ratio", outcome.plan.ratio)
        weights = (ZERO, ONE) if ratio == INFINITY else (ONE, ratio)
        return self.check_as_a_bayes_rule(work, outcome, weights, zero_one(self.names))


PROBLEM = NeymanPearson
