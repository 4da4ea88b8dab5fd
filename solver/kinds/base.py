"""What every kind provides: its fields, its solver and its closing check."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from solver import limits
from solver.exact.compare import sign
from solver.exact.values import Scalar, Vector
from solver.kinds.meanings import USUAL_MEANINGS, Meaning
from solver.spec.fields import WORD_FIELDS, Field, Fields, choice
from solver.spec.samples import Samples, is_labelled, read_samples, read_unlabelled
from solver.steps.recorder import Recorder

Outcome = TypeVar("Outcome")
Checks = TypeVar("Checks")

TIES = choice("ties", "none", "lowest", "highest")


class Mistake(NamedTuple):
    """A classic mistake: the problem that the student solved instead, or a switch that `Recorder.errs` turns on."""

    id: str
    problem: "Problem[Any, Any] | None" = None
    convention: str = ""
    """The field and value that select it, where another textbook does it so."""
    switch: str = ""
    """By default the id, where no other problem is given."""
    is_rare: bool = False
    """A rare form of a mistake is named in a student's work, but a key does not list it and a variant may hide it."""


class Problem(ABC, Generic[Outcome, Checks]):
    name: ClassVar[str]
    FIELDS: ClassVar[tuple[Field, ...]]
    VALUES: ClassVar[Mapping[str, str]]
    """Every value that the solver may record, with the names of those it is worked from, separated by spaces."""
    MEANINGS: ClassVar[Mapping[str, Meaning]] = USUAL_MEANINGS
    RECALLED: ClassVar[Mapping[str, str]] = {}
    """The values that only `Recorder.recall` sees, each with the value that it repeats."""
    NUMBERED: ClassVar[Mapping[str, str]] = {}
    """Names such as w(#) that a student's work may take further than the sheet does, each with its list."""
    POLYNOMIALS: ClassVar[tuple[str, ...]] = ()
    """The lists of coefficients, from a leading 1 down, that may be written as a polynomial in λ."""
    TRIANGLES: ClassVar[tuple[str, ...]] = ()
    """The values that are matrices of distances, or lists of them, which a student may write as triangles."""
    BY_CLUSTER: ClassVar[Mapping[str, str]] = {}
    """The values, in order, with an entry for each cluster, each with the partition that it is of."""

    @classmethod
    @abstractmethod
    def read(cls, fields: Fields) -> Self: ...

    @abstractmethod
    def answers(self) -> list[str]:
        """The values that the question wants unless `ask` says otherwise."""

    @abstractmethod
    def solve(self, work: Recorder) -> Outcome:
        """Record every value, and return whatever else the sheet has to tell."""

    @abstractmethod
    def check(self, work: Recorder, outcome: Outcome) -> Checks:
        """Reach the results by another route, and raise CheckFailedError if they differ."""

    @property
    def decision_names(self) -> Sequence[str]:
        """The classes, and then any further decisions such as a reject."""
        return ()

    @property
    def variables(self) -> Vector:
        """Those that its functions are written in."""
        return ()

    def phi(self, u: Vector) -> Scalar | None:
        """The function that its question names φ, if it has one. A student's formula may use it."""
        return None

    @property
    def work_letters(self) -> Mapping[str, Scalar]:
        """Its own letters for a student's formulas, which the wording `work_letters` explains on the worksheet."""
        return {}

    def other_names(self) -> Mapping[str, str]:
        """What else a student may call a value, such as d21 for d1,2. Both are spelled without braces."""
        return {}

    def in_work_letters(self, text: str) -> str:
        """A student's formula, with those letters in place of any notation that the grammar lacks."""
        return text

    def mistakes(self) -> Iterator[Mistake]:
        """The classic mistakes that could be made on this problem, the commonest first."""
        yield from ()

    def short_form(self, name: str) -> Sequence[int]:
        """The entries that some textbooks give of this vector, where they keep the rest apart."""
        return ()

    def value_at_query(self, name: str) -> tuple[Any, ...]:
        """Of a function, the list that holds its values at the queries, and its position in each entry."""
        return ()

    def merit(self, name: str, value: Any) -> str | None:
        """The key of a sentence that says what is right about this wrong value, if anything is."""
        return None

    def as_chosen(self, written: Mapping[tuple[Any, ...], Any]) -> Self:
        """With its free choices, such as an eigenvector's sign, made as in these entries of a student's work."""
        return self

    def is_one_of_many(self, name: str, work: Recorder) -> bool:
        """Whether no convention singles out this value, so that an online question cannot mark it."""
        return self.MEANINGS.get(name) is Meaning.ONE_OF_MANY

    def conventions(self, field: str, mistake: str = "") -> Iterator[Mistake]:
        """This problem with each other choice for a field."""
        for option in next(declared for declared in self.FIELDS if declared.name == field).choices:
            if option != getattr(self, field):
                other = replace(self, **{field: option})  # type: ignore[type-var]
                yield Mistake(mistake or field, other, f"{field}: {option}")

    @classmethod
    def value_names(cls, fields: Fields) -> list[str]:
        """Those that `ask` and `require` may use. A kind whose author names a value adds it here, and to `sources`."""
        return list(cls.VALUES)

    @classmethod
    def letters(cls, fields: Fields) -> Mapping[str, Scalar]:
        """Those that its fields may hold: the declared symbols, and any that another field names."""
        return fields.read.symbols

    @classmethod
    def word_fields(cls, fields: Fields) -> Sequence[str]:
        """Those in which a letter is never a drawn name."""
        return WORD_FIELDS

    @classmethod
    def samples_in(cls, fields: Fields) -> Samples:
        """Its samples, read without its other fields."""
        return read_samples(fields) if is_labelled(fields) else read_unlabelled(fields)

    def needed_for(self, names: Iterable[str]) -> set[str]:
        needed = set(names)
        while more := {source for name in needed for source in self.sources(name)} - needed:
            needed |= more
        return needed

    def sources(self, name: str) -> list[str]:
        """The values that this one is directly worked from."""
        repeats = [other for other, repeated in self.RECALLED.items() if repeated == name]
        return [self.RECALLED[name]] if name in self.RECALLED else self.VALUES.get(name, "").split() + repeats


