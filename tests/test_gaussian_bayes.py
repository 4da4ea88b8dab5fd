"""Against SciPy and scikit-learn, and conics worked by hand."""

import re
from itertools import combinations

import numpy as np
import pytest
import sympy
from examples import drawn, solved
from readback import true_relations
from scipy.integrate import quad
from scipy.special import softmax
from scipy.stats import multivariate_normal, norm
from sklearn.datasets import load_iris, load_wine
from test_mahalanobis import at, cheapest, close, misclassified, model_of

import solver
from solver.exact.values import coordinates
from solver.kinds.gaussian.quadratics import Quadratic

KIND = {"kind": "gaussian-bayes"}


@pytest.mark.parametrize("seed", range(50))
def test_random_problems_agree_with_scipy(seed):
    problem, values = drawn("gaussian-bayes", seed), solved("gaussian-bayes", seed).values
    means, covariances, groups = model_of(problem)
    normals = list(map(multivariate_normal, means, covariances))
    priors = np.array(problem.get("priors") or [len(group) for group in groups] or [1] * len(means), float)
    priors /= priors.sum()
    loss = np.array(problem.get("loss", 1 - np.eye(len(means))), float)
    loss = loss.T if problem.get("loss_rows") == "truth" else loss

    def scores(x):
        return np.array([normal.logpdf(x) for normal in normals]) + np.log(priors) + len(x) * np.log(2 * np.pi) / 2

    def risks(x):
        return loss @ softmax(scores(x))

    for q, x in enumerate(problem.get("query", [])):
        close(values["scores"][q], scores(x))
        close(values["densities"][q], [normal.pdf(x) for normal in normals])
        close(values["posteriors"][q], softmax(scores(x)))
        close(values["risks"][q] if "loss" in problem else risks(x), risks(x))
        assert values["decisions"][q] == cheapest(risks(x))
    x = np.random.default_rng(seed).normal(size=len(means[0]))
    close([at(values[f"g{c + 1}"], x) for c in range(len(means))], scores(x))
    if loss.shape == (2, 2):
        close(at(values["g"], x), np.log(risks(x)[1] / risks(x)[0]))
    elif "loss" not in problem:
        close([at(g, x) for g in values["boundaries"]], [a - b for a, b in combinations(scores(x), 2)])
    for place in [*([x] for x in values.get("thresholds", [])), *[values.get("x0")] * ("x0" in values)]:
        close(*risks(np.array(place, float)))
    assert values.get("training_errors", []) == misclassified(groups, risks)


@pytest.mark.parametrize("load", [load_iris, load_wine])
def test_real_tables_agree_with_scipy_and_show_as_decimals(load):
    points, labels = load(return_X_y=True)
    solution = solver.solve(KIND | {"samples": points, "labels": labels, "query": points[81]})
    groups = [points[labels == c] for c in range(3)]
    joints = np.array([multivariate_normal(g.mean(0), np.cov(g.T, ddof=0)).pdf(points) * len(g) for g in groups])
    assert solution.values["training_errors"] == list(np.flatnonzero(joints.argmax(0) != labels) + 1)
    close(solution.values["posteriors"][0], joints[:, 81] / joints[:, 81].sum())
    assert max(len(word) for word in solution.render("text").split() if word.isascii()) < 30


@pytest.mark.parametrize("costs", [(1, 1), (5, 1), (1, 3)])
def test_the_error_agrees_with_integration(costs):
    loss = {"loss": [[0, costs[0]], [costs[1], 0]], "loss_rows": "truth"}
    values = solver.solve(KIND | {"means": [4, 1], "covariance": 3, "priors": [0.3, 0.7]} | loss).values

    def wrong(x):
        first, second = 0.3 * norm.pdf(x, 4, 3**0.5), 0.7 * norm.pdf(x, 1, 3**0.5)
        return second if costs[0] * first > costs[1] * second else first

    assert float(values["error"]) == pytest.approx(quad(wrong, -20, 25, limit=200)[0], abs=1e-6)


def diagonal(*entries):
    return np.diag(entries)


