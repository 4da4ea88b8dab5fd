"""CSV and xlsx files as spreadsheets save them, to a header and rows of cells."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from solver import limits
from solver.errors import Place, ProblemError, quoted, suggestion
from solver.spec.fields import folded
from solver.spec.files import read_bytes, read_text
from solver.spec.nodes import Node

_SEPARATORS = ",;\t|，； "
_MOST_COLUMNS = 500
_HEADER_ROWS = 50
_DIGITS_AND_MARKS = re.compile(r"[-+]?[\d.,]*\d[\d.,]*(?:[eE][-+]?\d+)?\s*%?")
_NUMBER = re.compile(rf"{_DIGITS_AND_MARKS.pattern}|[-+]?\d+/\d+")
_LIKE_A_NUMBER = re.compile(r"[-+(<>~≈]? ?(?:\.?\d|√|sqrt\b|ln ?\(?\d).*")
_IN_PLACE_OF_A_NUMBER = re.compile(r"(?i)n/?a|nan|null|none|[?-]|#[a-z/0]+[!?]?|[-+]?(?:inf|infinity|∞)|.*\b\d.*")
_THOUSANDS = {mark: re.compile(rf"[-+]?[1-9]\d{{0,2}}(?:{re.escape(mark)}\d{{3}})+(?!\d)") for mark in ".,"}

Rows = list[tuple[int, list[str]]]
"""Each row's line number and cells."""


class Table(NamedTuple):
    header: list[Node]
    rows: list[list[Node]]


def readings_of(
    path: Path, encoding: str | None = None, sheet: str | None = None, *, one_column: bool = False
) -> dict[str, Rows]:
    """The rows of each worksheet, or those that each separator would give. With no separator, the name is empty."""
    if path.suffix.lower() in (".xls", ".ods", ".numbers", ".et"):
        raise ProblemError(f"{path.name} is not a CSV or xlsx file", "Save it as one of those.")
    return _worksheets(path, sheet) if is_workbook(path) else dict(_separated(read_text(path, encoding), one_column))


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() in (".xlsx", ".xlsm")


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
    return _table(readings[best][headers[best][1] :], path)


def _under_any_header(path: Path, encoding: str | None, sheet: str | None) -> Table:
    found = {}
    for name, rows in readings_of(path, encoding, sheet, one_column=True).items():
        position = _above_the_numbers(rows)
        if position is None:
            continue
        size, *sizes = (_size(cells) for _, cells in rows[position : position + _HEADER_ROWS])
        # A wrong separator leaves the header whole, or cuts it into another number of cells than the rows.
        fits = 2 * sizes.count(size) > len(sizes) if name == " " else size in sizes
        if is_workbook(path) or not name or (len(rows[position][1]) > 1 and fits):
            found[name] = rows[position:]
    if not found:
        raise ProblemError(
            f"{path.name} has no row of column names with numbers below it", "Give it both, with the names first."
        )
    if is_workbook(path) and len(found) > 1:
        raise ProblemError(f"several sheets of {path.name} have a table", f"Add sheet: with one of {', '.join(found)}.")
    best = max(found, key=lambda name: (name not in ("", " "), _size(found[name][0][1])))
    return _table(found[best], path)


def _above_the_numbers(rows: Rows) -> int | None:
    """The header's position. A first sample that is missing or mistyped must not pass for it."""

    def matches(pattern: re.Pattern[str], position: int) -> list[bool]:
        cells = (unicodedata.normalize("NFKC", cell).replace("−", "-") for cell in rows[position][1] if cell)
        return [bool(pattern.fullmatch(cell)) for cell in cells]

    positions = range(min(len(rows), _HEADER_ROWS))
    position = next((i for i in positions if any(matches(_NUMBER, i))), 0) - 1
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


def _table(rows: Rows, path: Path) -> Table:
    ((header_line, names), *body), file = rows, str(path)
    if not body:
        raise ProblemError("the table has no rows below its header", "Add the samples.", Place(file, header_line))
    if len(body) > limits.SAMPLES:
        raise ProblemError(f"{path.name} has more than the limit of {limits.SAMPLES:,} samples", "Give fewer.")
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


