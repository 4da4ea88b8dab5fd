"""Ctrl-C for the command: it ends the run wherever it falls, and a second one does not cut the tidying up short."""

import _thread
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

_RETRY_SECONDS = 0.01
_was_interrupted = False


def handle(number: int, frame: object) -> None:
    global _was_interrupted
    _was_interrupted, error = True, sys.exception()
    while error and not isinstance(error, KeyboardInterrupt):
        error = error.__context__
    if error is None:
        raise KeyboardInterrupt


def _retry(lost: Any) -> None:
    """Python only reports an exception in a finaliser, and runs one after each import."""
    if lost.exc_type is KeyboardInterrupt:
        threading.Timer(_RETRY_SECONDS, _thread.interrupt_main).start()
    else:
        sys.__unraisablehook__(lost)


@contextmanager
def handled() -> Iterator[None]:
    """For all that is left of the process."""
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:  # as it is for a job in the background
        signal.signal(signal.SIGINT, handle)
    sys.unraisablehook = _retry
    try:
        yield
    except Exception:
        if _was_interrupted:  # a module that was being imported has made an error of its own of it
            raise KeyboardInterrupt from None
        raise
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def put_off() -> Iterator[None]:
    """Until the end of something that would hang if it were left half done."""
    if threading.current_thread() is not threading.main_thread():  # the only one that is interrupted
        yield
        return
    received: list[int] = []
    handlers = {own: handler for own in (signal.SIGINT, signal.SIGTERM) if callable(handler := signal.getsignal(own))}
    try:
        for own in handlers:
            signal.signal(own, lambda number, _: received.append(number))
        yield
    finally:
        for own, handler in handlers.items():
            signal.signal(own, handler)
        for number in received[:1]:
            signal.raise_signal(number)
