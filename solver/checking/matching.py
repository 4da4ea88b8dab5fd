"""Whether what a student wrote is what a run gives, by the digits written and the meaning of the value."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

import sympy

from solver.checking.digits import NOTHING, Band, Part, Span, Symbols, as_rational, parts, trials
from solver.checking.partitions import are_alike
from solver.checking.replay import ABSENT, Address, Position, entry_at
from solver.checking.work_file import Line
from solver.checking.written import Written
from solver.kinds.meanings import Meaning

Leeway: TypeAlias = Callable[[Position, Part], Span]
"""How far below and above its computed value a number may lie."""

_IN_ANY_ORDER = (Meaning.BOUNDARIES, Meaning.INEQUALITIES)
_NO_LIMIT = Decimal("Infinity")
_ARITHMETIC = Decimal("1e-30")


@dataclass(eq=False)
class Claim:
    """What is judged as one: a number, a vector, a matrix or a decision. Or a list, if it has another length."""

    line: Line
    address: Address
    meaning: Meaning
    entries: dict[Position, Written]
    shape: Any
    """As `shape_of` gives it, or None where only some entries are given."""
    symbols: Symbols
    is_misshapen: bool = False
    """Whether the solution's value has another size."""
    is_short: bool = False
    """Whether it leaves out only what may be left out."""
    own_number: int | None = None
    """The last position of its address as it was written, where the student numbers the clusters."""

    @property
    def name(self) -> str:
        name: str = self.address[0]
        return name

    @property
    def values(self) -> tuple[Any, ...]:
        return tuple(written.value for written in self.entries.values())

    @property
    def written_address(self) -> Address:
        return self.address if self.own_number is None else (*self.address[:-1], self.own_number)

    @property
    def groups(self) -> list[list[int]]:
        """The clusters of a partition, by their written numbers."""
        groups: list[list[int]] = [[] for _ in range(max((at[0] + 1 for at in self.entries), default=0))]
        for at, written in self.entries.items():
            groups[at[0]].append(written.value)
        return groups

    @property
    def signs(self) -> tuple[int, ...]:
        """Those that a common factor may have. With entries missing, any of the rest could be made to fit."""
        if self.shape is None or (self.meaning in _IN_ANY_ORDER and self.shape != ()):
            return ()
        return (1, -1) if self.is_equation else self.meaning.signs

    @property
    def is_equation(self) -> bool:
        return any(entry.is_equation for entry in self.entries.values())

    def bounds(self, *, loose: bool) -> dict[int, tuple[Any, Any]]:
        """The least and the greatest that each entry of a vector could stand for."""
        bounds = {}
        for (i,), written in self.entries.items():
            bounds[i] = (written.value, written.value)
            if written.has_decimals and written.bands and written.value.is_number:
                band = next(iter(written.bands.values()))
                low, high = band.loose if loose else band.strict
                bounds[i] = (as_rational(low), as_rational(high))
        return bounds

    @cached_property
    def has_decimals(self) -> bool:
        return any(entry.has_decimals for entry in self.entries.values())


def shape_of(value: Any) -> Any:
    """() for one entry, and otherwise a list of the entries' shapes."""
    return [shape_of(entry) for entry in value] if isinstance(value, list | tuple) else ()


def entries_of(value: Any, position: Position = ()) -> Iterator[tuple[Position, Any]]:
    if isinstance(value, list | tuple):
        for i, entry in enumerate(value):
            yield from entries_of(entry, (*position, i))
    else:
        yield position, value


def numbers_in(value: Any, symbols: Symbols) -> Mapping[Part, Decimal] | None:
    is_number = isinstance(value, sympy.Expr | int) and not isinstance(value, bool)
    return parts(value, symbols) if is_number else None


class Fit(NamedTuple):
    misses: tuple[Position, ...] = ()
    """The entries that differ, or just () if the whole has another shape."""
    factor: Decimal = Decimal(1)
    """The written value over the computed one, where a factor is free."""

    def __bool__(self) -> bool:
        return not self.misses


class _Pair(NamedTuple):
    trial: int
    band: Band
    written: Span
    computed: Span


