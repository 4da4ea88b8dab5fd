"""Classes from given discriminant functions (Tou and Gonzalez, section 2.2)."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import combinations
from math import comb
from typing import ClassVar, NamedTuple, Self

from solver.errors import quoted
from solver.exact.compare import UnknownSignError, compare, sign
from solver.exact.linear import dot
from solver.exact.tokens import normalise
from solver.exact.values import ZERO, Scalar, Vector, tidy
from solver.kinds.base import TIES, Mistake, break_tie, name_of
from solver.kinds.functions.given import (
    Function,
    FunctionProblem,
    is_by_weights,
    is_constant,
    read_functions,
    terms_of,
)
from solver.kinds.functions.regions import (
    Condition,
    Standing,
    are_the_cuts,
    are_the_roots,
    conditions_of,
    inner_point,
    is_empty,
    is_the_same_region,
    standing,
)
from solver.kinds.meanings import USUAL_MEANINGS, Meaning
from solver.spec.fields import Field, Fields
from solver.spec.labels import read_names
from solver.spec.nodes import Node
from solver.spec.samples import by_class
from solver.steps.formula import Quantity, Term
from solver.steps.recorder import Equality, Recorder, agree, confirm

RULES = ("max", "one-vs-rest", "pairwise")
_MOST_CLASSES = 12
_NAME = re.compile(r"([A-Za-z])_?\{?(\d{1,4})(?:[,_-] ?(\d{1,2}))?\}?(?:\(x\))?")
_MISREADINGS = {
    "sign": ("sides-swapped",),
    "max": ("least-taken",),
    "one-vs-rest": ("others-unchecked",),
    "pairwise": ("dji-not-negated", "votes-counted"),
}

Subscript = tuple[int, ...]
"""The class of a function, or its two classes with the one on its positive side first."""


class Probe(NamedTuple):
    """A point at which the inequalities and the functions themselves were found to agree."""

    point: Vector
    edges: list[Equality]
    label: int | None = None
    """The class that it was chosen for."""

    def sign_of(self, edge: int) -> int:
        return sign(self.edges[edge].left.value)


@dataclass(frozen=True)
class Discriminants(FunctionProblem[list[Standing], list[Probe]]):
    name = "discriminants"
    FIELDS = (Field("functions"), Field("rule", None, RULES), Field("dimension"), Field("names"), Field("query"), TIES)
    VALUES: ClassVar[dict[str, str]] = {"boundaries": "", "regions": "boundaries", "scores": "", "decisions": "scores"}
    MEANINGS = USUAL_MEANINGS | {"regions": Meaning.INEQUALITIES}

    functions: tuple[Function, ...]
    subscripts: tuple[Subscript, ...]
    keys: tuple[str, ...]
    """What a mapping calls the functions, in their order here."""
    letter: str
    rule: str
    """One of RULES, or sign for a single function."""
    ties: str
    misreading: str = ""
    """How a student may have taken the rule."""

    @classmethod
    def read(cls, fields: Fields) -> Self:
        given = _by_their_labels(fields["functions"])
        count = 1 if is_by_weights(given) else len(given.content if isinstance(given.content, dict) else given.entries)
        if not count:
            raise given.error("there are no functions", "Give at least one.")
        if count > 1 and "rule" not in fields:
            raise fields.error("rule", "several functions need a rule", "Add rule: max, one-vs-rest or pairwise.")
        rule = fields.choice("rule") if "rule" in fields else "sign"
        rule = rule if count > 1 else "sign"
        classes = _class_count(given, count, rule)
        letter, named = _by_subscript(given, rule, classes)
        if named or rule in ("sign", "pairwise"):
            numbers = tuple(str(i + 1) for i in range(classes))
            names = read_names(fields["names"], classes) if "names" in fields else numbers
            named = named or dict(zip(combinations(range(classes), 2), given.entries, strict=True))
        else:
            names, nodes = by_class(fields, "functions")
            named = {(i,): node for i, node in enumerate(nodes)}
        subscripts = tuple(sorted(named, key=sorted))
        samples, functions = read_functions(fields, [named[subscript] for subscript in subscripts], names)
        entries = given.content.items() if isinstance(given.content, dict) else ()
        keys = tuple(key for subscript in subscripts for key, node in entries if node is named[subscript])
        return cls(samples, functions, subscripts, keys, letter, rule, fields.choice("ties"))

    def answers(self) -> list[str]:
        return ["decisions"] if self.samples.queries else ["boundaries", "regions"]

    def symbol(self, subscript: Subscript) -> str:
        """Such as d_{12}. A single function has no subscript, unless it was given one."""
        if self.rule == "sign" and self.subscripts == ((0,),):
            return self.letter
        between = "," if len(self.decision_names) > 9 else ""
        return f"{self.letter}_{{{between.join(str(i + 1) for i in subscript)}}}"

    def called(self, subscript: Subscript) -> str:
        return rf"{self.symbol(subscript)}(\mathbf{{x}})"

    @cached_property
    def edges(self) -> dict[Subscript, Term]:
        """The functions whose signs part the classes: the given ones, or under the maximum rule their differences."""
        given = [
            Quantity(tidy(function.formula), self.called(subscript))
            for function, subscript in zip(self.functions, self.subscripts, strict=True)
        ]
        if self.rule == "max":
            return {(i, j): given[i] - given[j] for i, j in combinations(range(len(given)), 2)}
        return {subscript: Quantity(function.value) for subscript, function in zip(self.subscripts, given, strict=True)}

    @cached_property
    def conditions(self) -> list[list[Condition]]:
        conditions = conditions_of(list(self.edges), len(self.decision_names))
        if self.misreading == "dji-not-negated":
            return [[Condition(edge, 1) for edge, _ in own] for own in conditions]
        way = -1 if self.misreading in ("sides-swapped", "least-taken") else 1
        return [[Condition(edge, way * side) for edge, side in own] for own in conditions]

    @cached_property
    def regions(self) -> list[list[Scalar]]:
        values = [edge.value for edge in self.edges.values()]
        return [[side * values[edge] for edge, side in own] for own in self.conditions]

    @cached_property
    def empty_regions(self) -> list[int]:
        return [label for label, region in enumerate(self.regions) if is_empty(region, self.variables)]

    def solve(self, work: Recorder) -> list[Standing]:
        if not work.skips("boundaries"):
            self.find_the_regions(work)
        standings = []
        for q, point in enumerate(self.samples.queries):
            scores = [
                work.let(("scores", q, k), self.called(subscript), self.score(function.formula, point, work)).value
                for k, (function, subscript) in enumerate(zip(self.functions, self.subscripts, strict=True))
            ]
            try:
                standings.append(self.standing_of(scores))
            except UnknownSignError:
                if "decisions" in work.needed:
                    raise
        for q, found in enumerate(standings if len(standings) == len(self.samples.queries) else ()):
            work.decide(("decisions", q), name_of(self.decision(found), self.decision_names))
        return standings

    def find_the_regions(self, work: Recorder) -> None:
        work.begin("boundaries")
        values = []
        for subscript, edge in self.edges.items():
            value = edge.value
            if not is_constant(value):  # or else it changes sign nowhere
                key = ("boundaries", len(work.values["boundaries"]))
                value = _turned_like(work.let(key, self.called(subscript), edge).value, value)
            values.append(value)
        regions = [tuple(tidy(side * values[edge]) for edge, side in own) for own in self.conditions]
        x = self.variables
        work.admit("boundaries", lambda written: are_the_roots(values, x, written) or are_the_cuts(regions, x, written))
        for label, region in enumerate(regions):
            work.admit(("regions", label), partial(is_the_same_region, region, x))
            work.let(("regions", label), "", Quantity(region))

    def score(self, formula: Scalar, point: Vector, work: Recorder) -> Term:
        if work.errs("constant-omitted"):
            formula = tidy(formula - sum(c for term, c in terms_of(formula).items() if term == 1))
        return self.at(formula, point)

    def standing_of(self, scores: Sequence[Scalar]) -> Standing:
        if self.misreading == "votes-counted":
            wins = [sum(sign(scores[edge]) == side for edge, side in own) for own in self.conditions]
            return Standing([label for label, own in enumerate(wins) if own == max(wins)], [])
        if self.misreading == "others-unchecked":
            return Standing([label for label, score in enumerate(scores) if sign(score) > 0][:1], [])
        if self.rule == "max":
            pairs = list(self.edges)
            return standing(self.conditions, lambda edge: compare(*(scores[i] for i in pairs[edge])))
        return standing(self.conditions, lambda edge: sign(scores[edge]))

    def decision(self, found: Standing) -> int | None:
        if len(found.inside) == 1:
            return found.inside[0]
        return break_tie(found.touching, self.ties) if found.touching and self.ties != "none" else None

    def mistakes(self) -> Iterator[Mistake]:
        if self.rule == "one-vs-rest" and not self.misreading:
            yield Mistake("maximum-taken", replace(self, rule="max"), "rule: max")
        for misreading in () if self.misreading else _MISREADINGS[self.rule]:
            is_rare = misreading in ("least-taken", "others-unchecked", "votes-counted")
            yield Mistake(misreading, replace(self, misreading=misreading), is_rare=is_rare)
        yield Mistake("constant-omitted", is_rare=True)

    def check(self, work: Recorder, outcome: list[Standing]) -> list[Probe]:
        """The recorded boundaries and regions against the functions themselves, at the queries or in each region."""
        probes = []
        for q, point in enumerate(self.samples.queries):
            probes.append(self.probe(point, work.values["scores"][q], work))
            if "decisions" in work.values:
                decision = self.decision(standing(self.conditions, probes[-1].sign_of))
                confirm(name_of(decision, self.decision_names) == work.values["decisions"][q], "the regions disagree")
        if probes:
            return probes
        for label, region in enumerate(work.values["regions"]):
            if inner := inner_point(region, self.variables):
                scores = [self.at(function.formula, inner).value for function in self.functions]
                confirm(self.standing_of(scores).inside == [label], "the rule disagrees")
                probes.append(self.probe(inner, scores, work)._replace(label=label))
        return probes or [self.probe(self.variables, [tidy(function.formula) for function in self.functions], work)]

    def probe(self, point: Vector, scores: Sequence[Scalar], work: Recorder) -> Probe:
        recorded = iter(work.values["boundaries"])
        edges = []
        for k, (subscript, edge) in enumerate(self.edges.items()):
            direct = [Quantity(scores[i]) for i in (subscript if self.rule == "max" else [k])]
            by_weights = self.by_weights(edge.value if is_constant(edge.value) else next(recorded), point)
            edges.append(agree(by_weights, direct[0] - direct[1] if direct[1:] else direct[0], "a boundary differs"))
        return Probe(point, edges)


def _turned_like(written: Scalar, function: Scalar) -> Scalar:
    """The equation of a boundary has lost its sign, which a student's inequalities must still get right."""
    if written != function:
        own, theirs = terms_of(function), terms_of(written)
        with suppress(UnknownSignError):
            if sign(dot(tuple(own.values()), tuple(theirs.get(term, ZERO) for term in own))) >= 0:
                return written
            return -written
    return function


