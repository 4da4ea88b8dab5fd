"""Variants of the potential-function method: other samples, with about as many corrections and passes."""

from solver.exact.numeric import approximate
from solver.exact.values import ZERO
from solver.kinds.base_variants import SampleVariety, Traits, has_zero, sample_flaws
from solver.kinds.clouds import Groups
from solver.kinds.fresh import Dice
from solver.kinds.training.potential import PotentialFunction, Run
from solver.steps.recorder import Recorder

_TOO_SMALL = 1e-6


class PotentialVariety(SampleVariety[PotentialFunction, Run]):
    COST = 2

    def fresh_groups(self, dice: Dice) -> Groups:
        """A pattern such as exclusive or may not survive a stir, so it is as often moved whole."""
        cloud = self.cloud
        if dice.between(0, 1):
            return cloud.moved(dice, together=True)
        return cloud.stirred(dice, around=None if self.example.samples.columns else cloud.turned(dice))

    def traits(self, problem: PotentialFunction, work: Recorder, outcome: Run) -> Traits:
        values = work.values
        scores, at_queries = values["scores"][1:], values.get("query_scores", [])  # the first score is always 0
        sizes = [abs(approximate(score)) for score in (*scores, *at_queries) if score.is_number and score is not ZERO]
        return Traits(
            counts={"corrections": sum(map(abs, outcome.coefficients)), "passes": values["passes"]},
            form={"way of ending": outcome.ending.reason},
            flaws=sample_flaws(problem)
            | {
                "a cumulative potential of 0 at a sample": has_zero(scores),
                "a cumulative potential under a millionth": min(sizes, default=1) < _TOO_SMALL,
                "no boundary": not values["boundaries"],
                "a query point on the boundary": has_zero(at_queries),
            },
        )


VARIETY = PotentialVariety
