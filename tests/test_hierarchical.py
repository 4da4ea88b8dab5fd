"""Hierarchical clustering against SciPy, by hand, and as students write it."""

import random

import numpy as np
import pytest
import sympy
from generators.hierarchical import LINKAGES
from scipy.cluster.hierarchy import linkage as scipy_linkage
from scipy.spatial.distance import pdist, squareform

import solver

METRICS = {"euclidean": "euclidean", "manhattan": "cityblock", "chebyshev": "chebyshev"}
FIVE = {"distances": [[2], [6, 5], [10, 9, 4], [9, 8, 7, 3]], "linkage": "average", "cluster_count": 2}


def solved(**fields):
    return solver.solve({"kind": "hierarchical", **fields})


def verdicts(problem, **work):
    return {line.name: line.verdict for line in solved(**problem).check(work).lines}


def not_correct(problem, **work):
    return {name: verdict for name, verdict in verdicts(problem, **work).items() if verdict != "correct"}


def words(solution, **options):
    return " ".join(solution.render("text", **options).split())


@pytest.mark.parametrize("linkage", LINKAGES)
@pytest.mark.parametrize(("count", "is_a_matrix"), [(2, False), (6, False), (7, True), (14, True), (30, False)])
def test_heights_merges_and_clusters_are_scipys(linkage, count, is_a_matrix):
    rng = random.Random(f"{linkage} {count}")
    points = np.array([[rng.randint(0, 99999) / 100 for _ in range(3)] for _ in range(count)])
    metric = "euclidean" if linkage in ("centroid", "ward") else rng.choice(list(METRICS))
    distances = pdist(points, METRICS[metric])
    distances = distances.round(4) if is_a_matrix else distances
    data = {"distances": squareform(distances)} if is_a_matrix else {"samples": points, "metric": metric}
    values = solved(**data, linkage=linkage, cluster_count=2).values
    tree, groups = scipy_linkage(distances, linkage), [[i + 1] for i in range(count)]
    for one, other, *_ in tree:
        groups.append(sorted(groups[int(one)] + groups[int(other)]))
    assert list(map(float, values["heights"])) == pytest.approx(tree[:, 2], rel=1e-11)
    assert values["merges"] == groups[count:]
    assert values["clusters"] == sorted(groups[int(i)] for i in tree[-1, :2])


@pytest.mark.parametrize(
    "typed",
    [
        [[0, 3, 5], [3, 0, 4], [5, 4, 0]],
        [[0], [3, 0], [5, 4, 0]],
        [[3], [5, 4]],
        [[0, 3, 5], [0, 4], [0]],
        [[3, 5], [4]],
        [[0, 0, 0], [3, 0, 0], [5, 4, 0]],
        [[0, 3, 5], [0, 0, 4], [0, 0, 0]],
        "[0; 3 0; 5 4 0]",
    ],
    ids=str,
)
def test_every_way_to_type_the_matrix(typed):
    assert solved(distances=typed, linkage="complete").values["heights"] == [3, 5]


def test_symbols_and_a_threshold():
    values = solved(samples=["0", "a", "4a"], symbols={"a": "positive"}, linkage="average", threshold="2a").values
    assert list(map(str, values["heights"])) == ["a", "7*a/2"]
    assert values["clusters"] == [[1, 2], [3]]
    assert solved(samples=[0, 1, 4], threshold=3).values["clusters"] == [[1, 2, 3]]


def test_an_inversion_is_explained_and_no_line_cuts_it():
    solution = solved(samples=[[0, 0], [2, 0], [1, 1.8]], linkage="centroid", cluster_count=2)
    assert solution.values["heights"] == [2, sympy.Rational(9, 5)]
    assert solution.values["clusters"] == [[1, 2], [3]]
    assert "called an inversion" in words(solution)
    assert "No level line" in solution.render("html")


def test_a_tie_says_whether_it_matters():
    assert "leads to the same heights" in words(solved(samples=[0, 1, 5, 6], cluster_count=2))
    sheet = words(solved(samples=[0, 1, 2, 3.5], linkage="complete", cluster_count=2))
    assert "taking G₂ ∪ G₃ first is as valid, and leads to 2 for h₂, and to the clusters {x₁, x₂, x₃} and {x₄}" in sheet


@pytest.mark.parametrize(("linkage", "says"), [("single", "gives other clusters"), ("complete", "The choice matters")])
def test_many_ties_are_told_without_trying_them_all(linkage, says):
    assert says in words(solved(samples=list(range(13)), linkage=linkage, cluster_count=2))


def test_equal_sums_of_roots_tie_among_many_samples():
    # From the first two, (2, 2) is √8 away on average, as far as it is from (4, 4).
    samples = [[0, 0], [0, 0], [2, 2], [4, 4], *([10 * 2**i, 1] for i in range(10))]
    solution = solved(samples=samples, linkage="average")
    assert solution.values["merges"][:2] == [[1, 2], [1, 2, 3]]
    assert "another pair is just as close" in words(solution)
    assert "found numerically" in words(solution)


