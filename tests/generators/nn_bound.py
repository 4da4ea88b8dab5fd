from fractions import Fraction

VOUCHED = "upper"


def draw(rng):
    error = rng.choice([rng.randint(0, 50) / 100, rng.randint(1, 30) / 100, Fraction(1, rng.randint(2, 12))])
    return {"bayes_error": error, "class_count": rng.choice([2, 3, 4, 5, 10, 26])}
