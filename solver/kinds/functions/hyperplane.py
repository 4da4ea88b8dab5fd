"""The geometry of a linear discriminant (Duda, Hart and Stork, section 5.2.1)."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, Self

import sympy

from solver.exact.values import ONE, ZERO, Vector
from solver.kinds.base import Mistake
from solver.kinds.functions.given import Function, FunctionProblem, G, linear_weights, read_functions
from solver.spec.fields import Field, Fields
from solver.steps.formula import Call, Dot, Labelled, Quantity, Term, Worked, total
from solver.steps.recorder import Equality, Recorder, agree


@dataclass(frozen=True)
class Hyperplane(FunctionProblem[None, dict[str, Equality]]):
    name = "hyperplane"
    FIELDS = (Field("function"), Field("dimension"), Field("query"))
    VALUES: ClassVar[dict[str, str]] = {
        "w": "",
        "w0": "",
        "norm": "w",
        "normal": "w norm",
        "origin_distance": "w0 norm",
        "scores": "w w0",
        "distances": "scores norm",
        "projections": "scores norm w",
    }

    function: Function
    weights: Vector
    """Those of the coordinates, and then the constant."""

    @classmethod
    def read(cls, fields: Fields) -> Self:
        samples, (function,) = read_functions(fields, [fields["function"]], (), any_equation=True)
        weights = linear_weights(function.formula, samples.variables)
        if weights is None:
            raise fields.error(
                "function",
                "this function is not linear, so it is not 0 on a hyperplane",
                "Give one such as 2x1 + 4x2 - 6, or use kind: generalized-discriminant.",
            )
        if not any(weights[:-1]):
            raise fields.error(
                "function", "the weight vector is 0, so there is no hyperplane", "Give some coordinate a weight."
            )
        return cls(samples, function, weights)

    def answers(self) -> list[str]:
        return ["normal", "origin_distance", *["distances", "projections"] * bool(self.samples.queries)]

    def solve(self, work: Recorder) -> None:
        w = work.let("w", r"\mathbf{w}", Quantity(self.weights[:-1]))
        w0 = work.let("w0", "w_0", Quantity(self.weights[-1]))
        entries = (*w.value, *[w0.value] * work.errs("w0-in-norm"))
        squares = Labelled(r"\mathbf{w}^T\mathbf{w}", Worked(total(Quantity(entry) ** 2 for entry in entries)))
        length = squares if work.errs("root-omitted") else Call("sqrt", squares)
        norm = work.let("norm", r"\lVert\mathbf{w}\rVert", length)
        n = work.let("normal", r"\mathbf{n}", 1 / norm * w)

        def distance(score: Quantity) -> Term:
            signed = score if work.errs("not-divided") else score / norm
            return Quantity(sympy.Abs(signed.value)) if work.errs("sign-dropped") else signed

        work.let("origin_distance", "r_0", -distance(w0) if work.errs("origin-negated") else distance(w0))
        for q, point in enumerate(self.samples.queries):
            x = Quantity(point, r"\mathbf{x}")
            score = work.let(("scores", q), G, Dot(w, x) + w0)
            r = work.let(("distances", q), "r", distance(score))
            way = Worked(score / norm**2) * w
            foot = x + way if work.errs("stepped-away") else x - way
            work.let(("projections", q), r"\mathbf{x}_p", foot, partial(_back_along, x, r, n))

    def mistakes(self) -> Iterator[Mistake]:
        yield from map(Mistake, ("not-divided", "w0-in-norm", "root-omitted"))
        yield from (Mistake(mistake, is_rare=True) for mistake in ("sign-dropped", "origin-negated"))
        if self.samples.queries:
            yield Mistake("stepped-away")

    def check(self, work: Recorder, outcome: None) -> dict[str, Equality]:
        """Each under the key of its sentence. Of the query points, the first is kept."""
        n, zero = work.quantity("normal"), Quantity(ZERO)
        nearest = Quantity((-(work.quantity("origin_distance") * n)).value)
        checks = {
            "unit": agree(Dot(n, n), Quantity(ONE), "the normal is not of unit length"),
            "origin": agree(self.at(self.function.formula, nearest.value), zero, "the origin's foot is off the plane"),
        }
        for q, point in reversed(list(enumerate(self.samples.queries))):
            foot, r = work.quantity(("projections", q)), work.quantity(("distances", q))
            checks["foot"] = agree(self.at(self.function.formula, foot.value), zero, "a projection is off the plane")
            checks["back"] = agree(foot + r * n, Quantity(point), "the normal does not lead back to the point")
        return checks


def _back_along(x: Quantity, r: Quantity, n: Quantity) -> Term:
    return x - r * n


PROBLEM = Hyperplane
