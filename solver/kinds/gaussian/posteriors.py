"""Bayes's formula for normal classes: densities, posteriors and conditional risks at a point, and the error.

A sum of exponentials is slow to tidy and no shorter for it, so these values are left as they stand.
"""

from collections.abc import Sequence
from operator import mul

import sympy

from solver.exact.compare import equal, least
from solver.exact.values import ONE, ZERO, Vector, exponential, square_root
from solver.kinds.base import break_tie, side_of
from solver.kinds.bayes.losses import Losses
from solver.kinds.gaussian.functions import HALF
from solver.kinds.gaussian.model import Fit
from solver.steps.formula import Call, Product, Quantity, Quotient, Sum, Term, Worked, total
from solver.steps.recorder import Recorder


class _Quotient(Quotient):
    def __init__(self, top: Term, bottom: Term) -> None:
        self.top, self.bottom, self.value = top, bottom, top.value / bottom.value


class _Product(Product):
    def __init__(self, first: Term, second: Term) -> None:
        self.factors, self.value = (first, second), first.value * second.value


class _Sum(Sum):
    def __init__(self, terms: Sequence[Term]) -> None:
        self.terms, self.value = [(1, term) for term in terms], sympy.Add(*(term.value for term in terms))


def density(fit: Fit, label: int, squared_distance: Term) -> Term:
    half = ONE * fit.samples.dimension / 2
    name = {ONE / 2: r"\sqrt{2\pi}", ONE: r"2\pi"}.get(half, rf"(2\pi)^{{{half}}}")
    scale = _Product(Quantity((2 * sympy.pi) ** half, name), Call("sqrt", fit.spreads[label].determinant))
    return _Quotient(Call("exp", -(HALF * squared_distance)), scale)


def record_posteriors(
    fit: Fit, query: int, squares: Sequence[Quantity], priors: Sequence[Quantity], work: Recorder
) -> list[Quantity]:
    densities = [
        work.let(("densities", query, c), rf"p(\mathbf{{x}} \mid \omega_{{{c + 1}}})", density(fit, c, square))
        for c, square in enumerate(squares)
    ]
    joints = list(map(_Product, densities, priors))
    evidence = work.let(("evidence", query), r"p(\mathbf{x})", _Sum(joints))
    return [
        work.let(("posteriors", query, c), rf"P(\omega_{{{c + 1}}} \mid \mathbf{{x}})", _Quotient(joint, evidence))
        for c, joint in enumerate(joints)
    ]


def posterior_from_scores(own: Quantity, scores: Sequence[Quantity]) -> Term:
    return _Quotient(Call("exp", own), _Sum([Call("exp", score) for score in scores]))


def conditional_risks(losses: Losses, posteriors: Sequence[Quantity]) -> list[Term]:
    risks: list[Term] = []
    for decision, costs in enumerate(losses.by_decision):
        risks.append(_Sum([_Product(losses.of(decision, c), posterior) for c, posterior in enumerate(posteriors)]))
        if len(set(costs)) == 1:  # as for a reject: the posteriors add up to 1
            risks[-1].value = costs[0]
    return risks


def judge_by_risk(fit: Fit, priors: Sequence[Quantity], losses: Losses, ties: str) -> list[tuple[Vector, int | None]]:
    """Each sample's risks and its decision, with no working. The evidence need not enter a comparison."""
    heights = [prior.value / square_root(own.determinant.value) for prior, own in zip(priors, fit.spreads, strict=True)]
    judged = []
    for squares in fit.squared_distances(fit.samples.points):
        joints = [height * exponential(-square / 2) for height, square in zip(heights, squares, strict=True)]
        costs = [sympy.Add(*map(mul, row, joints)) for row in losses.by_decision]
        own = zip(losses.by_decision, costs, strict=True)
        risks = tuple(row[0] if len(set(row)) == 1 else cost / sympy.Add(*joints) for row, cost in own)
        judged.append((risks, break_tie(least(costs), ties)))
    return judged


def record_error(priors: Sequence[Quantity], ties: str, work: Recorder) -> None:
    """Within either of two classes that share a covariance, g is normal with mean t ± Δ²/2 and variance Δ²."""
    separation, shift = work.quantity("Delta2"), work.quantity("shift")
    if equal(separation.value, ZERO):
        always = side_of(shift.value, ties) or 0
        formulas: list[Term] = [Quantity(ZERO if c == always else ONE) for c in (0, 1)]
    else:
        distance = Quantity(Call("sqrt", separation).value, r"\Delta")
        middle = -(distance / 2)
        is_shifted = not equal(shift.value, ZERO)
        ends = [middle - shift / distance, middle + shift / distance] if is_shifted else [middle] * 2
        formulas = [Call("Phi", Worked(end)) for end in ends]
    errors = [work.let(("errors", c), rf"\varepsilon_{c + 1}", formula) for c, formula in enumerate(formulas)]
    work.let("error", "P(e)", total(prior * error for prior, error in zip(priors, errors, strict=True)))
