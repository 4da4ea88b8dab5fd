"""Tables whose every row holds a whole sample or weight vector, which in many dimensions takes several lines."""

from collections.abc import Sequence

from solver.document.page import Item, Page

_MOST_NARROW_DIMENSIONS = 6
_WIDE_ROWS = 12


def is_wide(dimension: int) -> bool:
    return dimension > _MOST_NARROW_DIMENSIONS


def abridged_vectors(page: Page, items: Sequence[Item], dimension: int, most: int | None = None) -> list[Item | None]:
    """As `Page.abridged`. A wide table that cannot be whole anyway keeps fewer rows."""
    shown = page.abridged(items, most)
    return page.abridged(items, _WIDE_ROWS) if None in shown and is_wide(dimension) else shown
