"""A blank work file: the names that lead to the answers, each explained. It does not show how long a run is."""

from collections.abc import Iterator, Mapping

from solver.checking.key import Key
from solver.document.blocks import Inline
from solver.document.notation import renamed
from solver.document.page import Detail, Page
from solver.export import terminal
from solver.kinds.meanings import Meaning
from solver.sheets.composing import Composer
from solver.sheets.loading import FIGURE, Paper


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
            lines += _blanks(keys[part.label], composer.plain_page(part.kind.name))
    return "\n".join(lines) + "\n"


def _comment(text: Inline) -> list[str]:
    return [f"# {line}" for line in terminal.wrap(" ".join(terminal.inline(text).splitlines()), 98) if line]


def _blanks(key: Key, page: Page) -> Iterator[str]:
    # Whether a run ends is asked of every run, so that asking does not give it away.
    names = key.problem.needed_for(key.solved.answers) | set(key.outcomes if not key.solved.part.ask else ())
    if key.problem.work_letters:
        yield from _comment(page.phrase("work_letters"))
    for name in key.in_order:
        # Whether there is any such value may be the question, which a blank for it must not answer.
        is_open = key.meaning(name) is Meaning.ONE_OF_MANY
        if name not in (key.solved.answers if is_open else names) or not (key.has_a_value(name) or is_open):
            continue
        what = renamed(page.phrase(f"values.{name}"), key.solved.part.notation)
        role = "answer" if name in key.solved.answers else "step"
        yield from _comment(page.phrase(f"worksheet.{role}", what=what, form=_form(key, name, page)))
        yield f"{key.names.in_notation(name)}:"
    if not key.steps or FIGURE in (key.solved.part.ask or {}):
        yield from _comment(page.phrase("worksheet.figure" if key.steps else "worksheet.by_hand"))


def _form(key: Key, name: str, page: Page) -> Inline:
    """How the value is written, without the length of any list that the student has to find."""
    meaning, (sizes, depth) = key.reader.meaning(name), key.reader.layout(name)
    if name in key.iterated:
        return page.phrase(
            f"worksheet.form.{'truths' if meaning is Meaning.TRUTH else 'iterated'}", name=key.names.in_notation(name)
        )
    if name in key.problem.POLYNOMIALS:
        return page.phrase("worksheet.form.polynomial")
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
