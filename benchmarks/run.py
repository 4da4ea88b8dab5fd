"""Times the product beside `import sympy`, in one run on one machine: python benchmarks/run.py"""

import compileall
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import measuring
import yaml
from measuring import GALLERY, samples

KINDS = ("bayes-threshold", "perceptron", "fisher", "knn")
RUNS = 11


def cold(label: str, *arguments: str, runs: int = RUNS) -> None:
    seconds, ratio, megabytes = measuring.cold(*arguments, runs=runs)
    print(f"| {label} | {seconds * 1000:.0f} | {ratio:.2f} | {megabytes:.0f} |")


def homework(kind: str, seed: int) -> dict[str, Any]:
    """New numbers each time, so that SymPy's cache does not do the work."""
    if kind != "bayes-threshold":
        return {"kind": kind} | samples(10, 2, seed)
    densities = [{"family": "normal", "mean": mean, "variance": seed + 1} for mean in (0, seed + 2)]
    return {"kind": kind, "densities": densities, "loss": [[0, seed + 2], [1, 0]], "loss_rows": "truth"}


def median_milliseconds(job: Callable[[int], object]) -> float:
    times = []
    for seed in range(RUNS + 1):
        start = time.perf_counter()
        job(seed)
        times.append(time.perf_counter() - start)
    return statistics.median(times[1:]) * 1000


def through_the_command(folder: Path) -> None:
    print("| Command, cold | ms | × `import sympy` | Peak MB |\n|---|---|---|---|")
    cold("`--help`", "--help")
    for kind in KINDS:
        cold(f"`{kind}.yaml` to LaTeX", "solve", str(GALLERY / f"{kind}.yaml"), "-o", str(folder / "sheet.tex"))
    for kind in KINDS:
        cold(f"`{kind}.yaml` to PDF", "solve", str(GALLERY / f"{kind}.yaml"), "-o", str(folder / "sheet.pdf"))
    for suffix, language in (("pdf", "zh-Hans"), ("html", "en"), ("html", "zh-Hans"), ("docx", "en")):
        output = ("-o", str(folder / f"sheet.{suffix}"), "--lang", language)
        cold(f"`fisher.yaml` to `{suffix}` in `{language}`", "solve", str(GALLERY / "fisher.yaml"), *output)
    for work in sorted((GALLERY / "work").glob("*.txt")):
        cold(f"`check` of `work/{work.name}`, one slip", "check", str(GALLERY / f"{work.stem}.yaml"), str(work))
    for count, dimension in ((150, 4), (180, 13), (1800, 13)):
        for kind in KINDS[1:]:
            path = folder / "problem.yaml"
            path.write_text(yaml.safe_dump({"kind": kind} | samples(count, dimension, 0), default_flow_style=None))
            cold(f"`{kind}`, {count} × {dimension} samples, to Markdown", "solve", str(path), "-f", "markdown", runs=3)
    for kind in KINDS[1:]:
        (folder / "problem.yaml").write_text(
            yaml.safe_dump({"kind": kind} | samples(1000, 2, 0), default_flow_style=None)
        )
        cold(
            f"`{kind}`, 1000 × 2 samples, to PDF",
            "solve",
            str(folder / "problem.yaml"),
            "-o",
            str(folder / "sheet.pdf"),
            runs=3,
        )


def through_python() -> None:
    import solver

    print("\n| Python, once imported: solve and render | LaTeX, ms | PDF, ms |\n|---|---|---|")
    for kind in KINDS:

        def job(seed: int, format: str, kind: str = kind) -> str | bytes:
            return solver.solve(homework(kind, seed + 100 * (format == "pdf"))).render(format)

        times = (median_milliseconds(partial(job, format=format)) for format in ("latex", "pdf"))
        print(f"| `{kind}` | {' | '.join(f'{time:.0f}' for time in times)} |")


if __name__ == "__main__":
    compileall.compile_dir(GALLERY.parent / "solver", quiet=1)  # as pip does, and has done for SymPy
    with tempfile.TemporaryDirectory() as scratch:
        through_the_command(Path(scratch))
    through_python()
