VOUCHED = "scores"
VALUES = [["low", "high"], ["red", "green", "blue"], [1, 2, 3], ["晴", "阴", "雨"]]


def draw(rng):
    columns = rng.sample(VALUES, rng.randint(1, 3)) + [None] * rng.choice([0, 0, 1, 2])
    rng.shuffle(columns)

    def rows(count, shift):
        cells = [rng.choices(own, k=count) if own else rng.sample(range(shift, shift + 9), count) for own in columns]
        return [list(row) for row in zip(*cells, strict=True)]

    problem = {"classes": [rows(rng.randint(3, 6), 2 * label) for label in range(rng.randint(2, 3))]}
    if continuous := [j + 1 for j, own in enumerate(columns) if not own]:
        problem |= {"continuous": continuous, "divisor": rng.choice(["N", "N-1"])}
    if rng.random() < 0.6:
        problem |= {"smoothing": rng.choice([1, 1, 2, 0.5]), "smoothed": rng.choice(["all", "likelihoods"])}
    return problem | ({"query": rows(rng.choice([1, 1, 2, 3]), 1)} if rng.random() < 0.85 else {})
