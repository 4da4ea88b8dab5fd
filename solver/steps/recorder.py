"""The recorder. A solver passes every named quantity and every branch through it, and goes on with what it returns."""

import re
from collections import deque
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias, TypeVar

from solver.errors import CheckFailedError, ProblemError
from solver.exact.compare import equal
from solver.steps.formula import Quantity, Term

Key: TypeAlias = str | tuple[str, int] | tuple[str, int, int] | tuple[str, int, int, int]
"""A value's name, with its position (from 0) if it is one entry of a list."""
Finder: TypeAlias = Callable[[Mapping[int, tuple[Any, Any]]], tuple[Any, ...] | None]
"""From a least and a greatest value for some entries of a vector, to a right vector between them, if there is one."""
Outcome = TypeVar("Outcome")

_FIRST_STEPS = 6000
_LAST_STEPS = 3000


def position_name(key: str | tuple[Any, ...]) -> str:
    """scores[5], counted from 1."""
    name, *position = (key,) if isinstance(key, str) else key
    return f"{name}[{','.join(str(int(i) + 1) for i in position)}]" if position else name


def position_in(text: str) -> tuple[int, ...]:
    """The [5] of scores[5], counted from 0."""
    position = tuple(int(number) - 1 for number in re.findall(r"\d+", text))
    if -1 in position:
        raise ProblemError("positions are counted from 1, not from 0", "Add 1 to each position.", sentence="position")
    return position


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
    """Every value of one solution, and the steps that gave them.

    To check a student's work, the solver runs again on a subclass that hands back the student's values.
    """

    def __init__(self, needed: Collection[str] = ()) -> None:
        self.needed = needed
        """The values that the question depends on. A solver may give up on any other."""
        self.values: dict[str, Any] = {}
        self.steps_left_out, self.is_endless = 0, False
        self._steps: dict[Key, Step] = {}
        self.unbounded: set[str] = set()
        self._recent: deque[Key] = deque()

    def let(self, key: Key, name: str, formula: Term, *other_routes: Callable[[], Term]) -> Quantity:
        """Record a quantity under the name that the sheet gives it. A student may reach it by another route."""
        self.record(Step(key, name, formula, formula.value))
        return Quantity(formula.value, name)

    def decide(self, key: Key, outcome: Outcome, *other_routes: Callable[[], Outcome]) -> Outcome:
        """Record a branch, a decision, or anything else that has no formula."""
        self.record(Step(key, "", None, outcome))
        return outcome

    def begin(self, *names: str, unbounded: bool = False) -> None:
        """Start lists that may stay empty. An unbounded one keeps every value, but only its first and last steps."""
        self.values.update({name: [] for name in names})
        if unbounded:
            self.unbounded.update(names)

    def recall(self, key: Key, quantity: Quantity) -> Quantity:
        """A value that the sheet names again without working it out, and that a student may therefore write."""
        return quantity

    def admit(self, key: Key, test: Callable[[tuple[Any, ...]], bool]) -> None:
        """Before a value of which there are many right ones: any whose entries pass the test is as good."""

    def admit_within(self, key: Key, find: Finder) -> None:
        """As `admit`, for a vector whose right values are too few to survive rounding, or which is given in part."""

    def whole(self, name: str) -> list[Any]:
        """A finished list, of which a student may have more or fewer entries."""
        return list(self.values[name])

    def skips(self, name: str) -> bool:
        """Whether a costly value may be left out, since nothing that is being checked rests on it."""
        return False

    def errs(self, mistake: str) -> bool:
        """Whether to make one of the kind's known mistakes here."""
        return False

    def refuse(self, error: ProblemError) -> None:
        """Refuse a problem as pointless. A student whose slip leads here is followed further."""
        raise error

    def is_following(self) -> bool:
        """Whether a student's iteration goes on from here, so that it is too soon to call it endless."""
        return False

    def give_up(self) -> None:
        """An iteration is broken off, so where a student broke off theirs cannot be known."""
        self.is_endless = True

    def __contains__(self, key: Key) -> bool:
        return key in self._steps

    @property
    def length(self) -> int:
        """How many steps it has kept."""
        return len(self._steps)

    def __getitem__(self, key: Key) -> Step:
        return self._steps[key]

    def __iter__(self) -> Iterator[Step]:
        return iter(self._steps.values())

    def quantity(self, key: Key) -> Quantity:
        step = self[key]
        return Quantity(step.value, step.name)

    def record(self, step: Step) -> None:
        key, _, _, value = step
        self._steps[key] = step
        if isinstance(key, str):
            self.values[key] = value
            return
        entries = self.values.setdefault(key[0], [])
        for i in key[1:-1] if len(key) > 2 else ():
            if i == len(entries):
                entries.append([])
            entries = entries[i]
        entries.insert(key[-1], value)
        if len(self._steps) > _FIRST_STEPS and key[0] in self.unbounded:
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
