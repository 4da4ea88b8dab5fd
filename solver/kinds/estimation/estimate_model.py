"""A density with one unknown parameter, and the values of that parameter for which it is a density."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import mpmath
import sympy

from solver.errors import ProblemError
from solver.exact.charts import Interval, landmarks
from solver.exact.compare import compare, sample_values
from solver.exact.integrals import quadrature, subdivision
from solver.exact.numeric import approximate, as_function, is_real_number
from solver.exact.tokens import GREEK
from solver.exact.values import INFINITY, ONE, ZERO, Probability, Scalar, X, tidy

_TOLERANCE = 1e-4
_MOST_COUNTED = 2000
_POINTS_TRIED = 40


class Range(NamedTuple):
    """An interval that may hold its ends."""

    ends: Interval
    closed: tuple[bool, bool] = (False, False)

    def holds(self, value: Scalar) -> bool:
        return compare(self.ends.low, value) < self.closed[0] and compare(value, self.ends.high) < self.closed[1]


class Model(NamedTuple):
    density: Scalar
    parameter: Scalar
    support: Interval
    """It holds its finite ends, which may depend on the parameter."""
    range: Range
    is_discrete: bool = False

    @property
    def symbols(self) -> set[Scalar]:
        """Those of the problem, beside the parameter."""
        found: set[Scalar] = sympy.Tuple(self.density, *self.support, *self.range.ends).free_symbols
        return found - {X, self.parameter}

    @property
    def support_moves(self) -> bool:
        return any(end.has(self.parameter) for end in self.support)

    def given(self, values: dict[Scalar, Scalar]) -> "Model":
        def interval(ends: Interval) -> Interval:
            return Interval(*(end.xreplace(values) for end in ends))

        allowed = self.range._replace(ends=interval(self.range.ends))
        return self._replace(density=self.density.xreplace(values), support=interval(self.support), range=allowed)


_P, _RATE = Probability("p", positive=True), sympy.Symbol("lambda", positive=True)
_UNIT, _HALF_LINE = Interval(ZERO, ONE), Interval(ZERO, INFINITY)
MODELS = {
    "bernoulli": Model(_P**X * (1 - _P) ** (1 - X), _P, _UNIT, Range(_UNIT, (True, True)), is_discrete=True),
    "poisson": Model(
        _RATE**X * sympy.exp(-_RATE) / sympy.factorial(X),
        _RATE,
        _HALF_LINE,
        Range(_HALF_LINE, (True, False)),
        is_discrete=True,
    ),
    "exponential": Model(_RATE * sympy.exp(-_RATE * X), _RATE, _HALF_LINE, Range(_HALF_LINE)),
}


def in_tex(parameter: Scalar, *, hat: bool = False) -> str:
    head, index = re.split(r"_|(?=\d)", parameter.name + "_", maxsplit=1)
    head = GREEK.get(head, head)
    head = rf"\mathit{{{head}}}" if len(head) > 1 else head
    return (rf"\hat{{{head}}}" if hat else head) + (f"_{{{index.strip('_')}}}" if index else "")


def symbol_on(name: str, interval: Interval) -> Scalar:
    """A symbol that says as much as one can of lying inside the interval."""
    if interval.low.is_nonnegative:
        return (Probability if (interval.high - 1).is_nonpositive else sympy.Symbol)(name, positive=True)
    return sympy.Symbol(name, negative=True) if interval.high.is_nonpositive else sympy.Symbol(name, real=True)


def typical(interval: Interval) -> Scalar:
    """A point inside that is unlikely to be special: x^(θ - 1) integrates to 1 at θ = 1 alone."""
    low, high = interval
    if low.is_infinite or high.is_infinite:
        step = sympy.Rational(11, 8)
        return step if low.is_infinite and high.is_infinite else high - step if low.is_infinite else low + step
    return low + (high - low) * sympy.Rational(5, 8)


@lru_cache(maxsize=64)
def model_of(density: Scalar, parameter: Scalar, support: Interval, allowed: Interval) -> Model:
    """With the range, among the allowed values, on which the formula is a density. Of θ > 0 and θ < 0, the first."""
    faults = []
    # On 0 and 1 alone, x^θ would sum to 1 by accident.
    can_count = support.low.is_Integer and not support.high.free_symbols
    can_count = can_count and (support.high > support.low + 1 or density.xreplace({X: support.high}).has(parameter))
    for is_discrete in (False, True) if can_count else (False,):
        model = Model(density, parameter, support, Range(allowed), is_discrete)
        stretches = allowed.cut_at(_cuts(model))
        faults += [fault_at(model, typical(stretch)) for stretch in stretches]
        if valid := [stretch for stretch, fault in zip(stretches, faults[-len(stretches) :], strict=True) if not fault]:
            low, high = valid[-1]
            for stretch in reversed(valid[:-1]):
                low = stretch.low if stretch.high == low and not fault_at(model, low) else low
            closed = [not end.is_infinite and not fault_at(model, end) for end in (low, high)]
            own = (
                parameter
                if parameter.is_positive or parameter.is_negative
                else symbol_on(parameter.name, Interval(low, high))
            )
            found = model._replace(range=Range(Interval(low, high), (closed[0], closed[1])))
            return found.given({parameter: own})._replace(parameter=own)
    shown = faults[: len(stretches)]
    raise ProblemError(
        f"this is not a density: {next((fault for fault in reversed(shown) if 'integrates' in fault), shown[-1])}",
        f"Check the formula and its support. If only some values of {parameter} are meant, give them as range: [0, 1].",
        field="pdf",
    )


def _cuts(model: Model) -> list[Scalar]:
    """The values at which the support closes up, or a part of the formula changes sign at an end or a crest."""
    parts = {model.density, model.support.high - model.support.low}
    for part in sympy.preorder_traversal(model.density):
        parts.update(part.args if part.is_Mul or isinstance(part, sympy.log) else part.args[:1] * part.is_Pow)
    at_ends = {part.xreplace({X: end}) for part in parts for end in model.support if not end.is_infinite}
    waves = [call for call in model.density.atoms(sympy.sin, sympy.cos) if call.has(X)]
    at_ends |= {part.xreplace({wave: side}) for part in parts for wave in waves for side in (-ONE, ONE)}
    numbers, found = sample_values(model.symbols), {}
    for part in parts | at_ends:
        if part.has(model.parameter) and not part.has(X, INFINITY, sympy.zoo, sympy.nan):
            for side in (side for side in part.as_numer_denom() if side.is_polynomial(model.parameter)):
                for root in sympy.roots(side, model.parameter, cubics=False, quartics=False):
                    if is_real_number(number := root.xreplace(numbers)):
                        found[number] = tidy(root)
    inside = model.given(numbers).range.ends.holds
    return [found[number] for number in sorted(filter(inside, found), key=approximate)]


@lru_cache(maxsize=256)
def fault_at(model: Model, value: Scalar, *, signs_only: bool = False) -> str:
    """Why the formula is no density at this value of the parameter, if it is none. Any symbols get small numbers."""
    numbers = sample_values(model.symbols)
    value = value.xreplace(numbers)
    density, _, support, *_ = model.given(numbers | {model.parameter: value})
    where = f"for {model.parameter} = {float(approximate(value)):.4g}"
    if density.has(sympy.nan, sympy.I) or not all(
        end in (INFINITY, -INFINITY) or is_real_number(end) for end in support
    ):
        return f"{where} it has no real value"
    if compare(*support) >= 0:
        return f"{where} its support is empty"
    try:
        function = as_function(density, mpmath.fp)
        heights = list(_heights(function, support, model.is_discrete))
        if any(height.imag or height.real < -1e-12 for height in heights):
            return f"{where} it is negative or not real on part of its support"
        if signs_only:
            return ""
        points = subdivision(support, landmarks(density), (0, 1))
        area = sum(heights) if model.is_discrete else quadrature(function, points, mpmath.fp)[0]
    except (ArithmeticError, ValueError, KeyError, TypeError):
        return f"{where} it has no real value"
    return "" if abs(area - 1) < _TOLERANCE else f"{where} it integrates to {abs(area):.4g}, not 1"


def _heights(function: Callable[[float], complex], support: Interval, is_discrete: bool) -> Iterator[complex]:
    low, high = (float(approximate(end)) for end in support)
    if is_discrete:
        points = [low + i for i in range(int(min(high - low, _MOST_COUNTED)) + 1)]
    else:
        left = low if support.low.is_finite else min(high, 0) - 10
        right = high if support.high.is_finite else max(low, 0) + 10
        marks = [left + (right - left) * i / _POINTS_TRIED for i in range(_POINTS_TRIED + 1)]
        points = [(a + b) / 2 for a, b in pairwise(marks)]
    for x in points:
        try:
            yield function(x)
        except (OverflowError, ZeroDivisionError):
            if is_discrete:
                raise
