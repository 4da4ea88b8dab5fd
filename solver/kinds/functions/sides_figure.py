"""What the figures of given functions share: a view that shows their zeros, and each boundary with its + and − side."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations, pairwise
from math import dist, hypot
from typing import Any

from solver.document import boxes
from solver.document.blocks import Chain, Inline
from solver.document.figures.geometry import HalfPlane, Path, Point, around
from solver.document.figures.scene import WIDTH, Area, Curve, Marks, Scene, View
from solver.exact.values import Scalar
from solver.kinds.base_figure import SamplePicture
from solver.kinds.functions.given import is_constant, linear_weights, terms_of
from solver.kinds.functions.given_sheet import FunctionSheet

_SIGN_GAP, _SIGN_ARM = 8.5, 3.2
"""In points: how far a + or a − stands from its line, and half its width."""
_PLACES_ALONG = 24
_SCALES = tuple(4.0**power for power in (1, 2, 3, 4, 5, -1, -3))
_FAR = 6
"""Lines that meet this many times further out than all else are drawn as if they did not."""
_MARGIN = 0.22


class SidesPicture(SamplePicture):
    def __init__(self, sheet: FunctionSheet[Any, Any, Any], functions: Sequence[Scalar]) -> None:
        super().__init__(sheet, functions)
        self.functions = [function.xreplace(self.stand_ins) for function in functions]
        self.lines = [self.line_of(function) for function in self.functions]
        self.queries = [(x, 0.3) for x, _ in self.queries] if self.is_a_line else self.queries
        self.taken: list[Point] = list(self.queries)

    def line_of(self, function: Scalar) -> HalfPlane | None:
        weights = linear_weights(function, self.samples.variables)
        if weights is None:
            return None
        a, *b, c = map(self.number, weights)
        return HalfPlane(a, b[0] if b else 0, c)

    def framed(self, *more: Point) -> Scene:
        """A scene that holds the query points, some of every boundary, and the places where lines meet."""
        lines = [line for line in self.lines if line and (line.a or line.b)]
        points = [*more, *self.queries, *(foot_on(line, (0, 0)) for line in lines)]
        for function, line in zip(self.functions, self.lines, strict=True):
            points += [] if line else self.landmarks(function)
        points += [(0, 0)] * (bool(lines) or not points)
        reach = max(hypot(*point) for point in points) or 1
        points += [p for pair in combinations(lines, 2) if (p := _meeting(*pair)) and hypot(*p) <= _FAR * reach]
        xs, ys = zip(*points, strict=True)
        margin = _MARGIN * max(max(xs) - min(xs), max(ys) - min(ys)) or reach
        low, high = (min(xs) - margin, min(ys) - margin), (max(xs) + margin, max(ys) + margin)
        scene = self.scene(focus=[low, high])
        scene.marks = [self.named_queries()] * bool(self.queries)
        return scene

    def named_queries(self) -> Marks:
        gap = boxes.THIN_SPACE  # a star is wider than the room that is kept for a marker
        names = [(Chain.of(boxes.row(gap, gap, self.page.box(point), gap, gap)),) for point in self.samples.queries]
        return Marks(self.queries, None, self.word("query"), names if len(names) <= _PLACES_ALONG else ())

    def landmarks(self, function: Scalar) -> list[Point]:
        """Of a curve: all of it if it is closed, and otherwise the part near its centre."""
        centre = self.centre_of(function)
        for scale in _SCALES:
            frame = around(centre, 2 * scale, 2 * scale)
            paths = self.curves_in(View(frame, WIDTH / 3), function)
            if points := [(x, 0 if self.is_a_line else y) for path in paths for x, y in path]:
                near = 1.5 * min(dist(point, centre) for point in points) + scale / 4
                if not self.is_a_line and all(path[0] == path[-1] for path in paths):
                    return points
                return [centre, *(point for point in points if self.is_a_line or dist(point, centre) <= near)]
        return [centre]

    def centre_of(self, function: Scalar) -> Point:
        """Where its terms of degree two or less are stationary, if they are anywhere."""
        terms, (x, *rest) = terms_of(function), self.samples.variables
        y = rest[0] if rest else x
        a, b, c, d, e = (self.number(terms[t]) if t in terms else 0 for t in (x**2, x * y, y**2, x, y))
        if rest and (determinant := 4 * a * c - b * b):
            return (b * e - 2 * c * d) / determinant, (b * d - 2 * a * e) / determinant
        return -d / (2 * a) if a else 0, -e / (2 * c) if c and rest else 0

    def shade(self, scene: Scene, regions: Sequence[Sequence[tuple[int, int]]], *, has_gaps: bool) -> None:
        """Each class's region, from the sign that each of some functions has in it."""
        lines, corners = [line for line in self.lines if line], scene.view.frame.corners
        if len(lines) < len(self.lines):
            self.shade_on_a_grid(scene, regions, has_gaps=has_gaps)
            return

        def holds(region: Sequence[tuple[int, int]], ring: Path) -> bool:
            return all(side * lines[edge].at(_middle(ring)) > 0 for edge, side in region)

        for label, region in enumerate(regions):
            sides = (lines[edge] if side > 0 else lines[edge].opposite() for edge, side in region)
            ring = reduce(lambda ring, side: side.part_of(ring), sides, corners)
            if ring and holds(region, ring):
                scene.areas.append(Area([ring], label, label=(self.sheet.omega(label),)))
        cells = [corners] if has_gaps else []
        for line in (line for line in lines if line.a or line.b):
            cells = [part for cell in cells for side in (line, line.opposite()) if len(part := side.part_of(cell)) > 2]
        scene.areas += [self.gap([cell]) for cell in cells if not any(holds(region, cell) for region in regions)]

    def gap(self, rings: Sequence[Path]) -> Area:
        return Area(rings, None, self.word("indefinite"), self.word("indefinite_mark"))

    def shade_on_a_grid(self, scene: Scene, regions: Sequence[Sequence[tuple[int, int]]], *, has_gaps: bool) -> None:
        import numpy as np

        from solver.document.figures.contours import Grid

        grid = Grid(scene.view)
        fields = [grid.of(function, self.samples.variables) for function in self.functions]
        margins = np.array([np.min([side * fields[edge] for edge, side in region], axis=0) for region in regions])
        for label, margin in enumerate(margins):
            scene.areas += [Area(r, label, label=(self.sheet.omega(label),)) for r in grid.where_positive(margin)]
        if has_gaps:
            scene.areas += map(self.gap, grid.where_positive(-margins.max(axis=0)))

    def zeros(self, scene: Scene, number: int) -> list[Path]:
        function, line = self.functions[number], self.lines[number]
        if line:
            ends = [] if is_constant(function) else line.crossings(scene.view.frame.corners)
            return [ends] * (len(ends) == 2)
        return self.curves_in(scene.view, function)

    def curves_in(self, view: View, function: Scalar) -> list[Path]:
        import numpy as np

        from solver.document.figures.contours import Grid

        grid, variables = Grid(view), self.samples.variables
        has_values = np.isfinite(grid.of(function, variables)).any()
        return [path for path in grid.zeros_of(function, variables) if len(path) > 1] if has_values else []

    def mark_the_sides(self, scene: Scene, boundaries: Sequence[Sequence[Path]], names: Sequence[Inline]) -> None:
        """A + and a − across each boundary, and its name along it, each where there is most room."""
        across, up = _units(scene.view)
        spots = [[spot for path in paths for spot in _along(path, across, up)] for paths in boundaries]
        for number, (own, name) in enumerate(zip(spots, names, strict=True)):
            others = [place for other in spots if other is not own for place, _ in other]
            if not own:
                continue
            (x, y), (dx, dy) = self.roomiest(scene.view, own, others, 3)
            sides = [(x - way * dy * across * _SIGN_GAP, y + way * dx * up * _SIGN_GAP) for way in (1, -1)]
            values = self.values_at(number, sides)
            if values[0] * values[1] < 0:
                strokes: list[Path] = []
                for (x, y), value in zip(sides, values, strict=True):
                    strokes.append([(x - _SIGN_ARM * across, y), (x + _SIGN_ARM * across, y)])
                    strokes += [[(x, y - _SIGN_ARM * up), (x, y + _SIGN_ARM * up)]] * (value > 0)
                scene.curves.append(Curve(strokes, "series"))
            if name:
                place, _ = self.roomiest(scene.view, own, others, 1)
                scene.curves.append(Curve([[place, place]], "guide", label=name, label_at=place))

    def roomiest(
        self, view: View, spots: Sequence[tuple[Point, Point]], others: Sequence[Point], boldness: int
    ) -> tuple[Point, Point]:
        """The bolder, the nearer it may come to the frame than to anything else."""
        (across, up), frame = _units(view), view.frame

        def room(spot: tuple[Point, Point]) -> float:
            x, y = spot[0]
            to_sides = min(min(x - frame.left, frame.right - x) / across, min(y - frame.low, frame.high - y) / up)
            gaps = (hypot((x - a) / across, (y - b) / up) for a, b in (*others, *self.taken))
            return min(boldness * to_sides, min(gaps, default=WIDTH))

        best = max(spots, key=room)
        self.taken.append(best[0])
        return best

    def values_at(self, number: int, points: Path) -> list[float]:
        if line := self.lines[number]:
            return list(map(line.at, points))
        from solver.document.figures.contours import values_along

        return list(map(float, values_along(self.functions[number], self.samples.variables, points)))


