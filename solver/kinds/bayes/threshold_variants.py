"""Variants of a Bayes rule: other parameters, priors and losses, with as many thresholds of the same form."""

from fractions import Fraction
from functools import partial

from solver.exact.compare import least
from solver.kinds.base_variants import Drawer, Draws, Traits, has_zero
from solver.kinds.bayes.density_variants import DensityVariety, pattern
from solver.kinds.bayes.threshold import BayesThreshold, Rule
from solver.kinds.fresh import Axis
from solver.steps.recorder import Recorder


class ThresholdVariety(DensityVariety[BayesThreshold, Rule]):
    FIELDS = ("densities", "priors", "loss", "query")

    def drawers(self) -> dict[str, Drawer]:
        loss = partial(self.loss, self.example.losses)
        return {"densities": self.densities, "priors": self.priors, "loss": loss, "query": self.queries}

    def priors(self, draws: Draws) -> object:
        """The greatest takes what the others leave, so that a rare class stays rare and equal ones stay equal."""
        priors, fresh = self.example.priors, self.alike("priors", draws.dice("priors"))
        if self.is_only_rescaled(draws) or not all(prior.is_Rational for prior in priors):
            return self.by_class("priors", list(priors))
        greatest = max(priors)
        rest = (1 - sum((fresh(prior) for prior in priors if prior != greatest), Fraction())) / priors.count(greatest)
        return self.by_class("priors", [rest if prior == greatest else fresh(prior) for prior in priors])

    def queries(self, draws: Draws) -> object:
        """They move with the densities, and then a little on their own."""
        queries, dice = self.example.queries, draws.dice("query")
        step = Axis.of([*queries, *self.places]).step
        if "densities" not in draws.fresh:
            return [x + step * dice.between(-4, 4) for x in queries]
        if self.has_a_formula or self.is_only_rescaled(draws):
            scale, shift = self.change_of_scale(draws.dice("densities"))
            return [scale * x + shift + step * dice.between(-scale, scale) for x in queries]
        moves = [new - old for old, new in self.fresh_places(draws.dice("densities")).items() if old.is_Rational]
        axis, drift = Axis.of(queries), int(sum(moves) / max(len(moves), 1) / step) * step
        return [axis.fresh(x, dice, 3) + drift for x in queries]

    def traits(self, problem: BayesThreshold, work: Recorder, outcome: Rule) -> Traits:
        values = work.values
        best = [least(problem.weighted_risks(likelihoods)) for likelihoods in values.get("likelihoods", [])]
        ends = [end for density in problem.densities for piece in density.pieces for end in piece.support]
        shared = super().traits(problem, work, outcome)
        return Traits(
            form={
                **shared.form,
                "pieces to compare": len(outcome.cells),
                "pattern of equal priors": pattern(problem.priors),
                "pattern of equal losses": pattern(loss for row in problem.losses.by_decision for loss in row),
            },
            flaws={
                "a stretch where decisions tie": any(len(region.best) > 1 for region in outcome.stretches),
                "a prior of 0": has_zero(problem.priors),
                **shared.flaws,
                "a tie at a query point": any(len(own) > 1 for own in best),
                "a density of 0 at a query point": has_zero(values.get("likelihoods", [])),
                "a query point at the end of a support": any(x in ends for x in problem.queries),
                "a repeated query point": len(set(problem.queries)) < len(problem.queries),
            },
        )


VARIETY = ThresholdVariety
