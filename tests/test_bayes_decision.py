"""Against NumPy, and problems worked by hand."""

from fractions import Fraction

import numpy as np
import pytest
import sympy
from examples import drawn, solved
from marked import mistakes, verdicts, words

import solver

# The products are 0.28 and 0.18, so the posteriors are 14/23 and 9/23, and the risks 45/23 and 28/23.
ALARM = {
    "kind": "bayes-decision",
    "priors": [0.7, 0.3],
    "likelihoods": [0.4, 0.6],
    "loss": [[0, 2], [5, 0]],
    "loss_rows": "truth",
}


def only_least(costs):
    (best,) = np.nonzero(costs < costs.min() + 1e-12)
    return str(best[0] + 1) if len(best) == 1 else None


@pytest.mark.parametrize("seed", range(60))
def test_random_problems_agree_with_numpy(seed):
    problem, values = drawn("bayes-decision", seed), solved("bayes-decision", seed).values
    joint = np.array(problem.get("posteriors") or problem["priors"], float) * problem.get("likelihoods", 1)
    posteriors, loss = joint / joint.sum(), np.array(problem.get("loss", 1 - np.eye(len(joint))))
    risks = loss @ posteriors if problem.get("loss_rows") == "decision" else posteriors @ loss
    expected = {"posteriors": posteriors, "risks": risks, "error": 1 - posteriors.max()}
    for name, value in (expected | ({"evidence": joint.sum()} if "likelihoods" in problem else {})).items():
        np.testing.assert_allclose(np.array(values[name], float), value)
    assert (values["min_error"], values["min_risk"]) == (only_least(-posteriors), only_least(risks))


def test_the_verdicts_stand_side_by_side():
    solution = solver.solve(ALARM | {"names": ["calm", "fire"]})
    assert solution.values["risks"] == [Fraction(45, 23), Fraction(28, 23)]
    assert "Verdict ω₁ (calm) ω₂ (fire) They differ" in words(solution)


def test_a_reject_and_names_from_the_priors():
    problem = {"priors": {"a": 0.5, "b": 0.5}, "loss": [[0, 4, 1], [4, 0, 1]], "actions": ["reject"]}
    values = solver.solve(ALARM | problem).values
    assert (values["min_error"], values["min_risk"]) == ("b", "reject")


@pytest.mark.parametrize(
    ("ties", "decision", "said"), [("none", None, "no decision"), ("highest", "2", "lowest would")]
)
def test_a_tie(ties, decision, said):
    solution = solver.solve(ALARM | {"likelihoods": [0.3, 0.7], "ties": ties})
    assert (solution.values["min_error"], solution.values["error"]) == (decision, Fraction(1, 2))
    assert said in words(solution)


def test_symbols_give_formulas_and_a_decision_only_where_they_settle_it():
    problem = ALARM | {"priors": ["p", "1 - p"], "symbols": {"p": "probability"}}
    values = solver.solve(problem | {"ask": ["posteriors", "risks"]}).values
    expected = sympy.sympify(["2*p/(3 - p)", "15*(1 - p)/(3 - p)"])
    assert [sympy.cancel(values[n][0] - e) for n, e in zip(("posteriors", "risks"), expected, strict=True)] == [0, 0]
    with pytest.raises(solver.ProblemError, match=r"(?s)sign of.*ask: \[posteriors"):
        solver.solve(problem)


def test_a_clear_winner_needs_no_order_among_the_others():
    problem = {"kind": "bayes-decision", "likelihoods": ["a", "b", "a + b"]}
    assert solver.solve(problem | {"symbols": {"a": "positive", "b": "positive"}}).values["min_error"] == "3"


@pytest.mark.parametrize("work", [{"risks": "0.9, 0.56"}, {"risks[1]": "0.9", "risks[2]": "0.56"}])
def test_risks_that_leave_out_the_evidence_are_right(work):
    assert verdicts(solver.check(ALARM, work | {"min_risk": "2"})) == {}


def test_a_slip_is_followed_through():
    report = solver.check(ALARM, {"evidence": "0.56", "posteriors": "1/2, 9/28", "risks": "45/28, 1"})
    assert report.first_error == "evidence"
    assert [verdict for verdict in verdicts(report).values() if verdict != "follows"] == ["wrong"]
    assert "loss-transposed" in mistakes(solver.check(ALARM, {"risks": "18/23, 70/23", "min_risk": "1"}))


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"likelihoods": [0, 0]}, "likelihoods: the evidence"),
        ({"likelihoods": [0.2, -1]}, "negative"),
        ({"likelihoods": [0.2]}, "from 2"),
        ({"likelihoods": [0.2, 0.3, 0.4], "loss": None}, "priors"),
        ({"posteriors": [0.5, 0.5]}, "cannot both"),
        ({"likelihoods": None, "posteriors": [0.5, 0.5]}, "priors has no use"),
        ({"likelihoods": None, "priors": None, "posteriors": [0.5, 0.6]}, "add up"),
        ({"loss_rows": None}, "books differ"),
    ],
)
def test_refusals(fields, message):
    with pytest.raises(solver.ProblemError, match=message):
        solver.solve(ALARM | fields)


def test_a_tie_is_asked_for_and_marked_like_any_decision():
    solution = solver.solve({"kind": "bayes-decision", "priors": ["1/3", "2/3"], "likelihoods": [0.4, 0.2]})
    assert "min_error:" in solution.worksheet()
    report = solution.check({"posteriors": "1/2, 1/2", "min_error": "tie"})
    assert (verdicts(report), report.marks) == ({}, report.out_of)
    assert not solution.check({"posteriors": "1/2, 1/2"}).complete


def test_a_loss_beside_two_mappings_in_different_orders_is_refused():
    problem = {"kind": "bayes-decision", "priors": {"well": 0.9, "ill": 0.1}, "likelihoods": {"ill": 0.4, "well": 0.2}}
    assert solver.solve(problem).values["min_error"] == "well"  # 0.18 against 0.04
    with pytest.raises(solver.ProblemError, match="priors lists the classes in another order"):
        solver.solve(problem | {"loss": [[0, 6], [1, 0]], "loss_rows": "decision"})
