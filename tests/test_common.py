"""What every registered kind must do, on its gallery problems and on seeded random ones."""

import json
import re
from functools import cache

import pytest
import sympy
from examples import GALLERY, PARAMETERS, ROOT, drawn, generator, solved
from readback import true_relations

import solver
from solver.document.wording import Wording, sentences
from solver.exact.values import scalars
from solver.kinds import KINDS, problem_type
from solver.kinds.meanings import Meaning

CALCULATIONS = [kind for kind in KINDS if problem_type(kind).VALUES]
EXAMPLES = [*(path.name for path in GALLERY), *((kind, seed) for kind in CALCULATIONS for seed in range(20))]
every_example = pytest.mark.parametrize("example", EXAMPLES, ids=str)


@cache
def solution(example):
    return solver.solve(ROOT / "problems" / example) if isinstance(example, str) else solved(*example)


def fields_of(kind):
    return {field.name for field in problem_type(kind).FIELDS}


def entries(example):
    return json.loads(solution(example).render("json"))["problems"]


@pytest.mark.parametrize("kind", KINDS)
def test_a_kind_has_an_example_a_generator_and_words_for_every_field_and_value(kind):
    problem, wording = problem_type(kind), Wording("en", kind)
    assert problem.name == kind == drawn(kind, 0)["kind"]
    assert entries(f"{kind}.yaml")[0]["kind"] == kind
    keys = [*(f"fields.{f.name}" for f in problem.FIELDS), *(f"values.{name}" for name in problem.VALUES)]
    assert [key for key in ("title", "summary", "about", *keys) if key not in wording] == []
    assert {source for sources in problem.VALUES.values() for source in sources.split()} <= problem.VALUES.keys()


@pytest.mark.parametrize("topic", sorted(path.stem for path in (ROOT / "templates" / "wording" / "en").iterdir()))
def test_all_languages_have_the_same_keys_and_slots_and_no_markup(topic):
    def slots(language):
        return {key: set(re.findall(r"\{\{(\w+)\}\}", text)) for key, text in sentences(language, topic).items()}

    for folder in (ROOT / "templates" / "wording").iterdir():
        assert slots(folder.name) == slots("en")
        prose = [re.sub(r"\$+[^$]*\$+|`[^`]*`", "", text) for text in sentences(folder.name, topic).values()]
        assert [text for text in prose if re.search(r"\\|\*\*|<\w", text)] == []


@every_example
def test_every_printed_relation_is_true_when_read_back(example):
    checked = true_relations(solution(example).render("latex", detail="full"), PARAMETERS)
    assert checked > 0 or example == "written.yaml"


@pytest.mark.parametrize(
    ("example", "right", "wrong"),
    [
        ("bayes-threshold.yaml", r"\approx 0.1534", r"\approx 0.1535"),
        ("bayes-threshold.yaml", r"1 - 2x > \ln 2", r"1 - 2x < \ln 2"),
        ("bayes-threshold.yaml", r"\Phi(\sqrt{2}x)", r"\Phi(2x)"),
        ("bayes-reject.yaml", r"\lambda_{12}P(\omega_1)", r"\lambda_{21}P(\omega_1)"),
        ("perceptron.yaml", r"\mathbf{w}(3) + \mathbf{y}_3", r"\mathbf{w}(3) + \mathbf{y}_4"),
        ("perceptron.yaml", "= 1 > 0", "= 1 < 0"),
        ("fisher.yaml", r"\approx 2.7130", "= 2.7130"),
        ("fisher.yaml", r"\mathbf{S}_1 + \mathbf{S}_2", r"\mathbf{S}_1 - \mathbf{S}_2"),
        ("knn.yaml", "(6.5 - 7)^2", "(6.5 - 8)^2"),
    ],
)
def test_reading_back_notices_one_changed_step(example, right, wrong):
    sheet = solution(example).render("latex")
    if example == "perceptron.yaml":  # the table names the weights only by its header
        sheet = r"$\mathbf{w}(3) = (0, 0, 1)^T$" + sheet
    assert true_relations(sheet) > 0
    with pytest.raises(AssertionError, match=r"is false|not equivalent"):
        true_relations(sheet.replace(right, wrong, 1))


@every_example
def test_there_is_no_float_unless_the_sheet_says_that_a_value_is_numerical(example):
    values = [value for entry in entries(example) for step in entry["steps"] for value in scalars(step["value"])]
    assert all(value is None or isinstance(value, str | bool) for value in values)
    has_float = any(re.search(r"\d\.\d", value) for value in values if isinstance(value, str))
    assert not has_float or re.search("found numerically|is numerical", solution(example).render("markdown"))


