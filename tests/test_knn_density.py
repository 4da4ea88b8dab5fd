"""Nearest-neighbour density estimates against SciPy, with cases worked by hand."""

import random
from fractions import Fraction

import numpy as np
import pytest
import sympy
from generators import points
from scipy.spatial import KDTree
from scipy.special import gamma

import solver

X = sympy.Symbol("x")
LINE = {"kind": "knn-density", "samples": [1, 3, 8]}


def by_scipy(samples, k, queries):
    radii, d = KDTree(samples).query(queries, [k])[0][:, 0], len(samples[0])
    with np.errstate(divide="ignore"):
        return k * gamma(d / 2 + 1) / (len(samples) * np.pi ** (d / 2) * radii**d)


@pytest.mark.parametrize("seed", range(18))
def test_the_estimate_is_scipys_in_any_dimension(seed):
    rng, dimension = random.Random(seed), seed % 6 + 1
    samples, queries, k = points(rng, 7, dimension, 0, seed % 4 == 1), points(rng, 3, dimension), rng.randint(1, 7)
    found = solver.solve(LINE | {"samples": samples, "query": queries, "k": k}).values["density"]
    assert list(map(float, found)) == pytest.approx(by_scipy(samples, k, queries))


@pytest.mark.parametrize("seed", range(20))
def test_the_formula_is_scipys_estimate_all_along_the_line_with_repeated_samples_too(seed):
    rng = random.Random(seed)
    samples = points(rng, rng.randint(1, 9), 1)
    k = rng.randint(1, min(len(samples), 4))
    formula = solver.solve(LINE | {"samples": samples, "k": k}).values["formula"]
    xs = np.arange(-6, 6, 0.25) + 0.01
    assert sympy.lambdify(X, formula)(xs) == pytest.approx(by_scipy(samples, k, xs[:, None]))


def test_a_ball_with_no_volume_is_explained_and_may_be_answered():
    problem = LINE | {"query": [3, 4]}
    solution = solver.solve(problem)
    assert solution.values["density"] == [sympy.oo, Fraction(1, 6)]
    assert "shrinks to a point" in " ".join(solution.render("text").split())
    for text, verdicts in {"inf, 1/6": ["correct"] * 2, "0, ∞": ["wrong"] * 2}.items():
        report = solver.check(problem, {"density": text})
        assert [line.verdict for line in report.lines] == verdicts
        assert report.render("text")


def test_a_tie_on_the_edge_leaves_the_estimate_alone_and_either_neighbour_is_right():
    problem = LINE | {"query": 2}
    assert solver.solve(problem).values["density"] == [Fraction(1, 6)]
    assert "equally far" in solver.solve(problem).render("text")
    assert [line.verdict for line in solver.check(problem, {"density": "1/6"}).lines] == ["correct"]
    assert solver.check(problem, {"neighbors": "2"}).first_error is None


def test_symbols_stay_in_the_estimate():
    a, problem = sympy.Symbol("a"), LINE | {"samples": [0, "a", "4a"], "k": 2, "symbols": {"a": "positive"}}
    assert solver.solve(problem | {"query": "-a"}).values["density"] == [1 / (6 * a)]
    assert solver.solve(problem).values["formula"].subs({a: 1, X: 3}) == Fraction(1, 6)


def test_in_a_plane_there_is_no_formula_but_a_figure():
    solution = solver.solve(LINE | {"samples": [[0, 0], [1, 2], [3, 1]], "k": 2})
    assert solution.values["formula"] is None
    assert "<svg" in solution.render("html")


@pytest.mark.parametrize(("k", "message"), [(4, "only 3 samples"), (0, "out of range"), (1.5, "out of range")])
def test_an_impossible_k_is_refused(k, message):
    with pytest.raises(solver.ProblemError, match=message) as refusal:
        solver.solve(LINE | {"k": k})
    assert refusal.value.place.field == "k"


def test_a_slip_in_the_radius_is_followed_through_and_a_half_length_is_named():
    problem = LINE | {"k": 2, "query": 6}
    report = solver.check(problem, {"radius": "5", "volume": "10", "density": "1/15"})
    assert [line.verdict for line in report.lines] == ["wrong", "follows", "follows"]
    assert solver.check(problem, {"density": "2/9"}).lines[0].mistakes == ("radius-for-volume",)


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (
            "1/(3|x-3|) for x < 2; 1/(3x - 3) for 2 < x < 4.5; 2/(48 - 6x) for 4.5 < x < 5.5; 1/(3|3-x|) otherwise",
            "correct",
        ),
        ("1/(3|x-3|) for x < 2; 1/(3x - 3) for 2 < x < 5.5; 1/(3|3-x|) otherwise", "wrong"),
    ],
)
def test_any_form_of_the_pieces_is_accepted(text, verdict):
    assert [line.verdict for line in solver.check(LINE | {"k": 2}, {"formula": text}).lines] == [verdict]
