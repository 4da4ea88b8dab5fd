"""Variants of the Widrow-Hoff rule: other samples, for which the rate is as safe."""

from typing import Any

from solver.exact import linear
from solver.kinds.base_variants import Traits, has_zero
from solver.kinds.training.least_squares import LeastSquares
from solver.kinds.training.least_squares_variants import LeastSquaresVariety
from solver.kinds.training.widrow_hoff import WidrowHoff
from solver.steps.recorder import Recorder


class WidrowHoffVariety(LeastSquaresVariety[None]):
    def traits(self, problem: LeastSquares[Any, Any], work: Recorder, outcome: None) -> Traits:
        assert isinstance(problem, WidrowHoff)
        shares = (problem.rate * linear.dot(row, row) for row in work.values["normalized"])
        shared = super().traits(problem, work, outcome)
        flaws = {
            "a step that overshoots": any(share.is_number and share > 2 for share in shares),
            "a step with no correction": has_zero(work.values["errors"]),
        }
        return shared._replace(flaws={**shared.flaws, **flaws})


VARIETY = WidrowHoffVariety
