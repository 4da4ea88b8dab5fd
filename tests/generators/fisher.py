from generators import points

VOUCHED = "w"
FREE = {"w": lambda value: len(value) == 1}  # a line has one direction


def draw(rng):
    dimension, decimals = rng.randint(1, 4), rng.random() < 0.4
    return {
        "classes": [points(rng, dimension + rng.randint(2, 5), dimension, shift, decimals) for shift in (2, -2)],
        "divisor": rng.choice(["none", "N", "N-1"]),
        "threshold": rng.choice(["weighted-mean", "midpoint"]),
        "query": points(rng, 3, dimension),
    } | ({"directions": points(rng, 2, dimension, 5)} if rng.random() < 0.3 else {})
