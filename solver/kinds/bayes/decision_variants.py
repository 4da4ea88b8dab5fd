"""Variants of one Bayes decision: other probabilities and losses, whose two verdicts agree or differ as before."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache

from solver.exact.values import Scalar, Vector, scalars
from solver.kinds.base_variants import Drawer, Draws, Traits, Variety, has_zero
from solver.kinds.bayes.decision import BayesDecision, Best
from solver.kinds.bayes.density_variants import pattern
from solver.kinds.fresh import Number, as_fraction, like
from solver.steps.recorder import Recorder


class DecisionVariety(Variety[BayesDecision, Best]):
    FIELDS = ("priors", "likelihoods", "posteriors", "loss")

    def drawers(self) -> dict[str, Drawer]:
        example = self.example
        return {
            "priors": lambda draws: self.shares("priors", example.priors, draws),
            "likelihoods": self.likelihoods,
            "posteriors": lambda draws: self.shares("posteriors", example.posteriors, draws),
            "loss": self.loss,
        }

    def alike(self, field: str, draws: Draws) -> Callable[[Scalar], Number]:
        """Numbers that are equal in the example stay equal."""
        dice, in_decimals = draws.dice(field), self.in_decimals(field)
        return cache(lambda x: like(as_fraction(x), dice, in_decimals=in_decimals) if x.is_Rational else x)

    def shares(self, field: str, example: Vector, draws: Draws) -> object:
        """The greatest takes what the others leave, so that a rare class stays rare."""
        if not all(share.is_Rational for share in example):
            return self.by_class(field, list(example))
        fresh, greatest = self.alike(field, draws), max(example)
        others = sum((fresh(share) for share in example if share != greatest), Fraction())
        rest = (1 - others) / example.count(greatest)
        return self.by_class(field, [rest if share == greatest else fresh(share) for share in example])

    def likelihoods(self, draws: Draws) -> object:
        """One near 1, such as a test's sensitivity, stays near 1."""
        fresh = self.alike("likelihoods", draws)
        drawn = [1 - fresh(1 - x) if x.is_Rational and 1 < 2 * x <= 2 else fresh(x) for x in self.example.likelihoods]
        return self.by_class("likelihoods", drawn)

    def loss(self, draws: Draws) -> object:
        fresh = self.alike("loss", draws)
        return [list(map(fresh, row)) for row in self.example.losses.as_typed]

    def traits(self, problem: BayesDecision, work: Recorder, outcome: Best) -> Traits:
        likeliest, safest = outcome.get("min_error"), outcome.get("min_risk")
        rows = problem.losses.by_decision
        return Traits(
            form={
                "agreement of the two verdicts": likeliest == safest,
                "use of a further decision": any(a not in problem.classes for a in safest or ()),
                "pattern of equal probabilities": pattern(problem.priors or problem.posteriors),
                "pattern of equal likelihoods": pattern(problem.likelihoods),
                "pattern of equal losses": pattern(scalars(rows)),
            },
            flaws={
                "a tie": any(len(best) > 1 for best in outcome.values()),
                "a posterior of 0": has_zero(work.values["posteriors"]),
                "a likelihood above 1": any(x.is_number and x > 1 for x in problem.likelihoods),
                "a wrong decision that costs less than the right one": any(
                    row[j].is_number and rows[j][j].is_number and row[j] < rows[j][j]
                    for row in rows
                    for j in problem.classes
                ),
                "a decision that is never the best": any(
                    own != other and all((a - b).is_nonnegative for a, b in zip(own, other, strict=True))
                    for own in rows
                    for other in rows
                ),
            },
        )


VARIETY = DecisionVariety
