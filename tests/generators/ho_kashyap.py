from fractions import Fraction

from generators import mse, points

VOUCHED = "w"


def draw(rng):
    problem = mse.draw(rng) | {"rate": rng.choice([1, 1, 0.5, Fraction(2, 3), 2])}
    if rng.random() < 0.6:  # classes that overlap, since the first fit separates most others
        problem |= {"classes": [points(rng, 3, 2) for _ in range(2)], "margins": 1, "query": points(rng, 2, 2)}
    return problem | ({"max_passes": rng.randint(1, 4)} if rng.random() < 0.5 else {})
