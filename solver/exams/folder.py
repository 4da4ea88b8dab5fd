"""Filling a folder whole or not at all. A record lists the files that we wrote, and no other is ever touched."""

import json
import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from solver.errors import Place, ProblemError
from solver.export.files import UnwritableError, hidden_in

PROBLEMS, WORKSHEET = "problems.yaml", "worksheet.txt"
RECORD_VERSION = 1


class Contents(NamedTuple):
    what: str
    record: str


EXAM, MARKS = Contents("an exam", "variants.json"), Contents("marks", "marking.json")


class Draft(NamedTuple):
    folder: Path
    record: dict[str, Any]


def recorded_files(folder: Path, contents: Contents) -> list[Path]:
    """Those of an earlier run that are still there, and inside the folder."""
    try:
        listed = [folder / name for name in json.loads((folder / contents.record).read_bytes())["files"]]
        home = folder.resolve()
        inside = [path for path in listed if ".." not in path.relative_to(folder).parts and path.is_file()]
        return [*dict.fromkeys(path for path in inside if home in path.resolve().parents), folder / contents.record]
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return []


@contextmanager
def filling(folder: Path, contents: Contents, *, force: bool, sources: Collection[Path]) -> Iterator[Draft]:
    """Gives a hidden folder to write in, whose files take the place of the earlier ones if all goes well."""
    try:
        _replaced(folder, contents, force, sources)
        home = next(place for place in (folder, *folder.resolve().parents) if place.exists())
        scratch = hidden_in(home)
        try:
            (new := scratch / "new").mkdir(parents=True)
            yield (draft := Draft(new, {"version": RECORD_VERSION}))
            files = sorted(path.relative_to(new).as_posix() for path in new.rglob("*") if path.is_file())
            record = json.dumps(draft.record | {"files": files}, ensure_ascii=False, indent=1)
            (new / contents.record).write_bytes(f"{record}\n".encode(errors="replace"))
            if folder.exists():
                _swap(folder, _replaced(folder, contents, force, sources), [*files, contents.record], new)
            else:
                folder.parent.mkdir(parents=True, exist_ok=True)
                new.rename(folder)
        except UnwritableError as error:
            if error.place and Path(error.place.file).is_relative_to(new):
                error.place = Place(str(folder / Path(error.place.file).relative_to(new)))
            raise
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
    except OSError as error:
        mend = "Choose another folder, make room on the disk, or close the program that has one of its files open."
        raise UnwritableError(f"cannot write here: {error.strerror}", mend, Place(str(folder))) from None


def _replaced(folder: Path, contents: Contents, force: bool, sources: Collection[Path]) -> list[Path]:
    old, needed = recorded_files(folder, contents), {source.resolve() for source in sources}
    if old and not force:
        mend = "Choose another folder, or add --force to replace it."
        raise ProblemError(f"this folder already holds {contents.what}", mend, Place(str(folder)))
    if source := next((path for path in old if path.resolve() in needed), None):
        mend = "Choose another folder."
        raise ProblemError("this would replace a file that it is made from", mend, Place(str(source)))
    return old


def _swap(folder: Path, old: list[Path], new: list[str], drafts: Path) -> None:
    """The earlier files are deleted only once the new ones are in place. If they cannot be put back, they are kept."""
    aside = hidden_in(folder)
    moves = [(path, aside / path.relative_to(folder)) for path in old]
    moves += [(drafts / name, folder / name) for name in new]
    begun = []
    try:
        for source, target in moves:
            if target.exists():
                raise ProblemError(
                    "solver did not write this file, and so will not replace it",
                    "Move it, or choose another folder.",
                    Place(str(target)),
                )
            target.parent.mkdir(parents=True, exist_ok=True)
            begun.append((source, target))
            source.rename(target)
    except BaseException:
        _undo(begun, aside)
        shutil.rmtree(aside, ignore_errors=True)
        raise
    else:
        try:
            shutil.rmtree(aside, ignore_errors=True)
        finally:  # once more, if that was interrupted
            shutil.rmtree(aside, ignore_errors=True)
    finally:
        for emptied in {path.parent for move in moves for path in move if path.parent.parent == folder}:
            with suppress(OSError):
                emptied.rmdir()


def _undo(moves: list[tuple[Path, Path]], aside: Path) -> None:
    try:
        for source, target in reversed(moves):
            if target.exists():
                target.rename(source)
    except OSError as error:
        cause = f"the earlier files could not all be put back: {error.strerror}"
        raise UnwritableError(cause, "Move the rest out of this hidden folder.", Place(str(aside))) from None
