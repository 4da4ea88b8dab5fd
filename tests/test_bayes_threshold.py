"""Against SciPy's densities and quadrature, and against closed forms derived by hand."""

from itertools import pairwise

import numpy as np
import pytest
import sympy
from examples import PARAMETERS, drawn, solved
from laws import family, in_scipy, normal, on
from readback import true_relations
from scipy import integrate, optimize, stats

import solver

KIND = {"kind": "bayes-threshold"}


@pytest.mark.parametrize("seed", range(120))
def test_random_rules_agree_with_scipy(seed):
    problem, values = drawn("bayes-threshold", seed), solved("bayes-threshold", seed).values
    laws, priors = [in_scipy(d) for d in problem["densities"]], np.array(problem["priors"], float)
    loss = np.array(problem.get("loss", 1 - np.eye(len(laws))), float)
    loss = loss if problem.get("loss_rows") == "decision" else loss.T
    thresholds = [float(t) for t in values["thresholds"]]
    assert thresholds == sorted(thresholds)

    def best(x):
        """For each point, which decisions have the least risk; in logarithms, so that far tails count too."""
        logs = np.array([law.logpdf(x) for law in laws])
        seen = np.isfinite(logs.max(axis=0))
        risks = loss @ (priors[:, None] * np.exp(logs[:, seen] - logs[:, seen].max(axis=0)))
        return np.asarray(x)[seen], risks <= risks.min(axis=0) * (1 + 1e-9) + 1e-13

    close = [t + side * 1e-6 for t in thresholds for side in (-1, 1)]
    for x, winners in zip(*(part.T for part in best([*np.arange(-40, 40, 0.0137), *close])), strict=True):
        region = values["regions"][np.searchsorted(thresholds, x)]
        assert winners.sum() > 1 if region is None else winners[int(region) - 1]
    points, winners = best(problem["query"])
    if len(points) and winners.sum() == 1:
        assert values["decisions"] == [str(winners.argmax() + 1)]

    # The risk from SciPy's distribution functions on the regions that were just confirmed.
    risk, errors = 0, np.zeros(len(laws))
    for (low, high), region in zip(pairwise([-np.inf, *thresholds, np.inf]), values["regions"], strict=True):
        mass = np.array([law.cdf(high) - law.cdf(low) for law in laws])
        action = np.argmin(np.round(loss @ (priors * mass), 12)) if region is None else int(region) - 1
        risk += loss[action] @ (priors * mass)
        errors += mass * (np.arange(len(laws)) != action) * (action < len(laws))
    assert float(values["risk"]) == pytest.approx(risk, abs=1e-10)
    assert [float(e) for e in values["errors"]] == pytest.approx(errors, abs=1e-10)
    assert float(values["error"]) == pytest.approx(priors @ errors, abs=1e-10)


