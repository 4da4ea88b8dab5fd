"""Marks, hints, blank work files, and the report through each interface."""

import json
import os
import re
import subprocess
import sys

import pytest
import yaml
from marked import FISHER, KNN, SQUARE, THRESHOLD, verdicts, words

import solver

RIGHT = {
    "m1": "2 2",
    "m2": "6 3",
    "S1": "2 1; 1 2",
    "S2": "8 2; 2 2",
    "Sw": "10 3; 3 4",
    "w": "-13, 2",
    "y0": "-47",
    "decisions": "cat",
}
SLIPPED = RIGHT | {"Sw": "12 3; 3 4", "w": "-1/3, 0", "y0": "-4/3"}


def steps(report):
    return {step["name"]: (step["marks"], step["out_of"]) for step in json.loads(report.render("json"))["steps"]}


@pytest.mark.parametrize("marks", [1, 7, 10, 2.5, 100, "10/3"])
def test_the_steps_add_up_to_the_marks_and_right_answers_earn_them_all(marks):
    solution = solver.solve(FISHER | {"marks": marks})
    answers = {name: RIGHT[name] for name in ("w", "y0", "decisions")}
    for work in (RIGHT, answers):
        report = solution.check(work)
        assert float(report.marks) == float(report.out_of) == pytest.approx(10 / 3 if marks == "10/3" else marks)
        assert sum(out_of for _, out_of in steps(report).values()) == pytest.approx(float(report.out_of), abs=1e-4)
        assert report.complete
    assert (solution.check({}).marks, solution.check({}).complete) == (0, False)


def test_one_slip_costs_its_own_step_and_no_other():
    lost = {
        name for name, (marks, out_of) in steps(solver.check(FISHER | {"marks": 14}, SLIPPED)).items() if marks < out_of
    }
    assert lost == {"Sw"}


def test_a_right_line_implies_the_steps_before_an_answer_that_is_left_out():
    earned = {name for name, (marks, _) in steps(solver.check(FISHER, {"g": "47 - 13x1 + 2x2"})).items() if marks}
    assert {"m1", "Sw", "Sw_inv", "y_means"} <= earned and not {"w", "y0"} & earned


def test_a_wrong_answer_with_no_working_earns_nothing_and_an_answer_has_to_be_written():
    assert solver.check(FISHER, {"w": "1, 7"}).marks == 0
    report = solver.check(FISHER, {"decisions": "cat"})
    assert (steps(report)["w"], report.complete) == ((0, 1), False)


def test_the_authors_shares_are_kept_and_a_figure_is_left_for_the_teacher():
    report = solver.check(FISHER | {"ask": {"Sw": 2, "w": 3, "figure": 1}}, {"Sw": SLIPPED["Sw"], "w": SLIPPED["w"]})
    assert (report.marks, report.out_of, steps(report)["figure"]) == (3, 6, (None, 1))


def test_parts_share_what_their_problem_leaves_over():
    problem = KNN | {"marks": 10, "parts": [{"k": 1, "marks": 4}, {"k": 3}, {"kind": "written", "text": "Why?"}]}
    report = solver.check(problem, {"a": {"decisions": 2}, "b": {"decisions": 2}})
    assert (report.marks, report.out_of, json.loads(report.render("json"))["by_hand"]) == (4, 10, 3)


def test_a_slip_that_leaves_only_zeros_earns_no_follow_through_marks():
    report = solver.check(FISHER, {"m1": "2 2", "m2": "2 2", "w": "0 0", "y0": "0", "decisions": "tie"})
    assert verdicts(report) == {"m2[1]": "wrong", "m2[2]": "wrong"} | dict.fromkeys(
        ["w", "y0", "decisions[1]"], "follows"
    )
    assert {name for name, (marks, _) in steps(report).items() if marks} == {"m1"}
    assert "earn no marks" in words(report)


@pytest.mark.parametrize("format", ["text", "markdown", "latex", "json"])
def test_a_hint_gives_the_place_and_no_value(format):
    hinted = solver.check(THRESHOLD, {"thresholds": "0.847"}, hint=True).render(format)
    told = solver.check(THRESHOLD, {"thresholds": "0.847"}).render(format)
    secrets = re.compile(r"0\.153|ln|log\(|loss")
    assert "thresholds" in hinted
    assert secrets.search(told) and not secrets.search(hinted)
    assert format == "json" or "at or before" in hinted


def test_a_blank_work_file_is_the_same_however_long_the_run_is():
    short, long = (solver.solve(SQUARE | {"start": start}) for start in ([-2, 0, 1], [30, -20, 7]))
    assert (short.values["passes"], long.values["passes"] > 9) == (1, True)
    assert short.worksheet() == long.worksheet()


def test_a_blank_work_file_has_what_the_question_asks_for_and_keeps_titles_as_comments(check_text):
    problem = FISHER | {"ask": ["Sw"], "title": "Cats\nSw: 1\u2028m1: 2"}
    blank = solver.solve(problem).worksheet()
    assert re.findall(r"^(\w+):", blank, re.MULTILINE) == ["student", "m1", "m2", "S1", "S2", "Sw"]
    assert check_text(problem, blank).lines == []


