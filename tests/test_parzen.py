"""Parzen estimates against scikit-learn and a plain loop, with cases worked by hand."""

import random
from fractions import Fraction
from math import prod

import numpy as np
import pytest
import sympy
from examples import drawn
from generators import points
from sklearn.neighbors import KernelDensity

import solver

X = sympy.Symbol("x")
BOX = {"kind": "parzen", "samples": [1, 3, 4], "width": 2}
CLASSES = {"kind": "parzen", "classes": {"a": [0, 1, 3], "b": [2, 5]}, "window": "triangle", "width": 2}


def by_a_loop(problem, samples, point):
    def window(u):
        if problem["window"] == "normal":
            return np.exp(-float(u * u) / 2) / np.sqrt(2 * np.pi)
        if problem["window"] == "triangle":
            return max(0, 1 - abs(u))
        return int(abs(u) < 0.5 or (abs(u) == 0.5 and problem["edge"] == "inside"))

    h = Fraction(str(problem["width"]))
    shares = (
        prod(window((Fraction(str(x)) - Fraction(str(c))) / h) / h for x, c in zip(point, sample, strict=True))
        for sample in samples
    )
    return sum(shares) / len(samples)


def verdicts(problem, work):
    return [line.verdict for line in solver.check(problem, work).lines]


@pytest.mark.parametrize("seed", range(12))
def test_the_estimate_is_scikit_learns(seed):
    rng = random.Random(seed)
    window, kernel, bandwidth = [("box", "tophat", 1.255), ("triangle", "linear", 2.51), ("normal", "gaussian", 2.51)][
        seed % 3
    ]
    dimension = rng.randint(1, 4) if window == "normal" else 1  # its other windows are round
    samples, queries = points(rng, 8, dimension, 0, True), points(rng, 3, dimension)
    problem = {"kind": "parzen", "samples": samples, "query": queries, "window": window, "width": 2.51}
    expected = np.exp(KernelDensity(kernel=kernel, bandwidth=bandwidth).fit(samples).score_samples(queries))
    assert list(map(float, solver.solve(problem).values["density"])) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("seed", range(30))
def test_values_formulas_and_decisions_are_those_of_a_loop(seed):
    problem = drawn("parzen", seed)
    problem |= {"width": 3, "symbols": None} if "symbols" in problem else {}
    classes = problem.get("classes") or [problem["samples"]]
    near = [[round(x + step * problem["width"] / 4, 4) for x in classes[0][0]] for step in (-2, 0, 1, 2, 4)]
    name = "densities" if "classes" in problem else "density"
    values = solver.solve(problem | {"query": near, "ask": [name, "formula"]}).values
    variables = sympy.symbols("x," if len(near[0]) == 1 else f"x1:{len(near[0]) + 1}")
    for q, point in enumerate(near):
        expected = [by_a_loop(problem, own, point) for own in classes]
        at = dict(zip(variables, map(sympy.Rational, map(str, point)), strict=True))
        for found in (np.ravel(values[name][q]), [formula.xreplace(at) for formula in np.ravel(values["formula"])]):
            assert list(map(float, found)) == pytest.approx(expected)
        if "classes" in problem:
            priors = problem.get("priors", list(map(len, classes)))
            scores = [Fraction(str(prior)) * density for prior, density in zip(priors, expected, strict=True)]
            best = [str(c + 1) for c, score in enumerate(scores) if score == max(scores)]
            assert values["decisions"][q] == (best[0] if len(best) == 1 else None)


@pytest.mark.parametrize(("edge", "windows", "words"), [("inside", 2, "2 less"), ("outside", 0, "2 more")])
def test_where_two_boxes_meet_both_or_neither_count(edge, windows, words):
    problem = BOX | {"edge": edge}
    assert solver.solve(problem).values["formula"].subs(X, 2) == Fraction(windows, 6)
    assert "x = 2" in solver.solve(problem).render("text") or not windows
    assert words in " ".join(solver.solve(problem | {"query": 2}).render("text").split())


