"""The figure of a Parzen estimate: its curve and windows on a line; its contours or the classes' regions in a plane."""

from collections.abc import Sequence

import numpy as np

from solver.document.figures.contours import Field, Grid
from solver.document.figures.geometry import around
from solver.document.figures.scene import Curve
from solver.exact.values import ONE
from solver.kinds.estimation.density_figure import DensityPicture, curve, draw_data
from solver.kinds.estimation.parzen_sheet import ParzenSheet

__all__ = ["draw", "draw_data"]

_WINDOWS_DRAWN = 24
_REACH = {"box": 0.5, "triangle": 1, "normal": 2.5}


class _Picture(DensityPicture):
    def __init__(self, sheet: ParzenSheet) -> None:
        self.problem = problem = sheet.problem
        priors = (problem.priors or problem.samples.frequencies) if problem.classifies else (ONE,)
        super().__init__(sheet, problem.width, priors)
        self.width = self.number(problem.width)
        self.reach = self.width * _REACH[problem.window]
        self.shares = [self.number(prior) / len(self.samples.members(label)) for label, prior in enumerate(priors)]

    def log_window(self, coordinates: Sequence[Field], centre: Field) -> Field:
        """In logarithms, since far from all samples normal windows would tie at 0."""
        height: Field = 0
        for x, own in zip(coordinates, centre, strict=True):
            u = abs(x - own) / self.width
            if self.problem.window == "normal":
                height = height - (u**2 + np.log(2 * np.pi)) / 2
            else:
                height = height + np.log(1.0 * (u < 0.5) if self.problem.window == "box" else np.maximum(1 - u, 0))
        return height - len(centre) * np.log(self.width)

    def log_scores(self, coordinates: Sequence[Field]) -> Field:
        """For each class, its estimate times its prior."""
        scores = np.full((len(self.shares), *coordinates[0].shape), -np.inf)
        for centre, label in zip(self.centres, self.samples.labels, strict=True):
            scores[label] = np.logaddexp(
                scores[label], np.log(self.shares[label]) + self.log_window(coordinates, centre)
            )
        return scores

    def draw_curves(self) -> None:
        problem, values, centres = self.problem, self.sheet.work.values, self.centres
        is_straight = problem.window != "normal"
        offsets = np.linspace(-self.reach, self.reach, 3 if is_straight else 31)
        is_narrow = is_straight or 40 * self.width < np.ptp(centres)  # even steps would miss such a peak
        xs = self.along_the_line(
            self.reach, (centres + offsets).ravel().tolist() * bool(is_narrow), is_straight=is_straight
        )
        heights = np.exp(self.log_scores([xs]))
        recorded = values.get("scores", [[density] for density in values.get("density", [])])
        at_queries = [max(map(self.number, own)) for own in recorded]
        name = r"P(\omega_j)\hat{p}(x \mid \omega_j)" if problem.classifies else r"\hat{p}(x)"
        scene = self.graph(xs, 1.1 * max([float(heights.max()), *at_queries]), name, at_queries)
        if not problem.classifies and problem.window != "box" and 1 < len(centres) <= _WINDOWS_DRAWN:
            bumps = [
                curve(at + offsets, self.shares[0] * np.exp(self.log_window([at + offsets], at))) for at in centres
            ]
            scene.curves.append(Curve(bumps, "guide", self.word("windows")))
        for label, ys in enumerate(heights):
            legend = (
                self.word("of_class", name=self.sheet.omega(label)) if problem.classifies else self.word("estimate")
            )
            scene.curves.append(Curve([curve(xs, ys)], "series", legend, label))
        self.show(scene, self.word("weighted" if problem.classifies else "line"))

    def draw_plane(self) -> None:
        problem, reach = self.problem, min(self.reach, 1.5 * self.width)
        scene = self.scene(*((x + d, y + d) for x, y in self.points for d in (-reach, reach)))
        if problem.window == "box":
            squares = [around(point, self.width, self.width).corners for point in self.queries]
            scene.curves.append(Curve([[*own, own[0]] for own in squares], "outline", self.word("around_query")))
        if problem.window == "box" and not problem.classifies:
            squares = [around(point, self.width, self.width).corners for point in self.points]
            scene.curves.insert(0, Curve([[*own, own[0]] for own in squares], "series", self.word("boxes"), 0))
            self.show(scene, self.word("squares"))
            return
        grid = Grid(scene.view)
        scores = self.log_scores([grid.x, grid.y])
        if problem.classifies:
            is_best = np.isclose(scores, scores.max(axis=0), rtol=0, atol=1e-9)
            lowest, highest = is_best.argmax(axis=0), len(scores) - 1 - is_best[::-1].argmax(axis=0)
            decided = {"lowest": lowest, "highest": highest, "none": np.where(lowest == highest, lowest, -1)}
            self.add_regions(scene, grid, decided[problem.ties])
        else:
            self.add_contours(scene, grid, np.exp(scores[0]), float(np.exp(scores.max())))
        self.show(scene, self.word("regions" if problem.classifies else "contours"))


def draw(sheet: ParzenSheet) -> None:
    if DensityPicture.suits(sheet):
        picture = _Picture(sheet)
        with np.errstate(all="ignore"):  # the logarithm of 0
            (picture.draw_curves if picture.is_a_line else picture.draw_plane)()
