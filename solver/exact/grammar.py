"""The grammar of typed maths. Users' text is only ever read by this, and never run.

list    = row {";" row}
row     = sum {["," ] sum}            without commas, spaces separate plain numbers: [1 -2; 3 4]
sum     = product {("+" | "-") product}
product = signed {["*" | "/"] signed}
signed  = {"+" | "-"} power
power   = atom {"%" | "'"} ["^" signed]
atom    = number | name | function argument | "(" list ")" | "[" list "]" | "{" list "}" | "|" sum "|"
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

import sympy

from solver import limits
from solver.errors import ProblemError, quoted
from solver.exact import linear
from solver.exact.operations import CONSTANTS, FUNCTIONS, checked, divide, is_numeral, numeral, power
from solver.exact.tokens import Token, normalise, tokenise, unknown_name
from solver.exact.values import Scalar, Value, scalars

Functions: TypeAlias = Mapping[str, Callable[[Scalar], Scalar]]

_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_FUNCTIONS = FUNCTIONS | {name.capitalize(): f for name, f in FUNCTIONS.items()}
_CONSTANTS = CONSTANTS | {"Inf": sympy.oo, "INF": sympy.oo, "Pi": sympy.pi}
KNOWN_WORDS = (*_FUNCTIONS, *_CONSTANTS, "frac")
_SPACED_NUMBERS = re.compile(r"(?: [-+]?n(?:/n)?%?)+")


class Point(tuple[Scalar, ...]):
    """Entries in round brackets, or transposed: one point, where a plain list could be points of one dimension."""


@dataclass
class Typing:
    """How a problem's numbers were typed, so that its sheet can write them the same way."""

    decimals: set[Scalar] = field(default_factory=set)
    fractions: set[Scalar] = field(default_factory=set)
    has_samples: bool = False

    def numeral(self, text: str) -> Scalar:
        value = numeral(text)
        if value.q != 1:
            self.decimals.add(abs(value))
        return value


def parse(
    text: str,
    names: Mapping[str, Scalar] | None = None,
    typing: Typing | None = None,
    functions: Functions | None = None,
) -> Value:
    """A number, a formula in the given names and any further functions, or tuples of them."""
    typing = Typing() if typing is None else typing
    if is_numeral(text):
        return typing.numeral(text)
    return _Parser(
        normalise(text).strip(), {**_CONSTANTS, **(names or {})}, typing, {**_FUNCTIONS, **(functions or {})}
    ).whole()


