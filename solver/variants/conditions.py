"""The field `require`: conditions on drawn names and on a solution's values. They are read, and never run."""

import json
import operator
import re
from collections.abc import Callable, Collection, Mapping
from itertools import pairwise
from typing import Any

import sympy

from solver.checking.replay import ABSENT, entry_at
from solver.errors import ProblemError, located, quoted, suggestion
from solver.exact.compare import compare, equal
from solver.exact.grammar import KNOWN_WORDS, parse
from solver.exact.tokens import normalise, tokenise
from solver.exact.values import Scalar, scalars
from solver.sheets.loading import Part, Question
from solver.spec.fields import FLAGS, folded
from solver.spec.nodes import Node
from solver.steps.recorder import position_in

_ORDERS: dict[str, Callable[[int, int], bool]] = {
    **dict.fromkeys(("<=", "≤"), operator.le),
    **dict.fromkeys((">=", "≥"), operator.ge),
    "<": operator.lt,
    ">": operator.gt,
}
_RELATION = re.compile(r"\s*(<=|>=|==|!=|<>|[<>=≤≥≠])\s*")
_REFERENCE = re.compile(r"(?:(count|len|min|max)\( *)?(?<![^\W\d])([^\W\d]\w*)((?:\[[\d, ]+\])*)(?(1) *\))")
_WHOLE = re.compile(r"integer\((.*)\)")
_MEND = "Write one such as 0 < thresholds[1] < m, count(updates) >= 3, integer(w), converged or decisions[1] = 2."


class _AbsentError(LookupError):
    """This variant has no such entry, so nothing is true of it."""


class Condition:
    def __init__(self, node: Node, numbers: Collection[str], values: Collection[str], classes: Collection[str]) -> None:
        self.node, self.classes, self.text = node, classes, normalise(node.text.replace("&&", " and "))
        self.alternatives = [re.split(r"\s+and\s+", either) for either in re.split(r"\s+or\s+", self.text)]
        self.known = values
        self.values = {found[2] for found in _REFERENCE.finditer(self.text)} & set(values)
        """Those of a solution that it is about."""
        self.names: set[str] = set()
        for clause in (clause for clauses in self.alternatives for clause in clauses):
            self._require_sense(clause.removeprefix("not "), numbers)

    def _require_sense(self, clause: str, numbers: Collection[str]) -> None:
        if clause.count("(") != clause.count(")") and len(self.alternatives) + len(self.alternatives[0]) > 2:
            raise self.node.error("brackets cannot group conditions", "List the conditions that must all hold.")
        whole = _WHOLE.fullmatch(clause)
        sides = [whole[1]] if whole else _RELATION.split(clause)[::2]
        if not all(sides) or (len(sides) == 1 and not whole and not self._reference(clause)):
            raise self.node.error(f"{quoted(clause)} is not a condition", _MEND)
        for side in (side for side in sides if self._word(side) is None):
            masked = _REFERENCE.sub(lambda found: "(1)" if found[2] in self.known else found[0], side)
            try:
                self.names.update(token.text for token in tokenise(masked, {*numbers, *KNOWN_WORDS}))
            except ProblemError as error:
                word = error.slots.get("word", side).strip("'")
                mend = suggestion(word, [*numbers, *self.known, *self.classes], _MEND)
                raise self.node.error(f"{quoted(word)} is not a drawn name, a value or a class", mend) from None

    def _reference(self, text: str) -> re.Match[str] | None:
        found = _REFERENCE.fullmatch(text)
        return found if found and found[2] in self.known else None

    def _word(self, side: str) -> str | bool | None:
        """The class or the truth value that this names, if it is no number."""
        word = side.strip("'\"")
        named = next((name for name in self.classes if folded(name) == folded(word)), None)
        return named if named and not re.fullmatch(r"[-+.\d]+", word) else FLAGS.get(word.casefold())

    def holds(self, numbers: Mapping[str, Scalar], values: Mapping[str, Any]) -> bool:
        with located(self.node.place):
            return any(all(self._is_true(c, numbers, values) for c in clauses) for clauses in self.alternatives)

    def _is_true(self, clause: str, numbers: Mapping[str, Scalar], values: Mapping[str, Any]) -> bool:
        if clause.startswith("not "):
            return not self._is_true(clause.removeprefix("not "), numbers, values)
        try:
            if whole := _WHOLE.fullmatch(clause):
                return all(entry.is_Integer for entry in _numbers(self._side(whole[1], numbers, values), clause))
            pieces = _RELATION.split(clause)
            sides = [self._side(side, numbers, values) for side in pieces[::2]]
        except _AbsentError:
            return False
        if len(sides) == 1 and not isinstance(sides[0], bool):
            raise ProblemError(f"{quoted(clause)} is neither true nor false", _MEND)
        pairs = zip(pieces[1::2], pairwise(sides), strict=True)
        return all(_relates(sign, *pair, clause) for sign, pair in pairs) and (len(sides) > 1 or sides[0])

    def _side(self, text: str, numbers: Mapping[str, Scalar], values: Mapping[str, Any]) -> Any:
        if text not in numbers and (word := self._word(text)) is not None:
            return word
        if found := self._reference(text):
            return _looked_up(found, values)
        named = dict(numbers)

        def by_name(found: re.Match[str]) -> str:
            if found[2] not in self.known:
                return found[0]
            (named[f"value{len(named)}"], *others) = _numbers(_looked_up(found, values), text)
            if others:
                raise ProblemError(f"{found[0]} has several entries", f"Name one of them, such as {found[2]}[1].")
            return f"(value{len(named) - 1})"

        return parse(_REFERENCE.sub(by_name, text), named)


