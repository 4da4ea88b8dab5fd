"""How a kind lays out its question, working, answer and check; and the parts that all classifiers share."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeVar

from solver.document import boxes
from solver.document.blocks import Chain, Inline
from solver.document.page import Page, Slot
from solver.exact.compare import equal
from solver.exact.values import ZERO, Scalar, Vector
from solver.kinds.base import Checks, Outcome, Problem
from solver.kinds.features import sample_name
from solver.kinds.wide import abridged_vectors
from solver.spec.samples import Samples
from solver.steps.formula import Quantity
from solver.steps.recorder import Recorder

Posed = TypeVar("Posed", bound=Problem[Any, Any])
_LISTED_SAMPLES = 12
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


class SampleSheet(Sheet[Posed, Outcome, Checks]):
    """For the kinds that start from labelled samples."""

    @property
    def samples(self) -> Samples:
        samples: Samples = self.problem.samples  # type: ignore[attr-defined]
        return samples

    @property
    def names(self) -> Sequence[str]:
        return self.samples.names

    def sample_name(self, position: int) -> str:
        return sample_name(position)

    def sample(self, position: int) -> Chain:
        return self.page.maths(self.sample_name(position))

    def query_points(self) -> list[Chain]:
        return [self.point(point) for point in self.samples.queries]

    def point(self, point: Vector) -> Chain:
        return self.page.plain(point, r"\mathbf{x}" if len(point) > 1 else "x")

    def data(self) -> None:
        page, samples = self.page, self.samples
        is_labelled = len(samples.names) > 1
        page.say(
            f"samples.{'given' if is_labelled else 'unlabelled'}", count=len(samples.points), classes=len(samples.names)
        )
        if samples.columns:
            named = zip(samples.variables, samples.columns, strict=True)
            page.go_on(
                "samples.columns",
                count=len(samples.columns),
                columns=[page.phrase("class.named", symbol=x, name=name) for x, name in named],
            )
        if len(samples.points) <= _LISTED_SAMPLES * len(samples.names) and len(samples.points[0]) <= 4:
            page.bullets(self.class_lists())
        else:
            shown = abridged_vectors(page, range(len(samples.points)), len(samples.points[0]))
            rows = [
                None
                if i is None
                else [self.sample(i), *samples.points[i], *[self.called(samples.labels[i])] * is_labelled]
                for i in shown
            ]
            page.table(
                [page.phrase("table.sample"), *samples.variables, *[page.phrase("table.class")] * is_labelled], rows
            )
            page.say_what_is_left_out(shown)

    def give_samples(self) -> None:
        self.data()
        if self.samples.features:
            self.page.say("samples.features", features=self.page.plain(self.samples.features))

    def class_lists(self) -> list[Inline]:
        page, samples = self.page, self.samples
        return [
            page.phrase(
                "samples.of_class" if len(samples.names) > 1 else "samples.of_all",
                name=self.called(label),
                points=page.commas(
                    [page.plain(samples.points[i], self.sample_name(i)) for i in samples.members(label)]
                ),
            )
            for label in range(len(samples.names))
        ]

    def inserted(self, field: str) -> Slot | None:
        page, samples = self.page, self.samples
        if field in ("classes", "data"):
            return page.commas(self.class_lists(), "list.groups")
        if field == "samples":
            return page.commas([page.plain(point, self.sample_name(i)) for i, point in enumerate(samples.points)])
        if field == "labels":
            return page.commas([samples.names[label] for label in samples.labels])
        if field == "features":
            return page.plain(samples.features)
        return [page.plain(point) for point in samples.queries] if field == "query" else None

    def map_features(self) -> None:
        page, samples, work = self.page, self.samples, self.work
        if not samples.features:
            return
        page.step("features", features=page.plain(samples.features))
        shown = page.abridged(range(len(samples.points)))
        rows: list[list[Slot] | None] = [
            None
            if i is None
            else [self.sample(i), page.plain(samples.points[i]), page.working(work["mapped_samples", i])]
            for i in shown
        ]
        for q, point in enumerate(samples.queries):
            rows.append([page.phrase("table.query"), page.plain(point), page.working(work["mapped", q])])
        page.table([page.phrase(f"table.{heading}") for heading in ("sample", "point", "features")], rows)
        page.say_what_is_left_out(shown)

    def say_queries_on_the_boundary(self, ties: str) -> None:
        for point, score in zip(self.query_points(), self.work.values["query_scores"], strict=True):
            if equal(score, ZERO):
                self.say_tie(point, [0, 1], ties)

    def answer_boundary(self, function: Scalar, ties: str) -> None:
        """A boundary between two classes, and the side of each."""
        if function.is_number:
            self.page.say("answer.no_boundary")
            return
        positive, negative = (
            self.page.maths(rf"g(\mathbf{{x}}) {sign} 0")
            for sign in ("≥" if ties == "lowest" else ">", "≤" if ties == "highest" else "<")
        )
        self.page.say(
            "answer.boundary", first=self.called(0), second=self.called(1), positive=positive, negative=negative
        )
        self.page.show(self.equated_to_zero(function)._replace(boxed=True))
