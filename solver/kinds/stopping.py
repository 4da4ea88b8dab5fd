"""When a run of corrections that has not converged ends, and why."""

from collections.abc import Callable, Hashable, Iterable
from typing import Literal, NamedTuple

from solver import limits
from solver.exact.separation import Inseparable, Separable
from solver.exact.values import Scalar
from solver.spec.fields import Field, Fields, choice
from solver.steps.recorder import Recorder

STOP, MAX_PASSES = choice("stop", "pass", "streak"), Field("max_passes")

_PATIENT_PASSES = 20
"""A cycle that a student could find by hand shows within this many passes. After them, a proof is sought."""
_HASTY_PASSES = 4


def read_max_passes(fields: Fields) -> int | None:
    return fields.read.count(fields["max_passes"], 10**9) if "max_passes" in fields else None


def hasty_passes(max_passes: int | None) -> range:
    """Those after which a student may stop too soon."""
    return range(1, min(max_passes or _HASTY_PASSES + 1, _HASTY_PASSES + 1))


def affordable_steps(cost: int, numbers: Iterable[Scalar]) -> int:
    """Fewer than the limit where each step is dear, so that a long run ends with a sheet and not a time-out."""
    return limits.ITERATION_STEPS // (cost * (1 if all(number.is_Rational for number in numbers) else 100))


class Ending(NamedTuple):
    reason: Literal["converged", "cycle", "inseparable", "max_passes", "limit"]
    repeat: tuple[int, int] | None = None
    """Two passes that began with the same weights."""
    proof: Inseparable | None = None


class Watch:
    def __init__(
        self,
        work: Recorder,
        sample_count: int,
        max_passes: int | None,
        steps: int,
        separation: Callable[[], Separable | Inseparable | None],
    ) -> None:
        self.work, self.sample_count, self.max_passes, self.separation = work, sample_count, max_passes, separation
        self.affordable_passes = max(steps // sample_count, _PATIENT_PASSES + 1)
        self.passes = 0
        self.ending = Ending("converged")
        self._began_with: dict[Hashable, int] = {}
        self._repeat: tuple[int, int] | None = None

    def has_converged(self, step: int, streak: int, stop: str) -> bool:
        """Before this step, which counts from 0, with so many samples in a row right."""
        return streak >= self.sample_count and (stop == "streak" or step % self.sample_count == 0)

    def may_begin_pass(self, w: Hashable) -> bool:
        first = self.passes + 1 if self.work.is_following() else self._began_with.setdefault(w, self.passes + 1)
        if first <= self.passes and not self._repeat:
            self._repeat = first, self.passes + 1
        if ending := self._ending():
            self.ending = ending
            if ending.reason != "max_passes":
                self.work.give_up()
            return False
        self.passes += 1
        return True

    def _ending(self) -> Ending | None:
        if self.passes == self.max_passes:
            return Ending("max_passes", self._repeat)
        if self.passes >= self.affordable_passes:
            return Ending("limit", self._repeat)
        if self.max_passes or self.work.is_following():  # these passes are wanted, whatever happens in them
            return None
        if self._repeat:
            return Ending("cycle", self._repeat)
        if self.passes == _PATIENT_PASSES and isinstance(proof := self.separation(), Inseparable):
            return Ending("inseparable", proof=proof)
        return None