def for_each_class(values: Mapping[str, str]) -> dict[str, str]:
    """For VALUES: m# is m1, m2 and so on. Among its sources # is its own number, and among any other's every number."""
    numbers = [str(number + 1) for number in range(limits.CLASSES)]

    def numbered(sources: str, own: Sequence[str]) -> str:
        return " ".join(dict.fromkeys(source.replace("#", n) for source in sources.split() for n in own))

    return {
        name.replace("#", n): numbered(sources, [n] if "#" in name else numbers)
        for name, sources in values.items()
        for n in (numbers if "#" in name else numbers[:1])
    }


class SampleProblem(Problem[Outcome, Checks]):
    """For the kinds that start from labelled samples.

    A classifier is a frozen dataclass that holds nothing worked out from its samples, so that `error-rate` can put
    others in their place, and it records `decisions`.
    """

    NEEDS_EVERY_CLASS: ClassVar[bool] = True
    """Whether it cannot be trained while a class has no samples."""

    samples: Samples

    def trained_on(self, kept: Sequence[int], queries: Sequence[Vector]) -> Self:
        """With only these of its samples. A kind whose options number or count the samples adapts or refuses them."""
        points, labels = tuple(self.samples.points[i] for i in kept), tuple(self.samples.labels[i] for i in kept)
        samples = replace(self.samples, points=points, labels=labels, queries=tuple(queries))
        return replace(self, samples=samples)  # type: ignore[type-var]

    @property
    def decision_names(self) -> Sequence[str]:
        return self.samples.names

    @property
    def variables(self) -> Vector:
        return self.samples.variables


def break_tie(best: Sequence[int], ties: str) -> int | None:
    """The class that wins, out of those that are equally good, in ascending order."""
    if len(best) == 1 or ties == "lowest":
        return best[0]
    return best[-1] if ties == "highest" else None


def side_of(score: Scalar, ties: str) -> int | None:
    """The first class for a positive score and the second for a negative one."""
    return break_tie({1: [0], -1: [1], 0: [0, 1]}[sign(score)], ties)


def name_of(decision: int | None, names: Sequence[str]) -> str | None:
    return None if decision is None else names[decision]
