"""What both Gaussian figures show: the samples, the means with their ellipses, and the boundaries."""

from collections.abc import Sequence
from math import cos, pi, sin, sqrt
from typing import Any

from solver.document.figures.geometry import Path, Point
from solver.document.figures.scene import Curve, Marks, Scene
from solver.kinds.base_figure import SamplePicture, UndrawableError
from solver.kinds.gaussian.functions_sheet import FunctionsSheet
from solver.kinds.gaussian.model import Case, Fit
from solver.kinds.gaussian.quadratics import ONE_SIDED

STEPS = 96
_REACH = 1.0
"""How far the view goes out of its way for a boundary, in widths of the data."""


class NormalPicture(SamplePicture):
    sheet: FunctionsSheet[Any]

    def __init__(self, sheet: FunctionsSheet[Any], fit: Fit, *drawn: Any) -> None:
        means = [mean.value for mean in fit.means]
        super().__init__(sheet, means, [spread.covariance.value for spread in fit.spreads], *drawn)
        self.fit, self.values = fit, sheet.work.values
        self.means = [] if self.samples.features else [self.place(mean, c) for c, mean in enumerate(means)]

    def covariance(self, label: int) -> list[list[float]]:
        rows = [list(map(self.number, row)) for row in self.fit.spreads[label].covariance.value]
        if rows[0][0] <= 0:
            raise UndrawableError
        return rows

    def contour(self, label: int, distance: float) -> Path:
        """The points at this Mahalanobis distance from a mean: a circle, carried over by Cholesky's factor."""
        (x, y), rows = self.means[label], self.covariance(label)
        across = sqrt(rows[0][0])
        if self.is_a_line:
            return [(x - distance * across, y), (x + distance * across, y)]
        slant = rows[0][1] / across
        up = sqrt(max(rows[1][1] - slant**2, 0))
        circle = ((cos(2 * pi * k / STEPS), sin(2 * pi * k / STEPS)) for k in range(STEPS + 1))
        return [(x + distance * across * u, y + distance * (slant * u + up * v)) for u, v in circle]

    def contours(self, distance: float) -> list[Path]:
        return [] if self.fit.case == Case.EUCLIDEAN else [self.contour(c, distance) for c in range(len(self.means))]

    def on_the_boundary(self) -> list[Point]:
        """Points that the view should hold if they are near: where g changes sign on the line through the means."""
        if "g" not in self.values or not self.means:
            return []
        g = self.sheet.outcome.boundaries[0, 1]
        rows, w = [list(map(self.number, row)) for row in g.W], list(map(self.number, g.w))
        start, end = (mean[: len(w)] for mean in self.means)
        step = [b - a for a, b in zip(start, end, strict=True)] if start != end else [1.0, 0.0][: len(w)]

        def form(u: Sequence[float], v: Sequence[float]) -> float:
            return sum(entry * u[i] * v[j] for i, row in enumerate(rows) for j, entry in enumerate(row))

        a, b = form(step, step), 2 * form(start, step) + sum(map(float.__mul__, w, step))
        c = form(start, start) + sum(map(float.__mul__, w, start)) + self.number(g.w0)
        if a and b * b > 4 * a * c:
            places = [(side * sqrt(b * b - 4 * a * c) - b) / (2 * a) for side in (-1, 1)]
        else:
            places = [-c / b] if b and not a else []
        return [(start[0] + t * step[0], 0 if self.is_a_line else start[1] + t * step[1]) for t in places]

    def scene_of_the_classes(self, distance: float) -> Scene:
        """With room for the contours at this distance."""
        focus = [*self.points, *self.queries, *self.means, *(p for path in self.contours(distance) for p in path)]
        lows, highs = ([end(p[axis] for p in focus) for axis in (0, 1)] for end in (min, max))
        reach = _REACH * (highs[0] - lows[0] if self.is_a_line else max(highs[0] - lows[0], highs[1] - lows[1]))
        crossings = self.on_the_boundary()
        is_in_view = not self.is_a_line and any(lows[0] < x < highs[0] and lows[1] < y < highs[1] for x, y in crossings)
        near = (
            p for p in crossings if all(lows[k] - reach < p[k] < highs[k] + reach for k in range(2 - self.is_a_line))
        )
        scene = self.scene(focus=[*focus, *(() if is_in_view else near)])
        add_means(self, scene, self.means)
        return scene

    def scene_with_contours(self) -> Scene:
        distances = (1,) if self.points or self.is_a_line else (1, 2)
        scene = self.scene_of_the_classes(distances[-1])
        if paths := [path for distance in distances for path in self.contours(distance)]:
            scene.curves.append(Curve(paths, "outline", self.word("contours", count=len(distances))))
        return scene

    def add_boundaries(self, scene: Scene) -> None:
        if "g" in self.values:
            if self.sheet.outcome.boundaries[0, 1].shape() not in ONE_SIDED:
                self.add_sides(scene, self.values["g"])
        elif "boundaries" in self.values:
            self.add_best(scene, [self.values[name] for name in self.sheet.each("h" if self.fit.is_linear else "g")])

    def finish(self, scene: Scene) -> None:
        what = "samples" if self.points else "means"
        self.show(scene, self.word(f"{what}.{'regions' if scene.areas else 'alone'}"))


def add_means(picture: SamplePicture, scene: Scene, means: Sequence[Point]) -> None:
    """As crosses among the samples, and without samples as their classes' markers."""
    names = [(picture.page.maths(rf"\mathbf{{m}}_{{{c + 1}}}"),) for c in range(len(means))]
    if not picture.points:
        scene.marks[:0] = [Marks([mean], c, picture.sheet.called(c), [names[c]]) for c, mean in enumerate(means)]
    elif means:
        scene.marks.insert(0, Marks(means, None, picture.word("mean"), overlay="cross"))
