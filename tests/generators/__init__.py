"""For each kind, a module whose `draw` gives a seeded random problem.

Its `VOUCHED` names a value that the closing check must stop if it is wrong. `FREE`, if it has one, says whether a value
may still be right with an entry changed.
"""

from fractions import Fraction


def points(rng, count, dimension, shift=0, decimals=False):
    scale = 10 if decimals else 1
    whole = [[rng.randint(-4 * scale, 4 * scale) + shift * scale for _ in range(dimension)] for _ in range(count)]
    return [[x / scale if decimals else x for x in point] for point in whole]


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
