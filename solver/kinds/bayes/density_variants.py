"""Fresh densities and losses for a rule on a line, and the traits that every such rule must keep."""

from collections.abc import Callable, Iterable
from functools import cache, cached_property, partial
from itertools import pairwise
from typing import Any

import sympy

from solver.exact.compare import compare
from solver.exact.values import ZERO, Scalar, X, substitute, tidy
from solver.kinds.base import Outcome
from solver.kinds.base_variants import Draws, Traits, Variety
from solver.kinds.bayes.densities import Density
from solver.kinds.bayes.density_sheet import OnALine
from solver.kinds.bayes.losses import Losses
from solver.kinds.fresh import Axis, Dice, Number, as_fraction, like
from solver.steps.recorder import Recorder

_PLACES = ("mean", "location", "low", "mode", "high")
_POWER_OF_LENGTH = {"variance": 2, "rate": -1}
_SELDOM = 12
_RARE, _USUAL = sympy.Rational(1, 200), sympy.Rational(3, 4)
"""An error below the first is lost in a table of Φ, and above the second a class is hardly ever chosen."""

Mover = Callable[[Scalar], Number]


class DensityVariety(Variety[OnALine, Outcome]):
    COST = 6

    def alike(self, field: str, dice: Dice) -> Mover:
        """Numbers that are equal in the example stay equal."""
        fresh = partial(like, dice=dice, in_decimals=self.in_decimals(field))
        return cache(lambda value: fresh(as_fraction(value)) if value.is_Rational else value)

    @cached_property
    def places(self) -> list[Scalar]:
        parameters = (item for density in self.example.densities for item in density.parameters.items())
        return list(dict.fromkeys(value for name, value in parameters if name in _PLACES))

    @cached_property
    def starts_at_zero(self) -> bool:
        return any(density.family in ("exponential", "rayleigh") for density in self.example.densities)

    @cached_property
    def has_a_formula(self) -> bool:
        return not all(density.family for density in self.example.densities)

    def is_only_rescaled(self, draws: Draws) -> bool:
        """Now and then nothing else changes, since a rule with many crossings seldom survives fresh parameters."""
        return draws.dice("densities").shuffled(range(_SELDOM))[0] == _SELDOM - 1

    def densities(self, draws: Draws) -> object:
        dice = draws.dice("densities")
        if self.has_a_formula or self.is_only_rescaled(draws):
            scale, shift = self.change_of_scale(dice)
            return self.by_class("densities", [_rescaled(density, scale, shift) for density in self.example.densities])
        places, spread = self.fresh_places(dice), self.alike("densities", dice)
        fresh = [
            {"family": density.family}
            | {name: places[value] if name in _PLACES else spread(value) for name, value in density.parameters.items()}
            for density in self.example.densities
        ]
        return self.by_class("densities", fresh)

    def change_of_scale(self, dice: Dice) -> tuple[int, int]:
        """A formula has no parameters to draw, so the whole axis is stretched and shifted."""
        return dice.between(1, 4), 0 if self.starts_at_zero else dice.between(0, 4)

    def fresh_places(self, dice: Dice) -> dict[Scalar, Number]:
        """In the order of the example's, so that supports overlap as they did."""
        if not self.places or not all(place.is_Rational for place in self.places):
            return {place: place for place in self.places}
        ordered = sorted({*self.places, *[ZERO] * self.starts_at_zero})
        axis = Axis.of(ordered)
        fresh = {ordered[0]: axis.fresh(ordered[0], dice, 3)}
        for before, place in pairwise(ordered):
            gap = axis.place(place) - axis.place(before)
            reach = max(3, gap // 3)
            fresh[place] = fresh[before] + axis.step * dice.between(max(1, gap - reach), gap + reach)
        origin = fresh[ZERO] if self.starts_at_zero else 0
        return {place: moved - origin for place, moved in fresh.items()}

    def loss(self, losses: Losses, draws: Draws) -> object:
        if self.is_only_rescaled(draws):
            return losses.as_typed
        fresh = self.alike("loss", draws.dice("loss"))
        return [list(map(fresh, row)) for row in losses.as_typed]

    def traits(self, problem: OnALine, work: Recorder, outcome: Outcome) -> Traits:
        values = work.values
        errors = [error for error in values["errors"] if error.is_number]
        ends = [end for density in problem.densities for piece in density.pieces for end in piece.support]
        return Traits(
            form={
                "number of thresholds": len(values["thresholds"]),
                "decisions that are ever made": frozenset(values["regions"]),
                "thresholds at the end of a support": sum(x in ends for x in values["thresholds"]),
                "pattern of equal parameters": pattern(
                    item for density in problem.densities for item in density.parameters.items()
                ),
            },
            flaws={
                "a likelihood ratio of 1 to exceed": values.get("ratio") == 1,
                "an error below 0.5%": any(compare(error, _RARE) < 0 for error in errors),
                "an error above 75%": any(compare(error, _USUAL) > 0 for error in errors),
            },
        )


def pattern(items: Iterable[Any]) -> tuple[int, ...]:
    listed = list(items)
    return tuple(map(listed.index, listed))


def _rescaled(density: Density, scale: int, shift: int) -> object:
    if density.family:
        return {"family": density.family} | {
            name: tidy(
                scale * value + shift if name in _PLACES else value * sympy.S(scale) ** _POWER_OF_LENGTH.get(name, 1)
            )
            for name, value in density.parameters.items()
        }
    pieces = [
        {
            "pdf": substitute(formula / scale, {X: (X - shift) / scale}),
            "support": [tidy(scale * end + shift) for end in support],
        }
        for formula, support in density.pieces
    ]
    return pieces[0] if len(pieces) == 1 else {"pieces": pieces}
