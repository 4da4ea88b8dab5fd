"""What the sheet for a hierarchy says of tied merges: which pairs tie, and whether the choice matters."""

from collections.abc import Sequence
from dataclasses import replace

from solver.document.blocks import Chain, Inline
from solver.document.page import Slot
from solver.exact.compare import equal
from solver.exact.values import Scalar
from solver.kinds.clustering.clusters_sheet import set_of
from solver.kinds.clustering.hierarchical import Hierarchical
from solver.kinds.clustering.hierarchical_check import Recheck
from solver.kinds.clustering.hierarchical_linkages import Pair
from solver.kinds.clustering.hierarchical_table import Tree
from solver.kinds.clustering.hierarchical_ties import Way, by_rule
from solver.kinds.sample_sheet import SampleSheet
from solver.steps.formula import Quantity, Term
from solver.steps.recorder import Recorder, Step

SHORT_FORM = 16
_TIES_NAMED = 5


class TiesSheet(SampleSheet[Hierarchical, Tree, Recheck]):
    @property
    def heights(self) -> list[Scalar]:
        heights: list[Scalar] = self.work.values["heights"]
        return heights

    @property
    def merges_kept(self) -> int:
        """How many come before the cut."""
        return self.problem.count - len(self.work.values["clusters"])

    def pair(self, pair: Pair) -> Chain:
        return self.page.maths(rf"{pair[0].name} \cup {pair[1].name}")

    def members(self, numbers: Sequence[int]) -> Slot:
        return set_of(self.page, numbers)

    def briefly(self, step: Step | Term, *, formula: bool = False) -> Chain:
        """A long sum of roots goes by its decimal alone."""
        page = self.page.with_numbers(replace(self.page.numbers, longest_form=SHORT_FORM))
        return page.working(step, formula=formula, numbers=False, named=formula)

    def tell_of_the_tie(self, k: int) -> None:
        page, ties = self.page, self.problem.ties
        others = self.outcome.merges[k].closest[1:]
        named: list[Slot] = [self.pair(pair) for pair in others[:_TIES_NAMED]]
        named += [page.phrase("tied.more", count=len(others) - _TIES_NAMED)] * (len(others) > _TIES_NAMED)
        page.go_on("tied.pairs", pairs=named, count=len(others))
        if ties is None:
            if all(len(merge.closest) == 1 for merge in self.outcome.merges[:k]):
                self.try_the_other_rule()
        elif (change := ties.by_merge[k].change) is None:
            page.go_on(f"tied.same.{'with_cut' if self.problem.cut.is_given else 'heights'}", count=len(others))
        else:
            page.go_on("tied.differs", pair=self.pair(change[0]), changes=self.changes(change[1]))

    def changes(self, way: Way) -> Inline:
        """What differs from our answer, if anything does."""
        page, changes = self.page, list[Slot]()
        if not equal(way.heights, tuple(self.heights)):
            other = [k for k, height in enumerate(way.heights) if not equal(height, self.heights[k])]
            heights = [(page.maths(f"h_{{{k + 1}}}"), self.briefly(Quantity(way.heights[k]))) for k in other]
            listed: list[Slot] = [page.phrase("tied.height", name=name, value=value) for name, value in heights]
            more = [page.phrase("tied.more", count=len(listed) - _TIES_NAMED)] * (len(listed) > _TIES_NAMED)
            changes.append(page.series([*listed[:_TIES_NAMED], *more]))
        if list(map(list, way.clusters)) != self.work.values.get("clusters", []):
            sets = page.series([self.members(members) for members in way.clusters])
            changes.append(
                page.phrase("tied.clusters", sets=sets) if self.outcome.tables else page.phrase("tied.other")
            )
        return page.commas(changes, "tied.between")

    def try_the_other_rule(self) -> None:
        """Where there are too many orders to try them all."""
        page, problem = self.page, self.problem
        if problem.linkage == "single":
            page.go_on("tied.single.heights")
            if problem.cut.is_given:
                page.go_on(f"tied.single.{'differs' if self.is_cut_in_a_tie else 'same'}")
        elif changes := self.changes(by_rule(problem.first_table(Recorder()), problem.cut, -1)):
            page.go_on("tied.last.differs", changes=changes)
        else:
            page.go_on("tied.last.same")

    @property
    def is_cut_in_a_tie(self) -> bool:
        kept = self.merges_kept
        return 0 < kept < len(self.heights) and equal(self.heights[kept - 1], self.heights[kept])
