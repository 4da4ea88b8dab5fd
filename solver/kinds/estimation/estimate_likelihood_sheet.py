"""The working for one parameter: the likelihood, its logarithm, the derivative, and why the estimate is a maximum."""

from dataclasses import dataclass

import sympy

from solver.document import boxes
from solver.document.blocks import Chain, Link
from solver.document.boxes import Box
from solver.document.page import Page, Slot
from solver.document.spelling import Spelling, signed_sum
from solver.document.tex_reader import tex
from solver.exact.values import Scalar, X
from solver.kinds.estimation.estimate import Estimate, Outcome
from solver.kinds.estimation.estimate_likelihood import Root, by_terms, corners_in, log_likelihood
from solver.kinds.estimation.estimate_maximum import LARGEST, SMALLEST, Maximum, bounds_from_the_support
from solver.kinds.estimation.estimate_model import Model, Range, in_tex
from solver.kinds.estimation.estimate_normal import SUM
from solver.kinds.estimation.estimate_search import highest, is_level
from solver.steps.recorder import Recorder

PRODUCT = r"\prod_{i=1}^{n}"
_SLOPES = {1: "rises", 0: "level", -1: "falls"}


def equalities(*members: str | Box) -> Chain:
    """Lines of algebra, of which none may be left out."""
    return Chain(tuple(Link(tex(own) if isinstance(own, str) else own, "name") for own in members))


