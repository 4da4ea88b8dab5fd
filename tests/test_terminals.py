"""Output in a terminal that is not UTF-8."""

import os
import re
import subprocess
import sys
from contextlib import suppress

import pytest
from examples import ROOT

import solver
from solver.export import spelling
from solver.kinds import KINDS


@pytest.fixture
def in_terminal(tmp_path):
    pty = pytest.importorskip("pty")

    def shown(*arguments, **environment):
        screen, terminal = pty.openpty()
        command = [sys.executable, "-m", "solver", *map(str, arguments)]
        with subprocess.Popen(command, cwd=tmp_path, stdout=terminal, stderr=terminal, env=os.environ | environment):
            os.close(terminal)
            content = b""
            with suppress(OSError):  # once it has ended
                while piece := os.read(screen, 65536):
                    content += piece
        os.close(screen)
        return content

    return shown


@pytest.mark.parametrize(
    ("text", "encoding", "expected"),
    [
        ("x₀ = (1 − ln 2)/2 ≈ 0.15", "ascii", "x_0 = (1 - ln 2)/2 ~= 0.15"),
        ("wᵀx ≤ 2σ²λx", "cp1252", "w^T x <= 2 sigma^2 lambda x"),
        ("S⁻¹m₁₂ ⋅ Φ(θ̂)", "cp1252", "S^(-1)m_12 * Phi(theta_hat)"),
        ("2√3x + √(1 + a) − ³√2 + x³√5", "ascii", "2 sqrt(3)x + sqrt(1 + a) - root3(2) + x^3 sqrt(5)"),
        ("x ∈ ω₁ ⇒ Bézout", "ascii", "x in omega_1 ==> Bezout"),
        ("判为ω₁，x ≤ −1", "cp936", "判为ω_1，x ≤ -1"),
        ("wᵀx − ω₁", "utf-8", "wᵀx − ω₁"),
    ],
)
def test_what_an_encoding_lacks_is_spelled_out(text, encoding, expected):
    with spelling.shown_in(encoding):
        assert spelling.spelled(text) == expected


@pytest.mark.parametrize("kind", KINDS)
def test_every_sheet_can_be_shown_in_the_encodings_of_its_language(kind):
    solution = solver.solve(ROOT / "problems" / f"{kind}.yaml")
    for language, encoding in (("en", "ascii"), ("zh-Hans", "cp936"), ("zh-Hant", "cp950")):
        with spelling.shown_in(encoding):
            spelling.spelled(solution.render(language=language, detail="full")).encode(encoding)


@pytest.mark.parametrize(
    ("encoding", "language", "formula"),
    [
        ("cp1252", "en", "w^T x"),
        ("ascii", "en", "omega_1"),
        ("cp936", "zh-Hans", "ω_1"),
        ("cp950", "zh-Hant", "S_w^(-1)"),
    ],
)
def test_maths_is_readable_and_tables_and_frames_line_up(encoding, language, formula, in_terminal):
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0"} if encoding == "ascii" else {"PYTHONIOENCODING": encoding}
    shown = in_terminal("solve", ROOT / "problems" / "fisher.yaml", "--lang", language, **locale)
    assert formula in shown.decode(encoding) and not re.search(r"\\[ux]|lacks", shown.decode(encoding))
    lines = shown.splitlines()  # in these encodings a byte is a column
    rule = next(i for i, line in enumerate(lines) if re.fullmatch(rb"(  -+){5}", line))
    starts = [found.start() for found in re.finditer(rb"-+", lines[rule])]
    for row in lines[rule - 1 : rule + 10]:
        assert [found.end() for found in re.finditer(rb"  +", row)] == starts
    frame = next(i for i, line in enumerate(lines) if line.strip().startswith(b"+--"))
    assert len(set(map(len, lines[frame : frame + 3]))) == 1
    top = next(i for i, line in enumerate(lines) if b"[4.8  3.8]" in line)
    assert lines[top].index(b"[4.8  3.8]") == lines[top + 1].index(b"[3.8  7.8]")


def test_what_cannot_be_spelled_is_said_to_be_missing_and_files_are_not_spelled(in_terminal, tmp_path):
    arguments = ("solve", ROOT / "problems" / "fisher.yaml", "--lang", "zh-Hans")
    assert b"encoding, cp1252, lacks some characters" in in_terminal(*arguments, PYTHONIOENCODING="cp1252")
    assert in_terminal(*arguments, "-o", "sheet.txt", PYTHONIOENCODING="cp1252") == b""
    assert "ω₁" in (tmp_path / "sheet.txt").read_text(encoding="utf-8")


def test_errors_are_spelled_too(in_terminal, tmp_path):
    (tmp_path / "a.yaml").write_text("kind: knn\nclasses: [[0], [1]]\nquery: σ\n", encoding="utf-8")
    assert b"'sigma' is not a number" in in_terminal("solve", "a.yaml", PYTHONIOENCODING="cp1252")
