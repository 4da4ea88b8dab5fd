"""The solution of one problem, made ready to have any number of students' work held against it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, cached_property
from typing import Any

from solver.checking.claims import Reader
from solver.checking.matching import Claim
from solver.checking.names import Names
from solver.checking.replay import Address, Bounds, Method, Run, address_of, replay
from solver.checking.written import Vocabulary
from solver.kinds.base import Problem
from solver.kinds.meanings import Meaning
from solver.sheets.solving import Solved

_FEWEST_STEPS, _MOST_STEPS = 4000, 20_000
"""A replay may take this many steps more than twice the solution's, and never more than that."""


class Key:
    def __init__(self, solved: Solved) -> None:
        self.solved = solved
        self.problem: Problem[Any, Any] = solved.problem
        self.method = Method(solved.problem)
        self.bounds = Bounds(solved.work.needed, min(_FEWEST_STEPS + 2 * solved.work.length, _MOST_STEPS))
        self.plain_run = cache(self._plain_run)
        self.units = cache(lambda name, position=(): self.reader.units(name, position))
        self.needed_for = cache(lambda name: self.problem.needed_for([name]))

    def _plain_run(self, method: Method) -> Run:
        """With none of the student's values."""
        run = replay(method, self.bounds)
        if method is not self.method or run.lost_after is None:
            return run
        work = self.solved.work  # which may be too long to replay
        return Run(run.values | work.values, run.steps | {address_of(s.key): s for s in work}, None, run.routes)

    @cached_property
    def reference(self) -> Run:
        return self.plain_run(self.method)

    @cached_property
    def iterated(self) -> set[str]:
        """The lists that are as long as a run makes them."""
        lists = (name for name in self.problem.RECALLED if isinstance(self.reference.values.get(name, []), list))
        return {*self.solved.work.unbounded, *lists}

    @cached_property
    def names(self) -> Names:
        return Names(self.reference, self.problem, self.iterated, self.solved.part.notation)

    def as_chosen_in(self, claims: Iterable[Claim]) -> "Key":
        """That of the equally good solution which makes its free choices as these claims do."""
        written = {(*c.address, *at): entry.value for c in claims for at, entry in c.entries.items()}
        problem = self.problem.as_chosen(written)
        return self if problem is self.problem else Key(replace(self.solved, problem=problem))

    def meaning(self, name: str) -> Meaning:
        return self.problem.MEANINGS.get(name, Meaning.NUMBER)

    def has_a_value(self, name: str) -> bool:
        """A tie is a decision like any other."""
        return self.reference.values[name] is not None or self.meaning(name) is Meaning.DECISION

    def called(self, claim: Claim, place: Address | None = None) -> str:
        """The name of a claim, or of one of its entries."""
        if claim.own_number is not None:
            place = (*claim.written_address, *(place or ())[len(claim.address) :])
        return self.names.called(place or claim.address, claim.line.name)

    def shown(self, claim: Claim, place: Address | None = None) -> str:
        return self.names.in_notation(self.called(claim, place))

    @cached_property
    def reader(self) -> Reader:
        problem, part = self.problem, self.solved.part
        vocabulary = Vocabulary(
            problem.decision_names,
            problem.variables,
            {**problem.work_letters, **part.fields.read.symbols},
            part.notation.get("ω", "ω"),
            problem.phi,
        )
        return Reader(problem, self.reference, self.iterated, vocabulary, self.names)

    @cached_property
    def in_order(self) -> list[str]:
        """The solution's values, as they are worked out."""
        order = {name: self.reference.order_of((name,)) for name in self.solved.work.values}
        return list(order) if None in order.values() else sorted(order, key=lambda name: order[name] or 0)

    @cached_property
    def outcomes(self) -> list[str]:
        """The values that say how a run ended."""
        return [name for name, value in self.solved.work.values.items() if isinstance(value, bool)]

    @cached_property
    def answers(self) -> list[str]:
        """Of a run that does not end, the answer is that it does not."""
        return self.outcomes if self.solved.work.is_endless and not self.solved.part.ask else self.solved.answers

    @cached_property
    def steps(self) -> list[str]:
        """The values that lead to the answers."""
        return [name for name in self.in_order if name in self.problem.needed_for(self.answers)]
