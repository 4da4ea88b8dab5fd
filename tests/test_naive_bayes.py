"""Against scikit-learn and SciPy, and on a table small enough to count by hand."""

import json
from fractions import Fraction

import numpy as np
import openpyxl
import pytest
import sympy
import yaml
from examples import drawn, solved
from marked import mistakes, verdicts, words
from scipy.stats import norm
from sklearn.datasets import load_iris
from sklearn.model_selection import LeaveOneOut, cross_val_predict
from sklearn.naive_bayes import CategoricalNB, GaussianNB

import solver
from solver.document.wording import languages

# Of 4 cats, 2 are black and 3 small. Of 3 dogs, 2 are black and 1 small. No dog is grey.
CATS = [["black", "small"], ["black", "small"], ["grey", "small"], ["white", "big"]]
DOGS = [["black", "big"], ["black", "big"], ["white", "small"]]
PETS = {
    "kind": "naive-bayes",
    "columns": ["colour", "size"],
    "classes": {"cat": CATS, "dog": DOGS},
    "query": ["black", "small"],
}
SCORES = [[Fraction(3, 14), Fraction(2, 21)]]
ROWS = [["colour", "size", "pet"], *([*row, "cat"] for row in CATS), *([*row, "dog"] for row in DOGS)]
TABLE = {"kind": "naive-bayes", "label": "pet", "query": ["black", "small"]}
# The means are 2 and 6, and the variances 1 and 4.
WEIGHTS = {"kind": "naive-bayes", "classes": [[1, 2, 3], [4, 6, 8]], "continuous": 1, "query": 4}


def written(path, rows, encoding="utf-8"):
    path.write_text("\n".join(map(",".join, rows)), encoding=encoding)
    return path


@pytest.mark.parametrize("seed", range(50))
def test_random_problems_agree_with_scikit_learn_and_scipy(seed):
    problem, values = drawn("naive-bayes", seed), solved("naive-bayes", seed).values
    groups, added = problem["classes"], problem.get("smoothing", 0)
    rows, sizes = [row for group in groups for row in group], np.array(list(map(len, groups)))
    labels = np.repeat(range(len(groups)), sizes)
    priors = sizes + added * (problem.get("smoothed") == "all")
    queries = problem.get("query", [])
    scores, tables = np.tile(priors / priors.sum(), (len(queries), 1)), []
    for j, column in enumerate(zip(*rows, strict=True)):
        if j + 1 in problem.get("continuous", ()):
            own = [np.array(column)[labels == c] for c in range(len(groups))]
            normals = norm([x.mean() for x in own], [x.std(ddof=problem["divisor"] == "N-1") for x in own])
            factors = [normals.pdf(query[j]) for query in queries]
        else:
            seen = list(dict.fromkeys(column))
            model = CategoricalNB(alpha=added or 1e-300).fit([[seen.index(value)] for value in column], labels)
            tables.append(np.exp(model.feature_log_prob_[0]))
            unseen = added / (sizes + added * len(seen))
            factors = [tables[-1][:, seen.index(query[j])] if query[j] in seen else unseen for query in queries]
        scores *= np.reshape(factors, scores.shape)
    np.testing.assert_allclose(np.array(values["priors"], float), priors / priors.sum())
    for c, own in enumerate(values.get("conditionals", [])):
        np.testing.assert_allclose(np.hstack(own).astype(float), np.hstack(tables)[c], atol=1e-99)
    for q, own in enumerate(scores):
        np.testing.assert_allclose(np.array(values["scores"][q], float), own, atol=1e-99)
        if own.sum() > 1e-99:
            np.testing.assert_allclose(np.array(values["posteriors"][q], float), own / own.sum(), atol=1e-99)
        best = np.flatnonzero(np.isclose(own, own.max(), rtol=1e-9, atol=1e-99))
        assert values["decisions"][q] == (str(best[0] + 1) if len(best) == 1 else None)


def test_leaving_one_out_of_a_table_of_measurements_agrees_with_scikit_learn():
    points, labels = (whole[::5] for whole in load_iris(return_X_y=True))
    classifier = {"kind": "naive-bayes", "continuous": "all", "divisor": "N"}
    problem = {"kind": "error-rate", "samples": points, "labels": labels, "classifier": classifier}
    expected = cross_val_predict(GaussianNB(var_smoothing=0), points, labels, cv=LeaveOneOut())
    assert solver.solve(problem | {"method": "leave-one-out"}).values["predicted"] == list(map(str, expected))


def test_counts_stay_unreduced():
    solution = solver.solve(PETS)
    assert solution.values["scores"] == SCORES
    assert "(4/7)·(2/4)·(3/4) = 3/14" in words(solution)


