"""The gallery's final exam, with each key against an oracle: 40 variants in CI, and three elsewhere."""

import json
import os

import numpy as np
import oracles
import sympy
from examples import ROOT
from oracles import floats
from scipy import stats
from sklearn import cluster, decomposition, metrics, svm
from test_common_checking import typed
from test_midterm import assert_agree

import solver
from solver.kinds import chapters

FINAL = ROOT / "problems" / "final.yaml"
COUNT = 40 if os.environ.get("CI") else 3


def discriminants(problem):
    functions = [sympy.lambdify(sympy.symbols("x1 x2"), sympy.sympify(text)) for text in problem["functions"]]
    return {"decisions": [str(np.argmax([d(*x) for d in functions]) + 1) for x in floats(problem["query"])]}


def widest_margin(problem):
    first, second = oracles.groups(problem)[1]
    points, labels = np.vstack([first, second]), np.repeat([1, -1], [len(first), len(second)])
    machine = svm.SVC(kernel="linear", C=1e6, tol=1e-10).fit(points, labels)
    on_the_margin = np.flatnonzero(labels * machine.decision_function(points) < 1 + 1e-4)
    w = np.linalg.lstsq(np.c_[points, labels**2][on_the_margin], labels[on_the_margin], rcond=None)[0]
    if len(on_the_margin) == 2:  # which leave the plane open, but for being the widest
        a, b = points[on_the_margin]
        w = np.r_[2 * (a - b), b @ b - a @ a] / ((a - b) @ (a - b))
    np.testing.assert_allclose(w, np.r_[machine.coef_[0], machine.intercept_], atol=1e-3)
    return {"w": w[:-1], "w0": w[-1], "support": on_the_margin + 1}


def least_risk(problem):
    joint = floats(problem["priors"]) * floats(problem["likelihoods"])
    risks = joint / joint.sum() @ floats(problem["loss"])
    return {"posteriors": joint / joint.sum(), "risks": risks, "min_risk": problem["names"][risks.argmin()]}


def normal_classes(problem):
    laws = [stats.multivariate_normal(mean, floats(problem["covariance"])) for mean in floats(problem["means"])]
    joint = floats(problem["priors"]) * [law.pdf(floats(problem["query"][0])) for law in laws]
    return {"posteriors": [joint / joint.sum()], "decisions": [str(joint.argmax() + 1)]}


def exponential_rate(problem):
    return {"rate": 1 / stats.expon.fit(floats(problem["samples"]), floc=0)[1]}


def confusion(problem):
    pair, order = (problem["labels"], problem["predicted"]), list(dict.fromkeys(problem["labels"]))
    precision, recall, _, _ = metrics.precision_recall_fscore_support(*pair, labels=order)
    return {"confusion": metrics.confusion_matrix(*pair, labels=order), "precision": precision, "recall": recall}


def principal_axis(problem):
    points = floats(problem["samples"])
    found = decomposition.PCA().fit(points)
    turn = np.sign(found.components_[0][abs(found.components_[0]) > 1e-9][0])
    return {
        "eigenvalues": found.explained_variance_ * (len(points) - 1) / len(points),
        "eigenvectors": turn * found.components_[:1],
        "projections": turn * found.transform(points)[:, :1],
    }


def k_means(problem):
    points = floats(problem["samples"])
    found = cluster.KMeans(2, init=points[:2], n_init=1, tol=0).fit(points)
    return {"centers": found.cluster_centers_, "sse": found.inertia_}


ORACLES = {
    "discriminants": discriminants,
    "svm": widest_margin,
    "bayes-decision": least_risk,
    "gaussian-bayes": normal_classes,
    "estimate": exponential_rate,
    "knn": oracles.knn,
    "confusion": confusion,
    "pca": principal_axis,
    "k-means": k_means,
    "written": lambda problem: {},
}


def test_every_chapter_is_asked_and_every_key_is_right_and_checks_clean(tmp_path):
    built = solver.build_exam(FINAL, tmp_path, variants=COUNT, seed=1, format="json", jobs=2)
    assert [problem.variants for problem in built.problems] == [*[COUNT] * 9, 1]
    for number in range(1, COUNT + 1):
        folder, problems = tmp_path / f"{number:03d}", oracles.stored(tmp_path, number)
        assert all({problem["kind"] for problem in problems} & set(kinds) for kinds in chapters().values())
        key = json.loads((folder / "key.json").read_text(encoding="utf-8"))["problems"]
        for entry, problem in zip(key, problems, strict=True):
            for name, value in ORACLES[problem["kind"]](problem).items():
                assert_agree(entry["values"][name], value)
        work = {e["label"]: {name: typed(e["values"][name]) for name in e["answers"]} for e in key[:-1]}
        report = solver.check(folder / "problems.yaml", work)
        assert {line.verdict for line in report.lines} == {"correct"}
        assert (report.marks, report.out_of) == (92, 100)  # the written question is left to the teacher
