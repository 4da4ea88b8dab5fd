"""Labelled samples whose columns are categories, but for the continuous ones. A category is text and never maths."""

import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import NamedTuple

from solver import limits
from solver.errors import quoted, suggestion
from solver.exact.values import Scalar, Vector, coordinates
from solver.spec.columns import cells_of, numbers_in
from solver.spec.fields import Fields, folded, maths_in
from solver.spec.nodes import Node
from solver.spec.samples import Located, Samples, Tabulated, read_labelled
from solver.spec.spelling import SPREADSHEET_ERROR, STOPS, as_word, has_control_character, likeness, narrow

_MOST_VALUES = 100
_LONGEST = 60
_FEWEST_NAMES = 6
"""A table's column with a different value in each of so many rows only names them."""
_DECIMAL = re.compile(r"[-+]?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?")
_MISSING = re.compile(rf"(?i)n/?a|nan|{SPREADSHEET_ERROR}")
_BRACKETED = re.compile(r"[(（]([^()（）]*)[)）](?:\^T|ᵀ)?")
_BETWEEN = re.compile("[,，、]")


class Categorised(NamedTuple):
    samples: Samples
    """In a query, None is a value that is not known."""
    continuous: tuple[int, ...]
    declared: tuple[tuple[str, ...], ...]
    """For each column, its possible values if the author lists them."""


def read_categorised(fields: Fields, *, with_queries: bool = True) -> Categorised:
    read = read_labelled(fields, _rows_in, _rows_of_the_table)
    size = len(read.points[0][0])
    cells = list(zip(*_of_size(read.points, size), strict=True))
    continuous = _read_continuous(fields, read.columns, size)
    declared = _read_declared(fields, read.columns, size, continuous)
    fields.typing.has_samples = bool(continuous)  # counts read better as fractions

    measured = [cell for j in continuous for cell in cells[j]]
    numbers = iter(numbers_in(measured, fields) if "data" in fields else map(fields.read.number, measured))
    values = {j: _Values(cells[j], declared[j]) for j in range(size) if j not in continuous}
    columns = [[values[j].of(cell) if j in values else next(numbers) for cell in cells[j]] for j in range(size)]
    for j in values:
        _require_categories(fields, j, columns[j], read.columns)

    readers = [values[j].of if j in values else fields.read.number for j in range(size)]
    queries = _read_queries(fields, read.columns, readers) if with_queries and "query" in fields else ()
    for query in queries:
        _require_the_order(fields["query"], query, values)
    points = tuple(zip(*columns, strict=True))
    samples = Samples(read.names, points, read.labels, coordinates(size), queries, (), read.columns)
    return Categorised(samples, continuous, declared)


def _spelling(cell: Node) -> str:
    text = "" if cell.content is None else as_word(cell.text)
    if not text:
        raise cell.error("this value is missing", "Fill it in, or delete the sample.")
    if len(text) > _LONGEST:
        raise cell.error(f"this value is longer than the limit of {_LONGEST} characters", "Shorten it.")
    if has_control_character(text):
        raise cell.error("this value holds a control character", "Type it again as plain text.")
    return text


def _sense(text: str) -> str | Decimal:
    """Alike for Sunny and sunny, and for 2 and 2.0, but not for the codes 02 and 2."""
    plain = narrow(text)
    return Decimal(plain) if _DECIMAL.fullmatch(plain) else likeness(text)


class _Values:
    """Those of one column, each in its first spelling."""

    def __init__(self, cells: Sequence[Node], declared: Sequence[str]) -> None:
        self.declared = declared
        self.spellings = {_sense(value): value for value in reversed(declared)}
        for cell in () if declared else cells:
            text = _spelling(cell)
            if _MISSING.fullmatch(text):
                raise cell.error(
                    f"{quoted(text)} looks like a missing value",
                    "Fill it in or delete the sample. If it is a value, list this column's values in categories.",
                )
            other = self.spellings.setdefault(sense := _sense(text), text)
            if other != text and isinstance(sense, str):
                raise cell.error(
                    f"the values {quoted(other)} and {quoted(text)} differ only in letter case, width, spaces "
                    "or punctuation",
                    "Spell them alike, or list this column's values in categories: once if they are one, or both.",
                )

    def __contains__(self, text: str) -> bool:
        return _sense(text) in self.spellings

    def of(self, cell: Node) -> str:
        text = _spelling(cell)
        if self.declared and text not in self:
            cause = f"{quoted(text)} is not among this column's values in categories"
            raise cell.error(cause, suggestion(text, self.declared))
        return text if text in self.declared else self.spellings.get(_sense(text), text)


def _require_categories(fields: Fields, j: int, column: Sequence[str], names: Sequence[str]) -> None:
    count, name = len(set(column)), names[j] if names else str(j + 1)
    if "data" in fields and "columns" not in fields and count == len(column) >= _FEWEST_NAMES:
        cause = f"column {quoted(name)} has another value in every row, so it may only name the rows"
    elif count > _MOST_VALUES:
        cause = f"column {quoted(name)} has more than the limit of {_MOST_VALUES} different values"
    else:
        return
    others = ", ".join(other for other in names if other != name)
    mend = f" Otherwise say which are features: columns: [{others}]." * ("data" in fields and bool(others))
    raise fields.error(
        "data" if "data" in fields else "continuous", cause, f"If it holds measurements, list it in continuous.{mend}"
    )


def _require_the_order(node: Node, query: Vector, values: dict[int, _Values]) -> None:
    """Words in each other's columns would otherwise pass for values never seen."""
    new = [j for j in values if query[j] is not None and query[j] not in values[j] and not _DECIMAL.fullmatch(query[j])]
    strays = [(j, k) for j in new for k in new if query[j] in values[k]]
    if len({j for j, _ in strays}) > 1:
        j, k = strays[0]
        raise node.error(
            f"{quoted(query[j])} is given for column {j + 1}, but is a value of column {k + 1}",
            "Give the values in the order of the columns. If it is meant, list each column's values in categories.",
        )


