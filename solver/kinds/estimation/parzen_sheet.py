"""The Parzen sheet: each window's share, their sum and the volume; or, with no query, the estimate as a formula."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from solver.document import boxes
from solver.document.blocks import Chain, Inline
from solver.document.boxes import Atom, Box, Fraction
from solver.document.numbers import Numbers
from solver.document.page import Slot
from solver.document.tex_reader import tex
from solver.exact.charts import Interval
from solver.exact.numeric import approximate, as_numerical
from solver.exact.ranking import greatest
from solver.exact.values import ONE, Vector, scalars
from solver.kinds.estimation.density import estimate_name
from solver.kinds.estimation.density_sheet import LISTED_SAMPLES, DensitySheet
from solver.kinds.estimation.parzen import Outcome, Parzen
from solver.kinds.estimation.parzen_check import Checks, Recount
from solver.kinds.features import general_point, points_worked_on
from solver.kinds.wide import abridged_vectors
from solver.steps.formula import Quantity
from solver.steps.recorder import Step

_CHECKS_SHOWN = 6
_SHORT_FORM = 20
"""A longer sum of exponentials says less than its decimal."""


class ParzenSheet(DensitySheet[Parzen, Outcome, Checks]):
    BY_QUERY = ("mapped", "u", "windows", "sums", "density", "densities", "scores")
    DRAWN_FROM = ("density", "densities", "formula")

    @property
    def sort(self) -> str:
        return "classes" if self.problem.classifies else "one_class"

    @cached_property
    def adds_in_decimals(self) -> bool:
        """A sum of normal windows is added up so, as it is by hand."""
        sums = scalars(self.work.values.get("sums", []))
        return self.problem.window == "normal" and all(value.is_number for value in sums)

    @property
    def in_sums(self) -> Numbers:
        return replace(self.page.numbers, longest_form=0) if self.adds_in_decimals else self.page.numbers

    def telling_apart(self, scores: Any) -> Numbers:
        numbers = [score for score in scalars(scores) if score.is_number]
        return self.in_sums.apart([as_numerical(approximate(own)) if own.is_Add else own for own in numbers])

    def givens(self) -> None:
        problem, page, h = self.problem, self.page, self.problem.width_name
        self.give_samples()
        width = page.maths(h) if str(problem.width) == h else page.plain(problem.width, h)
        scaled = self.general(f"#u = (#x - #x_i)/{h}")
        page.say(f"question.{self.sort}", window=page.phrase(f"window.{problem.window}"), width=width, u=scaled)
        page.show(self.window_formula())
        if problem.priors:
            given = [page.plain(p, rf"P(\omega_{{{label + 1}}})") for label, p in enumerate(problem.priors)]
            page.say("question.priors", priors=given)
        elif problem.classifies:
            page.say("question.frequencies")

    def window_formula(self) -> Chain:
        problem, d = self.problem, self.samples.dimension
        if problem.window == "box":
            size = r"\lvert u \rvert" if d == 1 else r"\max_j \lvert u_j \rvert"
            within = tex(rf"{size} {'≤' if problem.edge == 'inside' else '<'} 1/2")
            body = self.cases([(boxes.number(1), within)], has_zero=True)
        elif problem.window == "triangle":
            body = tex(r"\max(0, 1 - \lvert u \rvert)" if d == 1 else r"\prod_j \max(0, 1 - \lvert u_j \rvert)")
        else:
            scale = {1: r"\sqrt{2\pi}", 2: r"2\pi"}.get(d, rf"(2\pi)^{{{f'{d}/2' if d % 2 else d // 2}}}")
            square = "u^2" if d == 1 else r"\mathbf{u}^T\mathbf{u}"
            body = tex(rf"\frac{{1}}{{{scale}}} e^{{-{square}/2}}")
        return self.general(r"\varphi(#u)").then("=", body)

    def conventions(self) -> list[Inline]:
        return [*[self.page.phrase(f"edge.{self.problem.edge}")] * (self.problem.window == "box"), *self.rules()]

    def rules(self) -> list[Inline]:
        decides = self.problem.classifies and self.page.wants("decisions", "thresholds")
        has_regions = self.problem.classifies and self.problem.is_in_pieces and self.page.wants("thresholds")
        return [*[self.page.phrase(f"tied.{self.problem.ties}")] * decides, *[self.page.phrase("beyond")] * has_regions]

    def working(self) -> None:
        page, work = self.page, self.work
        self.map_features()
        if page.in_full and page.wants("volume"):
            page.step("derivation")
        if page.wants("volume"):
            self.state_the_estimate()
        if self.problem.classifies and page.wants("priors"):
            page.step("priors.given" if self.problem.priors else "priors.counted")
            page.show(*(work["priors", label] for label in self.problem.classes))
        if self.samples.queries and page.wants("u"):
            for q in range(self.queries_in_full):
                self.tabulate_windows(q)
                self.add_up(q)
            if self.queries_in_full < len(self.samples.queries):
                self.tabulate_queries()
        if "formula" in work.values:
            self.find_formula()
        if "boundaries" in work.values and page.wants("boundaries", "thresholds"):
            self.find_regions()

    def state_the_estimate(self) -> None:
        page, h = self.page, self.problem.width_name
        page.step(f"estimate.{self.sort}", count=len(self.samples.points))
        name, count, over = (
            (r"#x \mid \omega_j", "N_j", r"_{#x_i \in \omega_j}")
            if self.problem.classifies
            else ("#x", "N", "_{i=1}^N")
        )
        window = rf"\varphi\left(\frac{{#x - #x_i}}{{{h}}}\right)"
        page.show(self.general(rf"\hat{{p}}({name}) = \frac{{1}}{{{count} V}} \sum{over} {window}"))
        page.say("estimate.volume", count=self.samples.dimension)
        page.show(self.work["volume"])

    def tabulate_windows(self, q: int) -> None:
        page, work, problem, samples = self.page, self.work, self.problem, self.samples
        has_heights, everyone = page.wants("windows"), range(len(samples.points))
        page.step("shares.again" if q else "shares.first", point=self.query_points()[q], u=self.general("#u_i"))
        if q == 0 and has_heights and problem.window != "box" and not problem.is_numerical:
            page.go_on("shares.example")
            page.show(work["u", 0, 0], page.working(work["windows", 0, 0], named=True))
        is_short = len(everyone) <= LISTED_SAMPLES or page.in_full or not has_heights
        listed = [i for i in everyone if is_short or work.values["windows"][q][i] != 0]
        shown = abridged_vectors(page, listed, samples.dimension)

        def row(i: int) -> list[Slot]:
            height = page.working(work["windows", q, i], numbers=problem.window == "triangle")
            owner = [self.called(samples.labels[i])] * problem.classifies
            return [self.sample(i), *owner, page.working(work["u", q, i]), *[height] * has_heights]

        header: list[Slot] = [page.phrase("table.sample"), *[page.phrase("table.class")] * problem.classifies]
        header += [self.general("#u_i"), *[self.general(r"\varphi_i = \varphi(#u_i)")] * has_heights]
        if shown:
            page.table(header, [None if i is None else row(i) for i in shown])
        page.say_what_is_left_out(shown)
        if len(listed) < len(everyone):
            page.say("shares.zeros")
        if has_heights:
            self.say_edges(q)

    def say_edges(self, q: int) -> None:
        scaled = enumerate(self.work.values["u"][q])
        if on_edge := [self.sample(i) for i, u in scaled if self.problem.kernel.has_on_its_edge(tuple(scalars(u)))]:
            point = self.query_points()[q]
            self.page.say(f"on_edge.{self.problem.edge}", point=point, samples=on_edge, count=len(on_edge))

    def add_up(self, q: int) -> None:
        page, work, problem = self.page, self.work, self.problem
        if not page.wants("sums"):
            return
        names = ["sums", *["densities" if problem.classifies else "density"] * page.wants("density", "densities")]
        page.say(f"add.{self.sort}.{'box' if problem.window == 'box' else 'smooth'}")
        with page.writing(self.in_sums):
            if not problem.classifies:
                page.show(*(work[name, q] for name in names))
                return
            page.show(*(work[name, q, label] for label in problem.classes for name in names))
        if page.wants("scores"):
            self.decide(q)

    def decide(self, q: int) -> None:
        page, work = self.page, self.work
        page.step("decide", point=self.query_points()[q])
        with page.writing(self.telling_apart(work.values["scores"][q])):
            page.show(*(work["scores", q, label] for label in self.problem.classes))
        if ("decisions", q) in work and page.wants("decisions") and not self.say_any_tie(q):
            page.say("decide.winner", verdict=self.verdict(work.values["decisions"][q]))

    def say_any_tie(self, q: int) -> bool:
        scores, point = self.work.values["scores"][q], self.query_points()[q]
        if not any(self.work.values["sums"][q]):
            self.page.say("decide.empty", point=point)
        if len(best := greatest(scores)) > 1:
            self.say_tie(point, best, self.problem.ties)
        return len(best) > 1

    def tabulate_queries(self) -> None:
        page, work, problem = self.page, self.work, self.problem
        others = range(self.queries_in_full, len(self.samples.queries))
        names = ["densities", "scores"] if problem.classifies else ["sums", "density"]
        decides = len(work.values.get("decisions", [])) == len(self.samples.queries)
        page.step("others")
        rows: list[list[Slot]] = []
        for q in others:
            with page.writing(self.telling_apart(work.values[names[1]][q])):
                cells = [self.listed(work.values[name][q]) for name in names]
            verdict = [self.verdict(work.values["decisions"][q])] if decides else []
            rows.append([page.plain(self.samples.queries[q]), *cells, *verdict])
        page.table([page.phrase(f"table.{name}") for name in ("point", *names, *["decision"] * decides)], rows)
        for q in others:
            self.say_edges(q)
            if decides:
                self.say_any_tie(q)

    def find_formula(self) -> None:
        page, estimates, problem = self.page, self.outcome.estimates, self.problem
        page.step("formula.written" if estimates else "formula.too_long")
        for label in range(len(estimates)):
            page.show(self.sum_of_windows(label))
        if not estimates or not estimates[0].pieces:
            return
        page.step(f"formula.{problem.window}", reach=problem.kernel.reach)
        for label, estimate in enumerate(estimates):
            members, rows = self.samples.members(label), []
            places = [self.samples.points[i][0] for i in members]
            for piece in (piece for piece in estimate.pieces if piece.formula != 0):
                low, high = piece.interval
                ends = (low,) if low == high else self.probes(piece.interval)
                near = sorted({i for x in ends for i in problem.kernel.covering(places, x)})
                covering = page.commas(self.sample(members[i]) for i in near)
                cells = (self.piece_formula(piece.formula / factor) for factor in (estimate.factor, ONE))
                rows.append([self.where(piece), covering, *map(Chain.of, cells)])
            header = [page.phrase(f"table.{name}") for name in ("stretch", "covering", "sums")]
            page.table([*header, page.maths(estimate_name(self.samples, label))], rows)

    def probes(self, interval: Interval) -> Vector:
        """One window may end just where another begins, so that a piece has more than one set of them."""
        reach = self.problem.kernel.reach
        ends = {x + side * reach for (x,) in self.samples.points for side in (-1, 1)}
        return tuple(part.simple_point() for part in interval.cut_at(sorted(filter(interval.holds, ends))))

    def sum_of_windows(self, label: int) -> Chain:
        samples, points = self.samples, points_worked_on(self.samples, self.work)
        general, width = general_point(samples).value, self.exactly(self.problem.width)

        def window(sample: Vector) -> Box:
            gaps = (Fraction(self.exactly(x - c), width) for x, c in zip(general, sample, strict=True))
            return boxes.row(Atom("φ"), boxes.bracketed(boxes.joined(gaps)))

        divisor = boxes.product([boxes.number(len(samples.members(label))), self.exactly(self.work.values["volume"])])
        terms = [window(points[i]) for i in samples.members(label)]
        return self.estimate_is(_times_sum(Fraction(boxes.number(1), divisor), terms), label)

    def find_regions(self) -> None:
        page, regions = self.page, self.outcome.regions
        page.step("regions.straight" if regions else "regions.curved")
        rows: list[list[Slot]] = [
            [page.interval(*interval), *(Chain.of(self.piece_formula(g)) for g in scores), list(map(self.omega, best))]
            for interval, scores, best in regions
        ]
        if rows:
            scores = [page.maths(f"g_{{{label + 1}}}") for label in self.problem.classes]
            page.table([page.phrase("table.stretch"), *scores, page.phrase("table.greatest")], rows)
            page.say("regions.empty")

    def asked(self, name: str) -> Inline:
        if name == "boundaries" and self.work.values[name] is None:
            return self.page.phrase("ask.rule")
        return self.page.phrase(f"ask.estimates.{self.sort}") if name == "formula" else super().asked(name)

    def stated(self, name: str, value: Any) -> Slot:
        page = self.page
        with page.writing(replace(page.numbers, longest_form=_SHORT_FORM)):
            if name not in ("densities", "scores", "sums", "priors") or not self.problem.classifies:
                return super().stated(name, value)
            names = [self.work[(name, c) if name == "priors" else (name, 0, c)].name for c in self.problem.classes]
            return [page.result(Quantity(*named))._replace(boxed=True) for named in zip(value, names, strict=True)]

    def answer(self, name: str) -> None:
        page, values = self.page, self.work.values
        if name == "formula":
            self.answer_formula()
            if values.get("boundaries", []) is None and "boundaries" not in self.work.needed and page.wants("priors"):
                self.state_the_rule()
        elif name not in ("boundaries", "regions"):
            super().answer(name)
        elif values[name] is None:
            self.state_the_rule()
        else:
            page.say("answer.regions")
            reached = Interval(self.outcome.regions[0].interval.low, self.outcome.regions[-1].interval.high)
            stretches = zip(reached.cut_at(values["thresholds"]), values["regions"], strict=True)
            page.bullets(
                page.phrase("answer.region", where=page.interval(*at)._replace(boxed=True), verdict=self.verdict(own))
                for at, own in stretches
            )

    def state_the_rule(self) -> None:
        self.page.say("answer.rule", x=self.general("#x"), score=self.general(r"P(\omega_j)\hat{p}(#x \mid \omega_j)"))

    def answer_formula(self) -> None:
        page = self.page
        if not self.outcome.estimates:
            page.say("answer.too_long")
        for label, (factor, pieces) in enumerate(self.outcome.estimates):
            if pieces:
                self.answer_in_pieces(pieces, label)
            elif self.problem.window == "normal":
                body = _times_sum(page.formula(factor), list(map(self.bell, self.samples.members(label))))
                page.show(self.estimate_is(body, label)._replace(boxed=True))
            else:
                page.show(self.sum_of_windows(label)._replace(boxed=True))

    def bell(self, position: int) -> Box:
        """One sample's normal window without its constant, with the sample as it was typed."""
        sample = points_worked_on(self.samples, self.work)[position]
        general = general_point(self.samples).value
        gaps = (self.exactly(x - c) for x, c in zip(general, sample, strict=True))
        squares = boxes.joined((boxes.raised(boxes.as_base(gap), boxes.number(2)) for gap in gaps), boxes.PLUS)
        spread = boxes.as_base(self.exactly(2 * self.problem.width**2))
        return boxes.raised(Atom("e"), boxes.row(boxes.NEGATIVE, boxes.as_operand(squares), Atom("/"), spread))

    def check(self) -> None:
        page, checks, window = self.page, self.checks, self.problem.window
        of_formula = bool(checks.at_samples)
        if checks.areas:
            page.say("check.area")
            page.show(*map(page.working, checks.areas))
            return
        page.say(f"check.{window}", h=page.maths(self.problem.width_name))
        if of_formula:
            page.go_on("check.at_samples")
        if of_formula and checks.stand_ins:
            given = page.stand_ins(checks.stand_ins)
            page.go_on("check.with_values", values=given)
        for again in (checks.at_samples if of_formula else checks.at_queries)[:_CHECKS_SHOWN]:
            self.show_recount(again)

    def show_recount(self, again: Recount) -> None:
        page, point = self.page, self.point(again.point)
        place = page.phrase(f"check.place.{self.sort}", point=point, name=self.omega(again.label))
        if self.problem.window == "normal" or len(again.near) > LISTED_SAMPLES:
            page.say("check.all", place=place)
        elif again.near:
            page.say("check.near", place=place, samples=[self.sample(i) for i in again.near], count=len(again.near))
        else:
            page.say("check.none", place=place)
        with page.writing(replace(page.numbers, longest_form=_SHORT_FORM)):
            name = estimate_name(self.samples, again.label) * (len(again.near) > LISTED_SAMPLES)
            page.show(page.working(Step(name, name, again.density, again.density.value), named=True))


def _times_sum(factor: Box, terms: list[Box]) -> Box:
    return boxes.row(factor, boxes.bracketed(boxes.joined(terms, boxes.PLUS)) if terms[1:] else terms[0])


SHEET = ParzenSheet
