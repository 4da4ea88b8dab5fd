"""The minimum-distance figure: the samples, the means, the contours of equal distance, and the boundaries."""

from solver.kinds.base_figure import SamplePicture, draw_samples
from solver.kinds.gaussian.figure import NormalPicture
from solver.kinds.gaussian.mahalanobis_sheet import MahalanobisSheet


def draw(sheet: MahalanobisSheet) -> None:
    if sheet.outcome.fit is not None and SamplePicture.suits(sheet):
        picture = NormalPicture(sheet, sheet.outcome.fit)
        scene = picture.scene_with_contours()
        picture.add_boundaries(scene)
        picture.finish(scene)


draw_data = draw_samples
