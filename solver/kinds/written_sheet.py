"""The sheet of a written question is its author's answer."""

from solver.kinds.base_sheet import Sheet
from solver.kinds.written import Written


class WrittenSheet(Sheet[Written, None, None]):
    def conclusion(self) -> None:
        self.page.add(*self.problem.answer)
        if not self.problem.answer:
            self.page.say("by_hand")


SHEET = WrittenSheet
