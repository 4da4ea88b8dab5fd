"""What both sheets show of the eigenproblem, in the words of pca.yaml, and their tables of projections."""

from collections.abc import Sequence
from dataclasses import replace

import sympy

from solver.document import boxes
from solver.document.blocks import Chain, Inline, Link
from solver.document.numbers import Numbers
from solver.document.page import Slot
from solver.document.tex_reader import tex
from solver.exact import linear
from solver.exact.values import Scalar, Value, Variable, Vector, is_numerical, scalars
from solver.kinds.base import Checks, Outcome
from solver.kinds.base_sheet import Posed, capitalised
from solver.kinds.extraction.spectrum import SOLVED_BY_HAND, Spectrum, eigenvalue_name
from solver.kinds.sample_sheet import SampleSheet
from solver.kinds.wide import abridged_vectors, is_wide
from solver.steps.formula import Quantity

BY_HAND = max(SOLVED_BY_HAND)
_SHORT_FORM = 12
_FIRST_COLUMNS = 4
_LONGEST_ANSWER = 12


def has_floats(value: Value) -> bool:
    return any(map(is_numerical, scalars(value)))


class SpectrumSheet(SampleSheet[Posed, Outcome, Checks]):
    @property
    def briefly(self) -> Numbers:
        """What is worked from a surd eigenvalue has roots within roots, and is left to a calculator."""
        values = self.work.values.get("eigenvalues") or ()
        has_surds = any(value.is_number and not value.is_Rational for value in values)
        is_plain = not has_surds or all((x**2).is_Rational for x in scalars(self.work.values.get("eigenvectors", ())))
        return replace(self.page.numbers, longest_form=_SHORT_FORM if is_plain else 0)

    def eigenvalue(self, position: int) -> Chain:
        return self.page.maths(eigenvalue_name(position))

    def show_eigenvalues(self, spectrum: Spectrum, *, listed: bool = True) -> None:
        page, name = self.page, spectrum.matrix.name
        with page.borrowing("pca"):
            page.step("eigenvalues" if spectrum.size > 1 else "eigenvalue", matrix=page.maths(name))
            if "characteristic" in self.work:
                page.show(self.characteristic(spectrum).then("=", boxes.number(0)))
            if not listed:
                return
            numerical = [i for i, value in enumerate(spectrum.values) if is_numerical(value.value)]
            if numerical:
                every = len(numerical) == spectrum.size
                page.go_on(f"eigenvalues.{'numerical' if every else 'some_numerical'}", count=len(numerical))
            self.list_values("eigenvalues", boxed=False)

    def characteristic(self, spectrum: Spectrum) -> Chain:
        page, rows = self.page, spectrum.matrix.value
        letter = Variable("lambda", real=True)
        polynomial = sympy.Add(*(c * letter**n for n, c in enumerate(self.work.values["characteristic"][::-1])))
        cells, is_rounded = [], False
        for i, row in enumerate(rows):
            own = [page.numbers.shortest(letter - entry if i == j else -entry) for j, entry in enumerate(row)]
            cells.append(tuple(box for box, _ in own))
            is_rounded |= any(rounded for _, rounded in own)
        determinant = boxes.row(boxes.Atom("det", "function"), boxes.bracketed(boxes.Grid(tuple(cells))))
        name = tex(rf"\det(\lambda \mathbf{{I}} - {spectrum.matrix.name})")
        box, rounded = page.numbers.shortest(polynomial)
        links = (Link(name, "name"), Link(determinant, "working", is_rounded), Link(box, "working", rounded))
        return Chain(links)

    def answer_the_polynomial(self, spectrum: Spectrum) -> None:
        name, _, polynomial = self.characteristic(spectrum).links
        self.page.show(Chain((name, polynomial), boxed=True))

    def list_values(self, name: str, *, boxed: bool) -> None:
        """A list of numbers: one under another, or in a sentence where there are many."""
        page, steps = self.page, [self.work[name, i] for i in range(len(self.work.values[name]))]
        if len(steps) > BY_HAND:
            values = page.commas([page.result(step)._replace(boxed=boxed) for step in steps])
            page.say("answer.value", what=capitalised(page.phrase(f"values.{name}")), value=values)
        elif boxed:
            for step in steps:
                page.show_answer(step)
        else:
            page.show(*map(page.result, steps))

    def say_what_is_repeated(self, spectrum: Spectrum, positions: Sequence[int]) -> None:
        """In the kind's own words, since what is free differs."""
        for sharing in dict.fromkeys(tuple(spectrum.sharing(i)) for i in positions):
            if len(sharing) > 1:
                names: list[Slot] = [self.eigenvalue(i) for i in sharing]
                self.page.say("repeated", values=names, count=len(sharing))

    def is_solved_by_hand(self, spectrum: Spectrum) -> bool:
        return spectrum.size in SOLVED_BY_HAND

    def show_system(self, spectrum: Spectrum, position: int, solution: Quantity) -> None:
        """The matrix of one eigenvector's equations, and a solution of them."""
        page = self.page
        system = spectrum.matrix - spectrum.values[position] * Quantity(linear.identity(spectrum.size), r"\mathbf{I}")
        page = page.with_numbers(replace(page.numbers, longest_form=_SHORT_FORM))
        equation = page.equation(system)
        links = [equation.links[0], next(link for link in equation.links if link.role in ("exact", "decimal"))]
        self.page.show(Chain(tuple(links)), page.result(solution))

    def tabulate(
        self, labels: Sequence[Slot], heading: Inline, names: Sequence[str], rows: Sequence[Vector], *, is_answer: bool
    ) -> None:
        """A row for each label. Of many columns the working has the first few, and only an answer has them all."""
        page, shown = self.page, abridged_vectors(self.page, range(len(rows)), len(names))
        count = _FIRST_COLUMNS if is_wide(len(names)) and not (is_answer or page.in_full) else len(names)
        entries = [entry for i in shown if i is not None for entry in rows[i][:count]]
        is_rounded = is_wide(len(names)) and any(page.numbers.decimal(entry)[1] for entry in entries)

        def cell(entry: Scalar) -> Chain:
            if is_rounded:
                return Chain.of(page.numbers.decimal(entry)[0])
            return page.result(Quantity(entry)) if len(names) <= BY_HAND // 2 else page.plain(entry)

        page.table(
            [heading, *map(page.maths, names[:count])],
            [None if i is None else [labels[i], *map(cell, rows[i][:count])] for i in shown],
        )
        page.say_what_is_left_out(shown)
        with page.borrowing("pca"):
            if count < len(names):
                page.go_on("table.first_columns", shown=count, total=len(names))
            if is_rounded:
                page.go_on("table.rounded")

    def tabulate_samples(self, name: str, letter: str, *, is_answer: bool = False) -> None:
        rows = self.work.values[name]
        names = [f"{letter}_{{i{j + 1}}}" for j in range(len(rows[0]))]
        has_sums = any(entry.is_Add and entry.is_number for entry in scalars(rows))
        with self.page.writing(replace(self.briefly, longest_form=0) if has_sums else self.briefly):
            labels = [self.sample(i) for i in range(len(rows))]
            self.tabulate(labels, self.page.phrase("table.sample"), names, rows, is_answer=is_answer)

    def list_vectors(self, name: str, *, boxed: bool) -> None:
        """Short ones as equations, and long ones as the columns of a table."""
        page, steps = self.page, [self.work[name, k] for k in range(len(self.work.values[name]))]
        with page.writing(self.briefly):
            if len(steps[0].value) <= BY_HAND:
                page.show(*(page.result(step)._replace(boxed=boxed) for step in steps))
                return
            entries = linear.transpose(step.value for step in steps)
            with page.borrowing("pca"):
                heading = page.phrase("table.entry")
            self.tabulate(range(1, len(entries) + 1), heading, [step.name for step in steps], entries, is_answer=boxed)

    def answer_rows(self, name: str, letter: str) -> None:
        """A vector for each sample."""
        page, rows = self.page, self.work.values[name]
        what = capitalised(page.phrase(f"values.{name}"))
        if len(rows) <= _LONGEST_ANSWER and len(rows[0]) <= BY_HAND:
            with page.writing(self.briefly):
                values = [page.result(self.work[name, i])._replace(boxed=True) for i in range(len(rows))]
            page.say("answer.value", what=what, value=page.commas(values))
        else:
            page.say("answer.by_query", what=what)
            self.tabulate_samples(name, letter, is_answer=True)
