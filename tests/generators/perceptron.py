from fractions import Fraction

from generators import points

VOUCHED = "w"


def draw(rng):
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
