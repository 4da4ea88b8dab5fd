"""Variants of a confusion matrix: as many samples of the same classes, with about as many wrong predictions."""

from functools import cached_property

from solver.kinds.base_variants import Drawer, Draws, Traits, Variety
from solver.kinds.evaluation.confusion import RATES, Confusion
from solver.spec.labels import read_labels
from solver.steps.recorder import Recorder


class ConfusionVariety(Variety[Confusion, None]):
    FIELDS = ("labels", "predicted")

    def drawers(self) -> dict[str, Drawer]:
        return {"labels": self.labels, "predicted": self.predicted}

    @cached_property
    def spellings(self) -> dict[int, str]:
        """Each class as the author typed it, which `names` may call otherwise."""
        trials, (labels, predicted) = self.example.trials, (read_labels(self.fields[name]) for name in self.FIELDS)
        typed = zip([*(t.decision for t in trials), *(t.label for t in trials)], [*predicted, *labels], strict=True)
        return {label: node.text for label, node in typed if label is not None}

    def labels(self, draws: Draws) -> list[str]:
        """A sample or two changes its class. Labels that were sorted stay so."""
        dice, example = draws.dice("labels"), [trial.label for trial in self.example.trials]
        labels = list(example)
        for _ in range(dice.between(0, 1 + len(labels) // 10)):
            i = dice.between(0, len(labels) - 1)
            if labels.count(labels[i]) > 1:
                labels[i] = dice.pick(example)
        is_sorted = example == sorted(example, key=example.index)
        return [self.spellings[i] for i in (sorted(labels, key=example.index) if is_sorted else dice.shuffled(labels))]

    def predicted(self, draws: Draws) -> list[str | None]:
        dice, trials = draws.dice("predicted"), self.example.trials
        predicted: list[str | None] = list(draws.fresh.get("labels") or (self.spellings[t.label] for t in trials))
        wrong = max(sum(trial.is_wrong for trial in trials) + dice.between(-1, 1), 0)
        undecided = sum(trial.decision is None for trial in trials)
        for position, i in enumerate(dice.shuffled(range(len(trials)))[:wrong]):
            others = [name for name in self.spellings.values() if name != predicted[i]]
            predicted[i] = None if position < undecided else dice.pick(others)
        return predicted

    def traits(self, problem: Confusion, work: Recorder, outcome: None) -> Traits:
        rates = [rate for name in RATES for rate in work.values[name]]
        return Traits(
            counts={"wrong predictions": sum(trial.is_wrong for trial in problem.trials)},
            form={
                "set of classes": frozenset(problem.names),
                "number of undefined rates": rates.count(None),
                "number of samples with no decision": sum(trial.decision is None for trial in problem.trials),
            },
            flaws={"no error": work.values["error"] == 0, "a rate of 0": 0 in rates},
        )


VARIETY = ConfusionVariety
