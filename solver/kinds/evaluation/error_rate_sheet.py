"""The sheet of an error rate: the split, one fold as its classifier's own sheet works it, the rest in tables."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from solver.document.blocks import Block, Chain, Equations, Inline, Paragraph
from solver.document.boxes import Atom, Scripts
from solver.document.notation import with_chains
from solver.document.page import Page, Slot
from solver.document.tex_reader import tex
from solver.kinds import sheet_type
from solver.kinds.base_sheet import Sheet
from solver.kinds.evaluation.counting import Trial
from solver.kinds.evaluation.counting_sheet import Counts
from solver.kinds.evaluation.error_rate import ErrorRate
from solver.kinds.evaluation.error_rate_tables import FoldTables
from solver.kinds.evaluation.folds import Run, absent_classes, run
from solver.kinds.sample_sheet import SampleSheet
from solver.kinds.wide import abridged_vectors
from solver.spec.samples import FORMS
from solver.steps.recorder import Equality

_MOST_FOLDS_IN_FULL = 20
_LISTED_SAMPLES = 24
_SAMPLE, _RENUMBERED = r"\mathbf{x}", r"\mathbf{z}"


class ErrorRateSheet(SampleSheet[ErrorRate, list[Trial], Equality]):
    @property
    def counts(self) -> Counts:
        return Counts(self, self.outcome)

    def some(self, positions: tuple[int, ...] | list[int]) -> Inline:
        page = self.page
        gap = page.phrase("answer.gap", count=len(positions))
        return page.commas(gap if i is None else self.sample(i) for i in page.abridged(positions, _LISTED_SAMPLES))

    # The classifier's own sheet

    @contextmanager
    def classifier_sheet(self, own: Run | None, page: Page) -> Iterator[Sheet[Any, Any, Any]]:
        """On one fold. With none, it has all the samples, and is good only for stating the method."""
        classifier = self.problem.classifier
        if own is None:
            _, _, work, outcome = self.problem.runs[0]
            checks = None
        else:
            _, classifier, work, outcome = own if own.is_in_full else run(classifier, own.fold, in_full=True)
            checks = classifier.check(work, outcome)
        with page.borrowing(classifier.name, work.needed):
            yield sheet_type(classifier.name)(classifier, work, outcome, checks, page)

    @cached_property
    def method_blocks(self) -> list[Block]:
        """The classifier's question, without its samples."""
        data, givens = (self.page.with_numbers(self.page.numbers) for _ in range(2))
        with self.classifier_sheet(None, data) as sheet:
            sheet.data()
        with self.classifier_sheet(None, givens) as sheet:
            sheet.givens()
        return [block for block in givens.blocks if block not in data.blocks]

    # The question

    def data(self) -> None:
        """Only a kind that reads categories knows how to list them."""
        if not self.samples.has_categories:
            super().data()
            return
        with self.classifier_sheet(None, self.page) as sheet:
            sheet.data()

    def givens(self) -> None:
        problem, page = self.problem, self.page
        self.data()
        page.add(*self.method_blocks)
        tested = problem.folds[0].tested
        held_out = page.inline([self.sample(i) for i in tested]) if problem.method == "holdout" else ""
        page.say(f"question.{problem.method}", count=len(problem.folds), samples=held_out)

    def inserted(self, field: str) -> Slot | None:
        problem, page = self.problem, self.page
        if field == "classifier":
            pieces: list[Slot] = [block.text for block in self.method_blocks if isinstance(block, Paragraph)]
            pieces += [c for block in self.method_blocks if isinstance(block, Equations) for c in block.chains]
            return page.commas(pieces, "sheet.between_sentences")
        if field == "method":
            return page.phrase(f"method.{problem.method}")
        if field == "test" and problem.method == "holdout":
            return [self.sample(i) for i in problem.folds[0].tested]
        if self.samples.has_categories and field in FORMS:
            with self.classifier_sheet(None, page) as sheet:
                return sheet.inserted(field)
        return super().inserted(field)

    def conventions(self) -> list[Inline]:
        with self.classifier_sheet(None, self.page) as sheet:
            borrowed = sheet.conventions()
        return [*borrowed, *self.own_rules()]

    def rules(self) -> list[Inline]:
        with self.classifier_sheet(None, self.page) as sheet:
            borrowed = sheet.rules()
        return [*borrowed, *self.own_rules()]

    def own_rules(self) -> list[Inline]:
        page = self.page
        if not page.wants("confusion"):
            return []
        is_uneven = len({len(fold.tested) for fold in self.problem.folds}) > 1
        rates = ["no_decision", *["pooled"] * is_uneven] * page.wants("error")
        return [self.counts.layout(), *(page.phrase(f"convention.{rule}") for rule in rates)]

    # The working

    def working(self) -> None:
        page, folds, tables = self.page, self.problem.folds, FoldTables(self)
        self.split()
        in_full = self.folds_in_full()
        for n in in_full:
            self.work_one_fold(n)
        if len(in_full) < len(folds) and tables.found.trained:
            page.step("folds")
            tables.training()
        page.step("tests.all" if len(in_full) == len(folds) else "tests.alike")
        tables.tests()
        self.say_what_befalls_the_folds()
        if page.wants("confusion"):
            self.counts.tabulate()
        if page.wants("error"):
            self.counts.rate()

    def split(self) -> None:
        problem, page = self.problem, self.page
        first = problem.folds[0]
        page.step(
            f"split.{problem.method}",
            count=len(problem.folds),
            training=self.some(first.training),
            tested=self.some(first.tested),
        )
        if problem.method == "k-fold":
            shown = page.abridged(range(len(problem.folds)))
            rows: list[list[Slot] | None] = [
                None if n is None else [n + 1, self.some(problem.folds[n].tested)] for n in shown
            ]
            page.table([page.phrase("table.fold"), page.phrase("table.tested")], rows)
        if page.in_full:
            page.say(f"split.{problem.method}.derivation")

    def folds_in_full(self) -> list[int]:
        """The example is one whose samples need no new numbers, if there is one."""
        folds = self.problem.folds
        if self.page.in_full and len(folds) <= _MOST_FOLDS_IN_FULL:
            return list(range(len(folds)))
        return [next((n for n, fold in enumerate(folds) if fold.keeps_the_numbers), 0)]

    def work_one_fold(self, n: int) -> None:
        page, fold = self.page, self.problem.folds[n]
        if len(self.problem.folds) > 1:
            key = "fold.single" if self.problem.method == "leave-one-out" else "fold.several"
            page.step(key, number=n + 1, tested=self.some(fold.tested))
        renumbers = not (fold.keeps_the_numbers or self.samples.has_categories)  # counting names no sample
        if renumbers:
            page.go_on("fold.renumbered")
            shown = abridged_vectors(page, range(len(fold.training)), self.samples.dimension, _LISTED_SAMPLES)
            renumbered = (page.maths(r"\ldots") if k is None else self.renumbered(k, fold.training[k]) for k in shown)
            page.say("sheet.sentence", sentence=page.commas(renumbered))
        start = len(page.blocks)
        with self.classifier_sheet(self.problem.runs[n], page) as sheet:
            sheet.working()
        if renumbers:
            page.blocks[start:] = with_chains(page.blocks[start:], _with_renumbered_samples)

    def renumbered(self, position: int, sample: int) -> Chain:
        point = self.page.plain(self.samples.points[sample], f"{_RENUMBERED}_{{{position + 1}}}")
        return point._replace(links=(point.links[0], *self.sample(sample).links, *point.links[1:]))

    def say_what_befalls_the_folds(self) -> None:
        problem, page = self.problem, self.page
        for fold in problem.folds:
            if absent := [self.called(label) for label in absent_classes(problem.classifier, fold)]:
                page.say("trouble.absent", tested=self.some(fold.tested), classes=page.commas(absent, "list.or"))
        if unfinished := self.tested_on_unfinished_runs():
            page.say("trouble.unfinished", tested=self.some(unfinished))

    def tested_on_unfinished_runs(self) -> list[int]:
        return sorted(i for own in self.problem.runs if own.is_unfinished for i in own.fold.tested)

    def explain(self, name: str, position: tuple[int, ...]) -> None:
        if name == "confusion":
            self.counts.tabulate()
        elif name == "predicted" and position and position[0] < len(self.outcome):
            FoldTables(self).tests(only=self.outcome[position[0]].sample)

    # The answer and the check

    def conclusion(self) -> None:
        if self.tested_on_unfinished_runs():
            self.page.say("answer.unfinished")

    def check(self) -> None:
        self.counts.check(self.checks)


def _with_renumbered_samples(chain: Chain) -> Chain:
    old, new = tex(_SAMPLE), tex(_RENUMBERED)

    def changed(box: Any) -> Any:
        if isinstance(box, Scripts) and box.base == old and box.below is not None:
            return box._replace(base=new)
        if isinstance(box, Atom) or not isinstance(box, tuple):
            return box
        return tuple(map(changed, box)) if type(box) is tuple else type(box)(*map(changed, box))

    return chain._replace(links=tuple(link._replace(box=changed(link.box)) for link in chain.links))


SHEET = ErrorRateSheet
