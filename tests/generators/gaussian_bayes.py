from fractions import Fraction

from generators.mahalanobis import model

VOUCHED = "w0"


def draw(rng):
    count = rng.choice([2, 2, 2, 3])
    problem = model(rng, count)
    if rng.random() < 0.6:
        weights = [rng.randint(1, 4) for _ in range(count)]
        problem["priors"] = [Fraction(weight, sum(weights)) for weight in weights]
    if rng.random() < 0.35:
        loss = [[0 if i == j else rng.randint(2, 6) for j in range(count)] for i in range(count)]
        rejects = rng.random() < 0.25
        problem["loss"] = [*loss, [1] * count] if rejects else loss
        problem["loss_rows"] = "decision" if rejects else rng.choice(["truth", "decision"])
    return problem
