"""The confusion table and the error rate, as every kind that tests predictions shows them, in `confusion`'s words."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from solver.document.blocks import Inline
from solver.document.page import Slot
from solver.kinds.base_sheet import Sheet
from solver.kinds.evaluation.counting import Trial, unassigned
from solver.steps.recorder import Equality

_LISTED_ERRORS = 30


class Counts(NamedTuple):
    sheet: Sheet[Any, Any, Any]
    trials: Sequence[Trial]

    @property
    def has_undecided(self) -> bool:
        return any(trial.decision is None for trial in self.trials)

    def layout(self) -> Inline:
        return self.sheet.page.phrase("convention.rows")

    def tabulate(self) -> None:
        sheet, page, matrix = self.sheet, self.sheet.page, self.sheet.work.values["confusion"]
        classes, extra = range(len(matrix)), self.has_undecided
        counts = [[*map(int, matrix[i]), *[unassigned(self.trials, i)] * extra] for i in classes]
        page.step("matrix")
        if extra:
            page.go_on("matrix.undecided")
        rows: list[list[Slot]] = [[sheet.called(i), *counts[i], sum(counts[i])] for i in classes]
        rows.append([page.phrase("table.total"), *map(sum, zip(*counts, strict=True)), len(self.trials)])
        predictions = [page.phrase("table.as", name=sheet.omega(j)) for j in classes]
        margins = map(page.phrase, (*["table.no_class"] * extra, "table.total"))
        page.table([page.phrase("table.truth"), *predictions, *margins], rows)

    def rate(self) -> None:
        page, work = self.sheet.page, self.sheet.work
        page.step("rate", tested=page.maths(f"n = {len(self.trials)}"))
        if page.wants("accuracy"):
            page.go_on("rate.accuracy")
        page.show(work["error"], *[work["accuracy"]] * page.wants("accuracy"))

    def check(self, recount: Equality) -> None:
        page = self.sheet.page
        wrong: list[Slot] = [trial.sample + 1 for trial in self.trials if trial.is_wrong]
        if not page.wants("error"):
            page.say("check.total", count=len(self.trials))
            return
        key = "check.none" if not wrong else "check.listed" if len(wrong) <= _LISTED_ERRORS else "check.counted"
        page.say(key, count=len(wrong), samples=wrong, tested=len(self.trials))
        page.show_equality(recount)
