"""Text for a terminal that is not in Unicode: what its encoding lacks is spelled out, as in omega_1 <= sqrt(2)."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

_ENCODING: ContextVar[str | None] = ContextVar("encoding", default=None)
_SIGNS = (
    "− - ⋅ * · * ∗ * ∙ * × * ÷ / ± +/- ∓ -/+ ≤ <= ⩽ <= ≥ >= ⩾ >= ≠ != ≈ ~= ≃ ~= ≅ ~= ∼ ~ ≡ == ≜ := ≪ << ≫ >> ≷ >< ≶ <> "
    "→ -> ⟶ --> ← <- ↦ |-> ↔ <-> ⇒ ==> ⇐ <== ⇔ <=> ‖ || ∥ || ∣ | ⟨ < ⟩ > ′ ' … ... ⋯ ... ⋮ : ⋱ ... ∖ \\ † + ⊤ T ∅ {} "
    "• * – - — -- ‘ ' ’ ' “ \" ” \" ⌊ floor( ⌋ ) ⌈ ceil( ⌉ ) 。 . 、 ,"
)
_NAMES = (
    "∞ inf ∂ d ∇ grad ∑ sum ∏ prod ∫ integral ∈ in ∉ not-in ∝ proportional-to ⟂ perp ∪ union ∩ intersect ⊂ subset "
    "⊆ subset-or-equal ∀ for-all ∃ exists ∧ and ∨ or ¬ not √ sqrt ° deg λ lambda Λ Lambda"
)
_ACCENTS = "\u0302 hat \u0303 tilde \u0304 bar \u0305 bar \u0307 dot \u0308 ddot \u20d7 vec \u0332 under \u030c check"
# East Asian encodings have some of these, but two columns wide.
_LINES = str.maketrans("─━═│┌┐└┘⎛⎜⎝⎞⎟⎠⎡⎢⎣⎤⎥⎦⎧⎨⎩⎫⎬⎭", "-==|++++[[[]]][[[]]]{{{}}}")
# Not compiled here, since every command imports this and few terminals need it.
_SCRIPTS = "([⁰¹²³⁴-⁾ᵀⁿⁱᵏ]+)|[₀-₎ᵢⱼₖₙₘ]+"
_ROOT = r"(?:(?<![\w)\]])([³⁴-⁹]|[¹²³⁴-⁹][⁰¹²³⁴-⁹]+))?√(\d+(?:\.\d+)?|\w[₀-₎ᵢⱼₖₙₘ⁰¹²³⁴-⁹]*)?"
_WORD_ENDS = "\0"


@contextmanager
def shown_in(encoding: str) -> Iterator[None]:
    """Meanwhile, text is spelled and measured for a terminal with this encoding."""
    token = _ENCODING.set(None if _has("ᵀ", encoding) else encoding)
    try:
        yield
    finally:
        _ENCODING.reset(token)


def columns(text: str) -> int | None:
    """Where the terminal is not in Unicode, each byte takes a column."""
    encoding = _ENCODING.get()
    return len(spelled(text).encode(encoding, "backslashreplace")) if encoding else None


def can_be_shown(text: str) -> bool:
    encoding = _ENCODING.get()
    return not encoding or _has(text, encoding)


def spelled(text: str) -> str:
    """What has no spelling, such as Chinese in a Western encoding, stays as it is."""
    encoding = _ENCODING.get()
    if encoding is None or text.isascii():
        return text
    text = re.sub(_SCRIPTS, _script, re.sub(_ROOT, _root, text.translate(_LINES)))
    text = re.sub(r"[^\0-\x7f]", lambda found: _character(found[0], encoding), text)
    text = re.sub(rf"{_WORD_ENDS}+(?=[_^])", "", text)
    return re.sub(rf"(?<=[^\W_]){_WORD_ENDS}+(?=[^\W_])", " ", text).replace(_WORD_ENDS, "")


def _has(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        return False
    return True


def _root(found: re.Match[str]) -> str:
    name = f"root{unicodedata.normalize('NFKC', found[1])}" if found[1] else "sqrt"
    return _WORD_ENDS + name + (f"({found[2]})" if found[2] else "")


def _script(found: re.Match[str]) -> str:
    plain = unicodedata.normalize("NFKC", found[0])
    is_bare = plain.isalnum() or re.fullmatch(r"\([^()]*\)", plain)
    return ("^" if found[1] else "_") + (plain + _WORD_ENDS if is_bare else f"({plain})")


def _pairs(table: str) -> dict[str, str]:
    return dict(zip(table.split()[::2], table.split()[1::2], strict=True))


@cache
def _character(character: str, encoding: str) -> str:
    if accent := _pairs(_ACCENTS).get(character):
        return f"_{accent}{_WORD_ENDS}"
    if _has(character, encoding):
        return character
    if sign := _pairs(_SIGNS).get(character):
        return sign
    if name := _pairs(_NAMES).get(character):
        return _WORD_ENDS + name + _WORD_ENDS
    if (plain := unicodedata.normalize("NFKD", character)) != character:
        unaccented = (own for own in plain if not unicodedata.combining(own) or not plain[0].isalpha())
        return "".join(_character(own, encoding) for own in unaccented)
    words = unicodedata.name(character, "").split()
    if words[:1] == ["GREEK"]:
        return _WORD_ENDS + (words[-1].capitalize() if character.isupper() else words[-1].lower()) + _WORD_ENDS
    return character
