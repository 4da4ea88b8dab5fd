"""Input just past each limit is refused for that reason. benchmarks/limits.py measures what the refusals cost."""

import re
import runpy
import signal

import click
import pytest
import sympy
from examples import ROOT
from sympy import Integer, Rational

import solver
from solver import cli
from solver.exact.deadline import within
from solver.exact.numeric import arithmetic, as_function
from solver.exact.values import X

LIMITS = runpy.run_path(ROOT / "benchmarks" / "oversized.py")["LIMITS"]


@pytest.mark.parametrize("limit", LIMITS, ids=lambda limit: limit.name)
def test_input_past_a_limit_is_refused(limit, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    limit.lay_out(limit.just_past, tmp_path)
    with pytest.raises((solver.ProblemError, click.BadParameter)) as refusal:
        cli.main(limit.arguments.format(limit.just_past).split(), standalone_mode=False)
    assert re.search(limit.refusal, getattr(refusal.value, "cause", "") + str(refusal.value).rpartition(": ")[2])


@pytest.mark.parametrize(
    "problem",
    [
        {"kind": "knn", "classes": [["1e300"], [1]], "features": ["3^x"], "query": 2},
        {"kind": "hyperplane", "function": "12^(1e-200) x1 + 3x2 - 7", "query": [[5, 4]]},
        {"kind": "knn", "classes": [[0], [1]], "query": "((1 + pi)^64 + 1)^64"},
        {"kind": "knn", "classes": [[0], [1]], "query": 2, "marks": "(((sqrt(2) + 1)^64 + 1)^64 + 1)^64"},
        {
            "kind": "bayes-threshold",
            "densities": [{"pdf": "ln(7) 7^(-x)", "support": "[0, inf]"}, {"family": "exponential", "rate": 1}],
            "query": "1e200",
        },
    ],
)
def test_a_power_that_would_fill_the_memory_is_refused(problem):
    with pytest.raises(solver.ProblemError, match="too large"):
        solver.solve(problem).render()


def test_a_power_to_a_long_fraction_is_kept_as_it_is():
    problem = {"kind": "discriminants", "functions": ["x - 18^((1e50 + 1)/(2e50 + 3))"], "query": [4.24, 4.25]}
    assert solver.solve(problem).values["decisions"] == ["2", "1"]  # √18 = 4.2426


def test_the_test_for_primes_is_still_right_in_short_steps():
    proth = 3 * 2**2208 + 1  # a prime, unlike its neighbour in the family
    assert sympy.external.ntheory.is_strong_prp(2**2203 - 1, 3)
    assert sympy.external.ntheory.is_fermat_prp(proth, 5) and not sympy.external.ntheory.is_fermat_prp(2 * proth - 1, 5)


def test_sympy_is_only_held_back_under_a_deadline():
    with pytest.raises(OverflowError):
        within(30, lambda: Rational(1, 2) ** 400_001)
    assert Integer(2) ** 400_001 == 1 << 400_001


@pytest.mark.parametrize("formula", [sympy.sin(sympy.exp(X)), 2 ** (2**X)])
def test_a_number_whose_exponent_would_fill_the_memory_is_not_worked_out(formula):
    context = arithmetic(30)
    with pytest.raises(OverflowError):
        as_function(formula, context)(context.mpf(10**4))
