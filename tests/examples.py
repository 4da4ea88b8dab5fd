"""The problems that the common tests run on: the gallery, and seeded random ones of every kind."""

import random
from fractions import Fraction
from functools import cache
from pathlib import Path

import solver

ROOT = Path(__file__).parent.parent
GALLERY = sorted((ROOT / "problems").glob("*.yaml"))
PARAMETERS = {r"\sigma": 1.25, "m": 1.5, "p": 0.375, "v": 0.75, "a": 2.5, "b": 0.5, r"\theta": 1.75}
"""Values for the symbols that examples use, when their sheets are read back."""


def points(rng, count, dimension, shift=0, decimals=False):
    scale = 10 if decimals else 1
    whole = [[rng.randint(-4 * scale, 4 * scale) + shift * scale for _ in range(dimension)] for _ in range(count)]
    return [[x / scale if decimals else x for x in point] for point in whole]


def perceptron(rng):
    dimension, decimals = rng.randint(1, 3), rng.random() < 0.2
    problem = {
        "classes": [points(rng, rng.randint(1, 4), dimension, shift, decimals) for shift in (3, -2)],
        "mode": rng.choice(["sequential", "sequential", "batch", "dual"]),
        "bias": rng.choice(["last", "first", "none"]),
        "zero": rng.choice(["mistake", "mistake", "correct", "class-1", "class-2"]),
        "stop": rng.choice(["pass", "streak"]),
        "negate": rng.random() < 0.7,
        "rate": rng.choice([1, 1, 2, 0.1, Fraction(1, 3)]),
        "margin": rng.choice([0, 0, 0, 1]),
        "query": points(rng, 2, dimension),
    }
    if problem["mode"] != "dual":
        problem["start"] = points(rng, 1, dimension + (problem["bias"] != "none"))[0]
    return problem | ({"max_passes": rng.randint(1, 5)} if rng.random() < 0.2 else {})


def fisher(rng):
    dimension, decimals = rng.randint(1, 4), rng.random() < 0.4
    return {
        "classes": [points(rng, dimension + rng.randint(2, 5), dimension, shift, decimals) for shift in (2, -2)],
        "divisor": rng.choice(["none", "N", "N-1"]),
        "threshold": rng.choice(["weighted-mean", "midpoint"]),
        "query": points(rng, 3, dimension),
    } | ({"directions": points(rng, 2, dimension, 5)} if rng.random() < 0.3 else {})


def knn(rng):
    dimension, decimals = rng.randint(1, 4), rng.random() < 0.5
    problem = {
        "classes": [points(rng, rng.randint(3, 6), dimension, c, decimals) for c in range(rng.randint(2, 4))],
        "k": rng.choice([1, 1, 2, 3, 5]),
        "metric": rng.choice(["euclidean", "euclidean", "manhattan", "chebyshev"]),
    }
    return problem | ({"query": points(rng, rng.choice([1, 2, 6]), dimension)} if rng.random() < 0.8 else {})


def density(rng, family):
    place, size = rng.randint(-3, 3), rng.choice([1, 2, 3, Fraction(1, 2), Fraction(3, 2)])
    return {"family": family} | {
        "normal": {"mean": place, rng.choice(["sd", "variance"]): size},
        "uniform": {"low": place, "high": place + 2 * size},
        "exponential": {"rate": size},
        "laplace": {"location": place, "scale": size},
        "cauchy": {"location": place, "scale": size},
        "rayleigh": {"sigma": size},
        "triangular": {"low": place, "mode": place + rng.randint(0, 3) * size, "high": place + 3 * size},
    }[family]


def bayes_threshold(rng):
    families = ["normal", "normal", "uniform", "exponential", "laplace", "cauchy", "rayleigh", "triangular"]
    count, first = rng.choice([2, 2, 2, 3]), rng.choice(families)
    weights = [rng.randint(1, 4) for _ in range(count)]
    problem = {
        "densities": [density(rng, first if rng.random() < 0.7 else rng.choice(families)) for _ in range(count)],
        "priors": [Fraction(weight, sum(weights)) for weight in weights],
        "query": [rng.randint(-30, 30) / 10 + 0.01],
    }
    if rng.random() < 0.5:
        loss = [[rng.choice([0, 0, 1]) if i == j else rng.randint(3, 8) for j in range(count)] for i in range(count)]
        loss = [[*row, 2] for row in loss] if rng.random() < 0.3 else loss
        rows = rng.choice(["truth", "decision"])
        problem |= {"loss": loss if rows == "truth" else list(zip(*loss, strict=True)), "loss_rows": rows}
    return problem


def written(rng):
    return {"text": f"Explain why $x^{{{rng.randint(2, 9)}}}$ is not linear.", "answer": r"Since $\frac{1}{2} < 1$."}


DRAW = {"bayes-threshold": bayes_threshold, "perceptron": perceptron, "fisher": fisher, "knn": knn, "written": written}


def drawn(kind, seed):
    return {"kind": kind} | DRAW[kind](random.Random(f"{kind} {seed}"))


@cache
def solved(kind, seed):
    return solver.solve(drawn(kind, seed))
