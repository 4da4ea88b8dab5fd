from generators import points

VOUCHED = "sample_d2"


def draw(rng):
    dimension, decimals = rng.randint(1, 3), rng.random() < 0.4
    problem = {
        "classes": [points(rng, rng.randint(3, 5), dimension, 4 * c, decimals) for c in range(rng.choice([2, 2, 3]))],
        "metric": rng.choice(["euclidean", "euclidean", "manhattan", "chebyshev"]),
    }
    problem |= {"max_passes": rng.randint(1, 2)} if rng.random() < 0.15 else {}
    return problem | ({"query": points(rng, rng.choice([1, 2, 6]), dimension, 2)} if rng.random() < 0.7 else {})
