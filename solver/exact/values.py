"""What a value is, and the one tidy form that results are kept in."""

from functools import cache, lru_cache, partial, reduce
from itertools import product
from math import gcd, prod
from operator import add, mul
from typing import Any, TypeAlias

import mpmath
import sympy
from sympy.core.function import Application

Scalar: TypeAlias = sympy.Expr
Vector: TypeAlias = tuple[Scalar, ...]
Matrix: TypeAlias = tuple[Vector, ...]
Value: TypeAlias = Any
"""A scalar, a vector or a matrix: tuples nested to any depth."""

ZERO, ONE = sympy.S.Zero, sympy.S.One
INFINITY = sympy.oo
NUMERICAL_DIGITS = 50
"""A value with no closed form is carried as a float of this many digits, and nothing else is ever a float."""


_LARGEST_POWER = 1000
_BITS_OF_A_SMALL_PRIME = 15


class Variable(sympy.Symbol):  # type: ignore[misc]
    """A coordinate (x, x1, x2, ...), as opposed to a parameter."""


class Probability(sympy.Symbol):  # type: ignore[misc]
    """A parameter strictly between 0 and 1."""


class Phi(sympy.Function):  # type: ignore[misc]
    """The standard normal distribution function."""

    @classmethod
    def eval(cls, z: Scalar) -> Scalar | None:
        if isinstance(z, PhiInverse):
            return z.args[0]
        if z.is_Mul and isinstance(-z, PhiInverse):
            return 1 - (-z).args[0]
        return {ZERO: sympy.S.Half, INFINITY: ONE, -INFINITY: ZERO}.get(z)

    def _eval_is_positive(self) -> bool:
        return True

    def _eval_mpmath(self) -> tuple[Any, Any]:
        return mpmath.ncdf, self.args


class PhiInverse(sympy.Function):  # type: ignore[misc]
    """The standard normal quantile. As in a table, that of a number is taken in the upper half."""

    @classmethod
    def eval(cls, p: Scalar) -> Scalar | None:
        if isinstance(p, Phi):
            return p.args[0]
        if not (p.is_number and p.is_comparable):
            return None
        if not 0 < p < 1:
            return sympy.nan
        return ZERO if p == sympy.S.Half else -cls(1 - p) if p < sympy.S.Half else None

    def _eval_is_real(self) -> bool:
        return True

    def _eval_is_positive(self) -> bool | None:
        found: bool | None = sympy.together(2 * self.args[0] - 1).is_positive
        return found

    def _eval_mpmath(self) -> tuple[Any, Any]:
        return partial(normal_quantile, mpmath.mp), self.args


class Tangent(sympy.Function):  # type: ignore[misc]
    """Of an angle between -π/2 and π/2. SymPy's own turns tan(19π/40) into a page of nested roots."""

    @classmethod
    def eval(cls, angle: Scalar) -> Scalar | None:
        if isinstance(angle, sympy.atan) or (12 * angle / sympy.pi).is_Integer:
            return sympy.tan(angle)
        return -cls(-angle) if angle.could_extract_minus_sign() else None

    def _eval_is_real(self) -> bool:
        return True

    def _eval_is_positive(self) -> bool | None:
        found: bool | None = sympy.together(self.args[0]).is_positive
        return found

    def _eval_mpmath(self) -> tuple[Any, Any]:
        return mpmath.tan, self.args


def normal_quantile(context: Any, p: Any) -> Any:
    if not 0 < p < 1:
        return context.nan
    return context.sqrt(2) * context.erfinv(2 * p - 1)


X = Variable("x", real=True)


def coordinates(dimension: int) -> Vector:
    return (X,) if dimension == 1 else tuple(Variable(f"x{i + 1}", real=True) for i in range(dimension))


def scalars(value: Value) -> list[Scalar]:
    """Every entry of a scalar, vector or matrix."""
    return [entry for part in value for entry in scalars(part)] if isinstance(value, tuple | list) else [value]


def is_numerical(value: Scalar) -> bool:
    return not value.is_Rational and bool(value.has(sympy.Float))


def split_constant(term: Scalar) -> tuple[Scalar, Scalar]:
    """A product as its constant factor and the rest, far sooner than by `as_independent`."""
    factor, rest = term.as_coeff_Mul()
    factors = sympy.Mul.make_args(rest)
    varying = [own for own in factors if own.free_symbols]
    if len(varying) == len(factors):
        return factor, rest
    return sympy.Mul(factor, *(own for own in factors if own not in varying)), sympy.Mul(*varying)


