"""What a kind lays its question and its working out on. Every sentence is named by its key in the wording."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from enum import StrEnum
from typing import TypeAlias, TypeVar

from sympy import Expr

from solver.document import boxes
from solver.document.blocks import Block, Bullets, Chain, Equations, Inline, Link, Paragraph, Table
from solver.document.boxes import Box
from solver.document.measures import PAPER
from solver.document.numbers import Numbers
from solver.document.prose import Slots, merged, read_blocks, read_inline
from solver.document.spelling import Spelling
from solver.document.tex_reader import tex
from solver.document.typeset import Stage, chain
from solver.document.wording import Wording
from solver.exact.linear import is_matrix
from solver.exact.values import Value, is_numerical
from solver.steps.formula import Quantity, Term
from solver.steps.recorder import Equality, Step

Slot: TypeAlias = str | int | Chain | Inline | Expr | Sequence["Slot"]
"""Text, a count, maths, a phrase, or a list of them, which is joined with commas and "and"."""
Item = TypeVar("Item")

_MOST_ROWS, _MOST_ROWS_IN_FULL = 60, 1500
_TALLEST_MATRIX = 14
_LARGEST_TABLE = 16
_LARGEST_WORKED_TABLE, _CORNER = 8, 4
_GAP = Chain.of(tex(r"\vdots"))


class Detail(StrEnum):
    ANSWER = "answer"
    STEPS = "steps"
    FULL = "full"


class Page:
    def __init__(self, wording: Wording, numbers: Numbers, detail: Detail, wanted: Collection[str] = ()) -> None:
        self.wording, self.numbers, self.detail = wording, numbers, detail
        self.blocks: list[Block] = []
        self._wanted, self._steps = wanted, 0
        self._lead: Inline = ()
        self.numbers_its_steps = True

    @property
    def in_full(self) -> bool:
        return self.detail == Detail.FULL

    def wants(self, *names: str) -> bool:
        """Whether the question needs any of these values."""
        return any(name in self._wanted for name in names)

    def with_numbers(self, numbers: Numbers) -> "Page":
        """A page for making phrases and cells with more digits."""
        return Page(self.wording, numbers, self.detail)

    @contextmanager
    def writing(self, numbers: Numbers) -> Iterator[None]:
        """Write numbers in another style for a while."""
        usual, self.numbers = self.numbers, numbers
        yield
        self.numbers = usual

    @contextmanager
    def borrowing(self, kind: str, wanted: Collection[str] | None = None) -> Iterator[None]:
        """Write in another kind's words for a while, and perhaps about its values."""
        usual = self.wording, self._wanted
        self.wording, self._wanted = self.wording.with_topic(kind), self._wanted if wanted is None else wanted
        yield
        self.wording, self._wanted = usual

    # Phrases and maths, for slots and table cells

    def phrase(self, key: str, /, **slots: Slot) -> Inline:
        return read_inline(self.wording.counted(key, slots.get("count")), self._filler(slots))

    def _filler(self, slots: dict[str, Slot]) -> Slots:
        return lambda name, _: self.inline(slots[name])

    def inline(self, slot: Slot) -> Inline:
        if isinstance(slot, Chain):
            return (slot,)
        if isinstance(slot, str | int):
            return (str(slot),)
        if isinstance(slot, Expr):
            return (self.plain(slot),)
        if isinstance(slot, tuple):
            return merged(slot)
        return self.series(slot)

    def series(self, slots: Sequence[Slot], sort: str = "list") -> Inline:
        """With "and" before the last. A language may join clauses, or a list of lists, in another way than nouns."""
        before = [self.commas(slots[:-1], f"{sort}.between")] * (len(slots) > 1)
        return self.commas([*before, *slots[-1:]], f"{sort}.last")

    def commas(self, slots: Iterable[Slot], between: str = "list.between") -> Inline:
        return merged(tuple(part for slot in slots for part in (self.wording[between], *self.inline(slot)))[1:])

    @staticmethod
    def maths(source: str) -> Chain:
        return Chain.of(tex(source))

    def box(self, value: Value) -> Box:
        return self.numbers.shortest(value)[0]

    def formula(self, value: Expr) -> Box:
        """A line of algebra, which stays exact however long it is."""
        return (
            self.box(value)
            if is_numerical(value)
            else (value.is_Rational and self.numbers.exact(value)) or Spelling(self.numbers.in_a_formula)(value)
        )

    def interval(self, low: Expr, high: Expr, *, signs: str = "<<", names: Mapping[Expr, str] | None = None) -> Chain:
        ends = [tex(names[end]) if names and end in names else self.box(end) for end in (low, high)]
        after, before = map(boxes.relation, signs)
        x = boxes.Atom("x")
        if bool(low.is_infinite) == bool(high.is_infinite):
            return Chain.of(boxes.row(ends[0], after, x, before, ends[1]))
        above = boxes.relation(">" if signs[0] == "<" else "≥")
        return Chain.of(boxes.row(x, before, ends[1]) if low.is_infinite else boxes.row(x, above, ends[0]))

    def stand_ins(self, values: Mapping[Expr, Expr]) -> list[Slot]:
        """The numbers that are put in for symbols."""
        return [Chain.of(self.formula(symbol)).then("=", self.box(value)) for symbol, value in values.items()]

    def in_decimals(self, value: Value) -> Chain:
        box, rounded = self.numbers.decimal(value)
        return Chain((Link(box, "decimal", rounded),))

    def plain(self, value: Value, name: str = "") -> Chain:
        """A value in one form only, as data is given."""
        box, rounded = self.numbers.shortest(value)
        return Chain(
            (*([Link(tex(name), "name")] if name else []), Link(box, "decimal" if rounded else "exact", rounded))
        )

    def result(self, step: Step | Quantity, *, named: bool = True) -> Chain:
        """The exact value and then its decimal, with no working."""
        return chain(step.name if named else "", Quantity(step.value), self.numbers, display=False)

    def working(self, step: Step | Term, *, formula: bool = False, numbers: bool = True, named: bool = False) -> Chain:
        """For a cell of a table, whose header gives the formula: by default just the numbers and the result."""
        name, term = ("", step) if isinstance(step, Term) else (step.name, step.formula or Quantity(step.value))
        stages = (Stage.FORMULA,) * formula + (Stage.SUBSTITUTION,) * numbers
        return chain(name if named else "", term, self.numbers, display=False, stages=stages)

    def equation(self, step: Step | Term) -> Chain:
        """Name, formula, numbers and result, for a display."""
        if isinstance(step, Term):
            return chain("", step, self.numbers, display=True)
        return chain(step.name, step.formula or Quantity(step.value), self.numbers, display=True)

    # Blocks

    def lead(self, key: str, /, **slots: Slot) -> None:
        """Bold words to open the next paragraph."""
        self._flush_lead()
        self._lead = self.phrase(key, **slots)

    def step(self, key: str, /, **slots: Slot) -> None:
        """Begin a numbered step: its title, and the sentence that says why."""
        self._steps += 1
        if self.numbers_its_steps:
            self.lead("sheet.step", number=self._steps, title=self.phrase(f"{key}.title", **slots))
        self.say(f"{key}.text", **slots)

    def say(self, key: str, /, **slots: Slot) -> None:
        self.add(*read_blocks(self.wording.counted(key, slots.get("count")), self._filler(slots)))

    def go_on(self, key: str, /, **slots: Slot) -> None:
        """Add a sentence to the paragraph before, if there is one."""
        last = self.blocks[-1] if self.blocks and not self._lead else None
        if isinstance(last, Paragraph):
            sentence = (self.wording["sheet.between_sentences"], *self.phrase(key, **slots))
            self.blocks[-1] = last._replace(text=merged((*last.text, *sentence)))
        else:
            self.say(key, **slots)

    def add(self, *blocks: Block) -> None:
        for block in blocks:
            if isinstance(block, Paragraph) and self._lead:
                block, self._lead = block._replace(lead=self._lead), ()
            self._flush_lead()
            self.blocks.append(block)

    def _flush_lead(self) -> None:
        if self._lead:
            self.blocks.append(Paragraph((), self._lead))
        self._lead = ()

    def bullets(self, items: Iterable[Slot]) -> None:
        self.add(Bullets(tuple(map(self.inline, items))))

    def show(self, *steps: Step | Term | Chain) -> None:
        """Display equations one under another. A matrix too large for that follows as a table."""
        chains: list[Chain] = []
        for step in steps:
            equation = step if isinstance(step, Chain) else self.equation(step)
            if isinstance(step, Chain) or not self._is_large_matrix(step.value, equation):
                chains.append(equation)
                continue
            self._display(chains)
            chains = []
            is_given = isinstance(step, Step) and (step.formula is None or isinstance(step.formula, Quantity))
            is_a_corner = not is_given and len(step.value) > _LARGEST_WORKED_TABLE
            self._tabulate(equation, step.value, _CORNER if is_a_corner else _LARGEST_TABLE)
        self._display(chains)

    def show_given(self, *quantities: Quantity) -> None:
        self.show(*(Step(q.name, q.name, None, q.value) for q in quantities))

    def show_answer(self, step: Step) -> None:
        equation = chain(step.name, Quantity(step.value), self.numbers, display=is_matrix(step.value))
        if self._is_large_matrix(step.value, equation):
            self._tabulate(equation, step.value)
        else:
            self._display([equation._replace(boxed=True)])

    def show_equality(self, equality: Equality) -> None:
        """Two routes to one value: the first down to the value, and back up the second."""
        left, right = self.equation(equality.left), self.equation(equality.right)
        if self._is_large_matrix(equality.left.value, left):
            self._display([Chain((left.links[0], right.links[0]))])
        elif not isinstance(equality.right, Quantity):
            self._display([left, right])
        elif equality.right.name:
            has_exact = any(link.role == "exact" for link in left.links)
            links = [link for link in left.links if link.role != "decimal" or not has_exact]
            self._display([Chain((*links, Link(tex(equality.right.name), "name")))])
        else:
            self._display([left])

    def _display(self, chains: list[Chain]) -> None:
        last = self.blocks[-1] if self.blocks and not self._lead else None
        if chains and isinstance(last, Equations) and last.chains[0].boxed and chains[0].boxed:
            self.blocks[-1] = Equations((*last.chains, *chains))
        elif chains:
            self.add(Equations(tuple(chains)))

    @staticmethod
    def _is_large_matrix(value: Value, equation: Chain) -> bool:
        return is_matrix(value) and (
            len(value) > _TALLEST_MATRIX or PAPER.maths(equation.links[-1].box) > 0.8 * PAPER.line
        )

    def _tabulate(self, equation: Chain, matrix: Value, most: int = _LARGEST_TABLE) -> None:
        naming = [link for link in equation.links[:2] if link.role in ("name", "working")]
        symbolic = [link for link in naming if not any(isinstance(p, boxes.Grid) for p in boxes.walk(link.box))]
        is_cut = len(matrix) == len(matrix[0]) > most and not self.in_full
        size = most if is_cut else max(len(matrix), len(matrix[0]))
        is_exact = any(link.role == "exact" for link in equation.links)
        self.say(f"sheet.matrix.{'exact' if is_exact else 'rounded'}", name=Chain(tuple(symbolic)))
        if is_cut:
            self.go_on("sheet.matrix.corner", size=size, total=len(matrix))
        rows: list[list[Slot]] = [
            [i + 1, *(Chain.of(self.box(e) if is_exact else self.numbers.decimal(e)[0]) for e in entries[:size])]
            for i, entries in enumerate(matrix[:size])
        ]
        self.table(["", *range(1, len(rows[0]))], rows)

    def table(self, header: Sequence[Slot], rows: Iterable[Sequence[Slot] | None]) -> None:
        """A row of None marks where rows are left out."""
        cells = [[_GAP] * len(header) if entries is None else entries for entries in rows]
        self.add(Table(tuple(map(self.inline, header)), tuple(tuple(map(self.inline, entries)) for entries in cells)))

    def abridged(self, items: Sequence[Item], most: int | None = None) -> list[Item | None]:
        """All the items, or the first and the last with None between them where there are too many to read."""
        most = max(most or _MOST_ROWS, _MOST_ROWS_IN_FULL if self.in_full else 0)
        if len(items) <= most:
            return list(items)
        return [*items[: most // 3], None, *items[-(most // 6) :]]

    def say_what_is_left_out(
        self, shown: Sequence[int | None], key: str = "sheet.samples_left_out", total: int = 0
    ) -> None:
        """After a table of `abridged` positions."""
        if None in shown:
            gap = shown.index(None)
            before, after = [-1, *shown][gap], [*shown, total][gap + 1]
            self.say(key, first=(before or 0) + 2, last=after or 0)
