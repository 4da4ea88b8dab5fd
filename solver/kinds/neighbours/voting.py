"""The vote of the nearest neighbours, for every such rule."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.exact.compare import by_value, compare
from solver.exact.values import Scalar
from solver.kinds.base import break_tie
from solver.kinds.distances import ranked
from solver.spec.fields import choice

TIED_VOTE = choice("ties", "nearest", "none", "lowest", "highest")


def count_votes(neighbours: Sequence[int], labels: Sequence[int], class_count: int) -> list[int]:
    return [sum(labels[i] == label for i in neighbours) for label in range(class_count)]


def leaders(votes: Sequence[int]) -> list[int]:
    return [label for label, count in enumerate(votes) if count == max(votes)]


def winner(votes: Sequence[int], neighbours: Sequence[int], labels: Sequence[int], ties: str) -> int | None:
    tied = leaders(votes)
    if ties == "nearest":
        return next(labels[i] for i in neighbours if labels[i] in tied)
    return break_tie(tied, ties)


class Rule(NamedTuple):
    """The k-NN rule on one set of labels, for decisions whose working is not recorded."""

    labels: Sequence[int]
    class_count: int
    k: int
    ties: str

    def decision(self, order: Sequence[int]) -> int | None:
        nearest = order[: self.k]
        return winner(count_votes(nearest, self.labels, self.class_count), nearest, self.labels, self.ties)

    def other_outcomes(self, separations: Sequence[Scalar]) -> dict[int, int | None]:
        """For each class, the decision if its samples came first among equal distances, where that is another one."""
        order = ranked(separations)
        reach = separations[order[self.k - 1]]
        within = [i for i in order if compare(separations[i], reach) <= 0]
        outcomes = {
            favoured: self.decision(
                sorted(within, key=lambda i: (by_value(separations[i]), self.labels[i] != favoured))
            )
            for favoured in sorted({self.labels[i] for i in within})
        }
        return {favoured: outcome for favoured, outcome in outcomes.items() if outcome != self.decision(order)}
