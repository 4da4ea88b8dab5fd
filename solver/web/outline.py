"""Changing some fields of a problem file, and leaving the rest of its text, comments too, as it was typed."""

import re
from collections.abc import Mapping

from solver.errors import Place, ProblemError
from solver.spec.fields import folded
from solver.spec.nodes import Node
from solver.spec.yaml_reader import parse_yaml
from solver.spec.yaml_writer import as_yaml

Changes = Mapping[str, Node | None]
"""None removes a field."""

_REMARK = re.compile(r"[^'\"#]*?(\s+#.*)")


def fields_in(root: Node) -> dict[str, Node]:
    """By their folded names."""
    return {folded(name): node for name, node in root.mapping.items() if node.content is not None}


def without_comments(example: str) -> str:
    """Those of the gallery are in English, and some give the answer away."""
    return re.sub(r"(?m)^\s*#.*\n| +# .*", "", example)


def with_changes(text: str, root: Node, changes: Changes) -> str:
    spelled = {folded(name): name for name in root.mapping}
    changes = {spelled.get(folded(name), name): node for name, node in changes.items()}
    whole = as_yaml(Node({k: node for k, node in {**root.mapping, **changes}.items() if node is not None}, Place()))
    spliced = _spliced(text.splitlines(), root, changes)
    try:  # JSON, or a file with anchors, has no lines of a field's own
        return spliced if parse_yaml(spliced, "").plain() == parse_yaml(whole, "").plain() else whole
    except ProblemError:
        return whole


def _spliced(lines: list[str], root: Node, changes: Changes) -> str:
    starts = {name: (node.place.line or 1) - 1 for name, node in root.mapping.items()}
    kept = lines[: min(starts.values(), default=0)]
    for (name, start), end in zip(starts.items(), [*list(starts.values())[1:], len(lines)], strict=True):
        own = lines[start:end]
        kept += _rewritten(own, name, changes[name]) if name in changes else own
    for name, node in changes.items():
        kept += [] if name in starts else _rewritten([], name, node)
    return "\n".join(kept) + "\n"


def _rewritten(old: list[str], name: str, node: Node | None) -> list[str]:
    remarks = [line for line in old if line.startswith("#") or not line.strip()]
    if node is None:
        return remarks
    first, *rest = as_yaml(Node({name: node}, Place())).splitlines()
    beside = _REMARK.fullmatch(old[0]) if old else None
    return [first + (beside[1] if beside else ""), *rest, *remarks]
