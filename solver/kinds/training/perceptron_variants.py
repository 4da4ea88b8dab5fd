"""Variants of a perceptron: other samples, with about as many corrections and passes."""

import re
from functools import cached_property
from math import inf
from operator import mul

from solver.exact.compare import equal
from solver.exact.values import scalars
from solver.kinds.base_variants import SampleVariety, Traits, has_zero, sample_flaws
from solver.kinds.clouds import Cloud, Groups
from solver.kinds.fresh import Dice
from solver.kinds.stopping import Ending
from solver.kinds.training.perceptron import Perceptron
from solver.steps.recorder import Recorder

_DRAWS_COMPARED = 24
_SLACK = 2
"""The bound is looser for stirred samples than for those that someone placed."""


class PerceptronVariety(SampleVariety[Perceptron, Ending]):
    def fresh_groups(self, dice: Dice) -> Groups:
        """Of several draws, the one that is about as hard to separate as the example: few others would pass."""
        samples, cloud = self.example.samples, self.cloud
        # Measurements are not mirrored: the taller class stays the taller.
        is_abstract = not samples.columns and re.fullmatch(r"(?:ω|w|omega)?_?[-+]?\d+|[A-Ca-c]", samples.names[0])
        if self.tightness is None or samples.features:  # a pattern such as exclusive or may not survive a stir
            return cloud.moved(dice, together=True) if is_abstract and dice.between(0, 1) else cloud.stirred(dice)
        best, least = cloud.places, inf
        for _ in range(_DRAWS_COMPARED):
            groups = cloud.stirred(
                dice, around=cloud.turned(dice) if is_abstract else None, looseness=dice.between(2, 3)
            )
            ratio = (_tightness(cloud, groups) or inf) / (_SLACK * self.tightness)
            if (miss := max(ratio, 1 / ratio)) <= least:
                best, least = groups, miss
            if least < 2:
                break
        return best

    @cached_property
    def tightness(self) -> float | None:
        return _tightness(self.cloud, self.cloud.places)

    def traits(self, problem: Perceptron, work: Recorder, outcome: Ending) -> Traits:
        values, count = work.values, len(problem.samples.points)
        # From zero weights the first scores are 0, whatever the samples are.
        first = 0 if any(problem.start) else count if problem.mode == "batch" else 1
        scores = list(enumerate(scalars(values["scores"])))[first:]
        return Traits(
            counts={"corrections": len(values["updates"]), "passes": values["passes"]},
            form={"way of ending": outcome.reason},
            flaws=sample_flaws(problem)
            | {
                "a score equal to the margin": any(
                    equal(score, problem.direction(k % count) * problem.margin) for k, score in scores
                ),
                "a weight of 0": has_zero(values["w"]),
                "no boundary": not values["boundaries"],
                "no correction": not values["updates"],
                "a query point on the boundary": has_zero(values.get("query_scores", [])),
            },
        )


def _tightness(cloud: Cloud, groups: Groups) -> float | None:
    """Novikoff's bound (R/γ)² on the corrections, for the best plane across the means. None if that one fails."""
    unit, (first, second) = cloud.in_whole_numbers(groups)
    sums = ([sum(column) for column in zip(*group, strict=True)] for group in (first, second))
    w = [a * len(second) - b * len(first) for a, b in zip(*sums, strict=True)]
    low, high = min(sum(map(mul, w, x)) for x in first), max(sum(map(mul, w, x)) for x in second)
    if low <= high:
        return None
    radius = unit**2 + max(sum(map(mul, x, x)) for x in (*first, *second))
    return radius * (4 * unit**2 * sum(map(mul, w, w)) + (low + high) ** 2) / (unit * (low - high)) ** 2


VARIETY = PerceptronVariety
