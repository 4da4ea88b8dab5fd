"""A formula tree as a chain: the formula, the substitution, any worked parts, and the result."""

from dataclasses import replace
from enum import IntEnum

from sympy import Add

from solver.document import boxes
from solver.document.blocks import Chain, Link
from solver.document.boxes import Atom, Box, Fence, Fraction, Grid, Root, Scripts, row
from solver.document.numbers import Numbers, vector
from solver.document.spelling import Spelling, fraction
from solver.document.tex_reader import tex
from solver.exact.linear import is_matrix, outer_sum
from solver.exact.values import ONE, Scalar, Value, Variable, scalars
from solver.steps import formula
from solver.steps.formula import Quantity, Term

_MOST_NUMBERS = 130
_SHORT_FORM = 8


class Stage(IntEnum):
    FORMULA = 0
    SUBSTITUTION = 1
    WORKED = 2


class _TooLongError(Exception):
    """Nobody would follow this line with a pencil."""


def chain(name: str, term: Term, numbers: Numbers, *, display: bool, stages: tuple[Stage, ...] = tuple(Stage)) -> Chain:
    """`name = ... = result`, with each of these stages that says something new."""
    result = _result(term.value, numbers, display)
    links = [Link(tex(name), "name")] if name else []
    # Long exact forms are not worth carrying into a result that is shown only as a decimal.
    longest = numbers.longest_form if result[0].role == "exact" else min(numbers.longest_form, _SHORT_FORM)
    substituted = replace(numbers, digits=numbers.digits + numbers.guard_digits, longest_form=longest)
    for stage in stages:
        typesetter = _Typesetter(substituted, stage, display)
        try:
            box = typesetter(term)
        except _TooLongError:
            continue
        if box not in [link.box for link in (*links, *result)] and not _is_only_a_value(term, stage):
            links.append(Link(box, "working", typesetter.rounded))
    return Chain((*links, *result))


def _is_only_a_value(term: Term, stage: Stage) -> bool:
    if isinstance(term, formula.Labelled) and stage > Stage.FORMULA:
        return _is_only_a_value(term.term, stage)
    if isinstance(term, formula.Worked):
        return stage == Stage.WORKED or _is_only_a_value(term.term, stage)
    return isinstance(term, Quantity) and (stage > Stage.FORMULA or not term.name)


def _result(value: Value, numbers: Numbers, column: bool) -> list[Link]:
    exact = numbers.exact(value, column=column)
    if exact is not None and all(entry.is_Integer for entry in scalars(value)):
        return [Link(exact)]
    decimal, rounded = numbers.decimal(value, column=column)
    if exact is None:
        return [Link(decimal, "decimal", rounded)]
    if rounded and not _is_in_decimals(exact, value) and all(map(_has_digits, scalars(value))):
        return [Link(exact), Link(decimal, "decimal", True)]
    return [Link(exact)]


def _is_in_decimals(exact: Box, value: Value) -> bool:
    rational = all(
        term.as_independent(Variable, as_Add=False)[0].is_Rational for e in scalars(value) for term in Add.make_args(e)
    )
    return rational and not any(isinstance(part, Fraction) for part in boxes.walk(exact))


def _has_digits(value: Scalar) -> bool:
    """Whether decimals help: for a number or a discriminant's coefficients, but not for a density or a parameter."""
    return bool(value.is_number or (value.free_symbols == value.atoms(Variable) and value.is_polynomial()))


