"""Against scikit-learn's stochastic gradient descent, and a loop in fractions."""

from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import numpy as np
import pytest
import sympy
from examples import drawn, solved
from normalised import close, system, verdicts, words
from sklearn.linear_model import SGDRegressor

import solver

# y1 = (1, 1) and y2 = (2, -1). From zero: w(2) = (0.1, 0.1), which scores 0.1 on y2, so w(3) = (0.28, 0.01).
PAIR = {"kind": "widrow-hoff", "classes": [[1], [-2]]}
THREE = {"kind": "widrow-hoff", "classes": [[1, 3], [-2]]}


def by_fractions(problem, steps):
    Y, w = system(problem)[0].astype(int).astype(object), np.array([Fraction(0)] * 2)
    for k in range(steps):
        w = w + Fraction(str(problem.get("rate", 0.1))) * (1 - w @ Y[k % len(Y)]) * Y[k % len(Y)]
    return list(w)


@pytest.mark.parametrize("seed", range(40))
def test_random_problems_agree_with_scikit_learn(seed):
    problem, values = drawn("widrow-hoff", seed), solved("widrow-hoff", seed).values
    Y, b, _ = system(problem)
    order = np.arange(problem.get("steps", problem.get("max_passes", 1) * len(Y))) % len(Y)
    assert len(values["updates"]) == len(order)
    schedule = {"constant": "constant", "decreasing": "invscaling"}[problem["schedule"]]
    model = SGDRegressor(penalty=None, fit_intercept=False, shuffle=False, max_iter=1, tol=None, power_t=1)
    model.set_params(learning_rate=schedule, eta0=float(problem["rate"]))
    model.fit(Y[order], b[order], coef_init=np.array(problem["start"], float))
    if np.abs(model.coef_).max() < 1e10:  # beyond that it clips its gradients
        close(values["w"], model.coef_)
        close(values["final_scores"], Y @ model.coef_)


def test_hundreds_of_steps_are_exact_and_short_on_the_page():
    solution = solver.solve(THREE | {"steps": 600})
    assert solution.values["w"] == by_fractions(THREE, 600)
    assert "steps 21 to 590 are left out" in words(solution) and "numerical" not in words(solution)


def test_a_longer_run_goes_on_numerically_and_says_so():
    problem = THREE | {"rate": 0.012345, "steps": 400}
    solution = solver.solve(problem)
    assert all(abs(a - b) < 1e-40 for a, b in zip(solution.values["w"], by_fractions(problem, 400), strict=True))
    assert "the run is numerical" in words(solution)


def test_rounding_does_not_decide_a_query_on_the_boundary():
    solution = solver.solve(PAIR | {"rate": 0.345678, "steps": 600, "query": -0.5})  # w tends to (2/3, 1/3)
    assert solution.values["decisions"] == [None]


@pytest.mark.parametrize(("rate", "overshoots", "diverges"), [(0.4, 0, 0), (0.42, 1, 0), (2, 1, 1)])
def test_a_large_rate_is_explained(rate, overshoots, diverges):
    sheet = words(solver.solve(PAIR | {"rate": rate, "steps": 4}))
    assert ("with a rate below 0.4" in sheet, "diverges" in sheet) == (overshoots, diverges)
    assert (max(map(abs, by_fractions(PAIR | {"rate": rate}, 60))) > 100) == diverges


def test_a_symbolic_rate_works_for_a_few_steps():
    problem, r = PAIR | {"rate": "r", "symbols": {"r": "positive"}}, sympy.Symbol("r")
    assert solver.solve(problem).values["w"] == [3 * r - 2 * r**2, r**2]
    with pytest.raises(solver.ProblemError, match="too long"):
        solver.solve(problem | {"steps": 500})


@pytest.mark.parametrize("bad", [{"steps": 0}, {"steps": 5001}, {"max_passes": 2501}, {"rate": 0}, {"start": [1]}])
def test_bad_fields_are_refused(bad):
    with pytest.raises(solver.ProblemError, match=next(iter(bad))):
        solver.solve(PAIR | bad)


def test_a_slip_is_followed_through():
    work = {"w(2)": "0.1, 0.2", "w(3)": "0.3, 0.1", "w": "0.3, 0.1"}
    assert verdicts(solver.solve(PAIR), **work) == ["wrong", "follows", "follows"]


def test_a_run_too_long_for_its_many_weights_is_refused():
    with pytest.raises(solver.ProblemError, match="limit of 2,500 for 10 weights"):
        solver.solve({"kind": "widrow-hoff", "classes": [[[1] * 9], [[2] * 9]], "steps": 2501})


@pytest.mark.parametrize("unit", [Decimal("0.001"), Decimal("0.0001")])
def test_the_last_weights_alone_may_come_from_rounding_every_step(unit):
    problem = {"kind": "widrow-hoff", "classes": [[[1, 2], [2, 3]], [[2, 1], [1, 1]]], "rate": 0.03, "steps": 24}
    w = np.array([Decimal(0)] * 3)
    for y in np.tile(system(problem)[0].astype(int).astype(object), (6, 1)):
        w = np.array([entry.quantize(unit, ROUND_HALF_UP) for entry in w + Decimal("0.03") * (1 - w @ y) * y])
    solution = solver.solve(problem)
    for slip, verdict in ((0, "follows"), (10 * unit, "wrong")):
        assert verdicts(solution, w=", ".join(map(str, w + slip))) == [verdict]
