"""Sheets of several problems, parts, `text`, `ask`, and the options of rendering."""

import json
import re

import pytest
from examples import ROOT

import solver

SAMPLES = {"classes": [[[0, 0], [1, 0], [0, 2]], [[3, 3], [4, 1], [5, 3]]], "query": [2, 1]}


def test_parts_inherit_the_fields_that_their_kind_takes_and_null_removes_one():
    parts = [{}, {"k": None}, {"kind": "fisher"}, {"samples": [0, 3], "labels": ["a", "b"], "k": 1, "query": 2}]
    solution = solver.solve({"kind": "knn", "k": 3, **SAMPLES, "parts": parts})
    values = solution.values
    assert list(values) == ["1a", "1b", "1c", "1d"]
    assert (values["1a"]["neighbors"], values["1b"]["neighbors"]) == ([[2, 5, 1]], [[2]])
    assert values["1c"]["m2"][0] == 4
    assert values["1d"]["decisions"] == ["b"]
    assert [entry["kind"] for entry in json.loads(solution.render("json"))["problems"]] == [
        "knn",
        "knn",
        "fisher",
        "knn",
    ]


def test_what_parts_share_is_stated_once():
    sheet = solver.solve({"kind": "knn", **SAMPLES, "parts": [{"k": 1}, {"k": 3}]}).render("markdown")
    assert sheet.count("samples belong") == 1
    assert sheet.index("samples belong") < sheet.index("### (a)") < sheet.index("$k = 3$")


def test_a_sheet_numbers_its_problems_and_adds_up_marks():
    sheet = solver.solve(ROOT / "problems" / "homework.yaml").render("markdown")
    assert re.findall("^#.*", sheet.replace("\\", ""), re.MULTILINE) == [
        "# Homework 3",
        "## Problem 1",
        "## Problem 2 [5 marks]",
        "## Problem 3. Seeds [12 marks]",
        "### (a) [8 marks]",
        "### (b) [4 marks]",
        "## Problem 4. A nearest-neighbour boundary",
        "## Problem 5 [4 marks]",
    ]


def test_text_replaces_the_question_and_inserts_fields_in_and_out_of_maths():
    text = r"Use {{mode}} mode, $\rho = {{rate}}$, $w_0 - {{start}}$ and $\frac{{a}}{b}$. It costs $5 or \$6."
    sheet = solver.solve({"kind": "perceptron", **SAMPLES, "rate": "1/3", "text": text}).render("markdown")
    question, _, solution = sheet.partition("**Solution.**")
    assert (
        r"Use sequential mode, $\rho = \frac{1}{3},$ $w_0 - (0, 0, 0)^T$ and $\frac{a}{b}.$ It costs \$5 or \$6."
        in question
    )
    assert "samples belong" not in question
    assert "samples belong" in solution


def test_ask_sets_the_question_and_leaves_out_the_steps_that_it_does_not_need():
    sheet = solver.solve({"kind": "fisher", **SAMPLES, "ask": {"Sw": 2, "figure": 1}}).render("markdown")
    assert re.findall(r"\*\*\d\. (.*?)\.", sheet) == ["The class means", "The within-class scatter"]
    assert r"scatter $\mathbf{S}_w$ \[2 marks\]. Draw a sketch" in sheet


def test_detail():
    solution = solver.solve({"kind": "fisher", **SAMPLES})
    answer, steps, full = (solution.render("markdown", detail=detail) for detail in ("answer", "steps", "full"))
    assert r"\boxed" in answer and "Solution" not in answer and "samples belong" not in answer
    assert "Lagrange" in full and "Lagrange" not in steps


@pytest.mark.parametrize(("digits", "shown"), [(2, "0.15"), (7, "0.1534264"), (20, "0.15342640972002734529")])
def test_digits(digits, shown):
    sheet = solver.solve(ROOT / "problems" / "bayes-threshold.yaml").render(digits=digits)
    assert f"x₀ = (1 − ln 2)/2 ≈ {shown}\n" in sheet


def test_numbers_keep_the_style_that_they_were_typed_in():
    def mean(points):
        return re.search(
            r"m₁ = (\S+)",
            solver.solve({"kind": "fisher", "classes": [points, [7, 9]], "ask": "m1"}).render(detail="answer"),
        )[1]

    assert (mean([1, 2]), mean([0.25, 0.5]), mean(["1/4", "1/2"]), mean([0.1, 0.2, 0.2])) == (
        "1.5",
        "0.375",
        "3/8",
        "1/6",
    )


def test_close_values_get_the_digits_that_tell_them_apart():
    densities = [{"family": "normal", "mean": mean, "sd": 1} for mean in (0, 1)]
    sheet = solver.solve({"kind": "bayes-threshold", "densities": densities, "query": 0.500004}).render()
    assert re.search(r"≈ 0.499999 +≈ 0.500001 +ω₂", sheet)


def test_json_writes_symbols_that_sympy_would_misread_in_full():
    densities = [{"family": "exponential", "rate": rate} for rate in ("lambda", "2λ")]
    solution = solver.solve({"kind": "bayes-threshold", "symbols": {"lambda": "positive"}, "densities": densities})
    assert json.loads(solution.render("json"))["problems"][0]["values"]["thresholds"] == ["log(2)/Symbol('lambda')"]


def test_a_users_template_overrides_ours_and_is_sandboxed(tmp_path):
    solution, template = solver.solve({"kind": "knn", **SAMPLES}), tmp_path / "latex" / "preamble.jinja"
    with pytest.raises(solver.ProblemError, match="no template for latex"):
        solution.render("latex", templates=tmp_path)
    template.parent.mkdir()
    template.write_text("% course style")
    assert "% course style" in solution.render("latex", templates=tmp_path)
    template.with_name("sheet.jinja").write_text("\n<< title.__class__.__mro__ >>")
    with pytest.raises(solver.ProblemError, match=r"sheet.jinja, line 2: .*unsafe"):
        solution.render("latex", templates=tmp_path)


@pytest.mark.parametrize(
    ("rate", "typed", "printed"),
    [
        (3, "2{{rate}}", r"2 \cdot 3"),
        (3, "{{rate}}{{rate}}2", r"3 \cdot 3 \cdot 2"),
        ("1/2", "2{{rate}}", r"2 \cdot \frac{1}{2}"),
        ("1/2", "{{rate}}^2", r"\left( \frac{1}{2} \right)^2"),
        ("1/2", "1/{{rate}}", r"1/\left( \frac{1}{2} \right)"),
        ("1 + √2", "x - {{rate}}", r"x - (1 + \sqrt{2})"),
        (12, "x^{{rate}}", "x^{12}"),
    ],
)
def test_an_inserted_number_stays_one_number(rate, typed, printed):
    assert f"${printed}$" in solver.solve({"kind": "perceptron", **SAMPLES, "rate": rate, "text": f"${typed}$"}).render(
        "latex"
    )


def test_what_the_authors_text_does_not_insert_is_restated():
    sheet = solver.solve({"kind": "knn", **SAMPLES, "metric": "manhattan", "text": "Given {{classes}}."}).render()
    assert "Manhattan" in sheet
    assert sheet.count("x₆ = (5, 3)ᵀ") == 1


def test_parts_inherit_an_ask_that_their_kind_can_answer():
    parts = [{"kind": "fisher"}, {"kind": "perceptron"}, {"kind": "knn"}]
    entries = json.loads(solver.solve({**SAMPLES, "ask": "w", "parts": parts}).render("json"))["problems"]
    assert [entry["answers"] for entry in entries] == [["w"], ["w"], ["decisions"]]
