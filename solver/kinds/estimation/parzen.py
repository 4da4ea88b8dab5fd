"""Parzen-window estimates, and the Bayes rule that is built on them (Duda, Hart and Stork, section 4.3)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import ClassVar, NamedTuple, Self

import sympy

from solver.exact.charts import Interval
from solver.exact.compare import UnknownSignError, ascending, equal
from solver.exact.piecewise import Piece, as_piecewise, pieces_of
from solver.exact.ranking import greatest
from solver.exact.values import ONE, ZERO, Scalar, Vector, X, scalars, square_root, tidy
from solver.kinds.base import TIES, Mistake, SampleProblem, break_tie, name_of
from solver.kinds.estimation.density import (
    MOST_SAMPLES_FOR_A_FORMULA,
    estimate_name,
    is_a_plain_line,
    letter,
    require_few_pairs,
)
from solver.kinds.estimation.parzen_check import Checks, check_estimates, has_a_tie
from solver.kinds.estimation.windows import Window, normal_constant, offset
from solver.kinds.features import FEATURE_VALUES, general_point, in_feature_space
from solver.kinds.meanings import USUAL_MEANINGS, Meaning
from solver.kinds.priors import read_sample_priors
from solver.spec.fields import Field, Fields, choice
from solver.spec.samples import SAMPLE_FIELDS, Samples, is_labelled, read_samples, read_unlabelled
from solver.steps.formula import Labelled, Quantity, Term, total
from solver.steps.recorder import Recorder

_MOST_WINDOWS = 6_000
_MOST_EXACT_IN_A_FOLD = 12


class Estimate(NamedTuple):
    """Of one class: the factor before the sum of its windows, and the whole in pieces where it has them."""

    factor: Scalar
    pieces: list[Piece]


class Region(NamedTuple):
    interval: Interval
    scores: Vector
    best: list[int]


class Outcome(NamedTuple):
    estimates: list[Estimate]
    regions: list[Region]
    """Each stretch on which the classes keep their formulas and their order, as far as the windows reach."""


@dataclass(frozen=True)
class Parzen(SampleProblem[Outcome, Checks]):
    name = "parzen"
    FIELDS = (
        *SAMPLE_FIELDS,
        choice("window", "box", "normal", "triangle"),
        Field("width"),
        choice("edge", "inside", "outside"),
        Field("priors"),
        TIES,
    )
    VALUES: ClassVar[dict[str, str]] = FEATURE_VALUES | {
        "volume": "",
        "priors": "",
        "u": "mapped_samples mapped",
        "windows": "u",
        "sums": "windows",
        "density": "sums volume",
        "densities": "sums volume",
        "scores": "densities priors",
        "decisions": "scores",
        "formula": "mapped_samples volume",
        "thresholds": "formula priors",
        "regions": "thresholds",
        "boundaries": "thresholds",
    }
    MEANINGS: ClassVar[dict[str, Meaning]] = USUAL_MEANINGS | {"formula": Meaning.PIECEWISE}

    samples: Samples
    window: str
    width: Scalar
    edge: str
    priors: Vector | None
    """None for the classes' frequencies."""
    ties: str
    is_numerical: bool = False

    @classmethod
    def read(cls, fields: Fields) -> Self:
        if is_labelled(fields):
            samples = read_samples(fields)
        else:
            fields.forbid(("priors", "ties", "names"), "without classes or labels")
            samples = read_unlabelled(fields)
        require_few_pairs(fields, samples, _MOST_WINDOWS)
        width, priors = fields.read.positive(fields["width"]), read_sample_priors(fields, samples.names)
        return cls(samples, fields.choice("window"), width, fields.choice("edge"), priors, fields.choice("ties"))

    def trained_on(self, kept: Sequence[int], queries: Sequence[Vector]) -> Self:
        """A fold gives only decisions, so many normal windows are added numerically, unless that leaves a tie."""
        exact = super().trained_on(kept, queries)
        is_large = self.window == "normal" and len(kept) > _MOST_EXACT_IN_A_FOLD
        given = scalars((self.width, self.priors or (), self.samples.points))
        if not is_large or self.samples.features or not all(value.is_number for value in given):
            return exact
        numerical = replace(exact, is_numerical=True)
        return exact if has_a_tie(numerical) else numerical

    @property
    def kernel(self) -> Window:
        return Window(self.window, self.width, self.edge, self.is_numerical)

    def phi(self, u: Vector) -> Scalar:
        height = self.kernel._replace(width=ONE).around((ZERO,) * len(u), u)
        return normal_constant(len(u)) * height if self.window == "normal" else height

    @property
    def classifies(self) -> bool:
        return len(self.samples.names) > 1

    @property
    def classes(self) -> range:
        return range(len(self.samples.names))

    @property
    def is_in_pieces(self) -> bool:
        """Whether each estimate has a formula in straight pieces. Only those cross at points that are handy to find."""
        points = self.samples.points
        is_in_numbers = all(value.is_number for value in (self.width, *scalars(points)))
        is_straight = self.window != "normal" and is_a_plain_line(self.samples)
        return is_straight and is_in_numbers and len(points) <= MOST_SAMPLES_FOR_A_FORMULA

    @property
    def width_name(self) -> str:
        """The author's own h may be only a part of the width, as in h/√N."""
        return "h_N" if not self.width.is_Symbol and "h" in map(str, self.width.free_symbols) else "h"

    def of_class(self, name: str, label: int) -> str:
        return f"{name}_{{{label + 1}}}" if self.classifies else name

    def answers(self) -> list[str]:
        if self.samples.queries:
            return ["decisions" if self.classifies else "density"]
        return ["formula", "boundaries"] if self.classifies and self.is_in_pieces else ["formula"]

    def solve(self, work: Recorder) -> Outcome:
        samples, h = in_feature_space(self.samples, work), Quantity(self.width, self.width_name)
        is_a_length = samples.dimension == 1 or work.errs("power-omitted")
        volume = work.let("volume", "V", h if is_a_length else h**samples.dimension)
        priors = [self.prior(label, work) for label in self.classes] if self.classifies else []
        for q in range(len(samples.queries)):
            densities = self.estimate_at(q, samples, volume, work)
            if self.classifies:
                self.classify(q, densities, priors, work)
        if "formula" not in work.needed:
            return Outcome([], [])
        if len(samples.points) > MOST_SAMPLES_FOR_A_FORMULA:
            work.decide("formula", None)
            estimates = []
        else:
            estimates = [self.estimate(label, samples, volume, work) for label in self.classes]
        if self.classifies and not self.is_in_pieces:
            work.decide("boundaries", None)
        wants_regions = self.classifies and self.is_in_pieces and "thresholds" in work.needed
        return Outcome(estimates, self.find_regions(estimates, priors, work) if wants_regions else [])

    def count(self, label: int) -> Quantity:
        return Quantity(ONE * len(self.samples.members(label)), self.of_class("N", label))

    def prior(self, label: int, work: Recorder) -> Quantity:
        everyone = Quantity(ONE * len(self.samples.points), "N")
        prior = Quantity(self.priors[label]) if self.priors else self.count(label) / everyone
        return work.let(("priors", label), rf"P(\omega_{{{label + 1}}})", prior)

    def divisor(self, label: int, volume: Quantity, work: Recorder) -> Term:
        count = Quantity(ONE * len(self.samples.points)) if work.errs("all-counted") else self.count(label)
        return volume if work.errs("count-omitted") else count if work.errs("volume-omitted") else count * volume

    def estimate_at(self, q: int, samples: Samples, volume: Quantity, work: Recorder) -> list[Quantity]:
        """For each class."""
        heights, kernel, name = [], self.kernel, letter(samples, "u")
        for i, sample in enumerate(samples.points):
            u = work.let(("u", q, i), f"{name}_{{{i + 1}}}", offset(samples.queries[q], sample, self.width)).value
            height = kernel.height(u if isinstance(u, tuple) else (u,), is_normalised=not work.errs("constant-omitted"))
            heights.append(work.let(("windows", q, i), rf"\varphi_{{{i + 1}}}", height).value)
        densities = []
        for label in self.classes:
            shares = total(Quantity(heights[i]) for i in samples.members(label) if heights[i] != 0)
            over = rf"{letter(samples)}_i \in \omega_{{{label + 1}}}" if self.classifies else "i"
            summed = work.let(
                ("sums", q, label) if self.classifies else ("sums", q),
                self.of_class("k" if self.window == "box" else "S", label),
                Labelled(rf"\sum_{{{over}}} \varphi_i", shares),
            )
            key = ("densities", q, label) if self.classifies else ("density", q)
            densities.append(work.let(key, estimate_name(samples, label), summed / self.divisor(label, volume, work)))
        return densities

    def classify(self, q: int, densities: list[Quantity], priors: list[Quantity], work: Recorder) -> None:
        scores = [
            work.let(("scores", q, label), f"g_{{{label + 1}}}", priors[label] * densities[label]).value
            for label in self.classes
        ]
        try:
            best = greatest(scores)
        except UnknownSignError:
            if "decisions" in work.needed:
                raise
            return
        if len(work.values.get("decisions", [])) == q:
            work.decide(("decisions", q), name_of(break_tie(best, self.ties), self.samples.names))

    def estimate(self, label: int, samples: Samples, volume: Quantity, work: Recorder) -> Estimate:
        points = [samples.points[i] for i in samples.members(label)]
        factor = 1 / self.divisor(label, volume, work).value
        if self.window == "normal" and not work.errs("constant-omitted"):
            factor *= normal_constant(samples.dimension)
        if self.is_in_pieces:
            pieces = [p._replace(formula=tidy(factor * p.formula)) for p in self.kernel.summed(scalars(points))]
            estimate, formula = Estimate(factor, pieces), as_piecewise(pieces)
        else:
            windows = [self.kernel.around(point, general_point(samples).value) for point in points]
            estimate, formula = Estimate(factor, []), factor * sympy.Add(*windows)
        carried = work.decide(("formula", label) if self.classifies else "formula", formula)
        return estimate if carried is formula else estimate._replace(pieces=pieces_of(carried) or [])

    def find_regions(self, estimates: list[Estimate], priors: list[Quantity], work: Recorder) -> list[Region]:
        regions = list(_regions([estimate.pieces for estimate in estimates], [prior.value for prior in priors]))
        decided = [name_of(break_tie(region.best, self.ties), self.samples.names) for region in regions]
        changes = [n for n in range(1, len(regions)) if decided[n] != decided[n - 1]]
        thresholds = work.decide("thresholds", [regions[n].interval.low for n in changes])
        work.decide("regions", [decided[n] for n in (0, *changes)])
        work.decide("boundaries", [tidy(X - threshold) for threshold in thresholds])
        return regions

    def mistakes(self) -> Iterator[Mistake]:
        if not equal(self.width, ONE):
            yield Mistake("volume-omitted")
            if self.samples.dimension > 1:
                yield Mistake("power-omitted")
            if self.window == "normal":
                yield Mistake("sd-for-variance", replace(self, width=square_root(self.width)))
        yield Mistake("count-omitted")
        if self.window == "box":
            yield from self.conventions("edge")
            yield Mistake("half-width", replace(self, width=2 * self.width))
        if self.window == "normal":
            yield Mistake("constant-omitted")
        if self.classifies:
            yield Mistake("all-counted")
            if len(set(self.priors or self.samples.frequencies)) > 1:
                yield Mistake("priors-ignored", replace(self, priors=(ONE / len(self.classes),) * len(self.classes)))

    def check(self, work: Recorder, outcome: Outcome) -> Checks:
        return check_estimates(self, work, outcome)


def _regions(classes: list[list[Piece]], priors: list[Scalar]) -> Iterator[Region]:
    cuts = ascending(piece.interval.low for pieces in classes for piece in pieces[1:])
    for cell in list(Interval().cut_at(cuts))[1:-1]:
        formulas = (next(piece.formula for piece in pieces if piece.interval.covers(cell)) for pieces in classes)
        scores = tuple(tidy(prior * formula) for prior, formula in zip(priors, formulas, strict=True))
        gaps = (one - other for one, other in combinations(scores, 2))
        roots = (tidy(-gap.xreplace({X: ZERO}) / slope) for gap in gaps if (slope := gap.diff(X)) != 0)
        for interval in cell.cut_at(ascending(filter(cell.holds, roots))):
            probe = {X: interval.simple_point()}
            yield Region(interval, scores, greatest([score.xreplace(probe) for score in scores]))


PROBLEM = Parzen
