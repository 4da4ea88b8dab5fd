"""The k-NN sheet: a table of distances, the ranking and the vote; or, with no query, the boundary."""

from itertools import groupby
from typing import Any

from solver.document.blocks import Chain, Inline
from solver.document.page import Slot
from solver.kinds.distances import ranked
from solver.kinds.neighbours.boundary import Edge
from solver.kinds.neighbours.knn import Boundary, Knn, Recount
from solver.kinds.neighbours.voting import count_votes, leaders
from solver.kinds.neighbours.voting_sheet import VotingSheet

_LISTED_DISTANCES = 30
_QUERIES_IN_FULL = 4


class KnnSheet(VotingSheet[Knn, Boundary, list[Recount]]):
    BY_QUERY = ("mapped", "d2", "distances", "neighbors", "votes")
    DRAWN_FROM = ("neighbors", "thresholds")

    @property
    def ranked_by(self) -> str:
        return "d2" if self.problem.metric == "euclidean" else "distances"

    def sample(self, position: int) -> Chain:
        return super().sample(self.problem.positions[position])

    def nearest(self, q: int) -> list[int]:
        return self.problem.with_numbers(self.work.values["neighbors"][q])

    def givens(self) -> None:
        problem, page = self.problem, self.page
        self.give_samples()
        page.say("question.rule", count=problem.k, metric=page.phrase(f"metric.{problem.metric}"))

    def conventions(self) -> list[Inline]:
        page = self.page
        if not page.wants("neighbors", "thresholds"):
            return []
        return [page.phrase("order"), *([page.phrase(f"tied_vote.{self.problem.ties}")] if self.problem.k > 1 else [])]

    def working(self) -> None:
        self.map_features()
        self.apply_the_rule()

    def apply_the_rule(self) -> None:
        page, count = self.page, len(self.samples.queries)
        if page.wants("d2", "distances"):
            in_full = count if count <= _QUERIES_IN_FULL or page.in_full else 1
            for q in range(in_full):
                self.measure(q)
                if page.wants("neighbors"):
                    self.vote(q)
            if in_full < count:
                self.tabulate_queries(range(in_full, count))
        if "boundaries" in self.work.values and page.wants("boundaries", "thresholds"):
            self.find_boundary()

    def explain(self, name: str, position: tuple[int, ...]) -> None:
        if name in ("neighbors", "votes", "decisions") and position:
            q = position[0]
            self.vote(q)
            self.page.show(*(self.work[self.ranked_by, q, i] for i in self.nearest(q)[:_LISTED_DISTANCES]))

    def measure(self, q: int) -> None:
        page, work, metric = self.page, self.work, self.problem.metric
        page.step(
            "measure.first" if q == 0 else "measure.again",
            point=self.query_points()[q],
            formula=page.phrase(f"formula.{metric}"),
        )
        if q == 0:
            roots = [self.root(page.equation(work["distances", 0, 0]), 0, 0)] if "d2" in work.values else []
            page.show(work[self.ranked_by, 0, 0], *roots * page.wants("distances"))
        separations = work.values[self.ranked_by][q]
        order = ranked(separations)
        rank = {i: position + 1 for position, i in enumerate(order)}
        is_short = len(order) <= _LISTED_DISTANCES or page.in_full
        shown = page.abridged(range(len(order))) if is_short else page.abridged(order[: self.problem.k + 5])
        fine = page.with_numbers(
            page.numbers.apart([work.values["distances"][q][i] for i in order[: self.problem.k + 1][-2:]])
        )
        has_roots = metric == "euclidean" and page.wants("distances")
        rows: list[list[Slot] | None] = []
        for i in shown:
            row: list[Slot] | None = None
            if i is not None:
                row = [self.sample(i), self.called(self.samples.labels[i]), fine.working(work[self.ranked_by, q, i])]
                row += [self.root(fine.working(work["distances", q, i]), q, i)] if has_roots else []
                row += [rank[i]] * page.wants("neighbors")
            rows.append(row)
        headings = ["sample", "class", self.ranked_by, *["distances"] * has_roots, *["rank"] * page.wants("neighbors")]
        page.table([page.phrase(f"table.{heading}") for heading in headings], rows)
        if len(shown) < len(order):
            page.say("measure.left_out", count=sum(i is not None for i in shown), total=len(order))

    def root(self, chain: Chain, q: int, i: int) -> Chain:
        """√8 = 2√2 helps a reader, but √3.49 = √349/10 does not."""
        squared = self.work.values["d2"][q][i]
        return chain.in_decimals() if self.page.numbers.prefers_decimals and not squared.is_Integer else chain

    def vote(self, q: int) -> None:
        page, values, k = self.page, self.work.values, self.problem.k
        nearest, label = [self.sample(i) for i in self.nearest(q)], self.samples.labels[self.nearest(q)[0]]
        page.step("vote", count=k, neighbours=nearest, owner=self.called(label))
        if k > 1 and page.wants("votes"):
            page.go_on("vote.tally", votes=self.tally(values["votes"][q]))
            if len(leaders(values["votes"][q])) == 1:
                page.go_on("vote.winner", verdict=self.verdict(values["decisions"][q]))
        self.say_ties(q)

    def say_ties(self, q: int) -> None:
        values, point, rule = self.work.values, self.query_points()[q], self.problem.rule
        decision = values["decisions"][q]
        winner = None if decision is None else self.names.index(decision)
        self.say_tied_vote(point, leaders(values["votes"][q]), winner, rule.ties)
        self.say_equal_distances(point, rule, values[self.ranked_by][q], range(len(rule.labels)))

    def tabulate_queries(self, queries: range) -> None:
        page, values = self.page, self.work.values
        page.step("others")
        rows: list[list[Slot]] = []
        for q in queries:
            nearest = self.nearest(q)
            distances = [page.result(self.work["distances", q, i], named=False).in_decimals() for i in nearest]
            cells = (
                page.commas(map(self.sample, nearest)),
                page.commas(distances, "list.numbers"),
                page.commas(values["votes"][q], "list.numbers"),
            )
            rows.append([page.plain(self.samples.queries[q]), *cells, self.verdict(values["decisions"][q])])
        page.table(
            [page.phrase(f"table.{name}") for name in ("point", "nearest", "distances", "votes", "decision")], rows
        )
        for q in queries:
            self.say_ties(q)

    def find_boundary(self) -> None:
        page, (stretches, edges) = self.page, self.outcome
        if stretches:
            page.step("stretches")
            rows: list[list[Slot]] = [
                [page.interval(*s.interval), page.commas(map(self.sample, s.neighbours)), self.decided(s.decision)]
                for s in stretches
            ]
            page.table([page.phrase(f"table.{heading}") for heading in ("stretch", "nearest", "decision")], rows)
            self.say_tied_stretches()
        elif edges:
            page.step("edges")
            page.show(self.work["boundaries", 0])
            rows = [
                [page.inline(self.problem.numbered(edge[:2])), self.equated_to_zero(function), self.extent(edge)]
                for edge, function in zip(edges, self.work.values["boundaries"], strict=True)
            ]
            page.table([page.phrase(f"table.{heading}") for heading in ("pair", "bisector", "part")], rows)
        else:
            page.step("no_formula" if self.work.values["boundaries"] is None else "one_region")
        points = self.problem.points(self.work)
        if len(set(zip(points, self.samples.labels, strict=True))) > len(set(points)):
            page.say("coincident")

    def say_tied_stretches(self) -> None:
        page, samples = self.page, self.samples
        for stretch in self.outcome.stretches:
            tied = leaders(count_votes(stretch.neighbours, samples.labels, len(samples.names)))
            self.say_tied_vote(page.interval(*stretch.interval), tied, stretch.decision, self.problem.ties)

    def extent(self, edge: Edge) -> Inline:
        page = self.page
        if edge.start is None:
            return page.phrase("edges.line")
        if edge.end is None:
            return page.phrase("edges.ray", start=page.plain(edge.start), direction=page.plain(edge.direction))
        return page.phrase("edges.segment", start=page.plain(edge.start), end=page.plain(edge.end))

    def asked(self, name: str) -> Inline:
        has_no_formula = name == "boundaries" and self.work.values[name] is None
        return self.page.phrase("ask.rule") if has_no_formula else super().asked(name)

    def stated(self, name: str, value: Any) -> Slot:
        if name == "votes":
            return self.tally(value)
        if name == "neighbors":
            return [self.sample(i) for i in self.problem.with_numbers(value)]
        return super().stated(name, value)

    def answer(self, name: str) -> None:
        page, (stretches, edges) = self.page, self.outcome
        if name not in ("boundaries", "regions"):
            super().answer(name)
        elif stretches:
            runs = [list(run) for _, run in groupby(stretches, lambda stretch: stretch.decision)]
            page.say("answer.regions")
            page.bullets(
                page.phrase(
                    "answer.region",
                    where=page.interval(run[0].interval.low, run[-1].interval.high)._replace(boxed=True),
                    verdict=self.decided(run[0].decision),
                )
                for run in runs
            )
        elif edges:
            page.say("answer.edges")
            page.bullets(
                page.phrase(
                    "answer.edge",
                    line=self.equated_to_zero(function)._replace(boxed=True),
                    part=self.extent(edge),
                    positive=self.called(self.samples.labels[edge.first]),
                    negative=self.called(self.samples.labels[edge.second]),
                )
                for edge, function in zip(edges, self.work.values["boundaries"], strict=True)
            )
        else:
            page.say(
                "answer.rule" if self.work.values["boundaries"] is None else "answer.no_boundary", count=self.problem.k
            )

    def check(self) -> None:
        page, queries = self.page, len(self.samples.queries)
        of_queries = queries and page.wants("d2", "distances")
        recounts = self.checks[:queries] if of_queries else self.checks[queries:] or self.checks
        page.say(f"check.{self.problem.metric}")
        page.go_on("check.queries" if of_queries else "check.pieces" if any(self.outcome) else "check.means")
        rows: list[list[Slot] | None] = []
        for recount in page.abridged(recounts, 12):
            if recount is None:
                rows.append(None)
                continue
            nearest = list(enumerate(recount.order[: self.problem.k + 1], start=1))
            for position, (rank, i) in enumerate(
                nearest if len(recounts) <= _QUERIES_IN_FULL and len(nearest) <= 8 else nearest[-2:]
            ):
                point = "" if position else page.plain(recount.point)
                rows.append(
                    [
                        point,
                        rank,
                        self.sample(i),
                        self.omega(self.samples.labels[i]),
                        page.working(recount.separations[i]),
                    ]
                )
        page.table(
            [page.phrase(f"table.{heading}") for heading in ("point", "rank", "sample", "class", self.ranked_by)], rows
        )


SHEET = KnnSheet
