"""Marked work to one document: for each problem its errors, a verdict on each line, and the marks."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import localcontext
from fractions import Fraction
from itertools import groupby
from typing import Any

import sympy

from solver.checking.claims import Unread
from solver.checking.digits import as_rational
from solver.checking.findings import Finding, Reason, Verdict
from solver.checking.key import Key
from solver.checking.marking import ARITHMETIC, Marked, MarkedWork
from solver.checking.telling import Telling, as_read
from solver.document.blocks import Block, Document, Heading, Inline, Toned
from solver.document.page import Detail, Page, Slot
from solver.document.symbols import TEX
from solver.errors import quoted
from solver.exact.rounding import rounded, significant
from solver.kinds.base_sheet import Sheet
from solver.sheets.composing import Composer
from solver.sheets.loading import Paper
from solver.sheets.solving import Solved

_FAULTS_TOLD = 5
_VALUES_IN_A_ROW = 12
_SYMBOLS = ("So", "Sm", "No", "Co", "Cn")
_TONES = {Verdict.CORRECT: "green", Verdict.FOLLOWS: "cyan", Verdict.WRONG: "red"}


def as_marks(marks: Fraction | int) -> str:
    return f"{rounded(sympy.Rational(marks), 2).normalize():f}"


def _printable(text: str) -> str:
    """A student's stray symbol by its name, since a font that lacks it would stop the teacher's report."""

    def is_rare(character: str) -> bool:
        return unicodedata.category(character) in _SYMBOLS and not (character < "ÿ" or character in (*TEX, "−", "√"))

    return "".join(
        f"[{unicodedata.name(c, 'symbol').lower()}]"
        if is_rare(c) and not unicodedata.decomposition(c).startswith(("<su", "<wide"))
        else c
        for c in text
    )


@dataclass(frozen=True)
class ReportComposer(Composer):
    topics: tuple[str, ...] = ("report",)
    hint: bool = False

    def report(self, paper: Paper, marked: MarkedWork) -> Document:
        page = self.plain_page()
        for key, text in marked.work.header.items():
            if text:
                page.go_on(f"report.{key}", text=_printable(text))
        for line in marked.titles:
            page.say("report.title_line", line=line.number, text=_printable(line.text[:60]))
        self.say_what_is_unread(page, marked.strays)
        for question in paper.questions:
            if not paper.is_one_problem:
                page.add(Heading(1, self.heading("sheet.problem", question.heading)))
            for part in question.parts:
                if question.has_parts:
                    page.add(Heading(2, self.heading("sheet.part", part.heading)))
                page.add(*self.marked_part(marked.parts[part.label]))
        if len(marked.parts) > 1 and not self.hint:
            page.add(Heading(1, page.phrase("report.total")))
            self.say_marks(page, marked.earned, marked.out_of, marked.by_hand)
        title = self.title_of_paper(paper)
        return Document(
            page.phrase(f"report.title.{'titled' if title else 'untitled'}", title=title),
            tuple(page.blocks),
            self.language,
        )

    def marked_part(self, marked: Marked) -> list[Block]:
        def write(sheet: Sheet[Any, Any, Any], _: Solved) -> None:
            sheet.page.numbers_its_steps = False
            with localcontext(ARITHMETIC):
                (self.give_a_hint if self.hint else self.tell_all)(sheet, marked)

        return self.written(marked.key.solved, write)

    def give_a_hint(self, sheet: Sheet[Any, Any, Any], marked: Marked) -> None:
        for finding in marked.faults[:1]:
            assert finding.fault
            Telling(marked.key, finding, finding.fault, sheet).where()
        self.sum_up(sheet.page, marked)
        for finding in marked.findings:
            if finding.verdict is Verdict.UNDECIDED and not marked.faults:
                name, why = marked.key.shown(finding.claim), self.reason(sheet.page, finding)
                sheet.page.say("report.undecided", name=name, why=why)

    def tell_all(self, sheet: Sheet[Any, Any, Any], marked: Marked) -> None:
        page, faults = sheet.page, marked.faults
        for number, finding in enumerate(faults[:_FAULTS_TOLD]):
            page.lead("report.another_error" if number else "report.first_error")
            self.tell(sheet, marked, finding)
        if len(faults) > _FAULTS_TOLD:
            page.say("report.more_errors", count=len(faults) - _FAULTS_TOLD)
        if faults:
            self.say_what_comes_after(page, marked)
            self.give_the_answers(sheet, marked)
        self.sum_up(page, marked)
        if marked.findings and self.detail != Detail.ANSWER:
            headings = [page.phrase(f"report.table.{heading}") for heading in ("line", "name", "read", "verdict")]
            page.table(headings, self.rows(sheet, marked.key, marked.findings))
        self.give_marks(page, marked)

    def tell(self, sheet: Sheet[Any, Any, Any], marked: Marked, finding: Finding) -> None:
        assert finding.fault
        try:
            Telling(marked.key, finding, finding.fault, sheet, is_first=finding is marked.faults[0]).in_full()
        except OverflowError:  # what follows from a wild value may be too large or too small to print
            sheet.page.say("report.only_wrong", name=marked.key.shown(finding.claim))

    def give_the_answers(self, sheet: Sheet[Any, Any, Any], marked: Marked) -> None:
        """Unless the student has them all."""
        inexact = {finding.claim.name for finding in marked.findings if finding.verdict is not Verdict.CORRECT}
        if marked.unanswered or not inexact.isdisjoint(marked.key.answers):
            sheet.page.go_on("report.mended", count=len(marked.faults))
            sheet.conclusion()
            for name in marked.key.answers:
                sheet.answer(name)
            self.draw(sheet, marked.key.solved)

    def say_what_comes_after(self, page: Page, marked: Marked) -> None:
        after = marked.findings[marked.findings.index(marked.faults[-1]) + 1 :]
        verdicts, count = {finding.verdict for finding in after}, len(marked.faults)
        if verdicts == {Verdict.CORRECT}:
            page.say("report.after.correct", count=count)
        elif after and Verdict.UNDECIDED not in verdicts:
            page.say("report.after.follows", count=count)
        if any(finding.reason is Reason.TRIVIAL for finding in marked.findings):
            page.go_on("report.after.trivial")

    def sum_up(self, page: Page, marked: Marked) -> None:
        findings = marked.findings
        undecided = sum(finding.verdict is Verdict.UNDECIDED for finding in findings)
        if not marked.key.steps:
            page.say("report.by_hand")
        elif not findings and not marked.unread:
            page.say("report.empty")
            return
        elif findings and not marked.faults:
            page.say("report.none_wrong" if undecided or marked.unread else "report.all_right")
            if any(finding.reason in (Reason.SLIP, Reason.TRIVIAL) for finding in findings):
                page.go_on("report.from_earlier_part")
            elif any(finding.verdict is Verdict.FOLLOWS for finding in findings):
                page.go_on("report.drift")
        if undecided and not self.hint:
            page.say("report.some_undecided", count=undecided)
        self.say_what_is_unread(page, marked.unread)
        if marked.unanswered:
            page.say("report.unanswered", names=list(map(marked.key.names.in_notation, marked.unanswered)))

    def say_what_is_unread(self, page: Page, unread: Sequence[Unread]) -> None:
        if unread:
            page.say("report.unread", count=len(unread))
            page.bullets(page.phrase("report.unread_line", line=u.line.number, why=self.why(page, u)) for u in unread)

    def why(self, page: Page, unread: Unread) -> Inline:
        line, error = unread.line, unread.error
        slots = {"name": quoted(line.name), "text": quoted(line.text), **error.slots}
        return page.phrase(f"unread.{error.sentence}", **{name: _printable(text) for name, text in slots.items()})

    def rows(self, sheet: Sheet[Any, Any, Any], key: Key, findings: Sequence[Finding]) -> Iterator[list[Slot]]:
        """In the order of the work file, with a list's entries together while their verdict stays the same."""
        page = sheet.page

        def alike(finding: Finding) -> object:
            claim = finding.claim
            return (
                finding if finding.fault else (claim.line.number, claim.address[:-1], finding.verdict, finding.reason)
            )

        in_order = sorted(findings, key=lambda f: (f.claim.line.number, f.claim.written_address[1:]))
        for _, group in groupby(in_order, alike):
            same = list(group)
            size = max(_VALUES_IN_A_ROW // max(len(same[0].claim.entries), 1), 1)
            for row in (same[start : start + size] for start in range(0, len(same), size)):
                first, last = (key.shown(finding.claim) for finding in (row[0], row[-1]))
                # Of a range of entries, only the last position differs: scores[2,1 to 4].
                ends = page.phrase("report.range", first=first[:-1], last=re.split(r"[\[(,]", last)[-1])
                values = page.commas((as_read(finding.claim, sheet) for finding in row), "list.numbers")
                yield [row[0].claim.line.number, ends if len(row) > 1 else first, values, self.verdict(page, row[0])]

    def verdict(self, page: Page, finding: Finding) -> Inline:
        word, why = page.phrase(f"report.verdict.{finding.verdict}"), self.reason(page, finding)
        first, *rest = page.phrase("report.verdict.because", verdict=word, why=why) if why else word
        return (Toned(str(first), _TONES.get(finding.verdict, "yellow")), *rest)

    def reason(self, page: Page, finding: Finding) -> Inline:
        if finding.reason is Reason.FACTOR and finding.factor != 1 and not finding.claim.symbols:
            factor = as_rational(finding.factor)
            with page.writing(replace(page.numbers, digits=3)):
                shown = page.in_decimals(as_rational(significant(factor, 12)))
            return page.phrase("report.reason.times", factor=shown)
        return () if finding.reason in (Reason.NONE, Reason.SLIP) else page.phrase(f"report.reason.{finding.reason}")

    def give_marks(self, page: Page, marked: Marked) -> None:
        marks = marked.marks
        out_of, by_hand = (
            Fraction(sum(m.out_of for m in marks if m.earned is None or whole)) for whole in (True, False)
        )
        page.lead("report.marks")
        self.say_marks(page, Fraction(sum(mark.earned or 0 for mark in marks)), out_of, by_hand)
        if not marked.findings or self.detail == Detail.ANSWER:
            return
        rows: list[list[Slot]] = [
            [
                marked.key.names.in_notation(mark.name),
                page.phrase("ask.figure" if mark.name not in marked.key.steps else f"values.{mark.name}"),
                page.phrase(
                    "report.share.by_hand"
                    if mark.earned is None
                    else "report.share.implied"
                    if mark.is_implied
                    else "report.share.plain",
                    earned=as_marks(mark.earned or Fraction(0)),
                    out_of=as_marks(mark.out_of),
                ),
            ]
            for mark in marks
        ]
        page.table([page.phrase(f"report.table.{heading}") for heading in ("step", "meaning", "marks")], rows)

    def say_marks(self, page: Page, earned: Fraction, out_of: Fraction, by_hand: Fraction) -> None:
        page.say("report.earned", earned=as_marks(earned), out_of=as_marks(out_of))
        if by_hand:
            page.go_on("report.left_by_hand", marks=as_marks(by_hand))
