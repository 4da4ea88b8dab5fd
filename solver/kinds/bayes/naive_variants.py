"""Variants of naive Bayes: the same classes, columns and values, with other counts and another query."""

from functools import cached_property
from typing import Any

from solver.exact.values import Vector, scalars
from solver.kinds.base_variants import Drawer, Draws, Traits, Variety, in_class_order
from solver.kinds.bayes.naive import Best, NaiveBayes
from solver.kinds.clouds import Cloud
from solver.kinds.fresh import Dice
from solver.steps.recorder import Recorder

Rows = list[list[Any]]
_CHANGED = 4
"""About one category in so many takes another value."""


class NaiveBayesVariety(Variety[NaiveBayes, Best]):
    FIELDS = ("classes", "samples", "query")

    def drawers(self) -> dict[str, Drawer]:
        def as_listed(draws: Draws) -> Rows:
            members = list(map(iter, self.fresh_groups(draws.dice("samples"))))
            return [next(members[label]) for label in self.example.samples.labels]

        return {
            "classes": lambda draws: self.by_class("classes", self.fresh_groups(draws.dice("classes"))),
            "samples": as_listed,
            "query": self.queries,
        }

    def grouped(self, points: Any) -> list[Rows]:
        return [[list(points[i]) for i in self.example.samples.members(c)] for c in self.example.classes]

    def measurements(self, groups: list[Rows]) -> list[list[Vector]]:
        return [[tuple(point[j] for j in self.example.continuous) for point in group] for group in groups]

    @cached_property
    def cloud(self) -> Cloud:
        return Cloud(self.measurements(self.grouped(self.example.samples.points)))

    def fresh_groups(self, dice: Dice) -> list[Rows]:
        """Each class keeps most of its values, so that the table still tells the example's story."""
        example, cloud = self.example, self.cloud
        groups = [dice.shuffled(group) for group in self.grouped(example.samples.points)]
        rows = [row for group in groups for row in group]
        for j in example.categorical:
            for row in dice.shuffled(rows)[: 1 + len(rows) // _CHANGED]:
                if sum(other[j] == row[j] for other in rows) > 1:
                    row[j] = dice.pick([other[j] for other in rows])
        if example.continuous:
            moved = cloud.in_numbers(cloud.stirred(dice, cloud.shift(dice), keeps_means_round=True))
            for row, numbers in zip(rows, (point for group in moved for point in group), strict=True):
                for j, number in zip(example.continuous, numbers, strict=True):
                    row[j] = number
        return groups

    def queries(self, draws: Draws) -> Rows:
        """A value that is unknown or was never seen is the point of the question, and stays."""
        example, dice, tallies = self.example, draws.dice("query"), self.example.tallies
        groups = self.grouped(draws.fresh.get("samples", example.samples.points))
        groups = in_class_order(draws.fresh.get("classes", groups))
        queries = [list(query) for query in example.samples.queries]
        for query in queries:
            for j in (j for j in example.categorical if tallies.is_seen(j, query[j])):
                query[j] = dice.pick([value for value in tallies.values[j] if tallies.is_seen(j, value)])
            if example.continuous and all(query[j] is not None for j in example.continuous):
                (numbers,) = self.cloud.among(self.measurements([[query]])[0], self.measurements(groups), dice)
                for j, number in zip(example.continuous, numbers, strict=True):
                    query[j] = number
        return queries

    def traits(self, problem: NaiveBayes, work: Recorder, outcome: Best) -> Traits:
        queries, tallies = problem.samples.queries, problem.tallies
        ruled_out = [
            sum(any(tallies.count(c, j, query[j]) == 0 for j in known) for c in problem.classes)
            for query in queries
            for known in [[j for j in problem.categorical if query[j] is not None]]
        ]
        return Traits(
            form={"number of classes with a count of 0": tuple(sorted(ruled_out))},
            flaws={
                "a tie": any(len(best) > 1 for best in outcome),
                "a query point at a sample": not set(queries).isdisjoint(problem.samples.points),
                "a repeated query point": len(set(queries)) < len(queries),
                "a variance of 0": 0 in scalars(work.values.get("variances", [])),
            },
        )


VARIETY = NaiveBayesVariety
