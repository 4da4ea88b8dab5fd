"""The sheet of a Neyman-Pearson rule: the ratio test, the constraint and its root, and the other error."""

from solver.document.blocks import Chain
from solver.document.page import Slot
from solver.exact.values import Vector
from solver.kinds.bayes.neyman_pearson import NeymanPearson
from solver.kinds.bayes.tuned_sheet import TunedSheet


class NeymanPearsonSheet(TunedSheet[NeymanPearson]):
    def roles(self) -> dict[str, Slot]:
        fix, maths = self.problem.fix, self.page.maths
        return {
            "held": maths(rf"\varepsilon_{fix + 1}"),
            "free": maths(rf"\varepsilon_{2 - fix}"),
            "own": self.called(fix),
            "other": self.called(1 - fix),
            "alpha": self.problem.alpha,
            "theta": self.theta,
        }

    def goal(self) -> Chain:
        return self.page.plain(self.problem.alpha, rf"\varepsilon_{self.problem.fix + 1}")

    def sides(self, errors: Vector) -> Vector:
        return errors[self.problem.fix], self.problem.alpha

    def givens(self) -> None:
        self.give_densities()
        self.page.say("question.rule", **self.roles())

    def inserted(self, field: str) -> Slot | None:
        return self.called(self.problem.fix) if field == "fix" else super().inserted(field)

    def working(self) -> None:
        page = self.page
        page.step("lemma", **self.roles())
        if page.in_full:
            page.say("lemma.derivation", **self.roles())
        self.find_the_rule()
        if page.wants("errors"):
            self.integrate()
        if "power" in self.work.needed:
            page.step("power", **self.roles())
            page.show(self.work["power"])

    def say_why_it_is_slack(self) -> None:
        self.page.step("slack", **self.roles())

    def check(self) -> None:
        super().check()
        if self.checks.risk is not None and "ratio" in self.work and self.page.wants("errors"):
            self.page.say("check.least", least=self.by_quadrature(self.checks.risk), **self.roles())


SHEET = NeymanPearsonSheet
