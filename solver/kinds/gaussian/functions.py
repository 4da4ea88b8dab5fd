"""The discriminant functions of normal classes (Duda, Hart and Stork, section 2.6), and the boundaries between them.

With priors, gi = ln Pi - ½ ln det Σi - ½ di². Without, gi = -½ di², which is greatest for the nearest mean.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from itertools import combinations

import sympy

from solver.document.spelling import in_reading_order
from solver.exact.compare import UnknownSignError, equal, sign
from solver.exact.values import ONE, ZERO, Scalar, Vector, split_constant
from solver.kinds.base import for_each_class, side_of
from solver.kinds.features import general_point, sample_name
from solver.kinds.gaussian.model import Fit
from solver.kinds.gaussian.quadratics import Quadratic, roots, with_one_logarithm
from solver.kinds.meanings import USUAL_MEANINGS, Meaning
from solver.spec.samples import Samples
from solver.steps.formula import At, Call, Dot, Labelled, Quantity, Sum, Term, Worked, times
from solver.steps.recorder import Recorder

HALF = Quantity(ONE / 2, r"\frac{1}{2}")
FUNCTION_VALUES = {
    "W#": "Sigma_inv Sigma_inv#",
    "w#": "m# Sigma_inv Sigma_inv#",
    "w0_#": "m# w#",
    "g#": "W# w# w0_#",
    "b#": "m# w#",
    "h#": "w# b#",
    "W": "W1 W2",
    "w": "w1 w2",
    "w0": "w0_1 w0_2",
    "g": "W w w0",
    "boundaries": "g g#",
    "Delta2": "w m1 m2",
    "x0": "m1 m2",
    "thresholds": "g",
    "training_scores": "g",
    "training_errors": "training_scores m# Sigma_inv Sigma_inv#",
    "query_scores": "g",
}
FUNCTION_MEANINGS = USUAL_MEANINGS | {"equal_covariances": Meaning.TRUTH}
_OF_A_PAIR = {"boundaries": "g"}
_OF_A_LINEAR_PAIR = _OF_A_PAIR | {"W": "Sigma_inv", "w": "m1 m2 Sigma_inv", "w0": "w m1 m2"}
_OF_A_LINEAR_MACHINE = for_each_class({"boundaries": "h#"})


def function_sources(class_count: int, *, is_linear: bool) -> dict[str, str]:
    """Those that differ from FUNCTION_VALUES."""
    if class_count == 2:
        return _OF_A_LINEAR_PAIR if is_linear else _OF_A_PAIR
    return _OF_A_LINEAR_MACHINE if is_linear else {}


@dataclass
class Found:
    """What a run has to tell besides its values."""

    fit: Fit | None
    boundaries: dict[tuple[int, int], Quadratic] = field(default_factory=dict)
    """For each pair of classes, the function that is positive where the first is preferred."""
    training: list[tuple[Vector, int | None]] = field(default_factory=list)
    """What each sample is judged by, and its decision."""


def gathered(term: Term) -> Term:
    """The same sum, with its value's logarithms written as one."""
    result = Sum(term.signed_terms())
    result.value = with_one_logarithm(result.value)
    return result


@lru_cache(maxsize=64)  # one function is taken at many points
def _by_monomial(function: Scalar, variables: Vector) -> dict[Scalar, Scalar]:
    coefficients: dict[Scalar, Scalar] = {}
    for term in in_reading_order(sympy.Add.make_args(function)):
        is_plain = term.free_symbols <= set(variables)
        coefficient, monomial = split_constant(term) if is_plain else term.as_independent(*variables, as_Add=False)
        coefficients[monomial] = coefficients.get(monomial, ZERO) + coefficient
    return coefficients


def at_point(function: Scalar, samples: Samples, point: Vector) -> Term:
    """Term by term, so that a long coefficient is written as a decimal."""
    values = dict(zip(samples.variables, point, strict=True))
    terms: list[tuple[int, Term]] = []
    for monomial, coefficient in _by_monomial(function, samples.variables).items():
        side = -1 if coefficient.is_number and sign(coefficient) < 0 else 1
        size = Quantity(side * coefficient)
        terms.append((side, size if monomial.is_number else times(size, At(monomial, values))))
    return Sum(terms)


