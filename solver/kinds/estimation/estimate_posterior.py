"""Conjugate priors: the posterior, with its mean, variance and mode (Duda, Hart and Stork, section 3.4)."""

from collections.abc import Mapping
from typing import NamedTuple

from solver.exact.compare import UnknownSignError, compare
from solver.exact.values import ONE, ZERO, Value
from solver.kinds.estimation.estimate_likelihood import COUNT
from solver.steps.formula import Quantity, Term
from solver.steps.recorder import Recorder

CONJUGATES = {"normal": "normal", "bernoulli": "beta", "poisson": "gamma", "exponential": "gamma"}
_NAMES = {
    "mean": r"\mu_0",
    "variance": r"\sigma_0^2",
    "covariance": r"\boldsymbol{\Sigma}_0",
    "a": "a_0",
    "b": "b_0",
    "shape": r"\alpha_0",
    "rate": r"\beta_0",
}


class Prior(NamedTuple):
    family: str
    parameters: Mapping[str, Value]

    def quantities(self) -> list[Quantity]:
        return [
            Quantity(value, r"\boldsymbol{\mu}_0" if name == "mean" and isinstance(value, tuple) else _NAMES[name])
            for name, value in self.parameters.items()
        ]


def mode_name(letter: str) -> str:
    return rf"\hat{{{letter}}}_{{\mathrm{{MAP}}}}"


def update_normal(prior: Prior, spread: Value, n: Quantity, average: Quantity, work: Recorder) -> str:
    """Each update returns where the mode is: a key of the wording."""
    centre, width = prior.quantities()
    if isinstance(spread, tuple):
        mu, precision = r"\boldsymbol{\mu}", Quantity(spread, r"\boldsymbol{\Sigma}") ** -1
        covariance = work.let("posterior_covariance", r"\boldsymbol{\Sigma}_n", (n * precision + width**-1) ** -1)
        weighted = covariance * (n * precision * average + width**-1 * centre)
        mean = work.let("posterior_mean", f"{mu}_n", weighted)
    else:
        mu, noise = r"\mu", Quantity(spread, r"\sigma^2")
        variance = work.let("posterior_variance", r"\sigma_n^2", width * noise / (n * width + noise))
        mean = work.let(
            "posterior_mean",
            r"\mu_n",
            (n * width * average + noise * centre) / (n * width + noise),
            lambda: variance * (n * average / noise + centre / width),
        )
    work.let("map", mode_name(mu), mean)
    return "normal"


def update_beta(prior: Prior, n: Quantity, successes: Quantity, work: Recorder) -> str:
    a0, b0 = prior.quantities()
    a = work.let("posterior_a", "a_n", a0 + successes)
    b = work.let("posterior_b", "b_n", b0 + n if work.errs("trials-for-failures") else b0 + n - successes)
    mean = (a - 1) / (a + b - 2) if work.errs("mode-for-mean") else a / (a + b)
    work.let("posterior_mean", "m_n", mean)
    work.let("posterior_variance", "v_n", a * b / ((a + b) ** 2 * (a + b + 1)))
    sides = [_exceeds_one(a, a0), _exceeds_one(b, b0)]
    if False in sides:
        work.let("map", mode_name("p"), Quantity(ZERO if sides[0] is False else ONE))
        return "falls" if sides[0] is False else "rises"
    work.let("map", mode_name("p"), (a - 1) / (a + b - 2))
    return "beta_unsure" if None in sides else "root"


def update_gamma(prior: Prior, events: Quantity, exposure: Quantity, work: Recorder) -> str:
    """The likelihood is proportional to λ^events e^(-λ exposure)."""
    shape0, rate0 = prior.quantities()
    shape = work.let("posterior_shape", r"\alpha_n", shape0 + events)
    rate = work.let("posterior_rate", r"\beta_n", rate0 + exposure)
    work.let("posterior_mean", "m_n", (shape - 1 if work.errs("mode-for-mean") else shape) / rate)
    work.let("posterior_variance", "v_n", shape / rate**2)
    side = events.value == COUNT or _exceeds_one(shape, shape0)  # n is at least 1
    mode: Term = Quantity(ZERO) if side is False else (shape - 1) / rate
    work.let("map", mode_name("λ"), mode)
    return {True: "root", False: "falls", None: "gamma_unsure"}[side]


def _exceeds_one(posterior: Quantity, prior: Quantity) -> bool | None:
    """None where the symbols leave it open. The samples never lower a parameter, and at 1 the formula still holds."""
    try:
        return compare(posterior.value, ONE) > 0
    except UnknownSignError:
        return True if (prior.value - 1).is_nonnegative else None
