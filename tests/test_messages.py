"""The translations of errors, held against the source and against real bad problems."""

import ast
import re
from collections.abc import Iterator
from functools import cache
from itertools import count, product
from pathlib import Path
from random import Random

import pytest
import yaml

from solver.document.messages import SENTENCE_BREAK, SLOT, catalogue, translated
from solver.errors import ProblemError
from solver.sheets.loading import paper_of
from solver.solution import Solution, with_numbers
from solver.spec.yaml_reader import parse_yaml

ROOT = Path(__file__).parent.parent
LANGUAGES = ("zh-Hans", "zh-Hant")
COVERED = (
    *("exact", "steps", "spec", "kinds", "sheets", "document", "variants", "export", "web"),
    *("exam.py", "exams/qti.py", "output.py", "errors.py"),
)
"""Packages and modules under solver/."""
LEFT_OUT = {"web/server.py", "export/templates.py", "export/files.py", "own_sentences", "_require_a_fit"}
"""Modules and functions whose errors are about users' templates and folders."""

# A message's words are in the arguments of these calls, assigned to these names, or given by these functions.
CALLS = {
    *("ProblemError", "error", "Rejection", "UnfairError", "__init__", "suggestion", "unexpected", "forbid", "nested"),
    *("one_of", "by_known_name", "require_positive", "vector", "read_spread", "_at_sample"),
}
NAMES = re.compile(r"cause|mend|why|what|wanted|fault|usual|whose|where|found|variants|\w*_MEND|_FORMS")
FUNCTIONS = {"suggestion", "error", "summary", "_differences", "_without", "_why_indefinite", "fault_at"}
CHOSEN_WORDS = {
    *("s", "nothing", "positive", "row", "column", "above", "below", "infinity", "every", "no"),
    *("first", "last", "longer", "shorter"),
}
"""Single words that the source puts in a slot."""
FOREIGN = ("this is not valid YAML: ", "cannot read {0}: ")
"""These go on in the words of the YAML parser or of the system."""


def template(node: ast.AST) -> str | None:
    """A string of the source, with {} for each slot."""
    if isinstance(node, ast.Constant):
        return node.value if isinstance(node.value, str) else None
    if isinstance(node, ast.FormattedValue):
        code = ast.unparse(node.value)
        return "" if code.endswith("mend") else "'{}'" if code.startswith("quoted(") else "{}"
    return "".join(template(part) or "" for part in node.values) if isinstance(node, ast.JoinedStr) else None


