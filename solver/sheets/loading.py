"""A file or a mapping to its problems, and each problem to its parts with the fields they inherit."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from solver import limits
from solver.document.blocks import Image
from solver.document.wording import DEFAULT_LANGUAGE, language_named
from solver.errors import Place, ProblemError, located
from solver.exact.compare import equal
from solver.exact.deadline import bounded
from solver.exact.linear import total
from solver.exact.values import Scalar
from solver.kinds import KINDS, problem_type
from solver.kinds.base import Problem
from solver.sheets.extras import read_image, read_notation
from solver.spec.fields import Field, Fields, Reader, by_known_name, flag_in, folded, one_of, read_symbols
from solver.spec.nodes import Node, from_python
from solver.spec.yaml_reader import read_yaml

HEADER = ("course", "date", "duration", "instructions", "variant")
"""What a sheet may say of the exam that it is."""
VARYING = ("vary", "draw", "require")
_WORDING = ("title", "number", "text", "ask", "marks", "note", "language", "notation", "image", "space")
COMMON_FIELDS = tuple(map(Field, ("kind", *_WORDING, "symbols", "parts", *VARYING)))
SHEET_FIELDS = tuple(map(Field, ("title", *HEADER, "language", "notation", "vary", "problems")))
FIGURE = "figure"
_MOST_SPACE = 200
_ALTERNATIVES = (
    {"classes"},
    {"samples", "labels"},
    {"data", "label", "sheet", "encoding"},
    {"means", "scatters"},
)


@dataclass(frozen=True)
class Heading:
    """What an author may write around a problem or a part."""

    number: str
    title: Node | None
    text: Node | None
    note: Node | None
    marks: Scalar | None
    image: Image | None
    space: int | None
    """Centimetres to answer in, on an exam paper."""


@dataclass(frozen=True)
class Part:
    """One thing to solve: a part, or a problem that has none."""

    label: str
    heading: Heading
    kind: type[Problem[Any, Any]]
    fields: Fields
    ask: dict[str, Scalar | None] | None
    """The values asked for, with their marks."""
    notation: dict[str, str]
    """The course's letter for each of ours that it writes differently."""


@dataclass(frozen=True)
class Question:
    heading: Heading
    parts: list[Part]
    has_parts: bool
    is_numbered: bool
    varying: dict[str, Node]
    """Its own fields of those in VARYING."""


@dataclass(frozen=True)
class Paper:
    file: str
    title: Node | None
    language: str
    questions: list[Question]
    header: dict[str, Node]

    @property
    def varies(self) -> bool:
        return any(question.varying.keys() & {"vary", "draw"} for question in self.questions)

    @property
    def is_one_problem(self) -> bool:
        return self.title is None and len(self.questions) == 1 and not self.questions[0].is_numbered


def load(source: Path | Mapping[str, Any]) -> Paper:
    if isinstance(source, Path):
        return paper_of(read_yaml(source), source.parent)
    return paper_of(from_python(source), Path())


def paper_of(root: Node, folder: Path | None) -> Paper:
    """Without a folder, it may name no file."""
    with located(Place(root.place.file)):
        return bounded(lambda: _paper_of(root, folder))


def _paper_of(root: Node, folder: Path | None) -> Paper:
    if not isinstance(root.content, dict):
        raise root.error(
            "a problem is a mapping that starts with its kind", "Start from an example: solver new perceptron"
        )
    keys = _folded_keys(root)
    language = _language(keys.get("language")) or DEFAULT_LANGUAGE
    if "problems" not in keys:
        return Paper(root.place.file, None, language, [_question(root, folder, None, {})], {})
    sheet = Fields(
        by_known_name(root, [f.name for f in SHEET_FIELDS], "a field of a sheet"),
        SHEET_FIELDS,
        root.place,
        Reader(folder),
    )
    entries = sheet["problems"].entries
    if not 1 <= len(entries) <= limits.PROBLEMS:
        raise sheet.error("problems", f"there are {len(entries)} problems", f"List from 1 to {limits.PROBLEMS}.")
    defaults = {name: sheet[name] for name in ("notation", "vary") if name in sheet}
    questions = [
        _question(*_followed(entry, folder), position, defaults) for position, entry in enumerate(entries, start=1)
    ]
    labels = [part.label for question in questions for part in question.parts]
    if repeated := next((label for label in labels if labels.count(label) > 1), None):
        raise sheet.error("problems", f"two problems have the number {repeated}", "Give each a number of its own.")
    header = {name: sheet[name] for name in HEADER if name in sheet}
    return Paper(root.place.file, sheet.given.get("title"), language, questions, header)