POSITIVE = {"symbols": {"a": "positive", "b": "positive", "m": "real", "p": "probability", "theta": "positive"}}
LOGNORMAL = "exp(-(ln x - {})^2/2)/(x sqrt(2pi))"
BY_HAND = {
    # -x² > ln 2 - (x - 1)²
    "headline": (
        {
            "densities": [normal(0, "1/sqrt(2)"), normal(1, "1/sqrt(2)")],
            "loss": [[0, 0.5], [1, 0]],
            "loss_rows": "truth",
        },
        ["(1 - log(2))/2"],
        "1 2",
    ),
    "rows are decisions": (
        {"densities": ["e^(-x^2)/√π", "e^(-(x-1)^2)/√π"], "loss": [[0, 0.5], [1, 0]], "loss_rows": "decision"},
        ["(1 + log(2))/2"],
        "1 2",
    ),
    "equal means": ({"densities": [normal(0, 1), normal(0, 2)]}, ["-sqrt(8*log(2)/3)", "sqrt(8*log(2)/3)"], "2 1 2"),
    "touching": ({"densities": [normal(0, 1), normal(0, 2)], "priors": ["1/3", "2/3"]}, [], "2"),
    "identical": ({"densities": [normal(0, 1), normal(0, 1)]}, [], "-"),
    "far apart": ({"densities": [normal(0, 1), normal(100, 1)]}, ["50"], "1 2"),
    "impossible class": ({"densities": [normal(0, 1), normal(1, 1)], "priors": [1, 0]}, [], "1"),
    "errors rewarded": ({"densities": [normal(0, 1), normal(1, 1)], "loss": [[1, 0], [0, 1]]}, ["1/2"], "2 1"),
    "no loss at all": ({"densities": [normal(0, 1), normal(1, 1)], "loss": [[0, 0], [0, 0]]}, [], "-"),
    # p1 = p2 + 3 p3 is 3u² + √e u - 1 = 0 in u = e^x
    "squared-error loss": (
        {"densities": [normal(m, 1) for m in (-1, 0, 1)], "loss": [[0, 1, 4], [1, 0, 1], [4, 1, 0]]},
        ["log((sqrt(E + 12) - sqrt(E))/6)", "-log((sqrt(E + 12) - sqrt(E))/6)"],
        "1 2 3",
    ),
    "reject": (
        {"densities": [normal(-1, 1), normal(1, 1)], "loss": [[0, 5, 1], [5, 0, 1]], "actions": ["doubt"]},
        ["-log(2)", "log(2)"],
        "1 doubt 2",
    ),
    "tied half-line": ({"densities": ["e^(-|x|)/2", "e^(-|x - 1|)/2"], "priors": ["e/(1+e)", "1/(1+e)"]}, ["1"], "1 -"),
    "through zero": ({"densities": [on("2x", 0, 1), on("3x^2", 0, 1)]}, ["2/3"], "1 2"),
    "gap": ({"densities": [on(1, 0, 1), on(1, 2, 3)]}, ["1", "2"], "1 - 2"),
    "tie to the lowest": ({"densities": [on("1/2", 0, 2), on("1/2", 1, 3)], "ties": "lowest"}, ["2"], "1 2"),
    "tie to the highest": ({"densities": [on("1/2", 0, 2), on("1/2", 1, 3)], "ties": "highest"}, ["1"], "1 2"),
    "jumps": ({"densities": [family("uniform", low=-1, high=1), normal(0, 1)]}, ["-1", "1"], "2 1 2"),
    "cube root": ({"densities": [on("4x^3", 0, 1), on(1, 0, 1)]}, ["4**(-1/3)"], "2 1"),
    "powers": ({"densities": [on("3x^2", 0, 1), on("1/(2√x)", 0, 1)]}, ["6**(-2/5)"], "2 1"),
    "sine": ({"densities": [on("sin(x)/2", 0, "pi"), on("1/pi", 0, "pi")]}, ["asin(2/pi)", "pi - asin(2/pi)"], "2 1 2"),
    "gamma": ({"densities": [on("x e^(-x)", 0, "inf"), family("exponential", rate=1)]}, ["1"], "2 1"),
    "pareto": ({"densities": [on("1/x^2", 1, "inf"), on("2/x^3", 1, "inf")]}, ["2"], "2 1"),
    "logistic": ({"densities": ["e^(-x)/(1 + e^(-x))^2", "e^(1-x)/(1 + e^(1-x))^2"]}, ["1/2"], "1 2"),
    "lognormal": ({"densities": [on(LOGNORMAL.format(m), 0, "inf") for m in (0, 1)]}, ["exp(1/2)"], "1 2"),
    # cosh 2x = e²
    "mixture": (
        {"densities": ["(exp(-(x-2)^2/2) + exp(-(x+2)^2/2))/(2 sqrt(2pi))", normal(0, 1)]},
        ["-acosh(exp(2))/2", "acosh(exp(2))/2"],
        "1 2 1",
    ),
    "any prior": (
        {"densities": [normal("m", "b"), normal("m + a", "b")], "priors": ["p", "1 - p"], **POSITIVE},
        ["m + a/2 + b**2*log(p/(1 - p))/a"],
        "1 2",
    ),
    "any rates": (
        {"densities": [family("exponential", rate=r) for r in ("a", "a + b")], **POSITIVE},
        ["log(1 + b/a)/b"],
        "2 1",
    ),
    "a parameter called theta": (
        {"densities": [family("rayleigh", sigma=s) for s in ("theta", "3θ")], **POSITIVE},
        ["3*theta*sqrt(log(3)/2)"],
        "1 2",
    ),
    "any Cauchy": (
        {"densities": [family("cauchy", location=c, scale="b") for c in ("-a", "3a")], **POSITIVE},
        ["a"],
        "1 2",
    ),
    "any triangles": (
        {"densities": [on("2x", 0, 1), on("2 - 2x", 0, 1)], "priors": ["p", "1 - p"], **POSITIVE},
        ["1 - p"],
        "2 1",
    ),
}


