"""A blank work file: the names that lead to the answers, each explained. It does not show how long a run is."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from solver.checking.key import Key
from solver.document.blocks import Inline
from solver.document.notation import renamed
from solver.document.page import Detail, Page
from solver.export import terminal
from solver.kinds.meanings import Meaning
from solver.sheets.composing import Composer
from solver.sheets.loading import FIGURE, Paper


class Blank(NamedTuple):
    name: str
    what: Inline
    is_answer: bool


def blanks(key: Key, page: Page) -> Iterator[Blank]:
    # Whether a run ends is asked of every run, so that asking does not give it away.
    names = key.problem.needed_for(key.solved.answers) | set(key.outcomes if not key.solved.part.ask else ())
    for name in key.in_order:
        # Whether there is any such value may be the question, which a blank for it must not answer.
        is_open = key.meaning(name) is Meaning.ONE_OF_MANY
        if name in (key.solved.answers if is_open else names) and (key.has_a_value(name) or is_open):
            what = renamed(page.phrase(f"values.{name}"), key.solved.part.notation)
            yield Blank(name, what, name in key.solved.answers)


def remarks(key: Key, page: Page) -> Iterator[Inline]:
    """What is to be known beside the blanks."""
    if key.problem.work_letters:
        yield page.phrase("work_letters")
    if not key.steps or FIGURE in (key.solved.part.ask or {}):
        yield page.phrase("worksheet.figure" if key.steps else "worksheet.by_hand")


def blank_work(paper: Paper, keys: Mapping[str, Key], language: str, student: str = "") -> str:
    composer = Composer(language, Detail.STEPS, digits=4, topics=("report",))
    page = composer.plain_page()
    lines = [*_comment(composer.title_of_paper(paper)), *_comment(page.phrase("worksheet.how")), ""]
    lines.append(f"student: {student}".strip())
    lines += [f"variant: {paper.header['variant'].text}"] if "variant" in paper.header else []
    for question in paper.questions:
        for part in question.parts:
            lines.append("")
            if len(keys) > 1:
                headings = [composer.heading("sheet.problem", question.heading)]
                headings += [composer.heading("sheet.part", part.heading)] * question.has_parts
                lines += [
                    f"[{' '.join(part.label.split())}]",
                    *_comment(page.commas(headings, "list.headings")),
                ]
            lines += _lines(keys[part.label], composer.plain_page(part.kind.name))
    return "\n".join(lines) + "\n"


def _comment(text: Inline) -> list[str]:
    return [f"# {line}" for line in terminal.wrap(" ".join(terminal.inline(text).splitlines()), 98) if line]


def _lines(key: Key, page: Page) -> Iterator[str]:
    for remark in remarks(key, page):
        yield from _comment(remark)
    for name, what, is_answer in blanks(key, page):
        role = "answer" if is_answer else "step"
        yield from _comment(page.phrase(f"worksheet.{role}", what=what, form=form_of(key, name, page)))
        yield f"{key.names.in_notation(name)}:"


def form_of(key: Key, name: str, page: Page) -> Inline:
    """How the value is written, without the length of any list that the student has to find."""
    meaning, (sizes, depth) = key.reader.meaning(name), key.reader.layout(name)
    if name in key.iterated:
        return page.phrase(
            f"worksheet.form.{'truths' if meaning is Meaning.TRUTH else 'iterated'}", name=key.names.in_notation(name)
        )
    if name in key.problem.POLYNOMIALS:
        return page.phrase("worksheet.form.polynomial")
    return _form(key, meaning, sizes, depth, page)


def form_of_entry(key: Key, name: str, page: Page) -> Inline:
    """That of one step's value in an iteration, if it is the same in every step."""
    meaning, (sizes, depth) = key.reader.meaning(name), key.reader.layout(name)
    entries = key.reference.values[name]
    lengths = {len(entry) if isinstance(entry, list | tuple) else 1 for entry in entries}
    if meaning is Meaning.NUMBER and (None in sizes[1:] or len(lengths) != 1):
        return ()
    return _form(key, meaning, sizes[1:], depth - 1, page)


def _form(key: Key, meaning: Meaning, sizes: Sequence[int | None], depth: int, page: Page) -> Inline:
    if meaning not in (Meaning.NUMBER, Meaning.RATE, Meaning.DIRECTION, Meaning.PROPORTIONS, Meaning.TALLY):
        variables, classes = key.problem.variables, key.problem.decision_names
        return page.phrase(
            f"worksheet.form.{meaning.name.lower()}",
            variables=page.commas(variable.name for variable in variables),
            classes=page.commas(classes),
        )
    shown = [size or 1 for i, size in enumerate(sizes) if size != 1 or i >= depth]
    if len(shown) > 1:
        return page.phrase("worksheet.form.matrix", rows=shown[0], columns=shown[1])
    return page.phrase("worksheet.form.numbers", count=shown[0] if shown else 1)
