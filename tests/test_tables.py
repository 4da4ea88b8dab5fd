"""Samples from CSV and xlsx files as spreadsheets save them."""

import io
from fractions import Fraction

import openpyxl
import pytest

import solver

PROBLEM = "kind: knn\ndata: table.csv\nlabel: 品种\nmetric: manhattan\nquery: [0, 0]\n"
CLEAN = "长,宽,品种\n1.5,2,甲\n1200.25,1,乙\n3,4,甲\n"
DISTANCES = [[Fraction(7, 2), Fraction(4805, 4), 7]]
SAVED = {
    "clean": CLEAN,
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "quoted decimal commas": CLEAN.replace("1.5", '"1,5"').replace("1200.25", '"1.200,25"'),
    "thousands": CLEAN.replace("1200.25", '"1,200.25"'),
    "tabs": CLEAN.replace(",", "\t").encode("utf-16"),
    "spaces": CLEAN.replace(",", "   "),
    "full width": CLEAN.replace(",", "，").replace("3", "３"),
    "titles and empty rows": "调查表, 2026\n品种,,\n\n" + CLEAN.replace("乙\n", "乙\n,,\n\n") + ",,\n",
    "stray spaces": CLEAN.replace(",", " , ").replace("\n", " \r\n").encode("utf-8-sig"),
    "empty columns": CLEAN.replace("\n", ",,\n"),
    "a separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "an accent spelt two ways": "长,宽,品种\n1.5,2,甲\n1200.25,1,é\n3,4,e\u0301\n",
    "gbk": CLEAN.encode("gbk"),
}


@pytest.mark.parametrize("form", SAVED)
def test_each_way_of_saving_gives_the_clean_result(form, solve_text):
    values = solve_text(PROBLEM, table_csv=SAVED[form]).values
    assert (values["distances"], values["decisions"]) == (DISTANCES, ["甲"])


def test_columns_choose_and_order_the_features_and_encoding_overrides(solve_text):
    table = "No,Note,A,B,Klasse\n1,x,1,5,Süß\n2,y,2,7,Öl\n".encode("cp850")
    problem = "kind: perceptron\ndata: table.csv\nlabel: klasse\ncolumns: [b, a]\nencoding: cp850\nquery: [5, 1]"
    values = solve_text(problem, table_csv=table).values
    assert (values["normalized"], values["decisions"]) == ([[5, 1, 1], [-7, -2, -1]], ["Süß"])


def workbook(**sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


ROWS = [
    ["A title"],
    [],
    [None, "长", "宽", "品种"],
    [None, 0.1 * 15, "2", "甲"],
    [None, 1200.25, 1, "乙"],
    [None, 3, 4, "甲"],
]


def test_a_workbook_is_read_as_its_cells_show(solve_text):
    problem = PROBLEM.replace("csv", "xlsx")
    assert solve_text(problem, table_xlsx=workbook(notes=[["x"]], data=ROWS)).values["distances"] == DISTANCES
    with pytest.raises(solver.ProblemError, match="several sheets"):
        solve_text(problem, table_xlsx=workbook(old=ROWS[:5], new=ROWS))
    assert solve_text(problem + "sheet: New").values["distances"] == DISTANCES
    with pytest.raises(solver.ProblemError, match="not a readable xlsx"):
        solve_text(problem, table_xlsx=CLEAN)


@pytest.mark.parametrize(
    ("table", "line", "message"),
    [
        (CLEAN.replace("3,4", "3,"), 4, "'宽' is empty"),
        (CLEAN.replace("乙", ""), 3, "label is empty"),
        (CLEAN.replace("3,4", "3,n/a"), 4, "not a number"),
        (CLEAN.replace("3,4", "3,2026-01-02"), 4, "date"),
        (CLEAN.replace("1.5", "1,5"), 2, "4 cells"),
        (CLEAN.replace("1.5", '"1,5"'), 2, "decimal comma"),
        ('长,宽,品种\n"1,500",2,甲\n2,1,乙\n', 2, "decimals or thousands"),
        (CLEAN.replace("长", "序号"), 1, r"columns: \[宽\]"),
        (CLEAN + "1204.75,7,合计\n", 5, "summary"),
        (CLEAN.replace("3,4", "3,10-20"), 4, "range"),
        (CLEAN.replace("3,4", "3,(5)"), 4, "negative amount"),
        (CLEAN.replace("乙", "#N/A"), 3, "missing value"),
        (CLEAN.replace("长", "Unnamed: 0"), 1, "number the rows"),
        ("长,宽,品种\n", 1, "no rows"),
    ],
)
def test_a_doubtful_table_is_refused_at_its_line(table, line, message, solve_text):
    with pytest.raises(solver.ProblemError, match=message) as refusal:
        solve_text(PROBLEM, table_csv=table)
    assert refusal.value.place.file.endswith("table.csv")
    assert refusal.value.place.line == line


def test_a_misspelt_label_gets_the_nearest_column(solve_text):
    with pytest.raises(solver.ProblemError, match="Did you mean species"):
        solve_text("kind: knn\ndata: table.csv\nlabel: specis", table_csv="a,species\n1,x\n2,y\n")


def test_a_table_with_no_header_is_not_read_from_a_row_that_holds_the_label(solve_text):
    with pytest.raises(solver.ProblemError, match="row of column names"):
        solve_text("kind: knn\ndata: table.csv\nlabel: 3", table_csv="1,2,1\n2,3,1\n4,1,-1\n5,3,-1\n")
