"""The condensed nearest-neighbour rule (Hart, 1968)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from solver.kinds.base import Mistake
from solver.kinds.distances import METRIC
from solver.kinds.neighbours.pairs import Pairs
from solver.kinds.neighbours.thinning import Selection, Thinned, Thinning, Trial, read_few_samples
from solver.kinds.stopping import read_max_passes
from solver.spec.fields import Field, Fields
from solver.spec.samples import SAMPLE_FIELDS
from solver.steps.recorder import Recorder, confirm


@dataclass(frozen=True)
class Condensed(Thinning):
    name = "condensed-nn"
    FIELDS = (*SAMPLE_FIELDS, METRIC, Field("max_passes"))
    VALUES: ClassVar[dict[str, str]] = Thinning.VALUES | {"removed": "kept"}

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(read_few_samples(fields), fields.choice("metric"), read_max_passes(fields))

    def answers(self) -> list[str]:
        return ["kept", *["decisions"] * bool(self.samples.queries)]

    def select(self, pairs: Pairs, work: Recorder) -> Selection:
        work.begin("test_neighbors", "test_decisions", unbounded=True)
        store, is_finished = [0], False
        passes: list[list[Trial]] = []
        while not is_finished and len(passes) != self.max_passes:
            before, trials = store, []
            for i in sorted(set(self.tested) - set(store)):
                trials.append(self.test(i, before if work.errs("added-late") else store, pairs, work))
                if not trials[-1].is_right:
                    store = sorted([*store, i])
            passes.append(trials)
            is_finished = len(store) in (len(before), len(self.tested))
        work.decide("passes", len(passes))
        kept = work.decide("kept", [i + 1 for i in store])
        work.decide("removed", [i + 1 for i in self.tested if i + 1 not in kept])
        return Selection(passes, kept, is_finished)

    def mistakes(self) -> Iterator[Mistake]:
        yield Mistake("one-pass", replace(self, max_passes=1))
        yield Mistake("added-late")
        yield from super().mistakes()

    def check_the_selection(self, work: Recorder, outcome: Thinned, pairs: Pairs) -> None:
        labels, kept = self.samples.labels, [number - 1 for number in work.values["kept"]]
        failed = {trial.sample for trial in outcome.trials if trial.decision != labels[trial.sample]}
        confirm(kept == sorted({0, *failed}), "other samples fail a test than are stored")
        for number in work.values["removed"] if outcome.is_finished else ():
            (nearest,) = pairs.nearest(number - 1, kept, 1)
            confirm(labels[nearest] == labels[number - 1], f"the store misclassifies sample {number}")


PROBLEM = Condensed
