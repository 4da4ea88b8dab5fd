"""Agglomerative hierarchical clustering (Duda, Hart and Stork, section 10.9), with heights as SciPy defines them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, partial
from itertools import combinations, permutations
from math import isclose
from typing import ClassVar, Self

from solver.exact.values import ZERO, Matrix, Scalar, Vector, scalars
from solver.kinds.base import Mistake, Problem
from solver.kinds.clustering.centres import POINT_FIELDS
from solver.kinds.clustering.hierarchical_check import Recheck, check_tree
from solver.kinds.clustering.hierarchical_linkages import (
    ON_SQUARES,
    Cluster,
    Members,
    Merge,
    Pair,
    distance_name,
    members_of,
)
from solver.kinds.clustering.hierarchical_table import LargeTable, Table, Tree, size_of
from solver.kinds.clustering.hierarchical_ties import Cut, Ties, all_ties
from solver.kinds.distances import METRIC, separation
from solver.kinds.features import in_feature_space, points_worked_on
from solver.kinds.fresh import as_fraction
from solver.kinds.meanings import Meaning
from solver.kinds.neighbours.pairs import Pairs
from solver.spec.fields import Field, Fields, choice
from solver.spec.samples import Samples, read_unlabelled
from solver.spec.triangles import read_distances
from solver.steps.formula import Call, Quantity, Term
from solver.steps.recorder import Recorder

BY_HAND, _MOST_SAMPLES = 12, 300
_MOST_ORDERS_FOLLOWED = 30
_ROUNDED = 0.05
"""By this share of it, a student's entry may differ from ours and still be the same distance."""
_UNION = re.compile(r"\\?\}\s*(?:[∪Uu+]|\\cup)\s*\\?\{")
_CONFUSED = ({"single", "complete"}, {"average", "weighted"})


