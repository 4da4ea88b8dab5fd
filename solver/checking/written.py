"""The text of one line to its values: numbers with their digits, classes, truth values or sample numbers."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache, cached_property, partial
from typing import Any

import sympy

from solver.checking.cases import CaseReader, in_one_formula
from solver.checking.digits import NOTHING, SAME, Band, Part, Symbols, bands
from solver.checking.inequalities import as_positive, with_plain_signs
from solver.checking.lists import AND, at_top_level
from solver.checking.words import Classes, truths
from solver.errors import ProblemError, quoted
from solver.exact.deadline import within
from solver.exact.grammar import Typing, parse
from solver.exact.operations import numeral
from solver.exact.tokens import normalise
from solver.exact.values import Phi, PhiInverse, Scalar, Vector, scalars
from solver.kinds.meanings import Meaning
from solver.spec.fields import folded

_SECONDS = 2
_MOST_TERMS = 500
_FUNCTIONS = {"Phi": Phi, "Φ": Phi, "erf": sympy.erf, "PhiInverse": PhiInverse}
_FUNCTIONS["erfinv"] = lambda y: PhiInverse((1 + y) / 2) / sympy.sqrt(2)
_PHI_INVERSE = re.compile(r"(?:\\?Phi|Φ)(?:⁻¹|\^(?:[-−]1|\([-−]1\)|\{[-−]1\}))")
_INFINITE = re.compile("[Ii]nfinit[ey]|[无無][穷窮限]大")
_PLAIN = re.compile(r"[-+\d\s.,;/()\[\]]*")
_EQUALS = re.compile(r" ?&?(?:[=＝≈≃]+|\\approx|\\simeq) ?")
_WHOLE_PERCENTAGE = re.compile(r"(?<![\d.])(\d+)(?=\s*%)")
_WRAPPERS = re.compile(r"\\boxed(?=\{)|(?<!\\)\\[()\[\]]|(?:np\.)?(?:array|Matrix)(?=\()")
_SECOND_FORM = re.compile(r"\d%? [(（]≈? ?-?[\d.]+%?[)）]$")
_PLUS_MINUS = re.compile(r"±|\\pm(?![a-z])")
_EMPTY = {"none", "empty", "∅", "\\emptyset", "\\varnothing", "无", "無", "没有", "沒有"}
_UNDEFINED = {"0/0", "undefined", "none", "null", "nan", "n/a", "无定义", "無定義", "未定义", "未定義"}


@dataclass(frozen=True)
class Written:
    """One entry of a line."""

    value: Any
    bands: Mapping[Part, Band] | None = None
    """None for what is not a number."""
    is_equation: bool = False

    @property
    def numerals(self) -> list[Decimal]:
        return [band.numeral for band in (self.bands or {}).values() if band.numeral is not None]

    @property
    def has_decimals(self) -> bool:
        return any(
            band.loose.high - band.loose.low > abs(band.value) * SAME * 3 for band in (self.bands or {}).values()
        )

    @property
    def width(self) -> Decimal:
        return sum((band.loose.high - band.loose.low for band in (self.bands or {}).values()), Decimal(0))


@cache
def _mark(position: int) -> Scalar:
    return sympy.Dummy(f"decimal{position}", positive=True)


@dataclass
class _Marking(Typing):
    """Puts a symbol for each decimal, so that its digits can be followed into the value."""

    numerals: dict[Scalar, Decimal] = field(default_factory=dict)
    values: dict[Scalar, Scalar] = field(default_factory=dict)

    def numeral(self, text: str) -> Scalar:
        value = numeral(text)
        if text.lstrip("+-").isdigit():
            return value
        mark = _mark(len(self.numerals))
        self.numerals[mark], self.values[mark] = Decimal(text).copy_abs(), abs(value)
        return -mark if text.startswith("-") else mark


@dataclass(frozen=True)
class Vocabulary:
    """What the lines for one problem may use. Each reading is a Written, or tuples of them."""

    decisions: Sequence[str]
    variables: Vector
    parameters: Mapping[str, Scalar]
    class_letter: str
    phi: Callable[[Vector], Scalar | None]

    @cached_property
    def symbols(self) -> Symbols:
        return frozenset(self.parameters.values())

    @cached_property
    def names(self) -> dict[str, Scalar]:
        variables = {variable.name: variable for variable in self.variables}
        return {"E": sympy.E, **({"x1": self.variables[0]} if variables else {}), **variables, **self.parameters}

    def readings(self, text: str, meaning: Meaning, is_label: Callable[[str], bool]) -> list[Any]:
        """One for each member of a chain such as 1/3 ≈ 0.33."""
        if meaning is Meaning.INEQUALITIES:
            text = with_plain_signs(text, self.variables, lambda side: getattr(self.numbers(side), "value", None))
        text = in_one_formula(text) if meaning is Meaning.PIECEWISE else text
        text = _EQUALS.sub("=", _WRAPPERS.sub("", text)).strip(" $").lstrip("= ").rstrip(" .。,，;；").strip(" $")
        if meaning.has_any_length and meaning is not Meaning.REGIONS:
            text = AND.sub(", ", text)
        elif meaning is Meaning.TALLY:
            text = re.sub("[:：]", ", ", text)
        if "=" in text and len(entries := at_top_level(text)) > 1:
            is_bracketed = any(text.startswith(mark) for mark in "[(（") and not re.search(r"[\])）'T}]=", text)
            if is_bracketed or all("=" in entry for entry in entries):
                return [tuple(self.readings(entry, meaning, is_label)[-1] for entry in entries)]
        members = text.split("=")
        while len(members) > 1 and is_label(members[0]):
            del members[0]
        if not all(members):
            raise ProblemError("one side of an equals sign is empty", "End the line with its result.", sentence="chain")
        if meaning.is_function and len(members) > 1 and not self._are_alike(*members[:2]):
            left, *rights = members
            return [self.numbers(left if right == "0" else f"({left})-({right})", is_equation=True) for right in rights]
        if meaning.is_function and len(members) > 2 and members[-1] == "0":
            return [self.numbers(member, is_equation=True) for member in members[:-1]]
        return [self._reading(member, meaning) for member in members]

    def _are_alike(self, left: str, right: str) -> bool:
        """Whether this is one function written twice, and not an equation."""
        one, other = (self.numbers(side) for side in (left, right))
        if not isinstance(one, Written) or not isinstance(other, Written):
            raise ProblemError(
                "an equation has one formula on each side", "Put a comma between two equations.", sentence="chain"
            )
        return agree(one, other)

    def _reading(self, text: str, meaning: Meaning) -> Any:
        if meaning in (Meaning.DECISION, Meaning.REGIONS):
            return Classes(self.decisions, self.class_letter).read(text, Written)
        if meaning is Meaning.TRUTH:
            return truths(text, Written)
        if meaning is Meaning.RATE and _UNDEFINED & set(map(folded, entries := at_top_level(text))):
            rates = tuple(Written(None) if folded(entry) in _UNDEFINED else self.numbers(entry) for entry in entries)
            return rates if len(rates) > 1 else rates[0]
        if folded(text) in _EMPTY or text.replace(" ", "") in ("{}", "()"):
            return ()
        if meaning is Meaning.INEQUALITIES:
            return self.numbers(as_positive(text))
        if meaning in (Meaning.RANKING, Meaning.SAMPLE_SET):
            text = normalise(re.sub("([①-⑳])", r" \1 ", text)).replace(r"\mathbf{x}", "x")
            text = re.sub(r"(?<![a-z])[xX#]_?(?:\{(\d+)\}|(\d+))", r" \1\2", text)
            return self.numbers(re.sub(r"\\(?=[{}])", "", text).replace("{", "[").replace("}", "]"))
        if meaning is Meaning.CUTS and _PLUS_MINUS.search(text):
            return tuple(
                self.numbers(_PLUS_MINUS.sub(sign, entry))
                for entry in at_top_level(text)
                for sign in ("-+" if _PLUS_MINUS.search(entry) else "+")
            )
        if _SECOND_FORM.search(text):
            raise ProblemError(
                f"{quoted(text)} could be a product, or one value twice",
                "Put * or = between the two.",
                sentence="twice_in_one",
            )
        return self.numbers(re.sub(r"(?<=[)\]）])T$", "^T", text))

    def numbers(self, text: str, *, is_equation: bool = False) -> Any:
        try:
            read = partial(self._numbers, text, is_equation)
            return read() if _PLAIN.fullmatch(text) else within(_SECONDS, read)
        except (TimeoutError, OverflowError):
            raise ProblemError(
                f"{quoted(text)} is too large to work out", "Write it more simply.", sentence="too_large"
            ) from None

    def _numbers(self, text: str, is_equation: bool) -> Any:
        text = _INFINITE.sub("inf", _PHI_INVERSE.sub("PhiInverse", text))
        if "%" in text or "％" in text:
            text = _WHOLE_PERCENTAGE.sub(r"\1.", normalise(text))  # 15% has two digits, as 0.15 has

        def read(typing: Typing, decimals: Mapping[Scalar, Scalar]) -> Any:
            reader = CaseReader(
                lambda part, more: parse(part, {**self.names, **more}, typing, _FUNCTIONS), decimals, self.phi
            )
            return reader.value(text)

        if not _PLAIN.fullmatch(text):  # the grammar's limits hold only where it sees the numbers themselves
            read(Typing(), {})
        marking = _Marking()

        def written(marked: Any) -> Any:
            if isinstance(marked, tuple):
                return tuple(map(written, marked))
            if marked is sympy.oo:  # a density whose volume is 0
                return Written(marked)
            found = bands(marked, marking.numerals, self.symbols)
            if found is not None and len(found) > _MOST_TERMS:
                raise OverflowError
            if found is None:
                raise ProblemError(
                    f"{quoted(text)} has no finite, real value", "Mend the number or the formula.", sentence="not_real"
                )
            return Written(marked.xreplace(marking.values), found, is_equation)

        return written(read(marking, marking.values))


def agree(one: Any, other: Any) -> bool:
    """Whether two readings could stand for the same values."""
    first, second = scalars(one), scalars(other)
    return len(first) == len(second) and all(
        a.value == b.value or (a.bands is not None and all(_overlaps(a.bands, b.bands)))
        for a, b in zip(first, second, strict=True)
    )


def _overlaps(one: Mapping[Part, Band], other: Mapping[Part, Band]) -> Iterator[bool]:
    return (one.get(part, NOTHING).loose.meets(other.get(part, NOTHING).loose) for part in one.keys() | other.keys())