@pytest.mark.parametrize("case", BY_HAND)
def test_closed_forms(case):
    problem, thresholds, regions = BY_HAND[case]
    solution = solver.solve(KIND | problem)
    assert solution.values["regions"] == [None if name == "-" else name for name in regions.split()]
    numbers = {name.lstrip("\\"): sympy.Rational(value) for name, value in PARAMETERS.items()}
    for found, expected in zip(solution.values["thresholds"], thresholds, strict=True):
        assert not found.has(sympy.Float)
        assert abs((found - sympy.sympify(expected)).subs(numbers).evalf(50)) < 1e-40
    assert true_relations(solution.render("latex"), PARAMETERS) > 0


def test_the_headline_is_derived_step_by_step():
    sheet = solver.solve(KIND | BY_HAND["headline"][0]).render("latex")
    steps = [r"e^{-x^2} > 2e^{-(x - 1)^2}", r"-x^2 > \ln 2 - (x - 1)^2", r"1 - 2x > \ln 2", r"x < \frac{1 - \ln 2}{2}"]
    positions = [sheet.index(step) for step in [*steps, r"\boxed{x_0 = \frac{1 - \ln 2}{2} \approx 0.1534}"]]
    assert positions == sorted(positions)


def test_with_no_closed_form_the_roots_are_numerical_and_the_sheet_says_so():
    solution = solver.solve(KIND | {"densities": ["exp(-x - exp(-x))", normal(0, 1)]})
    root = optimize.brentq(lambda x: stats.gumbel_r.pdf(x) - stats.norm.pdf(x), 0, 2, xtol=1e-16)
    assert [float(t) for t in solution.values["thresholds"]] == pytest.approx([root], rel=1e-14)
    assert float(solution.values["error"]) == pytest.approx((stats.gumbel_r.cdf(root) + stats.norm.sf(root)) / 2)
    assert "found numerically" in solution.render("markdown")


def test_two_roots_closer_than_the_grid_are_both_found():
    # x e^(-x) / (2 e^(-2x)) is not monotone against a uniform density: its peak 1/e just clears 1/2.718282.
    values = solver.solve(KIND | {"densities": [on("x e^(-x)", 0, "inf"), on("1/2.718282", 0, 2.718282)]}).values
    roots = [optimize.brentq(lambda x: x * np.exp(-x) - 1 / 2.718282, *ends) for ends in ((0, 1), (1, 2))]
    assert [float(t) for t in values["thresholds"]] == pytest.approx([*roots, 2.718282])


def test_a_cubic_in_u_with_irrational_coefficients_falls_to_numbers():
    densities = [normal(0, 2), normal(0, 1), family("uniform", low=3, high=5)]
    values = solver.solve(KIND | {"densities": densities, "loss": np.c_[1 - np.eye(3), [0.25] * 3]}).values
    laws = [in_scipy(density) for density in densities]

    def least_risk(x):
        joint = [law.pdf(x) / 3 for law in laws]
        return min(sum(joint) - max(joint), sum(joint) / 4)

    assert float(values["risk"]) == pytest.approx(
        integrate.quad(least_risk, -20, 20, points=[3, 5], limit=500)[0], abs=1e-6
    )


