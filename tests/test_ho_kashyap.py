"""Against a loop in NumPy, and SciPy's linear programming."""

from fractions import Fraction

import numpy as np
import pytest
from examples import drawn, solved
from normalised import close, system, verdicts, words
from scipy.optimize import linprog

import solver

# Y has the rows (0, 1), (2, 1) and (-1, -1). So w = (0, 1/3) and e = -(2, 2, 4)/3, and y1 + y2 + 2 y3 = 0.
BETWEEN = {"kind": "ho-kashyap", "classes": [[0, 2], [1]]}
OVERLAPPING = {"kind": "ho-kashyap", "classes": [[0, 1, 3], [2, 4, 9]]}
NARROW = {"kind": "ho-kashyap", "classes": [[0, 9, 10], [11, 40]], "rate": 0.5}


def by_numpy(problem, passes):
    Y, b, _ = system(problem)
    for _ in range(passes):
        w = np.linalg.pinv(Y, 1e-10) @ b
        e = Y @ w - b
        yield w, e, (np.round(Y @ w, 9) > 0).all()
        b = b + float(problem.get("rate", 1)) * (e + abs(e))


@pytest.mark.parametrize("seed", range(60))
def test_random_problems_agree_with_numpy_and_scipy(seed):
    problem, values = drawn("ho-kashyap", seed), solved("ho-kashyap", seed).values
    Y = system(problem)[0]
    assert values["separable"] == linprog(0 * Y[0], -Y, -np.ones(len(Y)), bounds=(None, None)).success
    weights, errors, solves = zip(*by_numpy(problem, values["passes"]), strict=True)
    close(values["weights"][:8], weights[:8])
    close(values["errors"][:8], errors[:8])
    assert values["solved"] == list(solves) and not any(solves[:-1])
    assert solves[-1] or not values["separable"] or values["passes"] == problem["max_passes"]


def test_errors_with_none_positive_prove_that_there_is_no_solution():
    solution = solver.solve(BETWEEN)
    assert solution.values["e"] == [Fraction(-2, 3), Fraction(-2, 3), Fraction(-4, 3)]
    assert solution.values["separable"] is False
    assert "y₁ + y₂ + 2y₃" in words(solution) and "programming" not in words(solution)


@pytest.mark.parametrize("more", [{"rate": 0.5}, {"rate": 0.5, "max_passes": 500}])
def test_a_run_that_never_settles_is_decided_by_linear_programming(more):
    solution = solver.solve(OVERLAPPING | more)
    assert (solution.values["separable"], solution.values["passes"]) == (False, more.get("max_passes", 20))
    close(solution.values["w"], list(by_numpy(OVERLAPPING | more, solution.values["passes"]))[-1][0])
    assert "decided by linear programming" in words(solution, detail="answer")
    assert solution.render("text").count("\n") < 220


def test_separable_samples_are_followed_to_the_end():
    first = next(k for k, (*_, solves) in enumerate(by_numpy(NARROW, 1000), 1) if solves)
    assert solver.solve(NARROW).values["passes"] == first > 20
    cut = solver.solve(NARROW | {"max_passes": 2})
    assert cut.values["separable"] is True
    assert "has not ended" in words(cut) and "decided by linear programming" in words(cut)


def test_a_rate_that_diverges_is_explained():
    assert "the squared error has grown" in words(solver.solve(OVERLAPPING | {"rate": 20}))


def test_a_slip_is_followed_through():
    work = {"w(1)": "0, 1/2", "e(1)": "-1/2, -1/2, -3/2", "separable": "no", "w": "0, 1/2"}
    assert verdicts(solver.solve(BETWEEN), **work) == ["wrong", "follows", "correct", "follows"]
