"""The sheet of principal components: mean, covariance, characteristic equation, eigenvectors and projections."""

from solver.document.blocks import Inline
from solver.document.page import Slot
from solver.exact.compare import equal
from solver.exact.values import ZERO
from solver.kinds.extraction.pca import Analysis, Pca
from solver.kinds.extraction.spectrum_sheet import BY_HAND, SpectrumSheet, has_floats
from solver.steps.formula import Call, Dot, Labelled, Quantity
from solver.steps.recorder import Equality

_LETTERS = {"centered": "d", "standardized": "z", "projections": "y"}
_CHECKS_FROM_THE_LAST = ("projections", "eigenvectors", "eigenvalues", "covariance")


class PcaSheet(SpectrumSheet[Pca, Analysis, dict[str, Equality]]):
    BY_QUERY = ("mapped", "query_projections")
    DRAWN_FROM = ("eigenvectors",)

    @property
    def sort(self) -> str:
        """Of the matrix that is analysed."""
        problem = self.problem
        return "autocorrelation" if not problem.center else "correlation" if problem.standardize else "covariance"

    def data(self) -> None:
        if self.samples.points:
            super().data()

    def givens(self) -> None:
        problem, page = self.problem, self.page
        if problem.covariance:
            page.say("question.covariance")
            page.show(self.work["covariance"])
        else:
            self.give_samples()
        page.say(f"question.{'centred' if problem.center else 'uncentred'}")
        if problem.standardize:
            page.go_on("question.standardised")
        if problem.components < self.samples.dimension:
            page.go_on(f"question.{problem.keep}", count=problem.components)

    def inserted(self, field: str) -> Slot | None:
        if field == "covariance":
            return self.page.plain(self.problem.covariance, self.problem.matrix_name)
        return super().inserted(field)

    def asked(self, name: str) -> Inline:
        return self.page.phrase(f"matrix.{self.sort}.name") if name == "covariance" else super().asked(name)

    def conventions(self) -> list[Inline]:
        problem, page = self.problem, self.page
        keys = [f"divisor.{problem.divisor}"] * (not problem.covariance and page.wants("covariance"))
        keys += [f"sd_divisor.{'N-1' if problem.divisor == 'N-1' else 'N'}"] * (
            problem.standardize and page.wants("sd")
        )
        keys += ["order"] * (page.wants("eigenvalues") and self.samples.dimension > 1)
        return [page.phrase(key) for key in keys + ["signs"] * page.wants("eigenvectors")]

    def working(self) -> None:
        page, spectrum = self.page, self.outcome.spectrum
        self.map_features()
        if not self.problem.covariance:
            self.prepare()
        elif not page.wants("characteristic", "eigenvalues"):
            page.step("given")
        if page.wants("characteristic", "eigenvalues"):
            self.show_eigenvalues(spectrum, listed=page.wants("eigenvalues"))
        if page.wants("eigenvalues") and (zeros := sum(equal(value.value, ZERO) for value in spectrum.values)):
            page.say(f"flat.{'centred' if self.problem.center else 'uncentred'}", count=zeros)
        if page.wants("eigenvectors"):
            self.find_the_axes()
        if page.wants("explained"):
            self.share_out()
        with page.writing(self.briefly):
            if page.wants("projections"):
                page.step("project", point=page.maths(self.problem.row_name("i")))
                self.show_rows("projections")
            if page.wants("query_projections"):
                self.project_the_queries()

    def prepare(self) -> None:
        problem, page, work = self.problem, self.page, self.work
        if page.wants("mean"):
            page.step("mean")
            page.show(work["mean"])
        if page.wants("centered"):
            page.step("centre")
            self.show_rows("centered")
        if page.wants("sd"):
            page.step("standardise")
            steps = [work["sd", j] for j in range(self.samples.dimension)]
            page.show(*steps[: len(steps) if page.in_full or len(steps) <= BY_HAND else 1])
            if len(steps) > BY_HAND and not page.in_full:
                self.list_values("sd", boxed=False)
        if page.wants("standardized"):
            page.say(f"standardise.{'centred' if problem.center else 'uncentred'}")
            self.tabulate_samples("standardized", "z")
        if page.wants("covariance"):
            page.step(f"matrix.{self.sort}")
            page.show(work["covariance"])

    def show_rows(self, name: str) -> None:
        """The first in full, and all in a table."""
        page, rows = self.page, self.work.values[name]
        if self.samples.dimension <= BY_HAND:
            page.show(*(self.work[name, i] for i in range(len(rows) if page.in_full else 1)))
        if self.samples.dimension > BY_HAND or (len(rows) > 1 and not page.in_full):
            self.tabulate_samples(name, _LETTERS[name])

    def find_the_axes(self) -> None:
        problem, page, spectrum = self.problem, self.page, self.outcome.spectrum
        matrix = spectrum.matrix.name
        page.step("axes", system=page.maths(rf"({matrix} - \lambda_i \mathbf{{I}})\mathbf{{v}}_i"))
        if problem.components < spectrum.size:
            page.go_on("axes.kept", values=[self.eigenvalue(i) for i in problem.kept], count=problem.components)
        if has_floats(self.work.values["eigenvectors"]):
            page.go_on("axes.numerical")
        if page.in_full:
            page.say("axes.derivation", matrix=page.maths(matrix))
        self.say_what_is_repeated(spectrum, problem.kept)
        if any(set(spectrum.sharing(i)) - set(problem.kept) for i in problem.kept):
            page.go_on("axes.split")
        if not self.is_solved_by_hand(spectrum):
            self.list_vectors("eigenvectors", boxed=False)
            return
        for k, i in enumerate(problem.kept):
            v = Quantity(spectrum.vector(i), rf"\mathbf{{v}}_{{{i + 1}}}")
            page.say("axes.for", value=page.result(spectrum.values[i]))
            with page.writing(self.briefly):
                self.show_system(spectrum, i, v)
                page.show(Labelled(rf"\lVert {v.name} \rVert", Call("sqrt", Dot(v, v))), self.work["eigenvectors", k])

    def share_out(self) -> None:
        page, work, count = self.page, self.work, self.problem.components
        page.step(f"shares.{'centred' if self.problem.center else 'uncentred'}")
        with page.writing(self.briefly):
            page.show(*(work["explained", k] for k in range(count if page.in_full or count <= BY_HAND else 1)))
            if count > BY_HAND and not page.in_full:
                self.list_values("explained", boxed=False)
            if page.wants("retained") and 1 < count < self.samples.dimension:
                page.say("shares.together")
                page.show(work["retained"])

    def project_the_queries(self) -> None:
        problem, page = self.problem, self.page
        page.step("queries")
        if problem.center or problem.standardize:
            page.go_on("queries.prepared", point=page.maths(problem.row_name()))
        for q, point in enumerate(self.query_points()):
            page.say("axes.for", value=point)
            page.show(self.work["query_projections", q])

    def conclusion(self) -> None:
        if self.page.wants("eigenvalues") and has_floats(self.work.values["eigenvalues"]):
            self.page.say("numerical_answer")

    def answer(self, name: str) -> None:
        if name in ("eigenvalues", "sd"):
            self.list_values(name, boxed=True)
        elif name == "characteristic":
            self.answer_the_polynomial(self.outcome.spectrum)
        elif name == "eigenvectors":
            if self.samples.dimension > BY_HAND:
                self.page.say("answer.columns")
            self.list_vectors(name, boxed=True)
        elif name in _LETTERS:
            self.answer_rows(name, _LETTERS[name])
        else:
            with self.page.writing(self.briefly):
                if name == "explained":
                    self.list_values(name, boxed=True)
                else:
                    super().answer(name)

    def check(self) -> None:
        """Of the checks on what the question needs, the two that come last."""
        page = self.page
        names = [name for name in _CHECKS_FROM_THE_LAST if name in self.checks and page.wants(name)]
        if self.samples.dimension > BY_HAND and page.wants("eigenvalues"):
            names = [name for name in names if name in ("projections", "eigenvalues")]
        for name in names[1::-1] or ["eigenvalues" if self.problem.covariance else "mean"]:
            is_scaled = name == "covariance" and self.problem.standardize
            page.say(f"check.{'scaled' if is_scaled else name}")
            with page.writing(self.briefly):
                page.show_equality(self.checks[name])


SHEET = PcaSheet
