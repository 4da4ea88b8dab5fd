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
    "an end-of-file mark": CLEAN.rstrip() + "\x1a",
    "padding and invisible marks": CLEAN.replace("2,甲", "2\u200e,\ufeff甲\0") + "\0\0",
    "curly quotes": CLEAN.replace("2,甲", "“2”,“甲”").replace("品种", "“品种”"),
    "a chinese keyboard": CLEAN.replace(",", "、").replace(".", "。"),
    "wide spaces": CLEAN.replace(",", "\u3000"),
    "a semicolon after each row": CLEAN.replace("\n", ";\n"),
    "a note on two lines": '"made\nby hand"\n' + CLEAN,
    "a code fence": f"```csv\n{CLEAN}```\n",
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
        (CLEAN.replace("3,4", "3,１０－２０"), 4, "range"),
        (CLEAN.replace("3,4", "3,10—20"), 4, "range"),
        (CLEAN.replace("3,4", "3,4.1 (0.2)"), 4, "one number or two"),
        (CLEAN.replace("3,4", '3,"1,234,5.0"'), 4, "decimals or thousands"),
        ("长;宽;品种\n1.750;2;甲\n980;1;乙\n", 2, "decimals or thousands"),
        (CLEAN.replace("3,4", "3，4"), 4, "one cell or two"),
        (CLEAN.replace("乙", '"乙'), 3, "quote that is not closed"),
        (CLEAN.replace("乙", "??"), 3, "missing value"),
        (CLEAN.replace("乙", "\x1b[1m甲"), 3, "control character"),
        (CLEAN.replace("乙", "甲。"), 3, "or punctuation"),
        (CLEAN.replace("甲", "甲类").replace("乙", "甲\u3000类"), 3, "spaces"),
        *((CLEAN.replace("长", name), 1, "number the rows") for name in ("Sample No.", "样本编号", "Nr")),
        *((CLEAN + f"1,7,{name}\n", 5, "summary") for name in ("平均值", "合计：", "Grand Total", "Mean\n2,3,SD")),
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


UNLABELLED = "kind: knn-density\ndata: table.csv\n"
PLANE = "body length,width\n1.5,2\n1200.25,1\n3,4\n"
LINE = "body length\n1.5\n1200.25\n3\n"
WITHOUT_LABELS = {
    "clean": lambda table: table,
    "decimal commas": lambda table: table.replace(",", ";").replace(".", ","),
    "tabs": lambda table: table.replace(",", "\t").encode("utf-16"),
    "spaces": lambda table: table.replace("body ", "").replace(",", "  "),
    "spaces after commas": lambda table: table.replace(",", ", "),
    "titles": lambda table: "Table 1\nA survey; by hand\n\n" + table,
    "a semicolon after each row": lambda table: table.replace("\n", ";\n"),
    "a separator after the header": lambda table: table.replace("\n", ",\n", 1),
    "a separator after each row": lambda table: table.replace("\n", ",\n"),
    "a fraction first": lambda table: table.replace("1.5", "3/2"),
    "a root first": lambda table: table.replace("1.5", "sqrt(9/4)"),
    "full width": lambda table: table.replace("1.5", "１.５").encode("utf-8-sig"),
}


@pytest.mark.parametrize("form", WITHOUT_LABELS)
def test_each_way_of_saving_a_table_without_labels_gives_every_sample(form, solve_text):
    save = WITHOUT_LABELS[form]
    on_a_line = solve_text(UNLABELLED + "query: 0", table_csv=save(LINE)).values
    in_a_plane = solve_text(UNLABELLED + "query: [0, 0]", table_csv=save(PLANE)).values
    assert on_a_line["distances"] == [[Fraction(3, 2), Fraction(4801, 4), 3]]
    assert in_a_plane["d2"] == [[Fraction(25, 4), Fraction(4801, 4) ** 2 + 1, 25]]


@pytest.mark.parametrize("title", ["Year,2026", "Table 1\n2026"])
def test_a_number_in_the_title_does_not_make_two_columns_one_of_decimals(title, solve_text):
    values = solve_text(UNLABELLED + "query: [0, 0]", table_csv=f"{title}\na,b\n3,4\n5,12\n").values
    assert values["distances"] == [[5, 13]]


@pytest.mark.parametrize("name", ["sample", "Na"])
def test_a_lone_column_is_the_samples_whatever_it_is_called(name, solve_text):
    assert solve_text(UNLABELLED + "query: 0", table_csv=f"{name}\n4\n5\n").values["distances"] == [[4, 5]]


def test_a_workbook_without_labels_gives_the_chosen_columns_of_its_one_table(solve_text):
    problem = UNLABELLED.replace("csv", "xlsx") + "columns: [宽]\nquery: 0\n"
    assert solve_text(problem, table_xlsx=workbook(notes=[["x"]], data=ROWS)).values["distances"] == [[2, 1, 4]]
    with pytest.raises(solver.ProblemError, match="several sheets"):
        solve_text(problem, table_xlsx=workbook(old=ROWS[:5], new=ROWS))
    assert solve_text(problem + "sheet: old").values["distances"] == [[2, 1]]


@pytest.mark.parametrize(
    ("table", "line", "message"),
    [
        *(
            (LINE.replace("1.5", first), 2, "not a number")
            for first in ("NaN", "n/a", "#DIV/0!", "inf", "1.5 cm", "about 1.5")
        ),
        ("a,b\n170,\n160,\n", 2, "'b' is empty"),
        ('"a,b"\n"170,65"\n"160,45"\n', 1, "one column or several"),
        ("a,b\n缺失,缺失\n2,3\n", 2, "not a number"),
        pytest.param("a,b\n" + "1" * 100_000 + "z,1\n", 2, "not a number", id="a long cell"),
        ("a,b\n1\n2,3\n", 2, "'b' is empty"),
        ("a,b\n1,2,3\n2,3\n", 2, "3 cells"),
        ("id,a\n1,5\n2,3\n", 1, r"columns: \[a\]"),
        ("a,b\n1,x\n2,y\n", 2, "list just the features"),
        ("a,who\n1,x\n2,y\n3,Total\n", 4, "summary"),
    ],
)
def test_a_doubtful_table_without_labels_is_refused_at_its_line(table, line, message, solve_text):
    with pytest.raises(solver.ProblemError, match=message) as refusal:
        solve_text(UNLABELLED, table_csv=table)
    assert (refusal.value.place.file.endswith("table.csv"), refusal.value.place.line) == (True, line)


@pytest.mark.parametrize("table", ["", "a,b\n", "1\n2\n3\n", "1,2\n3,4\n", "1;2\n3;4\n", "1/2\n3\n", "sqrt(2)\n3\n"])
def test_a_first_sample_is_never_taken_for_the_header(table, solve_text):
    with pytest.raises(solver.ProblemError, match="no row of column names"):
        solve_text(UNLABELLED, table_csv=table)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"samples": []}, "no samples"),
        ({}, "none of samples, data"),
        ({"samples": [1], "data": "table.csv"}, "cannot both"),
        ({"samples": [1], "sheet": "one"}, "no use without data"),
        ({"samples": [[1, 2], [3]]}, "1 coordinate,"),
        ({"samples": [[1, 2]], "columns": ["a"]}, "1 names for 2"),
    ],
)
def test_listed_samples_without_labels_are_checked(fields, message):
    with pytest.raises(solver.ProblemError, match=message):
        solver.solve({"kind": "knn-density"} | fields)
