"""The support vector machine's closing checks, which take nothing on trust from the search."""

from itertools import combinations
from typing import NamedTuple

from solver.exact import linear
from solver.exact.compare import compare, equal, sign
from solver.exact.values import ONE, ZERO, Matrix, Vector, tidy
from solver.kinds.features import sample_name
from solver.steps.formula import Call, Dot, Labelled, Quantity, Term, Worked, times, total
from solver.steps.recorder import Equality, Recorder, agree, confirm

_SPELLED_MULTIPLIERS = 3


class Checks(NamedTuple):
    gram: Equality | None
    hulls: tuple[Term, Term]
    """Each class's mean, weighted by the multipliers: the hulls' nearest points, or one that they share."""
    balance: Equality | None = None
    objectives: Equality | None = None
    """The primal one and the dual one."""
    distance: Equality | None = None
    other_w: Equality | None = None


def alpha_name(position: int) -> str:
    return rf"\alpha_{{{position + 1}}}"


def weighted_sum(alpha: Vector, x: Matrix, y: Vector | None) -> Term:
    """Σ α y x, without the terms that are 0."""

    def term(i: int) -> Term:
        weight, point = Quantity(alpha[i], alpha_name(i)), Quantity(x[i], sample_name(i))
        return weight * point if y is None else weight * Quantity(y[i], f"y_{{{i + 1}}}") * point

    return Labelled(r"\sum_i \alpha_i y_i \mathbf{x}_i", total(term(i) for i in _used(alpha)))


def is_a_proof(x: Matrix, y: Vector, multipliers: Vector) -> bool:
    if len(multipliers) != len(y) or set(map(sign, multipliers)) - {0} != {1}:
        return False
    return equal(linear.dot(multipliers, y), ZERO) and equal(weighted_sum(multipliers, x, y).value, (ZERO,) * len(x[0]))


def check_proof(x: Matrix, y: Vector, work: Recorder) -> Checks:
    multipliers = work.values["multipliers"]
    confirm(is_a_proof(x, y, multipliers), "the multipliers do not cancel")
    hulls = _weighted_means(multipliers, x, y, work)
    agree(*hulls, "the classes' hulls do not meet")
    return Checks(_check_gram(x, work), hulls)


def check_optimum(x: Matrix, y: Vector, other: Vector | None, work: Recorder) -> Checks:
    """Feasible primal and dual solutions with equal objectives are both optimal."""
    alpha, w, w0 = work.values["alpha"], work.quantity("w"), work.values["w0"]
    sides = [compare(tidy(own * (linear.dot(w.value, point) + w0)), ONE) for point, own in zip(x, y, strict=True)]
    confirm(min(sides) == 0, "a sample lies inside the margin, or none lies on it")
    confirm(work.values["support"] == [i + 1 for i, side in enumerate(sides) if not side], "the support differs")
    for own in filter(None, (alpha, other)):
        confirm(min(map(sign, own)) >= 0 and equal(linear.dot(own, y), ZERO), "the multipliers are not feasible")
        confirm(not any(sides[i] for i in _used(own)), "a sample beyond the margin has a multiplier")
    used, half = _used(alpha), Quantity(ONE / 2)
    balance = Labelled(r"\sum_i \alpha_i y_i", total(Quantity(alpha[i]) * Quantity(y[i]) for i in used))
    primal = Labelled(r"\frac{1}{2}\|\mathbf{w}\|^2", half * Dot(w, w))
    dual = Worked(total(Quantity(alpha[i]) for i in used)) - half * _quadratic_part(alpha, x, y)
    hulls = _weighted_means(alpha, x, y, work)
    p, q = (Quantity(mean.value, rf"\mathbf{{{name}}}") for mean, name in zip(hulls, "pq", strict=True))
    return Checks(
        _check_gram(x, work),
        hulls,
        agree(balance, Quantity(ZERO), "the multipliers do not balance"),
        agree(primal, Labelled(r"Q(\boldsymbol{\alpha})", dual), "the two objectives differ"),
        agree(Call("norm", Worked(p - q)), work.quantity("margin"), "the margin is not the hulls' distance"),
        agree(weighted_sum(other, x, y), w, "the other multipliers give another w") if other else None,
    )


def _quadratic_part(alpha: Vector, x: Matrix, y: Vector) -> Term:
    """Σ Σ α α y y xᵀx, with the two terms of a pair taken together."""

    def term(i: int, j: int) -> Term:
        product = Quantity(tidy(y[i] * y[j] * linear.dot(x[i], x[j])))
        return Quantity(alpha[i]) ** 2 * product if i == j else 2 * Quantity(alpha[i]) * Quantity(alpha[j]) * product

    used = _used(alpha)
    summed = total([*(term(i, i) for i in used), *(term(i, j) for i, j in combinations(used, 2))])
    return Worked(summed) if len(used) <= _SPELLED_MULTIPLIERS else Quantity(summed.value)


def _check_gram(x: Matrix, work: Recorder) -> Equality | None:
    if "gram" not in work:
        return None
    summed = Quantity(linear.total(x))
    by_rows = total(Quantity(linear.total(row)) for row in work.values["gram"])
    return agree(by_rows, Dot(summed, summed), "the inner products do not add up")


def _used(multipliers: Vector) -> list[int]:
    return [i for i, value in enumerate(multipliers) if value != 0]


def _weighted_means(multipliers: Vector, x: Matrix, y: Vector, work: Recorder) -> tuple[Term, Term]:
    def name(i: int) -> str:
        """The question gives that name to the sample before it is mapped."""
        return "" if "mapped_samples" in work.values else sample_name(i)

    def mean(side: int) -> Term:
        used = [i for i in _used(multipliers) if y[i] == side]
        whole = linear.total([multipliers[i] for i in used])
        return total(times(Quantity(tidy(multipliers[i] / whole)), Quantity(x[i], name(i))) for i in used)

    return mean(1), mean(-1)
