"""The sheet of given discriminants: the boundaries, each class's inequalities, and each point's values and verdict."""

from solver.document.blocks import Chain, Inline
from solver.document.page import Slot
from solver.exact.values import Scalar
from solver.kinds.functions.discriminants import Discriminants, Probe, Subscript
from solver.kinds.functions.given import is_constant
from solver.kinds.functions.given_sheet import FunctionSheet, known_sign
from solver.kinds.functions.regions import Standing
from solver.steps.formula import Quantity, Term
from solver.steps.recorder import Step

_CHECKED_EDGES = 6


class DiscriminantsSheet(FunctionSheet[Discriminants, list[Standing], list[Probe]]):
    BY_QUERY = ("scores",)
    DRAWN_FROM = ("boundaries", "scores")

    @property
    def letter(self) -> Chain:
        return self.page.maths(self.problem.letter)

    def function(self, subscript: Subscript) -> Chain:
        return self.page.maths(self.problem.called(subscript))

    def functions(self) -> list[Inline]:
        problem = self.problem
        return [self.as_given(f, problem.called(s)) for f, s in zip(problem.functions, problem.subscripts, strict=True)]

    def givens(self) -> None:
        page, problem = self.page, self.problem
        classes: list[Slot] = [self.called(label) for label in range(len(self.names))]
        page.say("question.functions", classes=classes, count=len(problem.functions))
        page.bullets(self.functions())
        first, second = problem.subscripts[0] if problem.subscripts[0] == (1, 0) else (0, 1)
        page.say(
            f"rule.{problem.rule}",
            d=self.letter,
            function=self.function(problem.subscripts[0]),
            first=self.omega(first),
            second=self.omega(second),
        )

    def inserted(self, field: str) -> Slot | None:
        if field == "functions":
            return self.page.commas(self.functions(), "list.groups")
        return super().inserted(field)

    def conventions(self) -> list[Inline]:
        ties = self.problem.ties
        is_needed = ties != "none" or any(found.touching for found in self.outcome)
        return [self.page.phrase(f"ties.{ties}")] if is_needed and self.page.wants("decisions") else []

    def rules(self) -> list[Inline]:
        """Whether or not a point is on a boundary, which is for the student to find."""
        return [self.page.phrase(f"ties.{self.problem.ties}")] * self.page.wants("decisions")

    def working(self) -> None:
        page, problem = self.page, self.problem
        given = zip(problem.functions, problem.subscripts, strict=True)
        if by_weights := [self.written_out(f, problem.called(s)) for f, s in given if f.weights]:
            page.step("written_out")
            page.show(*by_weights)
        if page.wants("boundaries"):
            self.find_the_boundaries()
        if page.wants("regions"):
            self.find_the_regions()
        if self.samples.queries and page.wants("scores"):
            self.classify()

    def find_the_boundaries(self) -> None:
        page, problem = self.page, self.problem
        page.step("boundaries.max" if problem.rule == "max" else "boundaries.given", d=self.letter)
        if problem.rule == "max":
            page.show(*(Step("", problem.called(pair), edge, edge.value) for pair, edge in problem.edges.items()))
        else:
            page.bullets(self.boundaries() or [page.phrase("answer.none")])
        if constant := [self.function(own) for own, edge in problem.edges.items() if is_constant(edge.value)]:
            page.say("boundaries.constant", functions=list[Slot](constant), count=len(constant))

    def boundaries(self, *, boxed: bool = False) -> list[Inline]:
        subscripts = [own for own, edge in self.problem.edges.items() if not is_constant(edge.value)]
        return [
            self.page.phrase(
                "boundaries.between" if self.problem.rule != "one-vs-rest" else "boundaries.rest",
                classes=[self.omega(label) for label in ((0, 1) if self.problem.rule == "sign" else sorted(own))],
                equation=self.equated_to_zero(function)._replace(boxed=boxed),
            )
            for own, function in zip(subscripts, self.work.values["boundaries"], strict=True)
        ]

    def inequalities(self, label: int, *, boxed: bool = False) -> Inline:
        edges = list(self.problem.edges.values())
        own = (self.inequality(edges[edge].value, side) for edge, side in self.problem.conditions[label])
        return self.page.commas(chain._replace(boxed=boxed) for chain in own)

    def find_the_regions(self) -> None:
        page, problem = self.page, self.problem
        page.step(f"regions.{problem.rule}", d=self.letter)
        if page.in_full and problem.rule != "sign":
            page.go_on(f"regions.{problem.rule}.derivation", d=self.letter)
        subscripts = list(problem.edges)
        page.table(
            [page.phrase(f"table.{heading}") for heading in ("class", "signs", "inequalities")],
            (
                [
                    self.called(label),
                    page.commas(self.signed(self.function(subscripts[edge]), side) for edge, side in own),
                    self.inequalities(label),
                ]
                for label, own in enumerate(problem.conditions)
            ),
        )
        if empty := [self.called(label) for label in problem.empty_regions]:
            page.say("regions.empty", classes=list[Slot](empty), count=len(empty))

    def classify(self) -> None:
        page, problem, work = self.page, self.problem, self.work
        points, count = self.query_points(), len(problem.functions)
        is_decided = page.wants("decisions") and "decisions" in work.values
        page.step("scores")
        for q in range(len(points) if page.in_full else 1):
            (page.say if q else page.go_on)("scores.at", point=points[q])
            with page.writing(page.numbers.apart([s for s in work.values["scores"][q] if s.is_number])):
                page.show(*(self.scored(page.working(work["scores", q, k], named=True), q, k) for k in range(count)))
        if len(points) > 1:
            page.say("scores.all")
            page.table(
                [page.phrase("table.point"), *map(self.function, problem.subscripts)]
                + [page.phrase("table.decision")] * is_decided,
                (
                    [page.plain(point), *self.cells(q), *([self.ruling(q)] if is_decided else [])]
                    for q, point in enumerate(self.samples.queries)
                ),
            )
        if is_decided:
            page.step("decide")
            if problem.rule == "pairwise":
                page.go_on("decide.turned", d=self.letter)
            self.one_or_list([self.reason(q) for q in range(len(points))])

    def scored(self, chain: Chain, q: int, k: int) -> Chain:
        return chain if self.problem.rule == "max" else self.with_its_sign(chain, self.work.values["scores"][q][k])

    def cells(self, q: int) -> list[Slot]:
        scores = self.work.values["scores"][q]
        page = self.page.with_numbers(self.page.numbers.apart([score for score in scores if score.is_number]))
        return [self.scored(page.result(self.work["scores", q, k], named=False), q, k) for k in range(len(scores))]

    def ruling(self, q: int) -> Inline:
        decision = self.work.values["decisions"][q]
        if decision is None and not self.outcome[q].touching:
            return self.page.phrase("table.indefinite")
        return self.verdict(decision)

    def reason(self, q: int) -> Inline:
        """Why a point has its class, or none."""
        page, problem, found = self.page, self.problem, self.outcome[q]
        point, decision = self.query_points()[q], self.work.values["decisions"][q]
        if found.inside:
            (label,) = found.inside
            facts = self.function((label,)) if problem.rule == "max" else self.signs_for(label, q)
            key = "decide.greatest" if problem.rule == "max" else "decide.signs"
            return page.phrase(key, point=point, facts=facts, verdict=self.verdict(decision))
        if found.touching:
            tied: list[Slot] = [self.called(label) for label in found.touching]
            if len(tied) > 1:
                return page.phrase(f"tie.{problem.ties}", point=point, tied=tied, first=tied[0], last=tied[-1])
            key = "decide.edge.open" if decision is None else "decide.edge.closed"
            return page.phrase(key, point=point, facts=self.signs_for(found.touching[0], q), verdict=tied[0])
        scores: list[Scalar] = self.work.values["scores"][q]
        if problem.rule == "one-vs-rest":
            positive: list[Slot] = [self.function((i,)) for i, score in enumerate(scores) if known_sign(score) == 1]
            return page.phrase("decide.several" if positive else "decide.no_class", point=point, functions=positive)
        losses: list[Slot] = []
        for label, own in enumerate(problem.conditions):
            pair = next(problem.subscripts[edge] for edge, side in own if known_sign(scores[edge]) == -side)
            losses.append(page.phrase("decide.loses", loser=self.omega(label), winner=self.omega(sum(pair) - label)))
        return page.phrase("decide.beaten", point=point, losses=page.series(losses, "clauses"))

    def signs_for(self, label: int, q: int) -> Inline:
        """The signs that a class needs, with each pair's function turned to face it."""
        page, problem = self.page, self.problem
        facts: list[Slot] = []
        for edge, side in problem.conditions[label]:
            subscript, score = problem.subscripts[edge], self.work.values["scores"][q][edge]
            value: Term = Quantity(score)
            if problem.rule == "pairwise" and side < 0:
                subscript, value = subscript[::-1], -value
            fact = page.working(Step("", problem.called(subscript), value, value.value), named=True)
            facts.append(self.with_its_sign(fact, value.value))
        return page.series(facts, "clauses")

    def answer(self, name: str) -> None:
        page = self.page
        if name == "boundaries" and not self.work.values[name]:
            page.say("answer.no_boundary")
        elif name == "boundaries":
            page.say("answer.boundaries", count=len(self.work.values[name]))
            page.bullets(self.boundaries(boxed=True))
            if self.problem.rule == "max" and len(self.names) > 2:
                page.say("answer.where_greatest")
        elif name == "regions":
            page.say("answer.regions")
            page.bullets(map(self.region, range(len(self.names))))
            if self.problem.rule in ("one-vs-rest", "pairwise"):
                page.say("answer.elsewhere")
        else:
            super().answer(name)

    def region(self, label: int) -> Inline:
        solved = self.solved_for_x(self.problem.regions[label])
        key = "empty" if label in self.problem.empty_regions else "solved" if solved else "plain"
        own = self.inequalities(label, boxed=True)
        return self.page.phrase(f"answer.region.{key}", name=self.called(label), inequalities=own, intervals=solved)

    def answer_decisions(self) -> None:
        page, sentences = self.page, []
        decisions = self.work.values["decisions"]
        for point, decision, found in zip(self.query_points(), decisions, self.outcome, strict=True):
            key = "decision" if decision is not None else ("indefinite", "edge", "tie")[min(len(found.touching), 2)]
            sentences.append(page.phrase(f"answer.{key}", point=point, verdict=self.verdict(decision, boxed=True)))
        self.one_or_list(sentences)

    def one_or_list(self, sentences: list[Inline]) -> None:
        if len(sentences) == 1:
            self.page.go_on("sheet.sentence", sentence=sentences[0])
        else:
            self.page.bullets(sentences)

    def check(self) -> None:
        page, problem, probe = self.page, self.problem, self.checks[0]
        if probe.label is not None:
            page.say("check.inner")
            page.go_on("scores.at", point=self.point(probe.point))
            values = (problem.at(function.formula, probe.point) for function in problem.functions)
            steps = (Step("", problem.called(s), v, v.value) for s, v in zip(problem.subscripts, values, strict=True))
            page.show(*(page.working(step, named=True) for step in steps))
            header = [
                page.phrase("table.point"),
                *map(self.function, problem.subscripts),
                page.phrase("table.decision"),
            ]
            page.table(header, (self.tried(own, own.label) for own in self.checks if own.label is not None))
            return
        is_query = bool(self.samples.queries)
        key = "check.general" if not is_query else "check.differences" if problem.rule == "max" else "check.query"
        page.say(key, point=self.point(probe.point))
        chains = []
        for equality in probe.edges[:_CHECKED_EDGES]:
            direct = page.working(equality.right).links[:1] if problem.rule == "max" and is_query else ()
            chains.append(Chain((*page.working(equality.left).links, *direct)))
        page.show(*chains)

    def tried(self, probe: Probe, label: int) -> list[Slot]:
        page, problem = self.page, self.problem
        values = (page.working(problem.at(f.formula, probe.point), numbers=False) for f in problem.functions)
        return [page.plain(probe.point), *values, self.omega(label)]


SHEET = DiscriminantsSheet
