"""An exam file to its folder: deal the variants, write each one's files, and gather what they have in common."""

import gc
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from solver.document.blocks import Document, Image
from solver.document.page import Detail
from solver.errors import Place
from solver.exams import folder
from solver.exams.answers import answer_cells
from solver.exams.composing import PaperComposer, Variant
from solver.exams.handouts import ExamKey, ExamPaper
from solver.exams.variant import Posed, Share, Student, variant_name, with_shares
from solver.exams.workers import Mapper, working_for
from solver.export import rendering, terminal
from solver.export.spreadsheet import rows_to
from solver.export.worksheet import blank_work
from solver.formats import BINARY_FORMATS, ONLINE_FORMATS, suffix_of
from solver.output import Options
from solver.sheets.loading import Paper
from solver.sheets.solving import in_time
from solver.spec.nodes import Node
from solver.variants.dealing import Pool, deal, families_of
from solver.variants.family import Verdict
from solver.variants.storing import as_problem_file

if TYPE_CHECKING:
    from solver.exams.online import Quiz


_VARIANTS_OF_A_PROCESS = 50
"""A fresh one then takes over, so that no cache grows with the class."""
_SHARE_OF_DEALING = 0.3
"""Of the progress that is shown."""


class Order(NamedTuple):
    """What is wanted of every variant."""

    paper: Paper
    seed: str
    format: str
    papers: bool
    keys: bool
    options: Options
    folder: Path


class Ticket(NamedTuple):
    name: str
    candidates: tuple[int, ...]
    shares: tuple[tuple[Share, ...], ...]
    student: Student


class Made(NamedTuple):
    answers: list[tuple[str, str]]
    piece: "str | bytes | Quiz"
    """What goes into the exam's one large file."""


class Dealt(NamedTuple):
    """What became of one problem."""

    problem: str
    variants: int
    """How many different ones the papers have."""
    summary: str | None
    """If they did not last for all papers, a sentence that says how many there are."""


class Built(NamedTuple):
    variants: int
    problems: list[Dealt]


class Press:
    """Each process has one."""

    def __init__(self, order: Order) -> None:
        self.order, self.families = order, families_of(order.paper, order.seed)
        self.posed = lru_cache(2 * len(self.families))(self._posed)  # a problem that does not vary is solved once
        headings = (h for q in order.paper.questions for h in (q.heading, *(part.heading for part in q.parts)))
        images = dict.fromkeys(heading.image for heading in headings if heading.image)
        self.images = {image: f"exam-image-{i}.{image.suffix}" for i, image in enumerate(images, start=1)}

    def __reduce__(self) -> tuple[Any, ...]:
        return Press, (self.order,)

    def _posed(self, position: int, candidate: int, shares: tuple[Share, ...]) -> Posed:
        return Posed(with_shares(self.families[position].variant(candidate), list(shares)))

    def screen(self, batch: tuple[int, range]) -> list[Verdict]:
        return list(map(self.families[batch[0]].screened, batch[1]))

    def shares(self, question: tuple[int, int]) -> tuple[Share, ...]:
        return tuple(Posed(self.families[question[0]].variant(question[1])).shares())

    def variant(self, ticket: Ticket) -> Variant:
        paper = self.order.paper
        posed = [self.posed(i, *own) for i, own in enumerate(zip(ticket.candidates, ticket.shares, strict=True))]
        header = {name: node for name, node in paper.header.items() if name != "variant"}
        header["variant"] = Node(ticket.name, Place())
        unstated = {label: names for family in self.families for label, names in family.unstated.items()}
        return Variant(
            replace(paper, questions=[p.question for p in posed], header=header), posed, unstated, ticket.student
        )

    def address(self, image: Image) -> str:
        return f"../{self.images[image]}"

    def make(self, ticket: Ticket) -> Made:
        order, variant = self.order, self.variant(ticket)
        format, options, own = order.format, order.options, order.folder / ticket.name
        own.mkdir()
        gc.collect(1)  # the last variant's Word files are large, and count as few objects
        (own / folder.PROBLEMS).write_bytes(as_problem_file(variant.paper, self.address).encode())
        answers = list(answer_cells(variant.keys, options["digits"])) if order.keys else []
        if format in ONLINE_FORMATS:
            from solver.exams.online import quiz_of

            return Made(answers, in_time(variant.paper, lambda: quiz_of(variant, format, options)))
        if order.keys:
            ExamKey(variant).save(own / f"key{suffix_of(format)}", format, **options)
        if not order.papers:
            return Made(answers, "")
        paper, path = ExamPaper(variant), own / f"paper{suffix_of(format)}"
        paper.save(path, format, **options)
        blank = blank_work(variant.paper, variant.keys, variant.paper.language, str(ticket.student))
        (own / folder.WORKSHEET).write_bytes(blank.encode())
        is_whole = format in (*BINARY_FORMATS, "json")
        return Made(answers, path.read_bytes() if is_whole else paper.to_be_bound(format, **options))


