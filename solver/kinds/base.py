"""What every kind provides: its fields, its solver and its closing check."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Generic, Self, TypeVar

from solver.exact.compare import sign
from solver.exact.values import Scalar
from solver.spec.fields import Field, Fields, choice
from solver.steps.recorder import Recorder

Outcome = TypeVar("Outcome")
Checks = TypeVar("Checks")

TIES = choice("ties", "none", "lowest", "highest")


class Problem(ABC, Generic[Outcome, Checks]):
    name: ClassVar[str]
    FIELDS: ClassVar[tuple[Field, ...]]
    VALUES: ClassVar[Mapping[str, str]]
    """Every value that the solver may record, with the names of those it is worked from, separated by spaces."""

    @classmethod
    @abstractmethod
    def read(cls, fields: Fields) -> Self: ...

    @abstractmethod
    def answers(self) -> list[str]:
        """The values that the question wants unless `ask` says otherwise."""

    @abstractmethod
    def solve(self, work: Recorder) -> Outcome:
        """Record every value, and return whatever else the sheet has to tell."""

    @abstractmethod
    def check(self, work: Recorder, outcome: Outcome) -> Checks:
        """Reach the results by another route, and raise CheckFailedError if they differ."""

    @classmethod
    def needed_for(cls, names: Iterable[str]) -> set[str]:
        needed = set(names)
        while more := {source for name in needed for source in cls.VALUES.get(name, "").split()} - needed:
            needed |= more
        return needed


def break_tie(best: Sequence[int], ties: str) -> int | None:
    """The class that wins, out of those that are equally good, in ascending order."""
    if len(best) == 1 or ties == "lowest":
        return best[0]
    return best[-1] if ties == "highest" else None


def side_of(score: Scalar, ties: str) -> int | None:
    """The first class for a positive score and the second for a negative one."""
    return break_tie({1: [0], -1: [1], 0: [0, 1]}[sign(score)], ties)


def name_of(decision: int | None, names: Sequence[str]) -> str | None:
    return None if decision is None else names[decision]
