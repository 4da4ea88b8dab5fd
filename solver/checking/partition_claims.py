"""Typed clusters to claims."""

from collections.abc import Iterator
from typing import Any

from solver import limits
from solver.checking.matching import Claim, shape_of
from solver.checking.partitions import as_partition, depth_of, not_clusters
from solver.checking.replay import Address, Position, Run
from solver.checking.work_file import Line
from solver.checking.written import Written
from solver.errors import ProblemError
from solver.exact.values import scalars
from solver.kinds.meanings import Meaning
from solver.steps.recorder import position_name


def partition_claims(line: Line, address: Address, value: list[Any], depth: int, reference: Run) -> Iterator[Claim]:
    """A partition is judged as one, even where its clusters have a line each."""
    unit, inner = address[: depth + 1], address[depth + 1 :]
    if len(address) <= depth:
        for i, entry in enumerate(value if depth_of(value) > 2 else [value]):
            yield from partition_claims(line, (*address, i), entry, depth, reference)
        return
    if len(inner) > 1 or (inner and inner[0] >= limits.SAMPLES):
        raise ProblemError(f"there is no {position_name(address)}", "Give a whole cluster.", sentence="position")
    if depth_of(value) > 2 - len(inner):
        raise not_clusters(line.text)
    groups = [value] if inner else as_partition(value, sample_count(reference, address[0]))
    numbered = enumerate(groups, inner[0] if inner else 0)
    entries: dict[Position, Written] = {
        (i, j): Written(number) for i, group in numbered for j, number in enumerate(sorted(group))
    }
    if entries or not inner:
        yield Claim(line, unit, Meaning.PARTITION, entries, None if inner else shape_of(groups), frozenset())


def sample_count(reference: Run, partitions: str) -> int:
    return len(set(scalars(reference.values[partitions])))
