"""Where each of a kind's known mistakes leads, and whether a marker could tell that from the right answer."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal, localcontext
from functools import cached_property
from typing import Any

from solver.checking.key import Key
from solver.checking.marking import ARITHMETIC
from solver.checking.matching import entries_of, numbers_in, shape_of
from solver.checking.partitions import are_alike
from solver.checking.replay import ABSENT, Method, Run, replay
from solver.kinds.base import Mistake
from solver.kinds.meanings import Meaning

_ALIKE = Decimal("0.005")
"""Values within this share of each other look the same in rounded work."""


@dataclass(frozen=True)
class Astray:
    mistake: Mistake
    name: tuple[str, int]
    """Its id, and which form of that mistake it is: the same for every variant of a problem."""
    key: Key
    method: Method

    @cached_property
    def run(self) -> Run:
        """It is broken off at twice the length of the right one, where a student would have given up."""
        bounds, length = self.key.bounds, self.key.solved.work.length
        return replay(self.method, replace(bounds, steps=min(2 * length + 20, bounds.steps), wanted=bounds.needed))

    def value(self, name: str) -> Any:
        return ABSENT if self.run.says_nothing_of((name,)) else self.run.at((name,))

    def changes(self, name: str) -> bool:
        return bool(self.value(name) != self.key.solved.work.values[name])

    def shows_in(self, name: str) -> bool:
        """Whether it gives a value that would be marked wrong."""
        if not self.changes(name):
            return False
        right = self.key.solved.work.values[name]
        if (test := self.key.reference.tests.get((name,))) and self.value(name) not in (ABSENT, None):
            return not test(tuple(entry for _, entry in entries_of(self.value(name))))
        with localcontext(ARITHMETIC):
            return self.value(name) is ABSENT or not self._are_alike(self.value(name), right, name)

    def _are_alike(self, own: Any, right: Any, name: str) -> bool:
        meaning = self.key.meaning(name)
        if meaning is Meaning.PARTITION:
            depth = self.key.reader.layout(name).depth
            pairs = zip(own, right, strict=False) if depth else [(own, right)]
            return (not depth or len(own) == len(right)) and all(are_alike(*pair) for pair in pairs)
        if shape_of(own) != shape_of(right):
            return False
        if meaning is Meaning.BOUNDARIES and isinstance(own, list):
            return all(any(self._are_alike(one, other, name) for other in right) for one in own)
        ours, theirs = self._numbers(own, name), self._numbers(right, name)
        if ours is None or theirs is None:
            return False
        parts = ours.keys() | theirs.keys()
        sizes = [max(map(abs, numbers.values()), default=0) or 1 for numbers in (ours, theirs)]
        factors = [sign * sizes[1] / sizes[0] for sign in meaning.signs] or [1]
        return any(
            all(
                abs(factor * ours.get(part, 0) - theirs.get(part, 0)) <= _ALIKE * abs(theirs.get(part, 0))
                for part in parts
            )
            for factor in factors
        )

    def _numbers(self, value: Any, name: str) -> dict[Any, Any] | None:
        symbols = self.key.reader.vocabulary_for(name).symbols
        found: dict[Any, Decimal] = {}
        for position, entry in entries_of(value):
            if (numbers := numbers_in(entry, symbols)) is None:
                return None
            found |= {(position, part): number for part, number in numbers.items()}
        return found


def ways_astray(key: Key) -> Iterator[Astray]:
    """A mistake is only replayed once something is asked of it."""
    seen: Counter[str] = Counter()
    for mistake, method in key.method.mistaken:
        seen[mistake.id] += 1
        if not mistake.is_rare:
            yield Astray(mistake, (mistake.id, seen[mistake.id]), key, method)
