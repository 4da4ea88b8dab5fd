"""The time is made to run out at chosen calls. What comes of it is the right answer, a refusal or `undecided`."""

import csv
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from math import exp, log, pi, sqrt
from random import Random

import mpmath
import pytest
import sympy
from marked import FISHER, KNN, THRESHOLD
from scipy import integrate, optimize, stats

import solver
from solver import limits
from solver.checking import marking
from solver.exact import deadline

TRIALS = 8
# 4 ln(1/x) x against 2x on (0, 1): they cross at e^(-1/2), and the first needs SymPy's antiderivative.
AWKWARD = {
    "kind": "bayes-threshold",
    "densities": [{"pdf": "-4x ln(x)", "support": [0, 1]}, {"pdf": "2x", "support": [0, 1]}],
}
# Sw[2,2] is 4, not 5. From it, det = 41, w = (-17, 2)/41, and y0 = w·(4, 2.5) = -63/41.
SLIP = {"m1": "2, 2", "Sw": "[10 3; 3 5]", "w": "-17/41, 2/41", "y0": "-63/41"}
VERDICTS = {"m1": "correct", "Sw": "wrong", "w": "follows", "y0": "follows"}


class Clock:
    """Stands in for the watching thread, and counts calls in place of seconds."""

    def __init__(self, monkeypatch):
        self.deadlines = []
        monkeypatch.setattr(deadline, "_watch", lambda *watched: self.deadlines.append(watched))

    def run(self, job, *, expires_at=None, inner=False):
        """Its result or our error, and how many calls it made under the limit for a part, or under a shorter one."""
        calls = 0

        def count(frame, event, _):
            nonlocal calls
            if event == "call" and frame.f_globals is not vars(deadline):
                self.deadlines[:] = [own for own in self.deadlines if own[1].locked()]
                for *_, interrupt in [own for own in self.deadlines if (own[0] < limits.SECONDS) == inner][:1]:
                    calls += 1
                    if calls == expires_at:
                        interrupt()

        forget_everything()
        hook, sys.unraisablehook = sys.unraisablehook, lambda _: None  # it may fall in a generator that is being closed
        sys.setprofile(count)
        try:
            return job(), calls
        except solver.ProblemError as error:
            assert "longer than the limit" in error.cause
            return None, calls
        finally:
            sys.setprofile(None)
            sys.unraisablehook = hook

    def outcomes(self, job, *, inner=False, trials=TRIALS):
        """Each after the time ran out somewhere, with that of the next run, on whatever was left in the caches."""
        job()  # which imports what it needs
        _, calls = self.run(job, inner=inner)
        for call in Random(0).sample(range(1, calls), trials):
            yield self.run(job, expires_at=call, inner=inner)[0], job()
            assert mpmath.mp.prec == 53 and sympy.S.One + sympy.Add(1, 1) is sympy.Integer(3)


def forget_everything():
    sympy.core.cache.clear_cache()
    for module in [module for name, module in sys.modules.items() if name.startswith(("solver.exact", "solver.kinds"))]:
        for function in vars(module).values():
            if hasattr(function, "cache_info"):
                function.cache_clear()


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.fixture(params=["main", "thread"])
def listed(request):
    with ThreadPoolExecutor(1) as pool:
        yield list if request.param == "main" else lambda outcomes: pool.submit(list, outcomes).result()


def threshold_and_error(problem):
    solution = solver.solve(problem)
    solution.render("json"), solution.render()
    return float(solution.values["thresholds"][0]), float(solution.values["error"])


def test_in_solving_and_writing_it_gives_a_refusal_and_spoils_nothing(clock, listed):
    cut, sd = (1 - log(2)) / 2, sqrt(1 / 2)
    right = pytest.approx((cut, (stats.norm.sf(cut, 0, sd) + stats.norm.cdf(cut, 1, sd)) / 2), rel=1e-12)
    outcomes = listed(clock.outcomes(lambda: threshold_and_error(THRESHOLD)))
    assert all(first in (None, right) and then == right for first, then in outcomes)
    assert sum(first is None for first, _ in outcomes) > TRIALS / 2


def test_an_antiderivative_that_takes_too_long_gives_the_same_numbers(clock, listed):
    cut = exp(-1 / 2)
    right = pytest.approx((cut, (integrate.quad(lambda x: -4 * x * log(x), cut, 1)[0] + cut**2) / 2), rel=1e-10)
    assert listed(clock.outcomes(lambda: threshold_and_error(AWKWARD), inner=True, trials=3)) == [(right, right)] * 3


def test_a_likelihood_equation_that_takes_too_long_gives_the_same_estimate(clock):
    samples = [1, 2, 4]
    problem = {"kind": "estimate", "pdf": "x/t^2 e^(-x^2/(2t^2))", "support": "[0, inf]", "parameter": "t"}
    best = optimize.minimize_scalar(lambda t: -stats.rayleigh.logpdf(samples, scale=t).sum(), (1, 2, 3))
    right = pytest.approx(best.x, rel=1e-6)

    def estimate():
        return float(solver.solve(problem | {"samples": samples}).values["t"])

    assert list(clock.outcomes(estimate, inner=True, trials=3)) == [(right, right)] * 3


