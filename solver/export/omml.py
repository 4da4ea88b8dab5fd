"""Boxes as Office Math, the markup of Word's own equations."""

from html import escape

from solver.document import boxes
from solver.document.boxes import Atom, Box, Fence, Fraction, Grid, Root, Row, Scripts, Styled, role_of
from solver.document.symbols import ACCENTS, WITH_LIMITS
from solver.export.text import with_breaks

_FONTS = {
    "mathbf": {"sty": "b"},
    "boldsymbol": {"sty": "bi"},
    "mathrm": {"sty": "p"},
    "mathit": {"sty": "i"},
    "mathsf": {"scr": "sans-serif", "sty": "p"},
    "mathtt": {"scr": "monospace", "sty": "p"},
    "mathcal": {"scr": "script", "sty": "p"},
    "mathbb": {"scr": "double-struck", "sty": "p"},
    "mathfrak": {"scr": "fraktur", "sty": "p"},
}
_BRACES = {
    "underbrace": {"chr": "⏟", "pos": "bot", "vertJc": "top"},
    "overbrace": {"chr": "⏞", "pos": "top", "vertJc": "bot"},
}
_MARKUP_ELSEWHERE = frozenset("|#&_\\%()[]{}")
"""LibreOffice reads these as its own markup, | as "or", and a bracket with no partner as an error."""
_NOTHING = "\u200b"
_MATHS_FONT = '<w:rPr><w:rFonts w:ascii="Cambria Math" w:hAnsi="Cambria Math"/></w:rPr>'


def _tag(name: str, *contents: str) -> str:
    return f"<m:{name}>{''.join(contents)}</m:{name}>"


def _settings(name: str, **values: str) -> str:
    """The order of these matters to Word."""
    return _tag(f"{name}Pr", *(f'<m:{key} m:val="{escape(value)}"/>' for key, value in values.items()))


def _run(text: str, **settings: str) -> str:
    own = _settings("r", **settings) if settings else ""
    return _tag("r", own, _MATHS_FONT, f'<m:t xml:space="preserve">{escape(text)}</m:t>')


def maths(box: Box | None, font: str = "") -> str:
    def part(name: str, inner: Box | None) -> str:
        return _tag(name, maths(inner, font))

    match box:
        case None:
            return ""
        case Atom(text, role) if role == "text" or text in _MARKUP_ELSEWHERE:
            return _run(with_breaks(text, ""), nor="1")
        case Atom(text, role):
            is_upright = role == "function" or (text.isupper() and not text.isascii())
            return _run(text, **({"sty": "p"} if is_upright and not font else _FONTS.get(font, {})))
        case Row(items):
            return _row(_paired(items), font)
        case Fraction(top, bottom):
            return _tag("f", part("num", top), part("den", bottom))
        case Scripts(Atom(_, "large")):
            return _row((box,), font)
        case Scripts(base, below, above) if _takes_limits(base):
            printed = maths(base, font)
            for name, limit in (("limLow", below), ("limUpp", above)):
                printed = printed if limit is None else _tag(name, _tag("e", printed), part("lim", limit))
            return printed
        case Scripts(base, below, above):
            scripts = [part(name, script) for name, script in (("sub", below), ("sup", above)) if script is not None]
            return _tag("s" + "Sub" * (below is not None) + "Sup" * (above is not None), part("e", base), *scripts)
        case Root(body, degree):
            return _tag("rad", _settings("rad", degHide=str(int(degree is None))), part("deg", degree), part("e", body))
        case Fence(left, body, right):
            return _tag("d", _settings("d", begChr=left, endChr=right), part("e", body))
        case Grid(rows, shape):
            columns = _settings("mc", count=str(len(rows[0])), mcJc="center" if shape == "matrix" else "left")
            lines = (_tag("mr", *(part("e", cell) for cell in cells)) for cells in rows)
            return _tag("m", _tag("mPr", _tag("mcs", _tag("mc", columns))), *lines)
        case Styled("boxed", body):
            return _tag("borderBox", part("e", body))
        case Styled("overline" | "underline" as name, body):
            return _tag("bar", _settings("bar", pos="top" if name == "overline" else "bot"), part("e", body))
        case Styled(name, body) if name in _BRACES:
            return _tag("groupChr", _settings("groupChr", **_BRACES[name]), part("e", body))
        case Styled(name, body) if name in ACCENTS:
            return _tag("acc", _settings("acc", chr=ACCENTS[name]), part("e", body))
        case Styled(name, body):
            return maths(body, name if name in _FONTS else font)
    raise TypeError(box)


def _takes_limits(base: Box) -> bool:
    return (
        base.style in ("mathop", *_BRACES)
        if isinstance(base, Styled)
        else isinstance(base, Atom) and base.text in WITH_LIMITS
    )


def _row(items: tuple[Box, ...], font: str) -> str:
    """A sum, an integral or a function holds what it acts on: Word would show an empty slot otherwise."""
    # LibreOffice shows a relation with nothing on its left as an error.
    opening = next((item for item in items if role_of(item) != "space"), None)
    printed, i = _run(_NOTHING, nor="1") * (opening is not None and role_of(opening) in ("relation", "operator")), 0
    while i < len(items):
        item, end = items[i], i + 1
        if role_of(item) == "large":
            end = _end_of_term(items, end)
            sign, below, above = item if isinstance(item, Scripts) else (item, None, None)
            assert isinstance(sign, Atom)
            hidden = {"subHide": str(int(below is None)), "supHide": str(int(above is None))}
            settings = _settings("nary", chr=sign.text, limLoc="subSup" if sign.text in "∫∬∮" else "undOvr", **hidden)
            limits = _tag("sub", maths(below, font)) + _tag("sup", maths(above, font))
            printed += _tag(
                "nary", settings, limits, _tag("e", _row(items[i + 1 : end], font) or _run(_NOTHING, nor="1"))
            )
        elif (
            role_of(item) == "function"
            and end < len(items)
            and role_of(items[end]) in ("", "number", "letter")
            and items[end] != Atom("(")
        ):
            end += 1
            printed += _tag("func", _tag("fName", maths(item, font)), _tag("e", maths(items[i + 1], font)))
        else:
            printed += maths(item, font)
        i = end
    return printed + _run(_NOTHING, nor="1") * (bool(items) and role_of(items[-1]) in ("relation", "operator"))


def _paired(items: tuple[Box, ...]) -> tuple[Box, ...]:
    """Each pair of plain brackets as one thing, so that a power after it belongs to the whole, as in Word's own."""
    levels: list[list[Box]] = [[]]
    for item in items:
        closer = item.base if isinstance(item, Scripts) else item
        if isinstance(item, Atom) and item.text in ("(", "[", "{"):
            levels.append([item])
        elif len(levels) > 1 and isinstance(closer, Atom) and closer.text in (")", "]", "}"):
            opener, *inside = levels.pop()
            assert isinstance(opener, Atom)
            fence = Fence(opener.text, boxes.row(*inside), closer.text)
            levels[-1].append(item._replace(base=fence) if isinstance(item, Scripts) else fence)
        else:
            levels[-1].append(item)
    return tuple(item for level in levels for item in level)


def _end_of_term(items: tuple[Box, ...], start: int) -> int:
    depth = 0
    for i, item in enumerate(items[start:], start):
        depth += (item in (Atom("("), Atom("["))) - (item in (Atom(")"), Atom("]")))
        if depth < 0 or (depth == 0 and (item in (boxes.PLUS, boxes.MINUS) or role_of(item) in ("relation", "comma"))):
            return i
    return len(items)
