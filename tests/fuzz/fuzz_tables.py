"""Data tables and rosters. Run it as: python tests/fuzz/fuzz_tables.py FOLDER -max_total_time=600"""

from contextlib import suppress

from harness import FOLDER, GALLERY, fuzz

from solver import ProblemError
from solver.exams.roster import read_roster
from solver.sheets.loading import load

TABLE = FOLDER / "table.csv"
PROBLEMS = [
    {"kind": "knn", "label": "variety"},
    {"kind": "k-means", "k": 1},
    {"kind": "naive-bayes", "label": "variety", "continuous": [1]},
]
PARTS = [load({"data": TABLE} | problem).questions[0].parts[0] for problem in PROBLEMS]
SEEDS = [
    (GALLERY / "seeds.csv").read_text("utf-8"),
    'A title\n\n长;宽;variety\r\n1,5;"1.200,25";甲\r\n3;4%;乙\r\n',
    "a\tb\n1/2\t-3\n4e2\t5\n",
    '名单\n学号,姓名,班级\n="0026001",张 三,1\n2026002,"Wu, Bo",2\n合计 2\n',
    "First name;Last name;ID\nAnn;Lee;1001\nBo;Wu;1002\n",
]


def read(text):
    TABLE.write_bytes(text.encode("utf-8-sig"))
    for part in PARTS:
        with suppress(ProblemError):
            part.kind.read(part.fields)
    read_roster(TABLE)


fuzz(read, SEEDS, longest=300)