def tidy(value: Scalar) -> Scalar:
    """Multiply out and collect, leaving functions and their arguments as they are. Far cheaper than `simplify`."""
    return value if value.is_Atom else _tidy(value)


@cache
def _mask(position: int) -> Scalar:
    """Reused, so that SymPy's own cache recognises a masked formula."""
    return sympy.Dummy(f"mask{position}", real=True)


@lru_cache(maxsize=4096)
def _tidy(value: Scalar) -> Scalar:
    if all(_is_plain_constant(term) or _is_plain_exponential(term) for term in sympy.Add.make_args(value)):
        return value
    if value.is_number and value.has(sympy.Float):
        return value.evalf(NUMERICAL_DIGITS)
    if value.is_number and (surds := _sum_of_surds(value)) is not None:
        return surds
    masks = {call: _mask(i) for i, call in enumerate(sympy.ordered(value.atoms(Application)))}
    masked = value.xreplace(masks)
    if any(power.base.is_Add and power.exp.is_negative for power in masked.atoms(sympy.Pow)):
        only_roots = masked.is_number and not masked.has(sympy.pi, sympy.E)
        masked = _multiply_out(sympy.radsimp(masked)) if only_roots else _over_one_denominator(masked)
    elif value.free_symbols and not value.has(Variable):
        masked = _shortest(_multiply_out(masked), list(masks.values()))
    else:
        masked = _multiply_out(masked)
    return masked.xreplace({mask: call for call, mask in masks.items()})


def _is_plain_constant(term: Scalar) -> bool:
    """Such as 2/3, 3 ln 2 or 2√5, of which a sum is tidy as it stands."""
    factor, rest = term.as_coeff_Mul()
    is_simple = isinstance(rest, sympy.log) or (rest.is_Pow and rest.exp is sympy.S.Half)
    return bool(factor.is_Rational and (rest is ONE or (is_simple and rest.args[0].is_Rational)))


def _is_plain_exponential(term: Scalar) -> bool:
    """Such as √2 e^(-9/2)/(2√π), a normal density at a point."""
    powers = (factor.as_base_exp() for factor in sympy.Mul.make_args(term) if not factor.is_Rational)
    return all(
        power.is_Rational and (base is sympy.E or base is sympy.pi or (base.is_Integer and power is sympy.S.Half))
        for base, power in powers
    )


def _sum_of_surds(value: Scalar) -> Scalar | None:
    """Sums, products and simple quotients of square roots, multiplied out several times sooner than by `expand`."""
    if value.is_Rational:
        return value
    if value.is_Pow:
        if value.exp is sympy.S.Half:
            return value if _sum_of_surds(value.base) == value.base else None
        if value.exp == 2 and (base := _sum_of_surds(value.base)) is not None:
            return _product_of_surds([base, base])
        if value.exp == -1 and value.base.is_Add and len(value.base.args) == 2:
            a, b = value.base.args
            if _is_plain_constant(a) and _is_plain_constant(b) and (norm := a**2 - b**2).is_Rational and norm:
                return a / norm - b / norm
        return None
    if not (value.is_Add or value.is_Mul) or None in (parts := [_sum_of_surds(part) for part in value.args]):
        return None
    if value.is_Add:
        return value if tuple(parts) == value.args else sympy.Add(*parts)
    if tuple(parts) == value.args and not any(part.is_Add for part in value.args):
        return value
    return _product_of_surds(parts)


def _product_of_surds(sums: list[Scalar]) -> Scalar | None:
    terms = [_sum_of_surds(sympy.Mul(*factors)) for factors in product(*map(sympy.Add.make_args, sums))]
    return None if None in terms else sympy.Add(*terms)


def _multiply_out(value: Scalar) -> Scalar:
    return sympy.expand(value, power_base=False, power_exp=False, log=False, basic=False)


def _shortest(expanded: Scalar, functions: list[Scalar]) -> Scalar:
    """A formula in parameters: b(1 - p)/p rather than b/p - b, and each function only once."""
    if functions:
        return sympy.collect(expanded, functions, sympy.factor_terms)
    has_denominator = any(power.exp.is_negative for power in expanded.atoms(sympy.Pow))
    return sympy.factor(expanded) if has_denominator else expanded


def _over_one_denominator(value: Scalar) -> Scalar:
    """A quotient in lowest terms, or a sum of such where that is shorter."""
    variables = sorted(value.atoms(Variable), key=str)
    if variables and value.is_polynomial(*variables):
        return sympy.Poly(value, *variables).as_expr()
    termwise = sympy.Add(*(sympy.factor(term) for term in sympy.Add.make_args(value)))
    return min(sympy.factor(value), termwise, key=sympy.count_ops)


