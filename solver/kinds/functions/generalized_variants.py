"""Variants of a generalized discriminant: other weights on the same features, or another dimension and degree."""

from fractions import Fraction

from solver.exact.linear import dot
from solver.exact.values import ONE
from solver.kinds.base_variants import Drawer, Draws, Traits, has_zero
from solver.kinds.fresh import as_fraction, like
from solver.kinds.functions.generalized import Generalized
from solver.kinds.functions.given import Function
from solver.kinds.functions.given_variants import FunctionVariety
from solver.kinds.functions.regions import inner_point
from solver.steps.recorder import Recorder

_REACH = 12


class GeneralizedVariety(FunctionVariety[Generalized, None]):
    FIELDS = ("function", "dimension", "degree", "query")

    def drawn(self, draws: Draws) -> Function:
        example, dice = self.example, draws.dice("function")
        if example.degree is not None:
            return self.fresh_functions([example.function], "function", dice)[0]
        in_decimals = self.in_decimals("function")
        weights = (
            ONE * like(as_fraction(w), dice, in_decimals=in_decimals) if w.is_Rational else w for w in example.weights
        )
        return Function(dot(tuple(weights), example.features))

    def drawers(self) -> dict[str, Drawer]:
        example = self.example
        # Listing the monomials takes more work in more dimensions, but counting them does not.
        only_counts = not (example.function or example.samples.queries or "features" in self.work.needed)

        def dimension(draws: Draws) -> object:
            if not (only_counts and example.degree and example.dimension.is_number):
                return example.dimension
            own = int(example.dimension)
            reach = max(_REACH, own // 2)
            return Fraction(draws.dice("dimension").between(max(2, own - reach), own + reach))

        def degree(draws: Draws) -> object:
            own = example.degree
            return Fraction(draws.dice("degree").between(max(2, own - 1), own + 1) if only_counts and own > 1 else own)

        def query(draws: Draws) -> object:
            old = [example.function] if example.function else list(map(Function, example.features))
            new = [self.drawn(draws)] if "function" in draws.fresh else old
            return self.fresh_queries(draws.dice("query"), old, new, has_zero)

        return {
            "function": lambda draws: self.typed(self.drawn(draws), "function"),
            "dimension": dimension,
            "degree": degree,
            "query": query,
        }

    def traits(self, problem: Generalized, work: Recorder, outcome: None) -> Traits:
        queries = problem.samples.queries
        sides = [side * g for g in work.values.get("boundaries", []) for side in (1, -1)]
        return Traits(
            flaws={
                "a query point on the boundary": has_zero(work.values.get("scores", [])),
                "a query point twice": len(set(queries)) < len(queries),
                "no boundary near the origin": not all(inner_point([side], problem.variables) for side in sides),
            }
        )


VARIETY = GeneralizedVariety
