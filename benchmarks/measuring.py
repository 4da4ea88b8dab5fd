"""What the benchmarks share."""

import compileall
import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

GALLERY = Path(__file__).resolve().parent.parent / "problems"
SOLVER = str(Path(sys.executable).with_name("solver"))
BASELINE = (sys.executable, "-c", "import sympy")
KILOBYTES_PER_UNIT = 1 / 1024 if sys.platform == "darwin" else 1


class Result(NamedTuple):
    """A row of the table of targets."""

    work: str
    beside: str
    target: str
    measured: str
    is_met: bool


class Cold(NamedTuple):
    seconds: float
    ratio: float
    megabytes: float


def compile_the_package() -> None:
    """As pip does, and has done for SymPy."""
    compileall.compile_dir(GALLERY.parent / "solver", quiet=1)


def process(command: Sequence[str]) -> tuple[float, float]:
    """Seconds, and peak megabytes."""
    start = time.perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if os.waitstatus_to_exitcode(status) != ("check" in command):  # whose work has a slip
        raise SystemExit(f"failed: {' '.join(command)}")
    return time.perf_counter() - start, usage.ru_maxrss * KILOBYTES_PER_UNIT / 1024


def samples(count: int, dimension: int, seed: int) -> dict[str, Any]:
    """Two clouds of measurements with two decimals, and five more points to classify."""
    rng = random.Random(seed)

    def cloud(size: int, centre: float) -> list[list[float]]:
        return [[round(rng.gauss(centre, 1), 2) for _ in range(dimension)] for _ in range(size)]

    return {"classes": [cloud(count // 2, 3), cloud(count // 2, 6)], "query": cloud(5, 4.5)}


def cold(*arguments: str, runs: int) -> Cold:
    """The command and `import sympy` take turns, so that a busy moment slows both. The first turn is not counted."""
    pairs = [(process([SOLVER, *arguments]), process(BASELINE)) for _ in range(runs + 1)][1:]
    ours, theirs = (statistics.median(pair[side][0] for pair in pairs) for side in (0, 1))
    return Cold(ours, ours / theirs, max(pair[0][1] for pair in pairs))
