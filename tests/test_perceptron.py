"""Against scikit-learn, linear programming, and a plain loop in fractions."""

from fractions import Fraction

import numpy as np
import pytest
import sympy
from examples import drawn, solved
from readback import true_relations
from scipy.optimize import linprog
from sklearn.linear_model import Perceptron

import solver
from solver import limits

XOR = {"kind": "perceptron", "classes": [[[1, 1], [-1, -1]], [[1, -1], [-1, 1]]]}


def exact(values):
    return np.vectorize(lambda value: Fraction(str(value)), otypes=[object])(values)


def augmented(problem):
    points = exact([point for points in problem["classes"] for point in points])
    ones = np.ones((len(points), 1), int)
    rows = np.hstack({"last": [points, ones], "first": [ones, points], "none": [points]}[problem["bias"]])
    return rows, np.repeat([1, -1], [len(points) for points in problem["classes"]])


def by_plain_loop(problem, passes):
    """Unnormalised, with labels of ±1. Returns the updates, the scores and whether it stopped by itself."""
    rows, targets = augmented(problem)
    w, rate = exact(problem.get("start", [0] * rows.shape[1])), Fraction(str(problem["rate"]))
    lenient = {"mistake": [], "correct": [1, -1], "class-1": [1], "class-2": [-1]}[problem["zero"]]
    updates, scores, streak, batch = [], [], 0, problem["mode"] == "batch"
    for _ in range(passes):
        change, clean = 0, True
        for row, target in zip(rows, targets, strict=True):
            score = int(target) * (w @ row)
            scores.append(score if problem["negate"] else w @ row)
            streak += 1
            if score < problem["margin"] or (score == problem["margin"] and target not in lenient):
                change, clean, streak = change + rate * int(target) * row, False, 0
                if not batch:
                    w, change = w + change, 0
                    updates.append(list(w))
            if streak == len(rows) and problem["stop"] == "streak" and not batch:
                return updates, scores, True
        if clean:
            return updates, scores, True
        if batch:
            w = w + change
            updates.append(list(w))
    return updates, scores, False


@pytest.mark.parametrize("seed", range(150))
def test_random_runs_agree_with_a_plain_loop_and_with_linear_programming(seed):
    problem, solution = drawn("perceptron", seed), solved("perceptron", seed)
    values = solution.values
    updates, scores, converged = by_plain_loop(problem, values["passes"])
    assert values["updates"] == updates
    assert list(np.ravel(values["scores"])) == scores
    assert values["converged"] == converged
    assert not updates or values["w"] == updates[-1]
    if not converged:
        rows, targets = augmented(problem)
        separable = linprog(
            [0] * rows.shape[1], -targets[:, None] * rows.astype(float), [-1] * len(rows), bounds=(None, None)
        ).success
        assert ("The samples are not" not in solution.render("markdown")) == separable
        assert (
            values["passes"] == problem["max_passes"] if "max_passes" in problem else not by_plain_loop(problem, 300)[2]
        )


@pytest.mark.parametrize("seed", range(30))
@pytest.mark.parametrize("mode", ["sequential", "dual"])
def test_whole_numbers_agree_with_scikit_learn(seed, mode):
    rng = np.random.default_rng(seed)
    points, labels, queries = rng.integers(-6, 7, (8, 3)), np.array([1, -1] * 4), rng.integers(-6, 7, (5, 3))
    values = solver.solve(
        {"kind": "perceptron", "samples": points, "labels": labels, "query": queries, "mode": mode}
    ).values
    model = Perceptron(shuffle=False, tol=None, max_iter=values["passes"]).fit(points, labels)
    assert values["w"] == [int(weight) for weight in (*model.coef_[0], *model.intercept_)]
    assert values["decisions"] == [
        {1: "1", -1: "-1", 0: None}[side] for side in np.sign(model.decision_function(queries))
    ]
    if mode == "dual":
        assert values["gram"] == (points @ points.T).tolist()
        assert list(np.array(values["alpha"]) * labels @ points) == values["w"][:3]


def test_a_cycle_is_named_with_its_repeated_state_and_proved():
    sheet = solver.solve(XOR).render("markdown")
    assert "Pass 2 starts from the same weights $(0, 0, 0)^T$ as pass 1" in sheet
    assert r"\mathbf{y}_1 + \mathbf{y}_2 + \mathbf{y}_3 + \mathbf{y}_4" in sheet.partition("Check.")[2]


