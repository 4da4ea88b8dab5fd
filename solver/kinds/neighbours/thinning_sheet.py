"""What the sheets of editing and condensing share: the distances, the tests, their ties and the final rule."""

from collections.abc import Sequence
from functools import cached_property
from itertools import groupby
from typing import Any, TypeVar

from solver.document.blocks import Chain, Inline
from solver.document.page import Slot
from solver.kinds.distances import by_another_formula, separation
from solver.kinds.features import points_worked_on, sample_name
from solver.kinds.neighbours.knn_sheet import KnnSheet
from solver.kinds.neighbours.thinning import Rechecked, Thinned, Thinning, Tie, Trial
from solver.kinds.neighbours.voting import count_votes
from solver.kinds.neighbours.voting_sheet import VotingSheet
from solver.steps.formula import Quantity
from solver.steps.recorder import Recorder, Step

Method = TypeVar("Method", bound=Thinning)

_MOST_TESTS_LISTED = 30
_MOST_TIES_TOLD = 6
_LONGEST_SET = 12
_MOST_CHECKED = 12
_SETS = ("kept", "removed")
_OF_THE_RULE = ("d2", "distances", "neighbors", "votes", "decisions", "thresholds", "regions", "boundaries")


class _HigherNumberFirst(Recorder):
    def errs(self, mistake: str) -> bool:
        return mistake == "tie-order"


