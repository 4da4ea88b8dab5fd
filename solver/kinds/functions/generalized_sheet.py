"""The sheet of a generalized discriminant: the number of terms, the features, the weights and each point's image."""

from typing import ClassVar

from solver.document.blocks import Chain, Inline
from solver.document.page import Slot
from solver.exact.compare import equal
from solver.exact.values import ZERO, tidy
from solver.kinds.functions.generalized import Generalized
from solver.kinds.functions.given import G
from solver.kinds.functions.given_sheet import FunctionSheet, named_size
from solver.kinds.functions.regions import is_empty
from solver.steps.recorder import Equality

_LISTED_UNASKED = 35
_TABULATED = 15


class GeneralizedSheet(FunctionSheet[Generalized, None, dict[str, Equality]]):
    BY_QUERY = ("mapped", "scores")
    DRAWN_FROM = ("w",)
    # The answer is called w, so the given weights take Tou and Gonzalez's letters.
    WEIGHT_NAMES: ClassVar[dict[str, str]] = {"W": r"\mathbf{A}", "w": r"\mathbf{b}", "w0": "c"}

    def givens(self) -> None:
        page, problem = self.page, self.problem
        if problem.function:
            function = self.as_given(problem.function, G)
            page.say("question.function", function=function, first=self.called(0), second=self.called(1))
        if problem.degree is None:
            page.go_on("question.features", features=page.plain(problem.features, r"\mathbf{y}"))
        else:
            sizes = {
                "dimension": named_size(page, problem.dimension, "n"),
                "degree": named_size(page, problem.degree, "r"),
            }
            page.go_on("question.monomials" if problem.function else "question.polynomial", **sizes)

    def inserted(self, field: str) -> Slot | None:
        if field == "function" and self.problem.function:
            return self.as_given(self.problem.function, G)
        return self.page.plain(self.problem.features) if field == "features" else super().inserted(field)

    def lists_the_features(self) -> bool:
        is_short = len(self.problem.features) <= _LISTED_UNASKED
        return "features" in self.work and self.page.wants("features") and (is_short or "features" in self.work.needed)

    def conventions(self) -> list[Inline]:
        page, problem = self.page, self.problem
        keys = ["counted"] * ("terms" in self.work.needed and problem.degree is not None)
        keys += ["order"] * ("features" in self.work.needed and problem.degree is not None)
        keys += [problem.ties] * (problem.ties != "none" and page.wants("decisions"))
        return [page.phrase(f"convention.{key}") for key in keys]

    def working(self) -> None:
        page, problem, work = self.page, self.problem, self.work
        if page.wants("terms"):
            page.step("terms.own" if problem.degree is None else "terms.monomials")
            if page.in_full and problem.degree is not None:
                page.go_on("terms.derivation")
            page.show(work["terms"])
        if self.lists_the_features():
            page.step("listed.own" if problem.degree is None else "listed.monomials")
            page.show(page.plain(problem.features, r"\mathbf{y}"))
        if problem.function and page.wants("w"):
            self.read_off_the_weights()
        if self.samples.queries and page.wants("mapped"):
            self.map_the_points()

    def read_off_the_weights(self) -> None:
        page, problem, work = self.page, self.problem, self.work
        assert problem.function
        page.step("weights")
        if problem.function.weights:
            page.show(self.written_out(problem.function, G))
        elif (expanded := tidy(problem.function.formula)) != problem.function.formula:
            page.show(Chain((*self.written_out(problem.function, G).links, *page.plain(expanded).links)))
        if len(problem.features) <= _TABULATED:
            weights: list[Slot] = [page.phrase("table.weight"), *work.values["w"]]
            page.table([page.phrase("table.feature"), *problem.features], [weights])
        page.show(page.result(work["w"]))
        if page.wants("boundaries") and work.values["boundaries"]:
            page.say("weights.boundary")

    def map_the_points(self) -> None:
        page, work, points = self.page, self.work, self.query_points()
        is_scored = "scores" in work.values and page.wants("scores")
        is_decided = "decisions" in work.values and page.wants("decisions")
        page.step("classify" if is_scored else "mapping")
        for q in range(len(points) if page.in_full else 1):
            (page.say if q else page.go_on)("mapping.at", point=points[q])
            page.show(page.working(work["mapped", q], named=True))
            if is_scored:
                page.show(self.with_its_sign(page.equation(work["scores", q]), work.values["scores"][q]))
        if len(points) > 1:
            page.say("mapping.all")
            rows = []
            for q, point in enumerate(self.samples.queries):
                row: list[Slot] = [page.plain(point), page.result(work["mapped", q], named=False)]
                if is_scored:
                    row.append(
                        self.with_its_sign(page.result(work["scores", q], named=False), work.values["scores"][q])
                    )
                rows.append([*row, self.verdict(work.values["decisions"][q])] if is_decided else row)
            headings = ["point", "mapped", *["score"] * is_scored, *["decision"] * is_decided]
            page.table([page.phrase(f"table.{heading}") for heading in headings], rows)
        for point, score in zip(points, work.values["scores"], strict=True) if is_decided else ():
            if equal(score, ZERO):
                self.say_tie(point, [0, 1], self.problem.ties)

    def answer(self, name: str) -> None:
        page, work = self.page, self.work
        if name == "boundaries":
            self.answer_with_the_sides()
        elif name == "w":
            page.say("answer.weights", features=page.plain(work.values["features"], r"\mathbf{y}"))
            page.show_answer(work["w"])
        else:
            super().answer(name)

    def answer_with_the_sides(self) -> None:
        page = self.page
        g = next(iter(self.work.values["boundaries"]), ZERO)
        self.answer_boundary(g, self.problem.ties)
        for label, side in enumerate((g, -g)):
            if intervals := self.solved_for_x([side]):
                page.go_on("answer.intervals", name=self.called(label), intervals=intervals)
            elif g and is_empty([side], self.samples.variables):
                page.go_on("answer.empty", name=self.called(label))

    def check(self) -> None:
        page = self.page
        names = ("scores", "w", "mapped", "terms")
        name = next((name for name in names if name in self.checks and page.wants(name)), None)
        name = name or next(name for name in ("terms", "features") if name in self.checks)
        page.say(f"check.{name}", point=self.query_points()[:1])
        equality = self.checks[name]
        if name in ("scores", "mapped"):
            page.show(*(page.working(side) for side in equality[: 1 + (name == "mapped")]))
        else:
            page.show_equality(equality)


SHEET = GeneralizedSheet
