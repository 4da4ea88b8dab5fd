"""Variants of Fisher's discriminant: other samples with means as round, or other means and scatters."""

from functools import cached_property

from solver.exact.values import Matrix, scalars
from solver.kinds.base_variants import Drawer, Draws, SampleVariety, Traits, has_zero, sample_flaws
from solver.kinds.clouds import Groups
from solver.kinds.fresh import Dice, Number, as_fraction, like
from solver.kinds.statistics_variants import StatisticsVariety
from solver.kinds.training.fisher import Fisher
from solver.steps.recorder import Recorder


class FisherVariety(StatisticsVariety[Fisher, None]):
    FIELDS = ("means", "scatters", *SampleVariety.FIELDS)

    @cached_property
    def is_designed(self) -> bool:
        """Whether the samples were placed to give a result that stirring them would seldom match."""
        w = self.work.values.get("w", ())
        return has_zero(self.work.values["Sw"]) or all(entry.is_Rational and entry.q < 10 for entry in w)

    def fresh_groups(self, dice: Dice) -> Groups:
        if self.is_designed and dice.between(0, 2):
            is_diagonal = has_zero(self.work.values["Sw"])
            return self.cloud.moved(dice, together=False) if is_diagonal else self.cloud.sheared(dice)
        return self.cloud.stirred(dice, self.cloud.shift(dice), keeps_means_round=True)

    def drawers(self) -> dict[str, Drawer]:
        def scatters(draws: Draws) -> object:
            dice = draws.dice("scatters")
            fresh = {matrix: self.fresh_scatter(matrix, dice) for matrix in self.example.scatters}
            return self.by_class("scatters", [fresh[matrix] for matrix in self.example.scatters])

        return super().drawers() | {"scatters": scatters}

    def fresh_scatter(self, matrix: Matrix, dice: Dice) -> list[list[Number]]:
        in_decimals = self.in_decimals("scatters")
        fresh = [
            [like(as_fraction(entry), dice, in_decimals=in_decimals) if entry.is_Rational else entry for entry in row]
            for row in matrix
        ]
        return [[fresh[min(i, j)][max(i, j)] for j in range(len(fresh))] for i in range(len(fresh))]

    def traits(self, problem: Fisher, work: Recorder, outcome: None) -> Traits:
        values = work.values
        criteria = values.get("criteria", [])
        return Traits(
            counts={"samples on the wrong side": len(values.get("training_errors", []))},
            form={
                "zeros in Sw": tuple(entry == 0 for entry in scalars(values["Sw"])),
                "separation of the samples": not values.get("training_errors"),
            },
            flaws=sample_flaws(problem)
            | {
                "no direction": "J" not in values,
                "less round means": self.has_less_round_means(work),
                "a class with no scatter": not all(any(scalars(values[name])) for name in ("S1", "S2")),
                "a 0 in w": has_zero(values.get("w", [])),
                "a sample on the boundary": has_zero(values.get("training_scores", [])),
                "a query point on the boundary": has_zero(values.get("query_scores", [])),
                "two equally good directions": len(set(criteria)) < len(criteria),
            },
        )


VARIETY = FisherVariety
