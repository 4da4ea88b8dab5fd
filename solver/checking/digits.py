"""What a written number stands for, given its digits; and any value as plain numbers that can be held against it."""

from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple, TypeAlias, cast

import mpmath
import sympy

from solver.exact.compare import sample_values
from solver.exact.numeric import approximate, is_real_number
from solver.exact.piecewise import by_steps
from solver.exact.rounding import significant
from solver.exact.values import ONE, Scalar, Variable

Part: TypeAlias = tuple[int, Scalar]
"""One number of a value: which trial of the problem's symbols, and the term in x whose coefficient it is."""
Symbols: TypeAlias = frozenset[Scalar]

DIGITS = 40
_TRIALS = (1, 2, 3, 4)
SAME = Decimal("1e-16")
"""Two forms of one irrational number agree to this, even where one was integrated numerically."""
_MACHINE = Decimal("1e-12")
"""No more digits than a calculator or a spreadsheet gets right are held against a decimal."""
_BITS = 5000
"""A far tail of Φ that is smaller than this counts as 0."""
_CANCELLED = Decimal("1e-8")
_JUST_UNDER = 1 - Decimal("1e-12")


class Span(NamedTuple):
    low: Decimal
    high: Decimal

    def meets(self, other: "Span") -> bool:
        return self.low <= other.high and other.low <= self.high


class Band(NamedTuple):
    """The numbers that a written one could stand for."""

    value: Decimal
    strict: Span
    loose: Span
    """Also trusting a decimal with one significant digit, which the strict span takes as exact."""
    numeral: Decimal | None = None
    """The decimal with its digits, if the number is no more than that."""

    @classmethod
    def exactly(cls, value: Decimal, error: Decimal = Decimal(0)) -> "Band":
        span = Span(value - error, value + error)
        return cls(value, span, span)

    def by_one_habit(self, span: Span, *, cuts_off: bool) -> Span:
        """What is left of a span if it is known whether the digits were rounded or cut off."""
        if not self.numeral or span.low == span.high:
            return span
        inner, outer = (span.low, span.high) if self.value > 0 else (span.high, span.low)
        ends = (self.value * (1 - _MACHINE), outer) if cuts_off else (inner, 2 * self.value - inner)
        return Span(min(ends), max(ends))

    def negated(self) -> "Band":
        strict, loose = (Span(-span.high, -span.low) for span in (self.strict, self.loose))
        return Band(-self.value, strict, loose, None if self.numeral is None else -self.numeral)

    @property
    def unit(self) -> Decimal:
        """That of the last digit written."""
        return Decimal(0) if self.numeral is None else _unit(self.numeral)


NOTHING = Band.exactly(Decimal(0))


def _unit(numeral: Decimal) -> Decimal:
    return Decimal(1).scaleb(int(numeral.as_tuple().exponent))


def is_coarse(numeral: Decimal) -> bool:
    return len(numeral.as_tuple().digits) < 2


def _rounded_or_cut(numeral: Decimal) -> Span:
    size, unit = abs(numeral), _unit(numeral)
    high = size + max(unit * _JUST_UNDER, size * _MACHINE)
    low = size - max(unit / 2, size * _MACHINE) if size else -high
    return Span(-high, -low) if numeral < 0 else Span(low, high)


def as_decimal(number: Scalar) -> Decimal:
    return Decimal(number.p) / number.q if number.is_Rational else significant(number, DIGITS)


def as_rational(number: Decimal) -> Scalar:
    return sympy.Rational(*number.as_integer_ratio())


def trials(symbols: Symbols) -> tuple[int, ...]:
    return _TRIALS if symbols else (0,)


def _coefficients(value: Scalar, symbols: Symbols) -> dict[Part, Scalar]:
    found: dict[Part, Scalar] = {}
    for trial in trials(symbols):
        tried = value.xreplace(sample_values(symbols, trial)) if symbols else value
        if tried.is_Atom and not isinstance(tried, Variable):
            found[trial, ONE] = tried
            continue
        if (steps := by_steps(tried)) is not None:
            found |= {(trial, term): coefficient for term, coefficient in steps.items()}
            continue
        variables = tried.atoms(Variable)
        terms = list(sympy.Add.make_args(tried)) if variables else [tried]
        if variables and any(term.has(sympy.Add) for term in terms):
            terms = list(sympy.Add.make_args(sympy.expand(tried, power_exp=False, log=False)))
        for term in terms:
            factors = _with_one_exponential(sympy.Mul.make_args(term))
            rest = [factor for factor in factors if factor.free_symbols & variables]
            part = (trial, sympy.Mul(*rest))
            coefficient = sympy.Mul(*(factor for factor in factors if factor not in rest)) if rest else term
            found[part] = found[part] + coefficient if part in found else coefficient
    return found


