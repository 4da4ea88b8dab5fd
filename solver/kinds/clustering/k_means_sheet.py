"""The k-means sheet: for each round a table of distances, the clusters and their new centres."""

from collections.abc import Callable, Sequence
from typing import Any

from solver.document.blocks import Chain, Inline
from solver.document.page import Slot
from solver.exact.compare import by_value
from solver.exact.values import Scalar, Vector
from solver.kinds.clustering.centres import tied_centres
from solver.kinds.clustering.centres_sheet import LISTED_ROWS, CentresSheet
from solver.kinds.clustering.clusters_sheet import set_of
from solver.kinds.clustering.k_means import Checks, KMeans, centre_name
from solver.kinds.distances import by_another_formula, separation
from solver.kinds.features import points_worked_on, sample_name
from solver.kinds.stopping import Ending
from solver.steps.formula import Quantity, Term
from solver.steps.recorder import Step

_ROUNDS_WRITTEN_OUT = 6
_ROUNDS_IN_FULL = 30


def _owners(clusters: Sequence[Sequence[int]]) -> dict[int, int]:
    return {number - 1: j for j, cluster in enumerate(clusters) for number in cluster}


class KMeansSheet(CentresSheet[KMeans, Ending, Checks]):
    problem: KMeans

    def starting_centres(self) -> list[Slot]:
        """Each with the sample that it is, if any. Of samples at one point, each is named once."""
        unnamed, centres = dict(enumerate(self.samples.points)), list[Slot]()
        for j, centre in enumerate(self.problem.start):
            name = centre_name(j, 0)
            if (i := next((i for i, point in unnamed.items() if point == centre), None)) is not None:
                name += f" = {sample_name(i)}"
                del unnamed[i]
            centres.append(self.page.plain(centre, name))
        return centres

    def givens(self) -> None:
        problem, page = self.problem, self.page
        self.data()
        page.say("question.method", count=len(problem.start), metric=self.metric(), centres=self.starting_centres())
        if self.samples.features:
            page.say("question.features", features=page.plain(self.samples.features))
        if problem.max_passes:
            page.go_on("question.passes", count=problem.max_passes)

    def inserted(self, field: str) -> Slot | None:
        return self.starting_centres() if field == "start" else super().inserted(field)

    def conventions(self) -> list[Inline]:
        page = self.page
        several = [page.phrase(f"order.{self.problem.ties}"), page.phrase("empty.rule")]
        is_other = page.wants("sse", "cluster_sse") and self.problem.metric != "euclidean"
        return [
            page.phrase("mean_rule"),
            *several * (len(self.problem.start) > 1),
            *[page.phrase("sse_rule")] * is_other,
        ]

    def working(self) -> None:
        page, values = self.page, self.work.values
        self.map_features()
        if not page.wants(self.problem.ranked_by):
            return
        if self.samples.features:
            start = enumerate(self.problem.mapped_start)
            page.say("mapped_start", centres=[page.result(Quantity(centre, centre_name(j, 0))) for j, centre in start])
        if page.in_full:
            page.step("why")
            page.say(f"why.{'euclidean' if self.problem.metric == 'euclidean' else 'other'}")
        rounds = values["passes"]
        most = _ROUNDS_IN_FULL if page.in_full else _ROUNDS_WRITTEN_OUT if self.problem.is_by_hand else 2
        first = rounds - 1 if rounds <= most else max(most // 3, 1)
        for t in range(first):
            self.round(t)
        if first < rounds - 1:
            self.summarise(range(first, rounds - 1))
        self.round(rounds - 1)
        self.say_how_it_ended()
        if any(tied_centres(rows) for rows in values[self.problem.ranked_by]):
            self.say_if_the_ties_matter(self.other_ties())
        if page.wants("cluster_sse"):
            page.step("errors")
            page.show(*(self.work["cluster_sse", j] for j in range(len(self.problem.start))))
            page.show(*[self.work["sse"]] * page.wants("sse"))

    def explain(self, name: str, position: tuple[int, ...]) -> None:
        if name in ("assignments", "clusters"):
            self.tabulate(position[0] if position else self.work.values["passes"] - 1)

    def distance_name(self, i: int, j: int, t: int) -> str:
        power = "^2" if self.problem.metric == "euclidean" else ""
        return f"d{power}({sample_name(i)}, {centre_name(j, t)})"

    def worked_distance(self, t: int, formula: Callable[[Vector, Vector, str], Term]) -> Step:
        """The first that is not plainly 0, if there is one."""
        points, centre = points_worked_on(self.samples, self.work), self.problem.centres_before(t, self.work)[0]
        i = next((i for i, point in enumerate(points) if point != centre), 0)
        term = formula(points[i], centre, self.problem.metric)
        return Step("", self.distance_name(i, 0, t), term, term.value)

    def round(self, t: int) -> None:
        page, problem, assignments = self.page, self.problem, self.work.values["assignments"]
        page.step("round.again" if t else "round.first", number=t + 1, formula=page.phrase(f"formula.{problem.metric}"))
        if not t or page.in_full:
            page.show(self.worked_distance(t, separation))
        self.tabulate(t)
        is_confirming = t > 0 and assignments[t] == assignments[t - 1]
        if is_confirming:
            page.say("round.same")
        else:
            self.say_clusters(assignments[t])
        self.say_tied_centres(self.work.values[problem.ranked_by][t])
        if is_confirming:
            return
        for j in (j for j, cluster in enumerate(assignments[t]) if not cluster):
            page.go_on("empty.now", cluster=self.cluster(j))
        page.say("round.means" if t else "round.first_means")
        page.show(*(self.new_centre(t, j) for j in range(len(problem.start))))

    def new_centre(self, t: int, j: int) -> Step | Chain:
        """A long run keeps only the values of its middle rounds."""
        key, name = ("updates", t, j), centre_name(j, t + 1)
        if key not in self.work:
            return self.page.result(Quantity(self.work.values["updates"][t][j], name))
        return self.work[key]

    def cells(self, row: Sequence[Scalar]) -> list[Slot]:
        """With enough digits to show which is the least."""
        page = self.page.with_numbers(self.page.numbers.apart(sorted(row, key=by_value)[:2]))
        in_decimals = page.numbers.prefers_decimals or not self.problem.is_by_hand
        results = (page.result(Quantity(value)) for value in row)
        return [result.in_decimals() if in_decimals else result for result in results]

    def tabulate(self, t: int) -> None:
        page, problem, values = self.page, self.problem, self.work.values
        owners, count = _owners(values["assignments"][t]), len(problem.start)
        shown = page.abridged(range(len(self.samples.points)), LISTED_ROWS)
        name = "distances" if "distances" in self.work.needed else problem.ranked_by
        rows = [
            None if i is None else [self.sample(i), *self.cells(values[name][t][i]), self.cluster(owners[i])]
            for i in shown
        ]
        power = "^2" if name == "d2" else ""
        headings = (page.maths(rf"d{power}(\mathbf{{x}}, {centre_name(j, t)})") for j in range(count))
        page.table([page.phrase("table.sample"), *headings, page.phrase("table.cluster")], rows)
        page.say_what_is_left_out(shown)

    def summarise(self, rounds: range) -> None:
        page, values = self.page, self.work.values
        page.step("later", count=len(rounds), first=rounds[0] + 1, last=rounds[-1] + 1)
        shown = page.abridged(rounds, LISTED_ROWS)
        rows: list[list[Slot] | None] = []
        for t in shown:
            row: list[Slot] | None = None
            if t is not None:
                before, after = (_owners(values["assignments"][own]) for own in (t - 1, t))
                sizes = page.commas(map(len, values["assignments"][t]), "list.numbers")
                row = [t + 1, sum(before[i] != after[i] for i in after), sizes]
            rows.append(row)
        page.table([page.phrase(f"table.{heading}") for heading in ("round", "moved", "sizes")], rows)
        page.say_what_is_left_out(shown, "later.left_out")
        page.say("later.centres")
        centres = enumerate(values["updates"][rounds[-1]])
        page.show(*(page.result(Quantity(centre, centre_name(j, rounds[-1] + 1))) for j, centre in centres))

    def say_how_it_ended(self) -> None:
        page, values, (reason, repeat, _) = self.page, self.work.values, self.outcome
        rounds = values["passes"]
        if reason == "converged":
            if values["assignments"][-2:-1] != values["assignments"][-1:]:
                page.say("ending.unmoved")
            return
        if reason != "cycle":
            page.say(f"ending.{reason}", count=rounds)
        if repeat:
            page.say("ending.cycle", first=repeat[0], again=repeat[1], metric=self.metric())

    def conclusion(self) -> None:
        if self.outcome.reason != "converged":
            key = "cycle" if self.outcome.reason == "cycle" else "stopped"
            self.page.say(f"answer.{key}", count=self.work.values["passes"])

    def answer(self, name: str) -> None:
        if name == "sse":
            self.page.say("answer.sse")
        super().answer(name)

    def stated(self, name: str, value: Any) -> Slot:
        if name != "assignments":
            return super().stated(name, value)
        page = self.page
        return page.commas((page.commas(set_of(page, own) for own in clusters) for clusters in value), "list.groups")

    def check(self) -> None:
        page, values = self.page, self.work.values
        if not page.wants(self.problem.ranked_by):
            return
        page.say(f"check.{self.problem.metric}")
        page.go_on("check.rounds")
        page.show(self.worked_distance(values["passes"] - 1, by_another_formula))
        if page.wants("centers"):
            page.say("check.means")
            for equality in self.checks.means:
                page.show_equality(equality)
        if page.wants("sse"):
            page.say("check.sse")
            page.show_equality(self.checks.sse)


SHEET = KMeansSheet
