"""What both Gaussian classifiers start from: each class's mean, and the covariance that it is measured by."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from solver import limits
from solver.errors import ProblemError
from solver.exact import linear
from solver.exact.compare import equal
from solver.exact.values import ONE, ZERO, Matrix, Vector
from solver.kinds import statistics
from solver.kinds.base import Checks, Mistake, Outcome, SampleProblem
from solver.kinds.features import FEATURE_VALUES, in_feature_space
from solver.kinds.given_statistics import read_means, read_spread
from solver.spec.fields import Field, Fields
from solver.spec.samples import (
    FORMS,
    SAMPLE_FIELDS,
    TABLE_FIELDS,
    Samples,
    in_class_order,
    is_labelled,
    read_samples,
    read_unlabelled,
)
from solver.steps.formula import Dot, Quantity, Term, total
from solver.steps.recorder import Recorder

MODEL_FIELDS = (*SAMPLE_FIELDS, Field("means"), Field("covariance"), Field("covariances"))
MODEL_VALUES = FEATURE_VALUES | {
    "m#": "mapped_samples",
    "Sigma#": "m#",
    "equal_covariances": "Sigma#",
    "Sigma": "Sigma# equal_covariances",
    "det_Sigma": "Sigma",
    "Sigma_inv": "Sigma det_Sigma",
    "det_Sigma#": "Sigma# equal_covariances",
    "Sigma_inv#": "Sigma# det_Sigma#",
    "d2": "mapped m# Sigma_inv Sigma_inv#",
}
SIGMA = r"\boldsymbol{\Sigma}"
_MOST_DIMENSIONS_BY_HAND = 4
_MOST_DIMENSIONS = 32
"""Beyond it, an exact inverse has entries of thousands of digits."""


class Case(StrEnum):
    EUCLIDEAN = "euclidean"
    SPHERICAL = "spherical"
    SHARED = "shared"
    UNEQUAL = "unequal"


class Spread(NamedTuple):
    covariance: Quantity
    determinant: Quantity
    inverse: Quantity


class Fit(NamedTuple):
    samples: Samples
    """In the space of the features."""
    means: list[Quantity]
    spreads: list[Spread]
    case: Case

    @property
    def is_linear(self) -> bool:
        return self.case != Case.UNEQUAL

    def weighted(self, label: int, vector: Term) -> Term:
        """Σ⁻¹v, in the form that the case allows."""
        inverse = self.spreads[label].inverse
        if self.case == Case.EUCLIDEAN:
            return vector
        if self.case == Case.SPHERICAL and is_spherical(inverse.value):
            return Quantity(inverse.value[0][0], r"\frac{1}{\sigma^2}") * vector
        return inverse * vector

    def deviation(self, label: int, point: Vector) -> Quantity:
        mean = self.means[label]
        return Quantity(linear.difference(point, mean.value), rf"\mathbf{{x}} - {mean.name}")

    def squared_distance(self, label: int, point: Vector) -> Term:
        deviation = self.deviation(label, point)
        if self.case == Case.SPHERICAL and is_spherical(inverse := self.spreads[label].inverse.value):
            return Quantity(inverse[0][0], r"\frac{1}{\sigma^2}") * Dot(deviation, deviation)
        return Dot(deviation, self.weighted(label, deviation))

    def squared_distances(self, points: Sequence[Vector]) -> Matrix:
        """A row for each of many points, with no working."""
        own = zip(self.spreads, self.means, strict=True)
        return linear.transpose(tuple(linear.quadratic_forms(s.inverse.value, points, m.value)) for s, m in own)

    def measure_queries(self, work: Recorder) -> list[list[Quantity]]:
        def measured(q: int, label: int) -> Quantity:
            squared = self.squared_distance(label, self.samples.queries[q])
            return work.let(("d2", q, label), f"D_{{{label + 1}}}^2", squared)

        return [[measured(q, label) for label in range(len(self.means))] for q in range(len(self.samples.queries))]


def is_spherical(matrix: Matrix) -> bool:
    return all(equal(e, matrix[0][0] if i == j else ZERO) for i, row in enumerate(matrix) for j, e in enumerate(row))


def _are_equal(matrices: Sequence[Matrix]) -> bool:
    return all(equal(matrix, matrices[0]) for matrix in matrices[1:])


@dataclass(frozen=True)
class GaussianModel(SampleProblem[Outcome, Checks]):
    samples: Samples
    """With no points where the means are given."""
    means: tuple[Vector, ...]
    covariances: tuple[Matrix, ...]
    """Those given: one for each class, or the one that they share."""
    divisor: str
    pooled: bool
    """Whether one covariance serves every class by design."""
    ties: str

    @staticmethod
    def read_model(fields: Fields, *, least_classes: int, needs_covariance: bool = True) -> dict[str, Any]:
        """The attributes above."""
        means: tuple[Vector, ...] = ()
        covariances: tuple[Matrix, ...] = ()
        pooled, form = fields.flag("pooled"), fields.exactly_one(*FORMS, "means")
        if form == "means":
            fields.forbid(["labels", "features", "divisor", *TABLE_FIELDS], "with means")
            samples, means = read_means(fields, range(least_classes, limits.CLASSES + 1))
        else:
            fields.forbid(["covariance", "covariances"], "with samples")
            is_one_class = least_classes == 1 and not is_labelled(fields)
            samples = read_unlabelled(fields) if is_one_class else read_samples(fields, least_classes=least_classes)
        if needs_covariance and samples.dimension > _MOST_DIMENSIONS:
            raise fields.error(form, f"there are more than the limit of {_MOST_DIMENSIONS} dimensions", "Give fewer.")
        if means and (needs_covariance or "covariance" in fields or "covariances" in fields):
            field = fields.exactly_one("covariance", "covariances")
            fields.forbid(["pooled"] * (pooled != (field == "covariance")), f"with {field}")
            pooled = field == "covariance"
            nodes = [fields[field]] if pooled else in_class_order(fields[field], samples.names)
            covariances = tuple(read_spread(node, samples.dimension, fields, "covariance matrix") for node in nodes)
        model = {"samples": samples, "means": means, "covariances": covariances, "pooled": pooled}
        return model | {name: fields.choice(name) for name in ("divisor", "ties")}

    @property
    def classes(self) -> range:
        return range(len(self.samples.names))

    @property
    def is_large(self) -> bool:
        """Whether its points and formulas are too long to work with by hand."""
        return self.samples.dimension > _MOST_DIMENSIONS_BY_HAND

    @property
    def is_euclidean(self) -> bool:
        return False

    @cached_property
    def shares_covariance(self) -> bool:
        """By design or by chance. It settles which values the others are worked from."""
        if self.pooled or self.is_euclidean:
            return True
        work = Recorder()
        samples = in_feature_space(self.samples, work)
        own = self.own_covariances(samples, self.class_means(samples, work), work)
        return _are_equal([covariance.value for covariance in own.values()])

    def value_at_query(self, name: str) -> tuple[Any, ...]:
        return ("query_scores",) * (name == "g")

    def fit(self, work: Recorder) -> Fit | None:
        """None if a covariance has no inverse, and the question needs none."""
        samples = in_feature_space(self.samples, work)
        means = self.class_means(samples, work)
        if self.is_euclidean:
            identity = Quantity(linear.identity(samples.dimension), r"\mathbf{I}")
            return Fit(samples, means, [Spread(identity, Quantity(ONE), identity)] * len(means), Case.EUCLIDEAN)
        own = self.own_covariances(samples, means, work)
        if self.pooled:
            formula = Quantity(self.covariances[0]) if self.covariances else self.pool(own, work)
        elif len(own) == 1 or work.decide("equal_covariances", _are_equal([S.value for S in own.values()])):
            formula = own[0]
        else:
            spreads = [spread for c in self.classes if (spread := self.invert(own[c], c, work))]
            return Fit(samples, means, spreads, Case.UNEQUAL) if len(spreads) == len(means) else None
        if (shared := self.invert(work.let("Sigma", SIGMA, formula), None, work)) is None:
            return None
        case = Case.SPHERICAL if is_spherical(shared.covariance.value) else Case.SHARED
        return Fit(samples, means, [shared] * len(means), case)

    def class_means(self, samples: Samples, work: Recorder) -> list[Quantity]:
        formulas = (
            map(Quantity, self.means) if self.means else (statistics.mean(c, members(samples, c)) for c in self.classes)
        )
        return [work.let(f"m{c + 1}", rf"\mathbf{{m}}_{{{c + 1}}}", formula) for c, formula in enumerate(formulas)]

    def own_covariances(self, samples: Samples, means: list[Quantity], work: Recorder) -> dict[int, Quantity]:
        formulas: dict[int, Term] = {} if self.pooled else dict(enumerate(map(Quantity, self.covariances)))
        for c in () if self.means else self.classes:
            points = members(samples, c)
            if len(points) > 1 or not (self.pooled and self.divisor == "N-1"):
                centre = Quantity((0 * means[c]).value) if work.errs("not-centred") else means[c]
                formulas[c] = statistics.scatter(c, points, centre, self.divisor)
        return {c: work.let(f"Sigma{c + 1}", f"{SIGMA}_{{{c + 1}}}", formula) for c, formula in formulas.items()}

    def pool(self, own: dict[int, Quantity], work: Recorder) -> Term:
        if not own:
            raise self.singular(None, linear.scale(ZERO, linear.identity(self.samples.dimension)))
        if len(self.classes) == 1:
            return own[0]
        if work.errs("averaged"):
            return Quantity(ONE / len(own)) * total(own.values())
        return statistics.pooled(own, [self.samples.labels.count(c) for c in self.classes], self.divisor)

    def invert(self, covariance: Quantity, label: int | None, work: Recorder) -> Spread | None:
        number = "" if label is None else label + 1
        det = work.let(f"det_Sigma{number}", rf"\det {covariance.name}", statistics.determinant(covariance))
        if equal(det.value, ZERO):
            if f"Sigma_inv{number}" in work.needed:
                raise self.singular(label, covariance.value)
            return None
        if work.errs("not-inverted"):
            formula: Term = covariance
        elif is_spherical(covariance.value):
            variance = Quantity(covariance.value[0][0], r"\sigma^2" if label is None else "")
            identity = Quantity(linear.identity(len(covariance.value)), r"\mathbf{I}")
            formula = 1 / variance * identity if len(covariance.value) > 1 else covariance**-1
        else:
            formula = statistics.inverse(covariance, det, work)
        return Spread(covariance, det, work.let(f"Sigma_inv{number}", f"{covariance.name}^{{-1}}", formula))

    def singular(self, label: int | None, covariance: Matrix) -> ProblemError:
        samples, dimension = self.samples, len(covariance)
        is_pooled = self.pooled and len(self.classes) > 1
        whose = "the covariance" if label is None else f"the covariance of class {samples.names[label]}"
        cause = f"{whose} is singular (its determinant is 0), so it is not positive definite and has no inverse"
        axes = samples.features or samples.columns or samples.variables
        constant = next((axes[i] for i in range(dimension) if equal(covariance[i][i], ZERO)), None)
        why = "one coordinate is a linear function of the others" if constant is None else f"{constant} does not vary"
        mend = "Drop a coordinate that is constant or follows from the others"
        if self.means:
            return ProblemError(f"{cause}: {why}", f"{mend}.", field="covariance" if self.pooled else "covariances")
        count = len(samples.points) if is_pooled else samples.labels.count(label or 0)
        needed = dimension + (len(self.classes) if is_pooled else 1)
        if count < needed:
            why, mend = f"it rests on {count} of the {needed} samples that are needed at least", "Add samples"
        else:
            why += " within any class" if is_pooled and constant is not None else " within the class" * (not is_pooled)
        mend += "." if label is None else ", or share one covariance with pooled: true."
        return ProblemError(f"{cause}: {why}", mend, field="classes")

    def mistakes(self) -> Iterator[Mistake]:
        if self.is_euclidean:
            return
        if not self.means:
            yield from self.conventions("divisor")
            if len(self.classes) > 1:
                yield Mistake(
                    "pooled", replace(self, pooled=not self.pooled), f"pooled: {str(not self.pooled).lower()}"
                )
                yield from [Mistake("averaged")] * self.pooled
            yield Mistake("not-centred")
        yield from map(Mistake, ("not-inverted", *statistics.ADJUGATE_MISTAKES))


def members(samples: Samples, label: int) -> list[Vector]:
    return [samples.points[i] for i in samples.members(label)]
