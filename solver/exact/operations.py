"""The arithmetic behind typed maths, refusing what is undefined or too large before SymPy tries it."""

import re
from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache
from math import comb, log10

import sympy

from solver import limits
from solver.errors import ProblemError, quoted
from solver.exact.compare import equal
from solver.exact.numeric import approximate, is_real_number
from solver.exact.values import ZERO, Scalar

_NUMERAL = re.compile(r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE]([-+]?[0-9]+))?")
_LARGEST = 10**limits.DIGITS
_LARGEST_EXPONENT = 100_000
_MOST_TERMS = 5_000


def _too_large() -> ProblemError:
    return ProblemError(
        f"a number here is too large: the limit is {limits.DIGITS} digits, and a power of {limits.DEGREE} in a formula",
        "Rescale the problem.",
        sentence="too_large",
    )


@lru_cache(maxsize=4096)
def is_numeral(text: str) -> bool:
    return _NUMERAL.fullmatch(text) is not None


@lru_cache(maxsize=4096)
def numeral(text: str) -> Scalar:
    """A decimal numeral, exactly."""
    found = _NUMERAL.fullmatch(text)
    if not found:
        raise ProblemError(f"{quoted(text)} is not a number", "Write it with one decimal point at most, as in 1.25.")
    if len(text) > limits.DIGITS or abs(int(found[1] or 0)) > limits.DIGITS:
        raise _too_large()
    return sympy.Rational(*Decimal(text).as_integer_ratio())


def checked(value: Scalar) -> Scalar:
    """The value, if it is real, finite (or plain infinity) and within the limits."""
    if value in (sympy.oo, -sympy.oo):
        return value
    if any(max(abs(number.p), number.q) > _LARGEST for number in value.atoms(sympy.Rational)):
        raise _too_large()
    if any(p.exp.is_Rational and abs(p.exp) > limits.DEGREE for p in value.atoms(sympy.Pow)):
        raise _too_large()
    undefined = value.has(sympy.I, sympy.zoo, sympy.nan, sympy.oo, -sympy.oo)
    if undefined or (value.is_number and not is_real_number(value)):
        raise ProblemError(
            "this is not a real number",
            "Look for the root of a negative number, or the logarithm of zero or a negative number.",
            sentence="not_real",
        )
    return value


def divide(top: Scalar, bottom: Scalar) -> Scalar:
    if bottom.is_number and equal(bottom, ZERO):
        raise ProblemError("this divides by zero", "Mend the denominator.", sentence="not_real")
    return checked(top / bottom)


def power(base: Scalar, exponent: Scalar) -> Scalar:
    constant, _ = exponent.as_independent(*exponent.free_symbols, as_Add=True)
    size = abs(approximate(constant))
    digits = sum(_digits(*factor.as_base_exp()) for factor in sympy.Mul.make_args(base))
    if size > _LARGEST_EXPONENT or size * digits > limits.DIGITS:
        raise _too_large()
    if base.is_Add and size <= limits.DEGREE and comb(int(size) + len(base.args) - 1, int(size)) > _MOST_TERMS:
        raise ProblemError(
            f"multiplied out, this power has more than the limit of {_MOST_TERMS:,} terms",
            "Write it more simply.",
            sentence="too_large",
        )
    if base.is_number and exponent.is_Rational and exponent.q % 2 and approximate(base) < 0:
        return checked((-1) ** (exponent.p % 2) * (-base) ** exponent)  # the real odd root, not SymPy's complex one
    if exponent.is_negative and base.is_number:
        return divide(sympy.S.One, checked(base**-exponent))
    return checked(base**exponent)


def _digits(base: Scalar, exponent: Scalar) -> float:
    """Of a fraction or a root of one, which SymPy would multiply out in a power."""
    if not (base.is_Rational and exponent.is_Rational):
        return 0
    return log10(max(abs(base.p), base.q)) * abs(float(exponent))


def _growing(function: Callable[[Scalar], Scalar]) -> Callable[[Scalar], Scalar]:
    def bounded(argument: Scalar) -> Scalar:
        if argument.is_number and abs(approximate(argument)) > _LARGEST_EXPONENT:
            raise _too_large()
        return function(argument)

    return bounded


def _tangent(angle: Scalar) -> Scalar:
    value = sympy.tan(angle)  # which makes tan(1 + π/2) a cotangent, and nothing else of ours knows those
    return sympy.sin(angle) / sympy.cos(angle) if value.has(sympy.cot) else value


FUNCTIONS: dict[str, Callable[[Scalar], Scalar]] = {
    "sqrt": sympy.sqrt,
    "exp": lambda argument: power(sympy.E, argument),
    "ln": sympy.log,
    "log": sympy.log,
    "lg": lambda argument: sympy.log(argument, 10),
    "abs": sympy.Abs,
    "sin": _growing(sympy.sin),
    "cos": _growing(sympy.cos),
    "tan": _growing(_tangent),
    "atan": sympy.atan,
    "arctan": sympy.atan,
    "sinh": _growing(sympy.sinh),
    "cosh": _growing(sympy.cosh),
    "tanh": sympy.tanh,
}
CONSTANTS = {"pi": sympy.pi, "π": sympy.pi, "e": sympy.E} | dict.fromkeys(("inf", "infty", "infinity", "oo"), sympy.oo)
