"""Variants of the nearest-neighbour bounds: another Bayes error and number of classes. Two classes stay two."""

from fractions import Fraction

from solver.exact.values import ZERO
from solver.kinds.base_variants import Drawer, Draws, Traits, Variety
from solver.kinds.fresh import Number, as_fraction, like
from solver.kinds.neighbours.bound import NnBound
from solver.steps.recorder import Recorder

_HUNDREDTH = Fraction(1, 100)


class BoundVariety(Variety[NnBound, None]):
    FIELDS = ("bayes_error", "class_count")

    def drawers(self) -> dict[str, Drawer]:
        return {"bayes_error": self.fresh_error, "class_count": self.fresh_count}

    def fresh_error(self, draws: Draws) -> Number:
        error, dice = self.example.bayes_error, draws.dice("bayes_error")
        if not error.is_Rational or error == ZERO:
            return error
        value, in_decimals = as_fraction(error), self.in_decimals("bayes_error")
        if in_decimals and value % _HUNDREDTH == 0:  # one digit alone would give too few variants
            return _HUNDREDTH * dice.between(1, max(40, int(value / _HUNDREDTH) + 10))
        return like(value, dice, in_decimals=True) if in_decimals else Fraction(dice.between(1, 5), dice.between(5, 25))

    def fresh_count(self, draws: Draws) -> Number:
        count = self.example.class_count
        if not count.is_Integer or count == 2:
            return count
        return Fraction(draws.dice("class_count").between(max(3, int(count) // 2), int(count) + 6))

    def traits(self, problem: NnBound, work: Recorder, outcome: None) -> Traits:
        return Traits(flaws={"bounds that meet": work.values["lower"] == work.values["upper"]})


VARIETY = BoundVariety
