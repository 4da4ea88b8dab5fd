"""The Ho-Kashyap procedure, which adjusts the margins as well as the weights (Duda, Hart and Stork, section 5.9)."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, ClassVar, Literal, NamedTuple, Self

from solver.exact import linear
from solver.exact.compare import sign
from solver.exact.separation import Inseparable, Separable, in_whole_numbers, separate
from solver.exact.values import ONE, ZERO, Scalar
from solver.kinds.base import TIES, Mistake
from solver.kinds.features import points_worked_on
from solver.kinds.meanings import USUAL_MEANINGS, Meaning
from solver.kinds.statistics import ADJUGATE_MISTAKES
from solver.kinds.stopping import MAX_PASSES, read_max_passes
from solver.kinds.training.augmenting import augmented, vanishing_sum, weight_size
from solver.kinds.training.least_squares import (
    CLASSIFIER_VALUES,
    SYSTEM_FIELDS,
    SYSTEM_VALUES,
    LeastSquares,
    read_system,
)
from solver.kinds.training.perceptron import weights
from solver.kinds.training.pseudo_inverse import (
    INVERSE_MEANINGS,
    INVERSE_VALUES,
    check_pseudo_inverse,
    pseudo_inverse,
    transposed,
)
from solver.kinds.training.swelling import agree_closely, is_rounded, manageable, without_noise
from solver.spec.fields import Field, Fields
from solver.steps.formula import Call, Dot, Labelled, Quantity, Term, Worked, times
from solver.steps.recorder import Equality, Recorder, confirm

PATIENT_PASSES = 20
"""After so many, linear programming decides whether it is worth going on."""
_MOST_PASSES, _MOST_PRODUCTS = 1000, 60_000

Reason = Literal["solved", "stuck", "inseparable", "max_passes", "limit"]


class Ending(NamedTuple):
    reason: Reason
    found: Separable | Inseparable | None
    """By linear programming, where the run itself does not decide."""


class Checks(NamedTuple):
    equalities: dict[str, Equality]
    """Each under the name of the value that it vouches for."""
    sides: tuple[Term, ...]
    """The scores of the samples as given, by weights that separate them."""
    proof: Term | None


def at_pass(letter: str, k: int) -> str:
    return rf"\mathbf{{{letter}}}({k + 1})"


@dataclass(frozen=True)
class HoKashyap(LeastSquares[Ending, Checks]):
    name = "ho-kashyap"
    FIELDS = (*SYSTEM_FIELDS, Field("rate", "1"), MAX_PASSES, TIES)
    VALUES: ClassVar[dict[str, str]] = {
        **SYSTEM_VALUES,
        **INVERSE_VALUES,
        "margins": "errors",
        "weights": "pseudo_inverse margins",
        "scores": "weights",
        "errors": "scores margins",
        "solved": "scores",
        "stuck": "errors",
        "passes": "solved stuck",
        "separable": "solved stuck",
        "w": "weights solved stuck",
        "b": "margins solved stuck",
        "e": "errors solved stuck",
        **CLASSIFIER_VALUES,
    }
    MEANINGS = USUAL_MEANINGS | INVERSE_MEANINGS | dict.fromkeys(("solved", "stuck", "separable"), Meaning.TRUTH)
    NUMBERED: ClassVar[dict[str, str]] = {
        **dict.fromkeys(("w(#)", "w#"), "weights"),
        "b(#)": "margins",
        "e(#)": "errors",
    }

    rate: Scalar
    max_passes: int | None

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(*read_system(fields), fields.read.positive(fields["rate"]), read_max_passes(fields))

    def answers(self) -> list[str]:
        return ["w", "e", "separable", *["decisions"] * bool(self.samples.queries)]

    def solve(self, work: Recorder) -> Ending:
        Y, _, Y_dagger = pseudo_inverse(self.normalised(work), work)
        separation = cache(lambda: separate(Y.value, [True] * len(Y.value)))
        work.begin("margins", "weights", "scores", "errors", "solved", "stuck", unbounded=True)
        b = work.let(("margins", 0), at_pass("b", 0), Quantity(self.margins))
        k = 0
        while True:
            w = work.let(("weights", k), weights(k), Y_dagger * b)
            scores = work.let(("scores", k), Y.name + w.name, Y * w)
            e = work.let(("errors", k), at_pass("e", k), b - scores if work.errs("error-reversed") else scores - b)
            if reason := self.reason_to_end(k, scores, e, separation, work):
                break
            k += 1
            b = work.let(("margins", k), at_pass("b", k), manageable(b + self.growth(e, work)))

        ending = Ending(reason, None if reason in ("solved", "stuck") else separation())
        work.decide("passes", k + 1)
        work.decide("separable", reason == "solved" or isinstance(ending.found, Separable))
        if reason in ("inseparable", "limit"):
            work.give_up()
        w = work.let("w", r"\mathbf{w}", without_noise(w, w.value))
        work.let("b", r"\mathbf{b}", b)
        work.let("e", r"\mathbf{e}", without_noise(e, b.value))
        self.classify(w, work)
        return ending

    def growth(self, e: Quantity, work: Recorder) -> Term:
        sizes = Quantity(tuple(Call("abs", Quantity(entry)).value for entry in e.value))
        doubled: Term = e + Labelled(rf"\lvert {e.name} \rvert", sizes)
        if work.errs("margins-lowered"):
            doubled = e + e
        if work.errs("not-doubled"):
            doubled = Quantity(ONE / 2) * doubled
        return times(Quantity(self.rate, r"\rho"), Worked(doubled))

    def reason_to_end(
        self, k: int, scores: Quantity, e: Quantity, separation: Callable[[], Separable | Inseparable], work: Recorder
    ) -> Reason | None:
        # Rounded signs prove nothing, so a run that has become numerical cannot overrule linear programming.
        is_exact = not is_rounded(e.value)
        is_positive = all(sign(score) > 0 for score in scores.value)
        if work.decide(("solved", k), is_positive and (is_exact or isinstance(separation(), Separable))):
            return "solved"
        if work.decide(("stuck", k), is_exact and set(map(sign, e.value)) - {0} == {-1}):
            return "stuck"
        if k + 1 == self.max_passes:
            return "max_passes"
        if k + 1 >= self.affordable_passes:
            return "limit"
        is_patient = self.max_passes or k + 1 < PATIENT_PASSES or work.is_following()
        return None if is_patient or isinstance(separation(), Separable) else "inseparable"

    @property
    def affordable_passes(self) -> int:
        products = len(self.margins) * weight_size(self.samples, self.bias)[0]
        return max(min(_MOST_PASSES, _MOST_PRODUCTS // products), PATIENT_PASSES + 1)

    def mistakes(self) -> Iterator[Mistake]:
        yield from super().mistakes()
        yield from map(Mistake, ("error-reversed", "not-doubled", "margins-lowered"))
        if self.rate != ONE:
            yield Mistake("rate-ignored", replace(self, rate=ONE))
        yield from map(Mistake, ("not-inverted", *ADJUGATE_MISTAKES))

    def merit(self, name: str, value: Any) -> str | None:
        if name != "w":
            return None
        is_solution = all(sign(linear.dot(value, row.value)) > 0 for row in self.normalised(Recorder()))
        return "separates" if is_solution else None

    def check(self, work: Recorder, outcome: Ending) -> Checks:
        Y, w, b, e = map(work.quantity, ("Y", "w", "b", "e"))
        margins = work.values["margins"]
        for before, errors, after in zip(margins, work.values["errors"], margins[1:], strict=False):
            positive_part = Quantity(tuple(error if sign(error) > 0 else ZERO for error in errors))
            raised = Quantity(before) + 2 * Quantity(self.rate) * positive_part
            agree_closely(raised, Quantity(after), (), "a margin has not grown by its positive error")
        sizes = linear.scale(linear.total([linear.dot(row, row) for row in Y.value]) + 1, (*b.value, *w.value))
        agree_closely(Y * w, b + e, sizes, "e is not the error of w")
        zero = Quantity((ZERO,) * len(w.value))
        equalities = check_pseudo_inverse(work) | {
            "normalized": self.check_rows(work),
            "e": agree_closely(transposed(Y) * e, zero, sizes, "w is not the least-squares solution for b"),
        }
        if work.values["separable"]:
            found = Quantity(outcome.found.w) if isinstance(outcome.found, Separable) else w
            sides = tuple(Dot(found, Quantity(augmented(x, self.bias))) for x in points_worked_on(self.samples, work))
            pairs = zip(sides, self.samples.labels, strict=True)
            confirm(all(sign(score.value) == 1 - 2 * label for score, label in pairs), "a sample is on the wrong side")
            return Checks(equalities, sides, None)
        proof = outcome.found if isinstance(outcome.found, Inseparable) else _proof_in(e)
        return Checks(equalities, (), vanishing_sum(proof, self.recorded_rows(work), [1] * len(b.value)))


def _proof_in(e: Quantity) -> Inseparable:
    """Since Yᵀe = 0, errors with none positive are the multipliers of a sum of samples that vanishes."""
    return Inseparable(in_whole_numbers(linear.negative(e.value)))


PROBLEM = HoKashyap
