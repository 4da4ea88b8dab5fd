"""The value of a cumulative potential at a point, as the sheet works it out and as students do."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

import sympy

from solver.exact.compare import sign
from solver.exact.numeric import approximate
from solver.exact.values import Scalar, Vector, substitute
from solver.kinds.features import general_point
from solver.kinds.training.potential_kernels import Exponential, Hermite
from solver.steps.formula import Quantity, Sum, Term

if TYPE_CHECKING:
    from solver.kinds.training.potential import PotentialFunction

_PLACES = (3, 4, 2)


class Evaluator:
    """A cumulative potential at a point: a polynomial with the numbers put in, or exponentials one by one."""

    def __init__(self, problem: "PotentialFunction", centres: Sequence[Vector]) -> None:
        self.problem, self.centres = problem, centres
        self._sample_of: dict[Scalar, int] = {}
        if isinstance(kernel := problem.kernel, Exponential):
            x = general_point(problem.samples).value
            self._sample_of = {kernel.formula(x, centre): i for i, centre in enumerate(centres)}

    def __call__(self, function: Scalar, point: Vector, mapped: Vector) -> Term:
        problem = self.problem
        if isinstance(problem.kernel, Hermite) or function.is_number:
            return problem.at(function, point)
        terms, place = [], dict(zip(problem.variables, point, strict=True))
        parts = (term.as_coeff_Mul() for term in sympy.Add.make_args(function))
        for factor, potential in sorted(parts, key=lambda part: self._sample_of.get(part[1], 0)):
            i = self._sample_of.get(potential)  # a student's may be none of ours
            value = substitute(potential, place) if i is None else problem.kernel.between(mapped, self.centres[i])
            terms.append((sign(factor), Quantity(abs(factor) * value)))
        return Sum(terms)


def rounding_first(score: Term) -> list[Callable[[], Term]]:
    """The other routes to a sum of exponentials: each is looked up to a few places, and those are added."""
    return [partial(_from_rounded, score, places) for places in _PLACES] if isinstance(score, Sum) else []


def _from_rounded(score: Term, places: int) -> Term:
    terms = []
    for side, term in score.signed_terms():
        factor, potential = term.value.as_coeff_Mul()
        units = int(approximate(potential) * 10**places + 0.5) if potential.is_number else 0
        terms.append((side, Quantity(factor * sympy.Rational(units, 10**places)) if units else term))
    return Sum(terms)
