"""Values as a problem file would have them."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

import sympy

from solver.errors import Place
from solver.exact.grammar import Point
from solver.exact.rounding import terminating
from solver.sheets.loading import Part
from solver.spec.fields import Fields, Reader
from solver.spec.nodes import Node
from solver.spec.samples import TABLE_FIELDS, is_labelled

_PLACES = 300


def typed(value: Any, *, in_decimals: bool) -> str:
    if isinstance(value, Fraction):
        if value.denominator == 1:
            return str(value)
        value = sympy.Rational(value)
    if isinstance(value, Point):
        return f"({', '.join(typed(entry, in_decimals=in_decimals) for entry in value)})"
    if isinstance(value, str):
        return value
    if in_decimals and value.is_Rational and (decimal := terminating(value, _PLACES)) is not None:
        return f"{decimal:f}"
    if value.is_infinite:
        return "inf" if value > 0 else "-inf"
    return str(value.xreplace({sympy.E: sympy.Symbol("e")})).replace("**", "^")


def as_node(value: Any, place: Place, *, in_decimals: bool) -> Node:
    if isinstance(value, Mapping):
        return Node({key: as_node(entry, place, in_decimals=in_decimals) for key, entry in value.items()}, place)
    if isinstance(value, list | tuple) and not isinstance(value, Point):
        return Node([as_node(entry, place, in_decimals=in_decimals) for entry in value], place)
    return Node(None if value is None else typed(value, in_decimals=in_decimals), place)


def with_fields(part: Part, changed: Mapping[str, Node | None]) -> Part:
    """None removes a field. The part has not been read yet, so it shows no trace of how the old ones were typed."""
    old = part.fields
    given = {name: node for name, node in {**old.given, **changed}.items() if node is not None}
    reader = Reader(old.read.folder, old.read.symbols)
    return replace(part, fields=Fields(given, old.declared.values(), old.place, reader))


def with_its_table(part: Part) -> Part:
    """With the samples of its data file in its own fields, so that they can vary and a stored variant stands alone."""
    if "data" not in part.fields:
        return part
    # A query or a feature may hold drawn names, which cannot be read yet.
    fields = with_fields(part, {"query": None, "features": None}).fields
    has_labels = is_labelled(fields)
    samples, place = part.kind.samples_in(fields), fields.place_of("data")
    listed = {
        "samples": samples.points,
        **({"labels": [samples.names[label] for label in samples.labels]} if has_labels else {}),
        **({"names": samples.names} if "names" in fields else {}),
        "columns": samples.columns,
    }
    nodes = {name: as_node(value, place, in_decimals=not fields.typing.fractions) for name, value in listed.items()}
    return with_fields(part, dict.fromkeys(("data", *TABLE_FIELDS)) | nodes)
