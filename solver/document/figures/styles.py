"""How each thing in a scene looks. Classes differ in shape and dash as well as in colour, for grey print."""

from collections.abc import Sequence
from math import cos, pi, sin

from solver.document.blocks import Shape
from solver.document.figures.geometry import Path, Point, hatching
from solver.document.figures.scene import Area, Curve

INK, GREY = "000000", "777777"
# Okabe and Ito's colours, which stay distinct for colour-blind readers, and tints of them that alternate in lightness.
_COLOURS = ("0072B2", "D55E00", "009E73", "CC79A7", "E69F00")
_TINTS = ("CFE4F1", "FDF3EA", "C9EADF", "FAF1F6", "F7E3B8")
_NO_CLASS = "BBBBBB"  # darker than any tint, so that it still stands out in grey print
_DASHES = ((), (5, 2), (1.2, 1.6), (6, 2, 1.2, 2), (3, 3), (9, 3), (6, 2, 1.2, 2, 1.2, 2))
# Corners, the first one's angle, and the radius that makes the shapes look equally large.
_POLYGONS = ((16, 0, 3.0), (4, 0.25, 4.2), (3, 0.5, 4.2), (4, 0, 4.0), (3, 1.5, 4.2))
_HATCH_GAP = 4.5
MARKER_SIZE = 8.0


def colour(series: int | None) -> str:
    return INK if series is None else _COLOURS[series % len(_COLOURS)]


def markers(points: Sequence[Point], series: int | None, scale: float = 1) -> list[Shape]:
    """Filled and open shapes in turn, and a star for a query."""
    if series is None:
        corners = [(pi / 2 + i * pi / 5, 2.4 if i % 2 else 5.8) for i in range(10)]
    else:
        count, turn, radius = _POLYGONS[series % len(_POLYGONS)]
        corners = [(pi * (turn + 2 * i / count), radius) for i in range(count)]
    # An open shape is clear, so that a sample of another class in the same place shows through.
    fill = None if series is not None and series % 2 else colour(series)
    if len(corners) == _POLYGONS[0][0]:
        centres = tuple((point,) for point in points)
        return [Shape(centres, colour(series), 0.9 * scale, fill, radius=corners[0][1] * scale)]
    corners += corners[:2] * (fill is None)
    rings = (tuple((x + scale * r * cos(a), y + scale * r * sin(a)) for a, r in corners) for x, y in points)
    return [Shape((ring,), colour(series), 0.9 * scale, fill) for ring in rings]


def overlays(points: Sequence[Point], overlay: str, scale: float = 1) -> list[Shape]:
    if overlay == "ring":
        return [Shape(tuple((point,) for point in points), INK, 0.7, radius=5.6 * scale)]
    reach = 4.6 * scale
    strokes = (((x - reach, y - side), (x + reach, y + side)) for x, y in points for side in (-reach, reach))
    return [Shape(tuple(strokes), INK, 0.8)]


def stroked(curve: Curve, paths: Sequence[Path]) -> Shape:
    ink, width, dashes = {
        "boundary": (INK, 1.2, ()),
        "arrow": (INK, 0.7, ()),
        "guide": (GREY, 0.5, (1, 1.6)),
        "outline": (INK, 0.7, (4, 2.5)),
        "series": (colour(curve.series), 1.3, _DASHES[(curve.series or 0) % len(_DASHES)]),
    }[curve.stroke]
    return Shape(_frozen(paths), ink, width, dashes=dashes)


def filled(area: Area, rings: Sequence[Path]) -> Shape:
    if area.is_hatched:
        series = area.series or 0
        slope = (1, -1, 0, 0.4, -0.4)[series % 5]
        return Shape(_frozen(hatching(rings, slope, _HATCH_GAP if abs(slope) == 1 else 3)), colour(series), 0.5)
    return Shape(_frozen(rings), None, 0, _NO_CLASS if area.series is None else _TINTS[area.series % len(_TINTS)])


def _frozen(paths: Sequence[Path]) -> tuple[tuple[Point, ...], ...]:
    return tuple(map(tuple, paths))
