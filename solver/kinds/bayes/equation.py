"""Solving the condition on the two errors for one unknown, in closed form where it has one."""

from fractions import Fraction
from typing import Literal, NamedTuple

import sympy

from solver.exact.charts import Interval, coefficients, require_numbers
from solver.exact.compare import equal, sign
from solver.exact.numeric import Real, approximate, arithmetic, as_function, as_numerical, rising_root
from solver.exact.values import ONE, ZERO, Phi, PhiInverse, Scalar, Tangent, Vector, X, is_numerical, substitute, tidy
from solver.kinds.bayes.inequality import Solved, in_closed_form
from solver.kinds.bayes.sweep import DIGITS, TOLERANCE

_SIMPLE_DENOMINATOR = 10_000
_FAR = 10**40


class Condition(NamedTuple):
    """first · ε1 - second · ε2 = constant. Neither weight is negative, so the left side rises with θ."""

    first: Scalar
    second: Scalar
    constant: Scalar

    def excess(self, errors: Vector) -> Scalar:
        return tidy(self.first * errors[0] - self.second * errors[1] - self.constant)


class Equation(NamedTuple):
    errors: Vector
    """In terms of the unknown, which is written X."""
    within: Interval
    root: Scalar
    method: Literal["quantile", "tangent", "symmetry", "algebra", "inspection", "numerical"]
    lines: tuple[tuple[Scalar, Scalar], ...] = ()
    """The two sides of each equation on the way."""
    algebra: Solved | None = None


def solve_for(errors: Vector, condition: Condition, within: Interval, slope: int) -> Equation:
    """On the interval the excess rises or falls, as the slope says, and passes through 0."""
    excess = condition.excess(errors)
    found = None if is_numerical(excess) else _inverted(excess, errors, within) or _by_algebra(excess, errors, within)
    if found and within.holds(found.root):
        return found
    require_numbers(sympy.Tuple(excess, *within))
    context = arithmetic(DIGITS + 18)
    function = as_function(excess, context)
    low, high = (context.mpf(max(-_FAR, min(_FAR, approximate(end)))) for end in within)
    margin = min(1, high - low) / _FAR
    root = rising_root(lambda x: slope * function(x).real, low + margin, high - margin, DIGITS)
    simple = simple_twin(root)
    if simple is not None and not is_numerical(excess) and equal(substitute(excess, {X: simple}), ZERO):
        return Equation(errors, within, simple, "inspection")
    return Equation(errors, within, as_numerical(root), "numerical")


def simple_twin(number: Real) -> Scalar | None:
    """The short fraction that a number agrees with, if any does."""
    if not abs(number) < _SIMPLE_DENOMINATOR**2:
        return None
    simple = sympy.Rational(Fraction(float(number)).limit_denominator(_SIMPLE_DENOMINATOR))
    return simple if abs(number * simple.q - simple.p) < TOLERANCE else None


def _inverted(excess: Scalar, errors: Vector, within: Interval) -> Equation | None:
    """Where it holds one Φ or arctangent of a linear function, or two that must balance."""
    calls = [call for call in sympy.ordered(excess.atoms(Phi, sympy.atan)) if call.has(X)]
    if not calls or not all(c.args[0].is_polynomial(X) and len(coefficients(c.args[0])) == 2 for c in calls):
        return None
    rest = tidy(excess.xreplace(dict.fromkeys(calls, ZERO)))
    weights = [
        tidy(excess.xreplace({other: ONE if other == call else ZERO for other in calls}) - rest) for call in calls
    ]
    if sympy.Tuple(rest, *weights).has(X) or len({call.func for call in calls}) > 1:
        return None
    is_normal, arguments = isinstance(calls[0], Phi), [call.args[0] for call in calls]
    if len(calls) == 1:
        value = tidy(-rest / weights[0])
        inverse = PhiInverse(value) if is_normal else Tangent(value)
        lines = ((calls[0], value), (arguments[0], inverse))
        return Equation(errors, within, _root(*lines[-1]), "quantile" if is_normal else "tangent", lines)
    # Φ - 1/2 and the arctangent are odd and rise, so two of them are equal only at equal arguments.
    side = next((side for side in (1, -1) if len(calls) == 2 and equal(weights[0], -side * weights[1])), 0)
    if not side or not equal(rest + sum(weights) * calls[0].func(ZERO), ZERO):
        return None
    mirrored = sympy.factor_terms(tidy(side * arguments[1]))
    lines = ((calls[0], calls[0].func(mirrored)), (arguments[0], mirrored))
    return Equation(errors, within, _root(*lines[-1]), "symmetry", lines)


def _root(left: Scalar, right: Scalar) -> Scalar:
    slope, constant = coefficients(left - right)
    return tidy(-constant / slope)


def _by_algebra(excess: Scalar, errors: Vector, within: Interval) -> Equation | None:
    if any(call.has(X) for call in excess.atoms(Phi, sympy.atan)):
        return None
    terms = sympy.Add.make_args(excess)
    left = sympy.Add(*(term for term in terms if not term.could_extract_minus_sign()))
    sides = (left, left - excess)
    if not sides[0].has(X):
        sides = sides[::-1]
    if excess.is_polynomial(X):
        sides = (tidy(excess * sign(coefficients(excess)[0])), ZERO)
    solved = in_closed_form(*sides, within)
    if solved is None or len(solved.chart.cuts) != 1 or is_numerical(solved.chart.cuts[0]):
        return None
    lines = (sides, *((move.left, move.right) for move in solved.moves))
    return Equation(errors, within, solved.chart.cuts[0], "algebra", lines, solved)
