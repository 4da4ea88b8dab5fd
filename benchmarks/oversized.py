"""Input past each limit, in two sizes: just past it, and about as far past it as the other limits allow."""

import io
import json
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

Files = dict[str, Any]
PROBLEM = "problem.yaml"
SMALL = {"kind": "knn", "classes": [[0], [3]], "query": 1}


class Limit(NamedTuple):
    name: str
    just_past: int
    far_past: int
    files: Callable[[int], Files]
    refusal: str
    """A pattern that the message has."""
    arguments: str = f"solve {PROBLEM}"

    def lay_out(self, size: int, folder: Path) -> None:
        for name, content in self.files(size).items():
            text = json.dumps(content) if isinstance(content, dict) else content
            (folder / name).write_bytes(text.encode() if isinstance(text, str) else text)


def problem(kind: str, **fields: Any) -> Files:
    return {PROBLEM: {"kind": kind, **fields}}


def query(text: str) -> Files:
    return {PROBLEM: SMALL | {"query": text}}


def points(count: int, dimension: int = 1, start: int = 0) -> list[Any]:
    rows = [[start + i, *((i + 2) ** j % 97 for j in range(2, dimension + 1))] for i in range(count)]
    return rows if dimension > 1 else [row[0] for row in rows]


def classes(count: int, dimension: int = 1) -> list[list[Any]]:
    return [points(count // 2, dimension), points(count - count // 2, dimension, count)]


def table(rows: int, columns: int = 1) -> Files:
    lines = [",".join(f"c{j}" for j in range(columns)) + ",class"]
    lines += (",".join(str((i + j) % 10) for j in range(columns)) + f",{'ab'[i % 2]}" for i in range(rows))
    return problem("fisher", data="data.csv", label="class") | {"data.csv": "\n".join(lines)}


def workbook(rows: int, padding: int = 0) -> Files:
    import openpyxl

    book, blank, filled = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    book.worksheets[0].append(["x", "class"])
    book.save(blank)
    cells = b"<row><c><v>1</v></c><c><v>1</v></c></row><row><c><v>2</v></c><c><v>2</v></c></row>" * (rows // 2)
    with zipfile.ZipFile(blank) as source, zipfile.ZipFile(filled, "w", zipfile.ZIP_DEFLATED) as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(b"</sheetData>", cells + b"</sheetData>"))
        with target.open("padding", "w") as member:
            for start in range(0, padding, 10**6):
                member.write(bytes(min(padding - start, 10**6)))
    return problem("fisher", data="data.xlsx", label="class") | {"data.xlsx": filled.getvalue()}


def aliases(levels: int) -> Files:
    lines = (f"a{i + 1}: &a{i + 1} [{', '.join([f'*a{i}'] * 10)}]" for i in range(levels))
    return {PROBLEM: "kind: knn\na0: &a0 [1, 2]\n" + "\n".join(lines)}


def drawn(values: Any) -> Files:
    return {PROBLEM: SMALL | {"query": "a", "draw": {"a": values}}}


def normals(count: int) -> list[dict[str, Any]]:
    return [{"family": "normal", "mean": i, "sd": 1} for i in range(count)]


def pieces(count: int) -> Files:
    steps = [{"pdf": f"1/{count}", "support": [i, i + 1]} for i in range(count)]
    return problem("bayes-threshold", densities=[{"pieces": steps}, *normals(1)])


def of_samples(kind: str, dimension: int = 1, **fields: Any) -> Callable[[int], Files]:
    return lambda count: problem(kind, classes=classes(count, dimension), **fields)


def of_points(kind: str, dimension: int = 1, **fields: Any) -> Callable[[int], Files]:
    return lambda count: problem(kind, samples=points(count, dimension), **fields)


def of_field(kind: str, name: str, **fields: Any) -> Callable[[int], Files]:
    return lambda size: problem(kind, **{name: size}, **fields)


def of_dimensions(kind: str) -> Callable[[int], Files]:
    return lambda size: problem(kind, classes=classes(100, size))


EXAM = f"exam {PROBLEM} -o exam -f text"
HUGE = 10**18
NESTED, TOO_LARGE = "nest|too long", "too large"

COMMON = [
    Limit("bytes", 2_000_001, 50_000_000, lambda n: {PROBLEM: "#" * n}, "2,000,000 bytes"),
    Limit(
        "bytes of an image",
        20_000_001,
        50_000_000,
        lambda n: {PROBLEM: SMALL | {"image": "a.png"}, "a.png": bytes(n)},
        "20,000,000 bytes",
    ),
    Limit("unpacked bytes", 50_000_001, 300_000_000, lambda n: workbook(2, n), "unpacked"),
    Limit("entries", 200_001, 399_000, lambda n: problem("pca", samples=[1] * n), "200,000 entries"),
    Limit("entries in a full file", 400_002, 650_000, lambda n: problem("pca", samples=[1] * n), "200,000 entries"),
    Limit("entries by aliases", 5, 25, aliases, "200,000 entries"),
    Limit("nested lists", 31, 900_000, lambda n: {PROBLEM: "samples: " + "[" * n + "]" * n}, NESTED),
    Limit("nested brackets", 31, 900_000, lambda n: query("(" * n + "1" + ")" * n), NESTED),
    Limit("nested wording", 31, 900_000, lambda n: {PROBLEM: SMALL | {"text": "$" + "{" * n + "}" * n + "$"}}, NESTED),
    Limit("problems", 201, 15_000, lambda n: {PROBLEM: {"problems": [SMALL] * n}}, "200"),
    Limit("parts", 27, 150_000, lambda n: {PROBLEM: SMALL | {"parts": [{}] * n}}, "parts"),
    Limit("samples", 5_001, 190_000, of_samples("fisher"), "5,000"),
    Limit("samples of 30 dimensions", 5_001, 6_400, of_samples("fisher", 30), "5,000"),
    Limit("samples in one text", 5_001, 250_000, lambda n: problem("pca", samples=str(points(n))), "5,000|200,000"),
    Limit("rows of CSV", 5_001, 490_000, table, "5,000"),
    Limit("rows of xlsx", 5_002, 1_000_000, workbook, "5,000"),
    Limit("dimensions", 65, 1_900, of_dimensions("fisher"), "64"),
    Limit("columns of CSV", 65, 190, lambda n: table(5_000, n), "64"),
    Limit("classes", 31, 4_000, lambda n: problem("knn", classes=[[i] for i in range(n)], query=1), "30"),
    Limit("densities", 31, 4_000, lambda n: problem("bayes-threshold", densities=normals(n)), "30"),
    Limit("query points", 201, 5_000, lambda n: problem("knn", classes=classes(4, 30), query=points(n, 30)), "200"),
    Limit("distances", 151, 5_000, of_samples("knn", 30, query=points(200, 30)), "30,000"),
    Limit("tokens", 501, 900_000, lambda n: query("1+" * n + "1"), NESTED),
    Limit("digits", 301, 1_900_000, lambda n: query("7" * n), TOO_LARGE),
    Limit("exponent of ten", 301, HUGE, lambda n: query(f"1e{n}"), TOO_LARGE),
    Limit("power of a number", 1_000, HUGE, lambda n: query(f"2^{n}"), TOO_LARGE),
    Limit("power of a root", 65, HUGE, lambda n: query(f"(1 + sqrt(2))^{n}"), TOO_LARGE),
    Limit("tower of powers", 3, 25, lambda n: query("^".join("9" * n)), TOO_LARGE),
    Limit("argument of exp", 100_001, HUGE, lambda n: query(f"exp({n})"), TOO_LARGE),
    Limit("power of x", 65, HUGE, lambda n: problem("generalized-discriminant", function=f"x^{n}"), TOO_LARGE),
    Limit("digits shown", 31, HUGE, lambda _: {PROBLEM: SMALL}, "30", f"solve {PROBLEM} --digits {{}}"),
    Limit(
        "characters of work",
        100_001,
        1_990_000,
        lambda n: {PROBLEM: SMALL, "work.txt": "decisions: 1\n" * (n // 10 if n < 10**6 else n // 13)},
        "100,000",
        f"check {PROBLEM} work.txt",
    ),
    Limit("variants", 5_001, HUGE, lambda _: {PROBLEM: SMALL}, "5,000", f"{EXAM} -n {{}}"),
    Limit(
        "students",
        5_001,
        130_000,
        lambda n: {PROBLEM: SMALL, "roster.csv": "number,name\n" + "".join(f"{i},N{i}\n" for i in range(n))},
        "5,000",
        f"{EXAM} --roster roster.csv",
    ),
    Limit("a drawn range", 10_001, HUGE, lambda n: drawn(f"1..{n}"), "10,000"),
    Limit("drawn ranges", 2, 5_000, lambda n: drawn(["1..10000"] * n), "10,000"),
]

OF_KINDS = [
    Limit("discriminants", 13, 4_000, lambda n: problem("discriminants", rule="max", functions=["x1"] * n), "12"),
    Limit("discriminant-count", 1_000_001, HUGE, of_field("discriminant-count", "class_count"), "1,000,000"),
    Limit("generalized-discriminant", 65, HUGE, of_field("generalized-discriminant", "degree", dimension=2), "64"),
    Limit(
        "solution-region",
        7,
        5_000,
        lambda n: of_samples("solution-region", candidates=[[1, 2]] * n)(5000),
        "30,000|200",
    ),
    Limit("dichotomies, points", 501, HUGE, of_field("dichotomies", "points", dimension=2), "500"),
    Limit("dichotomies, samples", 75, 5_000, of_points("dichotomies", 2), "limit|too many"),
    Limit("perceptron, dual", 301, 5_000, of_samples("perceptron", 30, mode="dual"), "300"),
    Limit("widrow-hoff", 5_001, HUGE, of_field("widrow-hoff", "steps", classes=classes(4), rate=1), "5,000"),
    Limit("potential-function", 301, 5_000, of_samples("potential-function", 30), "300"),
    Limit("bayes-decision", 31, 5_000, lambda n: problem("bayes-decision", likelihoods=[1] * n), "30"),
    Limit("bayes-threshold, pieces", 51, 4_000, pieces, "50"),
    Limit("gaussian-bayes", 33, 64, lambda n: problem("gaussian-bayes", classes=classes(3000, n)), "32"),
    Limit("estimate", 501, 5_000, of_points("estimate", pdf="t e^(-t x)", support="[0, inf]", parameter="t"), "500"),
    Limit("estimate, dimension", 7, HUGE, of_field("estimate", "dimension", family="normal"), "6"),
    Limit("parzen", 31, 5_000, of_points("parzen", width=1, query=points(200)), "6,000"),
    Limit("knn-density", 151, 5_000, of_points("knn-density", k=1, query=points(200)), "30,000"),
    Limit("edited-nn", 1_001, 5_000, of_samples("edited-nn", 30, k=1), "1,000"),
    Limit("nn-bound", 1_000_001, HUGE, of_field("nn-bound", "class_count", bayes_error=0.1), "1,000,000"),
    Limit("error-rate", 317, 5_000, of_samples("error-rate", 30, classifier="knn", method="leave-one-out"), "100,000"),
    Limit("confusion", 5_001, 90_000, lambda n: problem("confusion", labels=[1] * n, predicted=[1] * n), "5,000"),
    Limit("scatter", 41, 64, lambda n: problem("scatter", classes=classes(3000, n)), "40"),
    Limit("pca", 41, 64, lambda n: problem("pca", samples=points(3000, n)), "40"),
    Limit("k-means", 1_001, 5_000, of_points("k-means", 30, k=30), "30,000"),
    Limit("hierarchical", 301, 5_000, of_points("hierarchical", 30), "300"),
    Limit("max-min", 40, 200, of_points("max-min", theta="1/10000"), "30"),
]
LIMITS = [*COMMON, *OF_KINDS]
