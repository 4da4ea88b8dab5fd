"""The pseudo-inverse of the matrix Y of normalised samples, also where YᵀY is singular."""

from functools import partial

import sympy

from solver.exact import linear
from solver.exact.compare import equal
from solver.exact.separation import in_whole_numbers
from solver.exact.values import ZERO, Matrix, Vector, tidy
from solver.kinds.meanings import Meaning
from solver.kinds.statistics import check_inverse, determinant, inverse
from solver.steps.formula import Labelled, OuterSum, Quantity
from solver.steps.recorder import Equality, Recorder, agree, confirm

INVERSE_VALUES = {
    "Y": "normalized",
    "YtY": "Y",
    "det": "YtY",
    "null_vectors": "det",
    "M": "YtY null_vectors",
    "det_M": "M",
    "M_inv": "det_M",
    "YtY_inv": "det",
    "pseudo_inverse": "YtY_inv M_inv Y",
}
INVERSE_MEANINGS = {"null_vectors": Meaning.ONE_OF_MANY}


def null_name(position: int) -> str:
    return rf"\mathbf{{n}}_{{{position + 1}}}"


def transposed(Y: Quantity) -> Quantity:
    return Quantity(linear.transpose(Y.value), f"{Y.name}^T")


def pseudo_inverse(y: list[Quantity], work: Recorder) -> tuple[Quantity, Quantity, Quantity]:
    """Y, the inverse of YᵀY or of what stands in for it, and Y†."""
    Y = work.let("Y", r"\mathbf{Y}", Quantity(tuple(row.value for row in y)))
    product = work.let("YtY", r"\mathbf{Y}^T\mathbf{Y}", transposed(Y) * Y)
    bracketed = Quantity(product.value, f"({product.name})")
    det = _determinant("det", bracketed, work)
    if equal(det.value, ZERO):
        inverted = _invert_with_null_vectors(product, work)
    else:
        inverted = work.let("YtY_inv", f"{bracketed.name}^{{-1}}", inverse(bracketed, det, work))
    left = bracketed if work.errs("not-inverted") else inverted
    return Y, inverted, work.let("pseudo_inverse", r"\mathbf{Y}^{\dagger}", left * transposed(Y))


def _invert_with_null_vectors(product: Quantity, work: Recorder) -> Quantity:
    """Adding nnᵀ for each n with Yn = 0 changes YᵀY only along those n, where Yᵀb has no part."""
    basis = _null_space(product.value)
    work.admit("null_vectors", partial(_is_as_good_a_basis, product.value, len(basis)))
    found = work.let("null_vectors", "", Quantity(basis)).value
    M = work.let("M", r"\mathbf{M}", product + OuterSum([Quantity(n, null_name(i)) for i, n in enumerate(found)]))
    det = _determinant("det_M", M, work)
    return work.let("M_inv", f"{M.name}^{{-1}}", inverse(M, det, work))


def _determinant(key: str, matrix: Quantity, work: Recorder) -> Quantity:
    name = rf"\det {matrix.name}"
    return work.let(key, name, Labelled(name, determinant(matrix)))


def _null_space(matrix: Matrix) -> Matrix:
    square = sympy.Matrix(matrix)
    if all(entry.is_Rational for entry in square):
        vectors = square.to_DM().nullspace().to_Matrix().tolist()
    else:
        vectors = square.nullspace(iszerofunc=lambda entry: equal(tidy(entry), ZERO))
    return tuple(in_whole_numbers(tuple(map(tidy, vector))) for vector in vectors)


def _is_as_good_a_basis(matrix: Matrix, count: int, entries: Vector) -> bool:
    size = len(matrix)
    if len(entries) != count * size:
        return False
    vectors = tuple(entries[i : i + size] for i in range(0, len(entries), size))
    is_independent = not equal(linear.determinant(linear.outer_sum(linear.transpose(vectors))), ZERO)
    return is_independent and all(equal(linear.multiply(matrix, n), (ZERO,) * size) for n in vectors)


def check_pseudo_inverse(work: Recorder) -> dict[str, Equality]:
    """Each check under the name of the value that it vouches for."""
    Y, product, found = map(work.quantity, ("Y", "YtY", "pseudo_inverse"))
    by_rows = OuterSum([work.quantity(("normalized", i)) for i in range(len(Y.value))])
    checks = {"YtY": agree(by_rows, product, "YᵀY differs by rows")}
    if "YtY_inv" in work:
        return checks | {"pseudo_inverse": check_inverse(found, Y)}
    for n in work.values["null_vectors"]:
        for rows in (Y.value, linear.transpose(found.value)):
            confirm(equal(linear.multiply(rows, n), (ZERO,) * len(rows)), "a solution would not be the shortest")
    return checks | {"singular": agree(product * found, transposed(Y), "the pseudo-inverse is off")}
