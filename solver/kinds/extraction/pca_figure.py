"""The figure of principal components: the axes and the projections."""

from solver.exact.values import ZERO
from solver.kinds.base_figure import draw_samples
from solver.kinds.extraction.pca_sheet import PcaSheet
from solver.kinds.extraction.projection_figure import can_show_axes, draw_axes, draw_projections


def draw(sheet: PcaSheet) -> None:
    problem, work = sheet.problem, sheet.work
    if problem.covariance:
        return
    if problem.standardize or not can_show_axes(sheet):
        draw_projections(sheet)
        return
    axes = [work["eigenvectors", k] for k in range(problem.components)]
    origin = work.values["mean"] if problem.center else (ZERO, ZERO)
    draw_axes(sheet, origin, axes, "centred" if problem.center else "uncentred")


draw_data = draw_samples
