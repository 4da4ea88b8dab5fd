"""The closing check of the potential-function method, which does not retrace the run."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from solver.exact import linear
from solver.exact.compare import sign
from solver.exact.separation import Inseparable
from solver.exact.values import ONE, Scalar, Vector, X, tidy
from solver.kinds.features import general_point, points_worked_on, sample_name
from solver.kinds.training.augmenting import vanishing_sum
from solver.kinds.training.potential_kernels import Hermite, hermite_polynomial, point_in_both_classes, sum_of_multiples
from solver.kinds.training.potential_tally import Tally
from solver.steps.formula import Labelled, Quantity, Term
from solver.steps.recorder import Equality, Recorder, agree, confirm

if TYPE_CHECKING:
    from solver.kinds.training.potential import PotentialFunction, Run

_SAMPLES_PUT_IN = 12


class Checks(NamedTuple):
    recurrence: Equality | None
    """Of the highest Hermite polynomial."""
    symmetry: Equality
    """The first sample's potential at the last sample, and the other way round."""
    scores: dict[int, Term]
    """g with the coordinates put in: of every sample, or of a few if there are many."""
    misplaced: list[int]
    twins: tuple[int, int] | None = None
    """Samples of both classes at one point."""
    proof: Term | None = None
    """Where the Hermite terms cannot separate the classes, a sum of their values that is 0."""


def check_run(problem: "PotentialFunction", work: Recorder, run: "Run") -> Checks:
    kernel, points, labels = problem.kernel, problem.samples.points, problem.samples.labels
    centres, g = points_worked_on(problem.samples, work), work.values["g"]
    _require_the_sum(problem, g, centres, run.coefficients)
    tally, count = Tally(kernel, centres, run.coefficients), len(points)
    misplaced = [i for i in range(count) if tally.side(i) != problem.direction(i)]
    confirm(not misplaced or run.ending.reason != "converged", "a sample is misplaced")
    confirm(bool(misplaced) or not run.ending.repeat, "a solution gave a cycle")

    put_in = range(count) if count <= _SAMPLES_PUT_IN else sorted({0, 1, *misplaced[:1], count - 2, count - 1})
    scores = {i: problem.at(g, points[i]) for i in put_in}
    for i, score in scores.items():
        agree(score, Quantity(tally.at(centres[i])), f"g is off at sample {i + 1}")
        confirm((sign(score.value) != problem.direction(i)) == (i in misplaced), f"sample {i + 1} has another sign")
    recurrence = _recurrence(kernel) if isinstance(kernel, Hermite) else None
    checks = Checks(recurrence, _symmetry(problem, work), scores, misplaced)
    if not misplaced:
        return checks

    found = run.ending.proof or kernel.separation(centres, labels)
    if not isinstance(found, Inseparable):
        confirm(run.ending.repeat is None, "separable samples gave a cycle")
        return checks
    if twins := point_in_both_classes(centres, labels):
        return checks._replace(twins=twins)
    rows = [work.quantity(("term_values", i)) for i in range(count)]
    return checks._replace(proof=vanishing_sum(found, rows, [problem.direction(i) for i in range(count)]))


def _require_the_sum(
    problem: "PotentialFunction", g: Scalar, centres: Sequence[Vector], coefficients: Sequence[int]
) -> None:
    kernel, x = problem.kernel, general_point(problem.samples).value
    if isinstance(kernel, Hermite):
        rebuilt = linear.dot(kernel.state(centres, coefficients), kernel.terms(x))
    else:
        pairs = zip(coefficients, centres, strict=True)
        rebuilt = sum_of_multiples((c, kernel.formula(x, centre)) for c, centre in pairs if c)
    agree(Quantity(g), Quantity(rebuilt), "g is not the sum of its corrections")


def _symmetry(problem: "PotentialFunction", work: Recorder) -> Equality:
    points, last = problem.samples.points, len(problem.samples.points) - 1
    one, other = (
        Labelled(f"K({sample_name(i)}, {sample_name(j)})", problem.at(work.values["potentials"][j], points[i]))
        for i, j in ((last, 0), (0, last))
    )
    return agree(one, other, "the potential is not symmetric")


def _recurrence(kernel: Hermite) -> Equality:
    top = max(1, *map(max, kernel.orders))
    polynomials = [Quantity(hermite_polynomial(n), f"H_{{{n}}}(x)") for n in range(top + 1)]
    rebuilt = Quantity(tidy(2 * X)) * polynomials[top - 1]
    if top > 1:
        rebuilt -= Quantity(ONE * 2 * (top - 1)) * polynomials[top - 2]
    return agree(rebuilt, polynomials[top], "a Hermite polynomial is off")
