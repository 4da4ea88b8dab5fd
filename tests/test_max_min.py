"""Against a plain loop on SciPy's distances, and runs worked by hand."""

import numpy as np
import pytest
from examples import drawn, solved
from scipy.spatial.distance import cdist
from sklearn.datasets import load_iris
from sympy import Rational

import solver

# From 0 the furthest is 20, so T = 5. Then 9 is 9 from both, and the rest are within 2 of a centre.
LINE = {"kind": "max-min", "samples": [0, 9, 2, 20, 11, 19], "theta": "1/4"}


def solve(samples, **fields):
    return solver.solve({"kind": "max-min", "samples": samples, **fields})


def by_a_plain_loop(points, theta, first=1, metric="euclidean"):
    distances = cdist(points, points, metric.replace("manhattan", "cityblock"))
    seeds = [first - 1]
    threshold = round(theta * distances[seeds[0]].max(), 9)
    while (nearest := distances[:, seeds].min(axis=1).round(9)).max() > threshold:
        seeds.append(nearest.argmax())
    labels = distances[:, seeds].round(9).argmin(axis=1)
    return [seed + 1 for seed in seeds], [list(np.flatnonzero(labels == j) + 1) for j in range(len(seeds))]


@pytest.mark.parametrize("seed", range(60))
def test_random_problems_agree_with_a_plain_loop(seed):
    problem, values = drawn("max-min", seed), solved("max-min", seed).values
    theta = float(Rational(str(problem["theta"])))
    expected = by_a_plain_loop(problem["samples"], theta, problem["first"], problem["metric"])
    assert (values["seeds"], values["clusters"]) == expected


def test_iris_fits_a_few_pages():
    solution = solve(load_iris().data, theta=0.3)
    assert (solution.values["seeds"], solution.values["clusters"]) == by_a_plain_loop(load_iris().data, 0.3)
    assert len(solution.render("text").splitlines()) < 220


@pytest.mark.parametrize(
    ("samples", "fields", "seeds", "clusters", "sentence"),
    [
        ([3], {}, [1], [[1]], "there is no second one"),
        ([3, 3], {}, [1], [[1, 2]], "there is no second one"),
        ([0, 2, 4], {}, [1, 3], [[1, 2], [3]], "equals T but does not exceed it"),
        ([0, 4, -4], {}, [1, 2, 3], [[1], [2], [3]], "the other choice would have been x₃"),
        ([0, 1, 4], {"theta": 2}, [1, 3], [[1, 2], [3]], "It is less than T"),
        ([0, "a", "4a"], {"symbols": {"a": "positive"}}, [1, 3], [[1, 2], [3]], "It is less than T"),
    ],
)
def test_edge_cases_are_explained(samples, fields, seeds, clusters, sentence):
    solution = solve(samples, **fields)
    assert (solution.values["seeds"], solution.values["clusters"]) == (seeds, clusters)
    assert sentence in " ".join(solution.render("text").split())


@pytest.mark.parametrize(
    ("fields", "message"),
    [({"theta": 0}, "must be positive"), ({"first": 41}, "out of range"), ({"theta": 0.001}, "limit of 30 centres")],
)
def test_bad_input_is_refused(fields, message):
    with pytest.raises(solver.ProblemError, match=message):
        solve(list(range(40)), **fields)


@pytest.mark.parametrize(
    ("work", "faults"),
    [
        ("seeds: 1, 2, 4\nclusters: {1,3}, {2,5}, {4,6}\ncenters: 0, 9, 20", {}),
        ("z1 = x1, z2 = x4, z3 = x2\nT = 5", {}),
        ("seeds: z1 = x1, z2 = x4, z3 = x2", {}),
        ("z2 = 20", {}),
        ("seeds: 1, 4\nclusters: {1,2,3}, {4,5,6}", {"seeds": "wrong", "clusters": "follows"}),
        (
            "seeds: 1, 2, 6\nclusters: {1,3}, {2,5}, {4,6}\ncenters: 0, 9, 19",
            {"seeds": "wrong", "centers[3]": "follows"},
        ),
        ("T = 10\nseeds: 1, 4", {"threshold": "wrong", "seeds": "follows"}),
    ],
)
def test_work_is_marked(tmp_path, work, faults):
    (tmp_path / "work.txt").write_text(work, encoding="utf-8")
    lines = solver.check(LINE, tmp_path / "work.txt").lines
    assert lines
    assert {line.name: line.verdict for line in lines if line.verdict != "correct"} == faults


def test_features_map_the_samples_first():
    # The squares are 0, 9, 9 and 1, so T = 4.5 and there are two centres.
    solution = solver.solve({"kind": "max-min", "samples": [0, 3, -3, 1], "features": ["x^2"]})
    assert solution.values["clusters"] == [[1, 4], [2, 3]]
    assert solution.values["threshold"] * 2 == 9
    assert "<svg" in solution.render("html")