@dataclass
class Functions:
    samples: Samples
    """As given, before any features."""
    fit: Fit
    work: Recorder
    priors: Sequence[Quantity] = ()

    def offsets(self, label: int) -> list[tuple[int, Term]]:
        """What gi has besides -½ di², as signed terms."""
        if not self.priors:
            return []
        volume = HALF * Call("ln", self.fit.spreads[label].determinant)
        return [*[(-1, volume)] * (not self.work.errs("volume-omitted")), (1, Call("ln", self.priors[label]))]

    @cached_property
    def without_equal_priors(self) -> list[Term]:
        """What takes ln Pi out of every function, if the priors are equal."""
        are_equal = self.priors and all(equal(prior.value, self.priors[0].value) for prior in self.priors)
        return [-Call("ln", self.priors[0])] if are_equal else []

    @cached_property
    def common_constants(self) -> list[Term]:
        """What some books add to every gi, as they keep the density's 2π or drop what all classes share."""
        if not self.priors:
            return []
        constants = [*self.without_equal_priors]
        if self.fit.is_linear:
            volume = HALF * Call("ln", self.fit.spreads[0].determinant)
            constants += [volume, *(volume + constant for constant in constants)]
        scale = Quantity(-len(self.fit.means[0].value) * sympy.log(2 * sympy.pi) / 2)
        return [*constants, scale, *(scale + constant for constant in self.without_equal_priors)]

    def record(self, shift: Quantity | None = None) -> dict[tuple[int, int], Quadratic]:
        """Every function and boundary. The shift is what g of two classes has besides their own functions."""
        fit, work, x = self.fit, self.work, general_point(self.samples).value
        is_pair = len(fit.means) == 2
        if work.skips("W") and work.skips("w") and self.skips_the_classes():
            return {}
        own = [] if is_pair and fit.is_linear and self.skips_the_classes() else self.of_classes()
        if is_pair:
            boundaries = {(0, 1): self.of_linear_pair(shift) if fit.is_linear else self.of_pair(shift)}
        else:
            boundaries = {(i, j): own[i].minus(own[j]) for i, j in combinations(range(len(own)), 2)}
        if "g" in work:
            work.decide("boundaries", [work.values["g"]], *[self.by_its_thresholds] * self.is_on_a_line)
            self.find_thresholds()
        elif boundaries and not work.skips("boundaries"):
            work.decide("boundaries", [boundary.in_terms_of(x) for boundary in boundaries.values()])
        return boundaries

    def skips_the_classes(self) -> bool:
        return all(self.work.skips(f"{name}{c + 1}") for name in ("W", "w") for c in range(len(self.fit.means)))

    def of_classes(self) -> list[Quadratic]:
        return [self.of_class(c) for c in range(len(self.fit.means))]

    def function(self, label: str, quadratic: Quadratic) -> Term:
        return Labelled(label, Quantity(quadratic.in_terms_of(general_point(self.samples).value)))

    def of_class(self, label: int) -> Quadratic:
        """Record gi, and return as much of it as differs between the classes."""
        fit, work, n = self.fit, self.work, label + 1
        mean, constants = fit.means[label], self.common_constants
        W = work.let(f"W{n}", rf"\mathbf{{W}}_{{{n}}}", -(HALF * fit.spreads[label].inverse))
        w = work.let(f"w{n}", rf"\mathbf{{w}}_{{{n}}}", fit.weighted(label, mean))
        own = (-1, HALF * Worked(Dot(mean, w)))
        constant = gathered(Sum([own, *self.offsets(label)]))
        w0 = work.let(f"w0_{n}", f"w_{{{n}{',' * (len(fit.means) > 9)}0}}", constant, *shifted(constant, constants))
        quadratic = Quadratic(W.value, w.value, w0.value)
        linear_part = rf"{w.name}^T\mathbf{{x}} + "
        g = self.function(rf"\mathbf{{x}}^T{W.name}\mathbf{{x}} + {linear_part}{w0.name}", quadratic)
        routes = shifted(g, constants)
        if fit.is_linear:
            constant = gathered(Sum([own, *self.offsets(label)[-1:]]))
            b = work.let(f"b{n}", f"b_{{{n}}}", constant, *shifted(constant, self.without_equal_priors))
            quadratic = Quadratic.flat(w.value, b.value)
            h = work.let(f"h{n}", rf"h_{{{n}}}(\mathbf{{x}})", self.function(linear_part + b.name, quadratic))
            routes += shifted(h, [Quantity(ZERO), *self.without_equal_priors]) * (len(fit.means) > 1)
        work.let(f"g{n}", rf"g_{{{n}}}(\mathbf{{x}})", g, *routes)
        return quadratic

    def of_pair(self, shift: Quantity | None) -> Quadratic:
        work = self.work
        W = work.let("W", r"\mathbf{W}", work.quantity("W1") - work.quantity("W2"))
        w = work.let("w", r"\mathbf{w}", work.quantity("w1") - work.quantity("w2"))
        gap = work.quantity("w0_1") - work.quantity("w0_2")
        w0 = work.let("w0", "w_0", gathered(gap if shift is None else gap + shift))
        return self.two_class_function(Quadratic(W.value, w.value, w0.value), r"\mathbf{x}^T\mathbf{W}\mathbf{x} + ")

    def of_linear_pair(self, shift: Quantity | None) -> Quadratic:
        work, (m1, m2) = self.work, self.fit.means
        W = work.let("W", r"\mathbf{W}", Quantity(Quadratic.flat(m1.value, ONE).W))
        w = work.let("w", r"\mathbf{w}", self.fit.weighted(0, Worked(m1 - m2)))
        middle = -(HALF * Dot(w, Worked(m1 + m2)))
        w0 = work.let("w0", "w_0", middle if shift is None else middle + shift)
        g = self.two_class_function(Quadratic(W.value, w.value, w0.value), "")
        gap = Quantity((m1 - m2).value, f"{m1.name} - {m2.name}")
        separation = work.let("Delta2", r"\Delta^2", Dot(gap, w))
        if not equal(separation.value, ZERO):
            midpoint = HALF * Worked(m1 + m2)
            work.let("x0", r"\mathbf{x}_0", midpoint if shift is None else midpoint - shift / separation * gap)
        return g

    def two_class_function(self, quadratic: Quadratic, squares: str) -> Quadratic:
        self.work.let("g", r"g(\mathbf{x})", self.function(squares + r"\mathbf{w}^T\mathbf{x} + w_0", quadratic))
        return quadratic

    @property
    def is_on_a_line(self) -> bool:
        return len(self.samples.variables) == 1 and not self.samples.features

    def thresholds(self) -> list[Scalar]:
        return roots(*(self.work.values["g"].coeff(self.samples.variables[0], power) for power in (2, 1, 0)))

    def by_its_thresholds(self) -> list[Scalar]:
        """The boundary as the sheet's answer gives it: x = a and x = b."""
        return [self.samples.variables[0] - place for place in self.thresholds()]

    def find_thresholds(self) -> None:
        if self.is_on_a_line and not self.work.skips("thresholds"):
            with suppress(*[UnknownSignError] * ("thresholds" not in self.work.needed)):
                self.work.decide("thresholds", self.thresholds())

    def score_query(self, query: int, by_distances: Callable[[], Term]) -> Quantity:
        """The value of g."""
        g = self.work["g"]
        value = Labelled(g.name, at_point(g.value, self.samples, self.samples.queries[query]))
        return self.work.let(("query_scores", query), "", value, by_distances)

    def judge_by_sign(self, g: Quadratic, ties: str) -> list[tuple[Vector, int | None]]:
        """The training samples of two classes."""
        scores = []
        for i, value in enumerate(g.at(self.fit.samples.points)):
            by_formula = partial(at_point, self.work.values["g"], self.samples, self.samples.points[i])
            scores.append(self.work.let(("training_scores", i), f"g({sample_name(i)})", Quantity(value), by_formula))
        return [((score.value,), side_of(score.value, ties)) for score in scores]


def shifted(term: Term, constants: Sequence[Term]) -> list[Callable[[], Term]]:
    """As other routes."""
    return [partial(term.__add__, constant) for constant in constants]


def find_training_errors(found: Found, work: Recorder, judge: Callable[[], list[tuple[Vector, int | None]]]) -> None:
    """Unless there are no samples, or their symbols leave a decision open that the question can do without."""
    if (
        found.fit is None
        or not found.fit.samples.points
        or (work.skips("training_scores") and work.skips("training_errors"))
    ):
        return
    with suppress(*[UnknownSignError] * ("training_errors" not in work.needed)):
        found.training = judge()
        own = zip(found.fit.samples.labels, found.training, strict=True)
        work.decide("training_errors", [i + 1 for i, (label, (_, decision)) in enumerate(own) if decision != label])
