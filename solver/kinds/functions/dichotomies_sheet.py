"""The sheet of linear dichotomies: how the points lie, the count that this allows, and its share of all."""

from itertools import accumulate, combinations
from math import comb

from solver.document.blocks import Chain, Inline
from solver.document.page import Slot
from solver.exact.compare import compare
from solver.exact.values import Vector
from solver.kinds.functions.arrangement import ruled_out
from solver.kinds.functions.dichotomies import Checks, Counting, Dichotomies, combination
from solver.kinds.sample_sheet import SampleSheet
from solver.kinds.training.augmenting import row_name
from solver.steps.formula import Call, Quantity

_DETERMINANTS_SHOWN = 20


class DichotomiesSheet(SampleSheet[Dichotomies, Counting, Checks]):
    DRAWN_FROM = ("separable",)

    @property
    def names(self) -> tuple[str, ...]:
        return self.problem.samples.names if self.problem.samples else ()

    @property
    def rows(self) -> list[Vector]:
        return list(self.work.values["augmented"])

    @property
    def boundary(self) -> str:
        return "origin" if self.problem.bias == "none" else "any"

    def query_points(self) -> list[Chain]:
        return []

    def data(self) -> None:
        if self.problem.samples:
            super().data()

    def givens(self) -> None:
        problem, page = self.problem, self.page
        if problem.samples:
            self.give_samples()
        else:
            points = page.plain(problem.points, "" if problem.points.is_Symbol else "N")
            page.say("question.general", points=points, dimension=page.maths(f"d = {problem.dimension}"))
        page.say(f"question.{self.boundary}")

    def conventions(self) -> list[Inline]:
        return [self.page.phrase("ordered")] if self.page.wants("total", "separable") else []

    def working(self) -> None:
        page, work = self.page, self.work
        if self.problem.samples:
            self.map_features()
        if page.wants("total"):
            page.step("total")
            page.show(work["total"])
        if page.wants("weight_count"):
            page.step(f"weights.{self.boundary}")
            page.show(work["weight_count"])
        if self.problem.samples and page.wants("augmented"):
            self.examine()
        if page.wants("separable", "ruled_out", "gains"):
            {
                "cover": self.use_the_formula,
                "listing": self.list_them,
                "adding": self.add_them,
                "origin": self.say_none,
            }[self.outcome.method]()
        if "inseparable" in work.needed:
            page.step("inseparable")
            page.show(work["inseparable"])
        if page.wants("probability"):
            page.step("probability")
            page.show(work["probability"])
        if "capacity" in work.needed:
            page.step("capacity")
            page.show(work["capacity"])
            if page.wants("probability") and self.outcome.method == "cover" and self.problem.points.is_number:
                side = compare(self.problem.points, work.values["capacity"])
                page.say(f"capacity.{('at', 'above', 'below')[side]}")

    def examine(self) -> None:
        page, rows, size = self.page, self.rows, self.problem.size
        page.step("position", how=page.phrase(f"position.{self.problem.bias}"))
        shown = page.abridged(range(len(rows)), 30)
        named = [page.maths(r"\ldots") if i is None else page.result(self.work["augmented", i]) for i in shown]
        page.say("sheet.sentence", sentence=page.commas(named))
        page.say_what_is_left_out(shown)
        if not page.wants("general_position"):
            return
        if self.outcome.flat:
            page.say("position.flat")
            page.show(combination(self.outcome.flat, rows))
        elif len(rows) < size:
            page.say("position.independent")
        elif comb(len(rows), size) > _DETERMINANTS_SHOWN:
            page.say("position.all_tested", count=comb(len(rows), size))
        else:
            page.say("position.determinants")
            table: list[list[Slot]] = [
                [
                    page.commas(page.maths(row_name(i)) for i in own),
                    Call("det", Quantity(tuple(rows[i] for i in own))).value,
                ]
                for own in combinations(range(len(rows)), size)
            ]
            page.table([page.phrase("table.rows"), page.phrase("table.determinant")], table)

    def use_the_formula(self) -> None:
        page, problem = self.page, self.problem
        page.step("cover")
        page.show(self.work["separable"])
        if problem.points.is_number and problem.points <= problem.size:
            page.say("cover.all")
        if page.in_full:
            page.say("cover.derivation")

    def list_them(self) -> None:
        page = self.page
        page.step("listing")
        self.tabulate_those_ruled_out()
        page.say("listing.count", rows=page.result(self.work["ruled_out"]))
        page.show(self.work["separable"])

    def tabulate_those_ruled_out(self) -> None:
        page, found, rows = self.page, self.outcome.dependences, self.rows
        reasons = ruled_out(found, len(rows))
        table: list[list[Slot]] = []
        for number in sorted(set(reasons.values())):
            equation = page.working(combination(found[number], rows), formula=True, numbers=False)
            for place, labels in enumerate(own for own, reason in reasons.items() if reason == number):
                groups = ([self.sample(i) for i, own in enumerate(labels) if own == side] for side in (1, -1))
                table.append(
                    ["" if place else equation, *(page.commas(own) or page.phrase("answer.none") for own in groups)]
                )
        page.table([page.phrase(f"table.{heading}") for heading in ("dependence", "one_class", "other_class")], table)

    def add_them(self) -> None:
        page, gains = self.page, self.work.values["gains"]
        page.step("adding")
        counts = list(accumulate(gains, initial=1))
        shown = page.abridged(range(len(gains)))
        rows: list[list[Slot] | None] = [
            None if k is None else [page.maths(row_name(k)), gains[k], counts[k + 1]] for k in shown
        ]
        page.table([page.phrase(f"table.{heading}") for heading in ("sample", "gain", "so_far")], rows)
        page.say_what_is_left_out(shown)
        page.show(self.work["separable"])

    def say_none(self) -> None:
        self.page.step("origin")
        self.page.show(self.work["separable"])

    def answer(self, name: str) -> None:
        page, value = self.page, self.work.values[name]
        if name == "general_position":
            page.say(f"result.{'general' if value else 'special'}")
        elif name in ("total", "separable", "probability", "capacity"):
            page.say(f"result.{name}", value=page.result(self.work[name])._replace(boxed=True))
        else:
            super().answer(name)

    def check(self) -> None:
        page, checks = self.page, self.checks
        if page.wants("separable", "augmented"):
            page.say(f"check.{checks.method}")
            if checks.method == "listing":
                self.tabulate_those_ruled_out()
                page.say("check.listed")
            if checks.method != "origin":
                page.show_equality(checks.separable)
        elif page.wants("total") and checks.total:
            page.say("check.total")
            page.show_equality(checks.total)
        else:
            page.say("check.capacity")
            page.show_equality(checks.capacity)


SHEET = DichotomiesSheet
