"""Regions in which some functions are all positive: which ones a point is in, and whether one has any points."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple

import sympy

from solver import limits
from solver.exact.charts import Interval, polynomial_chart
from solver.exact.compare import UnknownSignError, ascending, equal, sign
from solver.exact.linear import characteristic_coefficients
from solver.exact.separation import Separable, separate
from solver.exact.values import ONE, ZERO, Scalar, Variable, Vector, is_numerical, tidy
from solver.kinds.functions.given import degree_of, has_a_value, is_constant, is_polynomial, linear_weights, terms_of

_NEAR_THE_ORIGIN = sorted(product(range(-4, 5), repeat=2), key=lambda p: (abs(p[0]) + abs(p[1]), -p[0], -p[1]))
_SOLVED_DEGREE, _SOLVED_SIZE = 6, 4


class Condition(NamedTuple):
    """That one of a problem's functions has this sign."""

    edge: int
    side: int


class Standing(NamedTuple):
    inside: list[int]
    """The classes whose conditions a point meets."""
    touching: list[int]
    """Those whose conditions it would meet if 0 had both signs."""


def conditions_of(subscripts: Sequence[tuple[int, ...]], classes: int) -> list[list[Condition]]:
    """A function is positive for its first class, and negative for its second or, with none, for all the others."""
    return [
        [
            Condition(edge, 1 if label == own[0] else -1)
            for edge, own in enumerate(subscripts)
            if label in own or len(own) == 1
        ]
        for label in range(classes)
    ]


def standing(conditions: Sequence[Sequence[Condition]], sign_of: Callable[[int], int]) -> Standing:
    """A sign that the symbols leave open is only an obstacle for a class that no other sign rules out."""
    found = Standing([], [])
    for label, own in enumerate(conditions):
        signs, unknown = set(), None
        for edge, side in own:
            try:
                signs.add(side * sign_of(edge))
            except UnknownSignError as error:
                unknown = error
        if -1 not in signs:
            if unknown:
                raise unknown
            (found.touching if 0 in signs else found.inside).append(label)
    return found


def _has_parameters(region: Sequence[Scalar]) -> bool:
    return any(function.free_symbols - function.atoms(Variable) for function in region)


def _linear_rows(region: Sequence[Scalar], variables: Vector) -> list[Vector] | None:
    """With a last row that keeps the 1 of an augmented point positive."""
    rows = [row for function in region if (row := linear_weights(function, variables))]
    return [*rows, (*(ZERO for _ in variables), ONE)] if len(rows) == len(region) else None


def is_empty(region: Sequence[Scalar], variables: Vector) -> bool:
    """Whether it is proved to be: for linear functions, polynomials on a line, and quadratics of one sign."""
    if any(function.is_number and sign(function) <= 0 for function in region):
        return True
    if _has_parameters(region):
        return False
    if rows := _linear_rows(region, variables):
        return not isinstance(separate(rows, [True] * len(rows)), Separable)
    return any(_is_never_positive(function, variables) for function in region) or intervals_of(region, variables) == []


def _is_never_positive(function: Scalar, variables: Vector) -> bool:
    """A quadratic is a form in the augmented point, whose matrix then has no positive eigenvalue."""
    if not is_polynomial(function) or degree_of(function) != 2 or len(variables) > _SOLVED_SIZE:
        return False
    terms, y = terms_of(function), (*variables, ONE)
    matrix = tuple(tuple(terms.get(a * b, ZERO) / (1 if a == b else 2) for b in y) for a in y)
    return all(sign(coefficient) >= 0 for coefficient in characteristic_coefficients(matrix))


def inner_point(region: Sequence[Scalar], variables: Vector) -> Vector | None:
    """One with small whole coordinates if that is soon found."""
    if _has_parameters(region):
        return None
    for start in dict.fromkeys(pair[: len(variables)] for pair in _NEAR_THE_ORIGIN):
        point = tuple(map(sympy.Integer, (*start, *[0] * (len(variables) - 2))))
        at = dict(zip(variables, point, strict=True))
        if all(has_a_value(f, variables, point) and sign(f.xreplace(at)) > 0 for f in region):
            return point
    if intervals := intervals_of(region, variables):
        return (intervals[0].simple_point(),)
    rows = _linear_rows(region, variables)
    found = rows and separate(rows, [True] * len(rows))
    return tuple(tidy(entry / found.w[-1]) for entry in found.w[:-1]) if isinstance(found, Separable) else None


