"""The JSON Schema of problem files, made from the kinds' own fields. docs/problem.schema.json is printed from here."""

import json
from typing import Any

from solver.document.wording import DEFAULT_LANGUAGE, Wording, languages
from solver.kinds import KINDS, problem_type
from solver.kinds.bayes.densities import FAMILIES
from solver.sheets.loading import COMMON_FIELDS, FIGURE, HEADER, SHEET_FIELDS
from solver.spec.fields import FLAGS, SYMBOL_SORTS, Field

Schema = dict[str, Any]

# A number may be typed as text, such as 1/3, and a list as text, such as (1, 2)^T.
_NUMBER: Schema = {"type": ["number", "string", "null"]}
_DATA: Schema = {"type": ["array", "object", "number", "string", "null"]}
_FAMILIES = [
    {
        "if": {"type": "object", "properties": {"family": {"const": family}}, "required": ["family"]},
        "then": {"properties": {"family": True} | dict.fromkeys(names, _NUMBER), "additionalProperties": False},
    }
    for family, (names, _) in FAMILIES.items()
]
_DENSITY: Schema = {
    "properties": {"family": {"enum": list(FAMILIES)}, "pdf": _NUMBER, "support": _DATA, "pieces": _DATA},
    "allOf": _FAMILIES,
}


def _shapes() -> dict[str, Schema]:
    return dict.fromkeys(
        (
            "title",
            "number",
            "text",
            "note",
            "answer",
            "marks",
            "image",
            "rate",
            "margin",
            "k",
            "max_passes",
            "data",
            "space",
            *HEADER,
        ),
        _NUMBER,
    ) | {
        "kind": {"enum": list(KINDS)},
        "language": {"enum": languages()},
        "vary": {"type": ["boolean", "string", "array", "null"]},
        "draw": {"type": ["object", "null"]},
        "require": {"type": ["string", "array", "null"], "items": {"type": "string"}},
        "symbols": {"type": ["object", "null"], "additionalProperties": {"enum": list(SYMBOL_SORTS)}},
        "notation": {"type": ["object", "null"], "additionalProperties": {"type": "string"}},
        "densities": _DATA
        | {"items": {"$ref": "#/definitions/density"}, "additionalProperties": {"$ref": "#/definitions/density"}},
        "parts": {"type": "array", "minItems": 1, "items": {"$ref": "#/definitions/part"}},
    }


def _property(field: Field, wording: Wording) -> Schema:
    shape = {"enum": [*field.choices, None]} if field.choices else _shapes().get(field.name, _DATA)
    if field.default in FLAGS:
        shape = {"enum": [True, False, "yes", "no", "on", "off", None]}
    default = f" Default: {field.default}." if field.default else ""
    return {"description": wording[f"fields.{field.name}"] + default, **shape}


def _fields_of(*kinds: str) -> Schema:
    """The fields that any of these kinds takes, and no others."""
    properties: Schema = {}
    for kind in kinds:
        for field in (*COMMON_FIELDS, *problem_type(kind).FIELDS):
            own = _property(field, Wording(DEFAULT_LANGUAGE, kind))
            if "enum" in own and field.name in properties:
                own["enum"] = list(dict.fromkeys([*properties[field.name]["enum"], *own["enum"]]))
            properties[field.name] = own
    values = {"enum": list(dict.fromkeys([*(name for kind in kinds for name in problem_type(kind).VALUES), FIGURE]))}
    if "parameter" not in properties:  # with which an author names a value
        properties["ask"] |= {"items": values, "propertyNames": values}
    return {"type": "object", "properties": properties, "additionalProperties": False}


def schema() -> Schema:
    by_kind = [
        {
            "if": {"properties": {"kind": {"const": kind}}, "required": ["kind"], "not": {"required": ["parts"]}},
            "then": _fields_of(kind),
        }
        for kind in KINDS
    ]
    sheet = {
        field.name: _property(field, Wording(DEFAULT_LANGUAGE)) for field in SHEET_FIELDS if field.name != "problems"
    }
    entry = {"if": {"type": "string"}, "else": {"$ref": "#/definitions/problem"}}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A problem, or a sheet of problems",
        "if": {"required": ["problems"]},
        "then": {
            "type": "object",
            "properties": sheet | {"problems": {"type": "array", "items": entry}},
            "additionalProperties": False,
        },
        "else": {"$ref": "#/definitions/problem"},
        "definitions": {
            "fields": {"allOf": [_fields_of(*KINDS), *by_kind]},
            "problem": {
                "allOf": [{"$ref": "#/definitions/fields"}],
                "anyOf": [{"required": ["kind"]}, {"required": ["parts"]}],
            },
            "part": {"if": {"type": "null"}, "else": {"$ref": "#/definitions/fields"}},
            "density": _DENSITY,
        },
    }


def as_json() -> str:
    return json.dumps(schema(), indent=1, ensure_ascii=False)