class ThinningSheet(VotingSheet[Method, Thinned, Rechecked]):
    BY_QUERY = KnnSheet.BY_QUERY
    DRAWN_FROM = ("test_decisions",)

    @cached_property
    def rule_sheet(self) -> KnnSheet | None:
        """Of the 1-NN rule on the kept samples. It writes on the same page."""
        rule, boundary = self.outcome.rule, self.outcome.boundary
        recounts = self.checks.recounts if self.checks else []
        return KnnSheet(rule, self.work, boundary, recounts, self.page) if rule else None

    @cached_property
    def ties(self) -> list[list[tuple[Trial, Tie]]]:
        """For each pass, those that no earlier pass met."""
        seen, found = set(), []
        for trials in self.outcome.passes:
            own = [(trial, tie) for trial in trials if (tie := self.problem.tie_in(trial, self.outcome.pairs))]
            found.append([(trial, tie) for trial, tie in own if (trial.sample, *tie.among) not in seen])
            seen |= {(trial.sample, *tie.among) for trial, tie in own}
        return found

    def positions(self, name: str) -> list[int]:
        return [number - 1 for number in self.work.values[name]]

    def set_of(self, samples: Sequence[int], *, boxed: bool = False) -> Slot:
        """A long one by its numbers alone, as text that can run over lines."""
        page = self.page
        if len(samples) > _LONGEST_SET:
            parts: list[Slot] = []
            for _, pairs in groupby(enumerate(samples), lambda pair: pair[1] - pair[0]):
                run = [i + 1 for _, i in pairs]
                parts += [page.phrase("set.run", first=run[0], last=run[-1])] if len(run) > 2 else run
            return page.phrase("set.numbers", numbers=page.commas(parts))
        if not samples:
            return page.phrase("answer.none")
        return page.maths(rf"\lbrace {', '.join(map(sample_name, samples))} \rbrace")._replace(boxed=boxed)

    def metric(self) -> Inline:
        return self.page.phrase(f"metric.{self.problem.metric}")

    def say_what_classifies(self) -> None:
        if self.page.wants("d2", "distances") or "thresholds" in self.work.needed:
            self.page.go_on("question.then")

    def conventions(self) -> list[Inline]:
        return [self.page.phrase("order")] * self.page.wants("test_neighbors")

    def working(self) -> None:
        page = self.page
        self.map_features()
        if page.wants("sample_d2", "sample_distances") and self.outcome.trials:
            self.measure()
        if page.wants("test_neighbors") and self.outcome.trials:  # error-rate may train on a single sample
            self.select()
            self.say_the_other_order()
        if self.rule_sheet:
            self.rule_sheet.apply_the_rule()

    def select(self) -> None:
        """The passes of tests, and how they end."""

    def columns(self) -> Sequence[int]:
        """The samples to which the distances are shown."""
        return self.problem.judges

    def distance(self, i: int, j: int) -> Step:
        points, symbol = points_worked_on(self.samples, self.work), self.problem.symbol(i, j)
        formula = separation(points[i], points[j], self.problem.metric)
        return Step(symbol, symbol, formula, formula.value)

    def measure(self) -> None:
        page, problem, first = self.page, self.problem, self.outcome.trials[0]
        page.step("pairs", method=page.phrase(f"pairs.{problem.metric}"))
        page.show(self.distance(first.sample, first.voters[0]))
        if problem.table_name not in self.work.values:
            page.say("pairs.left_out")
            return
        is_asked = "test_neighbors" not in self.work.needed
        columns = problem.judges if page.in_full or is_asked else self.columns()
        page.say("pairs.table" if len(columns) == len(problem.judges) else "pairs.stored")
        self.tabulate(columns)

    def tabulate(self, columns: Sequence[int]) -> None:
        page, pairs = self.page, self.outcome.pairs
        rows: list[list[Slot]] = [[self.sample(i), *pairs.values(i, columns)] for i in self.problem.tested]
        page.table([page.phrase(f"table.{self.problem.table_name}"), *map(self.sample, columns)], rows)

    def tabulate_tests(self, number: int, *more_headings: str) -> None:
        """Of a long pass, only those tests that fail."""
        page, trials = self.page, self.outcome.passes[number]
        shown = trials if len(trials) <= _MOST_TESTS_LISTED or page.in_full else [t for t in trials if not t.is_right]
        votes = ["votes"] * (self.problem.k > 1)
        headings = ["sample", "class", "nearest" if votes else "neighbour", self.problem.table_name, *votes]
        headings += ["decision", "verdict", *more_headings]
        rows = page.abridged(shown)
        if shown:
            page.table([page.phrase(f"table.{heading}") for heading in headings], [t and self.row(t) for t in rows])
        if None in rows:
            page.say("tests.abridged", count=len(rows) - 1, total=len(shown))
        if len(shown) < len(trials):
            page.say("tests.others_pass" if shown else "tests.all_pass", count=len(trials) - len(shown))
        self.say_ties(number)

    def row(self, trial: Trial) -> list[Slot]:
        page, labels = self.page, self.samples.labels
        votes = page.commas(count_votes(trial.voters, labels, len(self.names)), "list.numbers")
        return [
            self.sample(trial.sample),
            self.omega(labels[trial.sample]),
            page.commas(map(self.sample, trial.voters)),
            page.commas(self.outcome.pairs.values(trial.sample, trial.voters), "list.numbers"),
            *[votes] * (self.problem.k > 1),
            self.decided(None) if trial.decision is None else self.omega(trial.decision),
            page.phrase(f"verdict.{'right' if trial.is_right else 'wrong'}"),
        ]

    def say_a_test(self, trial: Trial) -> None:
        page, labels, sample = self.page, self.samples.labels, self.sample(trial.sample)
        voters: list[Slot] = list(map(self.sample, trial.voters))
        if len(voters) == 1:
            page.go_on("tests.nearest", sample=sample, voters=voters, owner=self.decided(trial.decision))
        else:
            votes = self.tally(count_votes(trial.voters, labels, len(self.names)))
            page.go_on("tests.vote", sample=sample, voters=voters, votes=votes)
        verdict = "right" if trial.is_right else "undecided" if trial.decision is None else "wrong"
        page.go_on(f"tests.{verdict}", sample=sample, own=self.called(labels[trial.sample]))

    def say_ties(self, number: int) -> None:
        """Of many, those that decide a sample's fate."""
        page, ties = self.page, self.ties[number]
        decisive = [(trial, tie) for trial, tie in ties if self.problem.changes_the_verdict(trial, tie)]
        mixed = [(trial, tie) for trial, tie in ties if len(set(tie.rule.labels)) > 1]
        told = mixed if page.in_full or len(mixed) <= _MOST_TIES_TOLD // 2 else decisive[:_MOST_TIES_TOLD]
        for trial, tie in told:
            sample, own = self.sample(trial.sample), self.samples.labels[trial.sample]
            self.say_tied_vote(sample, tie.leaders, trial.decision, self.problem.ties)
            self.say_equal_distances(sample, tie.rule, tie.separations, tie.among)
            if self.problem.changes_the_verdict(trial, tie):
                page.go_on(f"ties.{'lost' if trial.is_right else 'saved'}", sample=sample, own=self.called(own))
        untold = {trial.sample for trial, _ in ties} - {trial.sample for trial, _ in told}
        fateful = {trial.sample for trial, _ in decisive}
        for key, samples in (("decisive", untold & fateful), ("harmless", untold - fateful)):
            if samples:
                page.say(f"ties.{key}", samples=self.set_of(sorted(samples)))

    def say_the_other_order(self) -> None:
        """Where one test leads on to others, what the other choice would have given in the end."""
        is_level = any(tie.rule.other_outcomes(tie.separations) for own in self.ties for _, tie in own)
        if is_level and self.page.wants(*_SETS):
            other = self.problem.select(self.outcome.pairs, _HigherNumberFirst()).kept
            key = "ties.same_end" if other == self.work.values["kept"] else "ties.other_end"
            self.page.say(key, kept=self.set_of([number - 1 for number in other]))

    def explain(self, name: str, position: tuple[int, ...]) -> None:
        trials = self.outcome.trials
        if name in _OF_THE_RULE and self.rule_sheet:
            self.rule_sheet.explain(name, position)
        elif name.startswith("test_") and position and position[0] < len(trials):
            self.say_a_test(trial := trials[position[0]])
            self.page.show(*(self.distance(trial.sample, voter) for voter in trial.voters[:_MOST_CHECKED]))

    def asked(self, name: str) -> Inline:
        return self.rule_sheet.asked(name) if name in _OF_THE_RULE and self.rule_sheet else super().asked(name)

    def stated(self, name: str, value: Any) -> Slot:
        return self.set_of(self.positions(name), boxed=True) if name in _SETS else super().stated(name, value)

    def answer(self, name: str) -> None:
        if name == self.problem.table_name:
            self.page.say("pairs.table")
            self.tabulate(self.problem.judges)
        elif name not in _OF_THE_RULE:
            super().answer(name)
        elif self.rule_sheet:
            self.rule_sheet.answer(name)
        else:
            self.page.say("answer.no_rule", what=self.asked(name))

    def checked_trials(self) -> list[Trial]:
        """Those that the check shows again."""
        return self.outcome.passes[-1]

    def say_what_is_checked(self) -> None: ...

    def check(self) -> None:
        page, trials = self.page, self.checked_trials()
        page.say(f"recheck.{self.problem.metric}")
        self.say_what_is_checked()
        shown = page.abridged(trials, _MOST_CHECKED)
        headings = ("sample", "last_voter" if self.problem.k > 1 else "neighbour", self.problem.table_name, "next")
        page.table([page.phrase(f"table.{heading}") for heading in headings], [t and self.recounted(t) for t in shown])
        if None in shown:
            page.say("tests.abridged", count=len(shown) - 1, total=len(trials))

    def recounted(self, trial: Trial) -> list[Slot]:
        page, pairs, points = self.page, self.checks.pairs, points_worked_on(self.samples, self.work)
        i, count = trial.sample, len(trial.voters)
        last, *further = pairs.nearest(i, trial.against, count + 1)[count - 1 :]

        def with_its_class(j: int) -> Inline:
            return page.phrase("class.named", symbol=self.sample(j), name=self.omega(self.samples.labels[j]))

        def at(j: int) -> Chain:
            return page.result(Quantity(pairs.values(i, [j])[0]))

        return [
            with_its_class(i),
            with_its_class(last),
            page.working(by_another_formula(points[i], points[last], self.problem.metric)),
            page.commas(page.phrase("recheck.next", sample=self.sample(j), distance=at(j)) for j in further),
        ]
