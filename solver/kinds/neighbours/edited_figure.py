"""The figure of editing. With a reference set there are three sorts of sample, so the kept are singled out too."""

from solver.kinds.base_figure import draw_samples
from solver.kinds.neighbours.edited_sheet import EditedSheet
from solver.kinds.neighbours.thinning_figure import draw_selection


def draw(sheet: EditedSheet) -> None:
    if sheet.problem.reference:
        draw_selection(sheet, "two_parts", "kept", "removed")
    else:
        draw_selection(sheet, "edited", "removed")


draw_data = draw_samples
