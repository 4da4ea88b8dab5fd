"""Samples drawn by their clusters."""

from dataclasses import replace
from typing import Any

from solver.document.figures.geometry import Point
from solver.document.figures.scene import MOST_SERIES, Scene
from solver.kinds.base_figure import SamplePicture
from solver.kinds.clustering.clusters_sheet import Partition, cluster_name
from solver.kinds.sample_sheet import SampleSheet


class ClusterPicture(SamplePicture):
    """Each cluster has a marker of its own, as a class has."""

    def __init__(self, sheet: SampleSheet[Any, Any, Any], clusters: Partition, *drawn: Any) -> None:
        super().__init__(sheet, *drawn)
        self.clusters = clusters

    @staticmethod
    def can_show(sheet: SampleSheet[Any, Any, Any], clusters: Partition) -> bool:
        return SamplePicture.suits(sheet) and len(clusters) <= MOST_SERIES

    def of_clusters(self, *more: Point) -> Scene:
        scene = self.scene(*more)
        everything, *queries = scene.marks
        marks = [
            everything._replace(
                points=[everything.points[number - 1] for number in members],
                series=j,
                legend=(self.page.maths(cluster_name(j)),),
                labels=[everything.labels[number - 1] for number in members if everything.labels],
            )
            for j, members in enumerate(self.clusters)
            if members
        ]
        return replace(scene, marks=[*marks, *queries])
