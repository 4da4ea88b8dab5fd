"""An error's cause or mend in the reader's language.

A catalogue maps each English sentence, with numbered slots, to its translation. A slot is copied as it is, since it
holds users' text, unless the translation stars it: {0*} holds a phrase of ours, which must be in the catalogue too.
A slot {0+} holds names joined by "and" or "or".
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

import yaml

from solver.resources import TEMPLATES

SLOT = re.compile(r"\{(\d)([*+]?)\}")
SENTENCE_BREAK = re.compile(r"(?<=[.?])\s+(?=[A-Z`])")
# Users' text can repeat our words, so the search for a reading is bounded.
_MOST_BREAKS, _MOST_CUTS, _MOST_DEPTH = 7, 8, 6


class _Template(NamedTuple):
    literals: list[str]
    translation: str
    starred: frozenset[int]


class _Reading(NamedTuple):
    copied: int
    """How many characters it leaves as they are. The most specific reading leaves fewest."""
    text: str


@cache
def _catalogues() -> dict[str, dict[str, str]]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return {path.stem: yaml.load(path.read_bytes(), loader) for path in (TEMPLATES / "messages").glob("*.yaml")}


def catalogue(language: str) -> dict[str, str]:
    return _catalogues().get(language, {})


@lru_cache(8)
def _templates(language: str) -> list[_Template]:
    return [
        _Template(SLOT.split(english)[::3], own, frozenset(int(i) for i, mark in SLOT.findall(own) if mark == "*"))
        for english, own in catalogue(language).items()
    ]


def translated(text: str, language: str) -> str:
    """A sentence with no translation stays in English."""
    if language == "en" or not (templates := _templates(language)):
        return text

    @cache
    def phrase(english: str, depth: int) -> _Reading | None:
        if depth > _MOST_DEPTH:
            return None
        readings = []
        for template in templates:
            for slots in islice(_cuts(english, template.literals), _MOST_CUTS):
                own = [
                    inner(s, depth + 1) if i in template.starred else _Reading(len(s), s) for i, s in enumerate(slots)
                ]
                if all(own):
                    readings.append(_filled(template.translation, list(filter(None, own))))
        return min(readings, key=lambda reading: reading.copied, default=None)

    def inner(english: str, depth: int) -> _Reading | None:
        """A phrase, or a list of them."""
        items = english.split(", ")
        if len(items) > 1 and all(phrase(item, depth + 1) for item in items):
            own = [reading for item in items if (reading := phrase(item, depth + 1))]
            return _Reading(sum(item.copied for item in own), "，".join(item.text for item in own))
        return phrase(english, depth)

    def sentence(english: str) -> _Reading | None:
        """A cause has no full stop, until its mend is joined to it."""
        if (own := phrase(english, 0)) or not english.endswith("."):
            return own
        cause = phrase(english[:-1], 0)
        return cause and cause._replace(text=f"{cause.text}。")

    @cache
    def sentences(start: int) -> _Reading:
        """A full stop may be in a user's name, so each is only tried as the end of a sentence."""
        readings = []
        for end, after in ends:
            if end > start:
                english, rest = text[start:end], sentences(after) if after < len(text) else _Reading(0, "")
                own = sentence(english) or _Reading(after - start + 1, text[start:after])
                readings.append(_Reading(own.copied + rest.copied, own.text + rest.text))
        return min(readings, key=lambda reading: reading.copied, default=_Reading(0, ""))

    ends = [*[found.span() for found in SENTENCE_BREAK.finditer(text)][-_MOST_BREAKS:], (len(text), len(text))]
    return sentences(0).text


def _filled(translation: str, slots: Sequence[_Reading]) -> _Reading:
    def content(slot: re.Match[str]) -> str:
        text = slots[int(slot[1])].text
        return re.sub(" (?:and|or) ", "、", text) if slot[2] == "+" else text

    return _Reading(sum(slot.copied for slot in slots), SLOT.sub(content, translation))


def _cuts(text: str, literals: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """The ways to fill the slots between the literals. It meets no dead end, as a regular expression would."""
    if not text.startswith(literals[0]):
        return
    if len(literals) == 1:
        if text == literals[0]:
            yield ()
        return
    start, end = len(literals[0]), len(text) - len(literals[-1])
    if end < start or not text.endswith(literals[-1]):
        return
    if len(literals) == 2:
        yield (text[start:end],)
        return
    while (at := text.find(literals[1], start, end)) >= 0:
        rest = list(islice(_cuts(text[at:], literals[1:]), 2))
        if not rest:  # then a later place leaves no room either
            return
        yield from ((text[len(literals[0]) : at], *slots) for slots in rest)
        start = at + 1
