"""Boxes and text as TeX. Markdown takes its maths from here too."""

import re
import unicodedata
from functools import lru_cache

from solver.document import boxes
from solver.document.blocks import Inline
from solver.document.boxes import Atom, Box, Fence, Fraction, Grid, Root, Row, Scripts, Styled
from solver.document.layout import breakable, framed
from solver.document.measures import PAPER
from solver.document.symbols import FUNCTIONS, TEX
from solver.errors import ProblemError, quoted
from solver.export.text import chinese_in, with_breaks

_AMS_MATRIX_COLUMNS = 10
_MATRICES = {"()": "pmatrix", "[]": "bmatrix", "||": "vmatrix"}
_ESCAPES = {
    **{mark: f"\\{mark}" for mark in "%&#_${}"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "`": r"\textasciigrave{}",
    '"': r"\textquotedbl{}",
    "[": "{[}",  # after \item or \\ it would open an option
    "*": "{*}",
    "−": "$-$",
    "√": r"$\surd$",
}
_LIGATURE = re.compile(r"([-,'])(?=\1)")
_COMMAND_AT_END = re.compile(r"\\[a-zA-Z]+$")


def escape(text: str) -> str:
    """Users' text, so that TeX prints it as typed."""
    return _LIGATURE.sub(r"\1{}", "".join(map(_escape_character, with_breaks(text, "\0"))))


def _escape_character(character: str) -> str:
    if character == "\0":
        return r"\allowbreak{}"
    if character in _ESCAPES:
        return _ESCAPES[character]
    if character.isascii():
        return character
    if character in TEX and character != "…":
        return f"${TEX[character]}$"
    kind, _, code = unicodedata.decomposition(character).partition(" ")
    if kind in ("<super>", "<sub>") and " " not in code:
        return f"\\text{kind[1:-1]}script{{{_escape_character(chr(int(code, 16)))}}}"
    return character


class TexMaths:
    """Prints maths for LaTeX."""

    row_end = r"\\"
    roomy_row_end = r"\\[4pt]"

    def __init__(self) -> None:
        self._remembered = lru_cache(maxsize=8192)(self._printed)  # most numbers and names come again and again

    def __call__(self, box: Box) -> str:
        return self._remembered(box)

    def _printed(self, box: Box) -> str:
        match box:
            case Atom():
                return self.atom(box)
            case Row(items):
                return self.row(items)
            case Fraction(top, bottom):
                return rf"\frac{{{self(top)}}}{{{self(bottom)}}}"
            case Scripts(base, below, above):
                printed = f"{{{self(base)}}}" if isinstance(base, Row | Scripts) else self(base)
                printed += r"\limits" if isinstance(base, Styled) and base.style == "mathop" else ""
                return printed + self.script("_", below) + self.script("^", above)
            case Root(body, degree):
                return rf"\sqrt{'' if degree is None else f'[{{{self(degree)}}}]'}{{{self(body)}}}"
            case Fence():
                return self.fence(box)
            case Grid():
                return self.grid(box)
            case Styled(style, body):
                return rf"\{style}{{{self(body)}}}"

    def atom(self, atom: Atom) -> str:
        if atom.role == "text":
            return rf"\text{{{self.text(atom.text)}}}"
        if atom.role == "function":
            return f"\\{atom.text}" if atom.text in FUNCTIONS else rf"\mathop{{\mathrm{{{atom.text}}}}}"
        printed = TEX.get(atom.text, atom.text)
        if not printed.isascii():
            return rf"\text{{{self.text(atom.text)}}}"
        return rf"\Big{printed}" if atom.role == "big" else printed

    def text(self, text: str) -> str:
        return escape(text)

    def row(self, items: tuple[Box, ...]) -> str:
        printed = ""
        for i, item in enumerate(items):
            piece, role = self(item), item.role if isinstance(item, Atom) else ""
            if role in ("operator", "relation"):
                piece = f" {piece} "
            elif role == "prefix" and items[i - 1 : i] == (boxes.WIDE_SPACE,):
                piece = f"{{{piece}}}"  # a sign, where TeX would take it for a subtraction
            elif role == "comma":
                piece += " "
            elif (
                printed.endswith("]")
                or (piece[:1].isdigit() and printed[-1:].isdigit())
                or (piece[:1].isalnum() and _COMMAND_AT_END.search(printed[-24:]))
            ):
                piece = f" {piece}"
            printed += piece
        return printed.strip()

    def script(self, mark: str, script: Box | None) -> str:
        printed = "" if script is None else self(script)
        if script is None:
            return ""
        return mark + (printed if len(printed) == 1 and printed.isalnum() else f"{{{printed}}}")

    def fence(self, fence: Fence) -> str:
        body, pair = fence.body, fence.left + fence.right
        if isinstance(body, Grid) and body.shape == "matrix" and pair in _MATRICES:
            if len(body.rows[0]) <= _AMS_MATRIX_COLUMNS:
                return self.environment(_MATRICES[pair], body)
        elif isinstance(body, Grid) and body.shape == "cases" and len(body.rows[0]) <= 2:
            return self.environment("cases", body)
        left, right = (TEX.get(side, side) or "." for side in (fence.left, fence.right))
        if boxes.is_tall(body) or len(pair) < 2:
            return rf"\left{left} {self(body)} \right{right}"
        if pair in ("||", "‖‖"):
            return rf"\l{left[1:]} {self(body)} \r{right[1:]}"
        return self.row((Atom(fence.left), *boxes.items(body), Atom(fence.right)))

    def grid(self, grid: Grid) -> str:
        if grid.shape == "aligned":
            return self.environment("aligned", grid)
        return self.environment("array", grid, "{" + ("c" if grid.shape == "matrix" else "l") * len(grid.rows[0]) + "}")

    def environment(self, name: str, grid: Grid, argument: str = "") -> str:
        end = self.roomy_row_end if any(map(boxes.is_tall, boxes.children(grid))) else self.row_end
        rows = [" & ".join(map(self, cells)) for cells in grid.rows]
        body = f" {end} ".join("{}" + line if line.startswith("[") else line for line in rows)
        return rf"\begin{{{name}}}{argument} {body} \end{{{name}}}"


maths = TexMaths()


def inline(parts: Inline, room: float = PAPER.line / 3) -> str:
    """Text and maths for a paragraph or a cell. Maths wider than `room` is given places to break."""
    printed = ""
    for part in parts:
        if isinstance(part, str):
            printed += escape(part)
            continue
        box = framed(part, PAPER)
        pieces = [box] if isinstance(box, Styled) else breakable(box, PAPER._replace(maths=PAPER.inline_maths), room)
        printed += "$" + (r" \allowbreak ".join(map(maths, pieces)) or "{}") + "$"
    return printed


def file_name(name: str) -> str:
    if re.search(r"[\\{}%#$^~\x00-\x1f]", name):
        raise ProblemError(f"TeX cannot name the file {quoted(name)}", "Rename it, or save the sheet with -o.")
    return name


MEASURE = PAPER
FILTERS = {"inline": inline, "maths": maths, "chinese": chinese_in, "file": file_name}
