"""Problem files as people type and save them, and those that must be refused."""

from fractions import Fraction

import numpy as np
import pytest
import sympy

import solver
from solver import limits
from solver.sheets.loading import load

CLEAN = "kind: perceptron\nclasses:\n  甲: [[0, 0], [0, 2]]\n  乙: [[2, 0], [2, 2]]\nrate: 0.5\nquery: [3, 1]\n"
TYPED = {
    "letter case": CLEAN.replace("kind: perceptron", "Kind: PERCEPTRON").replace("rate", "Rate"),
    "round brackets": CLEAN.replace("[[0, 0], [0, 2]]", "[(0, 0), (0, 2)]").replace("[3, 1]", "(3, 1)^T"),
    "a set": CLEAN.replace("[[0, 0], [0, 2]]", "{(0,0)^T, (0,2)^T}"),
    "matlab": CLEAN.replace("[[0, 0], [0, 2]]", "[0 0; 0 2]")
    .replace("[[2, 0], [2, 2]]", "[2, 0; 2, 2]")
    .replace("3, 1", "3 1"),
    "no outer brackets": CLEAN.replace("[[0, 0], [0, 2]]", "（0，0）、（0，２）").replace("[3, 1]", "3, 1"),
    "full width": CLEAN.translate(str.maketrans({":": "：", ",": "，", "[": "【", "]": "】"})).replace("： ", "："),
    "no space after colons": CLEAN.replace(": ", ":"),
    "tabs": CLEAN.replace("\n  ", "\n\t"),
    "wide spaces": CLEAN.replace("\n  ", "\n\u3000"),
    "block lists": CLEAN.replace(" [[0, 0], [0, 2]]", "\n    - 0, 0\n    - [0, 2]"),
    "percent": CLEAN.replace("0.5", "50%"),
    "a column": CLEAN.replace("[3, 1]", "[[3], [1]]"),
    "json": '{"kind":"perceptron","classes":{"甲":[[0,0],[0,2]],"乙":[[2,0],[2,2]]},"rate":0.5,"query":[3,1]}',
    "labels": "kind: perceptron\nsamples: [0 0; 0 2; 2 0; 2 2]\nlabels: 甲, 甲, 乙, 乙\nrate: 1/2\nquery: [3, 1]",
    "curly quotes": CLEAN.replace("甲", "“甲”").replace("乙", "‘乙’").replace("0.5", "“0.5”"),
    "invisible marks": CLEAN.replace("乙", "\u200b乙\u200e").replace("rate", "\ufeffrate").replace("ron", "ron\u2060"),
    "narrow spaces": CLEAN.replace(": ", ":\u202f").replace("\n  ", "\n\u2003\u2003"),
    "stops": CLEAN.replace("ron", "ron；").replace("]]\n", "]]。\n").replace("1]", "1];"),
    "chinese separators": CLEAN.replace("0], [0", "0]、[0").replace("0], [2", "0]；[2").replace("0.5", "0。5 ＃ 注"),
    "rows on lines": CLEAN.replace("[[0, 0], [0, 2]]", "[0 0;\n    0 2]"),
    "tight commas": CLEAN.replace("0, 0", "0,0").replace("0, 2", "0,2").replace("[[2, 0], [2, 2]]", "[2,0; 2,2]"),
    "an end-of-file mark": CLEAN + "\x1a",
    "a code fence": f"```yaml\n{CLEAN}```\n",
    "windows": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "gbk": f"title: 模式识别第三次作业\n{CLEAN}".encode("gbk"),
    "big5": f"title: 圖形識別第三次作業\n{CLEAN}".encode("big5"),
}


@pytest.mark.parametrize("form", TYPED)
def test_each_way_of_typing_gives_the_clean_result(form, solve_text):
    values = solve_text(TYPED[form]).values
    assert values["normalized"] == [[0, 0, 1], [0, 2, 1], [-2, 0, -1], [-2, -2, -1]]
    assert values["updates"][0] == [0, 0, Fraction(1, 2)]
    assert values["decisions"] == ["乙"]


def test_yaml_does_not_turn_text_into_other_things(solve_text):
    values = solve_text("kind: knn\nsamples: [011, 1e1, 20]\nlabels: [off, yes, no]\nquery: 12").values
    assert (values["distances"], values["decisions"]) == ([[1, 2, 8]], ["off"])


def test_prose_keeps_its_own_punctuation(solve_text):
    sheet = solve_text("kind：written\ntitle: 一，二\ntext: |\n  注意：先算，再看\n  a:b\nanswer：好，对").render(
        "markdown"
    )
    assert all(text in sheet for text in ("# 一，二", "注意：先算，再看\n\na:b", "好，对"))


def test_a_support_in_round_brackets_and_a_single_point_class(solve_text):
    problem = "kind: bayes-threshold\ndensities: [{pdf: 2x, support: (0, 1)}, {pdf: 1, support: （0，1）}]"
    assert solve_text(problem).values["thresholds"] == [Fraction(1, 2)]
    assert solve_text("kind: knn\nclasses: [(0, 0), (3, 4)]\nquery: (0, 0)").values["distances"] == [[0, 5]]


