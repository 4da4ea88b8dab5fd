"""Variants of a k-NN estimate: other samples and queries, with no new tie and no new ball without a volume."""

from solver.exact.compare import equal
from solver.kinds.base_variants import Traits, has_zero, sample_flaws
from solver.kinds.estimation.density_variants import DensityVariety
from solver.kinds.estimation.knn_density import KnnDensity, Stretch
from solver.steps.recorder import Recorder


class KnnDensityVariety(DensityVariety[KnnDensity, list[Stretch]]):
    def traits(self, problem: KnnDensity, work: Recorder, outcome: list[Stretch]) -> Traits:
        radii, distances = work.values.get("radius", []), work.values.get("distances", [])
        on_the_edge = [sum(equal(d, radius) for d in own) for radius, own in zip(radii, distances, strict=True)]
        return Traits(
            counts={"pieces": len(outcome)},
            flaws=sample_flaws(problem)
            | {
                "several samples on a ball's edge": any(count > 1 for count in on_the_edge),
                "a ball with no volume": has_zero(radii),
            },
        )


VARIETY = KnnDensityVariety
