"""How a partition is stated and drawn. A cluster is a list of sample numbers from 1, as the solvers record it.

The sentences are in the wording `clusters`, on which each clustering kind's own is based.
"""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any, TypeAlias

from solver.document.page import Page, Slot
from solver.kinds.base_sheet import Sheet
from solver.kinds.features import sample_name

Partition: TypeAlias = Sequence[Sequence[int]]

_LONGEST_SET = 12


def cluster_name(cluster: int) -> str:
    return f"C_{{{cluster + 1}}}"


def set_of(
    page: Page,
    members: Sequence[int],
    name: str = "",
    *,
    boxed: bool = False,
    member_name: Callable[[int], str] = sample_name,
) -> Slot:
    """A long cluster goes by its numbers alone, as text that can run over lines."""
    if len(members) > _LONGEST_SET:
        parts: list[Slot] = []
        for _, pairs in groupby(enumerate(members), lambda pair: pair[1] - pair[0]):
            run = [number for _, number in pairs]
            parts += [page.phrase("set.run", first=run[0], last=run[-1])] if len(run) > 2 else run
        numbers = page.phrase("set.numbers", numbers=page.commas(parts), count=len(members))
        return page.phrase("set.named", name=page.maths(name), numbers=numbers) if name else numbers
    listed = ", ".join(member_name(number - 1) for number in members)
    whole = rf"\lbrace {listed} \rbrace" if members else r"\emptyset"
    return page.maths(f"{name} = {whole}" if name else whole)._replace(boxed=boxed)


def named_sets(
    page: Page, clusters: Partition, *, boxed: bool = False, member_name: Callable[[int], str] = sample_name
) -> list[Slot]:
    return [
        set_of(page, members, cluster_name(j), boxed=boxed, member_name=member_name)
        for j, members in enumerate(clusters)
    ]


def answer_clusters(
    sheet: Sheet[Any, Any, Any], clusters: Partition, member_name: Callable[[int], str] = sample_name
) -> None:
    sheet.page.say("answer.clusters", count=len(clusters))
    sheet.page.bullets(named_sets(sheet.page, clusters, boxed=True, member_name=member_name))
