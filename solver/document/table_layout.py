"""Fitting a table to the line: by smaller type, less working, wrapped columns, and at last by cutting it in two."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from solver.document.blocks import Chain, Inline, Table
from solver.document.boxes import NEGATIVE, Atom, relation, row, walk
from solver.document.measures import Measure

_MOST_LINES_OF_WORKING = 1.8


class FittedTable(NamedTuple):
    table: Table
    widths: list[float]
    is_wrapped: bool
    is_small: bool


def fit_table(table: Table, measure: Measure) -> list[FittedTable]:
    columns = [list(column) for column in zip(table.header, *table.rows, strict=True)]

    def width_of(column: list[Inline]) -> float:
        return max(
            sum(measure.text(p) if isinstance(p, str) else measure.inline_maths(p.box()) for p in cell)
            for cell in column
        )

    widths = [width_of(column) for column in columns]
    gaps = measure.column_gap * len(columns)
    room = measure.line * measure.small_type - gaps

    def shorten(i: int, shortened: Callable[[Chain], Chain]) -> None:
        columns[i] = [tuple(p if isinstance(p, str) else shortened(p) for p in cell) for cell in columns[i]]
        widths[i] = width_of(columns[i])

    # The widest column holds the main working, so it gives way last, and not if a second line would save it.
    *others, widest = sorted(range(len(columns)), key=widths.__getitem__)
    for i, shortened in [
        *((i, Chain.in_decimals) for i in (widest, *others)),
        *((i, Chain.without_working) for i in others),
    ]:
        if sum(widths) > room:
            shorten(i, shortened)
    if sum(widths) - widths[widest] * (1 - 1 / _MOST_LINES_OF_WORKING) > room:
        shorten(widest, Chain.without_working)

    floors = (
        [
            min(width, max(measure.line / 3, _longest_number(column, measure)))
            for width, column in zip(widths, columns, strict=True)
        ]
        if sum(widths) > room
        else widths
    )
    if sum(floors) > room and len(columns) > 2:
        half = (len(columns) + 1) // 2
        fits = [
            fit for part in (columns[:half], columns[:1] + columns[half:]) for fit in fit_table(_table(part), measure)
        ]
        return [fit._replace(is_small=any(other.is_small for other in fits)) for fit in fits]
    spare = sum(widths) - sum(floors)
    share = min(max(room - sum(floors), 0) / spare, 1) if spare else 1
    capped = (
        widths if share == 1 else [floor + share * (width - floor) for floor, width in zip(floors, widths, strict=True)]
    )
    return [FittedTable(_table(columns), capped, capped != widths, sum(capped) + gaps > measure.line)]


def _longest_number(column: list[Inline], measure: Measure) -> float:
    """No line breaks inside a number, nor between it and its sign."""
    parts = (box for cell in column for part in cell if not isinstance(part, str) for box in walk(part.box()))
    numbers = (row(relation("≈"), NEGATIVE, box) for box in parts if isinstance(box, Atom) and box.role == "number")
    return max(map(measure.inline_maths, numbers), default=0)


def _table(columns: Sequence[Sequence[Inline]]) -> Table:
    header, *rows = zip(*columns, strict=True)
    return Table(header, tuple(rows))
