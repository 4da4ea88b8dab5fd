"""What the sheets share that start from labelled samples."""

from collections.abc import Sequence

from solver.document.blocks import Chain, Inline
from solver.document.page import Slot
from solver.exact.compare import equal
from solver.exact.values import ZERO, Scalar, Vector
from solver.kinds.base import Checks, Outcome
from solver.kinds.base_sheet import Posed, Sheet
from solver.kinds.features import sample_name
from solver.kinds.wide import abridged_vectors
from solver.spec.samples import Samples

_LISTED_SAMPLES = 12


class SampleSheet(Sheet[Posed, Outcome, Checks]):
    """For the kinds that start from labelled samples."""

    @property
    def samples(self) -> Samples:
        samples: Samples = self.problem.samples  # type: ignore[attr-defined]
        return samples

    @property
    def names(self) -> Sequence[str]:
        return self.samples.names

    def sample_name(self, position: int) -> str:
        return sample_name(position)

    def sample(self, position: int) -> Chain:
        return self.page.maths(self.sample_name(position))

    def query_points(self) -> list[Chain]:
        return [self.point(point) for point in self.samples.queries]

    def point(self, point: Vector) -> Chain:
        return self.page.plain(point, r"\mathbf{x}" if len(point) > 1 else "x")

    def data(self) -> None:
        page, samples = self.page, self.samples
        is_labelled = len(samples.names) > 1
        page.say(
            f"samples.{'given' if is_labelled else 'unlabelled'}", count=len(samples.points), classes=len(samples.names)
        )
        if samples.columns:
            named = zip(samples.variables, samples.columns, strict=True)
            page.go_on(
                "samples.columns",
                count=len(samples.columns),
                columns=[page.phrase("class.named", symbol=x, name=name) for x, name in named],
            )
        if len(samples.points) <= _LISTED_SAMPLES * len(samples.names) and len(samples.points[0]) <= 4:
            page.bullets(self.class_lists())
        else:
            shown = abridged_vectors(page, range(len(samples.points)), len(samples.points[0]))
            rows = [
                None
                if i is None
                else [self.sample(i), *samples.points[i], *[self.called(samples.labels[i])] * is_labelled]
                for i in shown
            ]
            page.table(
                [page.phrase("table.sample"), *samples.variables, *[page.phrase("table.class")] * is_labelled], rows
            )
            page.say_what_is_left_out(shown)

    def give_samples(self) -> None:
        self.data()
        if self.samples.features:
            self.page.say("samples.features", features=self.page.plain(self.samples.features))

    def class_lists(self) -> list[Inline]:
        page, samples = self.page, self.samples
        return [
            page.phrase(
                "samples.of_class" if len(samples.names) > 1 else "samples.of_all",
                name=self.called(label),
                points=page.commas(
                    [page.plain(samples.points[i], self.sample_name(i)) for i in samples.members(label)]
                ),
            )
            for label in range(len(samples.names))
        ]

    def inserted(self, field: str) -> Slot | None:
        page, samples = self.page, self.samples
        if field in ("classes", "data"):
            return page.commas(self.class_lists(), "list.groups")
        if field == "samples":
            return page.commas([page.plain(point, self.sample_name(i)) for i, point in enumerate(samples.points)])
        if field == "labels":
            return page.commas([samples.names[label] for label in samples.labels])
        if field == "features":
            return page.plain(samples.features)
        return [page.plain(point) for point in samples.queries] if field == "query" else None

    def map_features(self) -> None:
        page, samples, work = self.page, self.samples, self.work
        if not samples.features:
            return
        page.step("features", features=page.plain(samples.features))
        shown = page.abridged(range(len(samples.points)))
        rows: list[list[Slot] | None] = [
            None
            if i is None
            else [self.sample(i), page.plain(samples.points[i]), page.working(work["mapped_samples", i])]
            for i in shown
        ]
        for q, point in enumerate(samples.queries):
            rows.append([page.phrase("table.query"), page.plain(point), page.working(work["mapped", q])])
        page.table([page.phrase(f"table.{heading}") for heading in ("sample", "point", "features")], rows)
        page.say_what_is_left_out(shown)

    def say_queries_on_the_boundary(self, ties: str) -> None:
        for point, score in zip(self.query_points(), self.work.values["query_scores"], strict=True):
            if equal(score, ZERO):
                self.say_tie(point, [0, 1], ties)

    def answer_boundary(self, function: Scalar, ties: str) -> None:
        """A boundary between two classes, and the side of each."""
        if function.is_number:
            self.page.say("answer.no_boundary")
            return
        positive, negative = (
            self.page.maths(rf"g(\mathbf{{x}}) {sign} 0")
            for sign in ("≥" if ties == "lowest" else ">", "≤" if ties == "highest" else "<")
        )
        self.page.say(
            "answer.boundary", first=self.called(0), second=self.called(1), positive=positive, negative=negative
        )
        self.page.show(self.equated_to_zero(function)._replace(boxed=True))
