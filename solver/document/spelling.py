"""A SymPy expression as a textbook writes it: (1 - ln 2)/2, 1/√(2π), 1 - 2x."""

import re
from collections.abc import Callable, Mapping, Sequence
from math import lcm

import sympy

from solver.document import boxes
from solver.document.boxes import Atom, Box, Fence, Fraction, Grid, Root, Scripts, number, row
from solver.document.symbols import COMMANDS
from solver.exact.compare import UnknownSignError, sign
from solver.exact.rounding import terminating
from solver.exact.values import ONE, Phi, PhiInverse, Scalar, Variable

_CONSTANTS: dict[Scalar, Box] = {
    sympy.pi: Atom("π"),
    sympy.E: Atom("e"),
    sympy.oo: Atom("∞"),
    -sympy.oo: row(boxes.NEGATIVE, Atom("∞")),
}
_TABLE_PLACES = 12
_FUNCTION_NAMES = {"log": "ln", "Tangent": "tan", "atan": "arctan", "asin": "arcsin", "acos": "arccos", "Max": "max"}
_RELATIONS = {"<=": "≤", ">=": "≥", "==": "=", "!=": "≠"}


def fraction(value: Scalar) -> Box:
    size = number(abs(value.p)) if value.q == 1 else Fraction(number(abs(value.p)), number(value.q))
    return row(boxes.NEGATIVE, size) if value.p < 0 else size


def letter(name: str) -> Box:
    """A symbol's name as maths: mu1 is μ₁, and xbar is x̄."""
    found = re.fullmatch(r"([^\W\d_]+)_?(\w*)", name)
    head, index = found.groups() if found else (name, "")
    greek = COMMANDS.get(head)
    base: Box = greek if greek and greek.role == "letter" and greek.text.isalpha() else Atom(head)
    if head in ("min", "max"):
        base = boxes.Styled("mathrm", row(*map(Atom, head)))
    elif head[1:] == "bar":
        base = boxes.Styled("bar", Atom(head[0]))
    elif base == Atom(head) and len(head) > 1:
        base = boxes.Styled("mathit", row(*map(Atom, head)))
    return Scripts(base, number(index) if index.isdigit() else letter(index), None) if index else base


def signed_sum(terms: Sequence[Box]) -> Box:
    """Terms in order, each carrying its own sign."""
    parts = [terms[0]]
    for term in terms[1:]:
        parts.append(row(boxes.MINUS, *boxes.items(term)[1:]) if boxes.is_negative(term) else row(boxes.PLUS, term))
    return row(*parts)


def in_reading_order(terms: Sequence[Scalar]) -> list[Scalar]:
    """Highest degree first, then plain numbers before the rest; of two terms, the positive one first."""

    def key(term: Scalar) -> tuple[object, ...]:
        powers = {base: exp for base, exp in term.as_powers_dict().items() if isinstance(base, Variable)}
        degrees = sorted((len(base.name), base.name, -exp) for base, exp in powers.items() if exp.is_Rational)
        has_variable = any(isinstance(symbol, Variable) for symbol in term.free_symbols)
        rest = term.as_coeff_Mul()[1]
        return not has_variable, sum(exp for _, _, exp in degrees), degrees, not term.is_Rational, rest.sort_key()

    ordered = sorted(terms, key=key)
    negative = [term.as_coeff_Mul()[0].is_negative for term in ordered]
    return ordered[::-1] if negative == [True, False] else ordered


