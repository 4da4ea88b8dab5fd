"""The figure of linear dichotomies: the samples, or else Cover's curve of the share that is separable."""

from math import comb

from solver.document.figures.geometry import Point, Rectangle
from solver.document.figures.scene import Curve, Marks, Scene, View
from solver.kinds.base_figure import Picture, draw_samples
from solver.kinds.functions.dichotomies_sheet import DichotomiesSheet

_HEIGHT = 130.0
_MOST_PLACES = 100


def draw(sheet: DichotomiesSheet) -> None:
    problem, page = sheet.problem, sheet.page
    if problem.samples:
        draw_samples(sheet)
        return

    def share(points: int) -> Point:
        return points, sum(comb(points - 1, i) for i in range(problem.size)) / 2 ** (points - 1)

    picture, given = Picture(sheet), [int(problem.points)] if problem.points.is_Integer else []
    last, capacity = max([4 * problem.size, *given]) + 1, 2 * problem.size
    places = sorted({*range(1, last, 1 + last // _MOST_PLACES), last, capacity, *given})
    scene = Scene(View(Rectangle(0, -0.05, last, 1.1), _HEIGHT), (page.maths("N"),), (page.maths("P"),))
    scene.curves.append(Curve([list(map(share, places))], "series", series=0))
    scene.curves.append(Curve([[(0, 0.5), (capacity, 0.5), (capacity, -0.05)]], "outline", picture.word("capacity")))
    scene.marks += [Marks([share(points)], None, picture.word("this")) for points in given]
    picture.show(scene, picture.word("curve", size=page.maths(f"n = {problem.size}")))


def draw_data(sheet: DichotomiesSheet) -> None:
    if sheet.problem.samples:
        draw_samples(sheet)
