"""The figure of the discriminant directions, with the projections on the first."""

from solver.kinds.base_figure import draw_samples
from solver.kinds.extraction.projection_figure import can_show_axes, draw_axes, draw_projections
from solver.kinds.extraction.scatter_sheet import ScatterSheet


def draw(sheet: ScatterSheet) -> None:
    work = sheet.work
    if not work.values.get("directions"):
        draw_samples(sheet)
    elif can_show_axes(sheet):
        axes = [work["directions", k] for k in range(len(work.values["directions"]))]
        draw_axes(sheet, work.values["mean"], axes, "axes")
    else:
        draw_projections(sheet)


draw_data = draw_samples
