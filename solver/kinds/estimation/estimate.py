"""Parameter estimation, by maximum likelihood or with a conjugate prior (Duda, Hart and Stork, sections 3.2 to 3.4)."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, NamedTuple, Self

import sympy

from solver.errors import ProblemError, located
from solver.exact.charts import Interval
from solver.exact.values import INFINITY, Scalar, Value, square_root, tidy
from solver.kinds.base import Mistake, Problem
from solver.kinds.estimation import estimate_check as checking
from solver.kinds.estimation import estimate_reading as reading
from solver.kinds.estimation.estimate_check import Checks
from solver.kinds.estimation.estimate_letters import Letters
from solver.kinds.estimation.estimate_likelihood import log_likelihood
from solver.kinds.estimation.estimate_maximum import LARGEST, SMALLEST, Maximum, extreme, maximise, totals_of
from solver.kinds.estimation.estimate_model import MODELS, Model
from solver.kinds.estimation.estimate_normal import average_name, count_of, estimate_normal, sample_mean, spread_name
from solver.kinds.estimation.estimate_posterior import Prior, update_beta, update_gamma, update_normal
from solver.spec.fields import Field, Fields, with_twins
from solver.spec.samples import Samples
from solver.steps.formula import Quantity
from solver.steps.recorder import Recorder

_ESTIMATES = {"bernoulli": "p", "poisson": "rate", "exponential": "rate"}
_FROM_THE_LIKELIHOOD = "sums smallest largest derivative"
_FROM_THE_POSTERIOR = "sample_mean posterior_a posterior_b posterior_shape posterior_rate"
_OUR_LETTERS = re.compile(r"n|L|[ST]\d*|xbar\d*|x_min|x_max")


class Outcome(NamedTuple):
    totals: dict[Scalar, Scalar] = {}  # noqa: RUF012
    """What n and the sums come to."""
    maximum: Maximum | None = None
    mode: str = ""
    """Where the posterior is highest."""


@dataclass(frozen=True)
class Estimate(Problem[Outcome, Checks]):
    name = "estimate"
    FIELDS = (
        Field("family", None, ("normal", "bernoulli", "poisson", "exponential", "uniform")),
        *map(Field, ("pdf", "support", "parameter", "range", "samples", "data", "columns", "sheet", "encoding")),
        *map(Field, ("dimension", "known", "prior")),
    )
    VALUES: ClassVar[dict[str, str]] = {
        "sums": "",
        "smallest": "",
        "largest": "",
        "derivative": "sums",
        "mean": "",
        "scatter": "mean",
        "variance": "mean scatter",
        "covariance": "mean scatter",
        "unbiased": "mean scatter",
        "p": _FROM_THE_LIKELIHOOD,
        "rate": _FROM_THE_LIKELIHOOD,
        "low": "smallest",
        "high": "largest",
        "sample_mean": "",
        **dict.fromkeys(("posterior_a", "posterior_b", "posterior_shape", "posterior_rate"), "sums"),
        "posterior_variance": _FROM_THE_POSTERIOR,
        "posterior_covariance": "sample_mean",
        "posterior_mean": _FROM_THE_POSTERIOR,
        "map": _FROM_THE_POSTERIOR,
    }

    family: str
    """pdf for an author's own density."""
    samples: Samples
    """With no points where the estimator for n samples is wanted."""
    model: Model | None
    """For the densities with one parameter, whose likelihood is worked out in one general way."""
    estimated: tuple[str, ...]
    known: Mapping[str, Value]
    prior: Prior | None
    declared: Mapping[str, Scalar]
    """The author's symbols."""

    @classmethod
    def read(cls, fields: Fields) -> Self:
        family = "pdf" if fields.exactly_one("family", "pdf") == "pdf" else fields.choice("family")
        fields.forbid(() if family == "pdf" else ("support", "parameter", "range"), "with a family")
        named = dict.fromkeys(fields.read.symbols, "symbols")
        for name, field in (named | ({reading.parameter_name(fields): "parameter"} if family == "pdf" else {})).items():
            if _OUR_LETTERS.fullmatch(name):
                raise fields.error(field, f"the working needs the letter {name} for itself", "Choose another letter.")
        samples = reading.read_sample_list(fields, family)
        known = reading.read_known(fields, family, samples.dimension)
        model = reading.read_model(fields) if family == "pdf" else MODELS.get(family)
        with located(fields.place_of("data" if "data" in fields else "samples")):
            values = [point[0] for point in samples.points]
            if model:
                reading.require_possible(values, model, is_authors=family == "pdf")
            elif family == "uniform":
                reading.require_in_support(values, Interval(known.get("low", -INFINITY), known.get("high", INFINITY)))
        if family == "pdf":
            names = [reading.parameter_name(fields)]
            if names[0] in cls.VALUES and names[0] not in ("mean", "variance", "p", "rate", "low", "high"):
                raise fields.error("parameter", f"{names[0]} names another value here", "Choose another name.")
        else:
            names = {"normal": ["mean", spread_name(samples.dimension)], "uniform": ["low", "high"]}.get(family) or [
                _ESTIMATES[family]
            ]
        estimated = tuple(name for name in names if name not in known)
        prior = reading.read_prior(fields, family, samples.dimension, known)
        return cls(family, samples, model, estimated, known, prior, fields.read.symbols)

    @classmethod
    def letters(cls, fields: Fields) -> Mapping[str, Scalar]:
        names = [reading.parameter_name(fields), *reading.known_letters(fields)] if "pdf" in fields else []
        return {**with_twins({name: sympy.Symbol(name, real=True) for name in names}), **fields.read.symbols}

    @classmethod
    def value_names(cls, fields: Fields) -> list[str]:
        own = [reading.parameter_name(fields)] if "parameter" in fields else []
        return list(dict.fromkeys([*own, *cls.VALUES]))

    def sources(self, name: str) -> list[str]:
        if self.model and name in self.estimated:
            return _FROM_THE_LIKELIHOOD.split()
        if self.family == "normal" and name in ("posterior_mean", "map"):
            return ["posterior_mean"] if name == "map" else ["sample_mean", f"posterior_{self.spread}"]
        return super().sources(name)

    @property
    def values(self) -> list[Scalar]:
        """The samples, in one dimension."""
        return [point[0] for point in self.samples.points]

    @property
    def spread(self) -> str:
        return spread_name(self.samples.dimension)

    @cached_property
    def shorthand(self) -> Letters | None:
        """For the estimator of n samples."""
        if self.samples.points:
            return None
        return Letters(self.model, self.samples.dimension, self.known.get("mean"), self.declared)

    @property
    def work_letters(self) -> Mapping[str, Scalar]:
        return self.shorthand.by_name if self.shorthand else {}

    def in_work_letters(self, text: str) -> str:
        return self.shorthand.respelled(text) if self.shorthand else text

    def answers(self) -> list[str]:
        return ["posterior_mean", f"posterior_{self.spread}", "map"] if self.prior else list(self.estimated)

    def solve(self, work: Recorder) -> Outcome:
        if self.model:
            return self.solve_model(self.model, work)
        points, dimension = self.samples.points, self.samples.dimension
        if self.family == "uniform":
            for name, symbol, hat in (("low", SMALLEST, r"\hat{\theta}_1"), ("high", LARGEST, r"\hat{\theta}_2")):
                if name in self.estimated:
                    work.let(name, hat, extreme(symbol, self.values, work))
            return Outcome()
        estimate_normal(points, dimension, self.known, work)
        if not self.prior:
            return Outcome()
        average = work.let("sample_mean", average_name(dimension), sample_mean(points, dimension))
        return Outcome(mode=update_normal(self.prior, self.known[self.spread], count_of(points), average, work))

    def solve_model(self, model: Model, work: Recorder) -> Outcome:
        totals, maximum, (name,) = totals_of(model, self.values, work), None, self.estimated
        try:
            maximum = maximise(model, name, self.values, totals, work)
        except ProblemError:
            if name in work.needed or not self.prior:  # a posterior exists even where the likelihood has no maximum
                raise
        if not self.prior:
            return Outcome(totals, maximum)
        n, summed = count_of(self.values), Quantity(totals[log_likelihood(model).totals[0].symbol], "T")
        if self.family == "bernoulli":
            return Outcome(totals, maximum, update_beta(self.prior, n, summed, work))
        events, exposure = (summed, n) if self.family == "poisson" else (n, summed)
        return Outcome(totals, maximum, update_gamma(self.prior, events, exposure, work))

    def mistakes(self) -> Iterator[Mistake]:
        count = len(self.samples.points)
        if self.prior and self.family == "normal":
            yield from self.spreads_confused(self.prior)
        elif self.prior:
            yield Mistake("mode-for-mean")
            yield from [Mistake("trials-for-failures")] * (self.family == "bernoulli")
        elif self.family == "normal" and self.spread in self.estimated:
            yield from [Mistake("divisor")] * (count != 1)
            yield from [Mistake("known-mean-ignored")] * ("mean" in self.known and count > 0)
        elif self.model:
            yield from [Mistake("mean-for-rate")] * (self.family == "exponential")
            has_sums = log_likelihood(self.model).formula is not None and not self.model.support_moves
            yield from [Mistake("n-omitted")] * (self.family in ("pdf", "poisson") and has_sums and count > 1)

    def spreads_confused(self, prior: Prior) -> Iterator[Mistake]:
        for confuse in (square_root, lambda variance: tidy(variance**2)) if "variance" in self.known else ():
            width = {"variance": confuse(prior.parameters["variance"])}
            other = prior._replace(parameters={**prior.parameters, **width})
            yield Mistake(
                "sd-for-variance", replace(self, known={"variance": confuse(self.known["variance"])}, prior=other)
            )

    def check(self, work: Recorder, outcome: Outcome) -> Checks:
        points, of_the_posterior = self.samples.points, {}
        if self.family == "uniform":
            return checking.check_uniform(self.values, self.known, work)
        if self.model:
            checks = Checks()
            if outcome.maximum:
                checks = checking.check_maximum(self.model, self.values, work.values[self.estimated[0]])
            if self.prior:
                of_the_posterior = checking.check_posterior(self.model, self.prior, outcome.totals, work)
        else:
            checks = checking.check_normal(points, self.samples.dimension, self.known, work)
            if self.prior:
                spread = self.known[self.spread]
                of_the_posterior = checking.check_normal_posterior(self.prior, spread, count_of(points), work)
        return checks._replace(equalities={**checks.equalities, **of_the_posterior})


PROBLEM = Estimate
