"""Accounts of what a student did, each of which can be run: which slips were carried on, and by what method."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import partial
from typing import Any, NamedTuple

import sympy

from solver.checking.digits import NOTHING, Band, Span, as_decimal, as_rational
from solver.checking.key import Key
from solver.checking.matching import Claim, fit, shape_of
from solver.checking.partitions import in_place_of
from solver.checking.replay import Address, Method, Position, Run, family_of, replay
from solver.checking.written import Written
from solver.exact import linear
from solver.exact.values import ONE, scalars, tidy
from solver.kinds.meanings import Meaning

_MOST_ENTRIES_MENDED = 4


class Slip(NamedTuple):
    claim: Claim
    entries: tuple[Position, ...]


class Account(NamedTuple):
    method: Method
    carried: tuple[Slip, ...] = ()
    miscopied: frozenset[Claim] = frozenset()
    """Wrong lines after which the student went on from the right value."""
    mended: tuple[Claim, ...] = ()
    """Those of them that had a factor of their own, as they must have been meant."""
    flipped: tuple[tuple[Address, bool], ...] = ()
    """Unwritten decisions that went the wrong way."""
    is_astray: bool = False
    """Whether it has any error in it."""

    def carrying(self, slip: Slip) -> "Account":
        return self._replace(carried=(*self.carried, slip), is_astray=True)

    def ignoring(self, claim: Claim, *meant: Claim) -> "Account":
        return self._replace(miscopied=self.miscopied | {claim}, mended=(*self.mended, *meant))

    def as_far_as_written(self) -> "Account":
        """Without what makes no difference once every written value is carried on, right or wrong."""
        return self._replace(carried=tuple(slip for slip in self.carried if slip.claim.is_equation), is_astray=False)


class Runs:
    """The runs of one student's work, each made at most once."""

    def __init__(self, key: Key, claims: Sequence[Claim], *, to_the_end: bool) -> None:
        self.key, self.claims = key, claims
        self.has_decimals = any(claim.has_decimals for claim in claims)
        self.rescaled: dict[Claim, Decimal] = {}
        """Those that are right but for a factor, which later lines then carry."""
        self.chosen: dict[Address, Any] = {}
        """Values that are as good as the solution's, which later lines go on from."""
        follow_to: dict[str, int] = {}
        for claim in claims:
            if claim.name in key.iterated and len(claim.address) > 1:
                follow_to[claim.name] = max(follow_to.get(claim.name, 0), claim.address[1] + 1)
        until = frozenset(() if to_the_end else (step for claim in claims for step in self._steps_of(claim)))
        wanted = {name for own in {claim.name for claim in claims} for name in key.needed_for(own)}
        self.bounds = replace(key.bounds, follow_to=follow_to, wanted=wanted, until=until)
        self._made: dict[tuple[Any, ...], Run] = {}

    def _steps_of(self, claim: Claim) -> list[Address]:
        """For a list of unknown length that is the list itself, which no run ever reaches."""
        reference = self.key.reference
        if step := reference.step_at(claim.address):
            return [step]
        inner = [(*claim.address, *position) for position in claim.entries]
        is_known = inner and not claim.is_misshapen and all(address in reference.steps for address in inner)
        return inner if is_known else [claim.address]

    def as_written(self, account: Account) -> Run:
        """Every written value is carried on, with its rounding."""
        made = (account.as_far_as_written(),)
        if made not in self._made:
            self._made[made] = replay(account.method, self.bounds, self.adopted(account))
        return self._made[made]

    def claims_of(self, account: Account) -> list[Claim]:
        return [*(claim for claim in self.claims if claim not in account.miscopied), *account.mended]

    def adopted(self, account: Account) -> dict[Address, Any]:
        values: dict[Address, Any] = dict(account.flipped)
        slips = {slip.claim for slip in account.carried}
        for claim in self.claims_of(account):
            # An equation has lost the sign that later lines need.
            if claim.meaning is not Meaning.FUNCTION or not claim.is_equation or claim in slips:
                values |= _adoption(claim, tuple(claim.entries))
        return values

    def unrounded(self, account: Account) -> Run:
        """Only the slips and the free factors are carried on."""
        if not (account.carried or account.flipped or self.rescaled or self.chosen):
            return self.key.plain_run(account.method)
        made = (account.method, account.carried, account.flipped, len(self.rescaled), len(self.chosen))
        if made not in self._made:
            values: dict[Address, Any] = {
                claim.address: partial(_rescaled, claim, factor) for claim, factor in self.rescaled.items()
            }
            values |= self.chosen
            for slip in account.carried:
                values |= _adoption(*slip)
            self._made[made] = replay(account.method, self.bounds, values | dict(account.flipped))
        return self._made[made]

    def go_on_from(self, claim: Claim) -> None:
        if not claim.is_equation:
            self.chosen |= _adoption(claim, ((),))

    def of(self, account: Account) -> Iterator[Run]:
        if self.has_decimals or not account.is_astray:
            yield self.unrounded(account)
        yield self.as_written(account)

    def by_each_route(self, account: Account, claim: Claim) -> list[Account]:
        needed = set(map(family_of, self.key.needed_for(claim.name)))
        routes = sorted(route for route in self.key.reference.routes if route[0] in needed)
        return [account, *(account._replace(method=account.method.by(route)) for route in routes)]


