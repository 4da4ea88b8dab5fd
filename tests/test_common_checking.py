"""What checking must do for every registered kind, on its gallery problems and on seeded random ones."""

import json
import random
import re

import pytest
from examples import GALLERY, ROOT, generator, solved
from test_common import CALCULATIONS, solution

from solver.checking.matching import entries_of
from solver.checking.replay import replay
from solver.document.wording import sentences
from solver.export.data import for_json
from solver.kinds.meanings import Meaning

EXAMPLES = [
    *(path.name for path in GALLERY if path.name != "written.yaml"),
    *((k, n) for k in CALCULATIONS for n in range(8)),
]
every_example = pytest.mark.parametrize("example", EXAMPLES, ids=str)
_LONGEST = 2000


def typed(value):
    """From JSON's form."""
    if isinstance(value, list):
        return f"[{', '.join(map(typed, value))}]"
    return "none" if value is None else re.sub(r"Symbol\('(\w+)'\)", r"\1", str(value))


def own_work(example):
    entries = json.loads(solution(example).render("json"))["problems"]
    return {
        entry["label"]: {
            name: text
            for name, value in entry["values"].items()
            if value is not None and len(text := typed(value)) < _LONGEST
            if solution(example)._keys[entry["label"]].meaning(name) in (Meaning.DECISION, Meaning.REGIONS)
            or "none" not in text
        }
        for entry in entries
    }


@every_example
def test_a_solutions_own_values_are_correct_complete_and_earn_every_mark(example):
    work, keys = own_work(example), solution(example)._keys
    answers = {label: {n: text for n, text in own.items() if n in keys[label].answers} for label, own in work.items()}
    report = solution(example).check(work)
    assert solution(example).check(answers).marks == report.marks
    assert [line for line in report.lines if line.verdict != "correct"] == []
    assert len(report.lines) >= sum(map(len, work.values()))
    assert report.complete
    assert report.marks == pytest.approx(report.out_of - json.loads(report.render("json"))["by_hand"])


@every_example
def test_with_one_step_changed_only_that_step_is_wrong(example):
    rng, work = random.Random(str(example)), own_work(example)
    label, entry = rng.choice(
        [(e["label"], e) for e in json.loads(solution(example).render("json"))["problems"] if e["values"]]
    )
    numbers = [s for s in entry["steps"] if "latex" in s and s["name"].partition("[")[0] in work[label]]
    for step in rng.sample(numbers, min(3, len(numbers))):
        name, *position = re.findall(r"\w+", step["name"])
        changed = holder = [json.loads(json.dumps(entry["values"][name]))]
        index = 0
        for i in position:
            holder, index = holder[index], int(i) - 1
        free = getattr(generator(entry["kind"]), "FREE", {})
        is_free = name in free and free[name](holder[index])
        while isinstance(holder[index], list):
            holder, index = holder[index], 0
        holder[index] = f"({holder[index]}) + 1/7"
        report = solution(example).check({label: work[label] | {name: typed(changed[0])}})
        wrong = {line.name.partition("[")[0] for line in report.lines if line.verdict != "correct"}
        assert wrong == {name} or (is_free and not wrong), step["name"]
        for format in ("text", "markdown", "latex"):
            assert not re.search(r"\{\{\w+\}\}|\bNone\b(?! falls)", report.render(format))


@pytest.mark.parametrize("kind", CALCULATIONS)
def test_each_declared_mistake_has_words_and_is_named_from_its_own_work(kind):
    declared = {key.removeprefix("mistakes.") for key in sentences("en", kind) if key.startswith("mistakes.")}
    offered, named = set(), set()
    for seed in range(40):
        if named == declared:
            break
        key = solved(kind, seed)._keys["1"]
        for mistake, method in key.method.mistaken:
            offered.add(mistake.id)
            if mistake.id in named:
                continue
            values = replay(method, key.bounds).values
            work = {
                name: text
                for name, value in values.items()
                if name in key.solved.work.values and len(text := typed(for_json(value))) < _LONGEST
                if all(entry is not None for _, entry in entries_of(value))
            }
            answers = {name: text for name, text in work.items() if name in key.solved.answers}
            for given in (answers, work):
                if mistake.id not in named and any(
                    mistake.id in line.mistakes for line in solved(kind, seed).check(given).lines
                ):
                    named.add(mistake.id)
    assert declared == offered == named


@every_example
def test_what_the_sheet_calls_a_value_names_it(example):
    for key in solution(example)._keys.values():
        by_name = {}
        for address, step in key.reference.steps.items():
            by_name.setdefault(step.name, []).append(address)
        for name, (address, *others) in list(by_name.items())[:300]:
            if name and not others:
                values = [key.reference.at(found) for found in key.names.meanings(name)]
                assert key.reference.at(address) in values or name.startswith(r"\varepsilon"), name


@every_example
def test_a_blank_work_file_checks_as_unanswered_and_filled_in_as_complete(example, tmp_path):
    blank, work, path = solution(example).worksheet(), own_work(example), tmp_path / "work.txt"
    path.write_text(blank, encoding="utf-8")
    report = solution(example).check(path)
    assert (report.lines, report.marks) == ([], 0)
    label, filled = next(iter(work)), []
    for line in blank.splitlines():
        label = line[1:-1] if line.startswith("[") else label
        filled.append(f"{line} {work[label].get(line[:-1], '')}")
    path.write_text("\n".join(filled), encoding="utf-8")
    report = solution(example).check(path)
    assert report.right and report.complete


@pytest.mark.parametrize("path", sorted((ROOT / "problems" / "work").glob("*.txt")), ids=lambda path: path.name)
def test_the_gallerys_work_has_one_slip_and_its_report_compiles(path, compile_tex):
    report = solution(f"{path.stem}.yaml").check(path)
    assert len({line.line for line in report.lines if line.verdict not in ("correct", "follows")}) == 1
    assert "First error." in compile_tex(report.render("latex"))
