"""Against SciPy's distances, scikit-learn, and brute force."""

import numpy as np
import pytest
from examples import drawn, solved
from scipy.spatial import Voronoi
from scipy.spatial.distance import cdist
from sklearn.datasets import load_iris
from sklearn.neighbors import KNeighborsClassifier

import solver


def by_brute_force(points, labels, query, k, metric="euclidean"):
    distances = cdist([query], points, metric.replace("manhattan", "cityblock"))[0]
    nearest = np.argsort(distances.round(9), kind="stable")[:k]
    votes = np.bincount(labels[nearest], minlength=labels.max() + 1)
    return distances, nearest, votes, str(next(c for c in labels[nearest] if votes[c] == votes.max()) + 1)


@pytest.mark.parametrize("seed", [seed for seed in range(80) if "query" in drawn("knn", seed)])
def test_random_problems_agree_with_scipy(seed):
    problem, values = drawn("knn", seed), solved("knn", seed).values
    points = np.vstack(problem["classes"])
    labels = np.repeat(range(len(problem["classes"])), [len(c) for c in problem["classes"]])
    for q, query in enumerate(problem["query"]):
        distances, nearest, votes, decision = by_brute_force(points, labels, query, problem["k"], problem["metric"])
        assert [float(d) for d in values["distances"][q]] == pytest.approx(distances)
        assert (values["neighbors"][q], values["votes"][q]) == (list(nearest + 1), list(votes))
        assert values["decisions"][q] == decision


def test_iris_agrees_with_scikit_learn_on_a_short_sheet():
    points, labels = load_iris(return_X_y=True)
    queries = points[::12] + np.array([0.013, -0.027, 0.031, 0.007])
    solution = solver.solve({"kind": "knn", "samples": points, "labels": labels, "k": 5, "query": queries.round(3)})
    assert solution.values["decisions"] == [
        str(c) for c in KNeighborsClassifier(5).fit(points, labels).predict(queries)
    ]
    assert solution.render("markdown").count("\n") < 200


@pytest.mark.parametrize("seed", range(20))
def test_regions_on_the_line_agree_with_brute_force(seed):
    rng = np.random.default_rng(seed)
    points, labels, k = rng.integers(0, 12, (9, 1)), np.arange(9) % 3, int(rng.integers(1, 6))
    values = solver.solve({"kind": "knn", "samples": points, "labels": labels + 1, "k": k}).values
    for x in np.arange(-2.013, 14, 0.11):
        region = values["regions"][sum(float(t) < x for t in values["thresholds"])]
        assert region == by_brute_force(points, labels, [x], k)[3]


@pytest.mark.parametrize("seed", range(10))
def test_the_boundary_in_the_plane_is_the_voronoi_ridges_between_classes(seed):
    points, labels = np.random.default_rng(seed).integers(0, 1000, (9, 2)), np.arange(9) % 2
    boundaries = solver.solve({"kind": "knn", "samples": points, "labels": labels + 1}).values["boundaries"]
    ridges = [
        points[sorted(pair, key=labels.__getitem__)] for pair in Voronoi(points).ridge_points if labels[pair].sum() == 1
    ]
    expected = {(*(2 * (a - b)), b @ b - a @ a) for a, b in ridges}
    assert {(int(g.coeff("x1")), int(g.coeff("x2")), int(g.as_coeff_Add()[0])) for g in boundaries} == expected


@pytest.mark.parametrize(("ties", "decision"), [("nearest", "2"), ("none", None), ("lowest", "1"), ("highest", "2")])
def test_a_tied_vote(ties, decision):
    solution = solver.solve({"kind": "knn", "classes": [[0], [3]], "k": 2, "query": 2, "ties": ties})
    assert solution.values["decisions"] == [decision]
    assert ("would have given" in solution.render("markdown")) == (ties != "none")


def test_equal_distances_are_exact_and_the_sheet_says_what_the_other_choice_gives():
    # In floats 0.3 - 0.2 is less than 0.2 - 0.1.
    solution = solver.solve({"kind": "knn", "classes": {"low": [0.1], "high": [0.3]}, "query": 0.2})
    assert solution.values["decisions"] == ["low"]
    assert r"the decision would have been $\omega_2$ (high)" in solution.render("markdown")


def test_with_no_query_and_no_handy_formula_the_sheet_states_the_rule():
    solution = solver.solve({"kind": "knn", "classes": [[[0, 0, 0]], [[1, 2, 3]]]})
    assert solution.values["boundaries"] is None
    assert "no handy formula" in solution.render("markdown")


def test_a_boundary_in_feature_space_is_given_in_the_original_variable():
    values = solver.solve({"kind": "knn", "classes": [[1, 2], [5, 6]], "features": ["x^2"]}).values
    assert list(map(str, values["boundaries"])) == ["x**2 - 29/2"]


def test_ties_along_the_line_are_told():
    sheet = solver.solve({"kind": "knn", "classes": [[0, 2, 2], [2, 4]], "k": 2}).render("markdown")
    assert "For $x > 3$ the vote is tied" in sheet and "coincide" in sheet
