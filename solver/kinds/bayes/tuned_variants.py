"""What variants of Neyman-Pearson and minimax rules keep: the way by which the rule is found."""

from solver.kinds.base_variants import Traits
from solver.kinds.bayes.density_variants import DensityVariety
from solver.kinds.bayes.tuned import Rule
from solver.kinds.bayes.tuned_sheet import Tuned
from solver.kinds.fresh import Dice
from solver.steps.recorder import Recorder


class TunedVariety(DensityVariety[Tuned, Rule]):
    def change_of_scale(self, dice: Dice) -> tuple[int, int]:
        """Over a wider range, since a root that comes out whole seldom survives any other change."""
        return dice.between(1, 6), 0 if self.starts_at_zero else dice.between(-6, 6)

    def traits(self, problem: Tuned, work: Recorder, outcome: Rule) -> Traits:
        shared, plan = super().traits(problem, work, outcome), outcome.plan
        method = (plan.way, plan.equation and plan.equation.method)
        return shared._replace(form={"way to the thresholds": method, **shared.form})
