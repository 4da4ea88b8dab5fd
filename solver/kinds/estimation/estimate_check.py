"""Closing checks of estimates. Where a problem has no samples, or has symbols, they are made on trial numbers."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import sympy

from solver.exact.charts import Interval
from solver.exact.compare import compare, equal, sample_values
from solver.exact.numeric import approximate, arithmetic, as_function, as_numerical
from solver.exact.values import NUMERICAL_DIGITS, ONE, ZERO, Scalar, Value, Vector, X, scalars, substitute
from solver.kinds.estimation.estimate_likelihood import COUNT, log_likelihood
from solver.kinds.estimation.estimate_maximum import LARGEST, SMALLEST
from solver.kinds.estimation.estimate_model import Model, symbol_on, typical
from solver.kinds.estimation.estimate_normal import (
    SUM,
    average_name,
    count_of,
    mean_symbols,
    scatter_symbols,
    spread_name,
)
from solver.kinds.estimation.estimate_posterior import Prior
from solver.steps.formula import Labelled, OuterSum, Quantity, Term, Worked, total
from solver.steps.recorder import Equality, Recorder, agree, confirm

_NUDGE = sympy.Rational(1, 10**9)
_NOISE = sympy.Rational(1, 10**35)


class Checks(NamedTuple):
    trial: Sequence[Vector] = ()
    """The samples that were tried, where the problem has none."""
    symbols: Mapping[Scalar, Scalar] = {}
    """The numbers that were tried for the problem's symbols."""
    likelihoods: Sequence[tuple[Scalar, Scalar]] = ()
    """At the estimate and beside it."""
    equalities: Mapping[str, Equality] = {}
    """Each under the key of its sentence."""


def check_maximum(model: Model, samples: Sequence[Scalar], estimate: Scalar) -> Checks:
    """By the product of the densities themselves, with neither logarithm nor derivative."""
    symbols = sample_values(model.symbols.union(*(x.free_symbols for x in samples)))
    numbers, totals, mean = dict(symbols), log_likelihood(model).totals, symbol_on("xbar", model.support)
    model = model.given(symbols)
    points = [x.xreplace(symbols) for x in samples] or _trial_samples(model)
    if not samples:
        numbers |= {own.symbol: sum(own.summand.xreplace(symbols | {X: x}) for x in points) for own in totals}
        numbers |= {COUNT: ONE * len(points), mean: sum(points) / len(points), SMALLEST: points[0], LARGEST: points[-1]}
    best = substitute(estimate, numbers)
    # An estimator is the root of the derivative even for samples that put it out of an author's range.
    is_allowed = model.range.holds if samples or model.range.holds(best) else lambda _: True
    size, top = abs(best) or ONE, _likelihood(model, points, best)
    confirm(top is not None and top > 0, "the samples are impossible at the estimate")
    unit = sympy.Integer(10) ** int(sympy.floor(sympy.log(as_numerical(approximate(size)), 10) - sympy.S(3) / 10))
    beside = [(sympy.ceiling(best / unit - _NOISE) - 1) * unit, best, (sympy.floor(best / unit + _NOISE) + 1) * unit]
    heights = {}
    for value in filter(is_allowed, (*beside, best - size * _NUDGE, best + size * _NUDGE)):
        if (height := _likelihood(model, points, value)) is not None:
            confirm(height <= top * (1 + _NOISE), "the likelihood is greater beside the estimate")
            heights[value] = height
    return Checks([] if samples else [(x,) for x in points], symbols, [(v, heights[v]) for v in beside if v in heights])


def _trial_samples(model: Model) -> list[Scalar]:
    value = typical(model.range.ends)
    value = whole if model.range.ends.holds(whole := sympy.ceiling(value)) else value
    low, high = model.given({model.parameter: value}).support
    if model.is_discrete:
        return [sympy.Min(low + step, high) for step in (0, 1, 3)]
    if low.is_finite and high.is_finite:
        return [low + (high - low) * sympy.Rational(share, 10) for share in (2, 6, 9)]
    return [
        (sympy.floor(low) if low.is_finite else sympy.ceiling(high) - 7 if high.is_finite else ZERO) + step
        for step in (1, 2, 6)
    ]


def _likelihood(model: Model, samples: Sequence[Scalar], value: Scalar) -> Scalar | None:
    """None where the formula has no real value."""

    support = Interval(*(end.xreplace({model.parameter: value}) for end in model.support))
    if not all(support.covers(Interval(x, x)) for x in samples):
        return ZERO
    context = arithmetic(NUMERICAL_DIGITS + 10)
    density = model.density.xreplace({model.parameter: value if value in (0, 1) else as_numerical(approximate(value))})
    try:
        function = as_function(density.xreplace({sympy.factorial(X): ONE}), context)
        product = context.fprod(function(context.mpf(approximate(x))) ** k for x, k in Counter(samples).items())
    except (ArithmeticError, KeyError):
        return None
    if density.has(sympy.factorial):
        product /= context.fprod(context.factorial(int(x)) for x in samples)
    return as_numerical(product) if not product.imag and context.isfinite(product) else None


