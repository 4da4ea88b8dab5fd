"""Rosters, and marking a class."""

import csv
import re

import openpyxl
import oracles
import pytest
from marked import FISHER, SQUARE

import solver
from solver.exams.roster import read_roster
from solver.export.spreadsheet import inert

CLASS = [("张三", "02001"), ("李小四", "02002"), ("Ann Lee", "02003"), ("=HYPERLINK(1)", "02004")]
EXAM = {
    "problems": [
        SQUARE | {"vary": True, "ask": ["w"], "marks": 10},
        FISHER | {"ask": {"Sw": 5, "w": 4, "figure": 2}},
        {"kind": "written", "text": "Why?", "marks": 3},
    ]
}
RIGHT = "Sw: [10 3; 3 4]\nw: -13/31, 2/31"


def table(path):
    return list(csv.reader(path.read_text(encoding="utf-8-sig").splitlines()))


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        ("student number,name\n02001,张三\n02002,李小四\n", "utf-8"),
        (
            "模式识别点名册,,\r\n\r\n序号,学 号,姓名,班\r\n1,02001,张　三,\r\n2,02002,李小四,\r\n,,\r\n",
            "gbk",
        ),
        ("Name\tStudent ID\n张三\t02001\n 李小四 \t'02002\n", "utf-16"),
        ('sep=;\nSTUDENT NO.;Name\n="02001";张三\n\n02002;李小四\n', "utf-8-sig"),
        ("First name,Last name,ID number,Email\n三,张,02001,a@b\n小四,李,02002,c@d\n", "utf-8"),
        (
            'Student,ID,SIS User ID\n    Points Possible,,\n张三,71,02001\n李小四,72,02002\n"Student, Test",9,\n',
            "utf-8",
        ),
        ("學號 Student ID,姓名/Name\n02001,张三\n第1页 共2页,\n02002,李小四\n合计,2人\n任课教师：,王老师\n", "utf-8"),
        ("ID number,ID,Student name,Surname\n,02001,张三,张\n,02002,小四,李\nTotal,2\n", "utf-8"),
        ("“学号”,姓名;\n‘02001,“张三”;\n\u202a02002\u202c,李小四\u200e;\n注：请签名\n\x1a", "utf-8"),
        ("学生编号、姓名\n02001、张三\n02002、李小四\x1a", "utf-8"),
        ("学号\u3000姓名\n02001.00\u3000张三\n02002\u3000李小四\n", "utf-8"),
        ("學號，姓名\n02001，张三\n學號，姓名\n02002，李小四\n", "utf-8"),
    ],
)
def test_a_roster_as_it_is_saved(content, encoding, tmp_path):
    (tmp_path / "class.csv").write_bytes(content.encode(encoding))
    assert read_roster(tmp_path / "class.csv") == CLASS[:2]


def test_student_numbers_in_full_width_or_formatted_as_amounts(tmp_path):
    (tmp_path / "class.csv").write_text('id,name\n２０２６００１,Ann\n"2,026,002",Bo\n2 026 003,Cy\n', encoding="utf-8")
    assert [student.number for student in read_roster(tmp_path / "class.csv")] == ["2026001", "2026002", "2026003"]


def test_a_roster_of_one_column_and_one_in_a_workbook(tmp_path):
    (tmp_path / "class.csv").write_text('Student name\nAnn van Lee\n"Wu, Bo"\nLi, Na\n')
    assert [student.name for student in read_roster(tmp_path / "class.csv")] == ["Ann van Lee", "Wu, Bo", "Li, Na"]
    book = openpyxl.Workbook()
    for row in (["Class 2"], [], ["姓名", "学号"], ["张三", 202600010001], ["张三", 202600010002.0]):
        book.active.append(row)
    book.active["B4"].number_format = "0" * 14
    book.save(tmp_path / "class.xlsx")
    assert read_roster(tmp_path / "class.xlsx") == [("张三", "00202600010001"), ("张三", "202600010002")]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("Ann\nBob\n", "no column of names"),
        ("name,id\n", "0 students"),
        ("name,id\nAnn,1\nBob,1\n", "line 3.*also on line 2"),
        ("name\nAnn\nann\n", "also on line 2"),
        ("name,id\nAnn,2.02101E+11\n", "lost its last digits"),
        ("name,id\nAnn,1\nBob,\n", "line 3.*no student number"),
        ("id,name\n1,Ann\nname,id\nBob,2\n", "another header"),
        ('id,name\n1,"Bob\n2,Ann\n', "quote that is not closed"),
        ("id,name\n1,Ann\n2,Bob\nAbsent,none\n", "line 4.*does not look like"),
        ('id,name,note\n1,Bob,"late\n2,Ann,\n', "line 2.*several lines"),
        ("学号,姓名,班级\n1，张三,一班\n", "one cell or two"),
        ("姓名\n张三、李四\n", "several students"),
        ("id,name\n1,??\n", "missing value"),
        ("id,name\n#DIV/0!,Ann\n", "missing value"),
        ("id,name\n1,\x1b[1mAnn\n", "control character"),
        ("name,id\nAnn,2.026E11\n", "lost its last digits"),
        ("id,name\n1,Lee, Ann\n", "3 cells"),
        ("学号,姓名,学号,姓名\n1,甲,2,乙\n", "two columns"),
    ],
)
def test_a_roster_that_could_be_misread_is_refused(content, words, tmp_path):
    (tmp_path / "class.csv").write_text(content, encoding="utf-8")
    with pytest.raises(solver.ProblemError, match=words):
        read_roster(tmp_path / "class.csv")


