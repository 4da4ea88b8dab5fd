"""Times exams as whole processes, beside pdflatex, and measures their memory: python benchmarks/exams.py"""

import compileall
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import yaml
from measuring import BASELINE, GALLERY, SOLVER, process

KEYS, RUNS = 50, 5
MIDTERM = GALLERY / "midterm.yaml"


def exam(file: Path, folder: Path, *options: object) -> tuple[float, float]:
    shutil.rmtree(folder, ignore_errors=True)
    return process([SOLVER, "exam", str(file), "-o", str(folder), *map(str, options)])


def pdflatex(sources: list[Path]) -> float:
    start = time.perf_counter()
    for source in sources:
        command = ["pdflatex", "-interaction=batchmode", source.name]
        subprocess.run(command, cwd=source.parent, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def beside_pdflatex(scratch: Path) -> None:
    print(f"| {KEYS} perceptron keys in PDF | Ours, s | With one job | pdflatex, s | Ratio |\n|---|---|---|---|---|")
    examples = {
        "`perceptron.yaml`": yaml.safe_load((GALLERY / "perceptron.yaml").read_text(encoding="utf-8")),
        "Problem 1 of `midterm.yaml`": yaml.safe_load(MIDTERM.read_text(encoding="utf-8"))["problems"][0],
    }
    for label, problem in examples.items():
        (file := scratch / "exam.yaml").write_text(yaml.safe_dump(problem | {"vary": True}))
        times = []
        for seed in range(RUNS):
            options = ("-n", KEYS, "--only", "keys", "--seed", seed)
            ours = [exam(file, scratch / "pdf", *options, *jobs)[0] for jobs in ((), ("--jobs", 1))]
            exam(file, scratch / "tex", *options, "-f", "latex")
            times.append((*ours, pdflatex(sorted(scratch.glob("tex/*/key.tex")))))
        every_core, one_job, theirs = map(statistics.median, zip(*times, strict=True))
        print(f"| {label} | {every_core:.2f} | {one_job:.2f} | {theirs:.1f} | {theirs / every_core:.1f} |")


def as_it_grows(scratch: Path) -> None:
    print("\n| `midterm.yaml` | Variants | s | ms a variant | Peak MB of a process |\n|---|---|---|---|---|")
    runs = [("pdf", "en", 100), ("pdf", "en", 1000), ("pdf", "zh-Hans", 100)]
    for format, language, count in (*runs, *((f, "en", 100) for f in ("docx", "html", "markdown", "moodle", "qti"))):
        seconds, megabytes = exam(MIDTERM, scratch / "exam", "-n", count, "-f", format, "--lang", language)
        times = f"{seconds:.1f} | {1000 * seconds / count:.0f}"
        print(f"| `{format}` in `{language}` | {count:,} | {times} | {megabytes:.0f} |")


if __name__ == "__main__":
    compileall.compile_dir(GALLERY.parent / "solver", quiet=1)
    print(f"{os.cpu_count()} cores; `import sympy` takes {min(process(BASELINE)[0] for _ in range(RUNS)):.2f} s.\n")
    with tempfile.TemporaryDirectory() as name:
        beside_pdflatex(Path(name))
        as_it_grows(Path(name))