def test_inseparable_samples_with_no_early_repeat_end_with_a_proof():
    solution = solver.solve({"kind": "perceptron", "classes": [[100.37, 300.11], [200.73]]})
    assert (solution.values["converged"], solution.values["passes"]) == (False, 20)
    assert "It could never end" in solution.render("markdown")
    assert true_relations(solution.render("latex")) > 60


def test_max_passes_runs_on_through_a_cycle():
    values = solver.solve(XOR | {"max_passes": 7}).values
    assert (values["passes"], len(values["scores"])) == (7, 28)


@pytest.mark.parametrize("mode", ["sequential", "batch", "dual"])
@pytest.mark.parametrize("detail", ["steps", "full"])
def test_thousands_of_passes_converge_on_an_abridged_sheet(mode, detail):
    problem = {"kind": "perceptron", "classes": [[[60]], [[61]]], "mode": mode}
    solution = solver.solve(problem)
    defaults = {"bias": "last", "rate": 1, "zero": "mistake", "margin": 0, "negate": True, "stop": "pass"}
    updates, _, converged = by_plain_loop(problem | defaults, 10**5)
    assert converged and solution.values["converged"] and solution.values["passes"] > 2000
    assert solution.values["updates"] == updates
    sheet = solution.render("markdown", detail=detail)
    assert "The table is abridged" in sheet
    assert sheet.count("\n") < (150 if detail == "steps" else 3000)


def test_at_the_limit_on_steps_the_state_is_reported_and_separability_decided(monkeypatch):
    monkeypatch.setattr(limits, "ITERATION_STEPS", 200)
    solution = solver.solve({"kind": "perceptron", "classes": [[60], [61]]})
    assert (solution.values["converged"], solution.values["passes"]) == (False, 100)
    assert "The samples are linearly separable" in solution.render("markdown")


def test_decimals_are_exact():
    # In floats 0.1 + 0.2 - 0.3 is positive, and the first sample would pass.
    values = solver.solve({"kind": "perceptron", "classes": [[[1, 1]], [[-1, -1]]], "start": [0.1, 0.2, -0.3]}).values
    assert values["scores"][0] == 0
    assert values["updates"] == [[Fraction(11, 10), Fraction(6, 5), Fraction(7, 10)]]


def test_a_symbolic_rate_scales_the_weights_and_roots_stay_exact():
    values = solver.solve(
        {"kind": "perceptron", "classes": [["√2"], [-1]], "rate": "a", "symbols": {"a": "positive"}}
    ).values
    assert values["w"] == [sympy.sqrt(2) * sympy.Symbol("a"), sympy.Symbol("a")]


def test_features_map_samples_and_queries_and_g_is_in_the_original_variables():
    values = solver.solve(XOR | {"features": ["x1 x2"], "query": [[2, 3], [2, -3], [0, 5]]}).values
    assert values["g"] == sympy.sympify("2*x1*x2")
    assert values["decisions"] == ["1", "2", None]


def test_accepting_zero_from_a_zero_start_is_not_passed_off_as_a_separation():
    assert "do not separate the classes strictly" in solver.solve(XOR | {"zero": "correct"}).render("markdown")


def test_a_run_that_ends_on_inseparable_samples_by_accepting_zero_says_that_they_are_inseparable():
    solution = solver.solve({"kind": "perceptron", "classes": [[0, 2], [1]], "zero": "correct", "start": [1, 1]})
    assert solution.values["converged"]
    assert "not linearly separable" in solution.render("markdown")


def test_the_stated_rule_gives_the_boundary_to_the_class_that_zero_favours():
    sheet = solver.solve({"kind": "perceptron", "classes": [[0], [1]], "zero": "class-1", "start": [-1, 0]}).render()
    assert "Decide ω₁ where g(x) ≥ 0 and ω₂ where g(x) < 0" in sheet


def test_with_no_bias_only_boundaries_through_the_origin_are_ruled_out():
    sheet = solver.solve({"kind": "perceptron", "classes": [[1], [2]], "bias": "none"}).render("markdown")
    assert "through the origin" in sheet and "not linearly separable" not in sheet


def test_weights_that_only_lack_their_confirming_pass_are_called_that():
    solution = solver.solve({"kind": "perceptron", "classes": [[2], [-2]], "max_passes": 1})
    assert not solution.values["converged"]
    assert "already satisfy every sample" in solution.render("markdown")
