"""The closing checks that both Gaussian classifiers share, each under the name of the value that it vouches for."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from solver.exact import linear
from solver.exact.compare import equal, sample_values
from solver.exact.numeric import approximate
from solver.exact.values import ONE, ZERO, Scalar, Vector
from solver.kinds import statistics
from solver.kinds.features import points_worked_on
from solver.kinds.gaussian.functions import Found, at_point
from solver.kinds.gaussian.model import Fit, GaussianModel, members
from solver.kinds.gaussian.posteriors import posterior_from_scores
from solver.kinds.gaussian.quadratics import Quadratic
from solver.steps.formula import Call, Dot, Labelled, OuterSum, Quantity, Term, Worked, total
from solver.steps.recorder import Equality, Recorder, agree, confirm

_AGREED_DIGITS = 30


class Check(NamedTuple):
    equality: Equality
    point: Vector = ()
    """Where it is made."""


def check_model(problem: GaussianModel[Any, Any], work: Recorder) -> dict[str, Check]:
    checks = {}
    samples = replace(problem.samples, points=tuple(points_worked_on(problem.samples, work)))
    for c in problem.classes if samples.points else ():
        points, mean = members(samples, c), work.quantity(f"m{c + 1}")
        checks[f"m{c + 1}"] = statistics.check_mean(c, points, mean)
        if (name := f"Sigma{c + 1}") in work:
            checks[name] = statistics.check_scatter(c, points, mean, work.quantity(name), problem.divisor)
    if samples.points and problem.pooled and "Sigma" in work:
        moments = Labelled(r"\sum \mathbf{x}\mathbf{x}^T", Quantity(linear.outer_sum(samples.points)))
        sizes = [statistics.class_size(c, samples.labels.count(c)) for c in problem.classes]
        within = moments - Worked(total(size * OuterSum([work.quantity(f"m{c + 1}")]) for c, size in enumerate(sizes)))
        count = Quantity(ONE * len(samples.points), "N")
        if problem.divisor != "none":
            within = 1 / (count if problem.divisor == "N" else count - len(sizes)) * within
        checks["Sigma"] = agree(within, work.quantity("Sigma"), "the pooled covariance differs by moments")
    for n in ("", *(c + 1 for c in problem.classes)):
        if f"Sigma_inv{n}" in work:
            checks[f"Sigma_inv{n}"] = statistics.check_inverse(*map(work.quantity, (f"Sigma{n}", f"Sigma_inv{n}")))
    return {name: Check(equality) for name, equality in checks.items()}


def check_functions(
    problem: GaussianModel[Any, Any],
    work: Recorder,
    found: Found,
    by_definition: Callable[[Fit, int, int | None, Vector], Term],
) -> dict[str, Check]:
    """The multiplied-out functions against their definitions: gi - gj at a point, or gi alone where j is None."""
    fit, samples, checks = found.fit, problem.samples, {}
    if fit is None:
        return {}
    given, mapped = [*samples.queries, *samples.points][:1], [*fit.samples.queries, *fit.samples.points][:1]
    point, worked_on = (given[0], mapped[0]) if given else (tuple(ONE * (i + 1) for i in range(samples.dimension)),) * 2
    for c in problem.classes:
        if f"g{c + 1}" in work:
            value = Labelled(work[f"g{c + 1}"].name, at_point(work.values[f"g{c + 1}"], samples, point))
            checks[f"g{c + 1}"] = Check(agree(value, by_definition(fit, c, None, worked_on), "gi differs"), point)
    # No coordinate of this point is 0, so every coefficient counts.
    probe = tuple(ONE * (i + 2) ** 2 / 7 for i in range(samples.dimension))
    for ((i, j), boundary), function in zip(found.boundaries.items(), work.values.get("boundaries", ()), strict=False):
        confirm(_is_at(boundary, probe, by_definition(fit, i, j, probe)), "a boundary differs from its definition")
        name = r"g(\mathbf{x})" if "g" in work else rf"g_{{{i + 1}{j + 1}}}(\mathbf{{x}})"
        value = Labelled(name, at_point(function, samples, point))
        equality = agree(value, by_definition(fit, i, j, worked_on), "a boundary differs")
        checks.setdefault("g" if "g" in work else "boundaries", Check(equality, point))
    for threshold in work.values.get("thresholds", ()):
        confirm(equal(at_point(work.values["g"], samples, (threshold,)).value, ZERO), "g is not 0 at a threshold")
    if "x0" in work:
        m1, m2 = fit.means
        checks["w"] = Check(
            agree(fit.spreads[0].covariance * work.quantity("w"), m1 - m2, "w does not solve its system")
        )
        on_it = Dot(work.quantity("w"), work.quantity("x0")) + work.quantity("w0")
        checks["x0"] = Check(agree(on_it, Quantity(ZERO), "x0 is not on the boundary"))
    if fit.samples.queries:
        confirm(equal(work.values["d2"], fit.squared_distances(fit.samples.queries)), "a distance differs")
        x, m = Quantity(worked_on, r"\mathbf{x}"), fit.means[0]
        xx, xm, mm = (Worked(Dot(a, fit.weighted(0, b))) for a, b in ((x, x), (x, m), (m, m)))
        checks["d2"] = Check(agree(xx - 2 * xm + mm, Quantity(work.values["d2"][0][0]), "a distance differs"), point)
    return checks


def _is_at(function: Quadratic, point: Vector, expected: Term) -> bool:
    return equal(function.at([point])[0], expected.value)


def check_probabilities(problem: GaussianModel[Any, Any], work: Recorder, found: Found) -> dict[str, Check]:
    checks, fit = {}, found.fit
    if fit is not None and "error" in work and "x0" in work:
        w, w0 = work.quantity("w"), work.quantity("w0")
        deviation = Call("sqrt", Worked(Dot(w, fit.spreads[0].covariance * w)))
        first, second = (Worked(Dot(w, mean) + w0) for mean in fit.means)
        _agree_in_digits(Call("Phi", second / deviation), work.values["errors"][1], "an error differs")
        equality = _agree_in_digits(Call("Phi", -first / deviation), work.values["errors"][0], "an error differs")
        checks["errors"] = Check(equality)
    if fit is not None and problem.samples.queries:
        scores = list(map(Quantity, work.values["scores"][0]))
        # The last posterior is what the others leave.
        for c, (score, posterior) in enumerate(zip(scores[:-1], work.values["posteriors"][0], strict=False)):
            label = rf"\frac{{\exp(g_{{{c + 1}}})}}{{\sum_j \exp(g_j)}}"
            equality = _agree_in_digits(
                Labelled(label, posterior_from_scores(score, scores)), posterior, "a posterior differs"
            )
            checks.setdefault("posteriors", Check(equality, problem.samples.queries[0]))
    return checks


def _agree_in_digits(term: Term, value: Scalar, claim: str) -> Equality:
    """Far quicker than proving two nests of exponentials equal. Any symbols are given values."""
    values = sample_values(term.value.free_symbols | value.free_symbols, 1)
    left, right = (approximate(own.xreplace(values)) for own in (term.value, value))
    confirm(abs(left - right) <= abs(right) / 10**_AGREED_DIGITS, claim)
    return Equality(term, Quantity(value))
