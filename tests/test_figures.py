"""What is drawn is what was solved, and it can be read."""

import math
from itertools import combinations

import numpy as np
import pytest
import sympy
from examples import GALLERY, drawn
from marked import FISHER, KNN, SQUARE, THRESHOLD
from sklearn.neighbors import KNeighborsClassifier

import solver
from solver.document.blocks import Figure
from solver.document.figures import plotting, styles
from solver.document.figures.geometry import Rectangle, around, encloses
from solver.document.figures.labels import LINE, width_of
from solver.document.figures.scene import MOST_SERIES, Curve
from solver.document.page import Detail

EXAMPLES = [
    *GALLERY,
    *(drawn(kind, seed) for kind in ("bayes-threshold", "perceptron", "fisher", "knn") for seed in range(25)),
]


def box_of(label):
    width = width_of(label.text)
    shift = {"start": width / 2, "middle": 0, "end": -width / 2}[label.anchor]
    return around((label.at[0] + shift, label.at[1]), width, LINE)


def figures(problem, detail=Detail.STEPS):
    blocks = solver.solve(problem)._document(language="en", detail=detail, digits=4, figures=True).blocks
    return [block for block in blocks if isinstance(block, Figure)]


@pytest.fixture
def scene_of(monkeypatch):
    def scene(problem):
        seen = []
        monkeypatch.setattr("solver.kinds.base_figure.draw", lambda own: seen.append(own) or plotting.draw(own))
        figures(problem)
        return seen[0]

    return scene


def region_at(scene, point):
    return [area.series for area in scene.areas if not area.is_hatched and encloses(area.rings, point)]


def scattered(scene, count=300):
    left, low, right, high = scene.view.frame
    return np.random.default_rng(0).uniform((left, low), (right, high), (count, 2))


@pytest.mark.parametrize("problem", EXAMPLES, ids=range(len(EXAMPLES)))
def test_data_in_one_or_two_dimensions_has_a_figure_whose_words_overlap_nothing(problem):
    found = figures(problem)
    if isinstance(problem, dict):
        assert len(found) == ("classes" not in problem or len(problem["classes"][0][0]) <= 2)
    for drawing, caption in found:
        boxes, page = (
            [box_of(label) for label in drawing.labels],
            Rectangle(-0.1, -0.1, drawing.width + 0.1, drawing.height + 0.1),
        )
        assert [pair for pair in combinations(boxes, 2) if pair[0].overlaps(pair[1])] == []
        assert all(page.holds(corner) for box in boxes for corner in box.corners)
        assert all(page.holds(point) for shape in drawing.shapes for path in shape.paths for point in path)
        assert len(boxes) >= 5 and caption


@pytest.mark.parametrize(
    ("problem", "g"),
    [
        (SQUARE, lambda x, y: 1 - 2 * x),
        (FISHER, lambda x, y: (47 - 13 * x + 2 * y) / 13),
        (
            {"kind": "fisher", "classes": [[[1, 0], [0, 0]], [[2, 1], [0, 3]]], "features": ["x1^2 + x2^2"]},
            lambda x, y: 3.75 - x * x - y * y,
        ),
    ],
)
def test_each_side_of_a_boundary_is_shaded_for_its_class(problem, g, scene_of):
    scene = scene_of(problem)
    assert all(region_at(scene, p) == [0 if g(*p) > 0 else 1] for p in scattered(scene) if abs(g(*p)) > 0.05)
    (boundary,) = [curve for curve in scene.curves if curve.stroke == "boundary"]
    assert max(abs(g(*point)) for path in boundary.paths for point in path) < 0.01


def test_fishers_projections_lie_on_w_at_right_angles_to_it(scene_of):
    scene = scene_of(FISHER)
    curves = {curve.stroke: np.array(curve.paths) for curve in scene.curves}
    ((start, end),), w = curves["arrow"], np.array([-13, 2]) / math.hypot(13, 2)
    assert (end - start) / np.linalg.norm(end - start) == pytest.approx(w)
    assert (curves["guide"][:, 0] - curves["guide"][:, 1]) @ w == pytest.approx(np.zeros(6), abs=1e-12)
    left, low, right, high = scene.view.frame
    assert (right - left) / (high - low) == pytest.approx(plotting.WIDTH / scene.view.height)


