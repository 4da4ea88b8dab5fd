"""Against lists of the functions themselves."""

from itertools import combinations

import pytest
import sympy
from examples import drawn, solved
from marked import mistakes, verdicts

import solver

COUNT = {"kind": "discriminant-count", "class_count": 7, "separable_from_rest": 2}


@pytest.mark.parametrize("seed", range(30))
def test_random_problems_agree_with_a_list_of_the_functions(seed):
    problem, values = drawn("discriminant-count", seed), solved("discriminant-count", seed).values
    classes, apart = range(problem["class_count"]), problem.get("separable_from_rest")
    assert (values["one_vs_rest"], values["pairwise"]) == (len(classes), len(list(combinations(classes, 2))))
    assert values.get("mixed") == (
        None if apart is None else len([*classes[:apart], *combinations(classes[apart:], 2)])
    )


def test_the_number_of_classes_may_be_a_symbol():
    values = solver.solve(COUNT | {"class_count": "c", "symbols": {"c": "positive"}}).values
    assert values["mixed"].subs(sympy.Symbol("c"), 7) == 12


def test_a_slip_is_followed_and_a_mistake_is_named():
    assert verdicts(solver.check(COUNT, {"remaining": 4, "mixed": 8})) == {"remaining": "wrong", "mixed": "follows"}
    assert mistakes(solver.check(COUNT, {"mixed": 23})) == {"all-classes-paired"}


@pytest.mark.parametrize("change", [{"class_count": 1}, {"class_count": 2.5}, {"separable_from_rest": 8}])
def test_refusals(change):
    with pytest.raises(solver.ProblemError, match=f"{next(iter(change))}: .* out of range"):
        solver.solve(COUNT | change)
