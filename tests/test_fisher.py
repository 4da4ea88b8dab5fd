"""Against NumPy and scikit-learn."""

import numpy as np
import pytest
import sympy
from examples import drawn, solved
from sklearn.datasets import load_wine
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

import solver


def close(found, expected):
    np.testing.assert_allclose(np.array(found, float), expected, rtol=1e-8, atol=1e-10)


@pytest.mark.parametrize("seed", range(60))
def test_random_problems_agree_with_numpy(seed):
    problem, values = drawn("fisher", seed), solved("fisher", seed).values
    groups = [np.array(points, float) for points in problem["classes"]]
    ddof = {"none": [len(g) - 1 for g in groups], "N": [0, 0], "N-1": [1, 1]}[problem["divisor"]]
    scatters = [np.atleast_2d(np.cov(g.T, ddof=d)) for g, d in zip(groups, ddof, strict=True)]
    gap, within = groups[0].mean(0) - groups[1].mean(0), sum(scatters)
    w = np.linalg.solve(within, gap)
    y = np.vstack(groups) @ w
    centres = [(g @ w).mean() for g in groups]
    y0 = y.mean() if problem["threshold"] == "weighted-mean" else np.mean(centres)
    expected = {"S1": scatters[0], "S2": scatters[1], "Sw": within, "Sw_inv": np.linalg.inv(within), "w": w, "y": y}
    expected |= {"m1": groups[0].mean(0), "Sb": np.outer(gap, gap), "J": gap @ w, "y0": y0, "y_means": centres}
    expected["y_scatters"] = [(g @ w).var(ddof=d) for g, d in zip(groups, ddof, strict=True)]
    if "directions" in problem:
        expected["criteria"] = [(v @ gap) ** 2 / (v @ within @ v) for v in np.array(problem["directions"])]
    for name, value in expected.items():
        close(values[name], value)
    sides = np.sign(np.round(y - y0, 9)) * np.repeat([1, -1], [len(g) for g in groups])
    assert values["training_errors"] == list(np.flatnonzero(sides <= 0) + 1)
    assert values["decisions"] == [
        {1: "1", -1: "2", 0: None}[s] for s in np.sign(np.round(problem["query"] @ w - y0, 9))
    ]


def test_thirteen_features_agree_with_scikit_learn_and_show_as_decimals():
    points, labels = load_wine(return_X_y=True)
    points, labels = points[labels > 0], labels[labels > 0]
    solution = solver.solve(
        {"kind": "fisher", "samples": points, "labels": labels, "threshold": "midpoint", "query": points[::9]}
    )
    model = LinearDiscriminantAnalysis().fit(points, labels)
    w = np.array(solution.values["w"], float)
    close(w / np.linalg.norm(w), -model.coef_[0] / np.linalg.norm(model.coef_))
    assert solution.values["decisions"] == [str(label) for label in model.predict(points[::9])]
    assert len(str(solution.values["w"][0])) > 100
    assert max(len(word) for word in solution.render("text").split() if word.isascii()) < 30


def test_given_means_and_scatters_may_be_symbolic():
    problem = {"kind": "fisher", "means": [["a", 0], [0, 0]], "scatters": [[[1, "p"], ["p", 1]]] * 2}
    values = solver.solve(problem | {"symbols": {"a": "positive", "p": "probability"}}).values
    expected = sympy.sympify(["a/(2 - 2*p**2)", "-a*p/(2 - 2*p**2)", "a**2/(4 - 4*p**2)"])
    assert [sympy.simplify(f - e) for f, e in zip([*values["w"], values["y0"]], expected, strict=True)] == [0] * 3


@pytest.mark.parametrize(
    ("ties", "decision", "said"), [("none", None, "no decision"), ("highest", "2", "lowest would")]
)
def test_a_point_on_the_boundary(ties, decision, said):
    solution = solver.solve({"kind": "fisher", "classes": [[0, 2], [4, 6]], "query": 3, "ties": ties})
    assert solution.values["decisions"] == [decision]
    assert said in solution.render("markdown")


COLLINEAR = {"kind": "fisher", "classes": [[[0, 0], [1, 2]], [[3, 0], [4, 2]]]}


def test_a_singular_scatter_does_not_stop_a_question_that_needs_no_inverse():
    solution = solver.solve(COLLINEAR | {"directions": [[1, 0]], "ask": ["criteria", "Sw"]})
    assert solution.values["criteria"] == [9]
    assert "inverse" not in solution.render("markdown")


@pytest.mark.parametrize(
    ("problem", "message"),
    [
        (COLLINEAR, "classes: Sw is singular"),
        ({"classes": [[-1, 1], [-2, 2]]}, "means are equal"),
        ({"classes": [[1], [2, 3]], "divisor": "N-1"}, "one sample"),
        ({"classes": [[1, 2], [3, 5], [6, 9]]}, "exactly 2"),
        ({"means": [[0, 0], [1, 1]], "scatters": [[[1, 2], [2, 1]]] * 2}, "semi-definite"),
        ({"means": [[0, 0], [1, 1]], "scatters": [[[1, 0], [1, 1]]] * 2}, "symmetric"),
        ({"means": [0, 1], "scatters": [1, 1], "threshold": "weighted-mean"}, "sizes"),
    ],
)
def test_refusals(problem, message):
    with pytest.raises(solver.ProblemError, match=message):
        solver.solve({"kind": "fisher"} | problem)
