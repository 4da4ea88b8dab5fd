"""How far honest rounding can move a line.

A student may carry each earlier number as written or with more digits. So each such number is moved in turn to the
ends of what it could have been, and the solver is run again. The shifts in a later line add up to its leeway.
"""

from collections.abc import Callable, Iterator, Sequence
from decimal import ROUND_DOWN, ROUND_HALF_EVEN, ROUND_HALF_UP, Decimal
from functools import cached_property, partial
from math import ceil
from operator import itemgetter
from random import Random
from typing import Any, NamedTuple, TypeVar

import sympy

from solver.checking.accounts import Account, Runs
from solver.checking.digits import NOTHING, Band, Part, Span, as_decimal, as_rational, evaluated
from solver.checking.matching import Claim, Fit, Leeway, entries_of, fit, numbers_in
from solver.checking.replay import Address, Position, Run, replay
from solver.exact.rounding import terminating
from solver.exact.values import ONE, Phi, Scalar, tidy

Item = TypeVar("Item")

_MOST_TRIALS = 60
"""With more rounded numbers than this, neighbours are moved together."""
_SHORT = 100
_FAR_BEYOND = 100
_CROSS_TERMS = Decimal("1.1")
"""Shifts do not add up exactly where a formula multiplies or divides."""
_NEVER_ROUNDED_PLACES = 3
_TABLE_PLACES, _TABLE_END = 2, 10
_SHIFT_DIGITS = 6
_ROUNDINGS = (ROUND_HALF_UP, ROUND_HALF_EVEN, ROUND_DOWN)


class _Number(NamedTuple):
    claim: Claim
    position: Position
    part: Part
    band: Band


class _Move(NamedTuple):
    address: Address
    term: Scalar
    """The term in x whose coefficient moves, or 1."""
    shifts: Span


