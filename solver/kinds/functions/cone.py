"""The cone of the w that have w·y > 0 for every row y."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from solver.exact import linear
from solver.exact.compare import equal, sign
from solver.exact.separation import in_whole_numbers
from solver.exact.values import ONE, Vector, tidy

_MOST_ROWS = 40


def edges_of(rows: Sequence[Vector]) -> list[Vector]:
    """Of a cone that is not empty. None are given if it holds a whole line, or is too large to work by hand."""
    size = len(rows[0])
    if size not in (2, 3) or len(rows) > _MOST_ROWS:
        return []
    edges: list[Vector] = []
    for direction in _perpendiculars(rows):
        signs = {sign(linear.dot(direction, row)) for row in rows} - {0}
        if len(signs) == 1:
            edge = in_whole_numbers(direction if signs == {1} else linear.negative(direction))
            edges += [edge] * (not any(point_alike(edge, known) for known in edges))
    return edges


def _perpendiculars(rows: Sequence[Vector]) -> Iterator[Vector]:
    """To each row in the plane, and to each pair of rows in space."""
    if len(rows[0]) == 2:
        yield from ((-b, a) for a, b in rows)
        return
    for a, b in combinations(rows, 2):
        yield tuple(tidy(a[i - 2] * b[i - 1] - a[i - 1] * b[i - 2]) for i in range(3))


def point_alike(a: Vector, b: Vector) -> bool:
    """Whether one is a positive multiple of the other."""
    is_parallel = all(equal(a[i] * b[j], a[j] * b[i]) for i, j in combinations(range(len(a)), 2))
    return is_parallel and sign(linear.dot(a, b)) > 0


def are_the_edges(edges: Sequence[Vector], entries: Vector) -> bool:
    """Whether these entries, row by row, are the edges in any order and at any length."""
    size = len(edges[0])
    given = [entries[i : i + size] for i in range(0, len(entries), size)]
    return len(entries) == size * len(edges) and all(any(point_alike(own, edge) for own in given) for edge in edges)


def shortened(w: Vector, rows: Sequence[Vector]) -> Vector:
    """A solution in small whole numbers near the direction of this one, which is in whole numbers if it can be."""
    if not all(entry.is_Integer for entry in w):
        return w
    largest, size = int(max(map(abs, w))), 1
    while size < largest:
        rounded = tuple(ONE * ((2 * size * int(entry) + largest) // (2 * largest)) for entry in w)
        if is_inside(rows, rounded):
            return rounded
        size += 1 + size // 4
    return w


def is_inside(rows: Sequence[Vector], w: Vector) -> bool:
    return len(w) == len(rows[0]) and all(sign(linear.dot(w, row)) > 0 for row in rows)
