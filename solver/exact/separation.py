"""Whether some w has w·y > 0 for every y, decided exactly and with a proof either way."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import gcd, inf, lcm
from typing import Any, TypeAlias

from solver.exact.compare import by_value, sign
from solver.exact.linear import dot, is_rational, scale, transpose
from solver.exact.values import ONE, ZERO, Scalar, Vector, tidy

_Row: TypeAlias = list[Any]
"""An equation, up to a positive factor. In Python's integers where that can be, which are many times faster."""
_SYMBOLIC_COST = 300
_LONG = 10**6


@dataclass(frozen=True)
class Separable:
    w: Vector


@dataclass(frozen=True)
class Inseparable:
    multipliers: Vector
    """Not negative, and Σ multiplier · y = 0: so not every w·y can be positive."""


class TooDearError(Exception):
    """Deciding it would take more than the effort allowed."""


def separate(rows: Sequence[Vector], strict: Sequence[bool], effort: float = inf) -> Separable | Inseparable:
    """Find w with w·y > 0 for the strict rows and w·y ≥ 0 for the others, or prove that there is none.

    By Motzkin's theorem there is none exactly when Σ λ y = 0 for some λ ≥ 0 whose strict entries sum to 1. Phase one
    of the simplex method looks for that λ, and where it fails its dual solution is w. The effort is counted in
    operations on small integers and not in seconds, so that every machine gives the same sheet.
    """
    count = len(rows)
    equations = [*transpose(rows), tuple(ONE if is_strict else ZERO for is_strict in strict)]
    size = len(equations)
    # After the columns of λ come those of the artificial variables, the right-hand side, and the costs' factor.
    table: list[_Row] = [
        [*equation, *(ONE if i == j else ZERO for j in range(size)), ONE if i == size - 1 else ZERO, ZERO]
        for i, equation in enumerate(equations)
    ]
    costs: _Row = [*(tidy(-sum(column)) for column in zip(*equations, strict=True)), *[ZERO] * size, -ONE, ONE]
    if all(entry.is_Rational for row in rows for entry in row):
        costs, *table = map(_as_integers, (costs, *table))
    basis = list(range(count, count + size))

    while _sign(costs[entering := _least(costs[:count])]) < 0:
        leaving = _leaving(table, entering, [-2, *range(count, count + size)])
        pivot = table[leaving]
        effort -= size * len(pivot) * _cost_of(pivot[entering])
        if effort < 0:
            raise TooDearError
        table = [row if row is pivot else _eliminate(row, pivot, entering) for row in table]
        costs = _eliminate(costs, pivot, entering)
        basis[leaving] = entering

    if _sign(costs[-2]) < 0:
        w = tuple(tidy(ONE * cost / costs[-1] - 1) for cost in costs[count : count + size - 1])
        return Separable(_shortened(in_whole_numbers(w), rows) if all(strict) else in_whole_numbers(w))
    found = {column: tidy(ONE * row[-2] / row[column]) for column, row in zip(basis, table, strict=True)}
    return Inseparable(in_whole_numbers(tuple(found.get(j, ZERO) for j in range(count))))


def _shortened(w: Vector, rows: Sequence[Vector]) -> Vector:
    """A long solution, rounded to the fewest digits that leave it one. A vertex for 13 measurements has over 30."""
    if not is_rational((w, *rows)) or (largest := max(abs(entry.p) for entry in w)) < _LONG:
        return w
    unit = largest // 10
    while unit > 1:
        rounded = tuple(ONE * ((2 * entry.p + unit) // (2 * unit)) for entry in w)
        if all(sign(dot(rounded, row)) > 0 for row in rows):
            return rounded
        unit //= 10
    return w


def _cost_of(entry: Any) -> int:
    return 1 + entry.bit_length() // 64 if isinstance(entry, int) else _SYMBOLIC_COST


def _as_integers(row: Sequence[Scalar]) -> _Row:
    common = lcm(*(entry.q for entry in row))
    return [entry.p * (common // entry.q) for entry in row]


def _sign(entry: Any) -> int:
    return (entry > 0) - (entry < 0) if isinstance(entry, int) else sign(entry)


def _least(costs: _Row) -> int:
    return costs.index(min(costs, key=None if isinstance(costs[0], int) else by_value))


def _leaving(table: list[_Row], entering: int, columns: Sequence[int]) -> int:
    """The row of the least ratio. Breaking ties by the whole row of the inverse rules out cycling."""
    best, *others = (i for i, row in enumerate(table) if _sign(row[entering]) > 0)
    for i in others:
        gaps = (table[i][j] * table[best][entering] - table[best][j] * table[i][entering] for j in columns)
        if next(filter(None, (_sign(gap if isinstance(gap, int) else tidy(gap)) for gap in gaps))) < 0:
            best = i
    return best


def _eliminate(row: _Row, pivot: _Row, column: int) -> _Row:
    own, theirs = row[column], pivot[column]
    if own == 0:
        return row
    if not isinstance(own, int):
        factor = tidy(own / theirs)
        return [tidy(a - factor * b) for a, b in zip(row, pivot, strict=True)]
    entries = [a * theirs - own * b for a, b in zip(row, pivot, strict=True)]
    common = gcd(*entries)
    return [entry // common for entry in entries]


def in_whole_numbers(vector: Vector) -> Vector:
    """The least positive multiple that has no fractions, if there is one."""
    if not all(entry.is_Rational for entry in vector) or not any(vector):
        return vector
    whole: Vector = scale(ONE * lcm(*(entry.q for entry in vector)) / gcd(*(entry.p for entry in vector)), vector)
    return whole
