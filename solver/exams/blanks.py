"""A part's answers as fields that a course platform can mark: numbers with their tolerances, and choices."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

import sympy

from solver.checking.key import Key
from solver.checking.marks import as_fraction, scheme, shared_out
from solver.checking.matching import entries_of
from solver.checking.mistaken import Astray
from solver.checking.replay import Position, entry_at
from solver.document.blocks import Inline
from solver.exact.rounding import significant, terminating
from solver.exact.values import Phi, Scalar, Variable, scalars
from solver.kinds.base_sheet import Sheet
from solver.kinds.meanings import Meaning
from solver.sheets.loading import FIGURE

_MOST_BLANKS = 30
_HAND_PLACES = 4
"""Working whose numbers all end within this many places is done without rounding."""
_CARRIED, _TABLE = Decimal("0.01"), Decimal("0.02")
"""The share of a value that rounded working may be off by, and working that reads Φ from a table."""
_CHOICES = (Meaning.DECISION, Meaning.REGIONS, Meaning.TRUTH)


class Number(NamedTuple):
    value: Decimal
    tolerance: Decimal


class Choice(NamedTuple):
    options: list[Inline]
    right: int


class Blank(NamedTuple):
    label: Inline
    answer: Number | Choice
    marks: Fraction = Fraction(0)


class _UnmarkableError(Exception):
    """Only a person can mark it."""


def blanks_of(key: Key, sheet: Sheet[Any, Any, Any], mistakes: Sequence[Astray]) -> list[Blank]:
    """None at all if an answer has a symbol in it, is free in its form, or says that there is nothing to find."""
    names = [name for name in key.answers if not _is_said_already(key, name)]
    if key.solved.work.is_endless or not names:
        return []
    try:
        by_name = {name: list(_Answer(key, sheet, mistakes, name).blanks()) for name in names}
    except _UnmarkableError:
        return []
    if not all(by_name.values()) or sum(map(len, by_name.values())) > _MOST_BLANKS:
        return []
    shares = _shares(key, names)
    return [blank._replace(marks=shares[name] / len(own)) for name, own in by_name.items() for blank in own]


def _is_said_already(key: Key, name: str) -> bool:
    """Whether it is a function, and all that it is made of is asked for too."""
    sources = [source for source in key.problem.sources(name) if source in key.solved.work.values]
    is_given = (source in key.answers or _is_said_already(key, source) for source in sources)
    return key.meaning(name).is_function and bool(sources) and all(is_given)


def marks_of_the_sketch(key: Key) -> Fraction:
    groups = scheme(key, as_fraction(key.solved.part.heading.marks))
    return Fraction(sum(group.get(FIGURE, 0) for group in groups))


def _shares(key: Key, names: list[str]) -> dict[str, Fraction]:
    """The marks of the steps go to the answers that they lead to."""
    shares, last = dict.fromkeys(names, Fraction(0)), names[0]
    for group in scheme(key, as_fraction(key.solved.part.heading.marks)):
        own = [name for name in group if name in names] or [last]
        total, last = Fraction(sum(marks for name, marks in group.items() if name != FIGURE)), own[-1]
        for name, share in zip(own, shared_out(total, len(own)), strict=True):
            shares[name] += share
    return shares


def is_worked_exactly(key: Key, name: str) -> bool:
    values = key.solved.work.values
    numbers = (entry for own in key.needed_for(name) if own in values for entry in scalars(values[own]))
    return all(
        terminating(part, _HAND_PLACES) is not None
        for entry in numbers
        if isinstance(entry, sympy.Expr)
        for part in _coefficients(entry).values()
    )


def _coefficients(value: Scalar) -> dict[Scalar, Scalar]:
    variables = sorted(value.atoms(Variable), key=str)
    terms: dict[Scalar, Scalar] = value.as_coefficients_dict(*variables) if variables else {sympy.S.One: value}
    return terms


class _Answer(NamedTuple):
    key: Key
    sheet: Sheet[Any, Any, Any]
    mistakes: Sequence[Astray]
    name: str

    def blanks(self) -> Iterator[Blank]:
        value, meaning = self.key.solved.work.values[self.name], self.key.meaning(self.name)
        if value is None or meaning in (
            Meaning.BOUNDARIES,
            Meaning.INEQUALITIES,
            Meaning.SAMPLE_SET,
            Meaning.PARTITION,
        ):
            raise _UnmarkableError
        if any(self.key.problem.is_one_of_many(name, self.key.solved.work) for name in self.key.needed_for(self.name)):
            raise _UnmarkableError
        if sympy.oo in scalars(value) or (self.name,) in self.key.reference.finders:
            raise _UnmarkableError
        for position, entry in entries_of(value):
            if meaning in _CHOICES:
                yield Blank(self.label(position), self.choice(entry))
            elif meaning is Meaning.FUNCTION:
                yield from self.coefficients(entry)
            else:
                wrong = [entry_at(way.value(self.name), position) for way in self.mistakes]
                yield Blank(self.label(position), self.number(entry, scalars(value), wrong))

    def choice(self, entry: str | bool | None) -> Choice:
        options: list[Any] = [True, False] if isinstance(entry, bool) else [*self.key.problem.decision_names, None]
        page = self.sheet.page
        return Choice([page.inline(self.sheet.listed(option)) for option in options], options.index(entry))

    def coefficients(self, function: Scalar) -> Iterator[Blank]:
        """Every coordinate is asked for, so that the fields do not show which are missing."""
        page, terms = self.sheet.page, _coefficients(function)
        further = sorted(terms.keys() - {*self.key.problem.variables, 1}, key=str)
        for term in (*further, *self.key.problem.variables, sympy.S.One):
            label = page.phrase(f"online.{'constant' if term == 1 else 'coefficient'}", term=term, what=self.label(()))
            yield Blank(label, self.number(terms.get(term, sympy.S.Zero), list(terms.values()), []))

    def number(self, entry: Any, whole: list[Any], wrong: list[Any]) -> Number:
        if isinstance(entry, int):
            return Number(Decimal(entry), Decimal(0))
        if entry is None or not entry.is_number:
            raise _UnmarkableError
        if is_worked_exactly(self.key, self.name) and (exact := terminating(entry, _HAND_PLACES)) is not None:
            return Number(exact, Decimal(0))
        value = significant(entry, 8)
        largest = max(abs(significant(other, 8)) for other in whole if other is not None and other.is_number)
        # In 100 + ln 2, only the logarithm is rounded.
        rounded = entry if entry.has(Phi) or entry.is_Number else entry.as_coeff_Add()[1]
        size = abs(significant(rounded, 8)) or largest or Decimal("0.1")
        to_three_digits = Decimal(5).scaleb(value.adjusted() - 3) if value else Decimal(0)
        tolerance = max(size * (_TABLE if entry.has(Phi) else _CARRIED), to_three_digits)
        # A known mistake must not pass, unless four digits cannot tell it from the answer.
        least = to_three_digits / 10 or tolerance / 10
        gaps = (abs(significant(other, 8) - value) for other in wrong if getattr(other, "is_number", False))
        tolerance = max(min([tolerance, *(gap / 2 for gap in gaps if gap > least)]), least)
        return Number(value.normalize(), Decimal(f"{tolerance:.2g}"))

    def label(self, position: Position) -> Inline:
        page, name = self.sheet.page, self.name
        points = self.sheet.query_points()
        if self.key.meaning(name) is Meaning.REGIONS:
            return page.phrase("online.region", position=position[0] + 1)
        if name == "decisions":
            return page.phrase("online.decision", point=points[position[0]])
        is_by_query = name in self.sheet.BY_QUERY
        what = page.phrase(f"values.{name}")
        rest = position[is_by_query:]
        if is_by_query:
            what = page.phrase("online.at", what=what, point=points[position[0]])
        if rest:
            numbers = ", ".join(str(i + 1) for i in rest)
            what = page.phrase("online.entry", what=what, position=f"({numbers})" if len(rest) > 1 else numbers)
        return what
