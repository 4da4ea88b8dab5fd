"""The sheet of the Bayes classifier for normal classes: the model, the functions, the boundary and the decisions."""

from collections.abc import Sequence
from dataclasses import replace

from solver.document.blocks import Inline
from solver.document.numbers import Numbers
from solver.document.page import Slot
from solver.kinds.bayes.losses_sheet import state_the_losses
from solver.kinds.gaussian.bayes import GaussianBayes, Rule
from solver.kinds.gaussian.functions_sheet import FunctionsSheet
from solver.kinds.gaussian.model import Fit

_AT_QUERIES = {
    "scores": r"g_#(\mathbf{x})",
    "linear_scores": r"h_#(\mathbf{x})",
    "densities": r"p(\mathbf{x} \mid \omega_#)",
    "evidence": r"p(\mathbf{x})",
    "posteriors": r"P(\omega_# \mid \mathbf{x})",
    "risks": r"R(\alpha_# \mid \mathbf{x})",
}
_SHORT_FORM = 9
_ON_A_CALCULATOR = ("evidence", "posteriors", "risks", "errors", "error")
"""Their exact forms hide more than they show."""


class GaussianBayesSheet(FunctionsSheet[GaussianBayes]):
    BY_QUERY = ("mapped", "d2", *_AT_QUERIES, "query_scores")
    SYMBOLS = FunctionsSheet.SYMBOLS | _AT_QUERIES

    def givens(self) -> None:
        page, problem = self.page, self.problem
        self.give_the_classes()
        page.say("question.normal")
        self.say_how_to_estimate()
        if problem.priors:
            page.go_on("question.priors", priors=self.inserted("priors") or "")
        else:
            page.go_on("question.equal_priors" if problem.means else "question.frequencies")
        state_the_losses(self, problem.losses)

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
            if "x0" not in work and work.values["shift"] == 0 and self.problem.ties == "none":
                page.go_on("same_means.tie")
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
        for name in filter(self.shows, (*_AT_QUERIES, "query_scores")):
            with page.writing(self.numbers_for(name)):
                self.work_at_the_queries(name, decides=name == problem.deciding_values and page.wants("decisions"))
        if page.wants("decisions"):
            self.say_ties(problem.costs_at_queries(self.work))

    def conclusion(self) -> None:
        if self.problem.rule == Rule.RISK and not self.samples.queries and self.needs(*self.each("g")):
            self.page.say(f"answer.least_risk.{self.problem.losses.rows}")

    def checked_from_the_last(self) -> Sequence[tuple[str, bool]]:
        own = [
            ("posteriors", self.needs("posteriors") and not self.is_large),
            ("errors", self.needs("errors")),
        ]
        return [*own, *super().checked_from_the_last()]


SHEET = GaussianBayesSheet