def _by_their_labels(given: Node) -> Node:
    """A list such as [d13(x) = ..., d12(x) = ...] as a mapping, since its labels say which is which."""
    texts = [normalise(entry.content) if isinstance(entry.content, str) else "" for entry in given.entries]
    labels = [re.split(r"[(=]", text)[0].strip() if "=" in text else "" for text in texts]
    numbered = [label for label in labels if label[:1] in "dfgh" and _NAME.fullmatch(label)]
    if len(labels) < 2 or not numbered:
        return given
    if len(set(numbered)) < len(labels):
        raise given.error("a name here is repeated or empty", "Give each a name of its own.")
    return Node(dict(zip(labels, given.entries, strict=True)), given.place)


def _class_count(given: Node, count: int, rule: str) -> int:
    most = comb(_MOST_CLASSES, 2) if rule == "pairwise" else _MOST_CLASSES
    if count > most:
        raise given.error(f"these are for more than the limit of {_MOST_CLASSES} classes", "Give fewer.")
    if rule != "pairwise":
        return max(count, 2)
    classes = next(m for m in range(2, _MOST_CLASSES + 1) if comb(m, 2) >= count)
    if comb(classes, 2) != count:
        raise given.error(
            f"there are {count} functions, but {classes - 1} classes have {comb(classes - 1, 2)} and"
            f" {classes} have {comb(classes, 2)}",
            "Give one for each pair of classes: d12, d13, ..., d23, ...",
        )
    return classes


