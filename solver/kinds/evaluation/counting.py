"""Holding predictions against the true classes: the confusion matrix and the error rate."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.exact.values import ONE, ZERO, Matrix
from solver.steps.formula import Quantity, total
from solver.steps.recorder import Equality, Recorder, agree, confirm

ERROR = r"\hat{\varepsilon}"


class Trial(NamedTuple):
    """One tested sample."""

    sample: int
    label: int
    decision: int | None
    """None if it is given to no class."""

    @property
    def is_wrong(self) -> bool:
        return self.decision != self.label


def entry(matrix: Matrix, truth: int, decision: int) -> Quantity:
    i, j = truth + 1, decision + 1
    return Quantity(matrix[truth][decision], f"n_{{{i}{',' * (max(i, j) > 9)}{j}}}")


def unassigned(trials: Sequence[Trial], label: int) -> int:
    """How many samples of this class are in no column of the matrix."""
    return sum(trial.label == label and trial.decision is None for trial in trials)


def count_confusions(trials: Sequence[Trial], class_count: int, work: Recorder) -> Matrix:
    counts = [[ZERO] * class_count for _ in range(class_count)]
    for _, label, decision in trials:
        if decision is not None:
            row, column = (decision, label) if work.errs("transposed") else (label, decision)
            counts[row][column] += 1
    matrix: Matrix = work.let("confusion", r"\mathbf{C}", Quantity(tuple(map(tuple, counts)))).value
    return matrix


def rate_errors(matrix: Matrix, trials: Sequence[Trial], work: Recorder) -> None:
    """Whatever is not on the diagonal is an error, so a sample with no decision is one too."""
    classes, tested = range(len(matrix)), Quantity(ONE * len(trials), "n")
    right = total(entry(matrix, i, i) for i in classes)
    off_the_diagonal = [entry(matrix, i, j) for i in classes for j in classes if i != j]
    undecided = sum(trial.decision is None for trial in trials)
    error = work.let(
        "error",
        ERROR,
        right / tested if work.errs("accuracy-for-error") else 1 - right / tested,
        lambda: (total(off_the_diagonal) + undecided) / tested,
        lambda: sum(trial.is_wrong for trial in trials) / tested,
    )
    work.let("accuracy", "A", 1 - error, lambda: right / tested)


def check_counts(trials: Sequence[Trial], work: Recorder) -> Equality:
    """The margins of the matrix, and the error rate without the matrix."""
    matrix = work.values["confusion"]
    for label, row in enumerate(matrix):
        members, given = ([trial[side] for trial in trials].count(label) for side in (1, 2))
        confirm(sum(row) + unassigned(trials, label) == members, "a row does not add up to its class")
        confirm(sum(other[label] for other in matrix) == given, "a column does not add up to its predictions")
    wrong, tested = Quantity(ONE * sum(trial.is_wrong for trial in trials)), Quantity(ONE * len(trials))
    agree(1 - wrong / tested, work.quantity("accuracy"), "the accuracy differs")
    return agree(wrong / tested, work.quantity("error"), "the errors are not those off the diagonal")
