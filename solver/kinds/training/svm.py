"""The hard-margin support vector machine (Li Hang, Statistical Learning Methods, section 7.1)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, ClassVar, NamedTuple, Self

from solver.exact import linear
from solver.exact.compare import by_value, compare, equal, sign
from solver.exact.values import ONE, Matrix, Vector, tidy
from solver.kinds.base import TIES, Mistake, SampleProblem, name_of, side_of
from solver.kinds.features import FEATURE_VALUES, at_query, general_point, in_feature_space, sample_name
from solver.kinds.meanings import USUAL_MEANINGS, Meaning
from solver.kinds.training.svm_check import Checks, check_optimum, check_proof, is_a_proof, weighted_sum
from solver.kinds.training.svm_multipliers import Optima
from solver.kinds.training.svm_search import Inner, Search, search, search_by, spread_out, stationary
from solver.spec.fields import Fields
from solver.spec.samples import SAMPLE_FIELDS, Samples, read_samples
from solver.steps.formula import Call, Dot, Quantity, Term, total
from solver.steps.recorder import Recorder

_LARGEST_GRAM = 12
_OTHER_SAMPLES_FOR_W0 = 8
_OF_THE_MACHINE = ("alpha", "w", "w0", "g", "boundaries", "support", "margin")


class Solution(NamedTuple):
    search: Search
    other_alpha: Vector | None = None
    """Other optimal multipliers, if there are any."""


@dataclass(frozen=True)
class SupportVectorMachine(SampleProblem[Solution, Checks]):
    name = "svm"
    FIELDS = (*SAMPLE_FIELDS, TIES)
    VALUES: ClassVar[dict[str, str]] = FEATURE_VALUES | {
        "gram": "mapped_samples",
        "separable": "mapped_samples",
        "multipliers": "mapped_samples",
        "alpha": "gram mapped_samples",
        "w": "alpha",
        "w0": "w",
        "g": "w w0",
        "boundaries": "g",
        "scores": "w w0",
        "support": "scores",
        "margin": "w",
        "query_scores": "w w0 mapped",
        "decisions": "query_scores",
    }
    MEANINGS = USUAL_MEANINGS | {
        "separable": Meaning.TRUTH,
        "multipliers": Meaning.ONE_OF_MANY,
        "support": Meaning.SAMPLE_SET,
    }

    samples: Samples
    ties: str

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(read_samples(fields, class_count=2), fields.choice("ties"))

    @cached_property
    def y(self) -> Vector:
        return tuple(-ONE if label else ONE for label in self.samples.labels)

    @cached_property
    def points(self) -> Matrix:
        """In feature space."""
        return in_feature_space(self.samples, Recorder()).points

    @cached_property
    def is_separable(self) -> bool:
        return search(self.points, self.y).proof is None

    def answers(self) -> list[str]:
        return ["alpha", "w", "w0", "support", "margin", "decisions" if self.samples.queries else "boundaries"]

    def sources(self, name: str) -> list[str]:
        """Where there is no machine, no steps lead to it, and all the marks go to the proof."""
        return super().sources(name) if self.is_separable or name not in (*_OF_THE_MACHINE, "decisions") else []

    def solve(self, work: Recorder) -> Solution:
        samples = in_feature_space(self.samples, work)
        x, y = samples.points, linear.negative(self.y) if work.errs("classes-swapped") else self.y
        inner, found = _inner_products(x, work), search(x, y)
        work.decide("separable", found.proof is None)
        if found.proof is not None:
            self.record_that_there_is_none(x, found.proof, work)
            return Solution(found)

        alpha, other = _multipliers(x, y, inner, found, work)
        w = work.let("w", r"\mathbf{w}", weighted_sum(alpha, x, None if work.errs("labels-omitted") else y))
        w0 = _bias(x, y, alpha, w, work)
        g = work.let("g", r"g(\mathbf{x})", Dot(w, general_point(self.samples)) + w0)
        work.decide("boundaries", [g.value])
        if not work.skips("scores"):
            _support(x, y, alpha, w, w0, work)
        if not work.skips("margin"):
            length = Dot(w, w) if work.errs("root-omitted") else Call("norm", w)
            work.let("margin", r"\rho", (1 if work.errs("half-margin") else 2) / length)
        for q, query in enumerate(samples.queries):
            by_g = partial(at_query, g.value, self.samples, q)
            score = work.let(("query_scores", q), "", Dot(w, Quantity(query, r"\mathbf{x}")) + w0, by_g)
            work.decide(("decisions", q), name_of(side_of(score.value, self.ties), samples.names))
        return Solution(found, other)

    def record_that_there_is_none(self, x: Matrix, proof: Vector, work: Recorder) -> None:
        work.admit("multipliers", partial(is_a_proof, x, self.y))
        work.let("multipliers", r"\boldsymbol{\lambda}", Quantity(proof))
        for name in _OF_THE_MACHINE:
            work.admit(name, lambda entries: not entries)
            work.decide(name, None)
        for q in range(len(self.samples.queries)):
            work.decide(("decisions", q), None)

    def mistakes(self) -> Iterator[Mistake]:
        if self.is_separable:
            yield from map(Mistake, ("half-margin", "root-omitted", "labels-omitted", "half-omitted"))
            yield from map(Mistake, ("bias-sign", "classes-swapped", "zero-multipliers-left-out"))

    def merit(self, name: str, value: Any) -> str | None:
        is_free = name == "multipliers" or (name == "alpha" and self.solve(Recorder()).other_alpha)
        return name if is_free else None

    def other_names(self) -> dict[str, str]:
        return {"b": "w0"}

    def short_form(self, name: str) -> Sequence[int]:
        """The multipliers that are 0 may go unsaid."""
        return list(search(self.points, self.y).trials[-1].alpha) if name == "alpha" and self.is_separable else ()

    def check(self, work: Recorder, outcome: Solution) -> Checks:
        if outcome.search.proof is not None:
            return check_proof(self.points, self.y, work)
        return check_optimum(self.points, self.y, outcome.other_alpha, work)


def _inner_products(x: Matrix, work: Recorder) -> Inner:
    if len(x) > _LARGEST_GRAM:
        return lambda i, j: linear.dot(x[i], x[j])
    gram = work.let("gram", r"\mathbf{G}", Quantity(linear.multiply(x, linear.transpose(x)))).value
    return lambda i, j: gram[i][j]


def _multipliers(x: Matrix, y: Vector, inner: Inner, found: Search, work: Recorder) -> tuple[Vector, Vector | None]:
    """The optimal ones, and others if they are not unique."""

    def searched_again() -> Term:
        """A slip in the inner products may lead to other support vectors."""
        return Quantity(spread_out(search_by(inner, y).trials[-1].alpha, len(y)))

    best = found.trials[-1]
    exact = spread_out(best.alpha, len(y))
    w = weighted_sum(exact, x, y).value
    on_margin = [i for i, point in enumerate(x) if equal(linear.dot((*w, best.w0), (*point, ONE)), y[i])]
    optima = Optima(x, y, exact, on_margin)
    if other := optima.another():
        work.admit_within("alpha", optima.within)
    alpha = spread_out(stationary(inner, list(best.alpha), y), len(y))
    alpha = linear.scale(ONE / 2, alpha) if work.errs("half-omitted") else alpha
    return work.let("alpha", r"\boldsymbol{\alpha}", Quantity(alpha), searched_again).value, other


def _bias(x: Matrix, y: Vector, alpha: Vector, w: Quantity, work: Recorder) -> Quantity:
    """From one support vector. After a slip the others give other values, and so do the usual averages."""

    def from_sample(i: int) -> Term:
        label, along = Quantity(y[i], f"y_{{{i + 1}}}"), Dot(w, Quantity(x[i], sample_name(i)))
        return along - label if work.errs("bias-sign") else label - along

    def averaged(used: Sequence[int]) -> Term:
        return total(map(from_sample, used)) / len(used)

    def midway() -> Term:
        sides = ([i for i, own in enumerate(y) if own == side] for side in (1, -1))
        return averaged([min(side, key=lambda i: by_value(tidy(y[i] * linear.dot(w.value, x[i])))) for side in sides])

    used = [i for i, value in enumerate(alpha) if value != 0]
    others = [partial(from_sample, i) for i in used[1 : _OTHER_SAMPLES_FOR_W0 + 1]]
    return work.let("w0", "w_0", from_sample(used[0]), partial(averaged, used), midway, *others)


def _support(x: Matrix, y: Vector, alpha: Vector, w: Quantity, w0: Quantity, work: Recorder) -> None:
    support = []
    for i, point in enumerate(x):
        at_sample = Dot(w, Quantity(point, sample_name(i))) + w0
        score = work.let(("scores", i), rf"y_{{{i + 1}}} g({sample_name(i)})", Quantity(y[i]) * at_sample)
        is_on_margin = compare(score.value, ONE) == 0 and not work.errs("zero-multipliers-left-out")
        if is_on_margin or sign(alpha[i]) > 0:
            support.append(i + 1)
    work.decide("support", support)


PROBLEM = SupportVectorMachine
