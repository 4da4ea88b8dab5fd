"""Maths in TeX's notation to boxes. It is printed again from the boxes, so what an author typed is never run."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Literal

from solver import limits
from solver.document import boxes
from solver.document.boxes import Atom, Box, Fence, Fraction, Grid, Root, Row, Scripts, Styled, row
from solver.document.symbols import ACCENTS, BY_CHARACTER, COMMANDS, FONTS, FUNCTIONS
from solver.errors import ProblemError, quoted, suggestion

Insert = Callable[[str], Box | None]
"""What `{{name}}` stands for, or None where the braces are just TeX's."""

_TOKEN = re.compile(r"\s*(\\[a-zA-Z]+|\\.|\S|$)", re.DOTALL)
_SLOT = re.compile(r"\s*\{\{\s*(\w+)\s*\}\}")
_NUMBER = re.compile(r"[0-9]*(?:\.[0-9]+)?")
_ROW_GAP = re.compile(r"(?:\[[\d.]+(?:pt|ex|em|mm)\])?")
_WORDS = re.compile(r"\*?\s*\{((?:[^{}\\]|\\.)*)\}")
_IGNORED = re.compile(r"\\(?:displaystyle|textstyle|(?:no)?limits|nonumber|notag|hline|middle|!|[bB]igg?[lrm]?)")
_SPACES = {**dict.fromkeys(",;: ", "thinspace"), "qquad": "quad", "enspace": "thinspace"}
_FONT_ALIASES = {"bm": "boldsymbol", "pmb": "boldsymbol", "mathscr": "mathcal"}
_FONT_SWITCHES = {"\\bf": "mathbf", "\\rm": "mathrm", "\\cal": "mathcal", "\\it": "mathit"}
_NEGATIONS = {"=": "ne", "\\in": "notin"}
_ROW_ENDS = ("\\\\", "\\cr")
_ENVIRONMENTS: dict[str, tuple[str, str, Literal["matrix", "cases", "aligned"]]] = {
    "matrix": ("", "", "matrix"),
    "array": ("", "", "matrix"),
    "pmatrix": ("(", ")", "matrix"),
    "bmatrix": ("[", "]", "matrix"),
    "Bmatrix": ("{", "}", "matrix"),
    "vmatrix": ("|", "|", "matrix"),
    "Vmatrix": ("‖", "‖", "matrix"),
    "cases": ("{", "", "cases"),
    "smallmatrix": ("", "", "matrix"),
    "dcases": ("{", "", "cases"),
    **dict.fromkeys(("aligned", "align", "align*", "split", "gathered", "equation", "equation*"), ("", "", "aligned")),
}


@lru_cache(maxsize=4096)
def tex(source: str) -> Box:
    return read_tex(source, lambda _: None)


def read_tex(source: str, insert: Insert) -> Box:
    reader = _Reader(source, insert)
    grid = reader.grid("", "aligned")
    return grid.rows[0][0] if len(grid.rows) == len(grid.rows[0]) == 1 else grid


def _ends_in_an_operand(parts: list[Box]) -> bool:
    last = parts[-1] if parts else boxes.COMMA
    opens = isinstance(last, Atom) and (
        last.role in ("operator", "relation", "prefix", "comma", "space", "text") or last.text in "([{⟨"
    )
    return not opens