@pytest.mark.parametrize("cell", ["=1+1", "+1", "-1+1", "@SUM(1)", "\t=1", "\r=1", " ＝1", "a;=1", 'a;"=1', "a\n=1"])
def test_no_cell_can_run_as_a_formula(cell):
    assert not any(re.match(r'[\s"]*[-=+@＝]', piece) for piece in re.split(r"[;\t\r\n]", inert(cell)))
    assert inert("-0.5") == "-0.5"


@pytest.fixture
def exam(tmp_path):
    (tmp_path / "class.csv").write_text("name,id\n" + "".join(f"{a},{b}\n" for a, b in CLASS), encoding="utf-8")
    solver.build_exam(EXAM, tmp_path / "exam", variants=5, roster=tmp_path / "class.csv", format="markdown")
    (tmp_path / "in").mkdir()
    return tmp_path / "exam"


def hand_in(exam, name, head, variant, second=RIGHT, **mistake):
    w = oracles.perceptron(oracles.stored(exam, variant)[0], **mistake)["w"]
    text = f"{head}\n[1]\nw: {', '.join(str(int(entry)) for entry in w)}\n[2]\n{second}\n"
    (exam.parent / "in" / name).write_text(text, encoding="utf-8")


def test_a_class_is_marked_with_follow_through_and_bad_files_do_not_stop_it(exam, command, tmp_path):
    hand_in(exam, "a.txt", "student: 张 三\nvariant: 1", 1)
    hand_in(exam, "2002_homework.txt", "", 2, corrects_zero=False)
    # With 11 for 10, the determinant is 35.
    slipped = "S1: [2 1; 1 2]\nS2: [8 2; 2 2]\nSw: [11 3; 3 4]\nw: -13/35, 1/35"
    hand_in(exam, "c.txt", "name: Lee, Ann", 3, slipped, corrects_zero=False)
    (tmp_path / "in" / "photo.txt").write_bytes(bytes(range(256)) * 20)
    (tmp_path / "in" / "late.txt").write_text("variant: 99\nstudent: @Eve")
    (tmp_path / "in" / ".DS_Store").write_bytes(b"\0")
    done = command("grade", "exam", "in")
    assert done.returncode == 1 and "late.txt: Not marked: the exam has no variant '99'" in done.stderr
    assert (
        "Problem 1, 2 students: a score that only equals the margin" in done.stdout and "Marked 3 files" in done.stdout
    )

    header, *rows = table(exam / "grades" / "marks.csv")
    assert header[3:7] == ["1 (out of 10)", "2 (out of 9)", "2 by hand (out of 2)", "3 by hand (out of 3)"]
    assert rows[0][:8] == ["02001", "张三", "001", "10", "9", "", "", "19"]
    assert rows[1][:3] == ["02002", "李小四", "002"] and float(rows[1][3]) < 10
    assert rows[2][:3] == ["02003", "Ann Lee", "003"] and rows[2][4] == "8"  # only the mark for adding is lost
    assert rows[3][1:] == ["'=HYPERLINK(1)", "004", *[""] * 7, "No work file."]
    assert [(row[1], row[7], row[-1][:10]) for row in rows[4:]] == [("'@Eve", "", "Not marked"), ("", "", "Not marked")]
    mistakes = table(exam / "grades" / "mistakes.csv")
    assert [(row[0], row[1], row[3]) for row in mistakes[1:]] == [("1", "zero-accepted", "2"), ("2", "Sw", "1")]
    report = (exam / "grades" / rows[2][9]).read_text(encoding="utf-8")
    assert "02003 Ann Lee" in report and "follows correctly" in report

    (exam / "grades" / "reports" / "comments.md").write_text("mine")
    again = command("grade", "exam", "in/a.txt")
    assert again.returncode == 2 and "--force" in again.stderr and len(table(exam / "grades" / "marks.csv")) == 7
    assert command("grade", "exam", "in/a.txt", "--force", "--lang", "zh-Hans").returncode == 0
    assert table(exam / "grades" / "marks.csv")[0][:2] == ["学号", "姓名"]
    assert {path.name for path in (exam / "grades" / "reports").glob("*.md")} == {"a.md", "comments.md"}