@pytest.mark.parametrize(
    ("fields", "scores", "said"),
    [
        ({"query": ["grey", "big"]}, ["1/28", "0"], "No sample of ω₂ (dog) has x₁ (colour) = grey, and this one count"),
        ({"query": ["grey", "big"], "smoothing": 1}, ["10/189", "2/45"], "smoothing keeps this count of 0"),
        ({"query": ["red", "big"]}, ["0", "0"], "No training sample at all has x₁ (colour) = red"),
        ({"query": ["red", "big"], "smoothing": 1}, ["5/189", "2/45"], "It is not counted in Sⱼ"),
        (
            {"query": ["red", "big"], "smoothing": 1, "categories": {"colour": "black, grey, white, red"}},
            ["5/216", "4/105"],
            "S₁ = 4",
        ),
        ({"smoothing": 1, "smoothed": "likelihoods"}, ["8/49", "3/35"], "The priors are not smoothed"),
        ({"priors": {"dog": 0.9, "cat": 0.1}}, ["3/80", "1/5"], "They are given"),
        ({"query": {"size": "SMALL"}}, ["3/7", "1/7"], "An unknown value gives no factor"),
        ({"query": ["black", None], "ties": "highest"}, ["2/7", "2/7"], "the lowest would have given ω₁"),
    ],
)
def test_the_sheet_explains_what_is_unusual(fields, scores, said):
    solution = solver.solve(PETS | fields)
    assert solution.values["scores"] == [list(map(Fraction, scores))]
    assert said in words(solution)
    assert all("{{" not in solution.render("text", language=language, detail="full") for language in languages())


def test_a_value_never_seen_leaves_no_posteriors_and_no_decision():
    solution = solver.solve(PETS | {"query": ["red", "big"]})
    assert (solution.values["posteriors"], solution.values["decisions"]) == ([[None, None]], [None])
    assert solution.check({"scores": "0, 0", "posteriors": "undefined, undefined", "decisions": "none"}).right


def test_the_smoothing_may_be_a_symbol():
    problem = PETS | {"symbols": {"a": "positive"}, "smoothing": "a", "ask": "scores"}
    expected = sympy.sympify("(4 + a)/(7 + 2*a) * (2 + a)/(4 + 3*a) * (3 + a)/(4 + 2*a)")
    assert sympy.cancel(solver.solve(problem).values["scores"][0][0] - expected) == 0


@pytest.mark.parametrize(
    "fields",
    [
        {"classes": None, "samples": CATS + DOGS, "labels": ["cat"] * 4 + ["dog"] * 3},
        {"classes": [[f"({', '.join(row)})" for row in group] for group in (CATS, DOGS)], "query": "(black, small)"},
        {"classes": [["，".join(row) for row in group] for group in (CATS, DOGS)], "query": "black、small"},
        {"classes": ["1 1; 1 1; 2 1; 3 2", "(1, 2), (1.0, 2), (3, 1)"], "query": [1.0, 1]},
    ],
)
def test_other_ways_to_type_the_samples(fields):
    assert solver.solve(PETS | fields).values["scores"] == SCORES


def test_tables_in_chinese_and_in_a_workbook(tmp_path):
    chinese = {"colour": "颜色", "size": "体型", "black": "黑", "grey": "灰", "white": "白", "small": "小", "big": "大"}
    path = written(tmp_path / "pets.csv", [[chinese.get(cell, cell) for cell in row] for row in ROWS], "gbk")
    assert (
        solver.solve(TABLE | {"data": path, "encoding": "gbk", "query": {"体型": "小", "颜色": "黑"}}).values["scores"]
        == SCORES
    )
    book = openpyxl.Workbook()
    for row in [["Pets"], [], *ROWS]:
        book.active.append([{"small": True, "big": False}.get(cell, cell) for cell in row])
    book.save(tmp_path / "pets.xlsx")
    assert solver.solve(TABLE | {"data": tmp_path / "pets.xlsx", "query": "black, true"}).values["scores"] == SCORES


ODD = ["1/0", "1+1", "2", "02", "$x^2$", r"\input{a}", "{{query}}", "<b>&", "50%", "(0, 10]", "a|b", "m"]
ODD_PROBLEM = {"kind": "naive-bayes", "classes": [[[a, "u"] for a in ODD], [[a, "v"] for a in ODD[::2]]]}


def test_a_category_is_text_whatever_it_looks_like():
    solution = solver.solve(ODD_PROBLEM | {"query": [["$x^2$", "u"], [r"\input{a}", "u"]]})
    assert solution.values["scores"] == [[Fraction(1, 18), 0]] * 2
    assert all(value in solution.render("text") for value in ODD)
    assert r"\input{a}" not in solution.render("latex") and "<b>&" not in solution.render("html")