class Drift:
    def __init__(self, runs: Runs, account: Account) -> None:
        self.runs, self.account = runs, account
        self.base, self.adopted = runs.as_written(account), runs.adopted(account)
        ordered = ((self.base.order_of(claim.address), claim) for claim in runs.claims_of(account))
        self.claims = [
            claim for _, claim in sorted((pair for pair in ordered if pair[0] is not None), key=itemgetter(0))
        ]
        self.trials: list[list[Run]] = []
        self._tried: set[Claim] = set()

    def fit(self, claim: Claim, unrounded: Run) -> Fit | None:
        """By the cheaper tests first."""
        if not self.roughly(claim):
            return None
        computed = self.base.at(claim.address)
        within = fit(claim, computed, leeway=lambda at, part: self._spread((*claim.address, *at), part, [[unrounded]]))
        within = within or fit(claim, computed, leeway=self.leeway(claim))
        return within or next(
            filter(None, (fit(claim, run.at(claim.address)) for runs in self.trials for run in runs)), None
        )

    def fit_if_rounded_throughout(self, claim: Claim) -> Fit | None:
        """Rounding every step of an iteration as its result is rounded adds up to more than the last digit."""
        key, steps = self.runs.key, self.base.steps
        needed = key.needed_for(claim.name)
        iterated = needed & key.iterated
        numerals = [numeral for written in claim.entries.values() for numeral in written.numerals]
        if not iterated or not numerals:
            return None
        places = max(-int(numeral.as_tuple().exponent) for numeral in numerals)
        digits = max(len(numeral.as_tuple().digits) for numeral in numerals)
        if digits < 2:
            return None
        habits = [*(partial(_to_places, places, mode) for mode in _ROUNDINGS), partial(_to_digits, digits)]
        results = iterated & set(key.problem.sources(claim.name))
        for names in dict.fromkeys(map(frozenset, (results or iterated, iterated, needed))):
            for habit in habits:
                rounding = {address: partial(_rounded, habit) for address in steps if address[0] in names}
                run = replay(self.account.method, self.runs.bounds, rounding | self.adopted)
                if found := fit(claim, run.at(claim.address), leeway=with_the_last_digit(_no_leeway, claim)):
                    return found
        return None

    def roughly(self, claim: Claim) -> Fit:
        """A quick test for the usual slip, which is far beyond what shaking all the rounded numbers at once does."""

        def leeway(position: Position, part: Part) -> Span:
            below, above = self._spread((*claim.address, *position), part, [self._shaken])
            return Span((below - above) * _FAR_BEYOND, (above - below) * _FAR_BEYOND)

        is_steady = all(len(run.steps) == len(self.base.steps) for run in self._shaken)
        is_number = all(written.bands is not None for written in claim.entries.values())
        return fit(claim, self.base.at(claim.address), loose=True, leeway=leeway) if is_steady and is_number else Fit()

    @cached_property
    def _shaken(self) -> list[Run]:
        """Two runs with unrelated shifts, which will hardly cancel in both."""
        shares = Random(0)
        moves: list[_Move] = []
        for claim, position, part, band in self._numbers(self.claims):
            address = (*claim.address, *position)
            if not moves and _number_at(self.base, address, part) == band.value:
                continue  # nothing is rounded off yet
            width = band.loose.high - band.loose.low
            shifts = (width * shares.choice((-1, 1)) * shares.randint(300, 999) / 1000 for _ in range(2))
            moves.append(_Move(address, part[1], Span(*shifts)))
        return self._try(moves)

    def leeway(self, claim: Claim, unwritten: Sequence[str] = ()) -> Leeway:
        """Given the unwritten values that it is directly worked from, those vary each on its own."""
        for numbers in _in_groups(self._rounded_before(claim)):
            self.trials.append(self._try([self._move(number) for number in numbers]))
        moves = [
            move for name in unwritten if name not in self.runs.key.iterated for move in self._moves_of_unwritten(name)
        ]
        trials = [*self.trials, *map(self._try, _in_groups(moves))]
        return lambda position, part: self._spread((*claim.address, *position), part, trials)

    def _rounded_before(self, claim: Claim) -> list[_Number]:
        order, needed = self.base.order_of, self.runs.key.needed_for(claim.name)
        end = order(claim.address)
        claims = [
            other
            for other in self.claims
            if other not in self._tried and (other.name in needed or self.account.method.route)
            if end is None or (order(other.address) or 0) < end
        ]
        self._tried.update(claims)
        return self._numbers(claims)

    def _numbers(self, claims: Sequence[Claim]) -> list[_Number]:
        """Those that are carried on and may be rounded."""
        return [
            _Number(claim, position, part, band)
            for claim in claims
            if claim.has_decimals and not claim.symbols
            for position, written in claim.entries.items()
            if (*claim.address, *position) in self.adopted
            for part, band in (written.bands or {}).items()
            if band.loose.low != band.loose.high
        ]

    def _try(self, moves: Sequence[_Move]) -> list[Run]:
        runs = []
        for end in (0, 1):
            moved = dict(self.adopted)
            for address, term, shifts in moves:
                if shift := shifts[end]:
                    rough = as_rational(round(shift, _SHIFT_DIGITS - shift.adjusted()))
                    moved[address] = moved.get(address, self.base.at(address)) + rough * term
            if moved != self.adopted:
                runs.append(replay(self.account.method, self.runs.bounds, moved))
        return runs

    def _move(self, number: _Number) -> _Move:
        low, high = self._reach(number)
        shifts = Span(low - number.band.value, high - number.band.value)
        return _Move((*number.claim.address, *number.position), number.part[1], shifts)

    def _moves_of_unwritten(self, name: str) -> Iterator[_Move]:
        """Each may come from another mix of the rounded values before it."""
        for position, value in entries_of(self.base.values[name]):
            address = (name, *position)
            if is_rounded_in_practice(value) and address not in self.adopted:
                yield _Move(address, ONE, self._spread(address, (0, ONE), self.trials))

    def _reach(self, number: _Number) -> Span:
        """What the student may have carried on: the number as written, or as it came out before it was rounded."""
        claim, position, part, band = number
        address = (*claim.address, *position)
        computed = _number_at(self.base, address, part)
        if computed is not None:
            below, above = self._spread(address, part, self.trials)
            own = Span(computed + below, computed + above)
            if own.meets(band.loose):
                low, high = max(own.low, band.loose.low), min(own.high, band.loose.high)
                return Span(min(low, band.value), max(high, band.value))
            # A slip in a short number that comes out even is itself even.
            is_even = (
                abs(band.value) < _SHORT * band.unit and abs(computed) < _SHORT * band.unit and not computed % band.unit
            )
            if is_even and claim not in self.runs.rescaled:
                return Span(band.value, band.value)
        return band.strict

    def _spread(self, address: Address, part: Part, trials: Sequence[list[Run]]) -> Span:
        usual = _number_at(self.base, address, part)
        below = above = Decimal(0)
        for runs in trials if usual is not None else ():
            # A run in which the rounding turned a decision is another story, and not a small shift.
            numbers = (_number_at(run, address, part) for run in runs if len(run.steps) == len(self.base.steps))
            shifts = [Decimal(0), *(number - usual for number in numbers if number is not None and usual is not None)]
            below, above = below + min(shifts), above + max(shifts)
        slack = (above - below) * (_CROSS_TERMS - 1)
        return Span(below - slack, above + slack)


