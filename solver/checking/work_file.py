"""A work file, or a mapping, to its lines: each a name and a value, both still as typed."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from solver import limits
from solver.checking.continuation import goes_on, joined
from solver.checking.headings import Headings
from solver.errors import Place, ProblemError, located, quoted
from solver.sheets.loading import Paper
from solver.spec.fields import folded
from solver.spec.files import read_text
from solver.spec.nodes import Node, from_python
from solver.spec.spelling import STOPS, lines_of, visible

_HEADER = {
    **dict.fromkeys(("student", "name", "studentname", "fullname", "姓名", "学生", "學生"), "student"),
    **dict.fromkeys(("studentnumber", "studentno", "studentno.", "studentid", "学号", "學號"), "student"),
    **dict.fromkeys(("date", "course", "日期", "课程", "課程", "班级", "班級"), "other"),
    **dict.fromkeys(("variant", "卷号", "卷號", "卷别", "卷別"), "variant"),
}
# A # inside a word may be part of a class's name, and #6 after the colon is a sample's number.
_COMMENT = re.compile(r"(?:^|(?<=[ \d)\]}）】:：=]))[#＃].*")
_SAMPLE_NUMBERS = re.compile(r"[:：=] ?(?:#\d+[ ,，、]*)+")
_AROUND_A_LINE = re.compile(r"\\boxed\{(.*)\}|\\[(\[](.*)\\[)\]]|\$+([^$]*)\$+|│(.*)│")
_ENTRY = re.compile(
    r"(?:[-*•] )?(?P<name>(?:[^\W\d]|[\\$|])[^:：=＝≈]{0,80}?) ?&? ?(?P<sign>[:：]=?|[=＝≈]|\\approx) ?(?P<value>.*)"
)
_IN_X = re.compile(r"x(?![A-Za-z])|\\frac")
_STARTS_A_VALUE = re.compile(r"[-−+.\d(\[（)\]=≈]")


@dataclass
class Line:
    number: int
    """In the file, or among the mapping's entries."""
    headings: tuple[str, ...]
    """The last few above it."""
    name: str
    """Empty where the line has none."""
    pieces: list[str]
    """The value's text on this line and on those that continue it."""
    indent: int = 0
    open_brackets: int = 0

    @cached_property
    def text(self) -> str:
        return joined(self.pieces)

    def add(self, piece: str) -> "Line":
        self.pieces.append(piece)
        self.open_brackets += len(re.findall(r"[(\[（]|\\begin", piece)) - len(re.findall(r"[)\]）]|\\end", piece))
        return self

    def expects_more(self) -> bool:
        return bool(self.name) and (not self.pieces[0] or self.open_brackets > 0 or goes_on(self.pieces[-1]))


@dataclass
class Work:
    file: str = ""
    header: dict[str, str] = field(default_factory=dict)
    lines: list[Line] = field(default_factory=list)


def load_work(source: Path | Mapping[Any, Any], headings: Headings) -> Work:
    if isinstance(source, Path):
        with located(Place(str(source))):
            return read_work(read_text(source), headings, str(source))
    work = Work()
    for heading, name, node in _entries(from_python(source)):
        rows = [] if node.content is None else _as_typed(node).splitlines()
        _add(work, Line(len(work.lines) + 1, heading, name, [" ".join(row.split()) for row in rows] or [""]))
    _require_within_limit(sum(len(line.name) + len(line.text) for line in work.lines))
    return work


def variant_in(text: str) -> int | str:
    """The number in 007, 7 or No. 7, and otherwise the text."""
    found = re.fullmatch(r"\D*(\d{1,9})(?:\.0)?\D*", text)
    return int(found[1]) if found else folded(text)


def require_its_variant(paper: Paper, work: Work) -> None:
    """Work on other numbers would be marked wrong throughout."""
    named, own = work.header.get("variant"), paper.header.get("variant")
    if named and (paper.varies or (own and variant_in(own.text) != variant_in(named))):
        raise ProblemError(
            f"this work is on variant {quoted(named)}, and the problem file has other numbers",
            "Check it against the problems.yaml in that variant's folder, or use solver grade.",
            Place(work.file, field="variant"),
        )


def read_work(text: str, headings: Headings, file: str = "") -> Work:
    _require_within_limit(len(text))
    work, last = Work(file), None
    above: tuple[str, ...] = ()
    for number, raw in enumerate(lines_of(visible(text)), start=1):
        if not (content := _content(raw)):
            continue
        indent = len(raw) - len(raw.lstrip())
        is_indented, expects_more = last is not None and indent > last.indent, last is not None and last.expects_more()
        may_head = not is_indented or (not expects_more and re.search(r"\d[A-Za-z]|^[^\W\d]", content))
        heading = headings.found_in(content, could_be_a_value=expects_more) if may_head else None
        entry = _ENTRY.fullmatch(content)
        if heading is not None:
            numbered = [earlier for earlier in above if re.search(r"\d", earlier)]
            above, last = (*numbered[-1:], heading), None
            work.lines.append(Line(number, above, "", [""]))
        # x1 = 2 belongs to the list of boundaries above it.
        elif entry and not (expects_more and is_indented and _IN_X.match(entry["name"])):
            last = _add(work, Line(number, above, entry["name"], [], indent).add(entry["value"]))
        elif last and (is_indented or expects_more or (last.name and _STARTS_A_VALUE.match(content))):
            last.add(content)
        else:
            last = _add(work, Line(number, above, "", [content], indent))
    return work


def _content(raw: str) -> str:
    text = " ".join(raw.split())
    numbers = _SAMPLE_NUMBERS.search(text)
    text = _COMMENT.sub("", text.replace(numbers[0], numbers[0].replace("#", "x")) if numbers else text).strip()
    while around := _AROUND_A_LINE.fullmatch(text):
        text = "".join(around.groups("")).strip()
    return text


def _add(work: Work, line: Line) -> Line | None:
    if not line.headings and (key := _HEADER.get(folded(line.name))):
        work.header[key] = f"{work.header.get(key, '')} {line.text.rstrip(STOPS)}".strip()
        return None
    work.lines.append(line)
    return line


def _require_within_limit(characters: int) -> None:
    if characters > limits.WORK_CHARACTERS:
        raise ProblemError(
            f"the work is longer than the limit of {limits.WORK_CHARACTERS:,} characters", "Give fewer of its steps."
        )


def _entries(root: Node) -> Iterator[tuple[tuple[str, ...], str, Node]]:
    for key, node in root.mapping.items():
        if isinstance(node.content, dict):
            yield from (((key,), name, value) for name, value in node.content.items())
        else:
            yield (), key, node


def _as_typed(node: Node) -> str:
    if isinstance(node.content, list):
        return f"[{', '.join(map(_as_typed, node.content))}]"
    return "none" if node.content is None else node.text
