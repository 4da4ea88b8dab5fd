"""A cumulative potential as a coefficient for each sample, which finds signs quickly where formulas would swell."""

from collections.abc import Hashable, Sequence
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal, localcontext

import sympy

from solver.exact.compare import sign
from solver.exact.values import Scalar, Vector, tidy
from solver.kinds.training.potential_kernels import Exponential, Hermite

_ARITHMETIC = Context(prec=34, Emin=MIN_EMIN, Emax=MAX_EMAX)
_DOUBT = Decimal("1e-18")
"""Far more than the share of its terms' sizes that rounding can put into a sum."""


class Tally:
    def __init__(self, kernel: Hermite | Exponential, centres: Sequence[Vector], coefficients: Sequence[int]) -> None:
        self.kernel, self.centres, self.coefficients = kernel, centres, [0] * len(centres)
        self._estimates = self._sizes = [Decimal(0)] * len(centres)
        self._columns: dict[int, list[Decimal]] = {}
        self._can_estimate = all(x.is_number for centre in centres for x in centre) and (
            isinstance(kernel, Hermite) or kernel.alpha.is_number
        )
        for sample, coefficient in enumerate(coefficients):
            if coefficient:
                self.add(sample, coefficient)

    def add(self, sample: int, times: int) -> None:
        self.coefficients[sample] += times
        if not self._can_estimate:
            return
        with localcontext(_ARITHMETIC):
            if sample not in self._columns:
                self._columns[sample] = [self.kernel.estimate(point, self.centres[sample]) for point in self.centres]
            changes = [times * entry for entry in self._columns[sample]]
            self._estimates = [before + change for before, change in zip(self._estimates, changes, strict=True)]
            self._sizes = [before + abs(change) for before, change in zip(self._sizes, changes, strict=True)]

    def side(self, sample: int) -> int:
        """The sign at a sample: from the estimate where that leaves no doubt, and otherwise exactly."""
        estimate = self._estimates[sample]
        if estimate.copy_abs() > _ARITHMETIC.multiply(_DOUBT, self._sizes[sample]):
            return 1 if estimate > 0 else -1
        return sign(self.at(self.centres[sample]))

    def at(self, point: Vector) -> Scalar:
        net: dict[Scalar, int] = {}
        for centre, coefficient in zip(self.centres, self.coefficients, strict=True):
            if coefficient:
                potential = self.kernel.between(point, centre)
                net[potential] = net.get(potential, 0) + coefficient
        value = sympy.Add(*(coefficient * potential for potential, coefficient in net.items()))
        return tidy(value) if isinstance(self.kernel, Hermite) else value

    def state(self) -> Hashable:
        return self.kernel.state(self.centres, self.coefficients)
