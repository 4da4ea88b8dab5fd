"""Plane geometry in floats, which is only ever for drawing."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import hypot
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]
Path: TypeAlias = Sequence[Point]


class Rectangle(NamedTuple):
    left: float
    low: float
    right: float
    high: float

    @property
    def corners(self) -> list[Point]:
        return [(self.left, self.low), (self.right, self.low), (self.right, self.high), (self.left, self.high)]

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.low + self.high) / 2

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.low <= point[1] <= self.high

    def overlaps(self, other: "Rectangle") -> bool:
        return self.left < other.right and other.left < self.right and self.low < other.high and other.low < self.high

    def sides(self) -> list["HalfPlane"]:
        return [
            HalfPlane(1, 0, -self.left),
            HalfPlane(-1, 0, self.right),
            HalfPlane(0, 1, -self.low),
            HalfPlane(0, -1, self.high),
        ]


def around(point: Point, width: float, height: float) -> Rectangle:
    return Rectangle(point[0] - width / 2, point[1] - height / 2, point[0] + width / 2, point[1] + height / 2)


class HalfPlane(NamedTuple):
    """Where ax + by + c is not negative."""

    a: float
    b: float
    c: float

    def at(self, point: Point) -> float:
        return self.a * point[0] + self.b * point[1] + self.c

    def opposite(self) -> "HalfPlane":
        return HalfPlane(-self.a, -self.b, -self.c)

    def crossing(self, start: Point, end: Point) -> Point | None:
        before, after = self.at(start), self.at(end)
        if (before < 0) == (after < 0):
            return None
        share = before / (before - after)
        return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])

    def crossings(self, ring: Path) -> list[Point]:
        return [point for edge in _edges(ring) if (point := self.crossing(*edge))]

    def part_of(self, ring: Path) -> list[Point]:
        a, b, c = self
        if all(a * x + b * y + c >= 0 for x, y in ring):
            return list(ring)
        kept = []
        for start, end in _edges(ring):
            kept += [start] * (self.at(start) >= 0)
            kept += filter(None, [self.crossing(start, end)])
        return kept


def _edges(ring: Path) -> Iterator[tuple[Point, Point]]:
    return pairwise([*ring, *ring[:1]])


def clipped(path: Path, frame: Rectangle) -> list[Path]:
    """The pieces of an open path that lie in the frame."""
    pieces = [list(path)]
    for side in frame.sides():
        a, b, c = side
        if len(path) > 1 and all(a * x + b * y + c >= 0 for piece in pieces for x, y in piece):
            continue
        whole, pieces = pieces, []
        for piece in whole:
            pieces.append([piece[0]] * (side.at(piece[0]) >= 0))
            for start, end in pairwise(piece):
                if crossing := side.crossing(start, end):
                    pieces += [[]] * (side.at(start) < 0)
                    pieces[-1].append(crossing)
                pieces[-1] += [end] * (side.at(end) >= 0)
        pieces = [piece for piece in pieces if len(piece) > 1]
    return list(pieces)


def encloses(rings: Sequence[Path], point: Point) -> bool:
    level = HalfPlane(0, 1, -point[1])
    return sum(x > point[0] for ring in rings for x, _ in level.crossings(ring)) % 2 == 1


def hatching(rings: Sequence[Path], slope: float, gap: float) -> list[Path]:
    """Parallel strokes that fill an area."""
    heights = [y - slope * x for ring in rings for x, y in ring]
    strokes: list[Path] = []
    for step in range(int(min(heights) // gap) + 1, int(max(heights) // gap) + 1):
        ends = sorted(point for ring in rings for point in HalfPlane(-slope, 1, -step * gap).crossings(ring))
        strokes += zip(ends[::2], ends[1::2], strict=True)
    return strokes


def simplified(path: Path, tolerance: float) -> list[Point]:
    """Without the points that change it by less than this (Douglas and Peucker)."""
    kept, spans = {0, len(path) - 1}, [(0, len(path) - 1)]
    while spans:
        first, last = spans.pop()
        gap, farthest = _farthest(path, first, last)
        if gap > tolerance:
            kept.add(farthest)
            spans += [(first, farthest), (farthest, last)]
    return [path[i] for i in sorted(kept)]


def _farthest(path: Path, first: int, last: int) -> tuple[float, int]:
    """Of the points between these two, the distance and position of the one farthest from their chord."""
    (x0, y0), (x1, y1) = path[first], path[last]
    dx, dy = x1 - x0, y1 - y0
    square, gap, farthest = dx * dx + dy * dy or 1, 0.0, 0
    for i, (x, y) in enumerate(path[first + 1 : last], first + 1):
        px, py = x - x0, y - y0
        share = (px * dx + py * dy) / square
        share = 0 if share < 0 else 1 if share > 1 else share
        if (own := hypot(px - share * dx, py - share * dy)) >= gap:
            gap, farthest = own, i
    return gap, farthest
