"""Marking a class: a report for each work file, a table of marks, and the commonest mistakes."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from solver.checking.composing import as_marks
from solver.checking.findings import Verdict
from solver.checking.headings import Headings
from solver.checking.key import Key
from solver.checking.marking import MarkedWork, mark
from solver.checking.work_file import Work, load_work
from solver.document.notation import renamed
from solver.document.page import Detail, Slot
from solver.document.wording import language_named, own_sentences
from solver.errors import ProblemError
from solver.exams.handing_in import StoredExam
from solver.exams.variant import Student
from solver.exams.workers import working_for
from solver.export import terminal
from solver.export.files import UnwritableError
from solver.export.spreadsheet import rows_to
from solver.formats import suffix_of
from solver.output import Options
from solver.report import Report
from solver.sheets.composing import Composer
from solver.sheets.loading import Paper, load
from solver.sheets.solving import solve_part

_NOT_TEXT = (".pdf", ".doc", ".docx", ".xls", ".xlsx", ".png", ".jpg", ".jpeg", ".heic", ".zip", ".rar", ".rtf")
_LONGEST_STEM = 50


class Slip(NamedTuple):
    problem: str
    mistake: str
    """The id of a classic one, or the name of the value that has a slip."""
    description: str
    students: int = 1


class Script(NamedTuple):
    """One work file, or a student on the roster who has none."""

    file: str
    student: Student
    variant: str = ""
    marks: dict[str, Fraction] | None = None
    """By problem or part, without what is marked by hand or took too long. None if it could not be marked."""
    notes: tuple[str, ...] = ()
    slips: tuple[Slip, ...] = ()
    report: str = ""


class Grades(NamedTuple):
    scripts: list[Script]
    mistakes: list[Slip]
    """The commonest first."""
    folder: Path


class Marker:
    """Each process has one."""

    def __init__(self, exam: StoredExam, folder: Path, format: str, options: Options) -> None:
        self.exam, self.folder, self.format, self.options = exam, folder, format, options
        self.solved = lru_cache(4)(self._solved)
        self.first, _ = self.solved(next(iter(exam.students)))
        language = language_named(options["language"] or self.first.language)
        own = own_sentences(Path(options["templates"]), language) if options["templates"] else None
        self.composer = Composer(language, Detail.STEPS, 4, own_sentences=own, topics=("exam",))

    def __reduce__(self) -> tuple[Any, ...]:
        return Marker, (self.exam, self.folder, self.format, self.options)

    def _solved(self, variant: str) -> tuple[Paper, dict[str, Key]]:
        paper = load(self.exam.problems(variant))
        return paper, {part.label: Key(solve_part(part)) for question in paper.questions for part in question.parts}

    def say(self, key: str, /, **slots: Slot) -> str:
        return terminal.inline(self.composer.plain_page().phrase(key, **slots))

    def script(self, task: tuple[Path, str]) -> Script:
        file, stem = task
        script = self._owned(Script(str(file), Student()), self.exam.owners_of(file, {}))
        try:
            if file.suffix.lower() in _NOT_TEXT:
                raise ProblemError(
                    f"a {file.suffix} file is not plain text", "Save the work as .txt, or mark it by hand."
                )
            work = load_work(file, Headings(self.first))
            owners, typed = self.exam.owners_of(file, work.header), Student(work.header.get("student", ""))
            script = self._owned(Script(str(file), typed), owners)
            variant = self.exam.variant_of(file, work.header, owners)
            script = self._on_variant(script, variant, owners)
            paper, keys = self.solved(variant)
            return self._marked(script, Report(paper, marked := mark(paper, keys, work), False), marked, work, stem)
        except UnwritableError:  # no fault of this file, and the marks of an earlier run must stay
            raise
        except ProblemError as error:
            why = (
                str(error)
                if error.place and error.place.file not in ("", str(file))
                else f"{error.cause}. {error.mend}"
            )
        except Exception as error:  # our fault, which must not cost the rest of the class their marks
            why = f"{error!r}. This is a fault in solver: please report it."
        return script._replace(notes=(*script.notes, self.say("grading.not_marked", why=" ".join(why.split()))))

    def _owned(self, script: Script, owners: list[str]) -> Script:
        if not owners:
            return script
        student, *others = (self.exam.students[variant] for variant in owners)
        notes = (self.say("grading.also_names", student=str(other)) for other in others)
        return script._replace(student=student, notes=tuple(notes))

    def _on_variant(self, script: Script, variant: str, owners: list[str]) -> Script:
        holder, notes = self.exam.students[variant], script.notes
        if owners and owners[0] != variant:
            notes += (self.say("grading.other_variant", variant=owners[0]),)
        elif not owners and any(holder) and any(script.student):
            notes += (self.say("grading.not_listed", student=str(holder)),)
        return script._replace(variant=variant, student=script.student if any(script.student) else holder, notes=notes)

    def _marked(self, script: Script, report: Report, marked: MarkedWork, work: Work, stem: str) -> Script:
        notes = list(script.notes)
        if unsure := sum(line.verdict in (Verdict.UNREADABLE, Verdict.UNDECIDED) for line in report.lines):
            notes.append(self.say("grading.unsure", count=unsure))
        if not report.lines:
            notes.append(self.say("grading.empty"))
        work.header.update(student=str(script.student), variant=script.variant)
        name = f"reports/{stem}{suffix_of(self.format)}"
        try:
            report.save(self.folder / name, self.format, **self.options)
        except ProblemError as error:
            if error.sentence != "font":
                raise
            report.save(self.folder / (name := f"reports/{stem}.txt"), "text", **self.options | {"templates": None})
            notes.append(self.say("grading.plain_report"))
        finished = {label: part for label, part in marked.parts.items() if not part.ran_out_of_time}
        if unfinished := [label for label in marked.parts if label not in finished]:
            notes.append(self.say("grading.out_of_time", labels=", ".join(unfinished)))
        marks = {label: Fraction(sum(m.earned or 0 for m in part.marks)) for label, part in finished.items()}
        return script._replace(
            marks=marks, notes=tuple(notes), slips=tuple(dict.fromkeys(self._slips(marked))), report=name
        )

    def _slips(self, marked: MarkedWork) -> Iterator[Slip]:
        for label, part in marked.parts.items():
            page = self.composer.plain_page(part.key.problem.name)
            for finding in part.faults:
                name = part.key.problem.RECALLED.get(finding.claim.name, finding.claim.name)
                words = page.phrase("grading.slip", what=page.phrase(f"values.{name}"))
                if finding.fault and finding.fault.mistakes:
                    name = finding.fault.mistakes[0].id
                    words = page.phrase(f"mistakes.{name}")
                yield Slip(label, name, terminal.inline(renamed(words, part.key.solved.part.notation)))


def mark_class(
    marker: Marker, files: Sequence[Path], jobs: int, progress: Callable[[float], object]
) -> tuple[list[Script], list[Slip]]:
    scripts: list[Script] = []
    (marker.folder / "reports").mkdir()
    with working_for(marker, min(jobs, len(files))) as in_order:
        for script in in_order(Marker.script, zip(files, _stems(files), strict=True)):
            scripts.append(script)
            progress(len(scripts) / len(files))
    scripts = _as_a_class(scripts, marker)
    counts = Counter(slip for script in scripts for slip in script.slips)
    mistakes = [slip._replace(students=count) for slip, count in counts.most_common()]
    _write_marks(scripts, marker)
    with rows_to(marker.folder / "mistakes.csv") as write:
        write(marker.say(f"columns.{name}") for name in Slip._fields)
        for slip in mistakes:
            write(map(str, slip))
    return scripts, mistakes


def _stems(files: Sequence[Path]) -> Iterator[str]:
    """A report is named after its work file, or after that one's folder where the files are named alike."""
    alike, taken = Counter(file.stem.casefold() for file in files), set[str]()
    for file in files:
        name = file.stem if alike[file.stem.casefold()] == 1 else f"{file.parent.name}-{file.stem}"
        stem = name = re.sub(r"[^\w .-]", "_", name).strip(" .-")[:_LONGEST_STEM] or "work"
        while stem.casefold() in taken:
            stem = f"{name}-{len(taken)}" if stem == name else f"{stem}_"
        taken.add(stem.casefold())
        yield stem


