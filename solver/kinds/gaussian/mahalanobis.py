"""The nearest mean, by Mahalanobis or Euclidean distance (Duda, Hart and Stork, sections 2.5 and 2.6)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar, Self

from solver.exact.compare import least
from solver.exact.values import Scalar, Vector
from solver.kinds.base import TIES, Mistake, break_tie, for_each_class, name_of, side_of
from solver.kinds.gaussian.checks import Check, check_functions, check_model
from solver.kinds.gaussian.functions import (
    FUNCTION_MEANINGS,
    FUNCTION_VALUES,
    HALF,
    Found,
    Functions,
    find_training_errors,
    function_sources,
)
from solver.kinds.gaussian.model import MODEL_FIELDS, MODEL_VALUES, Fit, GaussianModel
from solver.spec.fields import Field, Fields, choice
from solver.steps.formula import Call, Labelled, Quantity, Term, Worked
from solver.steps.recorder import Recorder


@dataclass(frozen=True)
class Mahalanobis(GaussianModel[Found, dict[str, Check]]):
    name = "mahalanobis"
    FIELDS = (
        *MODEL_FIELDS,
        choice("metric", "mahalanobis", "euclidean"),
        choice("divisor", "N-1", "N", "none"),
        Field("pooled", "true"),
        TIES,
    )
    VALUES: ClassVar[dict[str, str]] = for_each_class(
        MODEL_VALUES | FUNCTION_VALUES | {"formula": "g1", "distances": "d2", "decisions": "d2"}
    )
    MEANINGS = FUNCTION_MEANINGS

    metric: str

    @classmethod
    def read(cls, fields: Fields) -> Self:
        metric = fields.choice("metric")
        return cls(**cls.read_model(fields, least_classes=1, needs_covariance=metric != "euclidean"), metric=metric)

    @property
    def is_euclidean(self) -> bool:
        return self.metric == "euclidean"

    def answers(self) -> list[str]:
        count = len(self.classes)
        if self.samples.queries:
            return ["d2", "distances"] if count == 1 else [*["d2"] * (not self.is_large), "decisions"]
        return {1: ["formula"], 2: ["g", "boundaries"]}.get(count, ["boundaries"])

    def sources(self, name: str) -> list[str]:
        if name not in FUNCTION_VALUES:
            return super().sources(name)
        own = function_sources(len(self.classes), is_linear=self.shares_covariance)
        return own[name].split() if name in own else super().sources(name)

    def solve(self, work: Recorder) -> Found:
        found = Found(fit := self.fit(work))
        if fit is None:
            return found
        functions = Functions(self.samples, fit, work)
        found.boundaries = functions.record()
        if len(self.classes) == 1 and "g1" in work:
            formula = Labelled(r"-2g_1(\mathbf{x})", Quantity((-2 * work.quantity("g1")).value))
            work.let("formula", r"D^2(\mathbf{x})", formula)
        if len(self.classes) == 2:
            find_training_errors(found, work, lambda: functions.judge_by_sign(found.boundaries[0, 1], self.ties))
        elif len(self.classes) > 2:
            find_training_errors(
                found, work, lambda: [(row, self.nearest(row)) for row in fit.squared_distances(fit.samples.points)]
            )
        self.classify(functions)
        return found

    def classify(self, functions: Functions) -> None:
        work = functions.work
        for q, squares in enumerate(functions.fit.measure_queries(work)):
            for c, square in enumerate(() if work.skips("distances") else squares):
                work.let(("distances", q, c), f"D_{{{c + 1}}}", Call("sqrt", square))
            if len(squares) > 1:
                nearest = name_of(self.nearest([square.value for square in squares]), self.samples.names)
                scores = [functions.score_query(q, partial(_half_the_gap, *squares))] if "g" in work else []
                work.decide(("decisions", q), nearest, *(partial(self.by_sign, g) for g in scores))

    def nearest(self, squares: Sequence[Scalar]) -> int | None:
        return break_tie(least(squares), self.ties)

    def by_sign(self, g: Quantity) -> str | None:
        return name_of(side_of(g.value, self.ties), self.samples.names)

    def mistakes(self) -> Iterator[Mistake]:
        yield from super().mistakes()
        if not self.is_euclidean:
            yield Mistake("covariance-ignored", replace(self, metric="euclidean"))

    def check(self, work: Recorder, outcome: Found) -> dict[str, Check]:
        return check_model(self, work) | check_functions(self, work, outcome, _by_distances)


def _half_the_gap(first: Term, second: Term) -> Term:
    return HALF * (second - first)


def _by_distances(fit: Fit, first: int, second: int | None, point: Vector) -> Term:
    def squared(label: int) -> Term:
        return Labelled(rf"D_{{{label + 1}}}^2(\mathbf{{x}})", Worked(fit.squared_distance(label, point)))

    return -(HALF * squared(first)) if second is None else _half_the_gap(squared(first), squared(second))


PROBLEM = Mahalanobis
