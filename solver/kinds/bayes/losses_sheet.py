"""The losses, as a question states them."""

from typing import Any

from solver.kinds.base_sheet import Sheet
from solver.kinds.bayes.losses import Losses
from solver.steps.formula import Quantity


def state_the_losses(sheet: Sheet[Any, Any, Any], losses: Losses) -> None:
    page = sheet.page
    if not losses.rows:
        page.say("question.least_error")
        return
    if further := range(len(sheet.names), len(losses.actions)):
        page.say("question.further", actions=[sheet.action(a) for a in further])
    page.say(f"question.loss.{losses.rows}")
    page.show_given(Quantity(losses.as_typed, r"[\lambda_{ij}]"))
    page.say("question.least_risk")
