"""What each format's own readers make of a sheet: TeX, a Markdown parser, a terminal."""

import random
import re

import numpy as np
import pytest
import sympy
from examples import GALLERY, drawn
from markdown_it import MarkdownIt
from sklearn.datasets import load_wine
from wcwidth import wcswidth

import solver
from solver.document.spelling import Spelling
from solver.exact.grammar import parse
from solver.export import terminal

AWKWARD = r"50% & #1 a_b \input{x} <script> *c* [d](e) `f` ~g~ | -- ^"
USERS_TEXT = {
    "kind": "knn",
    "title": AWKWARD,
    "classes": {AWKWARD: [0], "1. $x$": [4]},
    "query": 1,
    "note": f"- {AWKWARD}",
}
MATHS = (
    r"$\hat\theta_{\mathrm{ML}} = \arg\max_\theta \prod_{i=1}^n p(x_i|\theta)$, "
    r"$\{x \in \mathbb{R}^d : \|x\| \le 1\}$, "
    r"$\sqrt[3]{a'} \, \text{if } α ≥ 0$ and "
    r"$$f = \begin{cases} \dfrac{a+b}{2} & x > 0 \\ 0 & \text{else} \end{cases}$$"
    r"\[ \left[ \begin{array}{cc} 1 & -2 \\ 3 & 4 \end{array} \right]^{-1} \bm{\mu} \]"
    r"$$\underset{w}{\min} \mathop{\arg\max}_k \sum_{\substack{i \\ j}} "
    r"\underbrace{a \coloneqq b}_{n} \xrightarrow{p} c \not= d \tag{1}$$"
)


@pytest.mark.parametrize("path", GALLERY, ids=lambda path: path.name)
def test_every_gallery_sheet_compiles_within_the_margins_in_full_detail(path, compile_tex):
    assert "Answer." in compile_tex(solver.solve(path).render("latex", detail="full"))


@pytest.mark.parametrize("kind", ["bayes-threshold", "perceptron", "fisher", "knn"])
def test_random_sheets_compile_within_the_margins(kind, compile_tex):
    sheet = solver.solve({"problems": [drawn(kind, seed) for seed in range(20)]}).render("latex")
    assert compile_tex(sheet).count("Answer.") == 20


@pytest.mark.parametrize(
    "fields",
    [{"kind": "fisher"}, {"kind": "knn", "k": 7}, {"kind": "perceptron", "max_passes": 2, "mode": "dual"}],
    ids=str,
)
def test_thirteen_features_stay_on_the_page(fields, compile_tex):
    points, labels = load_wine(return_X_y=True)
    problem = {"samples": points[:130:3], "labels": labels[:130:3], "query": points[-6:]}
    assert "Check." in compile_tex(solver.solve(problem | fields).render("latex"))


def test_long_names_and_many_digits_stay_on_the_page(compile_tex):
    names = ["a rather long name for the first of the two classes", "W" * 70]
    points = np.random.default_rng(0).normal(size=(2, 5, 3))
    problems = [
        {"kind": kind, "classes": points, "names": names, "query": points[0, 0]}
        for kind in ("fisher", "knn", "perceptron")
    ]
    assert compile_tex(solver.solve({"problems": problems}).render("latex", digits=15)).count("Check.") == 3


def test_a_fragment_compiles_inside_another_document(compile_tex):
    fragment = solver.solve(GALLERY[0]).render("latex", fragment=True)
    assert "documentclass" not in fragment
    host = r"\documentclass[11pt]{article}\usepackage[a4paper,margin=25mm]{geometry}"
    host += r"\usepackage{amsmath,amssymb,array,booktabs,longtable,tikz}"
    assert "Answer." in compile_tex(rf"{host}\begin{{document}}{fragment}\end{{document}}")


def test_users_text_prints_as_typed_in_latex(compile_tex):
    printed = "".join(compile_tex(solver.solve(USERS_TEXT).render("latex")).split())
    assert printed.count(AWKWARD.replace(" ", "")) >= 3
    assert "1.$x$" in printed


@pytest.mark.parametrize("engine", ["pdflatex", "xelatex"])
def test_chinese_names_and_unicode_maths_in_text_compile(engine, compile_tex):
    problem = {
        "kind": "knn",
        "title": "第三次作业",
        "classes": {"正常": [0], "异常": [4]},
        "query": 1,
        "text": "ω₁ ≤ x² − 1",
    }
    printed = compile_tex(solver.solve(problem).render("latex"), engine)
    assert "Answer." in printed
    assert engine == "pdflatex" or "第三次作业" in printed


