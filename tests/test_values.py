"""The short cuts to a tidy value, against SymPy's own forms."""

import random

import sympy

from solver.exact.compare import sign
from solver.exact.values import square_root, tidy


def test_roots_have_sympys_form():
    rng = random.Random(0)
    factors = (2, 3, 5, 7, 181, 32749)
    numbers = [*range(1, 300), 40009**2, 12 * 40009**3, 40009 * 40013 * 18]
    numbers += [sympy.prod(rng.choices(factors, k=rng.randint(1, 12))) * rng.choice((1, 40009)) for _ in range(200)]
    for number in numbers:
        value = sympy.Rational(number, rng.choice((1, 3, 100)))
        assert square_root(value) == sympy.sqrt(value)


def test_exponentials_are_multiplied_out():
    bell, other = sympy.exp(-sympy.Rational(9, 2)), sympy.exp(-2)
    scale = 1 / sympy.sqrt(2 * sympy.pi)
    assert tidy(scale * (bell + other)) == tidy(scale * bell + scale * other) == sympy.expand(scale * (bell + other))


def test_the_sign_of_a_float():
    assert [sign(sympy.Float(text, 50)) for text in ("-1e-999", "0", "2.5")] == [-1, 0, 1]
