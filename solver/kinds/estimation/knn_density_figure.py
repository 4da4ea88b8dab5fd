"""The figure of a k-NN estimate: its curve on a line, or its contours in a plane with the ball round each query."""

from collections.abc import Sequence

import numpy as np

from solver.document.figures.contours import Field, Grid
from solver.document.figures.scene import Curve
from solver.kinds.estimation.density_figure import DensityPicture, curve, draw_data
from solver.kinds.estimation.knn_density import unit_ball
from solver.kinds.estimation.knn_density_sheet import KnnDensitySheet

__all__ = ["draw", "draw_data"]

_BALLS_DRAWN = 8
_USUAL_SHARE = 0.7
"""A pole has no top, so the scale goes by the height that this share of the view stays under."""


def draw(sheet: KnnDensitySheet) -> None:
    if not DensityPicture.suits(sheet):
        return
    picture, k = DensityPicture(sheet), sheet.problem.k
    centres, values = picture.centres, sheet.work.values
    factor = k / (len(centres) * picture.number(unit_ball(centres.shape[1])))

    def estimate(coordinates: Sequence[Field]) -> Field:
        distances = np.linalg.norm(np.stack(coordinates, axis=-1)[:, None] - centres, axis=-1)
        with np.errstate(all="ignore"):
            return np.minimum(factor / np.partition(distances, k - 1)[:, k - 1] ** len(coordinates), 1e100)

    if picture.is_a_line:
        places = np.sort(centres[:, 0])
        corners = [x for gap in (k - 1, k) for x in ((places[: len(places) - gap] + places[gap:]) / 2).tolist()]
        xs = picture.along_the_line(float(np.ptp(places)) / 4 or 1, corners)
        ys, at_queries = estimate([xs]), [picture.number(density) for density in values.get("density", [])]
        usual = np.quantile(estimate([np.linspace(xs[0], xs[-1], 200)]), _USUAL_SHARE)
        top = 1.1 * max([float(min(ys.max(), 3 * usual)), *filter(np.isfinite, at_queries)])
        scene = picture.graph(xs, top, r"\hat{p}(x)", at_queries)
        scene.curves.append(Curve([curve(xs, np.minimum(ys, 2 * top))], "series", picture.word("estimate"), 0))
        picture.show(scene, picture.word("line"), is_cut=bool(ys.max() > top))
        return
    turn = np.linspace(0, 2 * np.pi, 97)
    radii = map(picture.number, values.get("radius", [])[:_BALLS_DRAWN])
    balls = [
        curve(x + r * np.cos(turn), y + r * np.sin(turn)) for (x, y), r in zip(picture.queries, radii, strict=False)
    ]
    scene = picture.scene(*(point for ball in balls for point in ball))
    grid = Grid(scene.view)
    heights = np.array([estimate(row) for row in zip(grid.x, grid.y, strict=True)])
    picture.add_contours(scene, grid, heights, float(np.quantile(heights, 0.97)))
    scene.curves.append(Curve(balls, "outline", picture.word("ball")))
    picture.show(scene, picture.word("contours"))
