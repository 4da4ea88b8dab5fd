"""The sheet of the Widrow-Hoff rule: the first step in full, a row for every step, and whether the rate is safe."""

from functools import cached_property

import sympy

from solver.document.page import Slot
from solver.exact import linear
from solver.exact.compare import by_value, compare, least
from solver.exact.values import NUMERICAL_DIGITS, ONE, Scalar, Vector, tidy
from solver.kinds.training.augmenting import row_name
from solver.kinds.training.least_squares_sheet import LeastSquaresSheet
from solver.kinds.training.perceptron import weights
from solver.kinds.training.swelling import is_rounded
from solver.kinds.training.widrow_hoff import Checks, WidrowHoff
from solver.kinds.wide import abridged_vectors
from solver.steps.formula import Quantity

_STEPS_IN_FULL = 60
_UNSTABLE = 1.001
"""Clear of 1, which directions that no sample has give, by more than floats could be off."""


class WidrowHoffSheet(LeastSquaresSheet[WidrowHoff, None, Checks]):
    def givens(self) -> None:
        problem, page = self.problem, self.page
        self.give_samples()
        page.say(
            "question.method",
            count=problem.step_count,
            start=page.plain(problem.start, weights(0)),
            margins=self.margins(r"\mathbf{b}"),
        )
        page.go_on(f"question.{problem.schedule}", rate=page.plain(problem.rate, r"\rho"))
        page.go_on(f"question.bias.{problem.bias}")

    def inserted(self, field: str) -> Slot | None:
        return self.page.plain(self.problem.start) if field == "start" else super().inserted(field)

    def working(self) -> None:
        page = self.page
        self.normalise()
        if page.wants("updates"):
            self.iterate()
            self.judge_the_rate()
        if page.wants("w"):
            page.step("result")
            self.show_wanted("w", "g")
        if page.wants("final_scores", "g"):
            self.judge_the_fit("final_scores")
        self.classify(self.problem.ties)

    def iterate(self) -> None:
        page, work, values, steps = self.page, self.work, self.work.values, self.problem.step_count
        page.step("iterate")
        page.say(f"iterate.{self.problem.schedule}")
        if page.in_full:
            page.say("iterate.derivation")
        telling = next((k for k, error in enumerate(values["errors"]) if error != 0), 0)
        for k in range(min(steps, _STEPS_IN_FULL)) if page.in_full else [telling]:
            if ("updates", k) in work:
                page.say("iterate.step", number=k + 1, sample=page.maths(row_name(k % self.count)))
                page.show(*(work[name, k] for name in ("scores", "errors", "updates")))
        if steps == 1:
            return
        page.say("iterate.table")
        shown = abridged_vectors(page, range(steps), self.samples.dimension)
        columns = ("scores", "errors", "updates")
        rows: list[list[Slot] | None] = [
            None
            if k is None
            else [k + 1, page.maths(row_name(k % self.count)), *(self.cell(values[name][k]) for name in columns)]
            for k in shown
        ]
        page.table([page.phrase(f"table.{heading}") for heading in ("k", "sample", *columns)], rows)
        page.say_what_is_left_out(shown, "iterate.steps_left_out")
        if first := next((k + 1 for k, w in enumerate(values["updates"]) if is_rounded(w)), None):
            page.say("iterate.numerical", first=page.maths(weights(first)), digits=NUMERICAL_DIGITS)

    @cached_property
    def lengths(self) -> list[Scalar]:
        """Each yᵀy."""
        return [linear.dot(row, row) for row in self.work.values["normalized"]]

    @cached_property
    def overshoot(self) -> tuple[int, Scalar] | None:
        """The sample whose step leaves it with the most error, and by what factor, if that is more than it had."""
        problem = self.problem
        if not all(value.is_number for value in (problem.rate, *self.lengths)):
            return None
        factors = [(1 - problem.rate_at(k) * Quantity(length)).value for k, length in enumerate(self.lengths)]
        worst = least(factors[: problem.step_count])[0]
        return (worst, factors[worst]) if compare(factors[worst], -ONE) < 0 else None

    @cached_property
    def divergence(self) -> Scalar | None:
        """How much a pass magnifies a deviation in the weights, if it does."""
        if not self.overshoot or self.problem.schedule != "constant":
            return None
        growth = _growth_in_a_pass(self.work.values["normalized"], self.problem.rate)
        return growth if growth > _UNSTABLE else None

    def judge_the_rate(self) -> None:
        if not self.overshoot:
            return
        page, (sample, factor) = self.page, self.overshoot
        page.step("rate", sample=page.maths(row_name(sample)), factor=page.result(Quantity(factor)))
        page.go_on("rate.safe", bound=page.result(Quantity(tidy(2 / max(self.lengths, key=by_value)))))
        if self.problem.schedule != "constant":
            page.go_on("rate.decreasing")
        elif self.divergence:
            page.go_on("rate.diverges", growth=page.plain(self.divergence, r"\lambda"))

    def conclusion(self) -> None:
        if self.page.wants("updates") and self.divergence:
            self.page.say("conclusion.diverges")
            self.page.go_on("conclusion.state")

    def check(self) -> None:
        page, checks = self.page, self.checks
        if not page.wants("updates"):
            self.show_the_last_check({"normalized": checks.rows})
            return
        page.say("check.remainder", number=checks.step + 1)
        page.show_equality(checks.remainder)
        page.say("check.corrections")
        page.show_equality(checks.corrections)


def _growth_in_a_pass(rows: list[Vector], rate: Scalar) -> Scalar:
    """The spectral radius of the product of all I - ρyyᵀ, which is how a pass treats a deviation in the weights."""
    import numpy as np

    product, scale = np.eye(len(rows[0])), sympy.Float(1)
    with np.errstate(all="ignore"):
        for row in rows:
            y = np.array([float(entry) for entry in row])
            product -= float(rate) * np.outer(y, y @ product)
            if not 0 < (size := float(np.abs(product).max())) < np.inf:
                return sympy.Float(0)
            product, scale = product / size, scale * size
    return scale * float(np.abs(np.linalg.eigvals(product)).max())


SHEET = WidrowHoffSheet
