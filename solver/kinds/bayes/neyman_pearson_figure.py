"""The figure of a Neyman-Pearson rule: the densities as they are, so that each hatched area is an error."""

from solver.exact.values import ONE
from solver.kinds.bayes.density_figure import LIKELIHOOD, draw_densities, draw_rule, picture_of
from solver.kinds.bayes.neyman_pearson_sheet import NeymanPearsonSheet


def draw(sheet: NeymanPearsonSheet) -> None:
    draw_rule(picture_of(sheet, sheet.problem.alpha), sheet, (ONE, ONE), LIKELIHOOD)


def draw_data(sheet: NeymanPearsonSheet) -> None:
    draw_densities(picture_of(sheet), sheet)
