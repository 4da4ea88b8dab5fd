"""Laying out the equation in one unknown that sets a rule, from the errors to just before its root."""

from dataclasses import dataclass

from solver.document import boxes
from solver.document.blocks import Chain, Link
from solver.document.boxes import Box
from solver.document.page import Page, Slot
from solver.document.spelling import Spelling
from solver.document.tex_reader import tex
from solver.exact.values import Scalar, Vector, X, is_numerical
from solver.kinds.bayes.density_problem import likelihood_name
from solver.kinds.bayes.derivation import Derivation, told
from solver.kinds.bayes.equation import Condition, Equation


@dataclass(frozen=True)
class InOneUnknown:
    page: Page
    equation: Equation
    unknown: str

    def written(self, value: Scalar) -> Box:
        page = self.page
        if not value.has(X):
            return page.formula(value)

        def number(own: Scalar) -> Box:
            return page.numbers.in_a_formula(own) if own.is_Rational else page.box(own)

        return Spelling(number, {X: tex(self.unknown)})(value)

    def equated(self, left: Scalar, right: Scalar) -> Chain:
        is_rounded = is_numerical(left) or is_numerical(right)
        return Chain.of(self.written(left)).then("≈" if is_rounded else "=", self.written(right))

    def show(self, condition: Condition, goal: Chain, sides: Vector) -> None:
        page, equation = self.page, self.equation
        page.show(*(self.error(j) for j in (0, 1) if condition[j] != 0))
        page.say("solving.condition", goal=goal)
        opening = self.equated(*sides)
        page.show(opening)
        if equation.algebra:
            moves: list[Slot] = [
                page.phrase("solving.rearrange"),
                *(told(page, move, self.written) for move in equation.algebra.moves),
            ]
            lines = [line for line in dict.fromkeys(self.equated(*line) for line in equation.lines) if line != opening]
            if lines:
                page.say("solving.moves", moves=page.series(moves, "clauses"))
                page.show(*lines)
            is_quadratic = (
                equation.algebra.polynomial is not None and len(Derivation.coefficients(equation.algebra)) == 3
            )
            page.say("solving.quadratic" if is_quadratic else "solving.root", where=self.range())
        elif equation.lines:
            page.say(f"solving.by.{equation.method}")
            lines = [self.equated(*line) for line in equation.lines]
            page.show(*(line for line in lines if line != opening))
            if equation.method != "quantile":
                page.say("solving.then")
        else:
            page.say(f"solving.by.{equation.method}", where=self.range())

    def error(self, label: int) -> Chain:
        integral = rf"\int_{{\mathcal{{R}}_{{{2 - label}}}}} {likelihood_name(label)} \, dx"
        error = self.equation.errors[label]
        name = Link(tex(rf"\varepsilon_{label + 1}"), "name")
        return Chain((name, Link(tex(integral)), Link(self.written(error), "working", is_numerical(error))))

    def range(self) -> Chain:
        low, high = map(self.page.box, self.equation.within)
        return Chain.of(boxes.row(low, boxes.relation("<"), tex(self.unknown), boxes.relation("<"), high))
