"""Times every kind on homework-sized problems, once imported: python benchmarks/kinds.py"""

import statistics
import tempfile
import time
from pathlib import Path

import yaml
from measuring import GALLERY

import solver
from solver.kinds import KINDS, problem_type

PROBLEMS = 14


def variants(kind: str, folder: Path) -> list[Path]:
    """Fresh numbers for the kind's gallery problem, drawn in other processes so that no cache here has seen them."""
    example = yaml.load((GALLERY / f"{kind}.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)
    filler = {"kind": "written", "text": "{{n}}", "draw": {"n": f"1..{PROBLEMS}"}}  # so that no two papers are equal
    exam = {"problems": [example | {"vary": True}, filler]}
    built = solver.build_exam(exam, folder, variants=PROBLEMS, format="json", only="papers", jobs=2)
    return sorted(folder.glob("*/problems.yaml"))[: built.problems[0].variants]


def milliseconds(path: Path, format: str) -> float:
    problem = yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)["problems"][0]
    start = time.perf_counter()
    solver.solve(problem).render(format)
    return 1000 * (time.perf_counter() - start)


if __name__ == "__main__":
    print("| Kind | Markdown, ms | LaTeX with its figure, ms |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for kind in (kind for kind in KINDS if problem_type(kind).VALUES):
            paths = variants(kind, Path(scratch, kind))
            for format in ("markdown", "latex"):
                solver.solve(GALLERY / f"{kind}.yaml").render(format)  # which imports what the kind needs
            halves = (paths[::2], "markdown"), (paths[1::2] or paths, "latex")
            times = (statistics.median(milliseconds(path, format) for path in own) for own, format in halves)
            print(f"| `{kind}` | {' | '.join(f'{own:.0f}' for own in times)} |")
