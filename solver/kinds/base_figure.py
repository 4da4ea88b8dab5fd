"""What the figures of all kinds share: numbers for symbols, the samples, and the two sides of a boundary."""

from collections.abc import Sequence
from functools import reduce
from math import isfinite
from operator import sub
from typing import TYPE_CHECKING, Any

import sympy

from solver.document.blocks import Figure, Inline
from solver.document.figures.geometry import HalfPlane, Path, Point
from solver.document.figures.plotting import draw
from solver.document.figures.scene import DATA_HEIGHT, HEIGHT, MOST_SERIES, Area, Curve, Marks, Scene, View
from solver.document.page import Slot
from solver.exact.compare import sample_values
from solver.exact.numeric import approximate
from solver.exact.values import Scalar, Variable, Vector, scalars
from solver.kinds.base_sheet import Sheet
from solver.kinds.sample_sheet import SampleSheet

if TYPE_CHECKING:
    from solver.document.figures.contours import Grid

_LABELLED_SAMPLES = 24
_FINEST_VIEW = 1e-11


class UndrawableError(ArithmeticError):
    """The numbers are beyond what floats can tell apart."""


class Picture:
    """Adds one figure to a sheet."""

    def __init__(self, sheet: Sheet[Any, Any, Any], *drawn: Any) -> None:
        self.sheet, self.page = sheet, sheet.page
        symbols = sympy.Tuple(*scalars(drawn)).free_symbols
        self.stand_ins = sample_values(symbol for symbol in symbols if not isinstance(symbol, Variable))

    def number(self, value: Scalar) -> float:
        number = value.p / value.q if value.is_Rational else float(approximate(value.xreplace(self.stand_ins)))
        if not (isfinite(number) or value.is_infinite):
            raise UndrawableError
        return float(number)

    def word(self, key: str, /, **slots: Slot) -> Inline:
        return self.page.phrase(f"figure.{key}", **slots)

    def show(self, scene: Scene, caption: Inline, *, is_cut: bool = False) -> None:
        page, (left, low, right, high) = self.page, scene.view.frame
        if right - left <= _FINEST_VIEW * abs(right) or high - low <= _FINEST_VIEW * abs(high):
            raise UndrawableError
        if is_cut or not all(scene.view.frame.holds(point) for marks in scene.marks for point in marks.points):
            caption = page.commas([caption, self.word("cut")], "sheet.between_sentences")
        if self.stand_ins:
            values = page.stand_ins(self.stand_ins)
            caption = page.commas([caption, self.word("with_values", values=values)], "sheet.between_sentences")
        page.add(Figure(draw(scene), self.word("caption", caption=caption)))