def test_a_students_text_stays_text_in_the_report(check_text, compile_tex):
    name = r"50% & $x$ \input{a} <b> {{text}}"
    report = check_text(FISHER, f"student: {name}\nw: \\input{{b}} \x1b[31m\n$\\evil$: 1\ny0: 1.3 ✓ ⎛①\nSw: 12 3; 3 4")
    assert name in " ".join(compile_tex(report.render("latex")).split())
    assert "\x1b" not in report.render() and "<b>" not in report.render("markdown").replace("\\<", "")


@pytest.fixture
def files(tmp_path):
    (tmp_path / "p.yaml").write_text(yaml.safe_dump(FISHER, sort_keys=False))
    for name, work in (
        ("right", RIGHT),
        ("slipped", SLIPPED),
        ("unreadable", {"w": "?"}),
        ("coarse", {"Sw_inv[1,1]": "0.1"}),
    ):
        (tmp_path / f"{name}.txt").write_text("".join(f"{key}: {value}\n" for key, value in work.items()))
    return tmp_path


@pytest.mark.parametrize(
    ("work", "status"), [("right", 0), ("slipped", 1), ("unreadable", 1), ("coarse", 1), ("none", 2)]
)
def test_the_exit_status_says_whether_every_line_is_right(work, status, files, command):
    done = command("check", "p.yaml", f"{work}.txt")
    assert (done.returncode, bool(done.stdout), bool(done.stderr)) == (status, status < 2, status == 2)
    assert "\x1b" not in done.stdout


def test_neither_command_writes_over_a_students_work(files, command):
    before = (files / "slipped.txt").read_text()
    assert command("check", "p.yaml", "slipped.txt", "-o", "slipped.txt").returncode == 2
    assert command("worksheet", "p.yaml", "-o", "slipped.txt").returncode == 2
    assert (files / "slipped.txt").read_text() == before
    assert command("worksheet", "p.yaml", "-o", "blank.txt").returncode == 0
    assert command("check", "p.yaml", "blank.txt", "-o", "report.json").returncode == 0
    assert json.loads((files / "report.json").read_text())["complete"] is False


@pytest.mark.parametrize(("no_colour", "is_coloured"), [("", True), ("1", False)])
def test_a_terminal_gets_colour_unless_it_is_turned_off(no_colour, is_coloured, files):
    pty = pytest.importorskip("pty", reason="this system has no pseudo-terminals")
    screen, terminal = pty.openpty()
    arguments = [sys.executable, "-m", "solver", "check", "p.yaml", "slipped.txt"]
    environment = os.environ | {"NO_COLOR": no_colour, "TERM": "xterm", "PYTHONUTF8": "1"}
    with subprocess.Popen(arguments, cwd=files, stdout=terminal, env=environment):
        shown = b""
        while b"the decision for each" not in shown:
            shown += os.read(screen, 4096)
    for end in (screen, terminal):
        os.close(end)
    assert (b"\x1b[31mwrong" in shown) == (b"\x1b" in shown) == is_coloured


@pytest.mark.parametrize(
    ("problem", "work", "earning"),
    [
        (KNN, {"votes": "0, 3", "decisions": "2"}, {"decisions"}),
        (SQUARE | {"ask": ["w"]}, {"w(17)": "5 5 5", "w": "5 5 5"}, {"w"}),
        (FISHER, {"decisions": "cat"}, {"decisions"}),
        ({"kind": "knn", "classes": [[0], [4]]}, {"thresholds": "9", "boundaries": "x = 9"}, {"boundaries"}),
    ],
)
def test_an_invented_or_guessed_value_implies_no_working(problem, work, earning):
    assert {name for name, (marks, _) in steps(solver.check(problem, work)).items() if marks} == earning


def test_a_slip_in_a_value_with_no_marks_of_its_own_still_costs():
    report = solver.check(FISHER | {"ask": ["y0"]}, {"w": "-13, 2", "y": "-11, -20, -38, -48, -70, -98", "y0": "-47.5"})
    assert report.out_of - report.marks == 1


def test_one_score_of_zero_after_a_slip_is_an_ordinary_result():
    work = {"w": "-1, 0, 1", "query_scores": "0", "decisions": "tie"}
    assert steps(solver.check(SQUARE | {"query": [1, 5]}, work))["decisions"] == (1, 1)


def test_a_step_with_too_few_digits_costs_no_more_than_leaving_it_out():
    report = solver.check(FISHER | {"ask": ["w"]}, {"Sw_inv": "0.13 -0.1; -0.1 0.32", "w": "-13, 2"})
    assert (verdicts(report), report.marks) == ({"Sw_inv": "undecided"}, report.out_of)


def test_each_student_s_decimal_is_shown_with_its_own_last_zeros():
    solution = solver.solve({"kind": "nn-bound", "bayes_error": "1/4", "class_count": 2})
    for typed in ("0.5", "0.50", "0.500"):
        assert f"not {typed}." in solution.check({"upper": typed}).render("text")
