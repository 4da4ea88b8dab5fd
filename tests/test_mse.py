"""Against NumPy's pseudo-inverse and scikit-learn."""

from fractions import Fraction

import numpy as np
import pytest
import sympy
from examples import drawn, solved
from normalised import close, system, verdicts, words
from readback import true_relations
from sklearn.datasets import load_iris
from sklearn.linear_model import LinearRegression

import solver

# Y has the rows (0, 1), (1, 1) and (-3, -1), so YᵀY = [10 4; 4 3] with determinant 14, and Yᵀb = (-2, 1).
LINE = {"kind": "mse", "classes": [[0, 1], [3]]}
# The same points along the diagonal, where the shortest w shares the slope -5/7 between the two coordinates.
DIAGONAL = {"kind": "mse", "classes": [[[0, 0], [1, 1]], [[3, 3]]]}


@pytest.mark.parametrize("seed", range(60))
def test_random_problems_agree_with_numpy(seed):
    (Y, b, queries), values = system(drawn("mse", seed)), solved("mse", seed).values
    w = np.linalg.lstsq(Y, b, rcond=1e-10)[0]
    expected = {"normalized": Y, "pseudo_inverse": np.linalg.pinv(Y, 1e-10), "w": w, "scores": Y @ w}
    for name, value in (expected | {"e": Y @ w - b, "J": np.sum((Y @ w - b) ** 2)}).items():
        close(values[name], value)
    assert values["training_errors"] == list(np.flatnonzero(np.round(Y @ w, 9) <= 0) + 1)
    assert values["decisions"] == [{1: "1", -1: "2", 0: None}[s] for s in np.sign(np.round(queries @ w, 9))]
    assert len(values.get("null_vectors", ())) == Y.shape[1] - np.linalg.matrix_rank(Y)


def test_a_long_table_agrees_with_regression_on_the_labels_and_is_abridged():
    points, labels = load_iris(return_X_y=True)
    targets = np.where(labels == 2, 1, -1)
    solution = solver.solve({"kind": "mse", "samples": points, "labels": targets})
    model = LinearRegression().fit(points, targets)
    close(solution.values["w"], [*model.coef_, model.intercept_])
    assert solution.render("text").count("\n") < 250


def test_a_singular_matrix_is_explained_and_gives_the_shortest_solution():
    solution = solver.solve(DIAGONAL)
    assert solution.values["w"] == [Fraction(-5, 14), Fraction(-5, 14), Fraction(9, 7)]
    assert "is singular and has no inverse" in words(solution) and "any of them is right" in words(solution)
    assert true_relations(solution.render("latex")) > 15
    assert verdicts(solution, null_vectors="[[2, -2, 0]]") == ["correct"]
    assert verdicts(solution, null_vectors="[[1, 1, 0]]") == ["wrong"]


def test_a_wide_pseudo_inverse_is_shown_whole():
    problem = {"kind": "mse", "classes": [[[0, 0], [3, 1], [1, 5], [5, 4]], [[1, 1], [4, 0], [7, 2], [2, 2]]]}
    Y = sympy.Matrix(system(problem)[0].astype(int))
    sheet = words(solver.solve(problem | {"ask": ["pseudo_inverse"]}), detail="answer")
    assert all(f"{abs(float(entry)):#.4g}" in sheet or str(abs(entry)) in sheet for entry in Y.pinv()[:, -1])


def test_exclusive_or_gives_no_boundary():
    solution = solver.solve({"kind": "mse", "classes": [[[0, 0], [1, 1]], [[0, 1], [1, 0]]]})
    assert (solution.values["w"], solution.values["boundaries"]) == ([0, 0, 0], [])
    assert "no weights fit better than zero" in words(solution)


def test_a_symbol_stays_in_the_weights():
    values = solver.solve({"kind": "mse", "classes": [["a"], [0]], "symbols": {"a": "positive"}}).values
    assert values["w"] == [2 / sympy.Symbol("a"), -1]


@pytest.mark.parametrize(("margins", "cause"), [([1, 1], "2 margins for 3 samples"), ([1, 1, -1], "must be positive")])
def test_bad_margins_are_refused(margins, cause):
    with pytest.raises(solver.ProblemError, match=cause):
        solver.solve(LINE | {"margins": margins})


def test_a_slip_is_followed_through():
    work = {"Y^TY": "[10 4; 4 2]", "det": "4", "Y^+": "[-1 -0.5 -0.5; 2.5 1.5 0.5]", "w": "-2, 4.5"}
    assert verdicts(solver.solve(LINE), **work) == ["wrong", "follows", "follows", "follows"]


def test_rounded_work_is_right_but_a_multiple_of_the_weights_is_not():
    solution = solver.solve(LINE)
    assert verdicts(solution, w="-0.714, 1.286", g="9 - 5x") == ["correct", "correct"]
    assert verdicts(solution, w="-5, 9") == ["wrong"]


@pytest.mark.parametrize(
    ("work", "verdict"),
    [
        ({"w": "-5/7, 0, 9/7", "g": "-5/7 x1 + 9/7"}, "correct"),
        ({"w": "2/7, -1, 9/7", "boundaries": "2x1 - 7x2 + 9 = 0"}, "correct"),
        ({"w": "0, -0.7143, 1.2857"}, "correct"),
        ({"g": "-0.714 x2 + 1.286"}, "correct"),
        ({"w": "-5/7, -5/7, 9/7"}, "wrong"),
        ({"w": "0, -0.7243, 1.2857"}, "wrong"),
    ],
)
def test_any_minimiser_is_right(work, verdict):
    assert set(verdicts(solver.solve(DIAGONAL), **work)) == {verdict}


def test_a_question_may_ask_for_the_shortest():
    solution = solver.solve(DIAGONAL | {"solution": "shortest"})
    assert "the shortest is taken" in words(solution) and "any of them" not in words(solution)
    assert "not the shortest" in words(solution.check({"w": "-5/7, 0, 9/7"}))


def test_a_query_off_the_line_of_the_samples_is_said_to_be_left_open():
    assert "do not settle the score of x = (0, 4)ᵀ." in words(solver.solve(DIAGONAL | {"query": [[0, 4], [5, 5]]}))
    assert "do not settle" not in words(solver.solve(DIAGONAL | {"query": [5, 5]}))
