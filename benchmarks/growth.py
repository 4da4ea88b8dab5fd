"""How time and memory grow with each kind's size, beside what its algorithm needs: python benchmarks/growth.py"""

import gc
import random
import time
import tracemalloc
from collections.abc import Callable, Iterator
from itertools import pairwise
from math import log
from typing import Any, NamedTuple
from unittest.mock import patch

from measuring import Result

import solver
from solver import limits

LEEWAY = 2
"""For what no bound counts: fractions that lengthen with their sums, caches that overflow, and the clock's noise."""
_TRACED_SECONDS, _TRACED_UP_TO = 300, 0.3
"""Tracing memory slows a run several times, so it gets more time, and at 100× only a quick run is traced."""
Fields = dict[str, Any]
Draw = Callable[[int, random.Random], Fields]

NEEDS: dict[str, Callable[[int, Callable[[str], int]], float]] = {
    "n": lambda n, _: n,
    "n log n": lambda n, _: n * log(n),
    "n²": lambda n, _: n**2,
    "n³": lambda n, _: n**3,
    "n × passes": lambda n, value: n * value("passes"),
}
"""The work for a size n, given the values of the run."""


class Case(NamedTuple):
    kind: str
    grows: str
    sizes: tuple[int, ...]
    need: str
    draw: Draw


class Cost(NamedTuple):
    seconds: float
    megabytes: float | None
    need: float


def cloud(count: int, rng: random.Random, centre: tuple[float, float] = (3, 3), reach: float = 3) -> list[list[float]]:
    return [[round(rng.uniform(own - reach, own + reach), 2) for own in centre] for _ in range(count)]


