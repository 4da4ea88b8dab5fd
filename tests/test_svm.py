"""The support vector machine against SciPy and scikit-learn, and margins that can be drawn by hand."""

import numpy as np
import pytest
import sympy
from examples import drawn, solved
from marked import mistakes, verdicts, words
from readback import true_relations
from scipy.optimize import linprog, nnls
from sklearn.datasets import load_iris
from sklearn.svm import SVC

import solver
from solver.kinds.training import svm_search

HALF = sympy.S.Half
# The nearest points are (2, 3) and (0, 1), 2√2 apart, so w = (1, 1)/2, w0 = -3/2 and α = 2/8.
PAIR = {"kind": "svm", "classes": [[[2, 3], [4, 4]], [[0, 1]]], "query": [1, 1]}
# All six lie on the margin of w = (1, 0). Each class's multipliers add up to 1/2, about the same mean height.
RAILS = {"kind": "svm", "classes": [[[1, 0], [1, 1], [1, 3]], [[-1, 0], [-1, 1], [-1, 3]]]}
XOR = {"kind": "svm", "classes": [[[1, 1], [-1, -1]], [[1, -1], [-1, 1]]]}


def rows_of(problem):
    first, second = (np.array(points, float) for points in problem["classes"])
    x, y = np.vstack([first, second]), np.r_[np.ones(len(first)), -np.ones(len(second))]
    x = np.c_[x, x**2] if "features" in problem else x
    return np.c_[x, np.ones(len(x))] * y[:, None]


@pytest.mark.parametrize("seed", range(80))
def test_separability_optimality_and_uniqueness_are_scipys(seed):
    rows, solution = rows_of(drawn("svm", seed)), solved("svm", seed)
    values = solution.values
    assert values["separable"] == linprog(0 * rows[0], -rows, -np.ones(len(rows)), bounds=(None, None)).success
    if not values["separable"]:
        proof = np.array(values["multipliers"], float)
        assert proof.min() >= 0 < proof.max() and proof @ rows == pytest.approx(0, abs=1e-6)
        return
    w, alpha = np.array(values["w"], float), np.array(values["alpha"], float)
    scores, gradient = rows @ np.r_[w, float(values["w0"])], np.r_[w, 0]
    on_margin = rows[scores < 1 + 1e-9]
    assert scores.min() == pytest.approx(1) and nnls(on_margin.T, gradient)[1] < 1e-8
    assert values["support"] == list(np.flatnonzero(scores < 1 + 1e-9) + 1)
    assert alpha.min() >= 0 and alpha @ rows == pytest.approx(gradient) and alpha @ scores == pytest.approx(alpha.sum())
    assert float(values["margin"]) == pytest.approx(2 / np.linalg.norm(w))
    aim = np.random.default_rng(seed).normal(size=len(on_margin))
    low, high = (linprog(side * aim, A_eq=on_margin.T, b_eq=gradient).x for side in (1, -1))
    assert ("not unique" in words(solution, format="text")) == (abs(low - high).max() > 1e-7)


def test_a_long_table_is_scikit_learns_and_its_sheet_is_short_and_true():
    x, labels = (part[:100] for part in load_iris(return_X_y=True))
    solution = solver.solve({"kind": "svm", "samples": x, "labels": labels})
    theirs = SVC(kernel="linear", C=1e6, tol=1e-9).fit(x, labels)
    assert np.array(solution.values["w"], float) == pytest.approx(theirs.coef_[0], abs=1e-4)
    assert solution.values["support"] == sorted(theirs.support_ + 1)
    assert len(solution.render("text").splitlines()) < 250
    assert true_relations(solution.render("latex"))


def test_the_quadratic_kernel_separates_exclusive_or():
    features = ["x1^2", "sqrt(2) x1 x2", "x2^2", "sqrt(2) x1", "sqrt(2) x2"]
    values = solver.solve(XOR | {"features": features}).values
    assert list(values["alpha"]) == [HALF / 4] * 4
    assert str(values["g"]) == "x1*x2"


def test_a_symbol_stays_in_the_answer():
    values = solver.solve({"kind": "svm", "classes": [["a", "2a"], [0]], "symbols": {"a": "positive"}}).values
    assert [str(values[name]) for name in ("margin", "w0")] == ["a", "-1"]