@pytest.mark.parametrize(
    ("means", "covariances", "priors", "said"),
    [
        ([[0, 0], [2, 0]], [2, 2], None, "σ²I with σ² = 2"),
        ([[0, 0], [2, 0]], [[[2, 1], [1, 2]]] * 2, None, "a straight line"),
        ([[0, 0], [0, 0]], [1, 2], None, "a circle. Its centre, where the gradient of g is zero, is (0, 0)ᵀ"),
        ([[0, 0], [1, 0]], [1, diagonal(2, 3)], None, "an ellipse"),
        ([[0, 0], [0, 1]], [1, diagonal(2, 1)], None, "a parabola"),
        ([[0, 0], [1, 0]], [diagonal(1, 4), diagonal(4, 1)], None, "a hyperbola"),
        ([[0, 0], [0, 0]], [diagonal(1, 4), diagonal(4, 1)], None, "x₁ + x₂ = 0 and x₁ − x₂ = 0"),
        ([[0, 0], [1, 0]], [1, diagonal(2, 1)], None, "a pair of parallel lines"),
        ([[0, 0], [0, 0]], [1, 2], ["1/3", "2/3"], "touches zero, and everywhere else ω₂"),
        ([[0, 0], [0, 0]], [1, 2], [0.1, 0.9], "no boundary, and ω₂"),
        ([[0, 0], [0, 0]], [1, 1], [0.9, 0.1], "no boundary, and ω₁"),
        ([[0, 0], [0, 0]], [1, 1], None, "tie at every point"),
        ([0, 1], [4, 1], None, "Decide ω₂ between these thresholds and ω₁ outside"),
        ([0, 1], [1, 1], None, "Decide ω₁ below this threshold"),
        ([[0, 0, 0], [1, 0, 0]], [1, 2], None, "a sphere"),
    ],
)
def test_the_boundary_is_named(means, covariances, priors, said):
    solution = solver.solve(KIND | {"means": means, "covariances": covariances, "priors": priors})
    assert said in " ".join(solution.render("text").split())


@pytest.mark.parametrize(
    ("dimension", "formula", "shape"),
    [
        (2, "x1*x2 - 1", "hyperbola"),
        (2, "(x1 - 1)*(x2 + 2)", "crossing-lines"),
        (2, "x2*(x1 + 3*x2 - 1)", "crossing-lines"),
        (2, "(x1 + 2*x2)**2 - x1", "parabola"),
        (2, "(x1 + 2*x2 - 1)*(x1 + 2*x2 + 3)", "parallel-lines"),
        (2, "(x2 - 1)*(x2 + 3)", "parallel-lines"),
        (2, "-(x1 + 2*x2 - 1)**2", "touching"),
        (2, "(x1 + 2*x2)**2 + 1", "empty"),
        (3, "x1*x2 + x3", "paraboloid"),
        (3, "x1*x2 + x2*x3 + x1*x3", "cone"),
        (3, "x1*x2 + x3**2 - 1", "hyperboloid"),
        (3, "x1**2 + x2**2 - 1", "cylinder"),
        (3, "x1**2 + x2**2 + 2*x3**2 - 1", "ellipsoid"),
    ],
)
def test_tilted_and_degenerate_quadrics(dimension, formula, shape):
    x = coordinates(dimension)
    g = sympy.sympify(formula, {own.name: own for own in x}).expand()
    origin = dict.fromkeys(x, sympy.S.Zero)
    W = tuple(tuple(g.diff(a, b) / 2 for b in x) for a in x)
    quadratic = Quadratic(W, tuple(g.diff(a).subs(origin) for a in x), g.subs(origin))
    assert quadratic.shape() == shape
    if shape.endswith("lines"):
        assert sympy.cancel(g / sympy.prod(line.in_terms_of(x) for line in quadratic.lines())).is_number


def test_parameters_give_the_textbook_threshold():
    problem = {"means": [0, "m"], "covariance": "s^2", "priors": ["p", "1 - p"]}
    values = solver.solve(KIND | problem | {"symbols": {"m": "positive", "s": "positive", "p": "probability"}}).values
    gap = values["x0"][0] - sympy.sympify("m/2 + s**2/m*log(p/(1 - p))")
    assert float(gap.subs({"m": 3, "s": 2, "p": 0.3})) == pytest.approx(0)


def test_means_of_either_order_have_one_error():
    values = solver.solve(KIND | {"means": ["m", "n"], "covariance": 1, "symbols": {"m": "real", "n": "real"}}).values
    assert float(values["error"].subs({"m": 1, "n": 4})) == pytest.approx(norm.cdf(-1.5))


def test_a_reject_is_chosen_between_the_classes():
    problem = {"means": [-1, 1], "covariance": 1, "loss": [[0, 4], [4, 0], [1, 1]], "actions": ["reject"]}
    values = solver.solve(KIND | problem | {"query": [-0.55, -0.54, 0.54, 0.55]}).values  # ½ ln 3 is 0.549
    assert values["decisions"] == ["1", "reject", "reject", "2"]
    assert "boundaries" not in values


@pytest.mark.parametrize(
    ("problem", "message"),
    [
        ({"means": [0, 1], "covariance": 1, "priors": [0, 1]}, "prior of 0"),
        ({"means": [0], "covariance": 1}, "from 2 to"),
        ({"means": [0, 1], "covariance": 1, "loss": [[0, 1], [2, 0]]}, "loss_rows"),
        ({"classes": [[1], [2, 4]]}, "class 1 is singular(?s:.*)pooled: true"),
    ],
)
def test_refusals(problem, message):
    with pytest.raises(solver.ProblemError, match=message):
        solver.solve(KIND | problem)


