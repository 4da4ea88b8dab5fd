"""The docs say what the code does."""

import os
import re
import shutil
import subprocess
import sys
import tomllib

import pytest
from examples import ROOT

import solver
from solver import cli, limits, reference, schema
from solver.sheets.loading import COMMON_FIELDS

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(language):
    texts = (path.read_text(encoding="utf-8") for path in PAGES)
    return [block for text in texts for block in re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)]


def test_the_reference_of_kinds_is_the_one_that_the_code_prints():
    assert page("kinds.md") == reference.as_markdown() + "\n", "run: python -m solver.reference > docs/kinds.md"


def test_the_schema_is_the_one_that_the_code_prints():
    assert page("problem.schema.json") == schema.as_json() + "\n", "run: solver schema > docs/problem.schema.json"


def test_common_fields_options_and_limits_are_as_documented():
    files = page("problem-files.md")
    assert set(re.findall(r"^\| `(\w+)` \|", files, re.MULTILINE)) == {field.name for field in COMMON_FIELDS}
    stated = re.findall(r"\| ([\d,]+) \|$", page("limits.md"), re.MULTILINE)
    assert stated == [f"{value:,}" for name, value in vars(limits).items() if name.isupper()]
    options = {name for option in cli.solve.params for name in option.opts if name.startswith("--")}
    assert set(re.findall(r"^\| `(--[\w-]+)`", page("output.md"), re.MULTILINE)) == options


@pytest.mark.parametrize("example", blocks("yaml"), ids=range(len(blocks("yaml"))))
def test_every_problem_in_the_docs_solves(example, solve_text):
    assert "Answer." in solve_text(example).render()


def test_the_work_file_and_the_report_in_the_docs_are_true(check_text):
    (work,) = [block for block in blocks("text") if block.startswith("student:")]
    report = check_text(ROOT / "problems" / "fisher.yaml", work)
    assert [line.verdict for line in report.lines] == ["correct"] * 5
    shown = solver.check(ROOT / "problems" / "fisher.yaml", ROOT / "problems" / "work" / "fisher.txt").render()
    quoted = re.search(
        r"^> \*\*First error\.\*\* (.*?\.) (Every.*)", PAGES[0].read_text(encoding="utf-8"), re.MULTILINE
    )
    assert quoted[1] in shown and quoted[2] in shown


def test_the_python_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for example in blocks("python"):
        exec(example)
    assert (tmp_path / "sheet.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    targets = re.findall(r"\]\(([^)#]+)\)", path.read_text(encoding="utf-8"))
    assert [target for target in targets if not (path.parent / target).exists()] == []


def test_the_kind_that_the_docs_add_is_solved_checked_varied_and_shown_on_the_page(tmp_path):
    for folder in ("solver", "templates", "problems"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for path, text in re.findall(r"```(?:py|yml)\n# (\S+)\n(.*?)```", page("adding-a-kind.md"), re.DOTALL):
        if not path.startswith("tests/"):
            (tmp_path / path).write_text(text, encoding="utf-8")
    (entry,) = re.findall(r'`("gini": .*?)`', page("adding-a-kind.md"))
    registry = tmp_path / "solver" / "kinds" / "__init__.py"
    registry.write_text(registry.read_text().replace('    "written":', f'    {entry}\n    "written":'))
    program = """if True:
        import solver, sympy
        from solver.web.form import Form, starting_point
        solution = solver.solve("problems/gini.yaml")
        assert solution.values["impurity"] == 1 - sympy.Rational(5**2 + 3**2 + 2**2, 10**2)
        assert "Check." in solution.render("latex")
        assert solution.check({"impurity": "0.38"}).lines[0].mistakes == ("not-subtracted",)
        exam = {"kind": "gini", "counts": [5, 3, 2], "vary": True}
        assert solver.build_exam(exam, "exam", variants=5, format="text").variants == 5
        assert Form(starting_point("gini"), {}).filled()[0].inputs == {"text": "5, 3, 2"}
    """
    own = os.environ | {"PYTHONPATH": str(tmp_path)}
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, env=own, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_the_wheel_has_every_package():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    found = {".".join(path.parent.relative_to(ROOT).parts) for path in (ROOT / "solver").rglob("__init__.py")}
    assert set(listed) == found | {"solver.problems", "solver.templates"}
