"""Typed or pasted samples, cut into rows of cells."""

import re
import unicodedata
from collections.abc import Iterator

from solver import limits
from solver.errors import Place, ProblemError, quoted
from solver.spec.nodes import Node
from solver.spec.spelling import lines_of, unquoted, visible
from solver.web.entries import NUMBER

_NUMBERS = rf"{NUMBER}(?: {NUMBER})*"
_INSIDE = r"(?:[^()\[\]]|\([^(),]*\))"
_POINT = re.compile(rf"[(\[] ?((?={_INSIDE}*,){_INSIDE}+|{NUMBER}(?: {NUMBER})+) ?[)\]](?: ?\^?[Tt'ᵀ](?!\w))?")
_COMMA = re.compile(r",(?![^(]*\))")
_MARK = re.compile(r"\((\d+)\) ?|(\d+)(?:\) ?|\.(?=[ (\[]) ?|、 ?(?=[^、]*$))")
_SAMPLES_NAME = re.compile(r"(?:^|[ ,:])(?:[xXpP]_?\d+ ?[=:]?|[A-Z]\d* ?=)$")
_QUOTED = re.compile(r'^"([^"]*)"$')
_AROUND_POINTS = " ,;:={}[]、"

Row = list[Node]


def rows_in(text: str, column: str) -> list[Row]:
    """`column` says where the class is: first, last or none."""
    lines = [
        "" if line.startswith("# ") else line if "\t" in line else _plain(line) for line in lines_of(visible(text))
    ]
    is_one_line = sum(map(bool, lines)) == 1 and "\t" not in text
    lines = _unnumbered([part.strip() for part in "".join(lines).split(";")] if is_one_line else lines)
    rows = [
        [
            Node(unquoted(_QUOTED.sub(r"\1", cell.strip())), Place(line=number, field=str(i + 1)))
            for i, cell in enumerate(cells)
        ]
        for number, line in enumerate(lines, start=1)
        for cells in _cells(line, number, column)
    ]
    if len(rows) > limits.SAMPLES + 2:
        raise ProblemError(f"there are more than the limit of {limits.SAMPLES:,} samples", "Give fewer.")
    used = {i for row in rows for i, cell in enumerate(row) if cell.text}
    rows = [[cell for i, cell in enumerate(row) if i in used] for row in rows if any(cell.text for cell in row)]
    if column == "none" and len(rows) == 1 and not any(map(_POINT.search, lines)):
        return [[cell] for cell in rows[0]]  # numbers on a line are samples on a line
    return rows


def _plain(line: str) -> str:
    narrow = re.sub("[！-～]", lambda wide: unicodedata.normalize("NFKC", wide[0]), line)
    return " ".join(narrow.split()).rstrip(",;。 ")


def _unnumbered(lines: list[str]) -> list[str]:
    """Without the marks of a numbered list, which would pass for a coordinate or a factor."""
    marks = [mark for line in lines if (mark := _MARK.match(line))]
    numbers = [int(mark[1] or mark[2]) for mark in marks]
    # In 1、2 the first number is a mark only if other commas part the coordinates.
    is_a_list = numbers == list(range(1, len(marks) + 1)) and all("、" not in m[0] or "," in m.string for m in marks)
    return [line[mark.end() :] if (mark := _MARK.match(line)) else line for line in lines] if is_a_list else lines


def _cells(line: str, number: int, column: str) -> Iterator[list[str]]:
    """Between tabs or semicolons, a comma may be a decimal one."""
    if "\t" in line:
        yield line.rstrip().split("\t")
    elif _POINT.search(line):
        yield from _points(line, number, column)
    elif ";" in line:
        yield line.split(";")
    else:
        cells = _apart(line.strip("[]{}"))
        ends = {"last": rf"{NUMBER} .*", "first": rf".* {NUMBER}"}
        if column in ends and cells and re.fullmatch(ends[column], label := cells[-(column == "last")]):
            raise _unclear(label, number)
        yield cells


def _apart(text: str) -> list[str]:
    cells = [cell.strip() for cell in _COMMA.split(text.replace("、", ","))]
    if len(cells) == 1:
        return text.split()
    return [part for cell in cells for part in (cell.split() if re.fullmatch(_NUMBERS, cell) else [cell])]


def _points(line: str, number: int, column: str) -> Iterator[list[str]]:
    """As books write them: ω1 = {(0, 0), (0, 1)}, or x1 = (0, 0), x2 = (0, 1), apple."""
    pieces = _POINT.split(line)
    before, *between, after = (_SAMPLES_NAME.sub("", piece.strip()).strip(_AROUND_POINTS) for piece in pieces[::2])
    after = pieces[-1].strip(_AROUND_POINTS)
    if stray := [word for word in between if word and not (column == "none" and re.fullmatch(r"\w+", word))]:
        raise _unclear(stray[0], number)
    label = before or after if column == "first" else after if column == "none" else after or before
    if column != "none" and not label:
        raise ProblemError(f"row {number} has no class", "Type a row as 1, 2, apple.")
    for point in map(_apart, pieces[1::2]):
        yield [label, *point] if column == "first" else [*point, *filter(None, [label])]


def _unclear(text: str, number: int) -> ProblemError:
    return ProblemError(
        f"in row {number}, {quoted(text)} could be one cell or two",
        "Put a comma between all cells, and no space beside a number in a class's name.",
    )
