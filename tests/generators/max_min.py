from generators import points

VOUCHED = "distances"


def draw(rng):
    dimension, decimals = rng.randint(1, 3), rng.random() < 0.3
    return {
        "samples": points(rng, rng.randint(4, 10), dimension, 0, decimals),
        "theta": rng.choice(["1/2", "1/2", "1/3", 0.6]),
        "first": rng.choice([1, 1, 3]),
        "metric": rng.choice(["euclidean", "euclidean", "manhattan", "chebyshev"]),
    }
