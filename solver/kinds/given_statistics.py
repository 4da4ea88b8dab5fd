"""Reading the means and the scatter or covariance matrices that a problem gives in place of samples."""

import re
from itertools import combinations

from solver import limits
from solver.exact import linear
from solver.exact.compare import UnknownSignError, equal, sign
from solver.exact.values import Matrix, Scalar, Vector, coordinates
from solver.spec.fields import Fields, maths_in
from solver.spec.labels import read_names
from solver.spec.nodes import Node
from solver.spec.samples import Samples, by_class, of_dimension, read_queries


def read_means(fields: Fields, class_counts: range) -> tuple[Samples, tuple[Vector, ...]]:
    """The classes and the queries, with no samples, and each class's mean."""
    node = fields["means"]
    if re.search("[;；]", maths_in(node) or ""):  # a matrix, with a row for each class
        means = [(row, node) for row in fields.read.matrix(node)]
        numbered = tuple(str(i + 1) for i in range(len(means)))
        names = read_names(fields["names"], len(means)) if "names" in fields else numbered
    else:
        names, nodes = by_class(fields, "means")
        means = [(fields.read.vector(own), own) for own in nodes]
    if len(means) not in class_counts:
        least, most = class_counts[0], class_counts[-1]
        wanted = f"exactly {least}" if least == most else f"from {least} to {most}"
        raise fields.error("means", f"the number of means is {len(means)}", f"Give {wanted}, one for each class.")
    dimension = len(means[0][0])
    if dimension > limits.DIMENSIONS:
        raise fields.error("means", f"there are more than the limit of {limits.DIMENSIONS} dimensions", "Give fewer.")
    return Samples(names, (), (), coordinates(dimension), read_queries(fields, dimension)), of_dimension(
        means, dimension
    )


def read_spread(node: Node, dimension: int, fields: Fields, what: str) -> Matrix:
    """A symmetric matrix with no negative eigenvalue. A bare number stands for that multiple of the identity."""
    matrix = fields.read.matrix(node)
    if (len(matrix), len(matrix[0])) == (1, 1):
        matrix = linear.scale(matrix[0][0], linear.identity(dimension))
    if (len(matrix), len(matrix[0])) != (dimension, dimension):
        raise node.error(
            f"this is not a {dimension} × {dimension} matrix",
            "Give a row and a column for each coordinate of a mean, and each mean in brackets of its own.",
        )
    if not equal(matrix, linear.transpose(matrix)):
        raise node.error(f"a {what} is symmetric, and this is not", "Mend the entries off the diagonal.")
    try:
        if fault := _why_indefinite(matrix):
            raise node.error(f"a {what} is positive semi-definite, and this is not: {fault}", "Mend its entries.")
    except UnknownSignError as error:
        error.place = node.place
        raise
    return matrix


def _why_indefinite(matrix: Matrix) -> str | None:
    # A symmetric matrix has no negative eigenvalue exactly when these coefficients alternate in sign.
    if all(sign(c) * (-1) ** i >= 0 for i, c in enumerate(linear.characteristic_coefficients(matrix))):
        return None
    names = coordinates(len(matrix))
    for i, name in enumerate(names):
        if _is_negative_number(matrix[i][i]):
            return f"it gives {name} a negative variance"
    for i, j in combinations(range(len(matrix)), 2):
        if _is_negative_number(matrix[i][i] * matrix[j][j] - matrix[i][j] ** 2):
            return f"it gives {names[i]} and {names[j]} a correlation outside -1 to 1"
    return "it has a negative eigenvalue, so the variance along that eigenvector would be negative"


def _is_negative_number(value: Scalar) -> bool:
    return bool(value.is_number) and sign(value) < 0
