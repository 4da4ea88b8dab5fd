"""What the variants of the least-squares methods share: other samples, whose fit is of the same sort."""

from typing import Any

from solver.kinds.base import Outcome
from solver.kinds.base_variants import SampleVariety, Traits, has_zero, sample_flaws
from solver.kinds.clouds import Groups
from solver.kinds.fresh import Dice
from solver.kinds.training.least_squares import LeastSquares
from solver.steps.recorder import Recorder


class LeastSquaresVariety(SampleVariety[LeastSquares[Any, Any], Outcome]):
    def fresh_groups(self, dice: Dice) -> Groups:
        """With a bias, an affine map of the samples keeps every score, and so a pattern that was designed."""
        way = dice.between(0, 3)
        if way == 0:
            return self.cloud.moved(dice, together=True)
        return self.cloud.sheared(dice) if way == 1 else super().fresh_groups(dice)

    def traits(self, problem: LeastSquares[Any, Any], work: Recorder, outcome: Outcome) -> Traits:
        values = work.values
        failed = values.get("training_errors", [])
        return Traits(
            counts={"samples on the wrong side": len(failed)},
            form={"rank of Y": len(values.get("null_vectors", ())), "separation of the samples": not failed},
            flaws=sample_flaws(problem)
            | {
                "a weight of 0": has_zero(values["w"]),
                "no boundary": not values["boundaries"],
                "a query point on the boundary": has_zero(values.get("query_scores", [])),
            },
        )
