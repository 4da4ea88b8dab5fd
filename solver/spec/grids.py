"""CSV and xlsx files as spreadsheets save them, to rows of cells."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from solver import limits
from solver.errors import Place, ProblemError, quoted, suggestion
from solver.spec.fields import folded
from solver.spec.files import read_bytes, read_text
from solver.spec.spelling import lines_of, unquoted, visible

_SEPARATORS = ",;\t|，；、 "
_OTHER_WIDTH = {",": "，", "，": ",", ";": "；", "；": ";"}
_MOST_COLUMNS = 500
ROWS_READ = 2 * max(limits.SAMPLES, limits.VARIANTS)
"""A table with so many is past its limit, whatever its headings take."""

Rows = list[tuple[int, list[str]]]
"""Each row's line number and cells."""


def readings_of(
    path: Path, encoding: str | None = None, sheet: str | None = None, *, one_column: bool = False
) -> dict[str, Rows]:
    """The rows of each worksheet, or those that each separator would give. With no separator, the name is empty."""
    if path.suffix.lower() in (".xls", ".ods", ".numbers", ".et"):
        raise ProblemError(f"{path.name} is not a CSV or xlsx file", "Save it as one of those.")
    return _worksheets(path, sheet) if is_workbook(path) else dict(_separated(read_text(path, encoding), one_column))


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() in (".xlsx", ".xlsm")


def require_whole_rows(body: Rows, width: int, reading: str, path: Path) -> None:
    """A slip in typing must not join cells or rows."""
    for line, cells in () if is_workbook(path) or not reading else body:
        for cell in cells if len(cells) < width or "\n" in "".join(cells) else ():
            _, *later = cell.split("\n")
            if later and all(text.count(reading) == width - 1 for text in later if text):
                cause, mend = f"{quoted(cell)} goes on over several lines", "Look for a quote that is not closed."
                raise ProblemError(cause, mend, Place(str(path), line - len(later)))
            if len(cells) < width and reading in _OTHER_WIDTH and _OTHER_WIDTH[reading] in cell:
                cause = f"{quoted(cell)} could be one cell or two"
                raise ProblemError(cause, "Use the same separator throughout.", Place(str(path), line))


def _separated(text: str, one_column: bool) -> Iterator[tuple[str, Rows]]:
    typed = lines_of(visible(text).replace("\u3000", " ").replace("\u00a0", " ").rstrip("\r\n"))
    for separator in (*_SEPARATORS, *[""] * one_column):
        if any(separator in line for line in typed):
            strays = " ;；".replace(separator, "")  # a line may end in a semicolon, whatever parts its cells
            lines = (f"{line.rstrip(strays)}\n" for line in typed)
            reader = csv.reader(lines, delimiter=separator or "\x1f", skipinitialspace=True)
            try:
                rows = _filled((reader.line_num, [_trimmed(cell) for cell in cells]) for cells in reader)
            except csv.Error:
                continue
            yield separator, rows


def _filled(rows: Iterable[tuple[int, list[str]]]) -> Rows:
    return list(islice((row for row in rows if any(row[1])), ROWS_READ))


def _trimmed(cell: str) -> str:
    return unquoted(visible(cell).replace("\0", "").strip())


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
                sheets[sheet.title] = _filled((n, _shown(row)) for n, row in rows)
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
