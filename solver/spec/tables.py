"""A table of samples: its header among the rows of a file, and the numbers in its cells."""

import re
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from solver import limits
from solver.errors import Place, ProblemError, quoted, suggestion
from solver.spec.fields import folded
from solver.spec.grids import Rows, is_workbook, readings_of, require_whole_rows
from solver.spec.nodes import Node
from solver.spec.spelling import SPREADSHEET_ERROR, narrow

_HEADER_ROWS = 50
_DIGITS_AND_MARKS = re.compile(r"[-+]?[.,]*\d[\d.,]*(?:[eE][-+]?\d+)?\s*%?")
_NUMBER = re.compile(rf"{_DIGITS_AND_MARKS.pattern}|[-+]?\d+/\d+")
_LIKE_A_NUMBER = re.compile(r"[-+(<>~≈]? ?(?:\.?\d|√|sqrt\b|ln ?\(?\d).*")
_IN_PLACE_OF_A_NUMBER = re.compile(
    rf"(?i)n/?a|nan|null|none|missing|缺失?|[无無空]|[-/.]+|{SPREADSHEET_ERROR}|[-+]?(?:inf|infinity|∞)|.*\b\d.*"
)
_THOUSANDS = {mark: re.compile(rf"[-+]?[1-9]\d{{0,2}}(?:{re.escape(mark)}\d{{3}})+(?!\d)") for mark in ".,"}


class Table(NamedTuple):
    header: list[Node]
    rows: list[list[Node]]
    has_semicolons: bool
    """As a spreadsheet saves it where the decimal mark is a comma."""


def read_table(path: Path, label: Node | None, encoding: str | None, sheet: str | None) -> Table:
    """The header is the row that names the `label` column, or else the last above the numbers. Above it is a title."""
    if label is None:
        return _under_any_header(path, encoding, sheet)
    if _DIGITS_AND_MARKS.fullmatch(label.text):  # it would be found among the samples
        raise label.error(
            "label is a column's name, not a number", "Give the table a row of column names, and use one."
        )
    readings = readings_of(path, encoding, sheet)
    headers = {name: found for name, rows in readings.items() if (found := _header(rows, label.text))}
    if not headers:
        rows = [cells for rows in readings.values() for _, cells in rows[:5]]
        named = [cells for cells in rows if not any(_DIGITS_AND_MARKS.fullmatch(cell) for cell in cells)]
        names = [cell for cell in max(named, key=lambda cells: sum(map(bool, cells)), default=[]) if cell]
        mend = suggestion(label.text, names) if len(names) > 1 else "Give the table a row of column names."
        raise label.error(f"{path.name} has no column {quoted(label.text)} beside other columns", mend)
    if is_workbook(path) and len(headers) > 1:
        raise label.error(
            f"several sheets of {path.name} have this column", f"Add sheet: with one of {', '.join(headers)}."
        )
    # A space is the separator only where nothing else is, since names may hold spaces.
    best = max(headers, key=lambda name: (name != " ", headers[name][0]))
    return _table(readings[best][headers[best][1] :], best, path)


def _under_any_header(path: Path, encoding: str | None, sheet: str | None) -> Table:
    found = {}
    for name, rows in readings_of(path, encoding, sheet, one_column=True).items():
        position = _above_the_numbers(rows)
        if position is None:
            continue
        size, *sizes = (_size(cells) for _, cells in rows[position : position + _HEADER_ROWS])
        # A wrong separator leaves the header whole, or cuts it into another number of cells than the rows.
        is_as_long = len(rows[position][1]) == len(rows[position + 1][1])
        fits = 2 * sizes.count(size) > len(sizes) if name == " " else size in sizes or is_as_long
        if is_workbook(path) or not name or (len(rows[position][1]) > 1 and fits):
            found[name] = rows[position:]
    if not found:
        raise ProblemError(
            f"{path.name} has no row of column names with numbers below it", "Give it both, with the names first."
        )
    if is_workbook(path) and len(found) > 1:
        raise ProblemError(f"several sheets of {path.name} have a table", f"Add sheet: with one of {', '.join(found)}.")
    best = max(found, key=lambda name: (name not in ("", " "), _size(found[name][0][1])))
    table = _table(found[best], best, path)
    if len(table.header) == 1 and all("," in row[0].text for row in (table.header, *table.rows)):
        raise table.header[0].error(
            f"{quoted(table.header[0].text)} could be one column or several",
            "Give each column a cell of its own, or remove the comma from this name.",
        )
    return table


def _above_the_numbers(rows: Rows) -> int | None:
    """The header's position. A first sample that is missing or mistyped must not pass for it."""

    def matches(pattern: re.Pattern[str], position: int) -> list[bool]:
        return [bool(pattern.fullmatch(narrow(cell))) for cell in rows[position][1] if cell]

    def is_a_title(position: int) -> bool:
        """Such as Year, 2026: above a row of names, which has more numbers below it."""
        first, *others = matches(_LIKE_A_NUMBER, position)
        below = pairwise(counts[position + 1 :])
        return not (first and others) and any(not names and numbers > counts[position] for names, numbers in below)

    counts = [sum(matches(_NUMBER, i)) for i in range(min(len(rows), _HEADER_ROWS))]
    position = next((i for i, count in enumerate(counts) if count and not is_a_title(i)), 0) - 1
    while (
        position > 0
        and any(matches(_LIKE_A_NUMBER, position) + matches(_IN_PLACE_OF_A_NUMBER, position))
        and _size(rows[position - 1][1]) == _size(rows[position][1])
    ):
        position -= 1
    return None if position < 0 or all(matches(_LIKE_A_NUMBER, position)) else position


