"""The sheet of the perceptron for several classes: a row for each class at each step, and then the functions."""

from functools import cached_property
from itertools import accumulate

from solver.document.blocks import Chain, Inline
from solver.document.page import Slot
from solver.exact.compare import equal
from solver.exact.values import Matrix, scalars
from solver.kinds.base import break_tie
from solver.kinds.sample_sheet import SampleSheet
from solver.kinds.stopping import Ending
from solver.kinds.training.augmenting import row_name
from solver.kinds.training.multiclass import MulticlassPerceptron, function_name, leaders, weights
from solver.kinds.training.multiclass_check import Checks, Proof
from solver.kinds.wide import abridged_vectors
from solver.steps.formula import Dot, Quantity
from solver.steps.recorder import Key

_ROWS_OF_A_HAND_CALCULATION = 150
_TIES_TOLD = 8


class MulticlassSheet(SampleSheet[MulticlassPerceptron, Ending, Checks]):
    BY_QUERY = ("mapped", "query_scores")
    DRAWN_FROM = ("W",)

    @property
    def count(self) -> int:
        return len(self.samples.points)

    @property
    def classes(self) -> range:
        return range(len(self.names))

    @property
    def converged(self) -> bool:
        return self.outcome.reason == "converged"

    def named_rows(self, rows: Matrix, step: int | None = None) -> list[Slot]:
        return [self.page.plain(row, weights(j, step)) for j, row in enumerate(rows)]

    def givens(self) -> None:
        problem, page = self.problem, self.page
        self.give_samples()
        rate = page.plain(problem.rate, r"\rho")
        if any(scalars(problem.start)):
            page.say("question.from_start", start=self.named_rows(problem.start, 0), rate=rate)
        else:
            page.say("question.from_zero", rate=rate)
        page.go_on(f"question.bias.{problem.bias}")
        if problem.max_passes:
            page.go_on("question.max_passes", count=problem.max_passes)

    def inserted(self, field: str) -> Slot | None:
        return self.named_rows(self.problem.start, 0) if field == "start" else super().inserted(field)

    def conventions(self) -> list[Inline]:
        problem, page = self.problem, self.page
        if not page.wants("scores"):
            return []
        has_ties = problem.punish == "winner" or (problem.ties != "none" and self.samples.queries)
        ties = [page.phrase(f"ties.{problem.punish}.{problem.ties}")] if has_ties else []
        return [page.phrase(f"punish.{problem.punish}"), *ties, page.phrase(f"stop.{problem.stop}", count=self.count)]

    def working(self) -> None:
        page, work = self.page, self.work
        self.map_features()
        if page.wants("augmented"):
            page.step("augment", how=page.phrase(f"augment.{self.problem.bias}"))
            shown = abridged_vectors(page, range(self.count), self.samples.dimension, 30)
            rows = [page.maths(r"\ldots") if i is None else page.result(work["augmented", i]) for i in shown]
            page.say("sheet.sentence", sentence=page.commas(rows))
            page.say_what_is_left_out(shown)
        if page.wants("scores"):
            page.step(f"iterate.{self.problem.punish}")
            if page.in_full:
                page.say("iterate.derivation")
                page.go_on("iterate.guarantee" if self.problem.must_converge else "iterate.no_guarantee")
            self.iterate()
            self.say_how_ties_went()
            self.say_how_it_ended()
        if page.wants("W"):
            page.step("result.final" if self.converged else "result.last")
            page.say(
                "sheet.sentence",
                sentence=page.commas(page.working(work["W", j], formula=True, named=True) for j in self.classes),
            )
            page.say("result.functions")
            page.show(*(work["functions", j] for j in self.classes))
        if page.wants("boundaries") and (not self.samples.queries or "boundaries" in work.needed):
            self.find_the_boundaries()
        if self.samples.queries and page.wants("query_scores"):
            self.classify()

    def iterate(self) -> None:
        page, work = self.page, self.work
        mistakes = work.values["mistakes"]
        updates_before = [0, *accumulate(mistakes)]
        shown: list[int | None] = []
        most = max(6, _ROWS_OF_A_HAND_CALCULATION // len(self.classes))
        for k in abridged_vectors(page, range(len(mistakes)), self.samples.dimension, most):
            if k is not None and self.is_kept(k, updates_before[k]):
                shown.append(k)
            elif None not in shown:
                shown.append(None)
        rows = [row for k in shown for row in ([None] if k is None else self.rows_of(k, updates_before[k]))]
        page.table([page.phrase(f"table.{heading}") for heading in ("k", "sample", "j", "score", "update")], rows)
        page.say_what_is_left_out(shown, "iterate.steps_left_out", total=len(mistakes))

    def is_kept(self, k: int, update: int) -> bool:
        """A long run keeps only its first and last steps."""
        last: Key = ("updates", update, self.classes[-1]) if self.work.values["mistakes"][k] else ("mistakes", k)
        return ("scores", k, 0) in self.work and last in self.work

    def rows_of(self, k: int, update: int) -> list[list[Slot]]:
        page, work, i = self.page, self.work, k % self.count
        label = self.samples.labels[i]
        rivals = self.problem.rivals(work.values["scores"][k], label)
        sample = page.maths(rf"{row_name(i)} \in \omega_{{{label + 1}}}")
        rows: list[list[Slot]] = []
        for j in self.classes:
            outcome: Slot = (
                page.phrase("iterate.unchanged") if rivals else page.phrase("iterate.right") if j == label else ""
            )
            if rivals and j in (label, *rivals):
                outcome = page.working(work["updates", update, j], formula=True, numbers=False)
            rows.append([*(("", "") if j else (k + 1, sample)), j + 1, page.working(work["scores", k, j]), outcome])
        return rows

    def say_how_ties_went(self) -> None:
        if self.problem.punish != "winner":
            return
        page, other = self.page, "highest" if self.problem.ties == "lowest" else "lowest"
        tied = {k: top for k, scores in enumerate(self.work.values["scores"]) if len(top := leaders(scores)) > 1}
        told = list(tied)[:_TIES_TOLD]
        if told:
            page.say(
                "iterate.tied",
                count=len(told),
                steps=[k + 1 for k in told],
                winners=[self.omega(break_tie(tied[k], self.problem.ties) or 0) for k in told],
                others=[self.omega(break_tie(tied[k], other) or 0) for k in told],
            )
        if len(tied) > len(told):
            page.go_on("iterate.more_ties", count=len(tied))

    def say_how_it_ended(self) -> None:
        page, values, ending = self.page, self.work.values, self.outcome
        page.say(
            f"ended.{self.problem.stop if self.converged else ending.reason}",
            corrections=page.phrase("ended.corrections", count=len(values["updates"])),
            passes=values["passes"],
            steps=values["steps"],
            samples=self.count,
        )
        if ending.repeat:
            first, again = ending.repeat
            made = (sum(values["mistakes"][: (number - 1) * self.count]) for number in ending.repeat)
            before, after = (values["updates"][n - 1] if n else self.problem.start for n in made)
            page.go_on("ended.repeat" if equal(before, after) else "ended.shifted", first=first, again=again)
        if ending.reason == "inseparable":
            page.go_on("ended.see_proof")

    @cached_property
    def gaps(self) -> dict[tuple[int, int], Dot]:
        return self.problem.gaps([self.work.quantity(("W", j)) for j in self.classes])

    def find_the_boundaries(self) -> None:
        page = self.page
        page.step("boundaries")

        def cells(pair: tuple[int, int]) -> list[Slot]:
            gap = self.gaps[pair]
            difference = page.working(gap.left, formula=True, numbers=False)
            return [[self.omega(j) for j in pair], difference, page.result(Quantity(gap.value))]

        shown = page.abridged(list(self.gaps))
        headings = [page.phrase(f"table.{heading}") for heading in ("pair", "weight_gap", "gap")]
        page.table(headings, [None if pair is None else cells(pair) for pair in shown])
        if None in shown:
            page.say("boundaries.abridged")

    def classify(self) -> None:
        page, work = self.page, self.work
        page.step("classify")
        rows: list[list[Slot]] = []
        for q, point in enumerate(self.samples.queries):
            for j in self.classes:
                verdict = self.verdict(work.values["decisions"][q])
                rows.append(
                    [
                        "" if j else page.plain(point),
                        j + 1,
                        page.working(work["query_scores", q, j]),
                        "" if j else verdict,
                    ]
                )
        page.table(
            [
                page.maths(r"\mathbf{x}"),
                page.phrase("table.j"),
                page.maths(r"d_j(\mathbf{x})"),
                page.phrase("table.decision"),
            ],
            rows,
        )
        for point_named, scores in zip(self.query_points(), work.values["query_scores"], strict=True):
            if len(tied := leaders(scores)) > 1:
                self.say_tie(point_named, tied, self.problem.ties)

    def conclusion(self) -> None:
        page, checks = self.page, self.checks
        if not page.wants("scores"):
            return
        if not self.converged:
            is_cut_short = self.outcome.reason in ("max_passes", "limit") and not self.outcome.repeat
            page.say(f"conclusion.{'unfinished' if is_cut_short else 'never'}", count=self.work.values["passes"])
            page.go_on(f"conclusion.{self.prospect()}")
            page.go_on("conclusion.state")
        elif any(len(leaders(scores)) > 1 for scores in checks.scores):
            page.say("conclusion.on_boundary")

    def prospect(self) -> str:
        """Why a run has not converged."""
        if self.checks.is_solution:
            return "already"
        if self.checks.proof:
            return "inseparable.origin" if self.problem.bias == "none" else "inseparable.any"
        if not self.checks.machine:
            return "unknown"
        if not self.problem.must_converge:
            return "separable.rivals"
        is_by_a_tie = self.problem.bias == "none" and any(len(leaders(scores)) > 1 for scores in self.checks.scores)
        return "separable.by_a_tie" if is_by_a_tie else "separable.sure"

    def answer(self, name: str) -> None:
        page, work = self.page, self.work
        if name in ("W", "functions"):
            for j in self.classes:
                page.show_answer(work[name, j])
        elif name == "boundaries":
            self.answer_boundaries()
        elif name == "converged":
            if self.converged:  # else the conclusion has said so
                page.say("conclusion.converged", count=work.values["passes"])
        else:
            super().answer(name)

    def answer_boundaries(self) -> None:
        page = self.page
        if self.checks.proof:
            page.say("conclusion.no_boundaries")
            return
        functions = [page.result(self.work["functions", j]) for j in self.classes]
        page.say("conclusion.rule" if self.checks.is_solution else "conclusion.rule_so_far", functions=list(functions))
        page.bullets(self.boundary(*pair) for pair in self.gaps)

    def boundary(self, i: int, j: int) -> Inline:
        gap, pair = self.gaps[i, j].value, self.page.series([self.called(i), self.called(j)])
        if not gap.has(*self.problem.variables):
            return self.page.phrase("conclusion.no_pair", pair=pair)
        return self.page.phrase("conclusion.pair", pair=pair, line=self.equated_to_zero(gap)._replace(boxed=True))

    def check(self) -> None:
        page, checks = self.page, self.checks
        if not page.wants("scores"):
            page.say("check.augmented")
            page.show_equality(checks.rows)
            return
        if checks.proof:
            self.show_the_proof(checks.proof)
        elif checks.machine:
            self.show_the_scores()
        if self.work.values["updates"] and (page.in_full or not self.converged):
            page.say("check.corrections")
            for equality in checks.corrections:
                page.show_equality(equality)

    def show_the_scores(self) -> None:
        page, checks = self.page, self.checks
        found = [page.result(Quantity(row, rf"\mathbf{{v}}_{{{j + 1}}}")) for j, row in enumerate(checks.machine)]
        page.say("check.own" if checks.is_solution else "check.separable", weights=list(found))
        shown = page.abridged(range(self.count), 20)
        rows: list[list[Slot] | None] = [
            None if i is None else [self.sample(i), self.called(self.samples.labels[i]), *self.marked_scores(i)]
            for i in shown
        ]
        headings = [
            function_name(j) if checks.is_solution else rf"\mathbf{{v}}_{{{j + 1}}}^T\mathbf{{y}}" for j in self.classes
        ]
        page.table([page.phrase("table.sample"), page.phrase("table.class"), *map(page.maths, headings)], rows)
        if None in shown:
            page.say("check.the_rest", count=self.count)

    def marked_scores(self, i: int) -> list[Chain]:
        label = self.samples.labels[i]
        return [self.page.plain(score)._replace(boxed=j == label) for j, score in enumerate(self.checks.scores[i])]

    def show_the_proof(self, proof: Proof) -> None:
        page = self.page
        page.say("check.demands")
        rows: list[list[Slot]] = []
        for (i, other), multiplier in proof.multipliers.items():
            label = self.samples.labels[i]
            relation = r"\ge" if self.problem.wins_a_tie(label, other) else ">"
            own, rival = (rf"\mathbf{{v}}_{{{j + 1}}}" for j in (label, other))
            rows.append([page.maths(f"({own} - {rival})^T{row_name(i)} {relation} 0"), multiplier])
        page.table([page.phrase("table.demand"), page.phrase("table.multiplier")], rows)
        page.say("check.factors", weights=[page.maths(rf"\mathbf{{v}}_{{{j + 1}}}") for j in proof.factors])
        page.show(*proof.factors.values())
        page.say("check.contradiction")


SHEET = MulticlassSheet
