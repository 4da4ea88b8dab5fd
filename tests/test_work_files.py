"""Work as people type and save it."""

import json
from fractions import Fraction

import numpy as np
import pytest
import sympy
from marked import FISHER, KNN, SQUARE, THRESHOLD, verdicts, words

import solver
from solver import limits

SHEET = {
    "title": "Homework",
    "problems": [THRESHOLD, KNN | {"parts": [{"k": 1}, {"k": 3}]}, {"kind": "written", "text": "Why?"}],
}
SIGNED = {"kind": "perceptron", "samples": [[0, 0], [1, 0]], "labels": [1, -1], "query": [[5, 0], [-5, 0]]}


@pytest.mark.parametrize(
    ("problem", "name", "texts"),
    [
        (
            THRESHOLD,
            "thresholds[1]",
            [
                "thresholds: (1−ln2)/2",
                r"x_0 = $\frac{1-\ln 2}{2}$",
                "x₀ ≈ 0.153。",
                "Thresholds：０．１５３",
                "thresholds = x0 = (1 - ln 2)/2 ≈ 0.153  # by hand",
                r"- thresholds[1]: \boxed{0.153}",
                "Homework 3\n\nthresholds:\n\t0.153",
            ],
        ),
        (THRESHOLD, "ratio", ["θ = 2", r"\theta: 2.0", "theta := 2"]),
        (THRESHOLD, "errors[2]", ["ε₂ = 11.56%", r"\varepsilon_2 = 0.1156", "errors(2): 0.1156"]),
        (THRESHOLD, "error", ["P(e) = 0.2649"]),
        (
            SQUARE,
            "w",
            [
                "w = （－2，0，1）^T",
                "w: -2 0 1",
                "w: [-2; 0; 1]",
                "w^T = [[-2, 0, 1]]",
                "W: -2,0,1",
                "w: [-2\n  0\n  1]",
                "w: (-2, 0,\n1)",
                r"\mathbf{w} = \begin{pmatrix} -2 \\ 0 \\ 1 \end{pmatrix}",
                "w1 = -2\nw₂ = 0\nw[3] = 1",
            ],
        ),
        (SQUARE, "w(4)", ["w(4) = (-1, 0, 0)", "w_4: -1 0 0"]),
        (SQUARE, "g", ["g(x) = 1 − 2x₁", "g: 1\n  - 2x_1", "g = 1 - 2x1 = 0"]),
        (SQUARE, "normalized[3]", ["y₃ = (-1, 0, -1)"]),
        (
            FISHER,
            "Sw",
            [
                "Sw: [10 3; 3 4]",
                "S_w = [[10, 3], [3, 4]]",
                "sw:\n  10 3\n  3 4",
                "Sw:\n  - [10, 3]\n  - [3, 4]",
                "Sw: 10, 3, 3, 4",
                "Sw: 10 3; 3 4\nSw[1][1] = 2 + 8 = 10",
            ],
        ),
        (FISHER, "Sw_inv", ["S_w^{-1} = 1/31 [4 -3; -3 10]", "Sw⁻¹: [4 -3; -3 10]/31"]),
        (FISHER, "det_Sw", ["|Sw| = 31", "det(Sw) = 40 - 9", r"\det S_w = 31"]),
        (FISHER, "y_means[1]", ["m̃₁ = -22/31", r"\tilde{m}_1 = -0.7097"]),
        (
            FISHER,
            "decisions[1]",
            [
                "decisions: cat",
                "decisions: [Cat]",
                "decisions: 1",
                "decisions: ω₁ (cat)",
                r"decisions: \omega_1",
                "decisions: 第1类",
            ],
        ),
        (KNN, "distances[3]", ["distances[3]: 3√2", r"d₃ = 3\sqrt(2)", "d3 = 4.24"]),
        (KNN, "distances[2]", ["d2 = √2"]),
        (KNN, "d2[3]", ["d₃² = 18"]),
        (KNN, "neighbors", ["neighbors: x5, x₂, x_1", "neighbors: {5, 2, 1}", "neighbors: 5、2、1"]),
    ],
)
def test_every_way_to_type_a_line_reads_alike(problem, name, texts, check_text):
    assert {text: [(line.name, line.verdict) for line in check_text(problem, text).lines] for text in texts} == {
        text: [(name, "correct")] for text in texts
    }


