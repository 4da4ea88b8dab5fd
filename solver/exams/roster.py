"""A class list as a spreadsheet or a course platform saves it."""

import re
from pathlib import Path

from solver import limits
from solver.errors import Place, ProblemError, located, quoted
from solver.exams.variant import Student
from solver.spec.fields import folded
from solver.spec.grids import ROWS_READ, Rows, is_workbook, readings_of, require_whole_rows
from solver.spec.spelling import SPREADSHEET_ERROR, STOPS, as_word, has_control_character, narrow

# In each, the earlier heading wins.
_NUMBERS = """studentnumber studentno studentid 学号 學號 学生学号 學生學號 学工号 idnumber sisuserid
    matriculationnumber matricnumber matricno candidatenumber 考号 准考证号 准考證號 id number username 座号 座號
    学生编号 學生編號 学籍号 學籍號"""
_NAMES = (
    "fullname studentname 姓名 学生姓名 學生姓名 中文姓名 last,first lastname,firstname name student 名字 学生 學生"
)
_GIVEN, _FAMILY = "firstname givenname givennames forename 名", "lastname surname familyname 姓 姓氏"
_COLUMNS = [headings.split() for headings in (_NUMBERS, _NAMES, _GIVEN, _FAMILY)]
_HEADINGS = {heading for headings in _COLUMNS for heading in headings}
_NO_STUDENT = re.compile(
    r"pointspossible|student,test|[学學]生,[测測][试验試驗]|manualposting"  # Canvas adds these rows
    r"|(?:total|count|sum)(?::?\d.*|:)?|page:?\d.*|(?:teacher|instructor|signature|date|printed|notes?):.*|[备備]?[注註]:.*"
    r"|(?:[合总總小][计計]|[总總]?人[数數]|共\d|第\d+[页頁]).*|\w{0,6}(?:教[师師]|[签簽][名字]|日期|[时時][间間]|[制製]表人?):.*"
)
_HEADER_ROWS = 50
_MOST_HEADINGS = 500
_MEND = "Give it a row of headings with name and, if you like, student number (or 姓名 and 学号)."


def _spellings(cell: str) -> set[str]:
    """A heading, and each half of one in two languages."""
    halves = re.split(r"[/\n]|(?<=[\u4e00-\u9fff]) ?(?=[A-Za-z])|(?<=[A-Za-z]) ?(?=[\u4e00-\u9fff])", cell)
    return {re.sub(r"[.:*#]|\(.*\)", "", folded(text)) for text in (cell, *halves)}


def _known(cells: list[str]) -> int:
    return sum(not _spellings(cell).isdisjoint(_HEADINGS) for cell in cells[:_MOST_HEADINGS])


def read_roster(path: Path) -> list[Student]:
    with located(Place(str(path))):
        readings = readings_of(path, one_column=True)
        headers = [
            (name != " ", _known(cells), len(cells) > 1, name == "", -i, name)
            for name, rows in readings.items()
            for i, (_, cells) in enumerate(rows[:_HEADER_ROWS])
            if _known(cells)
        ]
        if not headers:
            raise ProblemError("this table has no column of names or of student numbers", _MEND)
        sheets = sorted({name for *_, name in headers})
        if is_workbook(path) and len(sheets) > 1:
            raise ProblemError(f"several sheets have a class list: {', '.join(sheets)}", "Save one on its own.")
        # In a list of one column, a space or a comma is part of a name.
        *_, position, best = max(headers)
        (line, headings), *body = readings[best][-position:]
    if len(readings[best]) == ROWS_READ:
        raise ProblemError("there are too many students", f"List from 1 to {limits.VARIANTS:,}.", Place(str(path)))
    above = [cells for _, cells in readings[best][: 1 - position]]  # a printed list repeats these on each page
    body = [
        row for row in body if row[1] not in above and not _NO_STUDENT.fullmatch(folded(next(filter(None, row[1]))))
    ]
    require_whole_rows(body, len(headings), best, path)
    students = _students(headings, Place(str(path), line), body)
    if not 1 <= len(students) <= limits.VARIANTS:
        raise ProblemError(
            f"there are {len(students):,} students", f"List from 1 to {limits.VARIANTS:,}.", Place(str(path))
        )
    return students


