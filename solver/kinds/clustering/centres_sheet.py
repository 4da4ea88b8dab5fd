"""What the sheets of k-means and of the max-min method share: the metric, ties between centres, and the clusters."""

from collections.abc import Sequence
from typing import Any

from solver.document.blocks import Chain, Inline
from solver.document.page import Slot
from solver.exact.values import Scalar
from solver.kinds.base import Checks, Outcome
from solver.kinds.base_sheet import Posed
from solver.kinds.clustering.centres import tied_centres
from solver.kinds.clustering.clusters_sheet import answer_clusters, cluster_name, named_sets, set_of
from solver.kinds.sample_sheet import SampleSheet
from solver.steps.recorder import Recorder

LISTED_ROWS = 30
_TIES_TOLD = 4


class CentresSheet(SampleSheet[Posed, Outcome, Checks]):
    DRAWN_FROM = ("clusters",)
    problem: Any

    def metric(self) -> Inline:
        return self.page.phrase(f"metric.{self.problem.metric}")

    def cluster(self, j: int) -> Chain:
        return self.page.maths(cluster_name(j))

    def say_clusters(self, clusters: Sequence[Sequence[int]]) -> None:
        self.page.say("assigned", clusters=self.page.commas(named_sets(self.page, clusters), "list.groups"))

    def say_tied_centres(self, rows: Sequence[Sequence[Scalar]]) -> None:
        page, tied = self.page, tied_centres(rows)
        for i, centres in list(tied.items())[:_TIES_TOLD]:
            taken, *others = map(self.cluster, centres if self.problem.ties == "lowest" else centres[::-1])
            named: list[Slot] = list(map(self.cluster, centres))
            other = page.commas(others, "list.or")
            page.go_on("level.sample", sample=self.sample(i), tied=named, taken=taken, other=other)
        if len(tied) > _TIES_TOLD:
            page.go_on("level.more", count=len(tied) - _TIES_TOLD)

    def say_if_the_ties_matter(self, otherwise: Recorder) -> None:
        """From the run in which every tie goes the other way."""
        page, values = self.page, otherwise.values
        if not values.get("converged", True):
            page.say("level.unsettled")
        elif sorted(values["clusters"]) == sorted(self.work.values["clusters"]):
            page.say("level.same")
        else:
            sets = (set_of(page, members) for members in values["clusters"])
            page.say("level.otherwise", clusters=page.commas(sets, "list.groups"))

    def answer(self, name: str) -> None:
        if name == "clusters":
            answer_clusters(self, self.work.values[name])
        elif name == "centers":
            self.page.say("answer.centers", count=len(self.work.values[name]))
            for j in range(len(self.work.values[name])):
                self.page.show_answer(self.work[name, j])
        else:
            super().answer(name)

    def other_ties(self) -> Recorder:
        (mistake,) = self.problem.conventions("ties")
        work = Recorder()
        mistake.problem.solve(work)
        return work
