"""Distances, the ranking of neighbours and their vote, for every nearest-neighbour rule."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from solver.exact import linear
from solver.exact.compare import by_value, compare
from solver.exact.values import Scalar, Vector
from solver.kinds.base import break_tie
from solver.spec.fields import choice
from solver.steps.formula import Call, Dot, Quantity, Sum, Term, Worked, total

METRIC = choice("metric", "euclidean", "manhattan", "chebyshev")
TIED_VOTE = choice("ties", "nearest", "none", "lowest", "highest")


def separation(point: Vector, sample: Vector, metric: str) -> Term:
    """What neighbours are ranked by: the distance, squared if it is Euclidean."""
    if metric == "euclidean" and len(point) > 1 and linear.is_rational((point, sample)):
        return _SquaredDistance(point, sample)
    sizes = [_size_of_gap(a, b, metric == "euclidean") for a, b in zip(point, sample, strict=True)]
    return Call("max", *sizes) if metric == "chebyshev" and len(sizes) > 1 else total(sizes)


class _SquaredDistance(Sum):
    """Its terms are built when they are printed, as those of only a few in a long table are."""

    def __init__(self, point: Vector, sample: Vector) -> None:
        self._ends, self.value = (point, sample), linear.squared_distance(point, sample)

    @cached_property
    def terms(self) -> Sequence[tuple[int, Term]]:  # type: ignore[override]
        return [(1, _size_of_gap(a, b, True)) for a, b in zip(*self._ends, strict=True)]


@lru_cache(maxsize=8192, typed=True)  # a table of measurements has few distinct values
def _size_of_gap(a: Scalar, b: Scalar, is_squared: bool) -> Term:
    gap = Quantity(a) - Quantity(b)
    return Worked(gap**2 if is_squared else Call("abs", gap))


@lru_cache(maxsize=1024)
def _squared_length(point: Vector) -> Term:
    return Quantity(Dot(Quantity(point), Quantity(point)).value)


def by_another_formula(point: Vector, sample: Vector, metric: str) -> Term:
    """The same separation, for a closing check."""
    if metric == "euclidean":
        product = Quantity(Dot(Quantity(point), Quantity(sample)).value)
        return _squared_length(point) - 2 * product + _squared_length(sample)
    ordered = [(a, b) if compare(a, b) >= 0 else (b, a) for a, b in zip(point, sample, strict=True)]
    if metric == "manhattan":
        return total(Quantity(larger) for larger, _ in ordered) - total(Quantity(smaller) for _, smaller in ordered)
    return Call("max", *(Quantity(larger) - Quantity(smaller) for larger, smaller in ordered))


def ranked(separations: Sequence[Scalar]) -> list[int]:
    """The samples, nearest first. The sort is stable, so of equal distances the lower number comes first."""
    return sorted(range(len(separations)), key=lambda i: by_value(separations[i]))


def count_votes(neighbours: Sequence[int], labels: Sequence[int], class_count: int) -> list[int]:
    return [sum(labels[i] == label for i in neighbours) for label in range(class_count)]


def leaders(votes: Sequence[int]) -> list[int]:
    return [label for label, count in enumerate(votes) if count == max(votes)]


def winner(votes: Sequence[int], neighbours: Sequence[int], labels: Sequence[int], ties: str) -> int | None:
    tied = leaders(votes)
    if ties == "nearest":
        return next(labels[i] for i in neighbours if labels[i] in tied)
    return break_tie(tied, ties)


class Rule(NamedTuple):
    """The k-NN rule on one set of labels, for decisions whose working is not recorded."""

    labels: Sequence[int]
    class_count: int
    k: int
    ties: str

    def decision(self, order: Sequence[int]) -> int | None:
        nearest = order[: self.k]
        return winner(count_votes(nearest, self.labels, self.class_count), nearest, self.labels, self.ties)

    def other_outcomes(self, separations: Sequence[Scalar]) -> dict[int, int | None]:
        """For each class, the decision if its samples came first among equal distances, where that is another one."""
        order = ranked(separations)
        reach = separations[order[self.k - 1]]
        within = [i for i in order if compare(separations[i], reach) <= 0]
        outcomes = {
            favoured: self.decision(
                sorted(within, key=lambda i: (by_value(separations[i]), self.labels[i] != favoured))
            )
            for favoured in sorted({self.labels[i] for i in within})
        }
        return {favoured: outcome for favoured, outcome in outcomes.items() if outcome != self.decision(order)}
