"""The method of potential functions (Tou and Gonzalez, section 5.6)."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, ClassVar, NamedTuple, Self

import sympy

from solver.errors import ProblemError
from solver.exact import linear
from solver.exact.compare import sign
from solver.exact.numeric import approximate
from solver.exact.tokens import normalise
from solver.exact.values import ONE, ZERO, Scalar, Vector, scalars
from solver.kinds.base import TIES, Mistake, SampleProblem, name_of, side_of
from solver.kinds.features import FEATURE_VALUES, general_point, in_feature_space, sample_name
from solver.kinds.meanings import USUAL_MEANINGS, Meaning
from solver.kinds.stopping import (
    MAX_PASSES,
    STOP,
    Ending,
    Watch,
    affordable_steps,
    hasty_passes,
    read_max_passes,
)
from solver.kinds.training.potential_check import Checks, check_run
from solver.kinds.training.potential_kernels import Exponential, Hermite, read_kernel, sum_of_multiples
from solver.kinds.training.potential_scores import Evaluator, rounding_first
from solver.kinds.training.potential_tally import Tally
from solver.spec.fields import Field, Fields
from solver.spec.samples import FORMS, SAMPLE_FIELDS, Samples, read_samples
from solver.steps.formula import At, Dot, Entries, Labelled, Quantity, Sum, Term, times
from solver.steps.recorder import Recorder

_MOST_SAMPLES = 300
_WRITTEN_STEPS = 120
"""Later ones are only counted: nobody would read their formulas, which grow with every correction."""
_LARGEST_EXPONENT = 100_000
_POTENTIAL = re.compile(r"K\s*\(\s*x\s*,\s*x_?\{?(\d{1,4})\}?\s*\)")
_EARLIER_VALUE = re.compile(r"(?:[KH]|phi|[φϕ])_?\{?\d")


def cumulative_name(steps: int) -> str:
    return rf"K_{{{steps}}}(\mathbf{{x}})"


def potential_name(sample: int) -> str:
    return rf"K(\mathbf{{x}}, {sample_name(sample)})"


class Run(NamedTuple):
    ending: Ending
    coefficients: list[int]
    """How often each sample's potential was added, or if negative subtracted."""


