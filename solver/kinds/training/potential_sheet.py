"""The sheet of the potential-function method: each sample's potential, a row for each step, and then g."""

from itertools import accumulate

import sympy

from solver.document.blocks import Chain, Inline, Link
from solver.document.page import Slot
from solver.document.tex_reader import tex
from solver.exact.compare import sign
from solver.kinds.features import general_point, points_worked_on
from solver.kinds.sample_sheet import SampleSheet
from solver.kinds.training.potential import PotentialFunction, Run, cumulative_name, potential_name
from solver.kinds.training.potential_check import Checks
from solver.kinds.training.potential_kernels import Exponential, Hermite, hermite_polynomial
from solver.kinds.training.potential_sums import by_samples, sum_of_exponentials
from solver.kinds.wide import abridged_vectors, is_wide
from solver.steps.formula import At, Call, Labelled, Quantity, Term, times, total
from solver.steps.recorder import Step

_ROWS_OF_A_LONG_RUN = 20
_LISTED_POTENTIALS = 18
_LISTED_SUMS = 12
_TERMS_IN_A_CELL = 4
_SHORT_SUM = 6
"""The most terms that are written out in a cell of a table."""
_SQUARES_WRITTEN_OUT = 30


class PotentialSheet(SampleSheet[PotentialFunction, Run, Checks]):
    BY_QUERY = ("mapped", "query_scores")
    DRAWN_FROM = ("g",)

    @property
    def count(self) -> int:
        return len(self.samples.points)

    @property
    def converged(self) -> bool:
        return self.outcome.ending.reason == "converged"

    @property
    def is_hermite(self) -> bool:
        return isinstance(self.problem.kernel, Hermite)

    def givens(self) -> None:
        page, kernel = self.page, self.problem.kernel
        self.give_samples()
        if isinstance(kernel, Exponential):
            page.say("question.exponential", alpha=page.plain(kernel.alpha, r"\alpha"))
        else:
            terms: list[Slot] = [self.term(j, orders) for j, orders in enumerate(kernel.orders)]
            used = sorted({order for orders in kernel.orders for order in orders})
            polynomials: list[Slot] = [page.plain(hermite_polynomial(n), f"H_{{{n}}}(x)") for n in used]
            page.say("question.hermite", count=len(terms), terms=terms)
            page.go_on("question.polynomials", count=len(used), polynomials=polynomials)
            if self.samples.features:
                page.go_on("question.features")
        if self.problem.max_passes:
            page.go_on("question.max_passes", count=self.problem.max_passes)

    def term(self, position: int, orders: tuple[int, ...]) -> Chain:
        letter = "u" if self.samples.features else "x"
        is_bare = len(orders) == 1 and not self.samples.features
        factors = (f"H_{{{n}}}({'x' if is_bare else f'{letter}_{{{i + 1}}}'})" for i, n in enumerate(orders))
        return self.page.maths(self.work["terms", position].name).then("=", tex("".join(factors)))

    def conventions(self) -> list[Inline]:
        if not self.page.wants("scores"):
            return []
        return [self.page.phrase("rule"), self.page.phrase(f"stop.{self.problem.stop}", count=self.count)]

    def working(self) -> None:
        page, kernel = self.page, self.problem.kernel
        self.map_features()
        if isinstance(kernel, Hermite) and page.wants("terms"):
            page.step("terms")
            terms = enumerate(zip(kernel.orders, self.work.values["terms"], strict=True))
            page.show(*(self.term(j, orders).then("=", page.formula(term)) for j, (orders, term) in terms))
        if page.wants("term_values" if self.is_hermite else "potentials"):
            self.give_potentials()
        if page.wants("scores"):
            self.state_the_rule()
            self.iterate()
            if self.lists_the_sums:
                self.list_the_sums()
            self.say_how_it_ended()
        if page.wants("g"):
            page.step("result.final" if self.converged else "result.last")
            page.show(self.final())
        if self.samples.queries and page.wants("query_scores"):
            self.classify()

    def give_potentials(self) -> None:
        page, work = self.page, self.work
        shown = abridged_vectors(page, range(self.count), self.samples.dimension, _LISTED_POTENTIALS)
        if not self.is_hermite:
            page.step("potentials.exponential")
            page.show(*(page.maths(r"\vdots") if i is None else self.potential(i) for i in shown))
            page.say_what_is_left_out(shown)
            return
        names = ["term_values", *["potentials"] * page.wants("potentials")]
        page.step("potentials.hermite")
        page.show(*(work[name, 0] for name in names))
        page.say("potentials.all")
        rows: list[list[Slot] | None] = [
            None if i is None else [self.sample(i), *(page.result(work[name, i], named=False) for name in names)]
            for i in shown
        ]
        page.table([page.phrase(f"table.{name}") for name in ("sample", *names)], rows)
        page.say_what_is_left_out(shown)

    def potential(self, sample: int) -> Chain:
        alone = [int(i == sample) for i in range(self.count)]
        return Chain((*self.page.maths(potential_name(sample)).links, self.written_out(alone)))

    def written_out(self, coefficients: list[int]) -> Link:
        assert isinstance(self.problem.kernel, Exponential)
        x, centres = general_point(self.samples).value, points_worked_on(self.samples, self.work)
        return sum_of_exponentials(self.page, self.problem.kernel.alpha, x, centres, coefficients)

    def state_the_rule(self) -> None:
        page = self.page
        page.step("accumulate")
        if self.work.values["steps"] > self.count:
            page.go_on("accumulate.again", again=self.shown_at(self.count))
        if page.in_full:
            page.say(f"accumulate.derivation.{'hermite' if self.is_hermite else 'exponential'}")
        step = self.work["scores", 1]
        page.say("accumulate.first_score")
        if isinstance(kernel := self.problem.kernel, Hermite):
            first = self.problem.at(self.work.values["updates"][0], self.samples.points[1])
        else:
            centre, point, *_ = points_worked_on(self.samples, self.work)
            squares = total((Quantity(a) - Quantity(b)) ** 2 for a, b in zip(point, centre, strict=True))
            first = Call("exp", -times(Quantity(kernel.alpha), squares))
            first = first if self.problem.direction(0) > 0 else -first
        page.show(step._replace(formula=Labelled(step.name, first)))

    def shown_at(self, step: int) -> Chain:
        """The steps number the samples on, as the textbooks do."""
        sample = self.sample(step)
        return sample if step < self.count else sample.then("=", tex(self.sample_name(step % self.count)))

    def score(self, step: Step | Term) -> Chain:
        """With its working if that is short, and how it stands to 0."""
        term = step if isinstance(step, Term) else step.formula or Quantity(step.value)
        size = len(sympy.Add.make_args(term.formula) if isinstance(term, At) else term.signed_terms())
        chain = self.page.working(term, numbers=size <= _SHORT_SUM)
        # After the working, the exact form only has its terms in another order. Many coordinates make it unreadable.
        if not self.is_hermite and (chain.links[0].role == "working" or is_wide(self.samples.dimension)):
            chain = chain.in_decimals()
        return self.signed(chain, sign(step.value))

    def iterate(self) -> None:
        page, work = self.page, self.work
        mistakes, steps = work.values["mistakes"], work.values["steps"]
        updates_before = [0, *accumulate(mistakes)]
        shown = len(mistakes) if len(mistakes) == steps or page.in_full else _ROWS_OF_A_LONG_RUN
        rows: list[list[Slot] | None] = []
        for k in range(shown):
            number, i = divmod(k, self.count)
            outcome = self.update(updates_before[k]) if mistakes[k] else page.phrase("iterate.unchanged")
            sample = page.phrase(
                "accumulate.of_class", sample=self.shown_at(k), name=self.omega(self.samples.labels[i])
            )
            rows.append([number + 1 if i == 0 else "", k + 1, sample, self.score(work["scores", k]), outcome])
        headings = [page.phrase(f"table.{heading}") for heading in ("pass", "k", "sample", "score", "update")]
        page.table(headings, [*rows, *[None] * (shown < steps)])
        if shown < steps:
            page.say("iterate.steps_left_out", first=shown + 1, last=steps)

    @property
    def lists_the_sums(self) -> bool:
        """Whether the result of each correction follows the table, in which it would leave no room for the working."""
        values = self.work.values
        is_wide = not self.is_hermite or len(values["terms"]) > _TERMS_IN_A_CELL
        return is_wide and len(values["updates"]) <= _LISTED_SUMS and values["steps"] == len(values["scores"])

    def update(self, number: int) -> Chain:
        chain = self.page.working(self.work["updates", number], formula=True, numbers=False)
        return chain if self.is_hermite and not self.lists_the_sums else Chain.of(chain.links[0].box)

    def list_the_sums(self) -> None:
        """Exponentials are named by their samples, and only in full detail written out too."""
        page, coefficients, sums = self.page, [0] * self.count, []
        corrected = (k % self.count for k, wrong in enumerate(self.work.values["mistakes"]) if wrong)
        for number, i in enumerate(corrected):
            coefficients[i] += self.problem.direction(i)
            step = self.work["updates", number]
            if self.is_hermite:
                sums.append(page.result(step))
                continue
            chain = page.maths(step.name).then("=", by_samples(coefficients))
            is_written_out = page.in_full and not self.is_too_long
            sums.append(Chain((*chain.links, *[self.written_out(coefficients)] * is_written_out)))
        page.say("accumulate.sums")
        page.show(*sums)

    @property
    def is_too_long(self) -> bool:
        """Whether g has too many exponentials to write out."""
        squares = len(sympy.Add.make_args(self.work.values["g"])) * self.samples.dimension
        return not self.is_hermite and squares > _SQUARES_WRITTEN_OUT

    def final(self) -> Chain:
        page, step = self.page, self.work["g"]
        chain = page.maths(step.name).then("=", tex(cumulative_name(self.work.values["steps"])))
        chain = chain.then("=", by_samples(self.outcome.coefficients))
        return chain if self.is_too_long else Chain((*chain.links, *self.stated_g()))

    def stated_g(self) -> tuple[Link, ...]:
        step, coefficients = self.work["g"], self.outcome.coefficients
        if self.is_hermite or step.value.is_number:
            return self.page.result(step, named=False).links
        return (Link(by_samples(coefficients)) if self.is_too_long else self.written_out(coefficients),)

    def say_how_it_ended(self) -> None:
        page, ending = self.page, self.outcome.ending
        corrections = page.phrase("ended.corrections", count=sum(map(abs, self.outcome.coefficients)))
        key = f"ended.{self.problem.stop if self.converged else ending.reason}"
        page.say(key, corrections=corrections, passes=self.work.values["passes"], samples=self.count)
        if ending.repeat:
            page.go_on("ended.repeat", first=ending.repeat[0], again=ending.repeat[1])
        if ending.reason == "inseparable":
            page.go_on("ended.see_proof")

    def classify(self) -> None:
        page, work = self.page, self.work
        page.step("classify")
        rows: list[list[Slot]] = [
            [page.plain(point), self.score(work["query_scores", q]), self.verdict(work.values["decisions"][q])]
            for q, point in enumerate(self.samples.queries)
        ]
        page.table([page.maths(r"\mathbf{x}"), page.maths(r"g(\mathbf{x})"), page.phrase("table.decision")], rows)
        self.say_queries_on_the_boundary(self.problem.ties)

    @property
    def is_hopeless(self) -> bool:
        return bool(self.checks.twins or self.checks.proof)

    def conclusion(self) -> None:
        page, checks = self.page, self.checks
        if not page.wants("scores") or self.converged:
            return
        page.say(f"conclusion.{'never' if self.is_hopeless else 'unfinished'}", count=self.work.values["passes"])
        if checks.twins:
            first, second = map(self.sample, checks.twins)
            page.go_on("conclusion.twins", first=first, second=second)
        elif checks.proof:
            page.go_on("conclusion.too_few_terms")
        elif not checks.misplaced:
            page.go_on("conclusion.already")
        else:
            page.go_on(f"conclusion.can.{'hermite' if self.is_hermite else 'exponential'}")
        page.go_on("conclusion.state")

    def answer(self, name: str) -> None:
        page, g = self.page, self.work.values["g"]
        if name == "converged":
            if self.converged:  # else the conclusion has said so
                page.say("conclusion.converged", count=self.work.values["passes"])
        elif name == "g":
            page.show(Chain((Link(tex(self.work["g"].name), "name"), *self.stated_g()), boxed=True))
        elif name != "boundaries":
            super().answer(name)
        elif not self.checks.misplaced:
            self.answer_boundary(g, self.problem.ties)
        elif self.is_hopeless:
            page.say("conclusion.no_boundary")
        elif g.is_number:
            page.say("answer.no_boundary")
        else:
            page.say("conclusion.not_final", line=self.equated_to_zero(g))

    def check(self) -> None:
        page, checks = self.page, self.checks
        if not page.wants("scores"):
            of_terms = checks.recurrence if not page.wants("potentials") else None
            page.say("check.recurrence" if of_terms else "check.symmetry")
            page.show_equality(of_terms or checks.symmetry)
            return
        if checks.proof:
            page.say("check.proof")
            page.show(checks.proof)
        page.say("check.sides" if not checks.misplaced else "check.misplaced", count=len(checks.misplaced))
        rows: list[list[Slot]] = [
            [self.sample(i), self.called(self.samples.labels[i]), self.checked_score(score)]
            for i, score in checks.scores.items()
        ]
        page.table([page.phrase("table.sample"), page.phrase("table.class"), page.maths(r"g(\mathbf{x})")], rows)
        if len(rows) < self.count:
            page.say("check.the_rest", count=self.count)

    def checked_score(self, score: Term) -> Chain:
        return self.score(score if self.is_hermite else Quantity(score.value))


SHEET = PotentialSheet
