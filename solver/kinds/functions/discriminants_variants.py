"""Variants of given discriminants: other coefficients, with as many points indefinite and as many regions empty."""

from collections.abc import Hashable
from itertools import combinations

from solver.exact.values import Scalar, X
from solver.kinds.base_variants import Drawer, Draws, Traits, has_zero
from solver.kinds.functions.discriminants import Discriminants
from solver.kinds.functions.given import Function, is_by_weights, terms_of
from solver.kinds.functions.given_variants import FunctionVariety
from solver.kinds.functions.regions import Standing
from solver.steps.recorder import Recorder


class DiscriminantsVariety(FunctionVariety[Discriminants, list[Standing]]):
    FIELDS = ("functions", "query")

    def drawn(self, draws: Draws) -> list[Function]:
        return self.fresh_functions(self.example.functions, "functions", draws.dice("functions"))

    def drawers(self) -> dict[str, Drawer]:
        example: Discriminants = self.example

        def functions(draws: Draws) -> object:
            typed, given = [self.typed(f, "functions") for f in self.drawn(draws)], self.fields["functions"]
            if not isinstance(given.content, dict) or is_by_weights(given):
                return typed
            return dict(zip(example.keys, typed, strict=True))

        def sort(scores: list[Scalar]) -> Hashable:
            found = example.standing_of(scores)
            return len(found.inside), len(found.touching), example.rule != "max" and has_zero(scores)

        def query(draws: Draws) -> object:
            new = self.drawn(draws) if "functions" in draws.fresh else example.functions
            return self.fresh_queries(draws.dice("query"), example.functions, new, sort)

        return {"functions": functions, "query": query}

    def traits(self, problem: Discriminants, work: Recorder, outcome: list[Standing]) -> Traits:
        slopes = [_slope(boundary) for boundary in work.values["boundaries"]]
        return Traits(
            form={
                "number of boundaries": len(slopes),
                "number of empty regions": len(problem.empty_regions),
                "sort of verdict": tuple(sorted((len(found.inside), len(found.touching)) for found in outcome)),
            },
            flaws={
                "parallel boundaries": any(one == other for one, other in combinations(slopes, 2)),
                "a value of 0": problem.rule != "max" and has_zero(work.values.get("scores", [])),
                "a query point twice": len(set(problem.samples.queries)) < len(problem.samples.queries),
            },
        )


def _slope(boundary: Scalar) -> dict[Scalar, Scalar]:
    """Alike for boundaries that differ only in their constants, but on a line only for those that coincide."""
    terms = terms_of(boundary)
    first = next(iter(terms.values()))
    return {term: weight / first for term, weight in terms.items() if term != 1 or boundary.has(X)}


VARIETY = DiscriminantsVariety
