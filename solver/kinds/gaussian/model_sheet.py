"""How both Gaussian sheets begin and end: the data, means, covariances and inverses; the distances; the check."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from solver.document.blocks import Inline
from solver.document.numbers import Numbers
from solver.document.page import Slot
from solver.exact.rounding import rounded
from solver.exact.values import Vector
from solver.kinds.gaussian.checks import Check
from solver.kinds.gaussian.functions import Found
from solver.kinds.gaussian.model import SIGMA, Case, Fit, GaussianModel, is_spherical
from solver.kinds.sample_sheet import SampleSheet
from solver.kinds.statistics import INVERTED_BY_HAND
from solver.kinds.wide import is_wide
from solver.steps.formula import Quantity
from solver.steps.recorder import Step

Model = TypeVar("Model", bound=GaussianModel[Any, Any])
_WORKED_CLASSES = 3
_SHORT_FRACTION = 6
_MOST_GUARD_DIGITS = 8


class ModelSheet(SampleSheet[Model, Found, dict[str, Check]], ABC):
    DRAWN_FROM = ("g", "g1", "boundaries", "x0", "d2")

    @property
    def is_large(self) -> bool:
        return self.problem.is_large

    def each(self, *stems: str) -> list[str]:
        """The names of these values, class by class."""
        return [f"{stem}{c + 1}" for c in self.problem.classes for stem in stems]

    def needs(self, *names: str) -> bool:
        """Whether the answers rest on one of these. The page also wants what is merely worth showing."""
        return any(name in self.work.needed and self.page.wants(name) for name in names)

    def wanted(self, *names: str) -> list[Step]:
        return [self.work[name] for name in names if name in self.work and self.page.wants(name)]

    def section(self, title: str, *names: str, **slots: Slot) -> bool:
        """A step that shows those of these values that are wanted, if any are."""
        if steps := self.wanted(*names):
            self.page.step(title, **slots)
            self.page.show(*steps)
        return bool(steps)

    def section_by_class(self, title: str, *stems: str) -> bool:
        """Of many classes, only the first has its working."""
        steps = self.wanted(*self.each(*stems))
        if len(self.names) <= _WORKED_CLASSES or self.page.in_full or not steps:
            return self.section(title, *self.each(*stems))
        first = len(self.wanted(*self.each(*stems)[: len(stems)])) or 1
        self.page.step(title)
        self.page.show(*steps[:first])
        if steps[first:]:
            self.page.say("likewise")
            keeps_working = is_wide(self.samples.dimension)  # which marks a matrix as one that may be abridged
            self.page.show(*(step if keeps_working else step._replace(formula=None) for step in steps[first:]))
        return True

    def given_means(self) -> list[Quantity]:
        return [Quantity(mean, rf"\mathbf{{m}}_{{{c + 1}}}") for c, mean in enumerate(self.problem.means)]

    def given_covariances(self) -> list[Quantity]:
        names = [SIGMA] if self.problem.pooled else [f"{SIGMA}_{{{c + 1}}}" for c in self.problem.classes]
        return list(map(Quantity, self.problem.covariances, names))

    def data(self) -> None:
        if self.samples.points:
            super().data()

    def give_the_classes(self) -> None:
        page, problem = self.page, self.problem
        if not problem.means:
            self.give_samples()
            return
        what = ("shared" if problem.pooled else "own") + "_variance" * (self.samples.dimension == 1)
        what = what if problem.covariances else "means"
        page.say(f"question.{what}", classes=[self.called(c) for c in problem.classes], count=len(self.names))
        page.say("sheet.sentence", sentence=page.commas([page.plain(m.value, m.name) for m in self.given_means()]))
        page.show_given(*self.given_covariances())

    def say_how_to_estimate(self) -> None:
        problem = self.problem
        if not (problem.means or problem.is_euclidean) and self.page.wants("Sigma", *self.each("Sigma")):
            how = "pooled" if problem.pooled and len(self.names) > 1 else "own"
            self.page.go_on(f"estimate.{how}.{problem.divisor}")

    def inserted(self, field: str) -> Slot | None:
        if field in ("means", "covariance", "covariances"):
            given = self.given_means() if field == "means" else self.given_covariances()
            return [self.page.plain(quantity.value, quantity.name) for quantity in given]
        return super().inserted(field)

    def rules(self) -> list[Inline]:
        is_needed = self.problem.ties != "none" and self.page.wants("decisions", "training_errors")
        return [self.page.phrase(f"ties.{self.problem.ties}")] if is_needed else []

    def numbers_for(self, name: str) -> Numbers:
        """Measurements give long fractions from the inverse on, where a course takes to decimals."""
        numbers = self.page.numbers
        is_measured = numbers.prefers_decimals or self.is_large
        return replace(numbers, longest_fraction=_SHORT_FRACTION) if is_measured else numbers

    def guarded(self, point: Vector) -> Numbers:
        """For putting a point into a function: a height of 170 cm, squared, spoils four digits of its coefficient."""
        numbers, degree = self.page.numbers, 1 if self.problem.shares_covariance else 2
        size = max((rounded(entry**degree, 1).adjusted() for entry in point if entry.is_number), default=0)
        return replace(numbers, guard_digits=max(numbers.guard_digits, min(size, _MOST_GUARD_DIGITS)))

    def working(self) -> None:
        with self.page.writing(self.numbers_for("")):
            self.steps()

    @abstractmethod
    def steps(self) -> None: ...

    def show_the_model(self) -> None:
        page, problem = self.page, self.problem
        self.map_features()
        if not problem.means:
            self.section_by_class("means", "m")
            if page.in_full or not (self.is_large and problem.pooled and page.wants("Sigma")):
                self.section_by_class("covariances", "Sigma")
            if problem.pooled and len(self.names) > 1:
                self.section("pooling", "Sigma")
        elif not page.wants("equal_covariances", "Sigma", "d2", "w", *self.each("w")):
            page.step("given")
        if not problem.is_euclidean and page.wants("Sigma", "equal_covariances"):
            self.say_which_case()
        how = "spherical" if self.is_every_covariance_spherical() else "plain"
        how = "adjugate" if how == "plain" and self.samples.dimension in INVERTED_BY_HAND else how
        how = "variance" if self.samples.dimension == 1 else how
        how = how if self.wanted("Sigma_inv", *self.each("Sigma_inv")) else "determinant"
        if not self.section(f"inverse.{how}", "det_Sigma", "Sigma_inv"):
            self.section_by_class(f"inverse.{how}", "det_Sigma", "Sigma_inv")

    def is_every_covariance_spherical(self) -> bool:
        return self.samples.dimension > 1 and all(
            is_spherical(s.value) for s in self.wanted("Sigma", *self.each("Sigma"))
        )

    def say_which_case(self) -> None:
        page, work = self.page, self.work
        if "Sigma" not in work:
            page.step("case.unequal")
            return
        is_one = len(self.names) == 1
        page.step("case.one" if is_one else "case.shared" if self.problem.pooled else "case.equal")
        covariance = work["Sigma"]
        if is_one or not self.problem.pooled:
            page.show(covariance)
        if is_spherical(covariance.value):
            variance = page.plain(covariance.value[0][0], r"\sigma^2")
            page.go_on("case.spherical" if len(covariance.value) > 1 else "case.variance", variance=variance)

    def measure(self, fit: Fit) -> None:
        """The squared distances of the queries from the means: the first in full, and the others in a table."""
        page, work = self.page, self.work
        page.step(f"distances.{fit.case}")
        points, classes = self.query_points(), self.problem.classes
        page.go_on("distances.at", point=points[0])
        if len(points) == 1 and len(classes) <= _WORKED_CLASSES:
            for c in () if self.is_large else classes:
                page.show(page.result(fit.deviation(c, fit.samples.queries[0])))
            page.show(*(work["d2", 0, c] for c in classes))
            return
        page.show(work["d2", 0, 0])
        page.say("distances.table")
        if self.is_large:
            self.tabulate_distances_alone()
            return
        headings = ["point", "class", "deviation", *["weighted"] * (fit.case in (Case.SHARED, Case.UNEQUAL))]
        rows: list[list[Slot] | None] = []
        for q, point in enumerate(fit.samples.queries):
            numbers = page.with_numbers(page.numbers.apart(work.values["d2"][q]))
            for c in classes:
                deviation = fit.deviation(c, point)
                cells: list[Slot] = [self.query_name(q) if c == 0 else "", self.omega(c)]
                vectors = (deviation, fit.weighted(c, deviation))[: len(headings) - 2]
                cells += [page.plain(vector.value) for vector in vectors]
                rows.append([*cells, numbers.result(work["d2", q, c], named=False)])
        page.table([page.phrase(f"table.{heading}") for heading in (*headings, "d2")], rows)

    def tabulate_distances_alone(self) -> None:
        page, work, classes = self.page, self.work, self.problem.classes
        rows: list[list[Slot]] = []
        for q, squares in enumerate(work.values["d2"]):
            numbers = page.with_numbers(page.numbers.apart(squares))
            rows.append([self.query_name(q), *(numbers.result(work["d2", q, c], named=False) for c in classes)])
        page.table([page.phrase("table.point"), *(page.maths(work["d2", 0, c].name) for c in classes)], rows)

    def query_name(self, query: int) -> Slot:
        """In a table, a long point goes by its number."""
        if self.is_large and not self.samples.features:
            return self.page.phrase("table.numbered", number=query + 1)
        return self.page.plain(self.samples.queries[query])

    def checked_from_the_last(self) -> Sequence[tuple[str, bool]]:
        """Each check, and whether the sheet has shown what it is about."""
        plain = ["d2", "w", "Sigma_inv", *self.each("Sigma_inv"), "Sigma", *self.each("Sigma"), *self.each("m")]
        return [(name, self.page.wants(name)) for name in plain]

    def last_check(self) -> str:
        names = [name for name, is_shown in self.checked_from_the_last() if is_shown and name in self.checks]
        return next(iter(names or self.checks))

    def check(self) -> None:
        page, name = self.page, self.last_check()
        check = self.checks[name]
        key = name if f"check.{name}" in page.wording else name.rstrip("0123456789") + "_i"
        page.say(f"check.{key}", point=self.point(check.point) if check.point else "")
        with page.writing(self.numbers_for(name)):
            numbers = self.guarded(check.point) if name.startswith(("g", "boundaries")) else page.numbers
        with page.writing(numbers):
            page.show_equality(check.equality)
