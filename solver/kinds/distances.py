"""Distances between points, and ranking by them."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from solver import limits
from solver.exact import linear
from solver.exact.compare import by_value, compare
from solver.exact.values import Scalar, Vector
from solver.spec.fields import Fields, choice
from solver.spec.samples import Samples
from solver.steps.formula import Call, Dot, Quantity, Sum, Term, Worked, total
from solver.steps.recorder import Recorder

METRIC = choice("metric", "euclidean", "manhattan", "chebyshev")


def separation(point: Vector, sample: Vector, metric: str) -> Term:
    """What neighbours are ranked by: the distance, squared if it is Euclidean."""
    if metric == "euclidean" and len(point) > 1 and linear.is_rational((point, sample)):
        return _SquaredDistance(point, sample)
    sizes = [_size_of_gap(a, b, metric == "euclidean") for a, b in zip(point, sample, strict=True)]
    return Call("max", *sizes) if metric == "chebyshev" and len(sizes) > 1 else total(sizes)


class _SquaredDistance(Sum):
    """Its terms are built when they are printed, as those of only a few in a long table are."""

    def __init__(self, point: Vector, sample: Vector) -> None:
        self._ends, self.value = (point, sample), linear.squared_distance(point, sample)

    @cached_property
    def terms(self) -> Sequence[tuple[int, Term]]:  # type: ignore[override]
        return [(1, _size_of_gap(a, b, True)) for a, b in zip(*self._ends, strict=True)]


@lru_cache(maxsize=8192, typed=True)  # a table of measurements has few distinct values
def _size_of_gap(a: Scalar, b: Scalar, is_squared: bool) -> Term:
    gap = Quantity(a) - Quantity(b)
    return Worked(gap**2 if is_squared else Call("abs", gap))


@lru_cache(maxsize=1024)
def _squared_length(point: Vector) -> Term:
    return Quantity(Dot(Quantity(point), Quantity(point)).value)


def by_another_formula(point: Vector, sample: Vector, metric: str) -> Term:
    """The same separation, for a closing check."""
    if metric == "euclidean":
        product = Quantity(Dot(Quantity(point), Quantity(sample)).value)
        return _squared_length(point) - 2 * product + _squared_length(sample)
    ordered = [(a, b) if compare(a, b) >= 0 else (b, a) for a, b in zip(point, sample, strict=True)]
    if metric == "manhattan":
        return total(Quantity(larger) for larger, _ in ordered) - total(Quantity(smaller) for _, smaller in ordered)
    return Call("max", *(Quantity(larger) - Quantity(smaller) for larger, smaller in ordered))


def ranked(separations: Sequence[Scalar]) -> list[int]:
    """The samples, nearest first. The sort is stable, so of equal distances the lower number comes first."""
    return sorted(range(len(separations)), key=lambda i: by_value(separations[i]))


def record_distance(
    at: tuple[int, int], name: str, point: Vector, sample: Vector, metric: str, work: Recorder
) -> tuple[Quantity, Scalar]:
    """As an entry of `distances`, and of `d2` if it is Euclidean. With it comes what it is ranked by."""
    formula, squared = separation(point, sample, metric), None
    if metric == "euclidean":
        squared = work.let(("d2", *at), f"{name}^2", formula)
        formula = squared if work.errs("root-omitted") else Call("sqrt", squared)
    distance = work.let(("distances", *at), name, formula)
    return distance, (squared or distance).value


def read_k(fields: Fields, samples: Samples) -> int:
    k, count = fields.read.count(fields["k"], limits.SAMPLES), len(samples.points)
    if k > count:
        raise fields.error("k", f"k is {k}, but there are only {count} samples", "Lower k, or add samples.")
    return k
