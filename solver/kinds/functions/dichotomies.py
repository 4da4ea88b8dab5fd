"""How many of the ways to split N points into two classes are linear (Cover, 1965)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from math import comb
from typing import ClassVar, Literal, NamedTuple, Self, TypeAlias

import sympy

from solver.exact.compare import equal, sign
from solver.exact.values import ONE, ZERO, Scalar, Vector, tidy
from solver.kinds.base import Mistake, Problem
from solver.kinds.features import in_feature_space
from solver.kinds.functions.arrangement import Dependence, dependences, gains, ruled_out
from solver.kinds.meanings import Meaning
from solver.kinds.training.augmenting import BIAS, augment, row_name
from solver.spec.fields import Field, Fields
from solver.spec.samples import TABLE_FIELDS, UNLABELLED_FIELDS, Samples, read_unlabelled
from solver.steps.formula import Call, Labelled, Quantity, Sum, Term, Worked, times, total
from solver.steps.recorder import Equality, Recorder, agree, confirm

BY_HAND = 6
"""The dichotomies of so many samples are gone through one by one."""
_MOST_POINTS, _MOST_DIMENSIONS, _MOST_DIMENSIONS_OF_A_FORMULA = 500, 500, 8
_MOST_SUBSETS, _MOST_SUBSETS_WITH_ROOTS = 70_000, 1_000
_MOST_SAMPLES = 100


Route: TypeAlias = Literal["recurrence", "listing", "adding", "origin"]


class Counting(NamedTuple):
    method: Literal["cover", "listing", "adding", "origin"]
    flat: Dependence | None = None
    """One among too few samples for general position."""
    dependences: tuple[Dependence, ...] = ()
    """All of them, where there are few samples."""


class Checks(NamedTuple):
    total: Equality | None
    capacity: Equality
    separable: Equality
    method: Route


def _whole(number: int, name: str = "") -> Quantity:
    return Quantity(sympy.Integer(number), name)


def _twice_a_sum(points: Scalar, terms: int) -> Term:
    """Cover's formula."""
    if points.is_Integer:
        calls: list[Term] = [
            Worked(Call("binomial", Quantity(points - 1), _whole(i))) for i in range(min(terms, points))
        ]
    else:
        calls = [Quantity(sympy.expand_func(sympy.binomial(points - 1, i))) for i in range(terms)]
    return Labelled(r"2\sum_{i=0}^{n-1} C_{N-1}^i", 2 * total(calls))


def by_recurrence(points: int, size: int) -> list[int]:
    """The count for so many points in general position, with each number of weights from 0 to this size."""
    counts = [0, *[2] * size]
    for _ in range(points - 1):
        counts = [0, *map(sum, pairwise(counts))]
    return counts


