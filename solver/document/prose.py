"""Text with `$...$` maths and `{{name}}` slots, as authors and our own wording both write it."""

import re
from collections.abc import Callable

from solver.document.blocks import Block, Chain, Equations, Inline, Paragraph
from solver.document.boxes import Atom, Box, row
from solver.document.tex_reader import read_tex

Slots = Callable[[str, bool], Inline | None]
"""What a name stands for, given whether it is inside maths; None leaves `{{name}}` as typed."""

_DISPLAY = re.compile(r"(?<!\\)\$\$(.+?)\$\$|\\\[(.+?)\\\]", re.DOTALL)
_INLINE = re.compile(
    r"\\(?P<dollar>\$)|\{\{\s*(?P<slot>\w+)\s*\}\}|\\\((?P<bracketed>.+?)\\\)"
    # In "$5 or $6" the second sign comes before a digit, so both are money.
    r"|\$(?P<maths>(?:[^$\\]++|\\.)++)\$(?!\d)",
    re.DOTALL,
)


def no_slots(name: str, in_maths: bool) -> None:
    return None


def read_inline(text: str, slots: Slots = no_slots) -> Inline:
    parts: list[str | Chain] = []
    position = 0
    for found in _INLINE.finditer(text):
        parts.append(text[position : found.start()])
        position = found.end()
        if found["slot"]:
            filled = slots(found["slot"], False)
            parts.extend([found[0]] if filled is None else filled)
        else:
            parts.append(found["dollar"] or _maths(found["maths"] or found["bracketed"], slots))
    return merged((*parts, text[position:]))


def maths_spans(text: str) -> list[tuple[int, int]]:
    """Where its maths begins and ends."""
    displays = [found.span() for found in _DISPLAY.finditer(text)]
    rest = _DISPLAY.sub(lambda found: " " * len(found[0]), text)
    return displays + [found.span() for found in _INLINE.finditer(rest) if found["maths"] or found["bracketed"]]


def read_blocks(text: str, slots: Slots = no_slots) -> list[Block]:
    """A paragraph for each line, and a display for each `$$...$$`."""
    blocks: list[Block] = []
    for i, piece in enumerate(_DISPLAY.split(text)):
        if piece is not None and i % 3:
            blocks.append(Equations((_maths(piece, slots),)))
        elif piece is not None:
            blocks.extend(_paragraphs(read_inline(piece, slots)))
    return blocks


def _paragraphs(inline: Inline) -> list[Paragraph]:
    lines: list[list[str | Chain]] = [[]]
    for part in inline:
        first, *others = re.split(r"\s*\n\s*", part) if isinstance(part, str) else [part]
        lines[-1].append(first)
        lines.extend([other] for other in others)
    return [Paragraph(merged(tuple(line))) for line in lines if any(not isinstance(p, str) or p.strip() for p in line)]


def _maths(source: str, slots: Slots) -> Chain:
    def insert(name: str) -> Box | None:
        filled = slots(name, True)
        return None if filled is None else row(*map(_as_maths, filled))

    return Chain.of(read_tex(source, insert))


def _as_maths(part: str | Chain) -> Box:
    return Atom(part, "number" if part.isdecimal() else "text") if isinstance(part, str) else part.box()


def merged(inline: Inline) -> Inline:
    """Neighbouring strings as one, and no empty ones."""
    parts: list[str | Chain] = []
    for part in inline:
        if isinstance(part, str) and parts and isinstance(parts[-1], str):
            parts[-1] += part
        elif part:
            parts.append(part)
    return tuple(parts)
