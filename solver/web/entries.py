"""A field's value as it stands in a box of the form: commas within a line, and a line for each row or name."""

import re
from dataclasses import replace

from solver.errors import Place, ProblemError, quoted
from solver.spec.nodes import Node
from solver.spec.tables import with_decimal_points
from solver.spec.yaml_reader import parse_yaml

NUMBER = r"[-+−]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+|/\d+)?%?"
_NUMBERS = re.compile(rf"{NUMBER}(?:\s+{NUMBER})+")
_ONE_WORD = re.compile(r"(?!(?i:null)$)[-+.]?\w[\w./%-]*")
_NAMED = re.compile(r"([^\[\]{}(),，:：'\"]+?)\s*[:：]\s*(.*)")
_ANOTHER_NAME = re.compile(r"[^{]*[,，]\s*[\w-]+\s*[:：].*")
NOWHERE = Place()


def text_node(text: str) -> Node:
    return Node(text, NOWHERE)


def listed(entries: list[Node]) -> Node:
    return Node(entries, NOWHERE, in_brackets=not any(isinstance(entry.content, dict) for entry in entries))


def value_in(text: str) -> Node | None:
    """What cannot be taken apart is passed on whole, so that the solver says what is wrong with it."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if not lines:
        return None
    if any(sum(map(line.count, "[{")) != sum(map(line.count, "]}")) for line in lines):
        return _one_line(re.sub(r"\s+", " ", re.sub(r"\]\s*\n\s*\[", "], [", text.strip())))
    if all(_NAMED.fullmatch(line) for line in lines):
        return _named(lines)
    lines = _without_headings(lines)
    rows = [line.split("\t") for line in lines if "\t" in line]
    cells = iter(with_decimal_points([text_node(cell) for row in rows for cell in row]))
    nodes = [listed([next(cells) for _ in line.split("\t")]) if "\t" in line else _one_line(line) for line in lines]
    return nodes[0] if len(nodes) == 1 else listed(nodes)


def _without_headings(lines: list[str]) -> list[str]:
    """Those of a pasted table whose rows and columns have the same names, as distances do."""
    across, down = lines[0].split("\t"), [line.partition("\t")[0] for line in lines[1:]]
    if len(down) > 1 and across[-len(down) :] == down and not any(re.fullmatch(NUMBER, name) for name in down):
        return [rest for line in lines[1:] if (rest := line.partition("\t")[2].strip())]
    return lines


def _parsed(text: str) -> Node | None:
    try:
        return parse_yaml(text, "")
    except ProblemError:
        return None


def _one_line(line: str) -> Node:
    line = line.rstrip(",，;； ")
    if _NUMBERS.fullmatch(line):
        return listed(list(map(text_node, line.split())))
    node = None if _ONE_WORD.fullmatch(line) else _parsed(f"[{line}]")
    if node is None or not isinstance(node.content, list) or not node.content:
        return text_node(line)
    return node.content[0] if len(node.content) == 1 else node


def _named(lines: list[str]) -> Node:
    mappings = []
    for line in lines:
        name, rest = _NAMED.findall(line)[0]
        several = _parsed(f"{{{line}}}") if _ANOTHER_NAME.fullmatch(rest) else None
        mappings.append(several.mapping if several else {name: _one_line(rest) if rest else Node(None, NOWHERE)})
    if len(mappings) > 1 and all(len(mapping) > 1 for mapping in mappings):
        return listed([Node(mapping, NOWHERE) for mapping in mappings])
    merged: dict[str, Node] = {}
    for name, node in (pair for mapping in mappings for pair in mapping.items()):
        if merged.setdefault(name, node) is not node:
            raise ProblemError(f"{quoted(name)} is given twice", "Keep one of them.")
    return Node(merged, NOWHERE)


def shown(node: Node | None) -> str:
    """The text that `value_in` reads as this value."""
    if node is None or not node.content:
        return ""
    if isinstance(node.content, dict):
        if not all(_NAMED.fullmatch(f"{name}: 0") for name in node.content):
            return _in_brackets(node)
        return "\n".join(f"{name}: {_as_a_line(value)}" for name, value in node.content.items())
    words = all(isinstance(entry.content, str) and " " not in entry.content for entry in node.entries)
    return _as_a_line(node) if words or len(node.entries) == 1 else "\n".join(map(_as_a_line, node.entries))


def _as_a_line(node: Node) -> str:
    if isinstance(node.content, list) and len(node.content) > 1:
        return ", ".join(map(_in_brackets, node.content))
    if isinstance(node.content, str) and not _NAMED.fullmatch(node.text) and _one_line(node.text).content == node.text:
        return node.text
    return _in_brackets(node)


def _in_brackets(node: Node) -> str:
    if isinstance(node.content, dict):
        pairs = (f"{_in_brackets(text_node(name))}: {_in_brackets(value)}" for name, value in node.content.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(node.content, list):
        return f"[{', '.join(map(_in_brackets, node.content))}]"
    if node.content is None:
        return "null"
    text = " ".join(node.text.split())
    alone = None if _ONE_WORD.fullmatch(text) else _parsed(f"[{text}]") or replace(node, content=None)
    return text if alone is None or alone.plain() == [text] else "'" + text.replace("'", "''") + "'"
