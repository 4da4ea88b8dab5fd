"""The one rounding rule: half away from zero, from the exact value."""

from decimal import MAX_EMAX, MIN_EMIN, ROUND_DOWN, ROUND_HALF_UP, Context, Decimal

import mpmath

from solver.exact.numeric import approximate
from solver.exact.values import Scalar

_PRECISION = 42
# Cutting a quotient short never carries it across a half, so the later rounding is that of the exact value.
_CUT = Context(prec=_PRECISION, rounding=ROUND_DOWN, Emax=MAX_EMAX, Emin=MIN_EMIN)
_WHOLE_DIGITS = 10


def significant(value: Scalar, digits: int) -> Decimal:
    """The value to this many significant digits."""
    return _round(_as_decimal(value), digits)


def rounded(value: Scalar, digits: int) -> Decimal:
    """The value to this many decimal places, or significant digits where that is more, so its sign always shows."""
    number = _as_decimal(value)
    whole_digits = max(number.adjusted() + 1, 0)
    once = _round(number, digits + (whole_digits if whole_digits <= _WHOLE_DIGITS else 1))
    return once if whole_digits else _round(once, digits + (once.adjusted() == 0))  # 0.099999 is 0.1000, not 0.10000


def terminating(value: Scalar, places: int) -> Decimal | None:
    """The value as an exact decimal, if it ends within this many places."""
    if not value.is_Rational or 10**places % value.q:
        return None
    needed = next(n for n in range(places + 1) if 10**n % value.q == 0)
    return Decimal(f"{value.p * 10**needed // value.q}e-{needed}")


def _as_decimal(value: Scalar) -> Decimal:
    if value.is_Rational:
        return _CUT.divide(Decimal(value.p), Decimal(value.q))
    number = approximate(value)
    if number and abs(mpmath.mag(number)) > MAX_EMAX:
        raise OverflowError
    return Decimal(mpmath.nstr(number, _PRECISION))


def _round(number: Decimal, digits: int) -> Decimal:
    if not number:
        return Decimal(0)
    last_place = Decimal((0, (1,), number.adjusted() - digits + 1))
    return number.quantize(last_place, ROUND_HALF_UP, _CUT)
