"""The Python interface: solve a problem, read its values, and render or save its sheet."""

import operator
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any, TypedDict, Unpack

from solver import limits
from solver.document.page import Detail
from solver.document.wording import language_named
from solver.errors import Place, ProblemError, quoted
from solver.export import data, files
from solver.formats import DETAILS, FORMATS, format_for
from solver.sheets.loading import Paper, load
from solver.sheets.solving import solve_part


class Options(TypedDict, total=False):
    detail: str
    digits: int
    fragment: bool
    templates: str | PathLike[str] | None
    language: str | None


class Solution:
    """A solved and checked problem, or a sheet of them."""

    def __init__(self, paper: Paper) -> None:
        self._paper = paper
        self._solved = {part.label: solve_part(part) for question in paper.questions for part in question.parts}

    @property
    def values(self) -> dict[str, Any]:
        """Every named value. With several problems or parts, a mapping of those from each label: "1", "2a", ..."""
        by_label = {
            label: {name: data.for_python(value) for name, value in solved.work.values.items()}
            for label, solved in self._solved.items()
        }
        return by_label if len(by_label) > 1 else next(iter(by_label.values()))

    def render(
        self,
        format: str = "text",
        *,
        detail: str = "steps",
        digits: int = 4,
        fragment: bool = False,
        templates: str | PathLike[str] | None = None,
        language: str | None = None,
    ) -> str:
        """The sheet as text, markdown, latex or json."""
        for what, choice, choices in (("format", format, FORMATS), ("detail", detail, DETAILS)):
            if choice not in choices:
                raise ProblemError(f"there is no {what} {quoted(choice)}", f"Use one of: {', '.join(choices)}.")
        digits = operator.index(digits)
        if not 1 <= digits <= limits.SHOWN_DIGITS:
            raise ProblemError(f"digits is {digits}", f"Give from 1 to {limits.SHOWN_DIGITS}.")
        language = language_named(language) if language else self._paper.language
        if format == "json":
            return data.as_json(self._solved.values(), digits)

        from solver.export.templates import render
        from solver.sheets.composing import Composer

        document = Composer(language, Detail(detail), digits).document(self._paper, self._solved)
        return render(document, format, fragment=fragment, overrides=Path(templates).resolve() if templates else None)

    def save(self, path: str | PathLike[str], format: str | None = None, **options: Unpack[Options]) -> None:
        """Write the sheet, in the format that the suffix names unless one is given."""
        target = Path(path)
        if target.exists() and any(target.samefile(source) for source in self._sources() if source.exists()):
            raise ProblemError(
                "the sheet would replace a file that it is made from", "Choose another name.", Place(str(target))
            )
        files.write(target, self.render(format or format_for(target), **options))

    def _sources(self) -> list[Path]:
        fields = [solved.part.fields for solved in self._solved.values()]
        tables = [own.read.folder / own["data"].text for own in fields if "data" in own]
        return [*(Path(file) for file in (self._paper.file, *(own.place.file for own in fields)) if file), *tables]


def solve(problem: str | PathLike[str] | Mapping[str, Any]) -> Solution:
    """Solve a problem file, or the same fields as a mapping. Bad input raises ProblemError."""
    return Solution(load(problem if isinstance(problem, Mapping) else Path(problem)))
