"""Naive Bayes again from the samples: counted afresh, variances by moments, and each score as one fraction."""

from typing import TYPE_CHECKING, NamedTuple

from solver.exact.compare import compare
from solver.exact.values import ONE, ZERO, Scalar
from solver.kinds.bayes.naive_model import TWO_PI, Evidence, Joint, Ratio, exponent
from solver.steps.formula import Call, Quantity, Term, Worked, total
from solver.steps.recorder import Equality, Recorder, agree, confirm

if TYPE_CHECKING:
    from solver.kinds.bayes.naive import NaiveBayes


class Checks(NamedTuple):
    priors: Equality
    conditionals: list[Equality]
    means: list[Equality]
    variances: list[Equality]
    scores: list[list[Equality]]
    posteriors: list[Equality]


def check(problem: "NaiveBayes", work: Recorder, best: list[list[int]]) -> Checks:
    values, classes = work.values, problem.classes
    priors = agree(total(work.quantity(("priors", c)) for c in classes), Quantity(ONE), "the priors do not add up to 1")
    conditionals = [
        agree(total(map(Quantity, own)), Quantity(ONE), "a feature's probabilities do not add up to 1")
        for by_feature in values.get("conditionals", [])
        for own in by_feature
    ]
    means, variances = _check_normals(problem, work)
    queries = range(len(values.get("scores", [])))
    scores = [
        [agree(_score(problem, q, c, work), Quantity(values["scores"][q][c]), "a score differs") for c in classes]
        for q in queries
    ]
    posteriors = []
    for q in (q for q in queries if None not in values["posteriors"][q]):
        own, evidence = [Quantity(p) for p in values["posteriors"][q]], Evidence([score.left for score in scores[q]])
        posteriors.append(agree(Evidence(own), Quantity(ONE), "the posteriors do not add up to 1"))
        posteriors[-1].left.value = ONE  # which its untidied form does not show
        for score, posterior in zip(scores[q], own, strict=True):
            agree(Joint([posterior, evidence]), score.left, "a posterior is out of proportion")
    for again, tied in zip(scores, best, strict=False):
        sides = [compare(score.left.value, again[tied[0]].left.value) for score in again]
        confirm(max(sides) == 0 and [c for c in classes if sides[c] == 0] == tied, "another class is likelier")
    return Checks(priors, conditionals, means, variances, scores, posteriors)


def _check_normals(problem: "NaiveBayes", work: Recorder) -> tuple[list[Equality], list[Equality]]:
    means, variances, samples = [], [], problem.samples
    for c in problem.classes:
        for k, j in enumerate(problem.continuous):
            column = [Quantity(samples.points[i][j]) for i in samples.members(c)]
            centre = Quantity(work["means", c, k].value)
            deviations = total(Quantity((x - centre).value) for x in column)
            means.append(agree(deviations, Quantity(ZERO), "a mean is off centre"))
            if ("variances", c, k) in work:
                moments = Worked(total(x**2 for x in column)) - len(column) * centre**2
                by_moments = moments / (len(column) - (problem.divisor == "N-1"))
                variances.append(agree(by_moments, work.quantity(("variances", c, k)), "a variance differs by moments"))
    return means, variances


def _score(problem: "NaiveBayes", q: int, label: int, work: Recorder) -> Term:
    """All the counts over all the totals, and one exponential."""
    samples, added = problem.samples, problem.smoothing
    members, query = [samples.points[i] for i in samples.members(label)], samples.queries[q]
    extra = added if problem.smooths_priors else ZERO
    tops = [problem.priors[label] if problem.priors else len(members) + extra]
    bottoms = [] if problem.priors else [len(samples.points) + len(samples.names) * extra]
    normals = []
    for j in problem.known(q):
        if j in problem.continuous:
            k = problem.continuous.index(j)
            normals.append((query[j], work["means", label, k].value, work["variances", label, k].value))
        else:
            tops.append(sum(point[j] == query[j] for point in members) + added)
            bottoms.append(len(members) + added * len(problem.declared[j] or {point[j] for point in samples.points}))
    counted = Ratio(_multiplied(tops), _multiplied(bottoms)) if bottoms else _multiplied(tops)
    if not normals:
        return counted
    two_pi = TWO_PI if len(normals) == 1 else TWO_PI ** len(normals)
    scale = Call("sqrt", Joint([two_pi, *(Quantity(spread) for _, _, spread in normals)]))
    return Joint([counted, Ratio(Call("exp", -total(Quantity(exponent(*own).value) for own in normals)), scale)])


def _multiplied(numbers: list[Scalar]) -> Term:
    return Worked(Joint([Quantity(number) for number in numbers])) if len(numbers) > 1 else Quantity(numbers[0])
