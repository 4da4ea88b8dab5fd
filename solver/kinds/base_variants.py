"""What a kind provides for `vary`: fresh numbers, and the traits by which a variant is as hard as its example."""

import re
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias

from solver.exact.compare import equal
from solver.exact.values import ZERO, scalars
from solver.kinds.base import Outcome, SampleProblem
from solver.kinds.base_sheet import Posed
from solver.kinds.clouds import Cloud, Groups
from solver.kinds.fresh import Dice, Number
from solver.spec.fields import Fields
from solver.steps.recorder import Recorder

_TRIES = 5


class Draws(NamedTuple):
    """Those of one candidate."""

    dice: Callable[[str], Dice]
    """A field's. They fall alike each time that they are asked for, and in every part that has the field."""
    fresh: dict[str, Any]
    """The fields drawn so far, in the order of `Variety.FIELDS`."""


Drawer: TypeAlias = Callable[[Draws], Any]


class Traits(NamedTuple):
    """Each under the words that a message names it with."""

    counts: Mapping[str, int] = {}
    """A variant's may differ from the example's by one."""
    form: Mapping[str, Hashable] = {}
    """A variant's must be the same."""
    flaws: Mapping[str, bool] = {}
    """A variant may have only those that the example has."""


class Variety(Generic[Posed, Outcome]):
    FIELDS: ClassVar[tuple[str, ...]] = ()
    """Those that `drawers` has."""
    COST: ClassVar[int] = 1
    """How much sooner the search for a variant is given up, since each candidate takes that much longer."""
    DRAWS_FIRST: ClassVar[bool] = False
    """Whether it draws what it shares with other parts, since it needs more of those numbers than they do."""
    PIVOTAL: ClassVar[tuple[str, ...]] = ()
    """Values that papers should not share, whatever else differs. So they may have two digits for the example's one."""

    def __init__(self, example: Posed, work: Recorder, fields: Fields) -> None:
        self.example, self.work, self.fields = example, work, fields

    def drawers(self) -> dict[str, Drawer]:
        """For each field that can vary, what draws its fresh numbers."""
        return {}

    def traits(self, problem: Posed, work: Recorder, outcome: Outcome) -> Traits:
        return Traits()

    def in_decimals(self, field: str) -> bool:
        """A query is drawn on the samples' grid, and so is written as they are."""
        names = [field, *["samples", "classes"] * (field == "query")]
        typed = (str(self.fields[name].plain()) for name in names if name in self.fields)
        return any(re.search(r"\d[.．。]\d|\.\d|[%％]", text) for text in typed)

    def by_class(self, field: str, entries: list[Any]) -> Any:
        """As a list, or as a mapping by name if the example has one."""
        if isinstance(self.fields[field].content, dict):
            return dict(zip(self.example.decision_names, entries, strict=False))
        return entries


class SampleVariety(Variety[Posed, Outcome]):
    """For the kinds that start from labelled samples."""

    FIELDS: ClassVar[tuple[str, ...]] = ("classes", "samples", "query")
    example: Any

    @cached_property
    def cloud(self) -> Cloud:
        samples = self.example.samples
        return Cloud([[samples.points[i] for i in samples.members(label)] for label in range(len(samples.names))])

    def fresh_groups(self, dice: Dice) -> Groups:
        return self.cloud.stirred(dice, self.cloud.shift(dice))

    def turned(self, dice: Dice) -> Groups | None:
        """The example mirrored at random, to be stirred around. Named measurements keep their sides."""
        return None if self.example.samples.columns else self.cloud.turned(dice)

    def drawers(self) -> dict[str, Drawer]:
        samples, cloud = self.example.samples, self.cloud

        def groups(dice: Dice) -> list[list[list[Number]]]:
            """The example in another order would be nothing new."""
            drawn = (self.fresh_groups(dice) for _ in range(_TRIES))
            fresh = next((own for own in drawn if list(map(set, own)) != list(map(set, cloud.places))), cloud.places)
            return cloud.in_numbers(fresh)

        def as_listed(draws: Draws) -> object:
            members = list(map(iter, groups(draws.dice("samples"))))
            return [next(members[label]) for label in samples.labels]

        return {
            "classes": lambda draws: self.by_class("classes", groups(draws.dice("classes"))),
            "samples": as_listed,
            "query": lambda draws: cloud.among(samples.queries, self.groups_in(draws.fresh), draws.dice("query")),
        }

    def groups_in(self, fresh: Mapping[str, Any]) -> Sequence[Sequence[Sequence[Number]]]:
        """The points of each class as they now are."""
        if "samples" in fresh:
            samples = self.example.samples
            return [[fresh["samples"][i] for i in samples.members(label)] for label in range(len(samples.names))]
        return in_class_order(fresh.get("classes", self.cloud.groups))


def in_class_order(entries: Any) -> list[Any]:
    return list(entries.values() if isinstance(entries, dict) else entries)


def sample_flaws(problem: SampleProblem[Any, Any]) -> dict[str, bool]:
    points, queries = problem.samples.points, problem.samples.queries
    return {
        "two samples at one point": len(set(points)) < len(points),
        "a query point at a sample or at another query": len({*points, *queries}) < len(set(points)) + len(queries),
    }


def has_zero(values: Any) -> bool:
    return any(equal(value, ZERO) for value in scalars(values))
