"""What a table shows of each fold, found from what the classifier's kind declares of its values."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from solver.errors import ProblemError
from solver.exact.compare import compare
from solver.exact.values import Scalar, scalars
from solver.kinds.evaluation.folds import Classifier, Run, run
from solver.kinds.meanings import Meaning
from solver.steps.recorder import Key

_MOST_NUMBERS = 36
"""In one fold's row."""
_MOST_PER_CLASS = 6


class Digest(NamedTuple):
    model: Run
    """A fold that has all of these values. One whose training leaves nothing to classify with has fewer."""
    trained: list[Key]
    """The values that training gives."""
    ranking: str | None
    """Each tested sample's nearest samples, where the classifier has such."""
    ranked_by: str | None
    tested: list[str]
    """The other values that each tested sample has, which are one number or one for each class."""


def meaning(own: Run, name: str) -> Meaning:
    return own.classifier.MEANINGS.get(name, Meaning.NUMBER)


def digest(runs: Sequence[Run], by_query: Sequence[str]) -> Digest:
    first = max(runs, key=lambda own: sum(bool(own.work.values.get(name)) for name in by_query))
    classifier, values = first.classifier, first.work.values
    needed = [name for name in values if name in first.work.needed]
    of_queries = [name for name in needed if name in by_query and name not in ("mapped", "decisions") and values[name]]

    ranking = next((name for name in of_queries if meaning(first, name) is Meaning.RANKING), None)
    of_samples = [name for name in of_queries if ranking and name in classifier.needed_for([ranking])]
    ranked_by = next((name for name in of_samples if name != ranking and _is_by_sample(first, name)), None)
    classes = min(len(classifier.decision_names), _MOST_PER_CLASS)
    tested = [
        name
        for name in of_queries
        if name not in of_samples
        and (not isinstance(entry := values[name][0], list) or len(entry) == len(scalars(entry)) <= classes)
    ]

    trained = {name: _trained_keys(runs, name) for name in needed if name not in by_query}
    direct = {source for name in (*of_queries, "decisions") for source in classifier.sources(name)}
    return Digest(first, _as_many_as_fit(first, trained, direct), ranking, ranked_by, tested)


def _as_many_as_fit(own: Run, trained: dict[str, list[Key]], direct: set[str]) -> list[Key]:
    """Those that the tests use, and then the others from the first on. m1 and m2 come together or not at all."""
    groups: dict[str, list[str]] = {"": []}
    for name in trained:
        groups.setdefault("" if name in direct else re.sub(r"\d", "", name), []).append(name)
    chosen, room = [], _MOST_NUMBERS
    for names in groups.values():
        room -= sum(len(scalars(own.work[key].value)) for name in names for key in trained[name])
        if room < 0:
            break
        chosen += names
    return [key for name, keys in trained.items() if name in chosen for key in keys]


def _trained_keys(runs: Sequence[Run], name: str) -> list[Key]:
    """Those of a single value, or of a list with entries for each class, unless it is the same in every fold."""
    first, classes = runs[0], range(len(runs[0].classifier.samples.names))
    values = [own.work.values.get(name) for own in runs]
    if values.count(values[0]) == len(values):
        return []
    keys: list[Key] = [name]
    if name not in first.work:
        is_by_class = all(len(value or ()) == len(classes) for value in values) and len(first.fold.training) > len(
            classes
        )
        is_listed = is_by_class and name not in first.work.unbounded
        keys = [step.key for step in first.work if is_listed and step.key[0] == name]
    is_a_set = meaning(first, name) is Meaning.SAMPLE_SET
    return [key for key in keys if all(key in own.work for own in runs) and (is_a_set or first.work[key].name)]


def _measured(own: Run, name: str) -> Sequence[int]:
    """The numbers of the samples that a list of distances is for: all, unless it is worked from a set of some."""
    sources = [name]
    for source in sources:
        if meaning(own, source) is Meaning.SAMPLE_SET:
            return list(own.work.values[source])
        sources += [earlier for earlier in own.classifier.sources(source) if earlier not in sources]
    return range(1, len(own.fold.training) + 1)


def _is_by_sample(own: Run, name: str) -> bool:
    return len(scalars(own.work.values[name][0])) == len(_measured(own, name))


def distances_of(own: Run, q: int, name: str) -> dict[int, Scalar]:
    return dict(zip(_measured(own, name), own.work.values[name][q], strict=True))


def level_at_the_cut(own: Run, q: int, found: Digest) -> tuple[list[int], list[int]] | None:
    """The numbers of those taken and those passed over, where samples of several classes tie for the last place."""
    if not (found.ranking and found.ranked_by and own.work.values.get(found.ranking)):
        return None
    numbers, distances = own.work.values[found.ranking][q], distances_of(own, q, found.ranked_by)
    level = [n for n, distance in distances.items() if compare(distance, distances[numbers[-1]]) == 0]
    taken, passed = [n for n in level if n in numbers], [n for n in level if n not in numbers]
    return (taken, passed) if passed and len({own.classifier.samples.labels[n - 1] for n in level}) > 1 else None


def by_other_tie_rules(classifier: Classifier, own: Run) -> dict[int, list[str]]:
    """For each query, the other classes that another rule for ties would give it."""
    values: dict[str, Any] = own.work.values
    tallies = [votes for name in values if meaning(own, name) is Meaning.TALLY for votes in values[name]]
    ties = getattr(classifier, "ties", "none")
    if ties == "none" or (tallies and all(votes.count(max(votes)) == 1 for votes in tallies)):
        return {}
    others: dict[int, list[str]] = {}
    for rule in (rule for rule in ("lowest", "highest") if rule != ties):
        with suppress(ProblemError):
            again = run(replace(classifier, ties=rule), own.fold, in_full=False)  # type: ignore[type-var]
            for q, (ours, theirs) in enumerate(zip(values["decisions"], again.work.values["decisions"], strict=True)):
                if theirs is not None and theirs not in (ours, *others.get(q, ())):
                    others.setdefault(q, []).append(theirs)
    return others
