"""The k-nearest-neighbour estimate of a density (Duda, Hart and Stork, section 4.4)."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, NamedTuple, Self

import sympy

from solver import limits
from solver.exact import linear
from solver.exact.charts import Interval
from solver.exact.compare import by_value, compare, sign
from solver.exact.piecewise import Piece, as_piecewise, joined
from solver.exact.values import INFINITY, ONE, Scalar, Vector, X, scalars, tidy
from solver.kinds.base import Mistake, SampleProblem
from solver.kinds.distances import ranked, read_k, record_distance, separation
from solver.kinds.estimation.density import (
    MOST_SAMPLES_FOR_A_FORMULA,
    estimate_name,
    is_a_plain_line,
    require_few_pairs,
)
from solver.kinds.features import FEATURE_VALUES, in_feature_space, points_worked_on
from solver.kinds.meanings import USUAL_MEANINGS, Meaning
from solver.spec.fields import Field, Fields
from solver.spec.samples import UNLABELLED_FIELDS, Samples, read_unlabelled
from solver.steps.formula import Call, Quantity, Term
from solver.steps.recorder import Recorder, agree, confirm


class Stretch(NamedTuple):
    """Of the line, on which the k-th neighbour stays at one place."""

    piece: Piece
    place: Scalar
    radius: Scalar


class Recount(NamedTuple):
    """The samples in a ball, counted without ranking them, and the k that the estimate there stands for."""

    point: Vector
    radius: Scalar
    inside: int
    on_the_edge: int
    k: Term | None
    """None where the ball is a point."""


def unit_ball(dimension: int) -> Scalar:
    half = sympy.Rational(dimension, 2)
    return sympy.pi**half / sympy.gamma(half + 1)


@dataclass(frozen=True)
class KnnDensity(SampleProblem[list[Stretch], list[Recount]]):
    name = "knn-density"
    FIELDS = (*UNLABELLED_FIELDS, Field("k", "1"))
    VALUES: ClassVar[dict[str, str]] = FEATURE_VALUES | {
        "d2": "mapped_samples mapped",
        "distances": "d2",
        "neighbors": "distances",
        "radius": "neighbors distances",
        "volume": "radius",
        "density": "volume",
        "formula": "mapped_samples",
    }
    MEANINGS: ClassVar[dict[str, Meaning]] = USUAL_MEANINGS | {"formula": Meaning.PIECEWISE}

    samples: Samples
    k: int

    @classmethod
    def read(cls, fields: Fields) -> Self:
        samples = read_unlabelled(fields)
        k = read_k(fields, samples)
        require_few_pairs(fields, samples, limits.DISTANCES)
        return cls(samples, k)

    def answers(self) -> list[str]:
        return ["density" if self.samples.queries else "formula"]

    def solve(self, work: Recorder) -> list[Stretch]:
        samples = in_feature_space(self.samples, work)
        for q in range(len(samples.queries)):
            distances, ranked_by = self.measure(q, samples, work)
            numbers = work.decide(
                ("neighbors", q), [i + 1 for i in ranked(ranked_by)[: self.k]], partial(self.ties_reversed, ranked_by)
            )
            radius = work.let(("radius", q), "r", distances[numbers[-1] - 1])
            volume = work.let(("volume", q), "V", self.volume(radius, work))
            if sign(volume.value) == 0:
                work.decide(("density", q), INFINITY)
            else:
                work.let(("density", q), estimate_name(samples), self.estimate(volume, work))
        if "formula" not in work.needed:
            return []
        is_handy = is_a_plain_line(samples) and len(samples.points) <= MOST_SAMPLES_FOR_A_FORMULA
        stretches = self.stretches(work) if is_handy else []
        work.decide("formula", as_piecewise([stretch.piece for stretch in stretches]) if stretches else None)
        return stretches

    def measure(self, q: int, samples: Samples, work: Recorder) -> tuple[list[Quantity], list[Scalar]]:
        """The distances, and what the samples are ranked by: their squares, where those are at hand."""
        metric = "euclidean" if samples.dimension > 1 else "manhattan"
        found = [
            record_distance((q, i), f"d_{{{i + 1}}}", samples.queries[q], sample, metric, work)
            for i, sample in enumerate(samples.points)
        ]
        return [distance for distance, _ in found], [rank for _, rank in found]

    def ties_reversed(self, separations: list[Scalar]) -> list[int]:
        return [len(separations) - i for i in ranked(separations[::-1])[: self.k]]

    def volume(self, radius: Quantity, work: Recorder) -> Term:
        dimension = self.samples.dimension
        if work.errs("radius-for-volume"):
            return radius
        if work.errs("cube"):
            return (2 * radius) ** dimension
        return Quantity(unit_ball(dimension)) * (radius**dimension if dimension > 1 else radius)

    def estimate(self, volume: Term, work: Recorder) -> Term:
        k = Quantity(ONE * (self.k - work.errs("k-less-one")), "k")
        return k / (volume if work.errs("count-omitted") else Quantity(ONE * len(self.samples.points), "N") * volume)

    def stretches(self, work: Recorder) -> list[Stretch]:
        """The k nearest are a run of the sorted samples, and the farther end of that run is the k-th."""
        places = sorted(scalars(self.samples.points), key=by_value)
        ends = []  # where each stretch ends, and the place of its k-th neighbour
        for first, last, following in zip(places, places[self.k - 1 :], [*places[self.k :], INFINITY], strict=False):
            ends += [(tidy((first + last) / 2), last), (tidy((first + following) / 2), first)]
        lows = [-INFINITY, *(end for end, _ in ends)]
        by_place = joined(
            Piece(Interval(low, high), place, "<≤" if high.is_finite else "<<")
            for low, (high, place) in zip(lows, ends, strict=False)
            if compare(low, high) < 0
        )
        factor, found = self.estimate(self.volume(Quantity(ONE), work), work).value, []
        for interval, place, signs in by_place:
            radius = abs(X - place) if interval.holds(place) else compare(interval.high, place) * (X - place)
            found.append(Stretch(Piece(interval, factor / radius, signs), place, radius))
        return found

    def mistakes(self) -> Iterator[Mistake]:
        yield from map(Mistake, ("radius-for-volume", "count-omitted"))
        if self.samples.dimension > 1:
            yield from map(Mistake, ("root-omitted", "cube"))
        if self.k > 1:
            yield Mistake("k-less-one")

    def check(self, work: Recorder, outcome: list[Stretch]) -> list[Recount]:
        points, values = points_worked_on(self.samples, work), work.values
        queries = values.get("mapped", self.samples.queries)
        recounts = [self.recount(x, values["radius"][q], values["density"][q], points) for q, x in enumerate(queries)]
        for piece, place, radius in outcome:
            x = piece.interval.simple_point()
            x = Interval(place, piece.interval.high).simple_point() if x == place else x
            at = [tidy(formula.xreplace({X: x})) for formula in (radius, piece.formula)]
            recounts.append(self.recount((x,), at[0], at[1], points))
        if "formula" in values and not outcome:
            centre = linear.scale(ONE / len(points), linear.total(points))
            squares = [separation(centre, point, "euclidean") for point in points]
            radius = Quantity(Call("sqrt", squares[ranked([s.value for s in squares])[self.k - 1]]).value)
            density = self.estimate(self.volume(radius, work), work).value if sign(radius.value) else INFINITY
            recounts.append(self.recount(centre, radius.value, density, points))
        return recounts

    def recount(self, point: Vector, radius: Scalar, density: Scalar, points: list[Vector]) -> Recount:
        room = tidy(radius**2 - linear.dot(point, point))
        sides = [compare(linear.dot(s, s) - 2 * linear.dot(point, s), room) for s in points]
        inside, on_the_edge = sides.count(-1), sides.count(0)
        confirm(inside < self.k <= inside + on_the_edge, "a ball does not just reach the k-th neighbour")
        if sign(radius) == 0:
            confirm(density == INFINITY, "a ball with no volume has a finite estimate")
            return Recount(point, radius, inside, on_the_edge, None)
        dimension = len(point)
        volume = 2 * radius if dimension % 2 else ONE
        for d in range(2 + dimension % 2, dimension + 1, 2):  # two dimensions more multiply it by 2πr²/d
            volume *= 2 * sympy.pi * radius**2 / d
        k = Quantity(ONE * len(points)) * Quantity(tidy(volume)) * Quantity(density)
        agree(k, Quantity(ONE * self.k), "the estimate does not give k back")
        return Recount(point, radius, inside, on_the_edge, k)


PROBLEM = KnnDensity
