"""The k-NN density sheet: the distances, the ball and its volume; or, with no query, the estimate in pieces."""

from typing import Any

from solver.document import boxes
from solver.document.blocks import Chain, Inline
from solver.document.page import Slot
from solver.exact.compare import equal
from solver.exact.values import INFINITY, X
from solver.kinds.distances import ranked
from solver.kinds.estimation.density import estimate_name
from solver.kinds.estimation.density_sheet import LISTED_SAMPLES, DensitySheet
from solver.kinds.estimation.knn_density import KnnDensity, Recount, Stretch, unit_ball
from solver.steps.formula import Quantity

_CHECKS_SHOWN = 12


class KnnDensitySheet(DensitySheet[KnnDensity, list[Stretch], list[Recount]]):
    BY_QUERY = ("mapped", "d2", "distances", "neighbors", "radius", "volume", "density")
    DRAWN_FROM = ("density", "formula")

    @property
    def space(self) -> str:
        return "line" if self.samples.dimension == 1 else "space"

    def givens(self) -> None:
        self.give_samples()
        self.page.say(f"question.{self.space}", k=self.problem.k)

    def conventions(self) -> list[Inline]:
        order = [self.page.phrase("order")] * bool(self.samples.queries and self.page.wants("neighbors"))
        return [*self.rules(), *order]

    def rules(self) -> list[Inline]:
        return [self.page.phrase(f"rule.{self.space}", formula=self.general(r"\hat{p}(#x) = k/(N V)"))]

    def working(self) -> None:
        page, count = self.page, len(self.samples.queries)
        self.map_features()
        if page.in_full and page.wants("density", "formula"):
            page.step("derivation")
        if count and page.wants("d2"):
            for q in range(self.queries_in_full):
                self.measure(q)
                if page.wants("neighbors"):
                    self.enclose(q)
            if self.queries_in_full < count:
                self.tabulate_queries()
        if "formula" in self.work.values:
            self.find_formula()

    def explain(self, name: str, position: tuple[int, ...]) -> None:
        if name in ("neighbors", "radius") and position:
            nearest = self.work.values["neighbors"][position[0]][-LISTED_SAMPLES:]
            self.page.show(*(self.work["distances", position[0], number - 1] for number in nearest))

    def measure(self, q: int) -> None:
        page, work = self.page, self.work
        page.step("measure.again" if q else f"measure.{self.space}", point=self.query_points()[q])
        names = [name for name in ("d2", "distances") if name in work.values and page.wants(name)]
        order = ranked(work.values[names[0]][q])
        rank = {i: position + 1 for position, i in enumerate(order)}
        is_short = len(order) <= LISTED_SAMPLES or page.in_full
        shown = page.abridged(range(len(order)) if is_short else order[: self.problem.k + 3])

        def row(i: int) -> list[Slot]:
            cells = [page.working(work[name, q, i]) for name in names]
            if page.numbers.prefers_decimals and not work.values[names[0]][q][i].is_Integer:
                cells[1:] = [cell.in_decimals() for cell in cells[1:]]  # √3.49 = √349/10 does not help
            return [self.sample(i), *cells, *[rank[i]] * page.wants("neighbors")]

        headings = ("sample", *names, *["rank"] * page.wants("neighbors"))
        page.table([page.phrase(f"table.{name}") for name in headings], [None if i is None else row(i) for i in shown])
        if len(shown) < len(order):
            page.say("measure.left_out", count=sum(i is not None for i in shown), total=len(order))

    def enclose(self, q: int) -> None:
        page, work, k = self.page, self.work, self.problem.k
        nearest = [self.sample(number - 1) for number in work.values["neighbors"][q]]
        page.step(f"ball.{self.space}", point=self.query_points()[q])
        page.go_on("ball.nearest" if k <= LISTED_SAMPLES else "ball.last", count=k, samples=nearest, last=nearest[-1])
        names = ["radius", "volume", *["density"] * (work.values["density"][q] != INFINITY)]
        page.show(*(work[name, q] for name in names if page.wants(name)))
        self.remark(q)

    def remark(self, q: int) -> None:
        page, values, point = self.page, self.work.values, self.query_points()[q]
        level = [i for i, distance in enumerate(values["distances"][q]) if equal(distance, values["radius"][q])]
        if values["density"][q] == INFINITY:
            page.say("zero_volume", point=point, count=len(level))
        elif level[-1] + 1 not in values["neighbors"][q]:
            page.say("level", point=point, samples=[self.sample(i) for i in level])

    def tabulate_queries(self) -> None:
        page, values = self.page, self.work.values
        others, names = range(self.queries_in_full, len(self.samples.queries)), ("radius", "volume", "density")
        page.step("others")
        rows: list[list[Slot]] = [
            [
                page.plain(self.samples.queries[q]),
                self.sample(values["neighbors"][q][-1] - 1),
                *(self.listed(values[name][q]) for name in names),
            ]
            for q in others
        ]
        page.table([page.phrase(f"table.{name}") for name in ("point", "neighbour", *names)], rows)
        for q in others:
            self.remark(q)

    def in_radius(self) -> Chain:
        """The estimate, with the distance to the k-th neighbour left as r."""
        dimension, page = self.samples.dimension, self.page
        power = page.maths("r" if dimension == 1 else f"r^{{{dimension}}}").box()
        factor = page.formula(self.problem.k / (len(self.samples.points) * unit_ball(dimension)))
        top, bottom = factor if isinstance(factor, boxes.Fraction) else (factor, boxes.row())
        return self.estimate_is(boxes.Fraction(top, boxes.row(bottom, power)))

    def find_formula(self) -> None:
        page, dimension = self.page, self.samples.dimension
        size = self.page.working(Quantity(unit_ball(dimension))).links[0].box
        volume = boxes.row(size, page.maths("r" if dimension == 1 else f"r^{{{dimension}}}").box())
        page.step("general", volume=page.maths("V").then("=", volume), total=len(self.samples.points), k=self.problem.k)
        page.show(self.in_radius())
        if not self.outcome:
            page.say("general.no_formula")
            return
        page.step("stretches", count=self.problem.k)
        rows: list[list[Slot]] = [[self.where(piece), at, r, piece.formula] for piece, at, r in self.outcome]
        header = [page.phrase(f"table.{name}") for name in ("stretch", "place", "radius")]
        page.table([*header, page.maths(estimate_name(self.samples))], rows)
        poles = [page.plain(place, X.name) for piece, place, _ in self.outcome if piece.interval.holds(place)]
        page.say("stretches.tails")
        if poles:
            page.go_on("stretches.poles", points=poles)

    def stated(self, name: str, value: Any) -> Slot:
        if name == "density" and value == INFINITY:
            return self.page.phrase("answer.infinite")
        return [self.sample(number - 1) for number in value] if name == "neighbors" else super().stated(name, value)

    def answer(self, name: str) -> None:
        if name != "formula":
            super().answer(name)
        elif self.outcome:
            self.answer_in_pieces([stretch.piece for stretch in self.outcome])
        else:
            self.page.say("answer.general", x=self.general("#x"))
            self.page.show(self.in_radius()._replace(boxed=True))

    def check(self) -> None:
        page, count = self.page, len(self.samples.queries)
        of_formula = "formula" in self.work.values
        page.say("check.count")
        if of_formula:
            page.go_on("check.stretches" if self.outcome else "check.mean")
        rows: list[list[Slot] | None] = [
            again
            and [
                page.plain(again.point),
                again.radius,
                again.inside,
                again.inside + again.on_the_edge,
                page.phrase("check.no_volume") if again.k is None else page.working(again.k),
            ]
            for again in page.abridged(self.checks[count:] if of_formula else self.checks, _CHECKS_SHOWN)
        ]
        page.table([page.phrase(f"table.{name}") for name in ("point", "radius", "inside", "within", "k")], rows)


SHEET = KnnDensitySheet