def _by_subscript(given: Node, rule: str, classes: int) -> tuple[str, dict[Subscript, Node]]:
    """The functions' letter; and the functions, unless they are a list of several or go by their classes' names."""
    if not isinstance(given.content, dict) or is_by_weights(given):
        return ("g", {(0,): given.entries[0]}) if rule == "sign" else ("d", {})
    found = {key: _NAME.fullmatch(normalise(key).strip()) for key in given.content}
    letters = {name[1] if name else "" for name in found.values()}
    letter = letters.pop() if len(letters) == 1 else ""
    if rule == "sign" and not any(name and (name[3] or len(name[2]) > 1) for name in found.values()):
        ((key, node),) = given.content.items()
        return key[0] if key[:1] in ("d", "f", "h") else "g", {(0,): node}
    is_paired = rule in ("sign", "pairwise")
    if not is_paired and letter not in ("d", "f", "g", "h"):
        return "d", {}
    named: dict[Subscript, Node] = {}
    for key, node in given.content.items():
        name = found[key]
        digits = () if not name else (name[2], name[3]) if name[3] else tuple(name[2]) if is_paired else (name[2],)
        subscript = tuple(int(number) - 1 for number in digits)
        if not len(subscript) == len(set(subscript) & set(range(classes))) == 1 + is_paired:
            usual = "d12, d13, d23 and so on (d1,10 past 9 classes)" if is_paired else f"d1 to d{classes}"
            raise node.error(f"{quoted(key)} does not suit this rule with {classes} classes", f"Name them {usual}.")
        if subscript in named or subscript[::-1] in named:
            raise node.error(f"{quoted(key)} is for the same classes as another function", "Keep one of them.")
        named[subscript] = node
    return letter if letter in ("f", "g", "h") else "d", named


PROBLEM = Discriminants
