"""A problem as the page shows it: its solution, its question alone, its blanks, and help with a student's work."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import localcontext
from itertools import groupby
from typing import Any, NamedTuple

from solver.checking.claims import Unread
from solver.checking.composing import ReportComposer
from solver.checking.findings import Verdict
from solver.checking.key import Key
from solver.checking.marking import ARITHMETIC, Marked
from solver.checking.telling import Telling
from solver.document.blocks import Block, Document, Heading, Inline, Room
from solver.document.page import Detail, Page
from solver.exams.composing import PaperComposer, Variant
from solver.exams.variant import Student
from solver.export import rendering, worksheet
from solver.kinds.base_sheet import Sheet
from solver.sheets.loading import Paper, Question
from solver.sheets.solving import Solved
from solver.solution import Solution

WHERE, STEP = 1, 2
"""The stages of help before the whole solution."""
_TOPICS = ("report", "web")
_NUMBERED = re.compile(r"^[^\W\d]_?[(（]?\d+[)）]?\s*[=＝](?=[^=]*$)")


class Entry(NamedTuple):
    name: str
    what: Inline
    form: Inline
    is_answer: bool
    has_rows: bool


class Blanks(NamedTuple):
    """Of one problem or part."""

    label: str
    heading: Inline
    remarks: list[Inline]
    entries: list[Entry]


class Reading(NamedTuple):
    """How one line was read, and its verdict."""

    part: str
    name: str
    verdict: str
    read: Inline
    words: Inline


class Feedback(NamedTuple):
    readings: list[Reading]
    summary: str
    has_error: bool


@dataclass(frozen=True)
class _AsItStands(Variant):
    own_keys: dict[str, Key]

    @property
    def keys(self) -> dict[str, Key]:
        return self.own_keys


@dataclass(frozen=True)
class _QuestionComposer(PaperComposer):
    def opening(self, paper: Paper) -> list[Block]:
        return self.instructions(paper)

    def question(self, question: Question, parts: Sequence[Solved]) -> list[Block]:
        return [block for block in super().question(question, parts) if not isinstance(block, Room)]


class _Reporter(ReportComposer):
    def say_what_is_unread(self, page: Page, unread: Sequence[Unread]) -> None:
        """Why is said at each line."""
        if unread:
            page.say("report.unread", count=len(unread))


def _as_html(blocks: Sequence[Block], language: str) -> str:
    return str(rendering.render(Document((), tuple(blocks), language), "html", rendering.Settings(True)).content)


class Exercise(Solution):
    @property
    def language(self) -> str:
        return self._paper.language

    @property
    def _reporter(self) -> ReportComposer:
        return _Reporter(self.language, Detail.STEPS, 4, topics=_TOPICS, hint=True)

    def sheet(self, detail: str) -> str:
        document = self._document(language=self.language, detail=Detail(detail), digits=4, figures=True)
        return _as_html([*[Heading(1, document.title)] * bool(document.title), *document.blocks], self.language)

    def question(self) -> str:
        # A practice variant has other numbers than its author's text, so all data is printed.
        variant = _AsItStands(self._paper, (), {label: {"query"} for label in self._keys}, Student(), self._keys)
        composer = _QuestionComposer(self.language, Detail.STEPS, 4, figures=True, variant=variant)
        return _as_html(composer.document(self._paper, self._solved).blocks, self.language)

    def blanks(self) -> Iterator[Blanks]:
        for label, key in self._keys.items():
            page = self._reporter.plain_page(key.problem.name)
            entries = [
                Entry(key.names.in_notation(name), what, _form(key, name, page), is_answer, name in key.iterated)
                for name, what, is_answer in worksheet.blanks(key, page)
            ]
            yield Blanks(label, self._heading(label), list(worksheet.remarks(key, page)), entries)

    def _heading(self, label: str) -> Inline:
        page = self._reporter.plain_page()
        return page.phrase("sheet.problem.untitled", number=label) if len(self._keys) > 1 else ()

    def feedback(self, work: Mapping[str, Mapping[str, str]], stage: int) -> Feedback:
        """The work is by label and name. Nothing of a later stage is in the result."""
        marked = self.check({label: dict(map(_unlabelled, own.items())) for label, own in work.items()})._marked
        names = [(label, name) for label, lines in work.items() for name in lines]
        readings: list[Reading] = []
        blocks: list[Block] = []

        def write(sheet: Sheet[Any, Any, Any], solved: Solved) -> None:
            part, sheet.page.numbers_its_steps = marked.parts[solved.part.label], False
            with localcontext(ARITHMETIC):
                readings.extend(self._readings(sheet, part, lambda line: names[line - 1]))
                self._sum_up(sheet, part, stage)

        for label, solved in self._solved.items():
            blocks += [Heading(2, self._heading(label))] * (len(self._keys) > 1) + self._reporter.written(solved, write)
        has_error = any(part.faults for part in marked.parts.values())
        return Feedback(readings, _as_html(blocks, self.language), has_error)

    def _readings(
        self, sheet: Sheet[Any, Any, Any], part: Marked, named: Callable[[int], tuple[str, str]]
    ) -> Iterator[Reading]:
        page, reporter = sheet.page, self._reporter
        by_line = sorted(part.findings, key=lambda finding: finding.claim.line.number)
        for line, group in groupby(by_line, lambda finding: finding.claim.line.number):
            findings = list(group)
            verdicts = {finding.verdict for finding in findings}
            worst = next(
                v for v in (Verdict.WRONG, Verdict.UNDECIDED, Verdict.FOLLOWS, Verdict.CORRECT) if v in verdicts
            )
            read = page.commas((row[2] for row in reporter.rows(sheet, part.key, findings)), "list.numbers")
            words = reporter.verdict(page, next(finding for finding in findings if finding.verdict is worst))
            yield Reading(*named(line), worst, read, (str(words[0]), *words[1:]))
        for unread in part.unread:
            words = page.phrase("web.unreadable", why=reporter.why(page, unread))
            yield Reading(*named(unread.line.number), Verdict.UNREADABLE, (), words)

    def _sum_up(self, sheet: Sheet[Any, Any, Any], part: Marked, stage: int) -> None:
        page, reporter = sheet.page, self._reporter
        if wrong := {finding.claim.line.number for finding in part.faults}:
            page.say("web.wrong_lines", count=len(wrong))
        reporter.sum_up(page, part)
        for finding in part.faults[:1] if stage >= WHERE else ():
            assert finding.fault
            telling = Telling(part.key, finding, finding.fault, sheet)
            telling.where()
            if stage >= STEP:
                reporter.tell(sheet, part, finding)


def _unlabelled(line: tuple[str, str]) -> tuple[str, str]:
    """The row says which step it is. A student's own w(2) may count corrections where the sheet counts samples."""
    name, text = line
    return name, _NUMBERED.sub("", text) if name.endswith("]") else text


def _form(key: Key, name: str, page: Page) -> Inline:
    if name not in key.iterated:
        return worksheet.form_of(key, name, page)
    return page.phrase("web.rows", form=worksheet.form_of_entry(key, name, page))