def as_it_was_meant(claim: Claim, own: Sequence[Any]) -> Iterator[Claim]:
    """For a direction with a factor of its own, each way to mend one entry by the factor that the others have."""
    if claim.meaning is not Meaning.DIRECTION or claim.is_misshapen or claim.symbols or not claim.signs:
        return
    part = (0, ONE)
    if not all(value.is_number for value in (*claim.values, *scalars([v for v in own if isinstance(v, tuple)]))):
        return
    bands = {position: (written.bands or {}).get(part, NOTHING) for position, written in claim.entries.items()}
    for position in bands if 1 < len(bands) <= _MOST_ENTRIES_MENDED else ():
        other = max(bands.keys() - {position}, key=lambda at: abs(bands[at].value))
        ratios = [v[position[0]] / v[other[0]] for v in own if isinstance(v, tuple) and v[other[0]] != 0]
        if ends := [as_decimal(ratio) * end for ratio in ratios for end in bands[other].loose]:
            span = Span(min(ends) - bands[position].unit, max(ends) + bands[position].unit)
            value = tidy(ratios[0] * claim.entries[other].value)
            entry = Written(value, {part: Band(as_decimal(value), span, span)})
            meant = replace(claim, entries=claim.entries | {position: entry})
            if any(fit(meant, vector) for vector in own):
                yield meant


def _adoption(claim: Claim, positions: tuple[Position, ...]) -> dict[Address, Any]:
    if claim.meaning is Meaning.PARTITION:
        return {claim.address: partial(in_place_of, claim.groups, claim.shape is not None)}
    values = list(claim.values)
    if not claim.is_misshapen:
        chosen = claim.entries if positions == ((),) else positions
        return {(*claim.address, *position): claim.entries[position].value for position in chosen}
    if claim.meaning in (Meaning.RANKING, Meaning.SAMPLE_SET):
        return {claim.address: [int(value) if isinstance(value, sympy.Integer) else value for value in values]}
    if claim.meaning.has_any_length:
        return {claim.address: values}
    # Of use only to a method that gives this size, such as one with no bias.
    return {claim.address: lambda own: tuple(values) if claim.shape == shape_of(own) == shape_of(values) else own}


def _rescaled(claim: Claim, factor: Decimal, own: Any) -> Any:
    if claim.meaning is Meaning.FUNCTION and factor < 0:  # an equation, which has lost its sign
        return own
    if (claim.symbols or not claim.has_decimals) and fit(claim, own):
        return claim.values if isinstance(own, tuple) else claim.values[0]
    return linear.scale(as_rational(round(factor, 12 - factor.adjusted())), own)