@pytest.mark.parametrize(
    ("labels", "names", "votes", "decision"),
    [
        ([-1, 1, "+1"], None, [2, 1], "1"),
        ([0, 1.0, 1], None, [2, 1], "1"),
        ([10, 9, 9], None, [2, 1], "9"),
        (["b", "a", "a"], None, [1, 2], "a"),
        (["b", "A", "a"], ["a", "b"], [2, 1], "a"),
        ([1, 0, 0], [0, 1], [2, 1], "0"),
        ([2, 1, 1], ["cat", "dog"], [2, 1], "cat"),
        ([1, -1, -1], {-1: "well", 1: "sick"}, [2, 1], "well"),
    ],
)
def test_the_order_of_classes(labels, names, votes, decision):
    values = solver.solve(
        {"kind": "knn", "samples": [0, 1, 2], "labels": labels, "names": names, "k": 3, "query": 0}
    ).values
    assert (values["votes"], values["decisions"]) == ([votes], [decision])


@pytest.mark.parametrize(
    "labels",
    [
        *("[猫、猫、狗]", "猫；猫；狗", "猫、猫、狗。", "猫，猫，狗，", "（猫，猫，狗）", "(猫 猫 狗)^T"),
        *("[猫, “猫”, 狗]", "“猫”，“猫”，“狗”", "[猫, 猫\u200b, 狗]"),
        *("[-1, –1, -2]", "(-1, -1, -2)", "[1,1, 2]", "1 1\n  2"),
    ],
)
def test_punctuation_makes_no_class_of_its_own(labels, solve_text):
    values = solve_text(f"kind: knn\nsamples: [1, 2, 3]\nlabels: {labels}\nquery: 1\nk: 3").values
    assert sorted(values["votes"][0]) == [1, 2]
    assert values["decisions"] == ["猫" if "猫" in labels else "-1" if "-" in labels else "1"]


@pytest.mark.parametrize(
    ("late", "query"),
    [
        ("[[rain、cold], [rain、warm]]", "[“rain”, cold\u200b]"),
        ("rain, cold; rain, warm", "（rain，cold）。"),
        ("\n    - rain, cold;\n    - rain, warm。", "rain，cold；"),
        ("[[rain, cold], [rain, warm]]", "rain；cold"),
    ],
)
def test_punctuation_makes_no_category_of_its_own(late, query, solve_text):
    text = f"kind: naive-bayes\nclasses:\n  late: {late}\n  early: [[dry, cold]]\nsmoothing: 1\nquery: {query}"
    # With 1 added to every count: 3/5 × 3/4 × 2/4, and 2/5 × 1/3 × 2/3
    assert solve_text(text).values["scores"] == [[Fraction(9, 40), Fraction(4, 45)]]


@pytest.mark.parametrize(
    "samples", ["[1,200,3]", "[1,200，3]", "[1,\n  200,3]", "[1, 200, 3]  # not 1,200, 3", "\n  1\n  200\n  3"]
)
def test_a_list_whose_commas_are_alike_is_not_doubted(samples, solve_text):
    assert solve_text(f"kind: knn-density\nsamples: {samples}\nquery: 0").values["distances"] == [[1, 200, 3]]


@pytest.mark.parametrize(
    ("samples", "message"),
    [
        *((rows, "rows, or one long list") for rows in ("\n  1 2\n  3 4", "|\n  1\t2\n  3\t4", "[1 2\n  3 4]")),
        ("[1, 2\n  -3, 4]", "rows, or one long list"),
        ("[1,5, 2,5, 4]", "'1,5' could be one number or two"),
        ("1,5, 2,5", "'1,5' could be one number or two"),
        ("[850.5, 1,200, 990]", "'1,200' could be one number or two"),
        ("[1, 2.5 -4, 7]", "'2.5 -4' could be one number or two"),
        ("[(1 -2), (3 -4)]", "one number or two"),
        ("[1·5, 2·5]", "a decimal or a product"),
        pytest.param("[" + "(1, " * 50_000 + "]", "stays open", id="unclosed"),
    ],
)
def test_numbers_that_could_be_read_in_two_ways_are_refused(samples, message, solve_text):
    with pytest.raises(solver.ProblemError, match=message):
        solve_text(f"kind: knn-density\nquery: 0\nsamples: {samples}")


def test_a_flag_may_end_in_a_full_stop(tmp_path):
    (tmp_path / "exam.yaml").write_text(f"{CLEAN}vary: false。", encoding="utf-8")
    assert not load(tmp_path / "exam.yaml").varies


def test_mappings_may_hold_arrays_fractions_and_sympy_values():
    classes = [np.array([[0.1, 0]], np.float32), sympy.Matrix([[sympy.sqrt(2), sympy.E]])]
    values = solver.solve(
        {"kind": "knn", "classes": classes, "query": (Fraction(1, 3), np.int64(0)), "metric": "manhattan"}
    ).values
    assert values["distances"] == [[sympy.S(7) / 30, sympy.sqrt(2) + sympy.E - sympy.S(1) / 3]]


