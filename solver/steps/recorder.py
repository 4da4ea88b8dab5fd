"""The recorder. A solver passes every named quantity and every branch through it, and goes on with what it returns."""

from collections import deque
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple, TypeAlias, TypeVar

from solver.errors import CheckFailedError
from solver.exact.compare import equal
from solver.steps.formula import Quantity, Term

Key: TypeAlias = str | tuple[str, int] | tuple[str, int, int]
"""A value's name, with its position (from 0) if it is one entry of a list."""
Outcome = TypeVar("Outcome")

_FIRST_STEPS = 6000
_LAST_STEPS = 3000


class Step(NamedTuple):
    key: Key
    name: str
    formula: Term | None
    """None for a decision, a count or a list of samples."""
    value: Any


class Equality(NamedTuple):
    """Two routes to one value that were found to agree."""

    left: Term
    right: Term


class Recorder:
    """Every value of one solution, and the steps that gave them."""

    def __init__(self, needed: Collection[str] = ()) -> None:
        self.needed = needed
        """The values that the question depends on. A solver may give up on any other."""
        self.values: dict[str, Any] = {}
        self.steps_left_out = 0
        self._steps: dict[Key, Step] = {}
        self._unbounded: set[str] = set()
        self._recent: deque[Key] = deque()

    def let(self, key: Key, name: str, formula: Term) -> Quantity:
        """Record a quantity under the name that the sheet gives it."""
        self._record(Step(key, name, formula, formula.value))
        return Quantity(formula.value, name)

    def decide(self, key: Key, outcome: Outcome) -> Outcome:
        """Record a branch, a decision, or anything else that has no formula."""
        self._record(Step(key, "", None, outcome))
        return outcome

    def begin(self, *names: str, unbounded: bool = False) -> None:
        """Start lists that may stay empty. An unbounded one keeps every value, but only its first and last steps."""
        self.values.update({name: [] for name in names})
        if unbounded:
            self._unbounded.update(names)

    def __contains__(self, key: Key) -> bool:
        return key in self._steps

    def __getitem__(self, key: Key) -> Step:
        return self._steps[key]

    def __iter__(self) -> Iterator[Step]:
        return iter(self._steps.values())

    def quantity(self, key: Key) -> Quantity:
        step = self[key]
        return Quantity(step.value, step.name)

    def _record(self, step: Step) -> None:
        key = step.key
        self._steps[key] = step
        if isinstance(key, str):
            self.values[key] = step.value
            return
        entries = self.values.setdefault(key[0], [])
        if len(key) == 3:
            if key[1] == len(entries):
                entries.append([])
            entries = entries[key[1]]
        entries.insert(key[-1], step.value)
        if len(self._steps) > _FIRST_STEPS and key[0] in self._unbounded:
            self._recent.append(key)
            if len(self._recent) > _LAST_STEPS:
                del self._steps[self._recent.popleft()]
                self.steps_left_out += 1


def confirm(holds: bool, claim: str) -> None:
    """Stop the solution if a closing check fails."""
    if not holds:
        raise CheckFailedError(f"the closing check failed: {claim}")


def agree(left: Term, right: Term, claim: str) -> Equality:
    confirm(equal(left.value, right.value), claim)
    return Equality(left, right)
