"""Variants of the minimum squared error solution: other samples, with fractions about as long."""

from solver.kinds.training.least_squares_variants import LeastSquaresVariety

VARIETY = LeastSquaresVariety
