"""The form and the problem file: each says what the other does."""

import json

import pytest
import yaml
from examples import ROOT, drawn

import solver
from solver import reference
from solver.document.wording import languages, sentences
from solver.kinds import KINDS
from solver.sheets.loading import paper_of
from solver.solution import Solution
from solver.spec.nodes import from_python
from solver.spec.yaml_reader import parse_yaml
from solver.spec.yaml_writer import as_yaml
from solver.web.form import Choice, Form, controls_of, starting_point


def values(text):
    return Solution(paper_of(parse_yaml(text, ""), None)).values


def after(text, /, **typed):
    form = Form(text, {name: {"text": own} if isinstance(own, str) else own for name, own in typed.items()})
    if form.error:
        raise form.error
    return form.text


def plain(text):
    return yaml.load(text, yaml.BaseLoader)


@pytest.mark.parametrize("seed", [None, *range(4)])
@pytest.mark.parametrize("kind", KINDS)
def test_typing_what_the_form_shows_into_an_empty_one_gives_the_same_problem(kind, seed):
    text = reference.example(kind) if seed is None else as_yaml(from_python(drawn(kind, seed)))
    shown = {own.control.field.name: own.inputs for own in Form(text, {}).filled()}
    assert None not in shown.values()
    # A header above words is known by the names that the file has.
    columns = f"columns: {plain(text)['columns']}\n" if "columns" in plain(text) else ""
    assert values(after(f"kind: {kind}\n{columns}", **shown)) == values(text)


@pytest.mark.parametrize("kind", KINDS)
def test_the_page_starts_from_the_example_without_its_comments(kind):
    assert "#" not in starting_point(kind) and values(starting_point(kind)) == values(reference.example(kind))


@pytest.mark.parametrize("language", languages())
def test_kinds_fields_and_choices_have_names_of_their_own(language):
    words = sentences(language, "web")
    controls = [control for kind in KINDS for control in controls_of(kind)]
    assert {f"field_names.{control.field.name}" for control in controls} <= words.keys()
    choices = {choice for control in controls if isinstance(control, Choice) for choice in control.choices}
    assert {choice for choice in choices if f"choices.{choice}" not in words} == {"N", "N-1"}
    assert len({sentences(language, kind)["title"] for kind in KINDS}) == len(KINDS)


def test_an_edit_leaves_the_rest_of_the_file_as_typed():
    text = "# mine\nKind: knn\nk: 1  # odd\n\n# the data\nclasses:\n  - [1, 2]\n  - [5,  6]\nmetric: manhattan\n"
    edited = "# mine\nKind: knn\nk: 3  # odd\n\n# the data\nclasses:\n  - [1, 2]\n  - [5,  6]\nquery: 4\n"
    assert after(text, k="3", metric="", query="4") == edited


@pytest.mark.parametrize("text", ['{"kind": "knn", "k": 1, "query": 1}', "kind: knn\nk: &one 1\nquery: *one\n"])
def test_a_file_whose_fields_share_lines_is_written_afresh(text):
    assert plain(after(text, k="3")) == {"kind": "knn", "k": "3", "query": "1"}


@pytest.mark.parametrize(
    "typed",
    [
        "0, 0.5\n1, 0",
        "0 0.5\n\n1 0\n",
        "0\t0,5\r\n1\t0\r\n",
        "０，０.５\n１，０",
        "[[0, 0.5], [1, 0]]",
        "[[0, 0.5],\n [1, 0]]",
        "[[0 0.5]\n [1 0]]",
        "[0 0.5; 1 0]",
        "0 1/2; 1 0",
        "0, 1/2;\n1, 0",
        "(0, 0.5)\n(1, 0)",
    ],
)
def test_a_matrix_as_people_type_it(typed):
    text = after(reference.example("bayes-threshold"), loss=typed)
    assert [float(x) for x in values(text)["thresholds"]] == pytest.approx([(1 - 0.6931471805599453) / 2])


