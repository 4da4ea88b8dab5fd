"""A matrix of distances, which is often typed as one of its triangles."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from solver.exact.compare import equal
from solver.exact.values import ZERO, Matrix, scalars, tidy
from solver.spec.fields import Reader, require_positive
from solver.spec.nodes import Node

Entry = TypeVar("Entry")
_FORMS = "Give the whole matrix, or one triangle of it by rows, as in [[0], [3, 0], [5, 4, 0]] or [[3], [5, 4]]."


def mirrored(
    rows: Sequence[Sequence[Entry]], zero: Entry, is_zero: Callable[[Entry], bool]
) -> tuple[tuple[Entry, ...], ...]:
    """The whole of either triangle, with or without its diagonal, or padded with zeros. Other rows stay as given."""
    lengths, count = list(map(len, rows)), len(rows)
    if count and lengths == [count] * count and (count > 1 or is_zero(rows[0][0])):
        if all(is_zero(entry) for i, row in enumerate(rows) for entry in row[i:]):
            return _from_below([row[:i] for i, row in enumerate(rows)], zero)
        if all(is_zero(entry) for i, row in enumerate(rows) for entry in row[: i + 1]):
            return mirrored(list(zip(*rows, strict=True)), zero, is_zero)
    elif count and lengths == list(range(1, count + 1)):
        has_diagonal = all(is_zero(row[-1]) for row in rows)
        return _from_below([row[:-1] for row in rows] if has_diagonal else [(), *rows], zero)
    elif count and lengths == list(range(count, 0, -1)):
        return mirrored([[rows[j][i - j] for j in range(i + 1)] for i in range(count)], zero, is_zero)
    return tuple(map(tuple, rows))


def _from_below(rows: Sequence[Sequence[Entry]], zero: Entry) -> tuple[tuple[Entry, ...], ...]:
    places = range(len(rows))
    return tuple(tuple(zero if i == j else rows[max(i, j)][min(i, j)] for j in places) for i in places)


def read_distances(node: Node, read: Reader) -> Matrix:
    value = read.data(node)
    typed = value if isinstance(value, tuple) else (value,)
    rows = [row for entry in typed if (row := [tidy(number) for number in scalars(entry)])]
    matrix = mirrored(rows, ZERO, lambda entry: bool(entry == 0))
    if not matrix or any(len(row) != len(matrix) for row in matrix):
        raise node.error("this is neither a square matrix nor a triangle", _FORMS)
    if len(matrix) > len(rows) > 2 and sum(matrix[i + 1][i] == 0 for i in range(len(rows))) == len(rows) - 1:
        raise node.error(
            "all but one of the triangle's diagonal entries are 0", "Mend that entry, or give the whole matrix."
        )
    for i, distances in enumerate(matrix):
        if distances[i] != 0:
            raise node.error(f"the distance from sample {i + 1} to itself is not 0", _FORMS)
        for j, entry in enumerate(distances[:i]):
            if entry != matrix[j][i] and not equal(entry, matrix[j][i]):
                raise node.error(
                    f"row {i + 1}, column {j + 1} has {entry}, but row {j + 1}, column {i + 1} has {matrix[j][i]}",
                    "A distance is the same both ways: mend one of them.",
                )
            require_positive(
                entry, node, or_zero=True, cause=f"the distance between samples {j + 1} and {i + 1} is negative"
            )
    return matrix
