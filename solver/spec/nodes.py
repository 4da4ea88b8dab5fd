"""A problem as typed: text, lists and mappings, each with its place. Nothing is interpreted yet."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from numbers import Number
from os import PathLike
from typing import Any

import sympy

from solver import limits
from solver.errors import Place, ProblemError
from solver.spec.spelling import STOPS, unquoted

_IN_ROUND_BRACKETS = re.compile(r"[(（](?=.*[\s,，、;；])([^()（）]*)[)）](?:\^T|ᵀ)?")


@dataclass(slots=True, unsafe_hash=True)
class Node:
    """Never changed, but not frozen, which would make a large table take a third longer to read."""

    content: "str | list[Node] | dict[str, Node] | None"
    place: Place
    in_brackets: bool = False
    """A list written on the line, as [a, b], whose text may be maths that YAML does not know: [1 2; 3 4]."""

    def error(self, cause: str, mend: str) -> ProblemError:
        return ProblemError(cause, mend, self.place)

    @property
    def text(self) -> str:
        if not isinstance(self.content, str):
            found = "nothing" if self.content is None else "a list" if isinstance(self.content, list) else "a mapping"
            raise self.error(
                f"this should be a single value, but it holds {found}", "Write one value; put text in 'quotes'."
            )
        return self.content.strip()

    @property
    def mapping(self) -> "dict[str, Node]":
        if not isinstance(self.content, dict):
            raise self.error(
                "this should be a mapping of names to values", "Write it as name: value, with a space after the colon."
            )
        return self.content

    @property
    def entries(self) -> "list[Node]":
        """A list's entries. Anything else is a list of one."""
        return self.content if isinstance(self.content, list) else [self]

    @property
    def words(self) -> "list[Node]":
        """A list of names, also where it is typed as a, b or (a, b), or with separators that YAML does not know."""
        only = self.entries[0].content if len(self.entries) == 1 else None
        is_bare = isinstance(self.content, str)
        if not isinstance(only, str) or not (is_bare or (self.in_brackets and re.search("[、;；]", only))):
            return self.entries
        text = only.strip().rstrip(STOPS)
        bracketed = _IN_ROUND_BRACKETS.fullmatch(text)
        words = re.split("[,、;；]", bracketed[1] if bracketed else text)
        return [Node(unquoted(word.strip()), self.place) for word in words]

    def plain(self) -> Any:
        """Its text, lists and mappings, without their places."""
        if isinstance(self.content, dict):
            return {key: node.plain() for key, node in self.content.items()}
        return [node.plain() for node in self.content] if isinstance(self.content, list) else self.content


def within(place: Place, key: str | int) -> str:
    """The path of a field inside another: densities[2].sd."""
    if isinstance(key, int):
        return f"{place.field}[{key + 1}]"
    return f"{place.field}.{key}" if place.field else key


def from_python(value: Any) -> Node:
    """Numbers are read from their text, as in a file, so the float 0.1 is 1/10."""
    count = 0

    def convert(value: Any, place: Place, depth: int) -> Node:
        nonlocal count
        count += 1
        if depth > limits.NESTING or count > limits.ENTRIES:
            raise ProblemError("this is past the limit of nesting or of entries", "Give a smaller problem.", place)
        if isinstance(value, Mapping):
            places = {key: Place(field=within(place, str(key))) for key in value}
            return Node({str(key): convert(value[key], places[key], depth + 1) for key in value}, place)
        entries = _entries(value)
        if entries is None:
            return Node(_text(value, place), place)
        return Node(
            [convert(entry, Place(field=within(place, i)), depth + 1) for i, entry in enumerate(entries)], place
        )

    return convert(value, Place(), 0)


def _entries(value: Any) -> Iterable[Any] | None:
    if isinstance(value, list | tuple | range | sympy.Tuple):
        return value
    if isinstance(value, sympy.Interval):
        return [value.start, value.end]
    if isinstance(value, sympy.MatrixBase):
        return list(value) if value.cols == 1 else list(value.tolist())
    if getattr(value, "ndim", 0):
        import numpy as np

        return np.where(value.mask, None, value.data) if np.ma.is_masked(value) else np.asarray(value)
    return None


def _text(value: Any, place: Place) -> str | None:
    if value is None:
        return None
    if isinstance(value, sympy.Float) and value == sympy.Float(float(value)):
        return str(float(value))
    if isinstance(value, sympy.Expr) and not isinstance(value, sympy.Piecewise):
        return str(value.xreplace({sympy.E: sympy.Symbol("e")}))
    if isinstance(value, int) and abs(value) > 10**limits.DIGITS:
        raise ProblemError(f"this number is past the limit of {limits.DIGITS} digits", "Rescale the problem.", place)
    if isinstance(value, str | Number | Decimal | PathLike) or hasattr(value, "dtype"):
        return str(value)
    raise ProblemError(
        f"a value of type {type(value).__name__} cannot be read",
        "Use numbers, text, lists, arrays and mappings.",
        place,
    )
