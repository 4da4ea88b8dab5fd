"""Variants of an estimation problem: other samples with as round a mean, and another prior."""

from fractions import Fraction
from typing import Any

from solver.exact.charts import Interval
from solver.exact.compare import equal
from solver.exact.values import ONE, Scalar, Value, scalars
from solver.kinds.base_variants import Drawer, Draws, Traits, Variety
from solver.kinds.clouds import Cloud
from solver.kinds.estimation.estimate import Estimate, Outcome
from solver.kinds.estimation.estimate_normal import is_degenerate
from solver.kinds.estimation.estimate_search import highest
from solver.kinds.fresh import Dice, Number, as_fraction, like
from solver.spec.fields import folded
from solver.steps.recorder import Recorder

_TRIES = 20


class EstimateVariety(Variety[Estimate, Outcome]):
    FIELDS = ("samples", "known", "prior")

    def drawers(self) -> dict[str, Drawer]:
        return {"samples": self.samples, "known": self.known, "prior": self.prior}

    def samples(self, draws: Draws) -> object:
        example, dice = self.example, draws.dice("samples")
        if example.family == "bernoulli":
            return self.trials(dice)
        cloud = Cloud([example.samples.points])
        if example.family == "pdf" or not cloud.axes:
            points = [[self.in_the_support(x, dice) for x in point] for point in example.samples.points]
        else:
            (points,) = cloud.in_numbers(cloud.stirred(dice, cloud.shift(dice), keeps_means_round=True))
        return points if example.samples.dimension > 1 else [x for (x,) in points]

    def trials(self, dice: Dice) -> list[Fraction]:
        """Their number varies a little too, since n trials have only n + 1 outcomes."""
        count = len(self.example.values)
        count = dice.between(count - count // 5, count + count // 4)
        successes = dice.between(1, max(count - 1, 1))
        if len(set(self.example.values)) == 1:
            successes = count * int(self.example.values[0])
        return dice.shuffled(Fraction(i < successes) for i in range(count))

    def in_the_support(self, x: Scalar, dice: Dice) -> Number:
        model = self.example.model
        if not x.is_Rational:
            return x
        ends = zip(model.support if model else Interval(), Interval(), strict=True)
        fixed = Interval(*(end if end.is_number else far for end, far in ends))
        drawn = (like(as_fraction(x), dice, in_decimals=self.in_decimals("samples")) for _ in range(_TRIES))
        return next((fresh for fresh in drawn if fixed.holds(ONE * fresh)), x)

    def known(self, draws: Draws) -> object:
        """Only a spread changes, since the samples were placed to suit a mean or an end."""
        dice, fields = draws.dice("known"), self.fields
        is_spread = {
            key: self.example.family == "normal" and folded(key) in ("variance", "sd")
            for key in fields["known"].mapping
        }
        return {
            key: self.like(fields.read.data(node), dice, "known") if is_spread[key] else node.plain()
            for key, node in fields["known"].mapping.items()
        }

    def prior(self, draws: Draws) -> object:
        """A covariance matrix stays, and so does a mean's distance from the samples, roughly."""
        dice, fields = draws.dice("prior"), self.fields
        fresh: dict[str, Any] = {}
        for key, node in fields["prior"].mapping.items():
            if folded(key) in ("family", "covariance"):
                fresh[key] = node.plain()
            else:
                fresh[key] = self.like(fields.read.data(node), dice, "prior", is_near=folded(key) == "mean")
        return fresh

    def like(self, value: Value, dice: Dice, field: str, *, is_near: bool = False) -> Any:
        if isinstance(value, tuple):
            return [self.like(entry, dice, field, is_near=is_near) for entry in value]
        if not value.is_Rational:
            return value
        if is_near:
            return as_fraction(value) + Fraction(dice.between(-1, 1), value.q)
        return like(as_fraction(value), dice, in_decimals=self.in_decimals(field))

    def traits(self, problem: Estimate, work: Recorder, outcome: Outcome) -> Traits:
        maximum, values = outcome.maximum, work.values
        spread = values.get(problem.spread) if problem.family == "normal" else None
        average = values.get("sample_mean")
        return Traits(
            form={
                "way to the maximum": maximum and (maximum.root is None, tuple(s.slope for s in maximum.stretches)),
                "place of the mode": outcome.mode,
            },
            flaws={
                "two equally likely values": bool(maximum and len(highest(maximum.peaks)) > 1),
                "samples with no spread": spread is not None and is_degenerate(spread),
                "an estimate of 0": any(
                    entry == 0 for name in problem.estimated for entry in scalars(values.get(name))
                ),
                "a prior at the sample mean": bool(
                    problem.prior and average is not None and equal(average, problem.prior.parameters["mean"])
                ),
            },
        )


VARIETY = EstimateVariety
