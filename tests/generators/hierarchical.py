from generators import points

VOUCHED = "heights"
LINKAGES = ["single", "complete", "average", "weighted", "centroid", "ward"]


def draw(rng):
    count, linkage = rng.randint(3, 6), rng.choice(LINKAGES)
    problem = {"linkage": linkage} | rng.choice([{"cluster_count": rng.randint(1, count)}] * 3 + [{"threshold": 4}, {}])
    if rng.random() < 0.35:
        return problem | {"distances": [[rng.randint(4, 15) for _ in range(i)] + [0] for i in range(count)]}
    metric = "euclidean" if linkage in ("centroid", "ward") else rng.choice(["euclidean", "manhattan", "chebyshev"])
    return problem | {"samples": points(rng, count, rng.randint(1, 3), decimals=rng.random() < 0.3), "metric": metric}
