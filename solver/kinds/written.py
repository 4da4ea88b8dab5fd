"""An essay or a proof among the calculations: its author writes the answer, and it is marked by hand."""

from dataclasses import dataclass
from typing import ClassVar, Self

from solver.document.blocks import Block
from solver.document.prose import read_blocks
from solver.errors import located
from solver.kinds.base import Problem
from solver.spec.fields import Field, Fields
from solver.steps.recorder import Recorder


@dataclass(frozen=True)
class Written(Problem[None, None]):
    name = "written"
    FIELDS = (Field("answer"),)
    VALUES: ClassVar[dict[str, str]] = {}

    answer: list[Block]

    @classmethod
    def read(cls, fields: Fields) -> Self:
        if "text" not in fields:
            raise fields.error("text", "a written question has no text", "Add the question as text:.")
        with located(fields.place_of("answer")):
            return cls(read_blocks(fields["answer"].text) if "answer" in fields else [])

    def answers(self) -> list[str]:
        return []

    def solve(self, work: Recorder) -> None:
        """There is nothing to work out."""

    def check(self, work: Recorder, outcome: None) -> None:
        """Nor anything that we could check."""


PROBLEM = Written
