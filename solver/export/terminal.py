"""Boxes and text as plain Unicode, for a terminal."""

import re
import unicodedata
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from solver.document import boxes
from solver.document.blocks import Chain, Inline, Toned
from solver.document.boxes import Atom, Box, Fence, Fraction, Grid, Root, Row, Scripts, Styled, role_of
from solver.document.layout import Line
from solver.document.measures import Measure
from solver.document.symbols import ACCENTS
from solver.document.table_layout import FittedTable
from solver.export import spelling

COLUMNS = 100
_RAISED = dict(zip("0123456789+−()Tnik∗′⊤†", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ᵀⁿⁱᵏ*′ᵀ†", strict=True))
_LOWERED = dict(zip("0123456789+−=()ijknm,", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ᵢⱼₖₙₘ,", strict=True))
_TALL_BRACKETS = {"(": "⎛⎜⎝", ")": "⎞⎟⎠", "[": "⎡⎢⎣", "]": "⎤⎥⎦", "{": "⎧⎨⎩", "}": "⎫⎬⎭"}
_PLAINER = {"⋅": "·", "∣": "|", "⟺": "⇔", "⟹": "⇒", "\u2009": " ", "\u2003": "  "}
_GLUE = "\u00a0"
_BREAKS = re.compile(r"[\u2e80-\u9fff][，。、；：？！）]*| +|[^ \u2e80-\u9fff]+")


def width(text: str) -> int:
    if text.isascii():
        return len(text)
    if (columns := spelling.columns(text)) is not None:
        return columns
    from wcwidth import wcswidth

    return max(wcswidth(text), 0)


def maths(box: Box) -> str:
    """Maths on one line."""
    match box:
        case Atom(text, _):
            return _PLAINER.get(text, text)
        case Row(items):
            return "".join(before + piece for before, piece in zip(_gaps(items), _in_row(items), strict=True))
        case Fraction(top, bottom):
            # ln 3/2 would be read as the logarithm of 3/2.
            is_open = boxes.is_sum(top) or boxes.ends_in_bare_argument(top) or "/" in _outside_brackets(maths(top))
            above = f"({maths(top)})" if is_open else maths(top)
            return f"{above}/{_grouped(bottom)}"
        case Scripts(base, below, above):
            printed = f"({maths(base)})" if isinstance(base, Fraction) else maths(base)
            if below is not None and above is not None and (role_of(base) == "large" or isinstance(base, Fence)):
                return f"{printed}_{_grouped(below)}^{_grouped(above)}"
            return printed + _script(below, _LOWERED, "_") + _script(above, _RAISED, "^")
        case Root(body, degree):
            return _script(degree, _RAISED, "") + "√" + _grouped(body)
        case Fence("{", Grid(rows, "cases"), ""):
            return "{" + "; ".join(", ".join(map(maths, cells)) for cells in rows) + "}"
        case Fence(left, Grid() as grid, right):
            return ("[" if left == "(" else left) + maths(grid) + ("]" if right == ")" else right)
        case Fence(left, body, right):
            return left + maths(body) + right
        case Grid(rows, shape):
            return "; ".join((", " if shape == "matrix" else " ").join(map(maths, cells)) for cells in rows)
        case Styled(style, body):
            return (_grouped(body) + ACCENTS[style]) if style in ACCENTS else maths(body)
    raise TypeError(box)


def _outside_brackets(text: str) -> str:
    while (shorter := re.sub(r"\([^()]*\)", "", text)) != text:
        text = shorter
    return text


def _in_row(items: Sequence[Box]) -> list[str]:
    """A fraction is bracketed where something is multiplied by it, since 1/2x could be read either way."""
    pieces = []
    for i, item in enumerate(items):
        before, after = items[i - 1] if i else None, items[i + 1] if i + 1 < len(items) else None
        multiplied = (after is not None and role_of(after) not in ("operator", "relation", "comma", "space")) or (
            boxes.TIMES in (before, after) or (before is not None and role_of(before) == "function")
        )
        closes = isinstance(after, Atom) and after.text in ")]}"
        pieces.append(f"({maths(item)})" if isinstance(item, Fraction) and multiplied and not closes else maths(item))
    return pieces


def _gaps(items: Sequence[Box]) -> list[str]:
    def is_spaced(box: Box) -> bool:
        return role_of(box) in ("operator", "relation") and box not in (boxes.TIMES, boxes.relation("∣"))

    def ends_open(box: Box) -> bool:
        return isinstance(box, Root) or (isinstance(box, Scripts) and bool(re.search(r"[_^]\w*$", maths(box))))

    gaps = [""]
    for before, item in zip(items, items[1:], strict=False):  # noqa: RUF007
        tight = item in (boxes.TIMES, boxes.COMMA, Atom(")"), Atom("/")) or "space" in (role_of(before), role_of(item))
        spaced = (
            is_spaced(before)
            or is_spaced(item)
            or role_of(before) in ("comma", "large")
            or (role_of(before) == "function" and not isinstance(item, Fence | Fraction) and item != Atom("("))
            or (role_of(item) == "function" and role_of(before) not in ("prefix", "operator") and before != Atom("("))
            or ends_open(before)
        )
        gaps.append(" " if spaced and not tight else "")
    return gaps[: len(items)]


def _grouped(box: Box) -> str:
    is_call = isinstance(box, Row) and box.items[1:2] == (Atom("("),) and box.items[-1] == Atom(")")
    is_call = is_call and maths(box).count("(") == 1  # a name such as P(ω₁), which keeps its brackets as typed
    single = is_call or (not isinstance(box, Row | Fraction) and "^" not in maths(box))
    return maths(box) if single else f"({maths(box)})"


def _script(script: Box | None, small: dict[str, str], mark: str) -> str:
    if script is None:
        return ""
    text = maths(script).replace(" ", "")
    if all(character in small for character in text):
        return "".join(small[character] for character in text)
    return mark + _grouped(script)


class _Picture(NamedTuple):
    lines: list[str]
    baseline: int = 0


def _picture(box: Box) -> _Picture:
    """Maths with its matrices drawn over several lines."""
    if not any(isinstance(part, Grid) and len(part.rows) > 1 for part in boxes.walk(box)):
        return _Picture([maths(box)])
    match box:
        case Row(items):
            pictures = [_Picture([""])]
            for gap, item, flat in zip(_gaps(items), items, _in_row(items), strict=True):
                drawn = _picture(item)
                pictures[-1] = _Picture([pictures[-1].lines[0] + gap + flat * (len(drawn.lines) == 1)])
                pictures += [drawn, _Picture([""])] * (len(drawn.lines) > 1)
            return _side_by_side(pictures)
        case Grid(rows, shape):
            columns = [[maths(cell) for cell in column] for column in zip(*rows, strict=True)]
            padded = [[_pad(cell, max(map(width, cells)), shape == "matrix") for cell in cells] for cells in columns]
            return _Picture(["  ".join(cells) for cells in zip(*padded, strict=True)], (len(rows) - 1) // 2)
        case Fence(left, body, right) if len((inside := _picture(body)).lines) > 1:
            return _side_by_side([_bracket(left, inside), inside, _bracket(right, inside)])
        case Scripts(base, None, above):
            inside = _picture(base)
            return _side_by_side([inside, _Picture([_script(above, _RAISED, "^")], inside.baseline)])
        case Styled(_, body):
            return _picture(body)
    return _Picture([maths(box)])


def _bracket(bracket: str, around: _Picture) -> _Picture:
    top, middle, bottom = list(_TALL_BRACKETS.get(bracket, bracket * 3)) or [""] * 3
    return _Picture([top, *[middle] * (len(around.lines) - 2), bottom], around.baseline)


def _side_by_side(pictures: Sequence[_Picture]) -> _Picture:
    baseline = max(picture.baseline for picture in pictures)
    height = max(baseline - picture.baseline + len(picture.lines) for picture in pictures)
    lines = [""] * height
    for picture in pictures:
        own = [*[""] * (baseline - picture.baseline), *picture.lines, *[""] * height]
        span = max(map(width, picture.lines))
        lines = [line + _pad(piece, span) for line, piece in zip(lines, own, strict=False)]
    return _Picture(lines, baseline)


def _pad(text: str, span: int, to_the_right: bool = False) -> str:
    text, padding = spelling.spelled(text), " " * (span - width(text))
    return padding + text if to_the_right else text + padding


MEASURE = Measure(
    lambda box: max(map(width, _picture(box).lines)),
    lambda box: width(maths(box)),
    width,
    line=COLUMNS - 4,
    column_gap=2,
)


def display(lines: Sequence[Line]) -> str:
    indent = max(width(maths(line.left)) for line in lines)
    drawn = []
    for line in lines:
        name = _pad(maths(line.left), indent, to_the_right=True) + " " if indent else ""
        picture = _side_by_side([_Picture([name]), _picture(line.right)]).lines
        if isinstance(line.right, Styled) and line.right.style == "boxed":
            bar = "─" * (width(picture[0]) + 2)
            picture = [f"┌{bar}┐", *(f"│ {text} │" for text in picture), f"└{bar}┘"]
        drawn.append("\n".join(f"    {text}".rstrip() for text in picture))
    has_matrices = any("\n" in text and "┌" not in text for text in drawn)
    return ("\n\n" if has_matrices else "\n").join(drawn)


def inline(parts: Inline) -> str:
    """Short maths is glued together, so that `wrap` does not break it."""
    return "".join(_clean(part) if isinstance(part, str) else _glued(part) for part in parts)


def _clean(text: str) -> str:
    return "".join(" " if unicodedata.category(c) == "Cc" else c for c in text)


def _glued(chain: Chain) -> str:
    text = _clean(maths(chain.box()))
    return text.replace(" ", _GLUE) if len(text) < COLUMNS // 4 else text


def wrap(text: str, span: int = COLUMNS) -> list[str]:
    lines = [""]
    for piece in _BREAKS.findall(text.strip()):
        if lines[-1] and piece.strip() and width(lines[-1] + piece) > span:
            lines.append("")
        lines[-1] += piece
    return [line.replace(_GLUE, " ").rstrip() for line in lines]


def _is_marked(part: str | Chain) -> bool:
    return isinstance(part, Chain) and part.boxed


def _with_marks(cell: Inline) -> Inline:
    """A frame singles an entry out, and in plain text brackets have to do that."""
    return tuple(piece for part in cell for piece in (("[", part, "]") if _is_marked(part) else (part,)))


def table(fitted: FittedTable, colour: bool = False) -> str:
    rows = [
        [
            wrap(inline(_with_marks(cell)), int(span) + 2 * any(map(_is_marked, cell)))
            for cell, span in zip(cells, fitted.widths, strict=True)
        ]
        for cells in (fitted.table.header, *fitted.table.rows)
    ]
    spans = [max(width(line) for cell in column for line in cell) for column in zip(*rows, strict=True)]
    lines = []
    for cells, sources in zip(rows, (fitted.table.header, *fitted.table.rows), strict=True):
        for i in range(max(map(len, cells))):
            texts = (cell[i] if i < len(cell) else "" for cell in cells)
            lines.append("  ".join(map(partial(_cell, colour=colour), texts, spans, sources)))
        if len(lines) == i + 1:
            lines.append("  ".join("─" * span for span in spans))
    return "\n".join(f"  {line}".rstrip() for line in lines)


def _cell(text: str, span: int, source: Inline, colour: bool) -> str:
    if not (colour and text and isinstance(source[0], Toned)):
        return _pad(text, span)
    from click import style

    return style(text, fg=source[0].tone) + " " * (span - width(text))


FILTERS = {"inline": inline, "wrap": wrap, "width": width, "display": display, "grid": table}
