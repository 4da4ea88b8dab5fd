"""The figure of k-means: the clusters, their centres, and where those started."""

from solver.document.figures.scene import Marks
from solver.kinds.base_figure import draw_samples
from solver.kinds.clustering.centres_figure import CentresPicture, among_features
from solver.kinds.clustering.k_means import centre_name
from solver.kinds.clustering.k_means_sheet import KMeansSheet

draw_data = draw_samples


def draw(sheet: KMeansSheet) -> None:
    values, mapped = sheet.work.values, among_features(sheet)
    if not CentresPicture.can_show(mapped, values["clusters"]):
        return
    picture = CentresPicture(mapped, sheet.problem.mapped_start)
    centres = list(map(picture.off_the_line, values["centers"]))
    start = [picture.place(centre, None) for centre in sheet.problem.mapped_start]
    scene = picture.with_spokes(centres, *start)
    names = [(sheet.page.maths(centre_name(j)),) for j in range(len(centres))]
    scene.marks.append(Marks(centres, None, picture.word("centre"), names))
    scene.marks.append(Marks(start, None, picture.word("start"), overlay="ring"))
    picture.show(scene, picture.word("clusters"))
