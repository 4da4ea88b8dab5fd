"""The figure of the Ho-Kashyap procedure."""

from solver.kinds.base_figure import draw_samples
from solver.kinds.training.least_squares_figure import draw_fit

draw, draw_data = draw_fit, draw_samples
