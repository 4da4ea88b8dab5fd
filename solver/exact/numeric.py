"""Numerical values of exact expressions. They decide signs and digits, and never enter a result unannounced."""

import threading
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, TypeAlias

import mpmath
import sympy

from solver.exact.values import NUMERICAL_DIGITS, ZERO, Phi, PhiInverse, Scalar, Tangent, Vector, X, normal_quantile

Real: TypeAlias = Any
"""An mpmath number or a Python float."""

_FUNCTIONS = {
    sympy.exp: "exp",
    sympy.log: "ln",
    sympy.sin: "sin",
    sympy.cos: "cos",
    sympy.tan: "tan",
    Tangent: "tan",
    sympy.atan: "atan",
    sympy.asin: "asin",
    sympy.acos: "acos",
    sympy.sinh: "sinh",
    sympy.cosh: "cosh",
    sympy.tanh: "tanh",
    sympy.erf: "erf",
    Phi: "ncdf",
}
_BUILT_IN: dict[Any, Callable[..., Real]] = {sympy.Abs: abs, sympy.Max: max, sympy.Min: min}
_PRECISIONS = (60, 130, 300, 700)
_TRUSTED_DIGITS = 45
_LARGEST_ARGUMENT = 1e100
_NEAR = 4


def arithmetic(digits: int) -> Any:
    """A context of our own, so that neither other threads nor the caller's mpmath settings change a result."""
    return _context(digits, threading.get_ident())


@lru_cache
def _context(digits: int, thread: int) -> Any:
    context = mpmath.mp.clone()
    context.dps = digits
    return context


def can_evaluate(formula: Scalar) -> bool:
    allowed = (sympy.Add, sympy.Mul, sympy.Pow, sympy.Rational, sympy.Symbol, sympy.NumberSymbol, PhiInverse)
    return all(
        isinstance(part, allowed) or part.func in _FUNCTIONS or part.func in _BUILT_IN
        for part in sympy.preorder_traversal(formula)
    )


def as_function(formula: Scalar, context: Any) -> Callable[[Real], Real]:
    """A formula in x as a function in an mpmath context. No source text is made or run."""
    if formula.is_Symbol and formula == X:
        return lambda x: x
    if not formula.free_symbols:
        constant = _evaluated(formula, context)
        return lambda _: constant
    function = _operation(formula, context)
    parts = [as_function(argument, context) for argument in formula.args]
    return lambda x: function(*[part(x) for part in parts])


@lru_cache(maxsize=8192)  # the same roots recur throughout a solution
def _evaluated(constant: Scalar, context: Any) -> Real:
    if constant.is_Atom:
        return _constant(constant, context)
    return _operation(constant, context)(*(_evaluated(part, context) for part in constant.args))


def _constant(atom: Scalar, context: Any) -> Real:
    if atom.is_Rational:
        return context.mpf(atom.p) / atom.q
    if atom.is_infinite:
        return context.inf if atom.is_extended_positive else -context.inf
    if atom.is_Float:
        return context.mpf(str(atom))
    return +getattr(context, {sympy.pi: "pi", sympy.E: "e"}[atom])


def _operation(formula: Scalar, context: Any) -> Callable[..., Real]:
    if formula.is_Add:
        return lambda *terms: context.fsum(terms)
    if formula.is_Mul:
        return lambda *factors: context.fprod(factors)
    if formula.is_Pow:
        return pow if formula.exp.is_Rational else _power
    if isinstance(formula, PhiInverse):
        return partial(_quantile, context)
    if isinstance(formula, sympy.exp | sympy.cosh | sympy.sinh | sympy.sin | sympy.cos | sympy.tan):
        return partial(_unless_huge, getattr(context, _FUNCTIONS[formula.func]))
    return _BUILT_IN.get(formula.func) or getattr(context, _FUNCTIONS[formula.func])


@lru_cache(maxsize=256)  # mpmath finds it by a search
def _quantile(context: Any, p: Real) -> Real:
    return normal_quantile(context, p) if context is not mpmath.fp else float(_quantile(arithmetic(30), p))


def _unless_huge(function: Callable[[Real], Real], argument: Real) -> Real:
    """mpmath would fill the memory with the exponent of e^(e^x), or with the digits of π for sin(e^x)."""
    if abs(argument) > _LARGEST_ARGUMENT:
        raise OverflowError
    return function(argument)


