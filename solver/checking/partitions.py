"""Clusters of sample numbers, which may be typed, ordered and numbered in many ways."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Any, TypeAlias

from solver.checking.lists import AND
from solver.errors import ProblemError, quoted
from solver.exact.tokens import normalise

Groups: TypeAlias = Sequence[Sequence[int]]

_DEEPEST = 4
_MARKUP = re.compile(r"\\(?:left|right|boxed|quad|[,;! ])|\$")
_SAMPLE = re.compile(r"(?<![a-zA-Z])(?:\\mathbf ?\{?x\}?|[xX#])_?(?:\{(\d+)\}|(\d+))")
_LABEL = re.compile(r"\\?[^\W\d_]+[_ {]*(\d{1,4})\}?(?:\^?\{?\(\d+\)\}?)? ?[=:：]")
_EMPTY = re.compile(r"∅|\\emptyset|\\varnothing|empty|none|空集?|[无無]")
_RUN = re.compile(r"(?<!\d)(\d{1,4}) ?(?:[-−–~～至到]|to|\.\.) ?(\d{1,4})(?!\d)")
_BRACKETS = str.maketrans("{(（【})）】|；，、", "[[[[]]]];;,,")


def read_groups(text: str) -> Any:
    """Lists of sample numbers, nested as they were typed. The numbers of named clusters give their order."""
    plain = normalise(re.sub("([①-⑳])", r" \1 ", _MARKUP.sub(" ", text)))
    plain = re.sub(r"\\(?=[{}])", "", plain.replace(r"\lbrace", "{").replace(r"\rbrace", "}"))
    plain = _EMPTY.sub("[]", _SAMPLE.sub(r" \1\2", AND.sub(", ", plain)))
    before, *named = (_plain(part) for part in _LABEL.split(plain))
    try:
        if not named:
            return _nested(before)
        if before.strip("[ "):
            raise ValueError
        named[-1] = named[-1].removesuffix("]" * before.count("["))
        return [_nested(members) for _, members in sorted(zip(map(int, named[::2]), named[1::2], strict=True))]
    except ValueError:
        raise not_clusters(text) from None


def _plain(text: str) -> str:
    spelled = _RUN.sub(lambda run: " ".join(map(str, range(int(run[1]), int(run[2]) + 1))) or "?", text)
    return spelled.translate(_BRACKETS).strip(" ,;.。")


def _nested(text: str) -> list[Any]:
    """Without the brackets round the whole."""
    open_lists: list[list[Any]] = [[]]
    for token in re.findall(r"\d+|[^\s,]", text):
        if token == "[" and len(open_lists) <= _DEEPEST:
            open_lists.append([])
        elif token == "]" and len(open_lists) > 1:
            closed = _level(open_lists.pop())
            open_lists[-1].append(closed)
        else:
            open_lists[-1].append(token if token == ";" else int(token))
    (whole,) = open_lists
    return whole[0] if len(whole) == 1 and isinstance(whole[0], list) else _level(whole)


def _level(entries: list[Any]) -> list[Any]:
    """Among clusters, a bare number is a cluster of one."""
    if any(isinstance(entry, list) for entry in entries):
        return [entry if isinstance(entry, list) else [entry] for entry in entries if entry != ";"]
    if ";" in entries:
        return [list(numbers) for is_cut, numbers in groupby(entries, lambda entry: entry == ";") if not is_cut]
    return entries


def not_clusters(text: str) -> ProblemError:
    return ProblemError(
        f"{quoted(text)} is not a list of clusters",
        "Write each cluster's sample numbers in braces, as in {1, 4}, {2, 3}.",
        sentence="clusters",
    )


def depth_of(value: Any) -> int:
    return 1 + max(map(depth_of, value), default=0) if isinstance(value, list) else 0


def as_partition(value: list[Any], sample_count: int) -> list[list[int]]:
    """A plain list is one cluster, unless it gives each sample's cluster in turn."""
    if depth_of(value) > 1:
        return value
    if len(value) == sample_count > len(set(value)):
        return [[i + 1 for i, own in enumerate(value) if own == label] for label in sorted(set(value))]
    return [value]


def are_alike(one: Groups, other: Groups) -> bool:
    return sorted(map(sorted, filter(None, one))) == sorted(map(sorted, filter(None, other)))


def pairing(written: Groups, own: Groups) -> dict[int, int]:
    """The place of each written cluster: those that share most go together, and any extra ones come last."""
    home = {number: j for j, group in enumerate(own) for number in group}
    shared = {(i, home[number]) for i, group in enumerate(written) for number in group if number in home}
    places: dict[int, int] = {}
    for i, j in sorted(shared, key=lambda at: (-_likeness(written[at[0]], own[at[1]]), at[0] != at[1], at)):
        if i not in places and j not in places.values():
            places[i] = j
    rest = [i for i in range(len(written)) if i not in places]
    free = sorted(set(range(max(len(written), len(own)))) - set(places.values()))
    return places | dict(zip(rest, free, strict=False))


def _likeness(one: Sequence[int], other: Sequence[int]) -> float:
    return len({*one} & {*other}) / len({*one, *other})


def in_place_of(written: Groups, is_whole: bool, own: Groups) -> list[list[int]]:
    """A student's clusters, in the order of a run's. Where only some are given, the others keep what is left."""
    written = [group for group in written if group]
    taken = {number for group in written for number in group}
    groups = {j: [] if is_whole else [n for n in group if n not in taken] for j, group in enumerate(own)}
    groups |= {j: sorted(written[i]) for i, j in pairing(written, own).items()}
    return [groups[j] for j in sorted(groups)]
