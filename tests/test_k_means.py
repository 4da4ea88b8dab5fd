"""Against scikit-learn, a plain loop on SciPy's distances, and runs worked by hand."""

import numpy as np
import pytest
from examples import drawn, solved
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans
from sklearn.datasets import load_iris
from sympy import Rational

import solver

# Round 1 gives {1, 2, 3} and {4, 5, 6, 7}; round 2 moves sample 4; round 3 confirms.
SEVEN = {
    "kind": "k-means",
    "samples": [[1, 1], [2, 1], [1, 4], [4, 2], [6, 5], [7, 7], [8, 6]],
    "start": [[1, 1], [4, 2]],
}


def solve(samples, **fields):
    return solver.solve({"kind": "k-means", "samples": samples, **fields})


def words(solution):
    return " ".join(solution.render("text").split())


def faults(tmp_path, work):
    (tmp_path / "work.txt").write_text(work, encoding="utf-8")
    lines = solver.check(SEVEN, tmp_path / "work.txt").lines
    assert lines
    return {line.name: line.verdict for line in lines if line.verdict != "correct"}


@pytest.mark.parametrize("seed", range(60))
def test_random_problems_agree_with_a_plain_loop(seed):
    problem, values = drawn("k-means", seed), solved("k-means", seed).values
    points = np.array(problem["samples"], float)
    centres = np.array(problem.get("start") or points[: problem["k"]], float)
    for _ in range(problem.get("max_passes", 30)):
        labels = cdist(points, centres, problem["metric"].replace("manhattan", "cityblock")).round(9).argmin(axis=1)
        centres = np.array([points[labels == j].mean(axis=0) if j in labels else m for j, m in enumerate(centres)])
    assert values["clusters"] == [list(np.flatnonzero(labels == j) + 1) for j in range(len(centres))]
    assert np.array(values["centers"], float) == pytest.approx(centres)
    assert float(values["sse"]) == pytest.approx(((points - centres[labels]) ** 2).sum())


def test_iris_agrees_with_scikit_learn_and_fits_a_few_pages():
    points = load_iris().data
    solution, fitted = solve(points, k=3), KMeans(3, init=points[:3], n_init=1, tol=0).fit(points)
    assert np.array(solution.values["centers"], float) == pytest.approx(fitted.cluster_centers_)
    assert float(solution.values["sse"]) == pytest.approx(fitted.inertia_)
    assert len(solution.render("text").splitlines()) < 260


def test_an_empty_cluster_keeps_its_centre():
    solution = solve([0, 2, 10], start=[0, 10, 100])
    assert (solution.values["clusters"], solution.values["sse"]) == ([[1, 2], [3], []], 2)
    assert np.array(solution.values["centers"], float).tolist() == [[1], [10], [100]]
    assert "No sample joins C₃" in words(solution)


def test_a_tie_is_told_with_where_the_other_choice_leads():
    solution = solve([0, 2, 4], start=[0, 4])
    assert solution.values["clusters"] == [[1, 2], [3]]
    assert "the final clusters would be {x₁}; {x₂, x₃}" in words(solution)
    assert solve([0, 2, 4], start=[0, 4], ties="highest").values["clusters"] == [[1], [2, 3]]


def test_centres_that_start_at_the_means_need_one_round():
    solution = solve([0, 2, 10], start=[1, 10])
    assert (solution.values["passes"], solution.values["converged"]) == (1, True)
    assert "No centre has moved" in words(solution)


def test_a_run_that_cycles_says_so():
    """The start is the means of {1, 3, 4} and {2, 5}. They give {1, 5} and {2, 3, 4}, whose means give those again."""
    points = [[2, 16, 0], [16, 18, 13], [0, 9, 13], [19, 4, 2], [9, 0, 8]]
    solution = solve(points, start=[[7, "29/3", 5], [12.5, 9, 10.5]], metric="manhattan")
    assert solution.values["assignments"] == [[[1, 5], [2, 3, 4]], [[1, 3, 4], [2, 5]]]
    assert solution.values["converged"] is False
    assert "Round 3 starts from the same centres as round 1" in words(solution)


def test_a_limit_on_the_rounds_gives_the_clusters_that_gave_the_centres():
    values = solver.solve(SEVEN | {"max_passes": 1}).values
    assert (values["clusters"], values["converged"]) == ([[1, 2, 3], [4, 5, 6, 7]], False)
    assert list(values["centers"][0]) == [Rational(4, 3), 2]