def test_an_authors_maths_compiles_and_reads_well_in_a_terminal(compile_tex):
    solution = solver.solve({"kind": "written", "text": MATHS})
    assert "else" in compile_tex(solution.render("latex"))
    assert all(piece in solution.render() for piece in ("(a + b)/2", "‖x‖ ≤ 1", "³√(a')", "⎡1  −2⎤"))


def parsed(markdown):
    return MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(markdown)


def visible(token):
    return "".join(
        child.content if child.type == "text" else "\n" * (child.type == "softbreak") for child in token.children
    )


@pytest.mark.parametrize(
    "problem", [*GALLERY, {"kind": "written", "text": MATHS}], ids=lambda p: getattr(p, "name", "maths")
)
def test_markdown_maths_survives_a_markdown_pass_as_on_github(problem):
    markdown = solver.solve(problem).render("markdown")
    pattern = r"\$\$\n(.+)\n\$\$|\$([^$\n]+)\$"
    after = [
        found for token in parsed(markdown) if token.type == "inline" for found in re.findall(pattern, visible(token))
    ]
    assert after == re.findall(pattern, markdown) != []
    for found in re.finditer(pattern, markdown):
        outside = markdown[found.start() - 2 : found.start()], markdown[found.end() : found.end() + 2]
        assert (outside[0][-1] + outside[1][0]).isspace() and (not found[1] or outside[0] == "\n\n")
        assert not found[2] or found[2] == found[2].strip()


def test_users_text_stays_text_in_markdown():
    tokens = parsed(solver.solve(USERS_TEXT).render("markdown"))
    inline = [token for token in tokens if token.type == "inline"]
    assert {child.type for token in inline for child in token.children} <= {
        "text",
        "strong_open",
        "strong_close",
        "softbreak",
    }
    assert visible(inline[0]) == AWKWARD
    assert f"$\\omega_1$ ({AWKWARD})" in map(visible, inline)


def test_terminal_tables_align_with_wide_characters_and_drop_control_codes():
    sheet = solver.solve({"kind": "knn", "classes": {"正常": [0], "odd\x1b[2J": [14]}, "query": 1}).render()
    rows = [line for line in sheet.splitlines() if re.match(r"  x[₁₂] .*\(1 −", line)]
    assert len(rows) == 2
    assert len({wcswidth(row[: row.index("(1 −")]) for row in rows}) == 1
    assert "\x1b" not in sheet


def test_terminal_maths_reads_back_as_the_value_that_it_stands_for():
    rng, a, x = random.Random(4), sympy.Symbol("a", positive=True), sympy.Symbol("x", positive=True)

    def formula(depth):
        if not depth:
            return rng.choice([a, x, sympy.pi, sympy.Rational(rng.randint(1, 9), rng.randint(1, 4))])
        p, q = formula(depth - 1), formula(rng.randrange(depth))
        return rng.choice([p + q, p * q, p / q, sympy.sqrt(p), sympy.log(1 + p), sympy.exp(-p), p**2, 3 * (p + q)])

    for value in (formula(3) - formula(1) for _ in range(300)):
        printed = terminal.maths(Spelling()(value))
        gap = parse(printed, {"a": a, "x": x}) - value
        assert abs(gap.subs({a: 1.3, x: 0.7}).evalf()) < 1e-9 * (1 + abs(value.subs({a: 1.3, x: 0.7}))), printed


def test_terminal_maths_cannot_be_misread():
    densities = [{"family": "exponential", "rate": rate} for rate in (3, 1)]
    assert "x₀ = (ln 3)/2" in solver.solve({"kind": "bayes-threshold", "densities": densities}).render()


def test_thirty_digits_stay_on_the_page(compile_tex):
    densities = [{"family": "normal", "mean": mean, "sd": 1} for mean in (0, 2, 4)]
    loss = {"loss": [[0, 1, 4], [2, 0, 1], [3, 1, 0]], "loss_rows": "decision", "query": 1}
    assert "Check." in compile_tex(
        solver.solve({"kind": "bayes-threshold", "densities": densities} | loss).render("latex", digits=np.int64(30))
    )


def test_in_text_a_fractions_negative_top_does_not_run_into_the_sign_before_it():
    problem = {"kind": "gaussian-bayes", "means": [0, 2], "covariance": 1, "priors": [0.2, 0.8], "ask": ["error"]}
    sheet = solver.solve(problem).render("text")
    assert "− (−" in sheet and "− −" not in sheet
