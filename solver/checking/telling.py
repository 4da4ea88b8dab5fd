"""The words for one wrong line: what it should be and why, where the slip lies, and what explains it."""

from dataclasses import dataclass, replace
from typing import Any

from solver import limits
from solver.checking.digits import as_rational
from solver.checking.findings import Fault, Finding
from solver.checking.key import Key
from solver.checking.matching import Claim
from solver.checking.replay import ABSENT, Address, Position, Run
from solver.checking.written import Written
from solver.document import boxes
from solver.document.blocks import Chain
from solver.document.page import Page, Slot
from solver.exact.rounding import terminating
from solver.exact.values import Scalar, scalars
from solver.kinds.base_sheet import Sheet
from solver.kinds.meanings import Meaning
from solver.steps.entries import entry_of
from solver.steps.formula import Quantity
from solver.steps.recorder import Step, position_name

_ENTRIES_TOLD = 4
_SOURCES_SHOWN = 4
_TYPED_PLACES = 20


def wrong_places(finding: Finding) -> list[Address]:
    """Each wrong entry; or the whole value, where no entry is right and a factor is free."""
    claim, entries = finding.claim, finding.fault.entries if finding.fault else ((),)
    is_free = claim.meaning is Meaning.ONE_OF_MANY or (claim.signs and len(entries) == len(claim.entries))
    if claim.is_misshapen or is_free:
        entries = ((),)
    return [(*claim.address, *position) for position in entries]


def as_read(claim: Claim, sheet: Sheet[Any, Any, Any], position: Position = ()) -> Slot:
    """What was written, with the digits it was written to."""
    page = sheet.page
    if claim.meaning is Meaning.PARTITION:
        return _clusters(claim.groups, page)
    entries = {at[len(position) :]: entry for at, entry in claim.entries.items() if at[: len(position)] == position}
    typed = {(value, str(digits)) for entry in entries.values() for value, digits in _decimals(entry)}
    numbers = replace(page.numbers, prefers_decimals=False, typed_as_decimals=frozenset(), as_typed=tuple(typed))
    with page.writing(replace(numbers, longest_fraction=2 * _TYPED_PLACES)):
        if claim.shape is None and not position:
            return page.commas(
                page.phrase("report.entry", position=position_name(("", *at)), value=_one(entry, sheet))
                for at, entry in entries.items()
            )
        if claim.meaning is Meaning.INEQUALITIES:
            return _positive([entry.value for entry in entries.values()], sheet)
        if list(entries) == [()]:
            return _one(entries[()], sheet)
        is_array = not claim.is_misshapen or all(len(at) == 1 for at in entries)
        if is_array and entries and claim.meaning in (Meaning.NUMBER, Meaning.DIRECTION, Meaning.ONE_OF_MANY):
            rows = sorted({at[:-1] for at in entries})
            values = [tuple(entry.value for at, entry in entries.items() if at[:-1] == row) for row in rows]
            if rows != [()] or len(values[0]) <= limits.DIMENSIONS:
                return page.plain(tuple(values) if rows != [()] else values[0])
        return page.commas((_one(entry, sheet) for entry in entries.values()), "list.numbers") or page.phrase(
            "answer.none"
        )


def _clusters(groups: list[list[int]], page: Page) -> Slot:
    sets = ("{" + ", ".join(map(str, group)) + "}" for group in groups if group)
    return page.commas(sets, "list.numbers") or page.phrase("answer.none")


def _positive(functions: list[Scalar], sheet: Sheet[Any, Any, Any]) -> Slot:
    return sheet.page.commas(sheet.signed(sheet.page.plain(function), 1) for function in functions)


def _decimals(entry: Written) -> list[tuple[Scalar, Any]]:
    if entry.numerals:
        return [(abs(as_rational(numeral)), abs(numeral)) for numeral in entry.numerals]
    ending = terminating(abs(entry.value), _TYPED_PLACES) if entry.has_decimals else None
    return [] if ending is None else [(abs(entry.value), ending)]


def _one(entry: Written, sheet: Sheet[Any, Any, Any]) -> Slot:
    if entry.bands is None:
        return sheet.listed(entry.value)
    if entry.is_equation:
        return Chain.of(sheet.page.box(entry.value)).then("=", boxes.number(0))
    return sheet.page.plain(entry.value) if entry.value.is_Rational or entry.numerals else sheet.listed(entry.value)


