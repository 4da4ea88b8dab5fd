"""The figure of a nearest-neighbour rule: each query's neighbourhood, or else the region of each class."""

from math import cos, pi, sin
from typing import Any

from solver.document.figures.geometry import Path
from solver.document.figures.scene import Curve, Scene, View
from solver.kinds.base_figure import SamplePicture, draw_samples
from solver.kinds.neighbours.knn_sheet import KnnSheet

_NEIGHBOURHOODS_DRAWN = 8
_LINKS_DRAWN = 40
_SMALLEST_SHARE = 0.08
_BALLS: dict[str, Path] = {
    "euclidean": [(cos(i * pi / 48), sin(i * pi / 48)) for i in range(97)],
    "manhattan": [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 0)],
    "chebyshev": [(1, 1), (-1, 1), (-1, -1), (1, -1), (1, 1)],
}


def draw(sheet: KnnSheet) -> None:
    if not SamplePicture.suits(sheet):
        return
    picture, values, problem = SamplePicture(sheet), sheet.work.values, sheet.problem
    if (
        not 0 < len(picture.queries) <= _NEIGHBOURHOODS_DRAWN
        or problem.samples.features
        or "thresholds" in sheet.work.needed
    ):
        scene = picture.scene()
        add_regions(scene, picture, sheet)
        picture.show(scene, picture.word("regions"))
        return
    balls: list[Path] = []
    links: list[Path] = []
    for (x, y), numbers, distances in zip(picture.queries, values["neighbors"], values["distances"], strict=True):
        reach = picture.number(distances[numbers[-1] - 1])
        if picture.is_a_line:
            balls.append([(x + dx * reach, 0.38 + dy * 0.34) for dx, dy in _BALLS["chebyshev"]])
        else:
            balls.append([(x + dx * reach, y + dy * reach) for dx, dy in _BALLS[problem.metric]])
        links += [[(x, y), picture.points[number - 1]] for number in numbers]
    rims = [point for ball in balls for point in ball]
    scene = picture.scene(*rims)
    span = max(max(own) - min(own) for own in list(zip(*rims, strict=True))[: len(problem.samples.variables)])
    if 0 < span < _SMALLEST_SHARE * (scene.view.frame.right - scene.view.frame.left) and View.can_be_even(
        picture.points
    ):
        # Far samples would shrink the neighbourhood to a blot.
        scene = picture.scene(focus=[(x + d, y + d) for x, y in picture.queries for d in (-span, span)])
    scene.curves += [
        Curve(balls, "outline", picture.word("neighbourhood")),
        Curve(links * (len(links) <= _LINKS_DRAWN), "guide"),
    ]
    picture.show(scene, picture.word("queries", count=problem.k))


def add_regions(scene: Scene, picture: SamplePicture, sheet: KnnSheet) -> None:
    from solver.document.figures.contours import Grid

    grid, samples = Grid(scene.view), sheet.samples
    features = (feature.xreplace(picture.stand_ins) for feature in samples.features or samples.variables)
    decisions = _decisions([grid.of(feature, samples.variables) for feature in features], picture, sheet)
    picture.add_regions(scene, grid, decisions)


def _decisions(coordinates: list[Any], picture: SamplePicture, sheet: KnnSheet) -> Any:
    """The rule's class at each point of a grid, or -1. Floats rank the samples, and the rule itself then decides."""
    import numpy as np

    problem, power = sheet.problem, {"euclidean": 2, "manhattan": 1, "chebyshev": None}[sheet.problem.metric]
    points = np.array([list(map(picture.number, point)) for point in problem.points(sheet.work)])
    places = np.stack(coordinates, axis=-1)
    rule, labels = problem.rule, np.array(problem.samples.labels)
    reach = 2.0 ** int(np.frexp(np.ptp(places))[1])  # an exact unit, in which no square overflows
    by_votes: dict[bytes, int] = {}
    rows = []
    for row in places[:1] if picture.is_a_line else places:
        gaps = np.abs(row.T[:, :, None] - points.T[:, None])
        distances = gaps.max(axis=0) if power is None else ((gaps / reach) ** power).sum(axis=0)
        if problem.k == 1:
            rows.append(labels[distances.argmin(axis=-1)])
            continue
        nearest = np.argsort(distances, kind="stable")[:, : problem.k]
        for votes, samples in zip(keys := [own.tobytes() for own in labels[nearest]], nearest, strict=True):
            if votes not in by_votes:
                decision = rule.decision(samples.tolist())
                by_votes[votes] = -1 if decision is None else decision
        rows.append([by_votes[votes] for votes in keys])
    return np.where(np.isnan(places).any(axis=-1), -1, np.array(rows))


draw_data = draw_samples
