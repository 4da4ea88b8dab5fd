"""Variants of a nearest-neighbour rule: other samples and queries, with as close a vote and no new tie."""

from itertools import pairwise

from solver.exact.compare import equal
from solver.kinds.base_variants import SampleVariety, Traits, sample_flaws
from solver.kinds.distances import ranked
from solver.kinds.neighbours.knn import Boundary, Knn
from solver.kinds.neighbours.voting import count_votes, leaders
from solver.steps.recorder import Recorder


class KnnVariety(SampleVariety[Knn, Boundary]):
    def traits(self, problem: Knn, work: Recorder, outcome: Boundary) -> Traits:
        values, samples = work.values, problem.samples
        votes = values.get("votes", [])
        in_stretches = [count_votes(s.neighbours, samples.labels, len(samples.names)) for s in outcome.stretches]
        nearest = [
            [separations[i] for i in ranked(separations)[: problem.k + 1]]
            for separations in values.get("d2", values.get("distances", []))
        ]
        return Traits(
            counts={"pieces of boundary": len(values.get("boundaries") or [])},
            form={
                "closeness of the vote": any(max(own) < problem.k for own in votes),
                "number of thresholds": len(values.get("thresholds", [])),
            },
            flaws=sample_flaws(problem)
            | {
                "equal distances among the nearest": any(equal(a, b) for own in nearest for a, b in pairwise(own)),
                "a tied vote": any(len(leaders(own)) > 1 for own in (*votes, *in_stretches)),
                "no boundary": values.get("boundaries") == [],
            },
        )


VARIETY = KnnVariety
