"""What the figures of both density estimates share: a curve over the samples' line, or contours in their plane."""

from collections.abc import Sequence
from decimal import Decimal
from math import floor, log10
from typing import Any

import numpy as np

from solver.document.blocks import Inline
from solver.document.figures.contours import Field, Grid
from solver.document.figures.geometry import Point, Rectangle
from solver.document.figures.scene import DATA_HEIGHT, HEIGHT, Curve, Marks, Scene, View
from solver.kinds.base_figure import SamplePicture, UndrawableError
from solver.kinds.features import points_worked_on
from solver.kinds.sample_sheet import SampleSheet

_HEIGHT, _STEPS = 165, 200
_CONTOURS, _THINNING = 4, 3


class DensityPicture(SamplePicture):
    def __init__(self, sheet: SampleSheet[Any, Any, Any], *drawn: Any) -> None:
        super().__init__(sheet, *drawn)
        self.owner = sheet

    @staticmethod
    def suits(sheet: SampleSheet[Any, Any, Any]) -> bool:
        """With features, the estimate is not a density over the space that the samples were given in."""
        return SamplePicture.suits(sheet) and not sheet.samples.features

    @property
    def centres(self) -> Field:
        """A row for each sample."""
        return np.array([list(map(self.number, point)) for point in points_worked_on(self.samples, self.sheet.work)])

    def legend(self, label: int) -> Inline:
        return self.sheet.called(label) if len(self.samples.names) > 1 else self.word("samples")

    def scene(self, *more: Point, focus: Sequence[Point] = (), height: float = HEIGHT) -> Scene:
        scene = super().scene(*more, focus=focus, height=height)
        for label in range(len(self.samples.names)):
            names = [(self.owner.sample(i),) for i in self.samples.members(label)] * bool(scene.marks[label].labels)
            scene.marks[label] = scene.marks[label]._replace(legend=self.legend(label), labels=names)
        return scene

    def along_the_line(self, margin: float, corners: Sequence[float], *, is_straight: bool = False) -> Field:
        """Places to draw a curve at: evenly spread, and on either side of each corner."""
        places = [x for x, _ in self.points]
        ends = [min(places) - margin, max(places) + margin, *(x for x, _ in self.queries)]
        room = (max(ends) - min(ends)) * 0.04
        left, right = min(ends) - room, max(ends) + room
        beside = [x + side * room * 1e-5 for x in corners for side in (-1, 1) if left < x < right]
        return np.unique([*np.linspace(left, right, 2 if is_straight else _STEPS), *beside])

    def graph(self, xs: Field, top: float, name: str, at_queries: Sequence[float]) -> Scene:
        """Axes with the samples along the bottom, and each query point at its height."""
        if not 0 < top < np.inf:
            raise UndrawableError
        rows = len(self.samples.names)
        frame = Rectangle(float(xs[0]), -top * 0.055 * (rows + 1), float(xs[-1]), top)
        scene = self.scene()
        scene.view, scene.y_label = View(frame, _HEIGHT), (self.page.maths(name),)
        scene.marks = [
            Marks([(x, -top * 0.055 * (label + 1)) for x, _ in marks.points], label, marks.legend)
            for label, marks in enumerate(scene.marks[:rows])
        ]
        stars = [(x, min(y, top)) for (x, _), y in zip(self.queries, at_queries, strict=True)]
        scene.marks += [Marks(stars, None, self.word("query"))] * bool(stars)
        scene.curves.append(
            Curve([[(frame.left, 0), (frame.right, 0)], *([(x, 0), (x, y)] for x, y in stars)], "guide")
        )
        return scene

    def add_contours(self, scene: Scene, grid: Grid, heights: Field, highest: float) -> None:
        """At the round values that come next below the highest."""
        if not 0 < highest < np.inf:
            raise UndrawableError
        power = floor(log10(highest))
        round_values = (Decimal(n).scaleb(power - down) for down in range(3) for n in (5, 2, 1))
        for level in [value for value in round_values if value < highest][:_CONTOURS]:
            if paths := [[*path[:-1:_THINNING], path[-1]] for path in grid.where_zero(heights - float(level))]:
                text = f"{level:f}" if abs(level.adjusted()) < 7 else f"{level:e}"
                longest = max(paths, key=len)
                at = max(longest, key=sum)
                scene.curves.append(Curve(paths, "series", self.word("contour"), 0, (text,), at))


def curve(xs: Field, ys: Field) -> list[Point]:
    return list(zip(xs.tolist(), ys.tolist(), strict=True))


def draw_data(sheet: SampleSheet[Any, Any, Any]) -> None:
    if SamplePicture.suits(sheet):
        picture = DensityPicture(sheet)
        picture.show(picture.scene(height=DATA_HEIGHT), picture.word("data"))
