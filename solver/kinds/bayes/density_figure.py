"""The figure of a rule on a line: the densities, the thresholds, the regions and the areas of error."""

from collections.abc import Callable
from itertools import accumulate, pairwise
from math import inf, isfinite
from typing import Any, NamedTuple, TypeAlias

import mpmath

from solver.document.figures.geometry import Point, Rectangle
from solver.document.figures.scene import DATA_HEIGHT, Area, Curve, Marks, Scene, View
from solver.exact.charts import landmarks
from solver.exact.numeric import as_function
from solver.exact.values import ONE, Scalar, Vector, X
from solver.kinds.base_figure import Picture, UndrawableError
from solver.kinds.bayes.densities import Density
from solver.kinds.bayes.density_sheet import DensitySheet

Sheet: TypeAlias = DensitySheet[Any, Any]
LIKELIHOOD = r"p(x \mid \omega_i)"
_STEPS, _HEIGHT = 240, 165
_FAINT = 0.012
"""The view ends where a density has fallen to this share of its peak."""
_MOST_UNLIKE = 40
_BAND = 0.9
"""The regions are named in a band above this share of the height."""


class _Piece(NamedTuple):
    function: Callable[[float], float]
    low: float
    high: float
    marks: list[float]


def _height(pieces: list[_Piece], x: float) -> float:
    for piece in pieces:
        if piece.low <= x <= piece.high:
            try:
                height = piece.function(x)
            except (ArithmeticError, ValueError):
                return 0
            return float(height.real) if isfinite(height.real) else 0
    return 0


def draw_rule(picture: Picture, sheet: Sheet, weights: Vector, axis: str, queries: Vector = ()) -> None:
    problem, page = sheet.problem, sheet.page
    regions = [(picture.number(r.interval.low), picture.number(r.interval.high), r) for r in sheet.regions]
    cuts = [low for low, _, _ in regions[1:]]
    scene, curves, is_cut = _densities(picture, sheet, weights, cuts, queries, axis)
    left, _, right, top = scene.view.frame
    for low, high, region in regions:
        band = Rectangle(max(low, left), top * _BAND, min(high, right), top)
        if band.left < band.right:
            decision = region.decision
            name = () if decision is None else sheet.action(decision)
            legend = picture.word("undecided") if decision is None else name * (decision not in problem.classes)
            scene.areas.append(Area([band.corners], decision, legend, name[:1]))
    for label, curve in enumerate(curves):
        wrong = [
            r
            for r in regions
            if (r[2].best[0] if r[2].decision is None else r[2].decision) in set(problem.classes) - {label}
        ]
        rings = [ring for low, high, _ in wrong if (ring := _under(curve, low, high, top * _BAND))]
        if rings:
            scene.areas.append(Area(rings, label, picture.word("error", name=sheet.omega(label)), is_hatched=True))
    for i, x in enumerate(cuts):
        name = (page.maths(sheet.work["thresholds", i].name),)
        if left <= x <= right:
            line, legend = [(x, 0.0), (x, top)], picture.word("threshold")
            scene.curves.append(Curve([line], "outline", legend, label=name, label_at=(x, top * 0.78)))
    picture.show(scene, picture.word("densities"), is_cut=is_cut)


def draw_densities(picture: Picture, sheet: Sheet, queries: Vector = ()) -> None:
    scene, _, is_cut = _densities(picture, sheet, (ONE,) * len(sheet.names), [], queries, LIKELIHOOD)
    scene.view = scene.view._replace(height=DATA_HEIGHT)
    picture.show(scene, picture.word("data"), is_cut=is_cut)


def picture_of(sheet: Sheet, *drawn: Any) -> Picture:
    formulas = [(piece.formula, *piece.support) for density in sheet.problem.densities for piece in density.pieces]
    return Picture(sheet, formulas, *drawn)


