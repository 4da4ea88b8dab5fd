"""The figure of given discriminants: each boundary with its + and − side, the regions, and the indefinite ones."""

from itertools import groupby
from operator import itemgetter

from solver.document.figures.geometry import Path
from solver.document.figures.scene import Curve
from solver.kinds.functions.discriminants_sheet import DiscriminantsSheet
from solver.kinds.functions.sides_figure import SidesPicture, draw_axes

_MOST_NAMED = 10
_STEPS_ALONG_A_LINE = 300


def draw(sheet: DiscriminantsSheet) -> None:
    problem, page = sheet.problem, sheet.page
    if not SidesPicture.suits(sheet):
        return
    picture = SidesPicture(sheet, [edge.value for edge in problem.edges.values()])
    scene = picture.framed()
    picture.shade(scene, problem.conditions, has_gaps=problem.rule in ("one-vs-rest", "pairwise"))
    boundaries = [picture.zeros(scene, number) for number in range(len(problem.edges))]
    whole = [path for paths in boundaries for path in paths]
    if problem.rule == "max":
        scene.curves.append(Curve(whole, "guide", picture.word("idle")))
        boundaries = [_in_force(sheet, picture, number, paths) for number, paths in enumerate(boundaries)]
    scene.curves.append(Curve([path for paths in boundaries for path in paths], "boundary", picture.word("boundary")))
    if sum(map(bool, boundaries)) <= _MOST_NAMED:
        picture.mark_the_sides(
            scene, boundaries, [(page.maths(f"{problem.symbol(own)} = 0"),) for own in problem.edges]
        )
    picture.show(scene, picture.word("max" if problem.rule == "max" else "signs"))


def _in_force(sheet: DiscriminantsSheet, picture: SidesPicture, number: int, paths: list[Path]) -> list[Path]:
    """The parts of a boundary on which its two functions are the greatest."""
    first, _ = list(sheet.problem.edges)[number]
    rivals = [(edge, side) for edge, side in sheet.problem.conditions[first] if edge != number]
    kept: list[Path] = []
    for path in paths:
        if picture.lines[number]:
            (x, y), (to_x, to_y) = path
            shares = (i / _STEPS_ALONG_A_LINE for i in range(_STEPS_ALONG_A_LINE + 1))
            path = [(x + share * (to_x - x), y + share * (to_y - y)) for share in shares]
        wins = [True] * len(path)
        for edge, side in rivals:
            wins = [won and side * value >= 0 for won, value in zip(wins, picture.values_at(edge, path), strict=True)]
        runs = groupby(zip(path, wins, strict=True), itemgetter(1))
        kept += [own for won, run in runs if won and len(own := [point for point, _ in run]) > 1]
    return kept


def draw_data(sheet: DiscriminantsSheet) -> None:
    draw_axes(sheet, [edge.value for edge in sheet.problem.edges.values()])
