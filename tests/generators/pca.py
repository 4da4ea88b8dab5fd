from generators import points

VOUCHED = "eigenvectors"


def draw(rng):
    dimension = rng.randint(1, 4)
    kept = {"components": rng.randint(1, dimension), "keep": rng.choice(["largest", "largest", "smallest"])}
    samples = points(rng, dimension + rng.randint(2, 4), dimension, 1, rng.random() < 0.3)
    if rng.random() < 0.15:
        return kept | {
            "covariance": [
                [round(sum(x[i] * x[j] for x in samples), 2) for j in range(dimension)] for i in range(dimension)
            ]
        }
    return (
        kept
        | {
            "samples": samples,
            "divisor": rng.choice(["N", "N-1", "none"]),
            "center": rng.random() < 0.7,
            "standardize": rng.random() < 0.3,
        }
        | ({"query": points(rng, 2, dimension)} if rng.random() < 0.3 else {})
    )