@every_example
def test_json_has_only_declared_values_and_sympy_reads_them(example):
    for entry in entries(example):
        key = solution(example)._keys[entry["label"]]
        assert set(entry["answers"]) <= set(entry["values"]) <= set(key.problem.value_names(key.solved.part.fields))
        for name in (name for name in entry["values"] if key.meaning(name) not in (Meaning.DECISION, Meaning.REGIONS)):
            texts = [value for value in scalars(entry["values"][name])[:20] if isinstance(value, str)]
            assert not any(sympy.sympify(text).atoms(sympy.core.function.AppliedUndef) for text in texts)


@every_example
@pytest.mark.parametrize("detail", ["answer", "steps", "full"])
def test_every_format_renders_with_clean_numbers(example, detail):
    latex, markdown, text = (solution(example).render(f, detail=detail) for f in ("latex", "markdown", "text"))
    for sheet in (latex, markdown, text):
        assert "Answer." in sheet
        assert ("Check." in sheet) == (detail != "answer" and example != "written.yaml")
        assert not re.search(
            r"[-+−] [-−]|(?<![\d.}_^])1x|[-−]0\.0+(?!\d)|\blog\b|\berf\b|\{\{\w+\}\}|None\b(?! falls)", sheet
        )
    assert not re.search(r"[\\$]", text)
    assert max(map(len, text.splitlines())) <= 104


@pytest.mark.parametrize("kind", CALCULATIONS)
@pytest.mark.parametrize("seed", range(4))
def test_each_value_can_be_asked_for_alone_and_still_has_a_check(kind, seed):
    whole = solved(kind, seed)
    for name in whole.values:
        alone = solver.solve(drawn(kind, seed) | {"ask": [name]})
        assert alone.values[name] == whole.values[name]
        assert json.loads(alone.render("json"))["problems"][0]["answers"] == [name]
        sheet = alone.render("markdown")
        assert (
            re.search(r"\*\*1\. .*\*\*Answer\.\*\*\s+\S.*\*\*Check\.\*\*", sheet, re.DOTALL) or not whole.values[name]
        ), name


@pytest.mark.parametrize("kind", [k for k in KINDS if {"classes", "features", "query"} <= fields_of(k)])
def test_a_classifier_that_takes_features_decides_on_the_mapped_points(kind):
    """The classes interleave in x1, and are far apart in x1²."""
    classes = [[[-1], [0], [2], [1]], [[-6], [-5], [6], [7]]]
    problem = {"kind": kind, "classes": classes, "features": ["x1^2/10"], "query": [[-7], ["1/2"], [7]]}
    problem |= {name: value for name, value in {"width": 3, "steps": 200}.items() if name in fields_of(kind)}
    assert solver.solve(problem).values["decisions"] == ["2", "1", "2"]


@pytest.mark.parametrize("kind", CALCULATIONS)
@pytest.mark.parametrize("seed", range(4))
def test_each_given_field_can_be_inserted_in_the_text(kind, seed):
    problem = drawn(kind, seed)
    sheet = solver.solve(problem | {"text": " ".join(f"<{{{{{name}}}}}>" for name in problem)}).render("text")
    assert len(re.findall(r"<[^ >]", sheet.partition("Solution.")[0])) == len(problem)
    assert "{{" not in sheet


@pytest.mark.parametrize("kind", CALCULATIONS)
def test_the_closing_check_stops_a_solution_with_one_wrong_step(kind, monkeypatch):
    from solver.kinds.bayes import inequality, regions
    from solver.steps.formula import Quantity
    from solver.steps.recorder import Recorder

    let, chart, name = Recorder.let, inequality.polynomial_chart, generator(kind).VOUCHED

    def slip(work, key, symbol, formula, *_):
        if name == (key if isinstance(key, str) else key[0]):
            value = formula.value
            formula = Quantity((value[0] + 1, *value[1:]) if isinstance(value, tuple) else value + 1)
        return let(work, key, symbol, formula)

    if kind == "bayes-threshold":
        monkeypatch.setattr(regions, "_compare", regions._compare.__wrapped__)  # neither from its cache nor into it
        monkeypatch.setattr(inequality, "polynomial_chart", lambda polynomial: chart(polynomial + sympy.S(1) / 1000))
    else:
        monkeypatch.setattr(Recorder, "let", slip)
    with pytest.raises(solver.CheckFailedError):
        solver.solve(ROOT / "problems" / f"{kind}.yaml")
