"""What the Neyman-Pearson and minimax sheets share: the ratio's shape, the search for θ, the regions and the errors."""

from dataclasses import replace
from math import floor
from typing import TypeVar

import sympy

from solver.document.blocks import Chain, Inline, Link
from solver.document.page import Slot
from solver.document.tex_reader import tex
from solver.exact.numeric import approximate, as_numerical
from solver.exact.rounding import significant
from solver.exact.values import ZERO, Phi, Scalar, Vector, is_numerical, tidy
from solver.kinds.bayes.branches import Branch, branches_of
from solver.kinds.bayes.density_problem import likelihood_name
from solver.kinds.bayes.density_sheet import DensitySheet
from solver.kinds.bayes.equation import Equation
from solver.kinds.bayes.equation_sheet import InOneUnknown
from solver.kinds.bayes.regions import Region
from solver.kinds.bayes.sweep import sweep_of
from solver.kinds.bayes.threshold_check import AGREED_DIGITS
from solver.kinds.bayes.tuned import Rule, TunedTest
from solver.kinds.bayes.tuning import parts_from, regions_of
from solver.steps.formula import Quantity

Tuned = TypeVar("Tuned", bound=TunedTest)
_TRENDS = ("level", "rises", "falls")
_TRIAL_DIGITS = 14


