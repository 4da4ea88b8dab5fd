from generators import points
from generators.discriminants import function

VOUCHED = "distances"


def draw(rng):
    dimension = rng.choice([1, 2, 2, 2, 3, 4])
    query = {"query": points(rng, rng.randint(1, 3), dimension, decimals=rng.random() < 0.2)}
    return {"function": function(rng, dimension)} | (query if rng.random() < 0.8 else {})
