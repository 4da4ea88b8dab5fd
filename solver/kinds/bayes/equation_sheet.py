"""Laying out the equation in one unknown that sets a rule, from the errors to just before its root."""

from dataclasses import dataclass

from solver.document import boxes
from solver.document.blocks import Chain, Link
from solver.document.boxes import Box
from solver.document.page import Page, Slot
from solver.document.spelling import Spelling
from solver.document.tex_reader import tex
from solver.exact.values import Scalar, Vector, X, is_numerical, substitute
from solver.kinds.bayes.density_problem import likelihood_name
from solver.kinds.bayes.derivation import Derivation, told
from solver.kinds.bayes.equation import Condition, Equation
from solver.kinds.bayes.inequality import Solved
from solver.kinds.bayes.regions import Region
from solver.steps.formula import Quantity


@dataclass(frozen=True)
class InOneUnknown:
    page: Page
    equation: Equation
    regions: list[Region]
    """With the unknown in their ends."""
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
        lines = [self.equated(*line) for line in equation.lines if line[0] != X]
        lines = [line for line in dict.fromkeys(lines) if line != opening]
        if equation.algebra:
            self.by_algebra(equation.algebra, lines)
        elif equation.lines:
            page.say(f"solving.by.{equation.method}")
            page.show(*lines)
            if equation.method != "quantile":
                page.say("solving.then")
        else:
            page.say(f"solving.by.{equation.method}", where=self.range())

    def by_algebra(self, solved: Solved, lines: list[Chain]) -> None:
        page = self.page
        degree = None if solved.polynomial is None else len(Derivation.coefficients(solved)) - 1
        if lines and (solved.moves or degree != 1):
            moves: list[Slot] = [page.phrase("solving.rearrange"), *(told(page, m, self.written) for m in solved.moves)]
            page.say("solving.moves", moves=page.series(moves, "clauses"))
            page.show(*lines)
        if power := next((move.by[1] for move in solved.moves if move.action == "u" and move.by), None):
            u = Quantity(substitute(power, {X: self.equation.root}), "u")
            page.say("solving.back", u=page.result(u))
        else:
            is_direct = all(move.action != "t" for move in solved.moves)
            key = {1: "then", 2: "quadratic"}.get(degree or 0, "root") if is_direct else "root"
            page.say(f"solving.{key}", where=self.range())

    def interval(self, low: Scalar, high: Scalar) -> Chain:
        x, less = boxes.Atom("x"), boxes.relation("<")
        if high.is_infinite:
            return Chain.of(boxes.row(x, boxes.relation(">"), self.end(low)))
        return Chain.of(boxes.row(*[self.end(low), less] * (not low.is_infinite), x, less, self.end(high)))

    def end(self, value: Scalar) -> Box:
        return self.written(value) if value.has(X) else self.page.box(value)

    def error(self, label: int) -> Chain:
        integrand = tex(rf"{likelihood_name(label)} \, dx")
        own = [region.interval for region in self.regions if region.decision == 1 - label]
        integrals = [
            boxes.row(boxes.Scripts(boxes.Atom("∫", "large"), *map(self.end, ends)), integrand) for ends in own
        ]
        error = self.equation.errors[label]
        name, result = (
            Link(tex(rf"\varepsilon_{label + 1}"), "name"),
            Link(self.written(error), "working", is_numerical(error)),
        )
        return Chain((name, Link(boxes.joined(integrals, boxes.PLUS)), result))

    def range(self) -> Chain:
        low, high = map(self.page.box, self.equation.within)
        return Chain.of(boxes.row(low, boxes.relation("<"), tex(self.unknown), boxes.relation("<"), high))
