"""Iris and wine from CSV, against scikit-learn or a plain loop. The data comes with scikit-learn."""

import csv
import re
from functools import cache
from typing import NamedTuple

import numpy as np
import pytest
from sklearn import datasets
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis
from sklearn.linear_model import LinearRegression, Perceptron, SGDRegressor
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KernelDensity, KNeighborsClassifier
from sklearn.svm import SVC

import solver


class Table(NamedTuple):
    x: np.ndarray
    y: np.ndarray
    queries: np.ndarray
    fields: dict

    def solve(self, kind, **options):
        return solver.solve({"kind": kind, **self.fields, "query": self.queries.tolist(), **options})

    def decisions(self, kind, **options):
        return [int(name[1]) for name in self.solve(kind, **options).values["decisions"]]

    @property
    def signs(self):
        return np.where(self.y == self.y[0], 1, -1)

    def by_sign(self, scores):
        return [self.y[0] if score > 0 else self.y[-1] for score in scores]


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    @cache
    def written(name, classes=(0, 1, 2)):
        x, y = getattr(datasets, f"load_{name}")(return_X_y=True)
        x, y = x[np.isin(y, classes)], y[np.isin(y, classes)]
        path = tmp_path_factory.mktemp(name) / "table.csv"
        with path.open("w", encoding="utf-8", newline="") as file:
            header = [*(f"f{j}" for j in range(x.shape[1])), "class"]
            csv.writer(file).writerows([header, *([*row, f"c{c}"] for row, c in zip(x.tolist(), y, strict=True))])
        # From the first sample to the last by way of the middle one, so that the queries cross the boundaries.
        stops = np.linspace(0, 2, 7) * 0.97
        queries = np.array([np.interp(stops, [0, 1, 2], column) for column in x[[0, len(x) // 2, -1]].T]).T.round(3)
        return Table(x, y, queries, {"data": str(path), "label": "class"})

    return written


BOTH = pytest.mark.parametrize("name", ["iris", "wine"])
OVERLAPPING = (1, 2)


def with_bias(x):
    return np.c_[x, np.ones(len(x))]


def columns(own):
    return [f"f{j}" for j in range(own.x.shape[1])]


@BOTH
@pytest.mark.parametrize(
    ("kind", "options", "oracle"),
    [
        ("knn", {"k": 3, "ties": "lowest"}, KNeighborsClassifier(3)),
        ("naive-bayes", {"divisor": "N"}, GaussianNB(var_smoothing=0)),
        ("gaussian-bayes", {"divisor": "N-1"}, QuadraticDiscriminantAnalysis(tol=0)),
        ("gaussian-bayes", {"pooled": True}, LinearDiscriminantAnalysis(solver="lsqr")),
        ("mahalanobis", {}, LinearDiscriminantAnalysis(priors=[1 / 3] * 3)),
    ],
)
def test_three_classes_get_scikit_learns_decisions(table, name, kind, options, oracle):
    own = table(name)
    expected = oracle.fit(own.x, own.y).predict(own.queries).tolist()
    assert len(set(expected)) > 1
    assert own.decisions(kind, **options, **{"continuous": columns(own)} if kind == "naive-bayes" else {}) == expected


@pytest.mark.parametrize(("name", "width"), [("iris", 0.5), ("wine", 30)])
def test_parzen(table, name, width):
    own = table(name)
    classes = [own.x[own.y == c] for c in range(3)]
    scores = [KernelDensity(bandwidth=width).fit(x).score_samples(own.queries) + np.log(len(x)) for x in classes]
    assert own.decisions("parzen", window="normal", width=width) == np.argmax(scores, axis=0).tolist()


@BOTH
def test_fisher_and_least_squares(table, name):
    own = table(name, OVERLAPPING)
    analysis = LinearDiscriminantAnalysis().fit(own.x, own.y)
    assert own.decisions("fisher") == own.by_sign((own.x.mean(axis=0) - own.queries) @ analysis.coef_[0])
    assert own.decisions("mse") == own.by_sign(LinearRegression().fit(own.x, own.signs).predict(own.queries))


@pytest.mark.parametrize(("name", "classes"), [("iris", (0, 1)), ("wine", (0, 2))])
def test_svm(table, name, classes):
    own = table(name, classes)
    assert own.decisions("svm") == SVC(kernel="linear", C=1e4).fit(own.x, own.y).predict(own.queries).tolist()


@pytest.mark.parametrize(("name", "rate"), [("iris", 0.01), ("wine", 0.0000001)])
def test_widrow_hoff_and_the_perceptron(table, name, rate):
    own, in_order = table(name, OVERLAPPING), {"shuffle": False, "tol": None, "penalty": None}
    rule = SGDRegressor(learning_rate="constant", eta0=rate, max_iter=1, **in_order).fit(own.x, own.signs)
    w = own.solve("widrow-hoff", rate=rate).values["w"]
    assert np.array(w, float).ravel() == pytest.approx([*rule.coef_, *rule.intercept_], rel=1e-6)
    rule = Perceptron(max_iter=5, **in_order).fit(own.x, own.signs)
    w = own.solve("perceptron", max_passes=5).values["w"]
    assert np.array(w, float).ravel() == pytest.approx([*rule.coef_[0], *rule.intercept_], abs=1e-6)


@BOTH
def test_ho_kashyap(table, name):
    own = table(name, OVERLAPPING)
    values = own.solve("ho-kashyap").values
    rows, b = with_bias(own.x) * own.signs[:, None], np.ones(len(own.x))
    for _ in range(values["passes"]):
        w = np.linalg.pinv(rows) @ b
        b = b + 2 * np.maximum(rows @ w - b, 0)
    assert np.array(values["w"], float).ravel() == pytest.approx(w, rel=1e-6)
    assert values["separable"] is (name == "wine")


@BOTH
def test_multiclass_perceptron(table, name):
    own = table(name)
    w = np.zeros((3, own.x.shape[1] + 1))
    for row, label in [*zip(with_bias(own.x), own.y, strict=True)] * 5:
        rivals = [j for j in range(3) if j != label and w[j] @ row >= w[label] @ row]
        w[rivals] -= row
        w[label] += row * bool(rivals)
    values = own.solve("multiclass-perceptron", max_passes=5).values
    assert np.array(values["W"], float).reshape(w.shape) == pytest.approx(w, abs=1e-6)


@pytest.mark.parametrize(("name", "classes", "alpha"), [("iris", OVERLAPPING, 1), ("wine", (0, 1), 0.0001)])
def test_potential_function(table, name, classes, alpha):
    own = table(name, classes)

    def potentials(points):
        return np.exp(-alpha * ((points[:, None] - own.x) ** 2).sum(axis=2))

    charges, between = np.zeros(len(own.x)), potentials(own.x)
    for i, side in [*enumerate(own.signs)] * 3:
        charges[i] += side * (side * (between[i] @ charges) <= 0)
    expected = own.by_sign(potentials(own.queries) @ charges)
    assert own.decisions("potential-function", alpha=alpha, max_passes=3) == expected


def test_editing_and_condensing(table):
    own = table("wine")
    kept = [0]
    distances = np.linalg.norm(own.x[:, None] - own.x, axis=2)
    for i in [*range(len(own.x))] * 10:
        kept += [i] * int(own.y[kept[distances[i, kept].argmin()]] != own.y[i])
    assert sorted(own.solve("condensed-nn").values["kept"]) == sorted(i + 1 for i in kept)
    agrees = KNeighborsClassifier(1).fit(own.x, own.y).predict(None) == own.y
    assert sorted(own.solve("edited-nn", k=1).values["kept"]) == (np.flatnonzero(agrees) + 1).tolist()


@pytest.mark.parametrize(
    ("name", "folds", "classifier", "oracle"),
    [
        ("iris", 150, {"kind": "mahalanobis"}, LinearDiscriminantAnalysis(priors=[1 / 3] * 3)),
        ("wine", 5, {"kind": "gaussian-bayes", "divisor": "N-1"}, QuadraticDiscriminantAnalysis(tol=0)),
    ],
)
def test_error_rate(table, name, folds, classifier, oracle):
    own = table(name)
    expected = cross_val_predict(oracle, own.x, own.y, cv=PredefinedSplit(np.arange(len(own.x)) % folds))
    values = solver.solve({"kind": "error-rate", **own.fields, "classifier": classifier, "folds": folds}).values
    assert values["predicted"] == [f"c{c}" for c in expected]


def unlabelled(own, kind, **options):
    return solver.solve({"kind": kind, "data": own.fields["data"], "columns": columns(own), **options})


def test_principal_components_and_clusters(table):
    own = table("wine")

    def partition(labels):
        return sorted((np.flatnonzero(labels == c) + 1).tolist() for c in range(3))

    eigenvalues = np.array(unlabelled(own, "pca", divisor="N-1").values["eigenvalues"], float).ravel()
    assert eigenvalues == pytest.approx(PCA().fit(own.x).explained_variance_, rel=1e-6)
    means = KMeans(3, init=own.x[:3], n_init=1, tol=0).fit(own.x)
    assert sorted(unlabelled(own, "k-means", k=3).values["clusters"]) == partition(means.labels_)
    tree = AgglomerativeClustering(3, linkage="complete").fit(own.x)
    clusters = unlabelled(own, "hierarchical", linkage="complete", cluster_count=3).values["clusters"]
    assert sorted(clusters) == partition(tree.labels_)


def numbers_in_tables(sheet):
    return sum(len(re.findall(r"\d+\.\d+", line)) for line in sheet.splitlines() if line.startswith("|"))


@pytest.mark.parametrize("kind", ["fisher", "mse", "ho-kashyap", "widrow-hoff", "gaussian-bayes", "parzen", "pca"])
def test_a_sheet_for_wine_is_short(table, kind):
    own = table("wine", OVERLAPPING)
    options = {"widrow-hoff": {"rate": 0.0000001}, "parzen": {"window": "normal", "width": 30}}.get(kind, {})
    sheet = (unlabelled(own, kind) if kind == "pca" else own.solve(kind, **options)).render("markdown")
    assert numbers_in_tables(sheet) < 450  # three 13 × 13 matrices have more
    assert not re.search(r"\d{25}", sheet)


def test_a_matrix_is_whole_in_an_answer_and_in_full_detail(table):
    own = table("wine", OVERLAPPING)
    last_entry = f"{sum(own.x[own.y == c][:, -1].var() * (own.y == c).sum() for c in OVERLAPPING):.4f}"
    assert last_entry not in own.solve("fisher").render("markdown")
    assert last_entry in own.solve("fisher").render("markdown", detail="full")
    assert last_entry in own.solve("fisher", ask=["Sw"]).render("markdown")


def test_weights_from_linear_programming_are_short(table):
    sheet = table("wine").solve("multiclass-perceptron", max_passes=1).render("markdown")
    weights = sheet.partition("Linear programming finds")[2].partition("\n")[0]
    assert 0 < max(map(len, re.findall(r"\d+", weights))) <= 7
    assert "times" not in weights
