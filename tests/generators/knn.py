from generators import points

VOUCHED = "d2"


def draw(rng):
    dimension, decimals = rng.randint(1, 4), rng.random() < 0.5
    problem = {
        "classes": [points(rng, rng.randint(3, 6), dimension, c, decimals) for c in range(rng.randint(2, 4))],
        "k": rng.choice([1, 1, 2, 3, 5]),
        "metric": rng.choice(["euclidean", "euclidean", "manhattan", "chebyshev"]),
    }
    return problem | ({"query": points(rng, rng.choice([1, 2, 6]), dimension)} if rng.random() < 0.8 else {})
