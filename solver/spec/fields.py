"""The fields that a kind declares, and reading each as what it is meant to be."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeVar

import sympy

from solver import limits
from solver.errors import Place, ProblemError, quoted, suggestion
from solver.exact.compare import UnknownSignError, sign
from solver.exact.grammar import Point, Typing, parse
from solver.exact.linear import is_matrix
from solver.exact.operations import CONSTANTS, FUNCTIONS, is_numeral
from solver.exact.tokens import GREEK, normalise
from solver.exact.values import Matrix, Probability, Scalar, Value, Vector, scalars, tidy
from solver.spec.doubts import require_one_reading
from solver.spec.nodes import Node, within
from solver.spec.spelling import STOPS

Named = TypeVar("Named")

WORD_FIELDS = (
    *("kind", "title", "number", "language", "ask", "image", "answer"),
    *("names", "labels", "data", "label", "columns", "sheet", "encoding", "actions", "negate"),
    *("fix", "predicted", "parameter", "pooled", "repeat", "center", "standardize", "continuous"),
)
"""Those that hold no maths, apart from the fields with choices."""
FLAGS = dict.fromkeys(("true", "yes", "on"), True) | dict.fromkeys(("false", "no", "off"), False)
SYMBOL_SORTS: dict[str, Callable[[str], Scalar]] = {
    "positive": lambda name: sympy.Symbol(name, positive=True),
    "negative": lambda name: sympy.Symbol(name, negative=True),
    "probability": lambda name: Probability(name, positive=True),
    "real": lambda name: sympy.Symbol(name, real=True),
}


class Field(NamedTuple):
    name: str
    default: str | None = None
    """As it would be typed."""
    choices: tuple[str, ...] = ()


def choice(name: str, *choices: str) -> Field:
    """A field whose first choice is its default."""
    return Field(name, choices[0], choices)


def folded(word: str) -> str:
    """A name without the differences that mean nothing: letter case, width, and -, _ or a space between words."""
    return re.sub(r"[\s_−–-]+", "", unicodedata.normalize("NFKC", word).casefold())


def _without_stops(node: Node) -> str:
    return node.text.rstrip(f"{STOPS}.")


def one_of(node: Node, options: Collection[str], what: str) -> str:
    spellings = (node.text, _without_stops(node))
    matches = [node.text] if node.text in options else [o for o in options if folded(o) in map(folded, spellings)]
    if len(matches) != 1:
        raise node.error(f"{quoted(node.text)} is not {what}", suggestion(node.text, options))
    return matches[0]


def flag_in(node: Node) -> bool | None:
    return FLAGS.get(folded(_without_stops(node))) if isinstance(node.content, str) else None


def by_known_name(node: Node, names: Collection[str], what: str) -> dict[str, Node]:
    """A mapping with each key in its proper spelling."""
    known: dict[str, Node] = {}
    for key, value in node.mapping.items():
        name = one_of(Node(key, value.place), names, what)
        if name in known:
            raise value.error(f"{quoted(name)} is given twice", "Keep one of them.")
        known[name] = value
    return known


def sort_of(symbol: Scalar) -> str:
    """As it was declared."""
    return next(sort for sort, make in SYMBOL_SORTS.items() if make(symbol.name) == symbol)


def symbol_name(key: str, node: Node) -> str:
    name = normalise(key).strip().lstrip("\\")
    well_formed = re.fullmatch(
        rf"[A-Za-z{''.join(GREEK.values())}ΓΔΘΛΣΨΩ]{{1,12}}(?:\d{{1,3}}|_[A-Za-z]{{1,8}})?", name
    )
    if not well_formed or re.fullmatch(r"x\d*", name) or name in FUNCTIONS or name in CONSTANTS:
        raise node.error(
            f"{quoted(key)} cannot name a symbol",
            "Use letters and then digits, as in m, mu1 or λ, but not x, x1, e, pi or a function's name.",
        )
    return name


def with_twins(named: Mapping[str, Named]) -> dict[str, Named]:
    """Each Greek letter also by its name, and each such name also as the letter."""
    twins = GREEK | {letter: name for name, letter in GREEK.items()}
    stems = {name: name.rstrip("0123456789") for name in named}
    return {**{name.replace(stem, twins[stem]): named[name] for name, stem in stems.items() if stem in twins}, **named}


def read_symbols(node: Node) -> dict[str, Scalar]:
    sorts = {
        symbol_name(key, sort): one_of(sort, SYMBOL_SORTS, "a sort of symbol") for key, sort in node.mapping.items()
    }
    return with_twins({name: SYMBOL_SORTS[sort](name) for name, sort in sorts.items()})


@dataclass
class Reader:
    """Reads nodes as numbers, with one problem's symbols in scope."""

    folder: Path | None = None
    """Where the files are that the problem names. Without one, no file is read."""
    symbols: Mapping[str, Scalar] = field(default_factory=dict)
    typing: Typing = field(default_factory=Typing)

    def path(self, node: Node) -> Path:
        if self.folder is None:
            raise node.error("the web page reads no files", "Type or paste what the file holds, or use the command.")
        return self.folder / node.text

    def data(self, node: Node, variables: Mapping[str, Scalar] | None = None, *, infinite: bool = False) -> Value:
        """A number or a formula, or tuples of them."""
        text = maths_in(node)
        if text is None and isinstance(node.content, list):
            return tuple(self.data(entry, variables, infinite=infinite) for entry in node.content)
        try:  # `located` would cost more than reading a numeral
            if not is_numeral(text or node.text):
                require_one_reading(text or node.text)
            value = parse(text or node.text, {**self.symbols, **(variables or {})}, self.typing)
        except ProblemError as error:
            error.place = error.place or node.place
            raise
        if not (infinite or isinstance(value, sympy.Rational)) and any(
            entry in (sympy.oo, -sympy.oo) for entry in scalars(value)
        ):
            raise node.error("this cannot be infinite", "Give a finite number.")
        return value

    def formula(self, node: Node, variables: Mapping[str, Scalar] | None = None) -> Scalar:
        value = self.data(node, variables)
        if isinstance(value, tuple):
            raise node.error(
                "this should be one number or formula, not a list",
                "Write decimals with a point and no thousands separator, as in 1000.5.",
            )
        return value

    def number(self, node: Node) -> Scalar:
        return tidy(self.formula(node))

    def positive(self, node: Node, *, or_zero: bool = False) -> Scalar:
        value = self.number(node)
        require_positive(value, node, or_zero=or_zero)
        return value

    def count(self, node: Node, most: int, least: int = 1) -> int:
        value = self.number(node)
        if not value.is_Integer or not least <= value <= most:
            raise node.error(f"{quoted(node.text)} is out of range", f"Give a whole number from {least} to {most:,}.")
        return int(value)

    def vector(self, node: Node, length: int | None = None, why: str = "") -> Vector:
        vector = _as_vector(self.data(node), node)
        if length is not None and len(vector) != length:
            raise node.error(f"this has {len(vector)} entries, not {length}", f"Give {length}: {why}.")
        return vector

    def matrix(self, node: Node) -> Matrix:
        value = self.data(node)
        rows = tuple(_as_vector(row, node) for row in (value if isinstance(value, tuple) else (value,)))
        if len({len(row) for row in rows}) != 1:
            raise node.error("the rows of this matrix differ in length", "Write it as [[1, 2], [3, 4]] or [1 2; 3 4].")
        return rows

    def points(self, node: Node, dimension: int | None = None) -> list[tuple[Vector, Node]]:
        """One point or a list of them, each with the node to blame for it."""
        if len(node.entries) > limits.SAMPLES:
            raise node.error(f"this has more than the limit of {limits.SAMPLES:,} entries", "Give fewer.")
        value = self.data(node)
        flat = isinstance(value, tuple) and bool(value) and not any(isinstance(entry, tuple) for entry in value)
        is_one = flat and (isinstance(value, Point) if dimension is None else dimension > 1)
        values = value if isinstance(value, tuple) and not is_one else (value,)
        if dimension and dimension > 1 and len(values) == dimension and all(len(scalars(v)) == 1 for v in values):
            values = (values,)  # a column, as in [[1], [2]]
        nodes = node.entries if len(node.entries) == len(values) else [node] * len(values)
        return [(_as_vector(entry, source), source) for entry, source in zip(values, nodes, strict=True)]


