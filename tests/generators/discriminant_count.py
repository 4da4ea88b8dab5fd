VOUCHED = "mixed"


def draw(rng):
    count = rng.randint(2, 30)
    return {"class_count": count} | ({"separable_from_rest": rng.randint(0, count)} if rng.random() < 0.6 else {})