def test_variants_keep_categories_as_text_beside_a_drawn_name(tmp_path):
    problem = ODD_PROBLEM | {"query": ["m", "u"], "smoothing": "m", "draw": {"m": [1, 2]}, "vary": "classes"}
    solver.build_exam({"problems": [problem]}, tmp_path, variants=2, format="text")
    stored = yaml.load((tmp_path / "001" / "problems.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)["problems"][0]
    assert {row[0] for group in stored["classes"] for row in group} == set(ODD)
    assert stored["query"] == ["m", "u"]


def test_an_error_rate_on_a_table_of_categories(tmp_path):
    # A white, big pet scores 1/28 as a cat and 2/21 as a dog; a white, small one 3/28 and 1/21.
    problem = {"kind": "error-rate", "data": written(tmp_path / "pets.csv", ROWS), "label": "pet"}
    problem["classifier"] = "naive-bayes"
    assert solver.solve(problem).values["predicted"] == ["cat", "cat", "cat", "dog", "dog", "dog", "cat"]
    assert "x₃ grey small ω₁ (cat)" in words(solver.solve(problem | {"folds": 3}))
    solver.build_exam({"problems": [problem | {"vary": True}]}, tmp_path / "exam", variants=2, format="json")
    key = json.loads((tmp_path / "exam" / "002" / "key.json").read_text(encoding="utf-8"))["problems"][0]
    assert solver.solve(tmp_path / "exam" / "002" / "problems.yaml").values["predicted"] == key["values"]["predicted"]


def test_slips_are_followed_through_and_mistakes_are_named():
    work = {"P(x2|ω1)": "1/4", "scores": "1/14, 2/21", "posteriors": "0.429, 0.571", "decisions": "dog"}
    found = list(verdicts(solver.check(PETS, work)).values())
    assert found == ["wrong", *["follows"] * 4]
    assert solver.check(PETS, {"P(w1)": "0.571", "scores": "(4/7)(2/4)(3/4), 0.0952", "decisions": "cat"}).right
    assert mistakes(solver.check(PETS | {"smoothing": 1}, {"scores": "3/14, 2/21"})) == {"smoothing-ignored"}
    work = {"variances": "2/3, 8/3", "scores": "0.01216, 0.05770"}
    assert mistakes(solver.check(WEIGHTS, work)) == {"divisor"}
    work = {"conditionals[1,2,1]": "1/4", "scores": "1/14, 2/21"}
    assert list(verdicts(solver.check(PETS | {"ask": "conditionals, scores"}, work)).values()) == ["wrong", "follows"]


def test_a_variance_of_0_does_not_stop_a_question_that_needs_no_density():
    problem = WEIGHTS | {"classes": [[2, 2], [4, 6, 8]], "ask": "variances"}
    assert solver.solve(problem).values["variances"] == [[0], [4]]


@pytest.mark.parametrize(
    ("problem", "message"),
    [
        (WEIGHTS | {"classes": [[2, 2], [4, 6]]}, "continuous: column 1 is the same in every sample of class '1'"),
        (WEIGHTS | {"classes": [[2], [4, 6]]}, "one sample"),
        (PETS | {"continuous": "sise"}, "Did you mean size"),
        (PETS | {"continuous": 3}, "from 1 to 2"),
        (PETS | {"divisor": "N"}, "no use"),
        (PETS | {"smoothing": -1}, "0 or more"),
        (PETS | {"query": ["black"]}, "number of values here is 1"),
        (PETS | {"query": ["small", "black"]}, "is a value of column 2"),
        (PETS | {"classes": [CATS, [["black.", "big"]]]}, "or punctuation"),
        (PETS | {"classes": [CATS, [["black\0", "big"]]]}, "control character"),
        (PETS | {"query": [None, None]}, "no known value"),
        (PETS | {"categories": {"size": ["small"]}}, "'big' is not among"),
        (PETS | {"classes": [CATS, [["Black", "big"]]]}, "only in letter case"),
        (PETS | {"classes": [CATS, [["?", "big"]]]}, "looks like a missing value"),
        (PETS | {"classes": [CATS, [[None, "big"]]]}, "is missing"),
        (PETS | {"classes": [CATS, [[["a"], "big"]]]}, "single value"),
        (PETS | {"classes": [[[]], DOGS], "columns": None}, "number of values here is 0"),
        (WEIGHTS | {"classes": [range(101), [1]], "continuous": None}, "limit of 100"),
    ],
)
def test_refusals(problem, message):
    with pytest.raises(solver.ProblemError, match=message):
        solver.solve(problem)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([[f"D{i}", *row] for i, row in enumerate(ROWS)], r"(?s)only name the rows.*columns: \[colour, size\]"),
        ([*ROWS, *ROWS], "repeats the header"),
        ([*ROWS, ["Total", "7", "7"]], "summary"),
        ([*ROWS, ["black", "", "dog"]], "is missing"),
    ],
)
def test_a_table_that_would_be_misread_is_refused(tmp_path, rows, message):
    with pytest.raises(solver.ProblemError, match=message):
        solver.solve(TABLE | {"data": written(tmp_path / "pets.csv", rows)})


@pytest.mark.parametrize("query", [[2, 1], [3, 5], [4, 4], [0, 7]])
def test_products_built_by_hand_are_in_sympys_own_form(query):
    classes = [[[1, 0], [2, 1], [3, 2]], [[1, 3], [4, 4], [7, 8]]]
    values = solver.solve({"kind": "naive-bayes", "classes": classes, "continuous": "all", "query": query}).values
    for value in (*values["scores"][0], *values["posteriors"][0]):
        assert value == value.func(*value.args)
