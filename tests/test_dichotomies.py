"""Linear dichotomies against a linear programme for each labelling, and counts from the literature."""

from itertools import product

import numpy as np
import pytest
import sympy
from examples import drawn, solved
from marked import mistakes, verdicts
from scipy.optimize import linprog

import solver

KIND = {"kind": "dichotomies"}
FIVE = KIND | {"points": 5, "dimension": 2}  # 2(1 + 4 + 6) = 22 of 32
HEXAGON = [[1, 0], [-1, 0], *([x, y] for x in ("1/2", "-1/2") for y in ("sqrt(3)/2", "-sqrt(3)/2"))]


def by_brute_force(points, bias):
    rows = points if bias == "none" else np.c_[points, np.ones(len(points))]
    signed = (rows * np.array([1, *signs])[:, None] for signs in product((1, -1), repeat=len(rows) - 1))
    return 2 * sum(linprog(0 * rows[0], -own, -np.ones(len(rows)), bounds=(None, None)).success for own in signed)


@pytest.mark.parametrize("seed", range(40))
def test_the_count_is_that_of_trying_every_labelling(seed):
    problem = drawn("dichotomies", seed)
    if "points" in problem:
        problem["points"] = min(problem["points"], 6)
    points = problem.get("samples") or np.random.default_rng(seed).normal(
        size=(problem["points"], problem["dimension"])
    )
    values = (solved("dichotomies", seed) if "samples" in problem else solver.solve(problem)).values
    count = by_brute_force(np.array(points, float), problem["bias"])
    assert (values["total"], values["separable"]) == (2 ** len(points), count)
    assert values["probability"] == sympy.Rational(count, 2 ** len(points))


@pytest.mark.parametrize(("dimension", "count"), [(1, 4), (2, 14), (3, 104), (4, 1882)])
def test_the_corners_of_a_cube_give_the_number_of_threshold_functions(dimension, count):
    values = solver.solve(KIND | {"samples": list(product((0, 1), repeat=dimension))}).values
    assert (values["separable"], values["general_position"]) == (count, dimension < 3)


@pytest.mark.parametrize(
    ("fields", "count"),
    [
        ({"samples": [[i, 2 * i] for i in range(9)]}, 18),  # a cut in one of 8 gaps or none, either way round
        ({"samples": [[1, 1], [1, 1], [0, 2]]}, 4),
        ({"samples": [[0, 0], [1, 2]], "bias": "none"}, 0),
        ({"samples": [[1, 2]]}, 2),
        ({"samples": HEXAGON}, 32),  # 6 · 5 arcs, all and none
        ({"samples": HEXAGON, "bias": "none"}, 6),
        ({"samples": [-1, 0, 1], "features": ["x", "x^2"]}, 8),
        ({"samples": [0, "a", "2a"], "symbols": {"a": "positive"}}, 6),
        ({"points": 1, "dimension": 3}, 2),
        ({"points": 402, "dimension": 200}, 2**401),
    ],
    ids=lambda value: str(value)[:40],
)
def test_counts_that_can_be_had_by_hand(fields, count):
    solution = solver.solve(KIND | fields)
    assert solution.values["separable"] == count
    assert "Check." in solution.render("latex", detail="full")


def test_any_number_of_points_in_the_plane():
    solution, n = solver.solve(FIVE | {"points": "N", "symbols": {"N": "positive"}}), sympy.Symbol("N")
    assert sympy.expand(solution.values["separable"]) == n**2 - n + 2
    assert verdicts(solution.check({"separable": "N(N - 1) + 2", "total": "2^N"})) == {}


@pytest.mark.parametrize(
    ("problem", "count", "mistake"),
    [
        (FIVE, 10, "bias-omitted"),
        (FIVE, 11, "not-doubled"),
        (FIVE, 30, "term-too-many"),
        (KIND | {"samples": [[0, 0], [1, 0], [2, 0], [0, 1], [5, 7]]}, 22, "position-ignored"),
    ],
)
def test_a_wrong_count_is_explained_and_its_probability_follows(problem, count, mistake):
    report = solver.check(problem, {"separable": count, "probability": f"{count}/32"})
    assert verdicts(report) == {"separable": "wrong", "probability": "follows"} and mistake in mistakes(report)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"points": 4}, "dimension is missing"),
        ({"points": 0, "dimension": 2}, "from 1 to 500"),
        ({"points": "2N", "dimension": 2, "symbols": {"N": "positive"}}, "not a count"),
        ({"points": [[0, 0], [1, 1]], "dimension": 2}, "samples"),
        ({"points": 2, "samples": [1, 2]}, "cannot both"),
        ({"samples": [1, 2], "dimension": 1}, "no use"),
        ({"samples": [[i, i * i] for i in range(75)]}, "past the limit"),
    ],
)
def test_bad_input_is_refused(fields, message):
    with pytest.raises(solver.ProblemError, match=message):
        solver.solve(KIND | fields)
