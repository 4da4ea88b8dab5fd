"""The confusion matrix of given predictions, with the error rate, precision, recall and F1."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self

from solver import limits
from solver.errors import quoted
from solver.exact.values import ONE, Matrix
from solver.kinds.base import Mistake, Problem
from solver.kinds.evaluation.counting import Trial, check_counts, count_confusions, entry, rate_errors, unassigned
from solver.kinds.meanings import USUAL_MEANINGS, Meaning
from solver.spec.fields import Field, Fields
from solver.spec.labels import classes_of, read_labels
from solver.steps.formula import Quantity, Term, total
from solver.steps.recorder import Equality, Recorder, agree

RATES = ("precision", "recall", "f1")


class Checks(NamedTuple):
    error: Equality
    f1: list[Equality]


@dataclass(frozen=True)
class Confusion(Problem[None, Checks]):
    name = "confusion"
    FIELDS = (Field("labels"), Field("predicted"), Field("names"))
    VALUES: ClassVar[dict[str, str]] = {
        "confusion": "",
        "error": "confusion",
        "accuracy": "error",
        "precision": "confusion",
        "recall": "confusion",
        "f1": "precision recall",
    }
    MEANINGS = USUAL_MEANINGS | dict.fromkeys(RATES, Meaning.RATE)

    names: tuple[str, ...]
    trials: tuple[Trial, ...]

    @classmethod
    def read(cls, fields: Fields) -> Self:
        labels, predicted = read_labels(fields["labels"]), read_labels(fields["predicted"])
        if not 1 <= len(labels) <= limits.SAMPLES:
            raise fields.error("labels", f"there are {len(labels):,} labels", f"Give from 1 to {limits.SAMPLES:,}.")
        if len(predicted) != len(labels):
            cause = f"there are {len(predicted)} predictions for {len(labels)} labels"
            raise fields.error("predicted", cause, "Give one for each, with null where no decision was made.")
        names, classes = classes_of([*labels, *(node for node in predicted if node.content is not None)], fields)
        if not 2 <= len(names) <= limits.CLASSES:
            cause = f"the number of classes is {len(names)}: {quoted(', '.join(names))}"
            raise fields.error("labels", cause, f"Give from 2 to {limits.CLASSES} classes.")
        truths, decided = classes[: len(labels)], classes[len(labels) :]
        if decided and set(truths).isdisjoint(decided) and len(names) > 2:
            cause = f"no prediction is one of the labels, such as {quoted(names[truths[0]])}"
            raise fields.error("predicted", cause, "Spell the classes alike in labels and predicted.")
        decisions = iter(decided)
        trials = (
            Trial(i, truths[i], None if node.content is None else next(decisions)) for i, node in enumerate(predicted)
        )
        return cls(names, tuple(trials))

    def answers(self) -> list[str]:
        return ["confusion", "error", *RATES]

    @property
    def decision_names(self) -> Sequence[str]:
        return self.names

    @property
    def classes(self) -> range:
        return range(len(self.names))

    def solve(self, work: Recorder) -> None:
        matrix = count_confusions(self.trials, len(self.names), work)
        rate_errors(matrix, self.trials, work)
        wholes = (self.row, self.column) if work.errs("precision-for-recall") else (self.column, self.row)
        precision, recall = (
            [_share(name, i, entry(matrix, i, i), whole(matrix, i), work) for i in self.classes]
            for name, whole in zip(("precision", "recall"), wholes, strict=True)
        )
        for i, (P, R) in enumerate(zip(precision, recall, strict=True)):
            if P is None or R is None or (P + R).value == 0:
                work.decide(("f1", i), None)
            else:
                mean = (P + R) / 2 if work.errs("arithmetic-mean") else 2 * P * R / (P + R)
                work.let(("f1", i), rf"F_1(\omega_{{{i + 1}}})", mean)

    def column(self, matrix: Matrix, label: int) -> Term:
        """How many samples are given to this class."""
        return total(entry(matrix, truth, label) for truth in self.classes)

    def row(self, matrix: Matrix, label: int) -> Term:
        """How many samples belong to this class."""
        decided, rest = total(entry(matrix, label, j) for j in self.classes), unassigned(self.trials, label)
        return decided + rest if rest else decided

    def mistakes(self) -> Iterator[Mistake]:
        yield from map(Mistake, ("transposed", "accuracy-for-error", "precision-for-recall", "arithmetic-mean"))

    def check(self, work: Recorder, outcome: None) -> Checks:
        """Every rate again from the two lists, with no matrix."""
        by_counts = []
        for i in self.classes:
            members = {trial.sample for trial in self.trials if trial.label == i}
            given = {trial.sample for trial in self.trials if trial.decision == i}
            hits, size, claims = (Quantity(ONE * len(own)) for own in (members & given, members, given))
            for name, whole in (("precision", claims), ("recall", size)):
                if whole.value:
                    agree(hits / whole, work.quantity((name, i)), f"a {name} differs")
            if hits.value:
                by_counts.append(agree(2 * hits / (size + claims), work.quantity(("f1", i)), "an F1 score differs"))
        return Checks(check_counts(self.trials, work), by_counts)


def _share(name: str, label: int, part: Term, whole: Term, work: Recorder) -> Quantity | None:
    if whole.value == 0:
        work.decide((name, label), None)
        return None
    share = work.let((name, label), f"{name[0].upper()}_{{{label + 1}}}", part / whole)
    return None if share.value is None else share  # a student may call it undefined


PROBLEM = Confusion
