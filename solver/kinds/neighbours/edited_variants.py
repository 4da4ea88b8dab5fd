"""Variants of editing."""

from solver.kinds.neighbours.thinning_variants import ThinningVariety

VARIETY = ThinningVariety
