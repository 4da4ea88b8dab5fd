from fractions import Fraction

from generators import points

VOUCHED = "W"


def draw(rng):
    dimension, decimals, count = rng.choice([1, 2, 2, 3, 3]), rng.random() < 0.15, rng.choice([2, 3, 3, 3, 4])
    problem = {
        "classes": [points(rng, rng.choice([1, 1, 2]), dimension, 0, decimals) for _ in range(count)],
        "bias": rng.choice(["last", "last", "first", "none"]),
        "stop": rng.choice(["pass", "streak"]),
        "punish": rng.choice(["rivals", "winner"]),
        "rate": rng.choice([1, 1, 2, 0.5, Fraction(1, 3)]),
    }
    optional = {
        "ties": rng.choice(["lowest", "highest"]),
        "start": points(rng, count, dimension + (problem["bias"] != "none")),
        "query": points(rng, 2, dimension),
        "max_passes": rng.randint(1, 5),
    }
    return problem | {name: value for name, value in optional.items() if rng.random() < 0.4}
