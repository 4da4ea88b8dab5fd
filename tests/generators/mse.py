from fractions import Fraction

from generators import points

VOUCHED = "w"


def draw(rng):
    dimension, decimals, apart = rng.randint(1, 3), rng.random() < 0.2, rng.choice([0, 1, 3])
    classes = [points(rng, rng.randint(1, 4), dimension, shift, decimals) for shift in (apart, -apart)]
    margins = [rng.choice([1, 2, 3, Fraction(1, 2)]) for group in classes for _ in group]
    return {
        "classes": classes,
        "bias": rng.choice(["last", "first", "none"]),
        "margins": rng.choice([1, 2, margins]),
        "query": points(rng, 2, dimension),
    }
