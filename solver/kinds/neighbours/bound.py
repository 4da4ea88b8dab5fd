"""The bounds on the nearest-neighbour rule's error with unlimited samples (Cover and Hart, 1967)."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self

from solver.exact.compare import UnknownSignError, compare
from solver.exact.values import ONE, ZERO, Scalar, tidy
from solver.kinds.base import Mistake, Problem
from solver.spec.fields import Field, Fields
from solver.steps.formula import Quantity, Worked
from solver.steps.recorder import Equality, Recorder, agree

_MOST_CLASSES = 1_000_000


class Attained(NamedTuple):
    """For each bound, the error of a distribution that reaches it."""

    lower: Equality
    upper: Equality


def order_of(left: Scalar, right: Scalar) -> int | None:
    """The sign of left - right, unless the symbols leave it open."""
    with suppress(UnknownSignError):
        return compare(left, right)
    return None


@dataclass(frozen=True)
class NnBound(Problem[None, Attained]):
    name = "nn-bound"
    FIELDS = (Field("bayes_error"), Field("class_count"))
    VALUES: ClassVar[dict[str, str]] = {"lower": "", "upper": ""}

    bayes_error: Scalar
    class_count: Scalar

    @classmethod
    def read(cls, fields: Fields) -> Self:
        error, count = (fields.read.number(fields[field.name]) for field in cls.FIELDS)
        if count.is_number:
            fields.read.count(fields["class_count"], _MOST_CLASSES, least=2)
        elif order_of(count, 2 * ONE) == -1:
            raise fields.error("class_count", "this is always less than 2", "Declare its symbol as positive.")
        problem = cls(error, count)
        if order_of(error, ZERO) == -1:
            raise fields.error("bayes_error", "an error rate cannot be negative", "Give a probability, such as 0.1.")
        if order_of(error, problem.guessing_error) == 1 or order_of(error, ONE) in (0, 1):
            raise fields.error(
                "bayes_error",
                f"with {count} classes the Bayes error is at most {problem.guessing_error}, which guessing achieves",
                "Give a smaller probability, such as 0.1 or 10%.",
            )
        return problem

    @property
    def guessing_error(self) -> Scalar:
        return tidy((self.class_count - 1) / self.class_count)

    @property
    def given(self) -> tuple[Quantity, Quantity]:
        return Quantity(self.bayes_error, "P^*"), Quantity(self.class_count, "c")

    def answers(self) -> list[str]:
        return ["lower", "upper"]

    def solve(self, work: Recorder) -> None:
        error, count = self.given
        count = Quantity(2 * ONE, "c") if work.errs("two-classes") else count
        factor = Worked((count - 1) / count if work.errs("factor-inverted") else count / (count - 1))
        work.let("lower", r"P_{\min}", error)
        # With a symbol for the count, the usual product would tidy to a quotient that no reader would recognise.
        upper = error * (2 - factor * error) if count.value.is_number else 2 * error - factor * error**2
        work.let("upper", r"P_{\max}", 2 * error if work.errs("doubled") else upper)

    def mistakes(self) -> Iterator[Mistake]:
        yield from map(Mistake, ("doubled", "two-classes", "factor-inverted"))

    def check(self, work: Recorder, outcome: None) -> Attained:
        error, count = self.given
        # A share of the points has equal posteriors, and the rest leave no doubt.
        share = Worked(count * error / (count - 1))
        best = share * Worked(1 - count * (1 / count) ** 2)
        # Everywhere one class has the posterior 1 - P*, and the others share the rest equally.
        worst = 1 - Worked((1 - error) ** 2) - Worked((count - 1) * (error / (count - 1)) ** 2)
        return Attained(
            agree(best, work.quantity("lower"), "the lower bound is not attained"),
            agree(worst, work.quantity("upper"), "the upper bound is not attained"),
        )


PROBLEM = NnBound