def build(order: Order, students: Sequence[Student], jobs: int, progress: Callable[[float], object]) -> Built:
    """There is a student, with or without a name, for each variant."""
    press, count, jobs = Press(order), len(students), min(jobs, len(students))
    with working_for(press, jobs) as in_order:
        pools = _pools(press, count, in_order, lambda share: progress(share * _SHARE_OF_DEALING))
        papers = deal(pools, count, order.paper.file)
        shares = tuple(in_order(Press.shares, enumerate(papers[0])))
    owned = zip(papers, students, strict=True)
    tickets = [Ticket(variant_name(i), paper, shares, student) for i, (paper, student) in enumerate(owned)]

    def made() -> Generator[Made, None, None]:
        lot = jobs * _VARIANTS_OF_A_PROCESS
        for start in range(0, count, lot):
            if start:
                gc.collect()  # what binding the last lot left behind, which each fresh process would inherit
            with working_for(press, jobs) as in_order:
                for done, own in enumerate(in_order(Press.make, tickets[start : start + lot]), start + 1):
                    progress(_SHARE_OF_DEALING + (1 - _SHARE_OF_DEALING) * done / count)
                    yield own

    with closing(made()) as all_made:
        _gather(press, tickets, all_made)
    for image, name in press.images.items():
        (order.folder / name).write_bytes(image.content)
    problems = [
        Dealt(pool.family.question.heading.number, len(pool.numbers), pool.summary if _is_short(pool, count) else None)
        for pool in pools
    ]
    return Built(count, problems)


def _is_short(pool: Pool, count: int) -> bool:
    return len(pool.numbers) < count and pool.family.varies


def _pools(press: Press, count: int, in_order: Mapper, progress: Callable[[float], object]) -> list[Pool]:
    pools = [Pool(family) for family in press.families]

    def screen(position: int, batches: Iterable[range]) -> Iterator[list[Verdict]]:
        for verdicts in in_order(Press.screen, ((position, batch) for batch in batches)):
            progress((position + len(pools[position].numbers) / count) / len(pools))
            yield verdicts

    return [pool.fill(count, partial(screen, i)) for i, pool in enumerate(pools)]


def _gather(press: Press, tickets: Sequence[Ticket], made: Iterator[Made]) -> None:
    order, table = press.order, press.order.folder / "answers.csv"
    composer = PaperComposer(order.paper.language, Detail.STEPS, 4, variant=None)  # type: ignore[arg-type]
    owners = ["number", "name"] if any(any(ticket.student) for ticket in tickets) else []
    with rows_to(table) as write:

        def pieces() -> Iterator[Any]:
            for ticket, own in zip(tickets, made, strict=True):
                if ticket is tickets[0]:
                    headings = (
                        terminal.inline(composer.plain_page().phrase(f"columns.{n}")) for n in ("variant", *owners)
                    )
                    write([*headings, *(heading for heading, _ in own.answers)])
                write([ticket.name, *(getattr(ticket.student, n) for n in owners), *(cell for _, cell in own.answers)])
                yield own.piece

        if order.format == "moodle":
            from solver.exams.moodle import write_bank

            write_bank(order.folder / "moodle.xml", pieces())
        elif order.format == "qti":
            from solver.exams.qti import write_package

            write_package(order.folder / "qti.zip", pieces())
        elif order.papers:
            from solver.export.binding import bind

            options, around = (
                order.options,
                Document((), (), order.paper.language, composer.title_of_paper(order.paper)),
            )
            overrides = Path(options["templates"]).resolve() if options["templates"] else None
            settings = rendering.Settings(options["fragment"], overrides, paper=options["paper"])
            bind(order.folder / f"papers{suffix_of(order.format)}", order.format, pieces(), around, settings)
        else:
            for _ in pieces():
                pass
    if not order.keys:
        table.unlink()