def fit(claim: Claim, computed: Any, *, loose: bool = False, leeway: Leeway | None = None) -> Fit:
    if claim.meaning is Meaning.BOUNDARIES and claim.shape == [()] and isinstance(computed, list) and len(computed) > 1:
        computed = [sympy.Mul(*computed)]  # x² = 4 is both x = -2 and x = 2
    if claim.meaning is Meaning.PARTITION and isinstance(computed, list):
        written_groups = [group for group in claim.groups if group]
        if claim.shape is None:
            computed = [group for group in computed if sorted(group) in written_groups]
        return Fit() if are_alike(written_groups, computed) else Fit(((),))
    if claim.meaning is Meaning.SAMPLE_SET and claim.shape and isinstance(computed, list):
        if len(claim.values) == len(computed) and set(claim.values) == set(computed):
            return Fit()
        if computed != sorted(computed):  # so its entries do not line up with the written ones
            return Fit(((),))
    if computed is ABSENT or (claim.shape is not None and claim.shape != shape_of(computed)):
        return Fit(((),))
    if claim.meaning in _IN_ANY_ORDER and claim.shape:
        return _fit_in_any_order(claim, computed, loose)
    misses, pairs = [], []
    for position, written in claim.entries.items():
        entry = entry_at(computed, position)
        numbers = numbers_in(entry, claim.symbols)
        if written.bands is None or numbers is None:
            if written.bands is not None or type(entry) is not type(written.value) or entry != written.value:
                return Fit(tuple(claim.entries))
            continue
        own = []
        for part in written.bands.keys() | numbers.keys():
            band, number = written.bands.get(part, NOTHING), numbers.get(part, Decimal(0))
            below, above = leeway(position, part) if leeway else (0, 0)
            error = abs(number) * _ARITHMETIC
            computed_span = Span(number + below - error, number + above + error)
            own.append(_Pair(part[0], band, band.loose if loose else band.strict, computed_span))
        pairs += own
        if not all(pair.written.meets(pair.computed) for pair in own):
            misses.append(position)
    # With a factor free as well, rounding some entries and cutting others off would let too much pass.
    for cuts_off in (False, True) if misses and claim.signs else ():
        narrowed = [pair._replace(written=pair.band.by_one_habit(pair.written, cuts_off=cuts_off)) for pair in pairs]
        factors = [_factor([p for p in narrowed if p.trial == trial], claim.signs) for trial in trials(claim.symbols)]
        if factors[0] is not None and None not in factors:
            return Fit((), factors[0])
    return Fit(tuple(misses))


def _factor(pairs: list[_Pair], signs: tuple[int, ...]) -> Decimal | None:
    """A k, not 0, for which k times each computed number is the written one."""
    for sign in signs:
        least, most = Decimal(0), _NO_LIMIT
        for _, _, written, computed in pairs:
            low, high = computed if sign > 0 else (-computed.high, -computed.low)
            for slope, bound in ((low, written.high), (-high, -written.low)):  # each is slope · k ≤ bound
                if slope > 0:
                    most = min(most, bound / slope)
                elif slope < 0:
                    least = max(least, bound / slope)
                elif bound < 0:
                    most = Decimal(-1)
        if least <= most and most > 0:
            _, band, _, computed = max(pairs, key=lambda pair: abs(pair.computed.low + pair.computed.high))
            middle = (computed.low + computed.high) / 2
            return sign * min(max(abs(band.value / middle) if middle else least, least), most)
    return None


def one_entry(claim: Claim, position: Position) -> Claim:
    return Claim(
        claim.line, (*claim.address, *position), claim.meaning, {(): claim.entries[position]}, (), claim.symbols
    )


def _fit_in_any_order(claim: Claim, computed: list[Any], loose: bool) -> Fit:
    unused, misses = [entry for _, entry in entries_of(computed)], []
    for position in claim.entries:
        same = next((i for i, other in enumerate(unused) if fit(one_entry(claim, position), other, loose=loose)), None)
        if same is None:
            misses.append(position)
        else:
            del unused[same]
    return Fit(tuple(misses))


def distance(claim: Claim, computed: Any) -> Decimal:
    """The largest difference of a written number from the computed one, as a share of the largest of those."""
    gaps, sizes = [Decimal(0)], [Decimal(0)]
    for position, written in claim.entries.items():
        numbers = numbers_in(entry_at(computed, position), claim.symbols)
        if numbers is None or written.bands is None:
            return _NO_LIMIT
        gaps += (abs(band.value - numbers.get(part, 0)) for part, band in written.bands.items())
        sizes += map(abs, numbers.values())
    return max(gaps) / max(sizes) if max(sizes) else _NO_LIMIT
