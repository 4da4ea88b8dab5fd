"""Where a typed list parts into its entries."""

import re
from itertools import pairwise

from solver import limits
from solver.errors import ProblemError

AND = re.compile(r",? (?:and|or) |[和或]")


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