class _Reader:
    def __init__(self, source: str, insert: Insert) -> None:
        self.source, self.insert, self.position, self.depth = source, insert, 0, 0

    def error(self, cause: str, mend: str = "Mend the TeX between the dollar signs.") -> ProblemError:
        return ProblemError(f"the maths {quoted(self.source)} {cause}", mend)

    def match(self, pattern: re.Pattern[str]) -> re.Match[str]:
        found = pattern.match(self.source, self.position)
        if not found:
            raise self.error("has a command with no plain argument in braces")
        return found

    def take(self, pattern: re.Pattern[str] = _TOKEN) -> str:
        found = self.match(pattern)
        self.position = found.end()
        return found[found.lastindex or 0]

    def peek(self) -> str:
        return self.match(_TOKEN)[1]

    def until(self, *ends: str) -> Box:
        """Everything before one of these tokens, which is left to be taken."""
        parts: list[Box] = []
        while (token := self.peek()) not in ends:
            if token in ("^", "_"):
                self.take()
                parts.append(self.script(parts.pop() if parts else Row(()), token))
            elif token in _FONT_SWITCHES:
                parts.append(Styled(_FONT_SWITCHES[self.take()], self.until(*ends)))
            elif (inserted := self.slot()) is not None:
                parts.extend(boxes.items(self.among(parts, inserted)))
            else:
                box = self.item(whole_number=True)
                is_sign = box in (boxes.PLUS, boxes.MINUS) and not _ends_in_an_operand(parts)
                parts.extend([Atom(token.replace("-", "−"), "prefix")] if is_sign else boxes.items(box))
        return row(*parts)

    def slot(self) -> Box | None:
        found = _SLOT.match(self.source, self.position)
        inserted = found and self.insert(found[1])
        if found and inserted is not None:
            self.position = found.end()
        return inserted or None

    def among(self, before: list[Box], inserted: Box) -> Box:
        """An inserted value with the brackets and dots that keep it one number: 2{{k}} is 2 · 3, not 23."""
        previous, following = before[-1] if before else None, self.peek()
        if following == "^" or (previous == Atom("/") and not isinstance(inserted, Atom)):
            inserted = boxes.as_base(inserted)
        elif isinstance(previous, Atom) and previous.role in ("operator", "prefix"):
            inserted = boxes.as_operand(inserted)
        if previous is not None and previous != Atom("/") and _ends_in_an_operand(before):
            inserted = row(*boxes.items(boxes.product([Atom("x"), inserted]))[1:])
        return row(inserted, boxes.TIMES) if following.isdigit() else inserted

    def script(self, base: Box, mark: str) -> Box:
        side = "above" if mark == "^" else "below"
        if not isinstance(base, Scripts) or getattr(base, side) is not None:
            base = Scripts(base, None, None)
        script = self.item()
        return base._replace(above=script) if mark == "^" else base._replace(below=script)

    def item(self, *, whole_number: bool = False) -> Box:
        if (inserted := self.slot()) is not None:
            return inserted
        self.depth += 1
        if self.depth > limits.NESTING:
            raise self.error("is nested too deeply")
        box = self.token(self.take(), whole_number)
        self.depth -= 1
        return box

    def token(self, token: str, whole_number: bool) -> Box:
        if token == "{":
            group = self.until("}")
            self.take()
            return group
        if token in ("", "}", "&", "^", "_", "\\", "\\right", "\\end", *_ROW_ENDS):
            raise self.error(f"has {quoted(token)} out of place" if token else "ends before a bracket is closed")
        if token.startswith("\\"):
            return Row(()) if _IGNORED.fullmatch(token) else self.command(token[1:])
        if token in "0123456789":
            return boxes.number(token + (self.take(_NUMBER) if whole_number else ""))
        return BY_CHARACTER.get(token) or Atom(token, "letter" if token.isascii() and token.isalpha() else "text")

    def command(self, name: str) -> Box:
        name = _SPACES.get(name) or _FONT_ALIASES.get(name) or name
        if name in COMMANDS:
            return COMMANDS[name]
        if name in FUNCTIONS:
            return Atom(name, "function")
        if name in FONTS or name in ACCENTS or name in ("boxed", "mathop"):
            return Styled(name, self.item())
        if name in ("frac", "dfrac", "tfrac"):
            return Fraction(self.item(), self.item())
        if name in ("underset", "overset", "stackrel", "xrightarrow"):
            script, base = (
                self.item(),
                Styled("mathop", COMMANDS["longrightarrow"] if name == "xrightarrow" else self.item()),
            )
            return Scripts(base, script, None) if name == "underset" else Scripts(base, None, script)
        if name == "substack" and self.take() == "{":
            return self.grid("}", "matrix")
        if name == "not" and (negated := _NEGATIONS.get(self.take())):
            return COMMANDS[negated]
        if name == "coloneqq":
            return row(COMMANDS["colon"], BY_CHARACTER["="])
        if name in ("tag", "hspace"):
            words = self.take(_WORDS)
            return row(boxes.WIDE_SPACE, *[Atom(f"({words})", "text")] * (name == "tag"))
        if name == "binom":
            return boxes.bracketed(Grid(((self.item(),), (self.item(),))))
        if name in ("text", "textrm", "textbf", "textit", "mbox", "operatorname"):
            words = re.sub(r"\\([^a-zA-Z])", r"\1", self.take(_WORDS))
            return Atom(words, "function" if name == "operatorname" and words.isalpha() and words.isascii() else "text")
        if name == "sqrt":
            degree = None
            if self.peek() == "[" and self.take():
                degree = self.until("]")
                self.take()
            return Root(self.item(), degree)
        if name == "left":
            left, body, _ = self.delimiter(), self.until("\\right"), self.take()
            return Fence(left, body, self.delimiter())
        if name == "begin":
            return self.environment(self.take(_WORDS))
        raise self.error(
            f"uses \\{name}, which is not one of the maths commands that a sheet may hold",
            suggestion(
                name,
                [*COMMANDS, *FUNCTIONS, *FONTS, *ACCENTS],
                otherwise="Write it another way, or outside the dollar signs.",
            ),
        )

    def delimiter(self) -> str:
        box = self.item()
        if not isinstance(box, Atom) or box.text not in ".()[]{}|‖⟨⟩⌊⌋⌈⌉<>":
            raise self.error("has \\left or \\right without a bracket")
        return {".": "", "<": "⟨", ">": "⟩"}.get(box.text, box.text)

    def environment(self, name: str) -> Box:
        if name not in _ENVIRONMENTS:
            raise self.error(f"begins {quoted(name)}", f"Use one of: {', '.join(_ENVIRONMENTS)}.")
        if name == "array":
            self.take(_WORDS)
        left, right, shape = _ENVIRONMENTS[name]
        grid = self.grid("\\end", shape)
        if self.take(_WORDS) != name:
            raise self.error(f"does not end its {name}")
        return Fence(left, grid, right) if left else grid

    def grid(self, end: str, shape: Literal["matrix", "cases", "aligned"]) -> Grid:
        rows: list[list[Box]] = [[]]
        while True:
            rows[-1].append(self.until(end, "&", *_ROW_ENDS))
            separator = self.take()
            if separator == end:
                break
            if separator in _ROW_ENDS:
                rows.append([])
                self.take(_ROW_GAP)
        if len(rows) > 1 and rows[-1] == [Row(())]:
            rows.pop()
        columns = max(map(len, rows))
        return Grid(tuple((*cells, *[Row(())] * (columns - len(cells))) for cells in rows), shape)
