"""Estimating any classifier's error rate from labelled samples (Duda, Hart and Stork, section 9.6.2)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from typing import Any, ClassVar, Self

from solver.errors import quoted
from solver.exact.values import ONE
from solver.kinds import KINDS, problem_type
from solver.kinds.base import Mistake, Problem, SampleProblem
from solver.kinds.evaluation.counting import ERROR, Trial, check_counts, count_confusions, rate_errors
from solver.kinds.evaluation.folds import Classifier, Fold, Run, dealt, holding_out, in_blocks, read_positions, run
from solver.kinds.meanings import USUAL_MEANINGS, Meaning
from solver.spec.fields import Field, Fields, choice, folded, one_of
from solver.spec.nodes import Node
from solver.spec.samples import FORMS, SAMPLE_FIELDS, Samples
from solver.steps.formula import Quantity, total
from solver.steps.recorder import Equality, Recorder

_DATA_FIELDS = tuple(field for field in SAMPLE_FIELDS if field.name != "query")
_OWN_FIELD = {"k-fold": "folds", "holdout": "test"}
_MOST_PAIRS = 100_000
_CHECKED_PAIRS = 1_000


@dataclass(frozen=True)
class ErrorRate(Problem[list[Trial], Equality]):
    name = "error-rate"
    FIELDS = (
        *_DATA_FIELDS,
        Field("classifier"),
        choice("method", "resubstitution", "leave-one-out", "k-fold", "holdout"),
        Field("folds"),
        Field("test"),
    )
    VALUES: ClassVar[dict[str, str]] = {
        "predicted": "",
        "confusion": "predicted",
        "error": "confusion",
        "accuracy": "error",
    }
    MEANINGS = USUAL_MEANINGS | {"predicted": Meaning.DECISION}

    classifier: Classifier
    """With all the samples, and no queries."""
    method: str
    folds: tuple[Fold, ...]

    @classmethod
    def read(cls, fields: Fields) -> Self:
        count = len(cls.samples_in(fields).points)
        implied = (method for method, own in _OWN_FIELD.items() if own in fields and "method" not in fields)
        method = next(implied, fields.choice("method"))
        fields.forbid([own for other, own in _OWN_FIELD.items() if other != method], f"with method: {method}")
        too_many = fields.error(
            "method",
            f"this pairs tested and training samples more than the limit of {_MOST_PAIRS:,} times",
            "Give fewer samples, or test only some with method: holdout.",
        )
        if method != "holdout" and count**2 > 3 * _MOST_PAIRS:  # before the folds are listed, which is as slow
            raise too_many
        folds = _read_folds(fields, method, count)
        if sum(fold.pairs for fold in folds) > _MOST_PAIRS:
            raise too_many
        kind, own = _classifier_in(fields)
        return cls(kind.read(own), method, tuple(folds))

    @classmethod
    def word_fields(cls, fields: Fields) -> Sequence[str]:
        kind, own = _classifier_in(fields)
        return kind.word_fields(own)

    @classmethod
    def samples_in(cls, fields: Fields) -> Samples:
        needed = {"classes": "classes", "samples": "labels", "data": "label"}[fields.exactly_one(*FORMS)]
        if needed not in fields:
            raise fields.error(needed, f"{needed} is missing", "Add it, since each test needs the sample's true class.")
        kind, own = _classifier_in(fields)
        return kind.samples_in(own)

    def answers(self) -> list[str]:
        return ["confusion", "error"]

    @property
    def samples(self) -> Samples:
        return self.classifier.samples

    @property
    def decision_names(self) -> Sequence[str]:
        return self.classifier.decision_names

    @cached_property
    def runs(self) -> list[Run]:
        """Marking solves a problem many times, and nothing that a student writes changes these."""
        pairs_before = accumulate((fold.pairs for fold in self.folds), initial=0)
        return [
            run(self.classifier, fold, in_full=pairs <= _CHECKED_PAIRS)
            for fold, pairs in zip(self.folds, pairs_before, strict=False)
        ]

    def solve(self, work: Recorder) -> list[Trial]:
        decisions = {
            i: decision
            for own in self.runs
            for i, decision in zip(own.fold.tested, own.work.values["decisions"], strict=True)
        }
        names, trials = self.decision_names, []
        for position, i in enumerate(sorted(decisions)):
            decision = work.decide(("predicted", position), decisions[i])
            is_a_class = decision in names[: len(self.samples.names)]
            trials.append(Trial(i, self.samples.labels[i], names.index(decision) if is_a_class else None))
        matrix = count_confusions(trials, len(self.samples.names), work)
        if work.errs("folds-averaged"):
            wrong = {trial.sample for trial in trials if trial.is_wrong}
            rates = (Quantity(ONE * len(wrong.intersection(fold.tested))) / len(fold.tested) for fold in self.folds)
            work.let("accuracy", "A", 1 - work.let("error", ERROR, total(rates) / len(self.folds)))
        else:
            rate_errors(matrix, trials, work)
        return trials

    def mistakes(self) -> Iterator[Mistake]:
        count = len(self.samples.points)
        if self.method != "resubstitution":
            tested = tuple(sorted(i for fold in self.folds for i in fold.tested))
            yield Mistake("not-held-out", replace(self, folds=(Fold(tested, tuple(range(count))),)))
        if self.method == "k-fold" and len(self.folds) < count:
            yield Mistake("folds-in-blocks", replace(self, folds=tuple(in_blocks(count, len(self.folds)))))
            if count % len(self.folds):
                yield Mistake("folds-averaged")
        yield from map(Mistake, ("transposed", "accuracy-for-error"))

    def check(self, work: Recorder, outcome: list[Trial]) -> Equality:
        """The counts, and the classifier's own check on every fold, or on the first ones where they are large."""
        for own in self.runs:
            if own.is_in_full:
                own.classifier.check(own.work, own.outcome)
        return check_counts(outcome, work)


