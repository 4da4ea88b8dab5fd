"""Splitting the samples into those that train and those that are tested, and running a classifier on one split."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

from solver.errors import ProblemError
from solver.exact.compare import UnknownSignError
from solver.kinds.base import SampleProblem
from solver.spec.fields import Fields
from solver.steps.formula import Quantity, Term
from solver.steps.recorder import Key, Recorder, Step

Classifier: TypeAlias = SampleProblem[Any, Any]


class Fold(NamedTuple):
    """Samples by their positions, ascending."""

    tested: tuple[int, ...]
    training: tuple[int, ...]

    @property
    def pairs(self) -> int:
        """Of a tested sample and a training sample, which is how the work grows."""
        return len(self.tested) * len(self.training)

    @property
    def keeps_the_numbers(self) -> bool:
        """Whether each training sample has the same number among them as among all the samples."""
        return self.training[-1] == len(self.training) - 1


class Run(NamedTuple):
    """A fold's classifier, with the tested samples as its queries."""

    fold: Fold
    classifier: Classifier
    work: Recorder
    outcome: Any

    @property
    def is_in_full(self) -> bool:
        return not isinstance(self.work, Brief)

    @property
    def is_unfinished(self) -> bool:
        return self.work.values.get("converged") is False


class Brief(Recorder):
    """Keeps no formulas, of which leaving one out of 150 samples would hold a million, and no iteration's steps."""

    def let(self, key: Key, name: str, formula: Term, *other_routes: Callable[[], Term]) -> Quantity:
        self.record(Step(key, name, None, formula.value))
        return Quantity(formula.value, name)

    def record(self, step: Step) -> None:
        super().record(step)
        if step.key[0] in self.unbounded and not isinstance(step.key, str):
            self._steps.pop(step.key, None)

    def skips(self, name: str) -> bool:
        return name not in self.needed


def read_positions(fields: Fields, name: str, count: int) -> tuple[int, ...]:
    """From a list of sample numbers."""
    numbers = fields.read.vector(fields[name])
    for number in numbers:
        if not number.is_Integer or not 1 <= number <= count:
            raise fields.error(name, f"there is no sample {number}", f"Give sample numbers from 1 to {count}.")
    if repeated := [number for number, times in Counter(numbers).items() if times > 1]:
        raise fields.error(name, f"sample {repeated[0]} is listed twice", "List each sample once.")
    return tuple(sorted(int(number) - 1 for number in numbers))


def holding_out(tested: Sequence[int], count: int) -> Fold:
    return Fold(tuple(sorted(tested)), tuple(sorted(set(range(count)).difference(tested))))


def dealt(count: int, folds: int) -> list[Fold]:
    return [holding_out(range(first, count, folds), count) for first in range(folds)]


def in_blocks(count: int, folds: int) -> list[Fold]:
    """The first ones are the longer."""
    size, over = divmod(count, folds)
    starts = [n * size + min(n, over) for n in range(folds + 1)]
    return [holding_out(range(starts[n], starts[n + 1]), count) for n in range(folds)]


def absent_classes(classifier: Classifier, fold: Fold) -> list[int]:
    samples = classifier.samples
    return sorted(set(range(len(samples.names))) - {samples.labels[i] for i in fold.training})


def run(classifier: Classifier, fold: Fold, *, in_full: bool) -> Run:
    samples = classifier.samples
    if classifier.NEEDS_EVERY_CLASS and (absent := absent_classes(classifier, fold)):
        raise ProblemError(
            f"{_without(fold)}, class {samples.names[absent[0]]} has no training samples, "
            f"and {classifier.name} cannot be trained without them",
            "Add samples to that class, or split the samples so that some of them always train.",
            field="method",
        )
    try:
        trained = classifier.trained_on(fold.training, [samples.points[i] for i in fold.tested])
        work = (Recorder if in_full else Brief)(trained.needed_for(["decisions"]))
        return Run(fold, trained, work, trained.solve(work))
    except UnknownSignError:
        raise
    except ProblemError as error:
        where = f"{_without(fold)}, " * (len(fold.training) < len(samples.points))
        raise ProblemError(where + error.cause, error.mend, field="classifier") from None


def _without(fold: Fold) -> str:
    numbers = ", ".join(str(i + 1) for i in fold.tested[:8]) + ", ..." * (len(fold.tested) > 8)
    return f"with sample{'s' * (len(fold.tested) > 1)} {numbers} held out for testing"
