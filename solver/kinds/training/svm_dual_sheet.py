"""The first half of the support vector machine's sheet: the dual problem, and how its optimum is found."""

from collections.abc import Sequence

import sympy

from solver.document import boxes
from solver.document.blocks import Chain
from solver.document.boxes import Box
from solver.document.page import Slot
from solver.document.tex_reader import tex
from solver.exact import linear
from solver.exact.values import ONE, ZERO, Scalar, Vector
from solver.kinds.training.linear_sheet import LinearSheet
from solver.kinds.training.svm import Solution, SupportVectorMachine
from solver.kinds.training.svm_check import Checks, alpha_name, weighted_sum
from solver.kinds.training.svm_search import Trial, differences, spread_out
from solver.steps.formula import Dot, Quantity
from solver.steps.recorder import Step

_SPELLED_UNKNOWNS = 5
_SAMPLES_NAMED = 200
_TRIALS_SHOWN = 12
_WIDEST_TRIAL = 3


class DualSheet(LinearSheet[SupportVectorMachine, Solution, Checks]):
    def inner(self, i: int, j: int) -> Scalar:
        return linear.dot(self.problem.points[i], self.problem.points[j])

    def named(self, positions: Sequence[int]) -> list[Slot]:
        shown = self.page.abridged(positions, _SAMPLES_NAMED)
        return [self.page.maths(r"\ldots") if i is None else self.sample(i) for i in shown]

    def polynomial(self, terms: Sequence[tuple[Scalar, Sequence[int]]]) -> Box:
        """In the multipliers, from each term's coefficient and the samples whose multipliers it has, in that order."""
        parts: list[Box] = []
        for coefficient, factors in (term for term in terms if term[0] != 0):
            is_negative = coefficient.could_extract_minus_sign()
            size = -coefficient if is_negative else coefficient
            powers = [alpha_name(i) + "^2" * (factors.count(i) > 1) for i in dict.fromkeys(factors)]
            number = [boxes.as_operand(self.page.formula(size))] * (size != 1 or not powers)
            sign = [boxes.MINUS if is_negative else boxes.PLUS] if parts else [boxes.NEGATIVE] * is_negative
            parts += [*sign, boxes.product([*number, *map(tex, powers)], dotted=False)]
        return boxes.row(*parts) if parts else boxes.number(0)

    def objective(self, members: Sequence[int], slopes: Vector, products: Sequence[Vector]) -> Chain:
        """Q, from its linear coefficients and the inner products that its quadratic part has."""
        y = self.problem.y
        terms: list[tuple[Scalar, Sequence[int]]] = [(slope, [i]) for slope, i in zip(slopes, members, strict=True)]
        pairs = sorted(((a, b) for b in range(len(members)) for a in range(b + 1)), key=lambda p: (p[0] != p[1], p))
        for a, b in pairs:
            i, j = members[a], members[b]
            terms.append((sympy.expand(-y[i] * y[j] * products[a][b] / (2 if i == j else 1)), [i, j]))
        return self.page.maths("Q").then("=", self.polynomial(terms))

    def show_the_inner_products(self) -> None:
        page, x = self.page, self.problem.points
        page.step("gram")
        first = Dot(Quantity(x[0]), Quantity(x[1]))
        page.show(page.working(Step("gram", "G_{12}", first, first.value), named=True), self.work["gram"])

    def state_the_dual(self) -> None:
        page, y = self.page, self.problem.y
        page.step("dual")
        if page.in_full:
            page.say("dual.derivation")
        if len(y) <= _SPELLED_UNKNOWNS:
            page.say("dual.numbers")
            page.show(self.objective(range(len(y)), (ONE,) * len(y), self.work.values["gram"]))
            balance = Chain.of(self.polynomial([(own, [i]) for i, own in enumerate(y)])).then("=", page.box(ZERO))
            page.say("dual.constraint", constraint=balance)

    def search_for_the_support(self) -> None:
        page, search = self.page, self.outcome.search
        first, second = map(self.sample, search.trials[0].alpha)
        page.step("search")
        page.go_on(f"search.{'closest' if search.starts_closest else 'first'}", first=first, second=second)
        if len(search.trials) == 1:
            page.go_on("search.at_once")
            return
        page.go_on("search.rounds")
        is_narrow = self.samples.dimension <= _WIDEST_TRIAL
        shown = page.abridged(range(len(search.trials)), _TRIALS_SHOWN)
        headings = ["trial", "set", *["multipliers", "w", "w0"] * is_narrow, "short"]
        rows = [None if n is None else [n + 1, *self.trial(search.trials[n], is_narrow=is_narrow)] for n in shown]
        page.table([page.phrase(f"table.{heading}") for heading in headings], rows)
        page.say_what_is_left_out(shown, "search.left_out")
        if page.in_full and is_narrow:
            for n, trial in enumerate(search.trials[:-1][:_TRIALS_SHOWN]):
                page.say("search.trial", number=n + 1, samples=self.named(list(trial.alpha)))
                self.differentiate(list(trial.alpha))

    def trial(self, trial: Trial, *, is_narrow: bool) -> list[Slot]:
        page, problem = self.page, self.problem
        cells: list[Slot] = [page.commas(self.named(list(trial.alpha)), "list.numbers")]
        if is_narrow:
            w = weighted_sum(spread_out(trial.alpha, len(problem.y)), problem.points, problem.y).value
            cells += [page.commas(map(page.plain, trial.alpha.values()), "list.numbers"), page.plain(w), trial.w0]
        if trial.short is None:
            return [*cells, page.phrase("answer.none")]
        i, score = trial.short
        return [*cells, page.phrase("search.short", sample=self.sample(i), score=self.signed(page.plain(score), -1, 1))]

    def solve_the_dual(self) -> None:
        page, alpha = self.page, self.outcome.search.trials[-1].alpha
        members = list(alpha)
        page.step("solve", samples=self.named(members))
        if len(members) > _SPELLED_UNKNOWNS:
            page.go_on("solve.many", count=len(members) - 1)
        else:
            if "gram" not in self.work:
                page.go_on("solve.products")
                rows = [[self.sample(i), *(self.inner(i, j) for j in members)] for i in members]
                page.table(["", *self.named(members)], rows)
            self.differentiate(members)
            page.say("solve.solution")
        page.show(*(page.result(Quantity(self.work.values["alpha"][i], alpha_name(i))) for i in members))

    def differentiate(self, members: list[int]) -> None:
        """Eliminate the last multiplier by the constraint, and set the derivatives by the others to 0."""
        page, y, (*free, last) = self.page, self.problem.y, members
        products, slopes = differences(self.inner, free, last), tuple(1 - y[i] * y[last] for i in free)
        eliminated = page.maths(alpha_name(last)).then("=", self.polynomial([(-y[i] * y[last], [i]) for i in free]))
        page.go_on("solve.eliminate", eliminated=eliminated)
        page.show(self.objective(free, slopes, products))
        page.say("solve.derivatives", count=len(free))
        equations = []
        for i, slope, row in zip(free, slopes, products, strict=True):
            terms = [(-y[i] * y[j] * product, [j]) for j, product in zip(free, row, strict=True)]
            derivative = page.maths(rf"\frac{{\partial Q}}{{\partial {alpha_name(i)}}}")
            equations.append(derivative.then("=", self.polynomial([(slope, []), *terms])).then("=", page.box(ZERO)))
        page.show(*equations)
