"""A unit eigenvector's sign is free, and so is the basis of a repeated eigenvalue's space: hints settle them."""

from collections.abc import Mapping
from contextlib import suppress

from solver.exact import eigen, linear
from solver.exact.compare import UnknownSignError, sign
from solver.exact.numeric import approximate
from solver.exact.values import Vector
from solver.kinds.extraction.spectrum import Spectrum
from solver.steps.formula import Labelled, Quantity, Term

_PLACES_TYPED = range(2, 13)


def unit_axis(spectrum: Spectrum, position: int, hints: Mapping[int, Vector], is_unit: bool, route: int) -> Term:
    """The unit eigenvector, with its sign, or its place in a repeated eigenvalue's space, as the hints have it."""
    vector, hint = spectrum.vector(position, route), hints.get(position)
    is_free = spectrum.spaces[position].multiplicity > 1 and bool(hints.keys() & set(spectrum.sharing(position)))
    if is_free:
        vector = _as_hinted(spectrum, position, hints)
    axis = eigen.unit(vector) if is_unit else vector
    with suppress(UnknownSignError):
        if hint and sign(linear.dot(hint, vector)) < 0:
            axis = linear.negative(axis)
    if hint and is_free and _is_rounded(axis, hint):
        axis = hint
    name = rf"\mathbf{{v}}_{{{position + 1}}}"
    return Labelled(rf"\frac{{{name}}}{{\lVert {name} \rVert}}", Quantity(axis))


def _as_hinted(spectrum: Spectrum, position: int, hints: Mapping[int, Vector]) -> Vector:
    """From the orthogonal basis of its space that is nearest to the hints."""
    space, sharing = spectrum.spaces[position], spectrum.sharing(position)
    basis: list[Vector] = []
    order: list[int] = []
    for i in filter(hints.__contains__, sharing):
        basis = space.completed(basis, [space.part_along(space.basis, hints[i])])
        order += [i] * (len(basis) - len(order))
    order += [i for i in sharing if i not in order]
    return space.completed(basis, space.basis)[order.index(position) % space.multiplicity]


def _is_rounded(exact: Vector, written: Vector) -> bool:
    """A free choice is known only through its decimals, so the nearest exact one may be off in their last place."""
    places = next((n for n in _PLACES_TYPED if all((entry * 10**n).is_Integer for entry in written)), None)
    if places is None or not all(entry.is_number for entry in exact):
        return False
    return all(abs(approximate(a) - approximate(b)) * 10**places < 1.5 for a, b in zip(exact, written, strict=True))
