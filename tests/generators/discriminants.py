from itertools import combinations

from generators import points

VOUCHED = "scores"


def formula(rng, dimension, *, is_curved=False):
    """With every coordinate in it."""
    names = ["x"] if dimension == 1 else [f"x{i + 1}" for i in range(dimension)]
    terms = names + [f"{a} {b}" for a in names for b in names if is_curved and a <= b and rng.random() < 0.7]
    return " + ".join([*(f"({rng.choice([-3, -2, -1, 1, 2, 3])}) {term}" for term in terms), f"({rng.randint(-6, 6)})"])


def function(rng, dimension, *, is_curved=False):
    if rng.random() < 0.7:
        return formula(rng, dimension, is_curved=is_curved)
    w = [entry or 1 for entry in points(rng, 1, dimension, decimals=rng.random() < 0.3)[0]]
    return {"w": w, "w0": rng.randint(-6, 6)} | ({"W": points(rng, dimension, dimension)} if is_curved else {})


def draw(rng):
    rule = rng.choice(["sign", "max", "one-vs-rest", "pairwise", "pairwise"])
    dimension, classes, is_curved = rng.choice([1, 2, 2, 2, 3]), rng.choice([3, 5]), rng.random() < 0.25
    pairs = [rng.sample(pair, 2) for pair in combinations(range(1, classes + 1), 2)]
    count = {"sign": 1, "pairwise": len(pairs)}.get(rule, classes)
    functions = [function(rng, dimension, is_curved=is_curved) for _ in range(count)]
    if rule == "pairwise" and rng.random() < 0.5:
        functions = {f"d{i}{j}": own for (i, j), own in zip(pairs, functions, strict=True)}
    return (
        {"functions": functions, "ties": rng.choice(["none", "lowest", "highest"])}
        | ({} if rule == "sign" else {"rule": rule})
        | ({"query": points(rng, rng.randint(1, 3), dimension)} if rng.random() < 0.8 else {})
    )
