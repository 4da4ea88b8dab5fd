"""Fresh samples that lie as an example's do. They are drawn as places on each coordinate's grid."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import partial
from itertools import islice
from math import gcd, lcm
from operator import mul

from solver.exact.values import Vector
from solver.kinds.fresh import Axis, Dice, Item, Number

Places = tuple[int, ...]
Groups = list[list[Places]]
"""For each class, its points by their places in the coordinates that vary."""

_TRIES_TO_KEEP_APART = 5


class Cloud:
    """A coordinate stays as it is if it has a root or a symbol in it, or is the same throughout, as an added 1 is."""

    def __init__(self, groups: Sequence[Sequence[Vector]]) -> None:
        self.groups = groups
        self.columns = _columns(point for group in groups for point in group)
        self.varying = [
            i
            for i, column in enumerate(self.columns)
            if all(value.is_Rational for value in column) and (len(set(column)) > 1 or len(column) == 2)
        ]
        self.axes = [Axis.of(self.columns[i]) for i in self.varying]
        self.places = [[self._placed(point) for point in group] for group in groups]
        self._unit = lcm(*(axis.step.denominator for axis in self.axes))
        self._steps = [int(axis.step * self._unit) for axis in self.axes]

    def _placed(self, point: Sequence[Number]) -> Places:
        return tuple(axis.place(point[i]) for i, axis in zip(self.varying, self.axes, strict=True))

    def in_numbers(self, groups: Groups) -> list[list[list[Number]]]:
        def point(example: Vector, places: Places) -> list[Number]:
            fresh = {i: axis.step * place for i, axis, place in zip(self.varying, self.axes, places, strict=True)}
            return [fresh.get(i, value) for i, value in enumerate(example)]

        return [list(map(point, example, group)) for example, group in zip(self.groups, groups, strict=True)]

    def in_whole_numbers(self, groups: Groups) -> tuple[int, Groups]:
        """A factor, and the points times that."""
        if all(step == 1 for step in self._steps):
            return self._unit, groups
        return self._unit, [[tuple(map(mul, self._steps, point)) for point in group] for group in groups]

    def shift(self, dice: Dice) -> Places:
        return tuple(axis.shift(dice) for axis in self.axes)

    def turned(self, dice: Dice) -> Groups:
        """The example with its axes mirrored and exchanged at random, as far as they are alike."""
        axes = self.axes
        is_alike = len({(axis.step, axis.least < 0, axis.most) for axis in axes}) == 1
        order = dice.shuffled(range(len(axes))) if is_alike else range(len(axes))
        ends = [axis.low + axis.high if dice.between(0, 1) else None for axis in axes]
        return [
            [tuple([point[i] if (end := ends[i]) is None else end - point[i] for i in order]) for point in group]
            for group in self.places
        ]

    def stirred(
        self,
        dice: Dice,
        shift: Places = (),
        *,
        around: Groups | None = None,
        looseness: int = 0,
        keeps_means_round: bool = False,
    ) -> Groups:
        """Each point moves a little, so that measurements stay plausible and classes stay about as far apart."""
        looseness, shift = looseness or dice.pick((1, 1, 2, 3)), shift or (0,) * len(self.axes)
        taken: set[Places] = set()

        def moved(point: Places) -> Places:
            for _ in range(_TRIES_TO_KEEP_APART):
                fresh = tuple(
                    [axis.near(at + by, dice, looseness) for axis, at, by in zip(self.axes, point, shift, strict=True)]
                )
                if fresh not in taken:
                    break
            taken.add(fresh)
            return fresh

        groups = []
        for example in map(dice.shuffled, around or self.places):
            group = list(map(moved, example))
            if keeps_means_round and self.axes:
                own = zip(_columns(group), _columns(example), self.axes, shift, strict=True)
                group = _columns(
                    _with_as_round_a_mean(
                        list(column),
                        [at + by for at in before],
                        sum(before),
                        partial(axis.near, dice=dice, looseness=looseness),
                        dice,
                    )
                    for column, before, axis, by in own
                )
            groups.append(group)
        return groups

    def moved(self, dice: Dice, *, together: bool) -> Groups:
        """Stretched, mirrored and shifted, together or class by class, which keeps a pattern that was designed."""
        groups = list(map(dice.shuffled, self.places))
        if not self.axes:
            return groups
        wholes = [[point for group in groups for point in group]] if together else groups
        moved = (_columns(map(partial(_moved, dice=dice), _columns(points), self.axes)) for points in wholes)
        points = (point for whole in moved for point in whole)
        return [list(islice(points, len(group))) for group in groups]

    def sheared(self, dice: Dice) -> Groups:
        """One coordinate is added to or taken from another, which keeps every determinant, and all are shifted."""
        groups = list(map(dice.shuffled, self.places))
        columns = [list(column) for column in _columns(point for group in groups for point in group)]
        for _ in range(dice.between(1, 2) * (len(columns) > 1)):
            (i, j, *_), side = dice.shuffled(range(len(columns))), dice.pick((-1, 1))
            columns[i] = [a + side * b for a, b in zip(columns[i], columns[j], strict=True)]
        if not columns or any(
            max(c) - min(c) > axis.most - axis.least for c, axis in zip(columns, self.axes, strict=True)
        ):
            return groups
        points = iter(_columns(_moved(tuple(c), axis, dice, (2,)) for c, axis in zip(columns, self.axes, strict=True)))
        return [list(islice(points, len(group))) for group in groups]

    def among(
        self, queries: Sequence[Vector], groups: Sequence[Sequence[Sequence[Number]]], dice: Dice
    ) -> list[list[Number]]:
        """A point between the classes mostly stays there. One inside a class goes to any, so that answers differ."""
        before, now = self._centres(self.groups), self._centres(groups)
        fresh = []
        for query in queries:
            point: list[Number] = list(query)
            if all(query[i].is_Rational for i in self.varying):
                at = self._placed(query)
                gaps = [sum((a - b) ** 2 for a, b in zip(at, centre, strict=True)) for centre in before]
                first, second, *_ = sorted(range(len(gaps)), key=gaps.__getitem__) * 2
                between = [(a + b) // 2 for a, b in zip(now[first], now[second], strict=True)]
                anchor = between if 3 * gaps[first] > gaps[second] and dice.between(0, 3) else dice.pick(now)
                looseness = dice.between(1, 3)
                for i, axis, place in zip(self.varying, self.axes, anchor, strict=True):
                    own = Axis.of((*self.columns[i], query[i]))  # a query may lie on a finer grid
                    ends = (int((place + side * axis.reach(looseness)) * axis.step / own.step) for side in (-1, 1))
                    point[i] = own.step * dice.between(*(min(max(end, own.least), own.most) for end in ends))
            fresh.append(point)
        return fresh

    def _centres(self, groups: Sequence[Sequence[Sequence[Number]]]) -> list[list[int]]:
        placed = ([self._placed(point) for point in group] for group in groups)
        return [[(2 * sum(column) + len(group)) // (2 * len(group)) for column in _columns(group)] for group in placed]


def _columns(rows: Iterable[Sequence[Item]]) -> list[tuple[Item, ...]]:
    return list(zip(*rows, strict=True))


def _with_as_round_a_mean(
    column: list[int], around: list[int], example: int, near: Callable[[int], int], dice: Dice
) -> list[int]:
    """Points move again until their mean has the denominator that the example's sum gives."""
    count, summed = len(column), sum(column)
    for _ in range(20 * count):
        if gcd(summed, count) == gcd(example, count):
            break
        i = dice.between(0, count - 1)
        before, column[i] = column[i], near(around[i])
        summed += column[i] - before
    return column


def _moved(places: Places, axis: Axis, dice: Dice, halves: Sequence[int] = (1, 2, 3, 4, 6)) -> list[int]:
    low, span, reach = min(places), max(places) - min(places), axis.reach(4)
    stretches = [Fraction(n, 2) for n in halves if all((place - low) * n % 2 == 0 for place in places)]
    stretch = dice.pick([stretch for stretch in stretches if span * stretch <= axis.most - axis.least])
    latest = max(min(axis.most - int(span * stretch), low + reach), axis.least)
    start, is_mirrored = dice.between(min(max(axis.least, low - reach), latest), latest), dice.between(0, 1)
    return [start + int(stretch * (low + span - place if is_mirrored else place - low)) for place in places]
