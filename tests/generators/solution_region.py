from generators import points

VOUCHED = "normalized"
FREE = dict.fromkeys(("w", "edges", "multipliers", "g"), lambda value: True)


def draw(rng):
    dimension, decimals, gap = rng.randint(1, 3), rng.random() < 0.2, rng.choice([0, 2, 4])
    problem = {
        "classes": [points(rng, rng.randint(1, 4), dimension, shift, decimals) for shift in (gap, -gap)],
        "bias": rng.choice(["last", "last", "first", "none"]),
    }
    size = dimension + (problem["bias"] != "none")
    candidates = [[rng.randint(0, 1) for _ in range(size)], *points(rng, rng.randint(1, 2), size, 1)]
    return problem | ({"candidates": candidates} if rng.random() < 0.7 else {})
