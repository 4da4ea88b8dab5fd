"""A scene to a drawing: its shapes in points on the page, with axes, labels and a legend."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import reduce
from math import ceil, floor, hypot, log10

from solver.document import boxes
from solver.document.blocks import Chain, Drawing, Inline, Label, Shape
from solver.document.figures import styles
from solver.document.figures.geometry import Path, Point, Rectangle, around, clipped, simplified
from solver.document.figures.labels import LINE, Room, width_of
from solver.document.figures.scene import WIDTH, Area, Curve, Marks, Scene

_LEFT, _RIGHT = 52.0, 24.0
_FULL_WIDTH = _LEFT + WIDTH + _RIGHT
_TICK, _KEY, _KEY_GAP, _ROW = 3.0, 18.0, 14.0, 14.0
_BELOW_THE_PLOT = 34.0
_FINENESS = 0.15
_CROWD = 60


def draw(scene: Scene) -> Drawing:
    key_shapes, key_labels, key_height = _legend(scene)
    frame = Rectangle(
        _LEFT, key_height + _BELOW_THE_PLOT, _LEFT + WIDTH, key_height + _BELOW_THE_PLOT + scene.view.height
    )
    data = scene.view.frame

    def on_page(point: Point) -> Point:
        x = (point[0] - data.left) / (data.right - data.left)
        y = (point[1] - data.low) / (data.high - data.low)
        return frame.left + x * WIDTH, frame.low + y * scene.view.height

    areas = [(area, rings) for area in scene.areas if (rings := _rings(area, on_page, frame))]
    curves = [(curve, paths) for curve in scene.curves if (paths := _paths(curve, on_page, frame))]
    points = [[on_page(point) for point in marks.points if data.holds(point)] for marks in scene.marks]
    scale = 0.65 if sum(map(len, points)) > _CROWD else 1

    shapes = [styles.filled(*area) for area in areas] + [styles.stroked(*curve) for curve in curves]
    shapes += [_arrowhead(paths[-1]) for curve, paths in curves if curve.stroke == "arrow"]
    axis_shapes, axis_labels = _axes(scene, frame, on_page)
    shapes += axis_shapes
    # A query goes under the samples, since its star still shows round one in the same place.
    for marks, own in sorted(zip(scene.marks, points, strict=True), key=lambda pair: pair[0].series is not None):
        own_scale = 0.55 if marks.is_small else 1 if marks.series is None else scale
        shapes += [] if marks.overlay else styles.markers(own, marks.series, own_scale)
    for marks, own in zip(scene.marks, points, strict=True):
        shapes += styles.overlays(own, marks.overlay, scale) if marks.overlay else []

    size = styles.MARKER_SIZE
    lines = [path for curve, paths in curves if curve.stroke != "guide" for path in paths]
    sizes = [size + 2.8 * bool(marks.overlay) for marks in scene.marks]
    room = Room(frame, [around(p, side, side) for own, side in zip(points, sizes, strict=True) for p in own], lines)
    for curve, paths in curves:
        if curve.label:
            room.beside(on_page(curve.label_at) if curve.label_at else paths[-1][-1], curve.label)
    for point, text in (pair for marks in scene.marks for pair in zip(marks.points, marks.labels, strict=False)):
        if data.holds(point):
            room.beside(on_page(point), text)
    for area, rings in areas:
        if area.label:
            room.inside(rings, area.label)
    height = frame.high + (LINE + 7 if scene.y_label else 4)
    shown = tuple(shape for shape in (*shapes, *key_shapes) if shape.paths)
    return Drawing(_FULL_WIDTH, height, shown, (*axis_labels, *room.labels, *key_labels))


def _rings(area: Area, on_page: Callable[[Point], Point], frame: Rectangle) -> list[Path]:
    plain = (simplified(list(map(on_page, own)), _FINENESS) for own in area.rings if own)
    rings = (reduce(lambda ring, side: side.part_of(ring), frame.sides(), own) for own in plain)
    return [ring for ring in rings if len(ring) > 2]


def _paths(curve: Curve, on_page: Callable[[Point], Point], frame: Rectangle) -> list[Path]:
    roomy = around(frame.centre, WIDTH + 0.02, frame.high - frame.low + 0.02)  # so that rounding cuts nothing off
    pieces = (piece for path in curve.paths if path for piece in clipped(list(map(on_page, path)), roomy))
    return [simplified(piece, _FINENESS) for piece in pieces]


def _arrowhead(path: Path) -> Shape:
    (x0, y0), (x, y) = path[-2:]
    length = hypot(x - x0, y - y0) or 1
    dx, dy = (x - x0) / length, (y - y0) / length
    barbs = ((x - 7 * dx + side * 2.4 * dy, y - 7 * dy - side * 2.4 * dx) for side in (1, -1))
    return Shape((((x, y), *barbs),), None, 0, styles.INK)


def _ticks(low: float, high: float, most: int) -> Iterator[tuple[float, Inline]]:
    """At multiples of 1, 2 or 5 times a power of ten."""
    power = floor(log10((high - low) / most))
    step = next(
        s for s in (Decimal(n).scaleb(power) for n in (1, 2, 5, 10)) if (high - low) / float(s) <= most
    ).normalize()
    for count in range(ceil(low / float(step)), floor(high / float(step)) + 1):
        value = count * step
        digits = f"{abs(value):f}" if -6 < step.adjusted() < 6 or not value else f"{abs(value).normalize():e}"
        text = boxes.Atom(digits, "text") if "e" in digits else boxes.number(digits if value else 0)
        yield float(value), (Chain.of(boxes.row(*[boxes.NEGATIVE] * (value < 0), text)),)


def _axes(scene: Scene, frame: Rectangle, on_page: Callable[[Point], Point]) -> tuple[list[Shape], list[Label]]:
    data = scene.view.frame
    for most in (9, 6, 4, 2):
        across = list(_ticks(data.left, data.right, most))
        if max((width_of(text) for _, text in across), default=0) + 6 < WIDTH / most:
            break
    across = across if scene.x_ticks is None else list(scene.x_ticks)
    strokes: list[tuple[Point, ...]] = [(*frame.corners, frame.corners[0])]
    labels = [Label((frame.centre[0], frame.low - 23), _within(scene.x_label, WIDTH))]
    for value, text in across:
        x = on_page((value, 0))[0]
        strokes.append(((x, frame.low), (x, frame.low - _TICK)))
        labels += [Label((x, frame.low - 10), text)] * (x + width_of(text) / 2 < _FULL_WIDTH)
    if scene.y_label:
        labels.append(Label((frame.left, frame.high + 10), _within(scene.y_label, WIDTH), "start"))
        for value, text in _ticks(data.low, data.high, 7):
            y = on_page((0, value))[1]
            strokes.append(((frame.left, y), (frame.left - _TICK, y)))
            labels += [Label((frame.left - 5, y), text, "end")] * (width_of(text) < _LEFT - 5)
    return [Shape(tuple(strokes), styles.INK, 0.5)], labels


def _within(text: Inline, room: float) -> Inline:
    """A long name, cut short."""
    while width_of(text) > room and (
        words := [i for i, part in enumerate(text) if isinstance(part, str) and len(part) > 4]
    ):
        longest = max(words, key=lambda i: len(text[i]))
        word = str(text[longest])
        text = (*text[:longest], word[: len(word) * 4 // 5 - 1] + "…", *text[longest + 1 :])
    return text


def _legend(scene: Scene) -> tuple[list[Shape], list[Label], float]:
    """Centred rows under the plot."""
    data = scene.view.frame
    roomy = around(data.centre, 1.001 * (data.right - data.left), 1.001 * (data.high - data.low))
    curves = (c for c in scene.curves if any(clipped(path, roomy) for path in c.paths if path))
    things: list[Marks | Curve | Area] = [*scene.marks, *curves, *scene.areas]
    entries = {_within(thing.legend, WIDTH): thing for thing in things if thing.legend}
    rows: list[list[tuple[Inline, float]]] = []
    for text in entries:
        width = _KEY + 4 + width_of(text) + _KEY_GAP
        if not rows or sum(own for _, own in rows[-1]) + width > _FULL_WIDTH:
            rows.append([])
        rows[-1].append((text, width))
    shapes, labels = [], []
    for number, row in enumerate(rows):
        total = sum(width for _, width in row) - _KEY_GAP
        x, y = min(_LEFT + (WIDTH - total) / 2, _FULL_WIDTH - total), (len(rows) - number - 0.5) * _ROW
        for text, width in row:
            shapes += _key(entries[text], around((x + _KEY / 2, y), _KEY, 9))
            labels.append(Label((x + _KEY + 4, y), text, "start"))
            x += width
    return shapes, labels, len(rows) * _ROW


def _key(thing: Marks | Curve | Area, box: Rectangle) -> list[Shape]:
    if isinstance(thing, Marks) and thing.overlay:
        return styles.overlays([box.centre], thing.overlay)
    if isinstance(thing, Marks):
        return styles.markers([box.centre], thing.series, 0.55 if thing.is_small else 1)
    if isinstance(thing, Area):
        return [styles.filled(thing, [box.corners]), Shape(((*box.corners, box.corners[0]),), styles.GREY, 0.3)]
    line = [(box.left, box.centre[1]), (box.right, box.centre[1])]
    return [styles.stroked(thing, [line]), *[_arrowhead(line)] * (thing.stroke == "arrow")]
