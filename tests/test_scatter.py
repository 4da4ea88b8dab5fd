"""Against SciPy and scikit-learn, and by hand."""

import numpy as np
import pytest
import scipy.linalg
from examples import drawn, solved
from sklearn.datasets import load_wine
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

import solver

# Sw = [2 1; 1 2]/3 and Sb = [32 -16; -16 32]/9, with 16 along (1, -1) and 16/9 along (1, 1).
THREE = {"kind": "scatter", "classes": [[[0, 0], [2, 2]], [[4, 1], [6, 1]], [[1, 4], [1, 6]]]}
# Sw = I/2 and Sb = 2I.
ROUND = {"kind": "scatter", "classes": [[[1, 0], [3, 0]], [[-1, 0], [-3, 0]], [[0, 1], [0, 3]], [[0, -1], [0, -3]]]}


def close(found, expected):
    np.testing.assert_allclose(np.array(found, float), expected, rtol=1e-7, atol=1e-9)


def starting_with_one(rows):
    return [row / row[np.abs(row) > 1e-9][0] for row in rows]


@pytest.mark.parametrize("seed", range(30))
def test_random_problems_agree_with_scipy(seed):
    problem, values = drawn("scatter", seed), solved("scatter", seed).values
    groups = [np.array(points, float) for points in problem["classes"]]
    priors = np.array(problem.get("priors", [len(g) for g in groups]), float)
    within = np.average([np.atleast_2d(np.cov(g.T, ddof=0)) for g in groups], axis=0, weights=priors)
    between = np.atleast_2d(np.cov(np.transpose([g.mean(0) for g in groups]), ddof=0, aweights=priors))
    roots, columns = scipy.linalg.eigh(between, within)
    expected = {"Sw": within, "Sb": between, "St": within + between, "eigenvalues": roots[::-1]}
    expected |= {"J1": between.trace() / within.trace(), "J2": roots.sum(), "J3": np.prod(1 + roots)}
    expected["directions"] = starting_with_one(columns.T[roots > 1e-9][::-1])
    for name, value in expected.items():
        close(values[name], value)


def test_thirteen_features_agree_with_scikit_learn():
    points, labels = load_wine(return_X_y=True)
    solution = solver.solve({"kind": "scatter", "samples": points, "labels": labels})
    model = LinearDiscriminantAnalysis(solver="eigen").fit(points, labels)
    close(solution.values["directions"], starting_with_one(model.scalings_.T[:2]))
    assert max(len(word) for word in solution.render("text").split() if word.isascii()) < 30


@pytest.mark.parametrize(
    ("classes", "said"),
    [
        ([[[0, 0], [1, 2]], [[3, 0], [4, 2]]], "is infinite"),
        ([[[0, 1], [1, 1]], [[3, 1], [5, 1]]], "Drop it"),
        ([[[0, 0]], [[1, 2]]], "so few samples"),
    ],
)
def test_a_singular_scatter_is_explained(classes, said):
    solution = solver.solve({"kind": "scatter", "classes": classes})
    assert solution.values["J2"] is solution.values["directions"] is None
    assert said in solution.render("markdown")


def test_equal_means_leave_no_direction():
    solution = solver.solve({"kind": "scatter", "classes": [[-1, 1], [-2, 2]]})
    assert (solution.values["directions"], solution.values["J3"]) == ([], 1)
    assert "no direction separates" in solution.render("markdown")


@pytest.mark.parametrize(
    ("problem", "work", "wrong"),
    [
        (THREE, {"w1": "-0.707, 0.707", "w2": "2, 2", "y3": "-2.12, 10", "tr(Sw)": "1.33"}, []),
        (THREE, {"w1": "1, 1"}, ["directions"]),
        (THREE, {"Sw": "[1 0; 0 1]", "J1": "32/9", "eigenvalues": "16/3, 16/9", "w1": "-1, 1"}, ["Sw"]),
        (ROUND, {"w1": "-2, 1", "w2": "1, 1", "y1": "-2, 1"}, []),
        (ROUND, {"w1": "1, 2", "w2": "2, 4"}, ["directions"]),
    ],
)
def test_what_is_free_and_what_follows(problem, work, wrong):
    lines = solver.check(problem, work).lines
    assert {line.name.partition("[")[0] for line in lines if line.verdict not in ("correct", "follows")} == set(wrong)
