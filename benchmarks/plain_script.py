"""The rival in bulk: perceptron variants with Markdown keys, by SymPy and Jinja alone: plain_script.py COUNT FOLDER

Like an exam of ours, it keeps only new draws that take about as many corrections as the example. Unlike one, it has no
figure, closing check or marking scheme, and does not work out where each common mistake leads.
"""

import random
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jinja2
import sympy

CORRECTIONS, MOST_PASSES = 5, 5
"""The gallery's example takes 5 corrections, in 4 passes."""
GENERAL = sympy.Matrix([*sympy.symbols("x1 x2"), 1])
KEY = jinja2.Template(
    r"""# Answer key, variant {{ number }}

{% for x in points %}
- $\mathbf{x}_{{ loop.index }} = {{ latex(x.T) }}^T \in \omega_{{ 1 if loop.index <= 2 else 2 }}$
{% endfor %}

Append 1 to each sample, and negate those of $\omega_2$.

{% for y in rows %}
- $\mathbf{y}_{{ loop.index }} = {{ latex(y.T) }}^T$
{% endfor %}

| $k$ | Sample | $\mathbf{w}(k)^T\mathbf{y}$ | $\mathbf{w}(k + 1)$ |
|---|---|---|---|
{% for i, w, score, after in steps %}
| {{ loop.index }} | $\mathbf{y}_{{ i + 1 }}$ | ${{ latex(w.T) }} {{ latex(rows[i]) }} = {{ latex(score) }}$ | {{
  "unchanged" if score > 0 else "$" ~ latex(after.T) ~ "^T$" }} |
{% endfor %}

$$\mathbf{w} = {{ latex(w) }}, \qquad g(\mathbf{x}) = {{ latex(g) }}$$
""",
    trim_blocks=True,
)


def trained(rows: list[Any]) -> list[tuple[int, Any, Any, Any]] | None:
    w, steps, corrections = sympy.zeros(3, 1), [], 0
    for _ in range(MOST_PASSES):
        before = corrections
        for i, y in enumerate(rows):
            score = w.dot(y)
            steps.append((i, w, score, w if score > 0 else w + y))
            w, corrections = steps[-1][3], corrections + bool(score <= 0)
            if corrections > CORRECTIONS + 1:
                return None
        if corrections == before:
            return steps if corrections >= CORRECTIONS - 1 else None
    return None


def key_of(drawn: Sequence[Sequence[int]], number: int) -> str | None:
    rows = [sympy.Matrix([*point, 1]) * (1 if i < 2 else -1) for i, point in enumerate(drawn)]
    if not (steps := trained(rows)):
        return None
    w, points = steps[-1][3], list(map(sympy.Matrix, drawn))
    shown = {"points": points, "rows": rows, "steps": steps, "w": w, "g": w.dot(GENERAL)}
    return str(KEY.render(shown, number=number, latex=sympy.latex))


def write_keys(count: int, folder: Path) -> None:
    rng, seen = random.Random(0), set[object]()
    folder.mkdir(parents=True)
    while len(seen) < count:
        drawn = tuple((rng.randint(0, 4), rng.randint(0, 4)) for _ in range(4))
        if drawn not in seen and len(set(drawn)) == 4 and (key := key_of(drawn, len(seen) + 1)):
            seen.add(drawn)
            (folder / f"{len(seen):03d}.md").write_text(key, encoding="utf-8")


if __name__ == "__main__":
    write_keys(int(sys.argv[1]), Path(sys.argv[2]))
