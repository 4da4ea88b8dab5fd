"""All the optimal multipliers: those α ≥ 0 on the margin's samples that have Σ α y x = w and Σ α y = 0."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from solver.exact import linear
from solver.exact.compare import by_value, sign
from solver.exact.separation import Inseparable, separate
from solver.exact.values import ONE, ZERO, Matrix, Scalar, Vector, tidy
from solver.kinds.training.svm_search import spread_out


class Optima(NamedTuple):
    points: Matrix
    y: Vector
    alpha: Vector
    """One of them, whose samples with α > 0 are affinely independent."""
    on_margin: Sequence[int]

    def column(self, i: int) -> Vector:
        column: Vector = linear.scale(self.y[i], (*self.points[i], ONE))
        return column

    def another(self) -> Vector | None:
        """There is one exactly when some change that raises a multiplier from 0 leaves both sums as they are."""
        used = [i for i in self.on_margin if sign(self.alpha[i])]
        if len(used) == len(self.on_margin):
            return None
        rows = [*map(self.column, self.on_margin), *(linear.negative(self.column(i)) for i in used)]
        found = separate(rows, [*(i not in used for i in self.on_margin), *[False] * len(used)])
        if not isinstance(found, Inseparable):
            return None
        count, split = len(self.y), len(self.on_margin)
        gains = spread_out(dict(zip(self.on_margin, found.multipliers[:split], strict=True)), count)
        change = linear.difference(gains, spread_out(dict(zip(used, found.multipliers[split:], strict=True)), count))
        step = min((tidy(-self.alpha[i] / change[i]) for i in used if sign(change[i]) < 0), key=by_value)
        other: Vector = linear.total([self.alpha, linear.scale(step, change)])
        return other

    def within(self, bounds: Mapping[int, tuple[Scalar, Scalar]]) -> Vector | None:
        """One whose entries lie between these bounds, if any does."""
        if any(sign(low) > 0 or sign(high) < 0 for i, (low, high) in bounds.items() if i not in self.on_margin):
            return None
        bounded = [i for i in self.on_margin if i in bounds]
        columns = [self.column(i) for i in self.on_margin]
        sums = linear.multiply(linear.transpose(columns), tuple(self.alpha[i] for i in self.on_margin))
        # Each bound is an equation with a slack, and the right-hand sides are the one column that must be used.
        limits = [(i, side, bound) for i in bounded for side, bound in zip((-ONE, ONE), bounds[i], strict=True)]
        rows = [
            *(
                (*column, *(side if i == j else ZERO for j, side, _ in limits))
                for i, column in zip(self.on_margin, columns, strict=True)
            ),
            *((*[ZERO] * len(sums), *slack) for slack in linear.identity(len(limits))),
            linear.negative((*sums, *(side * bound for _, side, bound in limits))),
        ]
        found = separate(rows, [*[False] * (len(rows) - 1), True])
        if not isinstance(found, Inseparable):
            return None
        scaled = linear.scale(1 / found.multipliers[-1], found.multipliers)
        return spread_out(dict(zip(self.on_margin, scaled, strict=False)), len(self.y))
