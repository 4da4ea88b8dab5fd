"""Against SciPy's fits and optimisers, numerical integration, and estimators from the textbooks."""

import numpy as np
import pytest
import sympy
from examples import drawn, solved
from scipy import integrate, optimize, stats

import solver

LOG_DENSITIES = {
    "bernoulli": stats.bernoulli.logpmf,
    "poisson": stats.poisson.logpmf,
    "exponential": lambda x, rate: stats.expon.logpdf(x, scale=1 / rate),
}
FITS = {
    "(theta + 1) x^theta": lambda x: stats.beta.fit(x, fb=1, floc=0, fscale=1)[0] - 1,
    "x/theta^2 exp(-x^2/(2 theta^2))": lambda x: stats.rayleigh.fit(x, floc=0)[1],
    "3x^2/theta^3": lambda x: stats.powerlaw.fit(x, fa=3, floc=0)[2],
    "exp(-|x|/theta)/(2 theta)": lambda x: stats.laplace.fit(x, floc=0)[1],
}


def solve(**problem):
    return solver.solve({"kind": "estimate"} | problem)


def close(found, expected):
    np.testing.assert_allclose(np.ravel(np.array(found, float)), np.ravel(expected), rtol=1e-5, atol=1e-5)


def highest(function, low, high):
    return optimize.minimize_scalar(lambda t: -function(t), bounds=(low, high), options={"xatol": 1e-9}).x


def agree_on_a_normal_density(problem, values):
    x, known = np.array(problem["samples"], float), problem.get("known", {})
    if "prior" in problem:  # the prior is one more observation in a weighted least-squares fit
        weights = np.array([*[1 / known["variance"]] * len(x), 1 / problem["prior"]["variance"]])
        close(values["posterior_mean"], np.average([*x, problem["prior"]["mean"]], 0, weights))
        close(values.get("posterior_variance") or values["posterior_covariance"], np.eye(len(x[0])) / weights.sum())
        return
    mean, covariance = stats.multivariate_normal.fit(x, fix_mean=known.get("mean"))
    close(values.get("mean", mean), mean)
    close(values.get("variance") or values["covariance"], covariance)
    close(values.get("unbiased", np.cov(x.T)), np.cov(x.T))


def agree_on_one_parameter(problem, values):
    family, prior = problem["family"], problem.get("prior")
    top = 1 if family == "bernoulli" else 40

    def log_likelihood(t):
        return LOG_DENSITIES[family](problem["samples"], t).sum()

    close(values["p" if top == 1 else "rate"], highest(log_likelihood, 0, top))
    if prior:
        before = stats.beta(prior["a"], prior["b"]) if top == 1 else stats.gamma(prior["shape"], 0, 1 / prior["rate"])
        t = np.linspace(1e-9, top - 1e-9, 20_001)
        weights = before.pdf(t) * np.exp(sum(LOG_DENSITIES[family](x, t) for x in problem["samples"]))
        area, first, second = (integrate.simpson(weights * t**k, x=t) for k in range(3))
        close(
            [values["posterior_mean"], values["posterior_variance"]],
            [first / area, second / area - (first / area) ** 2],
        )
        close(values["map"], highest(lambda t: log_likelihood(t) + before.logpdf(t), 0, top))


@pytest.mark.parametrize("seed", [seed for seed in range(45) if "samples" in drawn("estimate", seed)])
def test_random_problems_agree_with_scipy(seed):
    problem, values = drawn("estimate", seed), solved("estimate", seed).values
    if "pdf" in problem:
        close(values["theta"], FITS[problem["pdf"]](problem["samples"]))
    elif problem["family"] == "uniform":
        close([values["low"], values["high"] - values["low"]], stats.uniform.fit(problem["samples"]))
    else:
        (agree_on_a_normal_density if problem["family"] == "normal" else agree_on_one_parameter)(problem, values)


def own(pdf, support=None, **fields):
    return {"pdf": pdf, "support": support, "parameter": "t"} | fields


