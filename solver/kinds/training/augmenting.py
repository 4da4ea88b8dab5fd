"""Augmented and normalised samples, which turn a linear discriminant function into one inner product."""

from collections.abc import Sequence
from functools import partial

from solver.exact import linear
from solver.exact.compare import sign
from solver.exact.separation import Inseparable
from solver.exact.values import ONE, ZERO, Vector
from solver.kinds.base import name_of, side_of
from solver.kinds.features import at_query, general_point
from solver.kinds.training.swelling import without_noise
from solver.spec.fields import choice
from solver.spec.samples import Samples
from solver.steps.formula import Dot, Labelled, Quantity, Sum, Term, times, total
from solver.steps.recorder import Equality, Recorder, agree, confirm

BIAS = choice("bias", "last", "first", "none")


def row_name(position: int) -> str:
    return rf"\mathbf{{y}}_{{{position + 1}}}"


def augmented(point: Vector, bias: str) -> Vector:
    return {"last": (*point, ONE), "first": (ONE, *point), "none": point}[bias]


def general_row(samples: Samples, bias: str) -> Quantity:
    """y, as a vector of formulas."""
    return Quantity(augmented(general_point(samples).value, bias), r"\mathbf{y}")


def weight_size(samples: Samples, bias: str) -> tuple[int, str]:
    """How many entries a weight vector has, and why, for a message."""
    why = "one for each coordinate" + ("" if bias == "none" else f", and the bias {bias}")
    return samples.dimension + (bias != "none"), why


def without_bias(w: Vector, bias: str) -> Vector:
    return w[1:] if bias == "first" else w[:-1]


def with_bias_moved(w: Vector, bias: str) -> Vector:
    """To the other end."""
    return (*w[1:], w[0]) if bias == "first" else (w[-1], *w[:-1])


def augment(samples: Samples, bias: str, work: Recorder) -> list[Quantity]:
    return [work.let(("augmented", i), row_name(i), Quantity(augmented(x, bias))) for i, x in enumerate(samples.points)]


def normalise(samples: Samples, bias: str, work: Recorder, *, negate: bool = True) -> list[Quantity]:
    """Augmented, with those of class 2 negated."""
    y = []
    for i, point in enumerate(samples.points):
        row: Term = Quantity(augmented(point, bias))
        if negate and samples.labels[i] and not work.errs("not-negated"):
            row = Quantity(augmented(linear.negative(point), bias)) if work.errs("bias-not-negated") else -row
        y.append(work.let(("normalized", i), row_name(i), row))
    return y


def classify_by(w: Quantity, samples: Samples, bias: str, ties: str, work: Recorder) -> None:
    """Record the discriminant function of these weights, its boundary, and its decision at each query."""
    g = work.let("g", r"g(\mathbf{x})", Dot(w, general_row(samples, bias)))
    work.decide("boundaries", [] if g.value.is_number else [g.value])
    for q, query in enumerate(work.values.get("mapped", samples.queries)):
        by_weights = without_noise(Dot(w, Quantity(augmented(query, bias))), w.value)
        score = work.let(("query_scores", q), "", by_weights, partial(at_query, g.value, samples, q))
        work.decide(("decisions", q), name_of(side_of(score.value, ties), samples.names))


def summed_by_class(
    y: Sequence[Quantity], points: Sequence[Vector], labels: Sequence[int], bias: str, *, negate: bool
) -> Equality:
    """The check of the rows: their sum, one by one and class by class."""
    rows = [augmented(point, bias) for point in points]
    by_class = [
        (
            -1 if negate and label else 1,
            Quantity(linear.total([row for row, own in zip(rows, labels, strict=True) if own == label])),
        )
        for label in sorted(set(labels))
    ]
    return agree(Labelled(r"\sum_i \mathbf{y}_i", total(y)), Sum(by_class), "the samples' sum is off")


def vanishing_sum(proof: Inseparable, y: Sequence[Quantity], directions: Sequence[int]) -> Term:
    """The proof that nothing separates the rows, each taken in its direction, once it is found to hold."""
    multipliers = proof.multipliers
    confirm(any(multipliers) and all(sign(m) >= 0 for m in multipliers), "the proof's multipliers are not positive")
    used = [(directions[i], times(Quantity(m), y[i])) for i, m in enumerate(multipliers) if m != 0]
    return agree(Sum(used), Quantity((ZERO,) * len(y[0].value)), "the proof's sum is not 0").left
