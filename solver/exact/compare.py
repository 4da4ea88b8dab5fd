"""The one sign test. Equality and order are both read from it."""

from collections.abc import Iterable, Sequence
from functools import cmp_to_key
from math import prod
from typing import Any

import sympy
from mpmath.libmp import mpf_sign

from solver.errors import ProblemError
from solver.exact.numeric import approximate, can_evaluate, is_real_number
from solver.exact.values import Probability, Scalar, Value, scalars

_SQUARINGS = 2
_PROBES = 4


class UnknownSignError(ProblemError):
    """What is declared about the symbols does not settle a sign that the solution needs."""

    def __init__(self, value: Scalar) -> None:
        shown = str(value).replace("**", "^").replace("log", "ln")
        super().__init__(
            f"the answer depends on the sign of {shown}, which the symbols leave open",
            "Give numbers, or declare more: if b exceeds a, write b as a + d with d positive.",
            field="symbols",
        )


def sign(value: Scalar) -> int:
    """-1, 0 or 1, for every value that the symbols may take."""
    if value.is_Rational:
        numerator: int = value.p
        return (numerator > 0) - (numerator < 0)
    if value.is_Float:
        return int(mpf_sign(value._mpf_))  # `is_positive` would deduce all else about it too
    found = _sign_or_none(_with_positive_symbols(value), _SQUARINGS)
    if found is None:
        raise UnknownSignError(value)
    return found


def compare(left: Scalar, right: Scalar) -> int:
    """The sign of left - right. Either may be infinite."""
    if left.is_Rational and right.is_Rational:
        gap: int = left.p * right.q - right.p * left.q
        return (gap > 0) - (gap < 0)
    if left == right:
        return 0
    for side, direction in ((left, 1), (right, -1)):
        if side in (sympy.oo, -sympy.oo):
            return direction if side == sympy.oo else -direction
    # Unevaluated, so that floats which differ only in their last digits are seen to cancel.
    return sign(sympy.Add(left, -right, evaluate=not (left.has(sympy.Float) or right.has(sympy.Float))))


def equal(left: Value, right: Value) -> bool:
    """Whether two scalars, vectors or matrices are the same, whatever the symbols are."""
    try:
        pairs = zip(scalars(left), scalars(right), strict=True)
        return all(not _plainly_differ(a, b) and compare(a, b) == 0 for a, b in pairs)
    except UnknownSignError:
        return False


def _plainly_differ(left: Scalar, right: Scalar) -> bool:
    """At one choice of the symbols. With roots, the search for the sign of the difference can take minutes."""
    if (left.is_number and right.is_number) or left == right or left.has(sympy.Float) or right.has(sympy.Float):
        return False
    gap = left - right
    if all(power.exp.is_Integer for power in gap.atoms(sympy.Pow)):
        return False
    probe = gap.xreplace(sample_values(gap.free_symbols, 1))
    return can_evaluate(probe) and is_real_number(probe) and bool(approximate(probe))


by_value: Any = cmp_to_key(compare)


def least(values: Sequence[Scalar]) -> list[int]:
    """The positions of the least value: several where it is tied."""
    smallest = min(values, key=by_value)
    return [i for i, value in enumerate(values) if compare(value, smallest) == 0]


def ascending(values: Iterable[Scalar]) -> list[Scalar]:
    """The distinct values in order. Of an exact value and its numerical twin, the exact one is kept."""
    ordered = sorted(sorted(values, key=lambda value: value.has(sympy.Float)), key=by_value)
    return [value for i, value in enumerate(ordered) if i == 0 or compare(ordered[i - 1], value)]


