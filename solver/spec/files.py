"""A file's bytes, and its text."""

from pathlib import Path

from solver import limits
from solver.errors import ProblemError, quoted

# What Notepad, Excel and WPS save in. With fewer rivals, a short Chinese file is told apart correctly.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "big5hkscs", "cp1252")


def read_bytes(path: Path, most: int = limits.FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(most + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        raise ProblemError(f"cannot read {path}: {reason}", "Check the file's name and folder.") from None
    if len(content) > most:
        raise ProblemError(f"{path.name} is larger than the limit of {most:,} bytes", "Give a smaller file.")
    return content


def read_text(path: Path, encoding: str | None = None) -> str:
    return decoded(read_bytes(path), path.name, encoding)


def decoded(content: bytes, name: str, encoding: str | None = None) -> str:
    import chardet

    encoding = (
        encoding or chardet.detect(content, max_bytes=limits.FILE_BYTES, include_encodings=_ENCODINGS)["encoding"]
    )
    try:
        return content.decode(encoding or "utf-8").removeprefix("\ufeff")
    except (ValueError, LookupError):
        raise ProblemError(
            f"{name} is not text in the encoding {quoted(encoding or 'utf-8')}", "Save it as UTF-8 text."
        ) from None
