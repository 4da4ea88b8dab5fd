"""How a value is written: as typed, in its exact form, as a decimal, or both."""

from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache, partial
from itertools import combinations
from typing import Self

import sympy

from solver import limits
from solver.document import boxes
from solver.document.boxes import Atom, Box, Grid, number, row
from solver.document.spelling import Spelling, fraction, in_reading_order, signed_sum
from solver.exact.compare import equal
from solver.exact.grammar import Typing
from solver.exact.linear import is_matrix
from solver.exact.rounding import rounded, terminating
from solver.exact.values import Scalar, Value, Variable, is_numerical, scalars, split_constant

_TYPED_PLACES = 20
_WORKED_PLACES = 8
_SHORT_DENOMINATOR = 8
_LONGEST_ARRAY = 130
_LONGEST_WHOLE = 20
_TALLEST_COLUMN = 6


@dataclass(frozen=True)
class Numbers:
    digits: int = 4
    prefers_decimals: bool = False
    typed_as_decimals: frozenset[Scalar] = frozenset()
    longest_fraction: int = 14
    """How many digits a fraction may have before only its decimal is shown."""
    longest_form: int = 48
    """How many characters an irrational constant may have before only its decimal is shown."""
    guard_digits: int = 2
    """How many more digits a rounded number has in a substitution, so that redoing it gives the result shown."""
    as_typed: tuple[tuple[Scalar, str], ...] = ()
    """A student's decimals, as text: their last zeros matter, and a cache would take 0.50 for 0.5."""

    @classmethod
    def following(cls, typing: Typing, digits: int) -> Self:
        """Decimals where the author used them or gave measurements, and fractions where the author used those."""
        prefers_decimals = not typing.fractions and bool(typing.decimals or typing.has_samples)
        return cls(digits, prefers_decimals, frozenset(typing.decimals - typing.fractions))

    def apart(self, values: list[Scalar]) -> Self:
        """With enough digits that values which differ are seen to differ."""
        pairs = [(a, b) for a, b in combinations(values, 2) if a.is_finite and b.is_finite and (a - b).is_number]
        digits = self.digits
        while digits < limits.SHOWN_DIGITS and any(
            rounded(a, digits) == rounded(b, digits) and not equal(a, b) for a, b in pairs
        ):
            digits += 1
        return replace(self, digits=digits)

    def exact(self, value: Value, *, column: bool = False) -> Box | None:
        """The exact form, unless there is none or it is too long to read."""
        return _exact(self, value, column)

    def _exact(self, value: Value, column: bool) -> Box | None:
        entries = scalars(value)
        decimals = self.prefers_decimals and all(
            self._as_typed_or_worked(part, True) is not None
            for entry in entries
            for part in entry.atoms(sympy.Rational)
        )
        spelled = []
        for entry in entries:
            box = self._exact_scalar(entry, decimals)
            if box is None:
                return None
            spelled.append(box)
        digits_in_fractions = sum(
            _length(box) for box, entry in zip(spelled, entries, strict=True) if entry.is_number and boxes.is_tall(box)
        )
        if len(entries) > 1 and digits_in_fractions > (_LONGEST_ARRAY if is_matrix(value) else _LONGEST_ARRAY // 2):
            return None
        return _arrange(value, spelled, column)

    def decimal(self, value: Value, *, column: bool = False) -> tuple[Box, bool]:
        """The value in decimals, and whether anything was rounded."""
        entries = [_decimal(self, entry) for entry in scalars(value)]
        return _arrange(value, [box for box, _ in entries], column), any(inexact for _, inexact in entries)

    def shortest(self, value: Value, *, column: bool = False) -> tuple[Box, bool]:
        """One form only: the exact one if it can be read."""
        exact = self.exact(value, column=column)
        return (exact, False) if exact is not None else self.decimal(value, column=column)

    def in_a_formula(self, value: Scalar) -> Box:
        """A coefficient among roots and exponents: a fraction, unless that is long and it was typed as a decimal."""
        return self._rational(value, False) if value.q > _SHORT_DENOMINATOR else fraction(value)

    def _as_typed_or_worked(self, value: Scalar, decimals: bool) -> Decimal | None:
        if self.as_typed and (typed := dict(self.as_typed).get(abs(value))) is not None:
            return Decimal(f"-{typed}" if value < 0 else typed)
        if abs(value) in self.typed_as_decimals:
            return terminating(value, _TYPED_PLACES)
        return terminating(value, _WORKED_PLACES) if decimals else None

    def _rational(self, value: Scalar, decimals: bool) -> Box:
        ending = self._as_typed_or_worked(value, decimals) if value.q != 1 or self.as_typed else None
        return fraction(value) if ending is None else _digits(ending, plain=True)

    def _exact_scalar(self, value: Scalar, decimals: bool) -> Box | None:
        if value.is_Rational:
            if max(abs(value.p), value.q) >= 10 ** (2 * _LONGEST_WHOLE):
                return None
            box = self._rational(value, decimals)
            longest = self.longest_fraction if boxes.is_tall(box) else _LONGEST_WHOLE + 2
            return box if _length(box) <= longest else None
        if is_numerical(value) or (len(sympy.Add.make_args(value)) > self.longest_form and value.is_number):
            return None
        variables = value.atoms(Variable)
        has_parameters = bool(value.free_symbols - variables)
        if not has_parameters and any(self._exact_scalar(r, decimals) is None for r in value.atoms(sympy.Rational)):
            return None
        # Decimals suit a polynomial's coefficients, but not 0.5 - 0.5 ln 2 or an exponent.
        plain = bool(value.free_symbols) and value.is_polynomial() and not value.has(sympy.Function)
        box = Spelling(partial(self._rational, decimals=decimals) if plain else self.in_a_formula)(value)
        if variables and not has_parameters and value.is_polynomial():
            return (
                box if all(self._exact_scalar(c, decimals) is not None for c in _by_monomial(value).values()) else None
            )
        return box if value.free_symbols or _length(box) <= self.longest_form else None

    def _decimal_scalar(self, value: Scalar) -> tuple[Box, bool]:
        if value.is_infinite:
            return Spelling()(value), False
        if value.is_number:
            digits = rounded(value, self.digits)
            ending = terminating(value, _TYPED_PLACES)
            if ending is not None and ending == digits:
                return _digits(ending if digits.adjusted() < _LONGEST_WHOLE else digits), False
            return _digits(digits), True
        terms = _by_monomial(value)
        parts, inexact = [], is_numerical(value)
        for term in in_reading_order([rest * (-1 if c.is_negative else 1) for rest, c in terms.items()]):
            rest = term if term in terms else -term
            size, was_rounded = _decimal(self, terms[rest])
            inexact |= was_rounded
            if rest == 1:
                parts.append(size)
                continue
            factor = Spelling(lambda n: fraction(n) if n.is_Rational else self._decimal_scalar(n)[0])(rest)
            sign = [boxes.NEGATIVE] if boxes.is_negative(size) else []
            size = row(*boxes.items(size)[len(sign) :])
            parts.append(row(*sign, factor if size == number(1) else boxes.product([size, factor])))
        return signed_sum(parts), inexact


_exact = lru_cache(maxsize=4096)(Numbers._exact)  # a sheet writes most of its values several times
_decimal = lru_cache(maxsize=4096, typed=True)(Numbers._decimal_scalar)


def _by_monomial(value: Scalar) -> dict[Scalar, Scalar]:
    """The constant that multiplies each product of symbols."""
    terms: dict[Scalar, Scalar] = {}
    for term in sympy.Add.make_args(value):
        coefficient, rest = split_constant(term)
        terms[rest] = terms.get(rest, 0) + coefficient
    return terms


def _length(box: Box) -> int:
    return sum(len(part.text) for part in boxes.walk(box) if isinstance(part, Atom) and part != boxes.NEGATIVE)


def _digits(value: Decimal, *, plain: bool = False) -> Box:
    size: Box = number(f"{value.copy_abs():f}") if plain or -7 < value.adjusted() < 10 else _scientific(value)
    return row(boxes.NEGATIVE, size) if value < 0 else size


def _scientific(value: Decimal) -> Box:
    mantissa, exponent = f"{value.copy_abs():e}".split("e")
    power = boxes.raised(number(10), fraction(sympy.Integer(exponent)))
    return row(number(mantissa), Atom("×", "operator"), power)


def _arrange(value: Value, entries: list[Box], column: bool) -> Box:
    if len(entries) == 1:
        return entries[0]
    if is_matrix(value):
        width = len(value[0])
        return boxes.bracketed(Grid(tuple(tuple(entries[i : i + width]) for i in range(0, len(entries), width))))
    return vector(entries, column=column)


def vector(entries: list[Box], *, column: bool) -> Box:
    if len(entries) == 1:
        return entries[0]
    if column and len(entries) <= _TALLEST_COLUMN:
        return boxes.bracketed(Grid(tuple((entry,) for entry in entries)))
    return boxes.raised(boxes.bracketed(boxes.joined(entries)), boxes.TRANSPOSE)
