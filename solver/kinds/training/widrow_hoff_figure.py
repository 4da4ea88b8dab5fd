"""The figure of the Widrow-Hoff rule."""

from solver.kinds.base_figure import draw_samples
from solver.kinds.training.least_squares_figure import draw_fit

draw, draw_data = draw_fit, draw_samples
