"""What the sheets of the least-squares methods share: the samples, the pseudo-inverse, the fit and the decisions."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar, TypeVar

from solver.document.blocks import Chain
from solver.document.page import Slot
from solver.exact import linear
from solver.exact.compare import sign
from solver.exact.values import Value
from solver.kinds.base import Checks, Outcome
from solver.kinds.training.augmenting import row_name
from solver.kinds.training.least_squares import LeastSquares
from solver.kinds.training.linear_sheet import LinearSheet
from solver.kinds.training.pseudo_inverse import null_name
from solver.kinds.wide import abridged_vectors
from solver.steps.formula import Labelled
from solver.steps.recorder import Equality

Fitted = TypeVar("Fitted", bound=LeastSquares[Any, Any])
ROWS = 30
SPELLED_SAMPLES = 10
"""Up to so many, a vector or matrix with an entry for each sample is written out."""
_SHORT_FRACTION = 6
_CHECKS_FROM_THE_LAST = ("w", "pseudo_inverse", "singular", "YtY", "normalized")


class LeastSquaresSheet(LinearSheet[Fitted, Outcome, Checks]):
    DRAWN_FROM: ClassVar[tuple[str, ...]] = ("w",)

    @property
    def is_small(self) -> bool:
        return self.count <= SPELLED_SAMPLES

    def margins(self, name: str) -> Slot:
        """As the question gives them."""
        page, margins = self.page, self.problem.margins
        if len(set(margins)) > 1:
            return page.plain(margins, name)
        return page.phrase("question.equal_margins", name=page.maths(name), margin=margins[0])

    def inserted(self, field: str) -> Slot | None:
        return self.page.plain(self.problem.margins) if field == "margins" else super().inserted(field)

    def cell(self, value: Value) -> Chain:
        """For a table of iterations, where a long fraction would hide how the values move."""
        return self.page.with_numbers(replace(self.page.numbers, longest_fraction=_SHORT_FRACTION)).plain(value)

    def show_wanted(self, *names: str) -> None:
        self.page.show(*(self.work[name] for name in names if name in self.work and self.page.wants(name)))

    def normalise(self) -> None:
        page = self.page
        self.map_features()
        if not page.wants("normalized"):
            return
        page.step("normalise.negated", augment=page.phrase(f"normalise.{self.problem.bias}"))
        page.go_on("normalise.aim")
        shown = abridged_vectors(page, range(self.count), self.samples.dimension, ROWS)
        rows = [page.maths(r"\ldots") if i is None else page.result(self.work["normalized", i]) for i in shown]
        page.say("sheet.sentence", sentence=page.commas(rows))
        page.say_what_is_left_out(shown)
        if page.wants("Y"):
            page.say("normalise.matrix")
            if self.is_small:
                page.show(self.work["Y"])

    def invert(self) -> None:
        """From the normal equations to the pseudo-inverse."""
        page, work = self.page, self.work
        if not page.wants("YtY", "Ytb"):
            return
        page.step("normal")
        if page.in_full:
            page.say("normal.derivation")
        self.show_wanted("YtY", "Ytb")
        if page.wants("det") and "null_vectors" in work:
            self.explain_the_singularity()
        elif page.wants("det"):
            page.step("inverse")
            self.show_wanted("det", "YtY_inv")
        if page.wants("pseudo_inverse"):
            page.step("pseudo")
            if self.is_small:
                page.show(work["pseudo_inverse"])
            else:
                self.tabulate("pseudo_inverse")

    def explain_the_singularity(self) -> None:
        page = self.page
        page.step("singular")
        page.show(self.work["det"])
        if page.wants("null_vectors"):
            page.say("singular.null", count=len(self.work.values["null_vectors"]), vectors=self.null_vectors())
        if page.wants("M"):
            page.say("singular.mend")
            self.show_wanted("M", "det_M", "M_inv")

    def null_vectors(self) -> list[Slot]:
        return [self.page.plain(n, null_name(i)) for i, n in enumerate(self.work.values["null_vectors"])]

    def tabulate(self, name: str) -> None:
        """Y or Y†, which has too many samples to be written as a matrix."""
        page, step = self.page, self.work[name]
        vectors = step.value if name == "Y" else linear.transpose(step.value)
        page.say(f"by_sample.{name}", name=Chain(page.equation(step).links[: 1 if name == "Y" else 2]))
        shown = abridged_vectors(page, range(self.count), self.samples.dimension, ROWS)
        rows: list[list[Slot] | None] = [None if i is None else [i + 1, self.cell(vectors[i])] for i in shown]
        page.table([page.phrase("table.sample"), page.phrase(f"table.{name}")], rows)
        page.say_what_is_left_out(shown)

    def judge_the_fit(self, name: str) -> None:
        """The samples' scores, which are recorded under this name, against their margins."""
        page, work = self.page, self.work
        page.step("fit")
        shown = page.abridged(range(self.count), ROWS)

        def cells(i: int) -> list[Slot]:
            score = page.working(work[name, i])
            score = self.signed(score, sign(work.values[name][i])) if "training_errors" in work else score
            return [page.maths(row_name(i)), score, self.problem.margins[i], page.plain(work.values["e"][i])]

        header = [page.phrase("table.sample"), *map(page.maths, (r"\mathbf{w}^T\mathbf{y}_i", "b_i", "e_i"))]
        page.table(header, [None if i is None else cells(i) for i in shown])
        page.say_what_is_left_out(shown)
        page.say("fit.sum", error=page.result(work["J"]))
        if "training_errors" in work:
            failed = page.abridged(work.values["training_errors"], ROWS)
            named: list[Slot] = [page.maths(r"\ldots" if n is None else row_name(n - 1)) for n in failed]
            page.go_on("fit.errors" if failed else "fit.no_errors", samples=named, count=len(failed))

    def answer(self, name: str) -> None:
        page, value = self.page, self.work.values[name]
        if name == "boundaries":
            self.answer_boundary(self.work.values["g"], self.problem.ties)
        elif name == "null_vectors":
            page.say("singular.answer", vectors=self.null_vectors())
        elif name in ("Y", "pseudo_inverse") and not self.is_small:
            self.tabulate(name)
        elif name in ("e", "b") and len(value) > ROWS and not page.in_full:
            entries = [page.maths(r"\ldots") if x is None else self.cell(x) for x in page.abridged(value, ROWS)]
            page.say(
                "answer.long", name=page.maths(self.work[name].name), count=len(value), entries=page.commas(entries)
            )
        else:
            super().answer(name)

    def show_the_last_check(self, checks: Mapping[str, Equality]) -> None:
        """Of those on what the question needs."""
        page = self.page
        wanted = (name for name in _CHECKS_FROM_THE_LAST if page.wants(name.replace("singular", "pseudo_inverse")))
        name = next((name for name in wanted if name in checks), "normalized")
        page.say(f"check.{name}")
        if name == "singular" and not self.is_small:
            page.show(page.maths(r"\mathbf{Y}^T\mathbf{Y}\mathbf{Y}^{\dagger} = \mathbf{Y}^T"))
        elif name == "YtY" and not self.is_small:
            label = r"\sum_i \mathbf{y}_i\mathbf{y}_i^T"
            page.show_equality(Equality(Labelled(label, checks[name].left), checks[name].right))
        else:
            page.show_equality(checks[name])
