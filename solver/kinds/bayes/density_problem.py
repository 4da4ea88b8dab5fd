"""What the kinds share that divide a line among classes with known densities."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from solver.exact.charts import Interval
from solver.exact.integrals import antiderivative, definite
from solver.exact.values import Scalar, Vector, X
from solver.kinds.base import Checks, Outcome, Problem, name_of
from solver.kinds.bayes.densities import Density, read_density
from solver.kinds.bayes.equal_rules import as_good, is_a_gap, overlap
from solver.kinds.bayes.regions import Region, moved
from solver.spec.fields import Fields
from solver.spec.samples import by_class
from solver.steps.formula import Integral, Labelled, Quantity, Term, total
from solver.steps.recorder import Recorder


def likelihood_name(label: int, at: str = "x") -> str:
    return rf"p({at} \mid \omega_{{{label + 1}}})"


def read_densities(fields: Fields, most: int) -> tuple[tuple[str, ...], tuple[Density, ...]]:
    """The classes' names and their densities."""
    names, nodes = by_class(fields, "densities")
    if not 2 <= len(nodes) <= most:
        mend = f"List {'2' if most == 2 else f'from 2 to {most}'}, one for each class."
        raise fields.error("densities", f"the number of densities is {len(nodes)}", mend)
    return names, tuple(read_density(node, fields) for node in nodes)


@dataclass(frozen=True)
class DensityProblem(Problem[Outcome, Checks]):
    NUMBERED: ClassVar[dict[str, str]] = {"x#": "thresholds"}

    names: tuple[str, ...]
    densities: tuple[Density, ...]
    taken_letters: frozenset[str]
    """The author's symbols as printed, which the working must not use for anything else."""

    @property
    def decision_names(self) -> Sequence[str]:
        return self.names

    @property
    def variables(self) -> Vector:
        return (X,)

    @property
    def classes(self) -> range:
        return range(len(self.names))

    def free_letter(self, *choices: str) -> str:
        return next((name for name in choices if name.lstrip("\\") not in self.taken_letters), choices[-1])

    @property
    def ratio_name(self) -> str:
        return self.free_letter(r"\theta", r"\eta", r"\tau", r"\Theta")

    def record_the_regions(
        self,
        regions: list[Region],
        work: Recorder,
        formulas: Mapping[Scalar, Term] | None = None,
        *,
        is_free: bool = False,
    ) -> list[Region]:
        """The thresholds, by these formulas where they have one, and the decisions between them.

        A rule is free if it shares out a stretch of constant ratio, or leaves a gap: others then have its errors.
        """
        work.begin("thresholds")
        undecided = [region for region in regions if region.decision is None]
        is_free = (is_free or bool(undecided)) and len(self.decision_names) == 2 and not self.taken_letters

        def other_rule(cuts: Sequence[Scalar]) -> list[Region] | None:
            is_decided = all(is_a_gap(self.densities, region) for region in undecided)
            return as_good(self.densities, regions, cuts) if is_decided else None

        if is_free:
            work.admit("thresholds", lambda cuts: other_rule(cuts) is not None)
        for i, x in enumerate(region.interval.low for region in regions[1:]):
            name = "x_0" if len(regions) == 2 else f"x_{{{i + 1}}}"
            work.let(("thresholds", i), name, (formulas or {}).get(x) or Quantity(x))
        cuts = work.whole("thresholds")
        other = other_rule(cuts) if is_free and cuts != [region.interval.low for region in regions[1:]] else None
        return self.name_the_regions(other or moved(regions, cuts), work)

    def name_the_regions(self, regions: list[Region], work: Recorder) -> list[Region]:
        actions = self.decision_names
        decisions = [region.decision for region in regions]
        if work.errs("sides-swapped"):
            decisions = [None if decision is None else 1 - decision for decision in decisions]
        names = work.decide("regions", [name_of(decision, actions) for decision in decisions])
        return [
            region._replace(decision=None if name is None else actions.index(name))
            for region, name in zip(regions, names, strict=True)
        ]

    def probability(self, label: int, action: int, intervals: Sequence[Interval], work: Recorder) -> Term:
        named = {value: work["thresholds", i].name for i, value in enumerate(work.values["thresholds"])}
        integrals = []
        for interval in intervals:
            for formula, support in self.densities[label].pieces:
                if part := overlap(support, interval):
                    start, end = (Quantity(x, "" if x.is_Rational else named.get(x, "")) for x in part)
                    density, value = Quantity(formula, likelihood_name(label)), definite(formula, support, part)
                    integrals.append(Integral(density, start, end, antiderivative(formula, support), value))
        over_region = rf"\int_{{\mathcal{{R}}_{{{action + 1}}}}} {likelihood_name(label)} \, dx"
        return total(integrals) if integrals else Labelled(over_region, total([]))
