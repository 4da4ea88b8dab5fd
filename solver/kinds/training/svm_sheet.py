"""The support vector machine's sheet: from the multipliers to the boundary, or the proof that there is none."""

from solver.document.blocks import Inline
from solver.document.page import Slot
from solver.exact.compare import compare
from solver.exact.values import ONE, Vector
from solver.kinds.base_sheet import capitalised
from solver.kinds.training.svm_check import alpha_name
from solver.kinds.training.svm_dual_sheet import DualSheet
from solver.steps.formula import Labelled, Quantity, total
from solver.steps.recorder import Step

_ROWS = 20
_LONGEST_VECTOR = 12
_SPELLED_DIMENSIONS = 3


class SupportVectorSheet(DualSheet):
    DRAWN_FROM = ("w", "separable", "multipliers")

    @property
    def is_solved(self) -> bool:
        """Whether the question needs the machine, or the proof that there is none."""
        machine = ("alpha", "w", "w0", "g", "boundaries", "support", "margin", "decisions")
        return self.page.wants("separable", "multipliers", *machine)

    def givens(self) -> None:
        self.give_samples()
        self.page.say("question", first=self.called(0), second=self.called(1))

    def conventions(self) -> list[Inline]:
        wanted = [name for name in ("support", "margin") if self.page.wants(name)]
        return [self.page.phrase(f"convention.{name}") for name in wanted if self.problem.is_separable]

    def rules(self) -> list[Inline]:
        """The same whether or not the classes are separable, so that they do not give that away."""
        page = self.page
        stated = [page.phrase(f"convention.{name}") for name in ("support", "margin") if page.wants(name)]
        return stated + [page.phrase("convention.inseparable")] * self.is_solved

    def working(self) -> None:
        page, work = self.page, self.work
        self.map_features()
        if "gram" in work and ("gram" in work.needed or (self.is_solved and self.problem.is_separable)):
            self.show_the_inner_products()
        if not self.is_solved:
            return
        if not self.problem.is_separable:
            self.prove_that_there_is_none()
            return
        self.state_the_dual()
        self.search_for_the_support()
        self.solve_the_dual()
        # The multipliers are known to be optimal only once w and w0 have met every condition.
        page.step("weights")
        page.show(work["w"])
        page.step("bias", sample=self.sample(min(self.outcome.search.trials[-1].alpha)))
        page.show(work["w0"], work["g"])
        self.test_the_conditions()
        self.say_whether_unique()
        if page.wants("margin"):
            page.step("margin")
            page.show(work["margin"])
        self.classify(self.problem.ties)

    def test_the_conditions(self) -> None:
        page, work, count = self.page, self.work, self.count
        page.step("conditions")
        shown = list(range(count))
        if None in page.abridged(shown, _ROWS):
            support = set(work.values["support"])
            by_need = sorted(shown, key=lambda i: (work.values["alpha"][i] == 0, i + 1 not in support))
            shown = sorted(by_need[: max(_ROWS // 2, min(len(support), self.samples.dimension + _ROWS))])
        headings = ("sample", "label", "alpha", "score", "place")
        page.table([page.phrase(f"table.{heading}") for heading in headings], map(self.condition, shown))
        if len(shown) < count:
            page.say("conditions.left_out", count=count - len(shown))
        page.say("conditions.balance")
        if self.checks.balance:
            page.show_equality(self.checks.balance)
        page.say("conditions.met", samples=self.named([number - 1 for number in self.work.values["support"]]))

    def condition(self, i: int) -> list[Slot]:
        page, score = self.page, self.work["scores", i]
        side = compare(score.value, ONE)
        with page.writing(page.numbers.apart([score.value, ONE])):
            is_spelled = self.samples.dimension <= _SPELLED_DIMENSIONS
            worked = self.signed(page.working(score) if is_spelled else page.result(score, named=False), side, 1)
        place = page.phrase("conditions.beyond" if side else "conditions.on_margin")
        return [self.sample(i), self.problem.y[i], self.work.values["alpha"][i], worked, place]

    def say_whether_unique(self) -> None:
        page, values, other = self.page, self.work.values, self.outcome.other_alpha
        spare = [number - 1 for number in values["support"] if values["alpha"][number - 1] == 0]
        if spare:
            page.go_on("spare", samples=self.named(spare), count=len(spare))
        if other and self.checks.other_w:
            page.step("others", multipliers=self.multipliers(other))
            page.show_equality(self.checks.other_w)
            page.say("others.so")
        elif spare:
            page.go_on("unique")

    def multipliers(self, alpha: Vector) -> Slot:
        page = self.page
        if len(alpha) <= _LONGEST_VECTOR:
            return page.plain(alpha)
        used = [i for i, value in enumerate(alpha) if value != 0]
        return page.phrase("sparse", values=[page.plain(alpha[i]) for i in used], samples=self.named(used))

    def prove_that_there_is_none(self) -> None:
        page, x, y = self.page, self.problem.points, self.problem.y
        weights = {i: value for i, value in enumerate(self.work.values["multipliers"]) if value != 0}
        page.step("proof", multipliers=self.multipliers(self.work.values["multipliers"]))
        signed = {i: Quantity(y[i] * value) for i, value in weights.items()}
        vectors = total(weight * Quantity(x[i]) for i, weight in signed.items())
        page.show(
            Labelled(r"\sum_i \lambda_i y_i", total(signed.values())),
            Labelled(r"\sum_i \lambda_i y_i \mathbf{x}_i", vectors),
        )
        page.say("proof.so")
        page.say("proof.dual")

    def conclusion(self) -> None:
        if self.is_solved and not self.problem.is_separable:
            self.page.say("result.inseparable.features" if self.samples.features else "result.inseparable.plain")
            if self.samples.queries and self.page.wants("decisions"):
                self.page.go_on("result.no_decision")

    def answer(self, name: str) -> None:
        page, value = self.page, self.work.values[name]
        if not self.problem.is_separable and (value is None or name in ("separable", "decisions")):
            return
        if name == "boundaries":
            self.answer_boundary(self.work.values["g"], self.problem.ties)
        elif name == "support":
            samples = self.named([number - 1 for number in value])
            page.say("answer.value", what=capitalised(self.asked(name)), value=samples)
        elif name == "alpha":
            self.answer_multipliers(value)
        else:
            super().answer(name)

    def answer_multipliers(self, alpha: Vector) -> None:
        page = self.page
        if self.outcome.other_alpha:
            page.say("result.one_of_many")
        if len(alpha) <= _LONGEST_VECTOR:
            page.show_answer(self.work["alpha"])
            return
        page.go_on("result.not_zero")
        used = (Quantity(value, alpha_name(i)) for i, value in enumerate(alpha) if value != 0)
        page.show(*(page.result(multiplier)._replace(boxed=True) for multiplier in used))

    def check(self) -> None:
        page, checks = self.page, self.checks
        if not self.is_solved and checks.gram:
            page.say("check.gram")
            page.show_equality(checks.gram)
        elif checks.objectives and checks.distance:
            page.say("check.objectives")
            page.show_equality(checks.objectives)
            if page.wants("margin"):
                page.say("check.distance")
                means = zip("pq", checks.hulls, strict=True)
                page.show(*(Step(name, rf"\mathbf{{{name}}}", mean, mean.value) for name, mean in means))
                page.show_equality(checks.distance)
        else:
            page.say("check.meeting")
            page.show(*checks.hulls)


SHEET = SupportVectorSheet
