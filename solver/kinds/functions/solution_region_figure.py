"""The solution region's figures: the cone in weight space, and the samples with a solution's boundary."""

from functools import reduce
from math import hypot

from solver.document.figures.geometry import HalfPlane, Point
from solver.document.figures.scene import Area, Curve, Marks, Scene, View
from solver.exact.compare import sign
from solver.exact.values import Vector
from solver.kinds.base_figure import Picture, SamplePicture, draw_samples
from solver.kinds.functions.solution_region import candidate_name
from solver.kinds.functions.solution_region_sheet import SolutionRegionSheet
from solver.kinds.training.augmenting import row_name

_LABELLED = 8
_ORIGIN = (0.0, 0.0)


class WeightPicture(Picture):
    sheet: SolutionRegionSheet

    def point(self, vector: Vector) -> Point:
        return self.number(vector[0]), self.number(vector[1])

    def scene(self, points: list[Point], axes: list[int], sides: list[HalfPlane]) -> Scene:
        """With the line of each inequality, and the region where all of them hold."""
        scene = Scene(View.of_plane(points), *(self.page.inline(self.sheet.weights[axis]) for axis in axes))  # type: ignore[arg-type]
        corners = scene.view.frame.corners
        if self.sheet.work.values["separable"]:
            region = reduce(lambda ring, side: side.part_of(ring), sides, corners)
            scene.areas.append(Area([region], 0, self.word("region")))
        scene.curves.append(Curve([side.crossings(corners) for side in sides], "outline", self.word("lines")))
        return scene

    def plane(self) -> None:
        """Two weights: each sample is the normal of a line through the origin."""
        page, sheet, w = self.page, self.sheet, self.sheet.work.values["w"]
        rows = list(map(self.point, sheet.rows))
        candidates = list(map(self.point, sheet.problem.candidates)) if page.wants("accepted") else []
        solutions = [self.point(w)] if w and sheet.is_decided else []
        points = [*rows, *candidates, *solutions]
        reach = max(hypot(*point) for point in points) / 3 or 1
        scene = self.scene([*points, (-reach, -reach), (reach, reach)], [0, 1], [HalfPlane(*row, 0) for row in rows])
        for i, row in enumerate(rows):
            if row != _ORIGIN and len(rows) <= _LABELLED:
                scene.curves.append(Curve([[_ORIGIN, row]], "arrow", label=(page.maths(row_name(i)),)))
        if len(rows) > _LABELLED:
            scene.marks.append(Marks(rows, 0, self.word("rows"), is_small=True))
        if candidates:
            names = [(page.maths(candidate_name(c)),) for c in range(len(candidates))]
            scene.marks.append(Marks(candidates, 1, self.word("candidate"), names[:_LABELLED]))
        self.mark(scene, solutions)
        self.show(scene, self.word("plane" if w else "empty"))

    def section(self, w: Vector) -> None:
        """Three weights: the cone cut through w, with one weight held. Best is one that all its edges have too."""
        edges = self.sheet.work.values.get("edges", ())
        usable = [i for i in ((0, 1, 2) if self.sheet.problem.bias == "first" else (2, 1, 0)) if sign(w[i])]
        held = max(usable, key=lambda i: sum(sign(edge[i]) == sign(w[i]) for edge in edges))
        axes, level = [i for i in range(3) if i != held], self.number(w[held])

        def place(vector: Vector, factor: float = 1) -> Point:
            return factor * self.number(vector[axes[0]]), factor * self.number(vector[axes[1]])

        x, y = place(w)
        corners = [place(edge, level / self.number(edge[held])) for edge in edges if sign(edge[held]) == sign(w[held])]
        reach = max((hypot(a - x, b - y) for a, b in corners), default=abs(level)) / 2 or abs(level)
        sides = [HalfPlane(*place(row), level * self.number(row[held])) for row in self.sheet.rows]
        scene = self.scene([*corners, (x - reach, y - reach), (x + reach, y + reach)], axes, sides)
        self.mark(scene, [(x, y)])
        self.show(scene, self.word("section", weight=self.sheet.weights[held], level=w[held]))

    def mark(self, scene: Scene, solutions: list[Point]) -> None:
        if solutions:
            scene.marks.append(Marks(solutions, None, self.word("solution")))


def draw(sheet: SolutionRegionSheet) -> None:
    values, size = sheet.work.values, len(sheet.weights)
    weights = WeightPicture(sheet, sheet.rows, sheet.problem.candidates)
    is_solved = values["separable"] and sheet.is_decided
    if size == 2:
        weights.plane()
        return
    if size == 3 and is_solved:
        weights.section(values["w"])
    if SamplePicture.suits(sheet):
        picture = SamplePicture(sheet)
        scene = picture.scene()
        if is_solved:
            picture.add_sides(scene, values["g"])
        picture.show(scene, picture.word("sides" if is_solved else "data"))


draw_data = draw_samples