@pytest.mark.parametrize(
    ("metric", "order", "reach"), [("euclidean", 2, 5**0.5), ("manhattan", 1, 3), ("chebyshev", np.inf, 2)]
)
def test_a_neighbourhood_reaches_the_last_neighbour(metric, order, reach, scene_of):
    (ball,) = next(c.paths for c in scene_of(KNN | {"metric": metric}).curves if c.stroke == "outline")
    assert np.linalg.norm(ball, order, axis=1) == pytest.approx(reach)


@pytest.mark.parametrize("k", [1, 3])
def test_the_regions_of_a_neighbour_rule_are_scikit_learns(k, scene_of):
    points = np.random.default_rng(2).normal(size=(2, 8, 2)).round(2)
    scene = scene_of({"kind": "knn", "classes": points, "k": k})
    predicted = KNeighborsClassifier(k).fit(points.reshape(-1, 2), [0] * 8 + [1] * 8).predict(scattered(scene))
    assert (
        np.mean([region_at(scene, p) == [label] for p, label in zip(scattered(scene), predicted, strict=True)]) > 0.98
    )


def test_the_hatched_areas_are_the_probabilities_of_error(scene_of):
    def size(ring):
        x, y = np.array(ring).T
        return abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2

    scene = scene_of(THRESHOLD)
    assert [sum(map(size, a.rings)) for a in scene.areas if a.is_hatched] == pytest.approx(
        [0.4141 / 2, 0.1156 / 2], abs=2e-4
    )
    top = scene.view.frame.high * 0.95
    assert [region_at(scene, (x, top)) for x in (0.15, 0.16)] == [[0], [1]]


def test_classes_differ_without_their_colours():
    markers = {
        (shape.paths, shape.radius, shape.fill is None)
        for n in range(MOST_SERIES)
        for shape in styles.markers([(0, 0)], n)
    }
    assert len(markers) == MOST_SERIES
    assert len({styles.stroked(Curve([], "series", series=n), []).dashes for n in range(7)}) == 7


def test_a_figure_shows_only_what_the_question_reaches_unless_it_is_asked_for():
    assert figures(FISHER | {"ask": ["Sw"]}) == figures(FISHER, Detail.ANSWER) == []
    assert len(figures(FISHER | {"ask": ["Sw", "figure"]}, Detail.ANSWER)) == 1


@pytest.mark.parametrize(
    "points", [[[1e200, 0], [-1e200, 1e200]], [["1 + 1e-40", 1], [1, 1]], [[0, 0], [0, 0]], [[1e-9, 0], [0, 1e9]]]
)
def test_extreme_numbers_get_a_sheet_with_or_without_a_figure(points):
    for kind in ("knn", "perceptron"):
        assert solver.solve(
            {"kind": kind, "classes": [[p] for p in points], "max_passes" if kind == "perceptron" else "k": 1}
        ).render("pdf")


def test_a_caption_says_when_a_threshold_or_a_sample_is_out_of_view():
    far = THRESHOLD | {"densities": [{"family": "normal", "mean": m, "sd": 1} for m in (0, 0.01)]}
    lone = KNN | {"classes": [*KNN["classes"], [[900, 900]]]}
    assert ["outside the range" in str(figures(p)[0].caption) for p in (THRESHOLD, far, KNN, lone)] == [False, True] * 2


def test_a_pole_is_not_drawn_as_a_boundary(scene_of):
    problem = {"kind": "perceptron", "classes": [[0.5, 1], [3, -2]], "features": ["1/x"]}
    (root,) = sympy.solve(solver.solve(problem).values["g"])
    (boundary,) = scene_of(problem).curves
    assert [x for path in boundary.paths for x, _ in path if abs(x - float(root)) > 0.01] == [] != boundary.paths
