"""Against plain loops over NumPy's values, SciPy's linear programming, and cases worked by hand."""

import re
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest
import sympy
from examples import drawn, solved
from marked import mistakes, verdicts, words
from scipy.optimize import linprog
from test_figures import region_at, scattered, scene_of  # noqa: F401

import solver

x, x1, x2 = sympy.symbols("x x1 x2")
# The three lines bound the triangle (0, 0), (4, 0), (0, 4), inside which every class loses to another.
PAIRS = {"kind": "discriminants", "rule": "pairwise", "functions": ["x1", "-x2", "4 - x1 - x2"]}
REST = PAIRS | {"rule": "one-vs-rest", "functions": ["-x1", "-x2", "x1 + x2 - 4"]}
MOST = PAIRS | {"rule": "max", "functions": ["x1 + 1", "x2", "3 - x1"]}


def value_of(function, point):
    """From the generator's own way of typing a function."""
    point = np.array([Fraction(str(entry)) for entry in point])
    if isinstance(function, dict):
        w = np.array([Fraction(str(entry)) for entry in function["w"]])
        return point @ np.array(function.get("W", 0 * np.outer(w, w))) @ point + w @ point + function["w0"]
    terms = re.findall(r"\((-?\d+)\)([ x\d]*)", function)
    return sum(int(c) * np.prod([point[int(n or 1) - 1] for n in re.findall(r"x(\d*)", t)] or [1]) for c, t in terms)


def margins(problem, point):
    """For each class, the numbers that must all be positive."""
    given, rule = problem["functions"], problem.get("rule")
    d = [value_of(function, point) for function in (given.values() if isinstance(given, dict) else given)]
    if rule == "pairwise":
        count = {3: 3, 10: 5}[len(d)]
        pairs = [(int(k[1]) - 1, int(k[2]) - 1) for k in given] if isinstance(given, dict) else None
        table = np.zeros((count, count), object)
        for (i, j), value in zip(pairs or combinations(range(count), 2), d, strict=True):
            table[i, j], table[j, i] = value, -value
        return d, [list(np.delete(table[i], i)) for i in range(count)]
    if rule == "max":
        return d, [[d[i] - d[j] for j in range(len(d)) if j != i] for i in range(len(d))]
    return d, [[v if i == j else -v for j, v in enumerate(d)] for i in range(max(len(d), 2))]


@pytest.mark.parametrize("seed", range(60))
def test_random_problems_agree_with_plain_loops(seed):
    problem, values = drawn("discriminants", seed), solved("discriminants", seed).values
    for q, point in enumerate(problem.get("query", [])):
        scores, own = margins(problem, point)
        allowed = [str(i + 1) for i, m in enumerate(own) if min(m) > 0 or (min(m) == 0 and problem["ties"] != "none")]
        assert values["scores"][q] == scores
        assert values["decisions"][q] == (allowed or [None])[-1 if problem["ties"] == "highest" else 0]
        at = {x: point[0]} | {sympy.Symbol(f"x{i + 1}"): entry for i, entry in enumerate(point)}
        assert [[function.subs(at) for function in region] for region in values["regions"]] == own


@pytest.mark.parametrize("seed", range(15))
def test_a_region_is_called_empty_where_scipy_finds_no_point(seed):
    rows = np.random.default_rng(seed).integers(-3, 4, (4, 3))
    solution = solver.solve(REST | {"functions": [{"w": row[:2], "w0": row[2]} for row in rows]})
    signed = [rows * np.where(np.arange(4) == i, 1, -1)[:, None] for i in range(4)]
    bounds = [(None, None), (None, None), (None, 1)]
    slack = [-linprog([0, 0, -1], np.c_[-s[:, :2], np.ones(4)], s[:, 2], bounds=bounds).fun for s in signed]
    assert words(solution).count("which is nowhere") == sum(own < 1e-9 for own in slack)


@pytest.mark.parametrize(
    ("problem", "decision", "said"),
    [
        (PAIRS | {"query": [1, 1]}, None, "ω₁ loses to ω₃, ω₂ loses to ω₁ and ω₃ loses to ω₂"),
        (PAIRS | {"query": [5, 1]}, "3", "d₃₁(x) = −(−1) = 1 > 0"),
        (REST | {"query": [1, 1]}, None, "no function is positive"),
        (REST | {"query": [-1, -1]}, None, "more than one function is positive"),
        (REST | {"query": [-1, 0]}, None, "boundary of an indefinite region"),
        (REST | {"query": [-1, 0], "ties": "highest"}, "1", "just one"),
        (REST | {"query": [1, 1], "ties": "lowest"}, None, "indefinite region"),
        (MOST | {"query": [1, 0], "ties": "highest"}, "3", "the lowest would have given ω₁"),
    ],
)
def test_indefinite_points_and_ties_are_explained(problem, decision, said):
    solution = solver.solve(problem)
    assert solution.values["decisions"] == [decision]
    assert said in words(solution)


