from fractions import Fraction
from itertools import product

from generators import points

VOUCHED = "g"


def draw(rng):
    dimension = rng.choice([1, 2, 2, 3])
    problem = {
        "classes": [points(rng, rng.randint(1, 3), dimension, shift, rng.random() < 0.1) for shift in (1, -1)],
        "stop": rng.choice(["pass", "streak"]),
        "query": points(rng, 2, dimension),
    }
    if rng.random() < 0.5:
        orders = [list(own) for own in product(range(3), repeat=dimension) if sum(own) <= 2]
        problem["hermite"] = orders[:1] + rng.sample(orders[1:], rng.randint(1, min(len(orders) - 1, 4)))
    else:
        problem["alpha"] = rng.choice([1, 1, 2, 0.1, Fraction(1, 2)])
    return problem | ({"max_passes": rng.randint(1, 4)} if rng.random() < 0.3 else {})
