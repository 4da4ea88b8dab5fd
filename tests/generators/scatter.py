from fractions import Fraction

from generators import points

VOUCHED = "directions"
FREE = {"directions": lambda value: sum(entry != "0" for entry in value[1:]) == 0}  # it lies along an axis


def draw(rng):
    dimension, count = rng.randint(1, 3), rng.randint(2, 4)
    classes = [points(rng, rng.randint(3, 4), dimension, 2 * c - 2) for c in range(count)]
    weights = [rng.randint(1, 3) for _ in classes]
    priors = {"priors": [Fraction(weight, sum(weights)) for weight in weights]}
    return {"classes": classes} | (priors if rng.random() < 0.4 else {})
