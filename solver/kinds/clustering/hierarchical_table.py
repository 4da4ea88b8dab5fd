"""The distances between the clusters that are left: with formulas for a few samples, and as plain numbers for many."""

from bisect import insort
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from heapq import heapify, heappop, heappush
from itertools import combinations
from math import isclose, isqrt
from typing import NamedTuple

import sympy

from solver.exact.compare import least
from solver.exact.numeric import approximate
from solver.exact.values import NUMERICAL_DIGITS, ZERO, Matrix, Scalar, square_root
from solver.kinds.clustering.hierarchical_linkages import (
    EXTREMES,
    ON_SQUARES,
    Cluster,
    Merge,
    Pair,
    distance_name,
    members_of,
    singles,
    updated,
    weights,
)
from solver.steps.formula import Quantity, Term

_ROOT_SCALE, _ORDER_SCALE = 10**60, 10**40


@lru_cache(maxsize=4096)
def size_of(number: Scalar) -> float:
    return float(number.p / number.q if number.is_Rational else approximate(number))


def least_of(values: Sequence[Scalar]) -> list[int]:
    """As `least`. Comparing roots exactly is slow, so floats first rule out what is plainly larger."""
    if not all(value.is_number for value in values):
        return least(values)
    smallest = min(map(size_of, values))
    near = [i for i, value in enumerate(values) if isclose(size_of(value), smallest)]
    return [near[i] for i in least([values[i] for i in near])]


class Table:
    def __init__(self, linkage: str, clusters: Sequence[Cluster], distances: Mapping[Pair, Scalar]) -> None:
        self.linkage, self.clusters = linkage, sorted(clusters)
        self.distances = {pair: distances[pair] for pair in combinations(self.clusters, 2)}

    @classmethod
    def of(cls, linkage: str, matrix: Sequence[Sequence[Scalar]]) -> "Table":
        clusters = singles(len(matrix))
        return cls(
            linkage, clusters, {(a, b): matrix[a.number - 1][b.number - 1] for a, b in combinations(clusters, 2)}
        )

    @cached_property
    def closest(self) -> list[Pair]:
        """Several where they tie, in the order of their first samples."""
        pairs = list(self.distances)
        return [pairs[i] for i in least_of(list(self.distances.values()))]

    def between(self, one: Cluster, other: Cluster) -> Quantity:
        value = ZERO if one == other else self.distances[min(one, other), max(one, other)]
        return Quantity(value, distance_name(*sorted((one.number, other.number))))

    def matrix(self, order: Sequence[Cluster]) -> Matrix:
        return tuple(tuple(self.between(row, column).value for column in order) for row in order)

    def union(self, pair: Pair) -> Cluster:
        return Cluster(members_of(pair), max(cluster.number for cluster in self.clusters) + 1)

    def updates(self, pair: Pair) -> dict[Cluster, Term]:
        """The distance from the merged pair to each other cluster."""
        within = self.between(*pair)
        return {
            other: updated(
                self.linkage, pair, other, self.between(pair[0], other), self.between(pair[1], other), within
            )
            for other in self.clusters
            if other not in pair
        }

    def with_updates(self, pair: Pair, updates: Mapping[Cluster, Scalar]) -> "Table":
        new = self.union(pair)
        fresh = {(min(new, other), max(new, other)): value for other, value in updates.items()}
        return Table(self.linkage, [new, *updates], self.distances | fresh)

    def merged(self, pair: Pair) -> "Table":
        return self.with_updates(pair, {other: term.value for other, term in self.updates(pair).items()})


class Tree(NamedTuple):
    merges: list[Merge]
    tables: list[Table]
    """The one before each merge, where the samples are few."""


class LargeTable:
    """It changes in place. Its entries are squares wherever the linkage allows, and then nothing is rounded."""

    def __init__(self, linkage: str, below: Sequence[Sequence[Fraction]], *, are_squares: bool) -> None:
        self.linkage, self._last = linkage, len(below)
        self._holds_squares = linkage in ON_SQUARES or (are_squares and linkage in EXTREMES)
        entries = {(j + 1, i + 1): entry for i, row in enumerate(below) for j, entry in enumerate(row)}
        self._is_numerical = False
        if self._holds_squares and not are_squares:
            entries = {at: entry * entry for at, entry in entries.items()}
        elif are_squares and not self._holds_squares:
            roots = {square: _root(square) for square in set(entries.values())}
            self._is_numerical = any(root * root != square for square, root in roots.items())
            entries = {at: roots[square] for at, square in entries.items()}
        self._entries, self._left = entries, {cluster.number: cluster for cluster in singles(len(below))}
        # Far finer than the data, but far coarser than the roots' errors, so that equal sums of roots still tie.
        self._scale = _ORDER_SCALE * max(entry.denominator for row in below for entry in row) ** (
            1 if are_squares else 2
        )
        self._queue = [(self._rank(entry), *at) for at, entry in entries.items()]
        heapify(self._queue)
        self._least, self._tied = 0, list[Pair]()
        self._find_the_closest()

    def _rank(self, entry: Fraction) -> int:
        return entry.numerator * self._scale // entry.denominator

    def _entry(self, one: Cluster, other: Cluster) -> Fraction:
        return self._entries[(one.number, other.number) if one.number < other.number else (other.number, one.number)]

    @property
    def clusters(self) -> list[Cluster]:
        return sorted(self._left.values())

    @property
    def closest(self) -> list[Pair]:
        return self._tied

    def _find_the_closest(self) -> None:
        """Tied pairs stay out of the queue, since there may be thousands of them at every merge."""
        queue, left = self._queue, self._left
        tied = [pair for pair in self._tied if pair[0].number in left and pair[1].number in left]
        if queue and queue[0][0] < self._least:  # an inversion
            for one, other in tied:
                heappush(queue, (self._least, one.number, other.number))
            tied = []
        while queue and (not tied or queue[0][0] == self._least):
            self._least, i, j = heappop(queue)
            if i in left and j in left:
                insort(tied, (min(left[i], left[j]), max(left[i], left[j])))
        self._tied = tied

    def between(self, one: Cluster, other: Cluster) -> Quantity:
        entry = self._entry(one, other)
        value = sympy.Rational(entry.numerator, entry.denominator)
        if self._is_numerical and value:
            return Quantity(value.evalf(NUMERICAL_DIGITS))
        return Quantity(square_root(value) if self._holds_squares else value)

    def union(self, pair: Pair) -> Cluster:
        return Cluster(members_of(pair), self._last + 1)

    def merged(self, pair: Pair) -> "LargeTable":
        new, within = self.union(pair), self._entry(*pair)
        del self._left[pair[0].number], self._left[pair[1].number]
        for other in self._left.values():
            first, second = self._entry(pair[0], other), self._entry(pair[1], other)
            if self.linkage in EXTREMES:
                entry = (min if self.linkage == "single" else max)(first, second)
            else:
                a, b, c = weights(self.linkage, pair, other)
                entry = a * first + b * second - c * within if c else a * first + b * second
            self._entries[other.number, new.number] = entry
            heappush(self._queue, (self._rank(entry), other.number, new.number))
        self._left[new.number], self._last = new, new.number
        self._find_the_closest()
        return self


def _root(square: Fraction) -> Fraction:
    """Exact if it is rational, and otherwise to more than 60 digits."""
    top, bottom = square.numerator, square.denominator
    if isqrt(top * bottom) ** 2 == top * bottom:
        return Fraction(isqrt(top * bottom), bottom)
    scale = _ROOT_SCALE * 10 ** len(str(bottom))
    return Fraction(isqrt(top * scale**2 // bottom), scale)
