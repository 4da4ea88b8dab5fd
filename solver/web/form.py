"""The form of a problem, made from its kind's fields. The problem file stays the one record of what it holds."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from solver import reference
from solver.errors import ProblemError
from solver.kinds import KINDS, problem_type
from solver.sheets.loading import COMMON_FIELDS
from solver.spec.fields import FLAGS, Field, flag_in, folded, one_of
from solver.spec.nodes import Node
from solver.spec.yaml_reader import parse_yaml
from solver.web import density_rows, entries, sample_table
from solver.web.outline import Changes, fields_in, with_changes, without_comments

Inputs = Mapping[str, str]
"""What is typed in one control, by the name of each of its inputs."""

_NOT_IN_THE_FORM = {"kind", "parts", "language", "image"}


@dataclass(frozen=True)
class Box:
    """A control. This one serves any field, and the others make some fields easier."""

    field: Field
    look = "box"

    @property
    def owns(self) -> tuple[str, ...]:
        return (self.field.name,)

    def inputs(self, given: Mapping[str, Node]) -> Inputs:
        return {"text": entries.shown(given.get(folded(self.field.name)))}

    def changes(self, typed: Inputs, given: Mapping[str, Node]) -> Changes:
        return {self.field.name: entries.value_in(typed.get("text", ""))}


class Matrices(Box):
    """Square ones, which may stand one below another."""

    def changes(self, typed: Inputs, given: Mapping[str, Node]) -> Changes:
        blocks = [block.splitlines() for block in re.split(r"\n\s*\n", typed.get("text", "").strip())]
        if len(blocks) > 1 and all(len(block) == len(blocks[0]) > 1 for block in blocks):
            matrices = [entries.value_in("\n".join(block)) for block in blocks]
            return {self.field.name: entries.listed(list(filter(None, matrices)))}
        return super().changes(typed, given)


class Prose(Box):
    look = "prose"

    def inputs(self, given: Mapping[str, Node]) -> Inputs:
        return {"text": given[self.field.name].text if self.field.name in given else ""}

    def changes(self, typed: Inputs, given: Mapping[str, Node]) -> Changes:
        text = typed.get("text", "").strip()
        return {self.field.name: entries.text_node(text) if text else None}


class Choice(Box):
    look = "choice"

    @property
    def choices(self) -> tuple[str, ...]:
        return self.field.choices or ("true", "false")

    def inputs(self, given: Mapping[str, Node]) -> Inputs:
        if (node := given.get(folded(self.field.name))) is None:
            return {"text": ""}
        if not self.field.choices and (flag := flag_in(node)) is not None:
            return {"text": str(flag).lower()}
        return {"text": one_of(node, self.choices, f"a choice for {self.field.name}")}


@dataclass(frozen=True)
class SampleTable(Box):
    takes_classes: bool
    look = "table"
    columns, headers = sample_table.CLASS_COLUMNS, sample_table.HEADERS

    @property
    def owns(self) -> tuple[str, ...]:
        return sample_table.FIELDS

    def inputs(self, given: Mapping[str, Node]) -> Inputs:
        return sample_table.as_table(given, needs_classes=self.takes_classes)

    def changes(self, typed: Inputs, given: Mapping[str, Node]) -> Changes:
        column = typed.get("column", "last") if self.takes_classes else "none"
        return sample_table.changes_for(typed.get("text", ""), column, typed.get("header", "guessed"), given)


class Densities(Box):
    look = "densities"
    parameters = density_rows.PARAMETERS
    rows = staticmethod(density_rows.rows_typed)

    def inputs(self, given: Mapping[str, Node]) -> Inputs:
        rows = density_rows.rows_of(given.get(self.field.name))
        return {f"{i}.{name}": text for i, row in enumerate(rows) for name, text in row.items()}

    def changes(self, typed: Inputs, given: Mapping[str, Node]) -> Changes:
        return {self.field.name: density_rows.value_of(self.rows(typed))}


_BY_NAME: dict[str, type[Box]] = {"densities": Densities, "covariances": Matrices, "scatters": Matrices}
_BY_NAME |= dict.fromkeys(("title", "text", "note", "answer"), Prose)


def controls_of(kind: str) -> list[Box]:
    fields = {field.name: field for field in (*problem_type(kind).FIELDS, *COMMON_FIELDS)}
    hidden = _NOT_IN_THE_FORM | ({*sample_table.FIELDS} - {"samples"} if "samples" in fields else set())

    def control(field: Field) -> Box:
        if field.name == "samples":
            return SampleTable(field, takes_classes="classes" in fields)
        if field.choices or field.default in FLAGS:
            return Choice(field)
        return _BY_NAME.get(field.name, Box)(field)

    return [control(field) for field in fields.values() if field.name not in hidden]


class Filled(NamedTuple):
    control: Any
    inputs: Inputs | None
    """None where the control cannot show what the file has."""
    section: str


class Form:
    """A problem file after what was typed in its form."""

    def __init__(self, text: str, typed: Mapping[str, Inputs]) -> None:
        root = parse_yaml(text, "")
        self.given, self.typed = fields_in(root), typed
        self.kind = one_of(self.given["kind"], KINDS, "a kind of problem") if "kind" in self.given else None
        self.controls = controls_of(self.kind) if self.kind else []
        self.error: ProblemError | None = None
        changes: dict[str, Node | None] = {}
        # The table of samples comes last, since it reads the names and the symbols.
        for control in sorted(self.controls, key=lambda control: isinstance(control, SampleTable)):
            if (name := control.field.name) in typed:
                try:
                    changes |= control.changes(typed[name], self.given)
                except ProblemError as error:
                    error.place = entries.NOWHERE._replace(field=name)
                    self.error = self.error or error
                own = self.given | {folded(name): node for name, node in changes.items()}
                self.given = {name: node for name, node in own.items() if node is not None}
        self.text = with_changes(text, root, changes) if changes else text

    def filled(self) -> list[Filled]:
        return [Filled(control, self._inputs(control), self._section(control)) for control in self.controls]

    def _inputs(self, control: Box) -> Inputs | None:
        try:
            return self.typed.get(control.field.name) or control.inputs(self.given)
        except ProblemError:
            return None

    def _section(self, control: Box) -> str:
        if isinstance(control, Choice):
            return "conventions"
        is_given = control.field.name in self.typed or any(folded(name) in self.given for name in control.owns)
        is_usual = control.field.name in ("samples", "densities", "query", "priors", "loss")
        return "data" if is_given or is_usual else "more"


@cache
def starting_point(kind: str) -> str:
    """Its example without the conventions that are the default, which data of another form may have no use for."""
    text = without_comments(reference.example(kind))
    chosen = [own for own in Form(text, {}).filled() if isinstance(own.control, Choice)]
    usual = [own.control.field.name for own in chosen if own.inputs == {"text": own.control.field.default}]
    return Form(text, {name: {"text": ""} for name in usual}).text