def _separated(text: str, one_column: bool) -> Iterator[tuple[str, Rows]]:
    for separator in (*_SEPARATORS, *[""] * one_column):
        if separator in text:
            reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator or "\x1f", skipinitialspace=True)
            try:
                rows = [(reader.line_num, [_trimmed(cell) for cell in cells]) for cells in reader]
            except csv.Error:
                continue
            yield separator, [(line, cells) for line, cells in rows if any(cells)]


def _trimmed(cell: str) -> str:
    return cell.replace("\u200b", "").strip()


def _worksheets(path: Path, only: str | None) -> dict[str, Rows]:
    import warnings
    import zipfile

    import openpyxl

    content = io.BytesIO(read_bytes(path))
    sheets: dict[str, Rows] = {}
    try:
        if sum(member.file_size for member in zipfile.ZipFile(content).infolist()) > limits.UNPACKED_WORKBOOK_BYTES:
            raise ProblemError(f"{path.name} is past the size limit once unpacked", "Keep only the samples in it.")
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which we do not read
            for sheet in openpyxl.load_workbook(content, read_only=True, data_only=True).worksheets:
                sheet.reset_dimensions()  # some programs save wrong ones
                rows = enumerate(sheet.iter_rows(), start=1)
                sheets[sheet.title] = [(n, cells) for n, row in rows if any(cells := _shown(row))]
    except ProblemError:
        raise
    except Exception:  # a damaged workbook fails in many ways, all of them the file's
        raise ProblemError(f"{path.name} is not a readable xlsx workbook", "Save it again, as xlsx or CSV.") from None
    chosen = {name: rows for name, rows in sheets.items() if only is None or folded(name) == folded(only)}
    if only is not None and not chosen:
        raise ProblemError(f"{path.name} has no sheet {quoted(only)}", suggestion(only, sheets))
    return chosen


def _shown(row: Sequence[Any]) -> list[str]:
    """Cells as a spreadsheet shows them: numbers to 15 digits, which hides the error of 0.1 + 0.2."""

    def shown(cell: Any) -> str:
        if type(cell.value) is int and re.fullmatch("00+", cell.number_format or ""):
            return str(cell.value).zfill(len(cell.number_format))
        value = "" if cell.value is None else cell.value
        return f"{value:.15g}" if isinstance(value, float) else _trimmed(str(value))

    return list(map(shown, row[:_MOST_COLUMNS]))


def with_decimal_points(cells: Sequence[Node]) -> list[Node]:
    """Numbers such as 1,5 and 1,234.5 as plain ones. The cells together settle the decimal mark."""
    texts = [
        re.sub(r"(?<=\d)[ '’](?=\d{3}(?!\d))", "", unicodedata.normalize("NFKC", c.text).replace("−", "-"))
        for c in cells
    ]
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
        if grouping in text and not (decimal in evidence and _THOUSANDS[grouping].match(text)):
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
        if re.fullmatch(r"\d{1,4}([-/])\d{1,2}\1\d{1,4}(?:[ T][\d:]+)?", cell.text):
            raise cell.error(
                f"{quoted(cell.text)} is a date, not a number",
                "Type the number as a decimal, or name the columns to use.",
            )
        if re.fullmatch(r"[\d.]+\s*[-–~]\s*[\d.]+|\([\d.,]+\)", cell.text):
            raise cell.error(
                f"{quoted(cell.text)} could be a range, a date or a negative amount", "Type one plain number."
            )
    return plain


def _decimal_mark(text: str) -> str | None:
    """The mark that can only be this number's decimal one. 1,234 alone shows none."""
    marks = re.findall("[.,]", text)
    if not marks:
        return None
    if len(set(marks)) == 1 and (found := _THOUSANDS[marks[0]].match(text)) and marks[0] not in text[found.end() :]:
        return None if len(marks) == 1 else ".,".replace(marks[0], "")
    return str(marks[-1])
