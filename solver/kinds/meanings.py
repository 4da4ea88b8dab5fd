"""What a value stands for, which decides how it may be written and which other forms of it are as good."""

from enum import Enum, auto


class Meaning(Enum):
    NUMBER = auto()
    """A number, a formula, a vector or a matrix, with no freedom but its form."""
    RATE = auto()
    """A number, or None for 0/0."""
    DIRECTION = auto()
    """A vector, up to any factor."""
    FUNCTION = auto()
    """A decision function, up to a positive factor."""
    BOUNDARIES = auto()
    """Functions that are set to zero, each up to any factor, in any order."""
    INEQUALITIES = auto()
    """For each region, the functions that are positive in it: each up to a positive factor, in any order."""
    PIECEWISE = auto()
    """A formula that may have cases."""
    PROPORTIONS = auto()
    """A list that is only compared within itself, so up to one positive factor."""
    CUTS = auto()
    """Points on a line, in any order."""
    ONE_OF_MANY = auto()
    """Any value that passes the test which the solver gives to `Recorder.admit`."""
    DECISION = auto()
    REGIONS = auto()
    """A decision for each stretch between the cuts."""
    TRUTH = auto()
    TALLY = auto()
    """Counts that share one total."""
    RANKING = auto()
    """Sample numbers in order."""
    SAMPLE_SET = auto()
    """Sample numbers in any order."""
    PARTITION = auto()
    """A list of clusters in any order, each a list of sample numbers in any order."""

    @property
    def signs(self) -> tuple[int, ...]:
        """Those of the factors that change nothing."""
        if self in (Meaning.DIRECTION, Meaning.BOUNDARIES):
            return (1, -1)
        return (1,) if self in (Meaning.FUNCTION, Meaning.INEQUALITIES, Meaning.PROPORTIONS) else ()

    @property
    def is_function(self) -> bool:
        return self in (Meaning.FUNCTION, Meaning.BOUNDARIES)

    @property
    def has_any_length(self) -> bool:
        """Whether finding how many entries there are is part of the task."""
        return self in (Meaning.CUTS, Meaning.REGIONS, Meaning.BOUNDARIES, Meaning.SAMPLE_SET)

    @property
    def is_one_list(self) -> bool:
        """Whether the entries are right or wrong only together."""
        return self in (Meaning.PROPORTIONS, Meaning.TALLY, Meaning.RANKING, Meaning.SAMPLE_SET)


USUAL_MEANINGS = {
    "g": Meaning.FUNCTION,
    "boundaries": Meaning.BOUNDARIES,
    "thresholds": Meaning.CUTS,
    "regions": Meaning.REGIONS,
    "decisions": Meaning.DECISION,
    "risks": Meaning.PROPORTIONS,
    "converged": Meaning.TRUTH,
    "votes": Meaning.TALLY,
    "neighbors": Meaning.RANKING,
    "training_errors": Meaning.SAMPLE_SET,
}