@pytest.mark.parametrize("typed", ["a: b\n- [", "*x", "!!python/object:os.system", "'", "# 1", "1]\ndata: x", "{{k}}"])
def test_whatever_is_typed_stays_inside_its_field(typed):
    for name in ("k", "title"):
        assert plain(after("kind: knn\n", **{name: typed})).keys() == {"kind", name}
    assert plain(after("kind: knn\n", title=typed))["title"] == typed


FRUIT = {"apple": [["7", "6.5"], ["8", "7"]], "pear": [["6", "8"]]}


@pytest.mark.parametrize(
    ("typed", "column", "columns"),
    [
        ("7, 6.5, apple\n8, 7, apple\n6, 8, pear", "last", None),
        ("7 6.5 apple\n\n 8  7 apple\n6 8 pear\n", "last", None),
        ("7，6.5，apple\n８，７，apple\n6，8，pear", "last", None),
        ("(7, 6.5) apple\n(8,7)^T, apple\n[6, 8] pear", "last", None),
        ("apple = {(7, 6.5), (8, 7)}\npear: (6, 8)", "last", None),
        ("apple: x1 = (7, 6.5), x2 = (8, 7)\npear: x3 = (6, 8)", "first", None),
        ("x1 = (7, 6.5), apple\nx2 = (8, 7), apple\nx3 = (6, 8), pear", "last", None),
        ("(1) 7, 6.5, apple\n(2) 8, 7, apple\n(3) 6, 8, pear", "last", None),
        ("7 6.5, apple; 8 7, apple; 6 8, pear", "last", None),
        ("7\t6,5\tapple\r\n8\t7\tapple\r\n\t\t\r\n6\t8\tpear\r\n", "last", None),
        ('# from the shop\n"7","6.5","apple"\n"8"\t"7"\t"apple"\n6, 8, "pear"', "last", None),
        ("```\n7, 6.5, “apple”\n8, 7, app\u200ble\n6, 8, pear\n```", "last", None),
        ("7;6,5;apple\n8;7;apple\n6;8;pear", "last", None),
        ("\t7\t6.5\tapple\t\n\t8\t7\tapple\t\n\t6\t8\tpear\t", "last", None),
        ("apple\t7\t6.5\napple\t8\t7\n pear \t6\t8", "first", None),
        ("Table 1\t\t\nwidth\theight\tfruit\n7\t6.5\tapple\n8\t7\tapple\n6\t8\tpear", "last", ["width", "height"]),
        ("x1, x2, class\n7, 6.5, apple\n8, 7, apple\n6, 8, pear", "last", ["x1", "x2"]),
    ],
)
def test_samples_as_people_type_and_paste_them(typed, column, columns):
    read = plain(after("kind: knn\ndata: old.csv\nlabel: y\n", samples={"text": typed, "column": column}))
    assert read == {"kind": "knn", "classes": FRUIT} | ({"columns": columns} if columns else {})


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1, 2, a\n3, b\n4, 5, b", "row 2 has 2"),
        ("1, a\n3, 4, b\n4, 5, a", "row 1 has 2"),
        ("1, 2 a\n3, 4 b", "one cell or two"),
        ("1,000\t2\ta\n3\t4\tb", "decimals or thousands"),
        ("1\t\ta\n3\t4\tb", "is empty"),
        ("id\tx\ty\n1\t5\ta\n2\t4\tb", "only number the rows"),
        ("\tx\ty\n0\t5\ta\n1\t4\tb", "only number the rows"),
        ("x\ty\n5\ta\n4\tb\n9\tTotal", "summary"),
        ("5\ta\n4\tb\n9\tTotal", "summary"),
        ("a\nb", "no coordinates"),
        ("(1, 2)\n(3, 4)", "has no class"),
        ("color\tsize\tspam\nred\tbig\tspam\nred\tsmall\tham", "header or a sample"),
        ("sunny, hot, no\nrain, mild, yes\nrain, cool, yes", "header or a sample"),
    ],
)
def test_a_table_that_could_be_misread_is_refused_at_its_field(typed, cause):
    with pytest.raises(solver.ProblemError, match=cause) as caught:
        after("kind: knn\n", samples={"text": typed, "column": "last"})
    assert caught.value.place.field == "samples"


