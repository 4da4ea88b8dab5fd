"""What a figure shows, in the data's coordinates. A series is a class, by its number from 0."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self, TypeAlias

from solver.document.blocks import Inline
from solver.document.figures.geometry import Path, Point, Rectangle

Stroke: TypeAlias = Literal["boundary", "arrow", "guide", "outline", "series"]

WIDTH, HEIGHT, LINE_HEIGHT = 300.0, 200.0, 64.0
"""Of the plotting area, in points."""
DATA_HEIGHT = 120.0
"""That of a figure on an exam paper, where room is dear."""
MOST_SERIES = 10
_MARGIN = 0.14
_MOST_UNEVEN = 10


class View(NamedTuple):
    frame: Rectangle
    height: float = HEIGHT

    @classmethod
    def of_plane(cls, points: Sequence[Point], more: Sequence[Point] = (), height: float = HEIGHT) -> Self:
        """With one scale on both axes, so that circles are round, and with room for more points.

        Where that would flatten the data to a line, each axis fits the data alone.
        """
        is_even = cls.can_be_even(points)
        (x, across), (y, up) = (_extent([p[axis] for p in (*points, *(more if is_even else ()))]) for axis in (0, 1))
        if is_even:
            scale = max(across / WIDTH, up / height) or 1 / height
            across, up = scale * WIDTH, scale * height
        return cls(Rectangle(x - across / 2, y - up / 2, x + across / 2, y + up / 2), height)

    @staticmethod
    def can_be_even(points: Sequence[Point]) -> bool:
        narrow, wide = sorted(_extent([point[axis] for point in points])[1] for axis in (0, 1))
        return not narrow or wide < _MOST_UNEVEN * narrow

    @classmethod
    def of_line(cls, places: Sequence[float]) -> Self:
        """A number line, with heights from 0 to 1."""
        x, across = _extent(places)
        return cls(Rectangle(x - (across or 2) / 2, 0, x + (across or 2) / 2, 1), LINE_HEIGHT)


def _extent(numbers: Sequence[float]) -> tuple[float, float]:
    return (min(numbers) + max(numbers)) / 2, (max(numbers) - min(numbers)) * (1 + 2 * _MARGIN)


class Marks(NamedTuple):
    points: Sequence[Point]
    series: int | None
    """None for query points."""
    legend: Inline = ()
    labels: Sequence[Inline] = ()
    is_small: bool = False
    overlay: Literal["", "ring", "cross"] = ""
    """Drawn in place of a marker, to single out points that other marks show."""


class Curve(NamedTuple):
    paths: Sequence[Path]
    stroke: Stroke
    legend: Inline = ()
    series: int | None = None
    label: Inline = ()
    label_at: Point | None = None
    """By default, its last point."""


class Area(NamedTuple):
    rings: Sequence[Path]
    """A ring inside another is a hole."""
    series: int | None
    legend: Inline = ()
    label: Inline = ()
    is_hatched: bool = False


@dataclass
class Scene:
    view: View
    x_label: Inline
    y_label: Inline = ()
    """Empty for a number line."""
    areas: list[Area] = field(default_factory=list)
    curves: list[Curve] = field(default_factory=list)
    marks: list[Marks] = field(default_factory=list)
    x_ticks: Sequence[tuple[float, Inline]] | None = None
    """Places with their names, where the axis is not a scale."""
