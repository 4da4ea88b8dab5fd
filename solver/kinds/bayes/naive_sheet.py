"""The sheet of naive Bayes: the counts as unreduced fractions, a product for each class, and the greatest of them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from solver.document.blocks import Chain, Inline
from solver.document.page import Slot
from solver.kinds.bayes.naive_model import unreduced
from solver.kinds.bayes.naive_question import NaiveBayesQuestion
from solver.steps.formula import Quantity, Quotient
from solver.steps.recorder import Step

_QUERIES_IN_FULL = 2
_MOST_NOTES = 6
_MOST_WORKED = 6
_LONGEST_FORM, _LONGEST_FRACTION = 3, 4


class NaiveBayesSheet(NaiveBayesQuestion):
    def shows(self, name: str) -> bool:
        return name in self.work.values and self.page.wants(name)

    @contextmanager
    def legibly(self) -> Iterator[None]:
        """A product of normal densities is exact, but only its digits tell the reader anything."""
        usual = self.page.numbers
        short = replace(usual, longest_form=_LONGEST_FORM, longest_fraction=_LONGEST_FRACTION)
        with self.page.writing(short if self.problem.continuous else usual):
            yield

    # The working

    def working(self) -> None:
        with self.legibly():
            if self.shows("priors"):
                self.estimate_priors()
            if self.shows("conditionals"):
                self.page.step("conditionals", formula=self.counting())
                self.tabulate_conditionals()
            if self.shows("means"):
                self.fit_normals()
            if self.shows("likelihoods"):
                self.classify()

    def estimate_priors(self) -> None:
        problem, page = self.problem, self.page
        page.step(f"priors.{'given' if problem.priors else 'smoothed' if problem.smooths_priors else 'counted'}")
        page.show(*(self.work["priors", c] for c in problem.classes))

    def counting(self) -> Inline:
        problem, page = self.problem, self.page
        if problem.smoothing == 0:
            return page.phrase("counting.plain")
        sizes: list[Slot] = [
            page.maths(f"S_{{{j + 1}}} = {len(problem.tallies.values[j])}") for j in problem.categorical
        ]
        return page.phrase("counting.smoothed", sizes=page.commas(sizes))

    def counted(self, step: Step) -> Chain:
        """As far as the unreduced fraction."""
        assert isinstance(step.formula, Quotient)
        links = (self.page.equation(term).links[0] for term in (step.formula, unreduced(step.formula)))
        return Chain(tuple(dict.fromkeys(link._replace(role="exact") for link in links)))

    def tabulate_conditionals(self) -> None:
        problem, page = self.problem, self.page
        rows: list[list[Slot]] = [
            [self.taking(j, value), *(self.counted(self.work["conditionals", c, k, v]) for c in problem.classes)]
            for k, j in enumerate(problem.categorical)
            for v, value in enumerate(problem.tallies.values[j])
        ]
        page.table([page.phrase("table.value"), *map(self.called, problem.classes)], rows)

    def fit_normals(self) -> None:
        problem, page = self.problem, self.page
        names = list(filter(self.shows, ("means", "variances")))
        page.step(f"normals.{names[-1]}")
        places = [(c, k) for k in range(len(problem.continuous)) for c in problem.classes]
        is_short = page.in_full or len(places) <= _MOST_WORKED
        page.show(*(self.work[name, c, k] for c, k in places[: None if is_short else 1] for name in names))
        if not is_short:
            page.say("normals.others")
            self.tabulate_normals(names)

    def tabulate_normals(self, names: Sequence[str]) -> None:
        problem, page = self.problem, self.page
        rows: list[list[Slot]] = [
            [self.column(j), *(page.result(self.work[name, c, k]).in_decimals() for c in problem.classes)]
            for k, j in enumerate(problem.continuous)
            for name in names
        ]
        page.table([page.phrase("table.feature"), *map(self.called, problem.classes)], rows)

    def classify(self) -> None:
        count = len(self.samples.queries)
        worked = count if self.page.in_full or count <= _QUERIES_IN_FULL or not self.shows("scores") else 1
        for q in range(worked):
            self.find_the_factors(q)
            if self.shows("scores"):
                self.multiply(q)
            if self.shows("evidence"):
                self.normalise(q)
            if self.shows("decisions"):
                self.decide(q)
        if worked < count:
            self.tabulate_queries(range(worked, count))

    def find_the_factors(self, q: int) -> None:
        problem, page, query = self.problem, self.page, self.samples.queries[q]
        known = problem.known(q)
        measured = [(k, j) for k, j in enumerate(known) if j in problem.continuous]
        page.step("factors", point=self.point(query))
        if len(measured) < len(known) and not q:
            page.go_on("sheet.sentence", sentence=self.counting())
        if len(known) < len(query):
            page.go_on("factors.unknown")
        if measured:
            page.go_on("factors.normal")
            if not q:
                page.say("factors.density")
            steps = [self.work["likelihoods", q, c, k] for k, _ in measured for c in problem.classes]
            page.show(*steps[: None if page.in_full or len(steps) <= _MOST_WORKED else 1])

        def factor(c: int, k: int) -> Chain:
            step = self.work["likelihoods", q, c, k]
            return page.result(step, named=False) if known[k] in problem.continuous else self.counted(step)

        rows: list[list[Slot]] = [
            [self.taking(j, query[j]), *(factor(c, k) for c in problem.classes)] for k, j in enumerate(known)
        ]
        page.table([page.phrase("table.value"), *map(self.called, problem.classes)], rows)
        self.say_notes(self.zero_counts(q))

    def zero_counts(self, q: int) -> list[Inline]:
        problem, page, query, notes = self.problem, self.page, self.samples.queries[q], []
        sort = "plain" if problem.smoothing == 0 else "smoothed"
        for j in (j for j in problem.known(q) if j not in problem.continuous):
            lacking = [self.called(c) for c in problem.classes if not problem.tallies.count(c, j, query[j])]
            if not problem.tallies.is_seen(j, query[j]):
                is_new = problem.smoothing != 0 and query[j] not in problem.tallies.values[j]
                notes.append(page.phrase(f"unseen.{'new' if is_new else sort}", value=self.taking(j, query[j])))
            elif lacking:
                classes = page.commas(lacking, "list.or")
                notes.append(page.phrase(f"zero.{sort}", value=self.taking(j, query[j]), classes=classes))
        return notes

    def say_notes(self, notes: list[Inline]) -> None:
        page, notes = self.page, list(dict.fromkeys(notes))
        if not notes:
            return
        shown = notes if page.in_full else notes[:_MOST_NOTES]
        for i, note in enumerate(shown):
            (page.go_on if i else page.say)("sheet.sentence", sentence=note)
        if len(shown) < len(notes):
            page.go_on("zero.more", count=len(notes))
        if self.problem.smoothing == 0:
            page.go_on("zero.remedy")

    def multiply(self, q: int) -> None:
        page = self.page
        page.step("scores")
        if page.in_full and not q:
            page.say("scores.derivation")
        steps = (self.work["scores", q, c] for c in self.problem.classes)
        page.show(*(_exact_if_zero(page.equation(step), step) for step in steps))

    def normalise(self, q: int) -> None:
        page, has_posteriors = self.page, self.shows("posteriors")
        is_undefined = has_posteriors and None in self.work.values["posteriors"][q]
        page.step("undefined" if is_undefined else "posteriors" if has_posteriors else "evidence")
        page.show(self.work["evidence", q])
        if has_posteriors and not is_undefined:
            page.show(*(self.work["posteriors", q, c] for c in self.problem.classes))

    def decide(self, q: int) -> None:
        page, best, scores = self.page, self.outcome[q], self.work.values["scores"][q]
        value = page.with_numbers(page.numbers.apart(scores)).result(self.work["scores", q, best[0]]).in_decimals()
        page.step("decision")
        if len(best) == 1:
            page.go_on("decision.greatest", value=value, verdict=self.called(best[0]))
            return
        page.go_on("decision.all_zero" if scores[best[0]] == 0 else "decision.shared", value=value)
        self.say_tie(self.point(self.samples.queries[q]), best, self.problem.ties)

    def tabulate_queries(self, queries: range) -> None:
        """Categories keep their products, a row for each class."""
        problem, page, rows = self.problem, self.page, list[list[Slot]]()
        page.step("others")
        for q in queries:
            fine = page.with_numbers(page.numbers.apart(self.work.values["scores"][q]))
            for c in problem.classes:
                step = self.work["scores", q, c]
                rows.append(["" if c else self.point(self.samples.queries[q]), self.omega(c)])
                rows[-1].append(_exact_if_zero(fine.working(step), step))
                if self.shows("posteriors"):
                    rows[-1].append(self.in_decimals(self.work.values["posteriors"][q][c]))
                if self.shows("decisions"):
                    rows[-1].append("" if c else self.verdict(self.work.values["decisions"][q]))
        further = ["posterior"] * self.shows("posteriors") + ["decision"] * self.shows("decisions")
        page.table([page.phrase(f"table.{key}") for key in ("point", "class", "product", *further)], rows)
        self.say_notes([note for q in queries for note in self.zero_counts(q)])
        tied = [q for q in queries if self.shows("decisions") and len(self.outcome[q]) > 1]
        for q in tied[:_MOST_NOTES]:
            self.say_tie(self.point(self.samples.queries[q]), self.outcome[q], problem.ties)

    def in_decimals(self, value: Any) -> Slot:
        return (
            self.page.phrase("answer.undefined") if value is None else self.page.result(Quantity(value)).in_decimals()
        )

    def explain(self, name: str, position: tuple[int, ...]) -> None:
        if name == "decisions" and position and position[0] < len(self.outcome):
            with self.legibly():
                self.decide(position[0])

    # The answer and the check

    def answer(self, name: str) -> None:
        page = self.page
        with self.legibly():
            if name == "conditionals":
                page.say("answer.conditionals")
                self.tabulate_conditionals()
            elif name == "decisions":
                self.answer_decisions()
            elif name in self.BY_QUERY:
                self.answer_by_query(name)
            else:
                page.say(f"answer.{name}", values=self.framed(step for step in self.work if step.key[0] == name))

    def framed(self, steps: Iterator[Step]) -> Inline:
        own = [self.page.result(step)._replace(boxed=True) for step in steps if step.value is not None]
        return self.page.commas(own) or self.page.phrase("answer.undefined")

    def answer_by_query(self, name: str) -> None:
        page, by_query = self.page, list[list[Step]]([] for _ in self.samples.queries)
        for step in (step for step in self.work if step.key[0] == name):
            by_query[int(step.key[1])].append(step)
        if len(by_query) == 1:
            page.say(f"answer.{name}", values=self.framed(iter(by_query[0])))
            return
        page.say("answer.by_query", what=page.phrase(f"table.{name}"))
        entries = zip(self.query_points(), by_query, strict=True)
        page.bullets(page.phrase("answer.at", point=point, value=self.framed(iter(own))) for point, own in entries)

    def check(self) -> None:
        page, checks = self.page, self.checks
        shown, label = [], self.outcome[0][0] if self.outcome else 0
        if self.shows("likelihoods"):
            shown.append(
                ("density" if self.problem.letter(self.problem.known(0)) == "p" else "scores", checks.scores[0][label])
            )
        if self.shows("posteriors") and checks.posteriors:
            shown.append(("posteriors", checks.posteriors[0]))
        if not shown:
            names = [name for name in ("priors", "conditionals", "means", "variances") if self.shows(name)]
            shown = [(name, checks.priors if name == "priors" else getattr(checks, name)[0]) for name in names]
        with self.legibly():
            for key, equality in shown:
                page.say(f"check.{key}", point=list(self.query_points()[:1]), name=self.omega(label))
                page.show_equality(equality)


def _exact_if_zero(product: Chain, step: Step) -> Chain:
    """Rounding the other factors does not move a product from 0."""
    return product if step.value != 0 else Chain(tuple(link._replace(rounded=False) for link in product.links))


SHEET = NaiveBayesSheet