@dataclass(frozen=True)
class Hierarchical(Problem[Tree, Recheck]):
    name = "hierarchical"
    FIELDS = (
        *POINT_FIELDS,
        Field("distances"),
        choice("linkage", "single", "complete", "average", "weighted", "centroid", "ward"),
        METRIC,
        Field("cluster_count"),
        Field("threshold"),
    )
    VALUES: ClassVar[dict[str, str]] = {
        "mapped_samples": "",
        "distances": "mapped_samples",
        "merges": "distances matrices",
        "updates": "distances merges",
        "matrices": "updates",
        "heights": "merges matrices",
        "clusters": "merges heights",
    }
    MEANINGS: ClassVar[dict[str, Meaning]] = {"merges": Meaning.SAMPLE_SET, "clusters": Meaning.PARTITION}
    NUMBERED: ClassVar[dict[str, str]] = {"C#": "clusters", "D(#)": "matrices"}
    TRIANGLES = ("distances", "matrices")

    samples: Samples | None
    distances: Matrix
    """Empty where there are samples."""
    linkage: str
    metric: str
    cut: Cut

    @classmethod
    def read(cls, fields: Fields) -> Self:
        form, linkage = fields.exactly_one("samples", "data", "distances"), fields.choice("linkage")
        samples: Samples | None = None
        distances: Matrix = ()
        if form == "distances":
            fields.forbid([*(field.name for field in POINT_FIELDS), "metric"], "with distances")
            distances = read_distances(fields["distances"], fields.read)
        else:
            samples = read_unlabelled(fields)
        if (metric := fields.choice("metric")) != "euclidean" and linkage in ON_SQUARES:
            raise fields.error(
                "metric",
                f"{linkage} linkage rests on the clusters' means, and so needs the Euclidean distance",
                "Remove metric, or use single, complete, average or weighted linkage.",
            )
        count = len(samples.points if samples else distances)
        if not 2 <= count <= _MOST_SAMPLES:
            raise fields.error(form, f"the number of samples is {count}", f"Give from 2 to {_MOST_SAMPLES}.")
        if count > BY_HAND:
            numbers = in_feature_space(samples, Recorder()).points if samples else distances
            if not all(entry.is_Rational for entry in scalars(numbers)):
                raise fields.error(
                    "features" if "features" in fields else form,
                    f"roots, symbols and the like are taken for at most {BY_HAND} samples",
                    "Give decimals or fractions.",
                )
        return cls(samples, distances, linkage, metric, _read_cut(fields, count))

    @property
    def count(self) -> int:
        return len(self.samples.points if self.samples else self.distances)

    @property
    def has_roots(self) -> bool:
        """Whether a distance between samples is found as the root of its square."""
        return self.samples is not None and self.metric == "euclidean" and self.samples.dimension > 1

    def other_names(self) -> dict[str, str]:
        """G7 is what a merge makes, and d3,7 may be written d7,3, or without its comma where that leaves no doubt."""
        names = {f"G{self.count + k}": f"merges{k}" for k in range(1, self.count)}
        pairs = list(permutations(range(1, 2 * self.count - 1), 2)) if self.count <= BY_HAND else []
        readings = Counter(f"{i}{j}" for i, j in pairs)
        for i, j in pairs:
            ours = f"d{j},{i}" if i > max(j, self.count) else f"d{i},{j}"
            names |= dict.fromkeys([f"d{i},{j}", *[f"d{i}{j}"] * (readings[f"{i}{j}"] == 1)], ours)
        return names

    def in_work_letters(self, text: str) -> str:
        return _UNION.sub(", ", text)

    def answers(self) -> list[str]:
        return ["heights", *["clusters"] * self.cut.is_given]

    def solve(self, work: Recorder) -> Tree:
        table = self.first_table(work)
        tree = Tree([], [table] if isinstance(table, Table) else [])
        at_the_cut = None
        work.begin("merges", "heights", *("updates", "matrices") * (2 < self.count <= BY_HAND), unbounded=True)
        for k in range(self.count - 1):
            pair = self.choose(k, table, work)
            height = work.let(("heights", k), f"h_{{{k + 1}}}", _height(table.between(*pair), work)).value
            if at_the_cut is None and self.cut.stops(table.clusters, height):
                at_the_cut = table.clusters
            tree.merges.append(Merge(pair, table.union(pair), table.closest))
            if isinstance(table, Table) and len(table.clusters) > 2:
                table = _next_table(k, table, pair, work)
                tree.tables.append(table)
            else:
                table = table.merged(pair)
        if self.cut.is_given:
            work.decide("clusters", [list(cluster.members) for cluster in at_the_cut or table.clusters])
        return tree

    def first_table(self, work: Recorder) -> Table | LargeTable:
        points = in_feature_space(self.samples, work).points if self.samples else ()
        if self.count > BY_HAND:
            return LargeTable(self.linkage, self._separations, are_squares=self.has_roots)
        if not points:
            return Table.of(self.linkage, self.distances)
        matrix = [[ZERO] * self.count for _ in points]
        for i, row in enumerate(matrix):
            for j in range(self.count):
                formula = self.distance(points[i], points[j], work) if i < j else Quantity(matrix[j][i])
                row[j] = work.let(("distances", i, j), distance_name(i + 1, j + 1), formula).value
                if j < i:  # a student may give either half
                    matrix[j][i] = row[j]
        return Table.of(self.linkage, matrix)

    def distance(self, one: Vector, other: Vector, work: Recorder) -> Term:
        formula = separation(one, other, self.formula_metric)
        is_squared = work.errs("root-omitted") and self.linkage not in ON_SQUARES
        return Call("sqrt", formula) if self.has_roots and not is_squared else formula

    @property
    def formula_metric(self) -> str:
        """On a line, every metric is the size of the difference."""
        return "manhattan" if self.samples and self.samples.dimension == 1 else self.metric

    @cached_property
    def _separations(self) -> list[list[Fraction]]:
        """Those below the diagonal."""
        if not self.samples:
            return [list(map(as_fraction, row[:i])) for i, row in enumerate(self.distances)]
        pairs = Pairs.of_points(in_feature_space(self.samples, Recorder()).points, self.formula_metric)
        return [list(map(as_fraction, pairs.values(i, range(i)))) for i in range(self.count)]

    def choose(self, k: int, table: Table | LargeTable, work: Recorder) -> Pair:
        """The first of the closest pairs. A student may take any of them, and need not say which."""
        tied = table.closest

        def is_tied(numbers: Sequence[int]) -> bool:
            return tuple(numbers) in map(members_of, tied)

        def if_tied(numbers: Members) -> list[int]:
            return list(numbers if is_tied(numbers) else members_of(tied[0]))

        choices = []
        if len(tied) > 1:
            work.admit(("merges", k), is_tied)
            choices = [members_of(tied[-1]), *(order[k] for order in self._other_orders)]
        routes = (partial(if_tied, choice) for choice in choices)
        members = set(work.decide(("merges", k), list(members_of(tied[0])), *routes))
        one, other = (cluster for cluster in table.clusters if not members.isdisjoint(cluster.members))
        return one, other

    @cached_property
    def ties(self) -> Ties | None:
        """None where there are too many orders to try."""
        table = self.first_table(Recorder()) if self.count <= BY_HAND else None
        return all_ties(table, self.cut) if isinstance(table, Table) else None

    @cached_property
    def _other_orders(self) -> list[tuple[Members, ...]]:
        """One to each other answer, and then those that differ only on the way."""
        ties = self.ties.by_merge.values() if self.ties else ()
        ways = [way for tie in ties for own in tie.rivals.values() for way in own]
        by_answer = {way.answer: way for way in reversed(ways)}
        return list(dict.fromkeys(way.merges for way in (*by_answer.values(), *ways)))[:_MOST_ORDERS_FOLLOWED]

    def mistakes(self) -> Iterator[Mistake]:
        for mistake in self.conventions("linkage"):
            assert isinstance(mistake.problem, Hierarchical)
            if self.metric == "euclidean" or mistake.problem.linkage not in ON_SQUARES:
                yield mistake._replace(is_rare={self.linkage, mistake.problem.linkage} not in _CONFUSED)
        if self.linkage in ON_SQUARES:
            yield Mistake("root-omitted", switch="height-squared")
            yield from [Mistake("increase")] * (self.linkage == "ward")
        elif self.samples and self.samples.dimension > 1:
            yield from [Mistake("root-omitted")] * (self.has_roots and self.count <= BY_HAND)
            yield from (mistake._replace(is_rare=True) for mistake in self.conventions("metric"))
        if (wanted := self.cut.cluster_count) and wanted != self.count - wanted > 0:
            yield Mistake("merges-counted", replace(self, cut=Cut(self.count - wanted)), is_rare=True)

    def check(self, work: Recorder, outcome: Tree) -> Recheck:
        points = points_worked_on(self.samples, work) if self.samples else []
        return check_tree(outcome, work, self.linkage, points, self.formula_metric, self.distances)


