"""The question of naive Bayes: its table of categories, its points and its conventions."""

from collections.abc import Sequence
from typing import Any

from solver.document.blocks import Inline
from solver.document.page import Slot
from solver.exact.values import Vector
from solver.kinds.base_sheet import Sheet
from solver.kinds.bayes.naive import Best, NaiveBayes
from solver.kinds.bayes.naive_check import Checks
from solver.kinds.bayes.naive_model import feature
from solver.kinds.features import sample_name
from solver.kinds.wide import abridged_vectors
from solver.spec.samples import Samples


class NaiveBayesQuestion(Sheet[NaiveBayes, Best, Checks]):
    BY_QUERY = ("likelihoods", "scores", "evidence", "posteriors", "decisions")

    @property
    def samples(self) -> Samples:
        return self.problem.samples

    @property
    def names(self) -> Sequence[str]:
        return self.samples.names

    # Features, values and points. A category stays outside the maths, as text

    def column(self, j: int) -> Inline:
        symbol, names = self.page.maths(feature(j, self.samples)), self.samples.columns
        return self.page.phrase("class.named", symbol=symbol, name=names[j]) if names else (symbol,)

    def cell(self, value: Any) -> Slot:
        return "?" if value is None else value if isinstance(value, str) else self.page.plain(value)

    def taking(self, j: int, value: Any) -> Inline:
        return self.page.phrase("taking", feature=self.column(j), value=self.cell(value))

    def point(self, point: Vector, name: str = r"\mathbf{x}") -> Inline:
        values = self.page.commas(map(self.cell, point), "list.numbers")
        key = "point.several" if len(point) > 1 else "point.single"
        return self.page.phrase(key, name=self.page.maths(name), values=values)

    def query_points(self) -> list[Inline]:
        return [self.point(query) for query in self.samples.queries]

    # The question

    def data(self) -> None:
        page, samples = self.page, self.samples
        classes: list[Slot] = [self.called(c) for c in self.problem.classes]
        page.say("question.samples", count=len(samples.points), classes=classes)
        shown = abridged_vectors(page, range(len(samples.points)), samples.dimension)
        page.table(
            [page.phrase("table.sample"), *map(self.column, range(samples.dimension)), page.phrase("table.class")],
            [
                None
                if i is None
                else [page.maths(sample_name(i)), *map(self.cell, samples.points[i]), self.called(samples.labels[i])]
                for i in shown
            ],
        )
        page.say_what_is_left_out(shown)

    def givens(self) -> None:
        problem, page = self.problem, self.page
        self.data()
        page.say("question.method")
        if not problem.continuous:
            page.go_on("question.categories")
        elif not problem.categorical:
            page.go_on("question.normal")
        else:
            page.go_on("question.mixed", features=[self.column(j) for j in problem.continuous])
        for j in (j for j in problem.categorical if problem.declared[j]):
            page.go_on("question.declared", feature=self.column(j), values=self.values_of(j))
        if problem.priors:
            page.go_on("question.priors", priors=self.given_priors())
        if problem.smoothing != 0:
            page.go_on("question.smoothing", smoothing=page.plain(problem.smoothing, r"\lambda"))
        if self.samples.queries and self.page.wants("likelihoods"):
            page.say("question.query", count=len(self.samples.queries), points=list(self.query_points()))
        if any(None in query for query in self.samples.queries):
            page.go_on("question.unknown")

    def values_of(self, j: int) -> Inline:
        return self.page.commas(self.problem.tallies.values[j])

    def given_priors(self) -> list[Slot]:
        return [self.page.plain(prior, rf"P(\omega_{{{c + 1}}})") for c, prior in enumerate(self.problem.priors or ())]

    def inserted(self, field: str) -> Slot | None:
        problem, page, samples = self.problem, self.page, self.samples
        points = [self.point(point, sample_name(i)) for i, point in enumerate(samples.points)]
        if field in ("classes", "data"):
            members = (page.commas(points[i] for i in samples.members(c)) for c in problem.classes)
            lists = (page.phrase("samples.of_class", name=self.called(c), points=own) for c, own in enumerate(members))
            return page.commas(lists, "list.groups")
        if field == "categories":
            declared = (j for j in problem.categorical if problem.declared[j])
            lists = (page.phrase("samples.of_class", name=self.column(j), points=self.values_of(j)) for j in declared)
            return page.commas(lists, "list.groups")
        others: dict[str, Slot] = {
            "samples": page.commas(points),
            "labels": page.commas(samples.names[label] for label in samples.labels),
            "query": list(self.query_points()),
            "continuous": [self.column(j) for j in problem.continuous],
            "priors": self.given_priors(),
        }
        return others.get(field)

    def asked(self, name: str) -> Inline:
        return self.page.phrase(f"ask.{name}" if name in self.BY_QUERY else f"values.{name}")

    def conventions(self) -> list[Inline]:
        problem, keys = self.problem, []
        is_counted = bool(problem.categorical) and self.page.wants("conditionals", "likelihoods")
        if problem.smoothing == 0:
            keys += ["unsmoothed"] * is_counted
        else:
            listed = [bool(problem.declared[j]) for j in problem.categorical]
            keys += ["other_values" if any(listed) else "values"] * (is_counted and not all(listed))
            keys += [problem.smoothed] * (problem.priors is None and self.page.wants("priors"))
        keys += [problem.divisor] * (bool(problem.continuous) and self.page.wants("variances"))
        return [self.page.phrase(f"convention.{key}") for key in keys]

    def rules(self) -> list[Inline]:
        ties = [self.problem.ties] * (self.problem.ties != "none" and self.page.wants("decisions"))
        return [*self.conventions(), *(self.page.phrase(f"convention.{rule}") for rule in ties)]
