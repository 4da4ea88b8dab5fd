"""Times whole commands beside `import sympy`: python benchmarks/cold.py"""

import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

import yaml
from measuring import GALLERY, Result, cold, compile_the_package, samples

from solver.kinds import KINDS

RUNS = 5


def measure() -> list[Result]:
    solves = {kind: cold("solve", str(GALLERY / f"{kind}.yaml"), "-f", "markdown", runs=RUNS).ratio for kind in KINDS}
    median, worst = statistics.median(solves.values()), max(solves, key=solves.__getitem__)
    helping = cold("--help", runs=RUNS).ratio
    return [
        Result(
            "Cold `solver solve` to Markdown, for each kind",
            "`import sympy`",
            "Median within 1.5×, none over 3×",
            f"Median {median:.2f}×; at most {solves[worst]:.2f}× (`{worst}`)",
            median <= 1.5 and solves[worst] <= 3,
        ),
        Result("`solver --help`", "`import sympy`", "Within 0.5×", f"{helping:.2f}×", helping <= 0.5),
    ]


def other_commands(folder: Path) -> Iterator[tuple[str, list[object]]]:
    for kind in ("bayes-threshold", "perceptron"):
        for suffix in ("tex", "pdf"):
            yield f"`{kind}.yaml` to `{suffix}`", ["solve", GALLERY / f"{kind}.yaml", "-o", folder / f"sheet.{suffix}"]
    for suffix, language in (("pdf", "zh-Hans"), ("html", "en"), ("html", "zh-Hans"), ("docx", "en")):
        output = ("-o", folder / f"sheet.{suffix}", "--lang", language)
        yield f"`fisher.yaml` to `{suffix}` in `{language}`", ["solve", GALLERY / "fisher.yaml", *output]
    for work in sorted((GALLERY / "work").glob("*.txt")):
        yield f"`check` of `work/{work.name}`, one slip", ["check", GALLERY / f"{work.stem}.yaml", work]
    for kind in ("perceptron", "fisher", "knn"):
        (path := folder / "problem.yaml").write_text(yaml.safe_dump({"kind": kind} | samples(1000, 2, 0)))
        yield f"`{kind}`, 1,000 × 2 samples, to `pdf`", ["solve", path, "-o", folder / "sheet.pdf"]


if __name__ == "__main__":
    compile_the_package()
    print("| Command, cold | ms | × `import sympy` | Peak MB |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for label, arguments in other_commands(Path(scratch)):
            seconds, ratio, megabytes = cold(*map(str, arguments), runs=RUNS)
            print(f"| {label} | {seconds * 1000:.0f} | {ratio:.2f} | {megabytes:.0f} |")