@pytest.mark.parametrize("text", ["-1, 1", "-1 +1", "ω2; ω1", "[2, 1]"])
def test_a_class_is_read_by_its_label_before_its_number(text):
    assert verdicts(solver.check(SIGNED, {"decisions": text})) == {}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_a_file_may_be_saved_as_notepad_saves_it(encoding, check_text):
    text = "姓名：张三\r\n# 第一题，用感知器算法求权向量\r\nw：（－2，0，1）\r\n\r\n"
    report = json.loads(check_text(SQUARE, text.encode(encoding)).render("json"))
    assert (report["student"], [line["verdict"] for line in report["lines"]]) == ("张三", ["correct"])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("thresold: 0.153", "Did you mean thresholds?"),
        ("thresholds: 0.153 roughly", "'roughly' has no meaning"),
        ("thresholds: 0,153", "could be one number or two"),
        ("thresholds: (1 - ln 2/2", "missing bracket"),
        ("thresholds: __import__('os').getcwd()", "has no meaning"),
        ("thresholds: 9^9^9^9", "too large"),
        ("thresholds: 1/0", "division by zero"),
        ("thresholds: 1/0.0", "no finite, real value"),
        ("thresholds 0.153", "has no name"),
        ("thresholds[0]: 0.153", "counted from 1"),
        ("errors[3]: 0.1", "no entry 'errors[3]'"),
        ("error: 0.2, 0.3", "should be one value"),
        ("regions: 1, 3", "'3' is not a class"),
        ("ratio: 3", "Line 1 gives 'ratio' another value"),
    ],
)
def test_an_unreadable_line_says_why_and_does_not_stop_the_others(line, cause, check_text):
    report = check_text(THRESHOLD, f"ratio: 2\n{line}\nrisk: 0.1613")
    assert sorted((line.line, line.verdict) for line in report.lines) == [
        (1, "correct"),
        (2, "unreadable"),
        (3, "correct"),
    ]
    assert cause in words(report)
    assert not report.right and report.first_error is None


@pytest.mark.parametrize(
    ("text", "first_error"),
    [("(1 + ln 2)/2 = 0.153", True), ("(1 - ln 2)/2 = 0.135", True), ("0.307/2 = 0.153", False)],
)
def test_a_chain_is_right_only_if_all_of_it_is(text, first_error):
    assert bool(solver.check(THRESHOLD, {"thresholds": text}).first_error) == first_error


def test_the_report_echoes_how_each_line_was_read():
    text = words(solver.check(FISHER, {"m1": "（2，2）^T", "Sw": "[10 3; 3 4]", "y0": "-151.60%", "g": "13x₁-2x₂=47"}))
    for echo in ("m1 (2, 2)ᵀ", "Sw [10, 3; 3, 4]", "y0 −1.5160", "g 13x₁ − 2x₂ − 47 = 0"):
        assert echo in text


def test_work_on_a_sheet_goes_under_headings(check_text):
    text = "student: Li\nvariant: 7\nratio: 2\n[1]\n  ratio: 2\n"
    text += "【2(a)】\ndecisions: 2\n[2b]\ndecisions: 2\n[2]\nk: 1\n[3]\nBecause: it is."
    report = check_text(SHEET, text)
    assert sorted((line.line, line.problem, line.verdict) for line in report.lines) == [
        (3, None, "unreadable"),
        (5, "1", "correct"),
        (7, "2a", "correct"),
        (9, "2b", "wrong"),
        (11, None, "unreadable"),
    ]
    assert "Student: Li. Variant: 7." in words(report)
    assert "Use one of [1], [2a], [2b], [3]." in words(report)


def test_python_callers_may_give_arrays_fractions_and_sympy_values():
    x1, x2 = sympy.symbols("x1 x2")
    work = {
        "Sw": np.array([[10, 3], [3, 4]]),
        "w": np.linalg.solve([[10, 3], [3, 4]], [-4, -1]),
        "y0": Fraction(-47, 31),
    }
    report = solver.check(FISHER, work | {"g": 47 - 13 * x1 + 2 * x2, "decisions": ["cat"], "J": None})
    assert (len(report.lines), verdicts(report), report.complete) == (5, {}, True)
    assert verdicts(solver.check(SHEET, {1: {"ratio": 2}, "2a": {"decisions": 1}})) == {"decisions[1]": "wrong"}


def test_work_past_the_limit_or_missing_is_bad_input(check_text, tmp_path):
    with pytest.raises(solver.ProblemError, match=r"work\.txt.*limit"):
        check_text(SQUARE, "w: " + "1, " * limits.WORK_CHARACTERS)
    with pytest.raises(solver.ProblemError, match="cannot read"):
        solver.check(SQUARE, tmp_path / "none.txt")


