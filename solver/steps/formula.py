"""Formulas as small trees. A tree computes its value as it is built, and keeps the order and brackets it was built in.

The formula, the substitution and the result on a sheet are all printed from one such tree, so they cannot disagree.
Names are written in TeX's notation.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import reduce

import sympy

from solver.exact import linear
from solver.exact.compare import by_value, sign
from solver.exact.values import ONE, Phi, Scalar, Value, exponential, square_root, substitute, tidy


class Term:
    """A formula with a value: a scalar, a vector or a matrix."""

    __slots__ = ("value",)
    value: Value

    def __add__(self, other: Term | int) -> Term:
        return Sum([*self.signed_terms(), (1, _term(other))])

    def __sub__(self, other: Term | int) -> Term:
        return Sum([*self.signed_terms(), (-1, _term(other))])

    def __rsub__(self, other: int) -> Term:
        return _term(other) - self

    def __neg__(self) -> Term:
        return Sum([(-1, self)])

    def __mul__(self, other: Term | int) -> Term:
        return Product([*(self.factors if isinstance(self, Product) else [self]), _term(other)])

    def __rmul__(self, other: int) -> Term:
        return _term(other) * self

    def __truediv__(self, other: Term | int) -> Term:
        return Quotient(self, _term(other))

    def __rtruediv__(self, other: int) -> Term:
        return Quotient(_term(other), self)

    def __pow__(self, exponent: int) -> Term:
        return Power(self, exponent)

    def signed_terms(self) -> Sequence[tuple[int, Term]]:
        return [(1, self)]


class Quantity(Term):
    """A value, with the name that stands for it in the formula."""

    __slots__ = ("name",)

    def __init__(self, value: Value, name: str = "") -> None:
        self.value, self.name = value, name


def _term(operand: Term | int) -> Term:
    return Quantity(sympy.Integer(operand)) if isinstance(operand, int) else operand


class Sum(Term):
    __slots__ = ("terms",)

    def __init__(self, terms: Sequence[tuple[int, Term]]) -> None:
        self.terms = terms
        self.value = linear.total([term.value if sign > 0 else linear.negative(term.value) for sign, term in terms])

    def signed_terms(self) -> Sequence[tuple[int, Term]]:
        return self.terms


def total(terms: Iterable[Term]) -> Term:
    signed = [(1, term) for term in terms]
    return Sum(signed) if len(signed) > 1 else signed[0][1] if signed else _term(0)


def times(factor: Term, term: Term) -> Term:
    """A product in which a factor of 1 is not written."""
    return term if factor.value is ONE else factor * term


class Product(Term):
    __slots__ = ("factors",)

    def __init__(self, factors: Sequence[Term]) -> None:
        self.factors = factors
        self.value = reduce(linear.multiply, [factor.value for factor in factors])


class Quotient(Term):
    __slots__ = ("bottom", "top")

    def __init__(self, top: Term, bottom: Term) -> None:
        self.top, self.bottom = top, bottom
        self.value = tidy(top.value / bottom.value)


class Power(Term):
    """A whole power of a scalar, or the inverse of a matrix."""

    __slots__ = ("base", "exponent")

    def __init__(self, base: Term, exponent: int) -> None:
        self.base, self.exponent = base, exponent
        self.value = linear.power(base.value, exponent)


def _size(value: Scalar) -> Scalar:
    return -value if sign(value) < 0 else value


def _greatest(*values: Scalar) -> Scalar:
    return max(values, key=by_value)


_FUNCTIONS: dict[str, Callable[..., Value]] = {
    "sqrt": square_root,
    "abs": _size,
    "max": _greatest,
    "min": lambda *values: min(values, key=by_value),
    "norm": lambda vector: square_root(linear.dot(vector, vector)),
    "ln": lambda value: tidy(sympy.log(value)),
    "exp": exponential,
    "Phi": lambda value: Phi(tidy(value)),
    "binomial": sympy.binomial,
    "det": linear.determinant,
}


class Call(Term):
    __slots__ = ("arguments", "function")

    def __init__(self, function: str, *arguments: Term) -> None:
        self.function, self.arguments = function, arguments
        self.value = _FUNCTIONS[function](*(argument.value for argument in arguments))


class Dot(Term):
    """aᵀb, which is substituted as a sum of products."""

    __slots__ = ("left", "right")

    def __init__(self, left: Term, right: Term) -> None:
        self.left, self.right = left, right
        self.value = linear.dot(left.value, right.value)


class OuterSum(Term):
    """The sum of v vᵀ over one or more vectors."""

    __slots__ = ("vectors",)

    def __init__(self, vectors: Sequence[Term]) -> None:
        self.vectors = vectors
        self.value = linear.outer_sum([vector.value for vector in vectors])


class Entries(Term):
    """A vector whose entries are formulas."""

    __slots__ = ("entries",)

    def __init__(self, entries: Iterable[Term]) -> None:
        self.entries = tuple(entries)
        self.value = tuple(entry.value for entry in self.entries)


class Labelled(Term):
    """A term that the formula writes in a general way, such as Σ x, and the substitution spells out."""

    __slots__ = ("label", "term")

    def __init__(self, label: str, term: Term) -> None:
        self.label, self.term, self.value = label, term, term.value


class Worked(Term):
    """A term whose own value is shown on the way to the result: the 9 and 49 of (-3)² + 7² = 9 + 49."""

    __slots__ = ("term",)

    def __init__(self, term: Term) -> None:
        self.term, self.value = term, term.value


class At(Term):
    """A formula in some variables, at a point."""

    __slots__ = ("formula", "point")

    def __init__(self, formula: Scalar, point: dict[Scalar, Scalar]) -> None:
        self.formula, self.point = formula, point
        self.value = substitute(formula, point)


class Integral(Term):
    """A definite integral over x, with the antiderivative that gave its value, if one did."""

    __slots__ = ("antiderivative", "high", "integrand", "low")

    def __init__(
        self, integrand: Quantity, low: Quantity, high: Quantity, antiderivative: Scalar | None, value: Scalar
    ) -> None:
        self.integrand, self.low, self.high = integrand, low, high
        self.antiderivative, self.value = antiderivative, value
