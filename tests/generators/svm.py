from generators import points

VOUCHED = "w"


def draw(rng):
    dimension, decimals = rng.randint(1, 4), rng.random() < 0.25
    if rng.random() < 0.25:  # on a small grid, more samples lie on the margin than are needed
        classes = [[[side * rng.randint(1, 2), rng.randint(-1, 1)] for _ in range(4)] for side in (1, -1)]
        return {"classes": classes, "query": points(rng, 2, 2)}
    shift = rng.choice([0, 3, 4, 5])
    problem = {"classes": [points(rng, rng.randint(1, 5), dimension, side * shift, decimals) for side in (1, -1)]}
    if dimension == 1 and rng.random() < 0.5:
        problem["features"] = ["x", "x^2"]
    return problem | ({"query": points(rng, 2, dimension)} if rng.random() < 0.6 else {})
