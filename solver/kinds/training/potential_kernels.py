"""The two sorts of potential function: a truncated series of Hermite polynomials, and a falling exponential."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal, getcontext
from functools import cache, cmp_to_key, lru_cache
from math import prod

import sympy

from solver.exact import linear
from solver.exact.compare import equal
from solver.exact.rounding import significant
from solver.exact.separation import Inseparable, Separable, separate
from solver.exact.values import ONE, ZERO, Scalar, Vector, X, substitute, tidy
from solver.kinds.distances import separation
from solver.spec.fields import Fields

_MOST_TERMS, _HIGHEST_ORDER = 64, 10


@cache
def hermite_polynomial(order: int) -> Scalar:
    return sympy.hermite_poly(order, X)


@lru_cache(maxsize=4096)
def _hermite_at(order: int, x: Scalar) -> Scalar:
    return substitute(hermite_polynomial(order), {X: x})


@lru_cache(maxsize=1024)
def _terms_at(orders: tuple[tuple[int, ...], ...], point: Vector) -> Vector:
    return tuple(tidy(prod(map(_hermite_at, own, point), start=ONE)) for own in orders)


@dataclass(frozen=True)
class Hermite:
    """K(a, b) = Σ φ(a) φ(b), where each φ is a product of one Hermite polynomial for each coordinate."""

    orders: tuple[tuple[int, ...], ...]

    def terms(self, point: Vector) -> Vector:
        return _terms_at(self.orders, point)

    def between(self, point: Vector, centre: Vector) -> Scalar:
        return linear.dot(self.terms(point), self.terms(centre))

    def estimate(self, point: Vector, centre: Vector) -> Decimal:
        return _in_decimals(self.between(point, centre))

    def state(self, centres: Sequence[Vector], coefficients: Sequence[int]) -> Vector:
        """What identifies a sum of potentials: the weight of each term."""
        used = [(sympy.Integer(c), self.terms(centre)) for c, centre in zip(coefficients, centres, strict=True) if c]
        if not used:
            return (ZERO,) * len(self.orders)
        factors, rows = zip(*used, strict=True)
        return tuple(linear.dot(factors, column) for column in linear.transpose(rows))

    def separation(self, centres: Sequence[Vector], labels: Sequence[int]) -> Separable | Inseparable:
        rows = map(self.terms, centres)
        signed = [linear.negative(row) if label else row for row, label in zip(rows, labels, strict=True)]
        return _contradiction(centres, labels) or separate(signed, [True] * len(signed))


@dataclass(frozen=True)
class Exponential:
    """K(a, b) = exp(-α‖a - b‖²)."""

    alpha: Scalar
    is_squared: bool = True
    """False only as a student's mistake."""

    def exponent(self, point: Vector, centre: Vector) -> Scalar:
        return self._falling(separation(point, centre, "euclidean").value)

    def _falling(self, squared_distance: Scalar) -> Scalar:
        return -self.alpha * (squared_distance if self.is_squared else sympy.sqrt(squared_distance))

    def formula(self, point: Vector, centre: Vector) -> Scalar:
        """At a general point, with the squares left as they are."""
        squares = sympy.Add(*((x - c) ** 2 for x, c in zip(point, centre, strict=True)))
        return sympy.exp(self._falling(squares), evaluate=bool(squares.is_number))

    def between(self, point: Vector, centre: Vector) -> Scalar:
        exponent = self.exponent(point, centre)
        return sympy.exp(exponent, evaluate=exponent is ZERO or not exponent.is_Rational)

    def estimate(self, point: Vector, centre: Vector) -> Decimal:
        return _in_decimals(self.exponent(point, centre)).exp()

    def state(self, centres: Sequence[Vector], coefficients: Sequence[int]) -> tuple[int, ...]:
        """What identifies a sum of potentials: the coefficient at each distinct point."""
        net = dict.fromkeys(centres, 0)
        for centre, coefficient in zip(centres, coefficients, strict=True):
            net[centre] += coefficient
        return tuple(net.values())

    def separation(self, centres: Sequence[Vector], labels: Sequence[int]) -> Inseparable | None:
        """These potentials at distinct points are linearly independent, so they fit any other labelling."""
        return _contradiction(centres, labels)


def sum_of_multiples(multiples: Iterable[tuple[Scalar | int, Scalar]]) -> Scalar:
    """Of exponentials, in SymPy's own form. SymPy itself would study every term of every exponent again."""
    net: dict[Scalar, Scalar] = {}
    for factor, potential in multiples:
        net[potential] = net.get(potential, ZERO) + factor
    constant = net.pop(ONE, ZERO)
    terms = [own if c == 1 else sympy.Mul(c, own, evaluate=False) for own, c in net.items() if c]
    return sympy.Add(*[constant] * bool(constant), *sorted(terms, key=cmp_to_key(sympy.Basic.compare)), evaluate=False)


def _in_decimals(value: Scalar) -> Decimal:
    return Decimal(value.p) / value.q if value.is_Rational else significant(value, getcontext().prec)


def point_in_both_classes(centres: Sequence[Vector], labels: Sequence[int]) -> tuple[int, int] | None:
    """A sample of the first class, and one of the second at the same point."""
    first, second = ([i for i, label in enumerate(labels) if label == own] for own in (0, 1))
    is_rational = all(x.is_Rational for centre in centres for x in centre)
    pairs = ((i, j) for i in first for j in second)
    return next(
        ((i, j) for i, j in pairs if centres[i] == centres[j] or (not is_rational and equal(centres[i], centres[j]))),
        None,
    )


def _contradiction(centres: Sequence[Vector], labels: Sequence[int]) -> Inseparable | None:
    pair = point_in_both_classes(centres, labels)
    return Inseparable(tuple(ONE if i in pair else ZERO for i in range(len(centres)))) if pair else None


def read_kernel(fields: Fields, dimension: int) -> Hermite | Exponential:
    if "hermite" not in fields:
        return Exponential(fields.read.positive(fields["alpha"]))
    fields.forbid(["alpha"], "with hermite")
    node = fields["hermite"]
    orders: list[Vector] = []
    padding = [0] * (dimension - 1)
    example = [0, 1, 2] if dimension == 1 else [[0, *padding], [1, *padding]]
    mend = f"List the terms, each with an order for every coordinate, as in {example}."
    listed = fields.read.data(node)
    if not isinstance(listed, tuple) or not listed:
        raise node.error("this should be a list of terms", mend)
    if len(listed) > _MOST_TERMS:
        raise node.error(f"there are more than the limit of {_MOST_TERMS} terms", "Give fewer.")
    for number, entry in enumerate(listed, 1):
        own = entry if isinstance(entry, tuple) else (entry,)
        if len(own) != dimension:
            raise node.error(f"the number of orders in term {number} is {len(own)}, not {dimension}", mend)
        if not all(isinstance(order, sympy.Integer) and 0 <= order <= _HIGHEST_ORDER for order in own):
            raise node.error(
                f"an order in term {number} is out of range", f"Give whole numbers from 0 to {_HIGHEST_ORDER}."
            )
        if own in orders:
            raise node.error(f"term {number} repeats term {orders.index(own) + 1}", "Keep one of them.")
        orders.append(own)
    return Hermite(tuple(tuple(map(int, own)) for own in orders))