def _followed(entry: Node, folder: Path | None) -> tuple[Node, Path | None]:
    if not isinstance(entry.content, str):
        return entry, folder
    path = Reader(folder).path(entry)
    try:
        return read_yaml(path), path.parent
    except ProblemError as error:
        error.place = error.place if error.place and error.place.line else entry.place
        raise


def _folded_keys(node: Node) -> dict[str, Node]:
    return {folded(key): value for key, value in node.mapping.items() if value.content is not None}


def _language(node: Node | None) -> str | None:
    if node is None:
        return None
    with located(node.place):
        return language_named(node.text)


def _kind_of(node: Node, inherited: Node | None = None) -> type[Problem[Any, Any]]:
    named = _folded_keys(node).get("kind", inherited)
    if named is None:
        nested = "problems" in _folded_keys(node)
        cause = "a sheet cannot hold another sheet" if nested else "the problem has no kind"
        mend = "List its problems here instead." if nested else f"Add kind: with one of {', '.join(KINDS)}."
        raise ProblemError(cause, mend, node.place._replace(field=node.place.field or "kind"))
    return problem_type(one_of(named, KINDS, "a kind of problem"))


def _field_names(*kinds: type[Problem[Any, Any]]) -> list[str]:
    return list(
        dict.fromkeys(field.name for fields in (*(kind.FIELDS for kind in kinds), COMMON_FIELDS) for field in fields)
    )


def _question(node: Node, folder: Path | None, position: int | None, defaults: dict[str, Node]) -> Question:
    keys = _folded_keys(node)
    entries = keys["parts"].entries if "parts" in keys else []
    if "parts" in keys and not 1 <= len(entries) <= len(ascii_lowercase):
        raise keys["parts"].error(f"there are {len(entries)} parts", f"List from 1 to {len(ascii_lowercase)}.")
    entries = [Node({}, entry.place) if entry.content is None else entry for entry in entries]
    kinds = [_kind_of(entry, keys.get("kind")) for entry in entries] or [_kind_of(node)]
    own_kind = [_kind_of(node)] if "kind" in keys else []
    what = f"a field of {' or '.join(dict.fromkeys(kind.name for kind in (*own_kind, *kinds)))}"
    given = defaults | by_known_name(node, _field_names(*own_kind, *kinds), what)
    heading = _heading(given, str(position or 1), folder)
    is_numbered = position is not None or "number" in keys
    varying = {name: given[name] for name in VARYING if name in given and given[name].content is not None}
    if "vary" in varying and flag_in(varying["vary"]) is False:
        del varying["vary"]
    if not entries:
        part = _part(heading.number, heading, kinds[0], given, node, folder)
        return Question(part.heading, [part], False, is_numbered, varying)

    parts = []
    for letter, entry, kind in zip(ascii_lowercase, entries, kinds, strict=False):
        own = by_known_name(
            entry, [name for name in _field_names(kind) if name != "parts"], f"a field of a {kind.name} part"
        )
        if misplaced := next((name for name in ("vary", "draw") if name in own), None):
            raise own[misplaced].error("the parts of a problem share one draw", f"Move {misplaced} up to the problem.")
        passed_on = (
            {field.name for field in kind.FIELDS}
            | {"symbols", "notation"}
            | ({"ask"} if _can_answer(kind, keys.get("ask"), kinds) else set())
        )
        # A part that gives its samples in another form replaces the problem's.
        if replacing := [
            names for names in _ALTERNATIVES if any(own[n].content is not None for n in names & own.keys())
        ]:
            passed_on -= {name for names in _ALTERNATIVES if names not in replacing for name in names}
            passed_on -= set() if any(names & given.keys() for names in replacing) else {"columns"}
        inherited = {name: value for name, value in given.items() if name in passed_on}
        part_heading = _heading(own, letter, folder)
        parts.append(_part(heading.number + part_heading.number, part_heading, kind, inherited | own, entry, folder))
    if len({part.label for part in parts}) < len(parts):
        raise keys["parts"].error("two parts have the same number", "Give each a number of its own.")
    return Question(
        _with_total(heading, [part.heading.marks for part in parts], given), parts, True, is_numbered, varying
    )


