"""Against scikit-learn's polynomial features."""

import numpy as np
import pytest
import sympy
from examples import drawn, solved
from marked import mistakes, verdicts, words
from sklearn.preprocessing import PolynomialFeatures
from test_discriminants import value_of

import solver

KIND = {"kind": "generalized-discriminant"}
# x1² + x2² - 2x1 - 3, which is -2 at (2, 1).
CIRCLE = KIND | {"function": "(x1 - 1)^2 + x2^2 - 4", "query": [2, 1]}


def features(points, degree):
    """In our order, which has the highest degree first."""
    model = PolynomialFeatures(degree).fit(points)
    return model.transform(points)[:, np.argsort(-model.powers_.sum(axis=1), kind="stable")]


@pytest.mark.parametrize("seed", range(40))
def test_random_problems_agree_with_scikit_learn(seed):
    problem, values = drawn("generalized-discriminant", seed), solved("generalized-discriminant", seed).values
    dimension = len(set().union(*(feature.free_symbols for feature in values["features"])))
    degree = problem.get("degree", 1 if len(values["features"]) == dimension + 1 else 2)
    points = np.random.default_rng(seed).integers(-9, 10, (30, dimension))
    assert values["terms"] == features(points, degree).shape[1]
    if "query" in problem:
        assert values["mapped"] == features(problem["query"], degree).astype(int).tolist()
    if "function" in problem:
        targets = np.array([value_of(problem["function"], point) for point in points], float)
        assert np.array(values["w"], float) == pytest.approx(np.linalg.lstsq(features(points, degree), targets)[0])
        scores = [value_of(problem["function"], point) for point in problem.get("query", [])]
        tie = {"none": None, "lowest": "1", "highest": "2"}[problem["ties"]]
        assert values.get("scores", []) == scores
        assert values.get("decisions", []) == ["1" if score > 0 else "2" if score else tie for score in scores]


def test_the_function_is_solved_for_in_the_authors_features():
    values = solver.solve(CIRCLE | {"features": [1, "x1^2 + x2^2", "x1 + 1"]}).values
    assert (values["w"], values["mapped"], values["scores"]) == ([-1, 1, -2], [[1, 5, 3]], [-2])
    assert solver.solve(KIND | {"function": "2 sin x - 1", "features": ["sin x", 1]}).values["w"] == [2, -1]


def test_terms_are_counted_where_they_cannot_be_listed():
    assert solver.solve(KIND | {"dimension": 100, "degree": 3}).values == {"terms": 103 * 102 * 101 // 6}
    terms = solver.solve(KIND | {"dimension": "d", "degree": 2, "symbols": {"d": "positive"}}).values["terms"]
    assert terms.subs(sympy.Symbol("d"), 3) == 10


def test_on_a_line_the_regions_are_intervals():
    solution = solver.solve(KIND | {"function": "(x + 1)(x - 2)"})
    assert solution.values["w"] == [1, -1, -2]
    assert "−1 < x < 2" in words(solution)


def test_a_slip_is_followed_and_a_mistake_is_named():
    report = solver.check(CIRCLE, {"w": "1, 0, 1, 2, 0, -3", "scores": 6, "decisions": 1})
    assert verdicts(report) == {"w[4]": "wrong", "scores[1]": "follows", "decisions[1]": "follows"}
    assert mistakes(solver.check(CIRCLE, {"terms": 3})) == {"lower-degrees-omitted"}


@pytest.mark.parametrize(
    ("problem", "message"),
    [
        (CIRCLE | {"features": ["x1^2", "x2^2", "x1"]}, "Add 1 to them"),
        (CIRCLE | {"features": ["x1^2", "x2^2", "x1", 1, "x1 + 1"]}, "feature 5 follows"),
        (CIRCLE | {"degree": 1}, "degree: .* from 2 to"),
        (KIND | {"function": "exp(x) - 2"}, "not a polynomial"),
        (KIND | {"function": "x1^9 + x9"}, "limit of 300"),
        (KIND | {"degree": 2}, "no function"),
        (KIND | {"dimension": 2}, "degree is missing"),
    ],
)
def test_refusals(problem, message):
    with pytest.raises(solver.ProblemError, match=f"(?s){message}"):
        solver.solve(problem)


def test_on_a_line_the_boundary_may_be_given_by_its_points():
    problem = {"kind": "generalized-discriminant", "function": "(x + 1)(x - 2)", "query": 3}
    assert not verdicts(solver.check(problem, {"boundaries": "x = -1, x = 2", "y(x)": "9, 3, 1"}))
    assert verdicts(solver.check(problem, {"boundaries": "x = -1, x = 3"})) == {"boundaries": "wrong"}
