"""Typed maths to tokens: plain typing, Unicode and loose LaTeX all become the same few."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from typing import Literal, NamedTuple

from solver import limits
from solver.errors import ProblemError, quoted

GREEK = {
    unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda"): letter
    for letter in "αβγδεζηθικλμνξπρστυφχψω"
}
"""Each lower-case Greek letter by its name."""

DASHES = "−–—﹣‐"
INVISIBLE = "\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufeff"
"""A soft hyphen, spaces of no width and marks of direction, which come along with pasted text."""

_SPELLINGS = str.maketrans(
    dict.fromkeys(DASHES, "-")
    | dict.fromkeys("×·⋅∗•", "*")
    | dict.fromkeys("÷⁄∕", "/")
    | {"、": ",", "【": "[", "】": "]", "。": ".", "∞": " inf", "⊤": "T", "′": "'", "’": "'", "$": " "}
    | dict.fromkeys(INVISIBLE, "")
)
_RAISED = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ᵀ]+")
_VULGAR_FRACTION = re.compile(r"(\d*)([¼-¾⅐-⅞])")
_LATEX = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\\(?:left|right|displaystyle|[bB]igg?[lr]?)(?![a-zA-Z])", ""),
        (r"\\begin\{[pb]?matrix\}", "["),
        (r"\\end\{[pb]?matrix\}", "]"),
        (r"\\\\(?:\[\d+pt\])?|\\cr(?![a-zA-Z])", ";"),
        (r"&", ","),
        (r"\\[,;:! ]|\\q?quad", " "),
        (r"\\(?:cdot|times)|\*(?!\*)", "*"),
        (r"\*\*", "^"),
        (r"\\div", "/"),
        (r"\.(?=(?:inf|Inf|INF)\b)", ""),
        (r"\\%", "%"),
        (r"\\top", "T"),
        (r"\\[lr]?vert", "|"),
        (r"\\(?:mathrm|operatorname|mathsf|text)\{(\w+)\}", r"\1"),
        (r"\\[dt]?frac\s*(\d)\s*(\d)", r"\\frac{\1}{\2}"),
        (r"\\[dt]frac", r"\\frac"),
        (r"\\sqrt\s*(\d)(?![\d.])", r"\\sqrt{\1}"),
        (r"(?<=[^\W\d])_\{(\w+)\}", r"_\1"),
        (r"(?<=[^\W\d])_(?=\d)", ""),
        (r"\^\s*(?:T(?![A-Za-z])|\{T\}|\(T\))", "'"),
    )
]
_TOKEN = re.compile(
    r"(?P<space>\s*)(?:(?P<number>[0-9.]+(?:[eE][-+]?[0-9]+)?)"
    r"|\\?(?P<word>[^\W\d_]\w*)|(?P<mark>[-+*/^()\[\]{},;|%'√])|(?P<other>\S))"
)
_ONE_NUMBER_OR_TWO = re.compile(r"(?<![\d.])(?:[1-9]\d{0,2}(?:,0\d\d|'\d{3})(?!\d)|(?<!\w)\d+,\d+(?=\s+-?\d+,\d))")


class Token(NamedTuple):
    kind: Literal["number", "name", "mark", "end"]
    text: str
    spaced: bool
    """Whether white space comes before it."""


def normalise(text: str) -> str:
    """One spelling for each thing. Raised digits and ½ go first, since NFKC would make 2² into 22."""
    if not text.isascii():
        text = text.replace("——", "-")  # one key press in a Chinese input method
        text = _RAISED.sub(lambda raised: f"^({raised[0]})", text)
        text = _VULGAR_FRACTION.sub(lambda mixed: f"({mixed[1] or 0}+{mixed[2]})", text)
        text = unicodedata.normalize("NFKC", text)
    text = text.translate(_SPELLINGS)
    for pattern, replacement in _LATEX:
        text = pattern.sub(replacement, text)
    return text


def tokenise(text: str, names: Collection[str]) -> list[Token]:
    """The tokens of normalised text, with a run of letters such as `2pix1` cut into known names."""
    if doubtful := _ONE_NUMBER_OR_TWO.search(text):
        raise one_number_or_two(doubtful[0])
    tokens: list[Token] = []
    for found in _TOKEN.finditer(text):
        if len(tokens) > limits.ENTRIES:
            raise ProblemError(
                f"{quoted(text)} is too long: the limit is {limits.ENTRIES:,} tokens",
                "Give fewer.",
                sentence="too_large",
            )
        spaced = bool(found["space"])
        if found["word"]:
            tokens.extend(_names_in(found["word"], names, spaced))
        elif found["other"]:
            raise ProblemError(
                f"{quoted(found['other'])} has no meaning in {quoted(text)}",
                "Write a number or a formula, such as 0.5, 1/3, sqrt(2) or 2x1 - x2^2.",
                sentence="word",
                word=quoted(found["other"]),
            )
        else:
            tokens.append(Token("number" if found["number"] else "mark", found["number"] or found["mark"], spaced))
    return _join_decimals([*tokens, Token("end", "", False)])


def _names_in(word: str, names: Collection[str], spaced: bool) -> Iterator[Token]:
    rest = word
    while rest:
        digits = re.match("[0-9]+", rest)
        known = (rest[:n] for n in range(min(len(rest), 30), 0, -1) if rest[:n] in names)
        piece = digits[0] if digits else next(known, None)
        if piece is None:
            raise unknown_name(word, names)
        yield Token("number" if digits else "name", piece, spaced)
        rest, spaced = rest[len(piece) :], False


def _join_decimals(tokens: list[Token]) -> list[Token]:
    """In ln2.5 the word takes the 2, so the number's two halves are put together again."""
    joined = tokens[:1]
    for token in tokens[1:]:
        if token.kind == joined[-1].kind == "number" and not token.spaced:
            joined[-1] = joined[-1]._replace(text=joined[-1].text + token.text)
        else:
            joined.append(token)
    return joined


def one_number_or_two(text: str) -> ProblemError:
    return ProblemError(
        f"{quoted(text)} could be one number or two",
        "Write numbers with no thousands separator and a decimal point, and put a space after a comma in a list.",
        sentence="comma",
        word=quoted(text),
    )


def unknown_name(word: str, names: Collection[str]) -> ProblemError:
    variables = sorted((name for name in names if re.fullmatch(r"x\d*", name)), key=lambda name: (len(name), name))
    if re.fullmatch(r"x\d*", word) and variables:
        return ProblemError(
            f"there is no variable {word} here",
            f"Use {', '.join(variables)}.",
            sentence="variable",
            word=word,
            options=", ".join(variables),
        )
    return ProblemError(
        f"{quoted(word)} is not a number, a known function or a declared symbol",
        "Mend the spelling, or declare a parameter under symbols, as in symbols: {a: positive}.",
        sentence="word",
        word=quoted(word),
    )
