"""The sheet of the nearest-neighbour bounds: each with its reason, and a distribution that attains it."""

from solver.exact.values import ZERO
from solver.kinds.base_sheet import Sheet
from solver.kinds.neighbours.bound import Attained, NnBound, order_of


class BoundSheet(Sheet[NnBound, None, Attained]):
    def givens(self) -> None:
        page, problem = self.page, self.problem
        error, count = (page.plain(q.value, "" if str(q.value) == q.name else q.name) for q in problem.given)
        page.say("question.given", error=error, classes=count)

    def working(self) -> None:
        page, problem, work = self.page, self.problem, self.work
        page.step("limit")
        if not problem.class_count.is_number:
            page.go_on("assumed.classes")
        if None in (order_of(problem.bayes_error, end) for end in (ZERO, problem.guessing_error)):
            page.go_on("assumed.error")
        if page.wants("lower"):
            page.step("lower")
            page.show(work["lower"])
        if page.wants("upper"):
            if page.in_full:
                page.step("derivation")
            page.step("upper")
            page.show(work["upper"])
            if problem.bayes_error == ZERO:
                page.say("meet.certain")
            else:
                is_guessing = order_of(problem.bayes_error, problem.guessing_error) == 0
                page.say("meet.guessing" if is_guessing else "meet.not")

    def conclusion(self) -> None:
        page = self.page
        if page.wants("lower") and page.wants("upper"):
            page.say("answer.between")

    def check(self) -> None:
        page = self.page
        page.say("check.attained")
        for name, equality in self.checks._asdict().items():
            if page.wants(name):
                (page.say if name == "upper" and page.wants("lower") else page.go_on)(f"check.{name}")
                page.show_equality(equality)


SHEET = BoundSheet
