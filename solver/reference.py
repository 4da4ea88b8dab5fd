"""The reference of kinds, made from their own fields, values and wording. docs/kinds.md is printed from here."""

import re
import textwrap

from solver import limits
from solver.document.wording import DEFAULT_LANGUAGE, Wording, sentences
from solver.errors import ProblemError, quoted, suggestion
from solver.kinds import KINDS, chapters, problem_type
from solver.resources import GALLERY

_Rows = list[tuple[str, str]]


def kind_named(name: str) -> str:
    if name.lower() not in KINDS:
        raise ProblemError(f"there is no kind {quoted(name)}", suggestion(name, KINDS))
    return name.lower()


def example(kind: str) -> str:
    """A commented problem file to start from."""
    return (GALLERY / f"{kind}.yaml").read_text(encoding="utf-8")


def _summary(kind: str) -> str:
    return Wording(DEFAULT_LANGUAGE, kind)["summary"]


def _chapters() -> dict[str, list[str]]:
    return {Wording(DEFAULT_LANGUAGE)[f"chapters.{chapter}"]: kinds for chapter, kinds in chapters().items()}


def overview() -> str:
    width = max(map(len, KINDS))
    return "\n\n".join(
        f"{title}\n{_as_columns([(kind.ljust(width), _summary(kind)) for kind in kinds])}"
        for title, kinds in _chapters().items()
    )


def _fields(kind: str) -> _Rows:
    wording, rows = Wording(DEFAULT_LANGUAGE, kind), []
    for field in problem_type(kind).FIELDS:
        choices = f" One of {', '.join(f'`{choice}`' for choice in field.choices)}." if field.choices else ""
        default = f" Default: `{field.default}`." if field.default else ""
        rows.append((field.name, wording[f"fields.{field.name}"] + choices + default))
    return rows


def _values(kind: str) -> _Rows:
    wording, names, rows = Wording(DEFAULT_LANGUAGE, kind), problem_type(kind).VALUES, {}
    for name in names:
        stem = name.rstrip("0123456789")
        if stem != name and f"{stem}{limits.CLASSES}" in names and name != f"{stem}0":
            rows[f"{stem}1, {stem}2, ..."] = wording[f"values.{stem}#"].replace("{{#}}", "i")
        else:
            rows[name] = wording[f"values.{name}"]
    return list(rows.items())


def _mistakes(kind: str) -> _Rows:
    own = sentences(DEFAULT_LANGUAGE, kind).items()
    return [(key.removeprefix("mistakes."), text) for key, text in own if key.startswith("mistakes.")]


def _variants(kind: str) -> str:
    """What `vary` does with the kind's own example."""
    from solver.sheets.loading import load
    from solver.variants.fairness import Example

    example = Example(load(GALLERY / f"{kind}.yaml").questions[0].parts[0])
    lists = (
        ("`vary` draws", [f"`{field}`" for field in example.variety.FIELDS]),
        ("A variant has its example's", example.traits.form),
        ("To within one, it has as many", example.traits.counts),
        ("It avoids what the example avoids:", example.traits.flaws),
    )
    return " ".join(f"{lead} {', '.join(entries)}." for lead, entries in lists if entries)


def _as_columns(rows: _Rows) -> str:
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
            sections.append(f"{title}\n{_as_columns([(name, plain(text)) for name, text in rows])}")
    if variants := _variants(kind):
        sections.append(textwrap.fill(plain(variants), 100))
    return "\n\n".join([*sections, f"For a file to start from: solver new {kind}"])


def as_markdown() -> str:
    from solver.spec.samples import SAMPLE_FIELDS

    of_samples = [(field.name, Wording(DEFAULT_LANGUAGE)[f"fields.{field.name}"]) for field in SAMPLE_FIELDS]
    sections = [
        "# Kinds of problem",
        "<!-- Printed by `python -m solver.reference > docs/kinds.md`; a test fails if it differs. -->",
        "Every kind also takes the fields in [Problem files](problem-files.md). Each value is a key in JSON and in\n"
        "Python, and a name for `ask` and in a work file. A value appears only where it applies: `decisions` needs a\n"
        "`query`. The mistakes are those that [checking](checking.md) names.",
        "\n".join(
            f"- {title}: {', '.join(f'[{kind}](#{kind})' for kind in kinds)}" for title, kinds in _chapters().items()
        ),
        "## Fields for samples",
        _table("Field", of_samples),
    ]
    for kind in KINDS:
        sections += [f"## {kind}", f"{_summary(kind)} Example: [{kind}.yaml](../problems/{kind}.yaml)."]
        sections.append(_paragraph(Wording(DEFAULT_LANGUAGE, kind)["about"]))
        fields = _fields(kind)
        if usual := [f"`{name}`" for name, text in fields if (name, text) in of_samples]:
            sections.append(
                _paragraph(f"Of the [fields for samples](#fields-for-samples) it takes {', '.join(usual)}.")
            )
        own = [row for row in fields if row not in of_samples]
        sections += [_table("Field", own), _table("Value", _values(kind)), _table("Mistake", _mistakes(kind))]
        sections.append(_paragraph(_variants(kind)))
    return "\n\n".join(filter(None, sections))


def _table(title: str, rows: _Rows) -> str:
    lines = [f"| `{name}` | {re.sub('^[a-z]', lambda first: first[0].upper(), text)} |" for name, text in rows]
    return "\n".join([f"| {title} | Meaning |", "|---|---|", *lines]) if rows else ""


def _paragraph(text: str) -> str:
    return textwrap.fill(text, 120, break_on_hyphens=False)


if __name__ == "__main__":
    print(as_markdown())
