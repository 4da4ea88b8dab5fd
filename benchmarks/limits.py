"""What it costs to refuse input past each limit: python benchmarks/limits.py [WORD]

It tries the common limits, and those of the two kinds that cost most. With a word, it tries every limit that has the
word in its name, and also just past it; with "", all of them.
"""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from measuring import KILOBYTES_PER_UNIT, SOLVER, Result
from oversized import COMMON, LIMITS, Limit

SECONDS, MEGABYTES = 2, 500
BAD_INPUT = 2
COSTLIEST_KINDS = ("gaussian-bayes", "hierarchical")


class Refusal(NamedTuple):
    name: str
    seconds: float
    """Of CPU time, which a busy machine does not stretch."""
    megabytes: float
    fault: str


def refusal(limit: Limit, size: int) -> Refusal:
    with TemporaryDirectory() as folder:
        # In a process of its own, since a child's peak memory is counted from its parent's.
        writer = get_context("fork").Process(target=limit.lay_out, args=(size, Path(folder)))
        writer.start()
        writer.join()
        command = [SOLVER, *limit.arguments.format(size).split()]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as child:
            message = child.stderr.read().decode() if child.stderr else ""
            _, status, usage = os.wait4(child.pid, 0)
    is_refused = os.waitstatus_to_exitcode(status) == BAD_INPUT and re.search(limit.refusal, message)
    return Refusal(
        f"{limit.name}: {size:,}",
        usage.ru_utime + usage.ru_stime,
        usage.ru_maxrss * KILOBYTES_PER_UNIT / 1024,
        "" if is_refused else f"not refused for this: {' '.join(message.split())[:200]}",
    )


def refusals(word: str | None = None) -> Iterator[Refusal]:
    for limit in LIMITS:
        if word is None and (limit in COMMON or limit.name in COSTLIEST_KINDS):
            yield refusal(limit, limit.far_past)
        elif word is not None and word in limit.name:
            yield from (refusal(limit, size) for size in (limit.just_past, limit.far_past))


def summed_up(found: list[Refusal]) -> Result:
    seconds, megabytes = max(own.seconds for own in found), max(own.megabytes for own in found)
    return Result(
        f"The slowest and the largest of {len(found)} refusals of input past a limit",
        "",
        f"Within {SECONDS} s and {MEGABYTES} MB",
        f"{seconds:.1f} s, {megabytes:.0f} MB",
        seconds <= SECONDS and megabytes <= MEGABYTES and not any(own.fault for own in found),
    )


def measure() -> list[Result]:
    return [summed_up(list(refusals()))]


if __name__ == "__main__":
    found = []
    for own in refusals(*sys.argv[1:2]):
        found.append(own)
        print(f"{own.name:56} {own.seconds:5.2f} s {own.megabytes:4.0f} MB  {own.fault}".rstrip(), flush=True)
    print(f"{(result := summed_up(found)).work}: {result.measured}")