def test_what_does_not_match_the_roster_is_noted(exam, tmp_path):
    hand_in(exam, "swapped.txt", "student: 02001\nvariant: 002", 2)
    hand_in(exam, "first.txt", "student: 02003", 3)
    hand_in(exam, "second.txt", "student: 02003", 3, "Sw: ???")
    hand_in(exam, "stranger.txt", "student: Bob\nvariant: 4", 4)
    hand_in(exam, "005.txt", "student: Spare \U0001f984\u0e01", 5)
    grades = solver.grade(exam, tmp_path / "in", tmp_path / "marks", format="pdf", jobs=2)
    by_file = {re.split(r"[/\\]", script.file)[-1]: script for script in grades.scripts}
    assert by_file["swapped.txt"][1:4] == (CLASS[0], "002", {"1": 10, "2": 9, "3": 0})
    notes = {name: " ".join(script.notes) for name, script in by_file.items()}
    assert notes["swapped.txt"] == "The roster gives this student variant 001."
    assert "same student" in notes["first.txt"] and "One line could not be read" in notes["second.txt"]
    assert "gives this variant to 02004" in notes["stranger.txt"] and by_file["stranger.txt"].student.name == "Bob"
    assert "plain text" in notes["005.txt"] and by_file["005.txt"].marks["1"] == 10
    assert all((tmp_path / "marks" / script.report).is_file() for script in grades.scripts if script.file)


@pytest.mark.parametrize(
    ("file", "head", "owner", "variant", "note"),
    [
        ("Cy Wu quiz1.txt", "", "3", "003", ""),
        ("Wei Li (1).txt", "variant: 2", "2", "002", ""),
        ("work.txt", "student: 1 Li Wei", "1", "001", ""),
        ("work.txt", "student: 3", "3", "003", ""),
        ("work.txt", "student: Jose Nunez", "2021004", "004", ""),
        ("2021006.txt", "student: 张伟", "2021006", "006", ""),
        ("work.txt", "student: 张伟\nvariant: 5", "2021005", "005", ""),
        ("Cy Wu_102_assignsubmission_file_/001.txt", "", "3", "003", ""),
        ("Cy Wu_102_assignsubmission_file_/a.txt", "variant: 1", "3", "001", "gives this student variant 003"),
        ("2021004.txt", "student: Cy Wu\nvariant: 3", "2021004", "003", "also names 3 Cy Wu"),
        ("2021004.docx", "", "2021004", "", "not plain text"),
        ("2021004.txt", "variant: 9", "2021004", "", "no variant '9'"),
    ],
)
def test_work_goes_to_its_student(file, head, owner, variant, note, tmp_path):
    rows = ["id,name", "1,Li Wei", "2,Wei Li", "3,Cy Wu", "2021004,José Núñez", "2021005,张伟", "2021006,张伟"]
    (tmp_path / "class.csv").write_text("\n".join(rows), encoding="utf-8")
    exam = {"kind": "knn", "classes": [[0], [9]], "query": "q", "draw": {"q": "1..6"}}
    solver.build_exam(exam, tmp_path / "exam", roster=tmp_path / "class.csv", format="text", only="keys")
    (tmp_path / "in" / file).parent.mkdir(parents=True)
    (tmp_path / "in" / file).write_text(f"{head}\ndecisions: 1\n", encoding="utf-8")
    scripts = solver.grade(tmp_path / "exam", tmp_path / "in").scripts
    (script,) = [script for script in scripts if script.file]
    assert (script.student.number, script.variant, len(scripts)) == (owner, variant, 6)
    assert note in " ".join(script.notes) and bool(script.notes) == bool(note)


def test_worksheets_filled_in_where_they_lie_are_marked_and_no_other_variant_s_are_accepted(exam):
    sheet = exam / "002" / "worksheet.txt"
    sheet.write_text(sheet.read_text(encoding="utf-8").replace("\nSw:", "\nSw: [10 3; 3 4]"), encoding="utf-8")
    scripts = solver.grade(exam, exam).scripts
    assert [(script.student, script.marks["2"]) for script in scripts[:3]] == list(zip(CLASS, (0, 5, 0), strict=False))
    with pytest.raises(solver.ProblemError, match="on variant '002'"):
        solver.check(exam / "001" / "problems.yaml", sheet)


def test_a_folder_with_no_exam_or_a_damaged_record_is_refused(exam, tmp_path):
    with pytest.raises(solver.ProblemError, match="no exam here"):
        solver.grade(tmp_path / "in", exam)
    with pytest.raises(solver.ProblemError, match="no work files"):
        solver.grade(exam, tmp_path / "in")
    (exam / "variants.json").write_text("[]")
    with pytest.raises(solver.ProblemError, match="damaged"):
        solver.grade(exam, exam)