@pytest.mark.parametrize(
    "densities",
    [
        [family("exponential", rate=rate) for rate in (0.1234567, 0.7654321)],
        [normal(mean, 3e7) for mean in (5e7, 7e7)],
        [normal(mean, 1e-7) for mean in (0, 1e-7)],
    ],
    ids=["many digits", "wide", "narrow"],
)
def test_awkward_scales(densities):
    values = solver.solve(KIND | {"densities": densities, "priors": [0.3, 0.7]}).values
    first, second = map(in_scipy, densities)
    (x0,) = map(float, values["thresholds"])
    assert 0.3 * first.pdf(x0) == pytest.approx(0.7 * second.pdf(x0), rel=1e-9, abs=0)
    below, above = (
        sorted([0.3 * first.cdf(x0), 0.7 * second.cdf(x0)]),
        sorted([0.3 * first.sf(x0), 0.7 * second.sf(x0)]),
    )
    assert float(values["error"]) == pytest.approx(below[0] + above[0])


def test_an_integral_with_no_closed_form_is_numerical():
    area = "0.78343051071213440705926438652697546940768199"  # the sophomore's dream
    solution = solver.solve(KIND | {"densities": [on(f"x^x/{area}", 0, 1), on("2x", 0, 1)]})
    expected = integrate.quad(lambda x: min(x**x / float(area), 2 * x) / 2, 0, 1, points=[0.45])[0]
    assert float(solution.values["error"]) == pytest.approx(expected, rel=1e-7)
    assert "its value is numerical" in solution.render("markdown")


def test_queries_on_a_threshold_and_outside_every_support_are_undecided():
    values = solver.solve(KIND | {"densities": [on("2x", 0, 1), on("2 - 2x", 0, 1)], "query": [0.75, 0.5, 2]}).values
    assert values["decisions"] == ["1", None, None]
    assert values["posteriors"] == [[sympy.S(3) / 4, sympy.S(1) / 4], [sympy.S.Half] * 2, None]


@pytest.mark.parametrize(
    ("problem", "message"),
    [
        (
            {"loss": [[0, 3], [1, 0]]},
            r"truth if .* class 1 to class 2 costs 3,\s+or .*decision if .* class 2 to class 1",
        ),
        ({"loss": [[0, 3, 1], [1, 0, 1]], "loss_rows": "decision"}, "does not fit"),
        ({"loss": [[0, 1], [1, 0]], "actions": ["2", "1"]}, "another order"),
        ({"priors": [0.33, 0.66]}, "add up to 99/100"),
        ({"priors": [2, -1]}, "negative"),
        ({"densities": [normal(0, 1)]}, "number of densities"),
        ({"densities": [normal(0, 0), normal(0, 1)]}, r"densities\[1\].sd: this must be positive"),
        ({"densities": [normal(0, 1) | {"variance": 1}, normal(0, 1)]}, "cannot both"),
        ({"densities": [family("normal", mean=0, sigma=1), normal(0, 1)]}, "not a field of a normal"),
        ({"densities": [family("triangular", low=0, mode=3, high=2), normal(0, 1)]}, "mode"),
        ({"densities": ["exp(-x^2)", normal(0, 1)]}, r"integrates to sqrt\(pi\)"),
        ({"densities": ["exp(-x)", normal(0, 1)]}, "infinite"),
        ({"densities": [on("1/x", 0, 1), normal(0, 1)]}, "converge"),
        ({"densities": [on("6x - 2", 0, 1), normal(0, 1)]}, "negative"),
        ({"densities": ["sqrt(x)", normal(0, 1)]}, "no real value"),
        ({"densities": [{"pieces": [on("1/4", 0, 2), on("1/4", 1, 3)]}, normal(0, 1)]}, "overlap"),
        ({"densities": [normal(0, 1), normal("m", 1)], **POSITIVE}, "sign of -?m"),
        ({"densities": [normal(0, "a"), family("cauchy", location=0, scale=1)], **POSITIVE}, "no closed form in a"),
    ],
)
def test_refusals(problem, message):
    with pytest.raises(solver.ProblemError, match=message):
        solver.solve(KIND | {"densities": [normal(0, 1), normal(1, 1)]} | problem)


def test_the_check_avoids_a_point_where_the_risks_only_touch_and_stays_on_the_problems_scale():
    assert " or " not in solver.solve(KIND | BY_HAND["touching"][0]).render().partition("Check.")[2]
    sheet = solver.solve(KIND | {"densities": [normal(100, 0.01), normal(100.03, 0.01)]}).render()
    assert "(x − 100.03)²" in sheet and "× 10" not in sheet.partition("Check.")[2]
