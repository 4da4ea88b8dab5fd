"""The greatest of several scores, where each may be a long sum of exponentials or logarithms."""

from collections.abc import Sequence

import mpmath

from solver.exact.compare import least
from solver.exact.numeric import approximate
from solver.exact.values import Scalar

_NEAR_TIE = 1e-10


def greatest(scores: Sequence[Scalar]) -> list[int]:
    """Their positions. Only those that nearly tie are compared exactly, which is slow."""
    rivals = list(range(len(scores)))
    if all(score.is_number for score in scores) and not all(score.is_Rational for score in scores):
        sizes = list(map(approximate, scores))
        if all(mpmath.isfinite(size) and not size.imag for size in sizes):
            rivals = [c for c in rivals if max(sizes) - sizes[c] <= abs(max(sizes)) * _NEAR_TIE]
    return rivals if len(rivals) == 1 else [rivals[k] for k in least([-scores[c] for c in rivals])]
