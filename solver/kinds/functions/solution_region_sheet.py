"""The solution region's sheet: the inequalities, then the cone and a solution in it, or the proof that it is empty."""

from typing import Any

from solver.document.blocks import Chain, Inline
from solver.document.page import Slot
from solver.exact import linear
from solver.exact.compare import sign
from solver.exact.separation import Inseparable, Separable
from solver.exact.values import ZERO, Variable, Vector
from solver.kinds.functions.solution_region import Checks, SolutionRegion, candidate_name, edge_name
from solver.kinds.sample_sheet import SampleSheet
from solver.kinds.training.augmenting import row_name
from solver.steps.formula import Quantity

_ROWS = 30
_SPELLED_WEIGHTS = 6


class SolutionRegionSheet(SampleSheet[SolutionRegion, Separable | Inseparable, Checks]):
    DRAWN_FROM = ("separable", "edges", "w", "accepted")

    @property
    def rows(self) -> list[Vector]:
        return list(self.work.values["normalized"])

    @property
    def weights(self) -> Vector:
        """The entries of w, as unknowns."""
        return tuple(Variable(f"w{i + 1}", real=True) for i in range(len(self.rows[0])))

    @property
    def is_decided(self) -> bool:
        """Whether the question needs to know if there is a solution."""
        return self.page.wants("separable", "multipliers", "edges", "w")

    @property
    def boundary(self) -> str:
        return "origin" if self.problem.bias == "none" else "any"

    def candidates(self) -> list[Slot]:
        return [self.page.plain(v, candidate_name(c)) for c, v in enumerate(self.problem.candidates)]

    def givens(self) -> None:
        self.give_samples()
        self.page.say(f"question.{self.problem.bias}")
        if self.problem.candidates:
            self.page.go_on("question.candidates", count=len(self.problem.candidates), candidates=self.candidates())

    def inserted(self, field: str) -> Slot | None:
        return self.candidates() if field == "candidates" else super().inserted(field)

    def conventions(self) -> list[Inline]:
        return [self.page.phrase("strict")] if self.is_decided or self.page.wants("accepted") else []

    def working(self) -> None:
        page = self.page
        self.map_features()
        if page.wants("normalized"):
            self.list_the_inequalities()
        if self.is_decided and self.checks.proof:
            page.step("proof")
            page.show(self.checks.proof)
            page.say("proof.so")
        elif self.is_decided:
            self.find_a_solution()
        if self.problem.candidates and page.wants("candidate_scores"):
            self.test_the_candidates()

    def list_the_inequalities(self) -> None:
        page = self.page
        page.step("normalise", augment=page.phrase(f"normalise.{self.problem.bias}"))
        shown = page.abridged(range(len(self.rows)), _ROWS)
        is_spelled = len(self.weights) <= _SPELLED_WEIGHTS
        if is_spelled:
            page.go_on("normalise.unknowns", weights=page.plain(self.weights))

        def cells(i: int) -> list[Slot]:
            row = self.work["normalized", i]
            demand = Chain.of(page.box(linear.dot(self.weights, row.value))).then(">", page.box(ZERO))
            inequality: Slot = demand if any(row.value) else page.phrase("normalise.impossible")
            return [self.sample(i), self.called(self.samples.labels[i]), page.result(row), *[inequality] * is_spelled]

        headings = ("sample", "class", "normalized", *["inequality"] * is_spelled)
        page.table([page.phrase(f"table.{h}") for h in headings], [None if i is None else cells(i) for i in shown])
        page.say_what_is_left_out(shown)
        if page.in_full:
            page.say("normalise.derivation")

    def find_a_solution(self) -> None:
        page, work = self.page, self.work
        if "edges" in work:
            self.list_the_edges()
            if not page.wants("w", "separable"):
                return
        page.step("solution.from_edges" if "edges" in work else "solution.found")
        page.show(work["w"])
        shown = page.abridged(range(len(self.rows)), _ROWS)
        rows: list[list[Slot] | None] = [
            None if i is None else [page.maths(row_name(i)), self.signed(page.working(work["scores", i]), 1)]
            for i in shown
        ]
        page.say("solution.scores")
        page.table([page.phrase("table.sample"), page.maths(r"\mathbf{w}^T\mathbf{y}")], rows)
        page.say_what_is_left_out(shown)
        page.say("solution.function")
        page.show(work["g"])

    def list_the_edges(self) -> None:
        page = self.page
        page.step("edges.plane" if len(self.weights) == 2 else "edges.space")
        rows: list[list[Slot]] = []
        for n, edge in enumerate(self.work.values["edges"]):
            scores = [linear.dot(edge, row) for row in self.rows]
            across: list[Slot] = [page.maths(row_name(i)) for i, score in enumerate(scores) if sign(score) == 0]
            listed = page.commas(map(page.plain, scores), "list.numbers")
            rows.append([page.commas(across), page.result(Quantity(edge, edge_name(n))), listed])
        page.table([page.phrase(f"table.{heading}") for heading in ("across", "edge", "edge_scores")], rows)
        page.say("edges.region", region=self.region())

    def region(self) -> Chain:
        count = len(self.work.values["edges"])
        terms = [f"c_{{{n + 1}}}{edge_name(n)}" for n in range(count)]
        return self.page.maths(" + ".join(terms if count <= 4 else [terms[0], r"\ldots", terms[-1]]))

    def test_the_candidates(self) -> None:
        page, work = self.page, self.work
        page.step("candidates")
        pairs = [(c, i) for c in range(len(self.problem.candidates)) for i in range(len(self.rows))]
        shown = page.abridged(pairs)
        rows: list[list[Slot] | None] = []
        for position, pair in enumerate(shown):
            if pair is None:
                rows.append(None)
                continue
            c, i = pair
            step = work["candidate_scores", c, i]
            side = sign(step.value)
            name: Slot = page.maths(candidate_name(c)) if i == 0 or shown[position - 1] is None else ""
            remark: Slot = "" if side > 0 else page.phrase("candidates.zero" if side == 0 else "candidates.negative")
            rows.append([name, page.maths(row_name(i)), self.signed(page.working(step), side), remark])
        page.table(
            [page.phrase("table.candidate"), page.phrase("table.sample"), page.maths(r"\mathbf{v}^T\mathbf{y}"), ""],
            rows,
        )
        if None in shown:
            page.say("candidates.abridged", count=len(pairs))

    def listed(self, value: Any) -> Slot:
        return self.page.phrase("answer.none") if value is None else super().listed(value)

    def answer(self, name: str) -> None:
        page, values = self.page, self.work.values
        if name == "separable":
            page.say(f"result.{'separable' if values[name] else 'inseparable'}.{self.boundary}")
        elif name == "w" and values[name] is None:
            page.go_on("result.no_solution")
        elif name == "w":
            page.go_on("result.solution")
            super().answer(name)
        elif name == "edges":
            page.say("result.edges")
            page.show(*(page.plain(u, edge_name(n))._replace(boxed=True) for n, u in enumerate(values[name])))
        elif name == "accepted":
            page.bullets(map(self.judged, range(len(values[name]))))
        else:
            super().answer(name)

    def judged(self, c: int) -> Inline:
        page = self.page
        failed = [i for i, score in enumerate(self.work.values["candidate_scores"][c]) if sign(score) <= 0]
        named = [page.maths(r"\ldots" if i is None else row_name(i)) for i in page.abridged(failed, 12)]
        candidate = page.plain(self.problem.candidates[c], candidate_name(c))
        return page.phrase("result.rejected" if failed else "result.accepted", candidate=candidate, samples=list(named))

    def check(self) -> None:
        page, checks = self.page, self.checks
        if not self.is_decided:
            page.say("check.normalized")
            page.show_equality(checks.rows)
        elif checks.meeting and (alone := self.class_that_cancels()) is not None:
            page.say("check.meeting.alone", name=self.omega(alone))
            page.show(checks.meeting[alone])
        elif checks.meeting:
            page.say(f"check.meeting.{self.boundary}")
            page.show(checks.meeting.left, checks.meeting.right)
        else:
            page.say("check.sides", function=page.result(self.work["g"]))
            shown = page.abridged(range(len(self.rows)), 20)
            rows = [None if i is None else self.side(i) for i in shown]
            page.table([page.phrase("table.sample"), page.phrase("table.class"), page.maths(r"g(\mathbf{x})")], rows)
            if None in shown:
                page.say("check.the_rest", count=len(self.rows))

    def class_that_cancels(self) -> int | None:
        """With no bias, the proof may use the samples of one class alone."""
        used = {label for label, m in zip(self.samples.labels, self.work.values["multipliers"], strict=True) if m != 0}
        return used.pop() if len(used) == 1 else None

    def side(self, i: int) -> list[Slot]:
        score = self.checks.sides[i]
        chain = self.signed(self.page.working(score), sign(score.value))
        return [self.sample(i), self.called(self.samples.labels[i]), chain]


SHEET = SolutionRegionSheet
