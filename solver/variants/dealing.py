"""Dealing each question's variants to the papers: without repeats while they last, and then reshuffled."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeAlias

from solver.errors import Place, ProblemError
from solver.kinds.fresh import Dice
from solver.sheets.loading import Paper, Question
from solver.sheets.solving import in_time
from solver.variants.family import Family, Rejection, Verdict

_PATIENCE = 2_000
"""The search ends once this many different candidates in a row were solved in vain."""
_UNSOLVED_PER_SOLVED = 25
_SHARING, _PASSED_OVER = 10, 3
_LONGEST_BATCH = 100

Screen: TypeAlias = Callable[[Iterable[range]], Iterable[list[Verdict]]]
"""Gives the verdicts on batches of candidates, in order. It may look a few batches ahead."""


def families_of(paper: Paper, seed: str) -> list[Family]:
    families: list[Family] = []
    for question in paper.questions:
        twins = Counter(family.fingerprint for family in families)
        families.append(in_time(replace(paper, questions=[question]), partial(Family, question, seed, twins)))
    return families


@dataclass
class Pool:
    """The candidates that passed, in the order found. That order does not depend on how many are wanted."""

    family: Family
    numbers: list[int] = field(default_factory=list)
    tried: int = 0
    rejections: Counter[Rejection] = field(default_factory=Counter)

    def fill(self, wanted: int, screen: Screen) -> "Pool":
        taken: set[str] = set()
        refused: set[str] = set()
        answers: Counter[str] = Counter()
        in_vain, passed_over, effort = 0, 0, 0.0
        for verdict in (verdict for batch in screen(self._batches()) for verdict in batch):
            self.tried += 1
            if not verdict.rejection and verdict.identity not in taken:
                # An answer that many papers share can be copied, so a few more draws are spent on another.
                is_common = answers[verdict.answer] > len(taken) // _SHARING
                if is_common and any(self.family.varied) and passed_over < _PASSED_OVER:
                    passed_over += 1
                    continue
                answers[verdict.answer] += 1
                self.numbers.append(self.tried - 1)
                taken.add(verdict.identity)
                if len(self.numbers) == wanted:
                    return self
                refused, in_vain, passed_over, effort = set(), 0, 0, 0
                continue
            in_vain += 1
            if verdict.rejection:
                self.rejections[verdict.rejection] += 1
                if verdict.identity not in refused:
                    refused.add(verdict.identity)
                    effort += self.family.cost if verdict.was_solved else 1 / _UNSOLVED_PER_SOLVED
            only_repeats = self.family.size is None and in_vain > 200 + 8 * (len(taken) + len(refused))
            if effort >= _PATIENCE or only_repeats:
                break
        if not self.numbers:
            raise self.error(f"problem {self.family.question.heading.number} has no variant", "")
        return self

    def _batches(self) -> Iterator[range]:
        """Each about long enough to hold one variant, so that little is screened that is not needed."""
        start, end = 0, self.family.size or 10**18
        while start < end:
            length = min(1 + self.tried // (1 + len(self.numbers)), _LONGEST_BATCH)
            yield range(start, min(start + length, end))
            start += length

    def dealt(self, count: int) -> list[int]:
        dealt = list(self.numbers)
        while len(dealt) < count:
            again = Dice(self.family.seed, "round", len(dealt)).shuffled(self.numbers)
            dealt += again[::-1] if again[0] == dealt[-1] else again  # neighbours never share one
        return dealt[:count]

    @property
    def summary(self) -> str:
        count, number = len(self.numbers), self.family.question.heading.number
        variants = f"{count:,} variant{'s' * (count != 1)}"
        return f"problem {number} has {variants}" + ("" if self.tried == self.family.size else " that could be found")

    def error(self, cause: str, mend: str) -> ProblemError:
        """With the condition that rejected most draws, if any did."""
        for rejection, count in self.rejections.most_common(1):
            cause += f": of {self.tried:,} draws, {count:,} {rejection.cause}"
            return ProblemError(cause, f"{mend} {rejection.mend}".strip(), rejection.place)
        return ProblemError(cause, f"{mend} Give draw more values, or add vary: true.", self.family.place)


def deal(pools: Sequence[Pool], count: int, file: str) -> list[tuple[int, ...]]:
    """For each paper, the candidate that it has of each question."""
    papers = list(zip(*(pool.dealt(count) for pool in pools), strict=True))
    first: dict[tuple[int, ...], int] = {}
    for number, paper in enumerate(papers, start=1):
        if first.setdefault(paper, number) == number:
            continue
        cause = f"papers {first[paper]} and {number} would be equal"
        varying = [pool for pool in pools if pool.family.varies]
        if not varying:
            raise ProblemError(f"{cause}, since no problem varies", "Add vary: true or draw to one.", Place(file))
        worst = max(varying, key=lambda pool: max(pool.rejections.values(), default=0) / pool.tried)
        summaries = ", ".join(pool.summary for pool in sorted(varying, key=lambda pool: pool is worst))
        raise worst.error(f"{cause}, since {summaries}", f"Ask for at most {number - 1} variants.")
    return papers


def first_variant(family: Family) -> Question:
    pool = Pool(family).fill(1, lambda batches: (list(map(family.screened, batch)) for batch in batches))
    return family.variant(pool.numbers[0])


def with_first_draw(paper: Paper) -> Paper:
    """To be solved as a sheet: `draw` gives its first values, and what `vary` would change stays as typed."""
    questions, families = list(paper.questions), families_of(_without_vary(paper), "0")
    for i, family in enumerate(families):
        if family.draw.options:
            questions[i] = replace(first_variant(family), varying=family.question.varying)
    return replace(paper, questions=questions)


def _without_vary(paper: Paper) -> Paper:
    plain = [replace(q, varying={k: v for k, v in q.varying.items() if k != "vary"}) for q in paper.questions]
    return replace(paper, questions=plain)