@pytest.mark.parametrize(
    "functions",
    [
        {"d23": "4 - x1 - x2", "d31": "x2", "d12": "x1"},
        {"g_12": "g_{12}(x) = x_1", "g_13": {"w": [0, -1]}, "g_23": "4 - x1 - x2 = 0"},
    ],
)
def test_functions_may_be_named_in_any_order_and_either_way_round(functions):
    values = solver.solve(PAIRS | {"functions": functions}).values
    assert values["regions"] == [[x1, -x2], [-x1, 4 - x1 - x2], [x2, x1 + x2 - 4]]


def test_a_single_function_may_be_quadratic_weights_or_leave_out_a_coordinate():
    one = {"kind": "discriminants", "names": ["in", "out"], "query": [1, 2]}
    assert solver.solve(one | {"functions": {"W": [[1, 3], [0, -1]], "w": [0, 1], "w0": -7}}).values["scores"] == [[-2]]
    assert solver.solve(one | {"functions": "3 - x1"}).values["decisions"] == ["in"]


def test_on_a_line_the_regions_are_intervals():
    sheet = words(solver.solve({"kind": "discriminants", "functions": "(x - 1)(x - 3)"}))
    assert "x < 1 or x > 3" in sheet and "1 < x < 3" in sheet


def test_functions_that_differ_by_a_constant_give_no_boundary():
    solution = solver.solve(MOST | {"functions": ["x1 + x2", "x1 + x2 - 1", "-x1"]})
    assert solution.values["boundaries"] == [2 * x1 + x2, 2 * x1 + x2 - 1]
    assert "so its region is empty" in words(solution)


@pytest.mark.parametrize(("constant", "is_empty"), [(2, True), (1, True), (0, False)])
def test_a_quadratic_that_keeps_its_sign_leaves_a_region_empty(constant, is_empty):
    solution = solver.solve({"kind": "discriminants", "functions": f"x1^2 - 2x1 + x2^2 + {constant}"})
    assert ("of ω₂, so its region is empty" in words(solution)) == is_empty


def test_only_the_signs_that_a_decision_needs_must_be_known():
    symbolic = PAIRS | {"symbols": {"a": "positive"}, "query": ["a", -1]}
    assert solver.solve(symbolic).values["decisions"] == ["1"]
    with pytest.raises(solver.ProblemError, match="depends on the sign"):
        solver.solve(symbolic | {"query": ["a", 1]})
    assert len(solver.solve(symbolic | {"query": ["a", 1], "ask": ["scores"]}).values["scores"]) == 1


@pytest.mark.parametrize(
    ("problem", "work", "expected", "named"),
    [
        (PAIRS, {"regions": "x2 < 0, 2x1 > 0; x1 < 0 and x1 + x2 < 4; x2 > 0, x1 + x2 >= 4"}, {}, set()),
        (PAIRS, {"regions[2]": "x1 > 0, x1 + x2 < 4"}, {"regions[2,1]": "wrong"}, {"dji-not-negated"}),
        (PAIRS, {"regions[2]": "x1 < 0"}, {"regions[2]": "undecided"}, set()),
        (
            REST | {"query": [-2, -1]},
            {"decisions": "1"},
            {"decisions[1]": "wrong"},
            {"maximum-taken", "others-unchecked"},
        ),
        (
            MOST | {"query": [2, 1]},
            {"scores": "3, 1, 5", "decisions": "3"},
            {"scores[3]": "wrong", "decisions[1]": "follows"},
            set(),
        ),
        (
            MOST,
            {"boundaries": "x2 = x1 + 1, x1 = 2, x1 + x2 = 3", "regions[1]": "x1 > 2, x2 < x1 + 1"},
            {"boundaries[2]": "wrong", "regions[1]": "follows"},
            set(),
        ),
        (
            MOST,
            {"boundaries": "x2 = x1 + 1, 1 = x1, x1 + x2 = 3", "regions[1]": "x1 < 1, x2 > x1 + 1"},
            {"regions[1,1]": "wrong", "regions[1,2]": "wrong"},
            {"least-taken"},
        ),
    ],
)
def test_a_students_work(problem, work, expected, named):
    report = solver.check(problem, work)
    assert (verdicts(report), mistakes(report)) == (expected, named)
    assert report.render("markdown")


@pytest.mark.parametrize("problem", [PAIRS, REST, MOST, REST | {"functions": ["1 - x1^2 - x2^2", "x1", "x2 - 1"]}])
def test_the_figure_shades_each_point_as_it_is_decided(problem, scene_of):  # noqa: F811
    scene = scene_of(problem)
    points = scattered(scene, 60).round(3)
    decisions = solver.solve(problem | {"query": points}).values["decisions"]
    assert [region_at(scene, point) for point in points] == [[own and int(own) - 1] for own in decisions]


def test_the_plus_is_on_the_positive_side(scene_of):  # noqa: F811
    (signs,) = [
        c for c in scene_of({"kind": "discriminants", "functions": "3 - x1 - 2x2"}).curves if c.stroke == "series"
    ]
    assert sorted(3 - a - 2 * b > 0 for a, b in np.mean(signs.paths, axis=1)) == [False, True, True]


