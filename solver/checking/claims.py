"""The lines for one problem to claims: each value at its place in the solution, and in the solver's shape."""

import re
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from sympy import Expr

from solver import limits
from solver.checking.digits import bands
from solver.checking.free_order import ascending, renumbered
from solver.checking.joining import joined
from solver.checking.matching import Claim, entries_of, fit, shape_of
from solver.checking.names import Names
from solver.checking.partition_claims import partition_claims
from solver.checking.partitions import read_groups
from solver.checking.polynomials import coefficient_readings, is_a_polynomial
from solver.checking.replay import ABSENT, Address, Position, Run
from solver.checking.several import one_value_each
from solver.checking.shapes import Layout, nesting, places, reshaped
from solver.checking.work_file import Line
from solver.checking.written import Vocabulary, Written, agree
from solver.errors import ProblemError, quoted
from solver.exact.deadline import within
from solver.exact.values import Variable, scalars
from solver.kinds.base import Problem
from solver.kinds.meanings import Meaning
from solver.spec.fields import with_twins
from solver.spec.triangles import mirrored
from solver.steps.recorder import position_name


class Unread(NamedTuple):
    line: Line
    name: str
    error: ProblemError

    @property
    def ran_out_of_time(self) -> bool:
        return self.error.sentence == "too_slow" or isinstance(self.error.__context__, TimeoutError)


