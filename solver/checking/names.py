"""From the name on a line to the values that it could mean: by their own names, or as the sheet calls them."""

import re
from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from functools import cached_property, lru_cache
from itertools import islice
from typing import Any

from solver.checking.replay import Address, Run
from solver.errors import ProblemError, nearest, quoted, suggestion
from solver.exact.tokens import GREEK, normalise
from solver.kinds.base import Problem
from solver.steps.recorder import position_in, position_name

_LONGEST_NAME = 80
_STEPS_BY_SYMBOL = 3000
# A letter on its own, or before the tag of Sw or Sb.
_LETTER = re.compile(r"(?:(?<=det)|(?<![^\W\d_]))[^\W\d_](?=[wb](?:_?inv)?(?![^\W\d_])|(?![^\W\d]))")
_POSITIONS = re.compile(r"(?:\[\d{1,9}(?:,\d{1,9})*\])+$")
_NUMBERED = re.compile(r"(.*?[^\d(,])(?:(\d{1,9})|\((\d{1,9}(?:,\d{1,9})*)\))")
_SAME_SYMBOL = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\\(?:mathbf|boldsymbol|bm|vec|mathcal|mathit)(?![a-z])|var(?=epsilon|theta|phi)", ""),
        (r"\\(?:wide)?tilde\s*\{?(\w)\}?", "\\1~"),
        ("\u0303", "~"),
        (r"\\(?:wide)?hat(?![a-z])|\u0302", ""),
        (r"\\mid|∣", "|"),
        (r"\|\||\\\||\\[lr]?Vert", "‖"),
        (rf"(?<![A-Za-z])(?:{'|'.join(GREEK)})(?![A-Za-z])", lambda name: GREEK[name[0]]),
        (r"\^\{?(?:\\ast|\*)\}?|[*']|\^T(?=[A-Za-z])", ""),
        (r"\^\(([^()]*)\)", r"^\1"),
        (r"(?<=[A-Z])\}?\^?\{?(?:\\dagger|[†+])\}?(?!\s*\w)", "†"),  # a pseudo-inverse
        (r"[\s{}_\\]", ""),
        (r"^(?:operatorname|mathrm)?tr(?:ace)?\(?(S\w)\)?$", r"tr\1"),
        ("Sigma|∑|Delta", lambda letter: "Δ" if letter[0] == "Delta" else "Σ"),
        (r"(?<=\d)inv$", "^-1"),  # Sigma1_inv, by analogy with Sw_inv
        (r"(?:(?<=^[Pp]\()|(?<=\(x[|,])|(?<=\(x\d\|)|(?<=\(x\d\d\|))w(?=\d)", "ω"),  # P(w1|x), as a keyboard has it
        (r"(?<=^R\()a(?=\d)", "α"),
        (r"^(?:det\(|\|)(?:λ[IE]-[A-Z]|[A-Z]-λ[IE])[)|]$", "characteristic"),
        (r"^det\((\w+)\)$|^\|(\w+)\|$", r"det\1\2"),
    )
]


@lru_cache(maxsize=4096)
def spelled(name: str) -> str:
    """One spelling for S_w^{-1}, Sw^-1 and S_w⁻¹."""
    name = normalise(name)
    for pattern, replacement in _SAME_SYMBOL:
        name = pattern.sub(replacement, name)
    return name


