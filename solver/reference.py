"""The reference of kinds, made from their own fields, values and wording. docs/kinds.md is printed from here."""

import re
import textwrap

from solver.document.wording import DEFAULT_LANGUAGE, Wording, sentences
from solver.errors import ProblemError, quoted, suggestion
from solver.kinds import KINDS, problem_type
from solver.resources import GALLERY

_Rows = list[tuple[str, str]]


def kind_named(name: str) -> str:
    if name.lower() not in KINDS:
        raise ProblemError(f"there is no kind {quoted(name)}", suggestion(name, KINDS))
    return name.lower()


def example(kind: str) -> str:
    """A commented problem file to start from."""
    return (GALLERY / f"{kind}.yaml").read_text(encoding="utf-8")


def summaries() -> _Rows:
    return [(kind, Wording(DEFAULT_LANGUAGE, kind)["summary"]) for kind in KINDS]


def _fields(kind: str) -> _Rows:
    wording, rows = Wording(DEFAULT_LANGUAGE, kind), []
    for field in problem_type(kind).FIELDS:
        choices = f" One of {', '.join(f'`{choice}`' for choice in field.choices)}." if field.choices else ""
        default = f" Default: `{field.default}`." if field.default else ""
        rows.append((field.name, wording[f"fields.{field.name}"] + choices + default))
    return rows


def _values(kind: str) -> _Rows:
    wording = Wording(DEFAULT_LANGUAGE, kind)
    own, rows = sentences(DEFAULT_LANGUAGE, kind), {}
    for name in problem_type(kind).VALUES:
        stem = name.rstrip("0123456789")
        if stem != name and (numbered := own.get(f"values.{stem}#")):
            rows[f"{stem}1, {stem}2, ..."] = numbered.replace("{{#}}", "i")
        else:
            rows[name] = wording[f"values.{name}"]
    return list(rows.items())


def _mistakes(kind: str) -> _Rows:
    own = sentences(DEFAULT_LANGUAGE, kind).items()
    return [(key.removeprefix("mistakes."), text) for key, text in own if key.startswith("mistakes.")]


def as_columns(rows: _Rows) -> str:
    indent = max(len(name) for name, _ in rows) + 4
    return "\n".join(
        textwrap.fill(text, 100, initial_indent=f"  {name}".ljust(indent), subsequent_indent=" " * indent)
        for name, text in rows
    )


def as_text(kind: str) -> str:
    from solver.document.prose import read_inline
    from solver.export import terminal

    def plain(text: str) -> str:
        return " ".join(terminal.wrap(terminal.inline(read_inline(text.replace("`", ""))), 10_000))

    wording = Wording(DEFAULT_LANGUAGE, kind)
    sections = [f"{kind}: {wording['summary']}", textwrap.fill(plain(wording["about"]), 100)]
    for title, rows in (
        ("Fields", _fields(kind)),
        ("Values", _values(kind)),
        ("Mistakes that are named", _mistakes(kind)),
    ):
        if rows:
            sections.append(f"{title}\n{as_columns([(name, plain(text)) for name, text in rows])}")
    return "\n\n".join([*sections, f"For a file to start from: solver new {kind}"])


def as_markdown() -> str:
    sections = [
        "# Kinds of problem",
        "<!-- Printed by `python -m solver.reference > docs/kinds.md`; a test fails if it differs. -->",
        "Every kind also takes the fields in [Problem files](problem-files.md). Each value is a key in JSON and in\n"
        "Python, and a name for `ask` and in a work file. A value appears only where it applies: `decisions` needs a\n"
        "`query`. The mistakes are those that [checking](checking.md) names.",
    ]
    for kind, summary in summaries():
        sections += [f"## {kind}", f"{summary} Example: [{kind}.yaml](../problems/{kind}.yaml)."]
        sections.append(textwrap.fill(Wording(DEFAULT_LANGUAGE, kind)["about"], 120, break_on_hyphens=False))
        for title, rows in (("Field", _fields(kind)), ("Value", _values(kind)), ("Mistake", _mistakes(kind))):
            lines = [f"| `{name}` | {re.sub('^[a-z]', lambda first: first[0].upper(), text)} |" for name, text in rows]
            sections += ["\n".join([f"| {title} | Meaning |", "|---|---|", *lines])] if rows else []
    return "\n\n".join(sections)


if __name__ == "__main__":
    print(as_markdown())
