"""Times iris and wine from CSV through each kind that takes samples: python benchmarks/datasets.py"""

import csv
import statistics
import tempfile
from itertools import combinations
from pathlib import Path
from typing import Any

import yaml
from measuring import BASELINE, SOLVER, Result, cold, process
from sklearn.datasets import load_iris, load_wine

DATA_SETS = {"iris": load_iris, "wine": load_wine}
TARGET = 10
QUERIES = 6
Problems = dict[str, dict[str, Any]]


def problems(name: str, folder: Path) -> tuple[Problems, Problems]:
    """The classifiers, and the other kinds. Each has its default options, but for those that it must be given."""
    data = DATA_SETS[name]()
    columns, width = list(data.feature_names), {"iris": 0.5, "wine": 30}[name]
    # Between two samples, so that some are close calls.
    step = len(data.data) // QUERIES
    query = [((data.data[i * step] + data.data[i * step - step // 2]) / 2).round(2).tolist() for i in range(QUERIES)]

    def table(*classes: int) -> dict[str, Any]:
        path = folder / f"{name}{''.join(map(str, classes))}.csv"
        rows = zip(data.data.tolist(), data.target, strict=True)
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(
                [[*columns, "class"], *([*row, data.target_names[label]] for row, label in rows if label in classes)]
            )
        return {"data": str(path), "label": "class"}

    for_two: Problems = {
        kind: {} for kind in ("perceptron", "fisher", "mse", "ho-kashyap", "potential-function", "svm")
    }
    for_two["widrow-hoff"] = {"rate": {"iris": 0.01, "wine": 0.0000001}[name]}  # the default diverges
    for_two["potential-function"] = {"iris": {}, "wine": {"alpha": 0.001}}[name]  # the default is refused
    for_any: Problems = {
        "multiclass-perceptron": {},
        "naive-bayes": {"continuous": columns},
        "gaussian-bayes": {},
        "mahalanobis": {},
        "parzen": {"window": "normal", "width": width},
        "knn": {"k": 3},
        "edited-nn": {},
        "condensed-nn": {},
    }
    whole, pairs = table(0, 1, 2), {f"{a + 1} and {b + 1}": table(a, b) for a, b in combinations(range(3), 2)}
    classifiers = {kind: {"kind": kind, **whole, **options, "query": query} for kind, options in for_any.items()}
    for kind, options in for_two.items():
        for pair, source in pairs.items():
            classifiers[f"{kind}, classes {pair}"] = {"kind": kind, **source, **options, "query": query}

    unlabelled = {"data": whole["data"], "columns": columns}
    others: Problems = {
        "scatter": {"kind": "scatter", **whole},
        "pca": {"kind": "pca", **unlabelled},
        "k-means": {"kind": "k-means", **unlabelled, "k": 3},
        "hierarchical": {"kind": "hierarchical", **unlabelled, "cluster_count": 3},
        "max-min": {"kind": "max-min", **unlabelled, "theta": 0.5},
    }
    for kind in ("knn", "naive-bayes", "gaussian-bayes", "parzen", "fisher"):
        source = whole if kind in for_any else pairs["2 and 3"]
        around = {"kind": "error-rate", **source, "classifier": {"kind": kind, **(for_any | for_two)[kind]}}
        others[f"leave-one-out around {kind}"] = around | {"method": "leave-one-out"}
        if kind in ("knn", "gaussian-bayes"):
            others[f"10-fold around {kind}"] = around | {"method": "k-fold", "folds": 10}
    return classifiers, others


def arguments(problem: dict[str, Any], folder: Path) -> tuple[str, ...]:
    path = folder / "problem.yaml"
    path.write_text(yaml.safe_dump(problem), encoding="utf-8")
    return "solve", str(path), "-f", "markdown"


def ratios(posed: Problems, folder: Path) -> dict[str, float]:
    """From one cold run of each, since there are many, with `import sympy` after every third."""
    seconds, baselines = {}, []
    for number, (name, problem) in enumerate(posed.items()):
        seconds[name] = process([SOLVER, *arguments(problem, folder)])[0]
        if number % 3 == 0:
            baselines.append(process(BASELINE)[0])
    return {name: own / statistics.median(baselines) for name, own in seconds.items()}


def through_the_classifiers(name: str, folder: Path) -> tuple[dict[str, float], Result]:
    classifiers, _ = problems(name, folder)
    found = ratios(classifiers, folder)
    slowest = max(found, key=found.__getitem__)
    found[slowest] = cold(*arguments(classifiers[slowest], folder), runs=1).ratio
    worst = max(found, key=found.__getitem__)
    measured = f"Median {statistics.median(found.values()):.1f}×, worst {found[worst]:.1f}× ({worst})"
    work = f"{name.capitalize()} from CSV, through each classifier"
    return found, Result(work, "`import sympy`", f"Within {TARGET}×", measured, found[worst] <= TARGET)


def measure() -> list[Result]:
    with tempfile.TemporaryDirectory() as scratch:
        return [through_the_classifiers(name, Path(scratch))[1] for name in DATA_SETS]


if __name__ == "__main__":
    columns, results = [], []
    with tempfile.TemporaryDirectory() as scratch:
        for name in DATA_SETS:
            found, result = through_the_classifiers(name, Path(scratch))
            columns.append(found | ratios(problems(name, Path(scratch))[1], Path(scratch)))
            results.append(result)
    print(f"| Times `import sympy` | {' | '.join(DATA_SETS)} |\n|---|---|---|")
    for row in columns[0]:
        print(f"| {row} | {' | '.join(f'{column[row]:.1f}' for column in columns)} |")
    print("", *(f"{result.work}: {result.measured}" for result in results), sep="\n")
