"""The sheet of an estimation problem: its question, answer and check. Each method lays out its own working."""

from functools import cached_property

from solver.document.blocks import Chain, Inline
from solver.document.page import Slot
from solver.exact.values import ONE, Scalar, is_numerical, scalars
from solver.kinds.estimation.estimate import Estimate, Outcome
from solver.kinds.estimation.estimate_check import Checks
from solver.kinds.estimation.estimate_family_sheet import is_one_point, normal_density, normal_working, uniform_working
from solver.kinds.estimation.estimate_likelihood_sheet import LikelihoodWorking
from solver.kinds.estimation.estimate_model import in_tex
from solver.kinds.estimation.estimate_normal import average_name, is_degenerate
from solver.kinds.estimation.estimate_posterior_sheet import posterior_working, prior_density
from solver.kinds.estimation.estimate_search import highest, is_level
from solver.kinds.sample_sheet import SampleSheet

_LISTED_NUMBERS = 60
_KNOWN = {"variance": r"\sigma^2", "covariance": r"\boldsymbol{\Sigma}", "low": r"\theta_1", "high": r"\theta_2"}
_POSTERIOR = ("sample_mean", "posterior_a", "posterior_b", "posterior_shape", "posterior_rate")


class EstimateSheet(SampleSheet[Estimate, Outcome, Checks]):
    @cached_property
    def likelihood(self) -> LikelihoodWorking | None:
        problem = self.problem
        return problem.model and LikelihoodWorking(problem, problem.model, self.work, self.outcome, self.page)

    @property
    def is_bayesian(self) -> bool:
        return self.problem.prior is not None and any(name in self.work.needed for name in _POSTERIOR)

    @property
    def maximises(self) -> bool:
        """With a prior, only where the question asks for that too."""
        needed = (name in self.work.needed for name in (*self.problem.estimated, "derivative"))
        return not self.is_bayesian or any(needed)

    def data(self) -> None:
        page, samples = self.page, self.samples
        count = page.plain(ONE * len(samples.points), "n")
        if not samples.points:
            page.say("data.none" if samples.dimension == 1 else "data.no_vectors", dimension=samples.dimension)
        elif samples.dimension == 1 and len(samples.points) <= _LISTED_NUMBERS:
            page.say("data.listed", count=len(samples.points), n=count, samples=self.listed_samples())
        else:
            super().data()

    def listed_samples(self) -> Inline:
        return self.page.commas(self.problem.values, "list.numbers")

    def givens(self) -> None:
        problem, page = self.problem, self.page
        self.data()
        key = "several" if self.samples.dimension > 1 else problem.family
        if self.likelihood:
            self.likelihood.pose()
        else:
            page.say(f"given.{key}", dimension=page.plain(ONE * self.samples.dimension, "d"))
            if problem.family == "normal":
                page.show(normal_density(self.samples.dimension))
        if problem.known:
            page.say("given.known", known=self.known())
        if problem.prior:
            first, second = self.prior()
            sort = "several" if self.samples.dimension > 1 else problem.prior.family
            page.say(f"prior.{sort}", density=prior_density(problem), first=first, second=second)
        if len(problem.estimated) > 1:
            page.say("given.method")

    def known(self) -> list[Slot]:
        mean = {"mean": r"\mu" if self.samples.dimension == 1 else r"\boldsymbol{\mu}"}
        return [self.page.plain(value, (_KNOWN | mean)[name]) for name, value in self.problem.known.items()]

    def prior(self) -> list[Slot]:
        prior = self.problem.prior
        return [self.page.plain(own.value, own.name) for own in prior.quantities()] if prior else []

    def inserted(self, field: str) -> Slot | None:
        page, model = self.page, self.problem.model
        if field == "samples" and self.samples.dimension == 1:
            return self.listed_samples()
        if self.likelihood and model and self.problem.family == "pdf":
            own: dict[str, Slot] = {
                "pdf": Chain.of(page.formula(model.density)),
                "support": self.likelihood.support(),
                "parameter": model.parameter,
                "range": self.likelihood.between(model.range),
                "known": page.phrase("given.put_in"),
            }
            return own.get(field) or super().inserted(field)
        return {"known": self.known(), "prior": self.prior()}.get(field) or super().inserted(field)

    def asked(self, name: str) -> Inline:
        problem = self.problem
        if name not in problem.estimated:
            return super().asked(name)
        key = "ask.one_of_two" if len(problem.estimated) > 1 else "ask"
        unknown = self.page.maths(self.work[name].name.replace(r"\hat", ""))
        return self.page.phrase(f"{key}.{'estimate' if self.samples.points else 'estimator'}", parameter=unknown)

    def rules(self) -> list[Inline]:
        """Any maximum is marked right, but an online quiz takes only one."""
        best = highest(self.outcome.maximum.peaks) if self.outcome.maximum and self.maximises else []
        return [self.page.phrase("any_maximum")] * (len(best) > 1 or any(map(is_level, best)))

    def conventions(self) -> list[Inline]:
        page, points = self.page, self.samples.points
        if not points and self.outcome.totals:
            return [page.phrase("data.mean")]
        is_counted = len(points) > _LISTED_NUMBERS or (points and self.samples.dimension > 1)
        return [page.phrase("data.count", n=page.plain(ONE * len(points), "n"))] if is_counted else []

    def working(self) -> None:
        problem, page = self.problem, self.page
        if self.maximises and self.likelihood:
            self.likelihood.write()
        elif self.maximises:
            (normal_working if problem.family == "normal" else uniform_working)(problem, self.work, page)
        if self.is_bayesian:
            posterior_working(problem, self.work, self.outcome, page)
        shown = (value for name, value in self.work.values.items() if page.wants(name))
        if any(is_numerical(entry) for value in shown for entry in scalars(value)):
            page.say("numerical")

    def conclusion(self) -> None:
        problem, page, values = self.problem, self.page, self.work.values
        if self.likelihood and self.maximises and page.wants(*problem.estimated):
            self.likelihood.conclude()
        elif problem.family == "normal" and problem.spread in self.work.needed and problem.spread in values:
            if is_degenerate(values[problem.spread]):
                page.say("answer.limit")
        elif problem.family == "uniform" and is_one_point(problem, self.work):
            page.say("answer.limit")
        if self.outcome.mode.endswith("unsure") and page.wants("map"):
            page.say(f"mode.{self.outcome.mode}")

    def answer(self, name: str) -> None:
        page, work = self.page, self.work
        if name == "sums":
            for i in range(len(work.values[name])):
                page.show_answer(work[name, i])
        elif self.samples.points or self.problem.model or name.startswith("posterior") or name == "map":
            page.show_answer(work[name])
        else:  # an estimator says more as its formula than in the letters that stand for its sums
            page.show(Chain(page.equation(work[name]).links[:2], boxed=True))

    def check(self) -> None:
        problem, page, checks = self.problem, self.page, self.checks
        if problem.family == "uniform":
            page.say("check.uniform")
            return
        names = [name for name in checks.equalities if self.vouches(name)]
        if self.maximises and checks.trial:
            tried = [page.plain(point if len(point) > 1 else point[0]) for point in checks.trial]
            page.say("check.trial", samples=tried)
        if problem.model and checks.likelihoods and self.maximises:
            self.compare_likelihoods(problem.model.parameter)
        for name in names:
            page.say(f"check.{name}", average=page.maths(average_name(self.samples.dimension)))
            page.show_equality(checks.equalities[name])

    def vouches(self, check: str) -> bool:
        """Whether this check is on something that the working shows."""
        if check in ("mean", "spread"):
            return self.maximises and (check == "mean" or self.page.wants("scatter"))
        return self.is_bayesian or (self.problem.model is not None and not self.checks.likelihoods)

    def compare_likelihoods(self, parameter: Scalar) -> None:
        page, checks = self.page, self.checks
        if checks.symbols:
            (page.go_on if checks.trial else page.say)(
                "check.symbols", values=[page.plain(value, in_tex(own)) for own, value in checks.symbols.items()]
            )
        (page.go_on if checks.trial or checks.symbols else page.say)("check.likelihood")
        values, heights = zip(*checks.likelihoods, strict=True)
        apart = page.with_numbers(page.numbers.apart([*values]).apart([*heights]))
        page.table(
            [parameter, *map(apart.in_decimals, values)],
            [[page.maths(f"L({in_tex(parameter)})"), *map(apart.in_decimals, heights)]],
        )


SHEET = EstimateSheet
