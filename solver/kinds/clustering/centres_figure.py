"""Clusters with a spoke from each sample to its centre."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from solver.document.figures.geometry import Point
from solver.document.figures.scene import Curve, Scene
from solver.exact.values import Vector
from solver.kinds.clustering.clusters_figure import ClusterPicture
from solver.kinds.features import points_worked_on
from solver.kinds.sample_sheet import SampleSheet

_MOST_SPOKES = 60
_ABOVE_THE_LINE = 0.62


def among_features(sheet: SampleSheet[Any, Any, Any]) -> SampleSheet[Any, Any, Any]:
    """The sheet as if the mapped samples were given, since the centres lie among those."""
    samples = sheet.samples
    if not samples.features:
        return sheet
    points = tuple(points_worked_on(samples, sheet.work))
    mapped = replace(samples, points=points, variables=samples.features, features=(), columns=())
    return type(sheet)(replace(sheet.problem, samples=mapped), sheet.work, sheet.outcome, sheet.checks, sheet.page)


class CentresPicture(ClusterPicture):
    def __init__(self, sheet: SampleSheet[Any, Any, Any], *drawn: Any) -> None:
        super().__init__(sheet, sheet.work.values["clusters"], sheet.work.values["centers"], *drawn)

    def off_the_line(self, centre: Vector) -> Point:
        """On a number line, a centre stands above the samples so as not to hide one."""
        x, y = self.place(centre, None)
        return x, _ABOVE_THE_LINE if self.is_a_line else y

    def with_spokes(self, centres: Sequence[Point], *more: Point) -> Scene:
        scene = self.of_clusters(*centres, *more)
        spokes = [
            [centre, self.points[number - 1]]
            for centre, cluster in zip(centres, self.clusters, strict=True)
            for number in cluster
            if centre != self.points[number - 1]
        ]
        if 0 < len(spokes) <= _MOST_SPOKES:
            scene.curves.append(Curve(spokes, "guide"))
        return scene
