"""The minimum-distance sheet: the model, the distances, and the boundaries where two of them are equal."""

from solver.document.blocks import Inline
from solver.kinds.gaussian.functions_sheet import FunctionsSheet
from solver.kinds.gaussian.mahalanobis import Mahalanobis


class MahalanobisSheet(FunctionsSheet[Mahalanobis]):
    BY_QUERY = ("mapped", "d2", "distances", "query_scores")

    def givens(self) -> None:
        self.give_the_classes()
        self.page.say(f"question.{self.problem.metric}", count=len(self.names))
        self.say_how_to_estimate()

    def asked(self, name: str) -> Inline:
        if len(self.names) == 1 and name in self.SYMBOLS:
            return self.page.phrase(f"one_class.{name}", points=self.query_points())
        return super().asked(name)

    def steps(self) -> None:
        page, fit = self.page, self.outcome.fit
        self.show_the_model()
        if fit is None:
            return
        if self.samples.queries and page.wants("d2"):
            self.measure(fit)
            if self.needs("distances"):
                self.take_roots()
            if "decisions" in self.work.values and page.wants("decisions"):
                page.step("nearest")
                self.tabulate_queries("d2", self.symbols_of("d2"), decides=True)
                self.say_ties(self.work.values["d2"])
        if self.shows_functions():
            if page.in_full and len(self.names) > 1 and page.wants("g", "boundaries"):
                page.step("derivation")
                if self.problem.is_euclidean:
                    page.go_on("derivation.euclidean")
            self.derive(fit)
            if self.needs("formula") and not self.is_large:
                self.section("formula", "formula")
            self.find_boundaries(fit)
        if self.needs("query_scores"):
            self.work_at_the_queries("query_scores", decides=False)
        if self.shows_functions() or len(self.names) > 2:
            self.judge_the_samples("nearest", self.symbols_of("d2"))

    def take_roots(self) -> None:
        self.page.step("roots")
        if len(self.samples.queries) == 1:
            self.page.show(*(self.work["distances", 0, c] for c in self.problem.classes))
        else:
            self.tabulate_queries("distances", self.symbols_of("distances"), decides=False)


SHEET = MahalanobisSheet
