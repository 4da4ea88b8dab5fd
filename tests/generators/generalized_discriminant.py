from generators import points
from generators.discriminants import function

VOUCHED = "w"


def draw(rng):
    dimension = rng.randint(1, 3)
    query = {"query": points(rng, rng.randint(1, 3), dimension)} if rng.random() < 0.7 else {}
    if rng.random() < 0.3:
        return {"dimension": dimension, "degree": rng.randint(1, 3)} | query
    ties = rng.choice(["none", "lowest", "highest"])
    return {"function": function(rng, dimension, is_curved=True), "ties": ties} | query
