"""The dendrogram: a bar at the height of each merge, and the cut."""

from solver.document.figures.geometry import Path, Point, Rectangle
from solver.document.figures.scene import Curve, Marks, Scene, View
from solver.kinds.base_figure import Picture, draw_samples
from solver.kinds.clustering.hierarchical_sheet import HierarchicalSheet

_NUMBERED_LEAVES, _NAMED_BARS = 30, 11
_HEADROOM = 1.14


def draw(sheet: HierarchicalSheet) -> None:
    page, merges, cut, count = sheet.page, sheet.outcome.merges, sheet.problem.cut, sheet.problem.count
    picture = Picture(sheet, sheet.heights, [cut.threshold] * (cut.threshold is not None))
    heights = list(map(picture.number, sheet.heights))
    leaves = {number: [number] for number in range(1, count + 1)}
    for merge in merges:
        leaves[merge.cluster.number] = [leaf for own in merge.pair for leaf in leaves.pop(own.number)]
    (order,) = leaves.values()

    tops: dict[int, Point] = {leaf: (place, 0) for place, leaf in enumerate(order)}
    bars: list[Path] = []
    for merge, height in zip(merges, heights, strict=True):
        left, right = (tops[own.number] for own in merge.pair)
        bars.append([left, (left[0], height), (right[0], height), right])
        tops[merge.cluster.number] = (left[0] + right[0]) / 2, height
    joints = [tops[merge.cluster.number] for merge in merges]

    level = _level(sheet, picture, heights) if cut.is_given else None
    margin = max(0.6, count / 50)
    frame = Rectangle(-margin, 0, count - 1 + margin, _HEADROOM * max(*heights, level or 0) or 1)
    scene = Scene(View(frame), picture.word("leaves"), picture.word("height"))
    scene.x_ticks = [(place, (page.maths(str(leaf)),)) for place, leaf in enumerate(order) if count <= _NUMBERED_LEAVES]
    for k, (bar, joint) in enumerate(zip(bars, joints, strict=True)):
        name = (page.maths(f"h_{{{k + 1}}}"),) if len(bars) <= _NAMED_BARS else ()
        scene.curves.append(Curve([bar], "boundary", label=name, label_at=joint))
    caption = "tree"
    if level is not None:
        scene.curves.append(Curve([[(frame.left, level), (frame.right, level)]], "outline", picture.word("cut_line")))
        caption = "line"
    elif cut.is_given:
        scene.marks.append(Marks(joints[sheet.merges_kept :], 0, picture.word("undone"), overlay="cross"))
        caption = "crosses"
    picture.show(scene, picture.word(caption))


def _level(sheet: HierarchicalSheet, picture: Picture, heights: list[float]) -> float | None:
    """A height that parts the merges made from those not made. A tie or an inversion may leave none."""
    kept, threshold = sheet.merges_kept, sheet.problem.cut.threshold
    low = max(heights[:kept], default=0)
    high = min(heights[kept:], default=_HEADROOM * low or 1)
    if low >= high:
        return None
    if threshold is None:
        return (low + high) / 2
    level = picture.number(threshold)
    return level if kept == len(heights) or level < high else None


def draw_data(sheet: HierarchicalSheet) -> None:
    if sheet.problem.samples:
        draw_samples(sheet)
