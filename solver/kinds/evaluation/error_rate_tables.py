"""The folds in tables: what training gives in each, and how each tested sample is decided."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from solver.document.blocks import Inline
from solver.document.page import Page, Slot
from solver.exact.values import scalars
from solver.kinds import sheet_type
from solver.kinds.base_sheet import capitalised
from solver.kinds.evaluation.digest import Digest, by_other_tie_rules, digest, distances_of, level_at_the_cut
from solver.kinds.evaluation.error_rate import ErrorRate
from solver.kinds.evaluation.folds import Run
from solver.kinds.sample_sheet import SampleSheet
from solver.steps.formula import Quantity
from solver.steps.recorder import Key, Step

_MOST_ROWS = 30
_MOST_NOTES = 8
_NUMBERS_IN_A_ROW = 9


@dataclass
class FoldTables:
    sheet: SampleSheet[ErrorRate, Any, Any]

    @property
    def page(self) -> Page:
        return self.sheet.page

    @property
    def runs(self) -> list[Run]:
        return self.sheet.problem.runs

    @cached_property
    def found(self) -> Digest:
        return digest(self.runs, sheet_type(self.sheet.problem.classifier.name).BY_QUERY)

    def heading(self, name: str) -> Inline:
        """In the classifier's words, unless this kind has shorter ones."""
        page = self.page
        with page.borrowing(self.sheet.problem.classifier.name):
            return capitalised(page.phrase(f"table.{name}" if f"table.{name}" in page.wording else f"values.{name}"))

    def number(self, value: Any) -> Slot:
        if value is None or isinstance(value, int):
            return self.sheet.listed(value)
        return self.page.result(Quantity(value)).in_decimals()

    def samples(self, own: Run, numbers: Sequence[int]) -> Inline:
        """From their numbers among the fold's training samples."""
        named = self.page.commas(self.sheet.sample(own.fold.training[number - 1]) for number in numbers)
        return named or self.page.phrase("answer.none")

    def training(self) -> None:
        page, work = self.page, self.runs[0].work
        shown, is_single = (
            page.abridged(range(len(self.runs)), _MOST_ROWS),
            self.sheet.problem.method == "leave-one-out",
        )

        def cell(own: Run, key: Key) -> Slot:
            step = own.work[key]
            return self.number(step.value) if step.name else self.samples(own, step.value)

        def row(n: int, keys: list[Key]) -> list[Slot]:
            return [self.sheet.sample(n) if is_single else n + 1, *(cell(self.runs[n], key) for key in keys)]

        for keys in self.side_by_side():
            heads = [page.maths(work[key].name) if work[key].name else self.heading(str(key)) for key in keys]
            first = page.phrase("table.left_out" if is_single else "table.fold")
            page.table([first, *heads], [None if n is None else row(n, keys) for n in shown])
        page.say_what_is_left_out(shown, "folds.left_out")

    def side_by_side(self) -> list[list[Key]]:
        """The trained values, in as many tables as it takes to keep each within the line."""
        tables: list[list[Key]] = []
        room = 0
        for key in self.found.trained:
            size = len(scalars(self.runs[0].work[key].value))
            if size > room or not tables:
                tables.append([])
                room = _NUMBERS_IN_A_ROW
            tables[-1].append(key)
            room -= size
        return tables

    def tests(self, only: int | None = None) -> None:
        """Of many samples, those that are wrong."""
        page, sheet, found = self.page, self.sheet, self.found
        has_folds = sheet.problem.method == "k-fold"
        tests = sorted((i, n, q) for n, own in enumerate(self.runs) for q, i in enumerate(own.fold.tested))
        wrong = {trial.sample for trial in sheet.outcome if trial.is_wrong}
        tests = [test for test in tests if only in (None, test[0])]
        if len(tests) > _MOST_ROWS and not page.in_full:
            page.go_on("tests.only_wrong" if wrong else "tests.none_wrong", total=len(tests))
            tests = [test for test in tests if test[0] in wrong]
        if not tests:
            return
        rows: list[list[Slot]] = [
            [
                sheet.sample(i),
                *[n + 1] * has_folds,
                *self.grounds(self.runs[n], q),
                self.decision(self.runs[n].work.values["decisions"][q]),
                sheet.omega(sheet.samples.labels[i]),
                page.phrase("tests.wrong" if i in wrong else "tests.right"),
            ]
            for i, n, q in tests
        ]
        heads = [
            *map(page.phrase, ("table.sample", *["table.fold"] * has_folds)),
            *[page.phrase("table.ranking")] * bool(found.ranking),
            *([self.heading(found.ranked_by)] if found.ranked_by else []),
            *(head for name in found.tested for head in self.headings(name)),
            *map(page.phrase, ("table.decision", "table.truth", "table.result")),
        ]
        page.table(heads, rows)
        notes = [note for own in self.runs for note in self.ties(own, {i for i, _, _ in tests})]
        if notes:
            page.bullets(notes if page.in_full else notes[:_MOST_NOTES])
        if len(notes) > _MOST_NOTES and not page.in_full:
            page.say("ties.more", count=len(notes))

    def decision(self, decided: str | None) -> Slot:
        sheet = self.sheet
        return sheet.omega(sheet.names.index(decided)) if decided in sheet.names else sheet.verdict(decided)

    def named_steps(self, name: str) -> list[Step]:
        """Those of the first tested sample, if each has a symbol to head a column with."""
        work = self.found.model.work
        entry = work.values[name][0]
        keys = [(name, 0, j) for j in range(len(entry))] if isinstance(entry, list) else [(name, 0)]
        steps = [work[key] for key in keys if key in work and work[key].name]
        return steps if len(steps) == len(keys) else []

    def headings(self, name: str) -> list[Slot]:
        return [self.page.maths(step.name) for step in self.named_steps(name)] or [self.heading(name)]

    def grounds(self, own: Run, q: int) -> Iterator[Slot]:
        """The cells that a decision is read from."""
        page, values, found = self.page, own.work.values, self.found
        if not all(values.get(name) for name in (found.ranking, *found.tested) if name):
            yield from [""] * len(list(self.grounds(found.model, 0)))
            return
        if found.ranking:
            numbers = values[found.ranking][q]
            yield self.samples(own, numbers)
            if found.ranked_by:
                distances = distances_of(own, q, found.ranked_by)
                yield page.commas((self.number(distances[n]) for n in numbers), "list.numbers")
        for name in found.tested:
            entry, columns = values[name][q], len(self.named_steps(name))
            entries = entry if isinstance(entry, list) else [entry] * max(columns, 1)
            fine = [number for number in scalars(entry) if number is not None and not isinstance(number, int)]
            with page.writing(page.numbers.apart(fine)):
                cells = [self.number(number) for number in entries]
            yield from cells if columns else [page.commas(cells, "list.numbers")]

    def ties(self, own: Run, shown: set[int]) -> Iterator[Inline]:
        page, sheet = self.page, self.sheet
        if shown.isdisjoint(own.fold.tested):
            return
        others = by_other_tie_rules(sheet.problem.classifier, own)
        for q, i in enumerate(own.fold.tested):
            if i in shown and (level := level_at_the_cut(own, q, self.found)):
                taken, passed = (self.samples(own, numbers) for numbers in level)
                yield page.phrase("ties.level", sample=sheet.sample(i), taken=taken, passed=passed)
            if i in shown and q in others:
                verdicts = page.commas(map(sheet.verdict, others[q]), "list.or")
                yield page.phrase("ties.rule", sample=sheet.sample(i), others=verdicts)
