"""The support vector machine's figure: the boundary, the margin's two edges, and the support vectors."""

from collections.abc import Sequence

from solver.document.figures.geometry import Path
from solver.document.figures.scene import Curve, Marks, Scene
from solver.exact.values import Scalar
from solver.kinds.base_figure import SamplePicture, draw_samples
from solver.kinds.training.svm_sheet import SupportVectorSheet


def draw(sheet: SupportVectorSheet) -> None:
    if not SamplePicture.suits(sheet):
        return
    values = sheet.work.values
    if (g := values["g"]) is None:
        picture = SamplePicture(sheet)
        scene, caption = picture.scene(), "inseparable"
        ringed = [point for point, weight in zip(picture.points, values["multipliers"], strict=True) if weight != 0]
    else:
        picture = SamplePicture(sheet, g)
        scene, caption = picture.scene(), "margin"
        picture.add_sides(scene, g)
        edges = [path for level in (1, -1) for path in _where_zero(g - level, picture, scene)]
        scene.curves.append(Curve(edges, "outline", picture.word("edges")))
        ringed = [picture.points[number - 1] for number in values["support"]]
    scene.marks.append(Marks(ringed, None, picture.word("proof" if g is None else "support"), overlay="ring"))
    picture.show(scene, picture.word(caption))


def _where_zero(function: Scalar, picture: SamplePicture, scene: Scene) -> Sequence[Path]:
    if plane := picture.half_plane(function):
        return [plane.crossings(scene.view.frame.corners)]
    from solver.document.figures.contours import Grid

    return Grid(scene.view).zeros_of(function.xreplace(picture.stand_ins), picture.samples.variables)


draw_data = draw_samples