@dataclass(frozen=True)
class Reader:
    problem: Problem[Any, Any]
    reference: Run
    iterated: Collection[str]
    vocabulary: Vocabulary
    names: Names

    def meaning(self, name: str) -> Meaning:
        return self.problem.MEANINGS.get(name, Meaning.NUMBER)

    @cached_property
    def vocabulary_for(self) -> Callable[[str], Vocabulary]:
        return cache(self._vocabulary_for)

    def _vocabulary_for(self, name: str) -> Vocabulary:
        """With any letters of the solver's own that this value is a formula in, such as the n of an estimator."""
        entries = scalars(self.reference.values.get(name, []))
        symbols = {
            s for entry in entries if isinstance(entry, Expr) and not entry.is_Number for s in entry.free_symbols
        }
        own = {s.name: s for s in symbols - self.vocabulary.symbols if not isinstance(s, Variable)}
        return (
            replace(self.vocabulary, parameters={**with_twins(own), **self.vocabulary.parameters})
            if own
            else self.vocabulary
        )

    def layout(self, name: str) -> Layout:
        return Layout.of(self.reference.values[name], self.meaning(name), is_iterated=name in self.iterated)

    def units(self, name: str, position: Position = ()) -> int:
        """How many things are judged in the solution's value, or in this part of it."""
        depth = self.layout(name).depth - len(position)
        values = [self.reference.at((name, *position))]
        for _ in range(depth):
            values = [entry for value in values for entry in (value if isinstance(value, list) else [value])]
        return max(len(values), 1)

    def read(self, lines: Iterable[Line]) -> tuple[list[Claim], list[Unread]]:
        claims: dict[Address, Claim] = {}
        unread, waiting = list[Unread](), deque(lines)

        def read_on() -> None:
            while waiting:
                for line in self._one_value_each(waiting[0]):
                    try:
                        claims.update(joined(self._claims(line), claims, self.problem, self.names))
                    except ProblemError as error:
                        unread.append(self._unread(line, error))
                waiting.popleft()

        try:
            within(limits.SECONDS, read_on)
        except TimeoutError:
            cause = "the lines before this one take too long to read"
            too_slow = ProblemError(cause, "Write them more simply.", sentence="too_slow")
            unread += (self._unread(line, too_slow) for line in waiting)
        return self._in_the_solutions_order(list(claims.values())), unread

    def _one_value_each(self, line: Line) -> list[Line]:
        with suppress(ProblemError):  # reading it whole says what is wrong
            address = self.names.knows(line.name)
            is_function = address is not None and self.meaning(address[0]).is_function
            if not (address and self._lists_clusters(address)):  # where C1 = only labels a cluster
                return list(one_value_each(line, self.names, is_function=is_function))
        return [line]

    def _unread(self, line: Line, error: ProblemError) -> Unread:
        address = self.names.knows(line.name)
        return Unread(line, self.names.called(address, line.name) if address else line.name[:60], error)

    def _lists_clusters(self, address: Address) -> bool:
        """Whether it is a whole partition, or all the centres of one round."""
        name = address[0]
        if self.meaning(name) is Meaning.PARTITION:
            return len(address) <= self.layout(name).depth + 1
        return name in self.problem.BY_CLUSTER and name in self.iterated and len(address) == 2

    def _in_the_solutions_order(self, claims: list[Claim]) -> list[Claim]:
        free = [c for c in claims if c.meaning in (Meaning.CUTS, Meaning.BOUNDARIES) and len(c.address) == 2]
        claims = [claim for claim in claims if claim not in free]
        for name in dict.fromkeys(claim.name for claim in free):
            claims += renumbered([claim for claim in free if claim.name == name], self.reference.values[name] or [])
        return claims

    def _claims(self, line: Line) -> list[Claim]:
        """By the first meaning of its name that has the shape of its value, or else the first that can be read."""
        if not line.name:
            raise ProblemError(
                f"{quoted(line.text)} has no name",
                "Write name: value, indent it to go on with the line above, or put # first.",
                sentence="no_name",
            )
        readable, errors = [], []
        try:
            for address in self.names.meanings(line.name):
                try:
                    for claims in self._claims_at(address, line):
                        for claim in claims:
                            claim.is_misshapen = not self._has_its_shape(claim)
                        if not any(claim.is_misshapen for claim in claims):
                            return [self._at_the_query(claim) for claim in claims]
                        readable.append(claims)
                except ProblemError as error:
                    errors.append(error)
        except ProblemError as error:
            errors.append(error)
        if not readable:
            raise errors[0]
        written = sum(len(claim.entries) for claim in readable[0])
        comma = re.search(r"(?<![\d.,，])\d+[,，]\d+(?![\d.,，])", line.text)
        if comma and written > len(scalars(self.reference.at(readable[0][0].address))):
            raise ProblemError(
                f"{quoted(comma[0])} could be one number or two",
                "Write decimals with a point, and put a space after a comma in a list.",
                sentence="comma",
                word=quoted(comma[0]),
            )
        return readable[0]

    def _at_the_query(self, claim: Claim) -> Claim:
        """A bare number after g(x) is the function's value at the only query point, as the sheet writes it."""
        name, *position = self.problem.value_at_query(claim.name) or ("",)
        if len(self.reference.values.get(name, ())) != 1 or claim.is_equation:
            return claim
        if any(value.has(Variable) for value in claim.values) or not self.reference.at(claim.address).has(Variable):
            return claim
        return replace(claim, address=(name, 0, *position), meaning=self.meaning(name))

    def _has_its_shape(self, claim: Claim) -> bool:
        address = claim.address
        if claim.meaning is Meaning.PARTITION:
            return True
        if claim.name in self.iterated and len(address) > 1 and self.reference.at(address) is ABSENT:
            address = (claim.name, *(0,) * (len(address) - 1))
        template = self.reference.at(address)
        return claim.shape is None or template is ABSENT or claim.shape == shape_of(template)

    def _claims_at(self, address: Address, line: Line) -> Iterator[list[Claim]]:
        name, meaning = address[0], self.meaning(address[0])
        if meaning is Meaning.PARTITION:
            yield list(partition_claims(line, address, read_groups(line.text), self.layout(name).depth, self.reference))
            return
        text = self.problem.in_work_letters(line.text)
        vocabulary = self.vocabulary_for(name)
        if name in self.problem.POLYNOMIALS and is_a_polynomial(text, vocabulary):
            readings = coefficient_readings(text, vocabulary)
        else:
            readings = vocabulary.readings(text, meaning, lambda typed: self._is_a_label(name, typed))
        if name in self.problem.TRIANGLES:
            if shape_of(self.reference.at(address)) == [[(), ()]] * 2:  # whose triangle is a single number
                readings = [((*scalars(r),),) if len(scalars(r)) == 1 else r for r in readings]
            readings = list(map(self._in_full, readings))
        layout = self.layout(name)
        if name in self.iterated and not self.reference.values[name]:  # nothing shows what an entry looks like
            entry = readings[-1][0] if nesting(readings[-1]) > 1 else readings[-1]
            layout = Layout([None, len(scalars(entry))], 1)
        errors = []
        possible = list(places(address[1:], layout.sizes, meaning.has_any_length))
        for place in possible:
            try:
                shaped = [reshaped(reading, layout.sizes[len(place) :]) for reading in readings]
            except ProblemError as error:
                errors.append(error)
                continue
            by_member = [list(self._split(line, (name, *place), value, layout)) for value in shaped]
            yield by_member[self._member_to_judge(shaped, by_member)]
        if len(errors) == len(possible):
            sizes = " × ".join(str(size or "n") for size in layout.sizes)
            mend = f"Its size is {sizes}, and positions are counted from 1." if sizes else "It is a single value."
            raise (
                errors[0]
                if errors
                else ProblemError(f"there is no {position_name(address)}", mend, sentence="position")
            )

    def _in_full(self, reading: Any) -> Any:
        """Each triangle in it as a whole matrix."""
        if nesting(reading) != 2:
            return tuple(map(self._in_full, reading)) if nesting(reading) > 2 else reading
        zero = self.vocabulary.numbers("0")
        return mirrored(list(map(scalars, reading)), zero, lambda entry: bool(entry.value == 0))

    def _is_a_label(self, name: str, typed: str) -> bool:
        """As x is in thresholds: x = 2, and g(x) in boundaries: g(x) = 2x - 1 = 0."""
        if self.meaning(name) is Meaning.CUTS:
            return bool(re.fullmatch(r"x[_\d{}₀-₉*^]*", typed))
        address = self.names.knows(typed)
        return address is not None and (self.meaning(address[0]).is_function or name in self.problem.BY_CLUSTER)

    def _member_to_judge(self, values: list[Any], claims: list[list[Claim]]) -> int:
        """The most exact member of a true chain. Of a false one, the last that is not the solution's value."""
        members = range(len(values) - 1, -1, -1)
        if len({len(scalars(value)) for value in values}) > 1:
            raise ProblemError(
                "the sides of an equals sign differ in size", "Give each value a line of its own.", sentence="chain"
            )
        if all(agree(*pair) for pair in pairwise(values)):
            return next((i for i in members if not any(claim.has_decimals for claim in claims[i])), members[0])
        at = self.reference.at
        return next((i for i in members if not all(fit(c, at(c.address)) for c in claims[i])), members[0])

    def _split(self, line: Line, address: Address, value: Any, layout: Layout) -> Iterator[Claim]:
        name, depth = address[0], len(address) - 1
        meaning, symbols = self.meaning(name), self.vocabulary_for(name).symbols
        if depth > layout.depth:
            unit, inner = address[: layout.depth + 1], address[layout.depth + 1 :]
            yield Claim(line, unit, meaning, dict(entries_of(value, inner)), None, symbols)
            return
        value = self._in_its_form(value, meaning)
        if (short := self.problem.short_form(name)) and isinstance(value, tuple) and len(value) == len(short):
            yield Claim(
                line,
                address,
                meaning,
                {(i,): entry for i, entry in zip(short, value, strict=True)},
                None,
                symbols,
                is_short=True,
            )
            return
        size = layout.sizes[depth] if depth < layout.depth else 0
        may_be_unfinished = name in self.iterated and size and len(value) < size
        if size != 0 and value and (size in (None, len(value)) or may_be_unfinished):
            for i, entry in enumerate(value):
                yield from self._split(line, (*address, i), entry, layout)
        else:
            yield Claim(line, address, meaning, dict(entries_of(value)), shape_of(value), symbols)

    def _in_its_form(self, value: Any, meaning: Meaning) -> Any:
        if meaning is Meaning.BOUNDARIES and isinstance(value, tuple):
            return tuple(self._in_its_form(entry, meaning) for entry in value)
        if meaning is Meaning.BOUNDARIES and len(self.problem.variables) == 1 and not value.is_equation:
            return value if value.value.has(*self.problem.variables) else self._boundary_at(value)
        is_unordered = meaning is Meaning.SAMPLE_SET or (meaning is Meaning.CUTS and not self.vocabulary.symbols)
        return tuple(ascending(value)) if is_unordered and nesting(value) == 1 else value

    def _boundary_at(self, point: Written) -> Written:
        """In one dimension, a boundary may be given by where it lies."""
        (x,) = self.problem.variables
        turned = {part: band.negated() for part, band in (point.bands or {}).items()}
        return Written(x - point.value, (bands(x, {}, self.vocabulary.symbols) or {}) | turned, is_equation=True)
