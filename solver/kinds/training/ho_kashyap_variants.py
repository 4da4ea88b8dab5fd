"""Variants of the Ho-Kashyap procedure: other samples, on which it ends in the same way and about as soon."""

from typing import Any

from solver.kinds.base_variants import Traits
from solver.kinds.training.ho_kashyap import Ending
from solver.kinds.training.least_squares import LeastSquares
from solver.kinds.training.least_squares_variants import LeastSquaresVariety
from solver.steps.recorder import Recorder


class HoKashyapVariety(LeastSquaresVariety[Ending]):
    def traits(self, problem: LeastSquares[Any, Any], work: Recorder, outcome: Ending) -> Traits:
        shared, passes = super().traits(problem, work, outcome), work.values["passes"]
        form = {"way of ending": (outcome.reason, work.values["separable"]), "need to raise the margins": passes > 1}
        return shared._replace(counts={"iterations": passes}, form={**shared.form, **form})


VARIETY = HoKashyapVariety
