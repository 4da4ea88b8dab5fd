"""One run of a solver that goes on with the student's values wherever it is given them."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeAlias

import sympy

from solver.errors import ProblemError
from solver.kinds.base import Mistake, Problem
from solver.steps.formula import Quantity, Term
from solver.steps.recorder import Finder, Key, Outcome, Recorder, Step

Position: TypeAlias = tuple[int, ...]
Address: TypeAlias = tuple[Any, ...]
"""A value's name, and then a position in it, from 0."""
Route: TypeAlias = tuple[str, int]
"""A family of values, and which of the other routes to them is taken."""

ABSENT: Any = object()
# A slip can make a matrix singular, a root imaginary or a list too short: whatever then stops a solver ends the run.
_DEAD_ENDS = (ProblemError, ArithmeticError, LookupError, ValueError, TypeError, StopIteration)


@dataclass(frozen=True, eq=False)
class Method:
    """A way to go about the problem. It keeps its variations, so that a whole class's work shares their runs."""

    problem: Problem[Any, Any]
    switches: frozenset[str] = frozenset()
    route: Route | None = None
    _by_route: dict[Route, "Method"] = field(default_factory=dict)

    def by(self, route: Route) -> "Method":
        return self._by_route.setdefault(route, Method(self.problem, self.switches, route))

    @cached_property
    def mistaken(self) -> list[tuple[Mistake, "Method"]]:
        def making(mistake: Mistake) -> Method:
            switch = set() if mistake.problem else {mistake.switch or mistake.id}
            return Method(mistake.problem or self.problem, self.switches | switch)

        return [(mistake, making(mistake)) for mistake in self.problem.mistakes()]


@dataclass
class Run:
    """What a run worked out at each step, before any of the student's values took its place."""

    values: dict[str, Any]
    steps: dict[Address, Step]
    lost_after: int | None = None
    """After how many steps it came to a dead end, or gave up an iteration that would not end."""
    routes: set[Route] = field(default_factory=set)
    tests: dict[Address, Callable[[tuple[Any, ...]], bool]] = field(default_factory=dict)
    """Where other values are as good as its own, what they must pass."""
    finders: dict[Address, Finder] = field(default_factory=dict)

    def at(self, address: Address) -> Any:
        return entry_at(self.values.get(address[0], ABSENT), address[1:])

    def says_nothing_of(self, address: Address) -> bool:
        return self.lost_after is not None and ((order := self.order_of(address)) is None or order >= self.lost_after)

    @cached_property
    def _order(self) -> dict[Address, int]:
        order: dict[Address, int] = {}
        for number, address in enumerate(self.steps):
            order[address] = number
            for depth in range(1, len(address)):
                order.setdefault(address[:depth], number)
        return order

    def step_at(self, address: Address) -> Address | None:
        """That of the step which holds this entry."""
        return next((address[:n] for n in range(len(address), 0, -1) if address[:n] in self.steps), None)

    def order_of(self, address: Address) -> int | None:
        """When an entry is worked out, or a list begun."""
        return self._order.get(self.step_at(address) or address)


def entry_at(value: Any, position: Position) -> Any:
    for i in position:
        if not isinstance(value, list | tuple) or i >= len(value):
            return ABSENT
        value = value[i]
    return value


def address_of(key: Key) -> Address:
    return (key,) if isinstance(key, str) else key


def family_of(name: str) -> str:
    """g# for g1 and g2: a route is taken for every class or for none, or else their difference would change."""
    return re.sub(r"[1-9]\d*$", "#", name)


class _StopError(Exception):
    """The run has gone as far as it is wanted, or may go."""


@dataclass(frozen=True)
class Bounds:
    needed: Collection[str]
    steps: int
    """The most that a run may take."""
    follow_to: Mapping[str, int] = field(default_factory=dict)
    """How long the student's lists of iterations are."""
    wanted: Collection[str] | None = None
    """The values that the student's lines rest on."""
    until: frozenset[Address] = frozenset()
    """Steps after the last of which the run may end."""


def replay(
    method: Method,
    bounds: Bounds,
    adopted: Mapping[Address, Any] | None = None,
) -> Run:
    """An adopted value takes the place of the one at its address; a function there is given that one to change."""
    work = _Replay(method, bounds, adopted or {})
    try:
        method.problem.solve(work)
    except _StopError:
        pass
    except _DEAD_ENDS:
        work.give_up()
    return Run(work.own.values, work.steps, work.lost_after, work.routes, work.tests, work.finders)


