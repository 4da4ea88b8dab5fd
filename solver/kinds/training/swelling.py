"""Iterations whose exact numbers grow with every step: when they go on numerically, and how they are then checked."""

from typing import Any

import sympy

from solver.errors import ProblemError
from solver.exact.compare import equal
from solver.exact.numeric import approximate
from solver.exact.values import NUMERICAL_DIGITS, ZERO, Scalar, Value, Vector, is_numerical, scalars
from solver.steps.formula import Quantity, Term
from solver.steps.recorder import Equality, confirm

_BITS_OF_A_FRACTION, _BITS_OF_A_VECTOR = 3322, 66_000
"""A thousand digits in a number, or twenty thousand in all."""
_BITS_BESIDE_ROOTS, _OPERATIONS_ON_ROOTS, _OPERATIONS_ON_SYMBOLS = 100, 40, 120
_TRUSTED_DIGITS = 35


def manageable(vector: Term) -> Term:
    """The vector itself, or its numerical value once the exact one is too long to carry on."""
    entries: Vector = vector.value
    if is_rounded(entries) or not any(_is_swollen(entry, len(entries)) for entry in entries):
        return vector
    if any(entry.free_symbols for entry in entries):
        cause = "after so many steps the formulas in these symbols are too long to work with"
        raise ProblemError(cause, "Take fewer steps, or put numbers for the symbols.", field="symbols")
    return Quantity(tuple(entry.evalf(NUMERICAL_DIGITS) for entry in entries))


def is_rounded(value: Value) -> bool:
    return any(map(is_numerical, scalars(value)))


def without_noise(term: Term, sizes: Vector) -> Term:
    """With 0 for what only the rounding of numbers of these sizes keeps from 0, since its sign would mislead."""
    if not is_rounded(term.value) or any(entry.free_symbols for entry in scalars((term.value, sizes))):
        return term
    leeway = _leeway(sizes)
    entries = [ZERO if abs(approximate(entry)) < leeway else entry for entry in scalars(term.value)]
    if entries == scalars(term.value):
        return term
    return Quantity(tuple(entries) if isinstance(term.value, tuple) else ZERO)


def _leeway(sizes: Value) -> Any:
    return max(abs(approximate(size)) for size in scalars(sizes)) / 10**_TRUSTED_DIGITS


def _is_swollen(entry: Scalar, length: int) -> bool:
    if entry.is_Rational:
        return _bits(entry) > min(_BITS_OF_A_FRACTION, _BITS_OF_A_VECTOR // length)
    if entry.free_symbols:
        return bool(sympy.count_ops(entry) > _OPERATIONS_ON_SYMBOLS)
    longest = max(map(_bits, entry.atoms(sympy.Rational)), default=0)
    return bool(longest > _BITS_BESIDE_ROOTS or sympy.count_ops(entry) > _OPERATIONS_ON_ROOTS)


def _bits(fraction: Scalar) -> int:
    return int(max(abs(fraction.p), fraction.q).bit_length())


def agree_closely(left: Term, right: Term, sizes: Value, claim: str) -> Equality:
    """Exactly, or for numerical values up to the rounding of numbers of these sizes."""
    if not is_rounded((left.value, right.value)):
        confirm(equal(left.value, right.value), claim)
    else:
        leeway = _leeway((sizes, left.value))
        pairs = zip(scalars(left.value), scalars(right.value), strict=True)
        confirm(all(abs(approximate(a) - approximate(b)) <= leeway for a, b in pairs), claim)
    return Equality(left, right)