class _Parser:
    def __init__(self, text: str, names: Mapping[str, Scalar], typing: Typing, functions: Functions) -> None:
        self.text, self.names, self.typing, self.functions = text, names, typing, functions
        self.tokens = tokenise(text, {*names, *functions, "frac"})
        self.position = self.depth = self.entry_start = 0
        self.spaces_separate = self.in_bars = False

    @property
    def next(self) -> Token:
        return self.tokens[self.position]

    def take(self, *marks: str) -> str | None:
        token = self.next
        if token.kind != "mark" or token.text not in marks:
            return None
        self.position += 1
        return token.text

    def error(self, cause: str, mend: str, sentence: str = "syntax") -> ProblemError:
        return ProblemError(f"{quoted(self.text)} {cause}", mend, sentence=sentence)

    def unexpected(self, wanted: str) -> ProblemError:
        found = quoted(self.next.text) if self.next.text else "nothing"
        return self.error(f"has {found} where {wanted} should be", "Look for a missing bracket, comma or operator.")

    def whole(self) -> Value:
        value = self.list_until("")
        if self.next.kind != "end":
            raise self.unexpected("its end")
        return value

    def list_until(self, closer: str) -> Value:
        outer = self.spaces_separate, self.in_bars, self.entry_start
        self.spaces_separate, self.in_bars = self.is_spaced_list(closer), False
        rows = [self.row(closer)]
        while self.take(";") and self.next.text != closer:
            rows.append(self.row(closer))
        self.spaces_separate, self.in_bars, self.entry_start = outer
        if len(rows) > 1:
            return tuple(row[0] if len(row) == 1 else row for row in rows)
        return rows[0][0] if len(rows[0]) == 1 and closer != "]" else rows[0]

    def is_spaced_list(self, closer: str) -> bool:
        """Whether spaces separate the entries up to the closing bracket: in [a b; c d], or between plain numbers."""
        outline, depth = " ", 0
        for position in range(self.position, len(self.tokens)):
            token = self.tokens[position]
            depth += (token.text in _CLOSERS) - (token.text in _CLOSERS.values())
            if not 0 <= depth <= limits.NESTING or (depth == 0 and token.text == ","):
                break
            if depth == 0:
                space = " " if token.spaced and position > self.position else ""
                outline += space + ("n" if token.kind == "number" else "w" if token.kind == "name" else token.text)
        if token.text == "," or closer == "}":
            return False
        # (1 -2) is a difference, and [1 -2] two entries, as in MATLAB.
        plain = _SPACED_NUMBERS.fullmatch(outline) is not None and (closer == "]" or "n n" in outline)
        return plain or ";" in outline

    def row(self, closer: str) -> tuple[Value, ...]:
        entries: list[Value] = []
        while not entries or self.next.text not in (closer, ";", ""):
            if closer == "]" == self.next.text:
                break
            self.entry_start = self.position
            entries.append(self.sum())
            adjoining_points = isinstance(entries[-1], tuple) and self.next.text in _CLOSERS
            if not (self.take(",") or adjoining_points or self.at_next_entry()):
                break
        return tuple(entries)

    def at_next_entry(self) -> bool:
        if not (self.spaces_separate and self.next.spaced):
            return False
        return not self.tokens[self.position + 1].spaced if self.next.text in ("+", "-") else self.at_operand()

    def at_operand(self) -> bool:
        token = self.next
        opens_bars = token.text == "|" and not self.in_bars
        return token.kind in ("number", "name") or token.text in ("(", "[", "{", "√") or opens_bars

    def scalar(self, value: Value) -> Scalar:
        if not isinstance(value, tuple):
            return value
        if len(value) != 1:
            raise self.error("does arithmetic on a list", "Write each entry out, with commas between them.")
        return self.scalar(value[0])

    def sum(self) -> Value:
        value = self.product()
        while not self.at_next_entry() and (operator := self.take("+", "-")):
            term = self.scalar(self.product())
            value = checked(self.scalar(value) + (term if operator == "+" else -term))
        return value

    def product(self) -> Value:
        value = self.signed()
        while True:
            if self.take("/"):
                value = self.quotient(value, self.scalar(self.signed()))
                if self.at_operand() and not self.next.spaced and self.tokens[self.position - 1].text not in ")]}":
                    raise self.error(
                        "could be read as (a/b)c or as a/(bc)", "Add brackets: (1/2)x or 1/(2x).", "brackets"
                    )
            elif self.take("*") or self.at_implied_product(value):
                factor = self.signed()
                if isinstance(factor, tuple) and len(factor) > 1:
                    value = linear.scale(self.scalar(value), factor)
                    for entry in scalars(value):
                        checked(entry)
                else:
                    value = checked(self.scalar(value) * self.scalar(factor))
            else:
                return value

    def quotient(self, top: Value, bottom: Scalar) -> Value:
        if isinstance(top, tuple) and len(top) > 1:
            return tuple(self.quotient(entry, bottom) for entry in top)
        value = divide(self.scalar(top), bottom)
        if value.is_Rational and value.q != 1:
            self.typing.fractions.add(abs(value))
        return value

    def at_implied_product(self, value: Value) -> bool:
        if not self.at_operand() or self.at_next_entry() or (isinstance(value, tuple) and len(value) != 1):
            return False
        previous = self.tokens[self.position - 1]
        if self.next.kind == "number" and previous.kind == "name" and not self.next.spaced:
            raise unknown_name(previous.text + self.next.text, self.names)
        if self.next.kind == "number" and previous.kind == "number":
            raise self.unexpected("a comma or an operator")
        return True

    def signed(self) -> Value:
        self.depth += 1
        if self.depth > limits.NESTING or self.position - self.entry_start > limits.FORMULA_TOKENS:
            raise self.error(
                "is nested too deeply or too long: past the limit for a formula", "Write it more simply.", "too_large"
            )
        operator = self.take("+", "-")
        value = self.signed() if operator else self.power()
        self.depth -= 1
        return linear.negative(value) if operator == "-" else value

    def power(self) -> Value:
        value = self.atom()
        while postfix := self.take("%", "'"):
            if postfix == "%":
                value = self.scalar(value) / 100
                self.typing.decimals.add(value)
            elif linear.is_matrix(value):
                if len({len(row) if isinstance(row, tuple) else None for row in value}) > 1:
                    raise self.error("has rows of different lengths", "Give every row the same number of entries.")
                value = linear.transpose(value)
            else:
                value = Point(value if isinstance(value, tuple) else (value,))
        if not self.take("^"):
            return value
        exponent = self.scalar(self.signed())
        glued = self.at_operand() and not self.next.spaced and self.tokens[self.position - 1].kind == "number"
        if value is sympy.E and glued:
            raise self.error("does not show where its exponent ends", "Add brackets, as in e^(-2x).", "brackets")
        return power(self.scalar(value), exponent)

    def atom(self) -> Value:
        token = self.next
        if opener := self.take(*_CLOSERS):
            value = self.list_until(_CLOSERS[opener])
            if not self.take(_CLOSERS[opener]):
                raise self.unexpected(quoted(_CLOSERS[opener]))
            return Point(value) if opener == "(" and isinstance(value, tuple) else value
        if self.take("|"):
            outer, self.in_bars = self.in_bars, True
            value, self.in_bars = self.scalar(self.sum()), outer
            if not self.take("|"):
                raise self.unexpected("'|'")
            return sympy.Abs(value)
        if self.take("√"):
            return checked(sympy.sqrt(self.nested_atom()))
        if token.kind not in ("number", "name"):
            raise self.unexpected("a number")
        self.position += 1
        if token.kind == "number":
            return self.typing.numeral(token.text)
        if token.text in self.names:
            return self.names[token.text]
        if token.text == "frac":
            return self.quotient(self.nested_atom(), self.nested_atom())
        return self.call(token.text)

    def nested_atom(self) -> Scalar:
        self.depth += 1
        if self.depth > limits.NESTING:
            return self.scalar(self.signed())  # which refuses it
        value = self.scalar(self.atom())
        self.depth -= 1
        return value

    def call(self, name: str) -> Scalar:
        if name.lower() == "log" and self.next.kind == "number" and not self.next.spaced:
            base = self.nested_atom()
            if self.at_operand():
                checked(sympy.log(base))  # SymPy takes a logarithm to base 0 for 0
                return checked(sympy.log(self.nested_atom(), base))
            return checked(sympy.log(base))
        exponent = self.nested_atom() if self.take("^") else 1
        if name == "sqrt" and self.next.text == "[":
            bracketed = self.nested_atom()
            if self.next.text == "{":  # \sqrt[3]{8}
                return power(self.nested_atom(), divide(sympy.S.One, bracketed))
            return checked(sympy.sqrt(bracketed))
        if self.next.text in _CLOSERS or name == "sqrt":
            argument = self.nested_atom()
        else:
            argument = self.scalar(self.signed())
            while self.next.text in self.names and not self.next.spaced:  # sin 2x
                argument *= self.scalar(self.signed())
        value = checked(self.functions[name](checked(argument)))
        return value if exponent == 1 else power(value, exponent)
