from generators import points

VOUCHED = "updates"


def draw(rng):
    dimension, decimals, k = rng.randint(1, 3), rng.random() < 0.3, rng.randint(2, 3)
    samples = [point for shift in range(k) for point in points(rng, rng.randint(2, 4), dimension, 3 * shift, decimals)]
    start = rng.choice([{"k": k}, {"start": rng.sample(samples, k)}, {"start": points(rng, k, dimension)}])
    problem = {"samples": samples, "metric": rng.choice(["euclidean", "euclidean", "manhattan", "chebyshev"])} | start
    return problem | ({"max_passes": rng.randint(1, 2)} if rng.random() < 0.15 else {})
