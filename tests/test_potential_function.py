"""The method of potential functions against a plain loop on scikit-learn's and SciPy's kernels."""

from fractions import Fraction

import numpy as np
import pytest
import sympy
from examples import drawn, solved
from marked import mistakes, verdicts, words
from scipy.optimize import linprog
from scipy.special import eval_hermite
from sklearn.metrics.pairwise import rbf_kernel

import solver

KIND = {"kind": "potential-function"}
# The potentials are 1, 1 + 4x and 1 + 8x. Steps 1, 2 and 4 give 1, -4x and 1 - 4x, and step 5 finds -3.
LINE = KIND | {"classes": [[0], [1, 2]], "hermite": [0, 1]}
# Steps 1, 2 and 3 find 0, 1/e and 1/e^4 - 1/e, and each makes a correction. Pass 2 is clean.
BUMPS = KIND | {"samples": [[0, 0], [1, 0], [2, 0]], "labels": [1, 2, 1]}
CROSS = KIND | {"classes": [[[1, 1], [-1, -1]], [[1, -1], [-1, 1]]]}


def terms(problem, points):
    return np.array([[np.prod(eval_hermite(orders, x)) for orders in problem["hermite"]] for x in points])


def gram(problem, left, right):
    left, right = np.array(left, dtype=float), np.array(right, dtype=float)
    if "hermite" in problem:
        return terms(problem, left) @ terms(problem, right).T
    return rbf_kernel(left, right, gamma=float(problem.get("alpha", 1)))


def labelled(problem):
    first, second = problem["classes"]
    return first + second, np.array([1] * len(first) + [-1] * len(second))


def plain_loop(problem, passes):
    points, sides = labelled(problem)
    kernel, counts, scores, streak = gram(problem, points, points), np.zeros(len(points)), [], 0
    for step in range(passes * len(points)):
        i = step % len(points)
        scores.append(counts @ kernel[i])
        is_right = sides[i] * scores[-1] > 1e-11 * abs(counts) @ abs(kernel[i])
        counts[i] += 0 if is_right else sides[i]
        streak = streak + 1 if is_right else 0
        if streak >= len(points) and (problem.get("stop") == "streak" or i == len(points) - 1):
            return counts, scores, True
    return counts, scores, False


def assert_as_the_plain_loop(problem, values):
    counts, scores, converged = plain_loop(problem, values["passes"])
    assert (values["steps"], values["converged"]) == (len(scores), converged)
    assert [float(score) for score in values["scores"][:20]] == pytest.approx(scores[:20], abs=1e-6)
    expected = gram(problem, problem["query"], labelled(problem)[0]) @ counts
    assert [float(score) for score in values["query_scores"]] == pytest.approx(expected, abs=1e-6)
    query = problem["query"][0]
    names = ["x"] if len(query) == 1 else [f"x{i + 1}" for i in range(len(query))]
    assert float(values["g"].subs(dict(zip(names, query, strict=True)))) == pytest.approx(expected[0], abs=1e-6)


@pytest.mark.parametrize("seed", range(40))
def test_random_problems_agree_with_a_plain_loop(seed):
    problem, solution = drawn(KIND["kind"], seed), solved(KIND["kind"], seed)
    assert_as_the_plain_loop(problem, solution.values)
    if "hermite" in problem and not solution.values["converged"]:
        points, sides = labelled(problem)
        rows = sides[:, None] * terms(problem, points)
        found = linprog(np.zeros(rows.shape[1]), -rows, -np.ones(len(rows)), bounds=(None, None))
        assert ("does not converge" in words(solution, format="text")) == (not found.success)


@pytest.mark.parametrize("kernel", [{"alpha": Fraction(1, 8)}, {"hermite": [[0], [1], [2], [3]]}])
def test_a_run_that_is_too_long_to_write_down_is_counted_to_its_end(kernel):
    problem = KIND | {"classes": [[[-1], [1]], [[0], [2]]], "query": [[0.5]]} | kernel
    if "hermite" in kernel:
        problem["classes"] = [[[0], [2]], [[1], [3]]]
    solution = solver.solve(problem)
    assert solution.values["converged"] and solution.values["steps"] > len(solution.values["scores"])
    assert_as_the_plain_loop(problem, solution.values)
    assert f"steps 21 to {solution.values['steps']} are left out" in words(solution, format="text")


def test_a_series_by_hand():
    values, x = solver.solve(LINE).values, sympy.Symbol("x")
    assert values["potentials"] == [1, 1 + 4 * x, 1 + 8 * x]
    assert values["updates"] == [1, -4 * x, 1 - 4 * x]
    assert values["scores"] == [0, 1, -8, 0, -3, -7, 1, -3, -7]
    assert solver.solve(LINE | {"stop": "streak"}).values["steps"] == 7


