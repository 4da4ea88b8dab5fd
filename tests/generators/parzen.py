from generators import points

VOUCHED = "windows"


def draw(rng):
    dimension, decimals = rng.choice([1, 1, 1, 2, 2, 3]), rng.random() < 0.3
    problem = {"window": rng.choice(["box", "normal", "triangle"]), "width": rng.choice([2, 3, 4, 6, 2.5])}
    if problem["window"] == "box":
        problem["edge"] = rng.choice(["inside", "outside"])
    if rng.random() < 0.45:
        problem["classes"] = [points(rng, rng.randint(1, 4), dimension, c, decimals) for c in range(rng.randint(2, 3))]
        if len(problem["classes"]) == 2 and rng.random() < 0.5:
            problem["priors"] = [0.3, 0.7]
    else:
        problem["samples"] = points(rng, rng.randint(1, 6), dimension, 0, decimals)
    has_query = rng.random() < 0.65
    if rng.random() < 0.25 and "samples" in problem and (problem["window"] == "normal" or not has_query):
        problem |= {"symbols": {"a": "positive"}, "width": "a"}
    return problem | ({"query": points(rng, rng.choice([1, 2, 5]), dimension)} if has_query else {})
