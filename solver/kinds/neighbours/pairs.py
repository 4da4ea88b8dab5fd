"""The separations between the samples themselves, where there may be too many to build a formula for each."""

from collections.abc import Callable, Sequence
from heapq import nsmallest
from math import lcm
from operator import mul, sub
from typing import Any, TypeAlias

import sympy

from solver.exact.compare import by_value
from solver.exact.values import Scalar, Vector, scalars
from solver.kinds.distances import by_another_formula, separation

_Whole: TypeAlias = Sequence[int]
_Formula: TypeAlias = Callable[[_Whole, _Whole], int]

# Each metric's `separation` and `by_another_formula`, on whole numbers.
_FORMULAS: dict[str, tuple[_Formula, _Formula]] = {
    "euclidean": (
        lambda a, b: sum([gap * gap for gap in map(sub, a, b)]),
        lambda a, b: sum(map(mul, a, a)) - 2 * sum(map(mul, a, b)) + sum(map(mul, b, b)),
    ),
    "manhattan": (
        lambda a, b: sum(map(abs, map(sub, a, b))),
        lambda a, b: sum(map(max, a, b)) - sum(map(min, a, b)),
    ),
    "chebyshev": (
        lambda a, b: max(map(abs, map(sub, a, b))),
        lambda a, b: max(map(sub, map(max, a, b), map(min, a, b))),
    ),
}


def are_rational(points: Sequence[Vector]) -> bool:
    return all(entry.is_Rational for entry in scalars(points))


class Pairs:
    """Separations that are given as they were recorded, or else worked out a column at a time."""

    def __init__(self, separate: Callable[[int, int], Any], count: int, unit: int | None = None) -> None:
        self._separate, self._count, self._unit = separate, count, unit
        self._columns: dict[int, list[Any]] = {}

    @classmethod
    def of_points(cls, points: Sequence[Vector], metric: str, *, is_a_check: bool = False) -> "Pairs":
        if not are_rational(points):
            term = by_another_formula if is_a_check else separation
            return cls(lambda i, j: by_value(term(points[i], points[j], metric).value), len(points))
        scale, formula = lcm(*(entry.q for entry in scalars(points))), _FORMULAS[metric][is_a_check]
        whole = [[entry.p * (scale // entry.q) for entry in point] for point in points]
        return cls(lambda i, j: formula(whole[i], whole[j]), len(points), scale**2 if metric == "euclidean" else scale)

    @classmethod
    def as_recorded(cls, values: dict[tuple[int, int], Scalar], count: int) -> "Pairs":
        return cls(lambda i, j: by_value(values[i, j]) if (i, j) in values else None, count)

    def keys(self, i: int, among: Sequence[int]) -> list[Any]:
        """What compares as the separations of sample i from these samples do."""
        columns = self._columns
        for j in (j for j in among if j not in columns):
            columns[j] = [self._separate(row, j) for row in range(self._count)]
        return [columns[j][i] for j in among]

    def values(self, i: int, among: Sequence[int]) -> list[Scalar]:
        return [key.obj if self._unit is None else sympy.Rational(key, self._unit) for key in self.keys(i, among)]

    def nearest(self, i: int, among: Sequence[int], count: int) -> list[int]:
        """Nearest first, and of equally distant samples the one that is listed first."""
        return [among[n] for n in nsmallest(count, range(len(among)), key=self.keys(i, among).__getitem__)]

    def within(self, i: int, among: Sequence[int], last: int) -> list[int]:
        """Those that are no further from sample i than the last."""
        (reach,) = self.keys(i, [last])
        return [j for j, key in zip(among, self.keys(i, among), strict=True) if key <= reach]