def test_a_scale_may_be_a_symbol():
    values = solve([0, "2a", "10a"], k=2, symbols={"a": "positive"}).values
    assert (values["clusters"], str(values["sse"])) == ([[1, 2], [3]], "2*a**2")


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({}, "start is missing"),
        ({"start": []}, "no centres"),
        ({"k": 4}, "only 3 samples"),
        ({"k": 2, "start": [1, 2]}, "number of centres is 1"),
        ({"start": [[1, 2, 3], [1, 2, 4]]}, "3 coordinates"),
        ({"start": [[i, 0] for i in range(31)]}, "limit of 30"),
    ],
)
def test_bad_input_is_refused(fields, message):
    with pytest.raises(solver.ProblemError, match=message):
        solve([[0, 0], [1, 1], [5, 5]], **fields)


@pytest.mark.parametrize(
    "work",
    [
        "clusters: {7,5,6}, {1,2,3,4}\ncenters: (7, 6), (2, 2)\nsse: 16",
        "clusters: x5 x6 x7; x1 x2 x3 x4",
        "clusters: {C2 = {x₁, x₂, x₃, x₄}, C1 = {x₅, x₆, x₇}}\nm1 = (7, 6)",
        "C1 = {5-7}, C2 = {1-4}\nm2 = (2, 2)\nJ1 = 4",
        "clusters: 2 2 2 2 1 1 1",
        r"clusters: \{\mathbf{x}_1, \mathbf{x}_2, \mathbf{x}_3, \mathbf{x}_4\}，\{x_5, x_6, x_7\}",
        "centers: (7, 6), (2, 2)",
        "assignments[1]: C1 = {4,5,6,7}, C2 = {1,2,3}\nupdates[1]: m1 = (6.25, 5), m2 = (1.33, 2)",
    ],
)
def test_clusters_may_be_typed_and_numbered_in_any_way(tmp_path, work):
    assert faults(tmp_path, work) == {}


@pytest.mark.parametrize(
    ("clusters", "verdict"),
    [
        ("{1,2,3}, {4,5,6,7}", "wrong"),
        ("{1,2,3,4}, {5,6}", "wrong"),
        ("{1,2,3,4}, {5,6,7,7}", "wrong"),
        ("{1,2,3,4}, {5,6}, {7}", "wrong"),
        ("{1,2,3,4}", "wrong"),
        ("{1,2,3,4}, {5,6,7", "unreadable"),
        ("{(1,1), (2,1)}, {(6,5)}", "unreadable"),
    ],
)
def test_other_clusters_are_not_right(tmp_path, clusters, verdict):
    assert faults(tmp_path, f"clusters: {clusters}") == {"clusters": verdict}


def test_centres_must_go_along_with_their_clusters(tmp_path):
    assert set(faults(tmp_path, "clusters: {5,6,7}, {1,2,3,4}\ncenters: (2, 2), (7, 6)").values()) == {"wrong"}


def test_a_slip_is_followed_through_in_the_students_own_numbering(tmp_path):
    work = """
        assignments[1]: {3,4,5,6,7}, {1,2}
        updates[1]: (5.2, 4.8), (1.5, 1)
        updates[2]: (7, 7), (2, 2)
        centers: (7, 7), (2, 2)
        sse: 19
    """
    assert faults(tmp_path, work.replace("        ", "")) == {
        "assignments[1]": "wrong",
        "updates[1,1]": "follows",
        "updates[1,2]": "follows",
        "updates[2,1,2]": "wrong",
        "centers[1]": "follows",
        "sse": "follows",
    }


def test_features_map_the_samples_and_the_starting_centres():
    samples, start = np.array([[10, 1], [20, 1], [30, 9], [90, 4], [70, 5]]), np.array([[10, 1], [30, 3]])
    solution = solve(samples, start=start, features=["x1/10", "x2", "x2^2"])
    mapped, centres = (np.c_[own[:, 0] / 10, own[:, 1], own[:, 1] ** 2] for own in (samples, start))
    oracle = KMeans(2, init=centres, n_init=1).fit(mapped)
    assert np.allclose(np.array(solution.values["centers"], float), oracle.cluster_centers_)
    assert float(solution.values["sse"]) == pytest.approx(oracle.inertia_)
    assert "m₂(1) = (3, 3, 9)ᵀ" in words(solution)


def test_a_feature_must_have_a_value_at_each_starting_centre():
    with pytest.raises(solver.ProblemError, match="no real value"):
        solve([1, 2, 3], start=[0, 1], features=["1/x"])


def test_starting_centres_at_one_point_are_named_by_their_own_samples():
    assert "m₂(1) = x₂ = 1" in words(solve([1, 1, 5], k=2))