def check_uniform(samples: Sequence[Scalar], known: Mapping[str, Value], work: Recorder) -> Checks:
    """The interval holds every sample, and none shorter does."""
    points = list(samples) or [ONE, 2 * ONE, 6 * ONE]
    for name, side in (("low", -1), ("high", 1)):
        if name not in known:
            end = work.values[name].xreplace({SMALLEST: points[0], LARGEST: points[-1]})
            confirm(max(side * compare(x, end) for x in points) == 0, "an end is not the outermost sample")
    return Checks()


def _put_in(value: Value, numbers: dict[Scalar, Scalar]) -> Value:
    return tuple(_put_in(entry, numbers) for entry in value) if isinstance(value, tuple) else substitute(value, numbers)


def check_normal(points: Sequence[Vector], dimension: int, known: Mapping[str, Value], work: Recorder) -> Checks:
    """The likelihood equations hold, by the deviations for the mean and by the moments for the spread."""
    trial = [] if points else [tuple(ONE * (k ** (j + 1) % 7) for j in range(dimension)) for k in (1, 2, 6)]
    samples = [Quantity(point if dimension > 1 else point[0]) for point in points or trial]
    n, x = count_of(samples), "x_i" if dimension == 1 else r"\mathbf{x}_i"
    average = Quantity((1 / n * total(samples)).value, average_name(dimension))
    centre = Quantity(known.get("mean", average.value), r"\mu" if dimension == 1 else r"\boldsymbol{\mu}")

    def square(term: Term) -> Term:
        return term**2 if dimension == 1 else OuterSum([term])

    def estimate(name: str) -> Quantity:
        if points:
            return work.quantity(name)
        scatter = total(square(sample - centre) for sample in samples).value
        letters, values = (mean_symbols(dimension), scatter_symbols(dimension)), (average.value, scatter)
        numbers = dict(zip(scalars(letters), scalars(values), strict=True)) | {COUNT: n.value}
        return Quantity(_put_in(work.values[name], numbers), work[name].name)

    checks = {}
    if "mean" not in known:
        mean = estimate("mean")
        deviations = Labelled(f"{SUM} ({x} - {mean.name})", total(Quantity((own - mean).value) for own in samples))
        checks["mean"] = agree(deviations, Quantity((0 * mean).value), "the mean is off centre")
    if spread_name(dimension) not in known:
        squares = OuterSum(samples) if dimension > 1 else total(map(square, samples))
        summed = Labelled(f"{SUM} {x}^2" if dimension == 1 else f"{SUM} {x}{x}^T", Quantity(squares.value))
        moments = 1 / n * summed - square(average)
        moments = moments + square(average - centre) if "mean" in known else moments
        checks["spread"] = agree(moments, estimate(spread_name(dimension)), "the spread differs by moments")
    return Checks(trial, equalities=checks)


def check_normal_posterior(prior: Prior, spread: Value, n: Quantity, work: Recorder) -> dict[str, Equality]:
    """Precisions add, and the posterior's slope is 0 at its mean."""
    centre, width = prior.quantities()
    is_line = not isinstance(spread, tuple)
    noise = Quantity(spread, r"\sigma^2" if is_line else r"\boldsymbol{\Sigma}")
    average, mean = work.quantity("sample_mean"), work.quantity("posterior_mean")
    confirm(equal(work.values["map"], mean.value), "the mode of a normal density is not its mean")
    if is_line:
        slope = n * (average - mean) / noise + (centre - mean) / width
        precision = agree(n / noise + 1 / width, 1 / work.quantity("posterior_variance"), "precisions do not add")
    else:
        slope = n * noise**-1 * (average - mean) + width**-1 * (centre - mean)
        by_sum = width - width * (width + 1 / n * noise) ** -1 * width
        precision = agree(by_sum, work.quantity("posterior_covariance"), "the covariance differs")
    level = agree(slope, Quantity((0 * mean).value), "the posterior is not level at its mean")
    return {"precision" if is_line else "covariance": precision, "level": level}


def check_posterior(model: Model, prior: Prior, totals: dict[Scalar, Scalar], work: Recorder) -> dict[str, Equality]:
    """The posterior has the slope of the prior times the likelihood, and its moments about 0 give the variance."""
    t, is_beta = model.parameter, prior.family == "beta"

    def slope(first: Scalar, second: Scalar) -> Scalar:
        return (first - 1) / t - ((second - 1) / (1 - t) if is_beta else second)

    first, second = (work.quantity(f"posterior_{name}") for name in prior.parameters)
    of_samples = log_likelihood(model).of_one.diff(t)
    n, summed = totals.get(COUNT, COUNT), next(value for symbol, value in totals.items() if symbol != COUNT)
    by_bayes = slope(*prior.parameters.values()) + n * of_samples.xreplace({X: summed / n})
    confirm(equal(by_bayes, slope(first.value, second.value)), "the posterior is not prior times likelihood")
    mode, scale = work.values["map"], first + second if is_beta else second
    is_level = mode in (0, 1) or equal(by_bayes.xreplace({t: mode}), ZERO)
    confirm(is_level, "the posterior is not level at its mode")
    squares = first * (first + 1) / (scale * (scale + 1) if is_beta else scale**2)
    by_moments = Worked(squares) - Worked(work.quantity("posterior_mean") ** 2)
    return {"moments": agree(by_moments, work.quantity("posterior_variance"), "the variance differs by moments")}