def _size(cells: list[str]) -> int:
    """Without the empty cells at the end."""
    return max((i + 1 for i, cell in enumerate(cells) if cell), default=0)


def _table(rows: Rows, reading: str, path: Path) -> Table:
    ((header_line, names), *body), file = rows, str(path)
    if not body:
        raise ProblemError("the table has no rows below its header", "Add the samples.", Place(file, header_line))
    if len(body) > limits.SAMPLES:
        raise ProblemError(f"{path.name} has more than the limit of {limits.SAMPLES:,} samples", "Give fewer.")
    require_whole_rows(body, _size(names), reading, path)
    for line, cells in body:
        if any(cells[len(names) :]):
            raise ProblemError(
                f"this row has {len(cells)} cells, and the header has {len(names)}",
                "Name every column, and put quotes around a cell that holds the separator.",
                Place(file, line),
            )
    used = [i for i, name in enumerate(names) if name or any(any(cells[i : i + 1]) for _, cells in body)]
    return Table(
        [Node(names[i], Place(file, header_line, names[i] or f"column {i + 1}")) for i in used],
        [[Node("".join(cells[i : i + 1]), Place(file, line, names[i])) for i in used] for line, cells in body],
        has_semicolons=reading == ";" and not is_workbook(path),
    )


def _header(rows: Rows, label: str) -> tuple[int, int] | None:
    """How many names the header has, and its position."""
    found = [
        (sum(map(bool, cells)), -position)
        for position, (_, cells) in enumerate(rows[:_HEADER_ROWS])
        if folded(label) in map(folded, cells)
    ]
    size, position = max(found, default=(0, 0))
    return (size, -position) if size > 1 else None


def with_decimal_points(cells: Sequence[Node]) -> list[Node]:
    """Numbers such as 1,5 and 1,234.5 as plain ones. The cells together settle the decimal mark."""
    texts = [re.sub(r"(?<=\d)[ '’](?=\d{3}(?!\d))", "", narrow(cell.text)) for cell in cells]
    numbers = {i: text for i, text in enumerate(texts) if _DIGITS_AND_MARKS.fullmatch(text)}
    evidence = {_decimal_mark(text): i for i, text in reversed(numbers.items())}
    if "." in evidence and "," in evidence:
        first, second = cells[evidence["."]], cells[evidence[","]]
        raise second.error(
            f"{quoted(second.text)} has a decimal comma, but line {first.place.line} has {quoted(first.text)}",
            "Use one of them throughout.",
        )
    decimal, grouping = ",." if "," in evidence else ".,"
    plain = list(cells)
    for i, text in numbers.items():
        if grouping in text and not (decimal in evidence and _marks_thousands(grouping, text)):
            raise cells[i].error(
                f"the {grouping!r} in {quoted(text)} could mark decimals or thousands",
                "Save the table with decimal points and no thousands separators.",
            )
        plain[i] = Node(text.replace(grouping, "").replace(decimal, "."), cells[i].place)
    for cell in plain:
        if not cell.text:
            raise cell.error(
                f"the cell in column {quoted(cell.place.field)} is empty",
                "Fill it in, or delete the row. If it holds a formula, save the file from a spreadsheet.",
            )
        if re.fullmatch(r"\d{1,4}([-/])\d{1,2}\1\d{1,4}(?:[ T][\d:]+)?", narrow(cell.text)):
            raise cell.error(
                f"{quoted(cell.text)} is a date, not a number",
                "Type the number as a decimal, or name the columns to use.",
            )
        if re.fullmatch(r"[-\d.%]+\s*\([\d.%]+\)", narrow(cell.text)):  # a mean with its deviation, and no product
            raise cell.error(f"{quoted(cell.text)} could be one number or two", "Type one plain number.")
        if re.fullmatch(r"[\d.]+%?\s*(?:-+|~)\s*[\d.]+%?|\([\d.,]+%?\)", narrow(cell.text)):
            raise cell.error(
                f"{quoted(cell.text)} could be a range, a date or a negative amount", "Type one plain number."
            )
    return plain


def require_a_decimal_mark(cells: Sequence[Node]) -> None:
    """For a table with semicolons, in which 1.750 may as well be a whole number."""
    numbers = [(cell, text) for cell in cells if _DIGITS_AND_MARKS.fullmatch(text := narrow(cell.text))]
    pointed = [(cell, text) for cell, text in numbers if "." in text]
    if pointed and not any(_decimal_mark(text) for _, text in numbers):
        (cell, text), mark = pointed[0], "."
        raise cell.error(
            f"the {mark!r} in {quoted(text)} could mark decimals or thousands",
            "Remove any thousands separators, or put commas between the cells.",
        )


def _marks_thousands(mark: str, text: str) -> bool:
    found = _THOUSANDS[mark].match(text)
    return found is not None and mark not in text[found.end() :]


def _decimal_mark(text: str) -> str | None:
    """The mark that can only be this number's decimal one. 1,234 alone shows none."""
    marks = re.findall("[.,]", text)
    if not marks:
        return None
    if len(set(marks)) == 1 and _marks_thousands(marks[0], text):
        return None if len(marks) == 1 else ".,".replace(marks[0], "")
    return str(marks[-1])
