"""The figure of both Gaussian classifiers: the samples, the means with their ellipses, and the boundaries."""

from collections.abc import Sequence
from math import cos, pi, sin, sqrt
from typing import Any

from solver.document.figures.geometry import Path, Point
from solver.document.figures.scene import Curve, Marks, Scene
from solver.kinds.base_figure import SamplePicture, UndrawableError, draw_samples
from solver.kinds.gaussian.functions_sheet import FunctionsSheet
from solver.kinds.gaussian.model import Case, Fit
from solver.kinds.gaussian.quadratics import ONE_SIDED

_STEPS = 96


class NormalPicture(SamplePicture):
    def __init__(self, sheet: FunctionsSheet[Any], fit: Fit) -> None:
        functions = [sheet.work.values[name] for name in ("g", *sheet.each("g")) if name in sheet.work]
        means = [mean.value for mean in fit.means]
        super().__init__(sheet, functions, means, [spread.covariance.value for spread in fit.spreads])
        self.fit = fit
        self.means = [] if self.samples.features else [self.place(mean, c) for c, mean in enumerate(means)]

    def ellipse(self, label: int, distance: float) -> Path:
        """The points at this Mahalanobis distance from a mean: a circle, carried over by Cholesky's factor."""
        (a, b), (_, c) = ([self.number(entry) for entry in row] for row in self.fit.spreads[label].covariance.value)
        if a <= 0:
            raise UndrawableError
        (x, y), slant, rest = self.means[label], b / sqrt(a), sqrt(max(c - b * b / a, 0))
        circle = ((distance * cos(2 * pi * k / _STEPS), distance * sin(2 * pi * k / _STEPS)) for k in range(_STEPS + 1))
        return [(x + sqrt(a) * u, y + slant * u + rest * v) for u, v in circle]

    def bar(self, label: int, distance: float) -> Path:
        """The same on a line."""
        (x, y), deviation = self.means[label], sqrt(self.number(self.fit.spreads[label].covariance.value[0][0]))
        return [(x - distance * deviation, y), (x + distance * deviation, y)]

    def contours(self) -> list[Path]:
        if self.fit.case == Case.EUCLIDEAN:
            return []
        return [self.bar(c, 1) if self.is_a_line else self.ellipse(c, 1) for c in range(len(self.means))]

    def normal_scene(self, *more: Point) -> Scene:
        contours = self.contours()
        focus = [*self.points, *self.queries, *self.means, *(point for path in contours for point in path), *more]
        scene = self.scene(focus=focus)
        for c, path in enumerate(contours):
            scene.curves.append(Curve([path], "outline", self.word("contour") if c == 0 else ()))
        add_means(self, scene, self.means)
        return scene


def add_means(picture: SamplePicture, scene: Scene, means: Sequence[Point]) -> None:
    names = [(picture.page.maths(rf"\mathbf{{m}}_{{{c + 1}}}"),) for c in range(len(means))]
    if picture.points and means:
        scene.marks.append(Marks(means, None, picture.word("mean"), names, overlay="cross"))
    for c, mean in enumerate(() if picture.points else means):
        scene.marks.insert(c, Marks([mean], c, picture.sheet.called(c), [names[c]]))


def draw(sheet: FunctionsSheet[Any]) -> None:
    fit, values = sheet.outcome.fit, sheet.work.values
    if fit is None or not SamplePicture.suits(sheet):
        return
    picture = NormalPicture(sheet, fit)
    scene = picture.normal_scene()
    if "g" in values:
        if sheet.outcome.boundaries[0, 1].shape() not in ONE_SIDED:
            picture.add_sides(scene, values["g"])
    elif "boundaries" in values:
        picture.add_best(scene, [values[name] for name in sheet.each("h" if fit.is_linear else "g")])
    picture.show(scene, picture.word("samples"))


draw_data = draw_samples
