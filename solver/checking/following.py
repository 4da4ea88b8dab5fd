"""Whether a line that is not the solution's value is still right, under some account of the work before it."""

from collections.abc import Iterator, Sequence

from solver.checking.accounts import Account, Runs
from solver.checking.digits import is_coarse
from solver.checking.drift import Drift, from_a_table, is_rounded_in_practice, with_the_last_digit
from solver.checking.findings import Finding, Reason, Verdict
from solver.checking.matching import Claim, Fit, distance, fit
from solver.checking.replay import Run
from solver.kinds.meanings import Meaning

_LONGEST_BY_HAND = 1000
NEAR = 0.1
"""No rounding that is not written is taken to have moved a value by more than this share of it."""


class Follower:
    def __init__(self, runs: Runs) -> None:
        self.runs, self.key = runs, runs.key
        self._drifts: dict[Account, Drift] = {}
        self._written: dict[str, set[tuple[int, ...]]] = {}
        for claim in runs.claims:
            self._written.setdefault(claim.name, set()).add(claim.address[1:])

    def plainly(self, claim: Claim, account: Account) -> Finding | None:
        """With all earlier values carried on as written, or with none of them rounded."""
        for way in self.runs.by_each_route(account, claim):
            for number, run in enumerate(self.runs.of(way)):
                if found := fit(claim, run.at(claim.address)):
                    return self._finding(
                        claim, way, found, Reason.ROUNDING if number and self.runs.has_decimals else None
                    )
        return None

    def by_rounding(self, claim: Claim, account: Account, *, only_if_near: bool = False) -> Finding | None:
        for way in self.runs.by_each_route(account, claim):
            is_near = self.is_near(claim, way)
            if is_near or (way is account and not only_if_near):
                found = self._by_written_rounding(claim, way)
                if found := found or (self._by_unwritten_rounding(claim, way) if is_near else None):
                    return found
        return None

    def is_near(self, claim: Claim, account: Account) -> bool:
        return any(distance(claim, run.at(claim.address)) < NEAR for run in self.runs.of(account))

    def drift(self, account: Account) -> Drift:
        written = account.as_far_as_written()
        if written not in self._drifts:
            self._drifts[written] = Drift(self.runs, account)
        return self._drifts[written]

    def _by_written_rounding(self, claim: Claim, account: Account) -> Finding | None:
        if not self.runs.has_decimals:
            return None
        drift = self.drift(account)
        if not (found := drift.fit(claim, self.runs.unrounded(account))):
            return None
        if self._rests_on_too_few_digits(claim, drift.base):
            return Finding(claim, Verdict.UNDECIDED, Reason.FEW_DIGITS_BEFORE)
        return self._finding(claim, account, found, Reason.ROUNDING)

    def _rests_on_too_few_digits(self, claim: Claim, run: Run) -> bool:
        """Where a rounded value has one digit, its leeway would let almost anything pass."""
        sources = (other for other in self.runs.claims if other.name in self.key.problem.sources(claim.name))
        return any(
            is_coarse(numeral)
            and not fit(other, run.at(other.address))
            and fit(other, run.at(other.address), loose=True)
            for other in sources
            for written in other.entries.values()
            for numeral in written.numerals
        )

    def _by_unwritten_rounding(self, claim: Claim, account: Account) -> Finding | None:
        if not claim.has_decimals:
            return None
        for run in self.runs.of(account):
            for value in from_a_table(run.at(claim.address)):
                if found := fit(claim, value):
                    return self._finding(claim, account, found, Reason.TABLE)
        drift = self.drift(account)
        if len(drift.base.steps) > _LONGEST_BY_HAND or not (
            unwritten := [n for n in self.unwritten(claim, drift.base) if is_rounded_in_practice(drift.base.values[n])]
        ):
            return None
        leeway = with_the_last_digit(drift.leeway(claim, unwritten), claim)
        near = fit(claim, drift.base.at(claim.address), leeway=leeway) or drift.fit_if_rounded_throughout(claim)
        return self._finding(claim, account, near, Reason.UNWRITTEN_ROUNDING) if near else None

    def _finding(self, claim: Claim, account: Account, found: Fit, rounding: Reason | None) -> Finding:
        if account.is_astray:
            return Finding(claim, Verdict.FOLLOWS, Reason.SLIP, found.factor)
        if rounding:
            return Finding(claim, Verdict.FOLLOWS, rounding, found.factor)
        return Finding(claim, Verdict.CORRECT, Reason.FACTOR if self.runs.rescaled else Reason.NONE, found.factor)

    def loose_fits(self, claim: Claim, accounts: Sequence[Account]) -> Iterator[Fit]:
        """How near the claim comes under each account, when even a single digit is trusted."""
        for account in accounts:
            for way in self.runs.by_each_route(account, claim):
                for run in self.runs.of(way):
                    yield fit(claim, run.at(claim.address), loose=True)
            if drift := self._drifts.get(account.as_far_as_written()):
                computed = drift.base.at(claim.address)
                if len(drift.roughly(claim).misses) < len(fit(claim, computed, loose=True).misses):
                    yield fit(claim, computed, loose=True, leeway=drift.leeway(claim))

    def unwritten(self, claim: Claim, run: Run) -> list[str]:
        """The values that the claim is directly worked from, and that the student does not give."""
        problem, end = self.key.problem, run.order_of(claim.address)
        missing, seen = [], {claim.name}
        sources = problem.sources(claim.name)
        for name in sources:
            if name in seen or name not in self.key.solved.work.values:
                continue
            seen.add(name)
            begins = run.order_of((name,))
            if begins is None or (end is not None and begins > end) or self._is_written(name, claim):
                continue
            if name == problem.RECALLED.get(claim.name) or self.key.reader.meaning(name) is Meaning.TRUTH:
                sources += problem.sources(name)  # it adds nothing to what it is worked from
            else:
                missing.append(name)
        return missing

    def _is_written(self, name: str, claim: Claim) -> bool:
        positions = self._written.get(name, set())
        if name in self.key.iterated:
            repeats = (other for other, repeated in self.key.problem.RECALLED.items() if repeated == name)
            return bool(positions) or any(other in self._written for other in repeats)
        return claim.address[1:] in positions or len(positions) >= self.key.units(name)
