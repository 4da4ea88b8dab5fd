"""The working for a conjugate prior: the likelihood, the posterior by Bayes' rule, its moments and its mode."""

from solver.document.blocks import Chain
from solver.document.page import Page
from solver.document.tex_reader import tex
from solver.kinds.estimation.estimate import Estimate, Outcome
from solver.kinds.estimation.estimate_likelihood_sheet import PRODUCT, LikelihoodWorking, equalities
from solver.kinds.estimation.estimate_normal import SUM
from solver.steps.recorder import Recorder

_MU, _SIGMA = r"\boldsymbol{\mu}", r"\boldsymbol{\Sigma}"
_POWERS = {
    "beta": "p^{a_# - 1} (1 - p)^{b_# - 1}",
    "gamma": r"\lambda^{\alpha_# - 1} e^{-\beta_# \lambda}",
}
"""A prior without its constant, where # is 0, and the posterior, where it is n."""
_LIKELIHOODS = {
    "bernoulli": "p^T (1 - p)^{n - T}",
    "poisson": r"\lambda^T e^{-n\lambda}",
    "exponential": r"\lambda^n e^{-T\lambda}",
}
_SLOPES = {
    "beta": r"\frac{a_n - 1}{p} - \frac{b_n - 1}{1 - p}",
    "gamma": r"\frac{\alpha_n - 1}{\lambda} - \beta_n",
}
_ON_A_LINE = (
    rf"\exp\left(-\frac{{1}}{{2\sigma^2}} {SUM} (x_i - \mu)^2\right)",
    r"\exp\left(-\frac{n(\mu - \bar{x})^2}{2\sigma^2}\right)",
    r"\exp\left(-\frac{n(\mu - \bar{x})^2}{2\sigma^2} - \frac{(\mu - \mu_0)^2}{2\sigma_0^2}\right)",
    r"\exp\left(-\frac{1}{2}\left(\frac{n}{\sigma^2} + \frac{1}{\sigma_0^2}\right)\mu^2"
    r" + \left(\frac{n\bar{x}}{\sigma^2} + \frac{\mu_0}{\sigma_0^2}\right)\mu\right)",
)
_BAR, _X = r"\bar{\mathbf{x}}", r"\mathbf{x}_i"
_IN_SPACE = (
    rf"\exp\left(-\frac{{1}}{{2}} {SUM} ({_X} - {_MU})^T {_SIGMA}^{{-1}} ({_X} - {_MU})\right)",
    rf"\exp\left(-\frac{{n}}{{2}} ({_MU} - {_BAR})^T {_SIGMA}^{{-1}} ({_MU} - {_BAR})\right)",
    rf"\exp\left(-\frac{{1}}{{2}} {_MU}^T (n{_SIGMA}^{{-1}} + {_SIGMA}_0^{{-1}}) {_MU}"
    rf" + {_MU}^T (n{_SIGMA}^{{-1}} {_BAR} + {_SIGMA}_0^{{-1}} {_MU}_0)\right)",
)
"""The likelihood in two forms, and then the posterior."""


def _proportional(name: str, *forms: str) -> Chain:
    chain = equalities(name)
    for form in forms:
        chain = chain.then("∝", tex(form))
    return chain


def _letter(problem: Estimate) -> str:
    return {"bernoulli": "p", "normal": r"\mu" if problem.samples.dimension == 1 else _MU}.get(
        problem.family, r"\lambda"
    )


def prior_density(problem: Estimate) -> Chain:
    """A normal prior is given in words, so this is just what it is a prior for."""
    letter = _letter(problem)
    if problem.prior and problem.prior.family in _POWERS:
        return _proportional(f"f({letter})", _POWERS[problem.prior.family].replace("#", "0"))
    return equalities(letter)


def posterior_working(problem: Estimate, work: Recorder, outcome: Outcome, page: Page) -> None:
    def section(title: str, *names: str) -> None:
        if wanted := [work[name] for name in names if name in work and page.wants(name)]:
            page.step(title)
            page.show(*wanted)

    letter = _letter(problem)
    likelihood, posterior = f"L({letter})", rf"f({letter} \mid D)"
    by_bayes = f"{likelihood} f({letter})"
    assert problem.prior
    if problem.model:
        powers, own = _POWERS[problem.prior.family], _LIKELIHOODS[problem.family]
        working = LikelihoodWorking(problem, problem.model, work, outcome, page)
        page.step("posterior.likelihood")
        page.show(equalities(likelihood, working.of_each(problem.model.density, PRODUCT)).then("∝", tex(own)))
        working.define_the_sums()
        page.step("posterior.bayes")
        page.show(
            _proportional(posterior, by_bayes, rf"{own} \cdot {powers.replace('#', '0')}", powers.replace("#", "n"))
        )
        page.say(f"posterior.{problem.prior.family}")
        page.show(*(work[f"posterior_{name}"] for name in problem.prior.parameters))
        section(f"moments.{problem.prior.family}", "posterior_mean", "posterior_variance")
    else:
        forms = _ON_A_LINE if problem.samples.dimension == 1 else _IN_SPACE
        page.step("posterior.likelihood")
        page.show(_proportional(likelihood, *forms[:2]))
        page.say("posterior.sample_mean")
        average = page.equation(work["sample_mean"])
        page.show(average if problem.samples.points or problem.samples.dimension > 1 else Chain(average.links[:2]))
        page.step("posterior.bayes")
        page.show(_proportional(posterior, by_bayes, *forms[2:]))
        page.say("posterior.normal")
        section(f"moments.{problem.spread}", f"posterior_{problem.spread}", "posterior_mean")
    if page.wants("map"):
        page.step("mode")
        if problem.model:
            page.go_on("mode.slope")
            page.show(equalities(rf"\frac{{d \ln f}}{{d {letter}}}", _SLOPES[problem.prior.family]))
        (page.say if problem.model else page.go_on)(
            f"mode.{'root' if outcome.mode.endswith('unsure') else outcome.mode}"
        )
        page.show(work["map"])
    if (name := problem.estimated[0]) in work and page.wants(name) and name not in work.needed:
        page.say("posterior.compared", estimate=page.result(work[name]))
