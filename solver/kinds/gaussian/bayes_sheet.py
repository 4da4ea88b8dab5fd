"""The sheet of the Bayes classifier for normal classes: the model, the functions, the boundary and the decisions."""

from collections.abc import Sequence
from dataclasses import replace

from solver.document.blocks import Inline
from solver.document.numbers import Numbers
from solver.document.page import Slot
from solver.kinds.gaussian.bayes import GaussianBayes, Rule
from solver.kinds.gaussian.functions_sheet import FunctionsSheet
from solver.kinds.gaussian.model import Fit
from solver.steps.formula import Quantity
from solver.steps.recorder import Step

_AT_QUERIES = {
    "scores": r"g_#(\mathbf{x})",
    "linear_scores": r"h_#(\mathbf{x})",
    "densities": r"p(\mathbf{x} \mid \omega_#)",
    "evidence": r"p(\mathbf{x})",
    "posteriors": r"P(\omega_# \mid \mathbf{x})",
    "risks": r"R(\alpha_# \mid \mathbf{x})",
    "query_scores": r"g(\mathbf{x})",
}
_SHORT_FORM = 9
_ON_A_CALCULATOR = ("evidence", "posteriors", "risks", "errors", "error")
"""Their exact forms hide more than they show."""


class GaussianBayesSheet(FunctionsSheet[GaussianBayes]):
    BY_QUERY = ("mapped", "d2", *_AT_QUERIES)
    SYMBOLS = FunctionsSheet.SYMBOLS | _AT_QUERIES

    def action(self, decision: int, *, boxed: bool = False) -> Inline:
        if decision < len(self.names):
            return self.called(decision, boxed=boxed)
        symbol, name = (
            self.page.maths(rf"\alpha_{{{decision + 1}}}")._replace(boxed=boxed),
            self.problem.decision_names[decision],
        )
        return (symbol,) if name == str(decision + 1) else self.page.phrase("class.named", symbol=symbol, name=name)

    def givens(self) -> None:
        page, problem = self.page, self.problem
        self.give_the_classes()
        page.say("question.normal")
        self.say_how_to_estimate()
        if problem.priors:
            page.go_on("question.priors", priors=self.inserted("priors") or "")
        else:
            page.go_on("question.equal_priors" if problem.means else "question.frequencies")
        if not problem.losses.rows:
            page.say("question.least_error")
            return
        if further := range(len(self.names), len(problem.decision_names)):
            page.say("question.further", actions=[self.action(a) for a in further])
        page.say(f"question.loss.{problem.losses.rows}")
        page.show_given(Quantity(problem.losses.as_typed, r"[\lambda_{ij}]"))
        page.say("question.least_risk")

    def inserted(self, field: str) -> Slot | None:
        if field == "priors" and self.problem.priors:
            return [self.page.plain(p, rf"P(\omega_{{{c + 1}}})") for c, p in enumerate(self.problem.priors)]
        return super().inserted(field)

    def rules(self) -> list[Inline]:
        return [*[self.page.phrase("entering.scores")] * self.needs("scores", *self.each("g")), *super().rules()]

    def steps(self) -> None:
        page, problem, fit = self.page, self.problem, self.outcome.fit
        self.show_the_model()
        is_given = bool(problem.priors or problem.means)
        if page.wants("priors") and not (is_given and page.wants("m1")):
            page.step("priors.given" if is_given else "priors.counted")
            priors = [page.working(self.work["priors", c], named=True) for c in problem.classes]
            page.go_on("priors.are", priors=priors)
        if fit is None:
            return
        if self.shows_functions() and page.wants("W", "w", "loss_ratio", "shift", *self.each("W", "w")):
            self.state_the_rule()
            self.section("loss_ratio", "loss_ratio")
            self.derive(fit)
            self.find_boundaries(fit)
            self.find_the_error()
        elif self.needs("scores"):
            self.state_the_rule()
        if self.samples.queries:
            self.classify(fit)
        if self.shows_functions() or problem.rule != Rule.SIGN:
            self.judge_the_samples(problem.rule, self.symbols_of("risks" if problem.rule == Rule.RISK else "scores"))

    def state_the_rule(self) -> None:
        page = self.page
        page.step("rule")
        if page.in_full:
            page.say("rule.derivation")
        if self.problem.rule == Rule.RISK:
            page.say(f"rule.risk.{self.problem.losses.rows}")
        elif "loss_ratio" not in self.work:
            page.say("rule.greatest")

    def shifts(self, fit: Fit) -> list[str]:
        return ["shift"] * ("shift" in self.work)

    def find_the_error(self) -> None:
        page, work = self.page, self.work
        if "error" in work and page.wants("errors"):
            page.step("error" if "x0" in work else "same_means")
            numbers = self.numbers_for("errors")
            with page.writing(numbers if work.values["shift"] == 0 else replace(numbers, longest_form=0)):
                page.show(work["errors", 0], work["errors", 1], *self.wanted("error"))

    def numbers_for(self, name: str) -> Numbers:
        numbers = super().numbers_for(name)
        return replace(numbers, longest_form=_SHORT_FORM) if name in _ON_A_CALCULATOR else numbers

    def shows_functions(self) -> bool:
        return super().shows_functions() and (self.problem.rule != Rule.RISK or self.needs(*self.each("W", "w")))

    def shows(self, name: str) -> bool:
        return name in self.work.values and (self.needs(name) or (self.page.in_full and self.page.wants(name)))

    def classify(self, fit: Fit) -> None:
        page, problem = self.page, self.problem
        if self.shows("d2"):
            self.measure(fit)
        for name in filter(self.shows, _AT_QUERIES):
            with page.writing(self.numbers_for(name)):
                self.work_at_the_queries(name, self.symbols_of(name))
        if page.wants("decisions"):
            self.say_ties(problem.costs_at_queries(self.work))

    def at_query(self, name: str, query: int) -> list[Step]:
        work = self.work
        if (name, query) in work:
            return [work[name, query]]
        return [work[name, query, c] for c in range(len(work.values[name][query]))]

    def work_at_the_queries(self, name: str, headings: Sequence[str]) -> None:
        """The first point in full, and then all of them in a table."""
        page, work, points = self.page, self.work, self.query_points()
        decides = name == self.problem.deciding_values and page.wants("decisions")
        page.step(f"at_queries.{name}")
        page.go_on("distances.at", point=points[0])
        page.show(*(step._replace(name=own) for step, own in zip(self.at_query(name, 0), headings, strict=True)))
        if page.in_full and len(points) > 1:
            workings = (page.commas(map(page.working, self.at_query(name, q))) for q in range(1, len(points)))
            page.bullets(
                page.phrase("answer.at", point=x, value=own) for x, own in zip(points[1:], workings, strict=True)
            )
        if len(points) > 1:
            self.tabulate_queries(name, headings, decides=decides)
        elif decides and work.values["decisions"][0] is not None:
            page.say("at_queries.verdict", verdict=self.verdict(work.values["decisions"][0]))

    def conclusion(self) -> None:
        if self.problem.rule == Rule.RISK and not self.samples.queries and self.needs(*self.each("g")):
            self.page.say(f"answer.least_risk.{self.problem.losses.rows}")

    def checked_from_the_last(self) -> Sequence[tuple[str, bool]]:
        own = [
            ("posteriors", self.needs("densities", "scores") and not self.is_large),
            ("errors", self.needs("errors")),
        ]
        return [*own, *super().checked_from_the_last()]


SHEET = GaussianBayesSheet
