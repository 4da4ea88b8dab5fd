"""Variants of the perceptron for several classes: other samples, with about as many corrections and passes."""

from solver.kinds.base_variants import SampleVariety, Traits, sample_flaws
from solver.kinds.clouds import Groups
from solver.kinds.fresh import Dice
from solver.kinds.stopping import Ending
from solver.kinds.training.multiclass import MulticlassPerceptron, leaders
from solver.steps.recorder import Recorder


class MulticlassVariety(SampleVariety[MulticlassPerceptron, Ending]):
    def fresh_groups(self, dice: Dice) -> Groups:
        """A run grows quickly as samples leave the origin, so they are turned about it and stirred, not shifted."""
        samples, cloud = self.example.samples, self.cloud
        if (samples.features or not self.work.values["converged"]) and dice.between(0, 1):
            return cloud.moved(dice, together=True)  # a pattern such as exclusive or may not survive a stir
        return cloud.stirred(dice, around=self.turned(dice))

    def traits(self, problem: MulticlassPerceptron, work: Recorder, outcome: Ending) -> Traits:
        values, classes = work.values, len(problem.start)
        return Traits(
            counts={"corrections": len(values["updates"]), "passes": values["passes"]},
            form={"way of ending": outcome.reason},
            flaws=sample_flaws(problem)
            | {
                "two classes with no boundary between them": len(values["boundaries"]) < classes * (classes - 1) // 2,
                "no correction": not values["updates"],
                "a query point on a boundary": any(len(leaders(own)) > 1 for own in values.get("query_scores", ())),
            },
        )


VARIETY = MulticlassVariety
