"""Every distance between clusters again, from the samples by the linkage's definition and with no update rule."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, pairwise, product
from typing import TypeAlias

import sympy

from solver.exact.compare import compare
from solver.exact.values import NUMERICAL_DIGITS, ONE, ZERO, Matrix, Scalar, Vector, is_numerical, square_root, tidy
from solver.kinds.clustering.hierarchical_linkages import EXTREMES, ON_SQUARES, Cluster, Merge, singles
from solver.kinds.clustering.hierarchical_table import Tree, least_of
from solver.kinds.distances import separation
from solver.kinds.neighbours.pairs import Pairs
from solver.steps.formula import Call, Quantity, Term, Worked, total
from solver.steps.recorder import Equality, Recorder, agree, confirm

Recheck: TypeAlias = list[Equality]
"""One for each height."""


class _Definition:
    def __init__(self, linkage: str, points: Sequence[Vector], metric: str, given: Matrix, *, is_exact: bool) -> None:
        self.linkage, self.points, self.given = linkage, points, given
        self.are_squares = bool(points) and metric == "euclidean"
        self.pairs = Pairs.of_points(points, metric, is_a_check=True)
        self.root = cache(square_root if is_exact else lambda square: sympy.sqrt(square.evalf(NUMERICAL_DIGITS + 10)))
        self.mean = cache(self._mean)
        self.shares = dict.fromkeys(singles(len(points or given)), (ONE,))
        """Each member's part in its cluster, which is halved at every merge."""
        self.inner = dict.fromkeys(self.shares, ZERO)
        """The sum of the squared distances within each cluster, where there are no points to take a mean of."""

    def learn(self, merge: Merge) -> None:
        halves = {i: share / 2 for own in merge.pair for i, share in zip(own.members, self.shares[own], strict=True)}
        self.shares[merge.cluster] = tuple(halves[i] for i in merge.cluster.members)
        if self.linkage in ON_SQUARES and not self.points:
            self.inner[merge.cluster] = tidy(self.squares(*merge.pair) + sum(self.inner[own] for own in merge.pair))

    def separations(self, one: Cluster, other: Cluster) -> list[Scalar]:
        if self.given:
            return [self.given[i - 1][j - 1] for i in one.members for j in other.members]
        among = [j - 1 for j in other.members]
        return [value for i in one.members for value in self.pairs.values(i - 1, among)]

    def squares(self, one: Cluster, other: Cluster) -> Scalar:
        return tidy(sympy.Add(*(value**2 for value in self.separations(one, other))))

    def _mean(self, cluster: Cluster) -> Vector:
        columns = zip(*(self.points[i - 1] for i in cluster.members), strict=True)
        return tuple(tidy(sympy.Add(*column) / len(column)) for column in columns)

    def between(self, one: Cluster, other: Cluster) -> Term:
        if self.linkage in ON_SQUARES:
            return self.by_means(one, other)
        values = self.separations(one, other)
        if self.linkage in EXTREMES:
            best = Call(EXTREMES[self.linkage], *map(Quantity, values)) if len(values) > 1 else Quantity(values[0])
            return Call("sqrt", best) if self.are_squares else best
        distances = [Quantity(self.root(value) if self.are_squares else value) for value in values]
        if self.linkage == "average":
            return total(distances) / len(distances) if len(distances) > 1 else distances[0]
        shares = (Quantity(a * b) for a, b in product(self.shares[one], self.shares[other]))
        return total(share * distance for share, distance in zip(shares, distances, strict=True))

    def by_means(self, one: Cluster, other: Cluster) -> Term:
        p, q = (Quantity(ONE * len(cluster.members)) for cluster in (one, other))
        if self.points:
            square = separation(self.mean(one), self.mean(other), "euclidean")
        else:
            square = Quantity(self.squares(one, other)) / (p * q)
            for cluster, size in ((one, p), (other, q)):
                square = square - Quantity(self.inner[cluster]) / size**2 if size.value > 1 else square
        if self.linkage == "ward":
            square = Worked(square) * Worked(2 * p * q / (p + q))
        return Call("sqrt", square)


def check_tree(
    tree: Tree, work: Recorder, linkage: str, points: Sequence[Vector], metric: str, given: Matrix
) -> Recheck:
    heights = work.values["heights"]
    definition = _Definition(linkage, points, metric, given, is_exact=not any(map(is_numerical, heights)))
    checks = []
    for k, merge in enumerate(tree.merges):
        definition.learn(merge)
        again = definition.between(*merge.pair)
        checks.append(agree(again, work.quantity(("heights", k)), f"the height of merge {k + 1} differs"))
    known: dict[tuple[Cluster, Cluster], Scalar] = {}
    for k, table in enumerate(tree.tables):
        pairs = list(combinations(table.clusters, 2))
        for pair in (pair for pair in pairs if pair not in known):
            again = definition.between(*pair)
            known[pair] = agree(again, table.between(*pair), f"a distance before merge {k + 1} differs").left.value
        closest = [pairs[i] for i in least_of([known[pair] for pair in pairs])]
        confirm(tree.merges[k].pair == closest[0], f"merge {k + 1} is not of the closest pair")
    if not tree.tables and linkage != "centroid":
        confirm(all(compare(low, high) <= 0 for low, high in pairwise(heights)), "a height falls")
    return checks