def maths_in(node: Node) -> str | None:
    """Its text, if that is one piece of maths and not a list or a mapping of several."""
    if isinstance(node.content, str):
        return node.text
    texts = [entry.text for entry in node.entries if isinstance(entry.content, str)] if node.in_brackets else []
    if len(texts) < len(node.entries) or not (len(texts) == 1 or any(";" in text or "；" in text for text in texts)):
        return None
    return f"[{', '.join(texts)}]"


def _as_vector(value: Value, node: Node) -> Vector:
    if is_matrix(value) and len(value) > 1 and any(len(scalars(entry)) != 1 for entry in value):
        raise node.error("this should be one list of numbers, not a list of lists", "Remove a pair of brackets.")
    entries = scalars(value)
    if not entries or (isinstance(value, tuple) and len(value) not in (1, len(entries))):
        raise node.error("this should be a list of numbers", "Write it as [1, 2] or (1, 2).")
    if len(entries) > limits.SAMPLES:
        raise node.error(f"this has more than the limit of {limits.SAMPLES:,} entries", "Give fewer.")
    return tuple(map(tidy, entries))


def require_positive(value: Scalar, node: Node, *, or_zero: bool = False, cause: str = "") -> None:
    try:
        found = sign(value)
    except UnknownSignError as error:
        error.place = node.place
        raise
    if found < 0 or (found == 0 and not or_zero):
        raise node.error(cause or f"this must be {'0 or more' if or_zero else 'positive'}", "Mend the number.")