def foot_on(line: HalfPlane, point: Point) -> Point:
    share = line.at(point) / (line.a**2 + line.b**2)
    return point[0] - share * line.a, point[1] - share * line.b


def _meeting(one: HalfPlane, other: HalfPlane) -> Point | None:
    if not (determinant := one.a * other.b - one.b * other.a):
        return None
    return (one.b * other.c - one.c * other.b) / determinant, (one.c * other.a - one.a * other.c) / determinant


def _middle(ring: Path) -> Point:
    return sum(x for x, _ in ring) / len(ring), sum(y for _, y in ring) / len(ring)


def _units(view: View) -> Point:
    """What a point of the page is along each axis."""
    frame = view.frame
    return (frame.right - frame.left) / WIDTH, (frame.high - frame.low) / view.height


def _along(path: Path, across: float, up: float) -> Iterator[tuple[Point, Point]]:
    """Places spread along a path, each with the path's direction there on the page."""
    strokes = list(pairwise(path))
    shares = _PLACES_ALONG if len(strokes) == 1 else 1
    for (x, y), (to_x, to_y) in strokes[:: max(len(strokes) // _PLACES_ALONG, 1)]:
        dx, dy = (to_x - x) / across, (to_y - y) / up
        for share in ((i + 0.5) / shares for i in range(shares) if dx or dy):
            yield (x + share * (to_x - x), y + share * (to_y - y)), (dx / hypot(dx, dy), dy / hypot(dx, dy))


def draw_axes(sheet: FunctionSheet[Any, Any, Any], functions: Sequence[Scalar]) -> None:
    """For an exam paper: the query points, on axes that the answer will fit."""
    if functions and SamplePicture.suits(sheet):
        picture = SidesPicture(sheet, functions)
        picture.show(picture.framed(), picture.word("axes"))
