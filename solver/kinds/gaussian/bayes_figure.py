"""The Bayes figure: ellipses in the plane or weighted densities on a line, and the region of each decision."""

from math import exp, sqrt

from solver.document.figures.geometry import Point
from solver.document.figures.scene import Area, Curve, Scene
from solver.exact.values import Vector
from solver.kinds.base_figure import SamplePicture, draw_samples
from solver.kinds.gaussian.bayes import Rule
from solver.kinds.gaussian.bayes_sheet import GaussianBayesSheet
from solver.kinds.gaussian.figure import STEPS, NormalPicture

_FOOT, _PEAK, _HEIGHT = 0.3, 0.88, 150.0
"""On a line, the samples lie below the first height and the densities between the two."""
_TAILS = 4


class _BayesPicture(NormalPicture):
    sheet: GaussianBayesSheet

    @property
    def has_densities(self) -> bool:
        return self.is_a_line and not self.samples.features

    def place(self, point: Vector, label: int | None) -> Point:
        x, y = super().place(point, label)
        return x, y * 1.3 * _FOOT if self.has_densities else y

    def scene_with_densities(self) -> Scene:
        scene = self.scene_of_the_classes(2)
        scene.view = scene.view._replace(height=_HEIGHT)
        deviations = [sqrt(self.covariance(c)[0][0]) for c in range(len(self.means))]
        peaks = [self.number(prior) / own for prior, own in zip(self.values["priors"], deviations, strict=True)]
        places = [_TAILS * (k / STEPS - 1) for k in range(2 * STEPS + 1)]
        for c, ((centre, _), deviation) in enumerate(zip(self.means, deviations, strict=True)):
            rise = (_PEAK - _FOOT) * peaks[c] / max(peaks)
            bell = [(centre + z * deviation, _FOOT + rise * exp(-z * z / 2)) for z in places]
            name = self.page.maths(rf"P(\omega_{{{c + 1}}})p(x \mid \omega_{{{c + 1}}})")
            scene.curves.append(Curve([bell], "series", (name,), c))
        scene.curves.append(Curve([[(scene.view.frame.left, _FOOT), (scene.view.frame.right, _FOOT)]], "guide"))
        return scene

    def add_least_risks(self, scene: Scene) -> None:
        import numpy as np

        from solver.document.figures.contours import Grid

        grid, losses = Grid(scene.view), self.sheet.problem.losses
        functions = [self.values[name].xreplace(self.stand_ins) for name in self.sheet.each("g")]
        scores = np.array([grid.of(function, self.samples.variables) for function in functions])
        costs = np.array([list(map(self.number, row)) for row in losses.by_decision])
        risks = np.tensordot(costs, np.exp(scores - scores.max(axis=0)), 1)
        decisions = np.where((risks == risks.min(axis=0)).sum(axis=0) == 1, risks.argmin(axis=0), -1)
        self.add_regions(scene, grid, decisions)
        for action in range(len(functions), len(losses.actions)):
            pieces = grid.where_positive(grid.smoothed(decisions == action))
            symbol = self.page.maths(rf"\alpha_{{{action + 1}}}")
            scene.areas += [Area(rings, None, self.sheet.action(action), (symbol,)) for rings in pieces]


def draw(sheet: GaussianBayesSheet) -> None:
    if sheet.outcome.fit is None or not SamplePicture.suits(sheet):
        return
    picture = _BayesPicture(sheet, sheet.outcome.fit, sheet.work.values["priors"], sheet.problem.losses.by_decision)
    scene = picture.scene_with_densities() if picture.has_densities else picture.scene_with_contours()
    if sheet.problem.rule == Rule.RISK:
        picture.add_least_risks(scene)
    else:
        picture.add_boundaries(scene)
    picture.finish(scene)


draw_data = draw_samples
