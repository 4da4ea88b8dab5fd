def draw(rng):
    return {"text": f"Explain why $x^{{{rng.randint(2, 9)}}}$ is not linear.", "answer": r"Since $\frac{1}{2} < 1$."}
