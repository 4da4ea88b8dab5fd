"""What the sheets of rules on a line share: the densities, the regions, their errors and the table of the check."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, TypeVar

from solver.document import boxes
from solver.document.blocks import Chain, Inline, Link
from solver.document.boxes import Atom, Fence, Grid
from solver.document.page import Slot
from solver.document.tex_reader import tex
from solver.exact.charts import Interval
from solver.exact.compare import compare, equal, sign
from solver.exact.integrals import antiderivative
from solver.exact.values import Phi, Scalar, is_numerical, tidy
from solver.kinds.base import Outcome
from solver.kinds.base_sheet import Sheet
from solver.kinds.bayes.densities import Density
from solver.kinds.bayes.density_problem import DensityProblem, likelihood_name
from solver.kinds.bayes.regions import Region
from solver.kinds.bayes.threshold_check import Checks, Probe
from solver.steps.formula import Quantity

OnALine = TypeVar("OnALine", bound=DensityProblem[Any, Any])


class DensitySheet(Sheet[OnALine, Outcome, Checks]):
    DRAWN_FROM = ("thresholds",)

    @property
    def regions(self) -> list[Region]:
        raise NotImplementedError

    @property
    def names(self) -> tuple[str, ...]:
        return self.problem.names

    def root_name(self, value: Scalar) -> str:
        thresholds = enumerate(self.work.values["thresholds"])
        return next((self.work["thresholds", i].name for i, threshold in thresholds if equal(threshold, value)), "x")

    def interval(self, low: Scalar, high: Scalar) -> Chain:
        """With each end by its name, if it is a threshold and not a plain number."""
        names = {
            end: self.root_name(end) for end in (low, high) if not (end.is_Rational or end.is_infinite or end.is_Symbol)
        }
        return self.page.interval(low, high, names={end: name for end, name in names.items() if name != "x"})

    # The question

    def data(self) -> None:
        self.page.say("question.densities", classes=[self.called(j) for j in self.problem.classes])
        self.page.show(*map(self.density, self.problem.classes))

    def give_densities(self) -> None:
        problem, page = self.problem, self.page
        self.data()
        families = [self.family(j, density) for j, density in enumerate(problem.densities) if density.family]
        if families:
            page.say("question.families", families=page.commas(families, "list.groups"))

    def density(self, label: int) -> Chain:
        page, pieces = self.page, self.problem.densities[label].pieces
        body = page.formula(pieces[0].formula)
        if pieces[0].support != Interval():
            adjoins = [equal(left.support.high, right.support.low) for left, right in pairwise(pieces)]
            rows = [
                (page.formula(formula), page.interval(*support, signs="≤<" if goes_on else "≤≤").box())
                for (formula, support), goes_on in zip(pieces, [*adjoins, False], strict=True)
            ]
            if not all(adjoins) or Interval(pieces[0].support.low, pieces[-1].support.high) != Interval():
                rows.append((boxes.number(0), Atom(page.wording["question.otherwise"], "text")))
            body = Fence("{", Grid(tuple(rows), "cases"), "")
        return Chain((Link(tex(likelihood_name(label)), "name"), Link(body)))

    def family(self, label: int, density: Density) -> Inline:
        return self.page.phrase(
            f"family.{density.family}{'_sd' * ('sd' in density.parameters)}",
            name=self.omega(label),
            **density.parameters,
        )

    def inserted(self, field: str) -> Slot | None:
        return [self.density(j) for j in self.problem.classes] if field == "densities" else None

    # The working

    def list_the_regions(self, *, in_a_table: bool) -> None:
        page, thresholds = self.page, self.work.values["thresholds"]
        page.step("regions.some" if thresholds else "regions.none", count=len(thresholds))
        fine = page.with_numbers(page.numbers.apart(thresholds))
        page.show(*(fine.equation(self.work["thresholds", i]) for i in range(len(thresholds))))
        if in_a_table:
            rows: list[list[Slot]] = [[self.interval(*r.interval), self.decided(r)] for r in self.regions]
            page.table([page.phrase("table.interval"), page.phrase("table.decision")], rows)

    def is_gap(self, region: Region) -> bool:
        supports = (piece.support for density in self.problem.densities for piece in density.pieces)
        low, high = region.interval
        return all(compare(own.high, low) <= 0 or compare(high, own.low) <= 0 for own in supports)

    def decided(self, region: Region, *, boxed: bool = False) -> Inline:
        if region.decision is None and self.is_gap(region):
            return self.page.phrase("regions.gap")
        if region.decision is None:
            return self.page.phrase("regions.tied", tied=self.page.commas(map(self.action, region.best), "list.or"))
        return self.action(region.decision, boxed=boxed)

    def say_how_integrated(self, integrals: Sequence[Scalar], *, explains_phi: bool = True) -> None:
        page, problem, work = self.page, self.problem, self.work
        if explains_phi and any(value.has(Phi) for value in integrals):
            page.go_on("integrals.phi")
        has_antiderivatives = all(
            antiderivative(*p) is not None for density in problem.densities for p in density.pieces
        )
        if has_antiderivatives and any(map(is_numerical, work.values["thresholds"])):
            page.go_on("integrals.numerical_bounds")
        elif any(map(is_numerical, integrals)):
            page.go_on("integrals.numerical")

    # The answer and the check

    def conclusion(self) -> None:
        if any(
            is_numerical(value)
            for name in ("thresholds", "errors")
            if self.page.wants(name)
            for value in self.work.values[name]
        ):
            self.page.say("answer.numerical")

    def rule(self) -> Slot:
        page, regions = self.page, self.regions
        if len(regions) == 1 and regions[0].interval == Interval():
            return page.phrase("answer.always", verdict=self.decided(regions[0], boxed=True))
        return self.in_words(regions, self.interval if page.wants("thresholds") else page.interval)

    def in_words(self, regions: Sequence[Region], interval: Callable[[Scalar, Scalar], Chain]) -> Slot:
        page = self.page
        rules: list[Slot] = [
            page.phrase("answer.region", verdict=self.decided(r), where=interval(*r.interval)) for r in regions
        ]
        return page.commas(rules, "list.groups") if len(rules) > 2 else page.series(rules, "clauses")

    def answer(self, name: str) -> None:
        page, thresholds = self.page, self.work.values["thresholds"]
        if name in ("thresholds", "boundaries"):
            page.say("answer.thresholds" if thresholds else "answer.no_threshold", count=len(thresholds))
            fine = page.with_numbers(page.numbers.apart(thresholds))
            page.show(*(fine.result(self.work["thresholds", i])._replace(boxed=True) for i in range(len(thresholds))))
        elif name == "regions":
            page.say("answer.regions", rules=self.rule())
        elif name == "errors":
            for j in self.problem.classes:
                page.show_answer(self.work["errors", j])
        else:
            super().answer(name)

    def probe_the_ratio(self, checks: Checks) -> None:
        page, theta = self.page, self.work["ratio"].name
        ratio = tidy(self.work.values["ratio"].xreplace(checks.values))
        page.say("check.ratio")
        if any(probe.threshold is not None for probe in checks.probes):
            page.go_on("check.crossing.ratio", theta=page.maths(theta))
        self.say_stand_ins(checks)
        if checks.values:
            page.go_on("check.theta", theta=page.plain(ratio, theta))

        def cells(probe: Probe) -> list[Slot]:
            first, second = probe.likelihoods
            if not sign(second):
                beyond = page.maths(r"\infty") if sign(first) else page.phrase("classify.undefined")
                return [*self.told_apart([first, second]), beyond]
            # Where the check found them equal, θ itself is the plainer way to write the ratio.
            return self.told_apart([first, second, ratio if len(probe.best) > 1 else first / second])

        self.tabulate(checks.probes, [likelihood_name(0), likelihood_name(1), "l(x)"], cells)

    def say_stand_ins(self, checks: Checks) -> None:
        page = self.page
        if checks.values:
            values = page.stand_ins(checks.values)
            page.go_on("check.values", values=values)

    def told_apart(self, values: list[Scalar]) -> list[Slot]:
        fine = self.page.with_numbers(self.page.numbers.apart(values))
        return [fine.in_decimals(value) for value in values]

    def tabulate(self, probes: Sequence[Probe], heads: Sequence[str], cells: Callable[[Probe], list[Slot]]) -> None:
        page = self.page
        rows: list[list[Slot]] = []
        for probe in probes:
            i = probe.threshold
            name = "" if i is None or not page.wants("thresholds") else self.work["thresholds", i].name
            best = page.commas(map(self.action, probe.best), "list.or")
            rows.append([page.result(Quantity(probe.x, name)).in_decimals(), *cells(probe), best])
        page.table([page.maths("x"), *map(page.maths, heads), page.phrase("table.best")], rows)
