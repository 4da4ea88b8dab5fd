from fractions import Fraction

from generators import mse, points

VOUCHED = "w"


def draw(rng):
    problem = mse.draw(rng)
    size = len(problem["query"][0]) + (problem["bias"] != "none")
    return problem | {
        "start": points(rng, 1, size)[0],
        "rate": rng.choice([0.1, 0.01, 0.05, Fraction(1, 30), 1]),
        "schedule": rng.choice(["constant", "constant", "decreasing"]),
        **rng.choice([{}, {"steps": rng.randint(1, 12)}, {"max_passes": 2}]),
    }