@dataclass(frozen=True)
class Telling:
    key: Key
    finding: Finding
    fault: Fault
    sheet: Sheet[Any, Any, Any]
    is_first: bool = True

    @property
    def page(self) -> Page:
        return self.sheet.page

    @property
    def claim(self) -> Claim:
        return self.finding.claim

    @property
    def unwritten(self) -> list[Slot]:
        return list(map(self.key.names.in_notation, self.fault.unwritten))

    def where(self) -> None:
        name, number = self.key.shown(self.claim, wrong_places(self.finding)[0]), self.claim.line.number
        key = "at_or_before" if self.fault.unwritten else "at"
        self.page.say(f"report.hint.{key}", name=name, line=number, unwritten=self.unwritten)

    def in_full(self) -> None:
        page, fault = self.page, self.fault
        places = max((-int(n.as_tuple().exponent) for e in self.claim.entries.values() for n in e.numerals), default=0)
        digits = max(page.numbers.digits, min(places + 1, limits.SHOWN_DIGITS) if fault.is_close else 0)
        with page.writing(replace(page.numbers, digits=digits)):
            self.what_it_should_be()
            self.show_the_working()
        said = len(page.blocks)

        def add(key: str, **slots: Slot) -> None:
            (page.go_on if len(page.blocks) > said else page.say)(key, **slots)

        if fault.reversed_direction and self.claim.meaning is Meaning.DECISION:
            add("report.reversed", name=self.key.names.in_notation(fault.reversed_direction))
        if fault.merit:
            add(f"merit.{fault.merit}")
        opening = "guess" if self.claim.meaning is Meaning.DECISION else "first"
        for number, mistake in enumerate(fault.mistakes):
            add(f"report.mistake.{'also' if number else opening}", mistake=page.phrase(f"mistakes.{mistake.id}"))
            if mistake.convention:
                add("report.mistake.convention", field=mistake.convention)
        if fault.flipped:
            (name, *position), outcome = fault.flipped
            add(
                "report.mistake.first",
                mistake=page.phrase(
                    f"flipped.{name}.{'yes' if outcome else 'no'}", at=",".join(str(i + 1) for i in position)
                ),
            )
        if fault.unwritten and (not fault.mistakes or opening == "guess"):
            name = self.key.shown(self.claim)
            add("report.at_or_before", name=name, unwritten=self.unwritten)
            if not self.is_first:
                add("report.same_slip")
            if fault.is_close:
                add("report.close")

    def what_it_should_be(self) -> None:
        page, claim, expected = self.page, self.claim, self.fault.expected
        whole, name = expected.at(claim.address), self.key.shown(claim)
        own = "own" if self.fault.is_from_own_values else "key"
        if whole is ABSENT:
            page.say(f"report.absent.{'ended' if claim.name in self.key.iterated else own}", name=name)
            return
        places = wrong_places(self.finding)
        if claim.shape is not None and (len(places) == len(claim.entries) or claim.meaning.is_one_list):
            places = [claim.address]
        for number, place in enumerate(places[:_ENTRIES_TOLD]):
            (page.go_on if number else page.say)(
                f"report.should_be.{'key' if number else own}",
                name=self.key.shown(claim, place),
                right=self.right(place),
                written=as_read(claim, self.sheet, place[len(claim.address) :]),
            )
        if len(places) > _ENTRIES_TOLD:
            page.go_on("report.more_entries", count=len(places) - _ENTRIES_TOLD)
        if claim.is_misshapen and isinstance(whole, list | tuple) and len(whole) != len(claim.shape):
            page.go_on("report.length", count=len(whole), written=len(claim.shape))
        elif claim.signs and places == [claim.address]:
            page.go_on(f"report.no_factor.{'any' if len(claim.signs) > 1 else 'positive'}")

    def right(self, place: Address) -> Slot:
        run = self.fault.expected
        value, address = run.at(place), run.step_at(place)
        if value is ABSENT:
            return self.page.phrase("answer.none")
        if self.claim.meaning is Meaning.PARTITION:
            return _clusters(value, self.page)
        if self.claim.meaning is Meaning.INEQUALITIES:
            return _positive(scalars(value), self.sheet)
        if address and address != place and (formula := _worked_out(run, address).formula):
            return self.page.working(entry_of(formula, place[len(address) :]))
        if self.claim.meaning is Meaning.BOUNDARIES and value is not None:
            functions = value if isinstance(value, list) else [value]
            return self.page.commas(map(self.sheet.equated_to_zero, functions)) or self.page.phrase("answer.none")
        return self.sheet.listed(value)

    def show_the_working(self) -> None:
        run, claim = self.fault.expected, self.claim
        address = run.step_at(claim.address)
        steps = [_worked_out(run, address)] if address else _steps_under(run, claim.address)
        if address and steps[0].formula is None:  # a decision: show what it is made from
            sources, iterated = self.sheet.problem.sources(claim.name), self.key.iterated
            # A position in a run says nothing of a position in a list that was made before it.
            sources = [name for name in sources if name in iterated or claim.name not in iterated]
            steps = [step for name in sources for step in _steps_under(run, (name, *address[1:]))]
        shown = [step for step in steps if step.formula is not None and not isinstance(step.formula, Quantity)]
        if shown and len(steps) <= _SOURCES_SHOWN:
            self.page.show(*shown)
        elif not self.fault.is_from_own_values and run.at(claim.address[:2]) is not None:
            self.sheet.explain(claim.name, claim.address[1:])


def _steps_under(run: Run, address: Address) -> list[Step]:
    return [step for at, step in run.steps.items() if at[: len(address)] == address]


def _worked_out(run: Run, address: Address) -> Step:
    """A step that only repeats a value, with the formula of the step that gave it."""
    step = run.steps[address]
    if isinstance(step.formula, Quantity) and step.formula.name:
        earlier = list(run.steps.values())[: run.order_of(address)]
        worked = (e for e in reversed(earlier) if e.formula is not None and not isinstance(e.formula, Quantity))
        return next((e for e in worked if e.value == step.value), step)
    return step
