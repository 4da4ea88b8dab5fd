"""Times one formula with its substitution and result, beside handcalcs: python benchmarks/formula.py"""

import random
import statistics
import time
from collections.abc import Callable
from typing import Any

import sympy
from handcalcs.handcalcs import LatexRenderer
from measuring import Result

from solver.document.numbers import Numbers
from solver.document.typeset import chain
from solver.export.latex import maths
from solver.steps.formula import Call, Quantity, Term

TIMES = 100
FORMULAS: dict[str, Callable[..., Term]] = {
    "(a - b) / (c - d) * (p / q)": lambda a, b, c, d, p, q: (a - b) / (c - d) * (p / q),
    "a * b + c * d + p": lambda a, b, c, d, p, q: a * b + c * d + p,
    "a * p / (a * p + b * q)": lambda a, b, c, d, p, q: a * p / (a * p + b * q),
    "sqrt((a - b)**2 + (c - d)**2)": lambda a, b, c, d, p, q: Call("sqrt", (a - b) ** 2 + (c - d) ** 2),
}
"""A likelihood-ratio threshold, a score, a posterior and a distance."""


def ours(source: str, values: dict[str, int]) -> str:
    term = FORMULAS[source](**{name: Quantity(sympy.Integer(value), name) for name, value in values.items()})
    return maths(chain("r", term, Numbers(), display=True).box())


def theirs(source: str, values: dict[str, int]) -> str:
    """As its cell magic does, which first runs the line."""
    names: dict[str, Any] = {**values, "sqrt": lambda number: number**0.5}
    exec(f"r = {source}", names)
    return str(LatexRenderer(f"r = {source}", names, {"override": "", "precision": 4, "sci_not": None}).render())


def timed() -> dict[str, tuple[float, float]]:
    """Median seconds, on fresh numbers each time."""
    rng, found = random.Random(0), {}
    for source in FORMULAS:
        times: dict[Any, list[float]] = {ours: [], theirs: []}
        for _ in range(TIMES):
            values = dict(zip("abcdpq", rng.sample(range(1, 100), 6), strict=True))
            for render, own in times.items():
                start = time.perf_counter()
                render(source, values)
                own.append(time.perf_counter() - start)
        found[source] = statistics.median(times[ours]), statistics.median(times[theirs])
    return found


def measure() -> list[Result]:
    ratios = [rival / own for own, rival in timed().values()]
    measured = f"{statistics.median(ratios):.0f}× faster; {min(ratios):.0f}× to {max(ratios):.0f}× by formula"
    work = "One rendered formula, substitution and result"
    return [Result(work, "handcalcs", "20× faster", measured, statistics.median(ratios) >= 20)]


if __name__ == "__main__":
    print("| Formula | Ours, ms | handcalcs, ms | Ratio |\n|---|---|---|---|")
    for source, (own, rival) in timed().items():
        print(f"| `{source}` | {1000 * own:.2f} | {1000 * rival:.1f} | {rival / own:.0f} |")
