"""Samples as a table in the form, with a row for each: typed, or pasted from a spreadsheet."""

import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from itertools import groupby

from solver.errors import ProblemError, quoted
from solver.spec.columns import only_numbers_rows, require_only_samples
from solver.spec.fields import Fields, Reader, read_symbols
from solver.spec.labels import classes_of, read_labels
from solver.spec.nodes import Node
from solver.spec.samples import FORMS, TABLE_FIELDS
from solver.spec.tables import with_decimal_points
from solver.variants.typing_out import typed
from solver.web.entries import NOWHERE, NUMBER, listed, text_node
from solver.web.outline import Changes
from solver.web.rows import Row, rows_in

FIELDS = (*FORMS, "labels", *TABLE_FIELDS)
"""The table takes the place of them all."""
CLASS_COLUMNS = ("last", "first", "none")
HEADERS = ("guessed", "header", "sample")
"""What the first row is."""
_NOT_ONE_CELL = re.compile(rf"[,，;；\[\]]|^[(（]|^{NUMBER}\s")


def as_table(given: Mapping[str, Node], *, needs_classes: bool) -> dict[str, str]:
    """The table and its class column. ProblemError where the file's samples make no table."""
    reader, labels = _reader(given), list[str]()
    points = _points(given["samples"], reader) if "samples" in given else []
    if "classes" in given:
        classes = given["classes"]
        named = classes.content if isinstance(classes.content, dict) else dict(enumerate(classes.entries, start=1))
        for name, members in ((name, _points(node, reader)) for name, node in named.items()):
            points, labels = points + members, labels + [str(name)] * len(members)
    elif "labels" in given:
        labels = [label.text for label in read_labels(given["labels"], are_several=len(points) > 1)]
    if labels and len(labels) != len(points):
        raise ProblemError(f"there are {len(labels)} labels for {len(points)} samples", "Give one for each.")
    rows = [[*point, label] for point, label in zip(points, labels, strict=True)] if labels else points
    if "columns" in given and rows:
        rows.insert(0, [word.text for word in given["columns"].words] + ["class"] * bool(labels))
    lines = ["\t".join(row) if any(map(_NOT_ONE_CELL.search, row)) else ", ".join(row) for row in rows]
    if len(lines) == 1 and len(rows[0]) > 1 and not labels:
        lines = [f"({lines[0]})"]
    column = "last" if labels or (needs_classes and not points) else "none"
    return {"text": "\n".join(lines), "column": column, "header": "guessed"}


def _reader(given: Mapping[str, Node]) -> Reader:
    with suppress(ProblemError, KeyError):
        return Reader(symbols=read_symbols(given["symbols"]))
    return Reader()


def _points(node: Node, reader: Reader) -> list[list[str]]:
    """In the author's own digits, wherever each coordinate stands alone."""
    cells = [[cell.text for cell in point.entries] for point in node.entries]
    with suppress(ProblemError):
        if any(_NOT_ONE_CELL.search(cell) for point in cells for cell in point):
            points = [point for point, _ in reader.points(node)]
            return [[typed(entry, in_decimals=not reader.typing.fractions) for entry in point] for point in points]
    return cells


def changes_for(text: str, column: str, header: str, given: Mapping[str, Node]) -> Changes:
    changes: dict[str, Node | None] = dict.fromkeys(FIELDS)
    if not (rows := rows_in(text, column)):
        return changes
    names, rows = _under_the_header(rows, column, header, given)
    label = {"last": len(rows[0]) - 1, "first": 0}.get(column)
    features = [i for i in range(len(rows[0])) if i != label]
    if not features:
        raise ProblemError("these rows have a class and no coordinates", "Type a row as 1, 2, apple.")
    has_words = not all(re.match(NUMBER, rows[0][i].text) for i in features)
    require_only_samples(names or [""] * len(rows[0]), rows, label or 0, has_words=has_words)
    if names:
        if numbering := [names[i] for i in features if only_numbers_rows(names[i]) and len(features) > 1]:
            raise ProblemError(
                f"the column {quoted(numbering[0])} may only number the rows", "Leave it out, or rename it."
            )
        changes["columns"] = listed([text_node(names[i]) for i in features])
    cells = iter(with_decimal_points([row[i] for row in rows for i in features]))
    points = [listed([next(cells) for _ in features]) if len(features) > 1 else next(cells) for _ in rows]
    if label is None:
        return changes | {"samples": listed(points)}
    return changes | _labelled(points, [row[label] for row in rows], given)


def _under_the_header(
    rows: list[Row], column: str, header: str, given: Mapping[str, Node]
) -> tuple[list[str], list[Row]]:
    """A title or a header has no number where the samples have, and none of their words."""
    reader, known = _reader(given), [word.text for word in given["columns"].words] if "columns" in given else []

    def is_above(position: int, cells: Row) -> bool:
        below = {cell.text for row in rows[position + 1 :] for cell in row}
        return bool(below) and not any(cell.text in below or _is_a_number(cell, reader) for cell in cells)

    width = Counter(map(len, reversed(rows))).most_common(1)[0][0]
    start = next(i for i, row in enumerate(rows) if len(row) >= width or not is_above(i, row[:1]))
    for row in rows[start:]:
        if len(row) != width:
            raise ProblemError(
                f"the other rows have {width} cells, and row {row[0].place.line} has {len(row)}",
                "Give every sample the same number of coordinates.",
            )
    features = {"last": slice(-1), "first": slice(1, None)}.get(column, slice(None))
    if header == "guessed" and rows[start][features] and is_above(start, rows[start][features]):
        # Among words, nothing tells a column's name from a value that occurs once.
        is_known = [cell.text for cell in rows[start][features]] == known
        if not is_known and not any(_is_a_number(cell, reader) for cell in rows[-1][features]):
            raise ProblemError("the first row could be the header or a sample", "Choose which, below the table.")
        header = "header"
    if header == "header" and rows[start + 1 :]:
        return [cell.text for cell in rows[start]], rows[start + 1 :]
    return [], rows[start:]


def _is_a_number(cell: Node, reader: Reader) -> bool:
    with suppress(ProblemError):
        return bool(re.match(NUMBER, cell.text)) or reader.number(cell) is not None
    return False


def _labelled(points: list[Node], labels: list[Node], given: Mapping[str, Node]) -> dict[str, Node]:
    """As `classes` where that numbers the samples and orders the classes as the table does."""
    runs = [name for name, _ in groupby(label.text for label in labels)]
    are_numbered = runs == [str(i + 1) for i in range(len(runs))]
    orders = [list(given["classes"].content or ())] if "classes" in given else []
    with suppress(ProblemError):
        orders += [] if "names" in given else [list(classes_of(labels, Fields({}, (), NOWHERE, Reader()))[0])]
    if not are_numbered and runs not in orders:
        return {"samples": listed(points), "labels": listed(labels)}
    members = {name: listed([p for p, own in zip(points, labels, strict=True) if own.text == name]) for name in runs}
    return {"classes": Node(list(members.values()) if are_numbered else members, NOWHERE)}
