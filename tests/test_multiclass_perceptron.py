"""The perceptron for several classes against a plain loop in fractions, and SciPy where it does not converge."""

from fractions import Fraction

import numpy as np
import pytest
from examples import drawn, solved
from marked import mistakes, verdicts, words
from scipy.optimize import linprog

import solver
from solver.document.figures import plotting
from solver.document.figures.geometry import encloses

KIND = {"kind": "multiclass-perceptron"}
# Corrections at steps 1 to 4. The second gives W(3) = (0, -2, 0), (0, 2, 0), (-2, -2, -2).
THREE = KIND | {"classes": [[[1, 0]], [[1, 2]], [[-1, -1]]]}
FINAL = [[2, -1, 0], [-1, 2, -1], [-3, -3, -1]]


def exactly(numbers):
    return np.vectorize(lambda number: Fraction(str(number)), otypes=[object])(numbers)


def augmented(points, problem):
    return exactly([{"last": [*x, 1], "first": [1, *x], "none": x}[problem.get("bias", "last")] for x in points])


def labelled(problem):
    return [(y, label) for label, points in enumerate(problem["classes"]) for y in augmented(points, problem)]


def by_a_plain_loop(problem, most):
    """The weights after each correction and in the end, the steps, and whether it converged."""
    samples, rate = labelled(problem), Fraction(str(problem.get("rate", 1)))
    w = exactly(problem.get("start", [[0] * len(samples[0][0])] * len(problem["classes"])))
    updates, streak = [], 0
    for step in range(1, most * len(samples) + 1):
        y, label = samples[(step - 1) % len(samples)]
        scores = w @ y
        top = np.flatnonzero(scores == max(scores))[-1 if problem.get("ties") == "highest" else 0]
        lowered = {top} if problem.get("punish") == "winner" else set(np.flatnonzero(scores >= scores[label]))
        streak += 1
        if lowered := list(lowered - {label}):
            w[label] += rate * y
            w[lowered] -= rate * y
            updates, streak = [*updates, w.tolist()], 0
        if streak >= len(samples) and (problem.get("stop") == "streak" or step % len(samples) == 0):
            return updates, w, step, True
    return updates, w, step, False


def is_separable(problem):
    unit = np.eye(len(problem["classes"]))
    rows = [
        np.kron(unit[label] - unit[j], y.astype(float))
        for y, label in labelled(problem)
        for j in range(len(unit))
        if j != label
    ]
    return linprog(0 * rows[0], -np.array(rows), -np.ones(len(rows)), bounds=(None, None)).success


@pytest.mark.parametrize("seed", range(60))
def test_the_run_is_that_of_a_plain_loop(seed):
    problem, solution = drawn("multiclass-perceptron", seed), solved("multiclass-perceptron", seed)
    values = solution.values
    updates, w, steps, converged = by_a_plain_loop(problem, int(values["passes"]))
    assert (exactly(values["W"]).tolist(), values["steps"], values["converged"]) == (w.tolist(), steps, converged)
    assert [exactly(update).tolist() for update in values["updates"]] == updates
    for y, decision in zip(
        augmented(problem["query"], problem) if "query" in problem else [], values.get("decisions", []), strict=True
    ):
        top = [str(j + 1) for j in np.flatnonzero(w @ y == max(w @ y))]
        ties = problem.get("ties", "lowest" if problem["punish"] == "winner" else "none")
        assert decision == {"lowest": top[0], "highest": top[-1], "none": top[0] if len(top) == 1 else None}[ties]
    if not converged and "max_passes" not in problem:
        assert not by_a_plain_loop(problem, int(values["passes"]) + 30)[-1]
    if not converged and (problem["bias"] != "none" or problem["punish"] == "rivals"):
        assert ("no such weights" in words(solution)) != is_separable(problem)


def test_a_class_on_both_sides_of_another_is_proved_inseparable():
    sheet = words(solver.solve(KIND | {"classes": [[0, 2], [1], [3]]}))
    assert "does not converge" in sheet and "not linearly separable" in sheet and "no such weights" in sheet


def test_lowering_every_rival_can_cycle_on_separable_samples_and_the_sheet_says_so():
    problem = KIND | {"classes": [[[0]], [[2]], [[-3]], [[-2]], [[3]]]}
    assert is_separable(problem) and not by_a_plain_loop(problem, 200)[-1]
    sheet = words(solver.solve(problem))
    assert "does not converge. The samples are linearly separable" in sheet and "repeat for ever" in sheet
    assert solver.solve(problem | {"punish": "winner"}).values["converged"]


