"""Means and scatter, as every kind that estimates them records them."""

from collections.abc import Sequence

from solver.errors import ProblemError
from solver.exact.values import ONE, Vector
from solver.steps.formula import Labelled, OuterSum, Quantity, Term, Worked, total


def class_size(label: int, size: int) -> Quantity:
    return Quantity(ONE * size, f"N_{{{label + 1}}}")


def mean(label: int, points: Sequence[Vector]) -> Term:
    summed = Labelled(
        rf"\sum_{{\mathbf{{x}} \in \omega_{{{label + 1}}}}} \mathbf{{x}}", Worked(total(map(Quantity, points)))
    )
    return 1 / class_size(label, len(points)) * summed


def scatter(label: int, points: Sequence[Vector], centre: Quantity, divisor: str) -> Term:
    deviation = rf"(\mathbf{{x}} - {centre.name})"
    deviations = [Quantity((Quantity(point) - centre).value) for point in points]
    summed = Labelled(
        rf"\sum_{{\mathbf{{x}} \in \omega_{{{label + 1}}}}} {deviation}{deviation}^T", OuterSum(deviations)
    )
    return divided(summed, label, len(points), divisor)


def divided(summed: Term, label: int, size: int, divisor: str) -> Term:
    if divisor == "N-1" and size == 1:
        cause = f"class {label + 1} has one sample, so N - 1 is zero"
        raise ProblemError(cause, "Add samples, or use another divisor.", field="divisor")
    count = class_size(label, size)
    return summed if divisor == "none" else 1 / (count if divisor == "N" else count - 1) * summed
