"""The sheet of a confusion matrix: the table, the error rate, and each class's precision, recall and F1."""

from typing import Any

from solver.document.blocks import Inline
from solver.document.page import Slot
from solver.exact.values import scalars
from solver.kinds.base_sheet import Sheet
from solver.kinds.evaluation.confusion import RATES, Checks, Confusion
from solver.kinds.evaluation.counting import Trial
from solver.kinds.evaluation.counting_sheet import Counts

_SAMPLES_IN_A_ROW = 12
_CHECKED_CLASSES = 3


class ConfusionSheet(Sheet[Confusion, None, Checks]):
    @property
    def names(self) -> tuple[str, ...]:
        return self.problem.names

    @property
    def counts(self) -> Counts:
        return Counts(self, self.problem.trials)

    def data(self) -> None:
        """Every sample is listed, since the counts cannot be made from fewer."""
        page, trials = self.page, self.problem.trials
        page.say("question.samples", count=len(trials), classes=[self.called(i) for i in self.problem.classes])
        if self.counts.has_undecided:
            page.go_on("question.undecided")
        lines = -(-len(trials) // _SAMPLES_IN_A_ROW)
        width = -(-len(trials) // lines)
        for start in range(0, len(trials), width):
            own = trials[start : start + width]
            page.table(
                [page.phrase("table.sample"), *(trial.sample + 1 for trial in own)],
                [
                    [page.phrase("table.truth"), *(self.omega(trial.label) for trial in own)],
                    [page.phrase("table.predicted"), *map(self.prediction, own)],
                ],
            )

    def prediction(self, trial: Trial) -> Slot:
        return "?" if trial.decision is None else self.omega(trial.decision)

    def givens(self) -> None:
        self.data()

    def inserted(self, field: str) -> Slot | None:
        page, trials = self.page, self.problem.trials
        if field == "labels":
            return page.commas(self.names[trial.label] for trial in trials)
        if field == "predicted":
            return page.commas("?" if trial.decision is None else self.names[trial.decision] for trial in trials)
        return None

    def conventions(self) -> list[Inline]:
        return [self.counts.layout()]

    def working(self) -> None:
        page = self.page
        self.counts.tabulate()
        if len(self.names) == 2 and page.wants(*RATES) and not self.counts.has_undecided:
            counts = scalars(self.work.values["confusion"])
            page.say("matrix.two_classes", **dict(zip(("tp", "fn", "fp", "tn"), map(int, counts), strict=True)))
        if page.wants("error"):
            self.counts.rate()
        for name in filter(page.wants, RATES):
            self.rate_each_class(name)

    def rate_each_class(self, name: str) -> None:
        page, rates = self.page, self.work.values[name]
        page.step(name)
        if name == "f1" and page.in_full:
            page.say("f1.derivation")
        page.show(*(self.work[name, i] for i, rate in enumerate(rates) if rate is not None))
        if undefined := [self.called(i) for i, rate in enumerate(rates) if rate is None]:
            page.say(f"{name}.undefined", classes=page.commas(undefined, "list.or"))

    def explain(self, name: str, position: tuple[int, ...]) -> None:
        if name == "confusion":
            self.counts.tabulate()
        elif name in RATES:
            self.rate_each_class(name)

    def listed(self, value: Any) -> Slot:
        return self.page.phrase("answer.undefined") if value is None else super().listed(value)

    def answer(self, name: str) -> None:
        if name not in RATES:
            super().answer(name)
            return
        page = self.page
        entries = [
            page.phrase("answer.of_class", name=self.omega(i), value=self.stated(name, rate))
            for i, rate in enumerate(self.work.values[name])
        ]
        page.say(f"answer.{name}", values=page.commas(entries, "list.groups"))

    def check(self) -> None:
        page = self.page
        self.counts.check(self.checks.error)
        if page.wants("f1") and self.checks.f1:
            page.say("check.f1")
            for equality in self.checks.f1[: None if page.in_full else _CHECKED_CLASSES]:
                page.show_equality(equality)


SHEET = ConfusionSheet
