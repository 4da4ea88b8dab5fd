"""Variants of editing and condensing: other samples, with as many passes, about as many kept, and no new tie."""

from solver.exact.compare import least
from solver.kinds.base_variants import SampleVariety, Traits, sample_flaws
from solver.kinds.neighbours.thinning import Thinned, Thinning
from solver.steps.recorder import Recorder


class ThinningVariety(SampleVariety[Thinning, Thinned]):
    def traits(self, problem: Thinning, work: Recorder, outcome: Thinned) -> Traits:
        values, labels = work.values, problem.samples.labels
        ties = [(trial, tie) for trial in outcome.trials if (tie := problem.tie_in(trial, outcome.pairs))]
        from_queries = values.get("d2", values.get("distances", []))
        return Traits(
            counts={"kept samples": len(values["kept"])},
            form={"number of passes": len(outcome.passes), "end to the run": outcome.is_finished},
            flaws=sample_flaws(problem)
            | {
                "a tie that decides a test": any(problem.changes_the_verdict(*own) for own in ties),
                "equal distances from a query point": any(len(least(own)) > 1 for own in from_queries),
                "nothing to remove": not values["removed"],
                "nothing to keep": not values["kept"],
                "a class with no kept sample": {labels[number - 1] for number in values["kept"]} != set(labels),
            },
        )