def strings(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    if isinstance(node, ast.Constant | ast.JoinedStr):
        yield from filter(None, [template(node)])
    for child in ast.iter_child_nodes(node):
        if not (isinstance(node, ast.JoinedStr) and isinstance(child, ast.Constant)):
            yield from strings(child.value if isinstance(child, ast.FormattedValue) else child)


def holds_a_message(node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        return getattr(node.func, "attr", getattr(node.func, "id", "")) in CALLS
    if isinstance(node, ast.Assign | ast.AugAssign):
        names = [name.id for name in ast.walk(node) if isinstance(name, ast.Name) and isinstance(name.ctx, ast.Store)]
        return any(map(NAMES.fullmatch, names))
    return isinstance(node, ast.FunctionDef) and node.name in FUNCTIONS


def messages(node: ast.AST) -> Iterator[str]:
    if holds_a_message(node):
        for text in strings(node):
            if re.search(r"(?<![\\\w])[A-Za-z]{2,}[,:]? |(?<!\\,) [A-Za-z]{2,}", text):
                yield from SENTENCE_BREAK.split(text.strip())
    elif getattr(node, "name", "") not in LEFT_OUT:
        for child in ast.iter_child_nodes(node):
            yield from messages(child)


def traits(tree: ast.AST) -> Iterator[str]:
    """What a variant can differ in, which is named by the keys of mappings."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node.name in ("traits", "sample_flaws"):
            for mapping in ast.walk(node):
                if isinstance(mapping, ast.Dict):
                    yield from filter(None, map(template, filter(None, mapping.keys)))


@cache
def trees() -> dict[str, ast.AST]:
    package = ROOT / "solver"
    paths = [path for name in COVERED for path in sorted((package / name).rglob("*.py")) or [package / name]]
    return {path.relative_to(package).as_posix(): ast.parse(path.read_bytes()) for path in paths}


@cache
def in_the_source() -> dict[str, str]:
    """Each sentence or phrase, with its module."""
    found: dict[str, str] = {}
    for module, tree in trees().items():
        if module not in LEFT_OUT:
            for text in (*messages(tree), *traits(tree)):
                found.setdefault(numbered(text), module)
    return found


def numbered(text: str) -> str:
    numbers = count()
    return re.sub(r"\{\}", lambda _: f"{{{next(numbers)}}}", text)


def literals(text: str) -> list[str]:
    return [literal for literal in SLOT.split(text)[::3] if literal.strip()]


def is_within(piece: str, whole: str) -> bool:
    return bool(re.search(".*".join(map(re.escape, literals(piece))), whole, re.DOTALL))


def letters(text: str) -> str:
    return re.sub(r"[^A-Za-z]", "", text)


def is_made_of(text: str, pieces: set[str]) -> bool:
    return not text or any(text[:i] in pieces and is_made_of(text[i:], pieces) for i in range(len(text), 0, -1))


def joined_keys() -> list[str]:
    """Those that the source puts together from pieces."""
    return [key for key in catalogue(LANGUAGES[0]) if key not in in_the_source() and not key.startswith(FOREIGN)]


def test_every_message_has_a_translation() -> None:
    known, joined = catalogue(LANGUAGES[0]), joined_keys()
    missing = [
        f"{module}: {text}"
        for text, module in in_the_source().items()
        if text not in known and not any(is_within(text, key) for key in joined)
    ]
    assert not missing, "Add these to templates/messages:\n" + "\n".join(missing)


def test_every_translation_stands_in_the_source() -> None:
    ours = {letters(literal) for text in in_the_source() for literal in literals(text)}
    words = {text for tree in trees().values() for text in strings(tree) if text in CHOSEN_WORDS}
    stale = [key for key in joined_keys() if not all(is_made_of(letters(s), ours | words) for s in literals(key))]
    assert not stale, "Remove these from templates/messages:\n" + "\n".join(stale)


def test_the_catalogues_have_the_same_keys_and_slots() -> None:
    first, second = map(catalogue, LANGUAGES)
    assert list(first) == list(second)
    for key in first:
        numbers = [number for number, _ in SLOT.findall(key)]
        assert numbers == [str(i) for i in range(len(numbers))], key
        assert sorted(SLOT.findall(first[key])) == sorted(SLOT.findall(second[key])), key
        assert sorted(number for number, _ in SLOT.findall(first[key])) == numbers, key


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_is_given_twice(language: str) -> None:
    root = yaml.compose((ROOT / "templates" / "messages" / f"{language}.yaml").read_bytes(), yaml.BaseLoader)
    assert len(root.value) == len(catalogue(language))


def test_no_template_hides_another() -> None:
    for key, own in catalogue("zh-Hant").items():
        if "*}" not in own:
            assert translated(SLOT.sub(r"v\1", key), "zh-Hant") == SLOT.sub(r"v\1", own)


def error_of(text: str) -> ProblemError | None:
    try:
        Solution(with_numbers(paper_of(parse_yaml(text, "problem.yaml"), ROOT / "problems"))).render("text")
    except ProblemError as error:
        return error
    return None


PERCEPTRON = "kind: perceptron\nclasses: [[[0, 0], [0, 1]], [[1, 0], [1, 1]]]\n"
RAGGED = "kind: pca\ncovariance: [[1, 0], [1]]"


@pytest.mark.parametrize(
    ("text", "language", "cause", "mend"),
    [
        (RAGGED, "zh-Hans", "该矩阵各行的长度不同", "请写成[[1, 2], [3, 4]]或[1 2; 3 4]。"),
        (RAGGED, "zh-Hant", "此矩陣各列的長度不同", "請寫成[[1, 2], [3, 4]]或[1 2; 3 4]。"),
        (
            PERCEPTRON + "start: [1, 2]",
            "zh-Hans",
            "这里有2个元素，应为3个",
            "请给出3个：每个坐标一个，再加最后面的偏置。",
        ),
        (PERCEPTRON + "mode: bach", "zh-Hant", "'bach'不是mode的選項", "你要寫的是batch嗎？"),
        (
            PERCEPTRON + "bias: Give fewer. It is not a number",
            "zh-Hans",
            "'Give fewer. It is not a number'不是bias的可选值",
            "请使用以下之一：last, first, none。",
        ),
        (
            "kind: perceptron\nclasses: {a tie: [], b: [[1, 0]]}",
            "zh-Hant",
            "類別a tie沒有樣本",
            "請至少給它一個。",
        ),
        (
            "kind: nn-bound",
            "zh-Hans",
            "缺少bayes_error",
            "请补上。`solver new KIND`可输出含bayes_error的示例。",
        ),
    ],
)
def test_real_errors(text: str, language: str, cause: str, mend: str) -> None:
    error = error_of(text)
    assert error
    assert (translated(error.cause, language), translated(error.mend, language)) == (cause, mend)


def test_phrases_within_phrases() -> None:
    cause = (
        "papers 1 and 4 would be equal, since problem 1 has 1 variant, problem 2 has 3 variants that could be found: "
        "of 1,200 draws, 900 had a tie, unlike the example"
    )
    assert translated("'q' is not a field of knn or fisher or svm", "zh-Hans") == "'q'不是knn、fisher、svm的字段"
    assert translated(cause, "zh-Hans") == (
        "第1份与第4份试卷会相同，因为第1题有1个版本，第2题只找到3个版本："
        "抽取1,200次，其中900次不合要求，因为出现并列，而例题并非如此"
    )


def test_sentences_are_translated_one_by_one_or_given_back() -> None:
    for language in ("en", "fr"):
        assert translated("Give fewer.", language) == "Give fewer."
    for text in ("", "Nobody wrote this. Nor this."):
        assert translated(text, "zh-Hans") == text
    assert translated("Nobody wrote this. Give fewer.", "zh-Hans") == "Nobody wrote this. 请减少数量。"
    assert translated("ask is empty. Give fewer.", "zh-Hans") == "ask为空。请减少数量。"
    assert translated("Did you mean St. John?", "zh-Hans") == "是不是想写St. John？"


@pytest.mark.parametrize("piece", ["' ", ", since ", ": of 1 draws, 1 had ", "Give fewer. ", "a tie, ", "had "])
def test_long_repetitive_text_comes_out_whole(piece: str) -> None:
    assert translated(piece * 400, "zh-Hans").count(piece.strip()) >= 390


TOKEN = re.compile(r"-?\d+(?:\.\d+)?|[\w-]+|\[[^][]*\]|[][{},:]")
SLIPS = (
    *("", "0", "-1", "1/0", "2.5", "99999", "zz", "x9", "inf", "null", "true", "(1", "1 +", "1/2x", "sqrt(-1)"),
    *("[]", "[1]", "[[1, 2], [3]]", "[0, 0]", "[1, 2, 3]", "{}", "{zz: 1}", "'$\\zz$'", "'", ":", "]"),
)


def mutated(text: str, random: Random) -> str:
    lines = [line for line in text.splitlines() if line and not line.startswith("#")]
    lines = [re.sub(r" +#.*", "", line) for line in lines]
    i = random.randrange(len(lines))
    if random.random() < 0.15 or not (tokens := list(TOKEN.finditer(lines[i]))):
        lines[i] = ""
    else:
        token = random.choice(tokens)
        lines[i] = lines[i][: token.start()] + random.choice(SLIPS) + lines[i][token.end() :]
    return "\n".join(lines)


def english_left(message: str, language: str, typed: str) -> list[str]:
    """Two words in a row that are not quoted, typed or a command."""
    bare = re.sub(r"`.*?`|'.*'|solver new \w+", "", translated(message, language))
    return [words for words in re.findall(r"\b[A-Za-z]+ [a-z]{2,}\b", bare) if words not in typed]


@pytest.mark.parametrize("name", ["perceptron", "bayes-decision", "gaussian-bayes", "naive-bayes", "knn", "homework"])
def test_no_english_is_left_in_the_errors_of_mistyped_problems(name: str) -> None:
    random, text = Random(name), (ROOT / "problems" / f"{name}.yaml").read_text(encoding="utf-8")
    errors = [(typed, error) for typed in (mutated(text, random) for _ in range(40)) if (error := error_of(typed))]
    assert len(errors) > 10
    for (typed, error), language in product(errors, LANGUAGES):
        for message in (error.cause, error.mend):
            assert translated(message, language) != message
            assert not english_left(message, language, typed), message
