"""The ways in which the sign of w·y can split some vectors y, which their linear dependences settle."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import gcd
from typing import Any, TypeAlias

from solver.exact.compare import sign
from solver.exact.separation import in_whole_numbers
from solver.exact.values import ONE, ZERO, Scalar, Vector, tidy

Dependence: TypeAlias = dict[int, Scalar]
"""The coefficients, by position, of a combination that is 0 and has no term to spare. The first is positive."""
Row: TypeAlias = tuple[Any, ...]
"""In Python's integers where that can be, which are many times faster."""


def _as_rows(vectors: Sequence[Vector]) -> list[Row]:
    if all(entry.is_Rational for vector in vectors for entry in vector):
        return [tuple(map(int, in_whole_numbers(vector))) for vector in vectors]
    return [tuple(entry if sign(entry) else ZERO for entry in vector) for vector in vectors]


def _eliminated(rows: Sequence[Row], pivot: Row) -> list[Row]:
    """Each row less the multiple of the pivot that clears the pivot's first entry, and without that entry."""
    at = next(i for i, entry in enumerate(pivot) if entry != 0)

    def cleared(row: Row) -> Row:
        entries = [pivot[at] * a - row[at] * b for a, b in zip(row, pivot, strict=True)]
        del entries[at]
        if isinstance(pivot[at], int):
            common = gcd(*entries) or 1
            return tuple(entry // common for entry in entries)
        return tuple(tidy(entry / pivot[at]) if sign(tidy(entry)) else ZERO for entry in entries)

    return list(map(cleared, rows))


def gains(vectors: Sequence[Vector]) -> list[int]:
    """For each vector, how many splits of those before it a w perpendicular to it gives. No vector may be 0."""
    return list(_gains(_as_rows(vectors)))


def _gains(rows: Sequence[Row]) -> Iterator[int]:
    for k, row in enumerate(rows):
        before = _eliminated(rows[:k], row)
        if not all(map(any, before)):
            yield 0
        else:
            yield 2 if before and len(row) == 2 else 1 + sum(_gains(before))


def dependences(vectors: Sequence[Vector], most: int) -> Iterator[Dependence]:
    """Those among at most so many of the vectors."""
    size, count = len(vectors[0]), len(vectors)

    def extend(chosen: tuple[int, ...], rest: list[tuple[int, Row]]) -> Iterator[Dependence]:
        for place, (i, row) in enumerate(rest):
            if not any(row[: size - len(chosen)]):
                found = {j: ONE * row[j - count] for j in (*chosen, i)}
                if all(found.values()):
                    first = next(iter(found.values()))
                    yield dict(
                        zip(found, in_whole_numbers(tuple(tidy(c / first) for c in found.values())), strict=True)
                    )
            elif len(chosen) + 1 < most:
                later = rest[place + 1 :]
                reduced = _eliminated([own for _, own in later], row)
                yield from extend((*chosen, i), [(j, own) for (j, _), own in zip(later, reduced, strict=True)])

    # Each row goes on with its coefficients, which elimination keeps up to date.
    rows = _as_rows([(*vector, *(ONE if i == j else ZERO for j in range(count))) for i, vector in enumerate(vectors)])
    return extend((), list(enumerate(rows)))


def ruled_out(found: Sequence[Dependence], count: int) -> dict[tuple[int, ...], int]:
    """The signs that no w gives, with + for the first vector, each with the number of a dependence that forbids it."""
    signs = [{i: sign(coefficient) for i, coefficient in dependence.items()} for dependence in found]
    reasons = {
        labels: next((n for n, own in enumerate(signs) if len({labels[i] * s for i, s in own.items()}) == 1), None)
        for labels in product((1,), *[(1, -1)] * (count - 1))
    }
    return {labels: reason for labels, reason in reasons.items() if reason is not None}
