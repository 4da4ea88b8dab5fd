"""A document in any format, with the files that belong beside it."""

from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from solver.document.blocks import Chain, Document, Drawing, Figure, Image
from solver.errors import ProblemError
from solver.export import templates
from solver.export.text import is_traditional


class Settings(NamedTuple):
    fragment: bool = False
    overrides: Path | None = None
    colour: bool = False
    paper: str = "a4"
    stem: str | None = None
    """What the names of the files beside it begin with, if it is saved."""
    embeds: bool = False
    """Whether Markdown holds its pictures itself, as a notebook needs."""


@dataclass
class Rendered:
    content: str | bytes = ""
    beside: dict[str, bytes] = field(default_factory=dict)


def render(document: Document, format: str, settings: Settings) -> Rendered:
    has_fonts = format not in ("text", "markdown") or any(isinstance(block, Figure) for block in document.blocks)
    traditional = is_traditional(_words(document) if has_fonts else "", document.language)
    rendered = Rendered()

    def svg(drawing: Drawing, with_words: bool = True) -> str:
        shown = drawing if with_words else drawing._replace(labels=())
        return templates.filled("svg", "figure.jinja", settings.overrides, context | {"drawing": shown})

    def address(picture: Figure | Image) -> str:
        suffix, content = (
            ("svg", svg(picture.drawing).encode()) if isinstance(picture, Figure) else (picture.suffix, picture.content)
        )
        if format == "html" or settings.embeds:
            from solver.export.html import data_address

            return data_address(content, "image/" + {"svg": "svg+xml", "jpg": "jpeg"}.get(suffix, suffix))
        if isinstance(picture, Image) and settings.stem is None and format != "pdf":
            return picture.path.as_posix()
        start = f"{settings.stem or 'sheet'}-{'figure' if isinstance(picture, Figure) else 'image'}-"
        name = f"{start}{sum(other.startswith(start) for other in rendered.beside) + 1}.{suffix}"
        rendered.beside[name] = content
        return name

    context: dict[str, Any] = document._asdict() | {
        "colour": settings.colour,
        "paper": settings.paper,
        "traditional": traditional,
        "address": address,
        "svg": svg,
    }
    if format == "docx":
        return Rendered(_word(document, settings, context))
    name = "body.jinja" if settings.fragment and format != "pdf" else "sheet.jinja"
    rendered.content = source = templates.filled(format, name, settings.overrides, context)
    if format == "pdf":
        from solver.export.pdf import as_pdf

        with templates.blamed_on(settings.overrides, format):
            return Rendered(as_pdf(source, rendered.beside))
    return rendered


def _words(thing: object) -> str:
    if isinstance(thing, Chain):
        return _words_in_maths(thing)
    if isinstance(thing, tuple) and not isinstance(thing, Drawing):
        return "".join(map(_words, thing))
    return thing if isinstance(thing, str) else ""


@lru_cache(maxsize=4096)
def _words_in_maths(chain: Chain) -> str:
    return _words(chain.links)


def _word(document: Document, settings: Settings, context: dict[str, Any]) -> bytes:
    from solver.export.pdf import as_png

    try:
        from solver.export.word import Writer
    except ModuleNotFoundError:
        mend = 'Install it with: pip install "worked-solver[word]" (in a checkout: pip install ".[word]")'
        raise ProblemError("writing Word files needs the extra word", mend) from None

    def picture(drawing: Drawing) -> bytes:
        with templates.blamed_on(settings.overrides, "pdf"):
            return as_png(templates.filled("pdf", "picture.jinja", settings.overrides, context | {"drawing": drawing}))

    return Writer(settings.paper, context["traditional"], picture).written(document)