@pytest.mark.parametrize(
    ("problem", "expected"),
    [
        ({"family": "bernoulli"}, {"p": "xbar"}),
        ({"family": "exponential"}, {"rate": "1/xbar"}),
        ({"family": "normal"}, {"mean": "xbar", "variance": "S/n"}),
        ({"family": "uniform", "known": {"low": 0}}, {"high": "x_max"}),
        ({"family": "bernoulli", "prior": {"a": 1, "b": 1}}, {"posterior_mean": "(n*xbar + 1)/(n + 2)", "map": "xbar"}),
        (own("t x^(t - 1)", [0, 1]), {"t": "-n/T"}),
        (own("sqrt(t) x^(sqrt(t) - 1)", [0, 1]), {"t": "n**2/T**2"}),
        (own("x/t^2 exp(-x^2/(2t^2))", [0, "inf"]), {"t": "sqrt(T/(2*n))"}),
        (own("t c^t x^(-t - 1)", ["c", "inf"], symbols={"c": "positive"}), {"t": "n/(T - n*log(c))"}),
        (own("t (1 - t)^(x - 1)", [1, "inf"], samples=[1, 3, 4]), {"t": "3/8"}),
        (own("k t^k/x^(k + 1)", ["t", "inf"], known={"k": 3}), {"t": "x_min"}),
        (own("1/(2t)", ["-t", "t"]), {"t": "Max(x_max, -x_min)"}),
        (own("1/t", ["t", "2t"], samples=[3, 5]), {"t": "5/2"}),
        (own("2(t - x)/t^2", [0, "t"], samples=[1, 2]), {"t": "(9 + sqrt(17))/4"}),
        (own("exp(-|x - t|)/2", samples=[9, 1, 2]), {"t": "2"}),
        ({"family": "exponential", "samples": ["a", 2], "symbols": {"a": "positive"}}, {"rate": "2/(a + 2)"}),
    ],
)
def test_textbook_estimators(problem, expected):
    values = solve(**problem).values
    for name, text in expected.items():
        wanted = sympy.sympify(text, {"S": sympy.Symbol("S")})
        point = {symbol: i + 2 for i, symbol in enumerate(sorted(wanted.free_symbols, key=str))}
        assert abs((values[name] - wanted).subs(point)) < 1e-12


@pytest.mark.parametrize(
    ("problem", "name", "value", "said"),
    [
        ({"family": "bernoulli", "samples": [0, 0, 0]}, "p", 0, "falls as"),
        ({"family": "bernoulli", "samples": [1, 1]}, "p", 1, "rises with"),
        ({"family": "poisson", "samples": [0, 0]}, "rate", 0, "at an edge"),
        ({"family": "bernoulli", "samples": [0, 0], "prior": {"a": 0.5, "b": 0.5}}, "map", 0, "lower edge"),
        ({"family": "exponential", "samples": [0, 0], "prior": {"shape": 1, "rate": 2}}, "map", 1, "gamma"),
        ({"family": "normal", "samples": [2, 2]}, "variance", 0, "without bound"),
        ({"family": "normal", "samples": [[0, 0], [2, 2]]}, "covariance", [[1, 1], [1, 1]], "singular"),
        ({"family": "uniform", "samples": [3]}, "high", 3, "one point"),
        (own("(1 + t x)/2", [-1, 1], samples=[0.5, 0.3]), "t", 1, "at an edge"),
        (own("t x^(-t - 1)", [1, "inf"], range=[1, "inf"], samples=[8, 9]), "t", 1, "at an edge"),
        (own("1", ["t", "t + 1"], samples=[1, 1.5]), "t", sympy.Rational(3, 4), "Every value"),
        (own("1", ["t", "t + 1"], samples=[1, 2]), "t", 1, "Only one value"),
        (own("exp(-|x - t|)/2", samples=[1, 2, 6, 9]), "t", 4, "Every value"),
        (own("1/(pi (1 + (x - t)^2))", samples=[-2, 2]), "t", -sympy.sqrt(3), "equally great"),
    ],
)
def test_edges_and_ties_are_explained(problem, name, value, said):
    solution = solve(**problem)
    assert solution.values[name] == value
    assert said in solution.render("markdown")


def test_without_a_closed_form_the_highest_peak_is_found_numerically():
    samples, t = [0, 6.5, 7, 15], np.linspace(-5, 20, 2501)
    solution = solve(**own("1/(pi (1 + (x - t)^2))", samples=samples))
    near = t[sum(stats.cauchy.logpdf(x, t) for x in samples).argmax()]
    close(solution.values["t"], highest(lambda t: stats.cauchy.logpdf(samples, t).sum(), near - 0.1, near + 0.1))
    assert "found numerically" in solution.render("markdown")
    shape = solve(**own("t x^(t - 1) exp(-x^t)", [0, "inf"], samples=[0.5, 1.2, 2])).values["t"]
    close(shape, highest(lambda c: stats.weibull_min.logpdf([0.5, 1.2, 2], c).sum(), 0.1, 9))


def verdicts(problem, work):
    return [(line.verdict, *line.mistakes) for line in solve(**problem).check(work).lines]


def test_slips_are_followed_through():
    waits = {"family": "exponential", "samples": [1, 2, 5]}
    assert verdicts(waits, {"T": "9", "derivative": "(3 - 9λ)/λ", "rate": "1/3"}) == [
        ("wrong",),
        ("follows",),
        ("follows",),
    ]
    assert verdicts(waits, {"derivative": "3/lambda - 6", "rate": "0.5"}) == [("wrong",), ("follows",)]
    assert verdicts(waits, {"rate": "8/3"}) == [("wrong", "mean-for-rate")]
    heights = {"family": "normal", "samples": [1, 2, 6]}
    assert verdicts(heights, {"mean": "2", "variance": "17/3"}) == [("wrong",), ("follows",)]
    assert verdicts(heights, {"variance": "7"}) == [("wrong", "divisor")]


def test_an_estimator_is_marked_as_a_formula():
    problem = own("(t + 1) x^t", [0, 1])
    assert verdicts(problem, {"t": "-(n + T)/T"}) == [("correct",)]
    assert verdicts(problem, {"t": "-n/T"}) == [("wrong",)]


