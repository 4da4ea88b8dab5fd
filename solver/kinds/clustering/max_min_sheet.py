"""The max-min sheet: a table of distances for each new centre, the test of the furthest sample, and the clusters."""

from contextlib import suppress
from typing import Any

from solver.document.blocks import Chain, Inline
from solver.document.page import Slot
from solver.errors import ProblemError
from solver.exact.compare import by_value, compare
from solver.exact.ranking import greatest
from solver.exact.values import Scalar
from solver.kinds.clustering.centres import squares, tied_centres
from solver.kinds.clustering.centres_sheet import LISTED_ROWS, CentresSheet
from solver.kinds.clustering.max_min import Checks, MaxMin, centre_name
from solver.kinds.distances import by_another_formula
from solver.kinds.features import points_worked_on, sample_name
from solver.steps.formula import Quantity

_CENTRES_SIDE_BY_SIDE = 4
_TIES_NAMED = 6


class MaxMinSheet(CentresSheet[MaxMin, None, Checks]):
    problem: MaxMin

    def givens(self) -> None:
        page = self.page
        self.give_samples()
        theta = page.plain(self.problem.theta, r"\theta")
        page.say("question", metric=self.metric(), first=self.sample(self.problem.first - 1), theta=theta)

    def conventions(self) -> list[Inline]:
        return [self.page.phrase(f"{key}.{self.problem.ties}") for key in ("candidate_order", "order")]

    def rows(self) -> list[list[Scalar]]:
        """What each sample's distances from the centres are compared by."""
        return list(map(squares, zip(*self.work.values["distances"], strict=True)))

    def furthest(self, j: int) -> list[int]:
        return greatest(squares(self.work.values["nearest"][j]))

    def working(self) -> None:
        page, values = self.page, self.work.values
        self.map_features()
        if not page.wants("d2", "distances"):
            return
        if page.in_full:
            page.step("why")
        for j in range(len(values["seeds"])):
            self.round(j)
        has_ties = any(len(self.furthest(j)) > 1 for j, is_taken in enumerate(values["accepted"]) if is_taken)
        if page.wants("clusters"):
            page.step("assign")
            self.explain("clusters", ())
            self.say_clusters(values["clusters"])
            self.say_tied_centres(self.rows())
            if has_ties or tied_centres(self.rows()):
                with suppress(ProblemError):  # the other run passes a limit, or hangs on a symbol's sign
                    self.say_if_the_ties_matter(self.other_ties())

    def distance(self, value: Scalar, name: str = "") -> Chain:
        """√8 = 2√2 helps a reader, but √349/10 does not."""
        chain = self.page.result(Quantity(value, name))
        return chain.in_decimals() if self.page.numbers.prefers_decimals else chain

    def centre(self, j: int) -> Chain:
        return self.page.maths(f"{centre_name(j)} = {sample_name(self.work.values['seeds'][j] - 1)}")

    def round(self, j: int) -> None:
        page, work, metric = self.page, self.work, self.problem.metric
        candidate = work.values["candidates"][j] - 1
        formula = page.phrase(f"formula.{metric}")
        page.step("round.again" if j else "round.first", centre=self.centre(j), count=j + 1, formula=formula)
        if (not j or page.in_full) and ("distances", j, candidate) in work:
            page.show(*(work[name, j, candidate] for name in ("d2", "distances") if name in work.values))
        self.tabulate(j)
        self.judge(j)

    def tabulate(self, j: int) -> None:
        page, values = self.page, self.work.values
        nearest, count = values["nearest"][j], len(self.samples.points)
        shown: list[int] = list(range(count))
        if count > LISTED_ROWS and not page.in_full:
            sizes, candidate = squares(nearest), values["candidates"][j] - 1
            shown = sorted(shown, key=lambda i: (by_value(-sizes[i]), i != candidate))[: LISTED_ROWS // 5]
        centres = range(j + 1) if j < _CENTRES_SIDE_BY_SIDE else [j]
        columns = {f"d_{{i,{own + 1}}}": values["distances"][own] for own in centres}
        columns |= {r"\min_j d_{ij}": nearest} if j else {}
        rows = ([self.sample(i), *(self.distance(column[i]) for column in columns.values())] for i in shown)
        page.table([page.phrase("table.sample"), *map(page.maths, columns)], rows)
        if len(shown) < count:
            page.say("round.left_out", shown=len(shown), total=count)

    def judge(self, j: int) -> None:
        page, values = self.page, self.work.values
        farthest, threshold, is_taken = values["farthest"][j], values["threshold"], values["accepted"][j]
        if not j and not is_taken:
            page.say("verdict.one_point")
            return
        with page.writing(page.numbers.apart([farthest, threshold])):
            reach = self.distance(farthest, f"D_{{{j + 1}}}")
        sample = self.sample(values["candidates"][j] - 1)
        if not j:
            page.say("verdict.second", sample=sample, reach=reach, centre=self.centre(1))
        elif is_taken:
            page.say("verdict.taken", sample=sample, reach=reach, centre=self.centre(j + 1))
        else:
            is_level = compare(*squares([farthest, threshold])) == 0
            page.say(f"verdict.{'level' if is_level else 'refused'}", reach=reach, count=j + 1)
        others = [i for i in self.furthest(j) if i != values["candidates"][j] - 1]
        if is_taken and others:
            named = page.commas(map(self.sample, others[:_TIES_NAMED]), "list.or")
            page.go_on("level.candidates", taken=sample, others=named)
        if not j and page.wants("threshold"):
            page.say("verdict.threshold")
            page.show(self.work["threshold"])

    def explain(self, name: str, position: tuple[int, ...]) -> None:
        page, values = self.page, self.work.values
        if name == "seeds":
            for j in range(len(values["seeds"])):
                self.judge(j)
        elif name == "clusters":
            owners = {number - 1: j for j, cluster in enumerate(values["clusters"]) for number in cluster}
            shown, nearest = page.abridged(range(len(owners)), LISTED_ROWS), values["nearest"][-1]
            rows: list[list[Slot] | None] = [
                None
                if i is None
                else [self.sample(i), self.distance(nearest[i]), self.centre(owners[i]), self.cluster(owners[i])]
                for i in shown
            ]
            page.table([page.phrase(f"table.{heading}") for heading in ("sample", "least", "centre", "cluster")], rows)
            page.say_what_is_left_out(shown)

    def stated(self, name: str, value: Any) -> Slot:
        if name == "seeds":
            return [self.centre(j)._replace(boxed=True) for j in range(len(value))]
        return super().stated(name, value)

    def check(self) -> None:
        page, problem, values = self.page, self.problem, self.work.values
        if not page.wants("d2", "distances"):
            return
        is_squared, points = problem.metric == "euclidean", points_worked_on(self.samples, self.work)
        (bound,) = squares([values["threshold"]]) if is_squared else [values["threshold"]]
        page.say(f"check.{problem.metric}")
        page.go_on("check.outermost", bound=page.result(Quantity(bound, "T^2" if is_squared else "T")))
        rows: list[list[Slot]] = []
        for j, i in enumerate(self.checks.outermost):
            again = by_another_formula(points[i], values["centers"][j], problem.metric)
            rows.append([self.centre(j), self.sample(i), page.working(again)])
        headings = ("centre", "outermost", "d2" if is_squared else "distance")
        page.table([page.phrase(f"table.{heading}") for heading in headings], rows)


SHEET = MaxMinSheet
