"""The sign of a function of x over an interval: exactly for a polynomial, and numerically for anything else."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import pairwise
from math import prod
from typing import Any, NamedTuple, Self

import sympy

from solver.errors import ProblemError
from solver.exact.compare import ascending, compare, equal, sign
from solver.exact.deadline import within
from solver.exact.numeric import Real, approximate, arithmetic, as_function, as_numerical, can_evaluate, is_real_number
from solver.exact.values import INFINITY, ZERO, Scalar, X, square_root, tidy

_DIGITS = 70
_NOISE = 1e-40
_OFFSETS = [side * 10 ** (step / 6) for side in (-1, 1) for step in range(-72, 91)]
_EVEN_POINTS = 120
_MOST_ROOTS = 60
_SOLVING_SECONDS = 3


class Interval(NamedTuple):
    low: Scalar = -INFINITY
    high: Scalar = INFINITY

    def holds(self, x: Scalar) -> bool:
        """Whether x lies strictly inside."""
        return compare(self.low, x) < 0 and compare(x, self.high) < 0

    def covers(self, other: "Interval") -> bool:
        return compare(self.low, other.low) <= 0 and compare(other.high, self.high) <= 0

    def simple_point(self) -> Scalar:
        """A point inside with few digits, which is easy to try by hand."""
        low, high = self
        if not (low.is_number and high.is_number):
            return high - 1 if low == -INFINITY else low + 1 if high == INFINITY else tidy((low + high) / 2)
        if self.holds(ZERO):
            return ZERO
        if low == -INFINITY:
            return -Interval(-high, INFINITY).simple_point()
        middle = approximate(low + sympy.S.Half if high == INFINITY else (low + high) / 2)
        nearest = (sympy.Rational(int(middle.context.floor(middle * 10**n + 0.5)), 10**n) for n in range(40))
        return next(filter(self.holds, nearest), low + 1 if high == INFINITY else (low + high) / 2)

    def cut_at(self, cuts: Iterable[Scalar]) -> "list[Interval]":
        return [Interval(*ends) for ends in pairwise([self.low, *cuts, self.high])]


class Chart(NamedTuple):
    """The sign at the left end, which flips at each cut. A function that is 0 throughout has the sign 0."""

    first: int
    cuts: tuple[Scalar, ...] = ()

    def after(self, x: Scalar) -> int:
        """The sign just to the right of x."""
        flips = sum(compare(cut, x) <= 0 for cut in self.cuts)
        return -self.first if flips % 2 else self.first

    def on(self, interval: Interval) -> "Chart":
        return Chart(self.after(interval.low), tuple(filter(interval.holds, self.cuts)))

    @classmethod
    def product(cls, charts: Sequence["Chart"]) -> Self:
        cuts = [cut for chart in charts for cut in chart.cuts]
        odd = tuple(cut for cut in ascending(cuts) if sum(equal(cut, other) for other in cuts) % 2)
        return cls(prod(chart.first for chart in charts), odd)


def coefficients(polynomial: Scalar) -> list[Scalar]:
    """Highest power first, and the first is not 0 unless all are."""
    by_power: dict[int, Scalar] = {}
    for term in sympy.Add.make_args(tidy(polynomial)):
        factor, power = term.as_coeff_exponent(X)
        if factor.has(X):
            return [tidy(c) for c in sympy.Poly(polynomial, X).all_coeffs()]
        by_power[int(power)] = by_power.get(int(power), ZERO) + factor
    found = [tidy(by_power.get(power, ZERO)) for power in range(max(by_power), -1, -1)]
    while len(found) > 1 and equal(found[0], ZERO):
        del found[0]
    return found


def polynomial_chart(polynomial: Scalar) -> Chart:
    """Over the whole line."""
    found = coefficients(polynomial)
    far_left = sign(found[0]) * (1 if len(found) % 2 else -1)
    if len(found) == 1:
        return Chart(far_left)
    if len(found) == 2:
        return Chart(far_left, (tidy(-found[1] / found[0]),))
    if len(found) == 3:
        a, b, c = found
        discriminant = tidy(b**2 - 4 * a * c)
        if sign(discriminant) <= 0:
            return Chart(far_left)
        return Chart(
            far_left, tuple(tidy((-b + side * far_left * square_root(discriminant)) / (2 * a)) for side in (-1, 1))
        )
    try:
        _, factors = sympy.factor_list(polynomial, X)
    except sympy.PolynomialError:  # coefficients such as √e
        factors = [(polynomial, 1)]
    odd = [factor for factor, power in factors if power % 2 and factor.has(X)]
    charts = [polynomial_chart(f) if len(coefficients(f)) <= 3 else Chart(1, _roots_of_irreducible(f)) for f in odd]
    return Chart(far_left, Chart.product(charts).cuts)


def _roots_of_irreducible(polynomial: Scalar) -> tuple[Scalar, ...]:
    """In radicals where they are simple, as for x³ - 2. The formulas for a general cubic or quartic help nobody."""
    require_numbers(polynomial)
    real = [root.real for root in _complex_roots(polynomial) if abs(root.imag) < _NOISE * (1 + abs(root))]
    candidates = sympy.roots(coefficients(polynomial), cubics=False, quartics=False, quintics=False)
    return tuple(_exact_twin(root, candidates) for root in sorted(real))


def _complex_roots(polynomial: Scalar) -> list[Any]:
    context = arithmetic(_DIGITS)
    numbers = [as_function(c, context)(None) for c in coefficients(polynomial)]
    return list(context.polyroots(numbers, maxsteps=2000, extraprec=600))


def _exact_twin(root: Real, candidates: Iterable[Scalar]) -> Scalar:
    numerical = as_numerical(root)
    exact = (c for c in candidates if can_evaluate(c) and is_real_number(c))
    return next((tidy(c) for c in exact if abs(approximate(c) - root) <= _NOISE * (1 + abs(root))), numerical)


def require_numbers(formula: Scalar) -> None:
    if parameters := sorted(map(str, formula.free_symbols - {X})):
        raise ProblemError(
            f"this has no closed form in {', '.join(parameters)}, and a numerical solution needs numbers",
            "Give these symbols values.",
            field="symbols",
        )


def landmarks(formula: Scalar) -> list[Scalar]:
    """Where a formula is likely to change fast: the zeros and turning points of the low polynomials inside it."""
    marks = [ZERO]
    for part in sympy.preorder_traversal(formula):
        if part.is_Add and part.has(X) and part.is_polynomial(X) and len(found := coefficients(part)) > 1:
            marks.append(-found[1] / (found[0] * (len(found) - 1)))
    return list(dict.fromkeys(marks))


def grid(formula: Scalar, interval: Interval) -> list[Real]:
    """Points inside the interval that crowd towards each landmark and each end, at every scale from 10⁻¹² to 10¹⁵."""
    require_numbers(sympy.Tuple(formula, *interval))
    low, high = map(approximate, interval)
    context = arithmetic(_DIGITS)
    marks = sorted({context.mpf(approximate(m)) for m in (*landmarks(formula), *interval) if m.is_finite})
    points = {*marks, *(mark + offset for mark in marks for offset in _OFFSETS)}
    for left, right in pairwise([marks[0] - 10, *marks, marks[-1] + 10]):
        points.update(left + (right - left) * step / _EVEN_POINTS for step in range(1, _EVEN_POINTS))
    return sorted(point for point in points if low < point < high)


def numerical_chart(formula: Scalar, interval: Interval) -> Chart:
    """By a scan of the grid and bisection. A root that turns out to have a closed form is given in it."""
    points, balance = grid(formula, interval), _balance(formula)
    scanned = [(x, value) for x in points if abs(value := balance(x)) > _NOISE]
    if not scanned:
        return Chart(0)
    for (left, a), (_, b), (right, c) in list(zip(scanned, scanned[1:], scanned[2:], strict=False)):
        if a * b > 0 and b * c > 0 and abs(b) < min(abs(a), abs(c), 0.5) * (1 - 1e-9):
            scanned += _dip(balance, left, right, 1 if b > 0 else -1)
    scanned.sort()
    brackets = [(left, right) for (left, a), (right, b) in pairwise(scanned) if a * b < 0]
    if len(brackets) > _MOST_ROOTS:
        raise ProblemError(
            f"the densities cross more than the limit of {_MOST_ROOTS} times",
            "Narrow their supports.",
            field="densities",
        )
    roots = [_bisect(balance, *bracket) for bracket in brackets]
    candidates = _closed_forms(formula, interval, roots)
    return Chart(1 if scanned[0][1] > 0 else -1, tuple(_exact_twin(root, candidates) for root in roots))


def _balance(formula: Scalar) -> Callable[[Real], Real]:
    """The formula relative to the size of its terms, so that its sign is as plain in a far tail as at a peak."""
    context = arithmetic(_DIGITS)
    terms = [as_function(term, context) for term in sympy.Add.make_args(formula)]

    def balance(x: Real) -> Real:
        try:
            values = [term(x) for term in terms]
            return context.fsum(values) / context.fsum(values, absolute=True)
        except (OverflowError, ZeroDivisionError):
            return context.zero

    return balance


def _dip(balance: Callable[[Real], Real], left: Real, right: Real, side: int) -> list[tuple[Real, Real]]:
    """A point of the other sign between two close roots that the grid stepped over, if there is one."""
    for _ in range(120):
        probes = [(x, balance(x)) for x in ((2 * left + right) / 3, (left + 2 * right) / 3)]
        if crossed := [probe for probe in probes if side * probe[1] < -_NOISE]:
            return crossed[:1]
        left, right = (left, probes[1][0]) if side * probes[0][1] < side * probes[1][1] else (probes[0][0], right)
    return []


def _bisect(balance: Callable[[Real], Real], left: Real, right: Real) -> Real:
    rises = balance(left) < 0
    for _ in range(3 * _DIGITS):
        middle = (left + right) / 2
        left, right = (middle, right) if (balance(middle) < 0) == rises else (left, middle)
    return left


def _closed_forms(formula: Scalar, interval: Interval, roots: Sequence[Real]) -> list[Scalar]:
    simple = [sympy.Rational(Fraction(float(root)).limit_denominator(10_000)) for root in roots]
    if roots and not formula.has(sympy.exp, sympy.log) and all(end.is_finite for end in interval):
        try:
            solved = within(_SOLVING_SECONDS, lambda: sympy.solveset(formula, X, sympy.Interval(*interval)))
        except (TimeoutError, NotImplementedError):
            return simple
        return [*simple, *solved] if isinstance(solved, sympy.FiniteSet) else simple
    return simple
