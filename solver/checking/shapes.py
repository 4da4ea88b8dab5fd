"""Fitting a value as it was typed to the nesting of the solver's value."""

from collections.abc import Iterator, Sequence
from math import prod
from typing import Any, NamedTuple, TypeAlias

from solver.checking.replay import Position
from solver.errors import ProblemError
from solver.exact.values import scalars
from solver.kinds.meanings import Meaning

Sizes: TypeAlias = Sequence[int | None]


class Layout(NamedTuple):
    """How a value is nested."""

    sizes: Sizes
    """None for a list of iterations, which is as long as the student's run makes it."""
    depth: int
    """How many positions lead to what is judged as one."""

    @classmethod
    def of(cls, value: Any, meaning: Meaning, *, is_iterated: bool) -> "Layout":
        if value is None and meaning is not Meaning.DECISION:
            return cls([None], 0)
        sizes: list[int | None] = []
        lists = 0
        while isinstance(value, list | tuple):
            lists += isinstance(value, list)
            sizes.append(None if is_iterated and not sizes else len(value))
            value = next((entry for entry in value if entry is not None), None)
        if meaning is Meaning.PARTITION:
            return cls(sizes, max(lists - 2, int(is_iterated)))
        return cls(sizes, max(lists - meaning.is_one_list, 0))


def places(position: Position, sizes: Sizes, may_be_longer: bool) -> Iterator[Position]:
    """Those that a position could mean, since it may leave out a list of one."""
    if not position:
        yield ()
    elif sizes:
        size = sizes[0]
        if size is None or position[0] < size or (may_be_longer and len(sizes) == 1):
            yield from ((position[0], *rest) for rest in places(position[1:], sizes[1:], may_be_longer))
        if size == 1:
            yield from ((0, *rest) for rest in places(position, sizes[1:], may_be_longer))


def nesting(value: Any) -> int:
    return 1 + max(map(nesting, value), default=0) if isinstance(value, tuple) else 0


def reshaped(value: Any, sizes: Sizes) -> Any:
    """A row, a column and a plain list are all the same, and a plain list may stand for its rows."""
    flat = scalars(value)
    if not sizes:
        if not flat:
            raise ProblemError(
                "this should be one value, and not none", "Leave it blank if you have no answer.", sentence="one_value"
            )
        if len(flat) != 1:
            raise ProblemError(
                f"this should be one value, but it has {len(flat)} entries",
                "Write decimals with a point and no thousands separator, as in 1000.5.",
                sentence="one_value",
            )
        return flat[0]
    size, *inner = sizes
    if not inner or not flat:
        return tuple(flat)
    while nesting(value) > len(sizes) and len(value) == 1:
        value = value[0]
    width = prod(size or 1 for size in inner)
    is_one_column = len(value) == len(flat) if isinstance(value, tuple) else True
    if nesting(value) >= len(sizes) and not (is_one_column and width > 1):
        return tuple(reshaped(entry, inner) for entry in value)
    if is_one_column and (size is None or size * width == len(flat)):
        return tuple(reshaped(tuple(flat[i : i + width]), inner) for i in range(0, len(flat), width))
    return (reshaped(value, inner),)
