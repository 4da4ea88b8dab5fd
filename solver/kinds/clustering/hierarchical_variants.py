"""Variants of a hierarchy: other samples or distances, with no tie or inversion that the example lacks."""

from fractions import Fraction
from itertools import combinations, pairwise

from solver.exact.compare import compare, equal
from solver.exact.values import scalars
from solver.kinds.base_variants import Drawer, Draws, SampleVariety, Traits
from solver.kinds.clouds import Groups
from solver.kinds.clustering.hierarchical import Hierarchical
from solver.kinds.clustering.hierarchical_table import Tree
from solver.kinds.fresh import Axis, Dice, Number, as_fraction
from solver.steps.recorder import Recorder

_TRIES = 20


class HierarchicalVariety(SampleVariety[Hierarchical, Tree]):
    FIELDS = ("samples", "distances")

    def fresh_groups(self, dice: Dice) -> Groups:
        return self.cloud.stirred(dice, self.cloud.shift(dice), around=self.cloud.turned(dice))

    def drawers(self) -> dict[str, Drawer]:
        return {"samples": super().drawers()["samples"]} if self.example.samples else {"distances": self.distances}

    def distances(self, draws: Draws) -> list[list[Number]]:
        """The samples change places, and each distance moves a little."""
        dice, matrix = draws.dice("distances"), self.example.distances
        places = range(len(matrix))
        order, pairs = dice.shuffled(places), list(combinations(places, 2))
        shuffled = [[matrix[i][j] for j in order] for i in order]
        if not all(entry.is_Rational for entry in scalars(matrix)):
            return shuffled
        axis = Axis.of(matrix[i][j] for i, j in pairs)
        axis = axis._replace(least=1)
        example = [list(map(as_fraction, row)) for row in shuffled]
        is_metric = _is_metric(example)
        for _ in range(_TRIES):
            fresh, shift = [row.copy() for row in example], dice.between(0, axis.reach(2))
            for i, j in pairs:
                moved = axis.step * axis.near(axis.place(example[i][j]) + shift, dice, 1)
                fresh[i][j] = fresh[j][i] = moved if example[i][j] else Fraction(0)
            if not is_metric or _is_metric(fresh):
                return [list(row) for row in fresh]
        return shuffled

    def traits(self, problem: Hierarchical, work: Recorder, outcome: Tree) -> Traits:
        heights, clusters = work.values["heights"], work.values.get("clusters", [])
        has_ties = any(len(merge.closest) > 1 for merge in outcome.merges)
        ties = problem.ties if has_ties else None
        is_numeric = all(height.is_number for height in heights)
        return Traits(
            counts={"merges of two single samples": sum(len(m.cluster.members) == 2 for m in outcome.merges)},
            form={
                "number of clusters": len(clusters),
                "presence of an inversion": is_numeric and any(compare(a, b) > 0 for a, b in pairwise(heights)),
            },
            flaws={
                "two samples at one point": heights[0] == 0,
                "tied merges": has_ties,
                "a tie that may change the answer": has_ties
                and (ties is None or any(tie.change for tie in ties.by_merge.values())),
                "a cluster of one sample": any(len(members) == 1 for members in clusters),
                "a merge at the threshold": problem.cut.threshold is not None
                and any(equal(height, problem.cut.threshold) for height in heights),
            },
        )


def _is_metric(matrix: list[list[Fraction]]) -> bool:
    triangles = combinations(range(len(matrix)), 3)
    return all(
        2 * max(sides) <= sum(sides) for i, j, k in triangles if (sides := (matrix[i][j], matrix[j][k], matrix[i][k]))
    )


VARIETY = HierarchicalVariety
