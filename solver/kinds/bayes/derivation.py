"""Laying out how one inequality between densities is solved: the moves, the roots and where it holds."""

from collections.abc import Callable
from dataclasses import dataclass

from solver.document import boxes
from solver.document.blocks import Chain, Inline, Link
from solver.document.page import Page, Slot
from solver.exact.charts import Interval, coefficients
from solver.exact.compare import sign
from solver.exact.values import Scalar, Variable, X, is_numerical, tidy
from solver.kinds.bayes.inequality import Move, Solved
from solver.kinds.bayes.regions import Comparison
from solver.steps.formula import Call, Quantity, Term
from solver.steps.recorder import Step


def told(page: Page, move: Move, written: Callable[[Scalar], boxes.Box]) -> Inline:
    by = [] if move.by is None else list(move.by) if move.action == "u" else [move.by]
    slots: dict[str, Slot] = {name: Chain.of(written(value)) for name, value in zip(("factor", "u"), by, strict=False)}
    return page.phrase(f"move.{move.action}", **slots)


@dataclass(frozen=True)
class Derivation:
    page: Page
    root_name: Callable[[Scalar], str]
    interval: Callable[[Scalar, Scalar], Chain]
    taken_letters: frozenset[str]

    def show(self, comparison: Comparison, cell: Interval, opening: boxes.Box) -> None:
        """From the inequality with the densities put in, to the roots."""
        page, solved = self.page, comparison.solved
        actions = [page.phrase("move.substitute"), *(told(page, move, page.formula) for move in solved.moves)]
        page.go_on("move.sentence", moves=page.series(actions, "clauses"))
        lines = [opening, *(self.greater(move.left, move.right) for move in solved.moves)]
        variable = next(iter(solved.polynomial.atoms(Variable)), None) if solved.polynomial is not None else None
        degree = len(self.coefficients(solved)) - 1 if variable is not None else None
        if degree == 1 and variable == X:
            slope, constant = self.coefficients(solved)
            root = tidy(-constant / slope)
            lines.append(
                boxes.row(boxes.Atom("x"), boxes.relation(">" if sign(slope) > 0 else "<"), page.formula(root))
            )
        page.show(Chain(tuple(Link(line, sign="⟺") for line in dict.fromkeys(lines))))

        if degree == 2 and variable is not None:
            self.solve_quadratic(solved, variable, cell)
        if solved.chart.cuts and not (variable == X and degree in (1, 2)):
            self.list_roots(solved)

    def greater(self, left: Scalar, right: Scalar) -> boxes.Box:
        return boxes.row(self.page.formula(left), boxes.relation(">"), self.page.formula(right))

    @staticmethod
    def coefficients(solved: Solved) -> list[Scalar]:
        assert solved.polynomial is not None
        return coefficients(solved.polynomial.xreplace(dict.fromkeys(solved.polynomial.atoms(Variable), X)))

    def solve_quadratic(self, solved: Solved, variable: Scalar, cell: Interval) -> None:
        page = self.page
        letters = next((three for three in ("abc", "ABC") if self.taken_letters.isdisjoint(three)), "FGH")
        a, b, c = (Quantity(value, name) for value, name in zip(self.coefficients(solved), letters, strict=True))
        slots: dict[str, Slot] = {slot: page.maths(name) for slot, name in zip("abc", letters, strict=True)}
        if b.value == 0 and sign((c / a).value) < 0:
            page.say(
                "quadratic.even", variable=variable, coefficients=[page.plain(q.value, q.name) for q in (a, c)], **slots
            )
            size = Call("sqrt", -(c / a))
            roots: list[Term] = [-size, size]
        elif c.value == 0 and b.value != 0:
            given: list[Slot] = [page.plain(q.value, q.name) for q in (a, b)]
            page.say("quadratic.no_constant", variable=variable, coefficients=given, **slots)
            roots = [Quantity(c.value), -(b / a)][:: -sign((b / a).value)]
        else:
            page.say(
                "quadratic.general",
                variable=variable,
                coefficients=[page.plain(q.value, q.name) for q in (a, b, c)],
                **slots,
            )
            discriminant = Step("", r"\Delta", formula := b**2 - 4 * a * c, formula.value)
            page.show(discriminant)
            if sign(discriminant.value) <= 0:
                page.say("quadratic.no_root" if sign(discriminant.value) else "quadratic.double_root")
                return
            page.say("quadratic.roots")
            size = Call("sqrt", Quantity(discriminant.value, discriminant.name))
            roots = [(-b - size) / (2 * a), (-b + size) / (2 * a)][:: sign(a.value)]
        names = [self.root_name(root.value) if variable == X else variable.name for root in roots]
        page.show(*(Step("", name, root, root.value) for name, root in zip(names, roots, strict=True)))
        if variable == X and not all(cell.holds(root.value) for root in roots):
            page.say("quadratic.outside", where=self.interval(*cell))

    def list_roots(self, solved: Solved) -> None:
        page, cuts = self.page, solved.chart.cuts
        substituted = next((move.action for move in solved.moves if move.action in ("u", "t")), None)
        page.say(
            "roots.numerical" if any(map(is_numerical, cuts)) else f"roots.{substituted or 'exact'}", count=len(cuts)
        )
        page.show(*(Step("", self.root_name(cut), None, cut) for cut in cuts))

    def where(self, solved: Solved, cell: Interval, side: int) -> list[Slot]:
        return [self.interval(*part) for part in cell.cut_at(solved.chart.cuts) if solved.chart.after(part.low) == side]
