from generators import points

VOUCHED = "volume"


def draw(rng):
    dimension, count = rng.choice([1, 1, 1, 2, 2, 3, 4]), rng.randint(1, 7)
    problem = {"samples": points(rng, count, dimension, 0, rng.random() < 0.3), "k": rng.randint(1, min(count, 3))}
    return problem | ({"query": points(rng, rng.choice([1, 2, 6]), dimension)} if rng.random() < 0.65 else {})
