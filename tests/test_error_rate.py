"""Against scikit-learn, and against each classifying kind solved fold by fold as a problem of its own."""

from fractions import Fraction

import numpy as np
import pytest
from marked import mistakes, verdicts, words
from readback import true_relations
from sklearn.datasets import load_iris
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.metrics import confusion_matrix
from sklearn.model_selection import LeaveOneOut, PredefinedSplit, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier

import solver
from solver.document.wording import languages
from solver.kinds import KINDS, problem_type

CLASSIFIERS = [
    kind
    for kind in KINDS
    if "decisions" in problem_type(kind).VALUES and "classes" in [field.name for field in problem_type(kind).FIELDS]
]
REQUIRED = {"window": "normal", "width": 2}
POINTS = [[1, 2], [6, 3], [2, 5], [8, 4], [3, 1], [7, 8], [6, 6], [9, 7], [0, 4], [4, 3]]
LABELS = [1, 2] * 5
SPLITS = [
    ({"method": "resubstitution"}, None),
    ({"method": "leave-one-out"}, [[i] for i in range(10)]),
    ({"folds": 3}, [[0, 3, 6, 9], [1, 4, 7], [2, 5, 8]]),
    ({"test": [7, 2, 10]}, [[1, 6, 9]]),
]
# On a line: 0, 1 and 5 against 4, 8 and 10. The nearest others are 1, 0, 4, 5, 10 and 8.
LINE = {"kind": "error-rate", "classes": [[0, 1, 5], [4, 8, 10]], "classifier": "knn", "method": "leave-one-out"}


@pytest.mark.parametrize("seed", range(16))
def test_random_problems_agree_with_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    labels = rng.permutation(np.repeat([1, 2], 7))
    points, folds = (rng.normal(size=(14, 2)) + labels[:, None]).round(3), int(rng.integers(3, 15))
    classifier, model = [
        ({"kind": "knn", "k": 3}, KNeighborsClassifier(3)),
        ({"kind": "fisher", "threshold": "midpoint"}, LinearDiscriminantAnalysis(priors=[0.5, 0.5], solver="svd")),
    ][seed % 2]
    problem = {"kind": "error-rate", "samples": points, "labels": labels, "classifier": classifier, "folds": folds}
    values = solver.solve(problem).values
    expected = cross_val_predict(model, points, labels, cv=PredefinedSplit(np.arange(14) % folds))
    assert values["predicted"] == list(map(str, expected))
    assert values["confusion"] == confusion_matrix(labels, expected).tolist()
    assert values["error"] == Fraction(int(sum(expected != labels)), 14)


def test_leaving_one_out_of_a_table_lists_only_the_errors():
    points, labels = (whole[::3] for whole in load_iris(return_X_y=True))
    solution = solver.solve(LINE | {"classes": None, "samples": points, "labels": labels})
    expected = cross_val_predict(KNeighborsClassifier(1), points, labels, cv=LeaveOneOut())
    assert solution.values["predicted"] == list(map(str, expected))
    assert "only those that are wrong" in words(solution)


@pytest.mark.parametrize("kind", CLASSIFIERS)
@pytest.mark.parametrize(("split", "folds"), SPLITS, ids=lambda own: "")
def test_every_classifying_kind_decides_as_it_does_on_each_fold_alone(kind, split, folds):
    options = {field.name: REQUIRED[field.name] for field in problem_type(kind).FIELDS if field.name in REQUIRED}
    classifier, expected = {"kind": kind} | options, {}
    for tested in folds or [range(10)]:
        kept = [i for i in range(10) if i not in tested or not folds]
        alone = {"samples": [POINTS[i] for i in kept], "labels": [LABELS[i] for i in kept]}
        decisions = solver.solve(classifier | alone | {"query": [POINTS[i] for i in tested]}).values["decisions"]
        expected |= dict(zip(tested, decisions, strict=True))
    solution = solver.solve(
        {"kind": "error-rate", "samples": POINTS, "labels": LABELS, "classifier": classifier} | split
    )
    assert solution.values["predicted"] == [expected[i] for i in sorted(expected)]
    assert solution.values["error"] == Fraction(sum(d != str(LABELS[i]) for i, d in expected.items()), len(expected))
    if "folds" in split:
        assert true_relations(solution.render("latex", detail="full")) > 5
    elif folds:
        assert all("{{" not in solution.render("text", language=language) for language in languages())


