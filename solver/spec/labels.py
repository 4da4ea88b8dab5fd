"""The classes that labels stand for: their names and their order."""

import re

from solver.errors import located, quoted
from solver.exact.operations import is_numeral, numeral
from solver.spec.fields import Fields
from solver.spec.nodes import Node
from solver.spec.spelling import SPREADSHEET_ERROR, as_word, has_control_character, likeness, narrow

_MISSING = re.compile(rf"(?i)n/?a|nan|null|-|{SPREADSHEET_ERROR}")


def read_names(node: Node, count: int | None = None) -> tuple[str, ...]:
    names = tuple(as_word(word.text) for word in node.words)
    if len(set(names)) < len(names) or "" in names:
        raise node.error("a name here is repeated or empty", "Give each a name of its own.")
    if count is not None and len(names) != count:
        raise node.error(f"there are {len(names)} names for {count} classes", "Give one name for each class.")
    return names


def read_labels(node: Node, *, are_several: bool = True) -> list[Node]:
    labels = [label.entries[0] if len(label.entries) == 1 else label for label in node.words]  # a column of labels
    if len(labels) == 1 and are_several:
        return [Node(word, labels[0].place) for word in labels[0].text.replace(";", " ").split()]
    return labels


def _label(node: Node) -> str:
    """A label's one spelling: +1, 1.0 and １ are all 1."""
    text = as_word(node.text)
    if not text:
        raise node.error("this label is empty", "Fill it in, or delete the sample.")
    if has_control_character(text):
        raise node.error("this value holds a control character", "Type it again as plain text.")
    plain = narrow(text)
    with located(node.place):
        return (str(numeral(plain)) if numeral(plain).is_Integer else plain) if is_numeral(plain) else text


def classes_of(nodes: list[Node], fields: Fields) -> tuple[tuple[str, ...], tuple[int, ...]]:
    labels = [_label(node) for node in nodes]
    order = list(dict.fromkeys(labels))
    if set(order) in ({"1", "-1"}, {"1", "0"}):
        order.sort(key=lambda label: label != "1")
    elif all(map(is_numeral, order)):
        order.sort(key=numeral)
    if "names" in fields:
        return _named_classes(labels, order, nodes, fields)
    spellings: dict[str, str] = {}
    for label in order:
        if _MISSING.fullmatch(label):
            raise nodes[labels.index(label)].error(
                f"the label {quoted(label)} looks like a missing value",
                "Fill it in or delete the sample. If it is a class, list the classes in names.",
            )
        if (other := spellings.setdefault(likeness(label), label)) != label:
            raise nodes[labels.index(label)].error(
                f"the labels {quoted(other)} and {quoted(label)} differ only in letter case, width, spaces "
                "or punctuation",
                "List the classes in names: once if they are one class, or both if they are two.",
            )
    positions = {label: i for i, label in enumerate(order)}
    return tuple(order), tuple(positions[label] for label in labels)


def _named_classes(
    labels: list[str], order: list[str], nodes: list[Node], fields: Fields
) -> tuple[tuple[str, ...], tuple[int, ...]]:
    node = fields["names"]
    renamed = node.content if isinstance(node.content, dict) else {}
    names = read_names(Node(list(renamed.values()), node.place) if renamed else node)
    spelled = [_label(Node(name, node.place)) for name in renamed or names]
    if not renamed and order == [str(i + 1) for i in range(len(names))] and not set(order) & set(spelled):
        spelled = order
    positions = {likeness(name): i for i, name in enumerate(spelled)} | {name: i for i, name in enumerate(spelled)}
    found = []
    for label, node in zip(labels, nodes, strict=True):
        if label not in positions and likeness(label) not in positions:
            raise node.error(
                f"the label {quoted(label)} is not in names",
                f"List the labels in order, or give each a name: names: {{{order[0]}: first, {order[-1]}: last}}.",
            )
        found.append(positions[label if label in positions else likeness(label)])
    for i, name in enumerate(names):
        if i not in found:
            raise fields.error("names", f"class {quoted(name)} has no samples", "Remove the name, or add its samples.")
    return names, tuple(found)
