"""A table's columns as the features and labels of samples."""

import re

from solver import limits
from solver.errors import ProblemError, located, quoted
from solver.exact.operations import is_numeral
from solver.exact.values import Scalar, Vector
from solver.spec.fields import Fields, folded, one_of
from solver.spec.nodes import Node
from solver.spec.tables import read_table, require_a_decimal_mark, with_decimal_points

_ROW_NUMBERS = re.compile(
    r"(?:sample|row|case|serial|student|obs(?:ervation)?)?(?:id|no\.?|nr\.?|number|index|#)|sample|s/n|unnamed:0|"
    r"\w{0,4}[序编編学學][号號]|[样樣]本[号號]?"
)
_SUMMARIES = re.compile(
    r"(?:(?:grand|sub)?total|sum|mean|average|avg|std|stdev|standarddeviation|variance"
    r"|[合总總小][计計]|[总總]和|平均[值数數]?|均值|[标標][准準]差|方差|最[大小]值):?"
)


def from_table(fields: Fields, has_label: bool) -> tuple[list[tuple[Vector, Node]], list[Node], tuple[str, ...]]:
    header, rows, labels = cells_of(fields, has_label)
    if len(header) > limits.DIMENSIONS:
        raise fields.error("data", f"there are more than the limit of {limits.DIMENSIONS} dimensions", "Give fewer.")
    numbers = iter(numbers_in([cell for row in rows for cell in row], fields))
    return [(tuple(next(numbers) for _ in row), row[0]) for row in rows], labels, tuple(node.text for node in header)


def cells_of(
    fields: Fields, has_label: bool, *, has_words: bool = False
) -> tuple[list[Node], list[list[Node]], list[Node]]:
    """The features' headings, their cells row by row, and the labels."""
    encoding, sheet = (fields[name].text if name in fields else None for name in ("encoding", "sheet"))
    with located(fields.place_of("data")):
        known = fields["label"] if has_label else None
        header, rows, has_semicolons = read_table(fields.read.path(fields["data"]), known, encoding, sheet)
    names = [node.text for node in header]

    def position(node: Node) -> int:
        name = node.text if node.text in names else one_of(node, set(names), "a column of the table")
        if names.count(name) > 1:
            raise header[names.index(name)].error(f"two columns are called {quoted(name)}", "Rename one.")
        return names.index(name)

    label = position(fields["label"]) if has_label else -1
    if "columns" in fields:
        used = [position(node) for node in fields["columns"].words]
        if label in used or len(set(used)) < len(used) or not used:
            raise fields.error(
                "columns", "columns repeats a column, holds the label's or is empty", "List each feature once."
            )
    else:
        used = [i for i in range(len(names)) if i != label]
        for i in (i for i in used if only_numbers_rows(names[i]) and len(names) > 1):
            others = ", ".join(names[j] for j in used if j != i)
            raise header[i].error(
                "this column may only number the rows", f"Say which are features: columns: [{others}]."
            )
    require_only_samples(names, rows, label, has_words=has_words)
    if has_semicolons:
        require_a_decimal_mark([row[i] for row in rows for i in used])
    labels = [row[label] for row in rows if has_label]
    return [header[i] for i in used], [[row[i] for i in used] for row in rows], labels


def only_numbers_rows(heading: str) -> bool:
    return not heading or _ROW_NUMBERS.fullmatch(folded(heading)) is not None


def require_only_samples(names: list[str], rows: list[list[Node]], label: int, *, has_words: bool) -> None:
    # Among words, "average" may be a value like any other, if its row has a class like any other.
    is_a_sample = has_words and sum(row[label].text == rows[-1][label].text for row in rows) > 1
    for i, cell in (pair for row in rows[-1 if has_words else -2 :] for pair in enumerate(row)):
        is_alone = _SUMMARIES.fullmatch(folded(cell.text)) and sum(row[i].text == cell.text for row in rows) == 1
        if is_alone and not is_a_sample:
            raise cell.error("this row looks like a summary, not a sample", "Delete it from the table.")
    for row in rows:
        if all(cell.text == name for cell, name in zip(row, names, strict=True)):
            raise row[0].error("this row repeats the header", "Delete it from the table.")


def numbers_in(cells: list[Node], fields: Fields) -> list[Scalar]:
    return [_number_in(cell, fields) for cell in with_decimal_points(cells)]


def _number_in(cell: Node, fields: Fields) -> Scalar:
    try:
        return fields.read.number(cell)
    except ProblemError as error:
        if is_numeral(cell.text):
            raise
        raise cell.error(
            f"{quoted(cell.text)} is not a number", "Mend the cell, or list just the features under columns."
        ) from error
