"""Boxes and text as Typst. Text is only ever written inside a string, so none of it is markup."""

import re
from functools import lru_cache

from solver.document import boxes
from solver.document.blocks import Inline
from solver.document.boxes import Atom, Box, Fence, Fraction, Grid, Root, Row, Scripts, Styled
from solver.document.layout import breakable, framed
from solver.document.measures import PAPER
from solver.document.symbols import WITH_LIMITS
from solver.export import terminal
from solver.export.text import is_han, with_breaks

_STYLES = {
    "mathbf": "bold(upright({}))",
    "boldsymbol": "bold({})",
    "mathrm": "upright({})",
    "mathit": "italic({})",
    "mathsf": "sans(upright({}))",
    "mathtt": "mono({})",
    "mathcal": "cal({})",
    "mathbb": "bb({})",
    "mathfrak": "frak({})",
    "widehat": "hat({})",
    "widetilde": "tilde({})",
    "bar": "macron({})",
    "ddot": "dot.double({})",
    "vec": "arrow({})",
    "overrightarrow": "arrow({})",
    "check": "caron({})",
    "underbrace": "limits(underbrace({}))",
    "overbrace": "limits(overbrace({}))",
    "mathop": 'limits(class("large", {}))',
    "boxed": "framed({})",
}
_UNUSUAL = re.compile(r'[^ -~]|["\\]')
_SPACES = {"\u2009": "thin", "\u2003": "quad"}
_CLASSES = {"|": "normal", "‖": "normal", "/": "normal", "!": "closing", ".": "normal", ":": "relation"}


def string(text: str) -> str:
    return (
        '"'
        + _UNUSUAL.sub(lambda c: c[0] if c[0] not in '"\\' and c[0].isprintable() else f"\\u{{{ord(c[0]):x}}}", text)
        + '"'
    )


def _character(character: str) -> str:
    return f"\\{character}" if character.isascii() and not character.isalnum() else character


def maths(box: Box) -> str:
    match box:
        case Atom():
            return _atom(box)
        case Row(items):
            return " ".join(map(maths, items)) or "zws"
        case Fraction(top, bottom):
            return f"frac({maths(top)}, {maths(bottom)})"
        case Scripts(base, below, above):
            scripts = [f"{side}: {maths(s)}" for side, s in (("b", below), ("t", above)) if s is not None]
            return f"attach({maths(base)}, {', '.join(scripts)})"
        case Root(body, degree):
            return f"sqrt({maths(body)})" if degree is None else f"root({maths(degree)}, {maths(body)})"
        case Fence(left, body, right):
            inside = " ".join(filter(None, (left and _character(left), maths(body), right and _character(right))))
            return f"lr({inside})" if boxes.is_tall(body) else f"lr({inside}, size: #1em)"
        case Grid(rows, shape):
            align = "" if shape == "matrix" else ", align: #left"
            gap = ", row-gap: #0.6em" * any(map(boxes.is_tall, boxes.children(box)))
            return f"mat(delim: #none{align}{gap}, {'; '.join(', '.join(map(maths, cells)) for cells in rows)})"
        case Styled(style, body):
            return _STYLES.get(style, style + "({})").format(maths(body))
    raise TypeError(box)


def _atom(atom: Atom) -> str:
    text, role = atom
    if role == "number":
        return text
    if role == "space":
        return _SPACES[text]
    if role == "text":
        return f"words(#{string(text)})"
    if role == "function":
        return f"op({string(text)}{', limits: #true' * (text in WITH_LIMITS)})"
    printed = _character(text)
    if role == "big":
        return f"lr({printed}, size: #2em)"
    kind = {"prefix": "unary", "operator": "binary"}.get(role) or _CLASSES.get(text)
    return f'class("{kind}", {printed})' if kind else printed


@lru_cache(maxsize=2048)  # the keys of an exam have most of their sentences in common
def inline(parts: Inline, room: float = PAPER.line / 3) -> str:
    """Content in square brackets. Maths wider than `room` is given places to break."""
    printed = []
    for i, part in enumerate(parts):
        if isinstance(part, str):
            # Typst puts a gap between Chinese and Latin letters, but not between Chinese and maths.
            before, after = (
                "#gap;" * is_gap for is_gap in (i > 0 and is_han(part[0]), i + 1 < len(parts) and is_han(part[-1]))
            )
            printed.append(f"{before}#{string(with_breaks(part, chr(0x200B)))};{after}")
            continue
        box = framed(part, PAPER)
        pieces = [box] if isinstance(box, Styled) else breakable(box, PAPER._replace(maths=PAPER.inline_maths), room)
        for number, piece in enumerate(pieces):
            is_tall = boxes.is_tall(piece) or (isinstance(piece, Styled) and piece.style == "boxed")
            printed.append(f"{'#joint;' * bool(number)}#{'tall' if is_tall else 'whole'}(${maths(piece)}$);")
    return f"[{''.join(printed)}]"


MEASURE = PAPER
FILTERS = {"inline": inline, "maths": maths, "string": string, "plain": terminal.inline}
