"""How a kind lays out its question, working, answer and check."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeVar

from solver.document import boxes
from solver.document.blocks import Chain, Inline
from solver.document.page import Page, Slot
from solver.exact.values import Scalar
from solver.kinds.base import Checks, Outcome, Problem
from solver.steps.formula import Quantity
from solver.steps.recorder import Recorder

Posed = TypeVar("Posed", bound=Problem[Any, Any])
_LISTED_VALUES = 200


def capitalised(phrase: Inline) -> Inline:
    return (phrase[0][:1].upper() + phrase[0][1:], *phrase[1:]) if isinstance(phrase[0], str) else phrase


class Sheet(Generic[Posed, Outcome, Checks]):
    BY_QUERY: ClassVar[tuple[str, ...]] = ()
    """The values that have an entry for each query point."""
    DRAWN_FROM: ClassVar[tuple[str, ...]] = ()
    """The kind has a figure where the question needs one of these values."""

    def __init__(self, problem: Posed, work: Recorder, outcome: Outcome, checks: Checks, page: Page) -> None:
        self.problem, self.work, self.outcome, self.checks, self.page = problem, work, outcome, checks, page

    @property
    def names(self) -> Sequence[str]:
        """Those of the classes."""
        return ()

    def query_points(self) -> Sequence[Chain | Inline]:
        return []

    def data(self) -> None:
        """The samples or the densities, with which `givens` begins."""

    def givens(self) -> None:
        """The question's data and method, in words. What all parts have in common is printed once, in the stem."""

    def conventions(self) -> list[Inline]:
        """A sentence for each textbook convention that the solution depends on."""
        return []

    def rules(self) -> list[Inline]:
        """Those conventions that an exam paper has to state, since the question does not."""
        return self.conventions()

    def working(self) -> None:
        """The numbered steps."""

    def conclusion(self) -> None:
        """Words that open the answer, where its values alone would mislead."""

    def check(self) -> None:
        """The closing check."""

    def explain(self, name: str, position: tuple[int, ...]) -> None:
        """For a report: how a value is found, where its step has no formula to show."""

    def inserted(self, field: str) -> Slot | None:
        """What {{field}} stands for in the author's text, where that is not simply the value as typed."""
        return None

    def asked(self, name: str) -> Inline:
        """A value as the question asks for it."""
        key = f"ask.{name}" if f"ask.{name}" in self.page.wording else f"values.{name}"
        return self.page.phrase(key, points=self.query_points())

    def answer(self, name: str) -> None:
        """One of the values that the question asks for."""
        page, value = self.page, self.work.values[name]
        if name == "decisions":
            self.answer_decisions()
        elif name in self.work and self.work[name].formula is not None:
            page.show_answer(self.work[name])
        elif name in self.BY_QUERY and len(value) > 1:
            page.say("answer.by_query", what=capitalised(self.asked(name)))
            entries = zip(self.query_points(), value, strict=True)
            page.bullets(
                page.phrase("answer.at", point=point, value=self.stated(name, entry)) for point, entry in entries
            )
        else:
            value = value[0] if name in self.BY_QUERY else value
            page.say("answer.value", what=capitalised(self.asked(name)), value=self.stated(name, value))

    def stated(self, name: str, value: Any) -> Slot:
        """A value as an answer gives it, or its entry for one query point: in a frame if it is one piece of maths."""
        inline = self.page.inline(self.listed(value))
        return inline[0]._replace(boxed=True) if len(inline) == 1 and isinstance(inline[0], Chain) else inline

    def listed(self, value: Any) -> Slot:
        """Any recorded value, for a sentence."""
        page = self.page
        if isinstance(value, list):
            shown = page.abridged(range(len(value)), _LISTED_VALUES)
            parts = [page.phrase("answer.gap", count=len(value)) if i is None else self.listed(value[i]) for i in shown]
            between = "list.groups" if value and isinstance(value[0], list) else "list.between"
            return page.commas(parts, between) or page.phrase("answer.none")
        if value is None or isinstance(value, bool):
            return page.phrase({None: "answer.undecided", True: "answer.yes", False: "answer.no"}[value])
        if isinstance(value, str):
            return self.verdict(value)
        return page.maths(str(value)) if isinstance(value, int) else page.result(Quantity(value))

    def omega(self, label: int) -> Chain:
        return self.page.maths(rf"\omega_{{{label + 1}}}")

    def called(self, label: int, *, boxed: bool = False) -> Inline:
        """A class by its symbol, and by its name if the classes have names."""
        symbol = self.omega(label)._replace(boxed=boxed)
        if all(
            re.fullmatch(rf"(?:ω|w|omega)?_?{i + 1}", unicodedata.normalize("NFKC", name))
            for i, name in enumerate(self.names)
        ):
            return (symbol,)
        if re.fullmatch(r"-?[0-9]{1,9}", self.names[label]):
            return self.page.phrase("class.labelled", symbol=symbol, name=self.page.maths(self.names[label]))
        return self.page.phrase("class.named", symbol=symbol, name=self.names[label])

    def action(self, decision: int, *, boxed: bool = False) -> Inline:
        """A class, or a further decision such as a reject."""
        name, is_class = self.problem.decision_names[decision], decision < len(self.names)
        if is_class and name == self.names[decision]:
            return self.called(decision, boxed=boxed)
        symbol = self.omega(decision) if is_class else self.page.maths(rf"\alpha_{{{decision + 1}}}")
        symbol = symbol._replace(boxed=boxed)
        return (symbol,) if name == str(decision + 1) else self.page.phrase("class.named", symbol=symbol, name=name)

    def verdict(self, decision: str | None, *, boxed: bool = False) -> Inline:
        return (
            self.page.phrase("class.tie")
            if decision is None
            else self.action(self.problem.decision_names.index(decision), boxed=boxed)
        )

    def answer_decisions(self) -> None:
        page, decisions = self.page, self.work.values["decisions"]
        sentences = [
            page.phrase(
                "answer.tie" if decision is None else "answer.decision",
                point=point,
                verdict=self.verdict(decision, boxed=True),
            )
            for point, decision in zip(self.query_points(), decisions, strict=True)
        ]
        if len(sentences) == 1:
            page.say("sheet.sentence", sentence=sentences[0])
        else:
            page.bullets(sentences)

    def say_tie(self, point: Slot, tied: Sequence[int], ties: str) -> None:
        """That a decision was tied, how the tie was broken, and what the other choice would have given."""
        actions: list[Slot] = [self.action(decision) for decision in tied]
        self.page.say(f"tie.{ties}", point=point, tied=actions, first=actions[0], last=actions[-1])

    def signed(self, chain: Chain, sign: int, against: Scalar | int = 0) -> Chain:
        """The chain, followed by how it compares with a bound, unless it ends at that bound."""
        bound = boxes.number(against) if isinstance(against, int) else self.page.box(against)
        return chain.then(">" if sign > 0 else "<", bound) if sign else chain

    def equated_to_zero(self, function: Scalar) -> Chain:
        box, rounded = self.page.numbers.shortest(function)
        return Chain.of(box).then("≈" if rounded else "=", boxes.number(0))