def intervals_of(region: Sequence[Scalar], variables: Vector) -> list[Interval] | None:
    """For polynomials on a line whose roots have a closed form."""
    if len(variables) > 1 or _has_parameters(region):
        return None
    if not all(is_polynomial(function) and degree_of(function) <= _SOLVED_DEGREE for function in region):
        return None
    # The square-free part changes sign at every root, so that one where a function only touches 0 is cut out too.
    roots = [cut for f in region if not is_constant(f) for cut in polynomial_chart(sympy.sqf_part(f, *variables)).cuts]
    if any(map(is_numerical, roots)):
        return None
    return [
        interval
        for interval in Interval().cut_at(ascending(roots))
        if all(sign(function.xreplace({variables[0]: interval.simple_point()})) > 0 for function in region)
    ]


def is_the_same_region(region: Sequence[Scalar], variables: Vector, written: Sequence[Scalar]) -> bool:
    """Whether it is proved to be, though the inequalities are solved for x or leave out those that others imply."""
    if not written:
        return is_empty(region, variables)
    own, theirs = intervals_of(region, variables), intervals_of(list(map(_without_bars, written)), variables)
    if own is not None and theirs is not None:
        return _are_the_points([end for ends in own for end in ends], [end for ends in theirs for end in ends])
    if not _linear_rows([*region, *written], variables):
        return False
    both_ways = ((region, written), (written, region))
    return all(is_empty([*one, -function], variables) for one, other in both_ways for function in other)


def _without_bars(function: Scalar) -> Scalar:
    """|u| - c has the sign of u² - c², for a positive c."""
    constant, rest = function.as_independent(Variable, as_Add=True)
    factor, bars = rest.as_independent(Variable, as_Add=False)
    if isinstance(bars, sympy.Abs) and (constant * factor).is_negative:
        return sympy.expand(factor * (bars.args[0] ** 2 - (constant / factor) ** 2))
    return function


def are_the_cuts(regions: Sequence[Sequence[Scalar]], variables: Vector, written: Sequence[Scalar]) -> bool:
    """Whether these functions are 0 at just the points of a line where the regions end."""
    own, theirs = (_ends(each, variables) for each in (regions, _both_sides(written)))
    return bool(own and theirs and _are_the_points(own, theirs))


def are_the_roots(functions: Sequence[Scalar], variables: Vector, written: Sequence[Scalar]) -> bool:
    return are_the_cuts(_both_sides(functions), variables, written)


def _both_sides(functions: Sequence[Scalar]) -> list[list[Scalar]]:
    return [[side * function] for function in functions for side in (1, -1)]


def _ends(regions: Sequence[Sequence[Scalar]], variables: Vector) -> list[Scalar] | None:
    ends: list[Scalar] = []
    for region in regions:
        if (intervals := intervals_of(region, variables)) is None:
            return None
        ends += (end for interval in intervals for end in interval if end.is_finite)
    return list(ascending(ends))


def _are_the_points(exact: Sequence[Scalar], written: Sequence[Scalar]) -> bool:
    return len(exact) == len(written) and all(map(_stands_for, exact, written))


def _stands_for(exact: Scalar, written: Scalar) -> bool:
    """Exactly, or rounded or cut off to two or more significant digits."""
    if not (exact.is_finite and written.is_finite):
        return bool(exact == written)
    places = next((n for n in range(limits.SHOWN_DIGITS) if (written * 10**n).is_Integer), 0)
    if not places or abs(written) * 10**places < 10:
        return equal(exact, written)
    gap = (abs(exact) - abs(written)) * 10**places
    return sign(exact) == sign(written) and sign(2 * gap + 1) >= 0 > sign(gap - 1)
