"""Functions of at most the second degree, and the shape of the set where one is zero."""

from collections.abc import Sequence
from math import gcd, isqrt, lcm
from typing import NamedTuple

import sympy

from solver.exact import linear
from solver.exact.compare import UnknownSignError, equal, sign
from solver.exact.values import ONE, ZERO, Matrix, Scalar, Vector, scalars, square_root, tidy

_LARGEST_REDUCED = 1000
_FEW_TERMS = 5
_FLAT = ("point", "line", "plane", "hyperplane")
_BY_FORM = {
    # By dimension and number of squares: with a linear term left; squares of one sign; of both; of both and no constant
    (1, 1): ("", "two-points", "", ""),
    (2, 1): ("parabola", "parallel-lines", "", ""),
    (2, 2): ("", "ellipse", "hyperbola", "crossing-lines"),
    (3, 1): ("cylinder", "parallel-planes", "", ""),
    (3, 2): ("paraboloid", "cylinder", "cylinder", "crossing-planes"),
    (3, 3): ("", "ellipsoid", "hyperboloid", "cone"),
}
ONE_SIDED = ("empty", "touching", "everywhere")
"""The shapes of a function that never changes its sign."""


class Quadratic(NamedTuple):
    """xᵀWx + wᵀx + w0."""

    W: Matrix
    w: Vector
    w0: Scalar

    @classmethod
    def flat(cls, w: Vector, w0: Scalar) -> "Quadratic":
        return cls(((ZERO,) * len(w),) * len(w), w, w0)

    @property
    def is_flat(self) -> bool:
        return all(equal(entry, ZERO) for entry in scalars(self.W))

    def minus(self, other: "Quadratic") -> "Quadratic":
        W, w, w0 = map(linear.difference, self, other)
        return Quadratic(W, w, with_one_logarithm(w0))

    def in_terms_of(self, x: Vector) -> Scalar:
        terms = [
            (entry if i == j else entry + self.W[j][i]) * x[i] * x[j]
            for i, row in enumerate(self.W)
            for j, entry in enumerate(row)
            if i <= j and (entry is not ZERO or self.W[j][i] is not ZERO)
        ]
        formula = sympy.Add(*terms, *(entry * own for entry, own in zip(self.w, x, strict=True)), self.w0)
        return formula if all(own.is_Symbol for own in x) else tidy(formula)

    def at(self, points: Sequence[Vector]) -> list[Scalar]:
        squares = linear.quadratic_forms(self.W, points, (ZERO,) * len(self.w))
        rests = [linear.total([square, linear.dot(self.w, x)]) for square, x in zip(squares, points, strict=True)]
        return [rest + self.w0 if rest.is_Rational else tidy(rest + self.w0) for rest in rests]

    def reduced(self) -> "Quadratic":
        """A positive multiple with small whole coefficients, or else, of few terms, with 1 or -1 first."""
        squares = [entry * (1 + (i < j)) for i, row in enumerate(self.W) for j, entry in enumerate(row) if i <= j]
        coefficients = [entry for entry in (*squares, *self.w) if entry != 0]
        if not coefficients or not all(entry.is_Rational for entry in coefficients):
            return self
        options = []
        # A constant with a logarithm in it does not become whole, and x alone is then best left with a factor of 1.
        with_constant = [[*coefficients, self.w0.as_coeff_Add()[0]]] * (self.w0.is_Rational or len(coefficients) > 1)
        for entries in (*with_constant, coefficients):
            factor = sympy.Rational(lcm(*(entry.q for entry in entries)), gcd(*(entry.p for entry in entries)))
            options += [factor] * all(abs(factor * entry) < _LARGEST_REDUCED for entry in coefficients)
        options.append(1 / abs(coefficients[0]) if len(coefficients) <= _FEW_TERMS else ONE)
        return Quadratic(*linear.scale(options[0], tuple(self)))

    def centre(self) -> Vector:
        """Where the gradient is zero, if W has an inverse."""
        centre: Vector = linear.scale(-ONE / 2, linear.multiply(linear.inverse(self.W), self.w))
        return centre

    def lines(self) -> list["Quadratic"]:
        """The two of a degenerate conic."""
        (a, b), (_, c) = self.W
        if equal(linear.determinant(self.W), ZERO):
            i = int(equal(a, ZERO))
            normal = linear.scale(1 / self.W[i][i], self.W[i])
            return [Quadratic.flat(normal, -root) for root in roots(self.W[i][i], self.w[i], self.w0)]
        normals = [(ZERO, ONE), (2 * b, c)] if equal(a, ZERO) else [(ONE, -root) for root in roots(a, 2 * b, c)]
        return [Quadratic.flat(normal, -linear.dot(normal, self.centre())) for normal in normals]

    def only_sign(self) -> int:
        """That of a function which never changes it, away from its zeros."""
        return next(filter(None, map(sign, [*(row[i] for i, row in enumerate(self.W)), self.w0])), 0)

    def shape(self) -> str:
        """That of the set where it is zero, as the wording names it. Of four or more dimensions, only the degree."""
        dimension = len(self.w)
        try:
            if self.is_flat and not equal(self.w, (ZERO,) * dimension):
                return _FLAT[min(dimension, len(_FLAT)) - 1]
            if self.is_flat:
                return "empty" if sign(self.w0) else "everywhere"
            return self._curved_shape() if dimension <= 3 else "quadric"
        except UnknownSignError:
            return "open"

    def _curved_shape(self) -> str:
        signs, has_slope, constant = self._completed_squares()
        sloped, definite, mixed, crossing = _BY_FORM[len(self.w), len(signs)]
        if has_slope:
            return sloped
        if len(set(signs)) > 1:
            return mixed if sign(constant) else crossing
        if (side := sign(constant) * signs[0]) >= 0:
            return "empty" if side else "touching"
        is_round = equal(self.W, linear.scale(self.W[0][0], linear.identity(len(self.w))))
        return {"ellipse": "circle", "ellipsoid": "sphere"}.get(definite, definite) if is_round else definite

    def _completed_squares(self) -> tuple[list[int], bool, Scalar]:
        """Lagrange's reduction: the sign of each square, whether a linear term is left over, and the constant."""
        halves = linear.scale(ONE / 2, self.w)
        table = [*([*row, half] for row, half in zip(self.W, halves, strict=True)), [*halves, self.w0]]
        signs, variables = [], range(len(self.w))
        while pairs := [(i, j) for i in variables for j in variables if not equal(table[i][j], ZERO)]:
            i, j = min(pairs, key=lambda pair: pair[0] != pair[1])
            if i != j:  # with only products left, putting xj + xi for xj makes a square
                table[i] = [a + b for a, b in zip(table[i], table[j], strict=True)]
                for row in table:
                    row[i] += row[j]
            pivot = table[i]
            signs.append(sign(pivot[i]))
            table = [[tidy(a - row[i] * b / pivot[i]) for a, b in zip(row, pivot, strict=True)] for row in table]
        *slopes, constant = table[-1]
        return signs, not all(equal(slope, ZERO) for slope in slopes), constant


def roots(a: Scalar, b: Scalar, c: Scalar) -> list[Scalar]:
    """Where a x² + b x + c changes its sign, in ascending order."""
    if equal(a, ZERO):
        return [] if equal(b, ZERO) else [tidy(-c / b)]
    middle = tidy(-b / (2 * a))
    square = tidy(middle**2 - c / a)
    return [middle + side * square_root(square) for side in (-1, 1)] if sign(square) > 0 else []


def with_one_logarithm(value: Scalar) -> Scalar:
    """ln 3 + ½ ln 4 as ln 6, so that what cancels is seen to."""
    product, rest = ONE, []
    for term in sympy.Add.make_args(value):
        factor, call = term.as_coeff_Mul()
        if isinstance(call, sympy.log) and call.args[0].is_Rational and 2 * factor in (-4, -2, -1, 1, 2, 4):
            product *= call.args[0] ** (2 * factor)
        else:
            rest.append(term)
    root = sympy.Rational(isqrt(product.p), isqrt(product.q))
    factor, argument = (ONE, root) if root**2 == product else (ONE / 2, product)
    return sympy.Add(*rest, factor * sympy.log(argument) if argument >= 1 else -factor * sympy.log(1 / argument))
