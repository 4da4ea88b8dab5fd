"""What the methods that fit Yw to the margins b share (Duda, Hart and Stork, sections 5.8 and 5.9)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from solver.exact.compare import UnknownSignError, sign
from solver.exact.values import ONE, Vector
from solver.kinds.base import Checks, Mistake, Outcome, SampleProblem
from solver.kinds.features import FEATURE_VALUES, in_feature_space, points_worked_on
from solver.kinds.training.augmenting import BIAS, classify_by, normalise, summed_by_class
from solver.kinds.training.swelling import without_noise
from solver.spec.fields import Field, Fields, require_positive
from solver.spec.samples import SAMPLE_FIELDS, Samples, read_samples
from solver.steps.formula import Dot, Quantity
from solver.steps.recorder import Equality, Recorder

SYSTEM_FIELDS = (*SAMPLE_FIELDS, BIAS, Field("margins", "1"))
SYSTEM_VALUES = FEATURE_VALUES | {"normalized": "mapped_samples"}
CLASSIFIER_VALUES = {"g": "w", "boundaries": "g", "query_scores": "g mapped", "decisions": "query_scores"}


def margin_name(position: int) -> str:
    return f"b_{{{position + 1}}}"


def read_system(fields: Fields) -> tuple[Samples, str, Vector, str]:
    """The fields of LeastSquares."""
    samples, node = read_samples(fields, class_count=2), fields["margins"]
    margins, count = fields.read.vector(node), len(samples.points)
    if len(margins) not in (1, count):
        cause = f"there are {len(margins)} margins for {count} samples"
        raise node.error(cause, "Give one for each sample, in their order, or one number for all.")
    for margin in margins:
        require_positive(margin, node, cause="every margin must be positive, since the samples of class 2 are negated")
    return samples, fields.choice("bias"), margins * (count // len(margins)), fields.choice("ties")


@dataclass(frozen=True)
class LeastSquares(SampleProblem[Outcome, Checks]):
    samples: Samples
    bias: str
    margins: Vector
    ties: str

    def trained_on(self, kept: Sequence[int], queries: Sequence[Vector]) -> Self:
        return replace(super().trained_on(kept, queries), margins=tuple(self.margins[i] for i in kept))

    def answers(self) -> list[str]:
        return ["w", "g", "decisions" if self.samples.queries else "boundaries"]

    def normalised(self, work: Recorder) -> list[Quantity]:
        return normalise(in_feature_space(self.samples, work), self.bias, work)

    def recorded_rows(self, work: Recorder) -> list[Quantity]:
        return [work.quantity(("normalized", i)) for i in range(len(self.margins))]

    def score_the_samples(self, name: str, w: Quantity, y: list[Quantity], work: Recorder) -> None:
        """Record their scores under this name, their errors, and which of them fail."""
        scores = tuple(work.let((name, i), "", without_noise(Dot(w, row), w.value)).value for i, row in enumerate(y))
        e = work.let("e", r"\mathbf{e}", without_noise(Quantity(scores, r"\mathbf{Y}\mathbf{w}") - self.b, scores))
        work.let("J", "J", Dot(e, e))
        try:
            work.decide("training_errors", [i + 1 for i, score in enumerate(scores) if sign(score) <= 0])
        except UnknownSignError:
            if "training_errors" in work.needed:
                raise

    @property
    def b(self) -> Quantity:
        return Quantity(self.margins, r"\mathbf{b}")

    def classify(self, w: Quantity, work: Recorder) -> None:
        classify_by(w, self.samples, self.bias, self.ties, work)

    def mistakes(self) -> Iterator[Mistake]:
        yield Mistake("not-negated")
        if self.bias != "none":
            yield Mistake("bias-not-negated")
            other = "last" if self.bias == "first" else "first"
            yield from (Mistake("bias-position", moved, f"bias: {other}") for moved in self.with_bias(other))
            yield from (Mistake("bias-omitted", bare, "bias: none") for bare in self.with_bias("none"))
        if set(self.margins) != {ONE}:
            yield Mistake("margins-ignored", replace(self, margins=(ONE,) * len(self.margins)))

    def with_bias(self, bias: str) -> list[Self]:
        """The ways to read this problem with the 1 elsewhere."""
        return [replace(self, bias=bias)]

    def check_rows(self, work: Recorder) -> Equality:
        points = points_worked_on(self.samples, work)
        return summed_by_class(self.recorded_rows(work), points, self.samples.labels, self.bias, negate=True)
