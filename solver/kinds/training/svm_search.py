"""The exact optimum of the hard-margin dual, by Goldfarb and Idnani's active-set method.

Every trial is the optimum for a few affinely independent samples, and has a greater dual objective than the one before.
So no set comes twice, and the search ends: at the optimum, or with multipliers that can grow without bound.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

import sympy

from solver.errors import ProblemError
from solver.exact import linear
from solver.exact.compare import UnknownSignError, compare, least, sign
from solver.exact.separation import in_whole_numbers
from solver.exact.values import ONE, ZERO, Matrix, Scalar, Vector, tidy

Inner: TypeAlias = Callable[[int, int], Scalar]
"""The inner product of two samples, by their positions."""
Multipliers: TypeAlias = dict[int, Scalar]
"""By sample. The others' are 0."""

_MOST_PAIRS_COMPARED = 400
_EFFORT = 30_000_000
"""In operations on small integers and not in seconds, so that every machine gives the same sheet."""
_SYMBOLIC_COST = 300


class Trial(NamedTuple):
    alpha: Multipliers
    w0: Scalar
    short: tuple[int, Scalar] | None
    """The sample that is brought in next, and its y g(x), which is under 1."""


class Search(NamedTuple):
    trials: tuple[Trial, ...]
    starts_closest: bool
    proof: Vector | None = None
    """For inseparable classes: λ ≥ 0, not all 0, with Σ λ y = 0 and Σ λ y x = 0."""


def spread_out(alpha: Multipliers, count: int) -> Vector:
    return tuple(alpha.get(i, ZERO) for i in range(count))


def differences(inner: Inner, members: Sequence[int], origin: int) -> Matrix:
    """The inner products of the samples, each less the one at the origin."""
    return tuple(
        tuple(linear.total([inner(i, j), -inner(i, origin), -inner(origin, j), inner(origin, origin)]) for j in members)
        for i in members
    )


def _balanced(matrix: Matrix, sides: Vector, members: Sequence[int], y: Vector, owed: Scalar = ZERO) -> Multipliers:
    """Solve for α y of all members but the last, whose own makes them add up to what is owed."""
    signed = linear.multiply(linear.inverse(matrix), sides) if matrix else ()
    last = linear.total([owed, *linear.negative(signed)])
    return {i: tidy(y[i] * value) for i, value in zip(members, (*signed, last), strict=True)}


def stationary(inner: Inner, members: Sequence[int], y: Vector) -> Multipliers:
    """Where the dual is greatest if only these multipliers may differ from 0, and they may have any sign."""
    *free, last = members
    return _balanced(differences(inner, free, last), tuple(y[i] - y[last] for i in free), members, y)


@lru_cache(maxsize=32)
def search(points: Matrix, y: Vector) -> Search:
    return search_by(cache(lambda i, j: linear.dot(points[i], points[j])), y)


def search_by(inner: Inner, y: Vector) -> Search:
    return _Searcher(inner, y).run()


class _Searcher:
    def __init__(self, inner: Inner, y: Vector) -> None:
        self.inner, self.y, self.effort = inner, y, _EFFORT

    def run(self) -> Search:
        (first, newcomer), is_closest = self.first_pair()
        alpha, trials = {first: ZERO}, list[Trial]()
        while True:
            alpha, is_bounded = self.bring_in(newcomer, alpha)
            if not is_bounded:
                return Search(tuple(trials), is_closest, in_whole_numbers(spread_out(alpha, len(self.y))))
            trials.append(trial := self.tried(alpha))
            if trial.short is None:
                return Search(tuple(trials), is_closest)
            newcomer = trial.short[0]

    def first_pair(self) -> tuple[tuple[int, int], bool]:
        first, second = ([i for i, own in enumerate(self.y) if own == side] for side in (1, -1))
        if len(first) * len(second) <= _MOST_PAIRS_COMPARED:
            pairs = [(i, j) for i in first for j in second]
            with suppress(UnknownSignError):
                return pairs[least([differences(self.inner, [i], j)[0][0] for i, j in pairs])[0]], True
        return (first[0], second[0]), False

    def tried(self, alpha: Multipliers) -> Trial:
        y, signed = self.y, tuple(self.y[j] * value for j, value in alpha.items())
        self.spend(15 * len(y) * len(alpha), signed)
        along = [linear.dot(signed, tuple(self.inner(i, j) for j in alpha)) for i in range(len(y))]
        w0 = linear.difference(y[min(alpha)], along[min(alpha)])
        scores = [linear.dot((own, own), (value, w0)) for own, value in zip(y, along, strict=True)]
        try:
            worst = least(scores)[0]
        except UnknownSignError:  # any sample that falls short will do
            worst = next((i for i, score in enumerate(scores) if compare(score, ONE) < 0), min(alpha))
        return Trial(alpha, w0, (worst, scores[worst]) if compare(scores[worst], ONE) < 0 else None)

    def bring_in(self, newcomer: int, alpha: Multipliers) -> tuple[Multipliers, bool]:
        """Raise its multiplier while the others stay on the margin, until it is there too.

        A sample whose multiplier reaches 0 on the way leaves. If nothing stops the rise, return its direction.
        """
        alpha = alpha | {newcomer: ZERO}
        while True:
            rates, curvature = self.direction(newcomer, [i for i in alpha if i != newcomer])
            stops = {i: tidy(-alpha[i] / rate) for i, rate in rates.items() if sign(rate) < 0}
            if sign(curvature) > 0:
                stops = {newcomer: tidy(self.slope(alpha, rates) / curvature)} | stops
            if not stops:
                return rates, False
            stopper = list(stops)[least(list(stops.values()))[0]]
            alpha = {i: tidy(value + stops[stopper] * rates[i]) for i, value in alpha.items()}
            if stopper == newcomer:
                return {i: alpha[i] for i in sorted(alpha) if sign(alpha[i])}, True
            del alpha[stopper]

    def direction(self, newcomer: int, members: list[int]) -> tuple[Multipliers, Scalar]:
        """How fast each multiplier changes with the newcomer's, and the squared length of the change in w."""
        (*free, last), y = members, self.y
        *rows, own = differences(self.inner, [*free, newcomer], last)
        self.spend(len(members) ** 4, own)
        sides = linear.scale(-y[newcomer], own[:-1])
        rates = _balanced(tuple(row[:-1] for row in rows), sides, members, y, -y[newcomer])
        curvature = linear.dot((*(y[newcomer] * y[i] * rates[i] for i in free), ONE), own)
        return rates | {newcomer: ONE}, curvature

    def slope(self, alpha: Multipliers, rates: Multipliers) -> Scalar:
        """That of the dual objective in this direction."""
        y, signed = self.y, tuple(self.y[j] * value for j, value in alpha.items())
        gradient = tuple(1 - y[i] * linear.dot(signed, tuple(self.inner(i, j) for j in alpha)) for i in rates)
        return linear.dot(gradient, tuple(rates.values()))

    def spend(self, operations: int, numbers: Vector) -> None:
        self.effort -= operations * max(map(_cost_of, numbers))
        if self.effort < 0:
            raise ProblemError(
                "finding the exact support vectors of these samples would take too long",
                "Give fewer samples or coordinates, or write roots and other functions as short decimals.",
            )


def _cost_of(number: Scalar) -> int:
    if number.is_Rational:
        return 1 + int(number.q).bit_length() // 512
    return _SYMBOLIC_COST * (1 + int(sympy.count_ops(number)))
