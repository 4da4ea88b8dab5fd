"""Variants of the scatter matrices: other samples, with means as round and eigenvalues as neat."""

from functools import cached_property
from math import lcm

from solver.exact import linear
from solver.exact.values import ONE, scalars
from solver.kinds.base_variants import SampleVariety, Traits, sample_flaws
from solver.kinds.clouds import Groups
from solver.kinds.extraction.neatness import first_neat, is_square, moments, neatness
from solver.kinds.extraction.scatter import Scatter
from solver.kinds.extraction.spectrum import Spectrum
from solver.kinds.fresh import Dice, as_fraction
from solver.steps.recorder import Recorder


class ScatterVariety(SampleVariety[Scatter, Spectrum | None]):
    FIELDS = ("classes", "samples")
    DRAWS_FIRST = True
    PIVOTAL = ("eigenvalues", "J2", "J3")

    @cached_property
    def has_a_neat_quadratic(self) -> bool:
        """Whether the example has several rational eigenvalues that are not 0, which is seldom so by chance."""
        eigenvalues = self.work.values.get("eigenvalues") if "characteristic" in self.work.needed else None
        return sum(bool(value.is_Rational and value) for value in eigenvalues or ()) > 1

    def fresh_groups(self, dice: Dice) -> Groups:
        cloud = self.cloud
        if not self.has_a_neat_quadratic:
            is_stirred = dice.between(0, 1) and self.work.values["Sw_inv"] is not None
            return cloud.stirred(dice, cloud.shift(dice), keeps_means_round=True) if is_stirred else self.apart(dice)
        has_two = min(len(cloud.axes), len(cloud.places) - 1) == 2 and not self.example.samples.features
        if has_two and all(prior.is_Rational for prior in self.work.values["priors"]):
            fresh = first_neat(lambda: self.apart(dice), self.has_rational_eigenvalues)
            if self.has_rational_eigenvalues(fresh):
                return fresh
        return cloud.sheared(dice)  # which changes no eigenvalue

    def apart(self, dice: Dice) -> Groups:
        """Each class keeps its shape, and so Sw its size, but moves on its own."""
        groups, axes = self.cloud.sheared(dice) if dice.between(0, 1) else self.cloud.turned(dice), self.cloud.axes
        moved = []
        for group in groups:
            columns = zip(axes, zip(*group, strict=True), strict=True)
            shift = [
                dice.between(max(-axis.reach(2), axis.least - min(own)), min(axis.reach(2), axis.most - max(own)))
                for axis, own in columns
            ]
            moved.append([tuple(x + by for x, by in zip(point, shift, strict=True)) for point in dice.shuffled(group)])
        return moved

    def has_rational_eigenvalues(self, groups: Groups) -> bool:
        """Where just two are not 0, the square of their difference is 2 tr A² - (tr A)²."""
        priors, size = self.work.values["priors"], range(len(self.cloud.axes))
        common = lcm(*(prior.q * len(group) ** 2 for prior, group in zip(priors, groups, strict=True)))
        weights = [prior.p * common // (prior.q * len(group) ** 2) for prior, group in zip(priors, groups, strict=True)]
        classes = [
            (weight, len(group), list(map(sum, zip(*group, strict=True))), moments(group))
            for weight, group in zip(weights, groups, strict=True)
        ]
        centre = [sum(weight * count * sums[i] for weight, count, sums, _ in classes) for i in size]
        within = tuple(
            tuple(ONE * sum(weight * own[i][j] for weight, _, _, own in classes) for j in size) for i in size
        )
        between = tuple(
            tuple(
                ONE
                * (common * sum(weight * sums[i] * sums[j] for weight, _, sums, _ in classes) - centre[i] * centre[j])
                for j in size
            )
            for i in size
        )
        product = linear.multiply(linear.inverse(within), between)
        squares = linear.total(list(map(linear.dot, product, linear.transpose(product))))
        trace = linear.total([product[i][i] for i in size])
        return trace**2 != squares and is_square(as_fraction(2 * squares - trace**2))

    def traits(self, problem: Scatter, work: Recorder, outcome: Spectrum | None) -> Traits:
        values = work.values
        eigenvalues = values.get("eigenvalues") if "characteristic" in work.needed else None
        return Traits(
            form={"sort of eigenvalues": neatness(eigenvalues or []), "rank of Sw": values["Sw_inv"] is None},
            flaws=sample_flaws(problem)
            | {
                "a 0 in Sw": 0 in scalars(values["Sw"]),
                "a 0 in Sb": 0 in scalars(values["Sb"]),
                "less round means": _denominator(work, problem) > _denominator(self.work, problem),
            },
        )


def _denominator(work: Recorder, problem: Scatter) -> int:
    means = scalars([work.values[f"m{c + 1}"] for c in range(len(problem.samples.names))])
    return max((entry.q for entry in means if entry.is_Rational), default=1)


VARIETY = ScatterVariety
