"""A paper with its drawn numbers as an ordinary sheet, in which every part has all of its fields."""

from collections.abc import Callable

from solver.document.blocks import Image
from solver.errors import Place
from solver.sheets.loading import Heading, Paper, Part, Question
from solver.spec.nodes import Node
from solver.spec.yaml_writer import as_yaml
from solver.variants.typing_out import typed

Given = dict[str, Node | str | None]


def as_problem_file(paper: Paper, address: Callable[[Image], str]) -> str:
    return as_yaml(as_sheet(paper, address))


def as_sheet(paper: Paper, address: Callable[[Image], str]) -> Node:
    def around(heading: Heading) -> Given:
        return {
            "number": heading.number,
            "title": heading.title,
            "marks": None if heading.marks is None else typed(heading.marks, in_decimals=True),
            "text": heading.text,
            "image": heading.image and address(heading.image),
            "note": heading.note,
        }

    def problem(question: Question) -> Node:
        parts = [_mapping({"kind": part.kind.name} | around(part.heading) | _fields(part)) for part in question.parts]
        return _mapping(around(question.heading) | {"parts": Node(parts, Place())}) if question.has_parts else parts[0]

    problems = Node(list(map(problem, paper.questions)), Place())
    return _mapping({"title": paper.title, **paper.header, "language": paper.language, "problems": problems})


def _fields(part: Part) -> Given:
    names = ("symbols", "notation", *(field.name for field in part.kind.FIELDS), "ask")
    return {name: part.fields.given.get(name) for name in names}


def _mapping(given: Given) -> Node:
    nodes = {name: Node(value, Place()) if isinstance(value, str) else value for name, value in given.items()}
    return Node({name: node for name, node in nodes.items() if node is not None}, Place())