def test_the_other_tied_merge_is_right_whether_or_not_it_is_written():
    problem = {"samples": [0, 1, 2, 3.5], "linkage": "complete", "cluster_count": 2}
    answer = {"heights": "1, 2, 3.5", "clusters": "{4}, {1, 2, 3}"}
    assert not_correct(problem, **answer) == {}
    assert not_correct(problem, merges="{2, 3}, {1, 2, 3}, {1, 2, 3, 4}", D1="[[2], [3.5, 2.5]]", **answer) == {}
    assert not_correct(problem, heights="1, 2.5, 3.5") == {"heights[2]": "wrong"}
    assert not_correct(problem, clusters="{1}, {2, 3, 4}") == {"clusters": "wrong"}


def test_work_that_stops_at_the_cut_is_right_but_not_complete():
    report = solved(**FIVE).check({"heights": "2, 3, 5.5", "merges[3]": "{1, 2} ∪ {3}", "D3": "7.83"})
    assert {line.verdict for line in report.lines} == {"correct"}
    assert not report.complete


def test_the_least_entry_is_marked_in_plain_text_too():
    assert "G₂ [2] 0" in words(solved(**FIVE))


def test_a_slip_in_a_matrix_is_followed():
    work = {"D1": "[[4.5], [9.5, 4], [8.5, 7, 3]]", "heights": "2, 3, 4.5, 47/6", "clusters": "{1,2,3}, {4,5}"}
    found = not_correct(FIVE, **work)
    assert {name for name, verdict in found.items() if verdict == "wrong"} == {"matrices[1,1,2]", "matrices[1,2,1]"}
    assert found["heights[3]"] == "follows"


def test_a_merge_of_the_wrong_pair_is_followed():
    found = not_correct(FIVE, **{"merges[2]": "{3, 4}", "heights": "2, 4, 5, 47/6", "clusters": "{1,2}, {3,4,5}"})
    assert {name[:8] for name, verdict in found.items() if verdict == "wrong"} == {"merges[2"}
    assert found["heights[3]"] == found["clusters"] == "follows"


@pytest.mark.parametrize("matrix", ["[[5.5], [9.5, 4], [8.5, 7, 3]]", "[[4], [7, 3], [5.5, 9.5, 8.5]]"])
def test_the_new_cluster_may_stand_first_or_last(matrix):
    assert not_correct(FIVE, **{"D(1)": matrix, "d36": "5.5", "heights": "2, 3, 5.5, 47/6"}) == {}


def test_rounded_distances_are_right():
    problem = {"samples": [[0, 0], [1, 1], [4, 0]], "linkage": "average"}
    found = verdicts(problem, distances="[[1.41], [4, 3.16]]", heights="1.41, 3.58")
    assert set(found.values()) <= {"correct", "follows"}


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"samples": [[1, 2]]}, "the number of samples is 1"),
        ({"samples": list(range(301))}, "from 2 to 300"),
        ({"samples": ["sqrt(2)", *range(12)]}, "at most 12 samples"),
        ({"samples": [1, 2], "cluster_count": 3}, "from 1 to 2"),
        ({"samples": [1, 2], "cluster_count": 1, "threshold": 2}, "no use with cluster_count"),
        ({"samples": [[1, 2], [3, 4]], "linkage": "ward", "metric": "manhattan"}, "needs the Euclidean distance"),
        ({"samples": [0, "a", "b"], "symbols": {"a": "positive", "b": "positive"}}, "depends on the sign"),
        ({"distances": [[0, 1], [2, 0]]}, "the same both ways"),
        ({"distances": [[1, 2], [2, 1]]}, "to itself is not 0"),
        ({"distances": [[1], [-2, 3]]}, "samples 1 and 3 is negative"),
        ({"distances": [[0], [2, 0], [3, 4, 1]]}, "all but one"),
        ({"distances": [1, 2, 3]}, "neither a square matrix nor a triangle"),
        ({"distances": []}, "neither a square matrix nor a triangle"),
        ({"distances": [[1]], "metric": "manhattan"}, "no use with distances"),
    ],
)
def test_bad_input_is_explained(fields, message):
    with pytest.raises(solver.ProblemError, match=message):
        solved(**fields)


@pytest.mark.parametrize("name", ["d36", "d63", "d3,6", "d_{6,3}"])
def test_a_distance_is_named_either_way_round_with_or_without_its_comma(name):
    assert verdicts(FIVE, **{name: "5.5"}) == {"updates[1,1]": "correct"}
    assert verdicts(FIVE, **{name: "5"}) == {"updates[1,1]": "wrong"}


def test_clusters_may_be_named_as_on_the_sheet():
    assert not_correct(FIVE, G6="{x1, x2}", G7="{4, 5}", C1="{1, 2}", C2="{3, 4, 5}") == {}
    assert set(not_correct(FIVE, G6="{2, 3}").values()) == {"wrong"}


def test_ten_or_more_clusters_leave_no_doubt_about_a_name():
    problem = {"samples": [[2**i, 0] if i else [1, 1] for i in range(12)]}
    text = words(solved(**problem))
    assert "h₁ = d₁,₂ = √2" in text
    assert "The entries are rounded." in text
    assert verdicts(problem, d112="1") == {"d112": "unreadable"}  # 1 and 12, or 11 and 2
