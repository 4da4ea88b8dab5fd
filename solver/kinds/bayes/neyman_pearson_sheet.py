"""The sheet of a Neyman-Pearson rule: the ratio test, the constraint and its root, and the other error."""

from dataclasses import replace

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
        page, work, checks = self.page, self.work, self.checks
        if checks.risk is None or "ratio" not in work or not page.wants("errors"):
            return
        page.say("check.least", least=self.by_quadrature(checks.risk), **self.roles())
        if not checks.values:
            first, second = (work.quantity(("errors", j)) for j in (0, 1))
            with page.writing(replace(page.numbers, longest_form=0)):
                page.show(first + work.quantity("ratio") * second)


SHEET = NeymanPearsonSheet
