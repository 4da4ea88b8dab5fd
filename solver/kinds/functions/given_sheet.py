"""What the sheets of given functions share."""

from collections.abc import Sequence
from typing import ClassVar

from solver.document import boxes
from solver.document.blocks import Chain, Inline
from solver.document.page import Page, Slot
from solver.exact.compare import UnknownSignError, sign
from solver.exact.values import ONE, Scalar
from solver.kinds.base import Checks, Outcome
from solver.kinds.base_sheet import Posed
from solver.kinds.functions.given import Function
from solver.kinds.functions.regions import intervals_of
from solver.kinds.sample_sheet import SampleSheet
from solver.steps.formula import Dot, Quantity, Term, total
from solver.steps.recorder import Step


def known_sign(value: Scalar) -> int | None:
    try:
        return sign(value)
    except UnknownSignError:
        return None


def named_size(page: Page, value: Scalar | int, letter: str) -> Chain:
    """The author's symbol may be this very letter."""
    return page.plain(ONE * value, "" if str(value) == letter else letter)


class FunctionSheet(SampleSheet[Posed, Outcome, Checks]):
    WEIGHT_NAMES: ClassVar[dict[str, str]] = {"W": r"\mathbf{W}", "w": r"\mathbf{w}", "w0": "w_0"}

    def data(self) -> None:
        return None

    def written_out(self, function: Function, name: str) -> Chain:
        """As it was typed, or from its weights as they were given."""
        if not function.weights:
            return self.page.plain(function.formula, name)
        x = Quantity(self.samples.variables, r"\mathbf{x}")
        own = {key: Quantity(value, self.WEIGHT_NAMES[key]) for key, value in function.weights.items()}
        terms: list[Term] = [Dot(x, own["W"] * x)] if "W" in own else []
        terms += [Dot(own["w"], x)] if "w" in own else []
        return self.page.equation(Step(name, name, total([*terms, own["w0"]]), function.formula))

    def as_given(self, function: Function, name: str) -> Inline:
        page = self.page
        if not function.weights:
            return (page.plain(function.formula, name),)
        names, x = self.WEIGHT_NAMES, r"\mathbf{x}"
        terms = {"W": f"{x}^T{names['W']}{x}", "w": f"{names['w']}^T{x}", "w0": names["w0"]}
        form = page.maths(f"{name} = {' + '.join(terms[key] for key in function.weights)}")
        weights: list[Slot] = [page.plain(value, names[key]) for key, value in function.weights.items()]
        return page.phrase("question.weights", form=form, weights=weights)

    def with_its_sign(self, chain: Chain, value: Scalar) -> Chain:
        return self.signed(chain, known_sign(value) or 0)

    def inequality(self, function: Scalar, side: int) -> Chain:
        return Chain.of(self.page.box(function)).then(">" if side > 0 else "<", boxes.number(0))

    def solved_for_x(self, region: Sequence[Scalar]) -> Inline:
        """Its intervals, if it is on a line and has any."""
        page, intervals = self.page, intervals_of(region, self.samples.variables) or []
        return page.commas((page.interval(*interval) for interval in intervals), "list.or")
