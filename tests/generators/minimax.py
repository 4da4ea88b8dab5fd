from generators.neyman_pearson import two_densities

VOUCHED = "thresholds"


def draw(rng):
    problem = {"densities": two_densities(rng)}
    if rng.random() < 0.6:
        loss = [[rng.choice([0, 0, 1]) if i == j else rng.randint(2, 6) for j in range(2)] for i in range(2)]
        problem |= {"loss": loss, "loss_rows": rng.choice(["truth", "decision"])}
    return problem