def _densities(
    picture: Picture, sheet: Sheet, weights: Vector, cuts: list[float], points: Vector, name: str
) -> tuple[Scene, list[list[Point]], bool]:
    """A scene of the weighted densities and the queries, their curves, and whether something lies outside it."""
    classes = [_pieces(picture, *weighted) for weighted in zip(sheet.problem.densities, weights, strict=True)]
    queries, bodies = [picture.number(x) for x in points], [_body(pieces) for pieces in classes]
    left, right = _view([(low, high) for low, high, _ in bodies], [*cuts, *queries])
    ends = [end for pieces in classes for piece in pieces for end in (piece.low, piece.high)]
    jumps = [end + side * (right - left) * 1e-6 for end in ends if isfinite(end) for side in (-1, 1)]
    spans = [(left, right), *((low, high) for low, high, _ in bodies if low < high)]
    steps = {low + (high - low) * i / _STEPS for low, high in spans for i in range(_STEPS + 1)}
    xs = sorted(x for x in {*steps, *jumps, *cuts} if left <= x <= right)
    curves = [[(x, _height(pieces, x)) for x in xs] for pieces in classes]
    top = max(peak for *_, peak in bodies) * 1.1 / _BAND

    scene = Scene(View(Rectangle(left, 0, right, top), _HEIGHT), sheet.page.inline(X), (sheet.page.maths(name),))
    for label, curve in enumerate(curves):
        scene.curves.append(Curve([[(x, min(y, top * _BAND)) for x, y in curve]], "series", sheet.called(label), label))
    if shown := [(x, top * 0.03) for x in queries if left <= x <= right]:
        scene.marks.append(Marks(shown, None, picture.word("query")))
    marks = (*cuts, *queries, *(end for low, high, _ in bodies for end in (low, high)))
    return scene, curves, not all(left <= x <= right for x in marks)


def _pieces(picture: Picture, density: Density, weight: Scalar) -> list[_Piece]:
    pieces = []
    for formula, support in density.pieces:
        formula = formula.xreplace(picture.stand_ins)
        weighted = weight.xreplace(picture.stand_ins) * formula
        marks = [picture.number(mark) for mark in landmarks(formula)]
        pieces.append(
            _Piece(as_function(weighted, mpmath.fp), picture.number(support.low), picture.number(support.high), marks)
        )
    return pieces


def _body(pieces: list[_Piece]) -> tuple[float, float, float]:
    """Where a density can be seen, and how high it goes. Of a pole, only the foot is shown."""
    centres = [x for piece in pieces for x in (piece.low, piece.high, *piece.marks) if isfinite(x)] or [0]
    offsets = [0, *(side * 2 ** (power / 4) for power in range(-100, 100) for side in (-1, 1))]
    xs = sorted({centre + offset for centre in set(centres) for offset in offsets})
    heights = [_height(pieces, x) for x in xs]
    masses = list(accumulate((b - a) * min(p, q) for (a, p), (b, q) in pairwise(zip(xs, heights, strict=True))))
    if not masses[-1]:
        return inf, -inf, 0
    low, high = (
        next(x for x, mass in zip(xs[1:], masses, strict=True) if mass >= share * masses[-1]) for share in (0.02, 0.98)
    )
    peak = max(_height(pieces, low + (high - low) * (i + 2) / (_STEPS + 2)) for i in range(_STEPS))
    peak = max([peak, *(height for height in heights if height < 1.3 * peak)])
    seen = [x for x, height in zip(xs, heights, strict=True) if height > _FAINT * peak]
    return min(seen), max(seen), peak


def _view(bodies: list[tuple[float, float]], points: list[float]) -> tuple[float, float]:
    """The densities, and those thresholds and queries that are not far beyond them."""
    left, right = min(low for low, _ in bodies), max(high for _, high in bodies)
    if not left < right:
        raise UndrawableError
    narrowest = min((body for body in bodies if body[0] < body[1]), key=lambda body: body[1] - body[0])
    if (narrowest[1] - narrowest[0]) * _MOST_UNLIKE < right - left:  # it would be a mere line
        left, right = narrowest
    near = [x for x in points if left - 3 * (right - left) <= x <= right + 3 * (right - left)]
    left, right = min([left, *near]), max([right, *near])
    return left - (right - left) * 0.06, right + (right - left) * 0.06


def _under(curve: list[Point], low: float, high: float, ceiling: float) -> list[Point]:
    outline = [(x, min(y, ceiling)) for x, y in curve if low <= x <= high]
    return [(outline[0][0], 0), *outline, (outline[-1][0], 0)] if any(y > ceiling * 1e-3 for _, y in outline) else []
