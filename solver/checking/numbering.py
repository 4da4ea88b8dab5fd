"""A student may number the clusters in any way, as long as each centre goes along with its cluster."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from solver.checking.accounts import Account, Runs
from solver.checking.key import Key
from solver.checking.matching import Claim, distance, fit
from solver.checking.partitions import pairing
from solver.checking.replay import Address, Run, replay

_MOST_REPLAYS = 20


def in_the_solutions_numbering(key: Key, claims: Sequence[Claim]) -> list[Claim]:
    """Each value that is given cluster by cluster goes to the place that its cluster has in the run."""
    partition_of, lists = key.problem.BY_CLUSTER, dict[Address, list[Claim]]()
    settled = []
    for claim in claims:
        if claim.name in partition_of and len(claim.address) > key.reader.layout(claim.name).depth:
            lists.setdefault(claim.address[:-1], []).append(claim)
        else:
            settled.append(claim)
    written, names, replays = {claim.address: claim for claim in settled}, list(partition_of), 0
    for address in sorted(lists, key=lambda address: (names.index(address[0]), address[1:])):
        entries, partition = lists[address], written.get((partition_of[address[0]], *address[1:]))
        placed = _placed(entries, partition, key.reference)
        deciding = [*placed, *filter(None, [partition])]
        if replays < _MOST_REPLAYS and not all(fit(c, key.reference.at(c.address), loose=True) for c in deciding):
            # After a slip, the clusters are those of the student's own run.
            replays += 1
            adopted = Runs(key, settled, to_the_end=True).adopted(Account(key.method))
            run = replay(key.method, Runs(key, claims, to_the_end=True).bounds, adopted)
            placed = _placed(entries, partition, run)
        settled += placed
    return settled


def _placed(entries: list[Claim], partition: Claim | None, run: Run) -> list[Claim]:
    """By their clusters where those are written, and otherwise by their own values."""
    address = entries[0].address[:-1]
    own, by_number = run.at(address), {claim.address[-1]: claim for claim in entries}
    if not isinstance(own, list):
        return entries
    places: dict[int, int] = {}
    if partition and isinstance(clusters := run.at(partition.address), list):
        groups = partition.groups
        numbers = [i for i, group in enumerate(groups) if group]
        places = {numbers[i]: j for i, j in pairing([groups[i] for i in numbers], clusters).items()}

    def unlikeness(pair: tuple[int, int]) -> tuple[Any, ...]:
        claim, value = by_number[pair[0]], own[pair[1]]
        return (0, pair[0] != pair[1]) if fit(claim, value) else (1, distance(claim, value), pair[0] != pair[1])

    for i, j in sorted(product(by_number, range(len(own))), key=unlikeness):
        if i not in places and j not in places.values():
            places[i] = j
    if not by_number.keys() <= places.keys():
        return entries
    return [replace(claim, address=(*address, places[i]), own_number=i) for i, claim in by_number.items()]