def test_a_symbolic_alpha_and_features():
    a, x = sympy.symbols("a x")
    values = solver.solve(KIND | {"classes": [[0], [1]], "alpha": "a", "symbols": {"a": "positive"}}).values
    assert values["g"] == sympy.exp(-a * x**2) - sympy.exp(-a * (x - 1) ** 2)
    values = solver.solve(CROSS | {"features": ["x1 x2"], "hermite": [1], "query": [2, -3]}).values
    assert (values["g"], values["decisions"]) == (sympy.sympify("4*x1*x2"), ["2"])


def test_a_query_halfway_is_a_tie_and_a_far_one_is_not():
    problem = KIND | {"classes": [[0], [1]], "query": [0.5, 100]}
    assert solver.solve(problem).values["decisions"] == [None, "2"]
    assert solver.solve(problem | {"ties": "lowest"}).values["decisions"] == ["1", "2"]


@pytest.mark.parametrize(
    ("problem", "said"),
    [
        (CROSS | {"hermite": [[0, 0], [1, 0], [0, 1]]}, "does not converge. The Hermite terms are too few"),
        (KIND | {"classes": [[0, 1], [1, 3]]}, "x₂ and x₃ are the same point"),
        (KIND | {"classes": [[0, 1], [1, 3]], "hermite": [0, 1], "max_passes": 2}, "x₂ and x₃ are the same point"),
        (LINE | {"max_passes": 1}, "it would converge with more passes"),
        (LINE | {"max_passes": 2}, "only the pass that confirms this is missing"),
    ],
)
def test_a_run_that_does_not_converge_says_why(problem, said):
    solution = solver.solve(problem)
    assert solution.values["converged"] is False
    assert said in words(solution, format="text")


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"hermite": 2}, "a list of terms"),
        ({"hermite": [0, 1]}, "orders in term 1 is 1, not 2"),
        ({"hermite": [[0, 0], [0, -1]]}, "out of range"),
        ({"hermite": [[0, 1], [0, 1]]}, "term 2 repeats term 1"),
        ({"hermite": [[0, 1]], "alpha": 2}, "no use with hermite"),
        ({"alpha": 0}, "must be positive"),
        ({"alpha": 10**6}, "too far apart"),
        ({"classes": [list(range(300)), [-1]]}, "limit of 300"),
    ],
)
def test_refusals(fields, message):
    with pytest.raises(solver.ProblemError, match=message):
        solver.solve(CROSS | fields)


def test_work_in_the_sheets_own_symbols_is_right():
    work = {
        "K0(x)": "0",
        "K(x, x2)": "e^(-(x1^2 - 2x1 + 1 + x2^2))",
        "K_1(x_2)": "e^-1 = 0.368",
        "K2(x)": "K1(x) - K(x, x2) = exp(-(x1^2 + x2^2)) - exp(-((x1 - 1)^2 + x2^2))",
        "K2(x3)": "-0.35",
        "g": "K(x, x1) - K(x, x2) + K(x, x3)",
    }
    assert verdicts(solver.check(BUMPS, work)) == {}
    assert verdicts(solver.check(BUMPS, {"g": "K(x, x1) - K(x, x2)"})) == {"g": "wrong"}


def test_a_slip_is_followed_through():
    # With 1 + 2x for the second potential, steps 2 and 4 give -2x and 1 - 2x.
    work = {"K(x, x2)": "1 + 2x", "K2(x)": "-2x", "K2(x3)": "-4", "K4(x)": "1 - 2x", "g": "1 - 2x"}
    found = verdicts(solver.check(LINE, work))
    assert found.pop("potentials[2]") == "wrong"
    assert list(found.values()) == ["follows"] * 4


def test_mistakes_are_named():
    assert "stopped-early" in mistakes(solver.check(LINE, {"g": "-4x"}))
    work = {"g": "exp(-x^2) - exp(-(x - 1)^2)"}
    assert "alpha-ignored" in mistakes(solver.check(KIND | {"classes": [[0], [1]], "alpha": 2}, work))


def test_exponentials_may_be_factored_repeated_or_rounded_before_they_are_added():
    work = {"K(x, x2)": "e^-1 e^(2x1) e^(-x1^2 - x2^2)", "K2(x)": "exp(-x1^2 - x2^2)(1 - e^(2x1 - 1))"}
    assert verdicts(solver.check(BUMPS, work)) == {}
    assert verdicts(solver.check(BUMPS, {"K(x, x2)": "e^(2x1) e^(-x1^2 - x2^2)"})) == {"potentials[2]": "wrong"}
    # At step 4, 1 - 2/e² = 0.7293, which is 0.730 from 0.135.
    problem = KIND | {"classes": [[[0, 0]], [[1, 1], [1, -1]]]}
    assert verdicts(solver.check(problem, {"K3(x4)": "0.730"})) == {}
    assert verdicts(solver.check(problem, {"K3(x4)": "0.732"})) == {"scores[4]": "wrong"}
    twice = KIND | {"classes": [[0, 0], [1]], "alpha": 0.5}
    assert verdicts(solver.check(twice, {"K1(x)": "2exp(-0.5x^2) - exp(-0.5x^2)"})) == {}
