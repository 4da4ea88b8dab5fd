"""The work behind each request. It runs in a process of its own, which can be ended when it takes too long."""

import gc
import shutil
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any

from solver import limits, reference
from solver.errors import Place, ProblemError, quoted
from solver.exam import build_exam
from solver.exams.workers import cores
from solver.formats import FORMATS, suffix_of
from solver.kinds import KINDS, figure_drawer, sheet_type
from solver.sheets.loading import Paper, paper_of
from solver.solution import with_numbers
from solver.spec.nodes import Node
from solver.spec.yaml_reader import parse_yaml
from solver.spec.yaml_writer import as_yaml
from solver.variants.dealing import families_of, first_variant
from solver.variants.storing import as_sheet
from solver.web import asks, pages
from solver.web.exercise import Exercise
from solver.web.outline import fields_in

_VARIANTS_OF_A_JOB = 12
"""Fewer are not worth starting another process for."""


def replying(job: Callable[..., asks.Reply], ask: asks.Ask, *more: Any) -> asks.Reply:
    try:
        return job(ask, *more)
    except ProblemError as error:
        return asks.refusal(error, ask.language)


def warm_up(language: str) -> None:
    """Import what any first edit would wait for."""
    for kind in KINDS:
        if sheet_type(kind).DRAWN_FROM:
            figure_drawer(kind)
    solve(asks.Solve(text=reference.example(next(iter(KINDS))), language=language))
    gc.freeze()


def _paper(text: str, **defaults: str) -> Paper:
    """It has no folder, and so can name no file."""
    root = parse_yaml(text, "")
    if isinstance(root.content, dict):
        missing = {name: Node(value, Place()) for name, value in defaults.items() if name not in fields_in(root)}
        root = replace(root, content=root.content | missing)
    return paper_of(root, None)


@lru_cache(maxsize=4)
def _exercise(text: str, language: str) -> Exercise:
    return Exercise(with_numbers(_paper(text, language=language)))


def solve(ask: asks.Solve) -> asks.Reply:
    exercise = _exercise(ask.text, ask.language)
    return {"sheet": exercise.sheet(ask.detail), "language": exercise.language}


def pose(ask: asks.Ask) -> asks.Reply:
    exercise = _exercise(ask.text, ask.language)
    blanks = pages.filled("worksheet.jinja", ask.language, parts=list(exercise.blanks()))
    return {"question": exercise.question(), "blanks": blanks, "language": exercise.language}


def check(ask: asks.Check) -> asks.Reply:
    readings, summary, has_error = _exercise(ask.text, ask.language).feedback(ask.work, ask.stage)
    lines = [
        {"part": own.part, "name": own.name, "verdict": own.verdict}
        | {"html": pages.filled("reading.jinja", ask.language, reading=own)}
        for own in readings
    ]
    return {"lines": lines, "summary": summary, "hasError": has_error}


def _varying(ask: asks.Ask) -> Paper:
    """With fresh numbers throughout, unless the file says itself what varies."""
    paper = _paper(ask.text, language=ask.language)
    return paper if paper.varies else _paper(ask.text, language=ask.language, vary="true")


def another(ask: asks.Draw) -> asks.Reply:
    paper = _varying(ask)
    families = families_of(paper, ask.seed)
    if not any(family.varies for family in families):
        raise ProblemError("this problem has no numbers to vary", "Choose another problem.")
    sheet = as_sheet(replace(paper, questions=list(map(first_variant, families))), lambda _: "").mapping
    language = {"language": sheet["language"]} if "language" in fields_in(parse_yaml(ask.text, "")) else {}
    own = sheet["problems"].entries[0].mapping if paper.is_one_problem else sheet
    fields = {name: node for name, node in own.items() if name not in ("language", "number")}
    return {"text": as_yaml(Node(fields | language, Place()))}


def download(ask: asks.Download) -> asks.Reply:
    """A sheet with its figures beside it is a zip."""
    if ask.format not in FORMATS:
        raise ProblemError(f"there is no format {quoted(ask.format)}", f"Use one of: {', '.join(FORMATS)}.")
    with TemporaryDirectory() as scratch:
        path = Path(scratch, "solution", f"solution{suffix_of(ask.format)}")
        _exercise(ask.text, ask.language).save(path, detail=ask.detail)
        return _zipped(path.parent) if len(list(path.parent.iterdir())) > 1 else asks.File(path.name, path.read_bytes())


def exam(ask: asks.Exam, scratch: Path) -> asks.Reply:
    """The folder is the caller's, who removes it even if this process is ended."""
    if not 1 <= ask.variants <= limits.PAGE_VARIANTS:
        raise ProblemError(
            f"{ask.variants:,} variants are out of range", f"Ask for from 1 to the limit of {limits.PAGE_VARIANTS:,}."
        )
    # AnyIO drops a main module that is no file, as on Windows, and multiprocessing looks for one.
    sys.modules.setdefault("__main__", ModuleType("__main__"))
    jobs = min(cores(), 1 + ask.variants // _VARIANTS_OF_A_JOB)
    order: dict[str, Any] = {"variants": ask.variants, "seed": ask.seed, "format": ask.format, "detail": ask.detail}
    built = build_exam(_varying(ask), scratch / "exam", jobs=jobs, **order)
    words = pages.Words(ask.language)
    short = [own for own in built.problems if own.summary]
    remarks = (words("web.shared", problem=own.problem, count=own.variants) for own in short)
    return _zipped(scratch / "exam")._replace(remarks=tuple(remarks))


def _zipped(folder: Path) -> asks.File:
    archive = Path(shutil.make_archive(str(folder), "zip", folder))
    return asks.File(archive.name, archive.read_bytes())
