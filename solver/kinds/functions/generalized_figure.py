"""The figure of a generalized discriminant: its boundary among the original coordinates."""

from solver.document.figures.scene import Curve
from solver.kinds.functions.generalized_sheet import GeneralizedSheet
from solver.kinds.functions.regions import conditions_of
from solver.kinds.functions.sides_figure import SidesPicture, draw_axes


def draw(sheet: GeneralizedSheet) -> None:
    functions = sheet.work.values.get("boundaries")
    if not functions or not SidesPicture.suits(sheet):
        return
    picture = SidesPicture(sheet, functions)
    scene = picture.framed()
    picture.shade(scene, conditions_of([(0, 1)], 2), has_gaps=False)
    boundary = picture.zeros(scene, 0)
    scene.curves.append(Curve(boundary, "boundary", picture.word("boundary")))
    picture.mark_the_sides(scene, [boundary], [()])
    picture.show(scene, picture.word("sides"))


def draw_data(sheet: GeneralizedSheet) -> None:
    draw_axes(sheet, sheet.work.values.get("boundaries", []))
