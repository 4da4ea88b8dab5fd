"""The sheet of the Ho-Kashyap procedure: the pseudo-inverse, the iterations, and what settles separability."""

from solver.document.blocks import Inline
from solver.document.page import Slot
from solver.exact import linear
from solver.exact.compare import by_value, compare, sign
from solver.exact.separation import Separable
from solver.exact.values import NUMERICAL_DIGITS, ONE, Scalar
from solver.kinds.training.ho_kashyap import PATIENT_PASSES, Checks, Ending, HoKashyap, at_pass
from solver.kinds.training.least_squares_sheet import ROWS, LeastSquaresSheet
from solver.kinds.training.swelling import is_rounded
from solver.kinds.wide import abridged_vectors
from solver.steps.formula import Quantity

_PASSES_IN_FULL = 20


class HoKashyapSheet(LeastSquaresSheet[HoKashyap, Ending, Checks]):
    DRAWN_FROM = ("w", "separable")

    @property
    def passes(self) -> int:
        return len(self.work.values["weights"])

    def givens(self) -> None:
        problem, page = self.problem, self.page
        self.give_samples()
        page.say("question.method", margins=self.margins(at_pass("b", 0)), rate=page.plain(problem.rate, r"\rho"))
        page.go_on(f"question.bias.{problem.bias}")
        if problem.max_passes:
            page.go_on("question.max_passes", count=problem.max_passes)

    def conventions(self) -> list[Inline]:
        stated = ["rule", *["singular.shortest"] * ("null_vectors" in self.work)]
        return [self.page.phrase(key) for key in stated if self.page.wants("weights")]

    def rules(self) -> list[Inline]:
        """Every paper has the same, since a limit on iterations that only some had would give their answer away."""
        is_open = self.page.wants("weights") and not self.problem.max_passes
        return [*self.conventions(), *[self.page.phrase("patience", count=PATIENT_PASSES)] * is_open]

    def working(self) -> None:
        page = self.page
        self.normalise()
        self.invert()
        if not page.wants("weights"):
            return
        self.iterate()
        self.say_how_it_ended()
        if page.wants("w"):
            page.step("result.final" if self.outcome.reason == "solved" else "result.last")
            page.show(self.work["w"], self.work["g"])
        self.classify(self.problem.ties)

    def iterate(self) -> None:
        page, values = self.page, self.work.values
        page.step("iterate")
        if page.in_full:
            page.say("iterate.derivation")
        spelled = _PASSES_IN_FULL if page.in_full else 1 if self.passes > 3 else self.passes
        for k in range(min(self.passes, spelled) if self.is_small else 0):
            self.spell_out(k)
        if self.passes > spelled or not self.is_small:
            self.tabulate_the_passes()
        if first := next((k for k, b in enumerate(values["margins"]) if is_rounded(b)), None):
            page.say("iterate.numerical", first=page.maths(at_pass("b", first)), digits=NUMERICAL_DIGITS)
        if self.is_small and self.passes > spelled:
            page.say("iterate.last")
            page.show(*(page.result(self.work[name, self.passes - 1]) for name in ("margins", "scores", "errors")))

    def spell_out(self, k: int) -> None:
        page, work = self.page, self.work
        page.say("iterate.pass", number=k + 1)
        page.show(*(work[name, k] for name in ("weights", "scores", "errors")))
        if k + 1 < self.passes:
            page.say("iterate.go_on")
            page.show(work["margins", k + 1])

    def tabulate_the_passes(self) -> None:
        page, values = self.page, self.work.values
        page.say("iterate.table")

        def cells(k: int) -> list[Slot]:
            failing = sum(sign(score) <= 0 for score in values["scores"][k])
            highest = max(values["errors"][k], key=None if is_rounded(values["errors"][k]) else by_value)
            return [k + 1, self.cell(values["weights"][k]), failing, *map(self.cell, (highest, self.squared_error(k)))]

        shown = abridged_vectors(page, range(self.passes), self.samples.dimension, ROWS)
        header = [page.phrase(f"table.{heading}") for heading in ("k", "weights", "failing", "highest", "squared")]
        page.table(header, [None if k is None else cells(k) for k in shown])
        page.say_what_is_left_out(shown, "iterate.passes_left_out")

    def squared_error(self, k: int) -> Scalar:
        errors = self.work.values["errors"][k]
        return linear.dot(errors, errors)

    def say_how_it_ended(self) -> None:
        page, (reason, found), rate = self.page, self.outcome, self.problem.rate
        page.say(f"ended.{reason}", number=self.passes)
        if self.passes > 1 and rate.is_number and compare(rate, ONE) > 0:
            page.go_on("rate.large")
            if compare(self.squared_error(self.passes - 1), self.squared_error(0)) > 0:
                page.go_on("rate.grew")
        if isinstance(found, Separable):
            page.step("programming.separable", weights=page.result(Quantity(found.w, r"\mathbf{v}")))
        elif found and self.checks.proof:
            page.step("programming.inseparable")
            page.show(self.checks.proof)
            page.say("programming.so")

    def conclusion(self) -> None:
        if self.outcome.found and self.page.wants("w", "b", "e"):
            self.page.say("conclusion.unfinished", count=self.passes)
            self.page.go_on("conclusion.state")

    def answer(self, name: str) -> None:
        page = self.page
        if name != "separable":
            super().answer(name)
            return
        verdict = "separable" if self.work.values[name] else "inseparable"
        page.say(f"verdict.{verdict}.{'origin' if self.problem.bias == 'none' else 'any'}")
        if self.outcome.found:
            page.go_on("verdict.by_programming")

    def check(self) -> None:
        page, checks = self.page, self.checks
        if not page.wants("weights"):
            self.show_the_last_check(checks.equalities)
        elif checks.sides:
            page.say("check.found_sides" if self.outcome.found else "check.sides")
            shown = page.abridged(range(self.count), 20)
            header = [page.phrase(f"table.{heading}") for heading in ("sample", "class", "own_score")]
            page.table(header, [None if i is None else self.side(i) for i in shown])
            if None in shown:
                page.say("check.the_rest", count=self.count)
        elif checks.proof and not self.outcome.found:
            page.say("check.stuck")
            page.show(checks.proof)
        else:
            page.say("check.e")
            if is_rounded(self.work.values["b"]):
                page.go_on("check.up_to_rounding")
            else:
                page.show(checks.equalities["e"].left)

    def side(self, i: int) -> list[Slot]:
        score = self.checks.sides[i]
        chain = self.signed(self.page.working(score), sign(score.value))
        return [self.sample(i), self.called(self.samples.labels[i]), chain]


SHEET = HoKashyapSheet
