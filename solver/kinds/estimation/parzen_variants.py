"""Variants of a Parzen estimate: other samples and queries, under the same window and with no new tie."""

from solver.exact.values import scalars
from solver.kinds.base_variants import Traits, has_zero, sample_flaws
from solver.kinds.estimation.density_variants import DensityVariety
from solver.kinds.estimation.parzen import Outcome, Parzen, greatest
from solver.steps.recorder import Recorder


class ParzenVariety(DensityVariety[Parzen, Outcome]):
    def traits(self, problem: Parzen, work: Recorder, outcome: Outcome) -> Traits:
        values = work.values
        scaled = [tuple(scalars(u)) for own in values.get("u", []) for u in own]
        shares = sum(height != 0 for height in scalars(values.get("windows", [])))
        decided = values.get("scores", [])[: len(values.get("decisions", []))]
        return Traits(
            counts={
                "windows that reach a query point": round(shares / max(len(problem.samples.queries), 1)),
                "pieces": sum(len(estimate.pieces) for estimate in outcome.estimates),
                "thresholds": len(values.get("thresholds", [])),
            },
            flaws=sample_flaws(problem)
            | {
                "a sample on a window's edge": any(map(problem.kernel.has_on_its_edge, scaled)),
                "an estimate of 0": has_zero(values.get("sums", [])),
                "a tied decision": any(len(greatest(scores)) > 1 for scores in decided),
            },
        )


VARIETY = ParzenVariety
