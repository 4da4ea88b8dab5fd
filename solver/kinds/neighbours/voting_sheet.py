"""What the sheets of all nearest-neighbour rules say of a vote and its ties."""

from collections.abc import Sequence

from solver.document.blocks import Inline
from solver.document.page import Slot
from solver.exact.compare import compare
from solver.exact.values import Scalar
from solver.kinds.base import Checks, Outcome, name_of
from solver.kinds.base_sheet import Posed
from solver.kinds.distances import ranked
from solver.kinds.neighbours.voting import Rule
from solver.kinds.sample_sheet import SampleSheet


class VotingSheet(SampleSheet[Posed, Outcome, Checks]):
    def decided(self, label: int | None) -> Inline:
        return self.verdict(name_of(label, self.names))

    def tally(self, votes: list[int]) -> Slot:
        shares = [self.page.phrase("vote.share", count=n, name=self.called(c)) for c, n in enumerate(votes)]
        return self.page.series(shares, "clauses")

    def say_tied_vote(self, point: Slot, tied: list[int], winner: int | None, ties: str) -> None:
        if len(tied) > 1 and ties == "nearest" and winner is not None:
            others = self.page.commas((self.called(label) for label in tied if label != winner), "list.or")
            self.page.say(
                "vote.tied", point=point, tied=[self.called(c) for c in tied], winner=self.called(winner), others=others
            )
        elif len(tied) > 1:
            self.say_tie(point, tied, ties)

    def say_equal_distances(self, point: Slot, rule: Rule, separations: Sequence[Scalar], among: Sequence[int]) -> None:
        """The rule's labels and the separations are those of the samples in `among`."""
        page, order, outcomes = self.page, ranked(separations), rule.other_outcomes(separations)
        voters = order[: rule.k]
        level = [i for i in order if compare(separations[i], separations[voters[-1]]) == 0]
        if level[-1] not in voters:
            samples, taken = ([self.sample(among[i]) for i in level if i in own] for own in (level, voters))
            page.say("level.cut", point=point, samples=samples, taken=taken, count=len(taken))
        elif outcomes:
            page.say("level.inside", point=point)
        else:
            return
        for favoured, outcome in outcomes.items():
            page.go_on("level.otherwise", favoured=self.called(favoured), verdict=self.decided(outcome))
        if not outcomes:
            page.go_on("level.same")
