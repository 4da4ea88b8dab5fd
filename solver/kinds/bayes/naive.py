"""The naive Bayes classifier (Li Hang, Statistical Learning Methods, chapter 4; Mitchell, section 6.9)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, Self

from solver.errors import ProblemError, quoted
from solver.exact.compare import UnknownSignError, equal
from solver.exact.ranking import greatest
from solver.exact.values import ONE, ZERO, Scalar, Vector, square_root
from solver.kinds.base import TIES, Mistake, SampleProblem, break_tie, name_of
from solver.kinds.bayes import naive_model as model
from solver.kinds.bayes.naive_check import Checks, check
from solver.kinds.bayes.naive_model import Evidence, Joint, Ratio, Tallies, as_a_factor, feature, subscript
from solver.kinds.meanings import USUAL_MEANINGS, Meaning
from solver.kinds.priors import read_sample_priors
from solver.spec.categories import read_categorised
from solver.spec.fields import WORD_FIELDS, Field, Fields, choice
from solver.spec.samples import SAMPLE_FIELDS, Samples
from solver.steps.formula import Labelled, Quantity, Term
from solver.steps.recorder import Recorder

Best = list[list[int]]
"""For each query, the classes that share the greatest score."""
Normals = dict[tuple[int, int], tuple[Scalar, Scalar]]
"""By class and column, the mean and the variance."""

_NAMED_FACTORS = 4
_MOST_FACTORS = 20_000
_MOST_DENSITIES = 2_000


@dataclass(frozen=True)
class NaiveBayes(SampleProblem[Best, Checks]):
    name = "naive-bayes"
    FIELDS = (
        *(field for field in SAMPLE_FIELDS if field.name != "features"),
        Field("continuous"),
        Field("categories"),
        Field("priors"),
        Field("smoothing", "0"),
        choice("smoothed", "all", "likelihoods"),
        choice("divisor", "N-1", "N"),
        TIES,
    )
    VALUES: ClassVar[dict[str, str]] = {
        "priors": "",
        "conditionals": "",
        "means": "",
        "variances": "means",
        "likelihoods": "means variances",
        "scores": "priors likelihoods",
        "evidence": "scores",
        "posteriors": "scores evidence",
        "decisions": "scores",
    }
    MEANINGS = USUAL_MEANINGS | {"posteriors": Meaning.RATE}

    samples: Samples
    continuous: tuple[int, ...]
    declared: tuple[tuple[str, ...], ...]
    priors: Vector | None
    smoothing: Scalar
    smoothed: str
    divisor: str
    ties: str

    @classmethod
    def read(cls, fields: Fields) -> Self:
        samples, continuous, declared = read_categorised(fields)
        fields.forbid(["divisor"] * (not continuous), "without continuous columns")
        each = len(samples.queries) * len(samples.names)
        if each * samples.dimension > _MOST_FACTORS or each * len(continuous) > _MOST_DENSITIES:
            cause = f"this takes more than the limit of {_MOST_FACTORS:,} factors or {_MOST_DENSITIES:,} densities"
            raise fields.error("query", cause, "Give fewer query points.")
        priors = read_sample_priors(fields, samples.names)
        smoothing = fields.read.positive(fields["smoothing"], or_zero=True)
        return cls(
            samples, continuous, declared, priors, smoothing, *map(fields.choice, ("smoothed", "divisor", "ties"))
        )

    @classmethod
    def word_fields(cls, fields: Fields) -> Sequence[str]:
        return (*WORD_FIELDS, "classes", "samples", "query", "categories")

    @classmethod
    def samples_in(cls, fields: Fields) -> Samples:
        return read_categorised(fields, with_queries=False).samples

    def answers(self) -> list[str]:
        if self.samples.queries:
            return ["scores", "posteriors", "decisions"]
        return ["priors", *["conditionals"] * bool(self.categorical), *["means", "variances"] * bool(self.continuous)]

    def sources(self, name: str) -> list[str]:
        return [source for source in super().sources(name) if self.continuous or source not in ("means", "variances")]

    @property
    def variables(self) -> Vector:
        return ()

    @property
    def classes(self) -> range:
        return range(len(self.samples.names))

    @property
    def categorical(self) -> list[int]:
        return [j for j in range(self.samples.dimension) if j not in self.continuous]

    @property
    def smooths_priors(self) -> bool:
        return self.smoothing != 0 and self.smoothed == "all" and self.priors is None

    @cached_property
    def tallies(self) -> Tallies:
        return Tallies(self.samples, self.declared)

    def known(self, query: int) -> list[int]:
        return [j for j, value in enumerate(self.samples.queries[query]) if value is not None]

    def letter(self, columns: Sequence[int]) -> str:
        """p for a density, and P for a probability."""
        return "P" if set(columns).isdisjoint(self.continuous) else "p"

    def solve(self, work: Recorder) -> Best:
        priors = []
        for c in self.classes:
            formula = self.prior(c, work)
            priors.append(as_a_factor(formula, work.let(("priors", c), rf"P(\omega_{{{c + 1}}})", formula)))
        table = self.tabulate(work) if "conditionals" in work.needed else {}
        normals = self.fit_normals(work)
        if normals is None:
            return []
        best = [self.classify(q, priors, table, normals, work) for q in range(len(self.samples.queries))]
        return best if all(best) else []

    def prior(self, label: int, work: Recorder) -> Term:
        if work.errs("priors-ignored"):
            return Quantity(ONE / len(self.classes))
        if self.priors is not None:
            return Quantity(self.priors[label])
        smoothing = self.smoothing if self.smooths_priors else ZERO
        return model.share(self.tallies.size(label), len(self.samples.points), smoothing, len(self.classes))

    def conditional(self, label: int, column: int, value: str, work: Recorder) -> Term:
        tallies = self.tallies
        whole = len(self.samples.points) if work.errs("divided-by-all") else tallies.size(label)
        options = len(self.classes) if work.errs("classes-for-values") else len(tallies.values[column])
        options = 0 if work.errs("denominator-not-smoothed") else options
        return model.share(tallies.count(label, column, value), whole, self.smoothing, options)

    def tabulate(self, work: Recorder) -> dict[tuple[int, int, str], Quantity]:
        """Every value's probability in every class. A query needs only its own."""
        if sum(map(len, self.tallies.values)) * len(self.classes) > _MOST_FACTORS:
            cause = f"the table of every value in every class has more than the limit of {_MOST_FACTORS:,} entries"
            raise ProblemError(cause, "Give a query, which needs only its own values.", field="classes")
        return {
            (c, j, value): work.let(("conditionals", c, k, v), "", self.conditional(c, j, value, work))
            for c in self.classes
            for k, j in enumerate(self.categorical)
            for v, value in enumerate(self.tallies.values[j])
        }

    def fit_normals(self, work: Recorder) -> Normals | None:
        """None if some class has no density, and the question needs none."""
        columns, normals = self.tallies.columns, {}
        places = [(c, k, j) for c in self.classes for k, j in enumerate(self.continuous)]
        means = [work.let(("means", c, k), rf"\mu_{subscript(c, j)}", model.mean(columns[c][j])) for c, k, j in places]
        lone = [c for c, _, _ in places if self.tallies.size(c) == 1 and self.divisor == "N-1"]
        if lone and "variances" in work.needed:
            raise ProblemError(
                f"class {quoted(self.samples.names[lone[0]])} has one sample, so N - 1 is 0 and it has no variance",
                "Add samples to it, or take no column as continuous.",
                field="classes",
            )
        if lone:
            return None
        for (c, k, j), mean in zip(places, means, strict=True):
            formula = model.variance(columns[c][j], mean.value, self.divisor)
            normals[c, j] = mean.value, work.let(("variances", c, k), rf"\sigma_{subscript(c, j)}^2", formula).value
        flat = [place for place, (_, variance) in normals.items() if equal(variance, ZERO)]
        if flat and "likelihoods" in work.needed:
            raise self.has_no_density(*flat[0])
        return None if flat else normals

    def has_no_density(self, label: int, column: int) -> ProblemError:
        name = quoted(self.samples.columns[column]) if self.samples.columns else column + 1
        return ProblemError(
            f"column {name} is the same in every sample of class {quoted(self.samples.names[label])}, so its variance "
            "there is 0 and it has no normal density: the formula would divide by 0",
            "Take the column out of continuous, so that its values are counted, or add samples that differ in it.",
            field="continuous",
        )

    def classify(
        self, q: int, priors: list[Term], table: dict[tuple[int, int, str], Quantity], normals: Normals, work: Recorder
    ) -> list[int]:
        query, known = self.samples.queries[q], self.known(q)
        factors: list[list[Term]] = [[prior] for prior in priors]
        for c in self.classes:
            for k, j in enumerate(known):
                if j in self.continuous:
                    formula = model.density(query[j], normals[c, j][0], _as_used(normals[c, j][1], work))
                else:
                    formula = self.conditional(c, j, query[j], work)
                    listed = table.get((c, j, query[j]), formula)
                    formula = formula if listed.value == formula.value else listed
                name = rf"{self.letter([j])}({feature(j, self.samples)} \mid \omega_{{{c + 1}}})"
                factors[c].append(as_a_factor(formula, work.let(("likelihoods", q, c, k), name, formula)))

        letter, scores = self.letter(known), []
        for c, own in enumerate(factors):
            product: Term = Joint(own)
            if len(known) > _NAMED_FACTORS:
                product = Labelled(rf"P(\omega_{{{c + 1}}})\prod_j {letter}(x_j \mid \omega_{{{c + 1}}})", product)
            scores.append(work.let(("scores", q, c), rf"{letter}(\mathbf{{x}}, \omega_{{{c + 1}}})", product))
        posteriors = [] if work.skips("evidence") else self.normalise(q, scores, work)
        try:
            best = greatest([score.value for score in scores])
        except UnknownSignError:
            if "decisions" in work.needed:
                raise
            return []

        def by_posteriors() -> str | None:
            return self.verdict(greatest([own.value for own in posteriors]) if posteriors else best)

        work.decide(("decisions", q), self.verdict(best), by_posteriors)
        return best

    def verdict(self, best: Sequence[int]) -> str | None:
        return name_of(break_tie(best, self.ties), self.samples.names)

    def normalise(self, q: int, scores: list[Quantity], work: Recorder) -> list[Quantity]:
        evidence = work.let(("evidence", q), rf"{self.letter(self.known(q))}(\mathbf{{x}})", Evidence(scores))
        if evidence.value == 0:
            for c in self.classes:
                work.decide(("posteriors", q, c), None)
            return []
        shares = [score if work.errs("evidence-omitted") else Ratio(score, evidence) for score in scores]
        names = (rf"P(\omega_{{{c + 1}}} \mid \mathbf{{x}})" for c in self.classes)
        posteriors = [work.let(("posteriors", q, c), name, shares[c]) for c, name in enumerate(names)]
        return [] if any(own.value is None for own in posteriors) else posteriors  # a student may call one undefined

    def mistakes(self) -> Iterator[Mistake]:
        if len(set(self.priors or self.samples.frequencies)) > 1:
            yield Mistake("priors-ignored")
            if self.smoothing != 0 and self.priors is None:
                yield from self.conventions("smoothed")
        if self.categorical:
            yield Mistake("divided-by-all")
        if self.categorical and self.smoothing != 0:
            yield Mistake("smoothing-ignored", replace(self, smoothing=ZERO))
            yield from map(Mistake, ("denominator-not-smoothed", "classes-for-values"))
        if self.continuous:
            yield from self.conventions("divisor")
        if self.continuous and self.samples.queries:
            yield Mistake("sd-for-variance")
            yield Mistake("sd-for-variance", switch="variance-for-sd", is_rare=True)
        if self.samples.queries:
            yield Mistake("evidence-omitted")

    def check(self, work: Recorder, outcome: Best) -> Checks:
        return check(self, work, outcome)


def _as_used(variance: Scalar, work: Recorder) -> Scalar:
    if work.errs("sd-for-variance"):
        return square_root(variance)
    return variance**2 if work.errs("variance-for-sd") else variance


PROBLEM = NaiveBayes
