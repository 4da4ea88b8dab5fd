"""Where a tree is cut, and what else would have come out if tied merges had been taken in another order."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from solver.exact.compare import compare
from solver.exact.values import Scalar
from solver.kinds.clustering.hierarchical_linkages import Cluster, Members, Pair, members_of
from solver.kinds.clustering.hierarchical_table import LargeTable, Table, size_of

_MOST_TABLES = 300


class Cut(NamedTuple):
    """By the number of clusters, by a threshold on the distance, or not at all."""

    cluster_count: int | None = None
    threshold: Scalar | None = None

    @property
    def is_given(self) -> bool:
        return self.cluster_count is not None or self.threshold is not None

    def stops(self, clusters: Sequence[Cluster], height: Scalar | None) -> bool:
        """Before a merge at this height, or when none is left."""
        if self.threshold is not None:
            return height is None or compare(height, self.threshold) > 0
        return len(clusters) == self.cluster_count


class Way(NamedTuple):
    """One order of the merges, from some table to the end."""

    merges: tuple[Members, ...]
    heights: tuple[Scalar, ...]
    clusters: tuple[Members, ...]
    """At the cut, if there is one on the way."""

    @property
    def sizes(self) -> Hashable:
        return tuple(map(_in_one_form, self.heights))

    @property
    def answer(self) -> Hashable:
        return self.sizes, self.clusters

    def after(self, merged: Members, height: Scalar, clusters: Sequence[Cluster], cut: Cut) -> "Way":
        """With one more merge before it, which is made among these clusters."""
        at_the_cut = _groups(clusters) if cut.stops(clusters, height) else self.clusters
        return Way((merged, *self.merges), (height, *self.heights), at_the_cut)


class Tie(NamedTuple):
    rivals: dict[Pair, list[Way]]
    """For each pair that was passed over, a way to each answer that it can lead to. The first keeps to the tie rule."""
    change: tuple[Pair, Way] | None
    """One of those that changes the answer."""


class Ties(NamedTuple):
    own: Way
    by_merge: dict[int, Tie]


class _TooManyError(Exception):
    """There are too many orders to try."""


def _in_one_form(value: Scalar) -> Hashable:
    return size_of(value) if value.is_number else value


def _groups(clusters: Sequence[Cluster]) -> tuple[Members, ...]:
    return tuple(cluster.members for cluster in clusters)


def _the_end(clusters: Sequence[Cluster], cut: Cut) -> Way:
    return Way((), (), _groups(clusters) if cut.stops(clusters, None) else ())


def by_rule(table: Table | LargeTable, cut: Cut, place: int) -> Way:
    """Always taking the tied pair at this place: 0 for the first, and -1 for the last."""
    made = []
    while len(clusters := table.clusters) > 1:
        pair = table.closest[place]
        made.append((members_of(pair), table.between(*pair).value, clusters))
        table = table.merged(pair)
    way = _the_end(clusters, cut)
    for merge in reversed(made):
        way = way.after(*merge, cut)
    return way


class _Search:
    def __init__(self, cut: Cut) -> None:
        self.cut = cut
        self._found: dict[Hashable, list[Way]] = {}

    def ways(self, table: Table) -> list[Way]:
        """One to each answer. Most orders soon come to the same table, which is then not worked again."""
        if len(table.clusters) == 1:
            return [_the_end(table.clusters, self.cut)]
        state = _groups(table.clusters), tuple(map(_in_one_form, table.distances.values()))
        if state not in self._found:
            if len(self._found) > _MOST_TABLES:
                raise _TooManyError
            by_answer: dict[Hashable, Way] = {}
            for way in (way for pair in table.closest for way in self.through(table, pair)):
                by_answer.setdefault(way.answer, way)
            self._found[state] = list(by_answer.values())
        return self._found[state]

    def through(self, table: Table, pair: Pair) -> list[Way]:
        merge = members_of(pair), table.between(*pair).value, table.clusters
        return [way.after(*merge, self.cut) for way in self.ways(table.merged(pair))]


def all_ties(table: Table, cut: Cut) -> Ties | None:
    """None if there are too many orders to try."""
    search = _Search(cut)
    try:
        own = search.ways(table)[0]
    except _TooManyError:
        return None
    made: list[tuple[Members, Scalar, Sequence[Cluster]]] = []

    def from_the_start(pair: Pair) -> list[Way]:
        ways = search.through(table, pair)
        for merged, height, clusters in reversed(made):
            ways = [way.after(merged, height, clusters, cut) for way in ways]
        return ways

    by_merge = {}
    while len(table.clusters) > 1:
        taken, *others = table.closest
        if others:
            rivals = {pair: from_the_start(pair) for pair in others}
            still_open = {way.answer for way in from_the_start(taken)}  # these are for a later tie to tell of
            changes = (
                (pair, way)
                for pair, ways in rivals.items()
                for way in ways
                if way.answer not in (still_open if way is not ways[0] else {own.answer})
            )
            by_merge[len(made)] = Tie(rivals, next(changes, None))
        made.append((members_of(taken), table.between(*taken).value, table.clusters))
        table = table.merged(taken)
    return Ties(own, by_merge)
