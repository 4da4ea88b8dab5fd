"""Which problem or part a heading in a work file stands for."""

import re

from solver.checking.words import NUMERALS
from solver.errors import ProblemError, quoted
from solver.sheets.loading import Paper
from solver.spec.fields import folded

_BRACKETED = re.compile(r"[\[【［]([^\[\]]{1,30})[\]】］] ?[:：.。]?")
_IN_WORDS = re.compile(r"(?:(?:problem|question|part|q|第)\d+[题題]?(?:\(?[a-z]\)?)?|\d*\([a-z]\))[.:]?")
_BARE = re.compile(r"\d+[a-z]|\d+[a-z]?[.)、]")
_NUMBER = re.compile(r"\d+[a-z]?|[a-z]")
_AROUND_A_LABEL = re.compile(r"^(?:problem|question|part|q(?=\d)|第)|[题題()]|[.:、]$")
_LISTED = 12


def _plain(label: str) -> str:
    return _AROUND_A_LABEL.sub("", _in_digits(label))


def _in_digits(label: str) -> str:
    return folded(label).translate(NUMERALS)


class Headings:
    def __init__(self, paper: Paper) -> None:
        self.labels = [part.label for question in paper.questions for part in question.parts]
        self.numbers = {part.label: q.heading.number for q in paper.questions for part in q.parts}

    def found_in(self, line: str, *, could_be_a_value: bool) -> str | None:
        """The heading that this line is, whether or not there is such a problem. [2] may also be a list of one."""
        if len(self.labels) == 1 and could_be_a_value:
            return None
        if bracketed := _BRACKETED.fullmatch(line):
            typed = _plain(bracketed[1])
            is_a_list = bracketed[1] not in self.labels and re.search(r"\d[ ,，、]+[-−\d]|^ ?[-−]", bracketed[1])
            is_label = typed in map(_plain, self.labels) or _NUMBER.fullmatch(typed)
            return bracketed[1] if is_label and not is_a_list else None
        typed = _in_digits(line)
        is_bare = not could_be_a_value and line[0].isalnum() and " " not in line and _BARE.fullmatch(typed)
        is_known = is_bare and (self.has_parts(line) or _plain(line) in map(_plain, self.labels))
        return line if len(self.labels) > 1 and (is_known or _IN_WORDS.fullmatch(typed)) else None

    def has_parts(self, heading: str) -> bool:
        return _plain(heading) in map(_plain, self.numbers.values())

    def label(self, headings: tuple[str, ...]) -> str:
        """For a line under these headings, the latest last. A part's letter alone goes with the number above it."""
        listed = ", ".join(f"[{label}]" for label in self.labels[:_LISTED]) + ", ..." * (len(self.labels) > _LISTED)
        if not headings:
            if len(self.labels) > 1:
                raise ProblemError(
                    "this line is under no problem's heading",
                    f"Put one of {listed} on a line above it.",
                    sentence="no_heading",
                    options=listed,
                )
            return self.labels[0]
        if headings[-1] in self.labels:
            return headings[-1]
        typed, numbers = _plain(headings[-1]), set(self.numbers.values())
        above = (re.match(r"\d*", _plain(heading)) for heading in reversed(headings))
        number = numbers.pop() if len(numbers) == 1 else next((found[0] for found in above if found and found[0]), "")
        spellings = (typed, _plain(number) + typed) if typed.isalpha() else (typed,)
        found = [label for label in self.labels if _plain(label) in spellings]
        if len(found) != 1:
            raise ProblemError(
                f"there is no problem or part {quoted(headings[-1])}",
                f"Use one of {listed}.",
                sentence="heading",
                word=quoted(headings[-1]),
                options=listed,
            )
        return found[0]
