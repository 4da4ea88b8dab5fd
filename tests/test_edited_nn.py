"""Against a plain loop over SciPy's distances, scikit-learn, and cases worked by hand."""

import numpy as np
import pytest
from examples import drawn, solved
from marked import mistakes, verdicts
from scipy.spatial.distance import cdist
from sklearn.datasets import load_iris
from sklearn.neighbors import KNeighborsClassifier

import solver

# 5 and 6 are each other's nearest, as are 0 and 1, and 9 and 10. So samples 3 and 4 go.
LINE = {"kind": "edited-nn", "classes": [[0, 1, 5], [6, 9, 10]], "query": 4.5}


def words(problem, **options):
    return " ".join(solver.solve(problem).render("text", **options).split())


def by_a_plain_loop(points, labels, k=1, metric="euclidean", ties="nearest", reference=(), repeat=False, query=()):
    def nearest(point, among):
        distances = cdist([point], points[among], metric.replace("manhattan", "cityblock"))[0]
        return labels[np.array(among)[np.argsort(distances.round(9), kind="stable")]]

    def passes(i, left):
        cast = nearest(points[i], [n - 1 for n in reference] or [j for j in left if j != i])[:k]
        tied = [c for c in cast if (cast == c).sum() == np.bincount(cast).max()]
        choices = {"nearest": tied[0], "lowest": min(tied), "highest": max(tied)}
        return choices.get(ties, tied[0] if len(set(tied)) == 1 else None) == labels[i]

    tested = [i for i in range(len(points)) if i + 1 not in reference]
    before, left = tested, [i for i in tested if passes(i, tested)]
    while repeat and left != before and len(left) > 1:
        before, left = left, [i for i in left if passes(i, left)]
    decisions = [str(nearest(point, left)[0] + 1) if left else None for point in query]
    return [i + 1 for i in left], [i + 1 for i in tested if i not in left], decisions


@pytest.mark.parametrize("seed", range(80))
def test_random_problems_agree_with_a_plain_loop(seed):
    problem, values = drawn("edited-nn", seed), solved("edited-nn", seed).values
    classes, _ = problem.pop("classes"), problem.pop("kind")
    labels = np.repeat(range(len(classes)), list(map(len, classes)))
    expected = by_a_plain_loop(np.vstack(classes), labels, **problem)
    assert (values["kept"], values["removed"], values.get("decisions", [])) == expected


@pytest.mark.parametrize("metric", ["euclidean", "manhattan", "chebyshev"])
def test_iris_is_edited_on_a_short_sheet(metric):
    points, labels = load_iris(return_X_y=True)
    options = {"k": 3, "metric": metric, "repeat": True}
    solution = solver.solve({"kind": "edited-nn", "samples": points, "labels": labels} | options)
    assert solution.values["kept"] == by_a_plain_loop(points, labels, **options)[0]
    assert solution.render("markdown").count("\n") < 160


def test_two_part_editing_agrees_with_scikit_learn():
    points = np.random.default_rng(1).normal(size=(60, 2)).round(4) + np.repeat([[0, 0], [1, 1]], 30, axis=0)
    points, labels = points.round(4), np.repeat([1, 2], 30)
    problem = {"kind": "edited-nn", "samples": points, "labels": labels, "k": 3, "reference": list(range(1, 61, 2))}
    is_right = KNeighborsClassifier(3).fit(points[::2], labels[::2]).predict(points[1::2]) == labels[1::2]
    assert solver.solve(problem).values["kept"] == list(np.arange(2, 61, 2)[is_right])


def test_the_rule_on_the_kept_samples_keeps_their_numbers():
    values = solver.solve(LINE | {"query": 8, "ask": ["neighbors", "thresholds"]}).values
    assert (values["kept"], values["neighbors"], values["thresholds"]) == ([1, 2, 5, 6], [[5]], [5])


def test_samples_are_tested_in_feature_space():
    problem = {"kind": "edited-nn", "classes": [[-1, 1], [2, -3]], "features": ["x^2"], "query": -3}
    values = solver.solve(problem).values  # at 1, 1, 4 and 9
    assert (values["removed"], values["decisions"]) == ([3], ["2"])


