"""The perceptron algorithm with a fixed increment (Duda, Hart and Stork, section 5.5), and its dual form."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, ClassVar, Self

from solver.exact import linear
from solver.exact.compare import compare, sign
from solver.exact.separation import separate
from solver.exact.values import ONE, ZERO, Scalar, Vector
from solver.kinds.base import TIES, Mistake, SampleProblem
from solver.kinds.features import FEATURE_VALUES, in_feature_space
from solver.kinds.meanings import USUAL_MEANINGS, Meaning
from solver.kinds.stopping import (
    MAX_PASSES,
    STOP,
    Ending,
    Watch,
    affordable_steps,
    hasty_passes,
    read_max_passes,
)
from solver.kinds.training.augmenting import (
    BIAS,
    classify_by,
    general_row,
    normalise,
    weight_size,
    with_bias_moved,
    without_bias,
)
from solver.kinds.training.perceptron_check import Checks, check_run
from solver.kinds.wide import is_wide
from solver.spec.fields import Field, Fields, choice
from solver.spec.samples import SAMPLE_FIELDS, Samples, read_samples
from solver.steps.formula import At, Dot, Labelled, Quantity, Sum, Term, times, total
from solver.steps.recorder import Recorder

_MOST_DUAL_SAMPLES = 300
_UNASKED_WIDE_STEPS = 150_000
"""Over 1,000 passes through a data set of a course. Whoever will wait for more gives `max_passes`."""


def weights(step: int) -> str:
    """The weights before this step, which counts from 0."""
    return rf"\mathbf{{w}}({step + 1})"


@dataclass(frozen=True)
class Perceptron(SampleProblem[Ending, Checks]):
    name = "perceptron"
    FIELDS = (
        *SAMPLE_FIELDS,
        Field("start"),
        Field("rate", "1"),
        Field("margin", "0"),
        BIAS,
        choice("mode", "sequential", "batch", "dual"),
        choice("zero", "mistake", "correct", "class-1", "class-2"),
        STOP,
        Field("negate", "true"),
        MAX_PASSES,
        TIES,
    )
    VALUES: ClassVar[dict[str, str]] = FEATURE_VALUES | {
        "normalized": "mapped_samples",
        "gram": "mapped_samples",
        "scores": "normalized gram updates alpha_updates b_updates",
        "mistakes": "scores",
        "updates": "mistakes",
        "alpha_updates": "mistakes",
        "b_updates": "mistakes",
        "alpha": "alpha_updates",
        "b": "b_updates",
        "steps": "scores",
        "passes": "scores",
        "converged": "scores",
        "w": "scores mistakes updates alpha",
        "g": "w",
        "boundaries": "g",
        "query_scores": "g mapped",
        "decisions": "query_scores",
    }
    MEANINGS = USUAL_MEANINGS | {"mistakes": Meaning.TRUTH}
    RECALLED: ClassVar[dict[str, str]] = {"weights": "updates"}
    NUMBERED: ClassVar[dict[str, str]] = {"w(#)": "weights", "w#": "weights"}

    samples: Samples
    start: Vector
    rate: Scalar
    margin: Scalar
    bias: str
    mode: str
    zero: str
    stop: str
    negate: bool
    max_passes: int | None
    ties: str

    @classmethod
    def read(cls, fields: Fields) -> Self:
        samples, read = read_samples(fields, class_count=2), fields.read
        bias, mode, zero = fields.choice("bias"), fields.choice("mode"), fields.choice("zero")
        size, why = weight_size(samples, bias)
        start = read.vector(fields["start"], size, why) if "start" in fields else (ZERO,) * size
        if mode == "dual" and any(start):
            raise fields.error("start", "the dual form starts from zero", "Remove start, or use mode: sequential.")
        if mode == "dual" and len(samples.points) > _MOST_DUAL_SAMPLES:
            raise fields.error(
                "mode", f"the dual form's limit is {_MOST_DUAL_SAMPLES} samples", "Use mode: sequential."
            )
        trained_ties = {"class-1": "lowest", "class-2": "highest"}.get(zero, "none")
        return cls(
            samples,
            start,
            read.positive(fields["rate"]),
            read.positive(fields["margin"], or_zero=True),
            bias,
            mode,
            zero,
            "pass" if fields.choice("stop") == "pass" or mode == "batch" else "streak",
            fields.flag("negate"),
            read_max_passes(fields),
            fields.choice("ties") if "ties" in fields else trained_ties,
        )

    def answers(self) -> list[str]:
        return [*["alpha"] * (self.mode == "dual"), "w", "g", "decisions" if self.samples.queries else "boundaries"]

    def direction(self, sample: int) -> int:
        """The sign that this sample's score should have."""
        return 1 if self.negate or self.samples.labels[sample] == 0 else -1

    def is_strict(self, sample: int) -> bool:
        """Whether a score equal to the margin is a mistake for this sample."""
        return self.zero not in ("correct", f"class-{self.samples.labels[sample] + 1}")

    def is_mistake(self, sample: int, score: Scalar) -> bool:
        side = compare(score if self.direction(sample) > 0 else -score, self.margin)
        return side < 0 or (side == 0 and self.is_strict(sample))

    def solve(self, work: Recorder) -> Ending:
        samples = in_feature_space(self.samples, work)
        y = normalise(samples, self.bias, work, negate=self.negate)
        work.begin("scores", "mistakes", "updates", unbounded=True)
        watch = self.watch(y, work)
        other_routes: list[Callable[[], Term]] = []
        if self.mode == "dual":
            final = self.train_dual(samples, y, watch, work)
            other_routes = [
                lambda: Quantity(work.values["updates"][-1]),
                lambda: self.with_bias(final, work.values["b"]),
            ]
        elif self.mode == "batch":
            final = self.train_in_batches(y, watch, work)
        else:
            final = self.train(y, watch, work, lambda i, w: Dot(w, y[i]))

        work.decide("steps", len(work.values["scores"]) * (len(y) if self.mode == "batch" else 1))
        work.decide("passes", watch.passes)
        work.decide("converged", watch.ending.reason == "converged")
        w = work.let("w", r"\mathbf{w}", final, *other_routes)
        classify_by(w, self.samples, self.bias, self.ties, work)
        return watch.ending

    def corrected(self, w: Term, mistakes: Sequence[tuple[int, Term]], work: Recorder) -> Term:
        """w plus the rate times these samples, each in its own direction."""
        if work.errs("correction-reversed"):
            mistakes = [(-direction, sample) for direction, sample in mistakes]
        if self.rate is ONE:
            return Sum([(1, w), *mistakes])
        direction, samples = mistakes[0] if len(mistakes) == 1 else (1, Sum(mistakes))
        return Sum([(1, w), (direction, Quantity(self.rate, r"\rho") * samples)])

    def train(
        self,
        y: list[Quantity],
        watch: Watch,
        work: Recorder,
        score_of: Callable[[int, Quantity], Term],
        on_mistake: Callable[[int, int], None] | None = None,
    ) -> Term:
        """Show the samples in turn, and correct the weights after each mistake."""
        w, updates, streak = self.start, 0, 0
        for k in count():
            i, current = k % len(y), work.recall(("weights", k), Quantity(w, weights(k)))
            w = current.value
            if watch.has_converged(k, streak, self.stop):
                break
            if i == 0 and not watch.may_begin_pass(w):
                break
            score = work.let(("scores", k), "", score_of(i, current))
            if work.decide(("mistakes", k), self.is_mistake(i, score.value)):
                corrected = self.corrected(current, [(self.direction(i), y[i])], work)
                w = work.let(("updates", updates), weights(k + 1), corrected).value
                if on_mistake:
                    on_mistake(updates, i)
                updates, streak = updates + 1, 0
            else:
                streak += 1
        return current

    def train_in_batches(self, y: list[Quantity], watch: Watch, work: Recorder) -> Term:
        """Score every sample with the same weights, and correct them once by all the mistakes."""
        w = work.recall(("weights", 0), Quantity(self.start, weights(0)))
        while watch.may_begin_pass(w.value):
            k = watch.passes - 1
            wrong = []
            for i, row in enumerate(y):
                score = work.let(("scores", k, i), "", Dot(w, row))
                if work.decide(("mistakes", k, i), self.is_mistake(i, score.value)):
                    wrong.append((self.direction(i), row))
            if not wrong:
                break
            w = work.let(("updates", k), weights(k + 1), self.corrected(w, wrong, work))
            w = work.recall(("weights", k + 1), w)
        return w

    def train_dual(self, samples: Samples, y: list[Quantity], watch: Watch, work: Recorder) -> Term:
        """Keep how often each sample was a mistake in place of the weights, and score by the Gram matrix."""
        inner_products = Quantity(linear.outer_sum(linear.transpose(samples.points)))
        gram = work.let("gram", r"\mathbf{G}", Labelled(r"[\mathbf{x}_i^T\mathbf{x}_j]", inner_products)).value
        t = [Quantity(-ONE if label else ONE, f"t_{{{i + 1}}}") for i, label in enumerate(samples.labels)]
        rate, alpha, b = Quantity(self.rate, r"\rho"), [ZERO] * len(y), Quantity(ZERO, "b")
        signed_alpha: dict[int, Scalar] = {}
        work.begin("alpha_updates", *["b_updates"] * (self.bias != "none"), unbounded=True)

        def score_of(i: int, w: Quantity) -> Term:
            used = sorted(signed_alpha)
            g = (
                total([])
                if not used
                else Dot(*(Quantity(tuple(entries[j] for j in used)) for entries in (signed_alpha, gram[i])))
            )
            g = Labelled(rf"\sum_j \alpha_j t_j G_{{j,{i + 1}}}", g)
            g = g if self.bias == "none" else g + b
            return -g if self.negate and samples.labels[i] else g

        def on_mistake(update: int, i: int) -> None:
            nonlocal b
            name = rf"\alpha_{{{i + 1}}}"
            alpha[i] = work.let(("alpha_updates", update), name, Quantity(alpha[i], name) + rate).value
            signed_alpha[i] = alpha[i] * t[i].value
            if self.bias != "none":
                b = work.let(("b_updates", update), "b", b + times(rate, t[i]))

        self.train(y, watch, work, score_of, on_mistake)
        final = work.let("alpha", r"\boldsymbol{\alpha}", Quantity(tuple(alpha))).value
        if self.bias != "none":
            work.let("b", "b", Quantity(b.value))
        used = [(self.direction(i), Quantity(a, rf"\alpha_{{{i + 1}}}") * y[i]) for i, a in enumerate(final) if a != 0]
        return Sum(used) if used else Quantity(self.start)

    def with_bias(self, w: Term, bias: Scalar) -> Term:
        return Quantity((bias, *w.value[1:]) if self.bias == "first" else (*w.value[:-1], bias))

    def toward_own_side(self, y: list[Quantity]) -> list[Vector]:
        """The samples with class 2 negated, whichever way the sheet keeps them."""
        return [row.value if self.direction(i) > 0 else linear.negative(row.value) for i, row in enumerate(y)]

    def watch(self, y: list[Quantity], work: Recorder) -> Watch:
        products = len(y) if self.mode == "dual" else len(self.start)
        steps = affordable_steps(1 + products // 10, (*self.start, self.rate, *(n for row in y for n in row.value)))
        if self.max_passes is None and is_wide(self.samples.dimension):
            steps = min(steps, _UNASKED_WIDE_STEPS)
        strict = [self.is_strict(i) or self.margin != 0 for i in range(len(y))]
        return Watch(work, len(y), self.max_passes, steps, lambda: separate(self.toward_own_side(y), strict))

    def mistakes(self) -> Iterator[Mistake]:
        if self.negate:
            yield Mistake("not-negated", replace(self, negate=False), "negate: false")
            yield from map(Mistake, ("not-negated", "bias-not-negated"))
        else:
            yield Mistake("negated", replace(self, negate=True), "negate: true")
        for rule in self.conventions("zero", "zero-accepted" if self.zero == "mistake" else "zero-rule"):
            yield rule._replace(is_rare="class" in rule.convention)
        if self.bias != "none":
            other, rest = "last" if self.bias == "first" else "first", without_bias(self.start, self.bias)
            for start in dict.fromkeys((self.start, with_bias_moved(self.start, self.bias))):
                yield Mistake("bias-position", replace(self, bias=other, start=start), f"bias: {other}")
            yield Mistake("bias-omitted", replace(self, bias="none", start=rest), "bias: none")
        if self.mode != "dual":
            mode = "sequential" if self.mode == "batch" else "batch"
            yield Mistake("mode", replace(self, mode=mode), f"mode: {mode}")
        yield from self.conventions("stop")
        ignored = (
            Mistake("rate-ignored", replace(self, rate=ONE)),
            Mistake("margin-ignored", replace(self, margin=ZERO)),
            Mistake("start-ignored", replace(self, start=(ZERO,) * len(self.start))),
        )
        yield from (mistake for mistake in ignored if mistake.problem != self)
        yield Mistake("correction-reversed")
        for passes in hasty_passes(self.max_passes):
            yield Mistake("stopped-early", replace(self, max_passes=passes))

    def short_form(self, name: str) -> Sequence[int]:
        if name != "w" or self.mode != "dual" or self.bias == "none":
            return ()
        return range(self.bias == "first", len(self.start) - (self.bias == "last"))

    def merit(self, name: str, value: Any) -> str | None:
        if name == "w":
            value = linear.dot(value, general_row(self.samples, self.bias).value)
        elif name != "g":
            return None
        scores = (At(value, dict(zip(self.variables, point, strict=True))).value for point in self.samples.points)
        sides = zip(map(sign, scores), self.samples.labels, strict=True)
        return "separates" if all(side == 1 - 2 * label for side, label in sides) else None

    def check(self, work: Recorder, outcome: Ending) -> Checks:
        return check_run(self, work, outcome)


PROBLEM = Perceptron