class _Typesetter:
    def __init__(self, numbers: Numbers, stage: Stage, display: bool) -> None:
        self.numbers, self.stage, self.display = numbers, stage, display
        self.rounded, self.count = False, 0

    def __call__(self, term: Term) -> Box:
        match term:
            case Quantity():
                return tex(term.name) if term.name and self.stage == Stage.FORMULA else self.value(term.value)
            case formula.Labelled():
                return tex(term.label) if self.stage == Stage.FORMULA else self(term.term)
            case formula.Worked():
                return self.value(term.value) if self.stage == Stage.WORKED else self(term.term)
            case formula.Sum():
                return self.sum([(sign, self(part)) for sign, part in term.terms])
            case formula.Product():
                has_no_name = all(isinstance(factor, Quantity) and not factor.name for factor in term.factors)
                return boxes.product(map(self, term.factors), dotted=self.stage > Stage.FORMULA or has_no_name)
            case formula.Quotient():
                return Fraction(_on_one_line(self(term.top)), _on_one_line(self(term.bottom)))
            case formula.Power():
                return boxes.raised(self.base(term.base), fraction(ONE * term.exponent))
            case formula.Entries():
                return vector([self(entry) for entry in term.entries], column=self.display)
            case formula.Call():
                return self.call(term)
            case formula.Dot():
                return self.dot(term)
            case formula.OuterSum():
                return self.sum([(1, self.outer(part)) for part in term.vectors])
            case formula.At():
                return self.at(term)
            case formula.Integral():
                return self.integral(term)
        raise TypeError(f"no way to typeset {type(term).__name__}")

    def value(self, value: Value) -> Box:
        self.count += len(scalars(value))
        if self.count > _MOST_NUMBERS:
            raise _TooLongError
        box, rounded = self.numbers.shortest(value, column=self.display)
        self.rounded |= rounded
        return box

    def base(self, term: Term) -> Box:
        is_name = isinstance(term, Quantity) and term.name and self.stage == Stage.FORMULA
        return boxes.as_operand(self(term)) if is_name else boxes.as_base(self(term))

    @staticmethod
    def sum(terms: list[tuple[int, Box]]) -> Box:
        parts: list[Box] = []
        for sign, own in terms:
            box = _after_a_sign(own) if parts or sign < 0 else own
            if sign < 0:
                parts += [boxes.MINUS if parts else boxes.NEGATIVE, boxes.as_operand(box)]
            elif parts:
                parts += [boxes.PLUS, boxes.bracketed(box) if boxes.is_negative(box) else box]
            else:
                parts.append(box)
        return row(*parts)

    def call(self, term: formula.Call) -> Box:
        inner = boxes.joined(map(self, term.arguments))
        if term.function == "sqrt":
            return Root(inner)
        if bar := {"abs": "|", "norm": "‖"}.get(term.function):
            return Fence(bar, inner, bar)
        if term.function == "Phi":
            return row(Atom("Φ"), boxes.bracketed(inner))
        if term.function == "binomial":
            return Scripts(Atom("C"), *map(self, term.arguments))
        bare = term.function == "det" and not boxes.is_sum(inner) and not boxes.is_negative(inner)
        bare |= term.function == "ln" and isinstance(inner, Atom | Scripts | Fraction)
        return row(Atom(term.function, "function"), inner if bare else boxes.bracketed(inner))

    def transposed(self, term: Term) -> Box:
        box = self.base(term)
        if isinstance(box, Fence) and isinstance(box.body, Grid) and not is_matrix(term.value):
            return boxes.bracketed(Grid((tuple(cells[0] for cells in box.body.rows),)))
        return box if len(term.value) == 1 and self.stage > Stage.FORMULA else boxes.raised(box, boxes.TRANSPOSE)

    def dot(self, term: formula.Dot) -> Box:
        plain = isinstance(term.left, Quantity) and isinstance(term.right, Quantity)
        if self.stage == Stage.FORMULA or (self.stage == Stage.SUBSTITUTION and not plain):
            return boxes.product([self.transposed(term.left), self(term.right)], dotted=self.stage > Stage.FORMULA)
        pairs = zip(term.left.value, term.right.value, strict=True)
        return self.sum([(1, boxes.product(map(self.value, pair), dotted=True)) for pair in pairs])

    def outer(self, term: Term) -> Box:
        if self.stage == Stage.WORKED:
            return self.value(outer_sum([term.value]))
        return boxes.product([self(term), self.transposed(term)], dotted=self.stage > Stage.FORMULA)

    def at(self, term: formula.At) -> Box:
        given = {} if self.stage == Stage.FORMULA else {x: self.value(value) for x, value in term.point.items()}
        return Spelling(given=given)(term.formula)

    def integral(self, term: formula.Integral) -> Box:
        low, high = (
            tex(end.name) if end.name else _on_one_line(self.value(end.value)) for end in (term.low, term.high)
        )
        if self.stage == Stage.WORKED and term.antiderivative is not None:
            return Scripts(Fence("[", self.value(term.antiderivative), "]"), low, high)
        integrand = boxes.as_operand(self(term.integrand))
        return row(Scripts(Atom("∫", "large"), low, high), integrand, boxes.THIN_SPACE, Atom("d"), Atom("x"))


def _after_a_sign(box: Box) -> Box:
    """A negative numerator in brackets, which on one line would stand right after the sign."""
    if isinstance(box, Fraction) and boxes.is_negative(box.top) and not boxes.is_sum(box.top):
        return Fraction(boxes.bracketed(box.top), box.bottom)
    return box


def _on_one_line(box: Box) -> Box:
    """A lone fraction as 1/2, where stacking it would make it tiny."""
    if isinstance(box, Fraction) and isinstance(box.top, Atom) and isinstance(box.bottom, Atom):
        return row(box.top, Atom("/"), box.bottom)
    return box
