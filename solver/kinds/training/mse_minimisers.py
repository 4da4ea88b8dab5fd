"""All the weights with the least squared error, where YᵀY is singular: one of them, plus any null vector."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from solver.exact import linear
from solver.exact.compare import equal
from solver.exact.separation import Separable, separate
from solver.exact.values import ONE, ZERO, Matrix, Scalar, Vector, tidy
from solver.steps.formula import Quantity

_CHOICES_TRIED = 6


class Minimisers(NamedTuple):
    shortest: Vector
    null_vectors: Matrix

    def shifted(self, multiples: Vector) -> Vector:
        w: Vector = linear.total([self.shortest, linear.multiply(linear.transpose(self.null_vectors), multiples)])
        return w

    def null_entries(self, positions: Sequence[int]) -> Matrix:
        """A row for each of these weights."""
        return tuple(tuple(n[i] for n in self.null_vectors) for i in positions)

    def within(self, bounds: Mapping[int, tuple[Scalar, Scalar]]) -> Vector | None:
        """One whose entries lie between these bounds, if any does. The last unknown is a positive common factor."""
        rows = [
            linear.scale(side, (*entries, tidy(self.shortest[i] - bound)))
            for i, entries in zip(bounds, self.null_entries(list(bounds)), strict=True)
            for side, bound in zip((ONE, -ONE), bounds[i], strict=True)
        ]
        found = separate([*rows, (*[ZERO] * len(self.null_vectors), ONE)], [*[False] * len(rows), True])
        return self.shifted(linear.scale(1 / found.w[-1], found.w[:-1])) if isinstance(found, Separable) else None

    def free_weights(self) -> Iterator[tuple[int, ...]]:
        """The sets of weights that elimination may leave free, and that a student then sets to 0."""
        choices = combinations(reversed(range(len(self.shortest))), len(self.null_vectors))
        for free in islice(choices, _CHOICES_TRIED):
            if not equal(linear.determinant(self.null_entries(free)), ZERO):
                yield free

    def with_zeros_at(self, free: Sequence[int]) -> Quantity:
        inverted = linear.inverse(self.null_entries(free))
        return Quantity(self.shifted(linear.multiply(inverted, tuple(-self.shortest[i] for i in free))))
