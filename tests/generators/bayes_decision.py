from fractions import Fraction

VOUCHED = "risks"


def draw(rng):
    count, whole = rng.randint(2, 4), Fraction(rng.choice([10, 12, 100]))
    cuts = [0, *sorted(rng.sample(range(1, int(whole)), count - 1)), whole]
    shares = [(cuts[i + 1] - cuts[i]) / whole for i in range(count)]
    if rng.random() < 0.75:
        problem = {"priors": shares, "likelihoods": [rng.randint(1, 30) / 20 for _ in range(count)]}
    else:
        problem = {"posteriors": shares}
    if rng.random() < 0.8:
        actions = count + (rng.random() < 0.3)
        loss = [[rng.randint(0, 1) if a == j else rng.randint(2, 9) for j in range(count)] for a in range(actions)]
        rows = rng.choice(["truth", "decision"])
        problem |= {"loss": loss if rows == "decision" else list(zip(*loss, strict=True)), "loss_rows": rows}
    return problem
