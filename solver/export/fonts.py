"""The Chinese fonts that are installed with us, so that no sheet depends on the system's."""

from importlib import import_module
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from solver.errors import ProblemError


class Script(NamedTuple):
    package: str

    @property
    def serif_path(self) -> Path:
        path: Path = import_module(self.package).serif_path()
        return path


_SIMPLIFIED = Script("pylopdf_fonts_zh_cn")
_TRADITIONAL = Script("pylopdf_fonts_zh_tw")


def scripts(is_traditional: bool) -> tuple[Script, Script]:
    """The other one has what the first lacks."""
    return (_TRADITIONAL, _SIMPLIFIED) if is_traditional else (_SIMPLIFIED, _TRADITIONAL)


def no_font_has(text: str) -> ProblemError:
    named = ", ".join(f"{c} (U+{ord(c):04X})" for c in text[:5])
    return ProblemError(f"no font of this format has {named}", "Write it another way, or in words.", sentence="font")


def subsets(characters: str, is_traditional: bool) -> list[bytes]:
    """Web fonts that hold just these characters."""
    from fontTools import subset
    from fontTools.ttLib import TTFont

    fonts, missing = [], set(characters)
    for script in scripts(is_traditional):
        font = TTFont(script.serif_path, lazy=True) if missing else None
        if font and (own := {c for c in missing if ord(c) in font.getBestCmap()}):
            subsetter = subset.Subsetter(
                subset.Options(layout_features=[], drop_tables=["BASE", "GPOS", "GSUB", "VORG", "vhea", "vmtx"])
            )
            subsetter.populate(text="".join(own))
            subsetter.subset(font)
            font.flavor, font.recalcTimestamp = "woff", False
            font.save(buffer := BytesIO())
            fonts.append(buffer.getvalue())
            missing -= own
    if missing:
        raise no_font_has("".join(sorted(missing)))
    return fonts
