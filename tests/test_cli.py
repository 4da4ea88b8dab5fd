import json
import re
import subprocess
import sys

import pytest
from examples import ROOT

import solver
from solver.kinds import KINDS

HEADLINE = ROOT / "problems" / "bayes-threshold.yaml"


def test_text_goes_to_standard_output_as_utf8_whatever_the_locale(command):
    done = command("solve", HEADLINE, PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, "")
    assert "x₀ = (1 − ln 2)/2 ≈ 0.1534" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "start"),
    [
        (["a.tex"], r"\documentclass"),
        (["b/a.MD"], "# The Bayes"),
        (["a.tex", "-f", "json"], "{"),
        (["a.tex", "--fragment"], r"\begingroup"),
    ],
)
def test_the_suffix_picks_the_format_unless_it_is_named(arguments, start, command, tmp_path):
    assert command("solve", HEADLINE, "-o", *arguments).returncode == 0
    assert (tmp_path / arguments[0]).read_text(encoding="utf-8").startswith(start)


def test_bad_input_is_status_2_and_leaves_the_output_as_it_was(command, tmp_path):
    (tmp_path / "bad.yaml").write_text("kind: knn\nclasses: [[0], [1]]\nquery: 1/0\n")
    (tmp_path / "sheet.tex").write_text("last year's")
    done = command("solve", "bad.yaml", "-o", "sheet.tex")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == "solver: bad.yaml, line 3, field query: this divides by zero\n  Mend the denominator.\n"
    assert (tmp_path / "sheet.tex").read_text() == "last year's"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["bad.yaml", "sheet.tex"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["solve", "missing.yaml"], "cannot read missing.yaml"),
        (["solve", HEADLINE, "-o", "sheet.xyz"], "which format"),
        (["solve", HEADLINE, "-o", ".", "-f", "text"], "cannot write"),
        (["solve", HEADLINE, "--lang", "xx"], "no wording"),
        (["new", "perceptorn"], "Did you mean perceptron"),
    ],
)
def test_bad_arguments(arguments, message, command):
    done = command(*arguments)
    assert done.returncode == 2
    assert message in done.stderr


def test_a_sheet_never_replaces_its_own_problem_file(command, tmp_path):
    text = json.dumps({"kind": "knn", "classes": [[0], [1]], "query": 0})
    (tmp_path / "problem.json").write_text(text)
    assert command("solve", "problem.json", "-o", "./problem.json").returncode == 2
    assert (tmp_path / "problem.json").read_text() == text


@pytest.mark.parametrize("kind", KINDS)
def test_new_prints_a_commented_file_that_solves_and_kinds_explains_it(kind, command, solve_text):
    example = command("new", kind).stdout
    assert example.startswith("# ")
    assert "Answer." in solve_text(example).render()
    explanation = command("kinds", kind).stdout
    assert "Fields" in explanation and "$" not in explanation


def test_kinds_and_version(command):
    assert re.findall(r"^  (\S+)", command("kinds").stdout, re.MULTILINE) == list(KINDS)
    assert solver.__version__ in command("--version").stdout


@pytest.mark.parametrize(("arguments", "absent"), [(["--help"], "sympy"), (["solve", str(HEADLINE)], "numpy")])
def test_start_up_loads_only_what_it_needs(arguments, absent):
    done = subprocess.run([sys.executable, "-X", "importtime", "-m", "solver", *arguments], capture_output=True)
    assert done.returncode == 0 and b" click\n" in done.stderr
    assert f" {absent}\n".encode() not in done.stderr
