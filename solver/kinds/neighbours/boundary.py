"""Where a nearest-neighbour rule changes its decision, in the cases that have a handy formula."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from solver.exact import linear
from solver.exact.charts import Interval
from solver.exact.compare import ascending, by_value, compare, sign
from solver.exact.values import Scalar, Vector, tidy
from solver.kinds.distances import ranked, separation
from solver.kinds.neighbours.voting import Rule


class Stretch(NamedTuple):
    """A stretch of the line over which the nearest samples stay the same."""

    interval: Interval
    neighbours: list[int]
    decision: int | None


def stretches(points: Sequence[Vector], rule: Rule) -> list[Stretch]:
    """In one dimension, the order of the k nearest can change only midway between samples at most k places apart."""
    places = ascending(x for (x,) in points)
    cuts = ascending(tidy((a + b) / 2) for i, a in enumerate(places) for b in places[i + 1 : i + 1 + rule.k])
    found: list[Stretch] = []
    for interval in Interval().cut_at(cuts):
        probe = interval.simple_point()
        order = ranked([separation((probe,), point, "manhattan").value for point in points])
        stretch = Stretch(interval, sorted(order[: rule.k]), rule.decision(order))
        if found and found[-1][1:] == stretch[1:]:
            stretch = stretch._replace(interval=Interval(found.pop().interval.low, interval.high))
        found.append(stretch)
    return found


class Edge(NamedTuple):
    """The part of two samples' perpendicular bisector that no other sample is nearer to."""

    first: int
    second: int
    start: Vector | None
    end: Vector | None
    direction: Vector
    inner_point: Vector


def edges(points: Sequence[Vector], labels: Sequence[int]) -> list[Edge]:
    """In the plane, the edges of the Voronoi cells that part two classes."""
    distinct = [i for i, point in enumerate(points) if points.index(point) == i]
    pairs = [
        sorted(pair, key=labels.__getitem__) for pair in combinations(distinct, 2) if labels[pair[0]] != labels[pair[1]]
    ]
    found = (_edge(i, j, points, distinct) for i, j in pairs)
    return [edge for edge in found if edge]


def _edge(i: int, j: int, points: Sequence[Vector], distinct: Sequence[int]) -> Edge | None:
    a, b = points[i], points[j]
    middle, direction = tuple(tidy((p + q) / 2) for p, q in zip(a, b, strict=True)), (a[1] - b[1], b[0] - a[0])
    lows: list[Scalar] = []
    highs: list[Scalar] = []
    for c in (points[other] for other in distinct if other not in (i, j)):
        # middle + t · direction is nearer to a than to c where slope · t < room.
        away = linear.total([c, linear.negative(a)])
        slope = 2 * linear.dot(direction, away)
        room = tidy(linear.dot(c, c) - linear.dot(a, a) - 2 * linear.dot(middle, away))
        if sign(slope) == 0 and sign(room) <= 0:
            return None
        if sign(slope):
            (highs if sign(slope) > 0 else lows).append(tidy(room / slope))
    low, high = max(lows, key=by_value, default=None), min(highs, key=by_value, default=None)
    if low is not None and high is not None and compare(low, high) >= 0:
        return None

    def at(t: Scalar) -> Vector:
        point: Vector = linear.total([middle, linear.scale(t, direction)])
        return point

    if low is None:
        if high is None:
            return Edge(i, j, None, None, direction, middle)
        return Edge(i, j, at(high), None, linear.negative(direction), at(high - 1))
    return Edge(
        i, j, at(low), None if high is None else at(high), direction, at(low + 1 if high is None else (low + high) / 2)
    )