def conditions_of(question: Question, drawn: Collection[str]) -> list[tuple[Condition, list[int]]]:
    """Each with the parts that it is about: one on the whole problem is about all that have its values."""
    parts, found = question.parts, []
    own = [(part.fields.given.get("require"), [i]) for i, part in enumerate(parts) if question.has_parts]
    for node, owners in [(question.varying.get("require"), list(range(len(parts)))), *own]:
        values = {name for i in owners for name in parts[i].kind.value_names(parts[i].fields)}
        symbols = {name for i in owners for name in parts[i].fields.read.symbols}
        classes = {name for i in owners for name in _class_names(parts[i])}
        for entry in node.entries if node else ():
            condition = Condition(entry, {*drawn, *symbols}, values, classes)
            about = [i for i in owners if condition.values <= set(parts[i].kind.value_names(parts[i].fields))]
            if not about:
                raise entry.error("no one part has all the values in this condition", "Split it in two.")
            found.append((condition, about if condition.values else []))
    return found


def _class_names(part: Part) -> list[str]:
    """Every word that could name one. They are not read yet, since the fields may hold drawn names."""
    given = part.fields.given
    keys = [key for node in given.values() if isinstance(node.content, dict) for key in node.content]
    lists = json.dumps(
        [given[name].plain() for name in ("names", "labels", "actions") if name in given], ensure_ascii=False
    )
    return [*keys, *(word.strip() for word in re.findall(r'[^\[\]{}",:、]+', lists) if word.strip())]


def _looked_up(found: re.Match[str], values: Mapping[str, Any]) -> Any:
    position = position_in(found[3])
    value = values.get(found[2], ABSENT)
    entry = entry_at(value, position)
    # With one query point, distances[3] is sample 3's, as in a work file.
    is_one = isinstance(value, list) and len(value) == 1 and isinstance(value[0], list)
    if is_one and not (found[1] and position == (0,)) and (inner := entry_at(value[0], position)) is not ABSENT:
        entry = inner
    if found[1] in ("count", "len") and entry is not ABSENT:
        return sympy.Integer(len(entry) if isinstance(entry, list | tuple) else 1)
    if entry is ABSENT or not scalars(entry) or None in scalars(entry):
        raise _AbsentError
    return {"min": sympy.Min, "max": sympy.Max}[found[1]](*_numbers(entry, found[0])) if found[1] else entry


def _numbers(value: Any, text: str) -> list[Scalar]:
    if any(isinstance(entry, str | bool) for entry in scalars(value)):
        raise ProblemError(f"{quoted(text)} takes a class or a truth value for a number", "Compare it with = or !=.")
    return [sympy.Integer(entry) if isinstance(entry, int) else entry for entry in scalars(value)]


def _relates(sign: str, left: Any, right: Any, clause: str) -> bool:
    """A list stands in an order, or differs from a number, where each of its entries does."""
    ours, theirs = scalars(left), scalars(right)
    if sign in _ORDERS:
        pairs = ((a, b) for a in _numbers(left, clause) for b in _numbers(right, clause))
        return all(_ORDERS[sign](compare(a, b), 0) for a, b in pairs)
    wanted = sign in ("=", "==")
    if len(ours) == 1 or len(theirs) == 1:
        return all(_is_same(a, b) == wanted for a in ours for b in theirs)
    return (len(ours) == len(theirs) and all(map(_is_same, ours, theirs))) == wanted


def _is_same(left: Any, right: Any) -> bool:
    if isinstance(left, str | bool) or isinstance(right, str | bool):
        return str(left) == str(right)
    return equal(*_numbers([left, right], ""))
