"""The marking scheme: a problem's marks shared out over its steps, and how many of them some work earns."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import islice
from math import ceil
from typing import NamedTuple

from solver.checking.findings import Finding, Reason, Verdict
from solver.checking.key import Key
from solver.checking.matching import entries_of
from solver.exact.rounding import significant
from solver.exact.values import Scalar
from solver.kinds.meanings import Meaning
from solver.sheets.loading import FIGURE, Question

_UNITS = tuple(Fraction(1, n) for n in (1, 2, 4, 10, 20, 100))
"""What marks are counted in: the first that gives every step something."""
_ONE_ENTRY = Fraction(1, 2)
_PART_MARK = Fraction(1, 4)


class Mark(NamedTuple):
    name: str
    earned: Fraction | None
    """None for what is marked by hand."""
    out_of: Fraction
    is_implied: bool = False
    """Whether it is earned by a later line that rests on it."""


def as_fraction(marks: Scalar | None) -> Fraction | None:
    if marks is None:
        return None
    return Fraction(marks.p, marks.q) if marks.is_Rational else Fraction(significant(marks, 6))


def shared_out(total: Fraction, count: int) -> list[Fraction]:
    """Equal shares in round numbers, of which the first are the larger."""
    unit = next((unit for unit in _UNITS if total % unit == 0 and total >= unit * count), total / count or Fraction(1))
    each, over = divmod(int(total / unit), count)
    return [unit * (each + (i < over)) for i in range(count)]


def _filled(shares: Sequence[Fraction | None], total: Fraction | None) -> list[Fraction | None]:
    """What a total leaves over goes to those with no share of their own."""
    if total is None or None not in shares:
        return list(shares)
    left = max(total - sum(share or 0 for share in shares), Fraction(0))
    rest = iter(shared_out(left, shares.count(None)))
    return [next(rest) if share is None else share for share in shares]


def marks_of_parts(question: Question) -> list[Fraction | None]:
    return _filled([as_fraction(part.heading.marks) for part in question.parts], as_fraction(question.heading.marks))


def scheme(key: Key, total: Fraction | None) -> list[dict[str, Fraction]]:
    """Groups of steps with their marks. Where `ask` gives shares, each goes to its value and the steps up to it."""
    ask = key.solved.part.ask or {}
    if not key.steps:
        return [{FIGURE if FIGURE in ask else "": Fraction(1) if total is None else total}]
    if all(share is None for share in ask.values()):
        return [_group(key, [*key.steps, *[FIGURE] * (FIGURE in ask)], total)]
    shares = dict(zip(ask, _filled([as_fraction(share) for share in ask.values()], total), strict=True))
    groups, taken = [], set(ask)
    for name in sorted(ask, key=[*key.steps, FIGURE].index):
        before = [step for step in key.steps if step in key.needed_for(name) and step not in taken]
        taken.update(before)
        groups.append(_group(key, [*before, name], shares[name]))
    return groups


def _group(key: Key, steps: list[str], total: Fraction | None) -> dict[str, Fraction]:
    """What does not share out evenly goes to the answers, and then to the last steps."""
    favoured = sorted(
        steps,
        key=lambda name: steps.index(name) - len(steps) if name in key.answers else len(steps) - steps.index(name),
    )
    shares = dict(zip(favoured, shared_out(Fraction(len(steps)) if total is None else total, len(steps)), strict=True))
    return {name: shares[name] for name in steps}


class Tally(NamedTuple):
    """The shares of one value that are right, and that are written at all."""

    right: Fraction = Fraction(0)
    written: Fraction = Fraction(0)
    at_stake: Fraction = Fraction(0)
    """The least share that its wrong entries cost."""
    only_follows: bool = False
    """Whether all of it goes on from a slip elsewhere."""


def tallies(key: Key, findings: Sequence[Finding]) -> dict[str, Tally]:
    by_name: dict[str, list[Finding]] = {}
    for finding in findings:
        name = key.problem.RECALLED.get(finding.claim.name, finding.claim.name)
        if finding.verdict is not Verdict.UNDECIDED or name in key.answers:
            by_name.setdefault(name, []).append(finding)
    wrong = {name for name, own in by_name.items() if any(finding.fault for finding in own)}
    counted = {name: _tally(key, name, own, bool(wrong)) for name, own in by_name.items()}
    if wrong and wrong.isdisjoint(key.steps):  # these have no marks to lose, so the first to go on from them pays
        following = (name for name in key.steps if any(f.reason is Reason.SLIP for f in by_name.get(name, ())))
        for name in islice(following, 1):
            counted[name] = counted[name]._replace(at_stake=Fraction(1))
    return counted


def _tally(key: Key, name: str, findings: list[Finding], is_astray: bool) -> Tally:
    def weight(finding: Finding) -> Fraction | int:
        claim = finding.claim
        if claim.shape is None and not claim.is_short:
            return Fraction(len(claim.entries), max(len(list(entries_of(key.reference.at(claim.address)))), 1))
        return key.units(claim.name, claim.address[1:])

    written = sum(map(weight, findings))
    right = sum(weight(f) for f in findings if f.verdict.is_right and f.reason is not Reason.TRIVIAL)
    # After a slip, the student's run has a length of its own.
    whole = written if name in key.iterated and is_astray and len(findings) > 1 else max(written, key.units(name))
    costs = [
        Fraction(1) if f.fault and f.fault.mistakes else _ONE_ENTRY for f in findings if f.verdict is Verdict.WRONG
    ]
    only_follows = all(finding.reason is Reason.SLIP for finding in findings)
    return Tally(Fraction(right) / whole, Fraction(written) / whole, max(costs, default=Fraction(0)), only_follows)


def award(key: Key, total: Fraction | None, counted: Mapping[str, Tally]) -> list[Mark]:
    return [mark for group in scheme(key, total) for mark in _award(key, group, counted)]


def _award(key: Key, group: dict[str, Fraction], counted: Mapping[str, Tally]) -> list[Mark]:
    """An unwritten step is earned by a right line that rests on it. An answer has to be written."""
    marks: list[Mark] = []
    vouched = _vouched(key, [name for name in group if name in key.steps], counted)
    for name, out_of in group.items():
        if name not in key.steps or not key.has_a_value(name):
            marks.append(Mark(name, None, out_of))
            continue
        tally = counted.get(name, Tally())
        implied = max(vouched[name] - tally.written, Fraction(0)) * (name not in key.answers)
        unit = min(_PART_MARK, out_of) or 1
        lost = ceil(out_of * max(1 - tally.right - implied, tally.at_stake) / unit) * unit
        marks.append(Mark(name, max(out_of - lost, Fraction(0)), out_of, bool(implied) and not tally.written))
    return marks


def _vouched(key: Key, steps: list[str], counted: Mapping[str, Tally]) -> dict[str, Fraction]:
    """What share of each step the lines after it show to have been done."""
    vouched = dict.fromkeys([*steps, *(name for name in key.in_order if name not in key.steps)], Fraction(0))
    unsettled = list(vouched)
    while unsettled:
        name = unsettled.pop()
        written = counted.get(name, Tally()).written
        for source in (s for s in key.problem.sources(name) if s in vouched):
            share = max(written * _shows(key, name, source, counted), vouched[name] * (written < 1))
            if share > vouched[source]:
                vouched[source] = share
                unsettled.append(source)
    return vouched


def _shows(key: Key, name: str, source: str, counted: Mapping[str, Tally]) -> bool:
    """Whether what is written of a value shows that one of its sources was worked out."""
    tally = counted.get(name, Tally())
    if not tally.right:
        # One slip costs one step, if it lies no more than a step beyond what is shown to be right.
        before = [earlier for earlier in key.problem.sources(source) if earlier in key.steps]
        return bool(before) and all(counted.get(earlier, Tally()).right for earlier in before)
    if key.reader.meaning(name) in (Meaning.DECISION, Meaning.REGIONS, Meaning.TRUTH):  # it could be a guess
        answers = (answer for answer in key.answers if key.has_a_value(answer))
        if not all(counted.get(answer, Tally()).right == 1 for answer in answers):
            return False
    wrong = (other for other, own in counted.items() if own.at_stake and not own.right)
    return not (tally.only_follows and any(source in key.needed_for(other) for other in wrong))
