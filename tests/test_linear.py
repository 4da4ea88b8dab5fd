"""The short cuts of the linear algebra, against SymPy's own matrices."""

import random

import pytest
import sympy

from solver.exact import linear
from solver.exact.ranking import greatest
from solver.exact.separation import separate
from solver.kinds.estimation.windows import numerical_bell


def fractions(rng, rows, columns):
    return tuple(
        tuple(sympy.Rational(rng.randint(-99, 99), rng.choice((1, 2, 7, 100))) for _ in range(columns))
        for _ in range(rows)
    )


def entries(matrix):
    return tuple(map(tuple, matrix.tolist()))


@pytest.mark.parametrize("size", [2, 3, 4, 7])
def test_products_and_inverses(size):
    rng = random.Random(size)
    a, b = fractions(rng, size, size), fractions(rng, size, 3)
    A, (u, v) = sympy.Matrix(a), a[:2]
    assert linear.multiply(a, b) == entries(A * sympy.Matrix(b))
    assert linear.multiply(a, u) == tuple(A * sympy.Matrix(u))
    assert linear.inverse(a) == entries(A.inv())
    assert linear.outer_sum(a) == entries(A.T * A)
    assert linear.squared_distance(u, v) == (A.row(0) - A.row(1)).norm() ** 2
    assert linear.scaled_difference(u, v, sympy.Rational(3, 2)) == tuple((A.row(0) - A.row(1)) * 2 / 3)


def test_a_long_product_of_roots():
    left, right = (
        tuple(a + b * sympy.sqrt(2) + c * sympy.sqrt(6) for a, b, c in fractions(random.Random(seed), 30, 3))
        for seed in (1, 2)
    )
    assert linear.dot(left, right) == sympy.expand(sympy.Matrix(left).dot(sympy.Matrix(right)))


def test_a_long_product_with_floats_is_zero_where_it_cancels():
    exact = (sympy.Rational(1, 3), sympy.Rational(1, 7))
    matrix = ((sympy.Integer(3), sympy.Integer(-7)), *fractions(random.Random(0), 30, 2))
    first, *others = linear.multiply(matrix, tuple(entry.evalf(50) for entry in exact))
    assert first is sympy.S.Zero
    expected = (sympy.Matrix(matrix) * sympy.Matrix(exact))[1:]
    assert all(own.is_Float and abs(own - value) < 1e-45 for own, value in zip(others, expected, strict=True))


def test_the_greatest_of_scores_that_nearly_tie():
    six, tiny = sympy.log(2) + sympy.log(3), sympy.exp(-100)
    assert greatest([six, sympy.log(5), sympy.log(6)]) == [0, 2]
    assert greatest([six, sympy.log(6) + tiny, six - tiny]) == [1]


def test_a_shortened_solution_still_separates():
    rng = random.Random(3)
    rows = [row if sum(row) > 0 else linear.negative(row) for row in fractions(rng, 80, 10) if sum(row)]
    w = separate(rows, [True] * len(rows)).w
    assert max(map(abs, w)) < 10**6
    assert min(sympy.Matrix(rows) * sympy.Matrix(w)) > 0


@pytest.mark.parametrize("square", [sympy.Rational(1, 3), sympy.Rational(10**30, 7), sympy.sqrt(2)])
def test_a_numerical_window_has_all_its_digits(square):
    expected = (sympy.exp(-square / 2) / (2 * sympy.pi)).evalf(60)
    assert abs(numerical_bell(square, 2) / expected - 1) < 1e-44
