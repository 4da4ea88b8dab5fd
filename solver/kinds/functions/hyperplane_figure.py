"""A hyperplane's figure: its two sides, its normal, and the perpendiculars from the origin and from each point."""

from math import hypot

from solver.document.figures.scene import Area, Curve, Marks
from solver.kinds.functions.hyperplane_sheet import HyperplaneSheet
from solver.kinds.functions.sides_figure import SidesPicture, draw_axes, foot_on

_ARROW = 0.2
"""The normal's length, as a share of the figure's height."""
_ORIGIN = (0.0, 0.0)


def draw(sheet: HyperplaneSheet) -> None:
    if not SidesPicture.suits(sheet):
        return
    page, picture = sheet.page, SidesPicture(sheet, [sheet.problem.function.formula])
    (line,) = picture.lines
    if not line or not (line.a or line.b):  # as the numbers that stand in for symbols may leave it
        return
    origin = (0.0, 0.6) if picture.is_a_line else _ORIGIN
    feet = [foot_on(line, point) for point in picture.queries]
    scene = picture.framed(*feet)
    frame = scene.view.frame
    for series, side in enumerate((line, line.opposite())):
        scene.areas.append(Area([side.part_of(frame.corners)], series, label=(page.maths(f"g {'><'[series]} 0"),)))
    scene.curves.append(Curve(picture.zeros(scene, 0), "boundary", picture.word("plane")))

    x, y = nearest = foot_on(line, origin)
    length = _ARROW * (frame.right - frame.left) * 2 / 3 / hypot(line.a, line.b)
    arrow = [(x, y), (x + length * line.a, y + length * line.b)]
    scene.curves.append(Curve([arrow], "arrow", picture.word("normal"), label=(page.maths(r"\mathbf{w}"),)))
    drops = [(origin, nearest), *zip(picture.queries, feet, strict=True)]
    scene.curves.append(Curve(drops, "outline", picture.word("distance")))
    scene.marks.append(Marks([origin], 1, labels=[(page.maths("O"),)], is_small=True))
    scene.marks += [Marks(feet, 0, picture.word("projection"))] * bool(feet)
    picture.show(scene, picture.word("points" if feet else "alone"))


def draw_data(sheet: HyperplaneSheet) -> None:
    draw_axes(sheet, [sheet.problem.function.formula])
