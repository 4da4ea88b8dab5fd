"""What the methods that give each sample to its nearest centre have in common."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

from sympy import S

from solver.exact.compare import least
from solver.exact.values import Scalar, Vector, tidy
from solver.kinds.base import Mistake, Problem
from solver.kinds.neighbours.pairs import Pairs
from solver.spec.fields import choice
from solver.spec.samples import UNLABELLED_FIELDS

POINT_FIELDS = tuple(field for field in UNLABELLED_FIELDS if field.name != "query")
TIED_CENTRES = choice("ties", "lowest", "highest")

Clusters: TypeAlias = list[list[int]]
"""Each cluster's sample numbers, from 1."""


def separations(
    points: Sequence[Vector], centres: Sequence[Vector], metric: str, *, is_a_check: bool = False
) -> list[list[Scalar]]:
    """A row for each point, without formulas. Euclidean distances are squared."""
    pairs = Pairs.of_points([*points, *centres], metric, is_a_check=is_a_check)
    columns = range(len(points), len(points) + len(centres))
    return [pairs.values(i, columns) for i in range(len(points))]


def squares(distances: Sequence[Scalar]) -> list[Scalar]:
    """They are in the same order as the distances, and far quicker to compare than roots."""
    return list(map(_square, distances))


def _square(distance: Scalar) -> Scalar:
    factor, rest = distance.as_coeff_Mul()
    if rest.is_Pow and rest.base.is_Rational and rest.exp is S.Half:  # far quicker than SymPy's power
        return factor * factor * rest.base
    return tidy(distance**2)


def by_nearest_centre(rows: Sequence[Sequence[Scalar]], ties: str) -> Clusters:
    clusters: Clusters = [[] for _ in rows[0]]
    for number, row in enumerate(rows, start=1):
        clusters[least(row)[0 if ties == "lowest" else -1]].append(number)
    return clusters


def tied_centres(rows: Sequence[Sequence[Scalar]]) -> dict[int, list[int]]:
    """The samples that have several nearest centres, each with those."""
    return {i: nearest for i, row in enumerate(rows) if len(nearest := least(row)) > 1}


def other_metrics(problem: Problem[Any, Any]) -> Iterator[Mistake]:
    for mistake in problem.conventions("metric"):
        yield mistake._replace(is_rare=mistake.convention.endswith("chebyshev"))
