"""A hyperplane's sheet: the normal, the origin's distance, and each point's distance and projection."""

from solver.document.blocks import Inline
from solver.document.page import Slot
from solver.exact.values import Scalar
from solver.kinds.functions.given import G
from solver.kinds.functions.given_sheet import FunctionSheet, known_sign
from solver.kinds.functions.hyperplane import Hyperplane
from solver.steps.recorder import Equality

_SIDES = {1: "positive", -1: "negative", 0: "on", None: "unknown"}


class HyperplaneSheet(FunctionSheet[Hyperplane, None, dict[str, Equality]]):
    BY_QUERY = ("scores", "distances", "projections")
    DRAWN_FROM = ("normal", "origin_distance", "distances", "projections")

    def givens(self) -> None:
        self.page.say("question.plane", function=self.as_given(self.problem.function, G))
        if not any(known_sign(weight) for weight in self.problem.weights[:-1]):
            self.page.go_on("question.not_zero")

    def inserted(self, field: str) -> Slot | None:
        return self.as_given(self.problem.function, G) if field == "function" else super().inserted(field)

    def conventions(self) -> list[Inline]:
        page = self.page
        wanted = {"towards": page.wants("normal"), "signed": page.wants("origin_distance", "distances")}
        return [page.phrase(f"convention.{key}") for key, is_wanted in wanted.items() if is_wanted]

    def working(self) -> None:
        page, work = self.page, self.work
        page.step("weights")
        page.show(page.result(work["w"]), page.result(work["w0"]))
        if page.wants("norm"):
            page.step("normal" if page.wants("normal") else "norm")
            if page.in_full and page.wants("normal"):
                page.go_on("normal.derivation")
            page.show(*(work[name] for name in ("norm", "normal") if page.wants(name)))
        if page.in_full and page.wants("origin_distance", "distances", "projections"):
            page.step("derivation")
        if page.wants("origin_distance"):
            page.step("origin")
            page.show(work["origin_distance"])
            page.say(f"side.{self.side(work.values['w0'])}", point=page.phrase("origin.name"))
        if self.samples.queries and page.wants("scores"):
            self.measure_the_points()

    @staticmethod
    def side(score: Scalar) -> str:
        return _SIDES[known_sign(score)]

    def measure_the_points(self) -> None:
        page, work, points = self.page, self.work, self.query_points()
        names = [name for name in self.BY_QUERY if page.wants(name)]
        page.step("distances" if "distances" in names else "scores")
        if "projections" in names:
            page.go_on("distances.projection")
        for q in range(len(points) if page.in_full else 1):
            (page.say if q else page.go_on)("distances.at", point=points[q])
            page.show(*(work[name, q] for name in names))
            page.say(f"side.{self.side(work.values['scores'][q])}", point=page.phrase("distances.name"))
        if len(points) > 1:
            page.go_on("distances.all")
            page.table(
                [page.phrase("table.point"), *(page.maths(work[name, 0].name) for name in names)],
                (
                    [page.plain(point), *(self.cell(name, q) for name in names)]
                    for q, point in enumerate(self.samples.queries)
                ),
            )

    def cell(self, name: str, q: int) -> Slot:
        step = self.work[name, q]
        return self.page.working(step) if name == "scores" else self.page.result(step, named=False)

    def answer(self, name: str) -> None:
        page, points = self.page, self.query_points()
        if name not in self.BY_QUERY:
            super().answer(name)
        elif len(points) == 1:
            page.show_answer(self.work[name, 0])
        else:
            page.say(f"answer.{name}")
            values = (page.result(self.work[name, q])._replace(boxed=True) for q in range(len(points)))
            page.bullets(page.phrase("answer.at", point=p, value=v) for p, v in zip(points, values, strict=True))

    def check(self) -> None:
        page = self.page
        if self.samples.queries and page.wants("projections"):
            keys = ["foot", "back"] if page.wants("distances") else ["foot"]
        elif self.samples.queries and page.wants("distances"):
            keys = ["foot"]
        else:
            keys = ["origin"] * page.wants("origin_distance") + ["unit"]
        for key in keys:
            foot = page.result(self.work["projections", 0]) if key == "foot" else ()
            normal = page.plain(self.work.values["normal"], r"\mathbf{n}")
            page.say(f"check.{key}", point=self.query_points()[:1], foot=foot, normal=normal)
            page.show(page.working(self.checks[key].left, formula=key == "unit"))


SHEET = HyperplaneSheet
