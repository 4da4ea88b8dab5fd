"""Variants of a Bayes classifier for normal classes: other data as for a distance, and other priors and losses."""

from typing import Any

from solver.exact.values import Scalar, scalars
from solver.kinds.base_variants import Drawer, Traits
from solver.kinds.bayes.decision_variants import DecisionVariety
from solver.kinds.gaussian.functions import Found
from solver.kinds.gaussian.mahalanobis_variants import GaussianVariety
from solver.steps.recorder import Recorder


class GaussianBayesVariety(GaussianVariety):
    FIELDS = (*GaussianVariety.FIELDS, "priors", "loss")

    def drawers(self) -> dict[str, Drawer]:
        decision = DecisionVariety(self.example, self.work, self.fields).drawers()
        return super().drawers() | {name: decision[name] for name in ("priors", "loss")}

    def traits(self, problem: Any, work: Recorder, outcome: Found) -> Traits:
        traits, priors = super().traits(problem, work, outcome), work.values["priors"]
        losses, decisions = scalars(problem.losses.by_decision), work.values.get("decisions", [])
        form = {
            "rule of decision": problem.rule,
            "number of different priors": len(set(priors)),
            "number of different losses": len(set(losses)),
            "use of a further decision": any(own not in (None, *problem.samples.names) for own in decisions),
        }
        flaws = {"priors and losses that cancel": work.values.get("shift") == 0}
        return traits._replace(form={**traits.form, **form}, flaws={**traits.flaws, **flaws})

    def costs_at_queries(self, problem: Any, work: Recorder) -> list[list[Scalar]]:
        return problem.costs_at_queries(work) if "decisions" in work.values else []


VARIETY = GaussianBayesVariety