@dataclass(frozen=True)
class Dichotomies(Problem[Counting, Checks]):
    name = "dichotomies"
    FIELDS = (Field("points"), Field("dimension"), *(f for f in UNLABELLED_FIELDS if f.name != "query"), BIAS)
    VALUES: ClassVar[dict[str, str]] = {
        "mapped_samples": "",
        "weight_count": "",
        "total": "",
        "augmented": "mapped_samples",
        "general_position": "augmented weight_count",
        "ruled_out": "general_position",
        "gains": "general_position",
        "separable": "weight_count total general_position ruled_out gains",
        "inseparable": "separable total",
        "probability": "separable total",
        "capacity": "weight_count",
    }
    MEANINGS: ClassVar[dict[str, Meaning]] = {"general_position": Meaning.TRUTH}

    points: Scalar
    dimension: int
    bias: str
    samples: Samples | None = None
    is_taken_as_general: bool = False

    @classmethod
    def read(cls, fields: Fields) -> Self:
        bias = fields.choice("bias")
        if (form := fields.exactly_one("points", "samples", "data")) == "points":
            fields.forbid((*TABLE_FIELDS, "features"), "without samples")
            points = fields.read.data(fields["points"])
            if isinstance(points, tuple):
                raise fields.error("points", "this is a list, not a count", "Give the points themselves as samples.")
            if points.is_Symbol and points.is_positive:
                return cls(points, fields.read.count(fields["dimension"], _MOST_DIMENSIONS_OF_A_FORMULA), bias)
            if not points.is_number:
                raise fields.error("points", "this is not a count", "Give a whole number, or one positive symbol.")
            count = fields.read.count(fields["points"], _MOST_POINTS)
            return cls(ONE * count, fields.read.count(fields["dimension"], _MOST_DIMENSIONS), bias)
        fields.forbid(["dimension"], "with samples")
        samples = read_unlabelled(fields)
        problem = cls(ONE * len(samples.points), samples.dimension, bias, samples)
        mapped = in_feature_space(samples, Recorder()).points
        most = _MOST_SUBSETS if all(entry.is_Rational for x in mapped for entry in x) else _MOST_SUBSETS_WITH_ROOTS
        if len(mapped) > _MOST_SAMPLES or sum(comb(len(mapped), i) for i in range(problem.size + 1)) > most:
            raise fields.error(
                form,
                f"{len(mapped)} samples with {problem.size} weights are past the limit of an exact count",
                "Give fewer, or give points and dimension for points in general position.",
            )
        return problem

    @property
    def size(self) -> int:
        """The number of weights."""
        return self.dimension + (self.bias != "none")

    def answers(self) -> list[str]:
        return ["total", "separable", "probability", *["capacity"] * (self.samples is None)]

    def solve(self, work: Recorder) -> Counting:
        d, points = _whole(self.dimension, "d"), Quantity(self.points, "N")
        n = work.let("weight_count", "n", d if self.bias == "none" else d + 1)
        every = Quantity(2**self.points)
        everything = work.let(
            "total", "T", Labelled("2^N", _whole(2) ** int(self.points) if every.value.is_number else every)
        )
        counting, y = self.examine(work)
        if counting.method == "listing":
            pairs = len(ruled_out(counting.dependences, len(y)))
            formula = everything - 2 * work.let("ruled_out", "R", _whole(pairs))
        elif counting.method == "adding":
            added = [work.let(("gains", k), "", _whole(gain)) for k, gain in enumerate(gains(y))]
            formula = total([_whole(1), *added])
        elif counting.method == "origin":
            formula = _whole(0)
        else:
            terms = min(int(n.value), _MOST_DIMENSIONS + 2) + work.errs("term-too-many")
            formula = _twice_a_sum(points.value + int(work.errs("points-not-reduced")), terms)
            formula = Quantity(formula.value / 2) if work.errs("not-doubled") else formula
        separable = work.let("separable", "D", formula)
        work.let("inseparable", "U", everything - separable)
        work.let("probability", "P", separable / everything)
        work.let("capacity", "N_c", 2 * n)
        return counting

    def examine(self, work: Recorder) -> tuple[Counting, list[Vector]]:
        """Choose how to count, from how the samples lie."""
        if self.samples is None:
            return Counting("cover"), []
        y = [row.value for row in augment(in_feature_space(self.samples, work), self.bias, work)]
        if origin := next(dependences(y, 1), None):
            work.decide("general_position", False)
            return Counting("origin", origin), y
        found = tuple(sorted(dependences(y, len(y)), key=len)) if len(y) <= BY_HAND else ()
        flat = next((own for own in found or dependences(y, self.size) if len(own) <= self.size), None)
        is_general = work.decide("general_position", flat is None) or self.is_taken_as_general
        return Counting("cover" if is_general else "listing" if len(y) <= BY_HAND else "adding", flat, found), y

    def mistakes(self) -> Iterator[Mistake]:
        other = "last" if self.bias == "none" else "none"
        yield Mistake(
            "bias-added" if self.bias == "none" else "bias-omitted", replace(self, bias=other), f"bias: {other}"
        )
        if self.samples:
            yield Mistake("position-ignored", replace(self, is_taken_as_general=True))
        yield from map(Mistake, ("not-doubled", "points-not-reduced", "term-too-many"))

    def check(self, work: Recorder, outcome: Counting) -> Checks:
        n, values = self.size, work.values
        by_class_size = None
        if self.points.is_Integer:
            ways = (Worked(Call("binomial", Quantity(self.points), _whole(i))) for i in range(self.points + 1))
            by_class_size = agree(
                Labelled(r"\sum_{i=0}^N C_N^i", total(ways)), work.quantity("total"), "the total is off"
            )
        capacity = int(values["capacity"])
        share = _whole(by_recurrence(capacity, n)[n]) / _whole(2) ** capacity
        at_capacity = agree(share, Quantity(ONE / 2), "half of the dichotomies are not separable at the capacity")
        confirm(equal(values["probability"] * values["total"], values["separable"]), "the probability is off")
        method, again = self.counted_again(work, outcome)
        return Checks(by_class_size, at_capacity, agree(again, work.quantity("separable"), "the counts differ"), method)

    def counted_again(self, work: Recorder, outcome: Counting) -> tuple[Route, Term]:
        y, n = work.values.get("augmented", []), self.size
        if outcome.method == "origin":
            return "origin", _whole(0 if any(equal(row, (ZERO,) * n) for row in y) else 1)
        if outcome.method == "cover" and outcome.dependences:
            return "listing", _whole(2) ** len(y) - 2 * _whole(len(ruled_out(outcome.dependences, len(y))))
        if y:
            return "adding", total(map(_whole, (1, *gains(y[::-1]))))
        if self.points.is_Integer:
            before = by_recurrence(int(self.points) - 1, n) if self.points > 1 else [1] * (n + 1)
            return "recurrence", _whole(before[n]) + _whole(before[n - 1])
        # A polynomial of degree n - 1 is settled by its values at n places.
        formula = work.values["separable"]
        confirm(
            all(formula.subs(self.points, k) == by_recurrence(k, n)[n] for k in range(1, n + 2)), "the formula is off"
        )
        fewer = (_twice_a_sum(self.points - 1, terms).value if terms else ZERO for terms in (n, n - 1))
        return "recurrence", total(Quantity(tidy(count)) for count in fewer)


def combination(dependence: Dependence, y: list[Vector]) -> Term:
    """A dependence written out, once it is found to be 0."""
    terms = [(sign(c), times(Quantity(c * sign(c)), Quantity(y[i], row_name(i)))) for i, c in dependence.items()]
    return agree(Sum(terms), Quantity((ZERO,) * len(y[0])), "a dependence is not 0").left


PROBLEM = Dichotomies
