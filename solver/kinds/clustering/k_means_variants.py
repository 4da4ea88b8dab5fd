"""Variants of k-means: other samples and starting centres, with as many rounds and no new tie or empty cluster."""

from typing import Any

from solver.kinds.base_variants import Drawer, Draws, SampleVariety, Traits
from solver.kinds.clustering.centres import tied_centres
from solver.kinds.clustering.k_means import KMeans
from solver.kinds.stopping import Ending
from solver.steps.recorder import Recorder


class KMeansVariety(SampleVariety[KMeans, Ending]):
    FIELDS = ("samples", "start")

    def drawers(self) -> dict[str, Drawer]:
        return {"samples": super().drawers()["samples"], "start": self.fresh_start}

    def fresh_start(self, draws: Draws) -> list[Any]:
        """Centres that were samples are samples again."""
        dice, (points,) = draws.dice("start"), self.groups_in(draws.fresh)
        start, example = self.example.start, self.example.samples.points
        chosen = dice.shuffled(range(len(points)))
        if set(start) == set(example[: len(start)]):
            chosen.sort()
        between = self.cloud.among(start, [points], dice)
        return [
            list(points[chosen[j % len(points)]]) if centre in example else between[j] for j, centre in enumerate(start)
        ]

    def traits(self, problem: KMeans, work: Recorder, outcome: Ending) -> Traits:
        values, points = work.values, problem.samples.points
        rounds = values["passes"]
        return Traits(
            counts={"rounds": rounds},
            form={"end to the run": outcome.reason, "number of rounds": min(rounds, 4)},
            flaws={
                "two samples at one point": len(set(points)) < len(points),
                "two starting centres at one point": len(set(problem.start)) < len(problem.start),
                "a sample with two nearest centres": any(map(tied_centres, values[problem.ranked_by])),
                "an empty cluster": any([] in clusters for clusters in values["assignments"]),
                "a cluster of one sample": any(len(cluster) == 1 for cluster in values["clusters"]),
            },
        )


VARIETY = KMeansVariety