def test_a_table_numbers_its_samples_and_orders_its_classes_as_a_data_file_does(tmp_path):
    for rows in (["0,-1", "1,-1", "5,1"], ["0,b", "5,a", "1,b"], ["0,2", "1,1", "5,1"]):
        (tmp_path / "t.csv").write_text("\n".join(["x,y", *rows]))
        expected = solver.solve({"kind": "fisher", "data": tmp_path / "t.csv", "label": "y"}).values
        assert values(after("kind: fisher\n", samples={"text": "\n".join(rows), "column": "last"})) == expected


def test_a_first_sample_of_words_or_symbols_is_no_header():
    words = after("kind: naive-bayes\n", samples={"text": "fog, hot, yes\nsun, hot, no\nsun, mild, yes"})
    symbols = after("kind: pca\nsymbols: {a: real}\n", samples="a, 2a\n1, 2\n3, 4")
    assert len(plain(words)["samples"]) == len(plain(symbols)["samples"]) == 3


@pytest.mark.parametrize(
    "typed",
    [
        "(1) 2, 10\n(2) 2, 5\n(3) 8, 4",
        "（1）2，10\n（2）2，5\n（3）8，4",
        "1. (2,10)\n2. (2,5)\n3. (8,4)",
        "1、2，10\n2、2，5\n3、8，4",
        "2、10\n2、5\n8、4",
        "（2，10），（2，5），（8，4）",
        "(2,10) (2,5) (8 4)",
        "A1(2,10), A2(2,5)\nB1(8,4)",
        "x1 = (2,10)^T\nx2 = (2,5)^T\nx3 = (8,4)^T",
        "X = {(2,10), (2,5), (8,4)}",
        "[[2, 10], [2, 5],\n [8, 4]]",
        "[2 10; 2 5; 8 4]",
    ],
)
def test_points_as_books_write_them(typed):
    assert plain(after("kind: pca\n", samples=typed))["samples"] == [["2", "10"], ["2", "5"], ["8", "4"]]


def test_the_user_can_say_what_the_first_row_is():
    table = {"text": "color\tspam\nred\tspam\nblue\tham"}
    assert plain(after("kind: naive-bayes\n", samples=table | {"header": "header"}))["columns"] == ["color"]
    assert plain(after("kind: naive-bayes\n", samples=table | {"header": "sample"}))["classes"]["spam"] == [
        "color",
        "red",
    ]


def test_an_example_takes_data_of_another_form():
    typed = {"samples": "", "means": "0, 0\n3, 1", "covariances": "1 0\n0 1\n\n2 0\n0 5", "priors": ""}
    assert values(after(starting_point("gaussian-bayes"), **typed))["Sigma2"] == [[2, 0], [0, 5]]
    distances = "\tA\tB\tC\nA\t0\t2\t6\nB\t2\t0\t5\nC\t6\t5\t0"
    assert values(after(starting_point("hierarchical"), samples="", distances=distances))["heights"] == [2, 6]


def test_densities_are_added_removed_and_named():
    typed = {"0.family": "normal", "0.mean": "0", "0.sd": "2", "1.family": "cauchy", "2.family": "formula"}
    typed |= {"2.pdf": "2x", "2.support": "0, 1", "2.name": "ramp", "remove": "1"}
    assert plain(after("kind: minimax\n", densities=typed))["densities"] == {
        "1": {"family": "normal", "mean": "0", "sd": "2"},
        "ramp": {"pdf": "2x", "support": ["0", "1"]},
    }


def test_the_page_names_no_kind():
    sources = [*(ROOT / "solver" / "web").glob("*.py"), *(ROOT / "templates" / "web").rglob("*.j*")]
    text = "".join(path.read_text(encoding="utf-8") for path in sources)
    assert [kind for kind in KINDS if json.dumps(kind) in text or f"'{kind}'" in text] == []
