"""What editing and condensing share: samples are tested against each other, and those kept make a 1-NN rule."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from solver.errors import ProblemError
from solver.exact.values import Scalar, Vector
from solver.kinds.base import Mistake, SampleProblem, name_of
from solver.kinds.distances import by_another_formula, separation
from solver.kinds.features import in_feature_space, points_worked_on
from solver.kinds.meanings import USUAL_MEANINGS, Meaning
from solver.kinds.neighbours.knn import Boundary, Knn, Recount, require_few_distances
from solver.kinds.neighbours.pairs import Pairs, are_rational
from solver.kinds.neighbours.voting import Rule, count_votes, leaders, winner
from solver.spec.fields import Fields
from solver.spec.samples import FORMS, Samples, read_samples
from solver.steps.formula import Quantity
from solver.steps.recorder import Recorder, agree, confirm

_MOST_SAMPLES, _MOST_IRRATIONAL_SAMPLES = 1000, 30
_MOST_TABULATED = 400
"""A larger table of distances is neither recorded nor shown."""
_MOST_KEPT_FOR_AN_UNASKED_BOUNDARY = 8
_OF_THE_RULE = ("d2", "distances", "neighbors", "votes", "thresholds", "regions", "boundaries")


class Trial(NamedTuple):
    """One sample, classified by some of the others."""

    sample: int
    against: Sequence[int]
    """In ascending order."""
    voters: list[int]
    decision: int | None
    is_right: bool


class Selection(NamedTuple):
    passes: list[list[Trial]]
    kept: list[int]
    """Sample numbers, as recorded."""
    is_finished: bool


class Thinned(NamedTuple):
    passes: list[list[Trial]]
    is_finished: bool
    pairs: Pairs
    rule: Knn | None
    """On the kept samples, if there are any."""
    boundary: Boundary

    @property
    def trials(self) -> list[Trial]:
        return [trial for own in self.passes for trial in own]


class Rechecked(NamedTuple):
    pairs: Pairs
    """By the second formula."""
    recounts: list[Recount]


class Tie(NamedTuple):
    """A trial's samples as far as its last voter, among which a tie was broken."""

    among: list[int]
    separations: list[Scalar]
    rule: Rule
    leaders: list[int]
    decisions: set[int | None]
    """What other choices would have given."""


def read_few_samples(fields: Fields) -> Samples:
    samples = read_samples(fields)
    if len(samples.points) > _MOST_SAMPLES:
        raise fields.error(
            fields.exactly_one(*FORMS),
            f"there are more than the limit of {_MOST_SAMPLES:,} samples that can be tested against each other",
            "Give fewer.",
        )
    require_few_distances(samples, fields)
    return samples


