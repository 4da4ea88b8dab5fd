"""Fresh samples for a density estimate, with each query point as near to them as the example's."""

from fractions import Fraction

from solver.exact.values import Vector, scalars
from solver.kinds.base import Outcome
from solver.kinds.base_sheet import Posed
from solver.kinds.base_variants import Drawer, Draws, SampleVariety
from solver.kinds.distances import ranked, separation
from solver.kinds.fresh import Axis, Number, as_fraction


class DensityVariety(SampleVariety[Posed, Outcome]):
    def drawers(self) -> dict[str, Drawer]:
        usual, samples = super().drawers(), self.example.samples
        if len(samples.names) > 1 or not all(x.is_Rational for x in scalars((samples.points, samples.queries))):
            return usual
        is_sorted = list(samples.points) == sorted(samples.points)

        def in_order(draws: Draws) -> object:
            points = usual["samples"](draws)
            return sorted(points) if is_sorted else points

        return usual | {"samples": in_order, "query": self.queries}

    def queries(self, draws: Draws) -> list[list[Number]]:
        """Each goes with a fresh sample near the one that it was nearest to, so that it meets as many of them."""
        samples, dice = self.example.samples, draws.dice("query")
        fresh = sorted(draws.fresh.get("samples", samples.points))
        before: list[Vector] = sorted(samples.points)
        queries = []
        for query in samples.queries:
            nearest = ranked([separation(query, point, "euclidean").value for point in before])[0]
            point: list[Number] = []
            for j, (x, anchor, moved) in enumerate(zip(query, before[nearest], fresh[nearest], strict=True)):
                step = Axis.of([x, *(own[j] for own in before)]).step
                jitter = step * dice.between(-1, 1) * (x != anchor)
                point.append(Fraction(moved.numerator, moved.denominator) + as_fraction(x - anchor) + jitter)
            queries.append(point)
        return queries
