"""The minimax rule: the Bayes rule for the least favourable priors (Duda, Hart and Stork, section 2.3.1)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Self

from solver.exact.numeric import approximate
from solver.exact.values import ONE, ZERO, tidy
from solver.kinds.base import Mistake
from solver.kinds.bayes.density_problem import read_densities
from solver.kinds.bayes.equation import Condition
from solver.kinds.bayes.losses import LOSS_FIELDS, Losses, misreadings, read_losses
from solver.kinds.bayes.threshold_check import Checks
from solver.kinds.bayes.tuned import TUNED_VALUES, Rule, TunedTest
from solver.kinds.bayes.tuning import Plan, parts_at
from solver.spec.fields import Field, Fields, require_positive
from solver.steps.formula import Quantity, Term, total
from solver.steps.recorder import Recorder

_TINY = 1e-6


@dataclass(frozen=True)
class Minimax(TunedTest):
    name = "minimax"
    FIELDS = (Field("densities"), Field("names"), *(field for field in LOSS_FIELDS if field.name.startswith("loss")))
    VALUES: ClassVar[dict[str, str]] = TUNED_VALUES | {
        "priors": "ratio",
        "class_risks": "errors",
        "risk": "class_risks",
    }

    losses: Losses

    @classmethod
    def read(cls, fields: Fields) -> Self:
        names, densities = read_densities(fields, 2)
        if "loss" in fields and list(map(len, fields.read.matrix(fields["loss"]))) != [2, 2]:
            raise fields.error("loss", "the minimax rule here has two decisions", "Give a 2 × 2 loss matrix.")
        problem = cls(names, densities, frozenset(fields.read.symbols), read_losses(fields, names))
        for j, name in enumerate(names if "loss" in fields else ()):
            cause = f"an error on class {name} must cost more than the right decision, or there is nothing to weigh"
            require_positive(problem.regret(j).value, fields["loss"], cause=cause)
        return problem

    def answers(self) -> list[str]:
        return ["priors", "thresholds", "regions", "risk"]

    def regret(self, label: int) -> Term:
        """What an error on this class costs beyond the right decision."""
        wrong, right = self.losses.of(1 - label, label), self.losses.of(label, label)
        return wrong if right.value == 0 else wrong - right

    @property
    def condition(self) -> Condition:
        loss = self.losses.by_decision
        return Condition(self.regret(0).value, self.regret(1).value, tidy(loss[1][1] - loss[0][0]))

    def solve(self, work: Recorder) -> Rule:
        if work.errs("priors-ignored"):
            ratio = (self.regret(1) / self.regret(0)).value
            plan = Plan("trials", parts_at(self.pieces, ratio), ratio)
        else:
            plan = self.plan
        regions = self.find_the_rule(plan, work)
        self.find_the_priors(plan, work)
        errors = self.integrate(regions, work)
        risks = [work.let(("class_risks", j), f"R_{{{j + 1}}}", self.class_risk(j, errors[j])) for j in self.classes]
        worst = int(plan.way == "slack" and plan.ratio != ZERO)

        def averaged() -> Term:
            return total(Quantity(prior) * risk for prior, risk in zip(work.values["priors"], risks, strict=True))

        risk = total(risks) if work.errs("risks-added") else risks[worst]
        work.let("risk", "R", risk, lambda: risks[1 - worst] if plan.way != "slack" else risk, averaged)
        return Rule(plan, regions)

    def find_the_priors(self, plan: Plan, work: Recorder) -> None:
        """Those whose Bayes rule has this θ."""
        first: Term = Quantity(ONE if plan.ratio == ZERO else ZERO)
        second: Term | None = None
        if plan.way != "slack":
            theta = Quantity(work.values["ratio"], self.ratio_name)
            own, other = (self.regret(1), theta * self.regret(0)) if self.losses.rows else (Quantity(ONE), theta)
            first = own / (own + other)
            if theta.value.is_number and approximate(theta.value) < _TINY:  # 1 less the first would lose its digits
                second = other / (own + other)
        if plan.span:
            weight = (self.regret(1) / self.regret(0)).value
            work.admit(("priors", 0), lambda entries: plan.spans(weight * (1 / entries[0] - 1)))
        first = work.let(("priors", 0), r"P(\omega_{1})", 1 - first if work.errs("priors-swapped") else first)
        work.let(("priors", 1), r"P(\omega_{2})", second or 1 - first)

    def class_risk(self, label: int, error: Quantity) -> Term:
        right = self.losses.of(label, label)
        if not self.losses.rows:
            return error
        return self.regret(label) * error if right.value == 0 else right + self.regret(label) * error

    def mistakes(self) -> Iterator[Mistake]:
        yield from misreadings(self)
        yield from map(Mistake, ("priors-ignored", "priors-swapped", "risks-added"))
        yield from super().mistakes()

    def check(self, work: Recorder, outcome: Rule) -> Checks:
        return self.check_as_a_bayes_rule(work, outcome, tuple(work.values["priors"]), self.losses)


PROBLEM = Minimax
