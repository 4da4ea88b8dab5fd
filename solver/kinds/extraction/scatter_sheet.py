"""The sheet of scatter matrices: means, Sw, Sb and St, the criteria, and the discriminant directions."""

from solver.document.blocks import Inline
from solver.document.page import Slot
from solver.exact import eigen, linear
from solver.kinds.base_sheet import capitalised
from solver.kinds.extraction.scatter import NEED_THE_INVERSE, Scatter
from solver.kinds.extraction.spectrum import Spectrum, is_zero
from solver.kinds.extraction.spectrum_sheet import BY_HAND, SpectrumSheet, has_floats
from solver.steps.recorder import Equality

_CHECKS_FROM_THE_LAST = ("directions", "eigenvalues", "Sw_inv")


class ScatterSheet(SpectrumSheet[Scatter, Spectrum | None, dict[str, Equality]]):
    DRAWN_FROM = ("directions",)

    def of_each_class(self, letter: str) -> list[str]:
        return [f"{letter}{c + 1}" for c in range(len(self.names))]

    def priors(self) -> list[Slot]:
        steps = (self.work["priors", c] for c in range(len(self.names)))
        return [self.page.plain(step.value, step.name) for step in steps]

    def givens(self) -> None:
        self.give_samples()
        if self.problem.priors:
            self.page.say("question.priors", priors=self.priors())
        elif self.page.wants("priors"):
            self.page.say("question.frequencies")

    def inserted(self, field: str) -> Slot | None:
        return self.priors() if field == "priors" else super().inserted(field)

    def conventions(self) -> list[Inline]:
        page = self.page
        keys = ["divisor"] * page.wants(*self.of_each_class("S")) + ["weighted"] * page.wants("Sw", "Sb")
        return [page.phrase(key) for key in keys + ["scale"] * page.wants("directions")]

    def section(self, title: str, *names: str) -> None:
        """A step that shows those of these values that are wanted, if any are."""
        if wanted := [name for name in names if self.page.wants(name) and self.work.values[name] is not None]:
            self.page.step(title)
            self.page.show(*(self.work[name] for name in wanted))

    def working(self) -> None:
        page, work = self.page, self.work
        self.map_features()
        if page.wants("priors") and not (self.problem.priors and page.wants("mean", "Sw")):
            page.step(f"priors.{'given' if self.problem.priors else 'frequencies'}")
            page.show(*(work["priors", c] for c in range(len(self.names))))
        self.section("means", *self.of_each_class("m"))
        self.section("overall", "mean")
        self.section("classes", *self.of_each_class("S"))
        self.section("within", "Sw")
        self.section("between", "Sb")
        self.section("total", "St")
        self.section("traces", "tr_Sw", "tr_Sb", "tr_St", "J1")
        if page.wants("J1") and work.values["J1"] is None:
            page.say("traces.zero")
        self.section("determinants", "det_Sw", "det_St", "J3")
        if work.values["Sw_inv"] is None:
            if page.wants(*NEED_THE_INVERSE):
                self.explain_the_singular_scatter()
            return
        self.section("inverse", "Sw_inv")
        self.section("product", "Sw_inv_Sb", "J2")
        if self.outcome and page.wants("characteristic", "eigenvalues"):
            self.show_eigenvalues(self.outcome, listed=page.wants("eigenvalues"))
            if page.wants("directions"):
                self.find_the_directions(self.outcome)
        if page.wants("projections") and work.values["projections"]:
            page.step("project")
            if self.samples.dimension <= BY_HAND:
                with page.writing(self.briefly):
                    page.show(work["projections", 0])
            self.tabulate_samples("projections", "y")

    def explain_the_singular_scatter(self) -> None:
        page, values = self.page, self.work.values
        flat = eigen.null_space(values["Sw"])
        parting = [v for v in flat if not is_zero(linear.multiply(values["Sb"], v))]
        with page.writing(self.briefly):
            page.step("singular", direction=page.plain(eigen.plainest((parting or flat)[0]), r"\mathbf{v}"))
        page.go_on(f"singular.{'parting' if parting else 'idle'}")
        if (rank := len(self.samples.points) - len(self.names)) < self.samples.dimension:
            page.go_on("singular.few", rank=rank, size=self.samples.dimension)

    def find_the_directions(self, spectrum: Spectrum) -> None:
        page, directions = self.page, self.work.values["directions"]
        if not directions:
            page.step("coincide")
            return
        page.step("directions")
        page.go_on("directions.count", count=len(directions), most=len(self.names) - 1)
        if has_floats(directions):
            page.go_on("directions.numerical")
        if page.in_full:
            page.say("directions.derivation")
        self.say_what_is_repeated(spectrum, range(len(directions)))
        if not self.is_solved_by_hand(spectrum):
            self.list_vectors("directions", boxed=False)
            return
        for k in range(len(directions)):
            page.say("directions.for", value=page.result(spectrum.values[k]))
            with page.writing(self.briefly):
                self.show_system(spectrum, k, self.work.quantity(("directions", k)))

    def answer(self, name: str) -> None:
        page, value = self.page, self.work.values[name]
        what = capitalised(page.phrase(f"values.{name}"))
        if value is None or value == []:
            page.say("answer.value", what=what, value=page.phrase(f"answer.{'singular' if value is None else 'none'}"))
        elif name in ("priors", "eigenvalues"):
            self.list_values(name, boxed=True)
        elif name == "characteristic" and self.outcome:
            self.answer_the_polynomial(self.outcome)
        elif name == "directions":
            page.say("answer.by_query", what=what)
            self.list_vectors(name, boxed=True)
        elif name == "projections":
            self.answer_rows(name, "y")
        else:
            super().answer(name)

    def check(self) -> None:
        """The total scatter, and the last of the checks on what follows it."""
        page = self.page
        names = ["St"] * page.wants("Sw", "Sb")
        names += [name for name in _CHECKS_FROM_THE_LAST if name in self.checks and page.wants(name)][:1]
        early = [*self.of_each_class("S"), *self.of_each_class("m"), "priors"]
        for name in names or [next(filter(page.wants, early), "priors")]:
            page.say(f"check.{name.rstrip('0123456789')}")
            with page.writing(self.briefly):
                page.show_equality(self.checks[name])


SHEET = ScatterSheet