@dataclass(frozen=True)
class Thinning(SampleProblem[Thinned, Rechecked]):
    VALUES: ClassVar[dict[str, str]] = Knn.VALUES | {
        "sample_d2": "mapped_samples",
        "sample_distances": "mapped_samples",
        "test_neighbors": "sample_d2 sample_distances",
        "test_decisions": "test_neighbors",
        "passes": "test_decisions",
        "converged": "test_decisions",
        "kept": "test_decisions",
        "d2": "kept mapped",
        "decisions": "neighbors",
        "thresholds": "kept",
        "boundaries": "kept thresholds",
    }
    MEANINGS: ClassVar[dict[str, Meaning]] = USUAL_MEANINGS | {
        "test_neighbors": Meaning.RANKING,
        "test_votes": Meaning.TALLY,
        "test_decisions": Meaning.DECISION,
        "kept": Meaning.SAMPLE_SET,
        "removed": Meaning.SAMPLE_SET,
    }
    NUMBERED: ClassVar[dict[str, str]] = Knn.NUMBERED
    NEEDS_EVERY_CLASS = False

    samples: Samples
    metric: str
    max_passes: int | None
    k: int = 1
    ties: str = "nearest"

    @abstractmethod
    def select(self, pairs: Pairs, work: Recorder) -> Selection:
        """Test the samples, and record which are kept and removed."""

    @abstractmethod
    def check_the_selection(self, work: Recorder, outcome: Thinned, pairs: Pairs) -> None: ...

    @property
    def tested(self) -> Sequence[int]:
        """The rows of the table of distances."""
        return range(len(self.samples.points))

    @property
    def judges(self) -> Sequence[int]:
        """Its columns."""
        return range(len(self.samples.points))

    @property
    def table_name(self) -> str:
        return "sample_d2" if self.metric == "euclidean" else "sample_distances"

    def symbol(self, i: int, j: int) -> str:
        return f"d_{{{i + 1},{j + 1}}}" + "^2" * (self.metric == "euclidean")

    def solve(self, work: Recorder) -> Thinned:
        samples = in_feature_space(self.samples, work)
        pairs = self.measure(samples.points, work)
        passes, numbers, is_finished = self.select(pairs, work)
        if self.max_passes:
            work.decide("converged", is_finished)
        if not numbers:
            work.begin(*(name for name in _OF_THE_RULE if name in work.needed))
            for q in range(len(samples.queries)):
                work.decide(("decisions", q), None)
            return Thinned(passes, is_finished, pairs, None, Boundary([], []))

        kept = tuple(sorted(number - 1 for number in numbers))
        rule, mapped = Knn(_only(self.samples, kept), 1, self.metric, "nearest", kept), _only(samples, kept)
        rule.classify(mapped, work)
        is_handy = samples.dimension == 1 or (samples.dimension == 2 and self.metric == "euclidean")
        is_offered = is_handy and not samples.queries and len(kept) <= _MOST_KEPT_FOR_AN_UNASKED_BOUNDARY
        is_wanted = "thresholds" in work.needed or (is_offered and are_rational(mapped.points))
        boundary = rule.find_boundary(mapped, work) if is_wanted and not work.skips("thresholds") else Boundary([], [])
        return Thinned(passes, is_finished, pairs, rule, boundary)

    def measure(self, points: Sequence[Vector], work: Recorder) -> Pairs:
        if len(points) > _MOST_IRRATIONAL_SAMPLES and not are_rational(points):
            raise ProblemError(
                f"with roots, logarithms or symbols in them, the limit is {_MOST_IRRATIONAL_SAMPLES} samples",
                "Give fewer, or give their coordinates as decimals.",
                field="classes",
            )
        if len(self.tested) * len(self.judges) > _MOST_TABULATED:
            return Pairs.of_points(points, self.metric)
        values: dict[tuple[int, int], Scalar] = {}
        for row, i in enumerate(self.tested):
            for column, j in enumerate(self.judges):
                formula = Quantity(values[j, i]) if (j, i) in values else separation(points[i], points[j], self.metric)
                values[i, j] = work.let((self.table_name, row, column), self.symbol(i, j), formula).value
        return Pairs.as_recorded(values, len(points))

    def test(self, sample: int, against: Sequence[int], pairs: Pairs, work: Recorder) -> Trial:
        names, labels, n = self.samples.names, self.samples.labels, len(work.values["test_decisions"])
        nearest = pairs.nearest(sample, against[::-1] if work.errs("tie-order") else against, self.k)
        voters = [number - 1 for number in work.decide(("test_neighbors", n), [i + 1 for i in nearest])]
        votes = count_votes(voters, labels, len(names))
        votes = work.decide(("test_votes", n), votes) if self.k > 1 else votes
        name = work.decide(("test_decisions", n), name_of(winner(votes, voters, labels, self.ties), names))
        decision = None if name is None else names.index(name)
        return Trial(sample, against, voters, decision, decision == labels[sample])

    def tie_in(self, trial: Trial, pairs: Pairs) -> Tie | None:
        labels, class_count = self.samples.labels, len(self.samples.names)
        among = pairs.within(trial.sample, trial.against, trial.voters[-1])
        tied = leaders(count_votes(trial.voters, labels, class_count))
        if len(among) == len(trial.voters) and len(tied) == 1:
            return None
        rule = Rule([labels[i] for i in among], class_count, len(trial.voters), self.ties)
        separations = pairs.values(trial.sample, among)
        return Tie(
            among, separations, rule, tied, {*tied, *rule.other_outcomes(separations).values()} - {trial.decision}
        )

    def changes_the_verdict(self, trial: Trial, tie: Tie) -> bool:
        return any((other == self.samples.labels[trial.sample]) != trial.is_right for other in tie.decisions)

    def mistakes(self) -> Iterator[Mistake]:
        """Those that few sets of samples show, so that a variant need not."""
        yield from (mistake._replace(is_rare=True) for mistake in self.conventions("metric"))
        yield Mistake("tie-order", is_rare=True)

    def check(self, work: Recorder, outcome: Thinned) -> Rechecked:
        points = points_worked_on(self.samples, work)
        for row, i in enumerate(self.tested if self.table_name in work.values else ()):
            for column, j in enumerate(self.judges):
                recorded = work.quantity((self.table_name, row, column))
                if i < j or j not in self.tested:
                    agree(by_another_formula(points[i], points[j], self.metric), recorded, "a distance differs")
        pairs = Pairs.of_points(points, self.metric, is_a_check=True)
        for trial in outcome.trials:
            self.recount(trial, pairs)
        self.check_the_selection(work, outcome, pairs)
        return Rechecked(pairs, outcome.rule.check(work, outcome.boundary) if outcome.rule else [])

    def recount(self, trial: Trial, pairs: Pairs) -> None:
        """A voter's rank is the number of samples that come before it."""
        keys, labels = pairs.keys(trial.sample, trial.against), self.samples.labels
        for rank, voter in enumerate(trial.voters):
            place = trial.against.index(voter)
            own = keys[place]
            before = sum([key <= own for key in keys[:place]]) + sum([key < own for key in keys[place + 1 :]])
            confirm(before == rank, f"sample {trial.sample + 1} has other neighbours")
        cast = [labels[voter] for voter in trial.voters]
        commonest = {label for label in cast if cast.count(label) == max(map(cast.count, cast))}
        is_elected = len(commonest) > 1 if trial.decision is None else trial.decision in commonest
        confirm(is_elected, f"the vote on sample {trial.sample + 1} differs")


def _only(samples: Samples, kept: Sequence[int]) -> Samples:
    return replace(
        samples, points=tuple(samples.points[i] for i in kept), labels=tuple(samples.labels[i] for i in kept)
    )
