"""Fisher's sheet: means, scatters, the inverse, the direction, the projections and the threshold."""

from dataclasses import replace

from solver.document.blocks import Inline
from solver.document.page import Slot
from solver.exact.compare import least, sign
from solver.kinds.base import side_of
from solver.kinds.sample_sheet import SampleSheet
from solver.kinds.training.fisher import Fisher
from solver.steps.recorder import Equality, Key

_SHORT_FRACTION = 5  # squares of longer ones are worked on a calculator
_CHECKS_FROM_THE_LAST = (("w", "y_scatters"), ("Sw_inv",), ("criteria",), ("S1", "S2"), ("Sw",), ("Sb",), ("m1", "m2"))


class FisherSheet(SampleSheet[Fisher, None, dict[str, Equality]]):
    BY_QUERY = ("mapped", "query_projections", "query_scores")
    DRAWN_FROM = ("w",)

    def givens(self) -> None:
        problem, page = self.problem, self.page
        if problem.means:
            page.say("question.statistics", first=self.called(0), second=self.called(1))
            page.show(*(self.work[name] for name in ("m1", "S1", "m2", "S2")))
        else:
            self.give_samples()
        page.say("question.method")
        if problem.divisor != "none":
            page.go_on(f"divisor.{problem.divisor}")
        if page.wants("y0"):
            page.go_on(f"question.{problem.threshold}")
        if problem.directions:
            page.go_on("question.directions", directions=self.directions())

    def data(self) -> None:
        if self.samples.points:
            super().data()

    def directions(self) -> list[Slot]:
        return [self.page.plain(v, rf"\mathbf{{v}}_{{{i + 1}}}") for i, v in enumerate(self.problem.directions)]

    def inserted(self, field: str) -> Slot | None:
        names = {"means": ("m1", "m2"), "scatters": ("S1", "S2")}.get(field)
        if names:
            return [self.page.plain(self.work[name].value, self.work[name].name) for name in names]
        return self.directions() if field == "directions" else super().inserted(field)

    def conventions(self) -> list[Inline]:
        page = self.page
        scatter = (
            [page.phrase(f"divisor.{self.problem.divisor}")]
            if page.wants("S1", "S2") and not self.problem.means and self.problem.divisor == "none"
            else []
        )
        return scatter + ([page.phrase("unnormalised")] if page.wants("w") else [])

    def section(self, title: str, *keys: Key) -> bool:
        """A step that shows those of these values that are wanted, if any are."""
        wanted = [key for key in keys if key in self.work and self.page.wants(key if isinstance(key, str) else key[0])]
        if wanted:
            self.page.step(title)
            self.page.show(*(self.work[key] for key in wanted))
        return bool(wanted)

    def working(self) -> None:
        problem, page, work = self.problem, self.page, self.work
        self.map_features()
        if problem.means:
            self.section("within.given", "Sw")
        else:
            self.section("means", "m1", "m2")
            self.section("within.summed", "S1", "S2", "Sw")
        self.section("between" if page.wants("Sb") else "difference", "mean_difference", "Sb")
        if (
            self.section("directions", *(("criteria", i) for i in range(len(problem.directions))))
            and len(problem.directions) > 1
        ):
            self.say_which_direction_is_best()
        self.section("inverse", "det_Sw", "Sw_inv")
        if "J" not in work or not page.wants("w"):
            return
        page.step("direction")
        if page.in_full:
            page.say("direction.derivation")
        page.show(*(work[name] for name in ("w", "J") if page.wants(name)))
        self.section(f"threshold.{problem.threshold}", ("y_means", 0), ("y_means", 1), "y0", "g")
        if self.samples.points and page.wants("y"):
            self.project_the_samples()
        with page.writing(replace(page.numbers, longest_fraction=_SHORT_FRACTION)):
            self.section("spread", ("y_scatters", 0), ("y_scatters", 1))
        if self.samples.queries and page.wants("query_projections"):
            self.classify()

    def say_which_direction_is_best(self) -> None:
        criteria = self.work.values["criteria"]
        if all(value.is_number for value in criteria):
            best = [self.page.maths(rf"\mathbf{{v}}_{{{i + 1}}}") for i in least([-value for value in criteria])]
            self.page.say("directions.best", best=best, count=len(best))

    def project_the_samples(self) -> None:
        page, work, samples = self.page, self.work, self.samples
        judged = "training_errors" in work and page.wants("training_errors")
        page.step("project")
        page.show(work["y", 0])
        shown = page.abridged(range(len(samples.points)))
        rows: list[list[Slot] | None] = []
        for i in shown:
            row: list[Slot] | None = None
            if i is not None:
                row = [self.sample(i), self.called(samples.labels[i]), page.result(work["y", i], named=False)]
                if judged:
                    score = work["training_scores", i]
                    side = side_of(score.value, self.problem.ties)
                    row += [
                        page.result(score).in_decimals(),
                        page.phrase("class.tie") if side is None else self.omega(side),
                    ]
            rows.append(row)
        headings = ["sample", "class", "projection", *["score", "decision"] * judged]
        page.table([page.phrase(f"table.{heading}") for heading in headings], rows)
        page.say_what_is_left_out(shown)
        if judged:
            self.say_the_errors()
            for i, score in enumerate(work.values["training_scores"]):
                if sign(score) == 0:
                    self.say_tie(self.sample(i), [0, 1], self.problem.ties)

    def classify(self) -> None:
        page, work = self.page, self.work
        page.step("classify")
        y0, rows = work.values["y0"], []
        for q, point in enumerate(self.samples.queries):
            projection = page.with_numbers(page.numbers.apart([work["query_projections", q].value, y0])).working(
                work["query_projections", q]
            )
            score = work["query_scores", q]
            gap = self.signed(page.result(score).in_decimals(), sign(score.value))
            rows.append([page.plain(point), projection, gap, self.verdict(work.values["decisions"][q])])
        headings = ("point", "projection", "score", "decision")
        page.table([page.phrase(f"table.{heading}") for heading in headings], rows)
        self.say_queries_on_the_boundary(self.problem.ties)

    def say_the_errors(self) -> None:
        errors = [self.sample(number - 1) for number in self.work.values["training_errors"]]
        self.page.say("project.errors" if errors else "project.no_errors", samples=errors, count=len(errors))

    def answer(self, name: str) -> None:
        if name == "boundaries":
            self.answer_boundary(self.work.values["g"], self.problem.ties)
        elif name == "training_errors":
            self.say_the_errors()
        elif name == "criteria":
            for i in range(len(self.problem.directions)):
                self.page.show_answer(self.work["criteria", i])
        else:
            super().answer(name)

    def check(self) -> None:
        """Of the checks on what the question needs, those that come last."""
        page = self.page
        groups = (
            [name for name in names if name in self.checks and page.wants(name)] for names in _CHECKS_FROM_THE_LAST
        )
        for name in next((group for group in groups if group), ["Sb"]):
            page.say(f"check.{name}")
            with page.writing(
                replace(page.numbers, longest_fraction=_SHORT_FRACTION) if name == "y_scatters" else page.numbers
            ):
                page.show_equality(self.checks[name])


SHEET = FisherSheet
