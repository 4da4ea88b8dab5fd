"""The k-nearest-neighbour rule (Duda, Hart and Stork, section 4.5)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from typing import ClassVar, NamedTuple, Self

from solver import limits
from solver.errors import ProblemError
from solver.exact.compare import by_value, least, sign
from solver.exact.values import Scalar, Vector, tidy
from solver.kinds.base import Mistake, SampleProblem, name_of
from solver.kinds.distances import METRIC, by_another_formula, ranked, read_k, record_distance, separation
from solver.kinds.features import FEATURE_VALUES, general_point, in_feature_space
from solver.kinds.neighbours.boundary import Edge, Stretch, edges, stretches
from solver.kinds.neighbours.voting import TIED_VOTE, Rule, count_votes, winner
from solver.kinds.statistics import mean
from solver.spec.fields import Field, Fields
from solver.spec.samples import SAMPLE_FIELDS, Samples, read_samples
from solver.steps.formula import Sum, Term
from solver.steps.recorder import Recorder, agree, confirm

_MOST_SAMPLES_FOR_A_BOUNDARY = 60


class Boundary(NamedTuple):
    stretches: list[Stretch]
    edges: list[Edge]


class Recount(NamedTuple):
    """The distances from one point by a second formula, and the ranking that they give."""

    point: Vector
    separations: list[Term]
    order: list[int]


def require_few_distances(samples: Samples, fields: Fields) -> None:
    if len(samples.points) * len(samples.queries) > limits.DISTANCES:
        raise fields.error(
            "query", f"this needs more than the limit of {limits.DISTANCES:,} distances", "Give fewer points."
        )


@dataclass(frozen=True)
class Knn(SampleProblem[Boundary, list[Recount]]):
    name = "knn"
    FIELDS = (*SAMPLE_FIELDS, Field("k", "1"), METRIC, TIED_VOTE)
    VALUES: ClassVar[dict[str, str]] = FEATURE_VALUES | {
        "d2": "mapped_samples mapped",
        "distances": "d2",
        "neighbors": "distances",
        "votes": "neighbors",
        "decisions": "votes neighbors",
        "thresholds": "mapped_samples",
        "regions": "thresholds",
        "boundaries": "mapped_samples thresholds",
    }
    NUMBERED: ClassVar[dict[str, str]] = {"x#": "thresholds"}
    NEEDS_EVERY_CLASS = False

    samples: Samples
    k: int
    metric: str
    ties: str
    kept: tuple[int, ...] = ()
    """Where the samples are those kept of a larger set, the position that each has there."""

    @classmethod
    def read(cls, fields: Fields) -> Self:
        samples = read_samples(fields)
        k = read_k(fields, samples)
        require_few_distances(samples, fields)
        return cls(samples, k, fields.choice("metric"), fields.choice("ties"))

    def trained_on(self, kept: Sequence[int], queries: Sequence[Vector]) -> Self:
        if self.k > len(kept):
            raise ProblemError(f"k is {self.k}, but there are only {len(kept)} samples", "Lower k, or add samples.")
        return super().trained_on(kept, queries)

    @property
    def rule(self) -> Rule:
        return Rule(self.samples.labels, len(self.samples.names), self.k, self.ties)

    @property
    def positions(self) -> Sequence[int]:
        return self.kept or range(len(self.samples.points))

    def numbered(self, samples: Sequence[int]) -> list[int]:
        """As the sheet numbers them, from 1."""
        return [self.positions[i] + 1 for i in samples]

    def with_numbers(self, numbers: Sequence[int]) -> list[int]:
        return [self.positions.index(number - 1) for number in numbers]

    def points(self, work: Recorder) -> list[Vector]:
        """The samples as the solver saw them."""
        mapped = work.values.get("mapped_samples")
        return [mapped[i] for i in self.positions] if mapped else list(self.samples.points)

    def answers(self) -> list[str]:
        return ["decisions" if self.samples.queries else "boundaries"]

    def solve(self, work: Recorder) -> Boundary:
        samples = in_feature_space(self.samples, work)
        self.classify(samples, work)
        return self.find_boundary(samples, work) if "thresholds" in work.needed else Boundary([], [])

    def classify(self, samples: Samples, work: Recorder) -> None:
        for q, query in enumerate(samples.queries):
            separations, distances = [], []
            for i, sample in enumerate(samples.points):
                name = f"d_{{{self.positions[i] + 1}}}"
                distance, rank = record_distance((q, i), name, query, sample, self.metric, work)
                distances.append(distance.value)
                separations.append(rank)
            by_distance = partial(self.nearest_samples, distances, work)
            numbers = self.nearest_samples(separations, work)
            numbers = work.decide(
                ("neighbors", q), numbers, by_distance, partial(self.ties_reversed, numbers, distances)
            )
            nearest = self.with_numbers(numbers)
            votes = work.decide(("votes", q), count_votes(nearest, samples.labels, len(samples.names)))
            work.decide(("decisions", q), name_of(winner(votes, nearest, samples.labels, self.ties), samples.names))

    def nearest_samples(self, separations: list[Scalar], work: Recorder) -> list[int]:
        """Their numbers, from 1."""
        order = ranked(separations)
        if work.errs("tie-order"):
            order = [len(order) - 1 - i for i in ranked(separations[::-1])]
        chosen = order[::-1][: self.k] if work.errs("farthest") else order[: self.k]
        return self.numbered(sorted(chosen) if work.errs("not-ranked") else chosen)

    def ties_reversed(self, numbers: list[int], distances: list[Scalar]) -> list[int]:
        """The same neighbours with those equally far in the other order, if that leaves the vote as it is."""
        nearest = self.with_numbers(numbers)
        other = sorted(nearest, key=lambda i: (by_value(distances[i]), -i))
        return self.numbered(other) if self.rule.decision(other) == self.rule.decision(nearest) else numbers

    def find_boundary(self, samples: Samples, work: Recorder) -> Boundary:
        handy = len(samples.points) <= _MOST_SAMPLES_FOR_A_BOUNDARY
        general = general_point(samples).value
        if handy and samples.dimension == 1:
            found = stretches(samples.points, self.rule)
            changes = [after for before, after in pairwise(found) if before.decision != after.decision]
            thresholds = work.decide("thresholds", [stretch.interval.low for stretch in changes])
            work.decide("regions", [name_of(stretch.decision, samples.names) for stretch in (found[0], *changes)])
            work.decide("boundaries", [tidy(general[0] - threshold) for threshold in thresholds])
            return Boundary(found, [])
        if handy and samples.dimension == 2 and self.k == 1 and self.metric == "euclidean":
            pieces = edges(samples.points, samples.labels)
            work.begin("boundaries")
            for n, edge in enumerate(pieces):
                own, other = (separation(general, samples.points[i], "euclidean") for i in edge[:2])
                work.let(("boundaries", n), "", Sum([(1, other), (-1, own)]))
            return Boundary([], pieces)
        work.decide("boundaries", None)
        return Boundary([], [])

    def mistakes(self) -> Iterator[Mistake]:
        yield from self.conventions("metric")
        if self.k > 1:
            yield Mistake("k-ignored", replace(self, k=1))
            yield from self.conventions("ties")
        yield from map(Mistake, ("root-omitted", "tie-order", "not-ranked", "farthest"))

    def check(self, work: Recorder, outcome: Boundary) -> list[Recount]:
        points = self.points(work)
        recounts = []
        for q, query in enumerate(work.values.get("mapped", self.samples.queries)):
            recount = self.recount(query, points)
            name = "d2" if self.metric == "euclidean" else "distances"
            for i, again in enumerate(recount.separations):
                agree(again, work.quantity((name, q, i)), f"the distance to sample {i + 1} differs")
            confirm(self.numbered(recount.order[: self.k]) == work.values["neighbors"][q], "the neighbours differ")
            recounts.append(recount)
        for edge, function in zip(outcome.edges, work.values.get("boundaries") or [], strict=False):
            recounts.append(self.recount(edge.inner_point, points))
            nearest = least([again.value for again in recounts[-1].separations])
            on_line = function.xreplace(dict(zip(self.samples.variables, edge.inner_point, strict=False)))
            confirm(
                {edge.first, edge.second} <= set(nearest) and (bool(self.samples.features) or sign(on_line) == 0),
                "an edge is misplaced",
            )
        for stretch in outcome.stretches:
            recounts.append(self.recount((stretch.interval.simple_point(),), points))
            confirm(sorted(recounts[-1].order[: self.k]) == stretch.neighbours, "a stretch has other neighbours")
        if work.values.get("boundaries", True) in (None, []) and not outcome.stretches:
            recounts += [self.try_the_rule_at_the_mean(label, points) for label in sorted(set(self.samples.labels))]
        return recounts

    def try_the_rule_at_the_mean(self, label: int, points: list[Vector]) -> Recount:
        centre = mean(label, [points[i] for i in self.samples.members(label)]).value
        recount = self.recount(centre, points)
        confirm(
            recount.order == ranked([separation(centre, x, self.metric).value for x in points]), "the rankings differ"
        )
        return recount

    def recount(self, point: Vector, samples: list[Vector]) -> Recount:
        separations = [by_another_formula(point, sample, self.metric) for sample in samples]
        return Recount(point, separations, ranked([again.value for again in separations]))


PROBLEM = Knn
