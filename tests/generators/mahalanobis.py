from fractions import Fraction

import numpy as np

from generators import points

VOUCHED = "w"


def covariance(rng, dimension):
    """Positive definite, and now and then diagonal or a multiple of the identity."""
    factor = np.array([[rng.randint(-2, 2) for _ in range(dimension)] for _ in range(dimension)])
    full = factor @ factor.T + np.eye(dimension, dtype=int)
    matrix = rng.choice([full, full, np.diag(np.diag(full)), full[0, 0] * np.eye(dimension, dtype=int)])
    scale = rng.choice([1, 1, Fraction(1, 2)])
    return [[int(entry) * scale for entry in row] for row in matrix]


def model(rng, class_count):
    dimension = rng.choice([1, 2, 2, 2, 3])
    query = {"query": points(rng, rng.randint(1, 2), dimension)} if rng.random() < 0.7 else {}
    if rng.random() < 0.5:
        means = [points(rng, 1, dimension, 9 * c - 4)[0] for c in range(class_count)]
        if rng.random() < 0.5:
            return {"means": means, "covariance": covariance(rng, dimension)} | query
        return {"means": means, "covariances": [covariance(rng, dimension) for _ in means]} | query
    decimals = rng.random() < 0.3
    return {
        "classes": [
            points(rng, dimension + rng.randint(3, 4), dimension, 3 * c - 2, decimals) for c in range(class_count)
        ],
        "divisor": rng.choice(["N", "N-1"]),
        "pooled": rng.random() < 0.5,
    } | query


def draw(rng):
    return model(rng, rng.choice([2, 2, 2, 3])) | {"metric": "euclidean" if rng.random() < 0.15 else "mahalanobis"}
