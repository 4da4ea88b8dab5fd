"""The sheet of one Bayes decision: the evidence, the posteriors, each risk as a sum, and both verdicts side by side."""

from solver.document.blocks import Inline
from solver.document.page import Slot
from solver.exact.compare import equal
from solver.kinds.base_sheet import Sheet
from solver.kinds.bayes.decision import BayesDecision, Best, Checks
from solver.steps.formula import Quantity
from solver.steps.recorder import Step

_CHECKED_RIVALS = 3


class DecisionSheet(Sheet[BayesDecision, Best, Checks]):
    @property
    def names(self) -> tuple[str, ...]:
        return self.problem.names

    def steps(self, name: str) -> list[Step]:
        return [self.work[name, i] for i in range(len(self.work.values[name]))]

    def shows(self, name: str) -> bool:
        """With no loss given, the risks only repeat the posteriors."""
        is_idle = name in ("risks", "min_risk") and not self.problem.losses.rows and name not in self.work.needed
        return name in self.work.values and self.page.wants(name) and not is_idle

    # The question

    def givens(self) -> None:
        problem, page = self.problem, self.page
        page.say("question.classes", classes=page.commas(map(self.called, problem.classes), "list.or"))
        if problem.likelihoods:
            is_even = all(equal(prior, problem.priors[0]) for prior in problem.priors)
            page.go_on("question.equal_priors" if is_even else "question.priors", priors=self.given("priors"))
            page.go_on("question.likelihoods", likelihoods=self.given("likelihoods"))
        else:
            page.go_on("question.posteriors", posteriors=self.given("posteriors"))
        if not problem.losses.rows:
            if self.shows("risks"):
                page.go_on("question.zero_one")
            return
        page.say("question.actions")
        if further := problem.actions[len(problem.classes) :]:
            page.go_on("question.further", actions=[self.action(a) for a in further])
        page.go_on(f"question.loss.{problem.losses.rows}")
        page.show_given(Quantity(problem.losses.as_typed, r"[\lambda_{ij}]"))

    def given(self, field: str) -> list[Slot]:
        problem = self.problem
        if field == "posteriors":
            return [self.page.plain(step.value, step.name) for step in self.steps(field)]
        quantities = map(problem.prior if field == "priors" else problem.likelihood, problem.classes)
        return [self.page.plain(quantity.value, quantity.name) for quantity in quantities]

    def inserted(self, field: str) -> Slot | None:
        is_given = field in (("priors", "likelihoods") if self.problem.likelihoods else ("posteriors",))
        return self.given(field) if is_given else None

    def conventions(self) -> list[Inline]:
        rows = self.problem.losses.rows
        return [self.page.phrase(f"convention.{rows}")] if rows and self.shows("risks") else []

    def rules(self) -> list[Inline]:
        ties = self.problem.ties
        return [] if ties == "none" else [self.page.phrase(f"convention.{ties}")]

    # The working

    def working(self) -> None:
        problem, page = self.problem, self.page
        if self.shows("joint"):
            page.step("evidence" if self.shows("evidence") else "joint")
            page.show(*self.steps("joint"), *[self.work["evidence"]] * self.shows("evidence"))
        if self.shows("posteriors") and (problem.likelihoods or "posteriors" in self.work.needed):
            page.step("posteriors.worked" if problem.likelihoods else "posteriors.given")
            page.show(*self.steps("posteriors"))
        if self.shows("min_error"):
            self.find_the_likeliest()
        if self.shows("risks"):
            page.step(f"risks.{problem.losses.rows or 'zero_one'}")
            page.show(*self.steps("risks"))
        if self.shows("min_risk"):
            self.find_the_safest()
        if self.shows("min_error") and self.shows("min_risk"):
            self.compare_the_verdicts()

    def find_the_likeliest(self) -> None:
        page = self.page
        page.step("least_error")
        self.say_the_verdict("min_error", "posteriors")
        if page.in_full:
            page.say("least_error.derivation")
        if self.shows("error"):
            page.say("least_error.error" if self.work.values["min_error"] else "least_error.tied_error")
            page.show(self.work["error"])

    def find_the_safest(self) -> None:
        self.page.step("least_risk")
        self.say_the_verdict("min_risk", "risks")
        if self.page.in_full:
            self.page.say("least_risk.derivation")

    def say_the_verdict(self, verdict: str, compared: str) -> None:
        page, best = self.page, self.outcome[verdict]
        fine = page.with_numbers(page.numbers.apart(self.work.values[compared]))
        value = fine.result(self.work[compared, best[0]]).in_decimals()
        if len(best) == 1:
            page.go_on(f"verdict.{verdict}", value=value, verdict=self.action(best[0]))
        else:
            page.go_on(f"verdict.shared.{verdict}", value=value)
            self.say_tie(page.maths("x"), best, self.problem.ties)

    def compare_the_verdicts(self) -> None:
        page, values = self.page, self.work.values
        page.step("both")
        columns: list[list[Slot]] = []
        for name in ("posteriors", "risks"):
            fine = page.with_numbers(page.numbers.apart(values[name]))
            cells: list[Slot] = [fine.result(step, named=False).in_decimals() for step in self.steps(name)]
            columns.append(cells + [""] * (len(self.problem.actions) - len(cells)))
        rows: list[list[Slot]] = [[self.action(a), columns[0][a], columns[1][a]] for a in self.problem.actions]
        rows.append([page.phrase("table.verdict"), self.verdict(values["min_error"]), self.verdict(values["min_risk"])])
        page.table([page.phrase(f"table.{heading}") for heading in ("decision", "min_error", "min_risk")], rows)
        if all(len(best) == 1 for best in self.outcome.values()):
            (likeliest,), (safest,) = self.outcome["min_error"], self.outcome["min_risk"]
            page.say(
                "both.same" if likeliest == safest else "both.differ",
                likeliest=self.called(likeliest),
                safest=self.action(safest),
            )

    def explain(self, name: str, position: tuple[int, ...]) -> None:
        if name in self.outcome:
            (self.find_the_likeliest if name == "min_error" else self.find_the_safest)()

    # The answer and the check

    def answer(self, name: str) -> None:
        page, value = self.page, self.work.values[name]
        if name in self.outcome and value is None:
            page.say(f"answer.tied.{name}", tied=[self.action(a) for a in self.outcome[name]])
        elif name in self.outcome:
            page.say(f"answer.{name}", verdict=self.verdict(value, boxed=True))
        elif isinstance(value, list):
            for step in self.steps(name):
                page.show_answer(step)
        else:
            super().answer(name)

    def check(self) -> None:
        page, checks = self.page, self.checks
        if checks.evidence and not page.wants("posteriors"):
            page.say("check.evidence")
            page.show_equality(checks.evidence)
            return
        if self.problem.likelihoods or not self.shows("risks"):
            page.say("check.posteriors")
            page.show_equality(checks.posteriors)
        if self.shows("risks"):
            page.say("check.from_the_data" if self.problem.likelihoods else "check.from_the_losses")
            if self.shows("min_risk"):
                page.go_on("check.not_negative")
            for excess in checks.excesses[: None if page.in_full else _CHECKED_RIVALS]:
                page.show_equality(excess)


SHEET = DecisionSheet
