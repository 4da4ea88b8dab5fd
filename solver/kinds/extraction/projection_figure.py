"""What both figures draw: axes among the samples, or the samples in their new coordinates."""

from collections.abc import Sequence
from math import hypot
from typing import Any

from solver.document.figures.geometry import Point
from solver.document.figures.scene import MOST_SERIES, Curve, Marks, Scene, View
from solver.exact.values import Vector
from solver.kinds.base_figure import Picture, SamplePicture
from solver.kinds.sample_sheet import SampleSheet
from solver.steps.recorder import Step

_LABELLED_SAMPLES = 24
_PROJECTIONS_DRAWN = 60
_OVERHANG = 0.2


def can_show_axes(sheet: SampleSheet[Any, Any, Any]) -> bool:
    samples = sheet.samples
    if samples.features or samples.dimension != 2 or not SamplePicture.suits(sheet):
        return False
    return View.can_be_even(SamplePicture(sheet).points)


def draw_axes(sheet: SampleSheet[Any, Any, Any], origin: Vector, axes: Sequence[Step], caption: str) -> None:
    """Each axis through the origin, and the samples' feet on the first."""
    picture = SamplePicture(sheet, origin, [axis.value for axis in axes])
    (ox, oy), points = picture.place(origin, None), picture.points
    size = max(hypot(x - ox, y - oy) for x, y in points)
    lines: list[list[Point]] = []
    feet: list[Point] = []
    for axis in axes:
        dx, dy = picture.place(axis.value, None)
        ux, uy = dx / hypot(dx, dy), dy / hypot(dx, dy)
        along = [(x - ox) * ux + (y - oy) * uy for x, y in points]
        ends = min(*along, 0) - _OVERHANG * size / 2, max(*along, 0) + _OVERHANG * size
        lines.append([(ox + t * ux, oy + t * uy) for t in ends])
        feet = feet or [(ox + t * ux, oy + t * uy) for t in along]
    scene = picture.scene(*(end for line in lines for end in line))
    for line, axis in zip(lines, axes, strict=True):
        scene.curves.append(Curve([line], "arrow", label=(sheet.page.maths(axis.name),)))
    if len(points) <= _PROJECTIONS_DRAWN:
        scene.curves.append(Curve(list(zip(points, feet, strict=True)), "guide", picture.word("projection")))
    for label in range(len(sheet.names)):
        scene.marks.append(Marks([feet[i] for i in sheet.samples.members(label)], label, is_small=True))
    picture.show(scene, picture.word(caption, axis=sheet.page.maths(axes[0].name)))


def draw_projections(sheet: SampleSheet[Any, Any, Any]) -> None:
    """In their first two new coordinates, or on a line with a row for each class."""
    page, samples, rows = sheet.page, sheet.samples, [row[:2] for row in sheet.work.values["projections"]]
    if len(samples.names) > MOST_SERIES:
        return
    picture, is_a_line = Picture(sheet, rows), len(rows[0]) == 1
    points = [
        (picture.number(row[0]), 0.14 + 0.42 * label / max(len(samples.names) - 1, 1))
        if is_a_line
        else (picture.number(row[0]), picture.number(row[1]))
        for row, label in zip(rows, samples.labels, strict=True)
    ]
    view = View.of_line([x for x, _ in points]) if is_a_line else View.of_plane(points)
    scene = Scene(view, (page.maths("y_1"),), () if is_a_line else (page.maths("y_2"),))
    for label in range(len(samples.names)):
        members = samples.members(label)
        names = [(sheet.sample(i),) for i in members if len(points) <= _LABELLED_SAMPLES]
        legend = sheet.called(label) if len(samples.names) > 1 else ()
        scene.marks.append(Marks([points[i] for i in members], label, legend, names))
    picture.show(scene, picture.word("line" if is_a_line else "plane"))
