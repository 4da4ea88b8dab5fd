"""The errors of the test l(x) > θ, numerically, as θ sweeps from 0 to infinity.

A level is ln θ. Between the levels at which branches end, the same branches cross it, so the rule keeps its form.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from solver.exact.charts import Interval
from solver.exact.integrals import antiderivative, quadrature
from solver.exact.numeric import Real, approximate, arithmetic, as_function, is_real_number, rising_root
from solver.exact.values import ONE, Scalar, X, substitute
from solver.kinds.bayes.branches import Branch

DIGITS = 52
TOLERANCE = 1e-28
"""Numbers that agree so closely are taken as equal."""
_GUARD_DIGITS = 18
_QUADRATURE_DIGITS = 32
_FAR = 10**40


class Level(NamedTuple):
    log: Real
    exact: Scalar | None = None
    """θ, where it is known."""


class Cut(NamedTuple):
    """What a test does on one branch."""

    decision: int | None
    """At its left end."""
    at: Real | None = None
    """Where that changes, if it does."""


class _Track:
    """A branch as numerical functions."""

    def __init__(self, branch: Branch) -> None:
        self.branch, self.context = branch, arithmetic(DIGITS + _GUARD_DIGITS)
        self.low, self.high = (self.context.mpf(approximate(end)) for end in branch.interval)
        self.masses = [self.context.mpf(approximate(branch.mass(label))) for label in (0, 1)]
        self.up_to = [self.cumulative(label) for label in (0, 1)] if branch.trend else []
        if branch.is_shared:
            self.ratio = as_function(branch.ratio, self.context)
            self.ends = [self.level_at(side) for side in (0, 1)]

    def cumulative(self, label: int) -> Callable[[Real], Real]:
        branch, piece = self.branch, self.branch.pieces[label]
        if antiderivative(*piece) is not None:
            return as_function(branch.mass(label, Interval(branch.interval.low, X)), self.context)
        rough = arithmetic(_QUADRATURE_DIGITS)
        density = as_function(piece.formula, rough)
        return lambda x: self.context.mpf(quadrature(density, [self.low, x], rough)[0])

    def near(self, side: int, reach: int = _FAR) -> Real:
        """A point just inside an end."""
        end, inwards = (self.low, self.high)[side], self.context.mpf(1 - 2 * side)
        return -inwards * reach if self.context.isinf(end) else end + inwards * min(1, self.high - self.low) / reach

    def log_ratio(self, x: Real) -> Real:
        return self.context.ln(abs(self.ratio(x)))

    def level_at(self, side: int) -> Level:
        branch, beyond = self.branch, Level(self.context.inf * (self.branch.trend * (2 * side - 1) or 1))
        try:
            log, before = (self.log_ratio(self.near(side, reach)) for reach in (_FAR, 10**20))
        except (OverflowError, ZeroDivisionError):
            return beyond
        if not abs(log - before) < 1e-6:
            return beyond
        exact = substitute(branch.ratio, {X: branch.interval[side]}) if branch.interval[side].is_finite else None
        return Level(log, exact if exact is not None and is_real_number(exact) else None)

    def cut(self, log: Real, tied: int, digits: int) -> Cut:
        """`tied` is the decision where the ratio stays at this level."""
        branch = self.branch
        if not branch.is_shared:
            return Cut(None if branch.ratio is None else int(branch.ratio == 0))
        least, most = sorted(end.log for end in self.ends)
        is_below, is_above = most <= log + TOLERANCE, least >= log - TOLERANCE
        if self.context.isinf(log):
            return Cut(int(log > 0))
        if is_below or is_above:
            return Cut(tied if is_below and is_above else int(is_below))
        x = rising_root(lambda x: branch.trend * (self.log_ratio(x) - log), self.near(0), self.near(1), digits)
        return Cut(int(branch.trend > 0), x)

    def visible(self, cut: Cut) -> Cut:
        """A crossing that the digits cannot tell from an end is left to that end."""
        for side, end in enumerate((self.low, self.high)):
            if cut.at is not None and cut.decision is not None and abs(cut.at - end) < TOLERANCE * (1 + abs(cut.at)):
                return Cut(cut.decision if side else 1 - cut.decision)
        return cut

    def misplaced(self, cut: Cut, label: int) -> Real:
        """How much of a class falls here and gets the other decision."""
        left = self.masses[label] if cut.at is None else self.up_to[label](cut.at).real
        return self.masses[label] - left if cut.decision == label else left


class Sweep:
    def __init__(self, branches: Sequence[Branch]) -> None:
        self.tracks, self.context = [_Track(branch) for branch in branches], arithmetic(DIGITS + _GUARD_DIGITS)
        ends = [end for track in self.tracks if track.branch.is_shared for end in track.ends]
        self.levels = [Level(self.context.zero, ONE)]
        for end in sorted(ends, key=lambda end: end.exact is None):
            if self.context.isfinite(end.log) and all(abs(end.log - own.log) > TOLERANCE for own in self.levels):
                self.levels.append(end)
        self.levels.sort(key=lambda level: level.log)

    def cuts(self, log: Real, tied: int = 0, digits: int = DIGITS) -> list[Cut]:
        return [track.cut(log, tied, digits) for track in self.tracks]

    def visible_cuts(self, log: Real, digits: int = DIGITS) -> list[Cut]:
        return [track.visible(track.cut(log, 0, digits)) for track in self.tracks]

    def errors(self, cuts: Sequence[Cut]) -> list[Real]:
        own = list(zip(self.tracks, cuts, strict=True))
        return [self.context.fsum(track.misplaced(cut, label) for track, cut in own) for label in (0, 1)]


@lru_cache(maxsize=64)
def _sweep(branches: tuple[Branch, ...], context: object) -> Sweep:
    return Sweep(branches)


def sweep_of(branches: tuple[Branch, ...], values: dict[Scalar, Scalar]) -> Sweep:
    """With these values for the symbols. Each thread has its own arithmetic, and so its own sweep."""
    numbers = tuple(branch.with_values(values) for branch in branches) if values else branches
    return _sweep(numbers, arithmetic(DIGITS))
