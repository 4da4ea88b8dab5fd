"""Writing output files whole or not at all."""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from solver.errors import Place, ProblemError


class UnwritableError(ProblemError):
    """The disk is at fault, and not what was to be written."""


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UnwritableError(
            f"cannot write this file: {error.strerror}", "Choose another place.", Place(str(path))
        ) from None


@contextmanager
def using_temporary_files() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        mend = "Make room in the temporary folder, or name another in the environment variable TMPDIR."
        raise UnwritableError(f"cannot write a temporary file: {error.strerror}", mend) from None


def hidden_in(folder: Path) -> Path:
    """A name for what is not complete yet."""
    return folder / f".solver-{os.urandom(6).hex()}.part"


def create(path: Path, text: str) -> None:
    """For a file that is then filled in, and so must never be replaced."""
    with writing_to(path):
        if path.is_file():
            raise ProblemError(
                "this file exists, and may hold work", "Choose another name, or delete it.", Place(str(path))
            )
    write({path: text})


def write(contents: Mapping[Path, str | bytes]) -> None:
    """Existing files stay as they were until all the new ones are complete."""
    with ExitStack() as tidying:
        drafts = {}
        for path, content in contents.items():
            with writing_to(path):
                target, data = path.resolve(), content.encode() if isinstance(content, str) else content
                if path.exists() and not path.is_file():  # a pipe or a device cannot be replaced
                    path.write_bytes(data)
                    continue
                target.parent.mkdir(parents=True, exist_ok=True)
                draft = drafts[path] = hidden_in(target.parent)
                tidying.callback(_discard, draft)
                draft.write_bytes(data)
                if target.exists():
                    shutil.copymode(target, draft)
        # The last is the sheet, which another program may have open: it goes first, so that its figures still match.
        for path, draft in reversed(drafts.items()):
            with writing_to(path):
                draft.replace(path.resolve())


def _discard(draft: Path) -> None:
    with suppress(OSError):
        draft.unlink()
