"""Naive Bayes's estimates, as formulas that keep their counts unreduced."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import sympy

from solver.exact.values import ONE, ZERO, Scalar, Vector, tidy
from solver.spec.samples import Samples
from solver.steps.formula import Call, Labelled, Power, Product, Quantity, Quotient, Sum, Term, Worked, total


@dataclass(frozen=True)
class Tallies:
    """The training samples, by class and by column."""

    samples: Samples
    declared: tuple[tuple[str, ...], ...]

    @cached_property
    def columns(self) -> list[list[Vector]]:
        samples = self.samples
        groups = ([samples.points[i] for i in samples.members(c)] for c in range(len(samples.names)))
        return [list(zip(*group, strict=True)) for group in groups]

    @cached_property
    def _counts(self) -> list[list[Counter[str]]]:
        return [[Counter(v for v in column if isinstance(v, str)) for column in own] for own in self.columns]

    @cached_property
    def values(self) -> list[tuple[str, ...]]:
        """Those that each column can take: as declared, or else by first appearance. A continuous one has none."""
        columns = zip(*self.samples.points, strict=True)
        seen = (tuple(dict.fromkeys(v for v in column if isinstance(v, str))) for column in columns)
        return [declared or own for declared, own in zip(self.declared, seen, strict=True)]

    def size(self, label: int) -> int:
        return len(self.columns[label][0])

    def count(self, label: int, column: int, value: str) -> int:
        return self._counts[label][column][value]

    def is_seen(self, column: int, value: str) -> bool:
        return any(own[column][value] for own in self._counts)


def feature(column: int, samples: Samples) -> str:
    return f"x_{{{column + 1}}}" if len(samples.variables) > 1 else "x"


def subscript(label: int, column: int) -> str:
    return f"{{{label + 1}{',' * (max(label, column) > 8)}{column + 1}}}"


def share(count: int, whole: int, smoothing: Scalar, options: int) -> Quotient:
    """With the smoothing added once for each of the options."""
    top, bottom = Quantity(ONE * count), Quantity(ONE * whole)
    if smoothing == 0:
        return Quotient(top, bottom)
    added = Quantity(smoothing)
    return Quotient(Worked(top + added), Worked(bottom + options * added))


def unreduced(fraction: Quotient) -> Quotient:
    return Quotient(Quantity(fraction.top.value), Quantity(fraction.bottom.value))


def as_a_factor(formula: Term, carried: Quantity) -> Term:
    """Its counts, unless a student has put another value in their place."""
    if type(formula) is not Quotient or formula.value != carried.value:
        return carried
    return Labelled(carried.name, unreduced(formula))


class _Square(Power):
    """As a product, since SymPy asks many questions of a power's base."""

    def __init__(self, base: Term) -> None:
        self.base, self.exponent, self.value = base, 2, tidy(base.value * base.value)


@lru_cache(maxsize=256)  # leaving one sample out changes only its own class
def mean(values: Vector) -> Term:
    return Worked(total(map(Quantity, values))) / len(values)


@lru_cache(maxsize=256)
def variance(values: Vector, centre: Scalar, divisor: str) -> Term:
    size = Quantity(ONE * len(values))
    squares = Worked(total(_Square(Quantity(value) - Quantity(centre)) for value in values))
    return squares / (size if divisor == "N" else Worked(size - 1))


# Products and sums of exponentials are slow to tidy and no shorter for it, so these are left as they stand.


class Joint(Product):
    def __init__(self, factors: Sequence[Term]) -> None:
        self.factors, self.value = factors, sympy.Mul(*(factor.value for factor in factors))


class Evidence(Sum):
    def __init__(self, terms: Sequence[Term]) -> None:
        self.terms, self.value = [(1, term) for term in terms], sympy.Add(ZERO, *(term.value for term in terms))


class Ratio(Quotient):
    def __init__(self, top: Term, bottom: Term) -> None:
        self.top, self.bottom, self.value = top, bottom, top.value / bottom.value


TWO_PI = Labelled(r"2\pi", Quantity(2 * sympy.pi))


def exponent(x: Scalar, centre: Scalar, spread: Scalar) -> Term:
    return _Square(Quantity(x) - Quantity(centre)) / (2 * Quantity(spread))


@lru_cache(maxsize=256)
def _scale(spread: Scalar) -> Term:
    return Call("sqrt", Joint([TWO_PI, Quantity(spread)]))


def density(x: Scalar, centre: Scalar, spread: Scalar) -> Term:
    return Ratio(Call("exp", -exponent(x, centre, spread)), _scale(spread))
