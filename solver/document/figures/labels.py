"""Finding room for the words in a figure. One that has no room is left out, and none overlaps another."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from math import dist

from solver.document.blocks import Inline, Label
from solver.document.figures.geometry import Path, Point, Rectangle, around, clipped, encloses
from solver.document.measures import ems, text_ems

TYPE_SIZE = 9.0
LINE = 11.0
_SIDES = ((1, 1), (1, -1), (-1, 1), (-1, -1), (1, 0), (0, 1), (-1, 0), (0, -1))
_GAPS = (3.0, 5.5)
_COLUMNS, _ROWS = 14, 9


def width_of(text: Inline) -> float:
    return TYPE_SIZE * sum(text_ems(p) if isinstance(p, str) else ems(p.box(), display=False) for p in text)


class Room:
    def __init__(self, frame: Rectangle, markers: Sequence[Rectangle], lines: Sequence[Path]) -> None:
        self.frame, self.taken = frame, list(markers)
        self.strokes = [
            ((a, b), Rectangle(min(a[0], b[0]), min(a[1], b[1]), max(a[0], b[0]), max(a[1], b[1])))
            for line in lines
            for a, b in pairwise(line)
        ]
        self.labels: list[Label] = []

    def beside(self, point: Point, text: Inline) -> None:
        width = width_of(text)
        places = [
            (point[0] + dx * (gap + width / 2 + 2 * (not dy)), point[1] + dy * (gap + LINE / 2 + 2 * (not dx)))
            for gap in _GAPS
            for dx, dy in _SIDES
        ]
        free = [box for place in places if self._is_free(box := around(place, width, LINE))]
        if free:
            self._put(next((box for box in free if not self._is_crossed(box)), free[0]), text)

    def inside(self, rings: Sequence[Path], text: Inline) -> None:
        """Where it is furthest from everything else."""
        xs, ys = zip(*(point for ring in rings for point in ring), strict=True)
        width, bounds = width_of(text), Rectangle(min(xs), min(ys), max(xs), max(ys))
        places = [
            (
                bounds.left + (bounds.right - bounds.left) * i / _COLUMNS,
                bounds.low + (bounds.high - bounds.low) * j / (_ROWS + 1),
            )
            for i in range(1, _COLUMNS)
            for j in range(1, _ROWS + 1)
        ]
        others = [box.centre for box in self.taken[-200:]]

        def clearance(place: Point) -> float:
            x, y = place
            to_sides = min(x - bounds.left, bounds.right - x), min(y - bounds.low, bounds.high - y)
            nearest = min(map(partial(dist, place), others), default=bounds.right)
            return min(nearest, 3 * to_sides[0], 3 * to_sides[1]) + sum(to_sides) / 1000

        for place in sorted(places, key=clearance, reverse=True):
            box = around(place, width + 2, LINE)
            if (
                self._is_free(box)
                and all(encloses(rings, corner) for corner in box.corners)
                and not self._is_crossed(box)
            ):
                self._put(box, text)
                return

    def _is_free(self, box: Rectangle) -> bool:
        return all(map(self.frame.holds, box.corners)) and not any(map(box.overlaps, self.taken))

    def _is_crossed(self, box: Rectangle) -> bool:
        return any(clipped(stroke, box) for stroke, bounds in self.strokes if box.overlaps(bounds))

    def _put(self, box: Rectangle, text: Inline) -> None:
        self.taken.append(box)
        self.labels.append(Label(box.centre, text))