@pytest.mark.parametrize(
    ("problem", "message"),
    [
        ({"family": "bernoulli", "samples": [0, 2]}, "samples: sample 2.*above the support"),
        ({"family": "poisson", "samples": [1.5]}, "not a whole number"),
        ({"family": "exponential", "samples": [0, 0]}, "samples: the likelihood has no maximum"),
        ({"family": "poisson", "samples": [[1, 2], [3, 4]]}, "only the normal family"),
        ({"family": "uniform", "known": {"low": 2}, "samples": [1, 3]}, "below the support"),
        ({"family": "normal", "known": {"mean": 0, "sd": 1}}, "nothing to estimate"),
        ({"family": "normal", "prior": {"mean": 0, "sd": 1}}, "variance known"),
        ({"family": "normal", "dimension": 2, "known": {"covariance": [[1, 2], [2, 1]]}}, "positive definite"),
        ({"family": "poisson", "prior": {"family": "beta", "a": 1, "b": 1}}, "conjugate prior .* is gamma"),
        ({"family": "poisson", "symbols": {"n": "positive"}}, "needs the letter n"),
        (own("x^t", [0, 1]), "pdf: this is not a density.*integrates"),
        (own("2x", [0, 1]), "does not depend on t"),
        (own("t x^(t - 1)", [0, 1], samples=[0, 0.5]), "sample 1.*0 or infinite"),
        (own("1", ["t", "t + 1"], samples=[0, 2]), "no value of t"),
        (own("1/t^2", [0, "t^2"]), "linear"),
        (own("1/(pi (1 + (x - t)^2))"), "Give samples"),
        (own("1/(pi (1 + (x - t)^2))", samples=list(range(21))), "limit of 20"),
        (own("1/t", [0, "t"], parameter=["s", "t"]), "only one parameter"),
    ],
)
def test_refusals(problem, message):
    with pytest.raises(solver.ProblemError, match=message):
        solve(**problem)


EXPONENTIAL, NORMAL, UNIFORM = ({"family": name} for name in ("exponential", "normal", "uniform"))
POWER = {"pdf": "(theta + 1) x^theta", "support": [0, 1], "parameter": "theta"}
GEOMETRIC = {"pdf": "p (1 - p)^(x - 1)", "support": [1, "inf"], "parameter": "p"}
MEDIAN = {"pdf": "e^(-|x - t|)/2", "parameter": "t", "samples": [3, 1.5, 2, 7]}
TWO_PEAKS = {"pdf": "1/(pi (1 + (x - t)^2))", "parameter": "t", "samples": [-2, 2]}


@pytest.mark.parametrize(
    ("problem", "name", "right", "wrong"),
    [
        (EXPONENTIAL, "λ", "n/sum(x_i)", "sum(x_i)/n"),
        (EXPONENTIAL, "λ̂", r"\frac{n}{\sum_{i=1}^{n} x_i}", r"\bar{x}"),
        (EXPONENTIAL, "rate", "n/T = 1/x̄", "1/T"),
        (EXPONENTIAL, "derivative", "n/λ - Σxᵢ", "1/λ - Σxᵢ"),
        (UNIFORM, "θ2", "max(x_i)", "2 xbar"),
        (UNIFORM, "low", "x_(1)", r"\max_i x_i"),
        (NORMAL, "σ²", "1/n sum (x_i - xbar)^2", "sum((x_i - xbar)^2)/(n - 1)"),
        (NORMAL, "variance", "sum(x_i^2)/n - (sum(x_i)/n)^2", "sum x_i^2/n"),
        (NORMAL | {"known": {"mean": 0}}, "variance", "sum(x_i^2)/n", "sum((x_i - xbar)^2)/n"),
        (NORMAL | {"dimension": 2}, "covariance", "1/n sum (x_i - xbar)(x_i - xbar)^T", "S/(n - 1)"),
        (POWER, "θ", "-1 - n/sum(ln x_i)", "-n/sum(ln x_i)"),
        (GEOMETRIC, "p", "1/xbar", "xbar"),
        (MEDIAN, "t", "2.2", "3.375"),
        (TWO_PEAKS, "t", "1.732", "0"),
    ],
)
def test_an_estimate_may_be_written_in_any_right_way(problem, name, right, wrong):
    assert {line[0] for line in verdicts(problem, {name: right})} == {"correct"}
    assert verdicts(problem, {name: wrong})[0][0] == "wrong"


@pytest.mark.parametrize("text", ["n/sum(", "sum", "n/sum(sin x_i)", "sum([x_i, 1])"])
def test_a_sum_that_cannot_be_followed_is_unreadable(text):
    assert verdicts(EXPONENTIAL, {"rate": text}) == [("unreadable",)]


def test_the_worksheet_explains_the_letters_of_an_estimator():
    assert "xbar" in solve(**UNIFORM).worksheet()
    assert "xbar" not in solve(**MEDIAN).worksheet()
