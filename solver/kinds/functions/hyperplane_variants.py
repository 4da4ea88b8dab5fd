"""Variants of a hyperplane: other weights, whose norm is whole if the example's is, and other points."""

from solver.exact.compare import equal
from solver.exact.linear import dot
from solver.exact.values import ZERO, square_root
from solver.kinds.base_variants import Drawer, Draws, Traits, has_zero
from solver.kinds.functions.given import Function, linear_weights
from solver.kinds.functions.given_variants import FunctionVariety
from solver.kinds.functions.hyperplane import Hyperplane
from solver.steps.recorder import Recorder

_TRIES = 60


class HyperplaneVariety(FunctionVariety[Hyperplane, None]):
    FIELDS = ("function", "query")

    def drawn(self, draws: Draws) -> Function:
        dice = draws.dice("function")
        for _ in range(_TRIES):
            (function,) = self.fresh_functions([self.example.function], "function", dice)
            w = (linear_weights(function.formula, self.example.variables) or ())[:-1]
            if square_root(dot(w, w)).is_Rational == self.work.values["norm"].is_Rational:
                break
        return function

    def drawers(self) -> dict[str, Drawer]:
        def query(draws: Draws) -> object:
            old = self.example.function
            new = self.drawn(draws) if "function" in draws.fresh else old
            return self.fresh_queries(draws.dice("query"), [old], [new], has_zero)

        return {"function": lambda draws: self.typed(self.drawn(draws), "function"), "query": query}

    def traits(self, problem: Hyperplane, work: Recorder, outcome: None) -> Traits:
        queries = problem.samples.queries
        return Traits(
            form={"number of points on the plane": sum(equal(score, ZERO) for score in work.values.get("scores", []))},
            flaws={
                "a query point twice": len(set(queries)) < len(queries),
                "a query point at the origin": not all(map(any, queries)),
            },
        )


VARIETY = HyperplaneVariety