KNN = "kind: knn\nclasses: [[0, 1], [4]]\nquery: 2\n"
BOMB = "a0: &a0 [1, 1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(28))


@pytest.mark.parametrize(
    ("text", "line", "field", "message"),
    [
        ("", 1, "", "empty"),
        ("- 1", 1, "", "mapping"),
        ("k: 1", 1, "kind", "no kind"),
        ("kind: fischer", 1, "kind", "Did you mean fisher"),
        ("kind: knn\nquery: 1", 1, "classes", "none of classes, samples, data"),
        (KNN + "metrik: manhattan", 4, "metrik", "Did you mean metric"),
        (KNN + "metric: cosine", 4, "metric", "euclidean, manhattan, chebyshev"),
        (KNN + "k: 1\nk: 2", 5, "k", "twice"),
        (KNN + "k: 1\nK: 2", 5, "K", "twice"),
        (KNN + "k: 4", 4, "k", "only 3 samples"),
        (KNN + "k: 1.5", 4, "k", "whole number"),
        (KNN + "labels: [a]", 4, "labels", "no use"),
        (KNN + "names: [a, a]", 4, "names", "repeated"),
        (KNN + "ask: [vote]", 4, "ask[1]", "Did you mean votes"),
        (KNN + "ask: {votes: 1, d2: 2}\nmarks: 4", 5, "marks", "add up to 3"),
        (KNN + "metric: manhattan\nask: d2", 5, "ask", "no value d2"),
        (KNN + "features: [1/x]", 4, "features", "no real value"),
        (KNN + "language: fr", 4, "language", "en"),
        (KNN + "symbols: {e: real}", 4, "symbols.e", "cannot name"),
        (KNN + "parts:\n  - {k: 1}\n  - {rate: 1}", 6, "parts[2].rate", "not a field of a knn part"),
        (KNN + 'text: "Find $\\theta$"', 4, "text", "single quotes"),
        (KNN + 'text: "Find $\\omega$"', 4, "text", "single quotes"),
        (KNN + "title: Sheet #3", 4, "title", "comment"),
        (KNN + "text: Use {{kk}}.", 4, "text", "Did you mean k"),
        (KNN + "text: $\\input{secret}$", 4, "text", "maths commands"),
        (KNN + "text: $\\frac{1}{2$", 4, "text", "bracket"),
        (KNN + "k: [1\nmetric: euclidean", 4, "k", "Close every bracket"),
        (KNN + "k: !!python/object:os.system 1", 4, "k", "cannot start with !"),
        (KNN + "k: \x01", 4, "", "control character"),
        (KNN + "---\nkind: knn", 5, "", "second document"),
        ("kind: knn\nclasses:\n  - [[0, 0]]\n  - - [1, 1]\n    - [2]", 5, "classes[2][2]", "1 coordinate,"),
        ("kind: knn\nclasses: {a: [], b: [1]}", 2, "classes.a", "no samples"),
        ("kind: knn\nclasses: [[1,000], [2]]", 2, "classes[1]", "one number or two"),
        ("kind: knn\nclasses: [[inf], [2]]", 2, "classes[1]", "infinite"),
        ("kind: knn\nsamples: [1, 2]\nlabels: [a, A]", 3, "labels[2]", "letter case"),
        ("kind: knn\nsamples: [1, 2]\nlabels: [0, 1]\nnames: [a, b]", 3, "labels[1]", "not in names"),
        ("kind: perceptron\nclasses: [[0], [1]]\nrate: 0,5", 3, "rate", "with a point"),
        ("kind: perceptron\nclasses: [[0], [1]]\nstart: [0]", 3, "start", "Give 2"),
        ("kind: knn\nclasses: &a [*a]", 2, "classes[1]", "itself"),
        ("problems: [missing.yaml]", 1, "problems[1]", "cannot read"),
        ("problems: [problem.yaml]", 1, "kind", "another sheet"),
        ("kind: written\nanswer: No.", 1, "text", "no text"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_refusal_names_the_file_the_line_the_field_and_the_mend(text, line, field, message, solve_text):
    with pytest.raises(solver.ProblemError, match=message) as refusal:
        solve_text(text).render()
    assert refusal.value.place.file.endswith("problem.yaml")
    assert refusal.value.place[1:] == (line, field)
    assert refusal.value.mend


@pytest.mark.parametrize(
    "text",
    [BOMB, "k: " + "[" * 100_000, "#" * (limits.FILE_BYTES + 1), f"kind: knn\nclasses: [{[1] * limits.SAMPLES}, [2]]"],
    ids=["aliases", "nesting", "bytes", "samples"],
)
def test_input_past_a_limit_is_refused(text, solve_text):
    with pytest.raises(solver.ProblemError, match="limit"):
        solve_text(text)


def test_work_past_the_time_limit_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "SECONDS", 0.01)
    with pytest.raises(solver.ProblemError, match="longer than the limit"):
        solver.solve({"kind": "perceptron", "classes": [[900], [901]]})
