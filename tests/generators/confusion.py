VOUCHED = "precision"


def draw(rng):
    """Each class is right at least once, so that every rate is defined."""
    classes = rng.choice([[1, 0], [1, -1], [1, 2, 3], ["oak", "elm", "ash", "fir"]])
    labels = [rng.choice(classes) for _ in range(rng.randint(4, 26))]
    pairs = [(label, label if rng.random() < 0.5 else rng.choice(classes)) for label in labels]
    pairs += [(label, label) for label in classes]
    rng.shuffle(pairs)
    return {"labels": [label for label, _ in pairs], "predicted": [decision for _, decision in pairs]}
