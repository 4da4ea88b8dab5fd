"""Values that are typed as words: classes, and yes or no."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from solver.checking.lists import at_top_level
from solver.errors import ProblemError, quoted, suggestion
from solver.exact.operations import is_numeral
from solver.exact.tokens import normalise
from solver.spec.fields import folded

_NO_DECISION = {"none", "null", "tie", "tied", "undecided", "indefinite", "不确定", "不確定", "无法判别", "無法判別"}
_NO_DECISION |= {"ir", "indefiniteregion", "不确定区域", "不確定區域"}
_TRUTHS = dict.fromkeys(("true", "yes", "y", "1", "是", "对", "對", "✓"), True) | dict.fromkeys(
    ("false", "no", "n", "0", "否", "不是", "错", "錯", "✗"), False
)
NUMERALS = str.maketrans("一二三四五六七八九", "123456789")
_CLASS_NUMBER = re.compile(r"(?:\\?omega|\\?alpha|class|类别?|類別?|第|[ωwcα])?\{?(\d{1,3})\}?[类類]?")
_UNKNOWN = object()


def truths(text: str, wrap: Callable[[Any], Any]) -> Any:
    def unknown(word: str) -> ProblemError:
        return ProblemError(
            f"{quoted(word)} is neither yes nor no", "Write yes or no.", sentence="truth", word=quoted(word)
        )

    return _words(text, lambda word: _TRUTHS.get(folded(word), _UNKNOWN), wrap, unknown)


class Classes(NamedTuple):
    decisions: Sequence[str]
    letter: str

    def read(self, text: str, wrap: Callable[[Any], Any]) -> Any:
        return _words(text, self._decision, wrap, self._unknown)

    def _unknown(self, word: str) -> ProblemError:
        mend = f"Write a class by its name or its number: {', '.join(self.decisions)}."
        return ProblemError(
            f"{quoted(word)} is not a class",
            suggestion(word, self.decisions, mend),
            sentence="class",
            word=quoted(word),
            options=", ".join(self.decisions),
        )

    def _decision(self, word: str) -> object:
        word = word.strip(" '\"$“”‘’「」")
        if word in self.decisions:
            return word
        # -1 and +1 are labels, so a sign counts here although a hyphen inside a name does not.
        signed = normalise(word).replace(" ", "").removeprefix("+")
        if is_numeral(signed):
            named = [name for name in self.decisions if name.removeprefix("+") == signed]
        else:
            named = [name for name in self.decisions if folded(name) == folded(word)]
        if len(named) == 1:
            return named[0]
        number = (
            None
            if signed.startswith("-")
            else _CLASS_NUMBER.fullmatch(folded(word).removeprefix(folded(self.letter)).translate(NUMERALS))
        )
        if number and 1 <= int(number[1]) <= len(self.decisions):
            return self.decisions[int(number[1]) - 1]
        if both := re.fullmatch(r"([^(（]+)[(（](?:label )?(.+)[)）]", word):  # ω2 (pear), as the sheet has it
            first, second = map(self._decision, both.groups())
            return first if first == second else _UNKNOWN
        return None if folded(word) in _NO_DECISION else _UNKNOWN


def _words(
    text: str, read: Callable[[str], object], wrap: Callable[[Any], Any], unknown: Callable[[str], ProblemError]
) -> Any:
    """A list of words, with any brackets and separators. A name may itself hold those."""
    if (whole := read(text)) is not _UNKNOWN:
        return wrap(whole)
    entries = at_top_level(text)
    entries = text.split() if entries == [text] else entries
    if entries == [text]:
        raise unknown(text)
    return tuple(_words(entry, read, wrap, unknown) for entry in entries)
