"""Against NumPy and scikit-learn, and by hand."""

import json

import mpmath
import numpy as np
import pytest
import sympy
from examples import drawn, solved
from sklearn.datasets import load_wine
from sklearn.decomposition import PCA

import solver

LINE = {"kind": "pca", "samples": [[1, 2], [2, 1], [4, 3], [6, 4], [7, 5]]}  # C = [5.2 3; 3 2], with 7 and 0.2
SQUARE = {"kind": "pca", "samples": [[1, 0], [-1, 0], [0, 1], [0, -1]]}  # C = I/2


def close(found, expected):
    np.testing.assert_allclose(np.array(found, float), expected, rtol=1e-7, atol=1e-9)


def with_signs(rows):
    return np.array([row * np.sign(row[np.abs(row) > 1e-9][0]) for row in rows])


@pytest.mark.parametrize("seed", range(40))
def test_random_problems_agree_with_numpy(seed):
    problem, values = drawn("pca", seed), solved("pca", seed).values
    if "covariance" in problem:
        matrix = np.array(problem["covariance"], float)
    else:
        x, less = np.array(problem["samples"], float), problem["divisor"] == "N-1"
        origin, scale = x.mean(0) * problem["center"], x.std(0, ddof=int(less)) if problem["standardize"] else 1
        z = (x - origin) / scale
        matrix = z.T @ z / (1 if problem["divisor"] == "none" else len(x) - less)
    roots, columns = np.linalg.eigh(matrix)
    count = problem["components"]
    kept = slice(count) if problem["keep"] == "largest" else slice(-count, None)
    close(values["covariance"], matrix)
    close(values["eigenvalues"], roots[::-1])
    close(values["explained"], roots[::-1][kept] / roots.sum())
    if np.all(np.diff(roots) > 1e-9):
        close(values["eigenvectors"], axes := with_signs(columns.T[::-1][kept]))
        if "samples" in problem:
            close(values["projections"], z @ axes.T)
        if "query" in problem:
            close(values["query_projections"], (problem["query"] - origin) / scale @ axes.T)


@pytest.mark.parametrize("standardize", [False, True])
def test_thirteen_features_agree_with_scikit_learn(standardize):
    x = load_wine().data
    problem = {"kind": "pca", "samples": x, "components": 3, "divisor": "N-1", "standardize": standardize}
    solution = solver.solve(problem)
    z = (x - x.mean(0)) / (x.std(0, ddof=1) if standardize else 1)
    model = PCA(svd_solver="full").fit(z)
    close(solution.values["eigenvalues"], model.explained_variance_)
    close(solution.values["projections"], z @ with_signs(model.components_[:3]).T)
    assert "found numerically" in " ".join(solution.render("text").split())


def test_the_roots_of_a_cubic_are_right_to_fifteen_digits():
    """Those of this matrix are 2 + 2 cos(2kπ/7)."""
    solution = solver.solve({"kind": "pca", "covariance": [[2, 1, 0], [1, 2, 1], [0, 1, 1]]})
    with mpmath.workdps(30):
        expected = [mpmath.nstr(2 + 2 * mpmath.cos(2 * k * mpmath.pi / 7), 15) for k in (1, 2, 3)]
    found = json.loads(solution.render("json"))["problems"][0]["values"]["eigenvalues"]
    assert list(map(float, found)) == list(map(float, expected))


@pytest.mark.parametrize(
    ("problem", "expected"),
    [
        ({"covariance": [[2, 1, 0], [1, 2, 1], [0, 1, 2]]}, "2 + sqrt(2), 2, 2 - sqrt(2)"),
        ({"covariance": [[3, "sqrt(3)"], ["sqrt(3)", 1]]}, "4, 0"),
        ({"covariance": [[1, "p"], ["p", 1]], "symbols": {"p": "probability"}}, "1 + p, 1 - p"),
        (LINE | {"standardize": True}, "1 + 15/sqrt(260), 1 - 15/sqrt(260)"),
        ({"samples": [[1, 2, 4], [3, 3, 9]], "standardize": True}, "3, 0, 0"),
    ],
)
def test_exact_eigenvalues(problem, expected):
    assert solver.solve({"kind": "pca"} | problem).values["eigenvalues"] == list(sympy.sympify(expected))


def test_scales_far_apart_lose_no_digits():
    x = np.array([[1, 2, 0], [2, 5, 1], [3, 1, 4], [7, 2, 2], [0, 0, 3]])
    rows = [[a * 10**12, b, f"{c}e-9"] for a, b, c in x.tolist()]
    values = solver.solve({"kind": "pca", "samples": rows}).values["eigenvalues"]
    assert float(np.prod(values)) == pytest.approx(np.linalg.det(np.cov(x.T, ddof=0)) * 1e6)


def test_a_repeated_eigenvalue_is_explained():
    sheet = solver.solve(SQUARE | {"components": 1}).render("markdown")
    assert "Any orthonormal basis" in sheet and "itself a free choice" in sheet


