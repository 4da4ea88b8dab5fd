"""The solution region of two classes in weight space (Duda, Hart and Stork, section 5.4)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, ClassVar, NamedTuple, Self

import sympy

from solver import limits
from solver.exact import linear
from solver.exact.compare import equal, sign
from solver.exact.separation import Inseparable, Separable, separate
from solver.exact.values import ZERO, Scalar, Vector, tidy
from solver.kinds.base import Mistake, SampleProblem
from solver.kinds.features import in_feature_space, points_worked_on, sample_name
from solver.kinds.functions.cone import are_the_edges, edges_of, is_inside, shortened
from solver.kinds.meanings import USUAL_MEANINGS, Meaning
from solver.kinds.training.augmenting import (
    BIAS,
    augmented,
    general_row,
    normalise,
    summed_by_class,
    vanishing_sum,
    weight_size,
)
from solver.spec.fields import Field, Fields
from solver.spec.samples import SAMPLE_FIELDS, Samples, read_samples
from solver.steps.formula import At, Dot, Quantity, Term, times, total
from solver.steps.recorder import Equality, Recorder, agree, confirm


def candidate_name(position: int) -> str:
    return rf"\mathbf{{v}}_{{{position + 1}}}"


def edge_name(position: int) -> str:
    return rf"\mathbf{{u}}_{{{position + 1}}}"


class Checks(NamedTuple):
    rows: Equality
    sides: tuple[Term, ...] = ()
    """g at each sample as given."""
    proof: Term | None = None
    """Where there is no solution, a sum of the normalised samples that is 0."""
    meeting: Equality | None = None
    """The point that the proof's multipliers give in each class."""