class SamplePicture(Picture):
    """Samples in the plane, or on a line with a row for each class."""

    def __init__(self, sheet: SampleSheet[Any, Any, Any], *drawn: Any) -> None:
        self.samples = samples = sheet.samples
        super().__init__(sheet, samples.points, samples.queries, samples.features, *drawn)
        self.is_a_line = len(samples.variables) == 1
        self.points = [self.place(point, label) for point, label in zip(samples.points, samples.labels, strict=True)]
        self.queries = [self.place(point, None) for point in samples.queries]

    @staticmethod
    def suits(sheet: SampleSheet[Any, Any, Any]) -> bool:
        return len(sheet.samples.variables) <= 2 and len(sheet.samples.names) <= MOST_SERIES

    def place(self, point: Vector, label: int | None) -> Point:
        if not self.is_a_line:
            return self.number(point[0]), self.number(point[1])
        rows = len(self.samples.names) + bool(self.samples.queries)
        return self.number(point[0]), 0.14 + 0.42 * (rows - 1 if label is None else label) / max(rows - 1, 1)

    def scene(self, *more: Point, focus: Sequence[Point] = (), height: float = HEIGHT) -> Scene:
        """Of all the samples and queries, or of just the focus, with room for more points."""
        page, samples, everything = self.page, self.samples, focus or [*self.points, *self.queries]
        view = (
            View.of_line([x for x, _ in (*everything, *more)])
            if self.is_a_line
            else View.of_plane(everything, more, height)
        )
        names = [page.inline(variable) for variable in samples.variables]
        if samples.columns:
            names = [page.phrase("class.named", symbol=x, name=c) for x, c in zip(names, samples.columns, strict=True)]
        scene = Scene(view, *names[:2])  # type: ignore[arg-type]
        for label in range(len(samples.names)) if self.points else ():
            members = samples.members(label)
            numbered = [(page.maths(rf"\mathbf{{x}}_{{{i + 1}}}"),) for i in members]
            labels = numbered if len(self.points) <= _LABELLED_SAMPLES else []
            legend = self.sheet.called(label) if len(samples.names) > 1 else ()
            scene.marks.append(Marks([self.points[i] for i in members], label, legend, labels))
        scene.marks += [Marks(self.queries, None, self.word("query"))] * bool(self.queries)
        return scene

    def add_regions(self, scene: Scene, grid: "Grid", decisions: Any) -> None:
        """From the class at each point of a grid, or -1 where there is no decision."""
        edges: list[Path] = []
        for label in (*range(len(self.samples.names)), None):
            field = grid.smoothed(decisions == (-1 if label is None else label))
            if pieces := grid.where_positive(field):
                name = (self.sheet.omega(label),) if label is not None else ()
                scene.areas += [Area(rings, label, () if name else self.word("undecided"), name) for rings in pieces]
                edges += grid.where_zero(field)
        scene.curves += [Curve(edges, "boundary", self.word("boundary"))] * bool(edges)

    def add_best(self, scene: Scene, functions: Sequence[Scalar]) -> None:
        """Where each class's function is the greatest."""
        planes = [plane for function in functions if (plane := self.half_plane(function))]
        if len(set(planes)) == len(functions):
            self.add_cells(scene, planes)
            return
        import numpy as np

        from solver.document.figures.contours import Grid

        grid = Grid(scene.view)
        scores = np.array([grid.of(f.xreplace(self.stand_ins), self.samples.variables) for f in functions])
        is_tied = (scores == scores.max(axis=0)).sum(axis=0) != 1
        self.add_regions(scene, grid, np.where(is_tied, -1, scores.argmax(axis=0)))

    def add_cells(self, scene: Scene, planes: Sequence[HalfPlane]) -> None:
        """Where each of some distinct linear functions is the greatest, which needs no grid."""
        edges: list[Path] = []
        for label, own in enumerate(planes):
            gaps = [HalfPlane(*map(sub, own, other)) for other in planes]
            for rival in range(label, len(planes)):
                others = (gap for j, gap in enumerate(gaps) if j != rival)
                ring = reduce(lambda ring, gap: gap.part_of(ring), others, scene.view.frame.corners)
                if rival == label:
                    scene.areas.append(Area([ring], label, label=(self.sheet.omega(label),)))
                else:
                    edges += filter(None, [gaps[rival].crossings(ring)])
        scene.curves += [Curve(edges, "boundary", self.word("boundary"))] * bool(edges)

    def half_plane(self, function: Scalar) -> HalfPlane | None:
        """Where a function is positive, if it is linear."""
        function, variables = function.xreplace(self.stand_ins), self.samples.variables
        if any(power.base in variables and power.exp.is_Integer for power in function.atoms(sympy.Pow)):
            return None  # differentiating is slow
        slopes = [function.diff(x) for x in variables]
        if any(slope.free_symbols for slope in slopes):
            return None
        a, b, *_ = (*map(self.number, slopes), 0)
        return HalfPlane(a, b, self.number(function.xreplace(dict.fromkeys(variables, sympy.S.Zero))))

    def add_sides(self, scene: Scene, function: Scalar) -> None:
        """Where a function is positive and negative, and the boundary between."""
        function, variables = function.xreplace(self.stand_ins), self.samples.variables
        if function.is_number:
            return
        sides: list[list[list[Path]]]
        if positive := self.half_plane(function):
            corners = scene.view.frame.corners
            sides = [[[side.part_of(corners)]] for side in (positive, positive.opposite())]
            boundary: Sequence[Path] = [positive.crossings(corners)]
        else:
            from solver.document.figures.contours import Grid

            grid = Grid(scene.view)
            field = grid.of(function, variables)
            sides, boundary = (
                [grid.where_positive(field), grid.where_positive(-field)],
                grid.zeros_of(function, variables),
            )
        for label, pieces in enumerate(sides):
            text = self.page.maths(rf"\omega_{label + 1} \; (g {'><'[label]} 0)")
            scene.areas += [Area(rings, label, label=(text,)) for rings in pieces]
        scene.curves.append(Curve(boundary, "boundary", self.word("boundary")))


def draw_samples(sheet: SampleSheet[Any, Any, Any]) -> None:
    """For an exam paper: nothing in it comes from the solution."""
    if SamplePicture.suits(sheet) and sheet.samples.points:
        picture = SamplePicture(sheet)
        picture.show(picture.scene(height=DATA_HEIGHT), picture.word("data"))
