"""Variants of condensing."""

from solver.kinds.neighbours.thinning_variants import ThinningVariety

VARIETY = ThinningVariety
