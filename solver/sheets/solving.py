"""Reading, solving and checking one part, with every fault given its place in the file."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from solver.errors import Place, ProblemError, located
from solver.exact.deadline import bounded
from solver.kinds.base import Problem
from solver.sheets.loading import FIGURE, Paper, Part
from solver.spec.samples import FORMS
from solver.steps.recorder import Recorder

Result = TypeVar("Result")


@dataclass(frozen=True)
class Solved:
    part: Part
    problem: Problem[Any, Any]
    work: Recorder
    outcome: Any
    checks: Any
    answers: list[str]


def solve_part(part: Part) -> Solved:
    return guarded(part, lambda: _checked(worked(part)))


def _checked(solved: Solved) -> Solved:
    return replace(solved, checks=solved.problem.check(solved.work, solved.outcome))


def worked(part: Part, recorder: Callable[[Collection[str]], Recorder] = Recorder) -> Solved:
    """Without the closing check."""
    problem = part.kind.read(part.fields)
    answers = [name for name in part.ask or problem.answers() if name != FIGURE]
    work = recorder(problem.needed_for(answers or problem.answers()))
    outcome = problem.solve(work)
    if missing := [name for name in answers if name not in work.values]:
        mend = f"It depends on another field: see `solver kinds {problem.name}`."
        mend += f" This problem has {', '.join(work.values)}." if work.values else ""
        raise part.fields.error("ask", f"this problem has no value {missing[0]}", mend)
    return Solved(part, problem, work, outcome, None, answers)


def guarded(part: Part, job: Callable[[], Result]) -> Result:
    """Do a job on this part within the time limit."""
    fields = part.fields
    try:
        return bounded(job)
    except ProblemError as error:
        # A solver blames "classes" for the samples, in whichever form they were given.
        field = next((form for form in FORMS if form in fields), "") if error.field == "classes" else error.field
        error.place = error.place or fields.place_of(field)
        raise


def in_time(paper: Paper, job: Callable[[], Result]) -> Result:
    """Do a job on a whole sheet within the time of all its parts."""
    with located(Place(paper.file)):
        return bounded(job, sum(len(question.parts) for question in paper.questions))
