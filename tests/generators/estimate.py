from generators import points

VOUCHED = "theta"

PDFS = [
    ("(theta + 1) x^theta", [0, 1]),
    ("x/theta^2 exp(-x^2/(2 theta^2))", [0, "inf"]),
    ("3x^2/theta^3", [0, "theta"]),
    ("exp(-|x|/theta)/(2 theta)", ["-inf", "inf"]),
]
SORTS = ["normal", "known mean", "normal prior", "bernoulli", "poisson", "exponential", "uniform", "pdf", "pdf"]


def draw(rng):
    sort, count = rng.choice(SORTS), rng.randint(4, 7)
    if sort == "pdf":
        pdf, support = rng.choice(PDFS)
        problem = {"pdf": pdf, "support": support, "parameter": "theta"}
        samples = [rng.randint(1, 9) / 10 for _ in range(count)]
    elif sort in ("bernoulli", "poisson", "exponential"):
        first, second = ("a", "b") if sort == "bernoulli" else ("shape", "rate")
        prior = {"prior": {first: rng.randint(1, 4), second: rng.randint(1, 4)}} if rng.random() < 0.5 else {}
        problem = {"family": sort} | prior
        samples = [rng.randint(sort == "exponential", 1 if sort == "bernoulli" else 8) for _ in range(count)]
    elif sort == "uniform":
        problem, samples = {"family": sort}, points(rng, count, 1, decimals=True)
    else:
        dimension = rng.choice([1, 1, 2, 3])
        problem, samples = {"family": "normal"}, points(rng, count + 1, dimension, decimals=rng.random() < 0.4)
        if sort == "known mean":
            problem["known"] = {"mean": points(rng, 1, dimension)[0]}
        elif sort == "normal prior":
            problem["known"] = {"variance": rng.randint(2, 5)}
            problem["prior"] = {"mean": points(rng, 1, dimension)[0], "variance": rng.randint(1, 4)}
    return problem | ({"samples": samples} if rng.random() < 0.85 else {})
