"""The figure of a Bayes rule, whose densities are weighted by their priors."""

from solver.document.figures.scene import MOST_SERIES
from solver.kinds.base_figure import Picture
from solver.kinds.bayes.density_figure import LIKELIHOOD, draw_densities, draw_rule, picture_of
from solver.kinds.bayes.threshold_sheet import ThresholdSheet


def draw(sheet: ThresholdSheet) -> None:
    problem = sheet.problem
    if len(problem.actions) <= MOST_SERIES:
        draw_rule(_picture(sheet), sheet, problem.priors, rf"P(\omega_i){LIKELIHOOD}", problem.queries)


def draw_data(sheet: ThresholdSheet) -> None:
    if len(sheet.problem.actions) <= MOST_SERIES:
        draw_densities(_picture(sheet), sheet, sheet.problem.queries)


def _picture(sheet: ThresholdSheet) -> Picture:
    problem = sheet.problem
    return picture_of(sheet, problem.priors, problem.losses.by_decision, problem.queries)
