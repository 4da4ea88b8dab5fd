"""Densities in the form: for each class a name, a family and that family's parameters."""

from collections.abc import Mapping

from solver import limits
from solver.errors import ProblemError, quoted
from solver.kinds.bayes.densities import FAMILIES
from solver.spec.fields import by_known_name, one_of
from solver.spec.nodes import Node
from solver.web.entries import NOWHERE, listed, shown, text_node, value_in
from solver.web.outline import fields_in

PARAMETERS = {family: names for family, (names, _) in FAMILIES.items()} | {
    "formula": ("pdf", "support"),
    "pieces": ("pieces",),
}
Row = dict[str, str]


def rows_of(node: Node | None) -> list[Row]:
    """ProblemError where the file's densities have no such rows."""
    if node is None:
        return [_blank(), _blank()]
    named = node.content.items() if isinstance(node.content, dict) else (("", entry) for entry in node.entries)
    return [{"name": name} | _row(density) for name, density in named]


def _blank() -> Row:
    return {"name": "", "family": next(iter(FAMILIES))}


def _row(density: Node) -> Row:
    if not isinstance(density.content, dict):
        return {"family": "formula", "pdf": shown(density)}
    keys = fields_in(density)
    family = one_of(keys["family"], FAMILIES, "a family of densities") if "family" in keys else ""
    family = family or ("pieces" if "pieces" in keys else "formula")
    own = by_known_name(density, ("family", *PARAMETERS[family]), "a field of a density")
    return {name: shown(value) for name, value in own.items()} | {"family": family}


def rows_typed(inputs: Mapping[str, str]) -> list[Row]:
    """From inputs such as 0.mean, after any click on `add` or `remove`."""
    numbers = (str(i) for i in range(limits.CLASSES) if f"{i}.family" in inputs and str(i) != inputs.get("remove"))
    rows = [{k.removeprefix(f"{n}."): v for k, v in inputs.items() if k.startswith(f"{n}.")} for n in numbers]
    return [_blank() | row for row in rows if row["family"] in PARAMETERS] + [_blank()] * ("add" in inputs)


def value_of(rows: list[Row]) -> Node | None:
    densities = list(map(_density, rows))
    names = [row["name"].strip() or str(i + 1) for i, row in enumerate(rows)]
    if repeated := next((name for name in names if names.count(name) > 1), None):
        raise ProblemError(f"{quoted(repeated)} is given twice", "Give each a name of its own.")
    if any(row["name"].strip() for row in rows):
        return Node(dict(zip(names, densities, strict=True)), NOWHERE)
    return listed(densities) if rows else None


def _density(row: Row) -> Node:
    family = {"family": text_node(row["family"])} if row["family"] in FAMILIES else {}
    values = {name: value_in(row.get(name, "")) for name in PARAMETERS[row["family"]]}
    return Node(family | {name: value for name, value in values.items() if value}, NOWHERE)
