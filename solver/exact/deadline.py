"""A bound on symbolic work that needs no signals, so it also holds on Windows and in threads."""

import _thread
import ctypes
from collections.abc import Callable
from typing import TypeVar

from sympy.core.parameters import global_parameters

from solver import limits
from solver.errors import ProblemError
from solver.exact import big_numbers

Result = TypeVar("Result")
_REPEAT_SECONDS = 0.2


def bounded(job: Callable[[], Result], parts: int = 1) -> Result:
    """The result of a job on this many problems or parts, or the refusal of what is too slow or too large."""
    seconds = limits.SECONDS * parts
    try:
        return within(seconds, job)
    except TimeoutError:
        raise ProblemError(
            f"this takes longer than the limit of {seconds} seconds", "Make it smaller, or put numbers for its symbols."
        ) from None
    except (OverflowError, ValueError) as error:
        if not big_numbers.is_too_large(error):
            raise
        raise ProblemError("a value here is too large to work with", "Rescale the problem.") from None


def within(seconds: float, work: Callable[[], Result]) -> Result:
    """The result of the work, or TimeoutError once it has taken this long. Calls may nest."""

    class Expired(BaseException):
        """Not an Exception, which SymPy catches in many places."""

    # Bare locks, since an Event's own code could be interrupted while it holds its lock.
    thread, running, ending = _thread.get_ident(), _thread.allocate_lock(), _thread.allocate_lock()
    has_expired, switches = False, dict(vars(global_parameters))

    def interrupt() -> None:
        nonlocal has_expired
        with ending:
            if running.locked():
                has_expired = True
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(Expired))

    try:
        try:
            running.acquire()
            _watch(seconds, running, interrupt)
            result = big_numbers.in_short_steps(work)
        finally:
            with ending:
                running.release()
    except (Expired, Exception):
        if not has_expired:
            raise
    # A bare `except` in a library may have swallowed the interruption, and then no result or error can be trusted.
    if has_expired:
        for name, value in switches.items():  # SymPy's, such as whether it evaluates, which it may not have set back
            setattr(global_parameters, name, value)
        raise TimeoutError
    return result


def _watch(seconds: float, running: _thread.LockType, interrupt: Callable[[], None]) -> None:
    def watch() -> None:
        wait = seconds
        while not running.acquire(timeout=wait):
            interrupt()
            wait = _REPEAT_SECONDS

    _thread.start_new_thread(watch, ())  # a Thread would first wait for it to begin