def _power(base: Real, exponent: Real) -> Real:
    return _unless_huge(partial(pow, base), exponent)


@lru_cache(maxsize=4096)
def approximate(constant: Scalar) -> Real:
    """A constant to 45 digits: worked at rising precision until two runs agree, and 0 if it cancels at every one."""
    if constant.is_Atom:
        return _constant(constant, arithmetic(_PRECISIONS[0]))
    constant = _with_lower_tails(constant)
    if constant.has(sympy.Float):
        return _approximate_numerical(constant)
    previous = None
    for digits in _PRECISIONS:
        try:
            value = as_function(constant, arithmetic(digits))(None)
        except ZeroDivisionError:
            value = None
        if value and previous and abs(value - previous) <= abs(value) / 10**_TRUSTED_DIGITS:
            return value
        previous = value
    return arithmetic(_PRECISIONS[0]).zero if value is not None else arithmetic(_PRECISIONS[0]).nan


def _approximate_numerical(constant: Scalar) -> Real:
    """More precision cannot help a value that holds a float, so what cancels to the float's last digits is 0."""
    context = arithmetic(_PRECISIONS[0])
    terms = [
        _evaluated(term, context) if term.has(sympy.Float) else context.convert(approximate(term))
        for term in sympy.Add.make_args(constant)
    ]
    total = context.fsum(terms)
    return total if abs(total) > max(map(abs, terms)) / 10 ** (NUMERICAL_DIGITS - 15) else context.zero


def _with_lower_tails(constant: Scalar) -> Scalar:
    """1 - Φ(40) loses every digit, while Φ(-40) loses none."""
    upper = {call: 1 - Phi(-call.args[0]) for call in constant.atoms(Phi) if approximate(call.args[0]) > 0}
    return sympy.expand_mul(constant.xreplace(upper), deep=False) if upper else constant


def is_real_number(constant: Scalar) -> bool:
    """Whether a constant is finite and real. SymPy itself lets 1/0 and ln(-1) through."""
    if constant.is_Rational:
        return True
    if constant.has(sympy.I, sympy.zoo, sympy.nan, sympy.oo, -sympy.oo, sympy.AccumBounds):
        return False
    try:
        value = approximate(constant)
    except (TypeError, OverflowError):  # max and min refuse complex numbers
        return False
    return not value.imag and bool(mpmath.isfinite(value))


def as_numerical(value: Real) -> Scalar:
    """An mpmath number as the float that marks a value as numerical."""
    return sympy.Float(value, NUMERICAL_DIGITS)


def numerical_dot(left: Vector, right: Vector) -> Scalar:
    """Of vectors that hold a float. What cancels to the float's last digits is 0."""
    terms = [approximate(a) * approximate(b) for a, b in zip(left, right, strict=True)]
    total = arithmetic(_PRECISIONS[0]).fsum(terms)
    return as_numerical(total) if abs(total) > max(map(abs, terms)) / 10 ** (NUMERICAL_DIGITS - 5) else ZERO


def rising_root(function: Callable[[Real], Real], low: Real, high: Real, digits: int) -> Real:
    """Where a rising function is 0, by Ridders' method; or the end that comes nearest. The ends may be very far off."""
    a = (low + high) / 2 if high - low < _NEAR else min(max(0 * low, low + 1), high - 1)
    fa = function(a)
    end, step = (low, -1) if fa > 0 else (high, 1)
    while fa:
        b = a + step if abs(step) < abs(end - a) / 2 else end - (end - a) / (2 * abs(step))
        if (fb := function(b)) * fa <= 0:
            return _ridders(function, a, fa, b, fb, digits)
        if b == end:
            return end
        a, fa, step = b, fb, step * 2
    return a


def _ridders(function: Callable[[Real], Real], a: Real, fa: Real, b: Real, fb: Real, digits: int) -> Real:
    x = previous = b
    for _ in range(4 * digits if fb else 0):
        middle = (a + b) / 2
        fm = function(middle)
        x = middle + (middle - a) * (fm if fa > 0 else -fm) / (fm**2 - fa * fb) ** 0.5
        if not (fx := function(x)) or abs(x - previous) * 10**digits <= abs(x):
            break
        a, fa = (middle, fm) if fm * fx < 0 else (a, fa) if fa * fx < 0 else (b, fb)
        b, fb, previous = x, fx, x
    return x
