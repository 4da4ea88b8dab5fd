"""Variants of principal components: other samples, or another covariance, with eigenvalues as neat."""

from functools import cached_property
from math import gcd
from operator import mul

from solver.exact import eigen, linear
from solver.exact.values import ONE, Matrix, scalars
from solver.kinds.base_variants import Drawer, Draws, SampleVariety, Traits, has_zero
from solver.kinds.clouds import Groups
from solver.kinds.extraction.neatness import first_neat, is_square, may_have_a_whole_eigenvalue, moments, neatness
from solver.kinds.extraction.pca import Analysis, Pca
from solver.kinds.fresh import Dice, Number, as_fraction, like
from solver.steps.recorder import Recorder


class PcaVariety(SampleVariety[Pca, Analysis]):
    FIELDS = ("covariance", "samples", "query")
    DRAWS_FIRST = True
    PIVOTAL = ("eigenvalues", "characteristic", "explained")

    @cached_property
    def rational_axes(self) -> list[tuple[int, ...]]:
        """The example's eigenvectors in whole numbers, for the eigenvalues that are rational and not 0."""
        spaces = eigen.eigenspaces(self.work.values["covariance"]) if "characteristic" in self.work.needed else []
        vectors = [v for space in spaces if space.value.is_Rational and space.value for v in space.basis]
        return [tuple(map(int, v)) for v in vectors if all(entry.is_Integer for entry in v)]

    def fresh_groups(self, dice: Dice) -> Groups:
        cloud = self.cloud

        def stirred() -> Groups:
            return cloud.stirred(dice, cloud.shift(dice), keeps_means_round=True)

        if not self.rational_axes or self.example.samples.features or not cloud.axes:
            return stirred()
        is_designed = 0 in self.work.values["eigenvalues"] or has_zero(self.work.values["covariance"])
        if len(cloud.axes) == 2 and not (is_designed and dice.between(0, 1)):
            return first_neat(stirred, self.has_rational_eigenvalues)
        if (
            len(cloud.axes) == 3
            and len(self.rational_axes) == 1
            and not self.example.standardize
            and dice.between(0, 1)
        ):
            return first_neat(stirred, lambda groups: may_have_a_whole_eigenvalue(self.moments(groups)))
        return cloud.moved(dice, together=True) if dice.between(0, 3) == 0 else self.stretched(dice)

    def moments(self, groups: Groups) -> list[list[int]]:
        (points,) = self.cloud.in_whole_numbers(groups)[1]
        return moments(points, centred=self.example.center)

    def has_rational_eigenvalues(self, groups: Groups) -> bool:
        (a, b), (_, c) = self.moments(groups)
        return is_square(a * c if self.example.standardize else (a - c) ** 2 + 4 * b * b)

    def stretched(self, dice: Dice) -> Groups:
        """Along each rational axis by a factor of its own, which keeps the axes. Then turned and shifted."""
        cloud, count = self.cloud, len(self.cloud.places[0])
        points = [list(point) for point in dice.shuffled(cloud.places[0])]
        centre = [sum(column) * self.example.center for column in zip(*points, strict=True)]
        for eigenvector in self.rational_axes:
            v = [eigenvector[i] for i in cloud.varying]
            along = [count * sum(map(mul, v, point)) - sum(map(mul, v, centre)) for point in points]
            unit, steps = gcd(*along) or 1, dice.between(-1, 3)
            points = [
                [x + steps * (t // unit) * e for x, e in zip(p, v, strict=True)]
                for p, t in zip(points, along, strict=True)
            ]
        is_alike = len({axis.step for axis in cloud.axes}) == 1
        order = dice.shuffled(range(len(cloud.axes))) if is_alike else range(len(cloud.axes))
        columns = []
        for axis, j in zip(cloud.axes, order, strict=True):
            side = dice.pick((-1, 1)) if self.example.center or axis.least < 0 else 1
            column = [side * point[j] for point in points]
            start = max(axis.least, axis.low + axis.shift(dice)) if self.example.center else min(column)
            columns.append([x - min(column) + start for x in column])
        return [list(zip(*columns, strict=True))]

    def drawers(self) -> dict[str, Drawer]:
        def covariance(draws: Draws) -> object:
            dice = draws.dice("covariance")
            if len(self.example.covariance) == 2 and self.rational_axes and linear.is_rational(self.example.covariance):
                return first_neat(lambda: self.like(dice), _has_rational_eigenvalues)
            return self.reweighted(dice) if self.rational_axes else self.like(dice)

        return {"covariance": covariance} if self.example.covariance else super().drawers()

    def like(self, dice: Dice) -> list[list[Number]]:
        in_decimals = self.in_decimals("covariance")
        fresh = [
            [like(as_fraction(entry), dice, in_decimals=in_decimals) if entry.is_Rational else entry for entry in row]
            for row in self.example.covariance
        ]
        sides = [(i, dice.pick((-1, 1))) for i in range(len(fresh))]
        return [[a * b * fresh[min(i, j)][max(i, j)] for j, b in sides] for i, a in sides]

    def reweighted(self, dice: Dice) -> list[list[Number]]:
        """Adding multiples of I, and of vvᵀ for an eigenvector v, keeps the eigenvectors. They are then reordered."""
        matrix: Matrix = self.example.covariance
        step = ONE / max(entry.q for entry in scalars(matrix) if entry.is_Rational)
        if 0 not in self.work.values["eigenvalues"]:
            matrix = eigen.shifted(matrix, -step * dice.between(0, 6))
        for axis in self.rational_axes:
            outer = linear.outer_sum([tuple(ONE * entry for entry in axis)])
            matrix = linear.total([matrix, linear.scale(step * dice.between(0, 3), outer)])
        order = dice.shuffled(range(len(matrix)))
        return [[as_fraction(e) if (e := matrix[i][j]).is_Rational else e for j in order] for i in order]

    def traits(self, problem: Pca, work: Recorder, outcome: Analysis) -> Traits:
        values, points = work.values, problem.samples.points
        mean = [entry.q for entry in values.get("mean", ()) if entry.is_Rational]
        example = [entry.q for entry in self.work.values.get("mean", ()) if entry.is_Rational]
        eigenvalues = values["eigenvalues"] if "characteristic" in work.needed else []
        return Traits(
            form={
                "sort of eigenvalues": neatness(eigenvalues),
                "number of zeros in the covariance": scalars(values["covariance"]).count(0),
            },
            flaws={
                "two samples at one point": len(set(points)) < len(points),
                "a less round mean": max(mean, default=1) > max(example, default=1),
            },
        )


def _has_rational_eigenvalues(matrix: list[list[Number]]) -> bool:
    (a, b), (_, c) = matrix
    return a * c >= b * b and is_square((a - c) ** 2 + 4 * b * b)


VARIETY = PcaVariety
