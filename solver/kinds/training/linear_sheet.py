"""What the sheets share whose result is one linear discriminant function for two classes."""

from solver.document.page import Slot
from solver.exact.compare import sign
from solver.kinds.base import Checks, Outcome
from solver.kinds.base_sheet import Posed
from solver.kinds.sample_sheet import SampleSheet


class LinearSheet(SampleSheet[Posed, Outcome, Checks]):
    BY_QUERY = ("mapped", "query_scores")

    @property
    def count(self) -> int:
        return len(self.samples.points)

    def classify(self, ties: str) -> None:
        page, work = self.page, self.work
        if not (self.samples.queries and page.wants("query_scores")):
            return
        page.step("classify")
        rows: list[list[Slot]] = []
        for q, point in enumerate(self.samples.queries):
            step = work["query_scores", q]
            score = self.signed(page.working(step), sign(step.value))
            rows.append([page.plain(point), score, self.verdict(work.values["decisions"][q])])
        page.table([page.maths(r"\mathbf{x}"), page.maths(r"g(\mathbf{x})"), page.phrase("table.decision")], rows)
        self.say_queries_on_the_boundary(ties)
