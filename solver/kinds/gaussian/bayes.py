"""The Bayes classifier for normal classes (Duda, Hart and Stork, section 2.6)."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, partial
from typing import Any, ClassVar, Self

from solver.exact.compare import UnknownSignError, equal, least, sign
from solver.exact.ranking import greatest
from solver.exact.values import ONE, ZERO, Scalar, Vector, square_root
from solver.kinds.base import TIES, Mistake, break_tie, for_each_class, name_of, side_of
from solver.kinds.bayes.losses import LOSS_FIELDS, Losses, misreadings, read_losses
from solver.kinds.gaussian.checks import Check, check_functions, check_model, check_probabilities
from solver.kinds.gaussian.functions import (
    FUNCTION_MEANINGS,
    FUNCTION_VALUES,
    HALF,
    Found,
    Functions,
    at_point,
    find_training_errors,
    function_sources,
    gathered,
    shifted,
)
from solver.kinds.gaussian.model import MODEL_FIELDS, MODEL_VALUES, Fit, GaussianModel
from solver.kinds.gaussian.posteriors import conditional_risks, judge_by_risk, record_error, record_posteriors
from solver.kinds.priors import read_sample_priors
from solver.kinds.statistics import class_size
from solver.spec.fields import Field, Fields, choice
from solver.steps.formula import Call, Labelled, Quantity, Sum, Term, Worked
from solver.steps.recorder import Recorder

_DETERMINANTS = "det_Sigma det_Sigma#"
_WITH_PRIORS = {"w0_#": "det_Sigma det_Sigma# priors", "b#": "priors", "w0": "shift", "x0": "shift Delta2"}
_WITH_PRIORS |= {"training_errors": "priors"}
_BY_RISK = for_each_class({"decisions": "risks", "training_errors": "priors m# Sigma_inv Sigma_inv#"})


class Rule(StrEnum):
    SIGN = "sign"
    """Of g, for two classes."""
    GREATEST = "greatest"
    """Of the gi, where all errors cost the same."""
    RISK = "risk"


@dataclass(frozen=True)
class GaussianBayes(GaussianModel[Found, dict[str, Check]]):
    name = "gaussian-bayes"
    FIELDS = (*MODEL_FIELDS, choice("divisor", "N", "N-1", "none"), Field("pooled", "false"), *LOSS_FIELDS, TIES)
    VALUES: ClassVar[dict[str, str]] = for_each_class(
        MODEL_VALUES
        | {"priors": "", "loss_ratio": "", "shift": "priors loss_ratio"}
        | {name: f"{sources} {_WITH_PRIORS.get(name, '')}" for name, sources in FUNCTION_VALUES.items()}
        | {
            "errors": "Delta2 shift",
            "error": "errors priors",
            "scores": f"d2 priors {_DETERMINANTS}",
            "densities": f"d2 {_DETERMINANTS}",
            "evidence": "densities priors",
            "posteriors": "evidence",
            "risks": "posteriors",
            "linear_scores": "h#",
            "decisions": "scores",
        }
    )
    MEANINGS = FUNCTION_MEANINGS

    priors: Vector | None
    """None for the samples' frequencies, or for equal priors where there are no samples."""
    losses: Losses

    @classmethod
    def read(cls, fields: Fields) -> Self:
        model = cls.read_model(fields, least_classes=2)
        names = model["samples"].names
        priors = read_sample_priors(fields, names)
        for name, prior in zip(names, priors or (), strict=False):
            if equal(prior, ZERO):
                cause = f"class {name} has a prior of 0, which has no logarithm: such a class is never chosen"
                raise fields.error("priors", cause, "Leave the class out, or give it a positive prior.")
        return cls(**model, priors=priors, losses=read_losses(fields, names))

    @property
    def decision_names(self) -> Sequence[str]:
        return self.losses.actions

    def regret(self, decision: int, truth: int) -> Term:
        """What a decision costs beyond the right one."""
        return self.losses.of(decision, truth) - self.losses.of(truth, truth)

    @cached_property
    def rule(self) -> Rule:
        regrets = [self.regret(i, j).value for i in self.classes for j in self.classes if i != j]
        if len(self.losses.actions) > len(self.classes) or any(sign(regret) <= 0 for regret in regrets):
            return Rule.RISK
        if len(self.classes) == 2:
            return Rule.SIGN
        return Rule.GREATEST if all(equal(regret, regrets[0]) for regret in regrets) else Rule.RISK

    @property
    def deciding_values(self) -> str:
        """Those at a query point that its decision is read from."""
        if self.rule == Rule.GREATEST:
            return "linear_scores" if self.shares_covariance else "scores"
        return "query_scores" if self.rule == Rule.SIGN else "risks"

    def costs_at_queries(self, work: Recorder) -> list[list[Scalar]]:
        """For each query, a number for each decision, of which the least wins."""
        rows = work.values[self.deciding_values]
        if self.rule == Rule.SIGN:
            return [[ZERO, g] for g in rows]
        return [[value if self.rule == Rule.RISK else -value for value in row] for row in rows]

    def answers(self) -> list[str]:
        if self.samples.queries and self.is_large:
            return ["decisions"]
        if self.rule == Rule.SIGN:
            return ["g", "decisions" if self.samples.queries else "boundaries"]
        if self.samples.queries:
            return ["boundaries" if self.deciding_values == "linear_scores" else self.deciding_values, "decisions"]
        return [f"g{c + 1}" for c in self.classes] if self.rule == Rule.RISK else ["boundaries"]

    def sources(self, name: str) -> list[str]:
        if name == "decisions":
            return [self.deciding_values]
        own = function_sources(len(self.classes), is_linear=self.shares_covariance)
        if self.rule == Rule.RISK and name in _BY_RISK:
            return _BY_RISK[name].split()
        return f"{own[name]} {_WITH_PRIORS.get(name, '')}".split() if name in own else super().sources(name)

    def value_at_query(self, name: str) -> tuple[Any, ...]:
        lists = {"g": "scores", "h": "linear_scores"}
        is_of_a_class = name[0] in lists and name[1:].isdigit()
        return (lists[name[0]], int(name[1:]) - 1) if is_of_a_class else super().value_at_query(name)

    def solve(self, work: Recorder) -> Found:
        priors = [work.let(("priors", c), rf"P(\omega_{{{c + 1}}})", self.prior(c)) for c in self.classes]
        found = Found(fit := self.fit(work))
        if fit is None:
            return found
        functions = Functions(self.samples, fit, work, priors)
        if self.rule == Rule.RISK and not functions.skips_the_classes():
            functions.of_classes()
        elif self.rule != Rule.RISK:
            found.boundaries = functions.record(self.shift(fit, priors, work) if self.rule == Rule.SIGN else None)
        if "Delta2" in work and not work.skips("errors"):
            with suppress(*[UnknownSignError] * ("errors" not in work.needed)):
                record_error(priors, self.ties, work)
        find_training_errors(found, work, partial(self.judge_the_samples, functions, found))
        self.classify(functions)
        return found

    def prior(self, label: int) -> Term:
        if self.priors or self.means:
            return Quantity(self.priors[label] if self.priors else ONE / len(self.classes))
        return class_size(label, self.samples.labels.count(label)) / Quantity(ONE * len(self.samples.labels), "N")

    def shift(self, fit: Fit, priors: list[Quantity], work: Recorder) -> Quantity | None:
        """What the losses add to g, and with a shared covariance the priors too."""
        terms: list[tuple[int, Term]] = [(1, Call("ln", priors[0] / priors[1]))] if fit.is_linear else []
        if self.losses.rows:
            ratio = work.let("loss_ratio", r"\kappa", self.regret(0, 1) / self.regret(1, 0))
            terms.append((-1, Call("ln", ratio)))
        return work.let("shift", "t", gathered(Sum(terms))) if terms else None

    def judge_the_samples(self, functions: Functions, found: Found) -> list[tuple[Vector, int | None]]:
        fit = functions.fit
        if self.rule == Rule.SIGN:
            return functions.judge_by_sign(found.boundaries[0, 1], self.ties)
        if self.rule == Rule.RISK:
            return judge_by_risk(fit, functions.priors, self.losses, self.ties)
        distances = fit.squared_distances(fit.samples.points)
        offsets = [gathered(Sum(functions.offsets(c))).value for c in self.classes]
        scores = [tuple(offset - square / 2 for offset, square in zip(offsets, row, strict=True)) for row in distances]
        return [(row, self.greatest(row)) for row in scores]

    def greatest(self, scores: Sequence[Scalar]) -> int | None:
        return break_tie(greatest(scores), self.ties)

    def classify(self, functions: Functions) -> None:
        work, fit = functions.work, functions.fit
        for q, squares in enumerate(fit.measure_queries(work)):
            scores = [self.score(functions, q, c, square) for c, square in enumerate(squares)]
            if not work.skips("densities"):
                posteriors = record_posteriors(fit, q, squares, functions.priors, work)
                for a, risk in enumerate(conditional_risks(self.losses, posteriors) if self.losses.rows else ()):
                    work.let(("risks", q, a), rf"R(\alpha_{{{a + 1}}} \mid \mathbf{{x}})", risk)
            ways = [partial(self.named, way) for way in self.ways_to_decide(functions, q, scores)]
            if ways:
                work.decide(("decisions", q), ways[0](), *ways[1:])

    def named(self, way: Callable[[], int | None]) -> str | None:
        return name_of(way(), self.decision_names)

    def score(self, functions: Functions, query: int, label: int, square: Quantity) -> Quantity:
        work = functions.work
        score = gathered(Sum([*functions.offsets(label)[::-1], (-1, HALF * square)]))
        formulas = [work.values[name] for name in (f"g{label + 1}", f"h{label + 1}") if name in work]
        routes = [partial(at_point, formula, self.samples, self.samples.queries[query]) for formula in formulas]
        return work.let(("scores", query, label), "", score, *routes, *shifted(score, functions.common_constants))

    def ways_to_decide(self, functions: Functions, q: int, scores: list[Quantity]) -> list[Callable[[], int | None]]:
        """The sheet's own comes first."""
        work, point, values = functions.work, self.samples.queries[q], functions.work.values
        ways: list[Callable[[], int | None]] = []
        if "g" in work:
            g = functions.score_query(q, lambda: _with_the_losses(scores[0] - scores[1], work))
            ways.append(lambda: side_of(g.value, self.ties))
        elif self.rule == Rule.GREATEST:
            if "h1" in work:
                steps = (work[f"h{c + 1}"] for c in self.classes)
                h = [Labelled(step.name, at_point(step.value, self.samples, point)) for step in steps]
                linear_scores = [work.let(("linear_scores", q, c), "", own).value for c, own in enumerate(h)]
                ways.append(lambda: self.greatest(linear_scores))
            ways.append(lambda: self.greatest([score.value for score in scores]))
        if "risks" in values:
            ways.append(lambda: break_tie(least(values["risks"][q]), self.ties))
        elif "posteriors" in values:
            ways.append(lambda: self.greatest(values["posteriors"][q]))
        return ways

    def mistakes(self) -> Iterator[Mistake]:
        yield from misreadings(self, tuple(self.prior(c).value for c in self.classes))
        if not self.shares_covariance:
            yield Mistake("volume-omitted")
        if self.covariances and self.samples.dimension == 1:
            for change in (square_root, lambda variance: variance**2):
                variances = tuple(((change(variance),),) for ((variance,),) in self.covariances)
                yield Mistake("sd-for-variance", replace(self, covariances=variances))
        yield from super().mistakes()

    def check(self, work: Recorder, outcome: Found) -> dict[str, Check]:
        def by_definition(fit: Fit, first: int, second: int | None, point: Vector) -> Term:
            def own(label: int) -> Term:
                square = Labelled(
                    rf"D_{{{label + 1}}}^2(\mathbf{{x}})", Quantity(fit.squared_distance(label, point).value)
                )
                volume = HALF * Call("ln", fit.spreads[label].determinant)
                return Call("ln", work.quantity(("priors", label))) - volume - HALF * square

            if second is None:
                return gathered(own(first))
            return gathered(_with_the_losses(Worked(gathered(own(first))) - Worked(gathered(own(second))), work))

        checks = check_model(self, work) | check_functions(self, work, outcome, by_definition)
        return checks | check_probabilities(self, work, outcome)


def _with_the_losses(gap: Term, work: Recorder) -> Term:
    """From g1 - g2 to g."""
    return gap - Call("ln", work.quantity("loss_ratio")) if "loss_ratio" in work else gap


PROBLEM = GaussianBayes
