"""Means, scatter, pooling, determinants and inverses, as every kind that needs them records and checks them."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from solver.errors import ProblemError
from solver.exact import linear
from solver.exact.values import ONE, ZERO, Matrix, Vector
from solver.steps.formula import Labelled, OuterSum, Quantity, Term, Worked, total
from solver.steps.recorder import Equality, Recorder, agree

ADJUGATE_MISTAKES = ("determinant-omitted", "cofactor-signs", "diagonal-not-swapped")
"""The switches that `inverse` asks about."""
INVERTED_BY_HAND = (2, 3)


def class_size(label: int, size: int) -> Quantity:
    return Quantity(ONE * size, f"N_{{{label + 1}}}")


def _over_class(label: int) -> str:
    return rf"\sum_{{\mathbf{{x}} \in \omega_{{{label + 1}}}}}"


def mean(label: int, points: Sequence[Vector]) -> Term:
    summed = Labelled(rf"{_over_class(label)} \mathbf{{x}}", Worked(total(map(Quantity, points))))
    return 1 / class_size(label, len(points)) * summed


def scatter(label: int, points: Sequence[Vector], centre: Quantity, divisor: str) -> Term:
    deviation = rf"(\mathbf{{x}} - {centre.name})"
    summed = Labelled(f"{_over_class(label)} {deviation}{deviation}^T", _outer_deviations(tuple(points), centre.value))
    return divided(summed, label, len(points), divisor)


@lru_cache(maxsize=32)  # leaving one sample out changes only its own class
def _outer_deviations(points: tuple[Vector, ...], centre: Vector) -> OuterSum:
    back = linear.negative(centre)
    return OuterSum([Quantity(linear.total([point, back])) for point in points])


def divided(summed: Term, label: int, size: int, divisor: str) -> Term:
    if divisor == "N-1" and size == 1:
        cause = f"class {label + 1} has one sample, so N - 1 is zero"
        raise ProblemError(cause, "Add samples, or use another divisor.", field="divisor")
    return summed if divisor == "none" else 1 / _divisor_of(label, size, divisor) * summed


def _divisor_of(label: int, size: int, divisor: str) -> Term:
    return class_size(label, size) if divisor == "N" else class_size(label, size) - 1


def pooled(covariances: Mapping[int, Quantity], sizes: Sequence[int], divisor: str) -> Term:
    """From those of the classes, by label. A class of one sample has no scatter, and may be left out."""
    if divisor == "none":
        return total(covariances.values())
    count = Quantity(ONE * sum(sizes), "N")
    weighted = total(_divisor_of(label, sizes[label], divisor) * own for label, own in covariances.items())
    return 1 / (count if divisor == "N" else count - len(sizes)) * Worked(weighted)


def determinant(matrix: Quantity) -> Term:
    """Expanded along its first row, at the sizes done by hand."""
    rows = [[Quantity(entry) for entry in row] for row in matrix.value]
    if len(rows) == 2:
        return _crosswise(rows)
    if len(rows) != 3:
        return Quantity(linear.determinant(matrix.value))
    a, b, c = (rows[0][j] * Worked(_crosswise([row[:j] + row[j + 1 :] for row in rows[1:]])) for j in range(3))
    return Labelled(rf"\det {matrix.name}", a - b + c)


def _crosswise(rows: list[list[Quantity]]) -> Term:
    return rows[0][0] * rows[1][1] - rows[0][1] * rows[1][0]


def inverse(matrix: Quantity, its_determinant: Quantity, work: Recorder) -> Term:
    """By the adjugate, at the sizes done by hand."""
    if len(matrix.value) not in INVERTED_BY_HAND:
        return matrix**-1
    adjugate = Quantity(_adjugate(matrix.value, work), rf"\operatorname{{adj}} {matrix.name}")
    return adjugate if work.errs("determinant-omitted") else 1 / its_determinant * adjugate


def _adjugate(matrix: Matrix, work: Recorder) -> Matrix:
    adjugate = linear.adjugate(matrix)
    if work.errs("cofactor-signs"):
        return tuple(tuple((-1) ** (i + j) * entry for j, entry in enumerate(row)) for i, row in enumerate(adjugate))
    if work.errs("diagonal-not-swapped") and len(matrix) == 2:
        return (matrix[0][0], adjugate[0][1]), (adjugate[1][0], matrix[1][1])
    return adjugate


def check_mean(label: int, points: Sequence[Vector], centre: Quantity) -> Equality:
    """The deviations add up to zero."""
    deviations = total(_outer_deviations(tuple(points), centre.value).vectors)
    summed = Labelled(rf"{_over_class(label)} (\mathbf{{x}} - {centre.name})", deviations)
    return agree(summed, Quantity((ZERO,) * len(centre.value)), "the mean is off centre")


def check_scatter(label: int, points: Sequence[Vector], centre: Quantity, found: Quantity, divisor: str) -> Equality:
    """By the moments about the origin."""
    moments = Labelled(rf"{_over_class(label)} \mathbf{{x}}\mathbf{{x}}^T", Quantity(linear.outer_sum(points)))
    by_moments = divided(moments - class_size(label, len(points)) * OuterSum([centre]), label, len(points), divisor)
    return agree(by_moments, found, "the scatter differs by moments")


def check_inverse(matrix: Quantity, found: Quantity) -> Equality:
    return agree(matrix * found, Quantity(linear.identity(len(matrix.value)), r"\mathbf{I}"), "not the inverse")
