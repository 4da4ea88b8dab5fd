"""Fresh functions with the terms of an example's, and fresh query points that stand to them as the example's do."""

from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from typing import Any

from solver.exact.compare import UnknownSignError
from solver.exact.rounding import terminating
from solver.exact.values import ONE, Scalar, Value, Vector, scalars
from solver.kinds.base import Outcome
from solver.kinds.base_sheet import Posed
from solver.kinds.base_variants import Variety
from solver.kinds.fresh import Axis, Dice, as_fraction, like
from solver.kinds.functions.given import Function, from_weights, has_a_value, is_polynomial, terms_of

_TRIES = 40
_PLACES = 20
_REACH = 4


class FunctionVariety(Variety[Posed, Outcome]):
    example: Any

    def fresh_functions(self, functions: Sequence[Function], field: str, dice: Dice) -> list[Function]:
        """Mirrored in some of the axes, all alike, so that the signs differ from paper to paper too."""
        variables, in_decimals = self.example.variables, self.in_decimals(field)
        mirror = {x: dice.pick([x, -x]) for x in variables}

        def fresh(function: Function) -> Function:
            squares: dict[Scalar, Scalar] = {}

            def number(value: Scalar, term: Scalar) -> Scalar:
                if not value.is_Rational:
                    return value
                size = ONE * like(as_fraction(abs(value)), dice, in_decimals=in_decimals)
                if term.is_Pow:  # a circle stays a circle
                    size = squares.setdefault(abs(value), size)
                way = term.xreplace(mirror) / term if is_polynomial(term) else 1
                return way * (-size if value < 0 else size)

            if not function.weights:
                return Function(sum((number(c, t) * t for t, c in terms_of(function.formula).items()), 0 * ONE))
            given, weights = function.weights, dict[str, Value]()
            if "W" in given:
                W, places = given["W"], list(enumerate(variables))
                drawn = [[number(W[i][j], x * y) for j, y in places] for i, x in places]
                weights["W"] = tuple(
                    tuple(drawn[j][i] if j < i and W[i][j] == W[j][i] else drawn[i][j] for j, _ in places)
                    for i, _ in places
                )
            if "w" in given:
                weights["w"] = tuple(map(number, given["w"], variables))
            weights["w0"] = number(given["w0"], ONE)
            return Function(from_weights(weights, variables), weights)

        return list(map(fresh, functions))

    def typed(self, function: Function, field: str) -> object:
        """As its weights, or as a formula with decimals where the example has them."""
        if function.weights:
            return dict(function.weights)
        if not self.in_decimals(field):
            return function.formula
        terms = []
        for term, coefficient in terms_of(function.formula).items():
            decimal = terminating(coefficient, _PLACES) if coefficient.is_Rational else None
            terms.append((f"({coefficient})" if decimal is None else f"{decimal:f}") + f"*{term}" * (term != 1))
        return " + ".join(terms).replace("+ -", "- ").replace("**", "^") or "0"

    def fresh_queries(
        self, dice: Dice, old: Sequence[Function], new: Sequence[Function], sort: Callable[[list[Scalar]], Hashable]
    ) -> list[Any]:
        """Each of the sort that the example's is, by the functions' values there, if one is soon found."""
        variables, queries = self.example.variables, self.example.samples.queries
        axis = Axis.of(scalars(queries))
        reach = max(_REACH, (axis.high - axis.low) // 2, max(axis.high, -axis.low) // 2)
        is_mirrored = list(old) != list(new)

        def sort_of(point: Vector, functions: Sequence[Function]) -> Hashable:
            if not all(has_a_value(function.formula, variables, point) for function in functions):
                return ArithmeticError
            try:
                return sort([f.formula.xreplace(dict(zip(variables, point, strict=True))) for f in functions])
            except UnknownSignError:
                return UnknownSignError

        def near(value: Scalar) -> Scalar:
            if not value.is_Rational:
                return value
            place = axis.place(value) * (dice.pick([1, -1]) if is_mirrored else 1)
            fresh: Fraction = axis.step * dice.between(place - reach, place + reach)
            return ONE * fresh

        points: list[Vector] = []
        for query in queries:
            wanted, tries = sort_of(query, old), [tuple(map(near, query))]
            while len(tries) < _TRIES and (tries[-1] in points or sort_of(tries[-1], new) != wanted):
                tries.append(tuple(map(near, query)))
            points.append(tries[-1])
        return [list(point) if len(point) > 1 else point[0] for point in dice.shuffled(points)]
