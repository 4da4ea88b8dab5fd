"""Variants of an error rate: other samples, with about as many errors and as much work in the folds."""

from solver.kinds import sheet_type, variety_type
from solver.kinds.base_variants import Drawer, SampleVariety, Traits
from solver.kinds.clouds import Groups
from solver.kinds.evaluation.counting import Trial
from solver.kinds.evaluation.digest import by_other_tie_rules, digest, level_at_the_cut
from solver.kinds.evaluation.error_rate import ErrorRate
from solver.kinds.fresh import Dice
from solver.steps.recorder import Recorder


class ErrorRateVariety(SampleVariety[ErrorRate, list[Trial]]):
    FIELDS = ("classes", "samples")
    COST = 3

    def drawers(self) -> dict[str, Drawer]:
        if not self.example.samples.has_categories:
            return super().drawers()
        classifier = self.example.classifier
        return variety_type(classifier.name)(classifier, self.example.runs[0].work, self.fields).drawers()

    def fresh_groups(self, dice: Dice) -> Groups:
        """Half of them keep the example's pattern, since few stirred ones train as quickly in every fold."""
        if dice.between(0, 1):
            return self.cloud.stirred(dice, self.cloud.shift(dice), around=self.cloud.turned(dice))
        return self.cloud.moved(dice, together=True) if dice.between(0, 1) else super().fresh_groups(dice)

    def traits(self, problem: ErrorRate, work: Recorder, outcome: list[Trial]) -> Traits:
        runs, points = problem.runs, problem.samples.points
        found = digest(runs, sheet_type(problem.classifier.name).BY_QUERY)
        errors, steps, usual = sum(trial.is_wrong for trial in outcome), _steps(problem), _steps(self.example)
        return Traits(
            counts={"errors": errors},
            form={"presence of errors": errors > 0, "convergence": any(own.is_unfinished for own in runs)},
            flaws={
                "two samples at one point": len(set(points)) < len(points),
                "a sample with no decision": any(trial.decision is None for trial in outcome),
                "equal distances among the nearest": any(
                    level_at_the_cut(own, q, found) for own in runs for q in range(len(own.fold.tested))
                ),
                "a tie": any(by_other_tie_rules(problem.classifier, own) for own in runs),
                "far more or fewer steps in the folds": 2 * min(steps, usual) < max(steps, usual),
            },
        )


def _steps(problem: ErrorRate) -> int:
    return sum(len(list(own.work)) for own in problem.runs)


VARIETY = ErrorRateVariety
