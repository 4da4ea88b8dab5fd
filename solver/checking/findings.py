"""What is found about each claim."""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum

from solver.checking.matching import Claim
from solver.checking.replay import Address, Position, Run
from solver.kinds.base import Mistake


class Verdict(StrEnum):
    CORRECT = "correct"
    FOLLOWS = "follows"
    WRONG = "wrong"
    UNREADABLE = "unreadable"
    UNDECIDED = "undecided"

    @property
    def is_right(self) -> bool:
        return self in (Verdict.CORRECT, Verdict.FOLLOWS)


class Reason(StrEnum):
    """Why a verdict was given. Each has a sentence in the wording."""

    NONE = "none"
    FACTOR = "factor"
    SLIP = "slip"
    TRIVIAL = "trivial"
    ROUNDING = "rounding"
    UNWRITTEN_ROUNDING = "unwritten_rounding"
    TABLE = "table"
    FEW_DIGITS = "few_digits"
    FEW_DIGITS_BEFORE = "few_digits_before"
    DEAD_END = "dead_end"
    ENDLESS = "endless"
    OTHER_FORM = "other_form"
    NO_VALUE = "no_value"
    TOO_LONG = "too_long"


@dataclass(frozen=True)
class Fault:
    """Where a wrong line went wrong."""

    entries: tuple[Position, ...]
    expected: Run
    is_from_own_values: bool
    """Whether `expected` is not the solution's value, since it goes on from a slip or a factor."""
    unwritten: tuple[str, ...] = ()
    """The values that it is worked from and that are not written, so that the slip may lie there."""
    mistakes: tuple[Mistake, ...] = ()
    flipped: tuple[Address, bool] | None = None
    merit: str | None = None
    is_close: bool = False
    reversed_direction: str | None = None
    """An earlier value that points the other way than the solution's."""


@dataclass(frozen=True)
class Finding:
    claim: Claim
    verdict: Verdict
    reason: Reason = Reason.NONE
    factor: Decimal = Decimal(1)
    fault: Fault | None = None
