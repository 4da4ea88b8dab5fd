"""Times exams as whole processes, beside their rivals, and measures their memory: python benchmarks/exams.py"""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measuring import GALLERY, SOLVER, Result, compile_the_package, process

KEYS, VARIANTS, RUNS = 50, 500, 3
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


def perceptron(scratch: Path) -> Path:
    (file := scratch / "exam.yaml").write_text(f"{(GALLERY / 'perceptron.yaml').read_text(encoding='utf-8')}vary: true")
    return file


def beside_pdflatex(scratch: Path) -> Result:
    file, times = perceptron(scratch), []
    for seed in range(RUNS):
        options = ("-n", KEYS, "--only", "keys", "--seed", seed)
        exam(file, scratch / "tex", *options, "-f", "latex")
        times.append((exam(file, scratch / "pdf", *options)[0], pdflatex(sorted(scratch.glob("tex/*/key.tex")))))
    return faster(f"{KEYS} perceptron keys in PDF", "pdflatex on the same keys", 10, times)


def beside_a_plain_script(scratch: Path) -> list[Result]:
    """The same command at a tenth of the size shows how it grows."""
    file, script, runs = perceptron(scratch), Path(__file__).with_name("plain_script.py"), []
    for seed in range(RUNS):
        options = ("--only", "keys", "--seed", seed, "-f", "markdown")
        few, many = (exam(file, scratch / "md", "-n", count, *options) for count in (VARIANTS // 10, VARIANTS))
        runs.append((few, many, process([sys.executable, str(script), str(VARIANTS), str(scratch / f"plain{seed}")])))
    times = [(many[0], plain[0]) for _, many, plain in runs]
    longer, larger = (statistics.median(many[i] / few[i] for few, many, _ in runs) for i in (0, 1))
    grown = f"{longer:.1f}× the time, {larger:.2f}× the memory"
    return [
        faster(f"{VARIANTS} perceptron variants with Markdown keys", "A plain SymPy and Jinja script", 2, times),
        Result("Ten times the variants", f"{VARIANTS // 10} of them", "Within 10× the time", grown, longer <= 10),
    ]


def faster(work: str, beside: str, target: int, times: list[tuple[float, float]]) -> Result:
    ours, theirs = map(statistics.median, zip(*times, strict=True))
    measured = f"{theirs / ours:.2g}× as fast: {ours:.1f} s to {theirs:.1f} s"
    return Result(work, beside, f"{target}× faster", measured, theirs / ours >= target)


def measure() -> list[Result]:
    with tempfile.TemporaryDirectory() as scratch:
        return [*beside_a_plain_script(Path(scratch)), beside_pdflatex(Path(scratch))]


def as_it_grows(scratch: Path) -> None:
    print("| `midterm.yaml` | Variants | s | ms a variant | Peak MB of a process |\n|---|---|---|---|---|")
    runs = [("pdf", "en", 100), ("pdf", "en", 1000), ("pdf", "zh-Hans", 100)]
    for format, language, count in (*runs, *((f, "en", 100) for f in ("docx", "html", "markdown", "moodle", "qti"))):
        seconds, megabytes = exam(MIDTERM, scratch / "exam", "-n", count, "-f", format, "--lang", language)
        times = f"{seconds:.1f} | {1000 * seconds / count:.0f}"
        print(f"| `{format}` in `{language}` | {count:,} | {times} | {megabytes:.0f} |")


if __name__ == "__main__":
    compile_the_package()
    with tempfile.TemporaryDirectory() as name:
        as_it_grows(Path(name))
