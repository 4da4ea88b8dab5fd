"""The perceptron for several classes, which trains a linear machine (Duda, Hart and Stork, section 5.12)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations, count
from typing import ClassVar, Self

from solver.exact import linear
from solver.exact.compare import compare, least
from solver.exact.values import ONE, ZERO, Matrix, Scalar, Vector, scalars, tidy
from solver.kinds.base import Mistake, SampleProblem, break_tie, name_of
from solver.kinds.features import FEATURE_VALUES, at_query, in_feature_space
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
    augment,
    augmented,
    general_row,
    weight_size,
    with_bias_moved,
    without_bias,
)
from solver.kinds.training.multiclass_check import Checks, check_run, separate_classes
from solver.spec.fields import Field, Fields, choice
from solver.spec.samples import SAMPLE_FIELDS, Samples, in_class_order, read_samples, require_class_order
from solver.steps.formula import Dot, Quantity, Sum, Term, times
from solver.steps.recorder import Recorder


def weights(label: int, step: int | None = None) -> str:
    """Those of one class: before this step, which counts from 0, or in the end."""
    return rf"\mathbf{{w}}_{{{label + 1}}}" + ("" if step is None else f"({step + 1})")


def function_name(label: int) -> str:
    return rf"d_{{{label + 1}}}(\mathbf{{x}})"


def leaders(scores: Sequence[Scalar]) -> list[int]:
    return least([-score for score in scores])


@dataclass(frozen=True)
class MulticlassPerceptron(SampleProblem[Ending, Checks]):
    name = "multiclass-perceptron"
    FIELDS = (
        *SAMPLE_FIELDS,
        Field("start"),
        Field("rate", "1"),
        BIAS,
        STOP,
        choice("punish", "rivals", "winner"),
        Field("ties", None, ("none", "lowest", "highest")),
        MAX_PASSES,
    )
    VALUES: ClassVar[dict[str, str]] = FEATURE_VALUES | {
        "augmented": "mapped_samples",
        "scores": "augmented updates",
        "mistakes": "scores",
        "updates": "mistakes",
        "steps": "scores",
        "passes": "scores",
        "converged": "scores",
        "W": "scores mistakes updates",
        "functions": "W",
        "boundaries": "W",
        "query_scores": "W mapped",
        "decisions": "query_scores",
    }
    MEANINGS = USUAL_MEANINGS | {"mistakes": Meaning.TRUTH}
    RECALLED: ClassVar[dict[str, str]] = {"weights": "updates"}
    NUMBERED: ClassVar[dict[str, str]] = {"W(#)": "weights", "w#(#)": "weights", "d#": "functions", "g#": "functions"}

    samples: Samples
    start: Matrix
    rate: Scalar
    bias: str
    stop: str
    punish: str
    ties: str
    max_passes: int | None

    @classmethod
    def read(cls, fields: Fields) -> Self:
        samples, bias, punish = read_samples(fields), fields.choice("bias"), fields.choice("punish")
        ties = fields.choice("ties") if "ties" in fields else "lowest" if punish == "winner" else "none"
        if punish == "winner" and ties == "none":
            raise fields.error("ties", "with punish: winner, a tie must go to one class", "Use lowest or highest.")
        start, rate = _read_start(fields, samples, bias), fields.read.positive(fields["rate"])
        return cls(samples, start, rate, bias, fields.choice("stop"), punish, ties, read_max_passes(fields))

    def answers(self) -> list[str]:
        return ["W", "decisions" if self.samples.queries else "boundaries"]

    @property
    def must_converge(self) -> bool:
        """On separable samples. Lowering several rivals in full lifts the other classes, if there can be any."""
        return self.punish == "winner" or len(self.start) <= 3

    def wins_a_tie(self, label: int, other: int) -> bool:
        """In training."""
        return self.punish == "winner" and break_tie(sorted((label, other)), self.ties) == label

    def rivals(self, scores: Sequence[Scalar], label: int) -> list[int]:
        """The classes that are lowered, for a sample of this class."""
        if self.punish == "winner":
            winner = break_tie(leaders(scores), self.ties)
            return [] if winner is None or winner == label else [winner]
        return [j for j, score in enumerate(scores) if j != label and compare(score, scores[label]) >= 0]

    def solve(self, work: Recorder) -> Ending:
        samples = in_feature_space(self.samples, work)
        y = augment(samples, self.bias, work)
        work.begin("scores", "mistakes", "updates", unbounded=True)
        rows = tuple(row.value for row in y)
        steps = affordable_steps(4 * len(self.start) * (1 + len(rows[0]) // 10), scalars([self.start, self.rate, rows]))
        watch = Watch(work, len(y), self.max_passes, steps, lambda: separate_classes(self, rows))
        last = self.train(y, watch, work)

        work.decide("steps", len(work.values["scores"]))
        work.decide("passes", watch.passes)
        work.decide("converged", watch.ending.reason == "converged")
        w = [work.let(("W", j), weights(j), row) for j, row in enumerate(last)]
        general = general_row(self.samples, self.bias)
        d = [work.let(("functions", j), function_name(j), Dot(row, general)).value for j, row in enumerate(w)]
        work.decide(
            "boundaries",
            [gap.value for gap in self.gaps(w).values() if gap.value.has(*self.variables)],
            lambda: [gap for a, b in combinations(d, 2) if (gap := tidy(a - b)).has(*self.variables)],
        )
        for q, query in enumerate(samples.queries):
            point = Quantity(augmented(query, self.bias))
            scores = [
                work.let(("query_scores", q, j), "", Dot(row, point), partial(at_query, d[j], self.samples, q)).value
                for j, row in enumerate(w)
            ]
            work.decide(("decisions", q), name_of(break_tie(leaders(scores), self.ties), samples.names))
        return watch.ending

    def gaps(self, w: Sequence[Quantity]) -> dict[tuple[int, int], Dot]:
        """The difference of each pair's functions."""
        general = general_row(self.samples, self.bias)
        return {(i, j): Dot(w[i] - w[j], general) for i, j in combinations(range(len(w)), 2)}

    def train(self, y: list[Quantity], watch: Watch, work: Recorder) -> list[Quantity]:
        """Show the samples in turn. After a mistake, raise the sample's own class and lower its rivals."""
        state, updates, streak = self.start, 0, 0
        for k in count():
            i = k % len(y)
            w = [work.recall(("weights", k, j), Quantity(row, weights(j, k))) for j, row in enumerate(state)]
            state, label = tuple(row.value for row in w), self.samples.labels[i]
            if watch.has_converged(k, streak, self.stop) or (i == 0 and not watch.may_begin_pass(_differences(state))):
                break
            scores = [work.let(("scores", k, j), "", Dot(row, y[i])).value for j, row in enumerate(w)]
            rivals = self.rivals(scores, label)
            if work.errs("tie-accepted"):
                rivals = [j for j in rivals if compare(scores[j], scores[label]) > 0]
            if work.decide(("mistakes", k), bool(rivals)):
                corrected = self.corrected(w, y[i], label, rivals, work)
                state = tuple(
                    work.let(("updates", updates, j), weights(j, k + 1), row).value for j, row in enumerate(corrected)
                )
                updates, streak = updates + 1, 0
            else:
                streak += 1
        return w

    def corrected(self, w: list[Quantity], y: Quantity, label: int, rivals: list[int], work: Recorder) -> list[Term]:
        lowered = range(len(w)) if work.errs("all-punished") else () if work.errs("none-punished") else rivals
        directions = dict.fromkeys(lowered, -1) | {label: 1}
        change = times(Quantity(self.rate, r"\rho"), y)
        return [Sum([(1, row), (directions[j], change)]) if j in directions else row for j, row in enumerate(w)]

    def mistakes(self) -> Iterator[Mistake]:
        if len(self.start) > 2:
            yield Mistake("all-punished")
        if self.punish == "winner":
            yield Mistake("punish", replace(self, punish="rivals"), "punish: rivals")
            other = "highest" if self.ties == "lowest" else "lowest"
            yield Mistake("ties", replace(self, ties=other), f"ties: {other}")
        else:
            for ties in ("lowest", "highest"):
                problem = replace(self, punish="winner", ties=ties)
                yield Mistake("punish", problem, f"punish: winner, ties: {ties}", is_rare=ties == "highest")
        yield from map(Mistake, ("tie-accepted", "none-punished"))
        if self.bias != "none":
            other = "last" if self.bias == "first" else "first"
            for start in dict.fromkeys((self.start, tuple(with_bias_moved(row, self.bias) for row in self.start))):
                yield Mistake("bias-position", replace(self, bias=other, start=start), f"bias: {other}")
            rest = tuple(without_bias(row, self.bias) for row in self.start)
            yield Mistake("bias-omitted", replace(self, bias="none", start=rest), "bias: none")
        yield from self.conventions("stop")
        if self.rate != 1:
            yield Mistake("rate-ignored", replace(self, rate=ONE))
        if any(scalars(self.start)):
            yield Mistake("start-ignored", replace(self, start=linear.scale(ZERO, self.start)))
        for passes in hasty_passes(self.max_passes):
            yield Mistake("stopped-early", replace(self, max_passes=passes))

    def check(self, work: Recorder, outcome: Ending) -> Checks:
        return check_run(self, work, outcome)


def _differences(state: Matrix) -> Matrix:
    """All that a run depends on, since adding one vector to every class's weights changes no comparison."""
    offset: Vector = linear.negative(state[0])
    return tuple(linear.total([row, offset]) for row in state[1:])


def _read_start(fields: Fields, samples: Samples, bias: str) -> Matrix:
    (size, why), classes = weight_size(samples, bias), len(samples.names)
    if "start" not in fields:
        return ((ZERO,) * size,) * classes
    node = fields["start"]
    if isinstance(node.content, dict):
        return tuple(fields.read.vector(row, size, why) for row in in_class_order(node, samples.names))
    start = fields.read.matrix(node)
    if (len(start), len(start[0])) != (classes, size):
        raise node.error(
            f"this is {len(start)} × {len(start[0])}, not {classes} × {size}",
            f"Give a row for each class, with {size} entries: {why}.",
        )
    if len(set(start)) > 1:
        require_class_order(fields, samples.names, "start")
    return start


PROBLEM = MulticlassPerceptron