class _Replay(Recorder):
    def __init__(self, method: Method, bounds: Bounds, adopted: Mapping[Address, Any]) -> None:
        super().__init__(bounds.needed)
        self.method, self.bounds = method, bounds
        self.own = Recorder() if adopted else self
        """What it works out itself, which differs from what it goes on with only where a value is adopted."""
        self.awaited = set(bounds.until)
        self.steps: dict[Address, Step] = {}
        self.routes: set[Route] = set()
        self.tests: dict[Address, Callable[[tuple[Any, ...]], bool]] = {}
        self.finders: dict[Address, Finder] = {}
        self.lost_after: int | None = None
        self.adopted = adopted
        self.inner: dict[Address, list[tuple[Position, Any]]] = {}
        for address, value in adopted.items():
            for depth in range(1, len(address) + 1):
                self.inner.setdefault(address[:depth], []).append((address[depth:], value))

    def let(self, key: Key, name: str, formula: Term, *other_routes: Callable[[], Term]) -> Quantity:
        formula = self.by_route(key, formula, other_routes) if other_routes else formula
        return Quantity(self.carried(Step(key, name, formula, formula.value)), name)

    def decide(self, key: Key, outcome: Outcome, *other_routes: Callable[[], Outcome]) -> Outcome:
        outcome = self.by_route(key, outcome, other_routes) if other_routes else outcome
        carried: Outcome = self.carried(Step(key, "", None, outcome))
        return carried

    def recall(self, key: Key, quantity: Quantity) -> Quantity:
        return self.let(key, quantity.name, quantity)

    def begin(self, *names: str, unbounded: bool = False) -> None:
        for work in (self, self.own):
            Recorder.begin(work, *names)

    def admit(self, key: Key, test: Callable[[tuple[Any, ...]], bool]) -> None:
        self.tests[address_of(key)] = test

    def admit_within(self, key: Key, find: Finder) -> None:
        self.finders[address_of(key)] = find

    def whole(self, name: str) -> list[Any]:
        return list(self.adopted.get((name,), self.values[name]))

    def skips(self, name: str) -> bool:
        return self.bounds.wanted is not None and name not in self.bounds.wanted

    def errs(self, mistake: str) -> bool:
        return mistake in self.method.switches

    def refuse(self, error: ProblemError) -> None:
        return None

    def is_following(self) -> bool:
        return any(len(self.values.get(name, ())) < length for name, length in self.bounds.follow_to.items())

    def give_up(self) -> None:
        self.lost_after = self.lost_after or len(self.steps)

    def by_route(self, key: Key, usual: Outcome, others: tuple[Callable[[], Outcome], ...]) -> Outcome:
        for number, other in enumerate(others):
            route = (family_of(address_of(key)[0]), number)
            self.routes.add(route)
            if route == self.method.route:
                return other()
        return usual

    def carried(self, step: Step) -> Any:
        key, _, _, value = step
        address = (key,) if isinstance(key, str) else key
        if isinstance(value, sympy.Expr) and not value.is_Rational and value.has(sympy.nan, sympy.zoo, sympy.I):
            raise ArithmeticError
        self.steps[address] = step
        self.own.record(step)
        if self.awaited and address in self.awaited:
            self.awaited.remove(address)
            if not self.awaited:
                raise _StopError
        if len(self.steps) >= self.bounds.steps:
            self.give_up()
            raise _StopError
        if self.own is self:
            return value
        for position, adopted in self.inner.get(address, ()):
            value = with_entry(value, position, adopted)
        self.record(step if value is step.value else step._replace(value=value))
        return value


def with_entry(value: Any, position: Position, entry: Any) -> Any:
    if not position:
        if callable(entry) and not isinstance(entry, sympy.Basic):
            return entry(value)
        if type(value) is int and isinstance(entry, sympy.Integer):  # a count
            return int(entry)
        return entry
    i = position[0]
    if not isinstance(value, list | tuple) or i >= len(value):
        return value
    return type(value)((*value[:i], with_entry(value[i], position[1:], entry), *value[i + 1 :]))