class Names:
    def __init__(
        self, reference: Run, problem: Problem[Any, Any], iterated: Collection[str], notation: Mapping[str, str]
    ) -> None:
        self.notation, self.ours = notation, {theirs: ours for ours, theirs in notation.items()}
        self.reference, self.recalled, self.iterated = reference, problem.RECALLED, iterated
        self.by_cluster, self.other_names = problem.BY_CLUSTER, problem.other_names()
        self.values = {spelled(name): name for name in reference.values}
        self.numbered = {pattern: name for pattern, name in problem.NUMBERED.items() if name in reference.values}

    @cached_property
    def symbols(self) -> dict[str, list[Address]]:
        """What the sheet calls its steps. Of two values with one symbol, it names the later."""
        found: dict[str, list[Address]] = {}
        steps = list(self.reference.steps.items())
        for address, step in (*steps[:_STEPS_BY_SYMBOL], *islice(steps[_STEPS_BY_SYMBOL:][::-1], 50)):
            if symbol := spelled(step.name):
                found[symbol] = [*(other for other in found.get(symbol, []) if other[0] == address[0]), address]
        return {symbol.removesuffix("(x)"): own for symbol, own in found.items()} | found  # d1 for d1(x)

    def called(self, address: Address, typed: str = "") -> str:
        """As the sheet has it where it has no other name, and without a list of one unless that was typed."""
        name, *position = address
        if name in self.recalled and position:
            pattern = next(pattern for pattern, own in self.numbered.items() if own == name)
            return position_name((pattern.replace("#", str(position[0] + 1)), *position[1:]))
        whole = self.reference.values[name]
        is_one = (
            isinstance(whole, list) and len(whole) == 1 and isinstance(whole[0], list) and name not in self.iterated
        )
        is_short = is_one and position and not re.search(r"1\s*(?:,|\]\s*\[)\s*\d", typed)
        return position_name((name, *position[bool(is_short) :]))

    def in_notation(self, name: str) -> str:
        stem = name.partition("[")[0]
        name = name.replace(stem, GREEK[stem], 1) if GREEK.get(stem) in self.notation else name
        return _LETTER.sub(lambda letter: self.notation.get(letter[0], letter[0]), name)

    def knows(self, typed: str) -> Address | None:
        try:
            return next(self.meanings(typed))
        except ProblemError:
            return None

    def all_meanings(self, typed: str) -> list[Address]:
        """The likeliest, and after a cluster's own value the others."""
        first = self.knows(typed)
        return list(self.meanings(typed)) if first and first[0] in self.by_cluster else [first] if first else []

    def resembles(self, word: str) -> bool:
        return self.knows(word) is not None or bool(
            get_close_matches(word.casefold(), self.reference.values, cutoff=0.75)
        )

    def meanings(self, typed: str) -> Iterator[Address]:
        """The likeliest first. A position may leave out a list of one."""
        name = spelled(typed[:_LONGEST_NAME])
        positions = _POSITIONS.search(name)
        stem, position = (name[: positions.start()], position_in(positions[0])) if positions else (name, ())
        known: set[Address] = set()
        # A name in the course's letters comes first, and ours is still understood.
        spellings = dict.fromkeys((_LETTER.sub(lambda letter: self.ours.get(letter[0], letter[0]), stem), stem))
        for same_case in (True, False):
            for address in (found for spelling in spellings for found in self._stems(spelling, same_case)):
                if address not in known:
                    known.add(address)
                    yield (*address, *position)
            if known:
                return
        names = list(map(self.in_notation, self.reference.values))
        near = nearest(stem, names)
        raise ProblemError(
            f"this problem has no value {quoted(typed)}",
            suggestion(stem, names),
            sentence="near_name" if near else "name",
            options=near or ", ".join(names),
        )

    def _stems(self, stem: str, same_case: bool) -> Iterator[Address]:
        def spellings(name: str, known: Mapping[str, object]) -> list[str]:
            return [name] * (name in known) if same_case else [k for k in known if k.casefold() == name.casefold()]

        stem = next((self.other_names[name] for name in spellings(stem, self.other_names)), stem)
        yield from ((self.values[name],) for name in spellings(stem, self.values))
        numbered = _NUMBERED.fullmatch(stem)
        patterns = spellings(re.sub(r"(?<!\d)[1-9]\d*", "#", stem), self.numbered)
        for symbol in spellings(stem, self.symbols) if patterns else []:  # z2 is a centre, or the sample that it is
            yield from (address for address in self.symbols[symbol] if address[0] in self.by_cluster)
        for pattern in patterns:
            yield (self.numbered[pattern], *reversed(position_in(stem)))  # in w2(5), the step comes last
        if numbered and numbered[2] != "0":
            for name in spellings(numbered[1], self.values):
                yield (self.values[name], *position_in(numbered[2] or numbered[3]))
        for symbol in [] if patterns else spellings(stem, self.symbols):
            address, *others = self.symbols[symbol]
            if others:
                raise ProblemError(
                    f"{quoted(stem)} stands for more than one value",
                    f"Name one of them, such as {position_name(address)} or {position_name(others[0])}.",
                    sentence="which",
                    options=f"{position_name(address)}, {position_name(others[0])}",
                )
            yield address
