"""The Bayes rule for densities in one dimension (Duda, Hart and Stork, sections 2.2 and 2.7)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations
from typing import ClassVar, NamedTuple, Self

import sympy

from solver import limits
from solver.errors import ProblemError
from solver.exact.compare import compare, least, sign
from solver.exact.numeric import is_real_number
from solver.exact.values import ONE, Scalar, Vector, X
from solver.kinds.base import TIES, Mistake, break_tie, name_of
from solver.kinds.bayes.densities import spreads_confused
from solver.kinds.bayes.density_problem import DensityProblem, likelihood_name, read_densities
from solver.kinds.bayes.losses import LOSS_FIELDS, Losses, misreadings, read_losses
from solver.kinds.bayes.regions import Cell, Pair, Region, compare_decisions, merged, stretches
from solver.kinds.bayes.threshold_check import Checks, check_decision, check_rule
from solver.kinds.priors import read_priors
from solver.spec.fields import Field, Fields
from solver.spec.samples import read_queries
from solver.steps.formula import At, Labelled, Quantity, Term, total
from solver.steps.recorder import Recorder

QUERY = r"x^{\ast}"


class Rule(NamedTuple):
    """How the rule was reached, and what it is."""

    weights: dict[Pair, Vector]
    cells: list[Cell]
    stretches: list[Region]
    regions: list[Region]


@dataclass(frozen=True)
class BayesThreshold(DensityProblem[Rule, Checks]):
    name = "bayes-threshold"
    FIELDS = (Field("densities"), Field("names"), *LOSS_FIELDS, Field("query"), TIES)
    VALUES: ClassVar[dict[str, str]] = {
        "ratio": "",
        "thresholds": "ratio",
        "regions": "thresholds",
        "boundaries": "thresholds regions",
        "chances": "thresholds regions",
        "errors": "chances",
        "error": "errors",
        "rejection": "chances",
        "risk": "chances",
        "likelihoods": "",
        "evidence": "likelihoods",
        "posteriors": "likelihoods evidence",
        "risks": "posteriors",
        "decisions": "risks",
    }

    priors: Vector
    losses: Losses
    queries: Vector
    ties: str

    @classmethod
    def read(cls, fields: Fields) -> Self:
        names, densities = read_densities(fields, limits.CLASSES)
        queries = tuple(x for (x,) in read_queries(fields, 1))
        return cls(
            names,
            densities,
            frozenset(fields.read.symbols),
            read_priors(fields, names),
            read_losses(fields, names),
            queries,
            fields.choice("ties"),
        )

    def answers(self) -> list[str]:
        optional = {"rejection": self.can_reject, "risk": self.losses.rows, "decisions": self.queries}
        return ["thresholds", "regions", "error", *(name for name, applies in optional.items() if applies)]

    @property
    def decision_names(self) -> Sequence[str]:
        return self.losses.actions

    @property
    def actions(self) -> range:
        return range(len(self.losses.actions))

    @property
    def can_reject(self) -> bool:
        return len(self.actions) > len(self.classes)

    def prior(self, label: int) -> Quantity:
        return Quantity(self.priors[label], rf"P(\omega_{{{label + 1}}})")

    def solve(self, work: Recorder) -> Rule:
        weights = self.weigh_the_densities(work)
        cells = compare_decisions(self.densities, weights)
        found = stretches(cells, len(self.actions), self.ties)
        regions = self.record_the_regions(merged(found), work)
        work.decide("boundaries", [X - region.interval.low for region in regions[1:]])

        self.integrate(regions, work)
        for q, x in enumerate(self.queries):
            self.classify(q, x, regions, work)
        return Rule(weights, cells, found, regions)

    def weigh_the_densities(self, work: Recorder) -> dict[Pair, Vector]:
        """For each two decisions, the weights on the densities whose sum is positive where the first is the better."""
        loss, P = self.losses.of, self.prior
        if len(self.actions) == 2:
            miss, false_alarm = loss(1, 0) - loss(0, 0), loss(0, 1) - loss(1, 1)
            if all(sign(value) > 0 for value in (miss.value, false_alarm.value, *self.priors)):
                odds = P(1) / P(0)
                ratio = false_alarm / miss * odds if self.losses.rows else odds
                theta = work.let("ratio", self.ratio_name, 1 / ratio if work.errs("ratio-inverted") else ratio).value
                if work.errs("common-logarithm"):
                    theta = sympy.exp(sympy.log(theta, 10))
                return {(0, 1): (ONE, -theta)}
        return {
            (a, b): tuple(((loss(b, j) - loss(a, j)) * P(j)).value for j in self.classes)
            for a, b in combinations(self.actions, 2)
        }

    def integrate(self, regions: Sequence[Region], work: Recorder) -> None:
        """How often each class meets each decision, and from that the errors and the risk."""
        simple = len(self.actions) == 2
        chances: list[dict[int, Quantity]] = [{} for _ in self.classes]
        for j in self.classes:
            for a in (a for a in self.actions if a != j):
                name = rf"\varepsilon_{j + 1}" if simple else rf"P(\alpha_{{{a + 1}}} \mid \omega_{{{j + 1}}})"
                # Where decisions tie the risk is the same for each, so the first of them stands for all.
                own = [r.interval for r in regions if a == (r.best[0] if r.decision is None else r.decision)]
                chance = self.probability(j, a, own, work)
                chances[j][a] = work.let(("chances", j, a), name, 1 - chance if work.errs("wrong-tail") else chance)
            rest = 1 - total(chances[j].values())
            chances[j][j] = work.let(("chances", j, j), rf"P(\alpha_{{{j + 1}}} \mid \omega_{{{j + 1}}})", rest)

        errors = []
        for j in self.classes:
            summed = partial(total, [chances[j][a] for a in self.classes if a != j])
            wrong = (work["chances", j, 1 - j].formula if simple else None) or summed()
            errors.append(work.let(("errors", j), rf"\varepsilon_{{{j + 1}}}", wrong, summed))
        weighted = errors if work.errs("errors-unweighted") else [self.prior(j) * errors[j] for j in self.classes]
        error = work.let("error", "P(e)", total(weighted))
        outcomes = {(a, j): error for j in self.classes for a in self.classes if a != j}
        if self.can_reject:
            extra = [(a, j) for j in self.classes for a in self.actions[len(self.classes) :]]
            rejection = work.let("rejection", "P(r)", total(self.prior(j) * chances[j][a] for a, j in extra))
            outcomes |= dict.fromkeys(extra, rejection)

        def from_the_errors() -> Term:
            return self.risk([{j: 1 - error, 1 - j: error} for j, error in enumerate(errors)] if simple else chances)

        work.let(
            "risk", "R", self.risk(chances), from_the_errors, lambda: self.by_outcome(outcomes) or self.risk(chances)
        )

    def by_outcome(self, outcomes: Mapping[Pair, Quantity]) -> Term | None:
        """The risk from P(e) and P(r), if all errors cost the same, all rejections too, and nothing else costs."""
        prices = {(outcome, self.losses.of(*pair).value) for pair, outcome in outcomes.items()}
        if len(prices) > len(set(outcomes.values())) or any(self.losses.of(j, j).value != 0 for j in self.classes):
            return None
        return total(Quantity(price) * outcome for outcome, price in sorted(prices, key=lambda pair: pair[0].name))

    def risk(self, chances: Sequence[Mapping[int, Term]]) -> Term:
        loss = self.losses.of
        return total(
            loss(a, j) * self.prior(j) * chances[j][a]
            for j in self.classes
            for a in self.actions
            if loss(a, j).value != 0
        )

    def classify(self, q: int, x: Scalar, regions: Sequence[Region], work: Recorder) -> None:
        names = [likelihood_name(j, QUERY) for j in self.classes]
        likelihoods = [
            work.let(("likelihoods", q, j), n, Labelled(n, self.likelihood(j, x))) for j, n in enumerate(names)
        ]
        joint = [likelihoods[j] * self.prior(j) for j in self.classes]
        evidence = work.let(("evidence", q), f"p({QUERY})", total(joint))
        if sign(evidence.value) == 0:
            for name in ("posteriors", "risks"):
                work.decide((name, q), None)
        else:
            posteriors = [
                work.let(
                    ("posteriors", q, j),
                    rf"P(\omega_{{{j + 1}}} \mid {QUERY})",
                    joint[j] if work.errs("evidence-omitted") else joint[j] / evidence,
                )
                for j in self.classes
            ]
            for a in self.actions:
                risk = total(self.losses.of(a, j) * posteriors[j] for j in self.classes)
                work.let(("risks", q, a), rf"R(\alpha_{{{a + 1}}} \mid {QUERY})", risk)

        def of_least(risks: Sequence[Scalar]) -> str | None:
            return name_of(break_tie(least(risks), self.ties), self.losses.actions)

        def by_region() -> str | None:
            return name_of(next(r.decision for r in regions if compare(x, r.interval.high) < 0), self.losses.actions)

        best = of_least(self.weighted_risks([likelihood.value for likelihood in likelihoods]))
        work.decide(("decisions", q), best, lambda: of_least(work.values["risks"][q]), by_region)

    def likelihood(self, label: int, x: Scalar) -> Term:
        density = At(self.densities[label].near(x), {X: x})
        if density.value.is_number and not is_real_number(density.value):
            raise ProblemError(
                f"density {label + 1} has no finite value at {x}", "Choose another point.", field="query"
            )
        return density

    def weighted_risks(self, likelihoods: Sequence[Scalar]) -> list[Scalar]:
        """Each decision's risk times the evidence, which ranks them alike and needs no division."""
        joint = [likelihood * prior for likelihood, prior in zip(likelihoods, self.priors, strict=True)]
        return [sum(loss * p for loss, p in zip(row, joint, strict=True)) for row in self.losses.by_decision]

    def mistakes(self) -> Iterator[Mistake]:
        yield from misreadings(self, self.priors)
        for densities in spreads_confused(self.densities):
            yield Mistake("sd-for-variance", replace(self, densities=densities))
        if len(self.actions) == 2:
            yield from map(Mistake, ("ratio-inverted", "sides-swapped", "wrong-tail"))
            if all(density.family == "normal" for density in self.densities):
                yield Mistake("common-logarithm")
        yield from map(Mistake, ("errors-unweighted", "evidence-omitted"))

    def check(self, work: Recorder, outcome: Rule) -> Checks:
        for x, decision in zip(self.queries, work.values.get("decisions", []), strict=True):
            check_decision(self, outcome.regions, x, decision)
        return check_rule(self, outcome.regions, work.values["risk"])


PROBLEM = BayesThreshold
