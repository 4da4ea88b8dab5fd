"""Text without the differences that a keyboard, a word processor or a paste puts into it."""

import re
import unicodedata

from solver.exact.tokens import DASHES, INVISIBLE

STOPS = ",，、;；。"
"""What may trail a line or a list, and mean nothing."""
SPREADSHEET_ERROR = r"#[a-z/0]+[!?]?|\?+"
"""Such as #N/A, or the ?? that is left of Chinese when it is saved in a Western encoding."""

_VISIBLE = str.maketrans("", "", INVISIBLE)
_NARROW = str.maketrans(dict.fromkeys(DASHES, "-") | {"。": "."})
_IN_CURLY_QUOTES = re.compile(r"[“”]([^“”]*)[“”]|[‘’]([^‘’]*)[‘’]|「([^「」]*)」")
_CODE_FENCE = re.compile(r"```\w* *")


def lines_of(text: str) -> list[str]:
    """Without an end-of-file mark or padding, or the fence around text that was copied from a chat."""
    end = len(text.rstrip("\0\x1a\r\n"))
    lines = re.split(r"\r\n|[\r\n\v\f\x85\u2028\u2029]", text[:end] + re.sub("[\0\x1a]", "", text[end:]))
    return ["" if _CODE_FENCE.fullmatch(line) else line for line in lines]


def visible(text: str) -> str:
    return text if text.isascii() else text.translate(_VISIBLE)


def narrow(text: str) -> str:
    """With ASCII's digits, letters, minus and point."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_NARROW)


def unquoted(text: str) -> str:
    found = None if text.isascii() else _IN_CURLY_QUOTES.fullmatch(text)
    return "".join(found.groups("")) if found else text


def as_word(text: str) -> str:
    """A name as it is to be shown."""
    return unquoted(unicodedata.normalize("NFC", " ".join(visible(text).split())))


def likeness(word: str) -> str:
    """The same for words that differ only in letter case, width, spaces, or the punctuation around them."""
    return "".join(narrow(word).casefold().split()).rstrip(f"{STOPS}.:") or word


def has_control_character(text: str) -> bool:
    return any(unicodedata.category(character) == "Cc" for character in text)
