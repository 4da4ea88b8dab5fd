"""Variants of a solution region: other samples with as many edges, and candidates in and around their cone."""

from dataclasses import replace
from typing import Any

from solver.exact import linear
from solver.exact.separation import Inseparable, Separable, in_whole_numbers, separate
from solver.exact.values import ONE, Vector
from solver.kinds.base_variants import Drawer, Draws, SampleVariety, Traits, has_zero, sample_flaws
from solver.kinds.clouds import Groups
from solver.kinds.features import in_feature_space
from solver.kinds.fresh import Dice
from solver.kinds.functions.cone import edges_of
from solver.kinds.functions.solution_region import SolutionRegion
from solver.kinds.training.augmenting import normalise
from solver.steps.recorder import Recorder


class SolutionRegionVariety(SampleVariety[SolutionRegion, Separable | Inseparable]):
    FIELDS = ("classes", "samples", "candidates")

    def fresh_groups(self, dice: Dice) -> Groups:
        """A pattern such as exclusive or may not survive a stir."""
        cloud = self.cloud
        is_designed = self.example.samples.features or not self.work.values["separable"]
        if is_designed and dice.between(0, 1):
            return cloud.moved(dice, together=True)
        return cloud.stirred(dice, cloud.shift(dice), around=self.turned(dice))

    def drawers(self) -> dict[str, Drawer]:
        drawers = super().drawers() | {"candidates": self.candidates}
        return {field: drawers[field] for field in self.FIELDS}

    def candidates(self, draws: Draws) -> list[Vector]:
        """As many solutions as the example has, in any order. The others lie near the cone, or on an edge of it."""
        dice, rows = draws.dice("candidates"), self.rows(draws)
        found = separate(rows, [True] * len(rows))
        edges = (edges_of(rows) or [found.w]) if isinstance(found, Separable) else []
        fresh = []
        for example, accepted, scores in zip(
            self.example.candidates, self.work.values["accepted"], self.work.values["candidate_scores"], strict=True
        ):
            if edges and not accepted and has_zero(scores):
                fresh.append(dice.pick(edges))
                continue
            inside = linear.total([linear.scale(ONE * dice.between(1, 3), edge) for edge in edges] or [example])
            inside = in_whole_numbers(inside)
            fresh.append(inside if accepted else tuple(entry + dice.between(-2, 2) for entry in inside))
        return dice.shuffled(fresh)

    def rows(self, draws: Draws) -> list[Vector]:
        """The normalised samples as they now are."""
        groups: Any = self.groups_in(draws.fresh)
        points = tuple(tuple(ONE * entry for entry in point) for group in groups for point in group)
        labels = tuple(label for label, group in enumerate(groups) for _ in group)
        work = Recorder()
        samples = in_feature_space(replace(self.example.samples, points=points, labels=labels), work)
        return [row.value for row in normalise(samples, self.example.bias, work)]

    def traits(self, problem: SolutionRegion, work: Recorder, outcome: Separable | Inseparable) -> Traits:
        values, candidates = work.values, problem.candidates
        return Traits(
            counts={"samples in the proof": sum(m != 0 for m in values.get("multipliers", ()))},
            form={
                "answer to whether the classes are separable": values["separable"],
                "number of edges": len(values.get("edges", ())),
                "number of candidates that are solutions": sum(values.get("accepted", ())),
            },
            flaws=sample_flaws(problem)
            | {
                "a candidate with a score of 0": has_zero(values.get("candidate_scores", [])),
                "two equal candidates": len(set(candidates)) < len(candidates),
                "a candidate of zeros": not all(map(any, candidates)),
            },
        )


VARIETY = SolutionRegionVariety
