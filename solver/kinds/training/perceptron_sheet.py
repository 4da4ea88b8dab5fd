"""The perceptron's sheet: normalised samples, a row for each sample shown, and then w and g."""

from itertools import accumulate

from solver.document.blocks import Chain, Inline
from solver.document.page import Slot
from solver.exact.compare import compare, sign
from solver.exact.values import ZERO
from solver.kinds.stopping import Ending
from solver.kinds.training.augmenting import row_name
from solver.kinds.training.linear_sheet import LinearSheet
from solver.kinds.training.perceptron import Perceptron, weights
from solver.kinds.training.perceptron_check import Checks
from solver.kinds.wide import abridged_vectors
from solver.steps.formula import Quantity
from solver.steps.recorder import Key

_ROWS_OF_A_HAND_CALCULATION = 100
_SHORT_ROW = 4


class PerceptronSheet(LinearSheet[Perceptron, Ending, Checks]):
    DRAWN_FROM = ("w",)

    def givens(self) -> None:
        problem, page = self.problem, self.page
        self.give_samples()
        page.say(
            f"question.{problem.mode}",
            start=page.plain(problem.start, weights(0)),
            rate=page.plain(problem.rate, r"\rho"),
        )
        page.go_on(f"question.bias.{problem.bias}")
        if problem.margin != 0:
            page.go_on("question.margin", margin=page.plain(problem.margin, r"\delta"))
        if problem.zero != "mistake":
            page.go_on(f"zero.{problem.zero}", margin=problem.margin)
        if problem.max_passes:
            page.go_on("question.max_passes", count=problem.max_passes)

    def inserted(self, field: str) -> Slot | None:
        return self.page.plain(self.problem.start) if field == "start" else super().inserted(field)

    def conventions(self) -> list[Inline]:
        problem, page = self.problem, self.page
        if not page.wants("scores"):
            return []
        zero = (
            [page.phrase("zero.mistake", margin=problem.margin)] if problem.zero == "mistake" else []
        )  # else in the question
        return [*zero, page.phrase(f"stop.{problem.stop}", count=self.count)]

    def working(self) -> None:
        problem, page, work = self.problem, self.page, self.work
        self.map_features()
        if page.wants("normalized"):
            self.normalise()
        if "gram" in work and page.wants("gram"):
            page.step("gram")
            if problem.bias != "none":
                page.go_on("gram.without_one")
            page.show(work["gram"])
        if page.wants("scores"):
            self.state_the_rule()
            (self.iterate_in_batches if problem.mode == "batch" else self.iterate)()
            self.say_how_it_ended()
        if page.wants("w"):
            page.step(
                ("result.dual" if problem.mode == "dual" else "result.final") if self.converged else "result.last"
            )
            page.show(*(work[name] for name in ("alpha", "b", "w", "g") if name in work and page.wants(name)))
        self.classify(self.problem.ties)

    @property
    def converged(self) -> bool:
        return self.outcome.reason == "converged"

    def normalise(self) -> None:
        problem, page = self.problem, self.page
        page.step(
            f"normalise.{'negated' if problem.negate else 'signed'}", augment=page.phrase(f"normalise.{problem.bias}")
        )
        first, second = (self.condition(self.samples.members(label)[0]) for label in (0, 1))
        page.go_on("normalise.alike" if first == second else "normalise.by_class", first=first, second=second)
        shown = abridged_vectors(page, range(self.count), self.samples.dimension, 30)
        rows = [page.maths(r"\ldots") if i is None else page.result(self.work["normalized", i]) for i in shown]
        page.say("sheet.sentence", sentence=page.commas(rows))
        page.say_what_is_left_out(shown)

    def condition(self, sample: int) -> Chain:
        """What a solution's score on this sample must be."""
        direction, strict = self.problem.direction(sample), self.problem.is_strict(sample)
        relation = ("≥>" if direction > 0 else "≤<")[strict]
        return self.page.maths(r"\mathbf{w}^T\mathbf{y}").then(relation, self.page.box(direction * self.problem.margin))

    def state_the_rule(self) -> None:
        problem, page = self.problem, self.page
        page.step(f"iterate.{problem.mode}.{'negated' if problem.negate else 'signed'}")
        if problem.mode == "dual" and problem.bias == "none":
            page.go_on("iterate.no_bias")
        if page.in_full:
            page.say("iterate.derivation", margin=page.plain(problem.margin, r"\delta"))
        if len(problem.start) > _SHORT_ROW or (problem.mode == "dual" and self.count > _SHORT_ROW):
            self.show_one_score()

    def show_one_score(self) -> None:
        """In full, since the table may have no room for the working."""
        if self.problem.mode == "batch":
            k = min(self.work.values["passes"] - 1, 1)
            key: Key = ("scores", k, 0) if ("scores", k, 0) in self.work else ("scores", 0, 0)
            self.page.say("iterate.first_score.batch", number=int(key[1]) + 1)
        else:
            key = ("scores", 1)
            self.page.say("iterate.first_score.single")
        self.page.show(self.work[key])

    def score(self, key: Key, sample: int, wrong: bool) -> Chain:
        """The score with its working, and how it stands to the margin."""
        problem, step = self.problem, self.work[key]
        direction = problem.direction(sample)
        chain, bound = self.page.working(step), direction * problem.margin
        if wrong and problem.is_strict(sample):
            return chain.then("≤" if direction > 0 else "≥", self.page.box(bound))
        if not wrong and not problem.is_strict(sample):
            return chain.then("≥" if direction > 0 else "≤", self.page.box(bound))
        return self.signed(chain, compare(step.value, bound), bound)

    def iterate(self) -> None:
        page, work, dual = self.page, self.work, self.problem.mode == "dual"
        mistakes = work.values["mistakes"]
        updates_before = [0, *accumulate(mistakes)]
        shown = abridged_vectors(page, range(len(mistakes)), self.samples.dimension, _ROWS_OF_A_HAND_CALCULATION)
        rows: list[list[Slot] | None] = []
        for position, k in enumerate(shown):
            if k is None:
                rows.append(None)
                continue
            number, i = divmod(k, self.count)
            outcome = self.update(updates_before[k]) if mistakes[k] else page.phrase("iterate.unchanged")
            begins = i == 0 or shown[position - 1] is None
            sample = self.sample(i) if dual else page.maths(row_name(i))
            rows.append(
                [number + 1 if begins else "", k + 1, sample, self.score(("scores", k), i, mistakes[k]), outcome]
            )
        headings = ("pass", "k", "sample", *(("dual_score", "dual_update") if dual else ("score", "update")))
        page.table([page.phrase(f"table.{heading}") for heading in headings], rows)
        page.say_what_is_left_out(shown, "iterate.steps_left_out")

    def update(self, number: int) -> Inline:
        page, work = self.page, self.work
        if self.problem.mode == "dual":
            keys = [(name, number) for name in ("alpha_updates", "b_updates") if name in work.values]
            return page.commas(page.result(work[key]) for key in keys)
        return (page.working(work["updates", number], formula=True, numbers=False),)

    def iterate_in_batches(self) -> None:
        page, work = self.page, self.work
        passes = range(work.values["passes"])
        kept = page.abridged(passes, max(6, _ROWS_OF_A_HAND_CALCULATION // self.count))
        samples = abridged_vectors(page, range(self.count), self.samples.dimension, 30)
        rows: list[list[Slot] | None] = []
        shown: list[int | None] = []
        for k in kept:
            if k is None or any(("scores", k, i) not in work for i in samples if i is not None):
                if None not in shown:
                    shown.append(None)
                    rows.append(None)
                continue
            shown.append(k)
            for i in samples:
                if i is None:
                    rows.append(None)
                    continue
                wrong = work.values["mistakes"][k][i]
                verdict = page.phrase("iterate.mistake") if wrong else ""
                rows.append(
                    [k + 1 if i == 0 else "", page.maths(row_name(i)), self.score(("scores", k, i), i, wrong), verdict]
                )
            if ("updates", k) in work:
                update = work["updates", k]
                brief = sum(work.values["mistakes"][k]) > 12
                equation = (
                    page.result(update) if brief else page.working(update, formula=True, numbers=False, named=True)
                )
                rows.append(["", page.phrase("iterate.correction"), equation, ""])
        page.table([*(page.phrase(f"table.{heading}") for heading in ("batch_pass", "sample", "score")), ""], rows)
        page.say_what_is_left_out(samples)
        page.say_what_is_left_out(shown, "iterate.passes_left_out", total=len(passes))

    def say_how_it_ended(self) -> None:
        page, values, ending = self.page, self.work.values, self.outcome
        slots: dict[str, Slot] = {"passes": values["passes"], "count": len(values["updates"]), "samples": self.count}
        corrections = page.phrase("ended.corrections", count=len(values["updates"]))
        page.say(f"ended.{self.problem.stop if self.converged else ending.reason}", corrections=corrections, **slots)
        if ending.repeat:
            first, again = ending.repeat
            per_pass = 1 if self.problem.mode == "batch" else self.count
            updates = first - 1 if per_pass == 1 else sum(values["mistakes"][: (first - 1) * per_pass])
            state = values["updates"][updates - 1] if updates else self.problem.start
            page.go_on("ended.repeat", first=first, again=again, weights=page.plain(state))
        if ending.reason == "inseparable":
            page.go_on("ended.see_proof")

    def conclusion(self) -> None:
        page, checks = self.page, self.checks
        if not page.wants("scores"):
            return
        inseparable = f"conclusion.inseparable.{'origin' if self.problem.bias == 'none' else 'any'}"
        if not self.converged:
            limited = self.outcome.reason in ("max_passes", "limit")
            page.say(f"conclusion.{'unfinished' if limited else 'never'}", count=self.work.values["passes"])
            page.go_on(
                "conclusion.already" if checks.is_solution else inseparable if checks.proof else "conclusion.separable"
            )
            page.go_on("conclusion.state")
        elif any(sign(score.value) == 0 for score in checks.scores):
            page.say("conclusion.on_boundary")
            page.go_on(inseparable if checks.proof else "conclusion.another_start")

    def answer(self, name: str) -> None:
        if name == "converged":
            if self.converged:  # else the conclusion has said so
                self.page.say("conclusion.converged", count=self.work.values["passes"])
        elif name != "boundaries":
            super().answer(name)
        elif self.checks.is_solution:
            self.answer_boundary(self.work.values["g"], self.problem.ties)
        elif self.checks.proof:
            self.page.say("conclusion.no_boundary")
        else:
            self.page.say(
                "conclusion.boundary",
                line=self.equated_to_zero(self.work.values["g"]),
                count=len(self.work.values["boundaries"]),
            )

    def checked_score(self, sample: int) -> Chain:
        score = self.checks.scores[sample]
        bound = (self.problem.margin if self.checks.is_solution else ZERO) * (-1 if self.samples.labels[sample] else 1)
        return self.signed(self.page.working(score), compare(score.value, bound), bound)

    def check(self) -> None:
        page, checks, work = self.page, self.checks, self.work
        if not page.wants("scores"):
            checked = "gram" if page.wants("gram") and "gram" in work else "normalized"
            page.say(f"check.{checked}")
            page.show_equality(checks.inputs[checked])
            return
        if checks.proof:
            page.say("check.proof" if self.problem.negate else "check.signed_proof")
            page.show(checks.proof)
        if checks.separating:
            found = page.result(Quantity(checks.separating, r"\mathbf{v}"))
            page.say("check.sides" if checks.is_solution else "check.separable", weights=found)
            shown = page.abridged(range(self.count), 20)
            rows: list[list[Slot] | None] = [
                None
                if i is None
                else [
                    self.sample(i),
                    self.called(self.samples.labels[i]),
                    self.checked_score(i),
                ]
                for i in shown
            ]
            heading = page.phrase("table.own_score" if checks.is_solution else "table.any_score")
            page.table([page.phrase("table.sample"), page.phrase("table.class"), heading], rows)
            if None in shown:
                page.say("check.the_rest", count=self.count)
        if work.values["updates"] and self.problem.mode != "dual" and (page.in_full or not self.converged):
            page.say("check.corrections")
            page.show_equality(checks.corrections)


SHEET = PerceptronSheet
