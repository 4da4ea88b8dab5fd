"""The figure of the max-min method: the clusters, with a ring round each sample that is a centre."""

from solver.document.figures.scene import Marks
from solver.kinds.base_figure import draw_samples
from solver.kinds.clustering.centres_figure import CentresPicture, among_features
from solver.kinds.clustering.max_min_sheet import MaxMinSheet

draw_data = draw_samples


def draw(sheet: MaxMinSheet) -> None:
    values, mapped = sheet.work.values, among_features(sheet)
    if not CentresPicture.can_show(mapped, values["clusters"]):
        return
    picture = CentresPicture(mapped)
    centres = [picture.points[seed - 1] for seed in values["seeds"]]
    scene = picture.with_spokes(centres)
    scene.marks.append(Marks(centres, None, picture.word("centre"), overlay="ring"))
    picture.show(scene, picture.word("clusters"))
