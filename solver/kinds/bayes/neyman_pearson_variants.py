"""Variants of a Neyman-Pearson rule: other densities, and another of the usual levels."""

from fractions import Fraction

from solver.kinds.base_variants import Drawer, Draws
from solver.kinds.bayes.neyman_pearson import NeymanPearson
from solver.kinds.bayes.tuned_variants import TunedVariety
from solver.kinds.fresh import as_fraction

_USUAL_LEVELS = [Fraction(n, 1000) for n in (1, 2, 5, 10, 20, 25, 30, 40, 50, 60, 80, 100, 150, 200, 250, 300)]


class NeymanPearsonVariety(TunedVariety[NeymanPearson]):
    FIELDS = ("densities", "alpha")

    def drawers(self) -> dict[str, Drawer]:
        return {"densities": self.densities, "alpha": self.alpha}

    def alpha(self, draws: Draws) -> object:
        alpha, dice = self.example.alpha, draws.dice("alpha")
        if self.is_only_rescaled(draws) or not alpha.is_Rational:
            return alpha
        own = as_fraction(alpha)
        if own in _USUAL_LEVELS and self.in_decimals("alpha"):
            return dice.pick([level for level in _USUAL_LEVELS if own / 3 <= level <= 3 * own])
        return self.alike("alpha", dice)(alpha)


VARIETY = NeymanPearsonVariety