def classes(gap: float, **options: Any) -> Draw:
    """n samples in two squares, which overlap if the gap between their centres is under 6."""

    def draw(n: int, rng: random.Random) -> Fields:
        both = [cloud(n // 2, rng), cloud(n // 2, rng, (3 + gap, 4))]
        return {"classes": both, "query": cloud(1, rng)} | options

    return draw


def queries(**options: Any) -> Draw:
    return lambda n, rng: classes(7, **options)(10, rng) | {"query": cloud(n, rng)}


def many_classes(**options: Any) -> Draw:
    def draw(n: int, rng: random.Random) -> Fields:
        return {"classes": [cloud(4, rng, (7 * (c % 6), 7 * (c // 6))) for c in range(n)]} | options

    return draw


def points(**options: Any) -> Draw:
    return lambda n, rng: {"samples": cloud(n, rng)} | options


def without_query(draw: Draw) -> Draw:
    return lambda n, rng: {name: value for name, value in draw(n, rng).items() if name != "query"}


def steps(field: str, **options: Any) -> Draw:
    """On samples that no line separates."""

    def draw(n: int, rng: random.Random) -> Fields:
        size = rng.randint(2, 50)
        return {"classes": [[[0, 0], [size, size]], [[0, size], [size, 1]]], field: n} | options

    return draw


def at_points(function: Callable[[random.Random], Fields]) -> Draw:
    return lambda n, rng: function(rng) | {"query": cloud(n, rng)}


def weights(rng: random.Random) -> Fields:
    return {"w": [rng.randint(1, 99), rng.randint(-99, 99)], "w0": rng.randint(-99, 99)}


def cases() -> Iterator[Case]:
    samples, few, many = (10, 100, 1000), (1, 10, 100), (2, 20)
    apart, mixed, one_query = 7, 3, {"query": [3, 3]}
    normal, words = {"window": "normal", "width": 1}, ("a", "b", "c")

    for kind, gap, need, options in (
        ("perceptron", apart, "n", {"max_passes": 3}),
        ("multiclass-perceptron", apart, "n", {"max_passes": 3}),
        ("fisher", mixed, "n", {}),
        ("mse", mixed, "n", {}),
        ("widrow-hoff", mixed, "n", {"rate": 0.01}),
        ("ho-kashyap", mixed, "n", {"max_passes": 3}),
        ("svm", apart, "n", {}),
        ("naive-bayes", mixed, "n", {"continuous": [1, 2]}),
        ("gaussian-bayes", mixed, "n", {}),
        ("mahalanobis", mixed, "n", {}),
        ("parzen", mixed, "n", normal),
        ("knn", mixed, "n log n", {"k": 3}),
        ("edited-nn", mixed, "n²", {}),
        ("condensed-nn", mixed, "n²", {}),
    ):
        yield Case(kind, "samples", samples, need, classes(gap, **options))
        yield Case(kind, "queries", few, "n", queries(**options))
    yield Case("potential-function", "samples", samples[:2], "n²", classes(mixed, max_passes=3))
    yield Case("potential-function", "queries", few, "n", queries())
    yield Case("solution-region", "samples", samples, "n log n", without_query(classes(apart)))
    yield Case("scatter", "samples", samples, "n", without_query(classes(mixed)))
    for method, options, sizes, need in (
        ("leave-one-out", {}, samples[:2], "n²"),
        ("k-fold", {"folds": 5}, (30, 300), "n"),
    ):
        around = classes(mixed, classifier="mahalanobis", method=method, **options)
        yield Case("error-rate", f"samples, {method}", sizes, need, without_query(around))

    yield Case("pca", "samples", samples, "n", points())
    yield Case("k-means", "samples", samples, "n × passes", points(k=3))
    yield Case("max-min", "samples", samples, "n", points(theta=0.5))
    yield Case("hierarchical", "samples", (8, 80), "n²", points())
    yield Case("knn-density", "samples", samples, "n log n", points(k=3, **one_query))
    yield Case("knn-density", "queries", few, "n", lambda n, rng: points(k=3, query=cloud(n, rng))(10, rng))
    yield Case("dichotomies", "samples", (4, 40), "n³", points())
    yield Case("estimate", "samples", samples, "n", points(family="normal"))
    yield Case(
        "confusion",
        "samples",
        samples,
        "n",
        lambda n, rng: {name: [*words, *rng.choices(words, k=n - 3)] for name in ("labels", "predicted")},
    )

    for kind in ("perceptron", "multiclass-perceptron", "potential-function"):
        hermite = {"hermite": [[0, 0], [1, 0], [0, 1]]} if kind == "potential-function" else {}
        yield Case(kind, "passes", (4, 40, 400), "n", steps("max_passes", **hermite))
    yield Case("widrow-hoff", "steps", samples, "n", steps("steps", rate=0.0001))
    yield Case("ho-kashyap", "passes", (4, 40, 400), "n", lambda n, rng: classes(3, max_passes=n, rate=0.1)(20, rng))

    yield Case("multiclass-perceptron", "classes", many, "n³", many_classes(max_passes=3))
    for kind, need, options in (
        ("gaussian-bayes", "n²", one_query),
        ("mahalanobis", "n²", one_query),
        ("naive-bayes", "n²", {"continuous": [1, 2], **one_query}),
        ("parzen", "n", normal | one_query),
        ("knn", "n log n", one_query),
        ("scatter", "n", {}),
    ):
        yield Case(kind, "classes", many, need, many_classes(**options))
    yield Case(
        "bayes-decision", "classes", many, "n²", lambda n, rng: {"likelihoods": [rng.randint(1, 99) for _ in range(n)]}
    )
    yield Case(
        "bayes-threshold",
        "classes",
        (2, 10),
        "n²",
        lambda n, rng: {
            "densities": [{"family": "normal", "mean": mean, "variance": 4} for mean in rng.sample(range(100), n)]
        },
    )

    yield Case(
        "discriminants",
        "functions",
        (3, 12),
        "n³",
        lambda n, rng: {"rule": "max", "functions": [weights(rng) for _ in range(n)]},
    )
    given: dict[str, Callable[[random.Random], Fields]] = {
        "discriminants": lambda rng: {"rule": "max", "functions": [weights(rng) for _ in range(3)]},
        "hyperplane": lambda rng: {"function": weights(rng)},
        "generalized-discriminant": lambda rng: {"function": f"x1^2 - {rng.randint(2, 99)} x1 x2 + 3"},
    }
    for kind, function in given.items():
        yield Case(kind, "queries", few, "n", at_points(function))


def run(case: Case, size: int, seed: int) -> tuple[float, solver.Solution]:
    """Each seed gives other numbers, so that no cache does the work."""
    problem = {"kind": case.kind} | case.draw(size, random.Random(f"{case.kind} {case.grows} {size} {seed}"))
    gc.collect()
    gc.freeze()  # so that no run pays for sweeping what the others left in caches
    start = time.process_time()
    solution = solver.solve(problem)
    solution.render("markdown")
    return time.process_time() - start, solution


def cost(case: Case, size: int) -> Cost:
    seconds, solution = run(case, size, 1)
    need = NEEDS[case.need](size, lambda name: int(solution.values[name]))
    if size in case.sizes[2:] and seconds > _TRACED_UP_TO:
        return Cost(seconds, None, need)
    with patch.object(limits, "SECONDS", _TRACED_SECONDS):
        tracemalloc.start()
        run(case, size, 2)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    return Cost(seconds, peak / 1e6, need)


def costs(case: Case) -> list[Cost]:
    run(case, case.sizes[0], 0)  # which imports what the kind needs
    return [cost(case, size) for size in case.sizes]


def excess(found: list[Cost]) -> float:
    """The greatest growth from one size to the next, in time or in memory, over the growth of the need."""
    return max(
        after / before / (large.need / small.need)
        for small, large in pairwise(found)
        for before, after in ((small.seconds, large.seconds), (small.megabytes, large.megabytes))
        if before and after
    )


def summary(excesses: dict[Case, float]) -> Result:
    kinds, over = {case.kind for case in excesses}, {case.kind for case, own in excesses.items() if own > LEEWAY}
    worst = max(excesses, key=excesses.__getitem__)
    return Result(
        "Ten times the samples, queries, steps or classes",
        "The usual size",
        "Growth as the algorithm needs",
        f"{len(kinds - over)} of {len(kinds)} kinds; at most {excesses[worst]:.1f}× the need "
        f"(`{worst.kind}`, {worst.grows})",
        not over,
    )


def measure() -> list[Result]:
    return [summary({case: excess(costs(case)) for case in cases()})]


if __name__ == "__main__":
    print("| Kind | n | Sizes | ms | MB | Need | Growth over need |\n|---|---|---|---|---|---|---|")
    excesses = {}
    for case in cases():
        found = costs(case)
        excesses[case] = excess(found)
        cells = (
            f"`{case.kind}`",
            case.grows,
            ", ".join(map(str, case.sizes)),
            ", ".join(f"{own.seconds * 1000:.0f}" for own in found),
            ", ".join(f"{own.megabytes:.1f}" for own in found if own.megabytes),
            case.need,
            f"{excesses[case]:.2f}",
        )
        print(f"| {' | '.join(cells)} |", flush=True)
    print(f"\n{summary(excesses).measured}")