def classifies(kind: type[Problem[Any, Any]]) -> bool:
    return issubclass(kind, SampleProblem) and "decisions" in kind.VALUES and Field("classes") in kind.FIELDS


def _classifier_in(fields: Fields) -> tuple[type[Classifier], Fields]:
    """Its options come from the mapping, and its samples from the problem."""
    node = fields["classifier"]
    options = dict(node.mapping) if isinstance(node.content, dict) else {"kind": node}
    key = next((key for key in options if folded(key) == "kind"), None)
    if key is None:
        raise node.error("the classifier has no kind", "Name one, as in classifier: {kind: knn, k: 3}.")
    named = options.pop(key)
    kind = problem_type(one_of(named, KINDS, "a kind of problem"))
    if not classifies(kind):
        known = ", ".join(name for name in KINDS if classifies(problem_type(name)))
        raise named.error(f"{quoted(kind.name)} does not learn to classify from samples", f"Use one of: {known}.")
    own = fields.nested(Node(options, node.place), kind.FIELDS, f"the classifier {kind.name}")
    own.forbid(["query"], "here, since the samples themselves are tested")
    shared = {field.name: fields[field.name] for field in _DATA_FIELDS if field.name in fields}
    for name in (field.name for field in _DATA_FIELDS if field.name in own):
        if name != "features" or name in shared:
            raise own.error(name, f"{name} belongs to the problem, not to its classifier", "Give it beside classifier.")
    fields.forbid([name for name in shared if name not in own.declared], f"with {kind.name}")
    assert issubclass(kind, SampleProblem)
    return kind, Fields(own.given | shared, kind.FIELDS, node.place, fields.read)


def _read_folds(fields: Fields, method: str, count: int) -> list[Fold]:
    if method == "resubstitution":
        return [Fold(tuple(range(count)), tuple(range(count)))]
    if method != "holdout":
        return dealt(count, fields.read.count(fields["folds"], count, 2) if method == "k-fold" else count)
    tested = read_positions(fields, "test", count)
    if len(tested) == count:
        raise fields.error(
            "test", "every sample is tested, so none is left to train", "List fewer, or use resubstitution."
        )
    return [holding_out(tested, count)]


PROBLEM = ErrorRate
