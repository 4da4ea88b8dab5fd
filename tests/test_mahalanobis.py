"""Against SciPy and scikit-learn."""

from itertools import combinations

import numpy as np
import pytest
import sympy
from examples import drawn, solved
from scipy.spatial.distance import mahalanobis
from sklearn.datasets import load_iris, load_wine
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

import solver


def close(found, expected):
    np.testing.assert_allclose(np.array(found, float), expected, rtol=1e-8, atol=1e-9)


def at(formula, point):
    names = ["x"] if len(point) == 1 else [f"x{i + 1}" for i in range(len(point))]
    return float(formula.xreplace({sympy.Symbol(name): sympy.Float(x) for name, x in zip(names, point, strict=True)}))


def model_of(problem):
    """Each class's mean, covariance and samples."""
    if "means" in problem:
        means = np.array(problem["means"], float)
        return means, np.array(problem.get("covariances") or [problem["covariance"]] * len(means), float), []
    groups = [np.array(points, float) for points in problem["classes"]]
    ddof = int(problem["divisor"] == "N-1")
    covariances = [np.atleast_2d(np.cov(group.T, ddof=ddof)) for group in groups]
    if problem["pooled"]:
        covariances = [np.average(covariances, axis=0, weights=[len(group) - ddof for group in groups])] * len(groups)
    return [group.mean(0) for group in groups], covariances, groups


def cheapest(costs):
    """The decision of the one least cost, by name."""
    first, *tied = np.flatnonzero(np.isclose(costs, costs.min(), rtol=1e-12, atol=0))
    return None if tied else str(first + 1)


def misclassified(groups, costs):
    samples = [(x, str(label + 1)) for label, group in enumerate(groups) for x in group]
    return [number for number, (x, name) in enumerate(samples, 1) if cheapest(costs(x)) != name]


@pytest.mark.parametrize("seed", range(40))
def test_random_problems_agree_with_scipy(seed):
    problem, values = drawn("mahalanobis", seed), solved("mahalanobis", seed).values
    means, covariances, groups = model_of(problem)
    inverses = [np.eye(len(S)) if problem["metric"] == "euclidean" else np.linalg.inv(S) for S in covariances]

    def squares(x):
        return np.array([mahalanobis(x, m, inverse) ** 2 for m, inverse in zip(means, inverses, strict=True)])

    for q, x in enumerate(problem.get("query", [])):
        close(values["d2"][q], squares(x))
        close(values["distances"][q], np.sqrt(squares(x)))
        assert values["decisions"][q] == cheapest(squares(x))
    x = np.random.default_rng(seed).normal(size=len(means[0]))
    close([at(g, x) for g in values["boundaries"]], [(b - a) / 2 for a, b in combinations(squares(x), 2)])
    assert values.get("training_errors", []) == misclassified(groups, squares)


@pytest.mark.parametrize("load", [load_iris, load_wine])
def test_real_tables_agree_with_scikit_learn_and_show_as_decimals(load):
    points, labels = load(return_X_y=True)
    solution = solver.solve({"kind": "mahalanobis", "samples": points, "labels": labels})
    predicted = LinearDiscriminantAnalysis(priors=[1 / 3] * 3).fit(points, labels).predict(points)
    assert solution.values["training_errors"] == list(np.flatnonzero(predicted != labels) + 1)
    assert max(len(word) for word in solution.render("text").split() if word.isascii()) < 30


@pytest.mark.parametrize("form", [{"samples": [1, 3, 5]}, {"classes": [[1, 3, 5]]}, {"means": [3], "covariance": 4}])
def test_one_class_has_distances_and_no_decision(form):
    values = solver.solve({"kind": "mahalanobis", "query": 6} | form).values
    assert values["distances"] == [[sympy.S(3) / 2]]
    assert values["formula"] == sympy.sympify("(x - 3)**2/4").expand()
    assert "decisions" not in values


def test_a_class_of_one_sample_adds_nothing_to_the_pooled_covariance():
    assert solver.solve({"kind": "mahalanobis", "classes": [[0, 2, 4], [9]]}).values["Sigma"] == [[4]]


def test_the_means_may_be_typed_as_one_matrix():
    assert solver.solve({"kind": "mahalanobis", "means": "[1 0; -1 0]", "covariance": 2}).values["w"] == [1, 0]


