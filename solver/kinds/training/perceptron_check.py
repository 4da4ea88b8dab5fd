"""The perceptron's closing check, which does not retrace the run."""

from typing import TYPE_CHECKING, NamedTuple

from solver.exact import linear
from solver.exact.compare import compare, sign
from solver.exact.separation import Inseparable, Separable, separate
from solver.exact.values import ONE, ZERO, Vector
from solver.kinds.features import points_worked_on
from solver.kinds.stopping import Ending
from solver.kinds.training.augmenting import augmented, summed_by_class, vanishing_sum
from solver.steps.formula import Dot, Labelled, Quantity, Term, Worked, times, total
from solver.steps.recorder import Equality, Recorder, agree, confirm

if TYPE_CHECKING:
    from solver.kinds.training.perceptron import Perceptron


class Checks(NamedTuple):
    inputs: dict[str, Equality]
    """Of the normalised samples and the Gram matrix, for a question that goes no further."""
    corrections: Equality
    """The final weights, and the start plus each sample as often as it was added."""
    is_solution: bool
    """Whether the final weights satisfy every sample, as they may before a pass has confirmed it."""
    separating: Vector | None = None
    """Weights that put every sample on its own side: the final ones, or else ones found by linear programming."""
    scores: tuple[Term, ...] = ()
    """Those weights on each sample as given."""
    proof: Term | None = None
    """Where nothing separates the samples, a sum of them that is 0."""


def check_run(problem: "Perceptron", work: Recorder, ending: Ending) -> Checks:
    labels = problem.samples.labels
    y = [work.quantity(("normalized", i)) for i in range(len(labels))]
    points = points_worked_on(problem.samples, work)
    w = work.values["w"]
    converged = ending.reason == "converged" or not any(
        problem.is_mistake(i, linear.dot(w, row.value)) for i, row in enumerate(y)
    )
    checks = Checks(_inputs(problem, work, y, points), _corrections(problem, work, y), converged)
    rows = problem.toward_own_side(y)
    found = Separable(w) if converged else ending.proof or separate(rows, [True] * len(rows))
    if isinstance(found, Inseparable):
        return checks._replace(proof=_proof(problem, found, y))

    confirm(ending.repeat is None, "separable samples gave a cycle")
    scores = tuple(Dot(Quantity(found.w), Quantity(augmented(point, problem.bias))) for point in points)
    for i, score in enumerate(scores):
        side = compare(-score.value if labels[i] else score.value, problem.margin if converged else ZERO)
        confirm(side > 0 or (side == 0 and converged and not problem.is_strict(i)), f"sample {i + 1} is misplaced")
    # A convention that accepts a score of 0 can end the run on samples that nothing separates.
    if any(sign(score.value) == 0 for score in scores) and isinstance(
        found_strictly := separate(rows, [True] * len(rows)), Inseparable
    ):
        checks = checks._replace(proof=_proof(problem, found_strictly, y))
    return checks._replace(separating=found.w, scores=scores)


def _proof(problem: "Perceptron", found: Inseparable, y: list[Quantity]) -> Term:
    return vanishing_sum(found, y, [problem.direction(i) for i in range(len(y))])


def _corrections(problem: "Perceptron", work: Recorder, y: list[Quantity]) -> Equality:
    mistakes = work.values["mistakes"]
    in_order = [flag for flags in mistakes for flag in flags] if problem.mode == "batch" else mistakes
    tally = [sum(in_order[i :: len(y)]) for i in range(len(y))]
    added = [(problem.direction(i), times(Quantity(ONE * n), y[i])) for i, n in enumerate(tally) if n]
    start = Quantity(problem.start, r"\mathbf{w}(1)")
    rebuilt = problem.corrected(start, added, work) if added else start
    return agree(rebuilt, work.quantity("w"), "w is not the sum of its corrections")


def _inputs(problem: "Perceptron", work: Recorder, y: list[Quantity], points: list[Vector]) -> dict[str, Equality]:
    inputs = {"normalized": summed_by_class(y, points, problem.samples.labels, problem.bias, negate=problem.negate)}
    if "gram" in work:
        entries = Labelled(
            r"\sum_{i,j} G_{ij}", Worked(total(Quantity(linear.total(row)) for row in work.values["gram"]))
        )
        summed = Quantity(linear.total(points))
        inputs["gram"] = agree(entries, Dot(summed, summed), "the Gram matrix's sum is off")
    return inputs
