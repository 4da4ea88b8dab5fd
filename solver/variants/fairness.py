"""Whether a variant is as hard as its example, and as good at showing a mistake."""

import json
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Any

import sympy

from solver.checking.key import Key
from solver.checking.mistaken import ways_astray
from solver.exact.rounding import terminating
from solver.exact.values import Phi, Variable, is_numerical, scalars
from solver.kinds import variety_type
from solver.kinds.meanings import Meaning
from solver.sheets.loading import Part
from solver.sheets.solving import Solved, worked
from solver.steps.formula import Quantity
from solver.steps.recorder import Recorder, Step

_LONG_RUN = 10
"""Counts may differ by one, or by one in this many."""
_CHOICES = (Meaning.DECISION, Meaning.REGIONS, Meaning.TRUTH)


class UnfairError(Exception):
    """It says what the variant has that its example has not."""


class _Counting(Recorder):
    """Gives up a run that is already too long."""

    def __init__(self, needed: Collection[str], most: float = float("inf")) -> None:
        super().__init__(needed)
        self.count, self.most = 0, most

    def record(self, step: Step) -> None:
        self.count += 1
        if self.count > self.most:
            raise UnfairError("far more steps than the example")
        super().record(step)


class Example:
    def __init__(self, part: Part) -> None:
        self.solved = solved = worked(part, _Counting)
        self.variety = variety_type(part.kind.name)(solved.problem, solved.work, part.fields)
        self.traits = self.variety.traits(solved.problem, solved.work, solved.outcome)
        self.sources = {name: json.dumps([name, node.plain()]) for name, node in part.fields.given.items()}
        """Alike for the parts that share a field."""
        values = solved.work.values
        self.digits = {name: _digits(values[name]) for name in values if name in solved.work.needed}
        self.makeup = {name: _makeup(values[name]) for name in solved.answers}

    def worked(self, part: Part) -> Solved:
        """A variant's solution, unless it takes another effort by hand."""
        assert isinstance(self.solved.work, _Counting)
        most = 2 * self.solved.work.count + 10
        solved = worked(part, lambda needed: _Counting(needed, most))
        for difference in self._differences(solved):
            raise UnfairError(difference)
        return solved

    def _differences(self, solved: Solved) -> Iterator[str]:
        ours, values = self.traits, solved.work.values
        theirs = self.variety.traits(solved.problem, solved.work, solved.outcome)
        for what, count in ours.counts.items():
            if abs(theirs.counts[what] - count) > max(1, count // _LONG_RUN):
                yield f"another number of {what} than the example's {count}"
        yield from (f"another {what} than the example" for what in ours.form if theirs.form[what] != ours.form[what])
        yield from (f"{flaw}, unlike the example" for flaw in ours.flaws if theirs.flaws[flaw] and not ours.flaws[flaw])
        for name, makeup in self.makeup.items():
            if _makeup(values[name]) != makeup:
                yield f"another form of {name} than the example"
        for name, digits in self.digits.items():
            own = _digits(values.get(name))
            is_held = name in self.makeup and name not in self.variety.PIVOTAL and not self._repeats_the_data(name)
            leeway = 0 if digits == 1 and is_held else max(1, digits // 2)
            if own and digits and abs(own - digits) > leeway:
                yield f"{'longer' if own > digits else 'shorter'} numbers in {name} than the example"

    @property
    def copied(self) -> list[str]:
        """The values that a neighbour would copy."""
        work = self.solved.work
        pivotal = [name for name in self.variety.PIVOTAL if name in work.needed and work.values.get(name) is not None]
        return pivotal or self.solved.answers

    def _repeats_the_data(self, name: str) -> bool:
        work = self.solved.work
        return name in work and isinstance(work[name].formula, Quantity) and not self.solved.problem.sources(name)

    @cached_property
    def telling(self) -> dict[tuple[str, int], list[str]]:
        """The mistakes that the example shows, each with the answers that must show it in a variant too.

        A choice among a few classes is often right by luck, so it has to show a mistake only where no number does.
        """
        key, telling = Key(self.solved), {}
        for astray in sorted(ways_astray(key), key=lambda astray: len(astray.run.steps)):  # the quickest first
            if shown := [name for name in key.answers if astray.shows_in(name)]:
                telling[astray.name] = [name for name in shown if key.meaning(name) not in _CHOICES]
        return telling

    def require_as_telling(self, solved: Solved) -> None:
        key = Key(solved)
        ways = {astray.name: astray for astray in ways_astray(key)}
        for name, answers in self.telling.items():
            way = ways.get(name)
            if not (way and all(map(way.shows_in, answers)) and any(map(way.shows_in, key.answers))):
                raise UnfairError(f"a right answer in spite of the mistake {name[0]}, unlike the example")


def _formulas(value: Any) -> list[Any]:
    return [entry for entry in scalars(value) if isinstance(entry, sympy.Expr)]


def _digits(value: Any) -> int:
    """Those of the longest number in it, as a fraction or a decimal. What is left to a calculator does not count."""
    longest = 0
    for entry in _formulas(value):
        if entry.is_Rational or not entry.has(Phi, sympy.exp, sympy.atan, sympy.Float):
            for number in (entry,) if entry.is_Rational else entry.atoms(sympy.Rational):
                own = len(str(max(abs(number.p), number.q)))
                if own > longest and number.q > 1 and (decimal := terminating(number, own + 2)) is not None:
                    own = min(own, len(f"{abs(decimal):f}".replace(".", "").removeprefix("0")))
                longest = max(longest, own)
    return longest


def _makeup(value: Any) -> set[object]:
    """What it is made of beyond fractions: roots, logarithms, Φ, symbols, or digits with no closed form."""
    found: set[object] = set()
    for entry in (entry for entry in _formulas(value) if not entry.is_Rational):
        if is_numerical(entry):
            found.add(sympy.Float)
            continue
        calls = {call: sympy.Dummy() for call in entry.atoms(Phi)}  # what is inside is looked up in a table anyway
        outer = entry.xreplace(calls)
        found |= {type(call) for call in (*calls, *outer.atoms(sympy.Function))}
        found |= {"root" for power in outer.atoms(sympy.Pow) if not power.exp.is_Integer}
        found |= {symbol for symbol in entry.free_symbols if not isinstance(symbol, Variable)}
    return found
