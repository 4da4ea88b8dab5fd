"""YAML as people type it, to nodes that keep each value's own text and line."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from solver import limits
from solver.errors import Place, ProblemError, located, quoted
from solver.exact.tokens import INVISIBLE
from solver.spec.doubts import require_ended_rows, require_plain_commas
from solver.spec.files import read_text
from solver.spec.nodes import Node, within
from solver.spec.spelling import lines_of, unquoted, visible

_PROSE, _HEADER = "(?i:text|title|answer|note)", "(?i:course|date|duration|instructions)"
_PROSE_KEY = re.compile(rf"(?:(?:^[\s-]*|[{{,，]\s*){_PROSE}|^{_HEADER})\s*[:：]")
_TIGHT_COLON = re.compile(r"((?:^[\s-]*|[{,]\s*)[^\W\d][\w-]*):(?=[^\s\\/])")
_QUOTED = re.compile(r"""((?<![^\s\[{,:，：])(?:'[^']*'|"[^"]*"))""")
_ODD_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u202f"
_PUNCTUATION = str.maketrans(
    {
        "，": ", ",
        "：": ": ",
        "［": "[",
        "］": "]",
        "【": "[",
        "】": "]",
        "｛": "{",
        "｝": "}",
        "\u3000": "  ",
    }
    | dict.fromkeys(_ODD_SPACES, " ")
)
_BETWEEN_LISTS = re.compile(r"(?<=\]) *[、;；] *(?=\[)")
_STOP_AFTER_A_LIST = re.compile(r"(?:(?<=[\])）])。|(?<=\])[;；])(?= *$| +#)")
_WIDE_COMMENT = re.compile(r"(?<!\S)＃")
_PROSE_FIELD = re.compile(rf"(?:^|\.){_PROSE}$|^{_HEADER}$")
_LABELS_FIELD = re.compile(r"(?i)(?:^|\.)(?:labels|predicted)$")
_TEX_IN_DOUBLE_QUOTES = re.compile(
    r"\\(?:[0abefvrNLP_]|t(?:heta|au|imes|ext|ilde|o|frac|an|ri)|n(?:u|e|abla|ot|i)(?![a-z]{3}))"
)
_DOUBLE_QUOTES_MEND = "Use single quotes, as in text: 'Find $\\theta$.', in which a backslash stays as typed."
_LONGEST_IN_ROUND_BRACKETS = 10_000
_NULLS = ("", "~", "null", "Null", "NULL")


def read_yaml(path: Path) -> Node:
    with located(Place(str(path))):
        return parse_yaml(read_text(path), str(path))


def parse_yaml(text: str, file: str) -> Node:
    if text.count(",") > 2 * limits.ENTRIES:  # which is plain without parsing it
        raise _too_large(Place(file))
    typed = lines_of(text)
    lines = list(_with_plain_punctuation(typed))
    try:
        return _Builder(lines, typed, file).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, lines, file) from None
    except (yaml.YAMLError, UnicodeError):
        line = next((i + 1 for i, text in enumerate(lines) if not text.replace("\t", "").isprintable()), None)
        raise ProblemError(
            "this holds a control character", "Save the file as plain text.", Place(file, line)
        ) from None


def _with_plain_punctuation(lines: list[str]) -> Iterator[str]:
    """Full-width punctuation, tabs and key:value as YAML wants them, leaving the author's own wording as typed."""
    prose_indent = None
    for line in lines:
        body = line.lstrip(f" \t\u3000{_ODD_SPACES}{INVISIBLE}")
        line = visible(line[: len(line) - len(body)]).translate(_PUNCTUATION).replace("\t", "    ") + body
        if prose_indent is not None and (not body or len(line) - len(body) > prose_indent):
            yield line
            continue
        key = _PROSE_KEY.search(line)
        prose_indent = len(line) - len(line.lstrip(" -")) if key and "{" not in line[: key.end()] else None
        structure, prose = (line[: key.end()], " " + line[key.end() :].lstrip()) if key else (line, "")
        pieces = _QUOTED.split(visible(structure))
        pieces[::2] = map(_as_yaml_has_it, pieces[::2])
        yield "".join(pieces) + prose


def _as_yaml_has_it(text: str) -> str:
    text = _TIGHT_COLON.sub(r"\1: ", text.translate(_PUNCTUATION))
    return _STOP_AFTER_A_LIST.sub("", _BETWEEN_LISTS.sub(", ", _WIDE_COMMENT.sub("#", text)))


def _too_large(place: Place) -> ProblemError:
    cause = f"this is past the limit of {limits.NESTING} nested levels or {limits.ENTRIES:,} entries"
    return ProblemError(cause, "Give a smaller problem.", place)


def _syntax_error(error: yaml.MarkedYAMLError, lines: list[str], file: str) -> ProblemError:
    problem, context = error.problem or "", error.context or ""
    unclosed = "flow" in context or "quoted scalar" in context or "simple key" in context
    mark = error.context_mark if unclosed and error.context_mark else error.problem_mark
    number = min(mark.line if mark else 0, len(lines) - 1)
    key = re.match(r"[\s-]*([\w-]+):", lines[number])
    if "escape" in problem or "hexdecimal" in problem:
        mend = _DOUBLE_QUOTES_MEND
    elif unclosed:
        mend = "Close every bracket and quote, and put a value that holds {, [ or a colon in 'single quotes'."
    else:
        mend = "Check the indentation. Put a value in 'single quotes' if it holds ': ', or goes on as [1, 2]^T does."
    return ProblemError(f"this is not valid YAML: {problem}", mend, Place(file, number + 1, key[1] if key else ""))


class _Builder:
    def __init__(self, lines: list[str], typed: list[str], file: str) -> None:
        self.lines, self.file = lines, file
        self.with_wide_commas = {number for number, line in enumerate(typed) if "，" in line}
        self.events: Iterator[Any] = yaml.parse("\n".join(lines), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.count = 0

    def document(self) -> Node:
        documents = []
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                documents.append(self.node(event, "", 0))
        documents = [document for document in documents if document.content is not None]
        if len(documents) > 1:
            raise documents[1].error("a second document starts here", "List several problems under problems: instead.")
        if not documents:
            raise ProblemError("the file is empty", "Start from an example: solver new perceptron", Place(self.file, 1))
        return documents[0]

    def node(self, event: Any, field: str, depth: int) -> Node:
        place, before = Place(self.file, event.start_mark.line + 1, field), self.count
        self.count += 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                cause = f"the alias *{event.anchor} is not defined above, or refers to itself"
                raise ProblemError(cause, "Define it first with &, or put the value in 'single quotes'.", place)
            node, size = self.anchors[event.anchor]
            self.count += size
        if depth > limits.NESTING or self.count > limits.ENTRIES:
            raise _too_large(place._replace(field=field[:60]))
        if isinstance(event, yaml.AliasEvent):
            return node
        if event.tag:
            raise ProblemError("a value cannot start with !", "Put it in 'single quotes'.", place)
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event, place)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = self.sequence(event, place, depth)
        else:
            node = self.mapping(place, depth, bool(event.flow_style))
        if event.anchor:
            self.anchors[event.anchor] = node, self.count - before
        return node

    def scalar(self, event: Any, place: Place) -> Node:
        start, end = event.start_mark, event.end_mark
        if event.style == '"':
            stop = end.column if start.line == end.line else None  # JSON may be all on one line
            typed = "\n".join(self.lines[start.line : end.line + 1])[start.column : stop].replace("\\\\", "")
            if _TEX_IN_DOUBLE_QUOTES.search(re.split(r'(?<!\\)"', typed)[1]):
                raise ProblemError(
                    "inside double quotes, YAML takes a backslash for an escape", _DOUBLE_QUOTES_MEND, place
                )
        is_prose = place.field[-1:] != "]" and _PROSE_FIELD.search(place.field)
        if (
            is_prose
            and not event.style
            and re.match(r"\s*#\S", "".join(self.lines[end.line : end.line + 1])[end.column :])
        ):
            raise ProblemError(
                "the # starts a comment and cuts this text short", "Put the text in 'single quotes'.", place
            )
        if not event.style and event.value in _NULLS:
            return Node(None, place)
        if is_prose or event.style in ("'", '"'):
            return Node(event.value, place)
        if start.line != end.line or "," in event.value:
            self.require_plain_numbers(start, end, place)
        return Node(unquoted(event.value), place)

    def require_plain_numbers(self, start: Any, end: Any, place: Place) -> None:
        if _LABELS_FIELD.search(place.field):
            return
        for number, line in (lines := self.between(start, end)).items():
            if number not in self.with_wide_commas:  # which have no space after them, and are never in a number
                with located(place._replace(line=number + 1)):
                    require_plain_commas(line)
        with located(place):
            require_ended_rows([line for line in lines.values() if not line.startswith(("|", ">"))])

    def between(self, start: Any, end: Any) -> dict[int, str]:
        """The text on each line, without its comment."""
        lines = {}
        for number, line in enumerate(self.lines[start.line : end.line + 1], start.line):
            first, last = start.column if number == start.line else 0, end.column if number == end.line else None
            lines[number] = line[first:last].partition("#")[0]
        return lines

    def sequence(self, opening: Any, place: Place, depth: int) -> Node:
        in_brackets = bool(opening.flow_style)
        entries: list[Node] = []
        previous_end, was_quoted = None, False
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            entry = self.node(event, within(place, len(entries)), depth + 1)
            last = entries[-1].content if entries else None
            touches = previous_end == (event.start_mark.line, event.start_mark.column - 1)
            if in_brackets and not was_quoted and isinstance(last, str) and isinstance(entry.content, str):
                # YAML cuts (0, 1) at its comma, and would take 1,000 for a 1 and a 0.
                whole = f"{last},{'' if touches else ' '}{entry.content}"
                if _is_open(last, place) or (touches and re.fullmatch(r"-?[1-9]\d{0,2},0\d\d", whole)):
                    entry = replace(entries.pop(), content=whole)
            entries.append(entry)
            previous_end = (event.end_mark.line, event.end_mark.column)
            was_quoted = bool(getattr(event, "style", None))
        if in_brackets and len(entries) > 1 and all(isinstance(entry.content, str) for entry in entries):
            self.require_plain_numbers(opening.start_mark, event.end_mark, place)
        return Node(entries, place, in_brackets)

    def mapping(self, place: Place, depth: int, in_braces: bool) -> Node:
        pairs: list[tuple[str, Node]] = []
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            where = place._replace(line=event.start_mark.line + 1)
            if not isinstance(event, yaml.ScalarEvent):
                raise ProblemError(
                    "a name is expected here", "Put text that starts with { or [ in 'single quotes'.", where
                )
            key = event.value if event.style else unquoted(event.value)
            value = self.node(next(self.events), within(place, key), depth + 1)
            value = replace(value, place=where._replace(field=within(place, key)))
            last_key, last = pairs[-1] if pairs and in_braces and value.content is None else ("", value)
            # YAML cuts support: (0, 1) and the set {(0, 0), (0, 1)} at their commas.
            if isinstance(last.content, str) and last_key and _is_open(last.content, where):
                pairs[-1] = last_key, replace(last, content=f"{last.content}, {key}")
            elif last.content is None and _is_open(last_key, where):
                pairs[-1] = f"{last_key}, {key}", last
            else:
                pairs.append((key, value))
        if pairs and all(value.content is None and re.match(r"[-+.(（\d]", key) for key, value in pairs):
            return Node([Node(key, place) for key, _ in pairs], place, in_brackets=True)
        return Node(_without_repeats(pairs), place)


def _is_open(text: str, place: Place) -> bool:
    if "(" not in text and "（" not in text:
        return False
    is_open = text.count("(") + text.count("（") > text.count(")") + text.count("）")
    if is_open and len(text) > _LONGEST_IN_ROUND_BRACKETS:
        mend = "Close it, or put a long list in square brackets."
        raise ProblemError(f"the round bracket in {quoted(text)} stays open for too long", mend, place)
    return is_open


def _without_repeats(pairs: list[tuple[str, Node]]) -> dict[str, Node]:
    own: dict[str, Node] = {}
    merged: dict[str, Node] = {}
    for key, value in pairs:
        if key in own:
            raise value.error(f"{quoted(key)} is given twice, first on line {own[key].place.line}", "Keep one of them.")
        if key == "<<":
            merged = {name: node for entry in reversed(value.entries) for name, node in entry.mapping.items()} | merged
        else:
            own[key] = value
    return merged | own