def test_symbols_and_roots_are_compared_exactly():
    scaled = {"kind": "edited-nn", "classes": [[0, "a", "5a"], ["6a", "9a", "10a"]], "symbols": {"a": "positive"}}
    assert solver.solve(scaled).values["removed"] == [3, 4]
    assert solver.solve({"kind": "edited-nn", "classes": [[0, "sqrt(2)"], ["sqrt(8)"]]}).values["kept"] == [1, 2]


def test_equal_distances_are_told_with_what_the_other_choice_gives():
    sheet = words({"kind": "edited-nn", "classes": [[0.1], [0.2, 0.3]], "reference": [1, 3]})
    assert "x₁ and x₃ are equally far from x₂" in sheet and "x₂ would have been kept" in sheet
    assert "the samples kept would be: {x₂}" in sheet


@pytest.mark.parametrize(("ties", "kept"), [("nearest", [3]), ("none", []), ("lowest", []), ("highest", [3])])
def test_a_tied_vote(ties, kept):
    problem = {"kind": "edited-nn", "classes": [[0], [3, 2]], "reference": [1, 2], "k": 2, "ties": ties}
    assert solver.solve(problem).values["kept"] == kept
    assert f"x₃ would have been {'removed' if kept else 'kept'}" in words(problem)


def test_everything_or_a_class_edited_away_is_explained():
    alternating = {"kind": "edited-nn", "classes": [[0, 3], [1, 4]], "query": 2}
    assert solver.solve(alternating).values["decisions"] == [None]
    assert "nothing is left to classify with" in words(alternating)
    assert "cannot be found" in words(alternating | {"ask": ["boundaries"]})
    assert "No sample of ω₂ is kept" in words({"kind": "edited-nn", "classes": [[0, 1], [5]]})
    assert "All the samples of ω₂ are in the reference set" in words(LINE | {"reference": [1, 4, 5, 6]})
    assert "The reference set has no sample of ω₂" in words(LINE | {"reference": [1]})


def test_repeating_removes_a_sample_whose_neighbour_has_gone():
    problem = {"kind": "edited-nn", "classes": [[0, 1, 7], [4, 6, 20, 21]], "repeat": True}
    values = solver.solve(problem).values  # 6 and 7 go first, and then 4 is nearest to 1
    assert (values["removed"], values["passes"]) == ([3, 4, 5], 3)
    values = solver.solve(problem | {"max_passes": 1}).values
    assert (values["removed"], values["converged"]) == ([3, 5], False)
    assert "it stays" in words({"kind": "edited-nn", "classes": [[0, 3], [4]], "repeat": True})
    assert "only 2 others" in words({"kind": "edited-nn", "classes": [[0, 1, 2], [9]], "k": 3, "repeat": True})


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"reference": [1, 7]}, "reference"),
        ({"reference": [0]}, "reference"),
        ({"reference": [1.5]}, "reference"),
        ({"reference": [2, 2]}, "reference"),
        ({"reference": []}, "reference"),
        ({"reference": [1, 2, 3, 4, 5, 6]}, "reference"),
        ({"reference": [1, 4], "k": 3}, "k"),
        ({"k": 6}, "k"),
        ({"max_passes": 2}, "max_passes"),
        ({"classes": [list(range(1000)), [0.5]]}, "classes"),
        ({"classes": [list(range(30)), ["sqrt(2)"]]}, "classes"),
    ],
)
def test_bad_input_is_refused_at_its_field(change, field):
    with pytest.raises(solver.ProblemError, match=f"field {field}"):
        solver.solve(LINE | change)


def test_a_slip_is_followed_through():
    work = {"test_neighbors[3]": "2", "removed": "4", "kept": "x1, x2, x3, x5, x6", "decisions": "1"}
    report = solver.check(LINE | {"query": 6}, work)
    assert verdicts(report) == {"test_neighbors[3,1]": "wrong"} | dict.fromkeys(
        ("removed", "kept", "decisions[1]"), "follows"
    )
    assert "removed-at-once" in mistakes(solver.check(LINE, {"removed": "3"}))


def test_a_reference_set_keeps_its_samples_when_another_is_held_out():
    # Without sample 2 it is still the points 5 and 6. The points 6 and 9 would keep nothing of class 1.
    classifier = {"kind": "edited-nn", "reference": [3, 4]}
    problem = {"kind": "error-rate", "classes": LINE["classes"], "method": "holdout", "test": [2]}
    assert solver.solve(problem | {"classifier": classifier}).values["predicted"] == ["1"]