@dataclass
class LikelihoodWorking:
    problem: Estimate
    model: Model
    work: Recorder
    outcome: Outcome
    page: Page

    @property
    def letter(self) -> str:
        return in_tex(self.model.parameter)

    def density(self, sample: str) -> str:
        return rf"{'P' if self.model.is_discrete else 'p'}({sample} \mid {self.letter})"

    def of_each(self, formula: Scalar, operator: str = SUM) -> Box:
        """A formula in x, added or multiplied over the samples."""
        spelled = Spelling(self.page.numbers.in_a_formula, {X: tex("x_i")})(formula)
        return boxes.row(tex(operator), boxes.as_operand(spelled))

    def between(self, values: Range, variable: Scalar | None = None) -> Chain:
        page, (low, high) = self.page, values.ends
        middle = page.box(self.model.parameter if variable is None else variable)
        after, before = (boxes.relation("≤" if is_closed else "<") for is_closed in values.closed)
        if bool(low.is_infinite) == bool(high.is_infinite):
            return Chain.of(boxes.row(page.box(low), after, middle, before, page.box(high)))
        above = boxes.relation("≥" if values.closed[0] else ">")
        return Chain.of(
            boxes.row(middle, before, page.box(high)) if low.is_infinite else boxes.row(middle, above, page.box(low))
        )

    def support(self) -> Chain:
        low, high = support = self.model.support
        if not self.model.is_discrete:
            # An end at which the formula has no value is left out.
            ends = [
                not (end.is_infinite or log_likelihood(self.model).of_one.xreplace({X: end}).has(sympy.zoo, sympy.nan))
                for end in support
            ]
            return self.between(Range(support, (ends[0], ends[1])), X)
        listed = [self.page.box(low + i) for i in range(3) if low + i <= high]
        rest = [tex(r"\ldots")] * bool(low + 3 < high) + [self.page.box(high)] * bool(high.is_finite and low + 2 < high)
        return Chain.of(boxes.row(tex(r"x \in"), boxes.Fence("{", boxes.joined(listed + rest), "}")))

    def pose(self) -> None:
        page, model, family = self.page, self.model, self.problem.family
        page.say(f"given.{'counts' if family == 'pdf' and model.is_discrete else family}")
        page.show(equalities(self.density("x"), page.formula(model.density)))
        is_everywhere = all(end.is_infinite for end in model.support)
        page.say(
            "given.everywhere" if is_everywhere else "given.support",
            support=self.support(),
            range=self.between(model.range),
        )

    def write(self) -> None:
        page, model, found = self.page, self.model, log_likelihood(self.model)
        page.step("likelihood")
        product = self.of_each(model.density, PRODUCT)
        page.show(equalities(f"L({self.letter})", f"{PRODUCT} {self.density('x_i')}", product))
        if model.support_moves:
            self.bound_the_parameter()
        page.step("logarithm")
        if page.in_full:
            page.go_on("logarithm.why")
        members: list[str | Box] = [rf"\ln L({self.letter})", self.of_each(found.of_one)]
        if found.formula is not None:
            is_negative = found.rest.could_extract_minus_sign()
            rest = boxes.row(*[boxes.NEGATIVE] * is_negative, self.of_each(-found.rest if is_negative else found.rest))
            members.append(signed_sum([page.formula(found.formula), *[rest] * (found.rest != 0)]))
        page.show(equalities(*members))
        self.define_the_sums()
        if page.wants("derivative"):
            self.differentiate()
        if (maximum := self.outcome.maximum) and page.wants(*self.problem.estimated):
            if maximum.root:
                self.at_the_root(maximum.root)
            else:
                self.by_the_slope(maximum)

    def define_the_sums(self) -> None:
        page, totals = self.page, log_likelihood(self.model).totals
        if totals:
            page.say("sums", count=len(totals))
        for i, own in enumerate(totals):
            chain = equalities(in_tex(own.symbol), self.of_each(own.summand))
            if ("sums", i) in self.work:
                chain = Chain((*chain.links, *page.equation(self.work["sums", i]).links[1:]))
            elif own.symbol in self.outcome.totals:
                chain = chain.then("=", page.box(self.outcome.totals[own.symbol]))
            page.show(chain)

    def bound_the_parameter(self) -> None:
        page, parameter = self.page, self.page.box(self.model.parameter)
        lower, upper = bounds_from_the_support(self.model)
        conditions: list[Slot] = [
            Chain.of(boxes.row(parameter, boxes.relation(sign), page.box(bound)))
            for sign, bounds in (("≥", lower), ("≤", upper))
            for bound in bounds
        ]
        page.say("likelihood.bounded", conditions=conditions)
        for symbol, name in ((SMALLEST, "smallest"), (LARGEST, "largest")):
            if any(bound.has(symbol) for bound in lower + upper):
                page.go_on(f"likelihood.{name}")
        page.show(*(self.work[name] for name in ("smallest", "largest") if name in self.work))

    def differentiate(self) -> None:
        page, model, found = self.page, self.model, log_likelihood(self.model)
        page.step("corners" if corners_in(model) else "derivative", parameter=model.parameter)
        if found.formula is not None and "derivative" in self.work:
            page.show(self.work["derivative"])
            return
        name = rf"\frac{{d \ln L}}{{d {self.letter}}}"
        chain = equalities(name, self.of_each(by_terms(found.of_one, model.parameter)))
        page.show(chain.then("=", page.formula(self.work.values["derivative"])) if "derivative" in self.work else chain)

    def at_the_root(self, root: Root) -> None:
        page, model = self.page, self.model
        page.step("root", parameter=model.parameter)
        page.show(self.work[self.problem.estimated[0]])
        page.step("maximum.concave" if root.is_concave else "maximum.single")
        name = rf"\frac{{d^2 \ln L}}{{d {{{self.letter}}}^2}}"
        page.show(equalities(name, page.formula(root.curvature)).then("<", boxes.number(0)))
        if not self.problem.values and root.is_surely_in_range and any(model.range.closed):
            page.say("maximum.edge", range=self.between(model.range))

    def by_the_slope(self, maximum: Maximum) -> None:
        page, parameter = self.page, self.model.parameter
        assert maximum.possible
        best, possible = highest(maximum.peaks), self.between(Range(maximum.possible.ends))
        if not maximum.stretches:
            page.step("edge.only", parameter=parameter)
        elif len(maximum.stretches) == 1:
            page.step(f"edge.{_SLOPES[maximum.stretches[0].slope]}", range=possible, parameter=parameter)
        else:
            page.step("search", range=possible)
            rows: list[list[Slot]] = [
                [
                    self.between(Range(own.ends)),
                    page.phrase(f"search.sign.{_SLOPES[own.slope]}"),
                    page.phrase(f"search.{_SLOPES[own.slope]}"),
                ]
                for own in maximum.stretches
            ]
            page.table([page.phrase(f"table.{heading}") for heading in ("interval", "derivative", "likelihood")], rows)
            self.compare_peaks(maximum)
        if is_level(best[0]):
            page.say("search.flat", range=self.between(Range(best[0].ends, (True, True))))
        page.show(self.work[self.problem.estimated[0]])

    def compare_peaks(self, maximum: Maximum) -> None:
        page = self.page
        if len(maximum.peaks) == 1:
            page.say("search.one")
            return
        page.say("search.several")
        heights = [peak.height for peak in maximum.peaks if peak.height is not None]
        apart = page.with_numbers(page.numbers.apart(heights))
        page.table(
            [self.model.parameter, page.maths(rf"\ln L({self.letter})")],
            [[peak.middle, apart.in_decimals(peak.height)] for peak in maximum.peaks],
        )

    def conclude(self) -> None:
        """What the estimate alone does not say."""
        page, maximum = self.page, self.outcome.maximum
        best = highest(maximum.peaks) if maximum else []
        if len(best) > 1:
            page.say("answer.tied", values=[peak.middle for peak in best])
        elif best and is_level(best[0]):
            page.say("answer.flat", range=self.between(Range(best[0].ends, (True, True))))
        if self.problem.values:
            return
        if maximum and maximum.root and not maximum.root.is_surely_in_range:
            page.say("answer.proviso", range=self.between(self.model.range))
        totals = [
            own
            for own in log_likelihood(self.model).totals
            if self.work.values[self.problem.estimated[0]].has(own.symbol)
        ]
        if totals:
            page.say("answer.with", sums=[equalities(in_tex(own.symbol), self.of_each(own.summand)) for own in totals])
