"""The middle of both Gaussian sheets: the discriminant functions, the boundaries and their shapes, and the samples."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any, ClassVar

from solver.document.blocks import Chain, Inline
from solver.document.page import Detail, Slot
from solver.exact import linear
from solver.exact.compare import equal, least, sign
from solver.exact.values import ZERO, Scalar, scalars, square_root, tidy
from solver.kinds.features import general_point
from solver.kinds.gaussian.functions import at_point
from solver.kinds.gaussian.model import Fit
from solver.kinds.gaussian.model_sheet import Model, ModelSheet
from solver.kinds.gaussian.quadratics import ONE_SIDED, Quadratic
from solver.steps.formula import Labelled, Quantity
from solver.steps.recorder import Step

_LISTED_SAMPLES = 24
_SUBSTITUTED = ("query_scores", "linear_scores")
_WITH_A_CENTRE = ("circle", "ellipse", "hyperbola", "crossing-lines", "sphere", "ellipsoid", "hyperboloid", "cone")


class FunctionsSheet(ModelSheet[Model]):
    SYMBOLS: ClassVar[dict[str, str]] = {"d2": "D_#^2", "distances": "D_#", "query_scores": r"g(\mathbf{x})"}

    @property
    def is_too_long(self) -> bool:
        """Whether a function is better given by its coefficients than multiplied out."""
        return self.is_large and "Sigma" not in self.work and not self.problem.is_euclidean

    def shows_functions(self) -> bool:
        """Those of a large table are shown only where the answers rest on them."""
        return self.page.in_full or not self.is_large or self.needs("W", "w", *self.each("W", "w"))

    def derive(self, fit: Fit) -> None:
        """The functions of the classes, and then that of the two."""
        page, is_pair = self.page, len(self.names) == 2
        general = self.each("W", "w0_", "g")
        if not fit.is_linear or self.needs(*general):
            squares = ["W"] * (not self.is_large or page.in_full or not page.wants(*self.each("w0_")))
            whole = ["g"] * (not self.is_large and (not is_pair or self.needs(*self.each("g"))))
            self.section_by_class("coefficients", *squares, "w", "w0_", *whole)
        is_machine = len(self.names) > 2 and page.wants("boundaries")
        if fit.is_linear and (is_machine or self.needs(*self.each("b" if self.needs(*general) else "w"))):
            self.section_by_class("linear", "w", "b", "h")
        if not is_pair:
            return
        if fit.is_linear:
            names = [*["W"] * (self.needs("W") and not page.wants("g")), "w", *self.shifts(fit), "w0", "g"]
            self.section("pair.linear", *names)
        else:
            self.section("pair.quadratic", "W", "w", *self.shifts(fit), "w0", *["g"] * (not self.is_too_long))

    def shifts(self, fit: Fit) -> list[str]:
        """The values that move the boundary of two classes."""
        return []

    def equation_of(self, boundary: Quadratic) -> Chain:
        return self.equated_to_zero(boundary.reduced().in_terms_of(general_point(self.samples).value))

    def shape_of(self, boundary: Quadratic) -> str:
        shape = boundary.shape()
        return "mapped" if self.samples.features and shape not in ONE_SIDED else shape

    def find_boundaries(self, fit: Fit) -> None:
        page, boundaries = self.page, self.outcome.boundaries
        if len(boundaries) == 1:
            if page.wants("boundaries", "thresholds"):
                self.describe(boundaries[0, 1])
            self.locate(fit)
        elif boundaries and page.wants("boundaries"):
            page.step("boundaries")
            letter = "h" if fit.is_linear else "g"
            for (i, j), function in zip(
                boundaries, () if self.is_too_long else self.work.values["boundaries"], strict=False
            ):
                name = rf"{letter}_{{{i + 1}}}(\mathbf{{x}}) - {letter}_{{{j + 1}}}(\mathbf{{x}})"
                page.show(page.result(Quantity(function, name)))

    def locate(self, fit: Fit) -> None:
        """A linear boundary of two classes, by its point on the line through the means."""
        if not self.wanted("x0"):
            if self.needs("Delta2"):
                self.section("separation", "Delta2")
            return
        self.section("through", *["Delta2"] * (self.needs("Delta2") or bool(self.shifts(fit))), "x0")
        if self.samples.dimension > 1:
            w, gap = self.work.values["w"], (fit.means[0] - fit.means[1]).value
            is_along = all(equal(w[i] * gap[j], w[j] * gap[i]) for i, j in combinations(range(len(w)), 2))
            self.page.say("through.perpendicular" if is_along else "through.oblique")

    def describe(self, boundary: Quadratic) -> None:
        """The equation of two classes' boundary in its simplest form, and its shape."""
        page, shape = self.page, self.shape_of(boundary)
        if shape in ONE_SIDED:
            page.step("no_boundary")
            page.go_on("sheet.sentence", sentence=self.one_sided(boundary, 0, 1))
            return
        page.step("boundary")
        if not self.is_too_long:
            page.go_on("boundary.same" if boundary.reduced() == boundary else "boundary.rescaled")
            page.show(self.equation_of(boundary))
        if len(boundary.w) == 2 and not boundary.is_flat and shape not in ("open", "mapped"):
            determinant = page.result(Quantity(linear.determinant(boundary.W), r"\det \mathbf{W}"))
            page.say(f"conic.{shape}", determinant=determinant)
        else:
            page.say("boundary.shape", shape=page.phrase(f"shape.{shape}"))
        if shape in _WITH_A_CENTRE:
            page.go_on("boundary.centre", centre=page.result(Quantity(boundary.centre())))
        if shape in ("circle", "sphere"):
            radius = square_root(tidy(-boundary.at([boundary.centre()])[0] / boundary.W[0][0]))
            page.go_on("boundary.radius", radius=page.result(Quantity(radius)))
        if shape in ("crossing-lines", "parallel-lines"):
            page.go_on("boundary.lines", lines=[self.equation_of(line) for line in boundary.lines()])
        if shape == "parabola":
            self.solve_for_a_coordinate(boundary)
        if self.work.values.get("thresholds"):
            page.go_on("boundary.thresholds", places=self.thresholds())

    def thresholds(self) -> list[Slot]:
        return [self.page.result(Quantity(place, "x")) for place in self.work.values["thresholds"]]

    def solve_for_a_coordinate(self, parabola: Quadratic) -> None:
        for i, x in enumerate(self.samples.variables):
            if equal(parabola.W[i][i], ZERO):
                rest = tidy(x - parabola.in_terms_of(self.samples.variables) / parabola.w[i])
                self.page.go_on("boundary.solved")
                self.page.show(self.page.result(Quantity(rest, f"x_{i + 1}")))

    def one_sided(self, boundary: Quadratic, first: int, second: int) -> Inline:
        winner = self.called(first if boundary.only_sign() >= 0 else second)
        return self.page.phrase(f"one_sided.{boundary.shape()}", winner=winner)

    def judge_the_samples(self, criterion: str, headings: Sequence[str]) -> None:
        """Every sample of a small set, and of a large one those that are not given their own class."""
        page, work, samples = self.page, self.work, self.samples
        if not self.outcome.training or not page.wants("training_errors", "training_scores"):
            return
        errors = [number - 1 for number in work.values["training_errors"]]
        is_pair = "training_scores" in work.values
        is_whole = len(samples.points) <= _LISTED_SAMPLES or page.in_full or (is_pair and self.needs("training_scores"))
        page.step(f"training.{'sign' if is_pair else criterion}")
        if is_pair and not self.is_too_long:
            first = work["training_scores", 0]
            formula = Labelled(first.name, at_point(work.values["g"], samples, samples.points[0]))
            with page.writing(self.guarded(samples.points[0])):
                page.show(first._replace(formula=formula))
        shown = page.abridged(range(len(samples.points)) if is_whole else errors)
        if shown:
            page.say("training.all" if is_whole else "training.only_errors")
            columns = map(page.maths, [r"g(\mathbf{x})"] if is_pair else headings)
            page.table(
                [page.phrase("table.sample"), page.phrase("table.class"), *columns, page.phrase("table.decision")],
                [None if i is None else self.sample_row(i) for i in shown],
            )
        if None in shown:
            page.say("training.abridged")
        if page.wants("training_errors"):
            self.say_the_errors()

    def say_the_errors(self, *, boxed: bool = False) -> None:
        page, errors = self.page, self.work.values["training_errors"]
        listed: list[Slot] = [
            self.sample(n - 1)._replace(boxed=boxed) for n in errors if len(errors) <= _LISTED_SAMPLES
        ]
        key = "none" if not errors else "errors" if listed else "many"
        page.say(f"training.{key}", samples=listed, count=len(errors), total=len(self.samples.points))
        if any(decision is None for _, decision in self.outcome.training):
            page.go_on("training.ties")

    def sample_row(self, position: int) -> list[Slot]:
        scores, decision = self.outcome.training[position]
        verdict = self.page.phrase("class.tie") if decision is None else self.action(decision)
        return [self.sample(position), self.called(self.samples.labels[position]), *self.compared(scores), verdict]

    def compared(self, scores: Sequence[Scalar]) -> list[Slot]:
        """In decimals, with enough digits to tell them apart."""
        page = self.page.with_numbers(self.page.numbers.apart(list(scores)))
        return [
            page.in_decimals(score)
            if score.is_number and not score.is_Rational
            else page.result(Quantity(score)).in_decimals()
            for score in scores
        ]

    def tabulate_queries(self, name: str, headings: Sequence[str], *, decides: bool) -> None:
        page, values = self.page, self.work.values
        rows = [
            [
                self.query_name(q),
                *self.compared(scalars(row)),
                *([self.verdict(values["decisions"][q])] if decides else []),
            ]
            for q, row in enumerate(values[name])
        ]
        page.table(
            [page.phrase("table.point"), *map(page.maths, headings), *[page.phrase("table.decision")] * decides], rows
        )

    def at_query(self, name: str, query: int) -> list[Step]:
        work = self.work
        if (name, query) in work:
            return [work[name, query]]
        return [work[name, query, c] for c in range(len(work.values[name][query]))]

    def work_at_the_queries(self, name: str, *, decides: bool) -> None:
        """The first point in full, and then all of them in a table."""
        page, work, points = self.page, self.work, self.query_points()
        headings = self.symbols_of(name)
        page.step(f"at_queries.{name}")
        page.go_on("distances.at", point=points[0])
        with page.writing(self.guarded(self.samples.queries[0]) if name in _SUBSTITUTED else page.numbers):
            page.show(*(step._replace(name=own) for step, own in zip(self.at_query(name, 0), headings, strict=True)))
        if page.in_full and len(points) > 1:
            workings = (page.commas(map(page.working, self.at_query(name, q))) for q in range(1, len(points)))
            page.bullets(
                page.phrase("answer.at", point=x, value=own) for x, own in zip(points[1:], workings, strict=True)
            )
        if len(points) > 1:
            self.tabulate_queries(name, headings, decides=decides)
        elif decides and work.values["decisions"][0] is not None:
            page.say("at_queries.verdict", verdict=self.verdict(work.values["decisions"][0]))

    def say_ties(self, costs: Sequence[Sequence[Scalar]]) -> None:
        for point, row in zip(self.query_points(), costs, strict=True):
            tied = least(row)
            if len(tied) > 1:
                self.say_tie(point, tied, self.problem.ties)

    def symbols_of(self, name: str) -> list[str]:
        """Of a value at one query point: a symbol for each class or decision, or just one."""
        count = len(self.problem.decision_names if name == "risks" else self.names)
        return list(dict.fromkeys(self.SYMBOLS[name].replace("#", f"{{{n + 1}}}") for n in range(count)))

    def asked(self, name: str) -> Inline:
        return self.page.phrase("ask.pairs") if name == "boundaries" and len(self.names) > 2 else super().asked(name)

    def stated(self, name: str, value: Any) -> Slot:
        if name not in self.SYMBOLS:
            return super().stated(name, value)
        entries = map(Quantity, scalars(value), self.symbols_of(name))
        return self.page.commas(self.page.result(entry)._replace(boxed=True) for entry in entries)

    def answer(self, name: str) -> None:
        with self.page.writing(self.numbers_for(name)):
            if name == "boundaries":
                self.answer_boundaries()
            elif name == "training_errors" and len(self.work.values[name]) <= _LISTED_SAMPLES:
                self.say_the_errors(boxed=True)
            elif name in ("g", "formula", *self.each("g")) and self.is_large and not self.is_flat(name):
                self.answer_by_coefficients("1" if name == "formula" else name[1:], name)
            else:
                super().answer(name)

    def is_flat(self, name: str) -> bool:
        return name == "g" and not self.is_too_long

    def answer_by_coefficients(self, number: str, name: str) -> None:
        page, work = self.page, self.work
        steps = [work[own] for own in (f"W{number}", f"w{number}", f"w0_{number}" if number else "w0")]
        formula = rf"\mathbf{{x}}^T{steps[0].name}\mathbf{{x}} + {steps[1].name}^T\mathbf{{x}} + {steps[2].name}"
        formula = f"-2({formula})" if name == "formula" else formula
        page.say("answer.coefficients", function=page.maths(f"{work[name].name} = {formula}")._replace(boxed=True))
        if page.detail == Detail.ANSWER:
            page.show(*(step._replace(formula=None) for step in steps))

    def answer_boundaries(self) -> None:
        page, boundaries = self.page, self.outcome.boundaries
        if len(boundaries) == 1:
            self.answer_for_two_classes(boundaries[0, 1])
            return
        page.say("answer.greatest")
        if self.is_too_long:
            for c in self.problem.classes:
                self.answer_by_coefficients(str(c + 1), f"g{c + 1}")
            return
        sentences = []
        for (i, j), boundary in boundaries.items():
            classes: list[Slot] = [self.called(i), self.called(j)]
            if (shape := self.shape_of(boundary)) in ONE_SIDED:
                sentences.append(page.phrase("answer.no_pair", classes=classes, why=self.one_sided(boundary, i, j)))
            else:
                equation, name = self.equation_of(boundary)._replace(boxed=True), page.phrase(f"shape.{shape}")
                sentences.append(page.phrase("answer.pair", classes=classes, shape=name, equation=equation))
        page.bullets(sentences)

    def answer_for_two_classes(self, boundary: Quadratic) -> None:
        page, shape, ties = self.page, self.shape_of(boundary), self.problem.ties
        if shape in ONE_SIDED:
            page.say("sheet.sentence", sentence=self.one_sided(boundary, 0, 1))
            return
        if places := self.work.values.get("thresholds"):
            # Beyond the last threshold, the leading coefficient decides.
            last = int(sign(boundary.w[0] if boundary.is_flat else boundary.W[0][0]) < 0)
            page.say("answer.thresholds", count=len(places), last=self.called(last), other=self.called(1 - last))
            page.show(*(page.result(Quantity(place, "x"))._replace(boxed=True) for place in places))
            return
        positive, negative = (
            page.maths(rf"g(\mathbf{{x}}) {relation} 0")
            for relation in ("≥" if ties == "lowest" else ">", "≤" if ties == "highest" else "<")
        )
        first, second, name = self.called(0), self.called(1), page.phrase(f"shape.{shape}")
        page.say("answer.sides", first=first, second=second, positive=positive, negative=negative, shape=name)
        if not self.is_too_long:
            page.show(self.equation_of(boundary)._replace(boxed=True))

    def checked_from_the_last(self) -> Sequence[tuple[str, bool]]:
        own = [(name, self.page.wants(name) and self.shows_functions()) for name in ("g", "boundaries", "x0")]
        return [*own, *((name, self.needs(name)) for name in self.each("g")), *super().checked_from_the_last()]
