"""Variants of a minimax rule: other densities and losses, solved in the same way."""

from functools import partial

from solver.kinds.base_variants import Drawer, Traits
from solver.kinds.bayes.density_variants import pattern
from solver.kinds.bayes.minimax import Minimax
from solver.kinds.bayes.tuned import Rule
from solver.kinds.bayes.tuned_variants import TunedVariety
from solver.steps.recorder import Recorder


class MinimaxVariety(TunedVariety[Minimax]):
    FIELDS = ("densities", "loss")

    def drawers(self) -> dict[str, Drawer]:
        return {"densities": self.densities, "loss": partial(self.loss, self.example.losses)}

    def traits(self, problem: Minimax, work: Recorder, outcome: Rule) -> Traits:
        shared, losses = super().traits(problem, work, outcome), sum(problem.losses.by_decision, ())
        return shared._replace(form={**shared.form, "pattern of equal losses": pattern(losses)})


VARIETY = MinimaxVariety
