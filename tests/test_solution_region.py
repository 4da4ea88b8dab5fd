"""The solution region against SciPy's linear programming, and cones that can be drawn by hand."""

import numpy as np
import pytest
from examples import drawn, solved
from marked import mistakes, verdicts, words
from scipy.optimize import linprog, nnls

import solver

# y = (1, 1), (3, 1), (1, -1) and (2, -1), so the region is w1 > |w2|.
LINE = {"kind": "solution-region", "classes": [[1, 3], [-1, -2]]}
XOR = {"kind": "solution-region", "classes": [[[0, 0], [1, 1]], [[0, 1], [1, 0]]]}


def rows_of(problem):
    first, second = (np.array(points, float) for points in problem["classes"])
    points, signs = np.vstack([first, second]), np.r_[np.ones(len(first)), -np.ones(len(second))]
    ones = np.ones(len(points))
    return {"last": np.c_[points, ones], "first": np.c_[ones, points], "none": points}[problem["bias"]] * signs[:, None]


@pytest.mark.parametrize("seed", range(80))
def test_separability_solution_proof_and_candidates_are_scipys(seed):
    problem, values = drawn("solution-region", seed), solved("solution-region", seed).values
    rows = rows_of(problem)
    found = linprog(np.zeros(rows.shape[1]), -rows, -np.ones(len(rows)), bounds=(None, None))
    assert np.array(values["normalized"], float) == pytest.approx(rows)
    assert values["separable"] == found.success
    assert values.get("accepted", []) == [(rows @ v).min() > 1e-9 for v in problem.get("candidates", [])]
    if not found.success:
        multipliers = np.array(values["multipliers"], float)
        assert values["w"] is None and multipliers.min() >= 0 < multipliers.max()
        assert multipliers @ rows == pytest.approx(0, abs=1e-6)
        return
    assert (rows @ np.array(values["w"], float)).min() > 1e-9
    assert ("edges" in values) == (np.linalg.matrix_rank(rows) == rows.shape[1] in (2, 3))
    if "edges" in values:
        edges = np.array(values["edges"], float)
        for w in (found.x, *np.random.default_rng(seed).normal(size=(40, rows.shape[1]))):
            assert (nnls(edges.T, w)[1] < 1e-7) == ((rows @ w).min() > 0)


def test_a_wedge_has_two_edges_and_a_candidate_on_one_is_no_solution():
    values = solver.solve(LINE | {"candidates": [[2, 1], [1, 1], [0, 0], [-2, 0]]}).values
    assert sorted(map(list, values["edges"])) == [[1, -1], [1, 1]]
    assert values["accepted"] == [True, False, False, False]


@pytest.mark.parametrize(
    ("change", "separable"),
    [
        ({"features": ["x1", "x2", "x1 x2"]}, True),
        ({"classes": [[[1, 2]], [[1, 2]]]}, False),
        ({"classes": [[[0, 0]], [[1, 2]]], "bias": "none"}, False),
        ({"classes": [["sqrt(2)"], [1.414]]}, True),
        ({"classes": [["a"], ["-a"]], "symbols": {"a": "positive"}}, True),
    ],
)
def test_odd_samples_are_decided_and_have_a_sheet(change, separable):
    solution = solver.solve(XOR | change)
    assert solution.values["separable"] is separable
    assert "Check." in solution.render("latex", detail="full")


@pytest.mark.parametrize(
    "work",
    [
        {"w": "7, -6", "scores": "1, 15, 13, 20", "g": "7x - 6"},
        {"w": "0.3, 0.2", "scores": "0.5, 1.1, 0.1, 0.4"},
        {"g": "-3x - 1 = 0"},
        {"edges": "[2, 2; 0.5, -0.5]", "w": "2.5, 1.5"},
    ],
)
def test_any_solution_is_correct_and_so_is_what_is_worked_from_it(work):
    assert verdicts(solver.check(LINE, work)) == {}


def test_another_solution_earns_every_mark():
    report = solver.check(LINE, {"separable": "yes", "w": "5, 4"})
    assert report.complete and report.marks == report.out_of


@pytest.mark.parametrize(
    ("w", "why"), [("1, 1", "a score of 0"), ("1, 2", "on the wrong side"), ("-2, 1", "its negative is a solution")]
)
def test_a_vector_outside_the_cone_is_wrong_with_the_reason(w, why):
    report = solver.check(LINE, {"w": w})
    assert verdicts(report) == {"w": "wrong"} and why in words(report)


@pytest.mark.parametrize("work", [{"w": "none"}, {"w": "1, 0, 0"}, {"g": "x^3"}, {"edges": "[1, 1; 2, 2]"}])
def test_what_only_resembles_a_right_answer_is_wrong(work):
    assert verdicts(solver.check(LINE, work)) == dict.fromkeys(work, "wrong")


def test_a_slip_in_a_score_is_held_against_the_students_own_solution():
    report = solver.check(LINE, {"w": "7, -6", "scores": "1, 14, 13, 20"})
    assert [name for name, verdict in verdicts(report).items() if verdict != "follows"] == ["scores[2]"]
    assert "15" in words(report)


def test_a_solution_of_the_students_own_inequalities_follows():
    report = solver.check(LINE, {"normalized": "[1, 1; 3, 1; 1, 1; 2, 1]", "w": "1, 5"})
    assert verdicts(report)["w"] == "follows" and "bias-not-negated" in mistakes(report)


def test_with_no_solution_any_proof_is_right_and_any_vector_wrong():
    assert verdicts(solver.check(XOR, {"separable": "no", "multipliers": "0.5, 0.5, 0.5, 0.5", "w": "none"})) == {}
    for work in ({"w": "1, 1, -1"}, {"multipliers": "0, 0, 0, 0"}, {"multipliers": "-1, -1, -1, -1"}):
        report = solver.check(XOR, work)
        assert verdicts(report) == dict.fromkeys(work, "wrong") and words(report)


def test_neither_a_worksheet_nor_an_online_question_presumes_one_answer(tmp_path):
    apart = XOR | {"classes": [[[0, 0], [0, 1]], [[1, 1], [1, 0]]]}
    assert solver.solve(XOR).worksheet() == solver.solve(apart).worksheet()
    solver.build_exam({"problems": [apart | {"vary": True}]}, tmp_path / "exam", variants=2, format="moodle")
    assert "NUMERICAL" not in (tmp_path / "exam" / "moodle.xml").read_text(encoding="utf-8").upper()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"candidates": [[1, 2, 3]]}, "3 entries, not 2"),
        ({"classes": [[1], [2], [3]]}, "exactly 2"),
        ({"query": 1}, "query"),
    ],
)
def test_bad_input_is_refused(change, message):
    with pytest.raises(solver.ProblemError, match=message):
        solver.solve(LINE | change)


def test_a_proof_from_one_class_does_not_speak_of_the_other():
    problem = {"kind": "solution-region", "classes": [[[1, 2], [-1, -2]], [[3, 1]]], "bias": "none"}
    assert "samples of ω₁ alone add up to zero" in " ".join(solver.solve(problem).render("text").split())
