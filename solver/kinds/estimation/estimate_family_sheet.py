"""The working for the two families with more than one parameter: the normal and the uniform."""

from typing import NamedTuple

from solver.document.blocks import Chain
from solver.document.page import Page
from solver.exact.compare import equal
from solver.kinds.estimation.estimate import Estimate
from solver.kinds.estimation.estimate_likelihood_sheet import PRODUCT, equalities
from solver.kinds.estimation.estimate_normal import SUM, is_degenerate
from solver.steps.recorder import Recorder


class _Formulas(NamedTuple):
    density: str
    """At the point #."""
    logarithm: str
    by_mean: tuple[str, ...]
    by_spread: tuple[str, ...]
    mean_is_best: tuple[str, ...]


_MU, _SIGMA, _X = r"\boldsymbol{\mu}", r"\boldsymbol{\Sigma}", r"\mathbf{x}_i"
_ON_A_LINE = _Formulas(
    r"\frac{1}{\sqrt{2\pi\sigma^2}} \exp\left(-\frac{(# - \mu)^2}{2\sigma^2}\right)",
    rf"-\frac{{n}}{{2}} \ln(2\pi\sigma^2) - \frac{{1}}{{2\sigma^2}} {SUM} (x_i - \mu)^2",
    (r"\frac{\partial \ln L}{\partial \mu}", rf"\frac{{1}}{{\sigma^2}} {SUM} (x_i - \mu)"),
    (
        r"\frac{\partial \ln L}{\partial \sigma^2}",
        rf"-\frac{{n}}{{2\sigma^2}} + \frac{{1}}{{2\sigma^4}} {SUM} (x_i - \mu)^2",
    ),
    (r"\frac{\partial^2 \ln L}{\partial \mu^2}", r"-\frac{n}{\sigma^2}"),
)
_IN_SPACE = _Formulas(
    rf"\frac{{1}}{{\sqrt{{(2\pi)^d \det {_SIGMA}}}}}"
    rf" \exp\left(-\frac{{1}}{{2}} (# - {_MU})^T {_SIGMA}^{{-1}} (# - {_MU})\right)",
    rf"-\frac{{nd}}{{2}} \ln(2\pi) - \frac{{n}}{{2}} \ln(\det {_SIGMA})"
    rf" - \frac{{1}}{{2}} {SUM} ({_X} - {_MU})^T {_SIGMA}^{{-1}} ({_X} - {_MU})",
    (rf"\frac{{\partial \ln L}}{{\partial {_MU}}}", rf"{_SIGMA}^{{-1}} {SUM} ({_X} - {_MU})"),
    (
        rf"\frac{{\partial \ln L}}{{\partial {_SIGMA}^{{-1}}}}",
        rf"\frac{{n}}{{2}} {_SIGMA} - \frac{{1}}{{2}} {SUM} ({_X} - {_MU})({_X} - {_MU})^T",
    ),
    (rf"\frac{{\partial^2 \ln L}}{{\partial {_MU} \partial {_MU}^T}}", rf"-n {_SIGMA}^{{-1}}"),
)


def normal_density(dimension: int) -> Chain:
    formulas, x = (_ON_A_LINE, "x") if dimension == 1 else (_IN_SPACE, r"\mathbf{x}")
    return equalities(f"p({x})", formulas.density.replace("#", x))


def normal_working(problem: Estimate, work: Recorder, page: Page) -> None:
    is_line = problem.samples.dimension == 1
    formulas, x, space = (_ON_A_LINE, "x_i", "line") if is_line else (_IN_SPACE, _X, "space")
    letters = {"mean": r"\mu" if is_line else _MU, "variance": r"\sigma^2", "covariance": _SIGMA}
    likelihood = f"L({', '.join(letters[name] for name in problem.estimated)})"
    page.step("likelihood")
    page.show(equalities(likelihood, f"{PRODUCT} {formulas.density.replace('#', x)}"))
    page.step("logarithm")
    if page.in_full:
        page.go_on("logarithm.why")
    page.show(equalities(rf"\ln {likelihood}", formulas.logarithm))

    finds_mean = "mean" in problem.estimated
    finds_spread = problem.spread in work and page.wants("scatter")
    if finds_mean:
        page.step("normal.mean")
        page.show(equalities(*formulas.by_mean))
        page.say("normal.mean.root")
        page.show(work["mean"])
    if finds_spread:
        page.step(f"normal.{problem.spread}")
        if page.in_full and not is_line:
            page.go_on("normal.covariance.rules")
        page.show(equalities(*formulas.by_spread))
        page.say(f"normal.{problem.spread}.root")
        if finds_mean:
            page.go_on("normal.at_the_mean")
        page.show(*(work[name] for name in ("scatter", problem.spread) if name in work))

    is_singular = finds_spread and is_degenerate(work.values[problem.spread])
    page.step(f"normal.singular.{space}" if is_singular else "normal.maximum")
    if finds_mean and not is_singular:
        page.go_on(f"normal.maximum.mean.{space}", curvature=equalities(*formulas.mean_is_best))
    if finds_spread and not is_singular:
        page.go_on(f"normal.maximum.{problem.spread}")
    if "unbiased" in work and page.wants("unbiased"):
        page.say("normal.unbiased")
        page.show(work["unbiased"])


def uniform_working(problem: Estimate, work: Recorder, page: Page) -> None:
    letters = [{"low": r"\theta_1", "high": r"\theta_2"}[name] for name in problem.estimated]
    likelihood = f"L({', '.join(letters)})"
    page.step("uniform.likelihood")
    page.show(equalities(likelihood, r"\frac{1}{(\theta_2 - \theta_1)^n}"))
    page.step("uniform.derivative")
    lines = [equalities(rf"\ln {likelihood}", r"-n \ln(\theta_2 - \theta_1)")]
    for letter in letters:
        sign = "-" * (letter == r"\theta_2")
        lines.append(
            equalities(rf"\frac{{\partial \ln L}}{{\partial {letter}}}", rf"{sign}\frac{{n}}{{\theta_2 - \theta_1}}")
        )
    page.show(*lines)
    page.step("uniform.edge")
    for name, extreme in (("low", "smallest"), ("high", "largest")):
        if name in work and page.wants(extreme):
            page.say(f"uniform.{name}")
            page.show(*(work[own] for own in (extreme, name) if own in work))
    if is_one_point(problem, work):
        page.say("uniform.point")


def is_one_point(problem: Estimate, work: Recorder) -> bool:
    """Whether the estimated interval has no length."""
    ends = {**problem.known, **work.values}
    return equal(ends["low"], ends["high"])
