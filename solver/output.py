"""What a solution and a report have in common: both can be rendered in every format, saved, and shown in a notebook."""

import operator
import re
from abc import ABC, abstractmethod
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, Literal, TypedDict, Unpack, overload

from solver import limits
from solver.document.blocks import Document
from solver.document.page import Detail
from solver.document.wording import language_named, own_sentences
from solver.errors import Place, ProblemError, quoted
from solver.export import files
from solver.formats import DETAILS, FORMATS, PAPERS, format_for
from solver.sheets.loading import Paper
from solver.sheets.solving import in_time


class Options(TypedDict, total=False):
    detail: str
    digits: int
    figures: bool
    paper: str
    fragment: bool
    templates: str | PathLike[str] | None
    language: str | None
    colour: bool
    """For text that goes to a terminal."""


_NOT_FOR_TEX = re.compile(r"[^\w .-]")
_DEFAULTS = Options(
    detail="steps", digits=4, figures=True, paper="a4", fragment=False, templates=None, language=None, colour=False
)


class Output(ABC):
    _paper: Paper

    @abstractmethod
    def _document(self, **composing: Any) -> Document: ...

    @abstractmethod
    def _json(self, digits: int) -> str: ...

    @overload
    def render(self, format: Literal["pdf", "docx"], **options: Unpack[Options]) -> bytes: ...
    @overload
    def render(
        self, format: Literal["text", "markdown", "latex", "json", "html"] = ..., **options: Unpack[Options]
    ) -> str: ...
    @overload
    def render(self, format: str, **options: Unpack[Options]) -> str | bytes: ...
    def render(self, format: str = "text", **options: Unpack[Options]) -> str | bytes:
        """Markdown has its figures only when it is saved, since they are files beside it."""
        return self._rendered(format, options)[0]

    def save(self, path: str | PathLike[str], format: str | None = None, **options: Unpack[Options]) -> None:
        """Write it in the format that the suffix names, unless one is given."""
        target = Path(path)
        with files.writing_to(target):
            is_a_file = target.is_file() or not target.exists()
        stem = _NOT_FOR_TEX.sub(lambda mark: f"+{ord(mark[0]):x}", target.stem) if is_a_file else None
        content, beside = self._rendered(format or format_for(target), options, stem=stem)
        written = {**{target.with_name(name): own for name, own in beside.items()}, target: content}
        for file in written:
            with files.writing_to(file):
                if file.exists() and any(file.samefile(source) for source in self._sources() if source.exists()):
                    raise ProblemError(
                        "this would replace a file that it is made from", "Choose another name.", Place(str(file))
                    )
        files.write(written)

    def _repr_markdown_(self) -> str:
        """What Jupyter shows."""
        return str(self._rendered("markdown", {}, embeds=True)[0])

    def _rendered(
        self, format: str, given: Options, *, stem: str | None = None, embeds: bool = False
    ) -> tuple[str | bytes, dict[str, bytes]]:
        options = checked_options(format, given)
        language = language_named(options["language"] or self._paper.language)
        if format == "json":
            return in_time(self._paper, lambda: self._json(options["digits"])), {}

        from solver.export import rendering, templates

        overrides = Path(options["templates"]).resolve() if options["templates"] else None
        if overrides:
            templates.require_any(overrides, format, language)
        has_pictures = format != "text" and (format != "markdown" or stem is not None or embeds)
        compose = partial(
            self._document,
            language=language,
            detail=Detail(options["detail"]),
            digits=options["digits"],
            figures=options["figures"] and has_pictures,
            own_sentences=overrides and own_sentences(overrides, language),
        )
        document = in_time(self._paper, compose)
        settings = rendering.Settings(options["fragment"], overrides, options["colour"], options["paper"], stem, embeds)
        with files.using_temporary_files():  # as Typst does
            rendered = in_time(self._paper, lambda: rendering.render(document, format, settings))
        return rendered.content, rendered.beside

    def _sources(self) -> list[Path]:
        return sources_of(self._paper)


def sources_of(paper: Paper) -> list[Path]:
    """The files that it is read from."""
    fields = [part.fields for question in paper.questions for part in question.parts]
    tables = [own.read.path(own["data"]) for own in fields if "data" in own]
    headings = [heading for q in paper.questions for heading in (q.heading, *(part.heading for part in q.parts))]
    images = [heading.image.path for heading in headings if heading.image]
    problems = (Path(file) for file in (paper.file, *(own.place.file for own in fields)) if file)
    return [*problems, *tables, *images]


def checked_options(format: str, given: Options) -> Options:
    if unknown := given.keys() - _DEFAULTS.keys():
        raise TypeError(f"there is no option {min(unknown)!r}")
    options: Options = {**_DEFAULTS, **given}
    options["digits"] = operator.index(options["digits"])
    for what, choice, choices in (
        ("format", format, FORMATS),
        ("detail", options["detail"], DETAILS),
        ("paper", options["paper"], PAPERS),
    ):
        if choice not in choices:
            raise ProblemError(f"there is no {what} {quoted(choice)}", f"Use one of: {', '.join(choices)}.")
    if not 1 <= options["digits"] <= limits.SHOWN_DIGITS:
        raise ProblemError(f"digits is {options['digits']}", f"Give from 1 to {limits.SHOWN_DIGITS}.")
    return options
