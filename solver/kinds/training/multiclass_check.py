"""The closing check of the perceptron for several classes, and whether any linear machine fits the samples."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from solver.exact import linear
from solver.exact.compare import compare, sign
from solver.exact.separation import Inseparable, Separable, TooDearError, separate
from solver.exact.values import ONE, ZERO, Matrix, Scalar, Vector
from solver.kinds.features import points_worked_on
from solver.kinds.stopping import Ending
from solver.kinds.training.augmenting import general_row, summed_by_class
from solver.steps.formula import At, Quantity, Sum, Term, times
from solver.steps.recorder import Equality, Recorder, agree, confirm

if TYPE_CHECKING:
    from solver.kinds.training.multiclass import MulticlassPerceptron

_EFFORT = 15_000_000
"""A few seconds of linear programming."""
_SETTING_UP = 30
"""The effort for each entry of its table."""


class Demand(NamedTuple):
    """That a sample's own class outscores another."""

    sample: int
    other: int


class Proof(NamedTuple):
    multipliers: dict[Demand, Scalar]
    factors: dict[int, Term]
    """What each class's weights are multiplied by in the sum of those demands, which is 0."""


class Checks(NamedTuple):
    rows: Equality
    corrections: list[Equality]
    """For each class, the start plus each sample as often as it was added, and the final weights."""
    is_solution: bool
    """Whether the final weights satisfy every sample, as they may before a pass has confirmed it."""
    machine: Matrix = ()
    """Weights that satisfy every sample: the final ones, or else any that linear programming finds."""
    scores: Matrix = ()
    """Their functions at each sample as given."""
    proof: Proof | None = None


def _demands(problem: "MulticlassPerceptron") -> list[Demand]:
    classes = range(len(problem.start))
    return [Demand(i, j) for i, label in enumerate(problem.samples.labels) for j in classes if j != label]


@lru_cache(maxsize=1)  # a run that reaches its limit has asked already
def separate_classes(problem: "MulticlassPerceptron", rows: Matrix) -> Separable | Inseparable | None:
    """None where that is too large to decide. Two classes that overlap settle it sooner, and with a shorter proof."""
    classes, demands = range(len(problem.start)), _demands(problem)
    by_pair: dict[tuple[int, ...], list[Demand]] = {}
    for demand in demands if len(classes) > 2 else ():
        by_pair.setdefault(tuple(sorted((problem.samples.labels[demand.sample], demand.other))), []).append(demand)
    for pair, own in by_pair.items():
        if isinstance(found := _meet(problem, rows, pair, own, _EFFORT // len(by_pair)), Inseparable):
            multipliers = dict(zip(own, found.multipliers, strict=True))
            return Inseparable(tuple(multipliers.get(demand, ZERO) for demand in demands))
    return _meet(problem, rows, classes, demands, _EFFORT)


def _meet(
    problem: "MulticlassPerceptron", rows: Sequence[Vector], classes: Sequence[int], demands: list[Demand], effort: int
) -> Separable | Inseparable | None:
    """By Kesler's construction: a long row for each demand. The last class's weights can be taken as 0."""
    labels, zeros = problem.samples.labels, (ZERO,) * len(rows[0])
    if len(demands) * (len(classes) - 1) * len(zeros) * _SETTING_UP > effort:
        return None

    def long_row(i: int, other: int) -> Vector:
        blocks = {labels[i]: rows[i], other: linear.negative(rows[i])}
        return tuple(entry for j in classes[:-1] for entry in blocks.get(j, zeros))

    strict = [not problem.wins_a_tie(labels[i], other) for i, other in demands]
    try:
        return separate([long_row(*demand) for demand in demands], strict, effort)
    except TooDearError:
        return None


def check_run(problem: "MulticlassPerceptron", work: Recorder, ending: Ending) -> Checks:
    samples = problem.samples
    y = [work.quantity(("augmented", i)) for i in range(len(samples.labels))]
    rows = summed_by_class(y, points_worked_on(samples, work), samples.labels, problem.bias, negate=False)
    machine = tuple(work.values["W"])
    scores = _at_the_samples(problem, work.values["functions"])
    checks = Checks(rows, _corrections(problem, work, y), _are_satisfied(problem, scores))
    if checks.is_solution:
        return checks._replace(machine=machine, scores=scores)
    confirm(ending.reason != "converged", "the final weights misplace a sample")
    found = ending.proof or separate_classes(problem, tuple(row.value for row in y))
    if found is None:
        return checks
    if isinstance(found, Inseparable):
        return checks._replace(proof=_proof(problem, found, y))

    size, general = len(y[0].value), general_row(samples, problem.bias).value
    machine = (*(found.w[i : i + size] for i in range(0, len(found.w), size)), (ZERO,) * size)
    scores = _at_the_samples(problem, linear.multiply(machine, general))
    confirm(_are_satisfied(problem, scores), "the weights from linear programming misplace a sample")
    return checks._replace(machine=machine, scores=scores)


def _at_the_samples(problem: "MulticlassPerceptron", functions: Sequence[Scalar]) -> Matrix:
    points = (dict(zip(problem.variables, x, strict=True)) for x in problem.samples.points)
    return tuple(tuple(At(function, point).value for function in functions) for point in points)


def _are_satisfied(problem: "MulticlassPerceptron", scores: Matrix) -> bool:
    labels = problem.samples.labels
    return all(
        compare(scores[i][labels[i]], scores[i][other]) >= (0 if problem.wins_a_tie(labels[i], other) else 1)
        for i, other in _demands(problem)
    )


def _proof(problem: "MulticlassPerceptron", found: Inseparable, y: list[Quantity]) -> Proof:
    labels = problem.samples.labels
    used = {demand: m for demand, m in zip(_demands(problem), found.multipliers, strict=True) if sign(m)}
    confirm(all(sign(m) > 0 for m in used.values()), "the proof has a negative multiplier")
    confirm(not all(problem.wins_a_tie(labels[i], other) for i, other in used), "the proof has no strict inequality")
    terms: dict[int, list[tuple[int, Term]]] = {}
    for (i, other), multiplier in used.items():
        for label, direction in ((labels[i], 1), (other, -1)):
            terms.setdefault(label, []).append((direction, times(Quantity(multiplier), y[i])))
    zero = Quantity((ZERO,) * len(y[0].value))
    return Proof(used, {j: agree(Sum(terms[j]), zero, "the proof's sum is not 0").left for j in sorted(terms)})


def _corrections(problem: "MulticlassPerceptron", work: Recorder, y: list[Quantity]) -> list[Equality]:
    tallies: list[Counter[int]] = [Counter() for _ in problem.start]
    for k, scores in enumerate(work.values["scores"]):
        if work.values["mistakes"][k]:
            label = problem.samples.labels[i := k % len(y)]
            tallies[label][i] += 1
            for rival in problem.rivals(scores, label):
                tallies[rival][i] -= 1
    equalities = []
    for j, tally in enumerate(tallies):
        final = work.quantity(("W", j))
        added = [(1 if n > 0 else -1, times(Quantity(ONE * abs(n)), y[i])) for i, n in sorted(tally.items())]
        if added and problem.rate != 1:
            added = [(1, Quantity(problem.rate, r"\rho") * Sum(added))]
        rebuilt = Sum([(1, Quantity(problem.start[j], f"{final.name}(1)")), *added])
        equalities.append(agree(rebuilt, final, "the weights are not the sum of their corrections"))
    return equalities