def _rows_of_the_table(fields: Fields) -> Tabulated:
    header, rows, labels = cells_of(fields, True, has_words=True)
    return [(tuple(row), row[0]) for row in rows], labels, tuple(node.text for node in header)


def _cut(text: str, node: Node) -> tuple[Node, ...]:
    words = re.split(r"[\s,]+", text.strip()) if re.fullmatch(r"[-+\d.,\s]+", text) else _BETWEEN.split(text)
    return tuple(Node(word, node.place) for word in words)


def _cells_in(node: Node) -> tuple[Node, ...]:
    """A row is a list, or text such as (sunny, hot)."""
    if not isinstance(node.content, str):
        return tuple(node.words)
    text = node.text.rstrip(STOPS)
    bracketed = _BRACKETED.fullmatch(text)
    return _cut(bracketed[1] if bracketed and _BETWEEN.search(text) else text, node)


def _rows_in(node: Node) -> Located:
    text = maths_in(node) or ""
    if ";" in text and re.fullmatch(r"[-+\d.,;\s\[\]]+", text):  # as in [1 2; 3 4]
        return [(_cut(row, node), node) for row in text.strip("[]").split(";")]
    if isinstance(node.content, str) and text and not _BRACKETED.sub("", text).strip(f" {STOPS}"):
        return [(_cut(row, node), node) for row in _BRACKETED.findall(text)]
    rows = re.split("[;；]", text.strip("[]").rstrip(STOPS))
    if len(rows) > 1 and all(map(_BETWEEN.search, rows)):  # as in rain, cold; dry, warm
        return [(_cells_in(Node(row, node.place)), node) for row in rows]
    return [(_cells_in(row), row) for row in node.words]


def _of_size(rows: Located, size: int) -> list[Vector]:
    for cells, node in rows:
        if len(cells) != size or not size:
            raise node.error(
                f"the number of values here is {len(cells)}" + f", where the first sample has {size}" * bool(size),
                "Give one for each column, in brackets of their own: [[sunny, hot], [rain, mild]].",
            )
    return [cells for cells, _ in rows]


def _column(node: Node, names: Sequence[str], size: int) -> int:
    """By its name, or else as 2 or x2."""
    named = [j for j, name in enumerate(names) if name == node.text]
    named = named or [j for j, name in enumerate(names) if folded(name) == folded(node.text)]
    if len(named) == 1:
        return named[0]
    number = re.fullmatch(r"x?([0-9]{1,3})", folded(node.text))
    if not number or not 1 <= int(number[1]) <= size:
        mend = suggestion(node.text, names) if names else "Name the columns in columns."
        raise node.error(f"{quoted(node.text)} is not a feature", f"{mend} Or give its number, from 1 to {size}.")
    return int(number[1]) - 1


def _by_column(node: Node, names: Sequence[str], size: int) -> dict[int, Node]:
    found: dict[int, Node] = {}
    for key, value in node.mapping.items():
        if found.setdefault(_column(Node(key, value.place), names, size), value) is not value:
            raise value.error("this column is given twice", "Keep one of them.")
    return found


def _read_continuous(fields: Fields, names: Sequence[str], size: int) -> tuple[int, ...]:
    words = fields["continuous"].words if "continuous" in fields else []
    if [folded(word.text) for word in words] == ["all"] and "all" not in map(folded, names):
        return tuple(range(size))
    return tuple(sorted({_column(word, names, size) for word in words}))


def _read_declared(
    fields: Fields, names: Sequence[str], size: int, continuous: Sequence[int]
) -> tuple[tuple[str, ...], ...]:
    declared: list[tuple[str, ...]] = [()] * size
    for j, node in _by_column(fields["categories"], names, size).items() if "categories" in fields else ():
        declared[j] = tuple(map(_spelling, node.words))
        if j in continuous:
            raise node.error("this column is continuous, so it has no list of values", "Remove one of the two.")
        if len(set(declared[j])) < len(declared[j]) or not 1 <= len(declared[j]) <= _MOST_VALUES:
            raise node.error("a value is repeated, or there are too few or many", f"List from 1 to {_MOST_VALUES}.")
    return tuple(declared)


def _read_queries(
    fields: Fields, names: Sequence[str], readers: Sequence[Callable[[Node], str | Scalar]]
) -> tuple[Vector, ...]:
    node, size = fields["query"], len(readers)
    if any(isinstance(entry.content, dict) for entry in node.entries):
        named = [_by_column(entry, names, size) for entry in node.entries]
        rows: Located = [(tuple(own.get(j, Node(None, node.place)) for j in range(size)), node) for own in named]
    else:
        rows = _rows_in(node)
        if size > 1 and rows and all(len(cells) == 1 for cells, _ in rows):
            rows = [(tuple(cells[0] for cells, _ in rows), node)]
        elif len(node.entries) == size > 1 and all(not isinstance(entry.content, list) for entry in node.entries):
            rows = rows if all(len(cells) == size for cells, _ in rows) else [(tuple(node.entries), node)]
    if len(rows) > limits.QUERIES:
        raise node.error(f"there are more than the limit of {limits.QUERIES} query points", "Give fewer.")
    queries = tuple(
        tuple(None if cell.content is None else read(cell) for read, cell in zip(readers, cells, strict=True))
        for cells in _of_size(rows, size)
    )
    if any(all(value is None for value in query) for query in queries):
        raise node.error("a query point here has no known value", "Give at least one.")
    return queries
