"""What SymPy is kept from under a deadline, which cannot interrupt one operation or give memory back.

That is a power with very many digits or terms, and the modular power in a test for primes, which any root calls for.
"""

from collections.abc import Callable
from contextvars import ContextVar, copy_context
from math import comb, log10
from typing import Any, TypeVar

import sympy
from sympy.external import ntheory

from solver import limits

Result = TypeVar("Result")
_IS_TIMED = ContextVar("is_timed", default=False)
_QUICK_BITS = 2000
_MOST_TERMS = 300_000
"""More than SymPy can multiply out within the time limit."""


def in_short_steps(work: Callable[[], Result]) -> Result:
    """Any other use of SymPy in this process stays as it is."""
    context = copy_context()
    context.run(_IS_TIMED.set, True)
    return context.run(work)


def is_too_large(error: Exception) -> bool:
    """Python refuses to print a whole number of over 4,300 digits, with an error that has no class of its own."""
    return isinstance(error, OverflowError) or (type(error) is ValueError and "integer string conversion" in str(error))


def _with_few_digits(power: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    def bounded_power(base: Any, exponent: Any) -> Any:
        if isinstance(exponent, sympy.Rational) and _IS_TIMED.get() and (size := max(abs(base.p), base.q)) > 1:
            most = int(limits.COMPUTED_DIGITS / log10(size))
            if abs(exponent.p) // exponent.q > most:
                raise OverflowError
            if base.q == 1 and base.p > 0 and exponent.p > most:
                return None  # which leaves it as it is: simplifying 18^(p/q) may work out 18^p
        return power(base, exponent)

    return bounded_power


def _with_few_terms(expand: Callable[..., Any]) -> Callable[..., Any]:
    def bounded_expansion(power: Any, **hints: Any) -> Any:
        if power.base.is_Add and power.exp.is_Rational and _IS_TIMED.get():
            degree = min(abs(power.exp.p) // power.exp.q, _MOST_TERMS)
            if comb(degree + len(power.base.args) - 1, degree) > _MOST_TERMS:
                raise OverflowError
        return expand(power, **hints)

    return bounded_expansion


def _of_low_degree(dense: Callable[..., Any]) -> Callable[..., Any]:
    """SymPy takes 2^(na) for a polynomial of degree n in 2^a, and lists all its coefficients."""

    def bounded_polynomial(cls: type, terms: Any, options: Any) -> Any:
        if _IS_TIMED.get() and any(degree > _MOST_TERMS for degree in sympy.flatten(terms)):
            raise OverflowError
        return dense(cls, terms, options)

    return bounded_polynomial


def _modular_power(base: int, exponent: int, modulus: int | None = None) -> int:
    if modulus is None or exponent.bit_length() < _QUICK_BITS or exponent < 0:
        return pow(base, exponent, modulus)
    result = 1
    for byte in exponent.to_bytes(exponent.bit_length() // 8 + 1):
        result = pow(result, 256, modulus) * pow(base, byte, modulus) % modulus
    return result


for _number in (sympy.Rational, sympy.Integer):
    _number._eval_power = _with_few_digits(_number._eval_power)
sympy.Pow._eval_expand_multinomial = _with_few_terms(sympy.Pow._eval_expand_multinomial)
sympy.Poly._from_dict = classmethod(_of_low_degree(sympy.Poly._from_dict.__func__))
ntheory.pow = _modular_power
