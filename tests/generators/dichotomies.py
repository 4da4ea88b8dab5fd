VOUCHED = "separable"


def draw(rng):
    dimension, bias = rng.randint(1, 3), {"bias": rng.choice(["last", "last", "first", "none"])}
    if rng.random() < 0.3:
        return bias | {"points": rng.randint(1, 12), "dimension": dimension}
    reach = rng.choice([1, 2, 5])
    return bias | {
        "samples": [[rng.randint(-reach, reach) for _ in range(dimension)] for _ in range(rng.randint(2, 7))]
    }
