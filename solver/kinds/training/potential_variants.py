"""Variants of the potential-function method: other samples, with about as many corrections and passes."""

from solver.exact.compare import UnknownSignError
from solver.exact.numeric import approximate
from solver.exact.values import ONE, ZERO
from solver.kinds.base_variants import SampleVariety, Traits, has_zero, sample_flaws
from solver.kinds.clouds import Groups
from solver.kinds.fresh import Dice
from solver.kinds.stopping import Watch
from solver.kinds.training.potential import PotentialFunction, Run
from solver.kinds.training.potential_tally import Tally
from solver.steps.recorder import Recorder

_DRAWS_COMPARED = 16
_TOO_SMALL = 1e-6


class PotentialVariety(SampleVariety[PotentialFunction, Run]):
    COST = 2

    def fresh_groups(self, dice: Dice) -> Groups:
        """Of several draws, the first that takes about as long as the example: few others would pass."""
        for _ in range(_DRAWS_COMPARED):
            groups = self.drawn(dice)
            if self.example.samples.features or self.takes_as_long(groups):
                break
        return groups

    def drawn(self, dice: Dice) -> Groups:
        """A pattern such as exclusive or may not survive a stir, so it is as often moved whole."""
        cloud = self.cloud
        if dice.between(0, 1):
            return cloud.moved(dice, together=True)
        return cloud.stirred(dice, around=self.turned(dice))

    def takes_as_long(self, groups: Groups) -> bool:
        """By a run that only counts, which is many times quicker than one with formulas."""
        example, values = self.example, self.work.values
        members = list(map(iter, self.cloud.in_numbers(groups)))
        centres = [tuple(ONE * x for x in next(members[label])) for label in example.samples.labels]
        if values["steps"] > len(values["scores"]) or not all(x.is_number for centre in centres for x in centre):
            return True
        tally = Tally(example.kernel, centres, [0] * len(centres))
        watch = Watch(Recorder(), len(centres), example.max_passes, 0, lambda: None)
        watch.affordable_passes = values["passes"] + 2
        try:
            example.count_on(tally, 0, 0, watch)
        except UnknownSignError:
            return False
        gaps = (watch.passes - values["passes"], sum(map(abs, tally.coefficients)) - len(values["updates"]))
        return (watch.ending.reason == "converged") == values["converged"] and max(map(abs, gaps)) <= 1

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