def test_a_symbolic_width_gives_a_formula_unless_the_count_hangs_on_it():
    h, problem = sympy.Symbol("h"), BOX | {"width": "h", "symbols": {"h": "positive"}, "query": 3}
    (density,) = solver.solve(problem | {"window": "normal"}).values["density"]
    expected = (sympy.exp(-2 / h**2) + 1 + sympy.exp(-1 / (2 * h**2))) / (3 * h * sympy.sqrt(2 * sympy.pi))
    assert sympy.expand(density - expected) == 0
    assert solver.solve(problem | {"query": None}).values["formula"].subs({h: 4, X: 2}) == Fraction(1, 4)
    with pytest.raises(solver.ProblemError, match="depends on the sign"):
        solver.solve(problem)


def test_triangles_cross_where_their_lines_do_and_tie_where_none_reaches():
    values = solver.solve(CLASSES).values
    assert (values["thresholds"], values["regions"]) == ([4], ["a", "b"])
    far = solver.solve(CLASSES | {"query": 9})
    assert far.values["decisions"] == [None]
    assert "No window reaches" in far.render("text")
    assert solver.solve(CLASSES | {"query": 9, "ties": "highest"}).values["decisions"] == ["b"]


def test_priors_turn_a_decision_and_far_normal_windows_still_decide():
    assert solver.solve(CLASSES | {"query": 3.5}).values["decisions"] == ["a"]
    assert solver.solve(CLASSES | {"query": 3.5, "priors": {"a": 0.2, "b": 0.8}}).values["decisions"] == ["b"]
    assert solver.solve(CLASSES | {"query": [-900, 900], "window": "normal"}).values["decisions"] == ["a", "b"]


def test_a_decision_that_holds_for_every_width_is_made():
    problem = CLASSES | {"classes": [[0], [2]], "window": "normal", "width": "h", "symbols": {"h": "positive"}}
    solution = solver.solve(problem | {"query": [1, 3]})
    assert solution.values["decisions"] == [None, "2"]
    assert "tie" in solution.render("text")


def test_error_rate_trains_it_afresh_without_each_sample():
    classifier = {"kind": "parzen", "window": "triangle", "width": 2}
    problem = {"kind": "error-rate", "classes": CLASSES["classes"], "classifier": classifier, "method": "leave-one-out"}
    assert solver.solve(problem).values["predicted"] == ["a", None, "b", "a", None]


def test_many_normal_windows_in_a_fold_decide_as_scikit_learns_do():
    rng = np.random.default_rng(1)
    samples, labels = (rng.normal(size=(60, 3)) + np.arange(60)[:, None] % 3).round(1), np.arange(60) % 3 + 1
    expected = []
    for i, point in enumerate(samples):
        groups = (samples[(labels == label) & (np.arange(60) != i)] for label in (1, 2, 3))
        scores = [KernelDensity(bandwidth=0.5).fit(own).score([point]) + np.log(len(own)) for own in groups]
        expected.append(str(np.argmax(scores) + 1))
    problem = {"kind": "error-rate", "samples": samples, "labels": labels, "method": "leave-one-out"}
    solution = solver.solve(problem | {"classifier": {"kind": "parzen", "window": "normal", "width": 0.5}})
    assert solution.values["predicted"] == expected
    assert solution.render("text")


@pytest.mark.parametrize(("second", "decision"), [(30, None), (29, "2"), (31, "1")])
def test_in_a_fold_the_faintest_windows_still_settle_a_tie(second, decision):
    classes = [[0, -1, -30, *range(-45, -40)], [1, second, *range(41, 46)]]
    classifier = {"kind": "parzen", "window": "normal", "width": 1}
    problem = {"kind": "error-rate", "classes": classes, "classifier": classifier, "test": [1]}
    assert solver.solve(problem).values["predicted"] == [decision]


def test_the_ends_of_the_line_beyond_all_windows_are_left_out_but_a_gap_is_not():
    solution = solver.solve(CLASSES | {"classes": [[0], [6]], "window": "box"})
    assert (solution.values["thresholds"], solution.values["regions"]) == ([1, 5], ["1", None, "2"])
    assert "ω₂ for 5 < x < 7" in solution.render("text")
    assert verdicts(CLASSES, {"boundaries": "x = 4"}) == ["correct"]


def test_features_are_mapped_first():
    problem = BOX | {"samples": [-2, 1, 2], "features": ["x^2"], "query": 2, "ask": ["density", "formula"]}
    values = solver.solve(problem).values
    assert values["density"] == [Fraction(1, 3)] == [values["formula"].subs(X, -2)]


