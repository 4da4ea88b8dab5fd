"""Fresh numbers for the kinds that work with class means and scatter, whether those are given or estimated."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar

from solver.kinds.base import Outcome
from solver.kinds.base_sheet import Posed
from solver.kinds.base_variants import Drawer, Draws, SampleVariety, in_class_order
from solver.kinds.clouds import Cloud
from solver.kinds.fresh import Number
from solver.steps.recorder import Recorder


class StatisticsVariety(SampleVariety[Posed, Outcome]):
    FIELDS: ClassVar[tuple[str, ...]] = ("means", *SampleVariety.FIELDS)
    DRAWS_FIRST = True

    @cached_property
    def cloud(self) -> Cloud:
        return Cloud([[mean] for mean in self.example.means]) if self.example.means else super().cloud

    def drawers(self) -> dict[str, Drawer]:
        def means(draws: Draws) -> object:
            groups = self.cloud.stirred(dice := draws.dice("means"), self.cloud.shift(dice))
            return self.by_class("means", [mean for (mean,) in self.cloud.in_numbers(groups)])

        return super().drawers() | {"means": means}

    def groups_in(self, fresh: Mapping[str, Any]) -> Sequence[Sequence[Sequence[Number]]]:
        return [[mean] for mean in in_class_order(fresh["means"])] if "means" in fresh else super().groups_in(fresh)

    def has_less_round_means(self, work: Recorder) -> bool:
        def denominator(own: Recorder) -> int:
            means = (own.values[f"m{c + 1}"] for c in range(len(self.example.samples.names)))
            return max((entry.q for mean in means for entry in mean if entry.is_Rational), default=1)

        return not self.example.samples.features and denominator(work) > denominator(self.work)
