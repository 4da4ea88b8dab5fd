"""Work files, marked and reported. Run it as: python tests/fuzz/fuzz_work_files.py FOLDER -max_total_time=600

An input's first character picks the problem, and the rest is the work.
"""

from harness import FOLDER, GALLERY, fuzz

import solver

PROBLEMS = [
    *("bayes-threshold", "fisher", "perceptron", "k-means", "hierarchical", "discriminants", "bayes-symbolic"),
    *("naive-bayes", "confusion", "parzen", "pca", "estimate", "knn", "svm", "solution-region", "homework"),
]
SOLUTIONS = [solver.solve(GALLERY / f"{name}.yaml") for name in PROBLEMS]


def read(text):
    (FOLDER / "work.txt").write_bytes(text[1:].encode("utf-8-sig"))
    report = SOLUTIONS[ord(text[:1] or "@") % len(SOLUTIONS)].check(FOLDER / "work.txt")
    report.render("text")
    report.render("json")


def works(name, solution):
    yield from (path.read_text("utf-8") for path in GALLERY.glob(f"work/{name}.txt"))
    if name == "homework":
        yield "student: Li\n[1]\nthresholds: ±0.153\nProblem 2\nw = (1, 2, 3)"
        yield "[3a]\nSw:\n  1 2\n  2 3\n(b)\ndecisions: ω1"
    else:
        yield from (f"{key}: {typed(value)}"[:300] for key, value in solution.values.items())


def typed(value):
    return f"[{', '.join(map(typed, value))}]" if isinstance(value, list | tuple) else str(value)


seeds = [chr(ord("@") + i) + work for i, name in enumerate(PROBLEMS) for work in works(name, SOLUTIONS[i])]
fuzz(read, seeds, longest=400)