def test_too_many_samples_have_no_formula_but_a_figure():
    solution = solver.solve(BOX | {"samples": list(range(41))})
    assert solution.values["formula"] is None
    assert "<svg" in solution.render("html")


@pytest.mark.parametrize(
    ("change", "field", "message"),
    [
        ({"width": 0}, "width", "positive"),
        ({"width": None}, "width", "missing"),
        ({"window": "round"}, "window", "not a choice"),
        ({"priors": [1]}, "priors", "without classes"),
        ({"samples": list(range(100)), "query": list(range(61))}, "query", "limit"),
    ],
)
def test_bad_input_is_refused_at_its_field(change, field, message):
    with pytest.raises(solver.ProblemError, match=message) as refusal:
        solver.solve(BOX | change)
    assert refusal.value.place.field == field


def test_a_slip_in_one_window_is_followed_through():
    problem = BOX | {"window": "triangle", "query": 2.5}
    assert verdicts(problem, {"windows": "0.25, 0.75, 0.25", "density": "5/24"})[-1] == "correct"
    assert verdicts(problem, {"windows[2]": "1/2", "sums": "1", "density": "1/6"}) == ["wrong", "follows", "follows"]
    assert solver.check(problem, {"density": "5/12"}).lines[0].mistakes == ("volume-omitted",)


@pytest.mark.parametrize(
    ("window", "text", "verdict"),
    [
        ("box", "1/6 for 0 <= x < 3; 1/3 for 3 ≤ x ≤ 4; 1/6 for 4 < x <= 5; 0 otherwise", "correct"),
        ("box", "p(x) = 0.333, 3<x<4; 0.167, 0<x<3 or 4<x<5; 0, 其他", "correct"),
        ("box", "1/6 for 0 < x < 3; 1/3 for 3 < x < 4.5; 1/6 for 4.5 < x < 5", "wrong"),
        ("box", "1/6 for 0 < x < 3; 1/3", "unreadable"),
        ("triangle", "(max(0, 1 - |x-1|/2) + max(0, 1 - 0.5|x-3|) + max(0, 1 - |4-x|/2))/6", "correct"),
        ("triangle", "(max(0, 1 - |x-1|/2) + max(0, 1 - |x-3|/2))/6", "wrong"),
        ("normal", "0.0665(exp(-(x-1)^2/8) + exp(-(x-3)^2/8) + exp(-(4-x)^2/8))", "correct"),
    ],
)
def test_a_formula_may_be_written_in_cases_or_as_a_sum(window, text, verdict):
    report = solver.check(BOX | {"window": window}, {"formula": text})
    assert [line.verdict for line in report.lines] == [verdict]
    assert all(report.render(format) for format in ("text", "latex", "html"))


PLANE = {"kind": "parzen", "samples": [[0, 0], [1, 2]], "width": 1.5}


@pytest.mark.parametrize("window", ["box", "triangle", "normal"])
def test_a_formula_may_use_the_window_as_the_sheet_does(window):
    line, plane = (problem | {"window": window} for problem in (BOX, PLANE))
    assert verdicts(line, {"formula": "(φ((x-1)/2) + phi((x-3)/2) + \\varphi((4-x)/2))/6"}) == ["correct"]
    assert verdicts(line, {"formula": "(φ(x-1) + φ(x-3) + φ(x-4))/6"}) == ["wrong"]
    assert verdicts(plane, {"formula": "(φ(x1/1.5, x2/1.5) + φ((x1-1)/1.5, (x2-2)/1.5))/(2*2.25)"}) == ["correct"]
    assert verdicts(plane, {"formula": "(φ(x1/1.5, x2/1.5) + φ((x1-2)/1.5, (x2-1)/1.5))/(2*2.25)"}) == ["wrong"]


def test_triangles_in_a_plane_may_be_scaled_in_any_way():
    text = "8(max(0, 1.5-|x1|) max(0, 1.5-|x2|) + max(0, 1.5-|1-x1|) max(0, 1.5-|x2-2|))/81"
    assert verdicts(PLANE | {"window": "triangle"}, {"formula": text}) == ["correct"]


@pytest.mark.parametrize("name", ["p̂(x)", "p(x)", "\\hat{p}(x)"])
def test_the_estimate_is_named_with_or_without_its_hat(name):
    assert verdicts(BOX | {"query": 3.5}, {"φ2": "1", name: "1/3"}) == ["correct", "correct"]
