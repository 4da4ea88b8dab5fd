"""Variants of a minimum-distance problem: the same case and shape of boundary, from other samples or statistics."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any, ClassVar

from solver.exact.compare import least
from solver.exact.values import Matrix, Scalar, scalars
from solver.kinds.base_variants import Drawer, Draws, SampleVariety, Traits, has_zero, sample_flaws
from solver.kinds.clouds import Groups
from solver.kinds.fresh import Dice, Number, as_fraction, like
from solver.kinds.gaussian.functions import Found
from solver.kinds.gaussian.model import GaussianModel
from solver.kinds.statistics_variants import StatisticsVariety
from solver.steps.recorder import Recorder

_SHORT = 20


class GaussianVariety(StatisticsVariety[GaussianModel[Found, Any], Found]):
    FIELDS: ClassVar[tuple[str, ...]] = ("means", "covariance", "covariances", *SampleVariety.FIELDS)
    COST = 2

    @cached_property
    def is_designed(self) -> bool:
        """Whether the samples were placed to give covariances that stirring them would seldom match."""
        values = self.work.values
        entries = scalars([value for name, value in values.items() if name.startswith("Sigma_inv")])
        is_short = bool(entries) and all(entry.is_Rational and entry.q < _SHORT for entry in entries)
        return is_short or has_zero(entries) or bool(values.get("equal_covariances"))

    def fresh_groups(self, dice: Dice) -> Groups:
        cloud, way = self.cloud, dice.between(0, 4) if self.is_designed else 0
        if way == 0:
            return cloud.stirred(dice, cloud.shift(dice), keeps_means_round=True)
        if way == 1:
            return cloud.moved(dice, together=False)
        groups = (
            cloud.moved(dice, together=True) if way == 2 else cloud.sheared(dice) if way == 3 else cloud.turned(dice)
        )
        return [self.slid(dice.shuffled(group), dice) for group in groups]

    def slid(self, group: list[tuple[int, ...]], dice: Dice) -> list[tuple[int, ...]]:
        """A class that moves as a whole keeps its covariance."""
        shift = [
            dice.between(
                max(-axis.reach(2), min(axis.least - min(own), 0)), min(axis.reach(2), max(axis.most - max(own), 0))
            )
            for axis, own in zip(self.cloud.axes, zip(*group, strict=True), strict=True)
        ]
        return [tuple(at + by for at, by in zip(point, shift, strict=True)) for point in group]

    def drawers(self) -> dict[str, Drawer]:
        def covariances(field: str, draws: Draws) -> list[list[list[Number]]]:
            return self.fresh_matrices(field, self.example.covariances, draws.dice(field))

        return super().drawers() | {
            "covariance": lambda draws: covariances("covariance", draws)[0],
            "covariances": lambda draws: self.by_class("covariances", covariances("covariances", draws)),
        }

    def fresh_matrices(self, field: str, matrices: Sequence[Matrix], dice: Dice) -> list[list[list[Number]]]:
        """Entries of one size stay so, which keeps σ²I and the boundary's shape."""
        in_decimals = self.in_decimals(field)
        fresh = cache(lambda size: like(as_fraction(size), dice, in_decimals=in_decimals))

        def entry(value: Scalar) -> Number:
            return value if not value.is_Rational else fresh(value) if value >= 0 else -fresh(-value)

        return [[list(map(entry, row)) for row in matrix] for matrix in matrices]

    def traits(self, problem: GaussianModel[Found, Any], work: Recorder, outcome: Found) -> Traits:
        values, fit = work.values, outcome.fit
        covariances = [spread.covariance.value for spread in fit.spreads] if fit else []
        means = [values[f"m{c + 1}"] for c in problem.classes]
        return Traits(
            counts={"samples that are not given their own class": len(values.get("training_errors", []))},
            form={
                "case of the covariances": fit and fit.case,
                "zeros in the covariances": tuple(entry == 0 for entry in scalars(covariances)),
                "shape of the boundaries": tuple(sorted(own.shape() for own in outcome.boundaries.values())),
                "separation of the samples": not values.get("training_errors"),
            },
            flaws=sample_flaws(problem)
            | {
                "less round means": self.has_less_round_means(work),
                "two equal means": len(set(means)) < len(means),
                "a 0 in w": has_zero(values.get("w", [])),
                "a sample on the boundary": has_zero(values.get("training_scores", [])),
                "a query point at a mean": has_zero(values.get("d2", [])),
                "a tie at a query point": any(len(least(row)) > 1 for row in self.costs_at_queries(problem, work)),
            },
        )

    def costs_at_queries(self, problem: Any, work: Recorder) -> list[list[Scalar]]:
        """For each query, the numbers of which the least decides."""
        costs: list[list[Scalar]] = work.values.get("d2", [])
        return costs


VARIETY = GaussianVariety
