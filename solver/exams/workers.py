"""Doing the jobs of one object on all cores, with the results in order and only a few in hand at a time."""

import gc
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeAlias

from solver import interruption

Mapper: TypeAlias = Callable[[Callable[[Any, Any], Any], Iterable[Any]], Iterator[Any]]
"""Calls a method of the object with each item."""

_AHEAD = 2
_owner: Any = None


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def working_for(owner: object, jobs: int) -> Iterator[Mapper]:
    if jobs == 1:
        yield lambda method, items: map(partial(method, owner), items)
        return

    import multiprocessing
    from concurrent.futures import Future, ProcessPoolExecutor

    # A fork has SymPy loaded already, but would wait for ever on threads that Typst had started.
    can_fork = sys.platform == "linux" and "typst" not in sys.modules
    context = multiprocessing.get_context("fork" if can_fork else "spawn")
    pool = ProcessPoolExecutor(min(jobs, 61) if sys.platform == "win32" else jobs, context, _begin, (owner,))

    def in_order(method: Callable[[Any, Any], Any], items: Iterable[Any]) -> Iterator[Any]:
        pending: deque[Future[Any]] = deque()
        try:
            for item in items:
                with interruption.put_off():
                    pending.append(pool.submit(_call, method, item))
                if len(pending) > _AHEAD * jobs:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        finally:
            for future in pending:
                future.cancel()

    gc.freeze()  # so that a fork does not copy its parent's memory by collecting it
    try:
        yield in_order
    finally:
        with interruption.put_off():
            pool.shutdown(cancel_futures=True)
            gc.unfreeze()


def _begin(owner: object) -> None:
    from multiprocessing import parent_process

    def end_with_the_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    os.environ["RAYON_NUM_THREADS"] = "1"  # Typst's own threads would only get in the way of the other processes
    global _owner
    _owner = owner
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent tidies up
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=end_with_the_parent, daemon=True).start()


def _call(method: Callable[[Any, Any], Any], item: Any) -> Any:
    return method(_owner, item)
