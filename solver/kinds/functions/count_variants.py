"""Variants of a count of functions: other numbers of classes."""

from fractions import Fraction

from solver.kinds.base_variants import Drawer, Draws, Traits, Variety
from solver.kinds.functions.count import DiscriminantCount
from solver.steps.recorder import Recorder

_FEWEST_CLASSES = 4
"""Three classes need three functions either way."""
_REACH = 20


class DiscriminantCountVariety(Variety[DiscriminantCount, None]):
    FIELDS = ("class_count", "separable_from_rest")

    def drawers(self) -> dict[str, Drawer]:
        count, separable = self.example.class_count, self.example.separable_from_rest

        def classes(draws: Draws) -> object:
            if not count.is_number:
                return count
            least = max(_FEWEST_CLASSES, int(count) // 2)
            return Fraction(draws.dice("class_count").between(least, int(count) + max(_REACH, int(count) // 2)))

        def apart(draws: Draws) -> object:
            if not separable or not separable.is_number:
                return separable
            own = draws.fresh.get("class_count", count)
            most = int(own) - 2 if count.is_number else int(separable) + _REACH
            return Fraction(draws.dice("separable_from_rest").between(1, max(most, 1)))

        return {"class_count": classes, "separable_from_rest": apart}

    def traits(self, problem: DiscriminantCount, work: Recorder, outcome: None) -> Traits:
        return Traits(flaws={"no pair of classes left": work.values.get("remaining") in (0, 1)})


VARIETY = DiscriminantCountVariety
