"""The sheet that counts discriminant functions."""

from solver.kinds.base_sheet import Sheet
from solver.kinds.functions.count import DiscriminantCount
from solver.kinds.functions.given_sheet import named_size
from solver.steps.recorder import Equality


class DiscriminantCountSheet(Sheet[DiscriminantCount, None, dict[str, Equality]]):
    def givens(self) -> None:
        page, separable = self.page, self.problem.separable_from_rest
        page.say("question.classes", classes=named_size(page, self.problem.class_count, "M"))
        if separable is not None:
            page.go_on("question.mixed", separable=named_size(page, separable, "k"), count=1 if separable == 1 else 0)

    def working(self) -> None:
        page, work = self.page, self.work
        if "one_vs_rest" in work.needed:
            page.step("one_vs_rest")
            page.show(work["one_vs_rest"])
            if self.problem.class_count == 2:
                page.say("one_vs_rest.two")
        if "pairwise" in work.needed:
            page.step("pairwise")
            if page.in_full:
                page.go_on("pairwise.derivation")
            page.show(work["pairwise"])
        if "remaining" in work and page.wants("remaining"):
            page.step("mixed")
            if page.in_full and "pairwise" not in work.needed:
                page.go_on("pairwise.derivation")
            page.show(*(work[name] for name in ("remaining", "mixed") if page.wants(name)))
            if work.values["remaining"] == 0:
                page.say("mixed.all")

    def answer(self, name: str) -> None:
        value = self.page.result(self.work[name])._replace(boxed=True)
        self.page.say(f"answer.{name}", value=value)

    def check(self) -> None:
        wanted = [key for key, name in (("mixed", "remaining"), ("sum", "pairwise")) if self.page.wants(name)]
        key = next((key for key in wanted if key in self.checks), "table")
        self.page.say(f"check.{key}")
        self.page.show_equality(self.checks[key])


SHEET = DiscriminantCountSheet
