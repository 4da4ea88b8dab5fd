"""Two fields that change how a problem is shown, and nothing of its solution: notation and image."""

from collections.abc import Collection
from io import BytesIO
from pathlib import Path

from solver import limits
from solver.document.blocks import Image
from solver.document.boxes import Atom
from solver.document.symbols import COMMANDS
from solver.errors import located, quoted, suggestion
from solver.spec.files import read_bytes
from solver.spec.nodes import Node

_BY_NAME = {"rate": "ρ", "margin": "δ", "ratio": "θ", "class": "ω"}
_ORIENTATION = 0x0112


def _letter(text: str) -> str | None:
    """From a, η, eta or \\eta."""
    text = text.strip("$ ")
    atom = COMMANDS.get(text.removeprefix("\\"), Atom(text)) if len(text) > 1 else Atom(text)
    is_greek = atom in COMMANDS.values() and "Α" <= atom.text <= "ϵ"
    return atom.text if len(atom.text) == 1 and (is_greek or (atom.text.isascii() and atom.text.isalpha())) else None


def read_notation(node: Node, symbols: Collection[str], values: Collection[str]) -> dict[str, str]:
    letters: dict[str, str] = {}
    for key, value in node.mapping.items():
        ours, theirs = _BY_NAME.get(key.casefold()) or _letter(key), _letter(value.text)
        if ours is None:
            mend = suggestion(key, _BY_NAME, f"Name a letter that the sheet uses, or one of {', '.join(_BY_NAME)}.")
            raise value.error(f"{quoted(key)} is not a letter", mend)
        if theirs is None:
            raise value.error(f"{quoted(value.text)} is not one letter", "Give a Latin or Greek one, such as a or eta.")
        if ours in letters:
            raise value.error(f"{ours} is renamed twice", "Keep one of them.")
        if taken := next((letter for letter in (ours, theirs) if letter in symbols or letter == "x"), None):
            raise value.error(f"{taken} is one of this problem's own variables or symbols", "Choose another letter.")
        letters[ours] = theirs
    names = [letters.get(name, name) for name in values]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise node.error(f"{twice} would stand for two things in a work file", "Choose another letter, or rename both.")
    return letters


def read_image(node: Node, path: Path) -> Image:
    """Upright and in RGB, since TeX and Word ignore a camera's orientation and PDF/A refuses CMYK."""
    from PIL import Image as Pillow
    from PIL import ImageOps

    with located(node.place):
        content = read_bytes(path, limits.IMAGE_BYTES)
    try:
        picture = Pillow.open(BytesIO(content), formats=("PNG", "JPEG"))
        picture.load()
    except (OSError, SyntaxError, ValueError, Pillow.DecompressionBombError):
        raise node.error(
            f"{path.name} is not a PNG or JPEG image, or is damaged", "Save it again as one of those."
        ) from None
    format = "PNG" if picture.format == "PNG" else "JPEG"
    if picture.mode == "CMYK" or picture.getexif().get(_ORIENTATION, 1) != 1:
        ImageOps.exif_transpose(picture.convert("RGB")).save(buffer := BytesIO(), format, quality=92)
        content = buffer.getvalue()
    return Image(path, content, {"PNG": "png", "JPEG": "jpg"}[format])
