"""A region typed as inequalities, to the functions that are positive in it."""

import re
from collections.abc import Callable
from itertools import pairwise
from math import inf

from solver.checking.lists import AND, at_top_level
from solver.errors import ProblemError
from solver.exact.values import Scalar, Vector

_OR = re.compile(r",? or |或|\\cup|∪")
_LESS = re.compile(r"[<＜]=?|[≤⩽]|\\l(?:eq?|t)(?![a-z])")
_MORE = re.compile(r"[>＞]=?|[≥⩾]|\\g(?:eq?|t)(?![a-z])")


def with_plain_signs(text: str, variables: Vector, read: Callable[[str], Scalar | None]) -> str:
    """With only < and >, and with commas for and. Intervals joined by or become one inequality."""

    def without_or(region: re.Match[str]) -> str:
        pieces = [AND.sub(", ", piece) for piece in _OR.split(region[0])]
        if len(pieces) == 1:
            return pieces[0]
        sides = [at_top_level(as_positive(piece)) for piece in pieces]
        intervals = (_interval([read(side) for side in own], variables) for own in sides)
        ends = [end for interval in sorted(intervals) for end in interval]
        if ends != sorted(ends):
            raise ProblemError("these intervals overlap", "Write each stretch of the line once.")
        return "*".join(f"(-({')*('.join(own)}))" for own in sides) + "<0"

    return re.sub(r"[^;；\[\]]+", without_or, _LESS.sub("<", _MORE.sub(">", text)))


def _interval(sides: list[Scalar | None], variables: Vector) -> tuple[float, float]:
    """Where one rising or falling linear function is positive, or one of each."""
    ends = {}
    for side in sides:
        if side is not None and len(variables) == 1 and side.free_symbols == {variables[0]}:
            slope = side.diff(variables[0])
            if slope.is_number and slope:
                ends[bool(slope > 0)] = float(-side.subs(variables[0], 0) / slope)
    if len(ends) != len(sides) or ends.get(True, -inf) >= ends.get(False, inf):
        raise ProblemError("only intervals of x can be joined by or", "Write it as x < 1 or 2 < x < 3.")
    return ends.get(True, -inf), ends.get(False, inf)


def as_positive(text: str) -> str:
    """With b - a in place of each a < b, and a list for each row."""
    if not re.search("[<>]", text):
        return text
    if len(rows := re.split("[;；]", text.removeprefix("[").removesuffix("]"))) > 1:
        return as_positive("[" + ", ".join(f"[{row}]" for row in rows if row.strip()) + "]")
    if (entries := at_top_level(text)) != [text]:
        return f"[{', '.join(map(as_positive, entries))}]"
    steps = zip(pairwise(re.split("[<>]", text)), re.findall("[<>]", text), strict=True)
    return ", ".join(f"({a})-({b})" if sign == ">" else f"({b})-({a})" for (a, b), sign in steps)
