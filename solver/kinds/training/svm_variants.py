"""Variants of a support vector machine: other samples, with as many support vectors and as long a search."""

from solver.kinds.base_variants import SampleVariety, Traits, has_zero, sample_flaws
from solver.kinds.clouds import Groups
from solver.kinds.fresh import Dice
from solver.kinds.training.svm import Solution, SupportVectorMachine
from solver.steps.recorder import Recorder


class SupportVectorVariety(SampleVariety[SupportVectorMachine, Solution]):
    COST = 4

    def fresh_groups(self, dice: Dice) -> Groups:
        """Stirring seldom keeps a pattern, or several samples on the margin, so some draws move the example whole."""
        cloud = self.cloud
        if not dice.between(0, 3):
            return cloud.moved(dice, together=True)
        return cloud.stirred(dice, cloud.shift(dice), around=self.turned(dice))

    def traits(self, problem: SupportVectorMachine, work: Recorder, outcome: Solution) -> Traits:
        values = work.values
        used = sum(value != 0 for value in values["alpha"] or values["multipliers"])
        return Traits(
            counts={"trials": len(outcome.search.trials) * values["separable"]},
            form={
                "answer to whether the classes are separable": values["separable"],
                "number of multipliers that are not 0": used,
            },
            flaws=sample_flaws(problem)
            | {
                "a support vector whose multiplier is 0": len(values["support"] or ()) > used,
                "multipliers that are not unique": outcome.other_alpha is not None,
                "a 0 in w": has_zero(values["w"] or ()),
                "a query point on the boundary": has_zero(values.get("query_scores", [])),
            },
        )


VARIETY = SupportVectorVariety
