"""How many linear discriminant functions several classes need (Tou and Gonzalez, section 2.2)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Self

from solver.exact.values import ONE, Scalar
from solver.kinds.base import Mistake, Problem
from solver.spec.fields import Field, Fields, require_positive
from solver.steps.formula import Quantity, Term, Worked, total
from solver.steps.recorder import Equality, Recorder, agree

_MOST_CLASSES = 1_000_000
_SUMMED_CLASSES = 15


def read_size(fields: Fields, name: str, most: int, least: int = 1) -> Scalar:
    """A whole number, or a formula in the symbols."""
    value = fields.read.number(fields[name])
    if value.is_number:
        return ONE * fields.read.count(fields[name], most, least)
    if value.is_negative:
        require_positive(value, fields[name])
    return value


@dataclass(frozen=True)
class DiscriminantCount(Problem[None, dict[str, Equality]]):
    name = "discriminant-count"
    FIELDS = (Field("class_count"), Field("separable_from_rest"))
    VALUES: ClassVar[dict[str, str]] = {"one_vs_rest": "", "pairwise": "", "remaining": "", "mixed": "remaining"}

    class_count: Scalar
    separable_from_rest: Scalar | None

    @classmethod
    def read(cls, fields: Fields) -> Self:
        count = read_size(fields, "class_count", _MOST_CLASSES, 2)
        if "separable_from_rest" not in fields:
            return cls(count, None)
        return cls(count, read_size(fields, "separable_from_rest", int(count) if count.is_number else _MOST_CLASSES, 0))

    def answers(self) -> list[str]:
        return ["one_vs_rest", "pairwise"] if self.separable_from_rest is None else ["mixed"]

    def solve(self, work: Recorder) -> None:
        def pairs(count: Quantity) -> Term:
            ordered = count * (count - 1)
            return ordered if work.errs("pairs-counted-twice") else ordered / 2

        M = Quantity(self.class_count, "M")
        work.let("one_vs_rest", "N_1", M - 1 if work.errs("last-class-free") else M)
        work.let("pairwise", "N_2", pairs(M))
        if self.separable_from_rest is not None:
            k = Quantity(self.separable_from_rest, "k")
            m = work.let("remaining", "M_2", M - k)
            among = Worked(pairs(M if work.errs("all-classes-paired") else m))
            work.let("mixed", "N", among if work.errs("separable-forgotten") else k + among)

    def mistakes(self) -> Iterator[Mistake]:
        yield Mistake("pairs-counted-twice")
        if self.separable_from_rest is not None:
            yield from map(Mistake, ("all-classes-paired", "separable-forgotten"))
        yield Mistake("last-class-free")

    def check(self, work: Recorder, outcome: None) -> dict[str, Equality]:
        """Each under the key of its sentence."""
        M, singles, pairs = Quantity(self.class_count, "M"), work.quantity("one_vs_rest"), work.quantity("pairwise")
        checks = {"table": agree(singles + 2 * pairs, M**2, "the functions do not fill a table of the classes")}
        if self.class_count.is_number and 2 < self.class_count <= _SUMMED_CLASSES:
            later = total(Quantity(ONE * count) for count in range(int(self.class_count) - 1, 0, -1))
            checks["sum"] = agree(later, pairs, "the pairs add up to another number")
        if self.separable_from_rest is not None:
            k = Quantity(self.separable_from_rest, "k")
            saved = M * (M - 1) / 2 - k * (M - k) - k * (k - 1) / 2 + k
            checks["mixed"] = agree(saved, work.quantity("mixed"), "taking pairs away leaves another number")
        return checks


PROBLEM = DiscriminantCount
