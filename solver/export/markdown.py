"""Boxes and text as Markdown that GitHub, VS Code and Jupyter all read alike."""

import re
from functools import lru_cache, partial
from urllib.parse import quote

from solver.document.blocks import Inline
from solver.document.boxes import Box
from solver.document.layout import framed
from solver.document.measures import PAPER
from solver.export.latex import TexMaths

_MARKUP = re.compile(r"[\\`*\[\]<>|~$]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|#(?=[\s#]*$)")
_OPENS_A_BLOCK = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=[-+#=]))")
_CLOSING_MARKS = {".": ".", ",": ",", ";": ";", ":": r"\colon"}
# Inside \text no escape survives every renderer, so these become look-alikes that need none.
_INERT = str.maketrans("\\{}$%&#_^~*|<>`[]", "＼｛｝＄％＆＃＿＾～＊｜＜＞｀［］")


class MarkdownMaths(TexMaths):
    """GitHub reads maths as Markdown first, which eats \\\\ and takes _{ for the end of an emphasis."""

    row_end = roomy_row_end = r"\cr"

    def script(self, mark: str, script: Box | None) -> str:
        printed = super().script(mark, script)
        return f" _ {printed[1:]}" if printed.startswith("_{") else printed

    def text(self, text: str) -> str:
        return " ".join(text.translate(_INERT).split("\n"))


maths = MarkdownMaths()


def escape(text: str) -> str:
    return _MARKUP.sub(lambda mark: "\\" + mark[0], re.sub(r"\s+", " ", text))


@lru_cache(maxsize=2048)  # the keys of an exam have most of their sentences in common
def inline(parts: Inline) -> str:
    """GitHub needs a space outside each dollar sign, so a full stop or a comma after maths moves inside it."""
    printed, after_maths = "", False
    for part in parts:
        if not isinstance(part, str):
            gap = " " if printed and not printed.endswith(" ") else ""
            printed, after_maths = f"{printed}{gap}${maths(framed(part, PAPER)) or '{}'}$", True
            continue
        if after_maths and part[:1] in _CLOSING_MARKS:
            printed, part = f"{printed[:-1]}{_CLOSING_MARKS[part[0]]}$", part[1:]
        gap = " " if after_maths and part[:1].strip() else ""
        printed, after_maths = printed + gap + escape(part), after_maths and not part
    return printed.strip()


def paragraph(parts: Inline) -> str:
    """Text that starts a line, where 1. or - would begin a list."""
    return _OPENS_A_BLOCK.sub(lambda opening: opening[0] + "\\", inline(parts))


MEASURE = PAPER
FILTERS = {"inline": inline, "paragraph": paragraph, "maths": maths, "link": partial(quote, safe="/:;,+=")}
