"""Densities as a problem gives them, and what SciPy makes of them."""

from itertools import pairwise

import numpy as np
import sympy
from scipy import stats


def normal(mean, sd):
    return {"family": "normal", "mean": mean, "sd": sd}


def family(name, **parameters):
    return {"family": name, **parameters}


def on(pdf, low, high):
    return {"pdf": pdf, "support": [low, high]}


def in_scipy(density):
    d = {name: float(value) for name, value in density.items() if name != "family"}
    return {
        "normal": lambda: stats.norm(d["mean"], d.get("sd") or d["variance"] ** 0.5),
        "uniform": lambda: stats.uniform(d["low"], d["high"] - d["low"]),
        "exponential": lambda: stats.expon(scale=1 / d["rate"]),
        "laplace": lambda: stats.laplace(d["location"], d["scale"]),
        "cauchy": lambda: stats.cauchy(d["location"], d["scale"]),
        "rayleigh": lambda: stats.rayleigh(scale=d["sigma"]),
        "triangular": lambda: stats.triang(
            (d["mode"] - d["low"]) / (d["high"] - d["low"]), d["low"], d["high"] - d["low"]
        ),
    }[density["family"]]()


def best_errors(laws):
    """By brute force, both errors as thin slices of the line go to class 2 in the order of their likelihood ratios."""
    edges = np.unique([-np.inf, np.inf, *np.concatenate([law.ppf(np.linspace(0, 1, 20_001)) for law in laws])])
    first, second = (np.diff(law.cdf(edges)) for law in laws)
    order = np.argsort(np.arctan2(first, second))
    return np.r_[0, np.cumsum(first[order])], 1 - np.r_[0, np.cumsum(second[order])]


def errors_of(values, laws):
    """Those of the rule in a solution."""
    edges = [-np.inf, *map(float, values["thresholds"]), np.inf]
    parts = list(zip(pairwise(edges), values["regions"], strict=True))
    return [
        sum(law.cdf(high) - law.cdf(low) for (low, high), decision in parts if decision == other)
        for law, other in zip(laws, "21", strict=True)
    ]


def are_exactly(values, expected):
    """Equal to 40 digits, and with no float."""
    gaps = [value - sympy.sympify(text) for value, text in zip(values, expected, strict=True)]
    point = {symbol: sympy.Rational(len(symbol.name), 7) for gap in gaps for symbol in gap.free_symbols}
    return all(not gap.has(sympy.Float) and abs(gap.subs(point).evalf(50)) < 1e-40 for gap in gaps)
