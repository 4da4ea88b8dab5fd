"""The sheet of editing: each sample's test and its verdict, round by round, and the rule on those that are kept."""

from solver.document.blocks import Inline
from solver.document.page import Slot
from solver.kinds.neighbours.edited import Edited
from solver.kinds.neighbours.thinning import Trial
from solver.kinds.neighbours.thinning_sheet import ThinningSheet

_MOST_TESTS_RECHECKED = 6


class EditedSheet(ThinningSheet[Edited]):
    def givens(self) -> None:
        page, problem = self.page, self.problem
        self.give_samples()
        rule = page.phrase("question.test", count=problem.k, metric=self.metric())
        if problem.reference:
            page.say("question.two_parts", reference=self.set_of(problem.reference), rule=rule)
        else:
            page.say("question.leave_one_out", rule=rule)
        if problem.repeat:
            page.go_on("question.repeat")
        if problem.max_passes:
            page.go_on("question.max_passes", count=problem.max_passes)
        self.say_what_classifies()

    def inserted(self, field: str) -> Slot | None:
        reference = self.problem.reference
        return self.set_of(reference) if field == "reference" and reference else super().inserted(field)

    def conventions(self) -> list[Inline]:
        problem = self.problem
        keys = ["reference_goes" if problem.reference else "together", "order"]
        keys += [f"tied_vote.{problem.ties}"] * (problem.k > 1)
        keys += ["undecided_goes"] * (problem.k > 1 and problem.ties == "none")
        keys += ["too_few"] * (problem.k > 1 and problem.iterates)
        return [self.page.phrase(key) for key in keys if self.page.wants("test_neighbors")]

    def select(self) -> None:
        page, problem, rounds = self.page, self.problem, self.outcome.passes
        for number, trials in enumerate(rounds):
            step = "round.again" if number else "round.first" if problem.iterates else "round.only"
            page.step(step, number=number + 1, count=len(trials))
            if len(trials[0].voters) < problem.k:
                page.go_on("round.few", count=len(trials[0].voters))
            if number == 0:
                self.say_a_test(trials[0])
                if len(trials) > 1:
                    page.go_on("round.with_votes" if problem.k > 1 else "round.likewise")
            self.tabulate_tests(number)
            if failed := [trial.sample for trial in trials if not trial.is_right]:
                page.say("round.removes", removed=self.set_of(failed), count=len(trials) - len(failed))
        self.say_how_it_ends()

    def say_how_it_ends(self) -> None:
        page, problem, left = self.page, self.problem, len(self.work.values["kept"])
        if all(trial.is_right for trial in self.outcome.passes[-1]):
            page.say("end.settled" if problem.iterates else "end.none_fails")
        elif not self.outcome.is_finished:
            page.go_on("end.max_passes")
        elif problem.iterates and left == 1:
            page.go_on("end.alone")
        elif problem.repeat and problem.reference:
            page.go_on("end.fixed_reference")

    def conclusion(self) -> None:
        page, problem, labels = self.page, self.problem, self.samples.labels
        if not page.wants("removed"):
            return
        kept, tested, judging = (
            {labels[i] for i in own} for own in (self.positions("kept"), problem.tested, problem.judges)
        )
        if not kept:
            page.say("lost.everything")
        for label in sorted(set(labels) - kept):
            why = "untested" if label not in tested else "unjudged" if label not in judging else "outvoted"
            if kept or why != "outvoted":
                page.say(f"lost.{why}", name=self.called(label))
                if kept:
                    page.go_on("lost.never", name=self.called(label))

    def checked_trials(self) -> list[Trial]:
        """The tests that remove a sample, unless there are none, or few tests in all."""
        trials = self.outcome.trials
        failed = [trial for trial in trials if not trial.is_right]
        return failed if failed and len(trials) > _MOST_TESTS_RECHECKED else trials

    def say_what_is_checked(self) -> None:
        is_all = len(self.checked_trials()) == len(self.outcome.trials)
        self.page.go_on("recheck.all" if is_all else "recheck.failed")


SHEET = EditedSheet
