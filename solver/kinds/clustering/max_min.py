"""Clustering by the maximum of the minimum distances (Tou and Gonzalez, section 3.3.4)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self

from solver import limits
from solver.errors import ProblemError
from solver.exact.compare import by_value, compare, equal, least, sign
from solver.exact.ranking import greatest
from solver.exact.values import Scalar, Vector, tidy
from solver.kinds.base import Mistake, Problem
from solver.kinds.clustering.centres import (
    POINT_FIELDS,
    TIED_CENTRES,
    by_nearest_centre,
    other_metrics,
    separations,
    squares,
)
from solver.kinds.distances import METRIC, record_distance
from solver.kinds.features import in_feature_space, points_worked_on
from solver.kinds.meanings import USUAL_MEANINGS, Meaning
from solver.spec.fields import Field, Fields
from solver.spec.samples import Samples, read_unlabelled
from solver.steps.formula import Call, Labelled, Quantity
from solver.steps.recorder import Recorder, confirm


class Checks(NamedTuple):
    outermost: list[int]
    """The member of each cluster that is furthest from its centre."""


def centre_name(cluster: int) -> str:
    return rf"\mathbf{{z}}_{{{cluster + 1}}}"


@dataclass(frozen=True)
class MaxMin(Problem[None, Checks]):
    name = "max-min"
    FIELDS = (*POINT_FIELDS, Field("theta", "1/2"), Field("first", "1"), METRIC, TIED_CENTRES)
    VALUES: ClassVar[dict[str, str]] = {
        "mapped_samples": "",
        "d2": "mapped_samples candidates",
        "distances": "mapped_samples d2 candidates",
        "nearest": "distances",
        "candidates": "nearest",
        "farthest": "nearest candidates",
        "threshold": "farthest",
        "accepted": "farthest threshold",
        "seeds": "candidates accepted",
        "clusters": "seeds distances",
        "centers": "seeds",
    }
    MEANINGS = USUAL_MEANINGS | {"accepted": Meaning.TRUTH, "seeds": Meaning.SAMPLE_SET, "clusters": Meaning.PARTITION}
    NUMBERED: ClassVar[dict[str, str]] = {"C#": "clusters", "z#": "seeds"}
    BY_CLUSTER: ClassVar[dict[str, str]] = {"centers": "clusters"}

    samples: Samples
    theta: Scalar
    first: int
    metric: str
    ties: str

    @classmethod
    def read(cls, fields: Fields) -> Self:
        samples = read_unlabelled(fields)
        theta, first = fields.read.positive(fields["theta"]), fields.read.count(fields["first"], len(samples.points))
        return cls(samples, theta, first, fields.choice("metric"), fields.choice("ties"))

    def answers(self) -> list[str]:
        return ["seeds", "clusters"]

    def solve(self, work: Recorder) -> None:
        points = in_feature_space(self.samples, work).points
        lists = ("distances", "nearest", "candidates", "farthest", "accepted")
        work.begin(*["d2"] * (self.metric == "euclidean"), *lists, unbounded=True)
        seeds, columns = [self.first], {}
        nearest: list[Quantity] = []
        threshold = None
        while True:
            j = len(seeds) - 1
            distances = self.measure(j, points, seeds[j], work)
            columns[seeds[j]] = squares([distance.value for distance in distances])
            nearest = self.keep_the_nearer(j, nearest or distances, distances, work)
            furthest = greatest(squares([distance.value for distance in nearest]))
            candidate = work.decide(("candidates", j), furthest[0 if self.ties == "lowest" else -1] + 1)
            reach = Labelled(r"\max_i \min_j d_{ij}", Quantity(nearest[candidate - 1].value))
            farthest = work.let(("farthest", j), f"D_{{{j + 1}}}", reach)
            if threshold is None:
                theta = Quantity(self.theta, r"\theta")
                factor = Call("sqrt", theta) if work.errs("theta-on-squares") else theta
                threshold = work.let("threshold", "T", factor * farthest)
                is_far = sign(farthest.value) > 0
            else:
                is_far = compare(*squares([farthest.value, threshold.value])) > 0
            if not work.decide(("accepted", j), is_far):
                break
            seeds.append(candidate)
        self.assign(seeds, columns, work)

    def measure(self, j: int, points: Sequence[Vector], seed: int, work: Recorder) -> list[Quantity]:
        if j >= limits.CLASSES:
            cause = f"there would be more than the limit of {limits.CLASSES} centres"
            raise ProblemError(cause, "Raise theta.", field="theta")
        if (j + 1) * len(points) > limits.DISTANCES:
            cause = f"this needs more than the limit of {limits.DISTANCES:,} distances"
            raise ProblemError(cause, "Raise theta, or give fewer samples.", field="theta")
        return [
            record_distance((j, i), f"d_{{{i + 1},{j + 1}}}", point, points[seed - 1], self.metric, work)[0]
            for i, point in enumerate(points)
        ]

    @staticmethod
    def keep_the_nearer(j: int, so_far: list[Quantity], new: list[Quantity], work: Recorder) -> list[Quantity]:
        nearer = (pair[least(squares([d.value for d in pair]))[0]] for pair in zip(so_far, new, strict=True))
        return [work.let(("nearest", j, i), "", Quantity(distance.value)) for i, distance in enumerate(nearer)]

    def assign(self, found: list[int], columns: dict[int, list[Scalar]], work: Recorder) -> None:
        """A student may give the centres in another order, or give other ones."""
        points, given = points_worked_on(self.samples, work), work.decide("seeds", found)
        others = (seed for seed in given if seed not in found)
        seeds = [*filter(None, [seed if seed in given else next(others, 0) for seed in found]), *others]
        for seed in (seed for seed in seeds if seed not in columns):
            column = [row[0] for row in separations(points, [points[seed - 1]], self.metric)]
            columns[seed] = column if self.metric == "euclidean" else squares(column)
        work.decide("clusters", by_nearest_centre(list(zip(*map(columns.get, seeds), strict=True)), self.ties))
        for j, seed in enumerate(seeds):
            work.let(("centers", j), centre_name(j), Quantity(points[seed - 1]))

    def mistakes(self) -> Iterator[Mistake]:
        if self.metric == "euclidean":
            yield Mistake("theta-on-squares")
            yield Mistake("root-omitted", is_rare=True)
        yield from other_metrics(self)
        yield from self.conventions("ties")

    def check(self, work: Recorder, outcome: None) -> Checks:
        values = work.values
        seeds = values["seeds"]
        rows = separations(points_worked_on(self.samples, work), values["centers"], self.metric, is_a_check=True)
        rows = rows if self.metric == "euclidean" else list(map(squares, rows))
        for j, seed in enumerate(seeds):
            confirm(equal([row[j] for row in rows], squares(values["distances"][j])), "a distance differs")
            if j:
                gaps = [min(row[:j], key=by_value) for row in rows]
                confirm(seed - 1 in greatest(gaps), f"centre {j + 1} is not the furthest sample")
        confirm(by_nearest_centre(rows, self.ties) == values["clusters"], "the clusters differ")

        bound = tidy(self.theta**2 * rows[seeds[:2][-1] - 1][0])
        confirm(equal([bound], squares([values["threshold"]])), "the threshold differs")
        for j, seed in enumerate(seeds[2:], start=2):
            confirm(all(compare(gap, bound) > 0 for gap in rows[seed - 1][:j]), f"centre {j + 1} is too near another")
        outermost = []
        for j, cluster in enumerate(values["clusters"]):
            outermost.append(cluster[greatest([rows[number - 1][j] for number in cluster])[0]] - 1)
            confirm(compare(rows[outermost[j]][j], bound) <= 0, "a sample is too far from every centre")
        return Checks(outermost)


PROBLEM = MaxMin
