"""The sentences of a sheet, by language and kind."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from solver.document.prose import read_blocks
from solver.errors import Place, ProblemError, located, quoted, suggestion
from solver.resources import TEMPLATES

DEFAULT_LANGUAGE = "en"
_OTHER_NAMES = {"zh": "zh-hans", "zh-cn": "zh-hans", "zh-tw": "zh-hant"}
_SLOT = re.compile(r"\{\{\s*(\w+)\s*\}\}")


@lru_cache
def languages() -> list[str]:
    return sorted(folder.name for folder in (TEMPLATES / "wording").iterdir() if folder.is_dir())


def language_named(name: str) -> str:
    known = {language.casefold(): language for language in languages()}
    typed = name.casefold().replace("_", "-")
    typed = _OTHER_NAMES.get(typed, typed)
    if typed not in known:
        raise ProblemError(f"there is no wording in {quoted(name)}", f"Use one of: {', '.join(known.values())}.")
    return known[typed]


@lru_cache
def sentences(language: str, topic: str) -> dict[str, str]:
    """One wording file, with nested keys joined by dots."""
    return _read(TEMPLATES / "wording" / language / f"{topic}.yaml")


def _read(path: Path) -> dict[str, str]:
    return dict(_flattened(yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader)) or {}, ""))


def _flattened(tree: dict[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, entry in tree.items():
        if isinstance(entry, dict):
            yield from _flattened(entry, f"{prefix}{key}.")
        else:
            yield prefix + key, entry


def own_sentences(folder: Path, language: str) -> dict[str, dict[str, str]]:
    """By topic, those that a user's folder has in place of ours."""
    topics = [path.stem for path in (TEMPLATES / "wording" / language).glob("*.yaml")]
    own = {}
    for path in sorted((folder / "wording" / language).glob("*.yaml")):
        with located(Place(str(path))):
            if path.stem not in topics:
                raise ProblemError("there is no such file of wording", suggestion(path.stem, topics))
            try:
                own[path.stem] = _read(path)
            except (yaml.YAMLError, AttributeError, RecursionError) as error:
                raise ProblemError(f"this is not a mapping in YAML: {error}", "Put a sentence in 'quotes'.") from None
            for key, text in own[path.stem].items():
                _require_a_fit(key, text, sentences(language, "common") | sentences(language, path.stem))
    return own


def _require_a_fit(key: str, text: object, ours: dict[str, str]) -> None:
    if key not in ours or not isinstance(text, str):
        raise ProblemError(f"{quoted(key)} is not a sentence", suggestion(key, ours, "Copy its keys from our file."))
    slots = set(_SLOT.findall(ours[key]))
    if unknown := sorted(set(_SLOT.findall(text)) - slots):
        raise ProblemError(f"{key} has no slot {unknown[0]}", f"Its slots are: {', '.join(sorted(slots)) or 'none'}.")
    read_blocks(text)


def _with_its_base(language: str, topic: str) -> list[str]:
    """A file that says `based_on: KIND` has that kind's sentences behind its own."""
    base = sentences(language, topic).get("based_on")
    return [*(_with_its_base(language, base) if base else ()), topic]


class Wording:
    """The sentences of some topics, such as a kind, and behind them those that all kinds share."""

    def __init__(self, language: str, *topics: str, own: Mapping[str, Mapping[str, str]] | None = None) -> None:
        self._language, self._topics, self._own = language, topics, own
        self._sentences: dict[str, str] = {}
        for topic in dict.fromkeys(("common", *(part for kind in topics for part in _with_its_base(language, kind)))):
            self._sentences |= {**sentences(language, topic), **(own or {}).get(topic, {})}

    def with_topic(self, topic: str) -> "Wording":
        """With another topic's sentences in front."""
        return Wording(self._language, *self._topics, topic, own=self._own)

    def __contains__(self, key: str) -> bool:
        return key in self._sentences or self._for_any(key) is not None

    def __getitem__(self, key: str) -> str:
        sentence = self._sentences.get(key) or self._for_any(key)
        return self._sentences[key] if sentence is None else sentence

    def _for_any(self, key: str) -> str | None:
        """values.m# serves m1, m2 and so on, and values.# any other name. {{#}} is the number, or that name."""
        section, _, name = key.partition(".")
        if section not in ("values", "ask") or key in self._sentences:
            return None
        stem = name.rstrip("0123456789")
        if stem != name and (numbered := self._sentences.get(f"{section}.{stem}#")):
            return numbered.replace("{{#}}", name.removeprefix(stem))
        named = self._sentences.get(f"{section}.#")
        return named and named.replace("{{#}}", name)

    def counted(self, key: str, count: object) -> str:
        """The sentence, in its singular form where it has one and the count is 1."""
        if key in self or f"{key}.other" not in self:
            return self[key]
        return self[f"{key}.one" if count == 1 else f"{key}.other"]
