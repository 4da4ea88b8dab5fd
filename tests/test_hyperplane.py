"""Against NumPy's least squares, which finds the nearest point without the distance formula."""

import numpy as np
import pytest
import sympy
from examples import drawn, solved
from marked import mistakes, verdicts, words
from test_discriminants import value_of

import solver

# ‖w‖ = 5 and g(7, 1) = 15, so r = 3 and the projection is (7, 1) - 3 (0.6, 0.8).
LINE = {"kind": "hyperplane", "function": "3x1 + 4x2 - 10", "query": [7, 1]}


@pytest.mark.parametrize("seed", range(40))
def test_random_problems_agree_with_least_squares(seed):
    problem, values = drawn("hyperplane", seed), solved("hyperplane", seed).values
    function, origin = problem["function"], np.zeros(len(values["normal"]))
    w = np.array([value_of(function, unit) - value_of(function, origin) for unit in np.eye(len(origin))], float)
    points = np.array([origin, *problem.get("query", [])], float)
    scores = np.array([value_of(function, point) for point in points], float)
    steps = np.linalg.lstsq(w[None], -scores[None])[0].T
    distances = [values["origin_distance"], *values.get("distances", [])]
    assert np.array(distances, float) == pytest.approx(np.sign(scores) * np.linalg.norm(steps, axis=1))
    assert np.array(values.get("projections", []), float).ravel() == pytest.approx((points + steps)[1:].ravel())
    assert np.array(values["normal"], float) == pytest.approx(w / np.linalg.norm(w))


@pytest.mark.parametrize("function", ["3x1 + 4x2 = 10", "g(x) = 3x_1 + 4x_2 - 10", {"w": [3, 4], "w0": -10}])
def test_each_way_to_give_the_function(function):
    values = solver.solve(LINE | {"function": function}).values
    assert (values["origin_distance"], values["distances"]) == (-2, [3])
    assert values["projections"] == [[sympy.Rational(26, 5), sympy.Rational(-7, 5)]]


def test_weights_and_points_may_be_symbolic():
    symbols = dict.fromkeys("abcu", "real")
    solution = solver.solve(LINE | {"function": "a x1 + b x2 + c", "query": ["u", 1], "symbols": symbols})
    at = dict(zip(sympy.symbols("a b c u"), (-3, -4, 10, 7), strict=True))
    assert solution.values["distances"][0].subs(at) == -3
    assert [entry.subs(at) * 5 for entry in solution.values["projections"][0]] == [26, -7]
    assert "not all zero" in words(solution) and "either side" in words(solution)


def test_a_wrong_norm_is_named_and_followed():
    report = solver.check(LINE, {"norm": "sqrt(125)", "distances": "15/sqrt(125)", "projections": "6.64, 0.52"})
    assert verdicts(report) == {"norm": "wrong", "distances[1]": "follows", "projections[1]": "follows"}
    assert mistakes(report) == {"w0-in-norm"}
    assert mistakes(solver.check(LINE, {"distances": 15})) == {"not-divided"}


@pytest.mark.parametrize(
    ("function", "message"),
    [("x1 x2 - 1", "not linear"), ({"w": [0, 0], "w0": 1}, "weight vector is 0"), ({"w0": 1}, "no w")],
)
def test_refusals(function, message):
    with pytest.raises(solver.ProblemError, match=f"function: .*{message}"):
        solver.solve(LINE | {"function": function})