def test_a_fold_s_samples_are_renumbered_and_the_tables_use_their_own_numbers():
    sheet = words(solver.solve(LINE | {"method": "k-fold", "folds": 2}))
    assert "z₁ = x₂ = 1, z₂ = x₄ = 4, z₃ = x₆ = 10" in sheet
    assert "x₃ 1 x₄ 1 0, 1 ω₂ ω₁ wrong" in sheet


def test_no_decision_is_an_error_in_no_column():
    # Trained on 0, 2 and 4, 6, the threshold is 3.
    problem = {"classes": [[0, 2, 3], [4, 6, 7]], "classifier": "fisher", "method": "holdout", "test": [3, 6]}
    solution = solver.solve(LINE | problem)
    assert [solution.values[name] for name in ("predicted", "confusion")] == [[None, "2"], [[0, 0], [0, 1]]]
    assert solution.values["error"] == Fraction(1, 2)
    assert "No class" in words(solution)


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"classes": [[0, 1, 3], [9]]}, "no training sample belongs to ω₂"),
        ({"classifier": "perceptron"}, "stops without having converged"),
        ({"classes": [[0, 4, 9], [1, 6]], "classifier": "edited-nn"}, "No class"),
        ({"classes": [[0, 2], [4, 9]]}, "From x₂, it is as far to x₃ as to x₁"),
        ({"classifier": {"kind": "knn", "k": 2}}, "x₅ rests on a tie. Another rule for ties would have given ω₁"),
    ],
)
def test_the_sheet_says_what_befalls_a_fold(fields, said):
    assert said in words(solver.solve(LINE | fields))


def test_a_wrong_decision_is_followed_through_and_mistakes_are_named():
    report = solver.check(LINE, {"predicted": "1, 1, 1, 1, 2, 2", "confusion": "[3 0; 1 2]", "error": "1/6"})
    assert verdicts(report) == {"predicted[3]": "wrong", "confusion": "follows", "error": "follows"}
    assert mistakes(solver.check(LINE, {"confusion": "[3 0; 0 3]", "error": "0"})) == {"not-held-out"}


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"classes": [[0, 1, 3], [9]], "classifier": "fisher"}, "sample 4 held out.*class 2 has no training samples"),
        ({"classes": [[0, 2], [5, 5]], "classifier": "fisher"}, "classifier: with sample 1 held out.*singular"),
        ({"classifier": {"kind": "knn", "k": 6}}, "only 5 samples"),
        ({"classifier": {"kind": "knn", "kk": 1}}, "Did you mean k"),
        ({"classifier": {"kind": "knn", "query": 1}}, "query has no use"),
        ({"classifier": {"kind": "knn", "names": "a, b"}}, "belongs to the problem"),
        ({"classifier": {"k": 1}}, "no kind"),
        ({"classifier": "error-rate"}, "does not learn"),
        ({"classifier": None}, "classifier is missing"),
        ({"folds": 2}, "folds has no use"),
        ({"method": "k-fold", "folds": 7}, "from 2 to 6"),
        ({"method": "holdout", "test": [7]}, "no sample 7"),
        ({"method": "holdout", "test": [1, 1]}, "twice"),
        ({"method": "holdout", "test": [1, 2, 3, 4, 5, 6]}, "none is left"),
        ({"classes": [range(200), range(200)]}, "limit"),
    ],
)
def test_refusals(fields, message):
    with pytest.raises(solver.ProblemError, match=message):
        solver.solve(LINE | fields)
