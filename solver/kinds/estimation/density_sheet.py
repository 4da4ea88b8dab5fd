"""What the sheets of both density estimates share: plain letters on a line, and formulas with cases."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import sympy

from solver.document import boxes
from solver.document.blocks import Chain, Link
from solver.document.boxes import Atom, Box, Fence, Grid
from solver.document.numbers import Numbers
from solver.document.page import Slot
from solver.document.tex_reader import tex
from solver.exact.piecewise import Piece, joined, pieces_of
from solver.exact.values import Scalar, X
from solver.kinds.base import Checks, Outcome
from solver.kinds.base_sheet import Posed
from solver.kinds.estimation.density import estimate_name, letter
from solver.kinds.sample_sheet import SampleSheet

LISTED_SAMPLES = 30
_QUERIES_IN_FULL = 4
_MOST_CASES = 14


class DensitySheet(SampleSheet[Posed, Outcome, Checks]):
    def sample_name(self, position: int) -> str:
        return f"{letter(self.samples)}_{{{position + 1}}}"

    @property
    def queries_in_full(self) -> int:
        """The others are given in one table."""
        count = len(self.samples.queries)
        return count if count <= _QUERIES_IN_FULL or self.page.in_full else 1

    def general(self, source: str) -> Chain:
        """Maths in which #x and #u are bold if they are vectors."""
        return self.page.maths(source.replace("#x", letter(self.samples)).replace("#u", letter(self.samples, "u")))

    def estimate_is(self, body: Box, label: int = 0) -> Chain:
        return Chain((Link(tex(estimate_name(self.samples, label)), "name"), Link(body)))

    def exactly(self, value: Scalar) -> Box:
        """For part of a formula, where nothing could say that it is rounded."""
        return self.page.numbers.exact(value) or self.page.formula(value)

    @property
    def in_fractions(self) -> Numbers:
        """Pieces are compared with each other, which is hard with 1/24 beside 0.125."""
        return replace(self.page.numbers, prefers_decimals=False, typed_as_decimals=frozenset())

    def piece_formula(self, formula: Scalar) -> Box:
        with self.page.writing(self.in_fractions if formula.is_polynomial() else self.page.numbers):
            return self.exactly(formula)

    def where(self, piece: Piece) -> Chain:
        low, high = piece.interval
        return self.page.plain(low, "x") if low == high else self.page.interval(low, high, signs=piece.signs)

    def cases(self, rows: Sequence[tuple[Box, Box]], *, has_zero: bool) -> Box:
        otherwise = (boxes.number(0), Atom(self.page.wording["otherwise"], "text"))
        return Fence("{", Grid((*rows, *[otherwise] * has_zero), "cases"), "")

    def in_cases(self, pieces: Sequence[Piece]) -> Box:
        shown = [piece for piece in pieces if piece.formula != 0]
        rows = [(self.piece_formula(piece.formula), self.where(piece).box()) for piece in shown]
        return self.cases(rows, has_zero=len(shown) < len(pieces))

    def listed(self, value: Any) -> Slot:
        """A mistaken formula, or a student's, with both ends of each stretch."""
        pieces = pieces_of(value) if isinstance(value, sympy.Piecewise) and value.free_symbols == {X} else None
        return Chain.of(self.in_cases(joined(pieces))) if pieces else super().listed(value)

    def answer_in_pieces(self, pieces: Sequence[Piece], label: int = 0) -> None:
        page = self.page
        if len(pieces) == 1:
            page.show(self.estimate_is(self.piece_formula(pieces[0].formula), label)._replace(boxed=True))
        elif sum(piece.formula != 0 for piece in pieces) <= _MOST_CASES:
            page.show(self.estimate_is(self.in_cases(pieces), label)._replace(boxed=True))
        else:  # a brace cannot go over a page
            header = [page.phrase("table.stretch"), page.maths(estimate_name(self.samples, label))]
            page.table(header, [[self.where(piece), Chain.of(self.piece_formula(piece.formula))] for piece in pieces])
