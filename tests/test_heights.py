"""The sheet that takes one set of samples through six classifiers, against scikit-learn and NumPy."""

import numpy as np
import pytest
import yaml
from examples import ROOT
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.neighbors import KNeighborsClassifier

import solver

PATH = ROOT / "problems" / "heights.yaml"
GIVEN = yaml.safe_load(PATH.read_text(encoding="utf-8"))
NAMES = list(GIVEN["classes"])
X = np.array([point for points in GIVEN["classes"].values() for point in points], float)
Y = np.repeat([0, 1], 5)


def by_distance(x, y, point):
    return LinearDiscriminantAnalysis(priors=[0.5, 0.5]).fit(x, y).predict([point])[0]


def by_densities(x, y, point):
    def score(own):
        covariance, gap = np.cov(own.T, bias=True), point - own.mean(axis=0)
        return np.log(len(own)) - np.log(np.linalg.det(covariance)) / 2 - gap @ np.linalg.solve(covariance, gap) / 2

    return np.argmax([score(x[y == label]) for label in (0, 1)])


def by_projection(x, y, point):
    w = LinearDiscriminantAnalysis().fit(x, y).coef_[0]
    return int(w @ point > np.mean(x @ w))


def by_neighbours(k):
    def decide(x, y, point):
        # Of samples at one distance the first is nearer, which scikit-learn does not promise.
        distances = np.linalg.norm(x - point, axis=1) + 1e-9 * np.arange(len(x))
        return KNeighborsClassifier(k, metric="precomputed").fit(np.zeros((len(x),) * 2), y).predict([distances])[0]

    return decide


def left_out(decide, x, y):
    return np.array([decide(np.delete(x, i, 0), np.delete(y, i), x[i]) for i in range(len(x))])


def by_edited_neighbours(x, y, point):
    kept = left_out(by_neighbours(1), x, y) == y
    return by_neighbours(1)(x[kept], y[kept], point)


CLASSIFIERS = [by_distance, by_densities, by_projection, by_neighbours(1), by_neighbours(3), by_edited_neighbours]


@pytest.fixture(scope="module")
def solution():
    return solver.solve(PATH)


@pytest.mark.parametrize("position", range(len(CLASSIFIERS)))
def test_each_decision_and_error_rate(solution, position):
    decide, (design, assessment) = CLASSIFIERS[position], list(solution.values.values())[2 * position :][:2]
    assert design["decisions"] == [NAMES[decide(X, Y, np.array(GIVEN["query"]))]]
    assert assessment["predicted"] == [NAMES[label] for label in left_out(decide, X, Y)]
    assert float(assessment["error"]) == pytest.approx(np.mean(left_out(decide, X, Y) != Y))


def test_the_samples_are_given_once_for_all_parts(solution):
    assert solution.render("text").count("10 samples belong to") == 1
