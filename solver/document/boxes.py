"""Typeset maths as a tree of boxes, which each output format prints in its own way."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, TypeAlias

Role: TypeAlias = Literal[
    "number", "letter", "function", "large", "operator", "relation", "prefix", "comma", "big", "space", "text"
]


class Atom(NamedTuple):
    text: str
    role: Role = "letter"


class Row(NamedTuple):
    items: tuple[Box, ...]


class Fraction(NamedTuple):
    top: Box
    bottom: Box


class Scripts(NamedTuple):
    base: Box
    below: Box | None
    above: Box | None


class Root(NamedTuple):
    body: Box
    degree: Box | None = None
    sign: Literal["√"] = "√"
    """Tuples compare by their contents alone, and without this ∛2 would equal 2/3."""


class Fence(NamedTuple):
    """Brackets that grow with what they hold. An empty string is no bracket."""

    left: str
    body: Box
    right: str


class Grid(NamedTuple):
    rows: tuple[tuple[Box, ...], ...]
    shape: Literal["matrix", "cases", "aligned"] = "matrix"


class Styled(NamedTuple):
    """A font, an accent or a frame, by its name in TeX."""

    style: str
    body: Box


Box: TypeAlias = Atom | Row | Fraction | Scripts | Root | Fence | Grid | Styled

PLUS, MINUS, TIMES = Atom("+", "operator"), Atom("−", "operator"), Atom("⋅", "operator")
NEGATIVE, COMMA = Atom("−", "prefix"), Atom(",", "comma")
THIN_SPACE, WIDE_SPACE = Atom("\u2009", "space"), Atom("\u2003", "space")
TRANSPOSE = Atom("T")


def number(digits: int | str) -> Atom:
    return Atom(str(digits), "number")


def relation(sign: str) -> Atom:
    return Atom(sign, "relation")


def items(box: Box) -> tuple[Box, ...]:
    return box.items if isinstance(box, Row) else (box,)


def row(*boxes: Box) -> Box:
    flat: list[Box] = []
    for box in boxes:
        flat += box.items if isinstance(box, Row) else (box,)
    return flat[0] if len(flat) == 1 else Row(tuple(flat))


def joined(boxes: Iterable[Box], separator: Box = COMMA) -> Box:
    return row(*[part for box in boxes for part in (separator, box)][1:])


def bracketed(box: Box) -> Box:
    return Fence("(", box, ")")


def raised(base: Box, exponent: Box) -> Box:
    """An exponent on the last thing in the box, beside its subscript if it has one."""
    *before, last = items(base)
    if isinstance(last, Scripts) and last.above is None:
        return row(*before, last._replace(above=exponent))
    return row(*before, Scripts(bracketed(last) if isinstance(last, Scripts) else last, None, exponent))


def is_sum(box: Box) -> bool:
    return PLUS in items(box) or MINUS in items(box)


def is_negative(box: Box) -> bool:
    return items(box)[:1] == (NEGATIVE,)


def as_operand(box: Box) -> Box:
    """Bracketed if it is a sum or is negative."""
    return bracketed(box) if is_sum(box) or is_negative(box) else box


def as_base(box: Box) -> Box:
    """Bracketed unless it is one symbol or number."""
    plain = isinstance(box, Atom | Fence | Styled) or (isinstance(box, Scripts) and box.above is None)
    return box if plain else bracketed(box)


def product(factors: Iterable[Box], *, dotted: bool = False) -> Box:
    """Factors side by side, with a dot wherever they could otherwise be misread."""
    boxes: list[Box] = []
    for factor in map(as_operand, factors):
        if boxes:
            first = items(factor)[0]
            start = first.base if isinstance(first, Scripts) else first
            numeric = isinstance(start, Fraction) or (isinstance(start, Atom) and start.role == "number")
            if numeric or ends_in_bare_argument(boxes[-1]) or (dotted and not _is_array(factor, boxes[-1])):
                boxes.append(TIMES)
        boxes.append(factor)
    return row(*boxes)


def ends_in_bare_argument(box: Box) -> bool:
    *before, last = items(box)
    return (
        bool(before) and isinstance(before[-1], Atom) and before[-1].role == "function" and not isinstance(last, Fence)
    )


def _is_array(*boxes: Box) -> bool:
    return any(isinstance(part, Grid) or part == COMMA for box in boxes for part in walk(box))


def children(box: Box) -> tuple[Box, ...]:
    match box:
        case Atom():
            return ()
        case Row():
            return box.items
        case Grid():
            return tuple(cell for cells in box.rows for cell in cells)
        case _:
            return tuple(part for part in box if part is not None and not isinstance(part, str))


def walk(box: Box) -> Iterator[Box]:
    yield box
    for child in children(box):
        yield from walk(child)


def is_tall(box: Box) -> bool:
    if isinstance(box, Scripts):
        return is_tall(box.base)
    if isinstance(box, Atom):
        return box.role in ("large", "big")
    return isinstance(box, Fraction | Grid) or any(map(is_tall, children(box)))


def role_of(box: Box) -> str:
    return role_of(box.base) if isinstance(box, Scripts) else box.role if isinstance(box, Atom) else ""
