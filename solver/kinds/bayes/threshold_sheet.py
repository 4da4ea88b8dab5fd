"""The sheet of a Bayes rule: the test, the inequality and its roots, the regions, and the error and risk integrals."""

from dataclasses import replace

from solver.document.blocks import Chain, Inline
from solver.document.page import Slot
from solver.exact.compare import equal, least
from solver.exact.values import scalars
from solver.kinds.bayes.comparisons import Comparisons
from solver.kinds.bayes.density_problem import likelihood_name
from solver.kinds.bayes.density_sheet import DensitySheet
from solver.kinds.bayes.derivation import Derivation
from solver.kinds.bayes.losses_sheet import state_the_losses
from solver.kinds.bayes.regions import Region, merged
from solver.kinds.bayes.threshold import QUERY, BayesThreshold, Rule
from solver.kinds.bayes.threshold_check import AGREED_DIGITS, Probe
from solver.steps.formula import Quantity
from solver.steps.recorder import Key

_SHORT_FORM = 12


class ThresholdSheet(DensitySheet[BayesThreshold, Rule]):
    BY_QUERY = ("likelihoods", "evidence", "posteriors", "risks")

    @property
    def regions(self) -> list[Region]:
        return self.outcome.regions

    def givens(self) -> None:
        problem, page = self.problem, self.page
        self.give_densities()
        if all(equal(prior, problem.priors[0]) for prior in problem.priors):
            page.go_on("question.equal_priors")
        else:
            page.go_on("question.priors", priors=self.inserted("priors") or "")
        state_the_losses(self, problem.losses)

    def inserted(self, field: str) -> Slot | None:
        problem, page = self.problem, self.page
        if field == "priors":
            return [page.plain(prior.value, prior.name) for prior in map(problem.prior, problem.classes)]
        return list(problem.queries) if field == "query" else super().inserted(field)

    def query_points(self) -> list[Chain]:
        return [self.page.plain(x, "x") for x in self.problem.queries]

    def conventions(self) -> list[Inline]:
        rows = self.problem.losses.rows
        return [self.page.phrase(f"convention.{rows}")] if rows else []

    def rules(self) -> list[Inline]:
        return []

    # The working

    def comparisons(self) -> Comparisons:
        derivation = Derivation(self.page, self.root_name, self.interval, self.problem.taken_letters)
        return Comparisons(self.problem, self.outcome, self.work, self.page, self.action, derivation)

    def explain(self, name: str, position: tuple[int, ...]) -> None:
        if name in ("thresholds", "regions"):
            self.comparisons().solve_the_inequalities()

    def working(self) -> None:
        page, problem, comparisons = self.page, self.problem, self.comparisons()
        if page.wants("ratio"):
            comparisons.state_the_test()
        if page.wants("thresholds"):
            comparisons.solve_the_inequalities()
            self.collect_the_regions()
        if page.wants("chances"):
            self.integrate()
        if problem.queries and page.wants("likelihoods"):
            self.classify()

    def collect_the_regions(self) -> None:
        rule = self.outcome
        self.list_the_regions(in_a_table=len(rule.regions) > 2 or len(rule.cells) > 1)
        for region in merged(rule.stretches, by_decision=False):
            if len(region.best) > 1 and (self.problem.ties != "none" or not self.is_gap(region)):
                self.say_tie(self.interval(*region.interval), region.best, self.problem.ties)

    def integrate(self) -> None:
        page, problem, work = self.page, self.problem, self.work
        simple = len(problem.actions) == 2
        page.step("integrals.errors" if simple else "integrals.chances")
        self.say_how_integrated(scalars(work.values["chances"]))
        if any(region.decision is None for region in self.outcome.regions):
            page.go_on("integrals.tied")
        keys: list[Key] = [("chances", j, a) for j in problem.classes for a in problem.actions if a != j]
        if page.wants("risk") and problem.losses.rows:
            keys += [("chances", j, j) for j in problem.classes if problem.losses.of(j, j).value != 0]
        for key in keys:
            page.show(work[key])
        if page.wants("errors") and (page.wants("error") or not simple):
            page.step("totals.error_with_reject" if problem.can_reject else "totals.error")
            page.show(*(work["errors", j] for j in problem.classes if not simple))
            page.show(*[work["error"]] * page.wants("error"))
        if problem.can_reject and page.wants("rejection"):
            page.step("totals.rejection")
            page.show(work["rejection"])
        if page.wants("risk") and (problem.losses.rows or not page.wants("error")):
            page.step("totals.risk")
            page.show(work["risk"])

    def classify(self) -> None:
        page, problem, work = self.page, self.problem, self.work
        by_risk = bool(problem.losses.rows)
        compared = "risks" if by_risk else "posteriors"
        brief = page.with_numbers(replace(page.numbers, longest_form=0))
        names = [name for name in ("likelihoods", "evidence", "posteriors", *["risks"] * by_risk) if page.wants(name)]
        for q, x in enumerate(problem.queries if page.in_full or not page.wants(compared) else problem.queries[:1]):
            if q:
                page.say("classify.again", point=page.plain(x, QUERY))
            else:
                page.step(f"classify.{compared}", point=page.plain(x, QUERY))
            steps = [step for step in work if step.formula and step.key[0] in names and step.key[1] == q]
            page.show(*map(brief.equation, steps))
        if not page.wants(compared):
            return
        rows: list[list[Slot]] = []
        for q, x in enumerate(problem.queries):
            values = work.values[compared][q]
            fine = page.with_numbers(page.numbers.apart(values or []))
            blank = [page.phrase("classify.undefined")] * len(problem.actions)
            cells = blank if values is None else [fine.result(Quantity(value)).in_decimals() for value in values]
            rows.append([x, *cells, self.verdict(work.values["decisions"][q])])
        heads = [
            rf"R(\alpha_{{{a + 1}}} \mid x)" if by_risk else rf"P(\omega_{{{a + 1}}} \mid x)" for a in problem.actions
        ]
        page.table([page.maths("x"), *map(page.maths, heads), page.phrase("table.decision")], rows)
        for q, point in enumerate(self.query_points()):
            if work.values["posteriors"][q] is None:
                page.say("classify.impossible", point=point)
            if len(best := least(problem.weighted_risks(work.values["likelihoods"][q]))) > 1:
                self.say_tie(point, best, problem.ties)

    # The answer and the check

    def answer(self, name: str) -> None:
        if name in ("chances", *self.BY_QUERY):
            self.answer_by_name(name)
        else:
            super().answer(name)

    def answer_by_name(self, name: str) -> None:
        """Each entry of a table of probabilities, under the name that the working gave it."""
        page = self.page
        with page.writing(replace(page.numbers, longest_form=_SHORT_FORM)):
            for row, entries in enumerate(self.work.values[name]):
                if name != "chances":
                    page.say(
                        "classify.again" if entries is not None else "classify.impossible",
                        point=page.plain(self.problem.queries[row], QUERY),
                    )
                for key in [(name, row)] if name == "evidence" else [(name, row, i) for i in range(len(entries or ()))]:
                    page.show_answer(self.work[key])

    def check(self) -> None:
        page, problem, checks = self.page, self.problem, self.checks
        by_ratio = "ratio" in self.work and page.wants("ratio")
        if not page.wants("ratio"):
            page.say("check.by_regions", rules=self.rule())
            return
        if by_ratio:
            self.probe_the_ratio(checks)
        else:
            self.probe_the_risks()
        if checks.risk is not None and page.wants("risk" if problem.losses.rows else "error"):
            rough = page.with_numbers(replace(page.numbers, digits=min(page.numbers.digits, AGREED_DIGITS)))
            page.say("check.quadrature", risk=rough.plain(checks.risk, "R" if problem.losses.rows else "P(e)"))

    def probe_the_risks(self) -> None:
        page, problem, checks = self.page, self.problem, self.checks
        page.say("check.risks" if problem.losses.rows else "check.joint")
        if any(probe.threshold is not None for probe in checks.probes):
            page.go_on("check.crossing.other")
        self.say_stand_ins(checks)
        priors = [prior.xreplace(checks.values) for prior in problem.priors]

        def cells(probe: Probe) -> list[Slot]:
            joint = [p * value for p, value in zip(priors, probe.likelihoods, strict=True)]
            return self.told_apart(probe.risks if problem.losses.rows else joint)

        heads = [
            rf"r_{{{a + 1}}}(x)" if problem.losses.rows else problem.prior(a).name + likelihood_name(a)
            for a in problem.actions
        ]
        self.tabulate(checks.probes, heads, cells)


SHEET = ThresholdSheet
