"""The figures of a minimax rule: the risk against the prior, and the densities with the errors."""

from math import log

from solver.document.figures.geometry import Point, Rectangle
from solver.document.figures.scene import Curve, Marks, Scene, View
from solver.exact.values import ONE
from solver.kinds.base_figure import Picture
from solver.kinds.bayes.branches import branches_of
from solver.kinds.bayes.density_figure import LIKELIHOOD, draw_densities, draw_rule, picture_of
from solver.kinds.bayes.minimax_sheet import MinimaxSheet
from solver.kinds.bayes.sweep import sweep_of

_HEIGHT, _RULES, _STEPS, _DIGITS = 150, 36, 200, 4


def draw(sheet: MinimaxSheet) -> None:
    picture = picture_of(sheet, sheet.problem.losses.by_decision)
    _risk_against_the_prior(picture, sheet)
    draw_rule(picture, sheet, (ONE, ONE), LIKELIHOOD)


def draw_data(sheet: MinimaxSheet) -> None:
    draw_densities(picture_of(sheet), sheet)


def _risk_against_the_prior(picture: Picture, sheet: MinimaxSheet) -> None:
    """Each rule's risk is a line, and the Bayes risk is the least of them."""
    page, values = sheet.page, sheet.work.values
    first, second = map(picture.number, values["class_risks"])
    peak = (picture.number(values["priors"][0]), picture.number(values["risk"]))
    lines = [(first, second), *_bayes_rules(picture, sheet)]
    priors = sorted({peak[0], *(i / _STEPS for i in range(_STEPS + 1))})
    bayes = [(p, min(p * a + (1 - p) * b for a, b in lines)) for p in priors]
    low = min(0, first, second, *(risk for _, risk in bayes))
    view = View(Rectangle(0, low, 1, peak[1] + 0.25 * ((peak[1] - low) or 1)), _HEIGHT)
    scene = Scene(view, (page.maths(r"P(\omega_1)"),), (page.maths("R"),))
    scene.curves += [
        Curve([bayes], "series", picture.word("bayes"), 0),
        Curve([[(0, second), (1, first)]], "series", picture.word("minimax"), 1),
        Curve([[(peak[0], low), peak]], "guide"),
    ]
    scene.marks.append(Marks([peak], None, picture.word("worst")))
    picture.show(scene, picture.word("risk"))


def _bayes_rules(picture: Picture, sheet: MinimaxSheet) -> list[Point]:
    """The two classes' risks under the Bayes rules for evenly spaced priors."""
    problem = sheet.problem
    sweep = sweep_of(branches_of(problem.pieces), picture.stand_ins)
    right = [picture.number(problem.losses.of(j, j).value) for j in problem.classes]
    regret = [picture.number(problem.regret(j).value) for j in problem.classes]
    levels = [log(regret[1] * i / (regret[0] * (_RULES - i))) for i in range(1, _RULES)]
    levels += [-sweep.context.inf, sweep.context.inf]
    errors = [sweep.errors(sweep.cuts(level, digits=_DIGITS)) for level in levels]
    return [(right[0] + regret[0] * float(first), right[1] + regret[1] * float(second)) for first, second in errors]