SHARED = KIND | {"means": [[2, 0], [0, 2]], "covariance": 2, "priors": [0.8, 0.2], "query": [0, 1]}


def test_a_slip_in_g_is_followed_to_the_other_decision():
    report = solver.check(SHARED, {"w": "1, -1", "w0": "0.5", "g": "x1 - x2 + 0.5", "decisions": "2"})
    assert [line.verdict for line in report.lines] == ["correct", "wrong", "follows", "follows"]


def test_a_slip_in_a_covariance_is_followed_under_the_sheets_own_names():
    problem = KIND | {"classes": [[0, 2], [3, 7]]}
    work = {"Σ2": "2", "|Σ2|": "2", "Sigma2_inv": "1/2", "W": "-1/4", "g": "-x^2/4 - 3x/2 + 23/4 + ln(2)/2"}
    assert [line.verdict for line in solver.check(problem, work).lines] == ["wrong", *["follows"] * 4]


def test_functions_without_what_the_classes_share_are_accepted():
    report = solver.check(SHARED, {"g1": "x1 - 1 + ln 0.8", "g2": "x2 - 1 + ln 0.2", "w0_1": "-1 + ln 0.8"})
    assert {line.verdict for line in report.lines} <= {"correct", "follows"}


def verdicts(problem, work):
    return [line.verdict for line in solver.check(problem, work).lines]


# g1 = -x²/2 - ln 2 and g2 = -(x - 2)²/8 - ln 4, so g = -3x²/8 - x/2 + 1/2 + ln 2.
UNEQUAL = KIND | {"means": [0, 2], "covariances": [1, 4], "query": 1}


@pytest.mark.parametrize("constant", ["1/2", "1/2 + ln 4", "1/2 + ln 2 - ln(2 pi)/2"])
def test_a_constant_that_is_dropped_from_one_class_only_is_wrong(constant):
    assert verdicts(UNEQUAL, {"g": f"-3x^2/8 - x/2 + {constant}"}) == ["wrong"]
    assert verdicts(UNEQUAL, {"w0": constant}) == ["wrong"]


def test_equal_priors_may_be_dropped_from_every_linear_discriminant():
    problem = KIND | {"means": [[0, 0], [4, 0], [0, 4]], "covariance": 2, "query": [1, 3]}
    assert set(verdicts(problem, {"h1": "0", "h2": "2x1 - 4", "b3": "-4", "linear_scores": "0, -2, 2"})) == {"correct"}


def test_a_number_after_a_function_is_its_value_at_the_query():
    assert verdicts(UNEQUAL, {"g1(x)": "-1.193", "g2(x)": "-1.511", "g(x)": "0.318"}) == ["correct"] * 3
    assert verdicts(UNEQUAL, {"g(x)": "0.418"}) == ["wrong"]


def test_a_boundary_on_a_line_may_be_given_by_its_points():
    low, high = sorted(np.roots([-3 / 8, -1 / 2, 1 / 2 + np.log(2)]))
    assert set(verdicts(UNEQUAL, {"boundaries": f"x = {high:.3f}, x = {low:.3f}"})) == {"correct"}
    assert "wrong" in verdicts(UNEQUAL, {"boundaries": f"x = {high + 0.1:.3f}, x = {low:.3f}"})


def test_a_parabola_reads_back():
    assert true_relations(solved("gaussian-bayes", 54).render("latex", detail="full"))
    with pytest.raises(AssertionError, match="is false"):
        true_relations(r"$\det\begin{pmatrix} 0 & 0 \\ 0 & 1 \end{pmatrix} = 1$")


def test_a_calculator_gives_the_value_of_g_at_a_large_point():
    classes = [[[170, 66], [176, 71], [165, 60], [181, 64]], [[160, 59], [154, 45], [161, 46], [169, 55]]]
    text = solver.solve(KIND | {"classes": classes, "query": [168, 57]}).render("text")
    terms, result = re.search(r"g\(x\) ≈([^≈]*·168²[^≈]*)≈ (\S+)", text).groups()
    plain = str.maketrans({"−": "-", "·": "*", "²": "**2", "\n": " "})
    assert float(sympy.sympify(terms.translate(plain))) == pytest.approx(float(result.translate(plain)), abs=1e-4)


def test_a_transposed_loss_is_named_as_the_other_convention():
    problem = {"kind": "gaussian-bayes", "means": [0, 2], "covariance": 1, "loss": [[0, 3], [1, 0]], "ask": ["w0"]}
    other = solver.solve(problem | {"loss_rows": "decision"}).values["w0"]
    report = solver.check(problem | {"loss_rows": "truth"}, {"w0": other})
    assert "loss-transposed" in report.lines[0].mistakes and "loss_rows: decision" in " ".join(report.render().split())
