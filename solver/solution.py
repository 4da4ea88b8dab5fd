"""The Python interface: solve a problem, read its values, and check a student's work against it."""

from collections.abc import Mapping
from functools import cached_property, partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from solver.document.blocks import Document
from solver.document.wording import language_named
from solver.export import data
from solver.output import Output
from solver.sheets.loading import Paper, load
from solver.sheets.solving import Solved, guarded, in_time, solve_part

if TYPE_CHECKING:
    from solver.checking.key import Key
    from solver.report import Report

Source: TypeAlias = str | PathLike[str] | Mapping[Any, Any]


class Solution(Output):
    """A solved and checked problem, or a sheet of them. What only marking needs is imported when it is used."""

    def __init__(self, paper: Paper) -> None:
        self._paper = paper
        self._solved = {part.label: solve_part(part) for question in paper.questions for part in question.parts}

    @property
    def values(self) -> dict[str, Any]:
        """Every named value. With several problems or parts, a mapping of those from each label: "1", "2a", ..."""
        by_label = {label: guarded(solved.part, partial(_values_of, solved)) for label, solved in self._solved.items()}
        return by_label if len(by_label) > 1 else next(iter(by_label.values()))

    def check(self, work: Source, *, hint: bool = False) -> "Report":
        """Mark a work file, or a mapping from names to values."""
        from solver.checking.headings import Headings
        from solver.checking.marking import mark
        from solver.checking.work_file import load_work, require_its_variant
        from solver.report import Report

        lines = load_work(_opened(work), Headings(self._paper))
        require_its_variant(self._paper, lines)
        return Report(self._paper, mark(self._paper, self._keys, lines), hint)

    def worksheet(self, *, language: str | None = None) -> str:
        """The text of a blank work file."""
        from solver.export.worksheet import blank_work

        chosen = language_named(language) if language else self._paper.language
        return in_time(self._paper, lambda: blank_work(self._paper, self._keys, chosen))

    @cached_property
    def _keys(self) -> "dict[str, Key]":
        from solver.checking.key import Key

        return {label: Key(solved) for label, solved in self._solved.items()}

    def _document(self, **composing: Any) -> Document:
        from solver.sheets.composing import Composer

        return Composer(**composing).document(self._paper, self._solved)

    def _json(self, digits: int) -> str:
        return data.as_json(self._solved.values(), digits)


def _values_of(solved: Solved) -> dict[str, Any]:
    return {name: data.for_python(value) for name, value in solved.work.values.items()}


def _opened(source: Source) -> Path | Mapping[Any, Any]:
    return source if isinstance(source, Mapping) else Path(source)


def solve(problem: Source) -> Solution:
    """Solve a problem file, or the same fields as a mapping. Bad input raises ProblemError."""
    return Solution(with_numbers(load(_opened(problem))))


def with_numbers(paper: Paper) -> Paper:
    """In place of any drawn names."""
    if any("draw" in question.varying for question in paper.questions):
        from solver.variants.dealing import with_first_draw

        return with_first_draw(paper)
    return paper


def check(problem: Source, work: Source, *, hint: bool = False) -> "Report":
    """Mark a hand calculation. To mark several, solve the problem once and call its `check`."""
    return solve(problem).check(work, hint=hint)
