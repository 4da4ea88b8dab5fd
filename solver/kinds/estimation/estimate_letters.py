"""An estimator as a student writes it, with sums over the samples, put into the letters that the solver works in."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import sympy

from solver.errors import ProblemError, quoted
from solver.exact.deadline import within
from solver.exact.grammar import parse
from solver.exact.tokens import normalise
from solver.exact.values import ONE, Scalar, Value, X, scalars
from solver.kinds.estimation.estimate_likelihood import COUNT, log_likelihood
from solver.kinds.estimation.estimate_maximum import LARGEST, SMALLEST, by_the_mean
from solver.kinds.estimation.estimate_model import Model, symbol_on
from solver.kinds.estimation.estimate_normal import mean_symbols, scatter_symbols
from solver.spec.fields import with_twins

_SECONDS = 2
_SAMPLE = r"(?<!ma)[xX]_?[ijk](?![a-z])"
_LIMITS = r"(?:_(?:\{[^{}]*\}|\([^()]*\)|[ijk]))?(?:\^(?:n|\{n\}|\(n\)))?"
_ALL = r"\s*(?:\\?[({\[]\s*x(?:1\s*,[^()]*x_?n)?\s*\\?[)}\]]|x(?![a-z_]))"
_SPELLINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\\(?:mathbf|boldsymbol)\{(\\?\w+)\}", r"\1"),
        (r"\\(?:bar|overline)\s*(?:\{[xX]\}|[xX])|[xX](?:[\u0304\u0305]|_?bar)", "xbar"),
        (r"\\hat\s*\{?\\mu\}?|(?:μ|mu)(?:\u0302|_?hat)", "xbar"),
        (rf"\\?(?:sum(?:\\limits)?|[Σ∑]){_LIMITS}", "∑"),
        (_SAMPLE, " x "),
        (rf"(?<!x_)(?<!x)\\?(min|max){_LIMITS}{_ALL}", r" x_\1 "),
        (rf"mean{_ALL}", " xbar "),
        (r"[xX]_?\{?(min|max)(?:(?<=\{...)\})?", r"x_\1"),
        (r"[xX]_(?:\(1\)|\{\(1\)\})", "x_min"),
        (r"[xX]_(?:\(n\)|\{\(n\)\})", "x_max"),
    )
]
_OUTER_PRODUCT = re.compile(r"\(?\((x-(?:xbar|\\?mu|μ))\)\*?\(\1\)'\)?")
_POWER = re.compile(r"\s*\^\s*(?:\d+|\(\d+\)|\{\d+\})")


@dataclass(frozen=True)
class Letters:
    model: Model | None
    dimension: int
    known_mean: Value | None
    declared: Mapping[str, Scalar]

    @cached_property
    def average(self) -> Value:
        return symbol_on("xbar", self.model.support) if self.model else mean_symbols(self.dimension)

    @property
    def centre(self) -> Value:
        """That of the scatter S."""
        return self.average if self.known_mean is None else self.known_mean

    @cached_property
    def sums(self) -> dict[Scalar, Scalar]:
        """What the sum of each summand is called, in one dimension."""
        n, centre = COUNT, self.centre
        squares = scatter_symbols(1) + n * centre * (2 * self.average - centre)
        totals = log_likelihood(self.model).totals if self.model else ()
        return {X**2: squares, **{own.summand: own.symbol for own in totals}, X: n * self.average, ONE: n}

    @cached_property
    def by_name(self) -> dict[str, Scalar]:
        symbols = [COUNT, SMALLEST, LARGEST, *scalars([self.average, scatter_symbols(self.dimension)])]
        if self.model:
            symbols += [self.model.parameter, *(own.symbol for own in log_likelihood(self.model).totals)]
        return with_twins({symbol.name: symbol for symbol in symbols})

    def respelled(self, text: str) -> str:
        try:
            return within(_SECONDS, lambda: self._respelled(text))
        except TimeoutError:
            raise ProblemError(
                f"{quoted(text)} is too large to work out", "Write it more simply.", sentence="too_large"
            ) from None

    def _respelled(self, text: str) -> str:
        text = normalise(text)
        for pattern, replacement in _SPELLINGS:
            text = pattern.sub(replacement, text)
        while "∑" in text:
            before, _, after = text.rpartition("∑")
            summand, rest = _summand(after.lstrip())
            times = "*" * bool(re.search(r"[\w)}]\s*$", before) and not re.search(r"(?:sqrt|ln|log|exp)\s*$", before))
            text = f"{before}{times}({self.summed(summand)}){rest}"
        for letter, value in self.abbreviations().items():
            text = re.sub(rf"(?<![A-MO-Za-mo-z\\]){letter}(?!\w)", _typed(value), text)
        return text

    def abbreviations(self) -> dict[str, Value]:
        if self.dimension > 1:
            return {"xbar": self.average, "S": scatter_symbols(self.dimension)}
        return {symbol.name: value for symbol, value in by_the_mean(self.model).items()} if self.model else {}

    def summed(self, summand: str) -> str:
        if self.dimension == 1:
            names = {**with_twins({"mu": self.centre}), **self.by_name, **self.declared, "x": X}
            if (found := self.in_the_sums(parse(summand, names))) is not None:
                return _typed(found)
        elif (plain := re.sub(r"\s", "", summand)) in ("x", "(x)"):
            return "n*xbar"
        elif _OUTER_PRODUCT.fullmatch(plain) and (self.known_mean is None or "xbar" not in plain):
            return "S"
        raise ProblemError(
            f"the sum of {quoted(summand.strip())} is not one that this estimator is made of",
            "Check the summand, and put it in brackets, as in sum(x_i^2).",
            sentence="word",
            word=quoted(f"∑{summand.strip()}"),
        )

    def in_the_sums(self, summand: Value) -> Scalar | None:
        """As a combination of the sums that have letters, if it is one."""
        if isinstance(summand, tuple):
            return None
        rest, found = _by_summand(summand), sympy.S.Zero
        # Taking one sum away leaves only simpler summands, so the most involved goes first.
        for own in sorted(self.sums, key=_involvement, reverse=True):
            parts = _by_summand(own)
            lead = max(parts, key=_involvement)
            factor = rest.get(lead, 0) / parts[lead]
            rest |= {part: sympy.expand(rest.get(part, 0) - factor * weight) for part, weight in parts.items()}
            found += factor * self.sums[own]
        return None if any(weight != 0 for weight in rest.values()) else sympy.expand(found)


def _by_summand(formula: Scalar) -> dict[Scalar, Scalar]:
    weights: dict[Scalar, Scalar] = {}
    for term in sympy.Add.make_args(sympy.expand(formula, force=True)):
        weight, summand = term.as_independent(X, as_Add=False)
        weights[summand] = weights.get(summand, 0) + weight
    return weights


def _involvement(summand: Scalar) -> tuple[bool, int]:
    return summand.has(X), sympy.count_ops(summand)


def _summand(text: str) -> tuple[str, str]:
    """What a sum sign covers, and what follows: sum(x)^2 is a sum squared, but sum(x - m)^2 is a sum of squares."""
    depth, is_open = 0, not text.startswith("(")
    for i, mark in enumerate(text):
        depth += (mark in "([{") - (mark in ")]}")
        ends_a_term = mark in "+-=≈," or re.match(r"/\s*\(?\s*\d*\s*n\b", text[i:])
        if depth < 0 or (depth == 0 and ends_a_term and not text[:i].endswith("^")):
            return text[:i], text[i:]
        if depth == 0 and not is_open:
            is_open = bool(re.search(r"[-+]", text[:i]) and (_POWER.match(text, i + 1) or text[i + 1 : i + 2] == "("))
            if not is_open:
                return text[: i + 1], text[i + 1 :]
    return text, ""


def _typed(value: Value) -> str:
    return f"[{', '.join(map(_typed, value))}]" if isinstance(value, tuple) else f"({value})".replace("log(", "ln(")