def _with_one_exponential(factors: tuple[Scalar, ...]) -> tuple[Scalar, ...]:
    """e^(-x²) e^(2x) e^(-1) is the same term as e^(-(x - 1)²)."""
    powers = [factor for factor in factors if isinstance(factor, sympy.exp) or factor is sympy.E]
    if len(powers) < 2 or not any(power.has(Variable) for power in powers):
        return factors
    merged = sympy.exp(sympy.Add(*(power.as_base_exp()[1] for power in powers)))
    return (*(factor for factor in factors if factor not in powers), *sympy.Mul.make_args(merged))


def parts(value: Scalar | int, symbols: Symbols) -> Mapping[Part, Decimal] | None:
    """None where the value is not a real number, or a sum of real multiples of terms in x."""
    if isinstance(value, int) or value.is_Rational:
        number = Decimal(value) if isinstance(value, int) else as_decimal(value)
        return {(trial, ONE): number for trial in trials(symbols)}
    return _parts(value, symbols)


@lru_cache(maxsize=8192)
def _parts(value: Scalar, symbols: Symbols) -> dict[Part, Decimal] | None:
    found = {part: evaluated(number) for part, number in _coefficients(value, symbols).items()}
    return None if None in found.values() else cast("dict[Part, Decimal]", found)


@lru_cache(maxsize=8192)
def evaluated(number: Scalar) -> Decimal | None:
    """Term by term unless they cancel, since an error and a risk are sums of the same few values of Φ."""
    if number.is_Add:
        terms = [term.as_coeff_Mul() for term in number.args]
        values = [as_decimal(factor) * value for factor, rest in terms if (value := evaluated(rest)) is not None]
        if len(values) == len(terms) and abs(total := sum(values, Decimal(0))) > _CANCELLED * max(map(abs, values)):
            return total
    if not _is_real(number):
        return None
    size = 0 if number.is_Rational else mpmath.mag(approximate(number) or 1)
    return None if size > _BITS else Decimal(0) if size < -_BITS else as_decimal(number)


def _is_real(number: Scalar) -> bool:
    return bool(number.is_Rational or (number.is_number and is_real_number(number)))


def bands(value: Scalar, numerals: Mapping[Scalar, Decimal], symbols: Symbols) -> dict[Part, Band] | None:
    """For a written value in which a symbol stands in for each decimal. None where it is not real."""
    found = {}
    if exponentials := [power for power in value.atoms(sympy.exp) if power.has(Variable)]:  # so that like ones add up
        as_written = {mark: as_rational(numeral) for mark, numeral in numerals.items()}
        value = value.xreplace({power: power.xreplace(as_written) for power in exponentials})
    for part, coefficient in _coefficients(value, symbols).items():
        own = {mark: numerals[mark] for mark in coefficient.free_symbols if mark in numerals}
        band = _band(coefficient, own)
        if band is None:
            return None
        term = part[1]
        if not term.is_Atom:
            term = term.xreplace({mark: as_rational(numerals[mark]) for mark in term.free_symbols if mark in numerals})
        found[part[0], term] = band
    return found


def _band(coefficient: Scalar, numerals: Mapping[Scalar, Decimal]) -> Band | None:
    factor, mark = coefficient.as_coeff_Mul()
    if mark in numerals and (scale := as_decimal(factor).normalize()).as_tuple().digits == (1,):  # 0.5, -15%, 2.0×10³
        numeral = numerals[mark] * scale
        loose = _rounded_or_cut(numeral)
        return Band(numeral, Span(numeral, numeral) if is_coarse(numeral) else loose, loose, numeral)

    as_written = {mark: as_rational(numeral) for mark, numeral in numerals.items()}
    exact = coefficient.xreplace(as_written) if numerals else coefficient
    if not _is_real(exact):
        return None
    value = as_decimal(exact)
    _, strict, loose, _ = Band.exactly(value, abs(value) * SAME * (not exact.is_Rational))
    for mark, numeral in numerals.items():
        ends = (coefficient.xreplace(as_written | {mark: as_rational(end)}) for end in _rounded_or_cut(numeral))
        shifts = [Decimal(0), *(as_decimal(end) - value for end in ends if _is_real(end))]
        if not is_coarse(numeral):
            strict = Span(strict.low + min(shifts), strict.high + max(shifts))
        # Beside a root or a logarithm, as in 0.5 ln 2, such a decimal is a fraction and not a rounding.
        if not is_coarse(numeral) or exact.is_Rational:
            loose = Span(loose.low + min(shifts), loose.high + max(shifts))
    return Band(value, strict, loose)
