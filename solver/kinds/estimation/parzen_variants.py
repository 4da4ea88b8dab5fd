"""Variants of a Parzen estimate: other samples and queries, under the same window and with no new tie."""

from solver.exact.numeric import approximate
from solver.exact.ranking import greatest
from solver.exact.values import Scalar, scalars
from solver.kinds.base_variants import Traits, has_zero, sample_flaws
from solver.kinds.estimation.density_variants import DensityVariety
from solver.kinds.estimation.parzen import Outcome, Parzen
from solver.steps.recorder import Recorder

_FAINT = 0.001
"""A normal window is never 0, but below this it is lost in the rounding."""


def _is_felt(height: Scalar) -> bool:
    return not height.is_number or bool(approximate(height) > _FAINT)


class ParzenVariety(DensityVariety[Parzen, Outcome]):
    def traits(self, problem: Parzen, work: Recorder, outcome: Outcome) -> Traits:
        values = work.values
        scaled = [tuple(scalars(u)) for own in values.get("u", []) for u in own]
        reaching = [sum(map(_is_felt, own)) for own in values.get("windows", [])]
        decided = values.get("scores", [])[: len(values.get("decisions", []))]
        return Traits(
            counts={
                "windows that reach a query point": round(sum(reaching) / max(len(reaching), 1)),
                "pieces": sum(len(estimate.pieces) for estimate in outcome.estimates),
                "thresholds": len(values.get("thresholds", [])),
            },
            flaws=sample_flaws(problem)
            | {
                "a sample on a window's edge": any(map(problem.kernel.has_on_its_edge, scaled)),
                "an estimate of 0": has_zero(values.get("sums", [])),
                "a query point far from every sample": 0 in reaching,
                "a tied decision": any(len(greatest(scores)) > 1 for scores in decided),
            },
        )


VARIETY = ParzenVariety
