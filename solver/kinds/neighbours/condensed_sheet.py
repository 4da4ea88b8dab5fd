"""The sheet of condensing: each test against the store, pass by pass, and the rule on the final store."""

from collections.abc import Sequence

from solver.document.page import Slot
from solver.kinds.features import points_worked_on
from solver.kinds.neighbours.condensed import Condensed
from solver.kinds.neighbours.thinning import Trial
from solver.kinds.neighbours.thinning_sheet import ThinningSheet


class CondensedSheet(ThinningSheet[Condensed]):
    def givens(self) -> None:
        self.give_samples()
        self.page.say("question.condense", metric=self.metric())
        if self.problem.max_passes:
            self.page.go_on("question.max_passes", count=self.problem.max_passes)
        self.say_what_classifies()

    def columns(self) -> Sequence[int]:
        return self.positions("kept")

    def select(self) -> None:
        page = self.page
        for number, trials in enumerate(self.outcome.passes):
            page.step("pass.again" if number else "pass.first", number=number + 1)
            if number == 0:
                self.say_a_test(trials[0])
            self.tabulate_tests(number, "store_size")
            if added := [trial.sample for trial in trials if not trial.is_right]:
                store = sorted({*trials[0].against, *added})
                page.say("pass.adds", added=self.set_of(added), store=self.set_of(store))
        if not added:
            page.say("end.settled", count=len(self.work.values["kept"]), total=len(self.samples.points))
        else:
            page.go_on("end.all_stored" if self.outcome.is_finished else "end.max_passes")

    def row(self, trial: Trial) -> list[Slot]:
        return [*super().row(trial), len(trial.against) + (not trial.is_right)]

    def conclusion(self) -> None:
        page, labels, points = self.page, self.samples.labels, points_worked_on(self.samples, self.work)
        if not page.wants("kept"):
            return
        if not self.outcome.is_finished:
            page.say("unfinished")
        kept = self.positions("kept")
        first_at = {points[i]: i for i in reversed(kept)}
        if hidden := [i for i in kept if labels[first_at[points[i]]] != labels[i]]:
            page.say("inconsistent", samples=self.set_of(hidden))

    def say_what_is_checked(self) -> None:
        is_consistent = all(trial.is_right for trial in self.outcome.passes[-1])
        self.page.go_on("recheck.consistent" if is_consistent else "recheck.last_pass")


SHEET = CondensedSheet
