"""Curved regions, from values on a grid. Only these load NumPy."""

from collections.abc import Mapping
from functools import reduce
from itertools import groupby
from operator import itemgetter
from typing import Any, TypeAlias

import numpy as np
import sympy
from contourpy import contour_generator

from solver.document.figures.geometry import Path
from solver.document.figures.scene import WIDTH, View
from solver.exact.numeric import approximate
from solver.exact.values import Scalar

Field: TypeAlias = Any
"""A NumPy array with a value for each point of the grid."""

_FUNCTIONS: dict[Any, Any] = {sympy.Abs: np.abs, sympy.atan: np.arctan} | {
    getattr(sympy, name): getattr(np, name) for name in ("exp", "log", "sin", "cos", "tan", "sinh", "cosh", "tanh")
}
_HUGE = 1e150


class Grid:
    """About one point for each point of the page."""

    def __init__(self, view: View) -> None:
        frame = view.frame
        across, up = (
            np.linspace(frame.left, frame.right, int(WIDTH)),
            np.linspace(frame.low, frame.high, int(view.height)),
        )
        self.x, self.y = np.meshgrid(across, up)

    def of(self, formula: Scalar, variables: tuple[Scalar, ...]) -> Field:
        """NaN where the formula has no value."""
        with np.errstate(all="ignore"):
            values = _evaluated(formula, dict(zip(variables, (self.x[:1], self.y[:, :1]), strict=False)))
            return np.clip(values + 0 * self.x, -_HUGE, _HUGE)

    def where_positive(self, field: Field) -> list[list[Path]]:
        """Each separate piece, as its outline and its holes."""
        pieces = zip(*self._contours(field).filled(0, np.inf), strict=True)
        return [_paths(map(_without_straight_runs, np.split(points, ends[1:-1]))) for points, ends in pieces]

    def where_zero(self, field: Field) -> list[Path]:
        return _paths(self._contours(field).lines(0))

    def zeros_of(self, formula: Scalar, variables: tuple[Scalar, ...]) -> list[Path]:
        """Without the poles, where its sign changes too."""
        field = self.of(formula, variables)
        if formula.is_polynomial():
            return self.where_zero(field)
        usual, zeros = np.nanmedian(abs(field)), []
        for path in self.where_zero(field):
            sizes = np.abs(values_along(formula, variables, path))
            runs = groupby(zip(path, sizes <= usual, strict=True), itemgetter(1))
            zeros += [[point for point, _ in run] for is_zero, run in runs if is_zero]
        return list(zeros)

    def _contours(self, field: Field) -> Any:
        masked = field if np.isfinite(field).all() else np.ma.masked_invalid(field)
        return contour_generator(self.x, self.y, masked, fill_type="OuterOffset", line_type="Separate")

    @staticmethod
    def smoothed(inside: Field) -> Field:
        """Positive where a condition holds, without the steps that the grid would leave in its edge."""
        field = inside - 0.5
        for axis in (0, 1, 0, 1):
            padded = np.moveaxis(np.pad(field, [(1, 1) if a == axis else (0, 0) for a in (0, 1)], "edge"), axis, 0)
            field = np.moveaxis((padded[:-2] + 2 * padded[1:-1] + padded[2:]) / 4, 0, axis)
        return field


def values_along(formula: Scalar, variables: tuple[Scalar, ...], path: Path) -> list[float]:
    with np.errstate(all="ignore"):
        return list(_evaluated(formula, dict(zip(variables, np.array(path).T, strict=False))))


def _without_straight_runs(ring: Field) -> Field:
    """Along the frame, an outline has a point for every line of the grid."""
    is_level = ring[1:] == ring[:-1]
    return ring[np.r_[True, ~(is_level[1:] & is_level[:-1]).any(axis=1), True]]


def _paths(arrays: Any) -> list[Path]:
    return [list(map(tuple, array.tolist())) for array in arrays]


def _evaluated(formula: Scalar, at: Mapping[Scalar, Field]) -> Field:
    if formula.is_number:
        return float(approximate(formula))
    if formula in at:
        return at[formula]
    parts = [_evaluated(argument, at) for argument in formula.args]
    operation = np.add if formula.is_Add else np.multiply if formula.is_Mul else np.power if formula.is_Pow else None
    return reduce(operation, parts) if operation else _FUNCTIONS[formula.func](*parts)