class Fields:
    """The fields of one mapping, with the defaults of those not given."""

    def __init__(self, given: Mapping[str, Node], declared: Iterable[Field], place: Place, reader: Reader) -> None:
        self.given = {name: node for name, node in given.items() if node.content is not None}
        self.declared = {declaration.name: declaration for declaration in declared}
        self.place, self.read = place, reader

    @property
    def typing(self) -> Typing:
        return self.read.typing

    def __contains__(self, name: str) -> bool:
        return name in self.given

    def __getitem__(self, name: str) -> Node:
        default = self.declared[name].default
        if name not in self and default is None:
            raise self.error(name, f"{name} is missing", f"Add it. `solver new KIND` prints an example with {name}.")
        return self.given.get(name) or Node(default, self.place_of(name))

    def place_of(self, name: str) -> Place:
        if name in self:
            return self.given[name].place
        return self.place._replace(field=within(self.place, name)) if name else self.place

    def error(self, name: str, cause: str, mend: str) -> ProblemError:
        return ProblemError(cause, mend, self.place_of(name))

    def choice(self, name: str) -> str:
        return one_of(self[name], self.declared[name].choices, f"a choice for {name}")

    def flag(self, name: str) -> bool:
        return FLAGS[one_of(self[name], FLAGS, "true or false")]

    def exactly_one(self, *names: str) -> str:
        """Which of several alternative fields is given."""
        present = [name for name in names if name in self]
        if len(present) > 1:
            raise self.error(
                present[1],
                f"{' and '.join(present)} cannot both be given",
                "Keep one; in a part, null removes the other.",
            )
        if not present:
            raise self.error(
                names[0], f"none of {', '.join(names)} is given", "Add one. `solver new KIND` prints an example."
            )
        return present[0]

    def forbid(self, names: Iterable[str], reason: str) -> None:
        """Refuse fields that would have no effect, since their author expects one."""
        for name in names:
            if name in self:
                raise self.error(name, f"{name} has no use {reason}", "Remove it; in a part, set it to null.")

    def nested(self, node: Node, declared: Collection[Field], what: str) -> "Fields":
        return Fields(
            by_known_name(node, [f.name for f in declared], f"a field of {what}"), declared, node.place, self.read
        )