class Spelling:
    """Spells expressions, with `rational` for each coefficient and `given` boxes in place of some symbols."""

    def __init__(self, rational: Callable[[Scalar], Box] = fraction, given: Mapping[Scalar, Box] | None = None) -> None:
        self.rational, self.given = rational, given or {}

    def __call__(self, value: Scalar) -> Box:
        if value.is_Number and value.is_finite:
            return self.rational(value)
        if value.is_Atom:
            return self.given.get(value) or _CONSTANTS.get(value) or letter(value.name)
        if value.is_Add:
            return self.sum(value, combine=not value.has(Variable, Phi, PhiInverse))
        if value.is_Mul or (value.is_Pow and value.exp.is_Rational and value.exp < 0):
            return self.product(value)
        if value.is_Pow:
            if value.exp == sympy.S.Half:
                return Root(self(value.base))
            return boxes.raised(boxes.as_base(self(value.base)), self.exponent(value.exp))
        return self.cases(value) if isinstance(value, sympy.Piecewise) else self.call(value)

    def cases(self, value: Scalar) -> Box:
        """The first that holds is meant."""
        return Fence(
            "{", Grid(tuple((self(formula), self.condition(where)) for formula, where in value.args), "cases"), ""
        )

    def condition(self, where: Scalar) -> Box:
        if where is sympy.true:
            return row(Atom("x"), boxes.relation("∈"), boxes.Styled("mathbb", Atom("R")))
        if where.is_Relational:
            return row(self(where.lhs), boxes.relation(_RELATIONS.get(where.rel_op, where.rel_op)), self(where.rhs))
        return boxes.joined(map(self.condition, where.args), Atom("∧" if where.func is sympy.And else "∨", "operator"))

    def sum(self, value: Scalar, *, combine: bool) -> Box:
        """A sum whose terms are all fractions may be combined over one denominator."""
        terms = in_reading_order(value.args)
        coefficients = [term.as_coeff_Mul()[0] for term in terms]
        fractional = all(isinstance(self.rational(abs(c)), Fraction) for c in coefficients)
        if combine and fractional and not any(p.exp.is_negative for p in value.atoms(sympy.Pow)):
            denominator = lcm(*(c.q for c in coefficients))
            if denominator == max(c.q for c in coefficients):
                if all(c < 0 for c in coefficients):
                    return row(boxes.NEGATIVE, self.sum(-value, combine=True))
                return Fraction(signed_sum([self(term * denominator) for term in terms]), number(denominator))
        # A number put in for a symbol may be negative, and must not merge with the sign before it.
        return signed_sum(
            [boxes.as_operand(self(t)) if i and t in self.given else self(t) for i, t in enumerate(terms)]
        )

    def exponent(self, value: Scalar) -> Box:
        """Kept on one line where it is short, since stacked fractions are hard to read up there."""
        box = self.sum(value, combine=True) if value.is_Add else self(value)
        *minus, last = boxes.items(box)
        if isinstance(last, Fraction) and len(minus) == boxes.is_negative(box):
            return row(*minus, boxes.as_operand(last.top), Atom("/"), boxes.as_base(last.bottom))
        return box

    def product(self, value: Scalar) -> Box:
        coefficient, factors = value.as_coeff_mul(rational=False)
        for i, factor in enumerate(factors):
            # SymPy factors b(1 - p) as -b(p - 1).
            base, exponent = factor.as_base_exp()
            if base.is_Add and exponent.is_Integer and not base.has(Variable) and _is_negative(base):
                turned = sympy.Pow(-base, exponent)
                coefficient, factors = coefficient * (-1) ** exponent, (*factors[:i], turned, *factors[i + 1 :])
        if coefficient < 0:
            positive = self.factors(-coefficient, factors)
            if positive == number(0):  # put in for a variable
                positive = boxes.product([number(1), positive], dotted=True)
            return row(boxes.NEGATIVE, boxes.as_operand(positive))
        return self.factors(coefficient, factors)

    def factors(self, coefficient: Scalar, factors: Sequence[Scalar]) -> Box:
        top, bottom, after = [], [], []
        root_above = root_below = ONE
        for factor in sorted(factors, key=_factor_order):
            base, exponent = (factor.base, factor.exp) if factor.is_Pow else (factor, ONE)
            if exponent == sympy.S.Half:
                root_above = _merged(root_above, base)
            elif exponent == -sympy.S.Half:
                root_below = _merged(root_below, base)
            elif exponent.is_Rational and exponent < 0:
                bottom.append(base**-exponent)
            elif _stands_after_the_fraction(factor):
                after.append(factor)
            else:
                top.append(factor)
        # SymPy keeps 1/√(2π) as √2/(2√π), and (x - 1)/√2 as √2(x - 1)/2.
        divides = root_below != 1 or any(factor.is_Add for factor in top)
        if divides and root_above.is_Integer and coefficient.is_Rational and coefficient.q % root_above == 0:
            coefficient, root_above, root_below = coefficient * root_above, ONE, root_below * root_above

        above, below = self.with_root(top, root_above), self.with_root(bottom, root_below)
        size = self.rational(coefficient)
        if isinstance(size, Fraction):
            below.insert(0, size.bottom)
            size = size.top
        rest = [self(factor) for factor in after]
        if size != number(1) or not (above or (rest and not below)):
            above.insert(0, size)
        if below:
            return boxes.product([Fraction(_alone_or_product(above), _alone_or_product(below)), *rest])
        return _alone_or_product([*above, *rest])

    def with_root(self, factors: list[Scalar], radicand: Scalar) -> list[Box]:
        spelled = [self(factor) for factor in factors]
        if radicand != 1:
            position = sum(factor.is_Atom and not radicand.is_Rational for factor in factors)
            spelled.insert(position, Root(self(radicand)))
        return spelled

    def call(self, value: Scalar) -> Box:
        argument = value.args[0]
        if isinstance(value, sympy.Max | sympy.Min):
            listed = boxes.joined(map(self, value.args))
            return row(Atom(type(value).__name__.lower(), "function"), boxes.bracketed(listed))
        if isinstance(value, sympy.factorial):
            return row(boxes.as_base(self(argument)), Atom("!"))
        if isinstance(value, sympy.exp):
            return Scripts(Atom("e"), None, self.exponent(argument))
        inner = self.sum(argument, combine=True) if argument.is_Add else self(argument)
        inner = boxes.joined([inner, *map(self, value.args[1:])])
        if isinstance(value, sympy.Abs):
            return Fence("|", inner, "|")
        if isinstance(value, Phi):
            return row(Atom("Φ"), boxes.bracketed(inner))
        if isinstance(value, PhiInverse):  # tables list the probability as a decimal
            decimal = terminating(argument, _TABLE_PLACES)
            inner = inner if decimal is None else number(f"{decimal:f}")
            return row(boxes.raised(Atom("Φ"), fraction(-ONE)), boxes.bracketed(inner))
        name = type(value).__name__
        bare = isinstance(value, sympy.log) and argument.is_Atom and isinstance(inner, Atom | Scripts | Fraction)
        return row(Atom(_FUNCTION_NAMES.get(name, name), "function"), inner if bare else boxes.bracketed(inner))


def _is_negative(value: Scalar) -> bool:
    try:
        return sign(value) < 0
    except UnknownSignError:
        return False


def _merged(radicand: Scalar, base: Scalar) -> Scalar:
    return base if radicand == 1 else sympy.Mul(*radicand.as_ordered_factors(), base, evaluate=not base.is_Add)


def _alone_or_product(factors: list[Box]) -> Box:
    return factors[0] if len(factors) == 1 else boxes.product(factors)


def _factor_order(factor: Scalar) -> tuple[object, ...]:
    base = factor.base if factor.is_Pow else factor
    is_call = base.is_Function and not (isinstance(base, sympy.exp) and base.is_number)
    return (
        is_call,
        base.is_Add,
        isinstance(base, Variable),
        not base.is_number,
        not base.is_Atom,
        base.name if base.is_Symbol else "",
        base.sort_key(),
    )


def _stands_after_the_fraction(factor: Scalar) -> bool:
    base = factor.base if factor.is_Pow else factor
    if isinstance(base, Variable):
        return bool(base.name != "x")
    if isinstance(factor, sympy.exp):
        return not (factor.is_number and factor.exp > 0)
    return isinstance(factor, Phi | PhiInverse) or bool(factor.is_Function and not factor.args[0].is_Integer)