def _students(headings: list[str], place: Place, body: Rows) -> list[Student]:
    columns = [_column(headings, names, place, body) for names in _COLUMNS]
    has_numbers, has_names = columns[0] is not None, any(column is not None for column in columns[1:])
    students: dict[str, tuple[int, Student]] = {}
    for line, cells in body:
        here = place._replace(line=line)
        number, *names = (_cell(cells, column, here) for column in columns)
        student = Student(_name(*names), _number(number, here))
        if not any(student):
            continue
        if _known(cells) == sum(map(bool, cells)):
            raise ProblemError("this row looks like another header", "Keep one header, above all students.", here)
        if any(cells[len(headings) :]):
            cause = f"this row has {len(cells)} cells, and the header has {len(headings)}"
            raise ProblemError(cause, "Put quotes around a cell that holds the separator.", here)
        if (has_numbers and not student.number) or (has_names and not student.name):
            missing = "name" if student.number else "student number"
            raise ProblemError(f"{quoted(str(student))} has no {missing}", "Fill it in, or delete the row.", here)
        if (other := students.setdefault(folded(student.number or student.name), (line, student)))[0] != line:
            mend = "Delete one, or give each a student number of their own."
            raise ProblemError(f"{quoted(student.number or student.name)} is also on line {other[0]}", mend, here)
    wordy = [(line, student) for line, student in students.values() if not re.search(r"\d", student.number)]
    if wordy and len(wordy) < len(students) / 2 and "username" not in _spellings(headings[columns[0] or 0]):
        cause = f"{quoted(wordy[0][1].number)} does not look like a student number"
        raise ProblemError(cause, "Mend it, or delete the row.", place._replace(line=wordy[0][0]))
    return [student for _, student in students.values()]


def _column(headings: list[str], names: list[str], place: Place, body: Rows) -> int | None:
    """An empty one is passed over."""
    for name in names:
        found = [i for i, cell in enumerate(headings) if name in _spellings(cell)]
        if len(filled := [i for i in found if any(any(cells[i : i + 1]) for _, cells in body)]) > 1:
            raise ProblemError(f"two columns are called {quoted(name)}", "List all students one under another.", place)
        if filled:
            return filled[0]
    return None


def _cell(cells: list[str], column: int | None, place: Place) -> str:
    text = cells[column] if column is not None and column < len(cells) else ""
    if "\n" in text:
        raise ProblemError(f"{quoted(text)} goes on over several lines", "Look for a quote that is not closed.", place)
    text = as_word(text).rstrip(f"{STOPS} ")
    if has_control_character(text):
        raise ProblemError("this value holds a control character", "Type it again as plain text.", place)
    if re.fullmatch(SPREADSHEET_ERROR, text, re.IGNORECASE):
        raise ProblemError(f"{quoted(text)} looks like a missing value", "Fill it in, or delete the row.", place)
    if re.search(r"、|[\u4e00-\u9fff]{2}[,，;；] ?[\u4e00-\u9fff]{2}", text):
        raise ProblemError(f"{quoted(text)} could be several students", "List all students one under another.", place)
    # A name of two characters is often padded.
    return re.sub(r"(?<=[\u4e00-\u9fff]) (?=[\u4e00-\u9fff])", "", text)


def _name(whole: str, given: str, family: str) -> str:
    """Beside a column of surnames, one that is headed name may hold the given names alone."""
    if whole and (
        given
        or f" {family} " in f" {whole.replace(',', ' ')} "
        or (not family.isascii() and whole.startswith(family))
        or not family
    ):
        return whole
    given = given or whole
    return family + given if re.fullmatch(r"[\u4e00-\u9fff]+", family + given) else f"{given} {family}".strip()


def _number(cell: str, place: Place) -> str:
    cell = narrow(cell)
    if re.fullmatch(r"[1-9]\d{0,2}(?:[ ,.]\d{3})+", cell):  # a column that is formatted as amounts
        return re.sub(r"\D", "", cell)
    if re.fullmatch(r"\d(?:[.,]\d+)?[eE]\+\d+|\d[.,]\d+[eE]\d+", cell):
        mend = "Format the column as text, type or paste the numbers again, and save it."
        raise ProblemError(f"the student number {quoted(cell)} has lost its last digits", mend, place)
    found = re.fullmatch(r'="(.*)"|[\'‘’`](.*)|(\d+)\.00?', cell)  # the ways to keep a spreadsheet from rounding it
    return "".join(found.groups("")) if found else cell