@pytest.mark.parametrize(
    ("problem", "work", "wrong"),
    [
        (LINE, {"u1": "-0.857, -0.514", "u2": "-3/sqrt(34), 5/sqrt(34)", "y1": "3.087, 0.686"}, []),
        (LINE, {"y1": "3.087, -0.686", "y5": "-3.601, -0.171"}, []),
        (LINE, {"u1": "-0.857, -0.514", "y1": "-3.087, -0.686"}, ["projections[1]"]),
        (LINE, {"u1": "0.857, -0.514"}, ["eigenvectors[1]"]),
        (LINE, {"u1": "5, 3", "u2": "3, -5", "y1": "-18, -4"}, ["eigenvectors[1]"]),  # one mistake, made twice
        (
            LINE,
            {"characteristic": "1, -7.2, 7.2", "eigenvalues": "6, 1.2", "u1": "0.966, 0.258"},
            ["characteristic[3]"],
        ),
        (
            LINE,
            {"covariance": "[5 3; 3 5]", "eigenvalues": "8, 2", "u1": "-0.707, -0.707"},
            ["covariance[1]", "covariance[2]"],
        ),
        (SQUARE, {"u1": "0.6, 0.8", "u2": "-0.8, 0.6", "y1": "0.6, -0.8"}, []),
        (SQUARE, {"u1": "0.447, 0.894", "u2": "0.894, -0.447", "y3": "0.894, -0.447"}, []),
        (LINE, {"characteristic": "λ² − 7.2λ + 1.4"}, []),
        (LINE, {"characteristic": "5lambda^2 - 36lambda + 7 = 0"}, []),
        (LINE, {"det(λI - C)": "(5.2 - λ)(2 - λ) - 9 = λ^2 - 7.2λ + 1.4 = 0"}, []),
        (LINE, {"characteristic": "λ^2 - 7.2λ + 7.2", "eigenvalues": "6, 1.2"}, ["characteristic[3]"]),
        (LINE, {"characteristic": "λ - 7"}, ["characteristic"]),
        (LINE, {"characteristic": "1/λ"}, ["characteristic"]),
        (SQUARE, {"characteristic": "(λ - 1/2)^2"}, []),
        (SQUARE, {"u2": "1/sqrt(2), 1/sqrt(2)"}, []),
        (SQUARE, {"u1": "0.6, 0.8", "u2": "0.8, 0.6"}, ["eigenvectors[2]"]),
        (SQUARE, {"u1": "0.6, 0.8", "u2": "0.6, 0.8"}, ["eigenvectors[2]"]),
    ],
)
def test_what_is_free_and_what_follows(problem, work, wrong):
    lines = solver.check(problem, work).lines
    assert {line.name.split(",")[0].rstrip("]") for line in lines if line.verdict not in ("correct", "follows")} == {
        name.rstrip("]") for name in wrong
    }


@pytest.mark.parametrize(
    ("problem", "message"),
    [
        ({"samples": [[1, 2], [1, 2]]}, "nothing varies"),
        ({"samples": [[1, 2], [1, 3]], "standardize": True}, "coordinate 1 is the same"),
        ({"samples": [[1, 2]], "divisor": "N-1"}, "one sample"),
        (LINE | {"components": 3}, "from 1 to 2"),
        ({"covariance": [[1, 2], [2, 1]]}, "semi-definite"),
        ({"samples": np.eye(41)}, "40 dimensions"),
    ],
)
def test_refusals(problem, message):
    with pytest.raises(solver.ProblemError, match=message):
        solver.solve({"kind": "pca"} | problem)


@pytest.mark.parametrize(("problem", "is_open"), [(LINE, False), (SQUARE, True)])
def test_an_online_question_cannot_mark_a_free_basis(problem, is_open):
    key = solver.solve(problem)._keys["1"]
    assert key.problem.is_one_of_many("eigenvectors", key.solved.work) == is_open


@pytest.mark.parametrize("power", [12, 20, 30, 300])
def test_a_small_eigenvalue_survives_beside_a_huge_one(power):
    """The first axis takes in sample 1, and leaves the scatter of 0, 5 and 1, over N = 4."""
    samples = [[f"1e{power}", 1], [2, f"1e-{power}"], [0, 5], [1, 1]]
    values = solver.solve({"kind": "pca", "samples": samples}).values
    assert float(sympy.N(values["eigenvalues"][1], 20, maxn=1000)) == pytest.approx(14 / 4)


@pytest.mark.parametrize(
    "example",
    [
        {"kind": "pca", "samples": [[1, 1], [2, 2], [3, 3]]},
        {"kind": "pca", "samples": [[1, 0, 0], [-1, 0, 0], [0, 2, 0], [0, -2, 0], [0, 0, 3], [0, 0, -3]]},
        {"kind": "scatter", "classes": [[[1, 0, 0], [-1, 0, 0]], [[4, 1, 0], [4, -1, 0]], [[2, 3, 1], [2, 3, -1]]]},
    ],
)
def test_papers_differ_in_their_eigenvalues(example, tmp_path):
    solver.build_exam({"problems": [example | {"vary": True}]}, tmp_path, variants=5, format="json", jobs=1)
    assert len({str(solver.solve(path).values["eigenvalues"]) for path in tmp_path.glob("0*/problems.yaml")}) >= 3


def test_the_characteristic_polynomial_is_answered_as_one():
    assert "│ det(λI − C) = λ² − 7.2λ + 1.4 │" in solver.solve(LINE | {"ask": ["characteristic"]}).render("text")
