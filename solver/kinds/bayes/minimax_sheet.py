"""The sheet of a minimax rule: equal risks, the threshold that gives them, the least favourable priors and the risk."""

from solver.document.blocks import Chain, Inline
from solver.document.page import Slot
from solver.exact.values import ZERO, Vector
from solver.kinds.bayes.minimax import Minimax
from solver.kinds.bayes.tuned_sheet import TunedSheet
from solver.steps.formula import Quantity
from solver.steps.recorder import Step


class MinimaxSheet(TunedSheet[Minimax]):
    def goal(self) -> Chain:
        return self.page.maths("R_1 = R_2" if self.problem.losses.rows else r"\varepsilon_1 = \varepsilon_2")

    def sides(self, errors: Vector) -> Vector:
        return tuple(self.problem.class_risk(j, Quantity(error)).value for j, error in enumerate(errors))

    def compared(self, errors: Vector) -> Vector:
        return (*errors, *self.sides(errors)) if self.problem.losses.rows else errors

    def compared_heads(self) -> list[Slot]:
        return [*super().compared_heads(), *(self.page.maths(f"R_{j}") for j in (1, 2) if self.problem.losses.rows)]

    def givens(self) -> None:
        page, losses = self.page, self.problem.losses
        self.give_densities()
        if losses.rows:
            page.say(f"question.loss.{losses.rows}")
            page.show_given(Quantity(losses.as_typed, r"[\lambda_{ij}]"))
        page.say("question.rule.risk" if losses.rows else "question.rule.error")

    def conventions(self) -> list[Inline]:
        rows = self.problem.losses.rows
        return [self.page.phrase(f"convention.{rows}")] if rows else []

    def working(self) -> None:
        page, work = self.page, self.work
        self.state_the_condition()
        self.find_the_rule()
        if page.wants("priors"):
            page.step("priors.end" if self.outcome.plan.way == "slack" else "priors.bayes", theta=self.theta)
            if self.outcome.plan.way != "slack":
                page.go_on(f"priors.{self.problem.losses.rows or 'error'}", theta=self.theta)
            page.show(work["priors", 0], work["priors", 1])
        if page.wants("errors"):
            self.integrate()
        if page.wants("class_risks"):
            page.step("risk.unequal" if self.outcome.plan.way == "slack" else "risk.equal")
            page.show(work["class_risks", 0], work["class_risks", 1], *[work["risk"]] * page.wants("risk"))

    def state_the_condition(self) -> None:
        page, problem = self.page, self.problem
        page.step("condition")
        risks = [problem.class_risk(j, Quantity(ZERO, rf"\varepsilon_{j + 1}")) for j in problem.classes]
        page.show(*(Chain(page.equation(Step("", f"R_{j + 1}", risk, ZERO)).links[:2]) for j, risk in enumerate(risks)))
        page.say("condition.level", theta=self.theta, goal=self.goal())
        if page.in_full:
            page.say("condition.derivation")

    def say_why_it_is_slack(self) -> None:
        worst = int(self.outcome.plan.ratio != ZERO)
        maths = self.page.maths
        self.page.step("slack", own=self.called(worst), greater=maths(f"R_{worst + 1}"), less=maths(f"R_{2 - worst}"))

    def answer(self, name: str) -> None:
        if name in ("priors", "class_risks"):
            self.page.go_on(f"answer.lead.{name}")
            for j in self.problem.classes:
                self.page.show_answer(self.work[name, j])
        else:
            super().answer(name)

    def check(self) -> None:
        super().check()
        if self.checks.risk is not None and self.page.wants("risk"):
            self.page.say("check.least", least=self.by_quadrature(self.checks.risk))


SHEET = MinimaxSheet
