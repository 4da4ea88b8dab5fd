"""Against a brute-force ordering of SciPy's densities, and against closed forms derived by hand."""

import numpy as np
import pytest
from examples import PARAMETERS, drawn, solved
from laws import are_exactly, best_errors, errors_of, family, in_scipy, normal, on
from marked import mistakes, verdicts
from readback import true_relations
from scipy import stats

import solver


def problem(first, second, fix=1, alpha=0.05, **more):
    return {"kind": "neyman-pearson", "densities": [first, second], "fix": fix, "alpha": alpha, **more}


def uniform(low, high):
    return family("uniform", low=low, high=high)


def located(name, location, scale):
    return family(name, location=location, scale=scale)


@pytest.mark.parametrize("seed", range(50))
def test_random_rules_hold_one_error_and_no_rule_has_less_of_the_other(seed):
    given, values = drawn("neyman-pearson", seed), solved("neyman-pearson", seed).values
    laws, held = [in_scipy(density) for density in given["densities"]], given["fix"] - 1
    errors = errors_of(values, laws)
    assert [float(error) for error in values["errors"]] == pytest.approx(errors, abs=1e-9)
    assert errors[held] == pytest.approx(given["alpha"]) or (errors[held] < given["alpha"] and errors[1 - held] == 0)
    own, other = best_errors(laws) if held == 0 else best_errors(laws[::-1])
    assert errors[1 - held] == pytest.approx(np.interp(given["alpha"], own, other), abs=2e-4)


Z = "sqrt(2)*erfinv(4/5)"  # Φ(Z) = 0.9
SYMBOLS = {"symbols": {"m": "positive", "sigma": "positive", "p": "probability"}}
BY_HAND = {
    "upper tail": (problem(normal(1, 2), normal(4, 2), 1, 0.1), [f"1 + 2*{Z}"], "12"),
    "lower tail": (problem(normal(1, 2), normal(4, 2), 2, 0.1), [f"4 - 2*{Z}"], "12"),
    "first class on the right": (problem(normal(4, 2), normal(1, 2), 1, 0.1), [f"4 - 2*{Z}"], "21"),
    "both tails": (problem(normal(3, 1), normal(3, 2), 1, 0.2), [f"3 - {Z}", f"3 + {Z}"], "212"),
    # 1 - (2/π) arctan d = 1/20
    "Cauchy tails": (
        problem(located("cauchy", 0, 1), located("cauchy", 0, 3)),
        ["-tan(19*pi/40)", "tan(19*pi/40)"],
        "212",
    ),
    # e^(-3x) = 1/20
    "exponential": (problem(family("exponential", rate=3), family("exponential", rate=1)), ["log(20)/3"], "12"),
    # x² = 1/25
    "polynomial": (problem(on("2x", 0, 1), on("2 - 2x", 0, 1), 1, 0.04), ["1/5"], "21"),
    # The ratio is flat beyond 1, where e^(-x)/2 = 1/20.
    "flat tail": (problem(located("laplace", 0, 1), located("laplace", 1, 1)), ["log(10)"], "12"),
    "flat overlap": (problem(uniform(0, 2), uniform(1, 3), 1, 0.1), ["9/5"], "12"),
    "flat overlap, mirrored": (problem(uniform(1, 3), uniform(0, 2), 1, 0.1), ["6/5"], "21"),
    "one density twice": (problem(normal(0, 1), normal(0, 1), 1, 0.1), [Z], "12"),
    "level just used up": (problem(uniform(0, 4), uniform(3, 7), 1, 0.25), ["3"], "12"),
    "level to spare": (problem(uniform(0, 4), uniform(3, 7), 2, 0.5), ["4"], "12"),
    "symbols": (
        problem(normal(0, "sigma"), normal("m", "sigma"), 1, "p", **SYMBOLS),
        ["sigma*sqrt(2)*erfinv(1 - 2*p)"],
        "12",
    ),
}


@pytest.mark.parametrize("name", BY_HAND)
def test_closed_forms(name):
    given, thresholds, regions = BY_HAND[name]
    solution = solver.solve(given)
    assert are_exactly(solution.values["thresholds"], thresholds)
    assert solution.values["regions"] == list(regions)
    assert true_relations(solution.render("latex", detail="full"), PARAMETERS) > 0
    assert all(solution.render("text", language=language) for language in ("zh-Hans", "zh-Hant"))


