"""The loss matrix and the decisions that it prices."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import sympy

from solver.exact import linear
from solver.exact.compare import equal
from solver.exact.values import ONE, ZERO, Matrix, Vector
from solver.kinds.base import Mistake
from solver.spec.fields import Field, Fields, folded
from solver.spec.labels import read_names
from solver.spec.samples import require_class_order
from solver.steps.formula import Quantity

LOSS_FIELDS = (Field("priors"), Field("loss"), Field("loss_rows", None, ("truth", "decision")), Field("actions"))
_MOST_EXTRA_ACTIONS = 10


@dataclass(frozen=True)
class Losses:
    by_decision: Matrix
    """A row for each decision and a column for each true class. The first decisions are the classes themselves."""
    actions: tuple[str, ...]
    rows: str | None
    """What a row stands for as the author wrote it, or None with no loss given."""

    def of(self, decision: int, truth: int) -> Quantity:
        """One loss, with its subscripts in the author's order."""
        i, j = (decision + 1, truth + 1) if self.rows == "decision" else (truth + 1, decision + 1)
        return Quantity(self.by_decision[decision][truth], rf"\lambda_{{{i}{',' * (max(i, j) > 9)}{j}}}")

    @property
    def as_typed(self) -> Matrix:
        return self.by_decision if self.rows == "decision" else linear.transpose(self.by_decision)

    def read_the_other_way(self) -> "Losses":
        return Losses(
            linear.transpose(self.by_decision), self.actions, "truth" if self.rows == "decision" else "decision"
        )


def zero_one(names: tuple[str, ...]) -> Losses:
    """Every error costs the same."""
    return Losses(tuple(tuple(ZERO if own == other else ONE for other in names) for own in names), names, None)


def misreadings(problem: Any, priors: Vector = ()) -> Iterator[Mistake]:
    """A problem with its `losses`, and any `priors`, as students mistake them."""
    losses, count = problem.losses, len(problem.losses.by_decision[0])
    if losses.rows and len(losses.actions) == count:
        turned = losses.read_the_other_way()
        if turned.by_decision != losses.by_decision:
            yield Mistake("loss-transposed", replace(problem, losses=turned), f"loss_rows: {turned.rows}")
        yield Mistake("loss-ignored", replace(problem, losses=zero_one(losses.actions)))
    if len(set(priors)) > 1:
        yield Mistake("priors-ignored", replace(problem, priors=(ONE / count,) * count))
        if count == 2:
            yield Mistake("priors-swapped", replace(problem, priors=priors[::-1]))


def read_losses(fields: Fields, names: tuple[str, ...]) -> Losses:
    count = len(names)
    if "loss" not in fields:
        return zero_one(_read_actions(fields, names, count))
    require_class_order(fields, names, "loss")
    _require_one_order(fields, names)
    matrix = fields.read.matrix(fields["loss"])
    rows = _meaning_of_rows(fields, matrix, names)
    by_decision = matrix if rows == "decision" else linear.transpose(matrix)
    if len(by_decision[0]) != count or not count <= len(by_decision) <= count + _MOST_EXTRA_ACTIONS:
        truths, decisions = ("column", "row") if rows == "decision" else ("row", "column")
        raise fields.error(
            "loss",
            f"a {len(matrix)} × {len(matrix[0])} loss does not fit {count} classes with loss_rows: {rows}",
            f"Give a {truths} for each class, and a {decisions} for each class and then each further decision.",
        )
    return Losses(by_decision, _read_actions(fields, names, len(by_decision)), rows)


def _require_one_order(fields: Fields, names: tuple[str, ...]) -> None:
    """The loss has no names, so it could follow either of two mappings that list the classes differently."""
    order = list(map(folded, names))
    for field, node in fields.given.items():
        own = list(map(folded, node.content)) if isinstance(node.content, dict) else order
        if own != order and set(own) == set(order) and "names" not in fields:
            raise fields.error(
                "loss",
                f"{field} lists the classes in another order, so it is not plain which order loss has",
                f"List them as {', '.join(names)} throughout.",
            )


def _meaning_of_rows(fields: Fields, matrix: Matrix, names: tuple[str, ...]) -> str:
    if "loss_rows" in fields:
        return fields.choice("loss_rows")
    if len(matrix) != len(matrix[0]) or len(matrix) != len(names):
        return "truth" if len(matrix) == len(names) else "decision"  # only one reading fits
    uneven = [
        (i, j) for i in range(len(matrix)) for j in range(i + 1, len(matrix)) if not equal(matrix[i][j], matrix[j][i])
    ]
    if not uneven:
        return "truth"
    i, j = uneven[0]
    cost = sympy.sstr(matrix[i][j])
    raise fields.error(
        "loss",
        "books differ on what a row of the loss matrix stands for, and here the answer depends on it",
        f"Add loss_rows: truth if assigning a sample of class {names[i]} to class {names[j]} costs {cost},\n"
        f"  or loss_rows: decision if assigning a sample of class {names[j]} to class {names[i]} costs {cost}.",
    )


def _read_actions(fields: Fields, names: tuple[str, ...], count: int) -> tuple[str, ...]:
    given = (
        read_names(fields["actions"]) if "actions" in fields else tuple(str(a + 1) for a in range(len(names), count))
    )
    actions = given if len(given) == count else names + given
    if len(actions) != count or len(set(actions)) != count:
        raise fields.error(
            "actions",
            f"actions does not name the {count} decisions, each once",
            "Name them all in order, or just those after the classes.",
        )
    if any(
        action in names and action != name for action, name in zip(actions, (*names, *[None] * count), strict=False)
    ):
        raise fields.error(
            "actions",
            "actions lists the classes in another order",
            "List the classes first, in their order, and lay the loss out so.",
        )
    return actions