def _number_at(run: Run, address: Address, part: Part) -> Decimal | None:
    numbers = numbers_in(run.at(address), frozenset())
    return None if numbers is None else numbers.get(part, Decimal(0))


def _to_places(places: int, mode: str, number: Decimal) -> Decimal:
    return number.scaleb(places).to_integral_value(mode).scaleb(-places)


def _to_digits(digits: int, number: Decimal) -> Decimal:
    return _to_places(digits - 1 - number.adjusted(), ROUND_HALF_UP, number)


def _rounded(habit: Callable[[Decimal], Decimal], value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(_rounded(habit, entry) for entry in value)
    is_number = isinstance(value, sympy.Expr) and value.is_number and not value.is_Integer
    return as_rational(habit(as_decimal(value))) if is_number and evaluated(value) else value


def _no_leeway(position: Position, part: Part) -> Span:
    return NOTHING.strict


def _in_groups(items: list[Item]) -> list[list[Item]]:
    size = ceil(len(items) / _MOST_TRIALS) or 1
    return [items[start : start + size] for start in range(0, len(items), size)]


def with_the_last_digit(leeway: Leeway, claim: Claim) -> Leeway:
    """Rounding a line that is not written can move the next one by a unit in its last digit."""

    def wider(position: Position, part: Part) -> Span:
        below, above = leeway(position, part)
        band = (claim.entries[position].bands or {}).get(part, NOTHING)
        half = band.unit / 2 if abs(band.value) >= _SHORT * band.unit else 0
        # Cutting off already allows a unit towards zero.
        return Span(below, above + half) if band.value > 0 else Span(below - half, above)

    return wider


def is_rounded_in_practice(value: Any) -> bool:
    if isinstance(value, list | tuple):
        return any(map(is_rounded_in_practice, value))
    is_number = isinstance(value, sympy.Expr) and value.is_number
    return is_number and terminating(value, _NEVER_ROUNDED_PLACES) is None and bool(evaluated(value))


def _is_in_the_table(value: Scalar) -> bool:
    return bool(value.has(Phi)) and all(abs(as_decimal(call.args[0])) < _TABLE_END for call in value.atoms(Phi))


def from_a_table(value: Any) -> Iterator[Any]:
    """The value with Φ read from a printed table: at two decimals of its argument, and to four or to all places."""
    if isinstance(value, sympy.Expr) and value.is_number and _is_in_the_table(value):
        read = value.replace(Phi, lambda z: Phi(as_rational(round(as_decimal(z), _TABLE_PLACES))))
        yield tidy(read)
        yield tidy(read.replace(Phi, lambda z: as_rational(round(as_decimal(Phi(z)), 4))))