def test_a_symbolic_rate_scales_the_weights():
    values = solver.solve(THREE | {"rate": "a", "symbols": {"a": "positive"}}).values
    assert [[entry.subs("a", 1) for entry in row] for row in values["W"]] == FINAL


def test_a_start_by_name_that_is_already_right_needs_one_pass():
    named = dict(zip("abc", THREE["classes"], strict=True))
    values = solver.solve(KIND | {"classes": named, "start": dict(zip("cba", FINAL[::-1], strict=True))}).values
    assert (values["updates"], values["steps"]) == ([], 3)


def test_the_sheets_names_for_rows_steps_and_functions_are_read():
    work = {
        "w2(3)": "0, 2, 0",
        "W(2)": "[1 0 1; -1 0 -1; -1 0 -1]",
        "d1": "2x1 - x2",
        "boundaries": "2x1 + 5x2 = 0, 3x1 - 3x2 + 1 = 0, 5x1 + 2x2 = -1",
    }
    report = solver.check(THREE, work | {f"w{j + 1}": row for j, row in enumerate(FINAL)})
    assert verdicts(report) == {} and report.complete and report.marks == report.out_of


def test_a_slip_is_followed_through_the_rest_of_the_run():
    slipped = [[0, -2, 0], [0, 2, 0], [-2, 2, -2]]
    # Step 3 shows y3 to the slipped weights: its scores are 2, -2 and -2, so both other classes are lowered.
    after = [[1, -1, -1], [1, 3, -1], [-3, 1, -1]]
    _, final, *_ = by_a_plain_loop(THREE | {"start": after}, 50)
    report = solver.check(THREE, {"W(3)": slipped, "scores[3]": "2, -2, -2", "W(4)": after, "W": final.tolist()})
    assert [name for name, verdict in verdicts(report).items() if verdict != "follows"] == ["W(3)[3,2]"]
    assert 0 < report.marks < report.out_of


def test_lowering_every_other_class_is_named():
    # At step 3, class 2 scores -2 against the sample's own 2, so it should have been left alone.
    report = solver.check(THREE, {"W(4)": [[1, -1, -1], [1, 3, -1], [-3, -3, -1]]})
    assert "all-punished" in mistakes(report)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"start": [[0, 0, 0], [0, 0, 0]]}, "a row for each class"),
        ({"start": [0, 0, 0]}, "a row for each class"),
        ({"punish": "winner", "ties": "none"}, "lowest or highest"),
        ({"rate": 0}, "positive"),
        ({"classes": [[[0, 0]], [], [[1, 1]]]}, "no samples"),
        ({"classes": None, "samples": [1, 2, 3], "labels": list("bac"), "start": [[1, 0], [0, 0], [0, 1]]}, "names"),
    ],
)
def test_bad_input_is_refused(change, message):
    with pytest.raises(solver.ProblemError, match=message):
        solver.solve(THREE | change)


def test_each_region_of_the_figure_is_where_its_function_is_the_greatest(monkeypatch):
    scenes = []
    monkeypatch.setattr("solver.kinds.base_figure.draw", lambda scene: scenes.append(scene) or plotting.draw(scene))
    solver.solve(THREE).render("html")
    left, low, right, high = scenes[0].view.frame
    for point in np.random.default_rng(0).uniform((left, low), (right, high), (200, 2)):
        scores = np.array(FINAL) @ [*point, 1]
        if np.diff(np.sort(scores))[-1] > 0.2:
            assert [area.series for area in scenes[0].areas if encloses(area.rings, point)] == [scores.argmax()]


def test_two_classes_that_overlap_settle_it_for_thirty():
    classes = [[[10 * c, c * c], [10 * c + 2, c * c]] for c in range(29)] + [[[1, 0]]]
    text = " ".join(solver.solve(KIND | {"classes": classes, "max_passes": 1}).render("text").split())
    assert "not linearly separable" in text and "v₁ and v₃₀ are multiplied" in text


def test_a_run_reports_its_state_where_separability_is_too_dear_to_decide(monkeypatch):
    monkeypatch.setattr("solver.kinds.training.multiclass_check._EFFORT", 20_000)
    problem = KIND | {"classes": [[[c, c * c]] for c in range(10)], "max_passes": 1}
    text = " ".join(solver.solve(problem).render("text").split())
    assert "is left open" in text and "gives the last weights again" in text
