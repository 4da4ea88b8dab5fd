from generators import points

VOUCHED = "sample_d2"


def draw(rng):
    dimension, decimals = rng.randint(1, 3), rng.random() < 0.4
    classes = [points(rng, rng.randint(3, 5), dimension, 3 * c, decimals) for c in range(rng.choice([2, 2, 3]))]
    count = sum(map(len, classes))
    problem = {
        "classes": classes,
        "k": rng.choice([1, 1, 2, 3]),
        "metric": rng.choice(["euclidean", "euclidean", "manhattan", "chebyshev"]),
        "ties": rng.choice(["nearest", "nearest", "none", "lowest", "highest"]),
    }
    problem |= rng.choice([{}, {"repeat": True}, {"reference": sorted(rng.sample(range(1, count + 1), count // 2))}])
    return problem | ({"query": points(rng, rng.choice([1, 2, 6]), dimension, 1)} if rng.random() < 0.7 else {})