@dataclass(frozen=True)
class SolutionRegion(SampleProblem[Separable | Inseparable, Checks]):
    name = "solution-region"
    FIELDS = (*(field for field in SAMPLE_FIELDS if field.name != "query"), BIAS, Field("candidates"))
    VALUES: ClassVar[dict[str, str]] = {
        "mapped_samples": "",
        "normalized": "mapped_samples",
        "separable": "normalized",
        "multipliers": "normalized",
        "edges": "normalized",
        "w": "normalized edges",
        "scores": "normalized w",
        "g": "w",
        "candidate_scores": "normalized",
        "accepted": "candidate_scores",
    }
    MEANINGS = (
        USUAL_MEANINGS
        | dict.fromkeys(("separable", "accepted"), Meaning.TRUTH)
        | dict.fromkeys(("multipliers", "edges", "w"), Meaning.ONE_OF_MANY)
    )

    samples: Samples
    bias: str
    candidates: tuple[Vector, ...]

    @classmethod
    def read(cls, fields: Fields) -> Self:
        samples, bias = read_samples(fields, class_count=2), fields.choice("bias")
        size, why = weight_size(samples, bias)
        candidates = fields.read.points(fields["candidates"], size) if "candidates" in fields else []
        for candidate, node in candidates:
            if len(candidate) != size:
                raise node.error(f"this candidate has {len(candidate)} entries, not {size}", f"Give {size}: {why}.")
        if len(candidates) * len(samples.points) > limits.DISTANCES:
            cause = f"candidates times samples is more than the limit of {limits.DISTANCES:,}"
            raise fields.error("candidates", cause, "Give fewer.")
        return cls(samples, bias, tuple(candidate for candidate, _ in candidates))

    def answers(self) -> list[str]:
        return ["separable", "w", *["accepted"] * bool(self.candidates)]

    def solve(self, work: Recorder) -> Separable | Inseparable:
        y = normalise(in_feature_space(self.samples, work), self.bias, work)
        rows = [row.value for row in y]
        found = separate(rows, [True] * len(rows))
        work.decide("separable", isinstance(found, Separable))
        work.admit("w", partial(is_inside, rows) if isinstance(found, Separable) else lambda entries: not entries)
        if isinstance(found, Separable):
            self.find_a_solution(y, found, work)
        else:
            work.admit("multipliers", partial(_is_a_proof, rows))
            work.let("multipliers", r"\boldsymbol{\lambda}", Quantity(found.multipliers))
            work.decide("w", None)
        for c, candidate in enumerate(self.candidates):
            v = Quantity(candidate, candidate_name(c))
            signs = [sign(work.let(("candidate_scores", c, i), "", Dot(v, row)).value) for i, row in enumerate(y)]
            work.decide(("accepted", c), min(signs) > 0)
        return found

    def find_a_solution(self, y: list[Quantity], found: Separable, work: Recorder) -> None:
        rows = [row.value for row in y]
        if edges := edges_of(rows):
            work.admit("edges", partial(are_the_edges, edges))
            own = work.let("edges", "", Quantity(tuple(edges))).value
            inside = total(Quantity(edge, edge_name(n)) for n, edge in enumerate(own))
        else:
            inside = Quantity(shortened(found.w, rows))
        w = work.let("w", r"\mathbf{w}", inside)
        for i, row in enumerate(y):
            work.let(("scores", i), "", Dot(w, row))
        work.admit("g", self.is_a_separating_function)
        work.let("g", r"g(\mathbf{x})", Dot(w, general_row(self.samples, self.bias)))

    def is_a_separating_function(self, entries: Vector) -> bool:
        """Whether it is wᵀy for some solution w."""

        general = general_row(self.samples, self.bias).value
        weights = sympy.symbols(f"w:{len(general)}", cls=sympy.Dummy)
        gap = sympy.expand(linear.dot(weights, general) - entries[0])
        coefficients = list(gap.as_coefficients_dict(*self.variables).values())
        if len(entries) != 1 or not sympy.linsolve(coefficients, weights):
            return False
        return self.has_each_on_its_side(self.at_the_samples(entries[0]))

    def at_the_samples(self, function: Scalar) -> tuple[Term, ...]:
        return tuple(At(function, dict(zip(self.variables, x, strict=True))) for x in self.samples.points)

    def has_each_on_its_side(self, scores: Sequence[Term]) -> bool:
        return all(sign(score.value) == 1 - 2 * label for score, label in zip(scores, self.samples.labels, strict=True))

    def mistakes(self) -> Iterator[Mistake]:
        yield Mistake("not-negated")
        if self.bias != "none":
            yield Mistake("bias-not-negated")
            other = "last" if self.bias == "first" else "first"
            yield Mistake("bias-position", replace(self, bias=other), f"bias: {other}")
            yield Mistake("bias-omitted", replace(self, bias="none", candidates=()), "bias: none")

    def merit(self, name: str, value: Any) -> str | None:
        if name != "w":
            return {"edges": "edges", "multipliers": "multipliers"}.get(name)
        scores = self.at_the_samples(linear.dot(value, general_row(self.samples, self.bias).value))
        if self.has_each_on_its_side([-score for score in scores]):
            return "reversed"
        is_misplaced = any(sign(s.value) == 2 * label - 1 for s, label in zip(scores, self.samples.labels, strict=True))
        return "outside" if is_misplaced else "on_the_edge"

    def check(self, work: Recorder, outcome: Separable | Inseparable) -> Checks:
        labels, points = self.samples.labels, points_worked_on(self.samples, work)
        y = [work.quantity(("normalized", i)) for i in range(len(labels))]
        rows = summed_by_class(y, points, labels, self.bias, negate=True)
        for candidate, accepted in zip(self.candidates, work.values.get("accepted", ()), strict=True):
            scores = [Dot(Quantity(candidate), Quantity(augmented(x, self.bias))) for x in points]
            confirm(accepted == self.has_each_on_its_side(scores), "a candidate is misjudged")
            confirm(not accepted or isinstance(outcome, Separable), "a candidate separates inseparable samples")
        if isinstance(outcome, Separable):
            sides = self.at_the_samples(work.values["g"])
            confirm(self.has_each_on_its_side(sides), "a sample is not on its own side")
            return Checks(rows, sides)
        multipliers = work.values["multipliers"]
        proof = vanishing_sum(Inseparable(multipliers), y, [1] * len(y))
        first, second = (self.mixed(points, multipliers, label) for label in (0, 1))
        return Checks(rows, proof=proof, meeting=agree(first, second, "the classes' hulls do not meet"))

    def mixed(self, points: Sequence[Vector], multipliers: Vector, label: int) -> Term:
        """One class's samples as given, weighted by the multipliers: their mean if there is a bias, else their sum."""
        used = [i for i in self.samples.members(label) if multipliers[i] != 0]
        if not used:
            return Quantity((ZERO,) * len(points[0]))
        whole = 1 if self.bias == "none" else linear.total([multipliers[i] for i in used])
        shares = {i: Quantity(tidy(multipliers[i] / whole)) for i in used}
        return total(times(share, Quantity(points[i], sample_name(i))) for i, share in shares.items())


def _is_a_proof(rows: Sequence[Vector], multipliers: Vector) -> bool:
    if len(multipliers) != len(rows) or set(map(sign, multipliers)) - {0} != {1}:
        return False
    return equal(linear.multiply(linear.transpose(rows), multipliers), (ZERO,) * len(rows[0]))


PROBLEM = SolutionRegion