def test_a_spare_sample_on_the_margin_may_leave_the_multipliers_unique():
    solution = solver.solve({"kind": "svm", "classes": [[[1, 0], [1, 2]], [[-1, 0]]]})
    assert (list(solution.values["alpha"]), solution.values["support"]) == ([HALF, 0, HALF], [1, 2, 3])
    assert "still unique" in words(solution, format="text")
    assert verdicts(solution.check({"alpha": "1/4, 1/4, 1/2"})) == {"alpha[1]": "wrong", "alpha[2]": "wrong"}
    assert mistakes(solution.check({"support": "1, 3"})) == {"zero-multipliers-left-out"}


@pytest.mark.parametrize(
    ("work", "verdict"),
    [
        ({"alpha": "0, 1/2, 0, 1/3, 0, 1/6"}, "correct"),
        ({"alpha": "0, 0.5, 0, 0.333, 0, 0.167"}, "correct"),
        ({"alpha2": "1/2", "α_5": "0.5"}, "correct"),
        ({"alpha": "0.2, 0.2, 0.2, 0.2, 0.2, 0.2"}, "undecided"),
        ({"alpha": "0, 0.5, 0, 0.350, 0, 0.150"}, "wrong"),
        ({"alpha": "1, -1/2, 0, 1, -1/2, 0"}, "wrong"),
        ({"alpha1": "3/4"}, "wrong"),
    ],
)
def test_any_optimal_multipliers_are_right_and_no_others(work, verdict):
    report = solver.check(RAILS, work | {"w": "1, 0", "w0": "0", "margin": "2"})
    assert set(verdicts(report).values()) == {verdict} - {"correct"}


@pytest.mark.parametrize("w0", ["-4", "-2", "-3"])
def test_a_slip_is_followed_through_from_either_support_vector_or_their_mean(w0):
    report = solver.check(PAIR, {"alpha": "1/2, 0, 1/2", "w": "1, 1", "w0": w0, "margin": "1.414"})
    assert verdicts(report) == {"alpha[1]": "wrong", "alpha[3]": "wrong"} | dict.fromkeys(
        ("w", "w0", "margin"), "follows"
    )


def test_the_weights_have_no_free_factor_but_the_boundary_has():
    assert verdicts(solver.check(PAIR, {"w": "1, 1"})) == {"w[1]": "wrong", "w[2]": "wrong"}
    assert verdicts(solver.check(PAIR, {"boundaries": "x1 + x2 = 3", "support": "x3, x1", "ρ": "2.83"})) == {}


@pytest.mark.parametrize("problem", [XOR, {"kind": "svm", "classes": [[1, 2], [2]]}])
def test_inseparable_classes_have_a_proof_and_no_machine(problem):
    solution = solver.solve(problem)
    assert solution.values["w"] is None and "not linearly separable" in words(solution, format="text")
    assert verdicts(solution.check({"separable": "no", "w": "none"})) == {}
    assert verdicts(solution.check({"w0": "1"})) == {"w0": "wrong"}


def test_too_long_a_search_and_a_third_class_are_refused(monkeypatch):
    with pytest.raises(solver.ProblemError, match="exactly 2"):
        solver.solve({"kind": "svm", "classes": [[0], [1], [2]]})
    monkeypatch.setattr(svm_search, "_EFFORT", 10)
    with pytest.raises(solver.ProblemError, match="too long"):
        solver.solve({"kind": "svm", "classes": [[17], [19]]})


def test_the_bias_may_be_called_b_and_multipliers_of_zero_may_go_unsaid():
    work = {"alpha1": "1/4", "alpha3": "0.25", "w": "0.5, 0.5", "b": "-1.5"}
    report = solver.check(PAIR | {"ask": ["alpha", "w0"]}, work)
    assert report.right and report.complete and report.marks == report.out_of


def test_wrong_multipliers_that_are_not_unique_are_wrong_as_a_whole():
    report = solver.check(RAILS, {"alpha": "1/3, 1/6, 1/6, 1/6, 1/6, 1/6"})
    assert verdicts(report) == {"alpha": "wrong"}
    assert "any optimal ones would be right too" in words(report, format="text")
