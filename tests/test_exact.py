import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from scipy.optimize import linprog
from sympy import Integer, Rational, Symbol, exp, log, pi, sqrt

from solver.exact.compare import UnknownSignError, equal, sign
from solver.exact.deadline import within
from solver.exact.linear import dot
from solver.exact.rounding import rounded
from solver.exact.separation import Separable, separate
from solver.exact.values import Phi, Probability, square_root

a, b = Symbol("a", positive=True), Symbol("b", positive=True)
m, p = Symbol("m", real=True), Probability("p", positive=True)


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (log(6) - log(2) - log(3), 0),
        (sqrt(3 + 2 * sqrt(2)) - 1 - sqrt(2), 0),
        (exp(pi * sqrt(163)) - 262537412640768744, -1),
        (log(1 + exp(-400)), 1),
        (1 - Phi(Integer(100)), 1),
        (1 - p, 1),
        (p**2 - p, -1),
        (log(p), -1),
        (log(a + b) - log(a), 1),
        (sqrt(a**2 + b) - a, 1),
        (exp(a) - exp(a + b), -1),
        (m**2 + 1, 1),
        ((m + 1) ** 2 - m**2 - 2 * m - 1, 0),
    ],
    ids=str,
)
def test_sign(value, expected):
    assert sign(value) == expected


@pytest.mark.parametrize("value", [m, a - b, 2 * p - 1, log(a), m**2, abs(m) - m, abs(a - 500) + a - 500], ids=str)
def test_a_sign_that_the_symbols_leave_open_is_not_guessed(value):
    with pytest.raises(UnknownSignError):
        sign(value)
    assert not equal(value, Integer(0))


@pytest.mark.parametrize(
    ("value", "digits", "shown"),
    [
        (Rational(1, 8), 2, "0.13"),
        (Rational(-1, 8), 2, "-0.13"),
        (Rational(2675, 1000), 2, "2.68"),
        (Rational(1, 8) - Rational(1, 10**60), 2, "0.12"),
        (Rational(-1, 30000), 2, "-0.000033"),
        (log(8) / log(4) + Rational(1, 20), 1, "1.6"),
        (100 * pi, 4, "314.1593"),
    ],
)
def test_rounding_is_half_away_from_zero_from_the_exact_value(value, digits, shown):
    assert f"{rounded(value, digits):f}" == shown


def test_separation_agrees_with_linear_programming_and_proves_its_answer():
    rng, outcomes = random.Random(3), set()
    for _ in range(150):
        size = rng.randint(1, 4)
        rows = [tuple(Integer(rng.randint(-2, 3)) for _ in range(size)) for _ in range(rng.randint(1, 9))]
        strict = [rng.random() < 0.8 for _ in rows]
        oracle = linprog(
            [0] * size, [[-int(v) for v in row] for row in rows], [-int(s) for s in strict], bounds=(None, None)
        )
        found = separate(rows, strict)
        assert isinstance(found, Separable) == oracle.success
        if oracle.success:
            assert all(
                dot(found.w, row) > 0 if s else dot(found.w, row) >= 0 for row, s in zip(rows, strict, strict=True)
            )
        else:
            assert min(found.multipliers) >= 0 < sum(m for m, s in zip(found.multipliers, strict, strict=True) if s)
            assert all(dot(found.multipliers, column) == 0 for column in zip(*rows, strict=True))
        outcomes.add(oracle.success)
    assert outcomes == {True, False}


def test_our_square_root_of_a_fraction_is_sympys():
    rng = random.Random(5)
    for value in (
        Rational(rng.randrange(10 ** rng.randint(1, 9)), rng.randint(1, 10 ** rng.randint(0, 4))) for _ in range(500)
    ):
        assert square_root(value) == sqrt(value)


def spin():
    while True:
        sum(range(100))


def test_a_deadline_stops_work_in_any_thread_and_nests():
    with ThreadPoolExecutor(1) as pool, pytest.raises(TimeoutError):
        pool.submit(within, 0.05, spin).result(30)

    def recovering():
        with pytest.raises(TimeoutError):
            within(0.05, spin)
        return "went on"

    assert within(30, recovering) == "went on"