def test_in_screening_it_stops_the_exam_and_never_changes_a_variant(clock, listed, tmp_path):
    def variants():
        solver.build_exam(KNN | {"vary": True}, tmp_path, variants=2, format="json", only="keys", force=True)
        return [path.read_bytes() for path in sorted(tmp_path.glob("0*/*"))]

    untimed = variants()
    outcomes = listed(clock.outcomes(variants, trials=6))
    assert all(first in (None, untimed) and then == untimed for first, then in outcomes)
    assert any(first is None for first, _ in outcomes)


@pytest.mark.parametrize("inner", [False, True], ids=["the part", "one line"])
def test_in_marking_it_never_gives_wrong_or_takes_marks_away(inner, clock, listed):
    solution = solver.solve(FISHER)
    work = SLIP | {"Sw": "[10 3; 3 sqrt(25)]"}
    earned = solution.check(work).marks

    def marked():
        report = solution.check(work)
        return {line.name.partition("[")[0]: line.verdict for line in report.lines}, report.marks, report.render("json")

    outcomes = listed(clock.outcomes(marked, inner=inner, trials=2 * TRIALS))
    for (verdicts, marks, text), then in (outcome for outcome in outcomes if outcome[0]):
        assert then[:2] == (VERDICTS, earned)
        assert all(verdict in (VERDICTS[name], "undecided", "unreadable") for name, verdict in verdicts.items())
        assert (verdicts, marks) == (VERDICTS, earned) or (marks == 0 and '"by_hand": 0' not in text)
    assert any(first and first[0] != VERDICTS for first, _ in outcomes)


def spin(*_):
    while True:
        pass


def test_a_slip_in_a_part_that_ran_out_of_time_is_not_wrong_again_in_the_next(monkeypatch, check_text):
    judges = iter([lambda key, claims: list(map(marking.too_long, claims)), marking.judge])
    monkeypatch.setattr(marking, "judge", lambda key, claims: next(judges)(key, claims))
    report = check_text(FISHER | {"parts": [{"ask": "Sw"}, {"ask": "w"}]}, "(a)\nSw: [10 3; 3 5]\n(b)\nSw: [10 3; 3 5]")
    assert [line.verdict for line in report.lines] == ["undecided"] * 2


def test_the_table_of_marks_leaves_open_what_ran_out_of_time(monkeypatch, tmp_path):
    solver.build_exam({"problems": [FISHER | {"marks": 6}, KNN | {"marks": 2}]}, tmp_path / "exam", format="text")
    (tmp_path / "001.txt").write_text("Problem 1\nSw: [10 3; 3 5]\nProblem 2\ndecisions: 1\n")

    def too_slow(*_):
        raise TimeoutError

    monkeypatch.setattr("solver.checking.judging._Marker.if_right", too_slow)
    solver.grade(tmp_path / "exam", tmp_path / "001.txt", tmp_path / "marks")
    _, row = csv.reader((tmp_path / "marks" / "marks.csv").read_text(encoding="utf-8-sig").splitlines())
    assert row[3:6] == ["", "2", ""] and "took too long for 1," in row[-1]


@pytest.mark.parametrize("then", [lambda: pi, lambda: 1 / 0])
def test_nothing_is_trusted_after_a_library_has_swallowed_the_interruption(then):
    def swallowing():
        with suppress(BaseException):
            spin()
        return then()

    with pytest.raises(TimeoutError):
        deadline.within(0.01, swallowing)


def test_sympy_evaluates_again_after_it_was_interrupted_while_it_did_not():
    with pytest.raises(TimeoutError):
        deadline.within(0.05, lambda: spin(sympy.evaluate(False).__enter__()))
    assert sympy.Add(1, 1) == 2


@pytest.mark.parametrize(
    "slow",
    [
        "solver.sheets.loading._question",
        "solver.variants.family.Draw",
        "solver.export.data.for_python",
        "solver.export.worksheet.blank_work",
        "solver.export.data.as_json",
        "solver.sheets.composing.Composer.document",
        "solver.export.rendering.render",
    ],
)
def test_no_stage_is_without_a_limit(slow, monkeypatch):
    def expire(*_):
        *_, innermost = (interrupt for _, running, interrupt in deadlines if running.locked())
        innermost()

    deadlines = Clock(monkeypatch).deadlines
    monkeypatch.setattr(slow, expire)
    with pytest.raises(solver.ProblemError, match="longer than the limit"):
        solution = solver.solve(KNN | {"query": ["a", 0], "draw": {"a": "1..2"}})
        solution.values, solution.worksheet(), solution.render("json"), solution.render()
