"""The sheet of the minimum squared error solution: the normal equations, the pseudo-inverse, w and its fit."""

from solver.document.blocks import Inline
from solver.document.page import Slot
from solver.exact import linear
from solver.exact.compare import equal
from solver.exact.values import ZERO
from solver.kinds.training.augmenting import augmented
from solver.kinds.training.least_squares_sheet import LeastSquaresSheet
from solver.kinds.training.mse import Mse
from solver.steps.recorder import Equality


class MseSheet(LeastSquaresSheet[Mse, None, dict[str, Equality]]):
    def givens(self) -> None:
        self.give_samples()
        self.page.say("question.method", margins=self.margins(r"\mathbf{b}"))
        self.page.go_on(f"question.bias.{self.problem.bias}")
        if self.problem.solution == "shortest":
            self.page.go_on("singular.shortest")

    def conventions(self) -> list[Inline]:
        is_free = self.problem.solution == "any" and "null_vectors" in self.work and self.page.wants("w")
        return [self.page.phrase("singular.any")] * is_free

    def rules(self) -> list[Inline]:
        """Whether the matrix is singular is for the student to find."""
        return []

    def working(self) -> None:
        page = self.page
        self.normalise()
        self.invert()
        if page.wants("w"):
            page.step("solution")
            self.show_wanted("w", "g")
            if not any(self.work.values["w"]):
                page.say("solution.zero")
        if page.wants("scores", "g"):
            self.judge_the_fit("scores")
            if self.work.values.get("training_errors") and any(self.work.values["w"]):
                page.go_on("fit.no_guarantee")
        self.classify(self.problem.ties)
        if page.wants("query_scores") and (points := self.queries_left_open()):
            page.say("singular.queries", points=points)

    def queries_left_open(self) -> list[Slot]:
        """Those whose score differs between the weights of least error."""
        values = self.work.values
        rows = (augmented(x, self.problem.bias) for x in values.get("mapped", self.samples.queries))
        return [
            point
            for point, row in zip(self.query_points(), rows, strict=True)
            if not all(equal(linear.dot(n, row), ZERO) for n in values.get("null_vectors", ()))
        ]

    def check(self) -> None:
        self.show_the_last_check(self.checks)


SHEET = MseSheet