class TunedSheet(DensitySheet[Tuned, Rule]):
    @property
    def regions(self) -> list[Region]:
        return self.outcome.regions

    @property
    def theta(self) -> Chain:
        return self.page.maths(self.problem.ratio_name)

    def goal(self) -> Chain:
        """The condition on the two errors."""
        raise NotImplementedError

    def sides(self, errors: Vector) -> Vector:
        """Those of the condition."""
        raise NotImplementedError

    def say_why_it_is_slack(self) -> None:
        raise NotImplementedError

    def rules(self) -> list[Inline]:
        applies = {"entering.ratio": "ratio" in self.work.needed, "convention.flat": self.outcome.plan.way == "flat"}
        return [self.page.phrase(key) for key in applies if applies[key]]

    def explain(self, name: str, position: tuple[int, ...]) -> None:
        if name in ("quantile", "half_width", "ratio", "thresholds", "regions"):
            self.find_the_rule()

    def find_the_rule(self) -> None:
        page, plan, work = self.page, self.outcome.plan, self.work
        self.describe_the_ratio()
        if plan.way == "slack":
            self.say_why_it_is_slack()
        elif plan.way == "trials":
            self.try_ratios()
        elif plan.way == "edge":
            page.step("edge", goal=self.goal(), theta=self.theta, rules=self.in_words(self.regions, page.interval))
            if plan.span:
                page.go_on("edge.span", theta=self.theta, low=plan.span.low, high=plan.span.high)
            page.show(work["ratio"])
        elif plan.way == "flat":
            self.explain_the_tie()
        if plan.equation and page.wants("thresholds", "quantile", "half_width"):
            self.solve(plan.equation)
        if page.wants("thresholds") and not (plan.equation and len(self.regions) == 2):
            self.list_the_regions(in_a_table=len(self.regions) > 2)
        if plan.ratio is None and page.wants("ratio"):
            page.step("read_off", theta=self.theta)
            page.show(work["ratio"])

    def describe_the_ratio(self) -> None:
        page, branches = self.page, branches_of(self.problem.pieces)
        page.step("shape")
        if len(branches) == 1:
            page.show(Chain((Link(tex("l(x)"), "name"), Link(page.formula(branches[0].ratio)))))
            page.say(f"shape.{_TRENDS[branches[0].trend]}")
            return
        is_one_formula = len({branch.ratio for branch in branches}) == 1
        if is_one_formula:
            page.show(Chain((Link(tex("l(x)"), "name"), Link(page.formula(branches[0].ratio)))))
            page.say("shape.by_sign")
        else:
            page.go_on("shape.by_interval")
        rows = [
            [page.interval(*branch.interval), *[self.ratio_on(branch)] * (not is_one_formula), self.trend(branch)]
            for branch in branches
        ]
        heads = [
            page.phrase("table.interval"),
            *[page.maths("l(x)")] * (not is_one_formula),
            page.phrase("table.trend"),
        ]
        page.table(heads, rows)
        if any(is_numerical(branch.interval.low) for branch in branches):
            page.say("shape.numerical")

    def ratio_on(self, branch: Branch) -> Slot:
        page = self.page
        return page.phrase("classify.undefined") if branch.ratio is None else Chain.of(page.formula(branch.ratio))

    def trend(self, branch: Branch) -> Slot:
        if branch.is_shared or branch.ratio is None:
            return self.page.phrase("trend.gap" if branch.ratio is None else f"trend.{_TRENDS[branch.trend]}")
        return self.page.phrase("trend.only", name=self.omega(int(branch.ratio == 0)))

    def explain_the_tie(self) -> None:
        page, plan = self.page, self.outcome.plan
        where = page.commas([page.interval(*interval) for interval in plan.tied], "list.or")
        page.step("flat", where=where, ratio=page.result(self.work["ratio"]), theta=self.theta, goal=self.goal())
        rows: list[list[Slot]] = [
            [self.omega(j), *(page.result(Quantity(error)) for error in self.compared(errors))]
            for j, errors in enumerate(plan.extremes)
        ]
        page.table([page.phrase("table.tied"), *self.compared_heads()], rows)
        page.say("flat.randomised", goal=self.goal())
        page.show(self.work["share"])
        page.say("flat.arbitrary")
        page.go_on("convention.flat")

    def compared_heads(self) -> list[Slot]:
        return [self.page.maths(rf"\varepsilon_{j + 1}") for j in self.problem.classes]

    def try_ratios(self) -> None:
        """Round values of θ either side of the true one, as a search by hand would close in on it."""
        page, branches = self.page, branches_of(self.problem.pieces)
        ratio, sweep = self.work.values["ratio"], sweep_of(branches, {})
        page.step("trials", theta=self.theta, goal=self.goal())
        rows: list[list[Slot]] = []
        for trial in _around(ratio):
            cuts = sweep.visible_cuts(sweep.context.ln(approximate(trial)), digits=_TRIAL_DIGITS)
            errors = tuple(as_numerical(error) if error else ZERO for error in sweep.errors(cuts))
            places = [page.in_decimals(r.interval.low) for r in regions_of(parts_from(branches, cuts))[1:]]
            thresholds = page.commas(places, "list.numbers") or page.phrase("answer.none")
            rows.append([page.in_decimals(trial), thresholds, *map(page.in_decimals, self.compared(errors))])
        page.table([self.theta, page.phrase("table.thresholds"), *self.compared_heads()], rows)
        page.say("trials.numerical" if is_numerical(ratio) else "trials.exact", goal=self.goal())
        page.show(self.work["ratio"])

    def compared(self, errors: Vector) -> Vector:
        """What a table shows of a rule with these errors."""
        return errors

    def solve(self, equation: Equation) -> None:
        page, plan, work, problem = self.page, self.outcome.plan, self.work, self.problem
        if plan.way == "mirror":
            unknown = problem.width_name
        else:
            unknown = "x_0" if len(self.regions) == 2 else problem.free_letter("c", "k", "C")
        layout = InOneUnknown(page, equation, regions_of(plan.form), unknown)
        slots: dict[str, Slot] = {"unknown": page.maths(unknown), "theta": self.theta, "centre": plan.centre}
        page.step(f"equation.{plan.way}", rules=self.in_words(layout.regions, layout.interval), **slots)
        if _has_phi(equation):
            page.go_on("integrals.phi")
        layout.show(problem.condition, self.goal(), self.sides(equation.errors))
        if "quantile" in work:
            page.say("solving.quantile")
            page.show(work["quantile"])
        if page.wants("thresholds", "half_width"):
            if "quantile" in work:
                page.say("solving.then")
            i = work.values["thresholds"].index(tidy(plan.centre + equation.root))
            page.show(work["half_width" if plan.way == "mirror" else ("thresholds", i)]._replace(name=unknown))

    def integrate(self) -> None:
        page, work = self.page, self.work
        page.step("integrals.errors")
        equation = self.outcome.plan.equation
        self.say_how_integrated(work.values["errors"], explains_phi=not (equation and _has_phi(equation)))
        page.show(*(work["errors", j] for j in self.problem.classes))

    def conclusion(self) -> None:
        page, plan = self.page, self.outcome.plan
        if plan.way in ("flat", "slack") or plan.span:
            page.say(f"answer.{plan.way}")
        super().conclusion()

    def answer(self, name: str) -> None:
        if f"answer.lead.{name}" in self.page.wording:
            self.page.go_on(f"answer.lead.{name}")
        super().answer(name)

    def check(self) -> None:
        page, checks = self.page, self.checks
        if "ratio" in self.work:
            if not page.wants("ratio"):
                page.say("check.with_ratio", theta=page.result(self.work["ratio"]))
            self.probe_the_ratio(checks)
            return
        favoured = int(self.outcome.plan.ratio != ZERO)
        page.say("check.slack", name=self.omega(favoured))
        probes = [probe for probe in checks.probes if probe.threshold is None]
        rows: list[list[Slot]] = [
            [probe.x, *self.told_apart(probe.likelihoods), self.decided(region)]
            for probe, region in zip(probes, self.regions, strict=True)
        ]
        heads = ["x", likelihood_name(0), likelihood_name(1)]
        page.table([*map(page.maths, heads), page.phrase("table.decision")], rows)

    def by_quadrature(self, risk: Scalar) -> Chain:
        numbers = self.page.numbers
        return self.page.with_numbers(replace(numbers, digits=min(numbers.digits, AGREED_DIGITS))).plain(risk)


def _has_phi(equation: Equation) -> bool:
    return any(error.has(Phi) for error in equation.errors)


def _around(ratio: Scalar) -> list[Scalar]:
    trials = set()
    for digits in (1, 2):
        unit = sympy.Integer(10) ** (significant(ratio, 8).adjusted() + 1 - digits)
        below = floor(float(approximate(ratio / unit)))
        trials |= {below * unit, (below + 1) * unit}
    return sorted(trial for trial in trials if trial)