def _can_answer(kind: type[Problem[Any, Any]], ask: Node | None, kinds: list[type[Problem[Any, Any]]]) -> bool:
    """Whether a part inherits `ask`. One that suits no part's kind is inherited too, and so refused."""
    if ask is None:
        return False
    names = {folded(name) for name in (ask.content if isinstance(ask.content, dict) else [w.text for w in ask.words])}
    suited = [other for other in kinds if names <= {FIGURE, *map(folded, other.VALUES)}]
    return bool(kind.VALUES) and (kind in suited or not suited)


def _heading(given: Mapping[str, Node], number: str, folder: Path | None) -> Heading:
    present = {name: node for name, node in given.items() if node.content is not None}
    _language(present.get("language"))
    marks = Reader().positive(present["marks"], or_zero=True) if "marks" in present else None
    number = present["number"].text if "number" in present else number
    image = read_image(present["image"], Reader(folder).path(present["image"])) if "image" in present else None
    space = _centimetres(present["space"]) if "space" in present else None
    return Heading(number, present.get("title"), present.get("text"), present.get("note"), marks, image, space)


def _centimetres(node: Node) -> int:
    return Reader().count(replace(node, content=re.sub(r"(?i)\s*(?:cm|厘米|公分)$", "", node.text)), _MOST_SPACE, 0)


def _with_total(heading: Heading, shares: list[Scalar | None], given: Mapping[str, Node]) -> Heading:
    """The heading with its marks, which must be the sum of their shares where all of those are given."""
    if not shares or any(share is None for share in shares):
        return heading
    summed = total(shares)
    if heading.marks is not None and not equal(heading.marks, summed):
        raise given["marks"].error(
            f"marks is {heading.marks}, but its shares add up to {summed}", "Mend one, or remove marks."
        )
    return replace(heading, marks=summed)


def _part(
    label: str,
    heading: Heading,
    kind: type[Problem[Any, Any]],
    given: Mapping[str, Node],
    node: Node,
    folder: Path | None,
) -> Part:
    fields = Fields(given, (*kind.FIELDS, *COMMON_FIELDS), node.place, Reader(folder))
    if "symbols" in fields:
        fields.read.symbols = read_symbols(fields["symbols"])
    ask = _read_ask(fields, kind) if "ask" in fields else None
    notation = read_notation(fields["notation"], fields.read.symbols, kind.VALUES) if "notation" in fields else {}
    return Part(label, _with_total(heading, list((ask or {}).values()), given), kind, fields, ask, notation)


def _read_ask(fields: Fields, kind: type[Problem[Any, Any]]) -> dict[str, Scalar | None]:
    node, names, what = fields["ask"], [*kind.value_names(fields), FIGURE], f"a value of {kind.name}"
    if isinstance(node.content, dict):
        marks = by_known_name(node, names, what)
        ask = {name: None if n.content is None else Reader().positive(n, or_zero=True) for name, n in marks.items()}
    else:
        ask = dict.fromkeys(one_of(word, names, what) for word in node.words)
    if not ask:
        raise node.error("ask is empty", "Name a value, or remove ask.")
    return ask
