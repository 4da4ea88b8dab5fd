"""A Parzen estimate by another route: from the samples around a point, with no u and no table of windows."""

from typing import TYPE_CHECKING, NamedTuple

import sympy

from solver.exact.charts import Interval
from solver.exact.compare import compare, sample_values
from solver.exact.piecewise import Piece
from solver.exact.ranking import greatest
from solver.exact.values import ONE, Scalar, Variable, Vector, X, scalars, tidy
from solver.kinds.base import break_tie, name_of
from solver.kinds.distances import separation
from solver.kinds.estimation.windows import Window, numerical_bell, product
from solver.kinds.features import points_worked_on
from solver.steps.formula import Call, Quantity, Term, total
from solver.steps.recorder import Recorder, agree, confirm

if TYPE_CHECKING:
    from solver.kinds.estimation.parzen import Outcome, Parzen


class Recount(NamedTuple):
    point: Vector
    label: int
    near: list[int]
    """The samples that count."""
    density: Term


class Checks(NamedTuple):
    at_queries: list[Recount]
    at_samples: list[Recount]
    """Of each class's formula, at its first sample."""
    stand_ins: dict[Scalar, Scalar]
    """The numbers that the symbols were given for that."""
    areas: list[Term]


def recount(window: Window, point: Vector, label: int, members: dict[int, Vector]) -> Recount:
    h, count, dimension = Quantity(window.width), Quantity(ONE * len(members)), len(point)

    def power(base: Term, exponent: int) -> Term:
        return base**exponent if exponent > 1 else base

    if window.shape == "normal":
        squares = (Quantity(separation(point, sample, "euclidean").value) for sample in members.values())
        if window.is_numerical:
            unit = window.width**2
            heights = total(Quantity(numerical_bell(square.value / unit, dimension)) for square in squares)
            return Recount(point, label, list(members), heights / (count * power(h, dimension)))
        spread = Quantity((2 * h**2).value)
        bells = total(Call("exp", -(square / spread)) for square in squares)
        scale = power(Quantity(sympy.sqrt(2 * sympy.pi)) * h, dimension)
        return Recount(point, label, list(members), 1 / (count * scale) * bells)
    least_room = int(window.shape != "box" or window.edge == "outside")
    near = [
        i
        for i, sample in members.items()
        if all(
            min(compare(own, x - window.reach), compare(x + window.reach, own)) >= least_room
            for x, own in zip(point, sample, strict=True)
        )
    ]
    if window.shape == "box":
        return Recount(point, label, near, Quantity(ONE * len(near)) / (count * power(h, dimension)))
    gaps = ([separation((x,), (own,), "manhattan") for x, own in zip(point, members[i], strict=True)] for i in near)
    tents = total(product([Quantity((h - gap).value) for gap in own]) for own in gaps)
    return Recount(point, label, near, 1 / (count * h ** (2 * dimension)) * tents)


def best_classes(problem: "Parzen", recounts: list[Recount]) -> list[int]:
    priors = problem.priors or problem.samples.frequencies
    return greatest([prior * again.density.value for prior, again in zip(priors, recounts, strict=True)])


def has_a_tie(problem: "Parzen") -> bool:
    samples = problem.samples
    classes = [{i: samples.points[i] for i in samples.members(label)} for label in problem.classes]
    at_queries = ([recount(problem.kernel, query, *own) for own in enumerate(classes)] for query in samples.queries)
    return any(len(best_classes(problem, recounts)) > 1 for recounts in at_queries)


def check_estimates(problem: "Parzen", work: Recorder, outcome: "Outcome") -> Checks:
    samples, window, values = problem.samples, problem.kernel, work.values
    points = points_worked_on(samples, work)
    classes = [{i: points[i] for i in samples.members(label)} for label in problem.classes]

    def decision(recounts: list[Recount]) -> str | None:
        return name_of(break_tie(best_classes(problem, recounts), problem.ties), samples.names)

    at_queries = []
    for q, query in enumerate(values.get("mapped", samples.queries)):
        recounts = [recount(window, query, *own) for own in enumerate(classes)]
        for label, again in enumerate(recounts):
            key = ("densities", q, label) if problem.classifies else ("density", q)
            agree(again.density, work.quantity(key), f"the estimate at query {q + 1} differs")
        if ("decisions", q) in work:
            confirm(decision(recounts) == values["decisions"][q], "a decision differs")
        at_queries += recounts
    for region in outcome.regions:
        recounts = [recount(window, (region.interval.simple_point(),), *own) for own in enumerate(classes)]
        position = sum(compare(threshold, region.interval.low) <= 0 for threshold in values["thresholds"])
        confirm(decision(recounts) == values["regions"][position], "a region has another decision")
    if "formula" not in values:
        return Checks(at_queries, [], {}, [])
    for label, estimate in enumerate(outcome.estimates):
        for (low, high), formula, signs in estimate.pieces:
            ends = [end for end, sign in zip((low, high), signs, strict=True) if sign == "≤"]
            for x in ends or [Interval(low, high).simple_point()]:
                again = recount(window, (x,), label, classes[label])
                agree(again.density, Quantity(formula.xreplace({X: x})), "a piece has another value")
    areas = [_area(estimate.pieces) for estimate in outcome.estimates if estimate.pieces]
    return Checks(at_queries, *_at_samples(problem, work, classes), areas)


def _area(pieces: list[Piece]) -> Term:
    """Each piece is straight, so its area is its length times its height at the middle."""
    area = total(
        Quantity(tidy(high - low)) * Quantity(tidy(formula.xreplace({X: (low + high) / 2})))
        for (low, high), formula, _ in pieces
        if formula != 0 and low != high
    )
    return agree(area, Quantity(ONE), "the area under an estimate is not 1").left


def _at_samples(
    problem: "Parzen", work: Recorder, classes: list[dict[int, Vector]]
) -> tuple[list[Recount], dict[Scalar, Scalar]]:
    samples = problem.samples
    symbols = sympy.Tuple(problem.width, *scalars((samples.points, samples.features))).free_symbols
    stand_ins = sample_values(symbol for symbol in symbols if not isinstance(symbol, Variable))

    def in_numbers(point: Vector) -> Vector:
        return tuple(entry.xreplace(stand_ins) for entry in point)

    window, recounts = problem.kernel._replace(width=problem.width.xreplace(stand_ins)), []
    for label, own in enumerate(classes):
        first, members = min(own), {i: in_numbers(point) for i, point in own.items()}
        recounts.append(recount(window, members[first], label, members))
        if work.values["formula"] is None:
            gaps = (zip(members[first], point, strict=True) for point in members.values())
            heights = total(window.height(tuple(tidy((x - c) / window.width) for x, c in gap)) for gap in gaps)
            value = heights.value / (len(members) * window.width**samples.dimension)
        else:
            at = dict(zip(samples.variables, in_numbers(samples.points[first]), strict=True))
            value = scalars(work.values["formula"])[label].xreplace(stand_ins | at)
        agree(recounts[-1].density, Quantity(tidy(value)), "the formula has another value at a sample")
    return recounts, stand_ins