def test_a_correlation_may_be_symbolic():
    problem = {"kind": "mahalanobis", "means": [[0, 0]], "covariance": [[1, "r"], ["r", 1]], "query": [1, 1]}
    [[square]] = solver.solve(problem | {"symbols": {"r": "probability"}}).values["d2"]
    assert sympy.simplify(square - sympy.sympify("2/(1 + r)")) == 0


@pytest.mark.parametrize(
    ("ties", "decision", "said"), [("none", None, "no decision"), ("highest", "2", "lowest would")]
)
def test_a_point_equally_far_from_two_means(ties, decision, said):
    problem = {"kind": "mahalanobis", "means": [0, 3, 9], "covariances": [1, 4, 1], "query": 1, "ties": ties}
    assert solver.solve(problem).values["decisions"] == [decision]
    assert said in solver.solve(problem).render("markdown")


COLLINEAR = {"classes": [[[0, 0], [1, 2], [2, 4]], [[3, 0], [4, 2], [5, 4]]]}


def test_a_singular_covariance_stops_only_what_needs_its_inverse():
    problem = {"kind": "mahalanobis"} | COLLINEAR
    assert solver.solve(problem | {"ask": ["det_Sigma"]}).values["det_Sigma"] == 0
    assert solver.solve(problem | {"metric": "euclidean"}).values["w"] == [-3, 0]


@pytest.mark.parametrize(
    ("problem", "message"),
    [
        (COLLINEAR, "classes: the covariance is singular.*linear function"),
        ({"classes": [[[0, 1], [1, 1], [3, 1]], [[3, 2], [5, 2]]]}, "x2 does not vary"),
        ({"classes": [[[0, 0], [1, 2]], [[3, 0], [4, 3], [0, 1]]], "pooled": False}, "class 1 .* 2 of the 3 samples"),
        ({"classes": [[1], [2]]}, "2 of the 3 samples"),
        ({"means": [[0, 0]], "covariance": [[1, 1], [1, 1]]}, "covariance: .*singular"),
        ({"means": [[0, 0]], "covariance": [[1, 2], [2, 1]]}, "correlation outside"),
        ({"means": [0, 1], "covariances": [1, -1]}, "negative variance"),
        ({"means": [[0, 0, 0]], "covariance": [[5, 4, -4], [4, 5, 4], [-4, 4, 5]]}, "negative eigenvalue"),
        ({"means": [[0, 0]], "covariance": [[1, 0], [1, 1]]}, "symmetric"),
        ({"means": [1, 2], "covariance": [[1, 0], [0, 1]]}, "brackets of its own"),
        ({"means": [0, 1]}, "none of covariance"),
        ({"means": [0, 1], "covariances": [1, 2], "pooled": True}, "pooled has no use"),
        ({"means": [[0] * 33], "covariance": 1}, "limit of 32"),
    ],
)
def test_refusals(problem, message):
    with pytest.raises(solver.ProblemError, match=message):
        solver.solve({"kind": "mahalanobis"} | problem)


def test_a_slip_in_the_inverse_is_followed_to_the_other_decision():
    problem = {"kind": "mahalanobis", "means": [[0, 0], [3, 1]], "covariance": [[2, 1], [1, 1]], "query": [2, 1]}
    report = solver.check(problem, {"Sigma_inv": "[1 -1; -1 2]", "d2": "2, 1", "decisions": "2"})
    assert report.right
    report = solver.check(problem, {"Sigma_inv": "[1 -1; -1 1/2]", "d2": "1/2, 1", "decisions": "1"})
    assert [line.name.partition("[")[0] for line in report.lines if line.verdict == "wrong"] == ["Sigma_inv"]
    assert report.lines[-1].verdict == "follows"


def test_the_distance_of_one_class_needs_its_quadratic_terms():
    problem = {"kind": "mahalanobis", "means": [[1, 0]], "covariance": 1}
    assert solver.check(problem, {"formula": "1 - 2x1"}).lines[0].verdict == "wrong"


def test_a_decision_may_follow_from_the_value_of_g():
    problem = {"kind": "mahalanobis", "means": [[0, 0], [2, 0]], "covariance": 1, "query": [3, 1]}
    assert solver.solve(problem).values["query_scores"] == [-4]
    report = solver.check(problem, {"g(x)": "4", "decisions": "1"})
    assert [line.verdict for line in report.lines] == ["wrong", "follows"]
