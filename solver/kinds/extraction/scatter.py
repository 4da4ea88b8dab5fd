"""Scatter matrices, the criteria of separability, and multiple discriminant analysis (Fukunaga, section 10.2)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import prod
from typing import Any, ClassVar, Self

from solver.exact import eigen
from solver.exact.compare import equal
from solver.exact.values import ONE, ZERO, Vector, tidy
from solver.kinds.base import Mistake, SampleProblem, for_each_class
from solver.kinds.extraction.spectrum import (
    Choices,
    Spectrum,
    choices_in,
    chosen_vector,
    confirm_eigenpair,
    has_a_repeat,
    is_zero,
    require_a_workable_size,
    sum_of,
    trace,
)
from solver.kinds.features import in_feature_space, points_worked_on, sample_name
from solver.kinds.meanings import Meaning
from solver.kinds.priors import read_sample_priors
from solver.kinds.statistics import (
    ADJUGATE_MISTAKES,
    check_inverse,
    check_mean,
    check_scatter,
    class_size,
    determinant,
    inverse,
    mean,
    scatter,
)
from solver.spec.fields import Field, Fields
from solver.spec.samples import SAMPLE_FIELDS, Samples, read_samples
from solver.steps.formula import Dot, Entries, Labelled, OuterSum, Quantity, Term, Worked, total
from solver.steps.recorder import Equality, Recorder, agree, confirm

CRITERIA = ("J1", "J2", "J3")
NEED_THE_INVERSE = ("Sw_inv", "Sw_inv_Sb", "J2", "J3", "eigenvalues", "directions", "projections")


@dataclass(frozen=True)
class Scatter(SampleProblem[Spectrum | None, dict[str, Equality]]):
    name = "scatter"
    FIELDS = (*(field for field in SAMPLE_FIELDS if field.name != "query"), Field("priors"))
    VALUES: ClassVar[dict[str, str]] = for_each_class(
        {
            "mapped_samples": "",
            "priors": "",
            "m#": "mapped_samples",
            "mean": "priors m#",
            "S#": "m#",
            "Sw": "priors S#",
            "Sb": "priors m# mean",
            "St": "Sw Sb",
            "tr_Sw": "Sw",
            "tr_Sb": "Sb",
            "tr_St": "St",
            "J1": "tr_Sw tr_Sb",
            "det_Sw": "Sw",
            "det_St": "St",
            "Sw_inv": "Sw det_Sw",
            "Sw_inv_Sb": "Sw_inv Sb",
            "J2": "Sw_inv_Sb",
            "J3": "det_Sw det_St",
            "characteristic": "Sw_inv_Sb",
            "eigenvalues": "Sw_inv_Sb characteristic",
            "directions": "Sw_inv_Sb eigenvalues",
            "projections": "directions",
        }
    )
    MEANINGS: ClassVar[dict[str, Meaning]] = dict.fromkeys(CRITERIA, Meaning.RATE) | {"directions": Meaning.DIRECTION}
    POLYNOMIALS = ("characteristic",)

    samples: Samples
    priors: Vector | None
    """None for the classes' frequencies."""
    choices: Choices = ()

    @classmethod
    def read(cls, fields: Fields) -> Self:
        require_a_workable_size(samples := read_samples(fields), fields)
        return cls(samples, read_sample_priors(fields, samples.names))

    def answers(self) -> list[str]:
        return ["Sw", "Sb", "St", *CRITERIA, "directions"]

    def as_chosen(self, written: Mapping[tuple[Any, ...], Any]) -> Self:
        """Only with three classes or more can two directions share an eigenvalue."""
        choices = choices_in(written, "directions")
        return replace(self, choices=choices) if choices and len(self.samples.names) > 2 else self

    def is_one_of_many(self, name: str, work: Recorder) -> bool:
        return name == "directions" and has_a_repeat(work.values["eigenvalues"], range(len(work.values[name] or ())))

    def solve(self, work: Recorder) -> Spectrum | None:
        samples = in_feature_space(self.samples, work)
        Sw, Sb = self.scatter_matrices(samples, work)
        St = work.let("St", r"\mathbf{S}_t", Sw + Sb)
        within, between, _ = (
            work.let(f"tr_{name}", rf"\operatorname{{tr}} {S.name}", trace(S))
            for name, S in (("Sw", Sw), ("Sb", Sb), ("St", St))
        )
        if equal(within.value, ZERO):
            work.decide("J1", None)
        else:
            work.let("J1", "J_1", between / within)
        det_Sw = work.let("det_Sw", rf"\det {Sw.name}", determinant(Sw))
        det_St = work.let("det_St", rf"\det {St.name}", determinant(St))
        if equal(det_Sw.value, ZERO):
            for name in NEED_THE_INVERSE:
                work.decide(name, None)
            return None

        Sw_inv = work.let("Sw_inv", f"{Sw.name}^{{-1}}", inverse(Sw, det_Sw, work))
        product = Sb * Sw_inv if work.errs("product-reversed") else Sw_inv * Sb
        A = work.let("Sw_inv_Sb", r"\mathbf{A}", product)
        work.let("J2", "J_2", Labelled(rf"\operatorname{{tr}} {A.name}", trace(A)))
        work.let("J3", "J_3", det_St / det_Sw)
        if work.skips("characteristic") or (A.value[0][0].free_symbols and "characteristic" not in work.needed):
            return None
        spectrum = Spectrum(A, work, Sw.value)
        work.begin("directions")
        useful = [i for i, value in enumerate(spectrum.values) if not equal(value.value, ZERO)]
        directions = []
        for k, i in enumerate(useful[: len(samples.names) - 1]):
            w = partial(self.direction, spectrum, i)
            directions.append(work.let(("directions", k), rf"\mathbf{{w}}_{{{k + 1}}}", w(0), *spectrum.routes(w)))
        work.begin("projections")
        for n, x in enumerate(samples.points if directions and not work.skips("projections") else ()):
            y = Entries(Dot(w, Quantity(x, sample_name(n))) for w in directions)
            work.let(("projections", n), rf"\mathbf{{y}}_{{{n + 1}}}", y)
        return spectrum

    def scatter_matrices(self, samples: Samples, work: Recorder) -> tuple[Quantity, Quantity]:
        classes, count = range(len(samples.names)), Quantity(ONE * len(samples.points), "N")
        groups = [[samples.points[i] for i in samples.members(c)] for c in classes]
        P = []
        for c in classes:
            prior = Quantity(self.priors[c]) if self.priors else class_size(c, len(groups[c])) / count
            P.append(work.let(("priors", c), rf"P(\omega_{{{c + 1}}})", prior))
        m = [work.let(f"m{c + 1}", rf"\mathbf{{m}}_{{{c + 1}}}", mean(c, groups[c])) for c in classes]
        centre = work.let("mean", r"\mathbf{m}", total(P[c] * m[c] for c in classes))
        divisor = next((other for other in ("N-1", "none") if work.errs(other)), "N")
        S = [work.let(f"S{c + 1}", rf"\mathbf{{S}}_{{{c + 1}}}", scatter(c, groups[c], m[c], divisor)) for c in classes]

        def weighted(terms: Sequence[Term]) -> Term:
            return total(terms if work.errs("not-weighted") else (p * term for p, term in zip(P, terms, strict=True)))

        Sw = work.let("Sw", r"\mathbf{S}_w", weighted(S))
        outer = weighted([OuterSum([Quantity((own - centre).value)]) for own in m])
        label = r"\sum_i P(\omega_i)(\mathbf{m}_i - \mathbf{m})(\mathbf{m}_i - \mathbf{m})^T"
        return Sw, work.let("Sb", r"\mathbf{S}_b", Labelled(label, outer))

    def direction(self, spectrum: Spectrum, position: int, route: int) -> Term:
        """Where its eigenvalue is repeated, a student's own is as good if it adds to those before it."""
        space, vector = spectrum.spaces[position], spectrum.vector(position, route)
        if space.multiplicity > 1 and self.choices:
            written = {
                i: chosen_vector(self.choices, "directions", i, spectrum.size) for i in spectrum.sharing(position)
            }
            spanned: list[Vector] = []
            chosen = {}
            for i, own in ((i, own) for i, own in written.items() if own):
                inside = space.part_along(space.basis, own)
                if len(more := space.completed(spanned, [inside])) > len(spanned):
                    spanned, chosen[i] = more, inside
            rest = space.completed(spanned, space.basis)[len(spanned) :]
            vector = (chosen | dict(zip((i for i in written if i not in chosen), rest, strict=False)))[position]
        return Quantity(eigen.starting_with_one(vector))

    def mistakes(self) -> Iterator[Mistake]:
        yield from (Mistake("divisor", switch=switch) for switch in ("N-1", "none"))
        yield Mistake("not-weighted")
        count = len(self.samples.names)
        if len(set(self.priors or self.samples.frequencies)) > 1:
            yield Mistake("priors-ignored", replace(self, priors=(ONE / count,) * count))
        yield from (Mistake(switch, is_rare=True) for switch in ("product-reversed", *ADJUGATE_MISTAKES))

    def check(self, work: Recorder, outcome: Spectrum | None) -> dict[str, Equality]:
        """Each check under the name of the value that it vouches for."""
        points, checks = points_worked_on(self.samples, work), {}
        about_the_mean: list[Term] = []
        for c in reversed(range(len(self.samples.names))):
            members, m = [points[i] for i in self.samples.members(c)], work.quantity(f"m{c + 1}")
            checks[f"m{c + 1}"] = check_mean(c, members, m)
            checks[f"S{c + 1}"] = check_scatter(c, members, m, work.quantity(f"S{c + 1}"), "N")
            own = Quantity(scatter(c, members, work.quantity("mean"), "N").value)
            about_the_mean.insert(0, work.quantity(("priors", c)) * own)
        deviation = r"(\mathbf{x} - \mathbf{m})"
        label = rf"\sum_i \frac{{P(\omega_i)}}{{N_i}} \sum_{{\mathbf{{x}} \in \omega_i}} {deviation}{deviation}^T"
        checks["St"] = agree(Labelled(label, total(about_the_mean)), work.quantity("St"), "St differs about the mean")
        priors = total(work.quantity(("priors", c)) for c in range(len(self.samples.names)))
        checks["priors"] = agree(priors, Quantity(ONE), "the priors do not add up to 1")
        Sw, Sb = work.quantity("Sw"), work.quantity("Sb")
        if work.values["Sw_inv"] is not None:
            checks["Sw_inv"] = check_inverse(Sw, work.quantity("Sw_inv"))
        if outcome is None:
            return checks
        summed = sum_of(outcome.values, r"\sum_j \lambda_j")
        checks["eigenvalues"] = agree(summed, Quantity(work.values["J2"], "J_2"), "the trace is not their sum")
        ratio = tidy(prod(1 + value.value for value in outcome.values))
        confirm(equal(ratio, work.values["J3"]), "the eigenvalues give another ratio of determinants")
        for k in reversed(range(len(work.values["directions"]))):
            w, value = work.quantity(("directions", k)), outcome.values[k]
            confirm(not is_zero(w.value), "a direction is zero")
            size = trace(work.quantity("St")).value * sum(map(abs, w.value))
            confirm_eigenpair((Sb * w).value, (Sw * w).value, value.value, size)
            along = Worked(Dot(w, Sb * w)) / Worked(Dot(w, Sw * w))
            checks["directions"] = agree(along, value, "the ratio along a direction is not its eigenvalue")
        return checks


PROBLEM = Scatter
