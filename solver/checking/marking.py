"""A whole work file against a whole sheet: each line goes to its problem, and each problem is judged and marked."""

import decimal
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import takewhile

from solver import limits
from solver.checking.claims import Unread
from solver.checking.digits import DIGITS
from solver.checking.findings import Finding, Reason, Verdict
from solver.checking.headings import Headings
from solver.checking.judging import CUT_SHORT, judge, too_long
from solver.checking.key import Key
from solver.checking.marks import Mark, award, marks_of_parts, tallies
from solver.checking.matching import Claim
from solver.checking.numbering import in_the_solutions_numbering
from solver.checking.work_file import Line, Work
from solver.errors import ProblemError
from solver.exact.deadline import within
from solver.sheets.loading import Paper

ARITHMETIC = decimal.Context(DIGITS, decimal.ROUND_HALF_UP, decimal.MIN_EMIN, decimal.MAX_EMAX)


@dataclass(frozen=True)
class Marked:
    """One problem or part."""

    key: Key
    findings: list[Finding]
    unread: list[Unread]
    marks: list[Mark]
    unanswered: list[str]

    @property
    def label(self) -> str:
        return self.key.solved.part.label

    @property
    def faults(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.verdict is Verdict.WRONG]

    @property
    def ran_out_of_time(self) -> bool:
        return any(f.reason is Reason.TOO_LONG for f in self.findings) or any(u.ran_out_of_time for u in self.unread)


@dataclass(frozen=True)
class MarkedWork:
    work: Work
    parts: dict[str, Marked]
    strays: list[Unread]
    """Lines that belong to no problem."""
    titles: list[Line]

    def _marks(self) -> list[Mark]:
        return [mark for part in self.parts.values() for mark in part.marks]

    @property
    def is_complete(self) -> bool:
        return not any(part.unanswered for part in self.parts.values())

    @property
    def earned(self) -> Fraction:
        return Fraction(sum(mark.earned or 0 for mark in self._marks()))

    @property
    def out_of(self) -> Fraction:
        return Fraction(sum(mark.out_of for mark in self._marks()))

    @property
    def by_hand(self) -> Fraction:
        return Fraction(sum(mark.out_of for mark in self._marks() if mark.earned is None))


def mark(paper: Paper, keys: Mapping[str, Key], work: Work) -> MarkedWork:
    with decimal.localcontext(ARITHMETIC):
        titles = list(takewhile(lambda line: _is_a_title(line, keys), work.lines))
        lines, strays = _by_part(work.lines[len(titles) :], Headings(paper))
        parts: dict[str, Marked] = {}
        for question in paper.questions:
            earlier: list[Marked] = []
            for part, total in zip(question.parts, marks_of_parts(question), strict=True):
                parts[part.label] = _mark_part(keys[part.label], lines[part.label], total, earlier)
                earlier.append(parts[part.label])
    return MarkedWork(work, parts, strays, titles)


def _by_part(lines: Sequence[Line], headings: Headings) -> tuple[dict[str, list[Line]], list[Unread]]:
    by_part: dict[str, list[Line]] = {label: [] for label in headings.labels}
    strays = []
    for line in lines:
        try:
            if line.text:
                by_part[headings.label(line.headings)].append(line)
            elif not line.name and not headings.has_parts(line.headings[-1]):  # a heading itself
                headings.label(line.headings)
        except ProblemError as error:
            strays.append(Unread(line, line.name[:60], error))
    return by_part, strays


def _is_a_title(line: Line, keys: Mapping[str, Key]) -> bool:
    """Words above the work, unless they may be a value that lacks its name or its colon."""
    word = None if line.name or line.headings else re.match(r"[^\W\d]{2}\w*", line.text.lstrip("0123456789-—– "))
    if word is None or re.search(r"\d\.\d|[/\[%]", line.text):
        return False
    return not any(key.names.resembles(word[0]) for key in keys.values())


def _mark_part(key: Key, lines: list[Line], total: Fraction | None, earlier: Sequence[Marked]) -> Marked:
    claims, unread = key.reader.read(lines) if key.problem.VALUES else ([], [])
    shared = [finding for part in earlier for finding in _shared(part, key)] if claims else []
    try:
        claims = within(limits.SECONDS, lambda: in_the_solutions_numbering(key, claims))
    except CUT_SHORT:
        findings = list(map(too_long, claims))
    else:
        findings = _judge_after(shared, key, claims)
    if any(line.ran_out_of_time for line in unread) or any(part.ran_out_of_time for part in earlier):
        # What looks wrong may follow from a slip that there was no time to see.
        findings = [too_long(finding.claim) if finding.fault else finding for finding in findings]
    counted = tallies(key, findings)
    unanswered = [
        name for name in key.answers if key.has_a_value(name) and (name not in counted or counted[name].written < 1)
    ]
    marked = Marked(key, findings, unread, award(key, total, counted), unanswered)
    by_hand = [Mark(mark.name, None, mark.out_of) for mark in marked.marks]
    return replace(marked, marks=by_hand) if marked.ran_out_of_time else marked


def _shared(part: Marked, key: Key) -> list[Finding]:
    """What an earlier part found about values that are the same in this one."""
    if part.key.problem.name != key.problem.name:
        return []
    ours, theirs = key.reference.values, part.key.reference.values
    same = {name for name in ours.keys() & theirs.keys() if ours[name] == theirs[name]}
    return [finding for finding in part.findings if finding.claim.name in same]


def _judge_after(shared: Sequence[Finding], key: Key, claims: list[Claim]) -> list[Finding]:
    """A part goes on from the student's values in the parts before it, whose slips are not counted again."""
    given = {claim.address for claim in claims}
    needed = {name for own in {claim.name for claim in claims} for name in key.needed_for(own)}
    before = {finding.claim.address: finding for finding in shared}
    carried = [f.claim for address, f in before.items() if address not in given and f.claim.name in needed]
    findings = []
    for finding in judge(key, [*carried, *claims]):
        same = before.get(finding.claim.address)
        if finding.claim not in carried:
            is_repeated = finding.fault and same and same.fault and same.claim.entries == finding.claim.entries
            findings.append(Finding(finding.claim, Verdict.FOLLOWS, Reason.SLIP) if is_repeated else finding)
    return findings