def _as_a_class(scripts: list[Script], marker: Marker) -> list[Script]:
    """In the order of the variants, with those who handed in nothing, and a note wherever two files may be one's."""
    variants, students = Counter(s.variant for s in scripts), Counter(s.student for s in scripts)
    has_roster = any(map(any, marker.exam.students.values()))
    noted = [
        script._replace(notes=(*script.notes, marker.say("grading.twice")))
        if (any(script.student) and students[script.student] > 1)
        or (has_roster and script.variant and variants[script.variant] > 1)
        else script
        for script in scripts
    ]
    absent = [
        Script("", student, variant, notes=(marker.say("grading.no_work"),))
        for variant, student in marker.exam.students.items()
        if any(student) and student not in students
    ]
    return sorted([*noted, *absent], key=lambda script: (not script.variant, int(script.variant or 0)))


def _write_marks(scripts: list[Script], marker: Marker) -> None:
    paper, keys = marker.solved(next(iter(marker.exam.students)))
    columns: list[tuple[str, bool, Fraction]] = []
    for label, part in mark(paper, keys, Work()).parts.items():
        for by_hand in (False, True):
            if own := [m.out_of for m in part.marks if (m.earned is None) == by_hand]:
                columns.append((label, by_hand, Fraction(sum(own))))
    out_of = as_marks(sum(marks for _, by_hand, marks in columns if not by_hand))
    with rows_to(marker.folder / "marks.csv") as write:
        write(
            [
                *(marker.say(f"columns.{name}") for name in ("number", "name", "variant")),
                *(
                    marker.say(f"columns.{'by_hand' if h else 'marks'}", label=n, marks=as_marks(m))
                    for n, h, m in columns
                ),
                marker.say(f"columns.{'so_far' if any(h for _, h, _ in columns) else 'total'}", marks=out_of),
                *(marker.say(f"columns.{name}") for name in ("file", "report", "note")),
            ]
        )
        for script in scripts:
            marks = script.marks or {}
            cells = ["" if by_hand or label not in marks else as_marks(marks[label]) for label, by_hand, _ in columns]
            total = as_marks(sum(marks.values())) if marks.keys() == keys.keys() else ""
            who = (script.student.number, script.student.name, script.variant)
            write([*who, *cells, total, script.file, script.report, " ".join(script.notes)])
