"""k-means clustering, in batch form (Duda, Hart and Stork, section 10.4.3)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, NamedTuple, Self

from solver import limits
from solver.exact.compare import equal
from solver.exact.values import ONE, ZERO, Scalar, Vector, scalars
from solver.kinds.base import Mistake, Problem
from solver.kinds.clustering.centres import (
    POINT_FIELDS,
    TIED_CENTRES,
    Clusters,
    by_nearest_centre,
    other_metrics,
    separations,
    squares,
)
from solver.kinds.distances import METRIC, separation
from solver.kinds.features import in_feature_space, points_worked_on
from solver.kinds.meanings import USUAL_MEANINGS, Meaning
from solver.kinds.stopping import MAX_PASSES, Ending, Watch, affordable_steps, hasty_passes, read_max_passes
from solver.spec.fields import Field, Fields
from solver.spec.samples import Samples, of_dimension, read_features, read_unlabelled
from solver.steps.formula import Call, Dot, Entries, Labelled, Quantity, Term, Worked, total
from solver.steps.recorder import Equality, Recorder, agree, confirm

MOST_DISTANCES_BY_HAND = 150
"""In one round. Past this they are recorded without their formulas, and their roots only when asked for."""


class Checks(NamedTuple):
    means: list[Equality]
    sse: Equality


def centre_name(cluster: int, before_round: int | None = None) -> str:
    return rf"\mathbf{{m}}_{{{cluster + 1}}}" + ("" if before_round is None else f"({before_round + 1})")


def _over(cluster: int) -> str:
    return rf"\sum_{{\mathbf{{x}} \in C_{{{cluster + 1}}}}}"


@dataclass(frozen=True)
class KMeans(Problem[Ending, Checks]):
    name = "k-means"
    FIELDS = (*POINT_FIELDS, Field("start"), Field("k"), METRIC, TIED_CENTRES, MAX_PASSES)
    VALUES: ClassVar[dict[str, str]] = {
        "mapped_samples": "",
        "d2": "mapped_samples updates",
        "distances": "mapped_samples d2 updates",
        "assignments": "d2 distances",
        "updates": "assignments",
        "passes": "assignments",
        "converged": "assignments",
        "clusters": "assignments",
        "centers": "updates clusters",
        "cluster_sse": "clusters centers",
        "sse": "cluster_sse",
    }
    MEANINGS = USUAL_MEANINGS | dict.fromkeys(("assignments", "clusters"), Meaning.PARTITION)
    NUMBERED: ClassVar[dict[str, str]] = {"C#": "clusters", "C#(#)": "assignments"}
    BY_CLUSTER: ClassVar[dict[str, str]] = {"updates": "assignments", "centers": "clusters", "cluster_sse": "clusters"}

    samples: Samples
    start: tuple[Vector, ...]
    metric: str
    ties: str
    max_passes: int | None

    @classmethod
    def read(cls, fields: Fields) -> Self:
        samples = read_unlabelled(fields)
        start = _read_start(fields, samples)
        if len(samples.points) * len(start) > limits.DISTANCES:
            raise fields.error(
                "start" if "start" in fields else "k",
                f"a round needs more than the limit of {limits.DISTANCES:,} distances",
                "Give fewer samples or centres.",
            )
        return cls(samples, start, fields.choice("metric"), fields.choice("ties"), read_max_passes(fields))

    @property
    def ranked_by(self) -> str:
        return "d2" if self.metric == "euclidean" else "distances"

    @property
    def is_by_hand(self) -> bool:
        return len(self.samples.points) * len(self.start) <= MOST_DISTANCES_BY_HAND

    def sources(self, name: str) -> list[str]:
        """Squared distances are compared as they are, so their roots lead to nothing."""
        if name == "distances":
            return ["d2"] if self.metric == "euclidean" else ["mapped_samples", "updates"]
        return [self.ranked_by] if name == "assignments" else super().sources(name)

    def answers(self) -> list[str]:
        return ["clusters", "centers", "sse"]

    @cached_property
    def mapped_start(self) -> tuple[Vector, ...]:
        return in_feature_space(replace(self.samples, points=self.start), Recorder()).points

    def members(self, cluster: Sequence[int], work: Recorder) -> list[Vector]:
        points = points_worked_on(self.samples, work)
        return [points[number - 1] for number in cluster]

    def centres_before(self, t: int, work: Recorder) -> Sequence[Vector]:
        return work.values["updates"][t - 1] if t else self.mapped_start

    def solve(self, work: Recorder) -> Ending:
        points = in_feature_space(self.samples, work).points
        steps = affordable_steps(2 * len(self.start), scalars([points, self.mapped_start]))
        watch = Watch(work, len(points), self.max_passes, steps, lambda: None)
        work.begin(self.ranked_by, "assignments", "updates", unbounded=True)
        if self.is_by_hand or "distances" in work.needed:
            work.begin("distances", unbounded=True)

        centres, clusters, is_settled = self.mapped_start, Clusters(), False
        while (not is_settled or work.is_following()) and watch.may_begin_pass(centres):
            t, before = watch.passes - 1, clusters
            clusters = work.decide(("assignments", t), by_nearest_centre(self.measure(t, centres, work), self.ties))
            moved = []
            for j, (cluster, centre) in enumerate(zip(clusters, centres, strict=False)):
                stays = not cluster or clusters == before
                formula = Quantity(centre, centre_name(j, t)) if stays else self.mean(j, cluster, centre, work)
                moved.append(work.let(("updates", t, j), centre_name(j, t + 1), formula).value)
            is_settled, centres = clusters == before or equal(tuple(moved), centres), tuple(moved)
        work.decide("passes", watch.passes)
        work.decide("converged", is_settled)
        self.conclude(clusters, centres, work)
        return watch.ending

    def measure(self, t: int, centres: Sequence[Vector], work: Recorder) -> list[Sequence[Scalar]]:
        """For each sample, what its distances from the centres are compared by."""
        points = points_worked_on(self.samples, work)
        formulas: list[Term] = (
            [Entries(separation(point, centre, self.metric) for centre in centres) for point in points]
            if self.is_by_hand
            else [Quantity(tuple(row)) for row in separations(points, centres, self.metric)]
        )
        rows = [work.let((self.ranked_by, t, i), "", formula).value for i, formula in enumerate(formulas)]
        if self.metric != "euclidean" or "distances" not in work.values or work.skips("distances"):
            return rows
        roots = (Entries(Call("sqrt", Quantity(entry)) for entry in row) for row in rows)
        return [squares(work.let(("distances", t, i), "", formula).value) for i, formula in enumerate(roots)]

    def mean(self, j: int, cluster: Sequence[int], old_centre: Vector, work: Recorder) -> Term:
        members = self.members(cluster, work) + [old_centre] * work.errs("centre-counted")
        summed = Labelled(rf"{_over(j)} \mathbf{{x}}", Worked(total(map(Quantity, members))))
        return 1 / Quantity(ONE * len(members), f"N_{{{j + 1}}}") * summed

    def conclude(self, clusters: Clusters, centres: Sequence[Vector], work: Recorder) -> None:
        found = work.decide("clusters", clusters)
        final = []
        for j, (cluster, centre) in enumerate(zip(found, centres, strict=False)):
            # A student who gives other clusters goes on with their means.
            formula = Quantity(centre) if cluster in ([], clusters[j]) else self.mean(j, cluster, centre, work)
            final.append(work.let(("centers", j), centre_name(j), formula))
        errors = [
            work.let(("cluster_sse", j), f"J_{{{j + 1}}}", self.squared_errors(j, found[j], centre, work))
            for j, centre in enumerate(final)
        ]
        summed = total(errors)
        work.let("sse", "J", summed / len(self.samples.points) if work.errs("sse-averaged") else summed)

    def squared_errors(self, j: int, cluster: Sequence[int], centre: Quantity, work: Recorder) -> Term:
        errors = [Quantity(row[0]) for row in separations(self.members(cluster, work), [centre.value], "euclidean")]
        summed = total(Call("sqrt", error) if work.errs("sse-not-squared") else error for error in errors)
        return Labelled(rf"{_over(j)} \|\mathbf{{x}} - {centre.name}\|^2", summed)

    def mistakes(self) -> Iterator[Mistake]:
        for passes in hasty_passes(self.max_passes):
            yield Mistake("stopped-early", replace(self, max_passes=passes), is_rare=passes > 1)
        yield from other_metrics(self)
        yield from self.conventions("ties")
        yield Mistake("sse-averaged")
        if self.is_by_hand:
            yield Mistake("sse-not-squared")
            yield Mistake("centre-counted", is_rare=True)

    def check(self, work: Recorder, outcome: Ending) -> Checks:
        points, values = points_worked_on(self.samples, work), work.values
        for t, clusters in enumerate(values["assignments"]):
            rows = separations(points, self.centres_before(t, work), self.metric, is_a_check=True)
            confirm(equal(rows, values[self.ranked_by][t]), f"a distance in round {t + 1} differs")
            confirm(by_nearest_centre(rows, self.ties) == clusters, f"the clusters of round {t + 1} differ")

        filled = [(j, own, work.quantity(("centers", j))) for j, own in enumerate(values["clusters"]) if own]
        means = []
        for j, cluster, centre in filled:
            deviations = total(Quantity((Quantity(x) - centre).value) for x in self.members(cluster, work))
            summed = Labelled(rf"{_over(j)} (\mathbf{{x}} - {centre.name})", deviations)
            means.append(agree(summed, Quantity((ZERO,) * len(centre.value)), f"centre {j + 1} is not a mean"))
        lengths = Labelled(r"\sum_i \|\mathbf{x}_i\|^2", Quantity(total(map(_squared_length, points)).value))
        weighted = total(len(cluster) * _squared_length(centre.value) for _, cluster, centre in filled)
        by_moments = lengths - Labelled(r"\sum_j N_j \|\mathbf{m}_j\|^2", Worked(weighted))
        return Checks(means, agree(by_moments, work.quantity("sse"), "the squared error differs by moments"))


def _squared_length(point: Vector) -> Term:
    return Quantity(Dot(Quantity(point), Quantity(point)).value)


def _read_start(fields: Fields, samples: Samples) -> tuple[Vector, ...]:
    count, dimension = len(samples.points), len(samples.variables)
    k = fields.read.count(fields["k"], limits.CLASSES) if "k" in fields else None
    if k and "start" not in fields:
        if k > count:
            raise fields.error("k", f"k is {k}, but there are only {count} samples", "Lower k, or add samples.")
        return samples.points[:k]
    if "start" not in fields:
        raise fields.error(
            "start", "start is missing", "Give the centres, or give k to start from the first k samples."
        )
    if not fields["start"].content:
        raise fields.error("start", "there are no centres", "Give at least one.")
    start = of_dimension(fields.read.points(fields["start"], dimension), dimension)
    if len(start) > limits.CLASSES:
        raise fields.error("start", f"there are more than the limit of {limits.CLASSES} centres", "Give fewer.")
    if k and k != len(start):
        raise fields.error(
            "start", f"k is {k}, but the number of centres is {len(start)}", "Give each centre by its coordinates."
        )
    read_features(fields, dimension, start)  # they must have values at the centres too
    return start


PROBLEM = KMeans