@dataclass(frozen=True)
class PotentialFunction(SampleProblem[Run, Checks]):
    name = "potential-function"
    FIELDS = (*SAMPLE_FIELDS, Field("hermite"), Field("alpha", "1"), STOP, MAX_PASSES, TIES)
    VALUES: ClassVar[dict[str, str]] = FEATURE_VALUES | {
        "terms": "",
        "term_values": "terms mapped_samples",
        "potentials": "term_values mapped_samples",
        "scores": "potentials updates",
        "mistakes": "scores",
        "updates": "mistakes",
        "steps": "scores",
        "passes": "scores",
        "converged": "scores",
        "g": "scores mistakes updates",
        "boundaries": "g",
        "query_scores": "g mapped",
        "decisions": "query_scores",
    }
    MEANINGS = USUAL_MEANINGS | {"mistakes": Meaning.TRUTH}
    RECALLED: ClassVar[dict[str, str]] = {"cumulative": "updates", "start": "updates"}
    NUMBERED: ClassVar[dict[str, str]] = {"K#(x)": "cumulative", "K#": "cumulative"}

    samples: Samples
    kernel: Hermite | Exponential
    stop: str
    max_passes: int | None
    ties: str

    @classmethod
    def read(cls, fields: Fields) -> Self:
        samples = read_samples(fields, class_count=2)
        if len(samples.points) > _MOST_SAMPLES:
            raise fields.error(
                fields.exactly_one(*FORMS), f"there are more than the limit of {_MOST_SAMPLES} samples", "Give fewer."
            )
        kernel = read_kernel(fields, samples.dimension)
        return cls(samples, kernel, fields.choice("stop"), read_max_passes(fields), fields.choice("ties"))

    def answers(self) -> list[str]:
        if self.samples.queries:
            return ["g", "decisions"]
        return ["g", "boundaries"] if isinstance(self.kernel, Hermite) else ["g"]

    def direction(self, sample: int) -> int:
        """The sign that the cumulative potential should have at this sample."""
        return -1 if self.samples.labels[sample] else 1

    def solve(self, work: Recorder) -> Run:
        mapped = in_feature_space(self.samples, work)
        if isinstance(self.kernel, Hermite):
            potentials = self.series(self.kernel, mapped.points, work)
        else:
            potentials = self.exponentials(self.kernel, mapped, work)
        evaluate = Evaluator(self, mapped.points)
        watch = self.watch(mapped.points, work)
        final, coefficients = self.train(potentials, evaluate, watch, work)
        work.decide("passes", watch.passes)
        work.decide("converged", watch.ending.reason == "converged")
        g = work.let("g", r"g(\mathbf{x})", final).value
        work.decide("boundaries", [] if g.is_number else [g])
        for q, query in enumerate(self.samples.queries):
            found = evaluate(g, query, mapped.queries[q])
            score = work.let(("query_scores", q), "", found, *rounding_first(found))
            work.decide(("decisions", q), name_of(side_of(score.value, self.ties), mapped.names))
        return Run(watch.ending, coefficients)

    def series(self, kernel: Hermite, centres: Sequence[Vector], work: Recorder) -> list[Quantity]:
        formulas = kernel.terms(general_point(self.samples).value)
        if work.errs("factor-dropped"):
            formulas = tuple(term / 2 ** sum(orders) for term, orders in zip(formulas, kernel.orders, strict=True))
        terms = tuple(
            work.let(("terms", j), rf"\varphi_{{{j + 1}}}(\mathbf{{x}})", Quantity(term)).value
            for j, term in enumerate(formulas)
        )
        general, potentials = Quantity(terms, r"\boldsymbol{\varphi}(\mathbf{x})"), []
        for i, point in enumerate(self.samples.points):
            name = rf"\boldsymbol{{\varphi}}({sample_name(i)})"
            values = work.let(
                ("term_values", i),
                name,
                Labelled(name, Entries(self.at(term, point) for term in terms)),
                *[partial(_terms_of, kernel, centres[i])] * bool(self.samples.features),
            )
            potentials.append(work.let(("potentials", i), potential_name(i), Dot(values, general)))
        return potentials

    def exponentials(self, kernel: Exponential, mapped: Samples, work: Recorder) -> list[Quantity]:
        _require_within_reach(kernel, [*mapped.points, *mapped.queries])
        x = general_point(self.samples).value
        return [
            work.let(("potentials", i), potential_name(i), Quantity(kernel.formula(x, centre)))
            for i, centre in enumerate(mapped.points)
        ]

    def at(self, function: Scalar, point: Vector) -> Term:
        return At(function, dict(zip(self.variables, point, strict=True)))

    def watch(self, centres: Sequence[Vector], work: Recorder) -> Watch:
        numbers = scalars(tuple(centres))
        if isinstance(self.kernel, Exponential):  # only symbols make its steps dear
            numbers = [number for number in (*numbers, self.kernel.alpha) if not number.is_number]
        separation = partial(self.kernel.separation, centres, self.samples.labels)
        return Watch(work, len(centres), self.max_passes, affordable_steps(10, numbers), separation)

    def train(
        self, potentials: Sequence[Quantity], evaluate: Evaluator, watch: Watch, work: Recorder
    ) -> tuple[Quantity, list[int]]:
        """Show the samples in turn. After a mistake, add that sample's potential, or for class 2 subtract it."""
        count, centres = len(potentials), evaluate.centres
        work.begin("scores", "mistakes", "updates", unbounded=True)
        cumulative = work.recall("start", Quantity(ZERO, cumulative_name(0)))
        coefficients, k, updates, streak = [0] * count, 0, 0, 0
        while not watch.has_converged(k, streak, self.stop):
            if k >= _WRITTEN_STEPS and not work.is_following():
                tally = Tally(self.kernel, centres, coefficients)
                k = self.count_on(tally, k, streak, watch)
                later = [now - before for now, before in zip(tally.coefficients, coefficients, strict=True)]
                cumulative = Quantity(self.with_added(cumulative, later, potentials), cumulative_name(k))
                coefficients = tally.coefficients
                break
            i = k % count
            if i == 0 and not watch.may_begin_pass(cumulative.value):
                break
            value = cumulative.value
            found = evaluate(value, self.samples.points[i], centres[i])
            score = work.let(("scores", k), rf"K_{{{k}}}({sample_name(k)})", found, *rounding_first(found))
            if work.decide(("mistakes", k), self.is_mistake(k, score.value, work)):
                corrected = Sum([(1, cumulative), (self.direction(i), potentials[i])])
                value = work.let(("updates", updates), cumulative_name(k + 1), corrected).value
                coefficients[i] += self.direction(i)
                updates, streak = updates + 1, 0
            else:
                streak += 1
            cumulative = work.recall(("cumulative", k), Quantity(value, cumulative_name(k + 1)))
            k += 1
        work.decide("steps", k)
        return cumulative, coefficients

    def with_added(self, cumulative: Quantity, coefficients: Sequence[int], potentials: Sequence[Quantity]) -> Scalar:
        if isinstance(self.kernel, Hermite):
            return (cumulative + _combined(coefficients, potentials)).value
        before = (term.as_coeff_Mul() for term in sympy.Add.make_args(cumulative.value))
        return sum_of_multiples([*before, *zip(coefficients, (own.value for own in potentials), strict=True)])

    def is_mistake(self, step: int, score: Scalar, work: Recorder) -> bool:
        count = len(self.samples.points)
        if work.errs("all-added") and step < count:
            return True
        side = sign(score) * self.direction(step % count)
        return side < 0 or (side == 0 and not (step and work.errs("zero-accepted")))

    def count_on(self, tally: Tally, step: int, streak: int, watch: Watch) -> int:
        """The same rule from this step on, with nothing written down. It returns the number of steps in all."""
        while not watch.has_converged(step, streak, self.stop):
            i = step % len(tally.centres)
            if i == 0 and not watch.may_begin_pass(tally.state()):
                break
            streak = streak + 1 if tally.side(i) == self.direction(i) else 0
            if not streak:
                tally.add(i, self.direction(i))
            step += 1
        return step

    def mistakes(self) -> Iterator[Mistake]:
        yield Mistake("all-added")
        yield Mistake("zero-accepted", is_rare=True)
        if isinstance(self.kernel, Hermite):
            yield Mistake("factor-dropped")
        else:
            yield Mistake("not-squared", replace(self, kernel=replace(self.kernel, is_squared=False)), is_rare=True)
            if self.kernel.alpha != 1:
                yield Mistake("alpha-ignored", replace(self, kernel=Exponential(ONE)))
        yield from self.conventions("stop")
        for passes in hasty_passes(self.max_passes):
            yield Mistake("stopped-early", replace(self, max_passes=passes))

    def in_work_letters(self, text: str) -> str:
        """K(x, x3) is written out. Of K2(x) - K(x, x3) = 4x1 - 4x2, only the result can be judged."""
        if not re.search("[KHφϕ]|phi", text):
            return text
        *working, result = normalise(re.sub(r"\\mathbf\s*\{x\}", "x", text)).split("=")
        if not text.lstrip().startswith("["):
            working = [member for member in working if not _EARLIER_VALUE.search(member)]
        return _POTENTIAL.sub(self._written_out, "=".join([*working, result]))

    def _written_out(self, found: re.Match[str]) -> str:
        if not int(found[1]):
            return found[0]
        centres = in_feature_space(self.samples, Recorder()).points
        centre = centres[(int(found[1]) - 1) % len(centres)]  # the steps number the samples on
        x, kernel = general_point(self.samples).value, self.kernel
        return f"({kernel.between(x, centre) if isinstance(kernel, Hermite) else kernel.formula(x, centre)})"

    def merit(self, name: str, value: Any) -> str | None:
        if name != "g":
            return None
        sides = (sign(self.at(value, point).value) for point in self.samples.points)
        return "separates" if all(side == self.direction(i) for i, side in enumerate(sides)) else None

    def check(self, work: Recorder, outcome: Run) -> Checks:
        return check_run(self, work, outcome)


def _combined(coefficients: Sequence[int], potentials: Sequence[Term]) -> Term:
    pairs = zip(coefficients, potentials, strict=True)
    terms = [(c // abs(c), times(Quantity(ONE * abs(c)), potential)) for c, potential in pairs if c]
    return Sum(terms) if terms else Quantity(ZERO)


def _terms_of(kernel: Hermite, centre: Vector) -> Term:
    return Quantity(kernel.terms(centre))


def _require_within_reach(kernel: Exponential, points: Sequence[Vector]) -> None:
    if not all(number.is_number for number in (kernel.alpha, *scalars(tuple(points)))):
        return
    columns = [list(map(approximate, column)) for column in linear.transpose(points)]
    if approximate(kernel.alpha) * sum((max(c) - min(c)) ** 2 for c in columns) > _LARGEST_EXPONENT:
        raise ProblemError(
            f"the points are too far apart: alpha times the square of their extent exceeds {_LARGEST_EXPONENT:,}",
            "Give a smaller alpha, or rescale the points.",
            field="alpha",
        )


PROBLEM = PotentialFunction
