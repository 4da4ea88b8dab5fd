"""Fisher's linear discriminant (Duda, Hart and Stork, section 3.8.2)."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, Self

from solver.errors import ProblemError
from solver.exact.compare import UnknownSignError, equal, sign
from solver.exact.values import ONE, ZERO, Matrix, Vector
from solver.kinds.base import TIES, Mistake, SampleProblem, name_of, side_of
from solver.kinds.features import (
    FEATURE_VALUES,
    at_query,
    general_point,
    in_feature_space,
    points_worked_on,
    sample_name,
)
from solver.kinds.given_statistics import read_means, read_spread
from solver.kinds.meanings import USUAL_MEANINGS, Meaning
from solver.kinds.statistics import (
    ADJUGATE_MISTAKES,
    check_inverse,
    check_mean,
    check_scatter,
    class_size,
    determinant,
    divided,
    inverse,
    mean,
    scatter,
)
from solver.spec.fields import Field, Fields, choice
from solver.spec.samples import (
    FORMS,
    SAMPLE_FIELDS,
    TABLE_FIELDS,
    Samples,
    in_class_order,
    of_dimension,
    read_samples,
)
from solver.steps.formula import Dot, Labelled, OuterSum, Quantity, Term, Worked, total
from solver.steps.recorder import Equality, Recorder, agree

_CLASSES = (0, 1)


@dataclass(frozen=True)
class Fisher(SampleProblem[None, dict[str, Equality]]):
    name = "fisher"
    FIELDS = (
        *SAMPLE_FIELDS,
        Field("means"),
        Field("scatters"),
        choice("divisor", "none", "N", "N-1"),
        choice("threshold", "weighted-mean", "midpoint"),
        Field("directions"),
        TIES,
    )
    VALUES: ClassVar[dict[str, str]] = FEATURE_VALUES | {
        "m1": "mapped_samples",
        "m2": "mapped_samples",
        "S1": "m1",
        "S2": "m2",
        "Sw": "S1 S2",
        "mean_difference": "m1 m2",
        "Sb": "mean_difference",
        "criteria": "Sw Sb",
        "det_Sw": "Sw",
        "Sw_inv": "Sw det_Sw",
        "w": "Sw_inv mean_difference",
        "J": "w Sb Sw",
        "y": "w",
        "y_means": "w m1 m2",
        "y_scatters": "y y_means",
        "y0": "y_means",
        "g": "w y0",
        "boundaries": "g",
        "training_scores": "y y0",
        "training_errors": "training_scores",
        "query_projections": "w mapped",
        "query_scores": "query_projections y0",
        "decisions": "query_scores",
    }
    MEANINGS = USUAL_MEANINGS | {"w": Meaning.DIRECTION}

    samples: Samples
    """With no points where the means and scatters are given."""
    means: tuple[Vector, ...]
    scatters: tuple[Matrix, ...]
    divisor: str
    threshold: str
    directions: tuple[Vector, ...]
    ties: str

    @classmethod
    def read(cls, fields: Fields) -> Self:
        threshold, divisor = fields.choice("threshold"), fields.choice("divisor")
        means: tuple[Vector, ...] = ()
        scatters: tuple[Matrix, ...] = ()
        if fields.exactly_one(*FORMS, "means") == "means":
            fields.forbid(["labels", "features", *TABLE_FIELDS, *["divisor"] * (divisor != "none")], "with means")
            if "threshold" in fields and threshold == "weighted-mean":
                raise fields.error(
                    "threshold", "a weighted mean needs the classes' sizes", "Use midpoint, or give the samples."
                )
            samples, means = read_means(fields, range(2, 3))
            nodes, threshold = in_class_order(fields["scatters"], samples.names), "midpoint"
            scatters = tuple(read_spread(node, samples.dimension, fields, "scatter matrix") for node in nodes)
        else:
            fields.forbid(["scatters"], "with samples")
            samples = read_samples(fields, class_count=2)
        directions = fields.read.points(fields["directions"], samples.dimension) if "directions" in fields else []
        return cls(
            samples,
            means,
            scatters,
            divisor,
            threshold,
            of_dimension(directions, samples.dimension),
            fields.choice("ties"),
        )

    def answers(self) -> list[str]:
        return [
            *["criteria"] * bool(self.directions),
            "w",
            "y0",
            *(["decisions"] if self.samples.queries else ["g", "boundaries"]),
        ]

    def solve(self, work: Recorder) -> None:
        samples = in_feature_space(self.samples, work)
        groups = [[samples.points[i] for i in samples.members(c)] for c in _CLASSES]
        m, S = [], []
        for c in _CLASSES:
            formula = Quantity(self.means[c]) if self.means else mean(c, groups[c])
            m.append(work.let(f"m{c + 1}", rf"\mathbf{{m}}_{c + 1}", formula))
        for c in _CLASSES:
            centre = Quantity((0 * m[c]).value) if work.errs("not-centred") else m[c]
            formula = Quantity(self.scatters[c]) if self.means else scatter(c, groups[c], centre, self.divisor)
            S.append(work.let(f"S{c + 1}", rf"\mathbf{{S}}_{c + 1}", formula))
        Sw = work.let("Sw", r"\mathbf{S}_w", self.within_scatter(S, work))
        gap = work.let("mean_difference", r"\mathbf{m}_1 - \mathbf{m}_2", m[0] - m[1])
        Sb = work.let("Sb", r"\mathbf{S}_b", OuterSum([gap]))
        for i, direction in enumerate(self.directions):
            v = Quantity(direction, rf"\mathbf{{v}}_{{{i + 1}}}")
            if equal(Dot(v, Sw * v).value, ZERO):
                cause = f"the samples have no scatter along direction {i + 1}, so J divides by zero"
                raise ProblemError(cause, "Choose another direction.", field="directions")
            work.let(("criteria", i), f"J({v.name})", _criterion(v, Sb, Sw))

        if (Sw_inv := self.invert(Sw, work)) is None:
            return
        best = gap if work.errs("scatter-ignored") else (Sw if work.errs("not-inverted") else Sw_inv) * gap
        w = work.let("w", r"\mathbf{w}", best)
        if equal(w.value, (ZERO,) * samples.dimension):
            if "w" not in work.needed:
                return
            work.refuse(
                ProblemError(
                    "the two class means are equal, so J is 0 in every direction and none separates the classes",
                    "Change the samples, or map them first, as with features: [x1 x2, x1, x2].",
                    field="means" if self.means else "classes",
                )
            )
        elif not work.skips("J"):
            work.let("J", r"J(\mathbf{w})", _criterion(w, Sb, Sw), lambda: Dot(gap, Sw_inv * gap))
        self.project(samples, w, m, S, work)

    def within_scatter(self, S: list[Quantity], work: Recorder) -> Term:
        count = len(self.samples.points)
        for switch, divisor in (("pooled-N", count), ("pooled-N-2", count - 2), ("averaged", 2)):
            if work.errs(switch):
                return Quantity(ONE / divisor) * (S[0] + S[1])
        return S[0] + S[1]

    def project(self, samples: Samples, w: Quantity, m: list[Quantity], S: list[Quantity], work: Recorder) -> None:
        """Put everything on the line along w, and part the classes there."""
        y = [
            work.let(("y", i), f"y_{{{i + 1}}}", Dot(w, Quantity(x, sample_name(i))))
            for i, x in enumerate(samples.points)
        ]
        groups = [[y[i] for i in samples.members(c)] for c in _CLASSES]
        centres = [
            work.let(("y_means", c), rf"\tilde{{m}}_{c + 1}", Dot(w, m[c]), partial(_average, groups[c]))
            for c in _CLASSES
        ]
        for c in () if work.skips("y_scatters") else _CLASSES:
            by_matrix = partial(_along, w, S[c])
            spread = self.spread(c, groups[c], centres[c]) if y else by_matrix()
            work.let(("y_scatters", c), rf"\tilde{{s}}_{c + 1}^2", spread, by_matrix)
        if self.threshold == "midpoint":
            y0 = work.let("y0", "y_0", (centres[0] + centres[1]) / 2)
        else:
            N1, N2 = (class_size(c, len(groups[c])) for c in _CLASSES)
            y0 = work.let("y0", "y_0", (N1 * centres[0] + N2 * centres[1]) / (N1 + N2))
        g = work.let("g", r"g(\mathbf{x})", Dot(w, general_point(self.samples)) - y0)
        work.decide("boundaries", [g.value])

        def side(score: Quantity) -> int | None:
            # A student's w may point the other way, with the first class below the threshold.
            reverses = (gap := centres[0].value - centres[1].value).is_number and sign(gap) < 0
            return side_of(-score.value if reverses else score.value, self.ties)

        if y and not work.skips("training_scores"):
            self.classify_the_samples(y, y0, side, work)
        for q, query in enumerate(samples.queries):
            projection = work.let(("query_projections", q), "y", Dot(w, Quantity(query, r"\mathbf{x}")))
            score = work.let(("query_scores", q), "", projection - y0, partial(at_query, g.value, self.samples, q))
            work.decide(("decisions", q), name_of(side(score), samples.names))

    def invert(self, Sw: Quantity, work: Recorder) -> Quantity | None:
        """By the adjugate, at the sizes done by hand. None if there is no inverse and none is needed."""
        det = work.let("det_Sw", rf"\det {Sw.name}", determinant(Sw))
        if equal(det.value, ZERO):
            if "Sw_inv" not in work.needed:
                return None
            raise ProblemError(
                "Sw is singular, so it has no inverse: within their classes the samples do not span every dimension",
                "Add samples, or drop a coordinate that is constant or follows from the others.",
                field="scatters" if self.means else "classes",
            )
        return work.let("Sw_inv", f"{Sw.name}^{{-1}}", inverse(Sw, det, work))

    def spread(self, label: int, projections: list[Quantity], centre: Quantity) -> Term:
        squares = Worked(total(Quantity((y - centre).value) ** 2 for y in projections))
        summed = Labelled(rf"\sum_{{\omega_{label + 1}}} (y - {centre.name})^2", squares)
        return divided(summed, label, len(projections), self.divisor)

    def classify_the_samples(
        self, y: list[Quantity], y0: Quantity, side: Callable[[Quantity], int | None], work: Recorder
    ) -> None:
        scores = [work.let(("training_scores", i), "", projection - y0) for i, projection in enumerate(y)]
        try:
            decisions = [side(score) for score in scores]
        except UnknownSignError:
            if "training_errors" in work.needed:
                raise
            return
        work.decide("training_errors", [i + 1 for i, label in enumerate(self.samples.labels) if decisions[i] != label])

    def mistakes(self) -> Iterator[Mistake]:
        if not self.means:
            yield from self.conventions("divisor")
            yield from (Mistake("divisor", switch=switch) for switch in ("pooled-N", "pooled-N-2"))
            yield from self.conventions("threshold")
            yield Mistake("not-centred")
        yield Mistake("averaged")
        yield from map(Mistake, ("not-inverted", "scatter-ignored", *ADJUGATE_MISTAKES))

    def check(self, work: Recorder, outcome: None) -> dict[str, Equality]:
        """Each check under the name of the value that it vouches for."""
        m1, m2, Sw, Sb, gap = map(work.quantity, ("m1", "m2", "Sw", "Sb", "mean_difference"))
        checks = {"Sb": agree(Sb * gap, Worked(Dot(gap, gap)) * gap, "Sb is not the outer product")}
        if self.means:
            checks["Sw"] = agree(Sw - work.quantity("S2"), work.quantity("S1"), "Sw is not the sum")
        else:
            points = points_worked_on(self.samples, work)
            for c, m in enumerate((m1, m2)):
                members, S = [points[i] for i in self.samples.members(c)], work.quantity(f"S{c + 1}")
                checks[f"m{c + 1}"] = check_mean(c, members, m)
                checks[f"S{c + 1}"] = check_scatter(c, members, m, S, self.divisor)
        for i, direction in enumerate(self.directions):
            v = Quantity(direction, rf"\mathbf{{v}}_{{{i + 1}}}")
            within = total(Worked(Dot(v, work.quantity(name) * v)) for name in ("S1", "S2"))
            checks["criteria"] = agree(Worked(Dot(v, gap)) ** 2 / within, work.quantity(("criteria", i)), "J differs")
        if "Sw_inv" in work:
            checks["Sw_inv"] = check_inverse(Sw, work.quantity("Sw_inv"))
        if "J" in work:
            checks["w"] = agree(Sw * work.quantity("w"), gap, "w does not solve Sw w = m1 - m2")
            centres, spreads = ([work.quantity((name, c)) for c in _CLASSES] for name in ("y_means", "y_scatters"))
            projected = (centres[0] - centres[1]) ** 2 / (spreads[0] + spreads[1])
            checks["y_scatters"] = agree(projected, work.quantity("J"), "J differs on the projections")
        return checks


def _average(values: list[Quantity]) -> Term:
    return total(values) / len(values)


def _along(direction: Quantity, scatter: Quantity) -> Term:
    return Dot(direction, scatter * direction)


def _criterion(direction: Quantity, Sb: Quantity, Sw: Quantity) -> Term:
    return Worked(_along(direction, Sb)) / Worked(_along(direction, Sw))


PROBLEM = Fisher
