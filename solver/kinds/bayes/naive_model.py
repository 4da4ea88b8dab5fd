"""Naive Bayes's estimates, as formulas that keep their counts unreduced."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, cmp_to_key, lru_cache

import sympy

from solver.exact.values import ONE, ZERO, Scalar, Vector, square_root
from solver.spec.samples import Samples
from solver.steps.formula import Call, Labelled, Product, Quantity, Quotient, Sum, Term, Worked, total

_IN_SYMPYS_ORDER = cmp_to_key(sympy.Basic.compare)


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


@lru_cache(maxsize=256)  # leaving one sample out changes only its own class
def mean(values: Vector) -> Term:
    return Worked(total(map(Quantity, values))) / len(values)


@lru_cache(maxsize=256)
def variance(values: Vector, centre: Scalar, divisor: str) -> Term:
    size = Quantity(ONE * len(values))
    squares = Worked(total((Quantity(value) - Quantity(centre)) ** 2 for value in values))
    return squares / (size if divisor == "N" else Worked(size - 1))


# Products and sums of exponentials are slow to tidy and no shorter for it, so these are left as they stand.


def _product(factors: Sequence[Scalar]) -> Scalar:
    parts = [part for factor in factors for part in sympy.Mul.make_args(factor)]
    fraction, square, pi_power, power = ONE, ONE, ZERO, ZERO
    for part in parts:
        base, own = (part.base, part.exp) if part.is_Pow or isinstance(part, sympy.exp) else (part, ONE)
        if part.is_Rational:
            fraction *= part
        elif base is sympy.E and own.is_Rational:
            power += own
        elif base is sympy.pi and own.is_Rational:
            pi_power += own
        elif base.is_Rational and own is sympy.S.Half:
            square *= base
        else:
            return sympy.Mul(*factors)
    return _gathered(fraction, square, pi_power, power)


def _gathered(fraction: Scalar, square: Scalar, pi_power: Scalar, power: Scalar) -> Scalar:
    """fraction · √square · π^pi_power · e^power in SymPy's own form, which SymPy takes ten times as long to find."""
    if not fraction or (square == 1 and not pi_power and not power):
        return fraction
    outside, root = square_root(square).as_coeff_Mul()
    return _side_by_side(fraction * outside, [root, sympy.pi**pi_power, _exponential(power)])


def _exponential(power: Scalar) -> Scalar:
    return sympy.exp(power, evaluate=power in (0, 1))


def _side_by_side(fraction: Scalar, unlike: list[Scalar]) -> Scalar:
    parts = (fraction, *sorted(unlike, key=_IN_SYMPYS_ORDER))
    return sympy.Mul(*(part for part in parts if part is not ONE), evaluate=False)


def _quotient(top: Scalar, bottom: Scalar) -> Scalar:
    """SymPy would ask at length about the sign of a sum of exponentials."""
    if not (top.is_Mul and bottom.is_Add and bottom.is_number) or any(part.is_Add for part in top.args):
        return top / bottom
    fraction, rest = top.as_coeff_mul()
    return _side_by_side(fraction, [*rest, sympy.Pow(bottom, -1, evaluate=False)])


class Joint(Product):
    def __init__(self, factors: Sequence[Term]) -> None:
        self.factors, self.value = factors, _product([factor.value for factor in factors])


class Evidence(Sum):
    def __init__(self, terms: Sequence[Term]) -> None:
        self.terms, self.value = [(1, term) for term in terms], sympy.Add(ZERO, *(term.value for term in terms))


class Ratio(Quotient):
    def __init__(self, top: Term, bottom: Term, value: Scalar | None = None) -> None:
        self.top, self.bottom, self.value = top, bottom, _quotient(top.value, bottom.value) if value is None else value


TWO_PI = Labelled(r"2\pi", Quantity(2 * sympy.pi))


def exponent(x: Scalar, centre: Scalar, spread: Scalar) -> Term:
    return (Quantity(x) - Quantity(centre)) ** 2 / (2 * Quantity(spread))


class _Known(Call):
    """A call whose value was found by a quicker way."""

    def __init__(self, function: str, argument: Term, value: Scalar) -> None:
        self.function, self.arguments, self.value = function, (argument,), value


@lru_cache(maxsize=256)
def _scale(spread: Scalar) -> Term:
    square = Joint([TWO_PI, Quantity(spread)])
    if spread.is_Rational and spread.p > 0:
        return _Known("sqrt", square, _gathered(ONE, 2 * spread, ONE / 2, ZERO))
    return Call("sqrt", square)


@lru_cache(maxsize=1024)
def density(x: Scalar, centre: Scalar, spread: Scalar) -> Term:
    power = -exponent(x, centre, spread)
    if not (power.value.is_Rational and spread.is_Rational and spread.p > 0):
        return Ratio(Call("exp", power), _scale(spread))
    top = _Known("exp", power, _exponential(power.value))
    return Ratio(top, _scale(spread), _gathered(ONE, ONE / (2 * spread), -ONE / 2, power.value))
