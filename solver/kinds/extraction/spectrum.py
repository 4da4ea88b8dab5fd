"""The eigenproblem as both kinds record it, going on from a student's polynomial, eigenvalues and free choices."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, TypeAlias

from sympy import Expr

from solver.exact import eigen, linear
from solver.exact.compare import equal, least
from solver.exact.eigen import Eigenspace
from solver.exact.values import ZERO, Matrix, Scalar, Vector, scalars
from solver.spec.fields import Fields
from solver.spec.samples import FORMS, Samples
from solver.steps.formula import Labelled, Quantity, Term, total
from solver.steps.recorder import Recorder, confirm

Choices: TypeAlias = tuple[tuple[tuple[Any, ...], Scalar], ...]
"""Entries of a student's work, each with its address."""

SOLVED_BY_HAND = (2, 3, 4)
"""The sizes at which the characteristic polynomial is written out."""
MOST_PROJECTIONS = 30_000
_BY_COFACTORS = (2, 3)
_RESIDUAL = 10**-30


def require_a_workable_size(samples: Samples, fields: Fields) -> None:
    if samples.dimension > eigen.LARGEST_SIZE:
        field = next(name for name in ("features", *FORMS, "covariance") if name in fields)
        raise fields.error(field, f"there are more than the limit of {eigen.LARGEST_SIZE} dimensions", "Give fewer.")


def choices_in(written: Mapping[tuple[Any, ...], Any], *names: str) -> Choices:
    return tuple((at, value) for at, value in written.items() if at[0] in names and isinstance(value, Expr))


def chosen_vector(choices: Choices, name: str, position: int, size: int) -> Vector | None:
    entries = {at[2]: value for at, value in choices if at[:2] == (name, position) and len(at) == 3}
    return tuple(entries.get(j, ZERO) for j in range(size)) if entries else None


def eigenvalue_name(position: int) -> str:
    return rf"\lambda_{{{position + 1}}}"


def is_zero(value: Any) -> bool:
    return all(equal(entry, ZERO) for entry in scalars(value))


def has_a_repeat(eigenvalues: Sequence[Scalar], positions: range) -> bool:
    return any(eigenvalues.count(eigenvalues[i]) > 1 for i in positions)


def trace(matrix: Quantity) -> Term:
    return total(Quantity(row[i]) for i, row in enumerate(matrix.value))


def named_trace(matrix: Quantity) -> Term:
    return Labelled(rf"\operatorname{{tr}} {matrix.name}", trace(matrix))


class Spectrum:
    """It records the characteristic polynomial and the eigenvalues, and then gives the eigenvectors."""

    def __init__(self, matrix: Quantity, work: Recorder, metric: Matrix = ()) -> None:
        self.matrix, self.size = matrix, len(matrix.value)
        self._spaces = eigen.eigenspaces(matrix.value, metric)
        own = [space for space in self._spaces for _ in range(space.multiplicity)]
        roots = [space.value for space in own]
        if self.size in SOLVED_BY_HAND:
            coefficients = eigen.characteristic(matrix.value)
            if (written := work.let("characteristic", "", Quantity(coefficients)).value) != coefficients:
                roots = eigen.real_roots(written)
        roots = roots[::-1] if work.errs("ascending") else roots
        self.values = [work.let(("eigenvalues", i), eigenvalue_name(i), Quantity(r)) for i, r in enumerate(roots)]
        self.spaces = [self._nearest(value.value, space) for value, space in zip(self.values, own, strict=True)]
        """That of each eigenvalue."""

    def _nearest(self, value: Scalar, own: Eigenspace) -> Eigenspace:
        if value == own.value or not all(v.is_number for v in (value, *(space.value for space in self._spaces))):
            return own
        return self._spaces[least([(space.value - value) ** 2 for space in self._spaces])[0]]

    def sharing(self, position: int) -> list[int]:
        """The positions that have the same eigenvalue as this one."""
        return [i for i, space in enumerate(self.spaces) if space is self.spaces[position]]

    def vector(self, position: int, route: int = 0) -> Vector:
        """A rounded or mistaken eigenvalue cannot meet every equation, and each route leaves another one out."""
        space, value = self.spaces[position], self.values[position].value
        if self.size in _BY_COFACTORS and space.multiplicity == 1 and not equal(value, space.value):
            exact, own = (
                linear.transpose(linear.adjugate(eigen.shifted(self.matrix.value, root)))
                for root in (space.value, value)
            )
            if columns := [v for v, limit in zip(own, exact, strict=True) if not is_zero(limit) and not is_zero(v)]:
                return eigen.plainest(columns[-1 - route % len(columns)])
        return space.basis[self.sharing(position).index(position) % len(space.basis)]

    def routes(self, formula: Callable[[int], Term]) -> list[Callable[[], Term]]:
        """For `Recorder.let`, from the formula of a route."""
        return [partial(formula, route) for route in range(1, self.size) if self.size in _BY_COFACTORS]


def confirm_eigenpair(left: Vector, right: Vector, value: Scalar, size: Scalar) -> None:
    """That left is value times right. A numerical pair may miss by its last digits, beside numbers of this size."""
    scaled = linear.scale(value, right)
    if not equal(left, scaled):
        gaps = linear.difference(left, scaled)
        confirm(all(gap.is_Float and abs(gap) <= _RESIDUAL * abs(size) for gap in gaps if gap), "not an eigenvector")


def sum_of(values: Sequence[Quantity], label: str) -> Term:
    """Written with Σ where there are too many to name."""
    return total(values) if len(values) <= max(SOLVED_BY_HAND) else Labelled(label, total(values))
