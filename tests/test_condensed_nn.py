"""Against a plain loop over SciPy's distances, scikit-learn, and cases worked by hand."""

import numpy as np
import pytest
from examples import drawn, solved
from marked import mistakes, verdicts, words
from scipy.spatial.distance import cdist
from sklearn.datasets import load_iris
from sklearn.neighbors import KNeighborsClassifier

import solver

# Pass 1 stores 6. Then 4 is nearer to 6 than to 0, so pass 2 stores it, and pass 3 adds nothing.
LINE = {"kind": "condensed-nn", "classes": [[0, 1, 4], [6, 9]], "query": 4.5}


def by_a_plain_loop(points, labels, metric="euclidean", max_passes=100, query=()):
    def decision(point):
        distances = cdist([point], points[sorted(store)], metric.replace("manhattan", "cityblock"))[0]
        return labels[sorted(store)[distances.round(9).argmin()]]

    store = {0}
    for _ in range(max_passes):
        size = len(store)
        for i, point in enumerate(points):
            if decision(point) != labels[i]:
                store.add(i)
        if len(store) == size:
            break
    return [i + 1 for i in sorted(store)], [str(decision(point) + 1) for point in query]


@pytest.mark.parametrize("seed", range(60))
def test_random_problems_agree_with_a_plain_loop(seed):
    problem, values = drawn("condensed-nn", seed), solved("condensed-nn", seed).values
    classes, _ = problem.pop("classes"), problem.pop("kind")
    labels = np.repeat(range(len(classes)), list(map(len, classes)))
    assert (values["kept"], values.get("decisions", [])) == by_a_plain_loop(np.vstack(classes), labels, **problem)


def test_the_store_of_iris_classifies_all_of_it_and_the_sheet_is_short():
    points, labels = load_iris(return_X_y=True)
    solution = solver.solve({"kind": "condensed-nn", "samples": points, "labels": labels})
    assert solution.values["kept"] == by_a_plain_loop(points, labels)[0]
    kept = np.array(solution.values["kept"]) - 1
    assert KNeighborsClassifier(1).fit(points[kept], labels[kept]).score(points, labels) == 1
    assert solution.render("markdown").count("\n") < 170


def test_a_later_pass_adds_a_sample_and_the_limit_on_passes_is_reported():
    values = solver.solve(LINE | {"query": None}).values
    assert (values["kept"], values["removed"], values["passes"], values["thresholds"]) == ([1, 3, 4], [2, 5], 3, [5])
    solution = solver.solve(LINE | {"max_passes": 1})
    assert (solution.values["kept"], solution.values["converged"]) == ([1, 4], False)
    assert "may therefore misclassify" in words(solution, format="text")


def test_a_tie_goes_to_the_lower_number_and_not_to_the_one_stored_first():
    # Sample 4 is stored in pass 1 and sample 2 in pass 2. Sample 3 then lies midway between them.
    solution = solver.solve({"kind": "condensed-nn", "samples": [0, 6, 7, 8], "labels": [1, 1, 1, 2]})
    assert solution.values["kept"] == [1, 2, 4]
    assert "the samples kept would be: {x₁, x₂, x₃, x₄}" in words(solution, format="text")


def test_coinciding_samples_of_two_classes_end_the_run_with_an_explanation():
    solution = solver.solve({"kind": "condensed-nn", "classes": [[0, 3], [3]]})
    assert solution.values["kept"] == [1, 2, 3]
    assert "No store can classify every sample" in words(solution, format="text")


def test_stopping_after_one_pass_is_named_and_followed_through():
    report = solver.check(LINE, {"kept": "1, 4", "decisions": "2"})
    assert verdicts(report) == {"kept": "wrong", "decisions[1]": "follows"}
    assert "one-pass" in mistakes(report)
