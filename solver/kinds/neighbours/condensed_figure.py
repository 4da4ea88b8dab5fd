"""The figure of condensing. Most samples go, so it is the kept ones that are singled out."""

from solver.kinds.base_figure import draw_samples
from solver.kinds.neighbours.condensed_sheet import CondensedSheet
from solver.kinds.neighbours.thinning_figure import draw_selection


def draw(sheet: CondensedSheet) -> None:
    draw_selection(sheet, "condensed", "kept")


draw_data = draw_samples
