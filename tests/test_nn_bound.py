"""Against the errors of random distributions, a numerical maximum, and cases worked by hand."""

from fractions import Fraction

import numpy as np
import pytest
import sympy
from marked import mistakes, words
from readback import true_relations
from scipy.optimize import minimize

import solver


def bounds(error, count, **more):
    return solver.solve({"kind": "nn-bound", "bayes_error": error, "class_count": count} | more)


@pytest.mark.parametrize("seed", range(20))
def test_the_error_of_a_random_distribution_lies_between_the_bounds(seed):
    rng = np.random.default_rng(seed)
    posteriors = rng.dirichlet(np.full(count := int(rng.integers(2, 7)), rng.uniform(0.2, 3)), size=5)
    values = bounds(1 - posteriors.max(axis=1).mean(), count).values
    assert values["lower"] <= 1 - (posteriors**2).sum(axis=1).mean() <= values["upper"]


@pytest.mark.parametrize(("error", "count"), [(0.05, 3), (0.3, 4), (0.6, 7)])
def test_the_upper_bound_is_the_greatest_error_of_any_posteriors(error, count):
    total = {"type": "eq", "fun": lambda others: others.sum() - error}
    least = minimize(lambda others: others @ others, np.eye(count - 1)[0] * error, constraints=total, tol=1e-12).fun
    assert float(bounds(error, count).values["upper"]) == pytest.approx(1 - (1 - error) ** 2 - least)


@pytest.mark.parametrize(("error", "count", "reason"), [(0, 2, "do not overlap"), (Fraction(2, 3), 3, "only guess")])
def test_the_bounds_meet_at_both_ends(error, count, reason):
    solution = bounds(error, count)
    assert solution.values == {"lower": error, "upper": error}
    assert reason in words(solution, format="text")


def test_both_fields_may_be_symbols_and_the_sheet_says_what_it_assumes():
    p, c = sympy.symbols("p c")
    solution = bounds("p", "c", symbols={"p": "probability", "c": "positive"})
    assert sympy.cancel(solution.values["upper"] - (2 * p - c * p**2 / (c - 1))) == 0
    assert words(solution, format="text").count("We take") == 2
    assert true_relations(solution.render("latex", detail="full"), {"p": 0.375, "c": 3}) > 0
    assert not solution.check({"upper": "p(2 - p)"}).right
    assert solution.check({"lower": "p", "upper": "p(2 - c p/(c - 1))"}).right


@pytest.mark.parametrize(
    ("error", "count", "field"),
    [
        (0.6, 2, "bayes_error"),
        (-0.1, 2, "bayes_error"),
        (10, 3, "bayes_error"),
        (0.1, 1, "class_count"),
        (0.1, 2.5, "class_count"),
    ],
)
def test_impossible_numbers_are_refused_at_their_field(error, count, field):
    with pytest.raises(solver.ProblemError, match=f"field {field}"):
        bounds(error, count)


def test_the_formula_for_two_classes_is_named():
    assert mistakes(bounds(0.2, 5).check({"upper": "0.32"})) == {"two-classes"}
