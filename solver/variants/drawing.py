"""The field `draw`: names with the values that each may take, and a problem with those values put in."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from math import prod
from typing import NamedTuple

import sympy

from solver import limits
from solver.document.numbers import Numbers
from solver.errors import ProblemError, located, quoted
from solver.exact.grammar import KNOWN_WORDS, Typing, parse
from solver.exact.tokens import normalise, tokenise
from solver.exact.values import Scalar, Value, coordinates, tidy
from solver.sheets.loading import Part
from solver.spec.fields import folded, maths_in, symbol_name, with_twins
from solver.spec.nodes import Node
from solver.variants.typing_out import as_node

_NUMBER = r"[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:/\d+)?%?"
_RANGE = re.compile(rf"({_NUMBER}) *(?:\.{{2,6}}|~|to) *({_NUMBER})(?:,? *(?:step|by) *({_NUMBER}))?", re.IGNORECASE)
_VARIABLES = {variable.name: variable for size in (1, limits.DIMENSIONS) for variable in coordinates(size)}
_IN_DECIMALS = re.compile(r"\.\d|%")


class Drawn(NamedTuple):
    value: Scalar
    in_decimals: bool

    def numbers(self) -> Numbers:
        return Numbers(typed_as_decimals=frozenset([abs(self.value)] * self.in_decimals))


Values = Mapping[str, Drawn]


class Draw:
    def __init__(self, node: Node | None, parts: Sequence[Part]) -> None:
        self.options: dict[str, list[Node]] = {}
        taken = {name for part in parts for name in (*part.fields.read.symbols, *part.kind.VALUES)}
        for key, options in (node.mapping if node else {}).items():
            name = symbol_name(key, options)
            if name in taken:
                raise options.error(f"{name} is already a symbol or a value of this problem", "Choose another name.")
            listed = (option for entry in options.entries for option in _options(entry))
            self.options[name] = list(islice(listed, limits.DRAWN_VALUES + 1))
            if not 1 <= len(self.options[name]) <= limits.DRAWN_VALUES:
                cause = f"{name} has too many values" if self.options[name] else f"{name} has no values"
                raise options.error(cause, f"Give from 1 to {limits.DRAWN_VALUES:,}.")
        self.size = prod(map(len, self.options.values()))
        self.stand_ins = {name: sympy.Dummy(name, real=True) for name in self.options}
        self._uses: dict[str, set[str]] = {}
        for name, own in self.options.items():
            uses = {other for option in own for other in self.names_in(option, {})}
            if later := uses - self._uses.keys():
                raise own[0].error(f"{min(later)} is not drawn yet", "Draw a name before those that use it.")
            self._uses[name] = self.sources(uses)

    def sources(self, names: Iterable[str]) -> set[str]:
        """These names, and all that they are worked out from."""
        return {source for name in names for source in (name, *self._uses[name])}

    def is_worked_out(self, name: str) -> bool:
        """Whether it follows from the other names, with no choice of its own."""
        return bool(self._uses[name]) and len(self.options[name]) == 1

    def values(self, number: int) -> Values:
        """One of the combinations, which are numbered from 0."""
        values: dict[str, Drawn] = {}
        for name, options in self.options.items():
            number, position = divmod(number, len(options))
            value, in_decimals = self.worked_out(options[position], values, {})
            if isinstance(value, tuple) or not value.is_number or value.is_infinite:
                raise options[position].error("a drawn value is one finite number", "Give each number its own name.")
            values[name] = Drawn(value, in_decimals)
        return values

    def names_in(self, node: Node, symbols: Mapping[str, Scalar]) -> set[str]:
        """The drawn names that a field's numbers use."""
        if isinstance(node.content, dict):
            inner = [value for key, value in node.content.items() if folded(key) != "family"]
        elif (text := maths_in(node)) is not None:
            if not self.options or not re.search(r"[^\W\d]", text):
                return set()
            with located(node.place):
                return _used(text, with_twins(self.stand_ins), symbols)
        else:
            inner = node.entries if node.content else []
        return {name for entry in inner for name in self.names_in(entry, symbols)}

    def in_fields(self, part: Part) -> dict[str, set[str]]:
        """The fields that use drawn names, each with those names."""
        fields, words = part.fields, part.kind.word_fields(part.fields)
        numeric = [field.name for field in part.kind.FIELDS if not field.choices and field.name not in words]
        used = {name: self.names_in(fields[name], part.kind.letters(fields)) for name in numeric if name in fields}
        return {name: names for name, names in used.items() if names}

    def worked_out(self, node: Node, values: Values, symbols: Mapping[str, Scalar]) -> tuple[Value, bool]:
        """Its value, and whether that is to be written in decimals."""
        text, typing = maths_in(node), Typing()
        if text is None:
            raise node.error("a drawn value is one number", "List numbers and ranges, as in [2, 3, 5..8].")
        numbers = with_twins({name: drawn.value for name, drawn in values.items()})
        with located(node.place):
            value = parse(text, {**_VARIABLES, **symbols, **numbers}, typing)
        in_decimals = bool(typing.decimals) or any(values[name].in_decimals for name in self.names_in(node, symbols))
        return value if isinstance(value, tuple) or value.free_symbols else tidy(value), in_decimals

    def filled(self, node: Node, values: Values, symbols: Mapping[str, Scalar]) -> Node:
        if not self.names_in(node, symbols):
            return node
        if isinstance(node.content, dict):
            inner = {
                k: v if folded(k) == "family" else self.filled(v, values, symbols) for k, v in node.content.items()
            }
            return replace(node, content=inner)
        if maths_in(node) is None:
            return replace(node, content=[self.filled(entry, values, symbols) for entry in node.entries])
        value, in_decimals = self.worked_out(node, values, symbols)
        return as_node(value, node.place, in_decimals=in_decimals)


