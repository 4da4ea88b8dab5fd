"""Typed maths. Run it as: python tests/fuzz/fuzz_grammar.py FOLDER -max_total_time=600"""

import re

from harness import GALLERY, fuzz

from solver.exact.grammar import parse
from solver.spec.fields import SYMBOL_SORTS

SORTS = {"x": "real", "x1": "real", "x2": "real", "a": "positive", "p": "probability"}
NAMES = {name: SYMBOL_SORTS[sort](name) for name, sort in SORTS.items()}
FORMULAS = [
    r"\dfrac{1}{\sqrt{2\pi}} e^{-x^2/2}",
    r"\begin{pmatrix}1&2\\3&4\end{pmatrix}^T",
    "1/2 exp(-|x - a|)",
    "sin^2(2x) + log2(8) - tan(pi/3)",
    "x₁x₂ - 2½x_{2}² + 5%",
    "(-8)^(1/3) √2 / (ln 6 - ln 2)",
    "2^3^2 cosh(10) atan(inf)",
    "1/18 [6.8 -3.8; -3.8 4e-2]'",
]


def seeds():
    typed = (re.findall(r"[:=] ([^#\n]+)", path.read_text("utf-8")) for path in GALLERY.rglob("*.*[lt]"))
    return FORMULAS + sorted({value for values in typed for value in values if re.search(r"\d", value)})


fuzz(lambda text: parse(text, NAMES), seeds(), longest=200)
