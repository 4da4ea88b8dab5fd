"""Variants of linear dichotomies: other counts of points and dimensions, or samples that lie as specially."""

from fractions import Fraction

from solver.kinds.base_variants import Drawer, Draws, SampleVariety, Traits
from solver.kinds.clouds import Groups
from solver.kinds.fresh import Dice
from solver.kinds.functions.dichotomies import Counting, Dichotomies
from solver.steps.recorder import Recorder

_MORE_POINTS = 6


class DichotomiesVariety(SampleVariety[Dichotomies, Counting]):
    FIELDS = ("dimension", "points", "samples")

    def fresh_groups(self, dice: Dice) -> Groups:
        """Points on a line seldom stay on one when they are stirred."""
        cloud = self.cloud
        if self.work.values["general_position"] or not dice.between(0, 2):
            return cloud.stirred(dice, cloud.shift(dice))
        return cloud.sheared(dice) if dice.between(0, 1) else cloud.moved(dice, together=True)

    def drawers(self) -> dict[str, Drawer]:
        if self.example.samples:
            return {"samples": super().drawers()["samples"]}
        return {"dimension": self.dimension} | ({"points": self.points} if self.example.points.is_Integer else {})

    def dimension(self, draws: Draws) -> Fraction:
        dimension: int = self.example.dimension
        reach = max(1, dimension // 10)
        return Fraction(draws.dice("dimension").between(max(1, dimension - reach), dimension + reach))

    def points(self, draws: Draws) -> Fraction:
        points = int(self.example.points)
        return Fraction(draws.dice("points").between(max(2, points - _MORE_POINTS), points + _MORE_POINTS))

    def traits(self, problem: Dichotomies, work: Recorder, outcome: Counting) -> Traits:
        values = work.values
        points = problem.samples.points if problem.samples else ()
        return Traits(
            counts={"dependences": len(outcome.dependences)},
            form={"way of counting": outcome.method},
            flaws={
                "two samples at one point": len(set(points)) < len(points),
                "no dichotomy that is not separable": values["separable"] == values["total"],
            },
        )


VARIETY = DichotomiesVariety
