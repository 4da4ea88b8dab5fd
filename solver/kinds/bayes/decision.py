"""The Bayes decision for one observation (Duda, Hart and Stork, sections 2.1 and 2.2)."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, NamedTuple, Self

from solver import limits
from solver.errors import ProblemError
from solver.exact import linear
from solver.exact.compare import UnknownSignError, compare, equal, least, sign
from solver.exact.values import ONE, ZERO, Scalar, Vector
from solver.kinds.base import TIES, Mistake, Problem, break_tie, name_of
from solver.kinds.bayes.losses import LOSS_FIELDS, Losses, misreadings, read_losses
from solver.kinds.meanings import USUAL_MEANINGS, Meaning
from solver.kinds.priors import read_priors
from solver.spec.fields import Field, Fields, require_positive
from solver.spec.labels import read_names
from solver.spec.samples import by_class, in_class_order
from solver.steps.formula import Quantity, Term, Worked, total
from solver.steps.recorder import Equality, Recorder, agree, confirm

Best = dict[str, list[int]]
"""For each verdict that the symbols settle, the decisions that are equally good."""


class Checks(NamedTuple):
    evidence: Equality | None
    posteriors: Equality
    excesses: list[Equality]
    """How much more each other decision risks than the best, or than the first if the symbols leave that open."""


@dataclass(frozen=True)
class BayesDecision(Problem[Best, Checks]):
    name = "bayes-decision"
    FIELDS = (Field("likelihoods"), Field("posteriors"), Field("names"), *LOSS_FIELDS, TIES)
    VALUES: ClassVar[dict[str, str]] = {
        "joint": "",
        "evidence": "joint",
        "posteriors": "joint evidence",
        "min_error": "posteriors",
        "error": "posteriors min_error",
        "risks": "posteriors",
        "min_risk": "risks",
    }
    MEANINGS = USUAL_MEANINGS | {"min_error": Meaning.DECISION, "min_risk": Meaning.DECISION}

    names: tuple[str, ...]
    priors: Vector
    likelihoods: Vector
    posteriors: Vector
    """Either these are given, or the priors and the likelihoods are."""
    losses: Losses
    ties: str

    @classmethod
    def read(cls, fields: Fields) -> Self:
        form = fields.exactly_one("likelihoods", "posteriors")
        names, given = _read_by_class(fields, form)
        losses, ties = read_losses(fields, names), fields.choice("ties")
        if form == "likelihoods":
            return cls(names, read_priors(fields, names), given, (), losses, ties)
        fields.forbid(["priors"], "with posteriors")
        if not equal(summed := linear.total(given), ONE):
            raise fields.error(form, f"the posteriors add up to {summed}, not 1", "Mend them; write a third as 1/3.")
        return cls(names, (), (), given, losses, ties)

    def answers(self) -> list[str]:
        return [*["posteriors"] * bool(self.likelihoods), "min_error", *["risks", "min_risk"] * bool(self.losses.rows)]

    def sources(self, name: str) -> list[str]:
        """Posteriors that are given are no step of the work."""
        return [source for source in super().sources(name) if self.likelihoods or source in ("min_error", "risks")]

    @property
    def decision_names(self) -> Sequence[str]:
        return self.losses.actions

    @property
    def classes(self) -> range:
        return range(len(self.names))

    @property
    def actions(self) -> range:
        return range(len(self.losses.actions))

    def prior(self, label: int) -> Quantity:
        return Quantity(self.priors[label], rf"P(\omega_{{{label + 1}}})")

    def likelihood(self, label: int) -> Quantity:
        return Quantity(self.likelihoods[label], rf"p(x \mid \omega_{{{label + 1}}})")

    def solve(self, work: Recorder) -> Best:
        if self.likelihoods:
            joint, posteriors = self.apply_bayes_theorem(work)
        else:
            joint = posteriors = [
                work.let(("posteriors", j), _posterior_name(j), Quantity(self.posteriors[j])) for j in self.classes
            ]
        best: Best = {}
        if likeliest := self.choose("min_error", [-posterior.value for posterior in posteriors], work):
            best["min_error"] = likeliest
            decided = work.values["min_error"]
            chosen = self.names.index(decided) if decided in self.names else likeliest[0]
            work.let("error", r"P(e \mid x)", 1 - posteriors[chosen])

        # The evidence divides every risk alike, so some textbooks leave it out.
        risks = [
            work.let(
                ("risks", a), rf"R(\alpha_{{{a + 1}}} \mid x)", self.risk(a, posteriors), partial(self.risk, a, joint)
            )
            for a in self.actions
        ]
        if safest := self.choose("min_risk", [risk.value for risk in risks], work):
            best["min_risk"] = safest
        return best

    def apply_bayes_theorem(self, work: Recorder) -> tuple[list[Quantity], list[Quantity]]:
        """The joint probabilities, and the posteriors."""
        joint = [
            work.let(("joint", j), rf"p(x, \omega_{{{j + 1}}})", self.likelihood(j) * self.prior(j))
            for j in self.classes
        ]
        evidence = work.let("evidence", "p(x)", total(joint))
        if equal(evidence.value, ZERO):
            raise ProblemError(
                "the evidence p(x) is 0: no class can give this observation, so there are no posteriors",
                "Give some class both a positive prior and a positive likelihood.",
                field="likelihoods",
            )
        shares = [own if work.errs("evidence-omitted") else own / evidence for own in joint]
        return joint, [work.let(("posteriors", j), _posterior_name(j), shares[j]) for j in self.classes]

    def risk(self, action: int, weights: Sequence[Term]) -> Term:
        return total(self.losses.of(action, j) * weights[j] for j in self.classes)

    def choose(self, verdict: str, costs: list[Scalar], work: Recorder) -> list[int]:
        """Record the decision of least cost. There is none if the symbols leave it open and it is not asked for."""
        try:
            best = _least_for_all_symbols(costs)
        except UnknownSignError as error:
            if verdict not in work.needed:
                return []
            mend = f"{error.mend}\n  Or want no decision, as with ask: [posteriors, risks]."
            raise ProblemError(error.cause, mend, field=error.field) from None
        work.decide(verdict, name_of(break_tie(best, self.ties), self.losses.actions))
        return best

    def mistakes(self) -> Iterator[Mistake]:
        yield from misreadings(self, self.priors)
        if self.likelihoods:
            yield Mistake("evidence-omitted")

    def check(self, work: Recorder, outcome: Best) -> Checks:
        """Everything again from the data as given, with no step in between."""
        posteriors = [work.quantity(("posteriors", j)) for j in self.classes]
        whole = agree(total(posteriors), Quantity(ONE), "the posteriors do not add up to 1")
        weights: Sequence[Term] = posteriors
        evidence = None
        if self.likelihoods:
            weights = [self.likelihood(j) * self.prior(j) for j in self.classes]
            evidence = agree(total(weights), work.quantity("evidence"), "the evidence differs")
        for j in self.classes:
            agree(posteriors[j] * total(weights), weights[j], "a posterior is out of proportion")
        for j in outcome.get("min_error", []):
            confirm(all(compare(weights[j].value, other.value) >= 0 for other in weights), "another class is likelier")
        best = outcome.get("min_risk", [0])[0]
        agree(work.quantity(("risks", best)) * total(weights), self.risk(best, weights), "the least risk differs")
        excesses = [self.excess(a, best, weights, work) for a in self.actions if a != best]
        if "min_risk" in outcome:
            confirm(all(sign(excess.left.value) >= 0 for excess in excesses), "another decision risks less")
        return Checks(evidence, whole, excesses)

    def excess(self, action: int, best: int, weights: Sequence[Term], work: Recorder) -> Equality:
        """From the differences of the losses, with neither risk worked out."""
        loss = self.losses.of
        direct = total(Worked((loss(action, j) - loss(best, j)) * weights[j]) for j in self.classes)
        gap = work.quantity(("risks", action)) - work.quantity(("risks", best))
        return agree(direct, work.quantity("evidence") * gap if self.likelihoods else gap, "two risks differ otherwise")


def _posterior_name(label: int) -> str:
    return rf"P(\omega_{{{label + 1}}} \mid x)"


def _least_for_all_symbols(costs: list[Scalar]) -> list[int]:
    """The symbols need not settle the order of the others."""
    for candidate in costs:
        with suppress(UnknownSignError):
            sides = [compare(cost, candidate) for cost in costs]
            if min(sides) == 0:
                return [i for i, side in enumerate(sides) if side == 0]
    return least([(cost - costs[0]).factor() for cost in costs])  # so that the message names a plain formula


def _read_by_class(fields: Fields, form: str) -> tuple[tuple[str, ...], Vector]:
    node = fields[form]
    if isinstance(node.content, dict):
        names = by_class(fields, form)[0]
        values = tuple(map(fields.read.number, in_class_order(node, names)))
    else:
        values = fields.read.vector(node)
        names = tuple(str(j + 1) for j in range(len(values)))
        if "names" in fields:
            names = read_names(fields["names"], len(values))
        elif "priors" in fields and isinstance(fields["priors"].content, dict):
            names = by_class(fields, "priors")[0]
            values = fields.read.vector(node, len(names), "one for each class")
    if not 2 <= len(values) <= limits.CLASSES:
        raise node.error(
            f"the number of {form} is {len(values)}", f"List from 2 to {limits.CLASSES}, one for each class."
        )
    for value in values:
        require_positive(value, node, or_zero=True, cause=f"{form} cannot be negative")
    return names, values


PROBLEM = BayesDecision