def _used(text: str, drawn: Mapping[str, Scalar], symbols: Mapping[str, Scalar]) -> set[str]:
    try:
        tokens = tokenise(normalise(text), {*KNOWN_WORDS, *_VARIABLES, *symbols, *drawn})
    except ProblemError:
        if re.fullmatch(r"[A-Za-z][\w-]*", text):  # a choice inside another field, or else its reader will say so
            return set()
        raise
    return {drawn[token.text].name for token in tokens if token.kind == "name" and token.text in drawn}


def _options(node: Node) -> list[Node]:
    if not isinstance(node.content, str):
        raise node.error("a drawn value is one number", "List numbers and ranges, as in [2, 3, 5..8].")
    text = normalise(node.text)
    if re.fullmatch(r"[\d.]+ *[-:] *[\d.]+", text):
        raise node.error(f"{quoted(text)} could be a range or a difference", "Write a range with two dots: 1..6.")
    if found := _RANGE.fullmatch(text):
        with located(node.place):
            return _range(found, node)
    if ".." in text:
        raise node.error(f"{quoted(text)} is not a range", "Write one between numbers: 1..6, or 0.2..2 step 0.2.")
    if "," in text and re.fullmatch(rf"{_NUMBER}(?:, +{_NUMBER})+", text):
        return node.words
    return [node]


def _range(found: re.Match[str], node: Node) -> list[Node]:
    low, high = parse(found[1]), parse(found[2])
    if not found[3] and "/" in found[0]:
        raise ProblemError("a range of fractions needs its step", "Write it as 1/2..3 step 1/2.")
    places = max(len(end.rstrip("%").partition(".")[2]) + 2 * end.endswith("%") for end in (found[1], found[2]))
    step = parse(found[3]) if found[3] else sympy.Rational(1, 10**places)
    if low > high or step <= 0:
        raise ProblemError("this range is empty", "Put the lower end first, and give a positive step.")
    count = int((high - low) / step) + 1
    if count > limits.DRAWN_VALUES:
        raise ProblemError(f"this range has {count:,} values", f"Give at most {limits.DRAWN_VALUES:,}.")
    in_decimals = bool(_IN_DECIMALS.search(found[0].replace("..", " ")))
    return [as_node(low + i * step, node.place, in_decimals=in_decimals) for i in range(count)]
