"""Against a brute-force ordering of SciPy's densities, and against closed forms derived by hand."""

import numpy as np
import pytest
from examples import PARAMETERS, drawn, solved
from laws import are_exactly, best_errors, errors_of, family, in_scipy, normal, on
from marked import mistakes, verdicts
from readback import true_relations

import solver


def problem(first, second, loss=None, **more):
    return {"kind": "minimax", "densities": [first, second], **more} | (
        {"loss": loss, "loss_rows": "truth"} if loss else {}
    )


def uniform(low, high):
    return family("uniform", low=low, high=high)


@pytest.mark.parametrize("seed", range(50))
def test_no_rule_has_a_smaller_greatest_risk_and_no_prior_a_greater_bayes_risk(seed):
    given, values = drawn("minimax", seed), solved("minimax", seed).values
    laws, loss = [in_scipy(density) for density in given["densities"]], np.array(given.get("loss", 1 - np.eye(2)))
    loss = loss.T if given.get("loss_rows") == "decision" else loss

    def risks(errors):
        return np.array([loss[j, j] + (loss[j, 1 - j] - loss[j, j]) * errors[j] for j in (0, 1)])

    risk, frontier = float(values["risk"]), risks(best_errors(laws))
    assert risks(errors_of(values, laws)).max() == pytest.approx(risk, abs=1e-9)
    assert frontier.max(axis=0).min() == pytest.approx(risk, abs=1e-3)
    assert (np.array(values["priors"], float) @ frontier).min() == pytest.approx(risk, abs=1e-3)


RATES = [family("exponential", rate=rate) for rate in (2, 1)]
STEPS = [{"pieces": [on(a, 0, 1), on(b, 1, 2)]} for a, b in (("3/4", "1/4"), ("1/4", "3/4"))]
# The thresholds, then the first prior and the risk.
BY_HAND = {
    "symmetric": (problem(normal(1, 2), normal(5, 2)), ["3", "1/2", "1/2 - erf(1/sqrt(2))/2"]),
    "far apart": (problem(normal(-20, 1), normal(20, 1)), ["0", "1/2", "1/2 - erf(20/sqrt(2))/2"]),
    "Cauchy": (problem(*(family("cauchy", location=m, scale=1) for m in (0, 2))), ["1", "1/2", "1/4"]),
    # With u = e^(-x), u² = 1 - u, and θ = 2u.
    "exponential": (problem(*RATES), ["log((1 + sqrt(5))/2)", "1/sqrt(5)", "(3 - sqrt(5))/2"]),
    # (2 - x)/2 = (x - 1)/3, where the ratio is 3/2.
    "flat": (problem(uniform(0, 2), uniform(1, 4)), ["8/5", "2/5", "1/5"]),
    # 1 + 2x² = 3(1 - x)², and θ = x/(1 - x).
    "a cost for being right": (
        problem(on("2x", 0, 1), on("2 - 2x", 0, 1), [[1, 3], [3, 0]]),
        ["3 - sqrt(7)", "3*(sqrt(7) - 2)/sqrt(7)", "33 - 12*sqrt(7)"],
    ),
    "a jump": (problem(*STEPS), ["1", "1/2", "1/4"]),
    "no overlap": (problem(uniform(0, 1), uniform(2, 3)), ["1", "2", "1/2", "0"]),
    "one class always costs more": (problem(normal(0, 1), normal(1, 1), [[5, 6], [2, 0]]), ["1", "5"]),
    "symbols": (
        problem(normal(0, "sigma"), normal("m", "sigma"), symbols={"m": "positive", "sigma": "positive"}),
        ["m/2", "1/2", "1/2 - erf(m/(2*sqrt(2)*sigma))/2"],
    ),
}


@pytest.mark.parametrize("name", BY_HAND)
def test_closed_forms(name):
    given, expected = BY_HAND[name]
    solution = solver.solve(given)
    values = solution.values
    assert are_exactly([*values["thresholds"], values["priors"][0], values["risk"]], expected)
    assert true_relations(solution.render("latex", detail="full"), PARAMETERS) > 0
    assert all(solution.render("html", language=language) for language in ("zh-Hans", "zh-Hant"))


def test_the_figure_has_the_bayes_risk_under_the_level_line_of_the_minimax_rule(monkeypatch):
    from solver.document.figures import plotting

    scenes = []
    monkeypatch.setattr("solver.kinds.base_figure.draw", lambda scene: scenes.append(scene) or plotting.draw(scene))
    solver.solve(problem(*RATES)).render("html")
    bayes, line = (np.array(curve.paths[0]) for curve in scenes[0].curves[:2])
    first, second = best_errors([in_scipy(density) for density in RATES])
    assert bayes[:, 1] == pytest.approx([(p * first + (1 - p) * second).min() for p in bayes[:, 0]], abs=2e-3)
    assert line[:, 1] == pytest.approx(bayes[:, 1].max())


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"loss": [[0, 1], [2, 0]]}, "loss_rows"),
        ({"loss": [[0, 4, 1], [4, 0, 1]]}, "two decisions"),
        ({"loss": [[1, 1], [2, 0]], "loss_rows": "truth"}, "must cost more"),
        ({"priors": [0.5, 0.5]}, "priors"),
        ({"densities": [normal(-30, 1), normal(30, 2)]}, "too small"),
    ],
)
def test_bad_input(change, words):
    with pytest.raises(solver.ProblemError, match=words):
        solver.solve(problem(*RATES) | change)


def test_a_slip_in_the_threshold_is_followed_through():
    # At 0.6, θ = 2e^(-0.6) = 1.0976, so the first prior is 0.4767; and ε1 = e^(-1.2).
    report = solver.check(problem(*RATES), {"x0": "0.600", "priors": "0.4767, 0.5233", "risk": "0.3012"})
    assert report.first_error.startswith("thresholds")
    assert list(verdicts(report).values()).count("wrong") == 1
    assert set(verdicts(report).values()) == {"wrong", "follows"}


def test_the_bayes_rule_for_equal_priors_is_named():
    assert "priors-ignored" in mistakes(solver.check(problem(*RATES), {"x0": "ln 2"}))


def test_classes_that_never_meet_allow_any_threshold_between_them_and_any_priors():
    apart = problem(uniform(0, 1), uniform(2, 4))
    work = {"thresholds": "1.5", "regions": "1, 2", "priors": "0.3, 0.7", "risk": "0"}
    assert verdicts(solver.check(apart, work)) == {}
    assert verdicts(solver.check(apart, {"thresholds": "0.99"})) == {"thresholds": "wrong"}
    assert verdicts(solver.check(apart, {"priors[1]": "2"})) == {"priors[1]": "wrong"}
