"""The estimates of a normal density, in any dimension (Duda, Hart and Stork, sections 3.2.2 and 3.2.3)."""

from collections.abc import Mapping, Sequence

import sympy

from solver.exact import linear
from solver.exact.compare import UnknownSignError, sign
from solver.exact.values import ONE, Value, Vector
from solver.kinds import statistics
from solver.kinds.estimation.estimate_likelihood import COUNT
from solver.steps.formula import Labelled, Quantity, Term, Worked, total
from solver.steps.recorder import Recorder

SUM = r"\sum_{i=1}^{n}"


def count_of(points: Sequence[object]) -> Quantity:
    return Quantity(ONE * len(points) if points else COUNT, "n")


def spread_name(dimension: int) -> str:
    return "variance" if dimension == 1 else "covariance"


def average_name(dimension: int) -> str:
    return r"\bar{x}" if dimension == 1 else r"\bar{\mathbf{x}}"


def mean_symbols(dimension: int) -> Value:
    """The mean of n samples."""
    if dimension == 1:
        return sympy.Symbol("xbar", real=True)
    return tuple(sympy.Symbol(f"xbar{i + 1}", real=True) for i in range(dimension))


def scatter_symbols(dimension: int) -> Value:
    if dimension == 1:
        return sympy.Symbol("S", positive=True)
    axes = range(1, dimension + 1)
    return tuple(tuple(sympy.Symbol(f"S{min(i, j)}{max(i, j)}", real=True) for j in axes) for i in axes)


def sample_mean(points: Sequence[Vector], dimension: int) -> Term:
    label = rf"\frac{{1}}{{n}} {SUM} " + ("x_i" if dimension == 1 else r"\mathbf{x}_i")
    if not points:
        return Labelled(label, Quantity(mean_symbols(dimension)))
    if dimension > 1:
        return Labelled(label, statistics.mean(0, points))
    return Labelled(label, Worked(total(Quantity(x) for (x,) in points)) / len(points))


def _scatter(points: Sequence[Vector], dimension: int, centre: Quantity) -> Labelled:
    if dimension > 1:
        deviation = rf"(\mathbf{{x}}_i - {centre.name})"
        summed = statistics.scatter(0, points, centre, "none") if points else Quantity(scatter_symbols(dimension))
        return Labelled(f"{SUM} {deviation}{deviation}^T", summed)
    squares = [Worked(Quantity((Quantity(x) - centre).value) ** 2) for (x,) in points]
    return Labelled(f"{SUM} (x_i - {centre.name})^2", total(squares) if points else Quantity(scatter_symbols(1)))


def estimate_normal(points: Sequence[Vector], dimension: int, known: Mapping[str, Value], work: Recorder) -> None:
    mu, sigma, S = (r"\mu", r"\hat{\sigma}^2", "S")
    if dimension > 1:
        mu, sigma, S = (r"\boldsymbol{\mu}", r"\hat{\boldsymbol{\Sigma}}", r"\mathbf{S}")
    if "mean" not in known:
        centre = work.let("mean", rf"\hat{{{mu}}}", sample_mean(points, dimension))
    elif work.errs("known-mean-ignored"):
        centre = Quantity(sample_mean(points, dimension).value, mu)
    else:
        centre = Quantity(known["mean"], mu)
    if spread_name(dimension) in known:
        return
    n, summed = count_of(points), _scatter(points, dimension, centre)
    scatter = work.let("scatter", S, summed) if points else summed

    def divided(*, is_unbiased: bool) -> Term:
        divisor = n - 1 if is_unbiased else n
        quotient = scatter / divisor if dimension == 1 else 1 / divisor * scatter
        written_out = rf"\frac{{1}}{{{'n - 1' if is_unbiased else 'n'}}} {summed.label}"
        return quotient if points else Labelled(written_out, Quantity(quotient.value))

    work.let(spread_name(dimension), sigma, divided(is_unbiased=work.errs("divisor")))
    if "mean" not in known and len(points) != 1:
        work.let("unbiased", "s^2" if dimension == 1 else r"\mathbf{C}", divided(is_unbiased=True))


def is_degenerate(spread: Value) -> bool:
    """Whether the samples have no spread in some direction, so that the likelihood has no bound."""
    try:
        return sign(linear.determinant(spread) if isinstance(spread, tuple) else spread) == 0
    except UnknownSignError:
        return False
