"""Plain numbers in a problem file that would be read without complaint, but perhaps not as they were meant."""

import re
from itertools import pairwise

from solver.errors import ProblemError, quoted
from solver.exact.tokens import one_number_or_two
from solver.spec.spelling import narrow

_NUMBERS_ONLY = re.compile(r"[-+\d\s.,;/%·()\[\]]+")
_RUN = re.compile(r"[-+\d.,/% ]+")
_PAIR = re.compile(r"[-+]?\d+,\d+(?:\.\d+)?%?")
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?")
_NUMBER = r"[\d.]+(?:/\d+)?%?"
_SIGN_FOR_A_COMMA = re.compile(rf"\(?[-+]?{_NUMBER}(?:\s+[-+]{_NUMBER})+\)?")
_RAISED_POINT = re.compile(r"(?<![\d.])\d+·\d+(?![\d.])")
_ENDS_A_NUMBER, _STARTS_A_NUMBER = re.compile(r"[\d.%]"), re.compile(r"[-+]?\.?\d")


def require_plain_commas(line: str) -> None:
    """Where a list has a space after its other commas, those in 1,5 and 1,200 may be inside numbers."""
    for run in _RUN.findall(line):
        entries = run.strip(", ").split(", ")
        tight = [entry.strip() for entry in entries if "," in entry]
        could_be_numbers = (
            _THOUSANDS.fullmatch(entry) or ("." not in run and _PAIR.fullmatch(entry)) for entry in tight
        )
        if len(entries) > 1 and tight and all(could_be_numbers):
            raise one_number_or_two(tight[0])


def require_ended_rows(typed: list[str]) -> None:
    """For one value on these lines. YAML takes their ends for spaces, so a table would become one long list."""
    lines = [narrow(line).strip() for line in typed if line.strip()]
    if not all(map(_NUMBERS_ONLY.fullmatch, lines)) or all(len(line.split()) == 1 for line in lines):
        return
    for line, below in pairwise(lines):
        if _ENDS_A_NUMBER.match(line[-1]) and _STARTS_A_NUMBER.match(below):
            raise ProblemError(
                "these lines could be rows, or one long list",
                "End each row with a semicolon, as in [1 2; 3 4], or put commas between all the numbers of one list.",
            )


def require_one_reading(text: str) -> None:
    """In 2 -4 a comma may be missing, and 1·5 is how some books print 1.5."""
    plain = narrow(text)
    if _SIGN_FOR_A_COMMA.fullmatch(plain):
        raise ProblemError(
            f"{quoted(text)} could be one number or two", "Put a comma between two numbers, or a space after the sign."
        )
    if _NUMBERS_ONLY.fullmatch(plain) and (found := _RAISED_POINT.search(plain)):
        raise ProblemError(f"{quoted(found[0])} could be a decimal or a product", "Write it with a point, or with *.")
