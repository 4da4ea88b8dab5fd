"""Variants of the max-min method: other samples, with as many centres and no new tie."""

from solver.exact.compare import equal
from solver.exact.ranking import greatest
from solver.kinds.base_variants import Drawer, SampleVariety, Traits
from solver.kinds.clustering.centres import squares, tied_centres
from solver.kinds.clustering.max_min import MaxMin
from solver.steps.recorder import Recorder


class MaxMinVariety(SampleVariety[MaxMin, None]):
    FIELDS = ("samples",)

    def drawers(self) -> dict[str, Drawer]:
        return {"samples": super().drawers()["samples"]}

    def traits(self, problem: MaxMin, work: Recorder, outcome: None) -> Traits:
        values, points = work.values, problem.samples.points
        rows = list(map(squares, zip(*values["distances"], strict=True)))
        return Traits(
            form={"number of centres": len(values["seeds"])},
            flaws={
                "two samples at one point": len(set(points)) < len(points),
                "two furthest samples": any(len(greatest(squares(own))) > 1 for own in values["nearest"][:-1]),
                "a distance equal to the threshold": equal(*squares([values["farthest"][-1], values["threshold"]])),
                "a sample with two nearest centres": bool(tied_centres(rows)),
                "a cluster of one sample": any(len(cluster) == 1 for cluster in values["clusters"]),
            },
        )


VARIETY = MaxMinVariety
