"""A verdict for every claim about one problem, in the order of the solution."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal

from solver import limits
from solver.checking.accounts import Account, Runs, Slip, as_it_was_meant
from solver.checking.diagnosis import Diagnosis, Explanation
from solver.checking.findings import Fault, Finding, Reason, Verdict
from solver.checking.following import Follower
from solver.checking.key import Key
from solver.checking.matching import Claim, Fit, distance, fit
from solver.checking.replay import ABSENT, Position, Run
from solver.checking.trivial import is_zero, left_with_zeros
from solver.checking.written import Written
from solver.errors import ProblemError
from solver.exact.deadline import within
from solver.kinds.meanings import Meaning

_MOST_ACCOUNTS = 6
_SLIPS_LOOKED_INTO, _STEPS_LOOKED_INTO = 12, 4000
"""Past these slips, or slips times steps, only the likeliest account is followed and no more mistakes are named."""
_DECISIONS, _FEW_DECISIONS = 40, 3
"""How far back a wrong decision is looked for: not far, if the later lines follow without one."""
_DRIFT = Decimal("0.1")
_CLOSE = Decimal("0.06")
CUT_SHORT = (TimeoutError, ArithmeticError)
"""By the time limit, or by numbers too large to follow."""


def judge(key: Key, claims: Sequence[Claim]) -> list[Finding]:
    marker: _Marker | None = None

    def findings() -> list[Finding]:
        nonlocal marker
        marker = _Marker(key.as_chosen_in(claims), claims)
        if marker.pending:
            marker.follow_through()
        return marker.findings()

    try:
        return within(limits.SECONDS, findings)
    except CUT_SHORT:
        return marker.findings_so_far() if marker else list(map(too_long, claims))


def too_long(claim: Claim) -> Finding:
    return Finding(claim, Verdict.UNDECIDED, Reason.TOO_LONG)


class _Marker:
    def __init__(self, key: Key, claims: Sequence[Claim]) -> None:
        self.key, self.claims = key, claims
        self.found: dict[Claim, Finding] = {}
        self.fits = {claim: fit(claim, key.reference.at(claim.address)) for claim in claims}
        scaled = [claim for claim, found in self.fits.items() if found and found.factor != 1]
        directions = {claim.name for claim in scaled if claim.meaning is Meaning.DIRECTION}
        # A factor may turn out to be only drift, or may have to be carried into the lines after it.
        self.pending = {claim for claim in claims if not self.fits[claim] or directions & key.needed_for(claim.name)}
        self.runs = Runs(key, claims, to_the_end=any(is_zero(claim.values) for claim in self.pending))
        self.follower = Follower(self.runs)
        self.accounts = [Account(key.method)]
        self.faults = 0
        self.done: list[Claim] = []
        for claim in claims:
            if claim not in self.pending:
                self.record(Finding(claim, Verdict.CORRECT, factor=self.fits[claim].factor))

    def record(self, finding: Finding) -> None:
        claim = finding.claim
        if finding.reason is Reason.FACTOR and self.fits[claim] == Fit():
            finding = replace(finding, reason=Reason.NONE, factor=Decimal(1))  # no factor reaches it
        if finding.factor != 1:
            finding = replace(finding, reason=Reason.FACTOR) if finding.verdict is Verdict.CORRECT else finding
            if claim.meaning in (Meaning.DIRECTION, Meaning.FUNCTION):
                self.runs.rescaled[claim] = finding.factor
        self.found[claim] = finding
        self.pending.discard(claim)

    def findings(self) -> list[Finding]:
        done = set(self.done)
        rest = self.in_order([claim for claim in self.claims if claim not in done], self.key.reference)
        return [self.found[claim] for claim in (*self.done, *rest)]

    def findings_so_far(self) -> list[Finding]:
        """What a line that follows a slip is worth is only settled at the end."""
        for claim in self.claims:
            if claim not in self.found or self.found[claim].reason is Reason.SLIP:
                self.found[claim] = too_long(claim)
        return self.findings()

    def in_order(self, claims: Sequence[Claim], run: Run) -> list[Claim]:
        """An entry that the run does not have comes after those of its list that it does have."""
        last = {address[0]: number for number, address in enumerate(run.steps)}
        names = list(self.key.reference.values)

        def place(claim: Claim) -> tuple[float, tuple[int, ...]]:
            order = run.order_of(claim.address)
            if order is None:
                earlier = reversed(names[: names.index(claim.name) + 1])
                order = next((last[name] for name in earlier if name in last), -1)
                return order + 0.5, (names.index(claim.name), *claim.address[1:])
            return order, claim.address[1:]

        return sorted(claims, key=place)

    def follow_through(self) -> None:
        rest = self.in_order(self.claims, self.runs.as_written(self.accounts[0]))
        while rest:
            claim, likeliest = rest.pop(0), self.accounts[0]
            if claim in self.pending:
                found = self.if_the_solutions(claim) or self.if_as_good(claim) or self.if_right(claim)
                self.record(found or self.if_in_doubt(claim) or self.blamed(claim, rest))
            self.done.append(claim)
            if self.accounts[0] != likeliest and self.pending:
                rest = self.in_order(rest, self.runs.as_written(self.accounts[0]))
        if self.faults and not self.runs.bounds.until:
            run = self.runs.as_written(self.accounts[0])
            for claim in left_with_zeros(self.key, run, self.claims):
                if self.found[claim].reason is Reason.SLIP:
                    self.found[claim] = replace(self.found[claim], reason=Reason.TRIVIAL)

    def must_carry_a_factor(self, claim: Claim) -> bool:
        """After a direction on the student's own scale, the solution's value is on the wrong one."""
        return any(
            own.meaning is Meaning.DIRECTION
            and own.name in self.key.needed_for(claim.name)
            and (abs(factor - 1) > _DRIFT or not own.has_decimals)
            for own, factor in self.runs.rescaled.items()
            if self.found[own].verdict is Verdict.CORRECT
        )

    def if_the_solutions(self, claim: Claim) -> Finding | None:
        found = self.fits[claim]
        if not found or (self.must_carry_a_factor(claim) and not claim.signs):
            return None
        is_near_one = claim.has_decimals and 0 < abs(found.factor - 1) < 3 * _DRIFT
        if is_near_one or (self.faults and found.factor != 1):  # the factor may be only what a slip or drift gives
            unscaled = self.if_right(replace(claim, meaning=Meaning.NUMBER))
            if unscaled and unscaled.verdict is Verdict.FOLLOWS:
                return replace(unscaled, claim=claim)
        return Finding(claim, Verdict.CORRECT, factor=found.factor)

    def if_as_good(self, claim: Claim) -> Finding | None:
        """Another of many right values, for the problem or for what a slip has made of it."""
        if claim.meaning is Meaning.CUTS and len(claim.address) == 2:  # they are as good only together
            cuts = [other.entries[()] for other in self.claims if other.name == claim.name and other.shape == ()]
            entries: dict[Position, Written] = {(i,): cut for i, cut in enumerate(cuts)}
            whole = replace(claim, address=(claim.name,), entries=entries, shape=[()] * len(cuts), is_misshapen=True)
            found = self.if_as_good(whole)
            return found and replace(found, claim=claim)
        if claim.address in self.key.reference.finders and not claim.is_misshapen:
            return self.if_near_a_right_one(claim)
        if claim.address not in self.key.reference.tests or claim.shape is None:
            return None
        forms = [claim.values, *([tuple(-value for value in claim.values)] if claim.is_equation else [])]
        for run in (self.key.reference, *(self.runs.as_written(a) for a in self.accounts if a.is_astray)):
            with suppress(ProblemError):  # it hangs on a symbol's sign
                if claim.address in run.tests and any(map(run.tests[claim.address], forms)):
                    self.runs.go_on_from(claim)
                    is_correct = run is self.key.reference
                    return (
                        Finding(claim, Verdict.CORRECT) if is_correct else Finding(claim, Verdict.FOLLOWS, Reason.SLIP)
                    )
        return None

    def if_near_a_right_one(self, claim: Claim) -> Finding | None:
        find = self.key.reference.finders[claim.address]
        with suppress(ProblemError):  # it hangs on a symbol's sign
            if meant := find(claim.bounds(loose=False)):
                self.runs.chosen[claim.address] = meant
                return Finding(claim, Verdict.CORRECT)
            if claim.has_decimals and find(claim.bounds(loose=True)):
                return Finding(claim, Verdict.UNDECIDED, Reason.FEW_DIGITS)
        return None

    def if_right(self, claim: Claim) -> Finding | None:
        on_own_scale = self.runs.unrounded(Account(self.key.method)) if self.runs.rescaled and self.faults else None
        if on_own_scale and (rescaled := fit(claim, on_own_scale.at(claim.address))):
            return Finding(claim, Verdict.CORRECT, Reason.FACTOR, rescaled.factor)
        for attempt in (self.follower.plainly, self.follower.by_rounding):
            for account in self.accounts:
                if found := attempt(claim, account):
                    self.accounts.sort(key=lambda other: other != account)
                    return found
        return None

    def if_in_doubt(self, claim: Claim) -> Finding | None:
        reference, account = self.key.reference.at(claim.address), self.accounts[0]
        may_be_none = claim.meaning in (Meaning.DECISION, Meaning.REGIONS, Meaning.ONE_OF_MANY)
        if reference is None and not may_be_none and claim.address not in self.key.reference.tests:
            return Finding(claim, Verdict.UNDECIDED, Reason.NO_VALUE)
        if claim.meaning is Meaning.INEQUALITIES and claim.is_misshapen:  # some may be solved, or implied by the rest
            return Finding(claim, Verdict.UNDECIDED, Reason.OTHER_FORM)
        if claim.has_decimals:
            loose = self.follower.loose_fits(claim, self.accounts)
            if (not self.must_carry_a_factor(claim) and fit(claim, reference, loose=True)) or any(loose):
                return Finding(claim, Verdict.UNDECIDED, Reason.FEW_DIGITS)
        if self.runs.as_written(account).says_nothing_of(claim.address) and claim.meaning is not Meaning.TRUTH:
            if claim.name in self.key.iterated and reference is ABSENT and not account.is_astray:
                return Finding(claim, Verdict.UNDECIDED, Reason.TOO_LONG)
            if self.key.solved.work.is_endless and claim.name not in self.key.iterated:
                return Finding(claim, Verdict.UNDECIDED, Reason.ENDLESS)
        if account.is_astray and self.cannot_be_followed(claim, account):
            return Finding(claim, Verdict.UNDECIDED, Reason.DEAD_END)
        return None

    def cannot_be_followed(self, claim: Claim, account: Account) -> bool:
        run, needed = self.runs.as_written(account), self.key.needed_for(claim.name)
        slips = (slip.claim for slip in account.carried if slip.claim.name in needed)
        return run.says_nothing_of(claim.address) or any(
            run.at(slip.address) is ABSENT
            or (slip.is_misshapen and not slip.meaning.has_any_length and slip.meaning is not Meaning.RANKING)
            for slip in slips
        )

    def blamed(self, claim: Claim, after: Sequence[Claim]) -> Finding:
        self.faults += 1
        account = self.accounts[0]
        expected = (self.runs.as_written if account.is_astray else self.runs.unrounded)(account)
        fits = self.follower.loose_fits(claim, [account])
        entries = min((found.misses for found in fits if found.misses != ((),)), key=len, default=((),))
        if claim.address in self.key.reference.finders:  # an entry that is not ours need not be the wrong one
            entries = ((),)
        unwritten = self.follower.unwritten(claim, expected)

        before = [other for other in self.done if self.found[other].verdict.is_right]
        diagnosis = Diagnosis(self.follower, account, claim, before, after)
        explanations = self.account_for(Slip(claim, entries), diagnosis)
        mistakes = {found.mistake.id: found.mistake for found in reversed(explanations) if found.mistake}
        fault = Fault(
            entries,
            expected,
            expected.at(claim.address) != self.key.reference.at(claim.address),
            tuple(unwritten) if expected.at(claim.address) is not ABSENT else (),
            tuple(reversed(mistakes.values())),
            None if mistakes else next((found.flipped for found in explanations), None),
            self.merit(claim),
            bool(unwritten) and claim.has_decimals and distance(claim, expected.at(claim.address)) < _CLOSE,
            next((own.name for own, factor in self.runs.rescaled.items() if factor < 0 and not own.is_equation), None),
        )
        return Finding(claim, Verdict.WRONG, fault=fault)

    def account_for(self, slip: Slip, diagnosis: Diagnosis) -> list[Explanation]:
        """Keep each way that the student may have gone on, the likeliest first. Return what explains the slip."""
        carrying = [account.carrying(slip) for account in self.accounts]
        if self.faults > min(_SLIPS_LOOKED_INTO, _STEPS_LOOKED_INTO // len(self.key.reference.steps)):
            self.accounts = (self.accounts if self.accounts[0].is_astray else carrying)[:1]
            return []
        ignoring = [account.ignoring(slip.claim) for account in self.accounts]
        if len(slip.entries) == len(slip.claim.entries):
            own = [run.at(slip.claim.address) for run in self.runs.of(self.accounts[0])]
            ignoring += (self.accounts[0].ignoring(slip.claim, meant) for meant in as_it_was_meant(slip.claim, own))
        explanations = list(diagnosis.mistakes())
        is_carried = bool(diagnosis.after) and diagnosis.support(carrying[0]) == len(diagnosis.after)
        is_settled = is_carried or (diagnosis.after and diagnosis.support(ignoring[0]) == len(diagnosis.after))
        explanations += diagnosis.decisions(_FEW_DECISIONS if is_settled else _DECISIONS)
        accounts = [*(found.account for found in explanations), *carrying, *ignoring]
        if len(explanations) > 1 or (len(self.pending) > 1 and (explanations or not is_carried)):
            support = {account: diagnosis.support(account) for account in accounts}
            accounts.sort(key=lambda account: -support[account])
            best = max((support[found.account] for found in explanations), default=0)
            explanations = [found for found in explanations if support[found.account] == best]
        self.accounts = accounts[:_MOST_ACCOUNTS]
        return explanations

    def merit(self, claim: Claim) -> str | None:
        if claim.shape is None or claim.is_misshapen or len(claim.address) > 1:
            return None
        try:
            return self.key.problem.merit(claim.name, claim.values if claim.shape else claim.values[0])
        except ProblemError:  # it hangs on a symbol's sign
            return None
