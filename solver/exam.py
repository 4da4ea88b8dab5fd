"""The Python interface to exams: build one, and mark its class."""

import operator
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from solver import limits
from solver.document.wording import language_named
from solver.errors import ProblemError, quoted
from solver.exams import folder
from solver.exams.variant import Student, variant_name
from solver.export.templates import require_any
from solver.formats import FORMATS, ONLINE_FORMATS
from solver.output import Options, checked_options, sources_of
from solver.sheets.loading import Paper, load
from solver.solution import Source

if TYPE_CHECKING:
    from solver.exams.building import Built
    from solver.exams.grading import Grades

PathName = str | PathLike[str]
Progress = Callable[[float], object]


def build_exam(
    exam: Source | Paper,
    output: PathName,
    *,
    variants: int | None = None,
    seed: int | str = 0,
    format: str = "pdf",
    only: str | None = None,
    roster: PathName | None = None,
    jobs: int = 1,
    force: bool = False,
    progress: Progress = lambda share: None,
    **options: Unpack[Options],
) -> "Built":
    """Write an exam's papers and keys into a folder. `progress` is given the share that is done."""
    from solver.exams.building import Order, build

    if format not in (*FORMATS, *ONLINE_FORMATS) or only not in (None, "papers", "keys"):
        mend = f"The formats are {', '.join((*FORMATS, *ONLINE_FORMATS))}, and only takes papers or keys."
        raise ProblemError(f"cannot write {quoted(only or 'an exam')} as {quoted(format)}", mend)
    if format in ONLINE_FORMATS and (only or (roster and format == "moodle")):
        cause = "holds questions and keys together" if only else "deals the variants to the students itself"
        raise ProblemError(f"{format} {cause}", f"Leave out --{'only' if only else 'roster'}.")
    options = checked_options("html" if format in ONLINE_FORMATS else format, options)
    paper = exam if isinstance(exam, Paper) else load(exam if isinstance(exam, Mapping) else Path(exam))
    paper = replace(paper, language=language_named(options["language"] or paper.language))
    if options["templates"] and format in ONLINE_FORMATS:
        require_any(Path(options["templates"]), "lms", paper.language)
    students = _students(variants, roster)
    sources = [*sources_of(paper), *([Path(roster)] if roster else [])]
    with folder.filling(Path(output), folder.EXAM, force=force, sources=sources) as draft:
        order = Order(paper, str(seed), format, only != "keys", only != "papers", options, draft.folder)
        variants_named = [{"variant": variant_name(i), **student._asdict()} for i, student in enumerate(students)]
        draft.record.update(seed=order.seed, format=format, variants=variants_named)
        return build(order, students, _jobs(jobs), progress)


def grade(
    exam: PathName,
    work: PathName | Iterable[PathName],
    output: PathName | None = None,
    *,
    format: str | None = None,
    jobs: int = 1,
    force: bool = False,
    progress: Progress = lambda share: None,
    **options: Unpack[Options],
) -> "Grades":
    """Mark work files, or folders of them, against the variants in an exam's folder."""
    from solver.exams.grading import Grades, Marker, mark_class
    from solver.exams.handing_in import StoredExam, work_files

    stored = StoredExam(Path(exam))
    format, target = format or stored.format, Path(output) if output else Path(exam) / "grades"
    files = work_files(map(Path, [work] if isinstance(work, str | PathLike) else work), stored, target)
    options = checked_options(format, options)
    with folder.filling(target, folder.MARKS, force=force, sources=files) as draft:
        return Grades(*mark_class(Marker(stored, draft.folder, format, options), files, _jobs(jobs), progress), target)


def _jobs(jobs: int) -> int:
    if operator.index(jobs) < 1:
        raise ProblemError(f"jobs is {jobs}", "Give 1 or more.")
    return jobs


def _students(variants: int | None, roster: PathName | None) -> list[Student]:
    from solver.exams.roster import read_roster

    students = read_roster(Path(roster)) if roster else []
    count = len(students) or 1 if variants is None else operator.index(variants)
    if not 1 <= count <= limits.VARIANTS:
        raise ProblemError(
            f"{count:,} variants are out of range", f"Ask for from 1 to the limit of {limits.VARIANTS:,}."
        )
    if count < len(students):
        mend = "Leave out --variants for one each, or ask for more to have spare papers."
        raise ProblemError(f"the roster has {len(students)} students, and only {count} variants are asked for", mend)
    return students + [Student()] * (count - len(students))
