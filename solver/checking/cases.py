"""Formulas with cases in a student's work: 1/8 for 1 < x < 3; 0 otherwise. Their parts go through the grammar."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import sympy
from sympy.core.relational import Relational

from solver.errors import ProblemError, quoted
from solver.exact.values import ZERO, Scalar, Value, Variable, Vector

_SPELLINGS = [
    (re.compile(pattern), sign)
    for pattern, sign in (
        (r"<=|[⩽≦]|\\leq?(?![a-z])", "≤"),
        (r">=|[⩾≧]|\\geq?(?![a-z])", "≥"),
        ("＜", "<"),
        ("＞", ">"),
        ("，", ","),
        ("；", ";"),
        (r"^(?:\\hat\{p\}|p̂|p)(?:_?\w)?\(x[^()]*\) ?= ?", ""),
    )
]
_RELATIONS = {"<": sympy.Lt, "≤": sympy.Le, ">": sympy.Gt, "≥": sympy.Ge, "≡": sympy.Eq}
_RELATION = re.compile(f"([{''.join(_RELATIONS)}])")
_ELSE = "otherwise|elsewhere|else|其他|其它|其余|其餘"
_ROW = re.compile(rf"(.+?)(?:,? ?(?:for |if |when |[当當若])|, ?| ?(?={_ELSE}))([^,]+?)[时時,]?")
_CALL = re.compile(r"(?:Piecewise|Max|\\?max) ?\(")
_PHI = re.compile(r"(?:[φϕ]|\\?(?:var)?phi) ?\(")


def in_one_formula(text: str) -> str:
    """Rows of cases as a call of Piecewise. No equals sign is left in it, since that would be taken for a chain."""
    for pattern, sign in _SPELLINGS:
        text = pattern.sub(sign, text)
    if _CALL.search(text) or not _RELATION.search(text):
        return text
    cases = []
    for row in filter(None, map(str.strip, text.split(";"))):
        if not (found := _ROW.fullmatch(row)):
            raise _unreadable(row)
        cases.append(f"({found[1]}, {found[2].replace('=', '≡')})")
    return f"Piecewise({', '.join(cases)})"


def _unreadable(text: str) -> ProblemError:
    return ProblemError(
        f"{quoted(text)} is not a formula with its case",
        "Write them as 1/8 for 1 < x < 3; 0 otherwise.",
        sentence="syntax",
    )


def _arguments(text: str) -> tuple[list[str], str]:
    """Those in the brackets that the text opens with, and the text after them."""
    depth, start, arguments = 0, 1, []
    for i, mark in enumerate(text):
        depth += (mark in "([{") - (mark in ")]}")
        if depth == 0 or (depth == 1 and mark == ","):
            arguments.append(text[start:i].strip())
            start = i + 1
        if depth == 0:
            return arguments, text[start:]
    raise _unreadable(text)


class CaseReader(NamedTuple):
    parse: Callable[[str, Mapping[str, Scalar]], Value]
    """The grammar, with some further names."""
    decimals: Mapping[Scalar, Scalar]
    """The symbols that it puts for decimals. One that says where a formula turns or has a pole is taken as exact."""
    phi: Callable[[Vector], Scalar | None]

    def value(self, text: str) -> Value:
        names: dict[str, Scalar] = {}
        calls: dict[Scalar, Scalar] = {}
        has_phi = bool(_PHI.search(text)) and self.phi((ZERO,)) is not None
        while found := _CALL.search(text) or (_PHI.search(text) if has_phi else None):
            arguments, after = _arguments(text[found.end() - 1 :])
            if any(found.re.search(argument) for argument in arguments):
                raise _unreadable(text)
            name = f"case{len(names)}"
            names[name] = sympy.Dummy(name, real=True)
            if found[0].startswith("P"):
                calls[names[name]] = self._cases(arguments)
            else:
                exact = tuple(self._formula(argument).xreplace(self.decimals) for argument in arguments)
                calls[names[name]] = self.phi(exact) if found.re is _PHI else sympy.Max(*exact)
            text = f"{text[: found.start()]}({name}){after}"
        return self._settled(self.parse(text, names), calls)

    def _settled(self, value: Value, calls: Mapping[Scalar, Scalar]) -> Value:
        if isinstance(value, tuple):
            return tuple(self._settled(entry, calls) for entry in value)
        if value.has(Variable):
            turns = [*value.atoms(sympy.Abs), *(power for power in value.atoms(sympy.Pow) if power.exp.is_negative)]
            value = value.xreplace({turn: turn.xreplace(self.decimals) for turn in turns if turn.has(Variable)})
        return value.xreplace(calls)

    def _formula(self, text: str) -> Scalar:
        value = self.value(text)
        if isinstance(value, tuple):
            raise _unreadable(text)
        return value

    def _cases(self, rows: list[str]) -> Scalar:
        cases = []
        for row in rows:
            parts, after = _arguments(row)
            if len(parts) != 2 or after:
                raise _unreadable(row)
            cases.append((self._formula(parts[0]), self._condition(parts[1])))
        return sympy.Piecewise(*cases, (ZERO, True))

    def _condition(self, text: str) -> Any:
        if re.fullmatch(f"True|{_ELSE}", text):
            return sympy.true
        return sympy.Or(*(sympy.And(*self._relations(chain)) for chain in re.split(" or |或", text)))

    def _relations(self, chain: str) -> list[Relational]:
        words = _RELATION.split(chain)
        if len(words) == 1:
            raise _unreadable(chain)
        sides = [self._formula(side).xreplace(self.decimals) for side in words[::2]]
        return [_RELATIONS[sign](*sides[i : i + 2]) for i, sign in enumerate(words[1::2])]
