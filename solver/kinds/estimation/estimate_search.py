"""The greatest likelihood of actual samples, read from the sign of its derivative over the whole range."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import sympy

from solver.errors import ProblemError
from solver.exact.charts import Chart, Interval, numerical_chart, polynomial_chart
from solver.exact.compare import ascending, compare, equal, least, sign
from solver.exact.numeric import approximate, as_numerical, is_real_number
from solver.exact.values import Scalar, X, tidy
from solver.kinds.estimation.estimate_model import Range, typical

_LOW_DEGREE = 4
_ROOT_ERROR = sympy.Rational(1, 10**60)
_NEAR = sympy.Rational(1, 10**12)


class Stretch(NamedTuple):
    ends: Interval
    slope: int
    """The sign of the derivative on it."""


class Peak(NamedTuple):
    """A local maximum: one point, or a stretch on which the likelihood is level."""

    ends: Interval
    height: Scalar | None = None
    """The log-likelihood, where there is another peak to compare it with."""

    @property
    def middle(self) -> Scalar:
        return self.ends.low if self.ends.low == self.ends.high else tidy((self.ends.low + self.ends.high) / 2)


def stretches_of(derivative: Scalar, parameter: Scalar, possible: Interval) -> list[Stretch]:
    """Neighbours differ in their slope."""
    slope = derivative.xreplace({parameter: X})
    jumps = slope.atoms(sympy.sign, sympy.Abs)
    corners = [cut for call in jumps for cut in _chart(call.args[0], possible).cuts]
    found: list[Stretch] = []
    for smooth in possible.cut_at(ascending(corners)):
        sides = {call: sign(call.args[0].xreplace({X: typical(smooth)})) for call in jumps}
        own = {
            call: side * (call.args[0] if isinstance(call, sympy.Abs) else sympy.S.One) for call, side in sides.items()
        }
        chart = _chart(slope.xreplace(own), smooth)
        for ends in smooth.cut_at(chart.cuts):
            direction = chart.after(ends.low)
            low = found.pop().ends.low if found and found[-1].slope == direction else ends.low
            found.append(Stretch(Interval(low, ends.high), direction))
    return found


def _chart(formula: Scalar, interval: Interval) -> Chart:
    top, bottom = formula.as_numer_denom()
    if not (top.is_polynomial(X) and bottom.is_polynomial(X)):
        return numerical_chart(formula, interval)
    return Chart.product([_polynomial_chart(factor) for factor in (top, *sympy.Mul.make_args(bottom))]).on(interval)


def _polynomial_chart(formula: Scalar) -> Chart:
    """Each sample adds to the degree, and only the real roots of a long factor are worth finding."""
    polynomial = sympy.poly(formula, X) if formula.has(X) else None
    if polynomial is None or polynomial.degree() <= _LOW_DEGREE or polynomial.domain not in (sympy.ZZ, sympy.QQ):
        return polynomial_chart(formula)
    constant, factors = polynomial.factor_list()
    charts = [Chart(sign(constant))]
    for factor in (factor for factor, power in factors if power % 2):
        if factor.degree() <= _LOW_DEGREE:
            charts.append(polynomial_chart(factor.as_expr()))
        else:
            roots = tuple(as_numerical(low) for (low, _), _ in factor.intervals(eps=_ROOT_ERROR))
            charts.append(Chart(sign(factor.LC()) * (-1) ** factor.degree(), roots))
    return Chart.product(charts)


def peaks_of(stretches: Sequence[Stretch], log_likelihood: Scalar, parameter: Scalar, possible: Range) -> list[Peak]:
    """Every local maximum. It is an error if the likelihood is greater still where the parameter cannot go."""

    def height(value: Scalar) -> Scalar:
        return log_likelihood.xreplace({parameter: value})

    tops = list(_tops(stretches))
    peaks = [Peak(top) for top in tops if all(e.is_finite for e in top) and possible.holds(Peak(top).middle)]
    if unbounded := [peak for peak in peaks if not is_real_number(height(peak.middle))]:
        raise no_maximum(parameter, unbounded[0].middle)
    beyond = [top.high if top.high.is_infinite else top.low for top in tops if Peak(top) not in peaks]
    if not peaks:
        raise no_maximum(parameter, beyond[0])
    if len(tops) == 1:
        return peaks
    peaks = [peak._replace(height=as_numerical(approximate(height(peak.middle)))) for peak in peaks]
    for end in beyond:
        near = (
            compare(end, sympy.S.Zero) / _NEAR
            if end.is_infinite
            else end + (_NEAR if end == possible.ends.low else -_NEAR)
        )
        if compare(height(as_numerical(approximate(near))), highest(peaks)[0].height) > 0:
            raise no_maximum(parameter, end)
    return peaks


def _tops(stretches: Sequence[Stretch]) -> Iterator[Interval]:
    slopes = [1, *(stretch.slope for stretch in stretches), -1]
    points = [stretches[0].ends.low, *(stretch.ends.high for stretch in stretches)]
    for i, turn in enumerate(pairwise(slopes)):
        if turn == (1, -1):
            yield Interval(points[i], points[i])
        elif turn == (1, 0) and slopes[i + 2] < 0:
            yield stretches[i].ends


def highest(peaks: Sequence[Peak]) -> list[Peak]:
    heights = [-peak.height for peak in peaks if peak.height is not None]
    return [peaks[i] for i in least(heights)] if heights else list(peaks)


def is_level(peak: Peak) -> bool:
    return not equal(*peak.ends)


def no_maximum(parameter: Scalar, end: Scalar) -> ProblemError:
    towards = str(end).replace("oo", "infinity")
    return ProblemError(
        f"the likelihood has no maximum: it keeps rising as {parameter} goes to {towards}, where there is no density",
        "Change the samples.",
        field="classes",
    )
