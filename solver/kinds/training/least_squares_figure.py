"""The figure of a least-squares method: the samples, and the two sides of its boundary."""

from typing import Any

from solver.kinds.base_figure import SamplePicture
from solver.kinds.training.least_squares_sheet import LeastSquaresSheet


def draw_fit(sheet: LeastSquaresSheet[Any, Any, Any]) -> None:
    if SamplePicture.suits(sheet):
        g = sheet.work.values["g"]
        picture = SamplePicture(sheet, g)
        scene = picture.scene()
        picture.add_sides(scene, g)
        picture.show(scene, picture.word("no_boundary" if g.is_number else "final"))