@pytest.mark.parametrize(
    ("problem", "message"),
    [
        ({"rule": None}, "rule: several functions need a rule"),
        ({"functions": ["x1", "x2"]}, "2 classes have 1 and 3 have 3"),
        ({"functions": {"d12": "x1", "d21": "x2", "d23": "x1"}}, "same classes"),
        ({"functions": {"d1": "x1", "d2": "x2", "d3": "x1"}}, "does not suit"),
        ({"rule": "max", "functions": {"d12": "x1", "d13": "x2", "d23": "x1"}}, "does not suit"),
        ({"rule": "max", "functions": ["x1"] * 13}, "limit of 12"),
        ({"functions": []}, "no functions"),
        ({"functions": [[1, 2, 3]]}, "constant first or last"),
        ({"functions": ["x1 = x2"]}, "which side is positive"),
        ({"functions": [{"w": [1, 2]}, {"w": [1, 2, 3]}, "x1"]}, "not all for 2 coordinates"),
        ({"functions": ["ln(x1) + x2"], "query": [0, 1]}, "no real value at query point 1"),
        ({"functions": ["(x1 + x2 + x3 + x4)^12"]}, "limit of 300 terms"),
        ({"query": [1, 2, 3]}, "add dimension: 3"),
    ],
)
def test_refusals(problem, message):
    with pytest.raises(solver.ProblemError, match=message):
        solver.solve(PAIRS | problem)


def test_a_zero_put_in_for_a_negated_coordinate_is_not_printed_as_minus_zero():
    sheet = solver.solve({"kind": "discriminants", "functions": ["-x1 - 4x2 + 4"], "query": [0, 0]}).render("text")
    assert "−1·0 − 4·0 + 4 = 4" in sheet


LINE = MOST | {"functions": ["x", "2x - 1", "-x^2", "x - 3"]}
ROOTS = {"kind": "discriminants", "functions": ["x^2 - 2"]}


@pytest.mark.parametrize(
    ("problem", "line", "is_right"),
    [
        (LINE, "regions[1]: x < -1 or 0 < x < 1", True),
        (ROOTS, "regions[1]: x < -sqrt(2) or x > sqrt(2)", True),
        (ROOTS, "regions[1]: x < sqrt(2) or x > -sqrt(2)", False),
        (ROOTS, "regions[1]: |x| > sqrt(2)", True),
        (ROOTS, "regions[2]: 2 abs(x) < 2.828", True),
        (ROOTS, "regions[1]: |x| < sqrt(2)", False),
        (ROOTS, "regions[1]: |x| > 2", False),
        (PAIRS, "regions[1]: x1 > 0 or x2 < 0", False),
        (LINE, "regions[2]: x > 1", True),
        (LINE, "regions[3]: -1 < x < 0", True),
        (LINE, "regions[3]: -1 < x < 1", False),
        (LINE, "regions[4]: none", True),
        (LINE, "regions[2]: x > pi, x^2 > ln 2", False),
        (ROOTS | {"functions": ["x^2 + 1"]}, "regions[1]: none", False),
        (ROOTS, "regions[2]: -1.414 < x < 1.41", True),
        (ROOTS, "boundaries: x = 1.41, x = -sqrt(2)", True),
        (ROOTS, "boundaries: 1.42, -1.41", False),
        (ROOTS, "boundaries: 1, -1", False),
        (MOST | {"functions": ["-x", "1", "x"]}, "boundaries: -1, 1", True),
        (MOST | {"functions": ["-x", "1", "x"]}, "boundaries: 0, 1", False),
        (REST, "regions[1]: x1 < 0, x2 > 0, x1 + x2 < 4, x1 < 4", True),
        (REST, "regions[1]: x1 < 0, x2 > 0", False),
    ],
)
def test_a_region_or_a_boundary_is_judged_by_its_points(problem, line, is_right):
    assert (not verdicts(solver.check(problem, dict([line.split(": ")])))) == is_right


def test_the_sheets_own_words_are_read():
    assert not verdicts(solver.check(PAIRS | {"query": [1, 1]}, {"d12": "1", "decisions": "indefinite region"}))


@pytest.mark.parametrize(
    ("rule", "functions", "decision"),
    [
        ("max", ["d2(x) = x1", "d1(x) = x2", "d3(x) = -x1 - x2"], "2"),
        ("pairwise", ["d23 = -1 + 0x2", "d12 = -x1", "d13 = x1"], None),
        ("pairwise", ["d12(x) = x1", "d23(x) = x2", "d31(x) = -x1"], "1"),
    ],
)
def test_labels_in_a_list_say_which_function_is_which(rule, functions, decision):
    problem = {"kind": "discriminants", "rule": rule, "functions": functions, "query": [[5, 1]]}
    assert solver.solve(problem).values["decisions"] == [decision]
    with pytest.raises(solver.ProblemError, match="repeated or empty"):
        solver.solve(problem | {"functions": [*functions[:2], "x1"]})
