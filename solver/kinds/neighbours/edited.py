"""The edited nearest-neighbour rule: in two parts (Penrod and Wagner, 1977), or leaving one out (Wilson, 1972)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from solver import limits
from solver.errors import ProblemError, located
from solver.exact.values import Vector
from solver.kinds.base import Mistake
from solver.kinds.distances import METRIC
from solver.kinds.evaluation.folds import read_positions
from solver.kinds.neighbours.pairs import Pairs
from solver.kinds.neighbours.thinning import Selection, Thinned, Thinning, Trial, read_few_samples
from solver.kinds.neighbours.voting import TIED_VOTE
from solver.kinds.stopping import read_max_passes
from solver.spec.fields import Field, Fields
from solver.spec.samples import SAMPLE_FIELDS
from solver.steps.recorder import Recorder, confirm


@dataclass(frozen=True)
class Edited(Thinning):
    name = "edited-nn"
    FIELDS = (
        *SAMPLE_FIELDS,
        Field("k", "1"),
        METRIC,
        TIED_VOTE,
        Field("reference"),
        Field("repeat", "false"),
        Field("max_passes"),
    )
    VALUES: ClassVar[dict[str, str]] = Thinning.VALUES | {
        "test_votes": "test_neighbors",
        "test_decisions": "test_votes test_neighbors",
        "removed": "test_decisions",
        "kept": "removed",
    }

    reference: tuple[int, ...] = ()
    """Positions, in ascending order."""
    repeat: bool = False

    @classmethod
    def read(cls, fields: Fields) -> Self:
        samples, k = read_few_samples(fields), fields.read.count(fields["k"], limits.SAMPLES)
        reference = _read_reference(fields, len(samples.points)) if "reference" in fields else ()
        repeat = fields.flag("repeat")
        fields.forbid(() if repeat else ["max_passes"], "without repeat")
        metric, ties = fields.choice("metric"), fields.choice("ties")
        problem = cls(samples, metric, read_max_passes(fields), k, ties, reference, repeat)
        with located(fields.place_of("k")):
            problem.require_enough_voters()
        return problem

    def require_enough_voters(self) -> None:
        if self.k > (most := len(self.reference) or len(self.samples.points) - 1):
            raise ProblemError(f"k is {self.k}, but a sample is tested against only {most}", "Lower k, or add samples.")

    def trained_on(self, kept: Sequence[int], queries: Sequence[Vector]) -> Self:
        """The reference set keeps those of its samples that are left."""
        reference = tuple(position for position, i in enumerate(kept) if i in self.reference)
        if self.reference and len(reference) in (0, len(kept)):
            raise ProblemError(
                f"{'every' if reference else 'no'} training sample is in the reference set",
                "Choose a reference set that has some of the training samples, but not all.",
            )
        problem = replace(super().trained_on(kept, queries), reference=reference)
        problem.require_enough_voters()
        return problem

    @property
    def tested(self) -> Sequence[int]:
        return sorted(set(super().tested) - set(self.reference))

    @property
    def judges(self) -> Sequence[int]:
        return self.reference or super().judges

    @property
    def iterates(self) -> bool:
        """Against a fixed reference set, a second round would only repeat the first."""
        return self.repeat and not self.reference

    def answers(self) -> list[str]:
        return ["removed", "kept", *["decisions"] * bool(self.samples.queries)]

    def select(self, pairs: Pairs, work: Recorder) -> Selection:
        work.begin("test_neighbors", *["test_votes"] * (self.k > 1), "test_decisions", unbounded=self.iterates)
        left, is_finished = list(self.tested), False
        rounds: list[list[Trial]] = []
        while not is_finished and len(rounds) != self.max_passes:
            rounds.append(self.edit(left, pairs, work))
            left = [trial.sample for trial in rounds[-1] if trial.is_right]
            is_finished = not self.iterates or len(left) == len(rounds[-1]) or len(left) < 2
        if self.repeat:
            work.decide("passes", len(rounds))
        removed = set(work.decide("removed", [i + 1 for i in sorted(set(self.tested) - set(left))]))
        candidates = super().tested if work.errs("reference-kept") else self.tested
        return Selection(rounds, work.decide("kept", [i + 1 for i in candidates if i + 1 not in removed]), is_finished)

    def edit(self, left: list[int], pairs: Pairs, work: Recorder) -> list[Trial]:
        """One round. A sample that fails goes on voting until the round is over."""
        trials, voting = [], list(left)
        for i in left:
            others = voting if work.errs("self-included") else [j for j in voting if j != i]
            trials.append(self.test(i, self.reference or others or [i], pairs, work))
            if work.errs("removed-at-once") and not trials[-1].is_right:
                voting.remove(i)
        return trials

    def mistakes(self) -> Iterator[Mistake]:
        if self.reference:
            yield Mistake("reference-kept")
            yield Mistake("sets-swapped", replace(self, reference=tuple(self.tested)))
        else:
            yield from map(Mistake, ("self-included", "removed-at-once"))
        if self.iterates:
            yield Mistake("one-round", replace(self, max_passes=1))
        if self.k > 1:
            yield Mistake("k-ignored", replace(self, k=1))
            yield from (mistake._replace(is_rare=True) for mistake in self.conventions("ties"))
        yield from super().mistakes()

    def check_the_selection(self, work: Recorder, outcome: Thinned, pairs: Pairs) -> None:
        labels, left = self.samples.labels, set(self.tested)
        for trials in outcome.passes:
            confirm({trial.sample for trial in trials} == left, "a round tests other samples than are left")
            for trial in trials:
                confirm(set(trial.against) == (set(self.reference) or left - {trial.sample}), "the wrong samples vote")
            left -= {trial.sample for trial in trials if trial.decision != labels[trial.sample]}
        kept, removed = ([number - 1 for number in work.values[name]] for name in ("kept", "removed"))
        confirm(kept == sorted(left), "other samples pass every test than are kept")
        confirm(sorted([*kept, *removed, *self.reference]) == list(range(len(labels))), "a sample is lost")


def _read_reference(fields: Fields, count: int) -> tuple[int, ...]:
    reference = read_positions(fields, "reference", count)
    if len(reference) == count:
        raise fields.error(
            "reference",
            "every sample is in the reference set, so none is left to test",
            "List only some, or remove reference to test each sample against all the rest.",
        )
    return reference


PROBLEM = Edited