@pytest.mark.parametrize(
    ("problem", "text", "names"),
    [
        (THRESHOLD, "thresholds =\n[0.153]", "thresholds[1]"),
        (THRESHOLD, "boundaries: x = (1 - ln 2)/2 ≈ 0.1534", "boundaries[1]"),
        (THRESHOLD, "errors: ε2 = 0.1156, ε1 = 0.4141", "errors[1] errors[2]"),
        (THRESHOLD, "regions:\nω1\nω2", "regions[1] regions[2]"),
        (THRESHOLD, "\\boxed{x_0 \\approx 0.153}\n\\(\\theta &= 2\\)\nrisk: ≈ 0.1613", "ratio thresholds[1] risk"),
        (SQUARE, "scores:\n  scores[3] = -1", "scores[3]"),
        (SQUARE, "updates:\n  - (0,0,1)", "updates[1]"),
        (SQUARE, "updates:\n1. (0,0,1)\n2. (-1,0,0)", "updates[1] updates[2]"),
        (SQUARE, "w = w(17) = (——2, 0, 1)T", "w(17) w"),
        (SQUARE, "g: -2x1\n  +1", "g"),
        (SQUARE, "boundaries:\n  x1 = 1/2 = 0.5", "boundaries[1]"),
        (FISHER, "解：\n  m1 = (2,2)，m2 = (6,3)", "m1 m2"),
        (FISHER, "Sw:\n10 3\n3 4\nm1 =\n[2]\n[2]", "m1 Sw"),
        (FISHER, "Sw =\n\n  1.0e+01 *\n\n  1.00  0.30\n  0.30  0.40", "Sw"),
        (FISHER, "Sw_inv = 1/31\n  [4 -3\n  -3 10]", "Sw_inv"),
        (FISHER, "Sw: array([[10.,  3.],\n       [ 3.,  4.]])\nS1:\n[2. 1.]\n[1. 2.]", "S1 Sw"),
        (FISHER, "Sw = \\begin{pmatrix} 10 & 3 \\cr 3 & 4 \\end{pmatrix}", "Sw"),
        (FISHER, "y: y[3] = -35/31", "y[3]"),
        (FISHER, "w: [-13/31 ≈ -0.419, 0.0645]\ndecisions: 第一类", "w decisions[1]"),
        (KNN, "neighbors: #5, #2, #1  # nearest first", "neighbors"),
        (KNN, "neighbors: ⑤②①", "neighbors"),
    ],
)
def test_values_laid_out_over_lines_or_labelled_go_to_the_right_places(problem, text, names, check_text):
    assert [(line.name, line.verdict) for line in check_text(problem, text).lines] == [
        (n, "correct") for n in names.split()
    ]


@pytest.mark.parametrize(
    "text", ["θ；3", "P(e) 30%", "treshold 3", "error: 0.2649 (26.49%)", "thresholds: 0，153", "[7]"]
)
def test_nothing_doubtful_is_dropped_or_guessed(text, check_text):
    assert [line.verdict for line in check_text(THRESHOLD, text).lines] == ["unreadable"]


def test_every_name_in_a_chain_is_judged(check_text):
    assert verdicts(check_text(SQUARE, "w = w(2) = (-2, 0, 1)")) == {"w(2)[1]": "wrong"}


def test_headings_may_be_in_words_and_a_part_needs_only_its_letter(check_text):
    report = check_text(SHEET, "[3]\nBecause.\n第1题\nratio: 2\nProblem 2\n(a)\ndecisions: 2\n[b]\ndecisions: 1")
    assert [(line.problem, line.verdict) for line in report.lines] == [(n, "correct") for n in ("1", "2a", "2b")]


WORK = "student: Li\nm1: 2, 2\ndecisions: cat\n"


@pytest.mark.parametrize(
    "text",
    [
        WORK.rstrip() + "\x1a",
        WORK.replace("m1", "\ufeffm1").replace("cat", "「cat」\u200e"),
        *(WORK.replace("\n", end) for end in ("\v", "\u2028", "；\n")),
        *(WORK.replace("student", name) for name in ("Student Name", "姓 名", "Student No.", "ｎａｍｅ")),
        f"```\nDate: 2026-01-02\n班级：一班\n{WORK}```\n",
    ],
)
def test_what_an_editor_or_a_paste_adds_is_not_part_of_the_work(text, check_text):
    report = check_text(FISHER, text)
    assert [(line.name, line.verdict) for line in report.lines] == [("m1", "correct"), ("decisions[1]", "correct")]
    assert json.loads(report.render("json"))["student"] == "Li"


@pytest.mark.parametrize("heading", ["2.", "2、", "2)", "二、", "第二题", "[2]。", "  Problem 2"])
def test_a_heading_as_people_type_it(heading, check_text):
    report = check_text({"problems": [FISHER, THRESHOLD]}, f"[1]\nm1: 2, 2\n{heading}\nratio: 2")
    assert [(line.name, line.verdict) for line in report.lines] == [("m1", "correct"), ("ratio", "correct")]


def test_a_number_that_goes_on_with_a_value_is_no_heading(check_text):
    report = check_text({"problems": [FISHER, THRESHOLD]}, "[1]\nm1:\n2.\n2.\nSw: [10 3\n3 4]")
    assert [(line.name, line.verdict) for line in report.lines] == [("m1", "correct"), ("Sw", "correct")]
