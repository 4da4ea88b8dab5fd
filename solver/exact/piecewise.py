"""Functions of x that have another formula on each stretch of the line."""

from collections.abc import Iterable, Sequence
from itertools import chain, product
from typing import NamedTuple

import sympy
from sympy.core.relational import Relational

from solver.exact.charts import Interval
from solver.exact.compare import ascending, by_value, sign
from solver.exact.values import INFINITY, ONE, ZERO, Scalar, Variable, X

_SWITCHES = (sympy.Abs, sympy.Max, Relational)


class Piece(NamedTuple):
    interval: Interval
    formula: Scalar
    signs: str = "<<"
    """Those between the interval's ends and x. A single point has ≤≤."""


def joined(pieces: Iterable[Piece]) -> list[Piece]:
    """Neighbours with the same formula as one piece."""
    found: list[Piece] = []
    for piece in pieces:
        if found and found[-1].formula == piece.formula:
            before = found.pop()
            interval = Interval(before.interval.low, piece.interval.high)
            piece = Piece(interval, piece.formula, before.signs[0] + piece.signs[1])
        found.append(piece)
    return found


def as_piecewise(pieces: Sequence[Piece]) -> Scalar:
    """Of pieces that cover the line from left to right."""
    relations = {"<": sympy.StrictLessThan, "≤": sympy.LessThan}
    cases = [(p.formula, relations[p.signs[1]](X, p.interval.high, evaluate=False)) for p in pieces[:-1]]
    return sympy.Piecewise(*cases, (pieces[-1].formula, True), evaluate=False) if cases else pieces[0].formula


def pieces_of(value: Scalar) -> list[Piece] | None:
    """Open stretches whose formulas have no cases, bars or maxima. None unless those all turn on lines in x."""
    cuts = []
    for switch in value.atoms(*_SWITCHES):
        gap = switch.args[0] - sum(switch.args[1:])
        inner = pieces_of(gap) if gap.free_symbols <= {X} and len(switch.args) <= 2 else None
        if inner is None:
            return None
        for piece in inner:
            slope = piece.formula.diff(X)
            if slope.has(X):
                return None
            cuts += [-piece.formula.xreplace({X: ZERO}) / slope] if slope != 0 else []
    return [Piece(interval, _near(value, interval.simple_point())) for interval in Interval().cut_at(ascending(cuts))]


def _near(value: Scalar, x: Scalar) -> Scalar:
    """The formula that holds around a point."""
    if isinstance(value, sympy.Piecewise):
        return next((_near(formula, x) for formula, where in value.args if where.xreplace({X: x})), ZERO)
    if not value.has(*_SWITCHES):
        return value
    parts = [_near(part, x) for part in value.args]
    if isinstance(value, sympy.Abs):
        return sign(parts[0].xreplace({X: x})) * parts[0]
    if isinstance(value, sympy.Max):
        return max(parts, key=lambda part: by_value(part.xreplace({X: x})))
    return value.func(*parts)


def by_steps(value: Scalar) -> dict[Scalar, Scalar] | None:
    """One form for a function in pieces, however it is cut: by how much each term's coefficient steps at each cut."""
    if len(value.atoms(Variable)) > 1:
        return _by_coordinates(value) if value.has(*_SWITCHES) else None
    pieces = pieces_of(value) if value.has(X) and value.has(*_SWITCHES) else None
    if pieces is None:
        return None
    steps: dict[Scalar, Scalar] = {}
    before: dict[Scalar, Scalar] = {}
    for (low, _), formula, _ in pieces:
        terms = _terms(formula)
        step = ONE if low == -INFINITY else sympy.Heaviside(X - low, evaluate=False)
        for term in terms.keys() | before.keys():
            if (change := terms.get(term, ZERO) - before.get(term, ZERO)) != 0:
                steps[term * step] = change
        before = terms
    return steps


def _by_coordinates(value: Scalar) -> dict[Scalar, Scalar] | None:
    """The steps of sums and products of functions of one coordinate each, multiplied out."""
    variable, *others = value.atoms(Variable) or {X}
    if not others:
        on_the_line = value.xreplace({variable: X})
        steps = by_steps(on_the_line)
        return {t.xreplace({X: variable}): c for t, c in (_terms(on_the_line) if steps is None else steps).items()}
    parts = (
        [part for argument in value.args if (part := _by_coordinates(argument)) is not None]
        if value.is_Add or value.is_Mul
        else []
    )
    if len(parts) < len(value.args):
        return None
    found: dict[Scalar, Scalar] = {}
    items = [part.items() for part in parts]
    for factors in product(*items) if value.is_Mul else zip(chain(*items)):
        term, coefficient = (sympy.Mul(*column) for column in zip(*factors, strict=True))
        found[term] = found.get(term, ZERO) + coefficient
    return {term: coefficient for term, coefficient in found.items() if coefficient != 0}


def _terms(formula: Scalar) -> dict[Scalar, Scalar]:
    """Each with its coefficient. 1/(6x + 12) is a sixth of 1/(x + 2)."""
    terms: dict[Scalar, Scalar] = {}
    for term in sympy.Add.make_args(sympy.expand(formula, power_exp=False, log=False)):
        coefficient, rest = term.as_independent(X, as_Add=False)
        if rest.is_Pow and rest.exp == -1 and not (slope := rest.base.diff(X)).has(X):
            coefficient, rest = coefficient / slope, 1 / sympy.expand(rest.base / slope)
        terms[rest] = terms.get(rest, ZERO) + coefficient
    return terms