def test_the_region_of_two_cauchy_densities_is_an_interval_and_is_said_to_be_numerical():
    solution = solver.solve(problem(located("cauchy", 0, 2), located("cauchy", 3, 2), 1, 0.1))
    laws, ends = [stats.cauchy(0, 2), stats.cauchy(3, 2)], np.array(solution.values["thresholds"], float)
    assert solution.values["regions"] == ["1", "2", "1"]
    assert laws[0].pdf(ends) / laws[1].pdf(ends) == pytest.approx(float(solution.values["ratio"]), rel=1e-12)
    assert np.diff(laws[0].cdf(ends)) == pytest.approx(0.1, rel=1e-12)
    assert "found numerically" in solution.render("markdown")


def test_narrow_densities_far_from_zero_keep_their_digits():
    given = problem(normal(10**6, "0.001"), normal("1000000.002", "0.002"))
    laws = [stats.norm(10**6, 0.001), stats.norm(10**6 + 0.002, 0.002)]
    assert errors_of(solver.solve(given).values, laws)[0] == pytest.approx(0.05, rel=1e-5)


def test_a_flat_ratio_is_explained_with_its_randomised_rule():
    solution = solver.solve(BY_HAND["flat overlap"][0])
    assert are_exactly([solution.values["share"], *solution.values["errors"]], ["1/5", "1/10", "2/5"])
    assert all(words in solution.render("markdown") for words in ("randomised", "arbitrary", "not unique"))


def test_a_level_that_is_not_needed_is_not_used():
    solution = solver.solve(BY_HAND["level to spare"][0])
    assert are_exactly(solution.values["errors"], ["0", "1/4"])
    assert "upper bound" in solution.render("markdown")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"alpha": 5}, "between 0 and 1"),
        ({"alpha": 0}, "between 0 and 1"),
        ({"fix": 3}, "one of the two classes"),
        ({"densities": [normal(0, 1)] * 3}, "List 2"),
        ({"densities": [located("laplace", 0, 1), located("laplace", "m", 1)], **SYMBOLS}, "depends on the"),
        ({"densities": [normal(0, 1), normal("m", 1)], "symbols": {"m": "real"}}, "sign of"),
    ],
)
def test_bad_input(change, words):
    with pytest.raises(solver.ProblemError, match=words):
        solver.solve(BY_HAND["upper tail"][0] | change)


def test_a_slip_in_the_quantile_is_followed_through():
    # With z = 1.4: x0 = 3.8, θ = e^(15/8 - 3·3.8/4) = 0.3772 and ε2 = Φ(-0.1) = 0.4602.
    report = solver.check(BY_HAND["upper tail"][0], {"z": "1.40", "x0": "3.80", "θ": "0.3772", "errors[2]": "0.4602"})
    assert list(verdicts(report).values()) == ["wrong", "follows", "follows", "follows"]


def test_the_quantile_may_be_written_as_such_and_holding_the_other_error_is_named():
    given = BY_HAND["upper tail"][0]
    assert verdicts(solver.check(given, {"x0": "1 + 2Φ^-1(0.9)"})) == {}
    assert "other-error-fixed" in mistakes(solver.check(given, {"x0": "1.437"}))


def test_any_cut_of_a_constant_ratio_that_holds_the_error_is_right():
    overlapping = problem(uniform(0, 2), uniform(1, 4), alpha=0.1)
    work = {"thresholds": "1, 1.2, 2", "regions": "1, 2, 1, 2", "errors": "0.1, 4/15"}
    assert verdicts(solver.check(overlapping, work)) == {}
    assert verdicts(solver.check(overlapping, work | {"regions": "2, 1, 2, 1"})) == {"regions": "wrong"}
    for cuts in ("1, 1.3, 2", "1.81", "0.2", "1.8, 9"):
        assert set(verdicts(solver.check(overlapping, {"thresholds": cuts})).values()) == {"wrong"}
    nested = problem(uniform(0, 3), uniform(1, 2), alpha="1/9")
    assert verdicts(solver.check(nested, {"thresholds": "1, 1.33"})) == {}
    assert verdicts(solver.check(nested, {"thresholds": "1, 1.36"}))


def test_the_quantile_may_be_of_either_tail_and_as_tables_have_it():
    given = problem(normal(-1, 1), normal(1, 1), fix=2)
    assert verdicts(solver.check(given, {"z": "-1.645", "x0": "-0.645"})) == {}
    assert verdicts(solver.check(given, {"z": "1.65", "x0": "-0.65"})) == {}
    assert verdicts(solver.check(given, {"z": "1.66"})) == {"quantile": "wrong"}
