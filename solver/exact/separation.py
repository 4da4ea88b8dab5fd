"""Whether some w has w·y > 0 for every y, decided exactly and with a proof either way."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import gcd, lcm

from solver.exact.compare import by_value, sign
from solver.exact.linear import scale, transpose
from solver.exact.values import ONE, ZERO, Scalar, Vector, tidy


@dataclass(frozen=True)
class Separable:
    w: Vector


@dataclass(frozen=True)
class Inseparable:
    multipliers: Vector
    """Not negative, and Σ multiplier · y = 0: so not every w·y can be positive."""


def separate(rows: Sequence[Vector], strict: Sequence[bool]) -> Separable | Inseparable:
    """Find w with w·y > 0 for the strict rows and w·y ≥ 0 for the others, or prove that there is none.

    By Motzkin's theorem there is none exactly when Σ λ y = 0 for some λ ≥ 0 whose strict entries sum to 1. Phase one
    of the simplex method looks for that λ, and where it fails its dual solution is w.
    """
    count = len(rows)
    equations = [*transpose(rows), tuple(ONE if is_strict else ZERO for is_strict in strict)]
    size = len(equations)
    table = [
        [*equation, *(ONE if i == j else ZERO for j in range(size)), ONE if i == size - 1 else ZERO]
        for i, equation in enumerate(equations)
    ]
    costs = [
        ZERO if count <= j < count + size else tidy(-sum(column)) for j, column in enumerate(zip(*table, strict=True))
    ]
    basis = list(range(count, count + size))

    while sign(costs[entering := min(range(count), key=lambda j: by_value(costs[j]))]) < 0:
        # Breaking ties by the whole row of the inverse (the lexicographic rule) rules out cycling.
        leaving = min(
            (i for i in range(size) if sign(table[i][entering]) > 0),
            key=lambda i: [by_value(entry / table[i][entering]) for entry in (table[i][-1], *table[i][count:-1])],
        )
        pivot = [tidy(entry / table[leaving][entering]) for entry in table[leaving]]
        table = [pivot if i == leaving else _eliminate(row, pivot, entering) for i, row in enumerate(table)]
        costs = _eliminate(costs, pivot, entering)
        basis[leaving] = entering

    if sign(costs[-1]) < 0:
        return Separable(in_whole_numbers(tuple(tidy(cost - 1) for cost in costs[count : count + size - 1])))
    found = {column: row[-1] for column, row in zip(basis, table, strict=True)}
    return Inseparable(in_whole_numbers(tuple(found.get(j, ZERO) for j in range(count))))


def _eliminate(row: list[Scalar], pivot: list[Scalar], column: int) -> list[Scalar]:
    factor = row[column]
    return row if factor is ZERO else [tidy(a - factor * b) for a, b in zip(row, pivot, strict=True)]


def in_whole_numbers(vector: Vector) -> Vector:
    """The least positive multiple that has no fractions, if there is one."""
    if not all(entry.is_Rational for entry in vector) or not any(vector):
        return vector
    whole: Vector = scale(ONE * lcm(*(entry.q for entry in vector)) / gcd(*(entry.p for entry in vector)), vector)
    return whole
