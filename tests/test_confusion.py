"""Against scikit-learn, and problems counted by hand."""

from fractions import Fraction

import numpy as np
import pytest
from examples import drawn, solved
from marked import mistakes, verdicts, words
from sklearn import metrics

import solver

# The matrix is [3 1; 2 2].
MAIL = {"kind": "confusion", "labels": list("sssshhhh"), "predicted": list("ssshsshh")}
NEVER_SECOND = {"kind": "confusion", "labels": [1, 1, 2], "predicted": [1, 1, 1]}


@pytest.mark.parametrize("seed", range(40))
def test_random_problems_agree_with_scikit_learn(seed):
    problem, values = drawn("confusion", seed), solved("confusion", seed).values
    lists = problem["labels"], problem["predicted"]
    order = list(dict.fromkeys(lists[0]))
    if isinstance(order[0], int):
        order.sort(reverse=len(order) == 2)
    assert values["confusion"] == metrics.confusion_matrix(*lists, labels=order).tolist()
    assert float(values["error"]) == pytest.approx(metrics.zero_one_loss(*lists))
    found = np.array([values[name] for name in ("precision", "recall", "f1")], float)
    np.testing.assert_allclose(found, metrics.precision_recall_fscore_support(*lists, labels=order)[:3])


def test_a_class_that_is_never_predicted_has_no_precision():
    solution = solver.solve(NEVER_SECOND)
    assert [solution.values[name][1] for name in ("precision", "recall", "f1")] == [None, 0, None]
    assert "No sample is assigned to ω₂" in words(solution)
    work = {"confusion": "[2 0; 1 0]", "error": "1/3", "precision": "2/3, undefined", "recall": "1, 0"}
    report = solution.check(work | {"F1": "0.8, 0/0"})
    assert verdicts(report) == {} and report.marks == report.out_of
    assert verdicts(solution.check({"recall": "1, undefined"})) == {"recall[2]": "wrong"}


def test_a_class_that_is_only_predicted_comes_last_and_has_no_recall():
    values = solver.solve({"kind": "confusion", "labels": "b, a, a", "predicted": "c, a, b"}).values
    assert values["confusion"] == [[0, 0, 1], [1, 1, 0], [0, 0, 0]]
    assert values["recall"] == [0, Fraction(1, 2), None]


def test_no_decision_is_an_error_and_lowers_the_recall():
    values = solver.solve({"kind": "confusion", "labels": [1, 1, 2, 2], "predicted": [1, None, 2, 2]}).values
    assert (values["confusion"], values["error"]) == ([[1, 0], [0, 2]], Fraction(1, 4))
    assert (values["precision"], values["recall"]) == ([1, 1], [Fraction(1, 2), 1])


def test_a_miscount_is_followed_through_and_mistakes_are_named():
    report = solver.check(MAIL, {"confusion": "[3 1; 1 3]", "error": "1/4", "precision[1]": "3/4"})
    assert [verdict for name, verdict in verdicts(report).items() if "confusion" not in name] == ["follows"] * 2
    assert mistakes(solver.check(MAIL, {"confusion": "[3 2; 1 2]"})) == {"transposed"}
    assert mistakes(solver.check(MAIL, {"error": "5/8"})) == {"accuracy-for-error"}


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"predicted": ["s"]}, "1 predictions for 8"),
        ({"labels": [], "predicted": []}, "0 labels"),
        ({"labels": [1, 1], "predicted": [1, 1]}, "number of classes is 1"),
        ({"predicted": [1, 0] * 4}, "Spell the classes alike"),
        ({"predicted": list("ssshsshx"), "names": ["s", "h"]}, "not in names"),
    ],
)
def test_refusals(fields, message):
    with pytest.raises(solver.ProblemError, match=message):
        solver.solve(MAIL | fields)
