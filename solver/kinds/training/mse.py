"""The minimum squared error solution, by the pseudo-inverse (Duda, Hart and Stork, section 5.8.1)."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, Self

from solver.exact import linear
from solver.exact.compare import equal
from solver.exact.values import ZERO
from solver.kinds.base import TIES, Mistake
from solver.kinds.meanings import USUAL_MEANINGS
from solver.kinds.statistics import ADJUGATE_MISTAKES
from solver.kinds.training.least_squares import (
    CLASSIFIER_VALUES,
    SYSTEM_FIELDS,
    SYSTEM_VALUES,
    LeastSquares,
    read_system,
)
from solver.kinds.training.mse_minimisers import Minimisers
from solver.kinds.training.pseudo_inverse import (
    INVERSE_MEANINGS,
    INVERSE_VALUES,
    check_pseudo_inverse,
    pseudo_inverse,
    transposed,
)
from solver.spec.fields import Fields, choice
from solver.steps.formula import Quantity, Term
from solver.steps.recorder import Equality, Recorder, agree


@dataclass(frozen=True)
class Mse(LeastSquares[None, dict[str, Equality]]):
    name = "mse"
    FIELDS = (*SYSTEM_FIELDS, choice("solution", "any", "shortest"), TIES)
    VALUES: ClassVar[dict[str, str]] = {
        **SYSTEM_VALUES,
        **INVERSE_VALUES,
        "Ytb": "Y",
        "w": "pseudo_inverse Ytb",
        "scores": "w",
        "e": "scores",
        "J": "e",
        "training_errors": "scores",
        **CLASSIFIER_VALUES,
    }
    MEANINGS = USUAL_MEANINGS | INVERSE_MEANINGS

    solution: str

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(*read_system(fields), fields.choice("solution"))

    def solve(self, work: Recorder) -> None:
        y = self.normalised(work)
        Y, inverted, Y_dagger = pseudo_inverse(y, work)
        right_side = work.let("Ytb", r"\mathbf{Y}^T\mathbf{b}", transposed(Y) * self.b)
        shortest = Y_dagger * self.b
        routes: list[Callable[[], Term]] = [lambda: inverted * right_side]
        if self.solution == "any" and "null_vectors" in work:
            minimisers = Minimisers(shortest.value, work.values["null_vectors"])
            work.admit_within("w", minimisers.within)
            routes += (partial(minimisers.with_zeros_at, free) for free in minimisers.free_weights())
        w = work.let("w", r"\mathbf{w}", shortest, *routes)
        if not work.skips("scores"):
            self.score_the_samples("scores", w, y, work)
        self.classify(w, work)

    def mistakes(self) -> Iterator[Mistake]:
        yield from super().mistakes()
        yield from map(Mistake, ("not-inverted", *ADJUGATE_MISTAKES))

    def merit(self, name: str, value: Any) -> str | None:
        if name != "w":
            return None
        rows = tuple(row.value for row in self.normalised(Recorder()))
        e = linear.difference(linear.multiply(rows, value), self.margins)
        return "not_shortest" if equal(linear.multiply(linear.transpose(rows), e), (ZERO,) * len(value)) else None

    def check(self, work: Recorder, outcome: None) -> dict[str, Equality]:
        """Each check under the name of the value that it vouches for."""
        Y, product, right_side, w, e = map(work.quantity, ("Y", "YtY", "Ytb", "w", "e"))
        zero = Quantity((ZERO,) * len(w.value))
        return check_pseudo_inverse(work) | {
            "normalized": self.check_rows(work),
            "w": agree(product * w, right_side, "w does not solve the normal equations"),
            "e": agree(transposed(Y) * e, zero, "the errors are not perpendicular to the columns of Y"),
        }


PROBLEM = Mse
