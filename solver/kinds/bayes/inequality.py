"""Solving left > right on an interval as one does by hand, keeping each move for the sheet."""

from math import gcd, lcm
from typing import Literal, NamedTuple

import sympy

from solver.exact.charts import Chart, Interval, coefficients, numerical_chart, polynomial_chart
from solver.exact.compare import compare, equal, sign
from solver.exact.integrals import exponential_terms
from solver.exact.values import INFINITY, ONE, ZERO, Scalar, Variable, X, exponential, tidy

U, T = Variable("u", real=True), Variable("t", real=True)
_HIGHEST_POWER_OF_U = 12


class Move(NamedTuple):
    """An equivalent inequality, left > right, and what was done to reach it."""

    action: Literal["clear", "rearrange", "divide", "logarithm", "collect", "u", "t"]
    left: Scalar
    right: Scalar
    by: Scalar | None = None


class Solved(NamedTuple):
    moves: tuple[Move, ...]
    chart: Chart
    """The sign of left - right."""
    polynomial: Scalar | None = None
    """That of the last move, in whichever variable it has, if it is one."""
    scanned: bool = False
    """Whether the sign was found numerically."""


def solve(left: Scalar, right: Scalar, interval: Interval) -> Solved:
    solved = in_closed_form(left, right, interval)
    return solved or Solved((), numerical_chart(_terms(left - right), interval), scanned=True)


def _terms(formula: Scalar) -> Scalar:
    return sympy.Add(*(factor * sympy.exp(exponent) for factor, exponent in exponential_terms(formula)))


def _after(move: Move, rest: Solved | None) -> Solved | None:
    return rest and rest._replace(moves=(move, *rest.moves))


def in_closed_form(left: Scalar, right: Scalar, interval: Interval, *, may_substitute: bool = True) -> Solved | None:
    def go_on(move: Move) -> Solved | None:
        return _after(move, in_closed_form(move.left, move.right, interval, may_substitute=may_substitute))

    if left.is_polynomial(X) and right.is_polynomial(X):
        return _collect(left, right, interval)
    if (denominator := _common_denominator(left, right)) != 1:
        chart = in_closed_form(denominator, ZERO, interval, may_substitute=may_substitute)
        if chart is None or chart.chart.cuts:
            return None
        both_over_pi = all(
            side.as_coeff_exponent(sympy.pi)[1] == -1 for side in (left, right)
        )  # as Cauchy densities are
        factor = chart.chart.first * denominator * (sympy.pi if both_over_pi else 1)
        return go_on(Move("clear", _times(left, factor), _times(right, factor), factor))

    groups = _by_exponent(left - right)
    if not groups:
        return Solved((), Chart(0))
    if len(groups) == 1 and (exponent := groups[0][1]) != 0:
        power = sympy.exp(exponent)
        return go_on(Move("divide", _without(left, exponent), _without(right, exponent), power))
    if len(groups) > 1 and (shared := _shared_factor(groups, interval)) is not None:
        weighted = [(sympy.cancel(factor / shared), exponent) for factor, exponent in groups]
        signs = {sign(weight) for weight, _ in weighted}
        if len(signs) == 1:
            return Solved((), Chart(signs.pop()))
        if len(groups) == 2:
            (a, p), (b, q) = weighted if sign(weighted[0][0]) > 0 else weighted[::-1]
            ratio = _compact(-b / a)
            moves = (
                [Move("rearrange", a * shared * sympy.exp(p), -b * shared * sympy.exp(q))]
                if left.is_Add or right.is_Add
                else []
            )
            moves += [Move("divide", sympy.exp(p), ratio * sympy.exp(q), a * shared)] if a * shared != 1 else []
            solved = go_on(Move("logarithm", p, logarithm(ratio) + q))
            return solved and solved._replace(moves=(*moves, *solved.moves))
        if solved := _as_polynomial_in_u(weighted, shared, interval):
            return solved
    return _in_terms_of_t(left, right, interval) if may_substitute else None


def _compact(value: Scalar) -> Scalar:
    return min(value, sympy.factor(value), key=sympy.count_ops) if value.free_symbols else sympy.radsimp(value)


def logarithm(value: Scalar) -> Scalar:
    """As it is written by hand: ln 2 / 2 for ln √2, and 1 + ln 2 for ln 2e."""
    exponents = [factor.as_base_exp()[1] for factor in sympy.Mul.make_args(value) if factor.as_base_exp()[0] is sympy.E]
    rest = value / sympy.Mul(*map(sympy.exp, exponents))
    if any(factor.is_Pow and not factor.exp.is_Integer for factor in sympy.Mul.make_args(rest)) and not rest.has(
        sympy.Add
    ):
        return sympy.Add(*exponents, _log_of_the_larger(rest**2) / 2)
    return sympy.Add(*exponents, _log_of_the_larger(rest))


def _log_of_the_larger(value: Scalar) -> Scalar:
    return -sympy.log(1 / value) if value.is_number and compare(value, ONE) < 0 else sympy.log(value)


def _collect(left: Scalar, right: Scalar, interval: Interval) -> Solved:
    found = coefficients(left - right)
    polynomial = sympy.Add(*(c * X**power for power, c in enumerate(reversed(found))))
    logs = sympy.Add(*(term for term in sympy.Add.make_args(found[-1]) if term.has(sympy.log)))
    move = Move("collect", polynomial - logs, -logs)
    moves = () if (move.left, move.right) == (left, right) else (move,)
    return Solved(moves, polynomial_chart(polynomial).on(interval), polynomial)


