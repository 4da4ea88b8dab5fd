"""The page's own HTML. Everything is escaped, apart from what the HTML printer has already escaped."""

import re
from functools import cache, lru_cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from solver.document.blocks import Inline
from solver.document.page import Detail
from solver.document.prose import read_inline
from solver.document.wording import languages
from solver.export import html, terminal
from solver.resources import TEMPLATES
from solver.sheets.composing import Composer


class Words:
    """The page's wording, and behind it a kind's."""

    def __init__(self, language: str, kind: str | None = None) -> None:
        self._page = Composer(language, Detail.STEPS, 4, topics=("web",)).plain_page(kind or "common")

    def __call__(self, key: str, /, **slots: str | int) -> str:
        return terminal.inline(self._page.phrase(key, **slots))

    def name(self, section: str, *names: str) -> str:
        """A field or a choice in words. One that has none yet goes by its name in the file."""
        keys = (f"{section}.{'.'.join(names[i:])}" for i in range(len(names)))
        return next((self._page.wording[key] for key in keys if key in self._page.wording), names[-1])

    def about(self, key: str) -> Markup:
        """A sentence of the reference, with its maths and its `names`."""
        return _with_code(self._page.wording[key]) if key in self._page.wording else Markup()


@lru_cache(maxsize=2048)
def _with_code(sentence: str) -> Markup:
    pieces = enumerate(re.split("`(.*?)`", sentence))
    return Markup().join(Markup("<code>%s</code>") % p if i % 2 else _typeset(read_inline(p)) for i, p in pieces)


def _typeset(parts: Inline) -> Markup:
    return Markup(html.inline(parts))


words_for = lru_cache(maxsize=256)(Words)


@cache
def _environment() -> Environment:
    loader = FileSystemLoader(TEMPLATES / "web")
    environment = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters["typeset"] = _typeset
    environment.globals |= {"words_for": words_for, "languages": languages()}
    return environment


def filled(name: str, language: str, kind: str | None = None, **context: Any) -> str:
    return _environment().get_template(name).render(context, language=language, kind=kind, t=words_for(language, kind))
