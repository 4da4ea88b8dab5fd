"""Principal components, or the Karhunen-Loève transform (Duda, Hart and Stork, section 3.8.1)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, ClassVar, NamedTuple, Self

from solver.errors import ProblemError
from solver.exact import eigen, linear
from solver.exact.compare import equal
from solver.exact.numeric import approximate, as_numerical
from solver.exact.values import ONE, ZERO, Matrix, Vector, coordinates, tidy
from solver.kinds.base import Mistake, Problem
from solver.kinds.extraction.axes import unit_axis
from solver.kinds.extraction.spectrum import (
    MOST_PROJECTIONS,
    Choices,
    Spectrum,
    choices_in,
    chosen_vector,
    confirm_eigenpair,
    has_a_repeat,
    is_zero,
    named_trace,
    require_a_workable_size,
    sum_of,
)
from solver.kinds.features import FEATURE_VALUES, in_feature_space
from solver.kinds.given_statistics import read_spread
from solver.spec.fields import Field, Fields, choice
from solver.spec.samples import UNLABELLED_FIELDS, Samples, read_unlabelled
from solver.steps.formula import Call, Dot, Entries, Labelled, OuterSum, Quantity, Term, Worked, total
from solver.steps.recorder import Equality, Recorder, agree, confirm

ALL_EIGENVALUES = r"\sum_j \lambda_j"
_SUMMED = 12
"""Up to this many standardised samples, the sheet shows the sum of their outer products."""


class Analysis(NamedTuple):
    spectrum: Spectrum
    points: Sequence[Vector]
    """The samples, once mapped to any features."""
    rows: Sequence[Vector]
    """The samples as they are projected: centred and standardised, if they are to be."""


@dataclass(frozen=True)
class Pca(Problem[Analysis, dict[str, Equality]]):
    name = "pca"
    FIELDS = (
        *UNLABELLED_FIELDS,
        Field("covariance"),
        choice("divisor", "N", "N-1", "none"),
        Field("center", "true"),
        Field("standardize", "false"),
        Field("components"),
        choice("keep", "largest", "smallest"),
    )
    VALUES: ClassVar[dict[str, str]] = FEATURE_VALUES | {
        "mean": "mapped_samples",
        "centered": "mean",
        "sd": "mean centered",
        "standardized": "centered sd",
        "covariance": "mapped_samples centered standardized",
        "characteristic": "covariance",
        "eigenvalues": "covariance characteristic",
        "eigenvectors": "covariance eigenvalues",
        "explained": "eigenvalues",
        "retained": "eigenvalues explained",
        "projections": "eigenvectors centered standardized",
        "query_projections": "eigenvectors mapped mean sd",
    }
    POLYNOMIALS = ("characteristic",)

    samples: Samples
    """With no points where the covariance is given."""
    covariance: Matrix
    divisor: str
    center: bool
    standardize: bool
    components: int
    keep: str
    choices: Choices = ()

    @classmethod
    def read(cls, fields: Fields) -> Self:
        covariance: Matrix = ()
        if (form := fields.exactly_one("samples", "data", "covariance")) == "covariance":
            unused = ("columns", "sheet", "encoding", "features", "query", "divisor", "center", "standardize")
            fields.forbid(unused, "with covariance")
            size = len(fields.read.matrix(fields[form]))
            samples = Samples(("1",), (), (), coordinates(size))
            require_a_workable_size(samples, fields)
            covariance = read_spread(fields[form], size, fields, "covariance matrix")
        else:
            require_a_workable_size(samples := read_unlabelled(fields), fields)
        size, divisor = samples.dimension, fields.choice("divisor")
        components = fields.read.count(fields["components"], size) if "components" in fields else size
        if len(samples.points) * components > MOST_PROJECTIONS:
            cause = f"samples times components is more than the limit of {MOST_PROJECTIONS:,}"
            raise fields.error("components", cause, "Keep fewer components.")
        if divisor == "N-1" and len(samples.points) == 1:
            raise fields.error("divisor", "there is one sample, so N - 1 is zero", "Add samples.")
        center, standardize = fields.flag("center"), fields.flag("standardize")
        return cls(samples, covariance, divisor, center, standardize, components, fields.choice("keep"))

    @property
    def kept(self) -> range:
        """The positions of the eigenvalues whose components are kept."""
        size = self.samples.dimension
        return range(self.components) if self.keep == "largest" else range(size - self.components, size)

    @property
    def matrix_name(self) -> str:
        return r"\mathbf{C}" if self.center and not self.standardize else r"\mathbf{R}"

    def row_name(self, subscript: str = "") -> str:
        """That of a point as it is projected."""
        letter = r"\mathbf{z}" if self.standardize else r"\mathbf{d}" if self.center else r"\mathbf{x}"
        return f"{letter}_{{{subscript}}}" if subscript else letter

    def answers(self) -> list[str]:
        last = "explained" if self.covariance else "query_projections" if self.samples.queries else "projections"
        return ["eigenvalues", "eigenvectors", last]

    def sources(self, name: str) -> list[str]:
        sources = super().sources(name)
        unused = ["centered"] * (not self.center) + ["standardized", "sd"] * (not self.standardize)
        return [s for s in sources if s not in unused + ["mean"] * (name == "query_projections" and not self.center)]

    def as_chosen(self, written: Mapping[tuple[Any, ...], Any]) -> Self:
        choices = choices_in(written, "eigenvectors", "projections", "query_projections")
        return replace(self, choices=choices) if choices else self

    def is_one_of_many(self, name: str, work: Recorder) -> bool:
        return name == "eigenvectors" and has_a_repeat(work.values["eigenvalues"], self.kept)

    def solve(self, work: Recorder) -> Analysis:
        samples = in_feature_space(self.samples, work)
        formula: Term = Quantity(self.covariance)
        rows: list[Vector] = []
        queries: list[Term] = []
        if not self.covariance:
            rows, queries, formula = self.prepare(samples, work)
        matrix = work.let("covariance", self.matrix_name, formula)
        if is_zero(matrix.value):
            cause = "the covariance matrix is zero: nothing varies, so no direction is a principal one"
            field = "covariance" if self.covariance else "classes"
            work.refuse(ProblemError(cause, "Give samples that differ.", field=field))

        spectrum = Spectrum(matrix, work)
        projected = {"projections": rows, "query_projections": [query.value for query in queries]}
        hints = {i: hint for k, i in enumerate(self.kept) if (hint := self.hint(k, projected))}
        axes = []
        for k, i in enumerate(self.kept):
            axis = partial(unit_axis, spectrum, i, hints, not work.errs("not-normalised"))
            axes.append(work.let(("eigenvectors", k), rf"\mathbf{{u}}_{{{i + 1}}}", axis(0), *spectrum.routes(axis)))

        whole = Worked(sum_of(spectrum.values, ALL_EIGENVALUES))
        shares = [
            work.let(("explained", k), rf"\eta_{{{i + 1}}}", spectrum.values[i] / whole)
            for k, i in enumerate(self.kept)
        ]
        kept = sum_of([spectrum.values[i] for i in self.kept], r"\sum_k \lambda_k")
        work.let("retained", r"\eta", Worked(kept) / whole, lambda: total(shares))

        raw = work.errs("projected-uncentred")
        for n, row in enumerate(() if work.skips("projections") else samples.points if raw else rows):
            point = Quantity(row, self.row_name(str(n + 1)))
            work.let(("projections", n), rf"\mathbf{{y}}_{{{n + 1}}}", Entries(Dot(u, point) for u in axes))
        for q, query in enumerate(queries):
            point = Quantity(samples.queries[q] if raw else query.value, self.row_name())
            work.let(("query_projections", q), r"\mathbf{y}", Entries(Dot(u, point) for u in axes))
        return Analysis(spectrum, samples.points, rows)

    def prepare(self, samples: Samples, work: Recorder) -> tuple[list[Vector], list[Term], Term]:
        """The samples and the queries as they are projected, and the formula of the matrix to be analysed."""
        rows, count = list(samples.points), Quantity(ONE * len(samples.points), "N")
        summed = Labelled(r"\sum_i \mathbf{x}_i", Worked(total(map(Quantity, rows))))
        m = work.let("mean", r"\mathbf{m}", 1 / count * summed)
        queries: list[Term] = [Quantity(query, r"\mathbf{x}") for query in samples.queries]
        if self.center:
            origin = Quantity((0 * m).value) if work.errs("not-centred") else m
            for n, row in enumerate(rows):
                deviation = Quantity(row, rf"\mathbf{{x}}_{{{n + 1}}}") - origin
                rows[n] = work.let(("centered", n), rf"\mathbf{{d}}_{{{n + 1}}}", deviation).value
            queries = [query - origin for query in queries]
        outer: Term = OuterSum([Quantity(row) for row in rows])
        if self.standardize:
            scales = self.scales(rows if self.center else [linear.difference(row, m.value) for row in rows], work)
            exact = [_stretched(row, scales) for row in rows]
            rows = [
                work.let(("standardized", n), self.row_name(str(n + 1)), Quantity(z)).value for n, z in enumerate(exact)
            ]
            queries = [Quantity(_stretched(query.value, scales)) for query in queries]
            # Scaling the sum is far quicker than summing products of roots.
            scaled = tuple(linear.scale(s, _stretched(row, scales)) for s, row in zip(scales, outer.value, strict=True))
            outer = OuterSum([Quantity(z) for z in rows]) if rows != exact or len(rows) <= _SUMMED else Quantity(scaled)
        name = self.row_name("i")
        return rows, queries, self.divided(Labelled(rf"\sum_i {name}{name}^T", outer))

    def scales(self, deviations: list[Vector], work: Recorder) -> Vector:
        """One over each standard deviation."""
        scales = []
        for j, column in enumerate(linear.transpose(deviations)):
            squares = Labelled(rf"\sum_i (x_{{i{j + 1}}} - m_{{{j + 1}}})^2", Quantity(linear.dot(column, column)))
            if equal(squares.value, ZERO):
                cause = (
                    f"coordinate {j + 1} is the same in every sample, so it cannot be divided by its standard deviation"
                )
                raise ProblemError(cause, "Drop that coordinate, or do not standardize.", field="standardize")
            variance = squares / self.count(self.divisor == "N-1")
            sd = work.let(("sd", j), f"s_{{{j + 1}}}", Call("sqrt", variance))
            scales.append(eigen.reciprocal(variance.value if work.errs("sd-for-variance") else sd.value))
        return tuple(scales)

    def count(self, less_one: bool) -> Term:
        count = Quantity(ONE * len(self.samples.points), "N")
        return count - 1 if less_one else count

    def divided(self, summed: Term) -> Term:
        return summed if self.divisor == "none" else 1 / self.count(self.divisor == "N-1") * summed

    def hint(self, k: int, projected: Mapping[str, Sequence[Vector]]) -> Vector | None:
        """Where a student's k-th eigenvector points, if their work shows that. Σ yᵢdᵢ is a multiple of it."""
        if written := chosen_vector(self.choices, "eigenvectors", k, self.samples.dimension):
            return written
        for name, rows in projected.items():
            own = [(rows[at[1]], y) for at, y in self.choices if at[0] == name and at[2:] == (k,) and at[1] < len(rows)]
            if own:
                pull: Vector = linear.multiply(linear.transpose(row for row, _ in own), tuple(y for _, y in own))
                return tuple(as_numerical(approximate(x)) if x.is_number and not x.is_Rational else x for x in pull)
        return None

    def mistakes(self) -> Iterator[Mistake]:
        if not self.covariance:
            yield from self.conventions("divisor")
            if self.center and not self.standardize:
                yield from map(Mistake, ("not-centred", "projected-uncentred"))
            if self.standardize:
                yield Mistake("sd-for-variance")
        yield from map(Mistake, ("not-normalised", "ascending"))

    def check(self, work: Recorder, outcome: Analysis) -> dict[str, Equality]:
        """Each check under the name of the value that it vouches for."""
        matrix, values = work.quantity("covariance"), outcome.spectrum.values
        checks = {} if self.covariance else self.check_moments(work, outcome)
        summed = sum_of(values, ALL_EIGENVALUES)
        checks["eigenvalues"] = agree(summed, named_trace(matrix), "the eigenvalues do not add up to the trace")
        axes = [work.quantity(("eigenvectors", k)) for k in range(self.components)]
        columns = linear.transpose(work.values.get("projections", ()))
        for k, (i, u) in reversed(list(enumerate(zip(self.kept, axes, strict=True)))):
            image = matrix * u
            confirm_eigenpair(image.value, u.value, values[i].value, summed.value)
            checks["eigenvectors"] = Equality(image, values[i] * u)
            products = tuple(linear.dot(u.value, other.value) for other in axes[k:])
            confirm(equal(products, linear.identity(len(products))[0]), "the eigenvectors are not orthonormal")
            if columns:
                squares = Labelled(rf"\sum_i y_{{i{k + 1}}}^2", Quantity(linear.dot(columns[k], columns[k])))
                checks["projections"] = agree(self.divided(squares), values[i], "the projections have another variance")
        return checks

    def check_moments(self, work: Recorder, outcome: Analysis) -> dict[str, Equality]:
        m, count = work.quantity("mean"), self.count(less_one=False)
        deviations = [Quantity(linear.difference(point, m.value)) for point in outcome.points]
        summed = Labelled(r"\sum_i (\mathbf{x}_i - \mathbf{m})", total(deviations))
        checks = {"mean": agree(summed, Quantity((ZERO,) * len(m.value)), "the mean is off centre")}
        if self.center:
            moments = Labelled(r"\sum_i \mathbf{x}_i\mathbf{x}_i^T", Quantity(linear.outer_sum(outcome.points)))
            other = self.divided(moments - count * OuterSum([m]))
        else:
            scatter = Quantity(OuterSum(deviations).value)
            named = Labelled(r"\sum_i (\mathbf{x}_i - \mathbf{m})(\mathbf{x}_i - \mathbf{m})^T", scatter)
            other = self.divided(named + count * OuterSum([m]))
        if self.standardize:
            sd, rows = work.values["sd"], work.values["covariance"]
            unscaled = tuple(linear.scale(s, _stretched(row, sd)) for s, row in zip(sd, rows, strict=True))
            found: Term = Labelled(r"\mathbf{D}\mathbf{R}\mathbf{D}", Quantity(unscaled))
        else:
            found = work.quantity("covariance")
        return checks | {"covariance": agree(other, found, "the matrix differs by moments")}


def _stretched(vector: Vector, factors: Vector) -> Vector:
    return tuple(tidy(entry * factor) for entry, factor in zip(vector, factors, strict=True))


PROBLEM = Pca
