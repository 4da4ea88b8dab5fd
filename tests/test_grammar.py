import math
import random

import pytest
from sympy import Abs, E, Rational, Symbol, exp, log, oo, pi, sin, sqrt

from solver import ProblemError
from solver.exact.grammar import parse
from solver.exact.numeric import approximate

x, x1, x2, a = (Symbol(name, positive=name == "a", real=True) for name in ("x", "x1", "x2", "a"))
NAMES = {"x": x, "x1": x1, "x2": x2, "a": a}
R = Rational


@pytest.mark.parametrize(
    ("typed", "value"),
    {
        "0.1": R(1, 10),
        "010": 10,
        "2e-3": R(1, 500),
        "2e": 2 * E,
        ".5": R(1, 2),
        "14.76%": R(369, 2500),
        "－１．５": R(-3, 2),
        "2½": R(5, 2),
        "2²": 4,
        "10⁻²": R(1, 100),
        "-2^2": -4,
        "2^3^2": 512,
        "2^-1": R(1, 2),
        "2**3": 8,
        "(-8)^(1/3)": -2,
        "1/2/2": R(1, 4),
        "3×4÷6": 2,
        "2√3": 2 * sqrt(3),
        "√2x": sqrt(2) * x,
        "(1−ln2)/2": (1 - log(2)) / 2,
        "ln 2/2": log(2) / 2,
        "ln2.5": log(R(5, 2)),
        "log2(8)": 3,
        "log_2 8": 3,
        r"\frac12 - \ln\sqrt{2}": R(1, 2) - log(sqrt(2)),
        r"\dfrac{1}{\sqrt{2\pi}} e^{-x^2/2}": exp(-(x**2) / 2) / sqrt(2 * pi),
        r"4\sqrt(2)": 4 * sqrt(2),
        r"\sqrt[3]{27}": 3,
        r"\left(1+2\right)\cdot 3": 9,
        "2x1+3x2-1": 2 * x1 + 3 * x2 - 1,
        "x₁x₂ - x_{2}^2": x1 * x2 - x2**2,
        "x1^2x2": x1**2 * x2,
        "2pix": 2 * pi * x,
        "2ax(x+1)": 2 * a * x * (x + 1),
        "1/2 exp(-|x - 1|)": exp(-Abs(x - 1)) / 2,
        "1/sqrt(pi)exp[-x^2]": exp(-(x**2)) / sqrt(pi),
        "sin 2x": sin(2 * x),
        "sin^2(x)": sin(x) ** 2,
        "1.5\u200e\u2060": R(3, 2),
        "-inf": -oo,
        ".inf": oo,
        "(1 -2)": -1,
        "（1，2）^T": (1, 2),
        "(1, 2)ᵀ": (1, 2),
        "0, -2, 1": (0, -2, 1),
        "[1 -2]": (1, -2),
        "[1 - 2]": (-1,),
        "[1; 2]": (1, 2),
        "[1 2; 3 -4]": ((1, 2), (3, -4)),
        "[1, 2; 3, 4]^T": ((1, 3), (2, 4)),
        "[ln 2 a; 1/2 3]": ((log(2), a), (R(1, 2), 3)),
        "(0,0) (0,1)": ((0, 0), (0, 1)),
        "1/2 (2, 4)": (1, 2),
        r"\begin{pmatrix}1&2\\3&4\end{pmatrix}": ((1, 2), (3, 4)),
    }.items(),
)
def test_maths_as_people_type_it(typed, value):
    assert parse(typed, NAMES) == value


@pytest.mark.parametrize(
    ("typed", "cause"),
    {
        "1.2.3": "not a number",
        "1,000": "one number or two",
        "1'200": "one number or two",
        "[4,8 3,8; 3,8 7,8]": "'4,8' could be one number or two",
        "1,5 -2,5": "one number or two",
        "[[], 1]'": "different lengths",
        "0[0, inf]": "real",
        "1e300 (1e300, 1)": "limit",
        "(1 + pi + e + sqrt2 + ln 2)^64": "limit",
        "log0(2)": "real",
        "sqrt(10^200 + 1)^99999": "limit",
        "1" * 200_000 + "x": "limit",
        "1/2x": "could be read",
        "e^-2x": "exponent",
        "x12": "no variable",
        "a2": "not a number",
        "b x": "symbols",
        "1/0": "zero",
        "0^-1": "zero",
        "1/(ln 6 - ln 2 - ln 3)": "zero",
        "ln(-1)": "real",
        "ln 0": "real",
        "sqrt(1 - pi)": "real",
        "inf - inf": "real",
        "9^9^9^9": "limit",
        "exp(exp(exp(9)))": "limit",
        "1e999999999": "limit",
        "(x + 1)^1000": "limit",
        "(" * 500 + "1" + ")" * 500: "limit",
        "√" * 500 + "1": "limit",
        "+".join("x" * 5000): "limit",
        "(1 + 2": "should be",
        "1 +": "should be",
        "": "should be",
        "(1, 2) + 1": "list",
        '__import__("os")': "no meaning",
        "x.real": "symbol",
    }.items(),
    ids=lambda value: value[:20],
)
def test_what_is_ambiguous_undefined_or_too_large_is_refused(typed, cause):
    with pytest.raises(ProblemError, match=cause):
        parse(typed, NAMES)


@pytest.mark.parametrize("angle", ["pi/2 + 1", "pi/301 - 3", "pi/2 + x"])
def test_a_tangent_that_sympy_would_make_a_cotangent_has_its_value(angle):
    value = approximate(parse(f"tan({angle})", NAMES).subs(x, 2))
    assert float(value) == pytest.approx(math.tan(eval(angle, {"pi": math.pi, "x": 2})))


def test_arithmetic_agrees_with_python():
    rng = random.Random(1)

    def expression(depth):
        if not depth:
            return str(rng.randint(1, 9))
        form = rng.choice(["{} + {}", "{} - {}", "{} * {}", "{} / ({} + 0.37)", "-({})**2 + {}", "({}) * ({})"])
        return form.format(expression(depth - 1), expression(rng.randrange(depth)))

    for typed in (expression(3) for _ in range(200)):
        assert float(parse(typed)) == pytest.approx(eval(typed))


def test_any_jumble_gives_a_value_or_our_own_error():
    rng = random.Random(2)
    pieces = [*"0123.,;+-*/^()[]{}|%' e²½√", "x", "x1", "a", "ln", "log", "sqrt", r"\frac", "inf", "^T", "sin", "exp"]
    refused = 0
    for _ in range(4000):
        try:
            parse("".join(rng.choices(pieces, k=rng.randint(1, 7))), NAMES)
        except ProblemError:
            refused += 1
    assert 1000 < refused < 3900
