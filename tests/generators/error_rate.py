from generators import points

VOUCHED = "error"


def draw(rng):
    dimension, size = rng.randint(1, 2), rng.randint(5, 6)
    classifier = rng.choice(
        [
            {"kind": "knn", "k": rng.randint(1, 3), "metric": rng.choice(["euclidean", "manhattan"])},
            {"kind": "fisher", "threshold": rng.choice(["weighted-mean", "midpoint"])},
            {"kind": "perceptron", "max_passes": 2},
        ]
    )
    count = rng.randint(2, 3) if classifier["kind"] == "knn" else 2
    split = rng.choice(
        [
            {"method": "resubstitution"},
            {"method": "leave-one-out"},
            {"method": "k-fold", "folds": rng.randint(3, 4)},
            {"method": "holdout", "test": rng.sample(range(1, count * size + 1), 3)},
        ]
    )
    classes = [points(rng, size, dimension, 3 * label) for label in range(count)]
    return {"classes": classes, "classifier": classifier} | split