def _common_denominator(*sides: Scalar) -> Scalar:
    powers: dict[Scalar, Scalar] = {}
    for factor, _ in (pair for side in sides for pair in exponential_terms(side)):
        for part in (part for term in sympy.Add.make_args(factor) for part in sympy.Mul.make_args(term)):
            if part.is_Pow and part.has(X) and part.exp.is_Integer and part.exp < 0:
                powers[part.base] = max(powers.get(part.base, ZERO), -part.exp)
    return sympy.Mul(*(base**power for base, power in powers.items()))


def _times(side: Scalar, multiplier: Scalar) -> Scalar:
    pairs = exponential_terms(side)
    return sympy.Add(*(term * multiplier * sympy.exp(q) for factor, q in pairs for term in sympy.Add.make_args(factor)))


def _by_exponent(formula: Scalar) -> list[tuple[Scalar, Scalar]]:
    """Terms factor · e^exponent, with those whose exponents differ by a constant gathered into one."""
    groups: dict[Scalar, Scalar] = {}
    for factor, exponent in exponential_terms(formula):
        known = next((other for other in groups if not tidy(exponent - other).has(X)), exponent)
        groups[known] = groups.get(known, ZERO) + factor * sympy.exp(tidy(exponent - known))
    return [(factor, exponent) for exponent, factor in groups.items() if not _vanishes(factor)]


def _vanishes(factor: Scalar) -> bool:
    return equal(coefficients(factor)[0], ZERO) if factor.is_polynomial(X) else tidy(factor) == 0


def _without(side: Scalar, exponent: Scalar) -> Scalar:
    return sympy.Add(*(factor * sympy.exp(tidy(own - exponent)) for factor, own in _by_exponent(side)))


def _shared_factor(groups: list[tuple[Scalar, Scalar]], interval: Interval) -> Scalar | None:
    """A positive function of x of which every term's factor is a constant multiple: x for two Rayleigh densities."""
    shared = sympy.factor_terms(groups[0][0]).as_independent(X, as_Add=False)[1]
    if any(sympy.cancel(factor / shared).has(X) for factor, _ in groups):
        return None
    solved = in_closed_form(shared, ZERO, interval)
    return None if solved is None or solved.chart.cuts else solved.chart.first * shared


def _as_polynomial_in_u(terms: list[tuple[Scalar, Scalar]], shared: Scalar, interval: Interval) -> Solved | None:
    """Exponents that differ by multiples of one polynomial t make a polynomial in u = e^t."""
    if not all(exponent.is_polynomial(X) for _, exponent in terms):
        return None
    gaps = [tidy(exponent - terms[0][1]).as_independent(X, as_Add=True) for _, exponent in terms]
    multiples = [sympy.cancel(varying / gaps[1][1]) for _, varying in gaps]
    if not all(multiple.is_Rational for multiple in multiples):
        return None
    step = sympy.Rational(gcd(*(m.p for m in multiples)), lcm(*(m.q for m in multiples))) * sign(
        coefficients(gaps[1][1])[0]
    )
    lowest = min(multiple / step for multiple in multiples)
    powers = [multiple / step - lowest for multiple in multiples]
    if max(powers) > _HIGHEST_POWER_OF_U:
        return None
    unit = tidy(step * gaps[1][1])
    size = abs(terms[0][0]) if terms[0][0].is_number else ONE
    polynomial = sympy.Add(
        *(w / size * sympy.exp(c) * X**n for (w, _), (c, _), n in zip(terms, gaps, powers, strict=True))
    )
    in_u = polynomial_chart(polynomial).on(Interval(ZERO, INFINITY))
    if any(root.has(sympy.Float) for root in in_u.cuts):
        return None
    crossings = [polynomial_chart(sympy.log(root) - unit).on(interval) for root in in_u.cuts]
    divisor = size * shared * sympy.exp(tidy(terms[0][1] + lowest * unit))
    move = Move("u", polynomial.xreplace({X: U}), ZERO, sympy.Tuple(divisor, sympy.exp(unit)))
    return Solved((move,), Chart.product([Chart(in_u.first), *crossings]), move.left)


def _in_terms_of_t(left: Scalar, right: Scalar, interval: Interval) -> Solved | None:
    """Powers and logarithms of a positive x are exponentials and polynomials of t = ln x."""
    if interval.low == -INFINITY or sign(interval.low) < 0 or not _has_powers_or_logarithms(left - right):
        return None
    left, right = (sympy.expand_log(side.xreplace({X: sympy.exp(X)})) for side in (left, right))
    logs = Interval(*(-INFINITY if end == 0 else sympy.log(end) for end in interval))
    solved = in_closed_form(left, right, logs, may_substitute=False)
    if solved is None or any(move.action == "u" for move in solved.moves):
        return solved and Solved((), _exponentiated(solved.chart))
    moves = (Move("t", left, right), *solved.moves)
    renamed = tuple(Move(m.action, *(e if e is None else e.xreplace({X: T}) for e in m[1:])) for m in moves)
    return Solved(renamed, _exponentiated(solved.chart), (solved.polynomial or ONE).xreplace({X: T}))


def _has_powers_or_logarithms(formula: Scalar) -> bool:
    roots = any(power.base.has(X) and not power.exp.is_Integer for power in formula.atoms(sympy.Pow))
    return roots or any(call.has(X) for call in formula.atoms(sympy.log))


def _exponentiated(chart: Chart) -> Chart:
    return chart._replace(cuts=tuple(tidy(exponential(cut)) for cut in chart.cuts))
