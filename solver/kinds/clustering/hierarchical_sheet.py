"""The sheet for hierarchical clustering: the matrix after each merge, its least entry marked, and then the cut."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property

from solver.document.blocks import Chain, Inline
from solver.document.page import Slot
from solver.exact.compare import ascending, compare
from solver.exact.values import Scalar, is_numerical
from solver.kinds.clustering.clusters_sheet import answer_clusters
from solver.kinds.clustering.hierarchical_linkages import ON_SQUARES, Cluster
from solver.kinds.clustering.hierarchical_table import Table, size_of
from solver.kinds.clustering.hierarchical_ties_sheet import SHORT_FORM, TiesSheet
from solver.steps.formula import Quantity

_UPDATES_SHOWN, _PAIRS_CHECKED = 4, 12
_WIDEST_IN_TWO_FORMS, _WIDEST_GIVEN = 6, 30


class HierarchicalSheet(TiesSheet):
    DRAWN_FROM = ("heights",)

    @property
    def names(self) -> Sequence[str]:
        return ()

    def query_points(self) -> list[Chain]:
        return []

    def data(self) -> None:
        page, matrix = self.page, self.problem.distances
        if self.problem.samples:
            super().data()
            return
        page.say("question.distances", count=len(matrix))
        size = len(matrix) if page.in_full else min(len(matrix), _WIDEST_GIVEN)
        if size < len(matrix):
            page.go_on("sheet.matrix.corner", size=size, total=len(matrix))
        rows: list[list[Slot]] = [
            [self.sample(i), *map(page.plain, row[: i + 1]), *[""] * (size - i - 1)]
            for i, row in enumerate(matrix[:size])
        ]
        page.table(["", *map(self.sample, range(size))], rows)

    def inserted(self, field: str) -> Slot | None:
        if field in ("linkage", "metric"):
            return self.page.phrase(f"{field}.{getattr(self.problem, field)}")
        if field == "distances" and self.problem.distances:
            return self.page.plain(self.problem.distances)
        return super().inserted(field) if self.problem.samples else None

    def givens(self) -> None:
        page, problem = self.page, self.problem
        (self.give_samples if problem.samples else self.data)()
        page.say(
            f"question.{'metric' if problem.samples and problem.samples.dimension > 1 else 'plain'}",
            linkage=page.phrase(f"linkage.{problem.linkage}"),
            metric=page.phrase(f"metric.{problem.metric}"),
        )
        if problem.cut.cluster_count is not None:
            page.go_on("question.count", count=problem.cut.cluster_count)
        elif problem.cut.threshold is not None:
            page.go_on("question.threshold", threshold=page.plain(problem.cut.threshold, "T"))

    def definition(self) -> list[Inline]:
        problem = self.problem
        is_assumed = problem.linkage in ON_SQUARES and not problem.samples
        keys = [f"definition.{problem.linkage}", *["taken_as_euclidean"] * is_assumed, "height"]
        return [self.page.phrase(key) for key in keys]

    def conventions(self) -> list[Inline]:
        has_ties = any(len(merge.closest) > 1 for merge in self.outcome.merges)
        return [*self.definition(), *[self.page.phrase("tie_rule")] * has_ties]

    def rules(self) -> list[Inline]:
        return [*self.definition(), self.page.phrase("tie_rule")]

    def working(self) -> None:
        page, tables = self.page, self.outcome.tables
        if self.problem.samples:
            self.map_features()
        if not page.wants("distances"):
            return
        if not tables:
            self.work_many()
        else:
            self.start()
        if not page.wants("merges"):
            return
        if len(tables) > 1:
            self.state_the_rule()
        for k in range(len(tables)):
            self.merge(k)
        if "clusters" in self.work and page.wants("clusters"):
            self.cut()

    def start(self) -> None:
        page, problem = self.page, self.problem
        page.step("start", last=self.maths_of(Cluster((), problem.count)))
        if problem.samples:
            page.go_on(f"start.{'line' if problem.samples.dimension == 1 else problem.metric}")
            pairs = [(i, j) for i in range(problem.count) for j in range(i + 1, problem.count)]
            page.show(*(self.work["distances", i, j] for i, j in pairs[: None if page.in_full else 1]))
        page.say(f"start.{'marked' if page.wants('merges') else 'matrix'}")
        self.tabulate(self.outcome.tables[0], is_marked=page.wants("merges"))

    def state_the_rule(self) -> None:
        page, linkage = self.page, self.problem.linkage
        page.step("rule")
        if linkage in ("average", *ON_SQUARES):
            page.go_on("rule.sizes")
        page.say(f"rule.{linkage}")
        if page.in_full:
            page.say(f"derivation.{linkage}")

    def maths_of(self, cluster: Cluster) -> Chain:
        return self.page.maths(cluster.name)

    def tabulate(self, table: Table, *, is_marked: bool = True) -> None:
        """The lower triangle, with enough digits to tell the least entry from the next."""
        clusters, values = table.clusters, list(table.distances.values())
        nearest = ascending(sorted((value for value in set(values) if value.is_number), key=size_of)[:2])
        numbers = self.page.numbers.apart(nearest)
        is_wide = len(clusters) > _WIDEST_IN_TWO_FORMS
        is_roomy = not is_wide and all(map(_is_short, values))
        # Spelling out sums of roots is slow, and they would only be dropped.
        page = self.page.with_numbers(numbers if is_roomy else replace(numbers, longest_form=0))

        @cache
        def entry(value: Scalar) -> Chain:
            if is_wide and value.is_number:
                return Chain.of(numbers.decimal(value)[0])
            result = page.result(Quantity(value))
            return result if is_roomy else result.in_decimals()

        def cell(row: Cluster, column: Cluster) -> Slot:
            if row < column:
                return ""
            return entry(table.between(row, column).value)._replace(boxed=is_marked and (column, row) in table.closest)

        has_sets = any(len(cluster.members) > 1 for cluster in clusters)
        rows: list[list[Slot]] = [
            [
                self.page.commas([self.maths_of(row), *[self.members(row.members)] * has_sets], "list.headings"),
                *(cell(row, column) for column in clusters),
            ]
            for row in clusters
        ]
        self.page.table(["", *map(self.maths_of, clusters)], rows)
        if is_wide and any(value.is_number and numbers.decimal(value)[1] for value in values):
            self.page.say("rounded")

    def merge(self, k: int) -> None:
        page, merge, tables = self.page, self.outcome.merges[k], self.outcome.tables
        is_last = k + 1 == len(tables)
        page.step(
            f"merge.{'last' if is_last else 'next'}",
            number=k + 1,
            height=self.briefly(self.work["heights", k], formula=True),
            first=self.maths_of(merge.pair[0]),
            second=self.maths_of(merge.pair[1]),
            new=self.maths_of(merge.cluster),
        )
        if len(merge.closest) > 1:
            self.tell_of_the_tie(k)
        if k in self.inversions:
            page.go_on("inversion.here", before=page.maths(f"h_{{{k}}}"))
            if k == self.inversions[0]:
                page.go_on("inversion.why")
        if is_last:
            return
        updates = [self.work["updates", k, m] for m in range(len(tables[k + 1].clusters) - 1)]
        shown = updates if page.in_full or len(updates) <= _UPDATES_SHOWN else updates[:1]
        page.go_on("merge.updates" if shown is updates else "merge.first_update", count=len(updates))
        are_long = any(step.value.is_Add and len(step.value.args) > 2 for step in shown)
        with page.writing(replace(page.numbers, longest_form=0 if are_long else SHORT_FORM)):
            page.show(*shown)
        page.say("merge.matrix", name=page.maths(self.work["matrices", k].name))
        self.tabulate(tables[k + 1])

    @cached_property
    def inversions(self) -> list[int]:
        heights = self.heights
        is_possible = self.problem.linkage == "centroid" and all(height.is_number for height in heights)
        return [k for k in range(1, len(heights)) if is_possible and compare(heights[k], heights[k - 1]) < 0]

    def work_many(self) -> None:
        page, merges = self.page, self.outcome.merges
        page.step("many", count=self.problem.count, last=self.maths_of(Cluster((), self.problem.count)))
        if any(map(is_numerical, self.heights)):
            page.go_on("many.numerical")
        self.state_the_rule()
        page.step("many.merges")
        self.tabulate_merges()
        if tied := sum(len(merge.closest) > 1 for merge in merges):
            page.say("many.tied", count=tied)
            self.try_the_other_rule()
        if self.inversions:
            first = page.maths(f"h_{{{self.inversions[0] + 1}}}")
            page.say("inversion.many", count=len(self.inversions), first=first)
            page.go_on("inversion.why")

    def tabulate_merges(self) -> None:
        page, merges = self.page, self.outcome.merges
        shown = page.abridged(range(len(merges)))

        def row(k: int) -> list[Slot]:
            cluster = merges[k].cluster
            held = self.members(cluster.members) if self.outcome.tables else len(cluster.members)
            return [
                k + 1,
                self.pair(merges[k].pair),
                self.maths_of(cluster),
                held,
                self.briefly(self.work["heights", k]),
            ]

        headings = ("merge", "pair", "new", "members" if self.outcome.tables else "size", "height")
        page.table([page.phrase(f"table.{key}") for key in headings], [None if k is None else row(k) for k in shown])
        page.say_what_is_left_out(shown, "many.left_out")

    def cut(self) -> None:
        page, kept, threshold = self.page, self.merges_kept, self.problem.cut.threshold
        if threshold is None and not kept:
            page.step("cut.none")
        elif threshold is None:
            page.step("cut.count", count=self.problem.count - kept, samples=self.problem.count, kept=kept)
        elif kept == len(self.heights):
            page.step("cut.never")
        else:
            page.step("cut.threshold", number=kept + 1, height=self.briefly(self.work["heights", kept], formula=True))
        left = {number: Cluster((number,), number) for number in range(1, self.problem.count + 1)}
        for merge in self.outcome.merges[:kept]:
            del left[merge.pair[1].members[0]]
            left[merge.pair[0].members[0]] = merge.cluster
        page.go_on("cut.left", clusters=[self.maths_of(cluster) for cluster in left.values()], count=len(left))

    def answer(self, name: str) -> None:
        page, values = self.page, self.work.values
        if name == "clusters":
            answer_clusters(self, values[name])
        elif name == "heights":
            if self.outcome.tables:
                page.say("answer.merges")
                self.tabulate_merges()
            shown = page.abridged(range(len(self.heights)))
            framed: list[Slot] = [
                page.phrase("answer.gap", count=len(self.heights)) if k is None else self.framed_height(k)
                for k in shown
            ]
            page.say("answer.heights", heights=page.commas(framed), count=len(shown))
        elif name == "merges":
            page.say("answer.merges")
            self.tabulate_merges()
        elif name == "distances":
            page.say("answer.distances")
            self.tabulate(self.outcome.tables[0], is_marked=False)
        elif name == "matrices":
            for k, table in enumerate(self.outcome.tables[1:]):
                page.say("answer.matrix", name=page.maths(self.work[name, k].name), number=k + 1)
                self.tabulate(table, is_marked=False)
        else:
            super().answer(name)

    def framed_height(self, k: int) -> Chain:
        step = self.work["heights", k]
        return self.briefly(step._replace(formula=None), formula=True)._replace(boxed=bool(self.outcome.tables))

    def explain(self, name: str, position: tuple[int, ...]) -> None:
        if name in ("merges", "heights") and position and position[0] < len(self.outcome.tables):
            self.page.say("before_merge", number=position[0] + 1)
            self.tabulate(self.outcome.tables[position[0]])
        elif name == "matrices" and position and position[0] + 1 < len(self.outcome.tables):
            k = position[0]
            self.page.show(*(self.work["updates", k, m] for m in range(len(self.work.values["updates"][k]))))

    def check(self) -> None:
        """The last merge that is small enough to write out."""
        page, problem, merges = self.page, self.problem, self.outcome.merges
        by_means = problem.linkage in ON_SQUARES
        k = max(
            k
            for k, merge in enumerate(merges)
            if by_means or len(merge.pair[0].members) * len(merge.pair[1].members) <= _PAIRS_CHECKED
        )
        first, second = map(self.maths_of, merges[k].pair)
        page.say("check.all")
        key = f"check.{problem.linkage}{'_given' * (by_means and not problem.samples)}"
        page.go_on(key, number=k + 1, first=first, second=second)
        with page.writing(replace(page.numbers, longest_form=SHORT_FORM)):
            page.show_equality(self.checks[k])


def _is_short(value: Scalar) -> bool:
    """A fraction, or a whole multiple of one root."""
    return bool(value.is_Rational or (not value.is_Add and value.as_coeff_Mul()[0].is_Integer))


SHEET = HierarchicalSheet