def square_root(value: Scalar) -> Scalar:
    if value.is_Rational:
        return _rational_root(value.p, value.q) if value.p > 0 else sympy.sqrt(value)
    if value.free_symbols:
        return sympy.sqrt(sympy.factor(value))
    content, rest = value.as_content_primitive()
    outside, root = sympy.sqrt(content).as_coeff_Mul()
    return outside * sympy.sqrt(root**2 * rest)


def _rational_root(numerator: int, denominator: int) -> Scalar:
    """The form that `sympy.sqrt` gives, several times faster: a table of distances needs thousands."""
    taken_out, inside = _without_squares(numerator * denominator)
    outside = sympy.Rational(taken_out, denominator)
    root = sympy.Pow(inside, sympy.S.Half, evaluate=False)
    return outside if inside == 1 else root if outside is ONE else sympy.Mul(outside, root, evaluate=False)


def _without_squares(number: int) -> tuple[int, int]:
    """a and b with a²b equal to the number, as far as SymPy looks for squares. Nothing has to be factored for that."""
    outside, inside, is_odd = 1, 1, True
    primes = gcd(number, _small_primes(min(number.bit_length() // 2 + 1, _BITS_OF_A_SMALL_PRIME)))
    while primes > 1:
        number //= primes
        outside, inside = (outside, inside * primes) if is_odd else (outside * primes, inside // primes)
        primes, is_odd = gcd(number, primes), not is_odd
    may_be_a_power = number.bit_length() > 2 * _BITS_OF_A_SMALL_PRIME
    base, power = (may_be_a_power and sympy.perfect_power(number)) or (number, 1)
    return outside * int(base) ** (power // 2), inside * int(base) ** (power % 2)


@cache
def _small_primes(bits: int) -> int:
    """Their product."""
    return prod(sympy.sieve.primerange(2**bits))


def substitute(formula: Scalar, replacements: dict[Scalar, Scalar]) -> Scalar:
    """The formula at a point, tidied inside its functions too."""
    return tidy(_put_in(formula, replacements))


def _put_in(value: Scalar, replacements: dict[Scalar, Scalar]) -> Scalar:
    if value.is_Atom:
        return replacements.get(value, value)
    arguments = [_put_in(argument, replacements) for argument in value.args]
    if (value.is_Add or value.is_Mul) and all(argument.is_Rational for argument in arguments):
        return reduce(add if value.is_Add else mul, arguments)  # far sooner than by collecting like terms
    if isinstance(value, sympy.exp):
        return exponential(arguments[0])
    if isinstance(value, sympy.atan):
        side, slope = tidy(arguments[0]).as_coeff_Mul()
        if abs(side) == 1 and isinstance(slope, Tangent):
            return side * slope.args[0]
    if isinstance(value, sympy.log) and arguments[0].free_symbols:
        return sympy.log(sympy.factor(arguments[0]))
    return value.func(*(map(tidy, arguments) if isinstance(value, Application) else arguments))


def exponential(exponent: Scalar) -> Scalar:
    """SymPy turns e^(c ln r) into r^c, which cannot be computed, or interrupted, if c has many digits."""
    exponent = tidy(exponent)
    for term in sympy.Add.make_args(exponent):
        factor, rest = term.as_coeff_Mul()
        if isinstance(rest, sympy.log) and factor.is_Rational and max(abs(factor.p), factor.q) > _LARGEST_POWER:
            return sympy.exp(exponent.evalf(NUMERICAL_DIGITS))
    return sympy.exp(exponent)


def with_erf(value: Scalar) -> Scalar:
    """Φ and its inverse in the terms that SymPy knows."""
    value = value.replace(PhiInverse, lambda p: sympy.sqrt(2) * sympy.erfinv(2 * p - 1))
    return value.replace(Phi, lambda z: (1 + sympy.erf(tidy(z / sympy.sqrt(2)))) / 2)


def in_plain_sympy(value: Scalar) -> Scalar:
    """The same value with none of our own classes in it, for JSON and for Python callers."""
    if value.is_Number:
        return value
    if value.has(Phi, PhiInverse):
        value = tidy(with_erf(value))
    value = value.xreplace({symbol: sympy.Symbol(symbol.name) for symbol in value.free_symbols})
    return value.replace(Tangent, lambda angle: sympy.tan(angle, evaluate=False))