def _read_cut(fields: Fields, count: int) -> Cut:
    if "cluster_count" in fields:
        fields.forbid(["threshold"], "with cluster_count")
        return Cut(cluster_count=fields.read.count(fields["cluster_count"], count))
    return Cut(threshold=fields.read.positive(fields["threshold"], or_zero=True)) if "threshold" in fields else Cut()


def _height(distance: Quantity, work: Recorder) -> Term:
    if work.errs("increase"):
        return distance**2 / 2
    return distance**2 if work.errs("height-squared") else distance


def _next_table(k: int, table: Table, pair: Pair, work: Recorder) -> Table:
    new = table.union(pair)
    updates = {
        other: work.let(("updates", k, m), distance_name(other.number, new.number), formula).value
        for m, (other, formula) in enumerate(table.updates(pair).items())
    }
    table = table.with_updates(pair, updates)
    # Other books put each new cluster last, or first.
    by_age = sorted(table.clusters, key=lambda cluster: cluster.number)
    newest_first = sorted(by_age, key=lambda cluster: -cluster.number * (len(cluster.members) > 1))
    own = Quantity(table.matrix(table.clusters))
    routes = [partial(_laid_out, table, order) for order in (by_age, newest_first)]
    matrix = work.let(("matrices", k), rf"\mathbf{{D}}_{{{k + 1}}}", own, *routes).value
    if matrix == own.value:
        return table
    readings = (_as_written(table, order, matrix) for order in (table.clusters, by_age, newest_first))
    return min(readings, key=partial(_disagreements, table))


def _laid_out(table: Table, order: Sequence[Cluster]) -> Term:
    return Quantity(table.matrix(order))


def _as_written(table: Table, order: Sequence[Cluster], matrix: Matrix) -> Table:
    """A student's matrix, of which they may have given either half."""
    distances = {}
    for i, j in combinations(range(len(order)), 2):
        pair = min(order[i], order[j]), max(order[i], order[j])
        distances[pair] = matrix[i][j] if matrix[j][i] == table.distances[pair] else matrix[j][i]
    return Table(table.linkage, table.clusters, distances)


def _disagreements(table: Table, other: Table) -> int:
    def are_alike(a: Scalar, b: Scalar) -> bool:
        return isclose(size_of(a), size_of(b), rel_tol=_ROUNDED) if a.is_number and b.is_number else bool(a == b)

    return sum(not are_alike(value, other.distances[pair]) for pair, value in table.distances.items())


PROBLEM = Hierarchical
