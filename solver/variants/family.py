"""The variants that one question may have. Each candidate has a number, and depends on that and the seed alone."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from typing import Any, NamedTuple

from solver.errors import Place, ProblemError, quoted
from solver.export.data import for_json
from solver.kinds import KINDS, variety_type
from solver.kinds.base_variants import Draws
from solver.kinds.fresh import Dice
from solver.sheets.loading import VARYING, Part, Question
from solver.sheets.solving import Solved, guarded, worked
from solver.spec.fields import flag_in, one_of, with_twins
from solver.spec.nodes import Node
from solver.variants.conditions import Condition, conditions_of
from solver.variants.drawing import Draw, Values
from solver.variants.fairness import Example, UnfairError
from solver.variants.stating import require_drawn_names_in_use, require_no_typed_data, unstated
from solver.variants.typing_out import as_node, with_fields, with_its_table
from solver.variants.wording import heading_with, with_values

_MOST_LISTED = 100_000
"""A `draw` with more combinations than this is sampled, and not gone through."""
_REMEMBERED = 1_000


class Rejection(NamedTuple):
    cause: str
    """It completes "12 draws ..."."""
    mend: str
    place: Place


class Verdict(NamedTuple):
    identity: str
    """The same for candidates that pose the same question."""
    rejection: Rejection | None
    was_solved: bool = True
    answer: str = ""
    """The same for variants of `vary` that have the same answers."""


class Family:
    def __init__(self, question: Question, seed: str, twins: Mapping[str, int]) -> None:
        """`twins` counts the earlier questions by their fingerprints."""
        parts = [with_its_table(part) for part in question.parts]
        self.question = replace(question, parts=parts)
        self.draw = Draw(question.varying.get("draw"), parts)
        self.drawn = [self.draw.in_fields(part) for part in parts]
        self.varied = _varied_fields(self.question, self.drawn)
        self.fingerprint = _digest(
            [_mathematics(part) for part in parts], {k: v.plain() for k, v in question.varying.items()}
        )
        self.seed = (seed, self.fingerprint, twins.get(self.fingerprint, 0))
        self.conditions = conditions_of(self.question, with_twins(self.draw.options))
        self._verdicts: dict[str, Verdict] = {}
        self._examples = lru_cache(64)(self._examples_for)
        require_no_typed_data(self.question, self.varied)
        require_drawn_names_in_use(
            self.question, self.draw, [n for own in self.drawn for names in own.values() for n in names]
        )
        self.unstated = {
            part.label: unstated(self.question, part, varied, drawn)
            for part, varied, drawn in zip(parts, self.varied, self.drawn, strict=True)
        }
        if not self.draw.options:  # then a fault in the example is no fault of a draw
            for part in parts:
                guarded(part, partial(worked, part))

    @property
    def place(self) -> Place:
        return next((node.place for node in self.question.varying.values()), self.question.parts[0].fields.place)

    @property
    def varies(self) -> bool:
        return any(self.varied) or bool(self.draw.options)

    @cached_property
    def cost(self) -> int:
        parts = (part for part, varied in zip(self.question.parts, self.varied, strict=True) if varied)
        return max((variety_type(part.kind.name).COST for part in parts), default=1)

    @property
    def size(self) -> int | None:
        """How many candidates there are, if they can be gone through."""
        return self.draw.size if self.draw.size <= _MOST_LISTED and not any(self.varied) else None

    @cached_property
    def _order(self) -> list[int]:
        return Dice(self.seed, "order").shuffled(range(self.draw.size))

    def _combination(self, number: int) -> int:
        if self.size is not None:
            return self._order[number]
        dice, combination = Dice(self.seed, number), 0
        for options in reversed(self.draw.options.values()):
            combination = combination * len(options) + dice.between(0, len(options) - 1)
        return combination

    def _filled(self, values: Values) -> list[Part]:
        parts = []
        for part, drawn in zip(self.question.parts, self.drawn, strict=True):
            fields = part.fields
            changed: dict[str, Node | None] = {
                n: self.draw.filled(fields[n], values, part.kind.letters(fields)) for n in drawn
            }
            changed["answer"] = with_values(fields.given.get("answer"), values)
            parts.append(replace(with_fields(part, changed), heading=heading_with(part.heading, values)))
        return parts

    def _examples_for(self, combination: int) -> dict[int, Example]:
        parts = self._filled(self.draw.values(combination))
        examples = [(i, Example(part)) for i, part in enumerate(parts) if self.varied[i]]
        return dict(sorted(examples, key=lambda example: not example[1].variety.DRAWS_FIRST))

    def variant(self, number: int) -> Question:
        combination = self._combination(number)
        values = self.draw.values(combination)
        parts, shared = self._filled(values), dict[str, tuple[Any, Node]]()
        for i, example in self._examples(combination).items() if any(self.varied) else ():
            draws, changed = Draws(partial(self._dice, number, example), {}), {}
            for name in self.varied[i]:
                if (source := example.sources[name]) not in shared:
                    fresh, in_decimals = example.variety.drawers()[name](draws), example.variety.in_decimals(name)
                    shared[source] = fresh, as_node(fresh, parts[i].fields.place_of(name), in_decimals=in_decimals)
                draws.fresh[name], changed[name] = shared[source]
            parts[i] = with_fields(parts[i], changed)
        heading = heading_with(self.question.heading, values)
        return replace(self.question, heading=heading, parts=parts, varying={})

    def _dice(self, number: int, example: Example, field: str) -> Dice:
        return Dice(self.seed, number, example.sources[field])

    def screened(self, number: int) -> Verdict:
        return guarded(self.question.parts[0], partial(self._screened, number))

    def _screened(self, number: int) -> Verdict:
        combination = self._combination(number)
        try:
            numbers = with_twins({name: drawn.value for name, drawn in self.draw.values(combination).items()})
            for condition, about in self.conditions:
                if not about and not condition.holds(numbers, {}):
                    return Verdict(str(combination), _unmet(condition), was_solved=False)
            variant = self.variant(number)
        except ProblemError as error:
            return Verdict(str(combination), self._refused(error), was_solved=False)
        texts = [
            text.text
            for h in (variant.heading, *(p.heading for p in variant.parts))
            for text in (h.title, h.text)
            if text
        ]
        identity = _digest([_mathematics(part) for part in variant.parts], texts)
        # The conditions and the example depend on the drawn values too.
        if (key := f"{identity} {combination}") not in self._verdicts:
            if len(self._verdicts) > _REMEMBERED:
                self._verdicts.clear()
            found = self._answer(variant, combination, numbers)
            self._verdicts[key] = (
                Verdict(identity, None, answer=found) if isinstance(found, str) else Verdict(identity, found)
            )
        return self._verdicts[key]

    def _answer(self, variant: Question, combination: int, numbers: Mapping[str, Any]) -> str | Rejection:
        """Unless it is rejected. The cheapest tests come first."""
        examples = self._examples(combination) if any(self.varied) else {}
        solved: list[Solved] = []
        part = variant.parts[0]
        try:
            for i, part in enumerate(variant.parts):
                solved.append(examples[i].worked(part) if i in examples else worked(part))
                named = {**part.fields.read.symbols, **numbers}
                for condition, about in self.conditions:
                    if i in about and not condition.holds(named, solved[i].work.values):
                        return _unmet(condition)
            if examples and all(solved[i].problem == example.solved.problem for i, example in examples.items()):
                return Rejection(
                    "had the example's own numbers", "Give it numbers to vary, or remove vary.", self.place
                )
            for i, example in examples.items():
                example.require_as_telling(solved[i])
        except UnfairError as unfair:
            mend = "Start from another example, or say what may change with draw."
            mend += " A variant is like its example, so that should meet require too." * bool(self.conditions)
            return Rejection(f"had {unfair}", mend, self.place)
        except ProblemError as error:
            error.place = error.place or part.fields.place_of(error.field)
            return self._refused(error)
        return _digest([[for_json(solved[i].work.values.get(name)) for name in examples[i].copied] for i in examples])

    def _refused(self, error: ProblemError) -> Rejection:
        return Rejection(f"were refused, since {error.cause}", error.mend, error.place or self.place)


def _digest(*things: object) -> str:
    return hashlib.sha256(json.dumps(things, sort_keys=True).encode()).hexdigest()[:20]


def _mathematics(part: Part) -> object:
    """Without its wording, marks or number, so that mending those draws nothing afresh."""
    names = {field.name for field in part.kind.FIELDS} - {"answer", *VARYING}
    return part.kind.name, {name: node.plain() for name, node in part.fields.given.items() if name in names}


def _unmet(condition: Condition) -> Rejection:
    cause = f"failed the condition {quoted(condition.node.text)}"
    return Rejection(cause, "Loosen it, or give draw more values.", condition.node.place)


def _varied_fields(question: Question, drawn: list[dict[str, set[str]]]) -> list[list[str]]:
    """For each part. A field with a drawn name in it is left to its author."""
    vary, parts = question.varying.get("vary"), question.parts
    if vary is None:
        return [[] for _ in parts]
    able = [
        [name for name in variety_type(part.kind.name).FIELDS if name in part.fields and name not in own]
        for part, own in zip(parts, drawn, strict=True)
    ]
    if flag_in(vary):
        return able
    known = {name for names in able for name in names}
    if question.is_numbered and vary.place.field == "vary":  # a sheet's default need not suit each problem
        known = {name for kind in KINDS for name in variety_type(kind).FIELDS}
    known |= {"data"} if "samples" in known else set()
    chosen = {
        one_of(word, ["true", "false", *sorted(known)], "true, false or a field that can vary") for word in vary.words
    }
    return [[name for name in names if name in chosen or (name == "samples" and "data" in chosen)] for names in able]
