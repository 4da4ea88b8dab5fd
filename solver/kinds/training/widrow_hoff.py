"""The Widrow-Hoff, or least mean squares, rule (Duda, Hart and Stork, section 5.8.4)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self

from solver.exact import linear
from solver.exact.compare import sign
from solver.exact.values import ONE, ZERO, Scalar, Vector
from solver.kinds.base import TIES, Mistake
from solver.kinds.stopping import MAX_PASSES, read_max_passes
from solver.kinds.training.augmenting import weight_size, with_bias_moved, without_bias
from solver.kinds.training.least_squares import (
    CLASSIFIER_VALUES,
    SYSTEM_FIELDS,
    SYSTEM_VALUES,
    LeastSquares,
    margin_name,
    read_system,
)
from solver.kinds.training.perceptron import weights
from solver.kinds.training.swelling import agree_closely, is_rounded, manageable, without_noise
from solver.spec.fields import Field, Fields, choice
from solver.steps.formula import Dot, Labelled, Quantity, Sum, Term, Worked, total
from solver.steps.recorder import Equality, Recorder

_MOST_STEPS, _MOST_CORRECTED_WEIGHTS = 5000, 25_000


class Checks(NamedTuple):
    rows: Equality
    step: int
    """The last one that is exact, from 0."""
    remainder: Equality
    """What is left of that step's error, by the new weights and by the factor 1 - ρ‖y‖²."""
    corrections: Equality


@dataclass(frozen=True)
class WidrowHoff(LeastSquares[None, Checks]):
    name = "widrow-hoff"
    FIELDS = (
        *SYSTEM_FIELDS,
        Field("start"),
        Field("rate", "0.1"),
        choice("schedule", "constant", "decreasing"),
        Field("steps"),
        MAX_PASSES,
        TIES,
    )
    VALUES: ClassVar[dict[str, str]] = {
        **SYSTEM_VALUES,
        "scores": "normalized updates",
        "errors": "scores",
        "updates": "errors",
        "w": "updates",
        "final_scores": "w",
        "e": "final_scores",
        "J": "e",
        "training_errors": "final_scores",
        **CLASSIFIER_VALUES,
    }
    RECALLED: ClassVar[dict[str, str]] = {"weights": "updates"}
    NUMBERED: ClassVar[dict[str, str]] = {"w(#)": "weights", "w#": "weights"}

    start: Vector
    rate: Scalar
    schedule: str
    steps: int | None
    max_passes: int | None

    @classmethod
    def read(cls, fields: Fields) -> Self:
        samples, bias, margins, ties = read_system(fields)
        (size, why), read = weight_size(samples, bias), fields.read
        problem = cls(
            samples,
            bias,
            margins,
            ties,
            read.vector(fields["start"], size, why) if "start" in fields else (ZERO,) * size,
            read.positive(fields["rate"]),
            fields.choice("schedule"),
            read.count(fields["steps"], _MOST_STEPS) if "steps" in fields else None,
            read_max_passes(fields),
        )
        most = min(_MOST_STEPS, _MOST_CORRECTED_WEIGHTS // size)
        if problem.step_count > most:
            cause = f"{problem.step_count:,} steps are more than the limit of {most:,} for {size} weights"
            field = "max_passes" if problem.max_passes and problem.step_count != problem.steps else "steps"
            raise fields.error(field, cause, f"Give steps: {most}, or fewer.")
        return problem

    @property
    def step_count(self) -> int:
        """One pass, unless the problem says otherwise."""
        count = len(self.margins)
        return min(filter(None, (self.steps, (self.max_passes or 0) * count)), default=count)

    def rate_at(self, step: int) -> Term:
        rate = Quantity(self.rate, r"\rho")
        return rate if self.schedule == "constant" else rate / (step + 1)

    def solve(self, work: Recorder) -> None:
        y = self.normalised(work)
        work.begin("scores", "errors", "updates", unbounded=True)
        w = work.recall(("weights", 0), Quantity(self.start, weights(0)))
        for k in range(self.step_count):
            i = k % len(y)
            score = work.let(("scores", k), f"s_{{{k + 1}}}", Dot(w, y[i]))
            error = work.let(("errors", k), rf"\delta_{{{k + 1}}}", Quantity(self.margins[i], margin_name(i)) - score)
            corrected = Sum([(1, w), (-1 if work.errs("correction-reversed") else 1, self.rate_at(k) * error * y[i])])
            is_skipped = work.errs("only-mistakes") and sign(score.value) > 0
            w = work.let(("updates", k), weights(k + 1), w if is_skipped else manageable(corrected))
            w = work.recall(("weights", k + 1), w)
        w = work.let("w", r"\mathbf{w}", without_noise(w, w.value))
        if not work.skips("final_scores"):
            self.score_the_samples("final_scores", w, y, work)
        self.classify(w, work)

    def mistakes(self) -> Iterator[Mistake]:
        yield from super().mistakes()
        yield from map(Mistake, ("correction-reversed", "only-mistakes"))
        ignored = (
            Mistake("rate-ignored", replace(self, rate=ONE)),
            Mistake("start-ignored", replace(self, start=(ZERO,) * len(self.start))),
        )
        yield from (mistake for mistake in ignored if mistake.problem != self)
        if self.schedule != "constant":
            yield from self.conventions("schedule")

    def with_bias(self, bias: str) -> list[Self]:
        if bias == "none":
            return [replace(self, bias=bias, start=without_bias(self.start, self.bias))]
        starts = dict.fromkeys((self.start, with_bias_moved(self.start, self.bias)))
        return [replace(self, bias=bias, start=start) for start in starts]

    def check(self, work: Recorder, outcome: None) -> Checks:
        y, errors, updates = self.recorded_rows(work), work.values["errors"], work.values["updates"]
        lengths = [Worked(Dot(row, row)) for row in y]
        shares: list[list[Scalar]] = [[] for _ in y[: len(errors)]]
        for k, (error, w) in enumerate(zip(errors, updates, strict=True)):
            i, rate = k % len(y), self.rate_at(k)
            left = Quantity(self.margins[i], margin_name(i)) - Dot(Quantity(w, weights(k + 1)), y[i])
            right = (1 - rate * lengths[i]) * Quantity(error, rf"\delta_{{{k + 1}}}")
            remainder = agree_closely(left, right, (self.margins[i], error, w), "a step leaves another error")
            if k == 0 or not is_rounded(w):
                shown = k, remainder
            shares[i].append((rate * Quantity(error)).value)
        moves = total(Quantity(linear.total(own)) * row for own, row in zip(shares, y, strict=False))
        summed = Quantity(self.start, weights(0)) + Labelled(r"\sum_i c_i \mathbf{y}_i", moves)
        corrections = agree_closely(
            summed, work.quantity("w"), (shares, self.start), "the corrections do not add up to w"
        )
        return Checks(self.check_rows(work), *shown, corrections)


PROBLEM = WidrowHoff
