"""Clusters in a hierarchy, and Lance and Williams's rule for the distances from a cluster that has just been merged."""

from fractions import Fraction
from typing import NamedTuple, TypeAlias

import sympy

from solver.exact.values import tidy
from solver.steps.formula import Call, Quantity, Term, Worked

EXTREMES = {"single": "min", "complete": "max"}
ON_SQUARES = ("centroid", "ward")
"""The linkages whose rule holds for squared Euclidean distances."""

Members: TypeAlias = tuple[int, ...]
"""Sample numbers, from 1 and ascending."""


class Cluster(NamedTuple):
    """They sort by their first samples. A merged one takes the next number after the samples'."""

    members: Members
    number: int

    @property
    def name(self) -> str:
        return f"G_{{{self.number}}}"


Pair: TypeAlias = tuple[Cluster, Cluster]


class Merge(NamedTuple):
    pair: Pair
    cluster: Cluster
    closest: list[Pair]
    """Every pair that was at the least distance."""


def singles(count: int) -> list[Cluster]:
    return [Cluster((number,), number) for number in range(1, count + 1)]


def members_of(pair: Pair) -> Members:
    return tuple(sorted(pair[0].members + pair[1].members))


def distance_name(one: int, other: int) -> str:
    return f"d_{{{one},{other}}}"


def weights(linkage: str, pair: Pair, other: Cluster) -> tuple[Fraction, Fraction, Fraction]:
    """Of the distance from each of the pair to the other cluster, and of that within the pair, which is taken off."""
    p, q, r = (len(cluster.members) for cluster in (*pair, other))
    if linkage == "ward":
        return Fraction(p + r, p + q + r), Fraction(q + r, p + q + r), Fraction(r, p + q + r)
    if linkage == "weighted":
        p = q = 1
    return Fraction(p, p + q), Fraction(q, p + q), Fraction(p * q * (linkage == "centroid"), (p + q) ** 2)


def updated(linkage: str, pair: Pair, other: Cluster, first: Quantity, second: Quantity, within: Quantity) -> Term:
    if linkage in EXTREMES:
        return Call(EXTREMES[linkage], first, second)
    a, b, c = (Quantity(sympy.Rational(w.numerator, w.denominator)) for w in weights(linkage, pair, other))
    if linkage not in ON_SQUARES:
        return a * first + b * second
    return Call("sqrt", Worked(a * _squared(first) + b * _squared(second) - c * _squared(within)))


def _squared(distance: Quantity) -> Quantity:
    return Quantity(tidy(distance.value**2), f"{distance.name}^2")
