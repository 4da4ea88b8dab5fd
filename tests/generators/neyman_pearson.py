from generators import density

VOUCHED = "thresholds"
FAMILIES = ["normal", "normal", "normal", "uniform", "exponential", "laplace", "cauchy", "rayleigh", "triangular"]


def two_densities(rng):
    first = rng.choice(FAMILIES)
    densities = [density(rng, first), density(rng, first if rng.random() < 0.7 else rng.choice(FAMILIES))]
    if first == "normal" and rng.random() < 0.5:
        densities[1] = densities[0] | {"mean": densities[0]["mean"] + rng.choice([-2, 1, 3])}
    return densities


def draw(rng):
    return {"densities": two_densities(rng), "fix": rng.choice([1, 2]), "alpha": rng.choice([0.01, 0.05, 0.1, 0.25])}