def sample_values(symbols: Iterable[Scalar], trial: int = 0) -> dict[Scalar, Scalar]:
    """Values that the symbols may take: small ones for trial 0, unrelated ones for the others."""
    values = {}
    for i, symbol in enumerate(sorted(symbols, key=str)):
        size = sympy.Rational((37 * trial + 61 * i * trial + 11 * i) % 101 + 1, 23) if trial else sympy.Integer(i + 2)
        if isinstance(symbol, Probability):
            size = size / (size + 1)
        flipped = not symbol.is_positive and (trial + i * (trial // 2)) % 2 == 1
        values[symbol] = -size if symbol.is_negative or flipped else size
    return values


def _with_positive_symbols(value: Scalar) -> Scalar:
    """p in (0, 1) is t/(1 + t) for a positive t, and in that form 1 - p is seen to be positive."""
    odds = {p: sympy.Dummy(p.name, positive=True) for p in value.atoms(Probability)}
    return value.xreplace({p: t / (1 + t) for p, t in odds.items()}) if odds else value


def _sign_or_none(value: Scalar, squarings: int) -> int | None:
    if value.is_number:
        number = approximate(value)
        return None if number.imag else int(number > 0) - int(number < 0)
    if value.is_Symbol:
        return 1 if value.is_positive else -1 if value.is_negative else None
    if value.is_Mul:
        signs = [_sign_or_none(factor, squarings) for factor in value.args]
        return 0 if 0 in signs else None if None in signs else prod(s for s in signs if s)
    if value.is_Pow:
        base = _sign_or_none(value.base, squarings)
        if base == -1:
            return int((-1) ** (value.exp % 2)) if value.exp.is_Integer else None
        return base
    if isinstance(value, sympy.exp) or value.is_positive:
        return 1
    if isinstance(value, sympy.log):
        return _sign_or_none(value.args[0] - 1, squarings)
    if isinstance(value, sympy.atan | sympy.erf | sympy.Abs):
        inner = _sign_or_none(value.args[0], squarings)
        return inner and (1 if isinstance(value, sympy.Abs) else inner)
    return _sign_of_sum(value, squarings) if value.is_Add else None


def _sign_of_sum(value: Scalar, squarings: int) -> int | None:
    signs = [_sign_or_none(term, squarings) for term in value.args]
    if None not in signs and not {1, -1} <= set(signs):
        return next((s for s in signs if s), 0)
    if not value.has(sympy.Function) or value.has(sympy.log):
        factored = sympy.factor(sympy.expand_log(value, factor=True))
        if not factored.is_Add and (found := _sign_of_factors(factored, value, squarings)) is not None:
            return found
    if value.is_negative:
        return -1
    if _vanishes(value):
        return 0
    if len(value.args) == 2 and value.has(sympy.log):
        gain, loss = sorted(value.args, key=lambda term: term.is_Mul)
        if isinstance(gain, sympy.log) and isinstance(-loss, sympy.log):
            return _sign_or_none(gain.args[0] - (-loss).args[0], squarings)
    if None in signs or not squarings:
        return None
    gain = sympy.Add(*(term for term, s in zip(value.args, signs, strict=True) if s == 1))
    loss = gain - value
    # Both are positive, so any rising function of them keeps their order.
    if value.has(sympy.exp) and not (gain.is_Add or loss.is_Add):
        return _sign_or_none(sympy.expand(sympy.log(gain) - sympy.log(loss)), squarings - 1)
    if any(not power.exp.is_Integer for power in value.atoms(sympy.Pow)):
        return _sign_or_none(sympy.expand(gain**2 - loss**2), squarings - 1)
    return None


def _sign_of_factors(factored: Scalar, original: Scalar, squarings: int) -> int | None:
    # Factoring may hand back the same sum with a minus sign in front, which must not be factored for ever.
    if any(part in (original, -original) for part in sympy.Mul.make_args(factored)):
        return None
    return _sign_or_none(factored, squarings)


def _vanishes(value: Scalar) -> bool:
    """Whether a formula is 0 for all values of its symbols."""
    for trial in range(1, _PROBES + 1):
        probe = value.xreplace(sample_values(value.free_symbols, trial))
        if not is_real_number(probe) or approximate(probe) != 0:
            return False
    # A smooth formula that is 0 at unrelated points is 0. One with a corner could differ beyond it.
    roots = any(not power.exp.is_Integer and power.base.is_Add for power in value.atoms(sympy.Pow))
    return not (roots or value.has(sympy.Abs, sympy.Max, sympy.Min)) or sympy.simplify(value) == 0
