"""The text of one line to its values: numbers with their digits, classes, truth values or sample numbers."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache, cached_property, partial
from itertools import pairwise
from math import inf
from typing import Any

import sympy

from solver import limits
from solver.checking.cases import CaseReader, in_one_formula
from solver.checking.digits import NOTHING, SAME, Band, Part, Symbols, bands
from solver.errors import ProblemError, quoted, suggestion
from solver.exact.deadline import within
from solver.exact.grammar import Typing, parse
from solver.exact.operations import is_numeral, numeral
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
_AND = re.compile(r",? (?:and|or) |[和或]")
_OR = re.compile(r",? or |或|\\cup|∪")
_LESS = re.compile(r"[<＜]=?|[≤⩽]|\\l(?:eq?|t)(?![a-z])")
_MORE = re.compile(r"[>＞]=?|[≥⩾]|\\g(?:eq?|t)(?![a-z])")
_EMPTY = {"none", "empty", "∅", "\\emptyset", "\\varnothing", "无", "無", "没有", "沒有"}
_NO_DECISION = {"none", "null", "tie", "tied", "undecided", "indefinite", "不确定", "不確定", "无法判别", "無法判別"}
_NO_DECISION |= {"ir", "indefiniteregion", "不确定区域", "不確定區域"}
_UNDEFINED = {"0/0", "undefined", "none", "null", "nan", "n/a", "无定义", "無定義", "未定义", "未定義"}
_TRUTHS = dict.fromkeys(("true", "yes", "y", "1", "是", "对", "對", "✓"), True) | dict.fromkeys(
    ("false", "no", "n", "0", "否", "不是", "错", "錯", "✗"), False
)
_NUMERALS = str.maketrans("一二三四五六七八九", "123456789")
_CLASS_NUMBER = re.compile(r"(?:\\?omega|\\?alpha|class|类别?|類別?|第|[ωwcα])?\{?(\d{1,3})\}?[类類]?")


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
            text = _LESS.sub("<", _MORE.sub(">", text))
            text = re.sub(r"[^;；\[\]]+", lambda region: self._without_or(region[0]), text)
        text = in_one_formula(text) if meaning is Meaning.PIECEWISE else text
        text = _EQUALS.sub("=", _WRAPPERS.sub("", text)).strip(" $").lstrip("= ").rstrip(" .。,，;；").strip(" $")
        if meaning.has_any_length and meaning is not Meaning.REGIONS:
            text = _AND.sub(", ", text)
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

    def _without_or(self, region: str) -> str:
        """Intervals that do not overlap, as one function that is positive in just those."""
        pieces = [_AND.sub(", ", piece) for piece in _OR.split(region)]
        if len(pieces) == 1:
            return pieces[0]
        sides = [at_top_level(_as_positive(piece)) for piece in pieces]
        ends = [end for interval in sorted(map(self._interval, sides)) for end in interval]
        if ends != sorted(ends):
            raise ProblemError("these intervals overlap", "Write each stretch of the line once.")
        return "*".join(f"(-({')*('.join(own)}))" for own in sides) + "<0"

    def _interval(self, sides: list[str]) -> tuple[float, float]:
        """Where one rising or falling linear function is positive, or one of each."""
        ends = {}
        for side in map(self.numbers, sides) if len(self.variables) == 1 else ():
            x = self.variables[0]
            if isinstance(side, Written) and side.value.free_symbols == {x}:
                slope = side.value.diff(x)
                if slope.is_number and slope:
                    ends[bool(slope > 0)] = float(-side.value.subs(x, 0) / slope)
        if len(ends) != len(sides) or ends.get(True, -inf) >= ends.get(False, inf):
            raise ProblemError("only intervals of x can be joined by or", "Write it as x < 1 or 2 < x < 3.")
        return ends.get(True, -inf), ends.get(False, inf)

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
            return self._words(text, self._decision)
        if meaning is Meaning.TRUTH:
            return self._words(text, _truth)
        if meaning is Meaning.RATE and _UNDEFINED & set(map(folded, entries := at_top_level(text))):
            rates = tuple(Written(None) if folded(entry) in _UNDEFINED else self.numbers(entry) for entry in entries)
            return rates if len(rates) > 1 else rates[0]
        if folded(text) in _EMPTY or text.replace(" ", "") in ("{}", "()"):
            return ()
        if meaning is Meaning.INEQUALITIES:
            return self.numbers(_as_positive(text))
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

    def _words(self, text: str, read: Callable[[str], Written | None]) -> Any:
        """A list of words, with any brackets and separators. A name may itself hold those."""
        if (whole := read(text)) is not None:
            return whole
        entries = at_top_level(text)
        entries = text.split() if entries == [text] else entries
        if entries == [text]:
            raise self._unknown(text, read)
        return tuple(self._words(entry, read) for entry in entries)

    def _unknown(self, word: str, read: Callable[[str], Written | None]) -> ProblemError:
        if read is _truth:
            return ProblemError(
                f"{quoted(word)} is neither yes nor no", "Write yes or no.", sentence="truth", word=quoted(word)
            )
        mend = f"Write a class by its name or its number: {', '.join(self.decisions)}."
        return ProblemError(
            f"{quoted(word)} is not a class",
            suggestion(word, self.decisions, mend),
            sentence="class",
            word=quoted(word),
            options=", ".join(self.decisions),
        )

    def _decision(self, word: str) -> Written | None:
        word = word.strip(" '\"$“”‘’")
        if word in self.decisions:
            return Written(word)
        # -1 and +1 are labels, so a sign counts here although a hyphen inside a name does not.
        signed = normalise(word).replace(" ", "").removeprefix("+")
        if is_numeral(signed):
            named = [name for name in self.decisions if name.removeprefix("+") == signed]
        else:
            named = [name for name in self.decisions if folded(name) == folded(word)]
        if len(named) == 1:
            return Written(named[0])
        number = (
            None
            if signed.startswith("-")
            else _CLASS_NUMBER.fullmatch(folded(word).removeprefix(folded(self.class_letter)).translate(_NUMERALS))
        )
        if number and 1 <= int(number[1]) <= len(self.decisions):
            return Written(self.decisions[int(number[1]) - 1])
        if both := re.fullmatch(r"([^(（]+)[(（](?:label )?(.+)[)）]", word):  # ω2 (pear), as the sheet has it
            first, second = map(self._decision, both.groups())
            return first if first == second else None
        return Written(None) if folded(word) in _NO_DECISION else None


def _truth(word: str) -> Written | None:
    return Written(_TRUTHS[folded(word)]) if folded(word) in _TRUTHS else None


def _as_positive(text: str) -> str:
    """With b - a in place of each a < b, and a list for each row."""
    if not re.search("[<>]", text):
        return text
    if len(rows := re.split("[;；]", text.removeprefix("[").removesuffix("]"))) > 1:
        return _as_positive("[" + ", ".join(f"[{row}]" for row in rows if row.strip()) + "]")
    if (entries := at_top_level(text)) != [text]:
        return f"[{', '.join(map(_as_positive, entries))}]"
    steps = zip(pairwise(re.split("[<>]", text)), re.findall("[<>]", text), strict=True)
    return ", ".join(f"({a})-({b})" if sign == ">" else f"({b})-({a})" for (a, b), sign in steps)


def at_top_level(text: str) -> list[str]:
    """The entries of a list, without the brackets round it."""
    depth, cuts = 0, [-1]
    closed: list[int] = []
    for found in re.finditer(r"[,;、，；(\[{（【)\]}）】]", text):
        depth += (found[0] in "([{（【") - (found[0] in ")]}）】")
        if depth > limits.NESTING:
            raise ProblemError(
                "this is nested too deeply: past the limit for a formula", "Write it more simply.", sentence="too_large"
            )
        if depth == 0:
            (closed if found[0] in ")]}）】" else cuts).append(found.start())
    if text[:1] in "([{（【" and closed == [len(text) - 1] and len(cuts) == 1:
        return at_top_level(text[1:-1].strip())
    return [entry for start, end in pairwise([*cuts, len(text)]) if (entry := text[start + 1 : end].strip())]


def agree(one: Any, other: Any) -> bool:
    """Whether two readings could stand for the same values."""
    first, second = scalars(one), scalars(other)
    return len(first) == len(second) and all(
        a.value == b.value or (a.bands is not None and all(_overlaps(a.bands, b.bands)))
        for a, b in zip(first, second, strict=True)
    )


def _overlaps(one: Mapping[Part, Band], other: Mapping[Part, Band]) -> Iterator[bool]:
    return (one.get(part, NOTHING).loose.meets(other.get(part, NOTHING).loose) for part in one.keys() | other.keys())
