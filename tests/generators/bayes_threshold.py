from fractions import Fraction

from generators import density

VOUCHED = "thresholds"


def draw(rng):
    families = ["normal", "normal", "uniform", "exponential", "laplace", "cauchy", "rayleigh", "triangular"]
    count, first = rng.choice([2, 2, 2, 3]), rng.choice(families)
    weights = [rng.randint(1, 4) for _ in range(count)]
    problem = {
        "densities": [density(rng, first if rng.random() < 0.7 else rng.choice(families)) for _ in range(count)],
        "priors": [Fraction(weight, sum(weights)) for weight in weights],
        "query": [rng.randint(-30, 30) / 10 + 0.01],
    }
    if rng.random() < 0.5:
        loss = [[rng.choice([0, 0, 1]) if i == j else rng.randint(3, 8) for j in range(count)] for i in range(count)]
        loss = [[*row, 2] for row in loss] if rng.random() < 0.3 else loss
        rows = rng.choice(["truth", "decision"])
        problem |= {"loss": loss if rows == "truth" else list(zip(*loss, strict=True)), "loss_rows": rows}
    return problem
