"""The page's server, over HTTP: its guards, its limits and its files."""

import json
import os
import socket
import subprocess
import sys
import zipfile
from io import BytesIO

import pytest
from examples import ROOT
from serving import SLOW, serving

import solver
from solver import limits, reference
from solver.formats import FORMATS, suffix_of
from solver.kinds import KINDS

FISHER = reference.example("fisher")
JOBS = {"/solve": {}, "/pose": {}, "/check": {"work": {}}, "/another": {}, "/download": {}, "/exam": {}}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Where the server runs. Opening one of its pipes would never return."""
    folder = tmp_path_factory.mktemp("served")
    for name in ("secret.csv", "secret.yaml", "secret.png"):
        os.mkfifo(folder / name)
    (folder / "random.py").write_text("raise SystemExit('a file of the user was imported')")
    return folder


@pytest.fixture(scope="module")
def server(folder):
    with serving(folder) as running:
        yield running


@pytest.mark.skipif(sys.platform != "linux", reason="the sockets are read from /proc")
def test_it_listens_on_loopback_alone(server):
    with open("/proc/net/tcp") as four, open("/proc/net/tcp6") as six:  # noqa: PTH123
        rows = [line.split() for line in (*four, *six)]
    port = f":{server.port:04X}"
    assert [row[1] for row in rows if row[1].endswith(port) and row[3] == "0A"] == [f"0100007F{port}"]


def test_a_foreign_host_or_origin_is_refused(server):
    own, body = f"127.0.0.1:{server.port}", {"text": FISHER}
    for host in (own, f"localhost:{server.port}"):
        assert server.request("/solve", body, Host=host, Origin=f"http://{host}").status == 200
    for host in ("example.test", f"127.0.0.1.example.test:{server.port}"):
        assert server.request("/", Host=host).status == 400
        assert server.request("/solve", body, Host=host, Origin=f"http://{host}").status == 400
    for origin in ("http://example.test", "null", "http://127.0.0.1:1", f"https://{own}", f"http://{own}.example.test"):
        assert server.request("/solve", body, Origin=origin).status == 403
    assert "default-src 'self'" in server.request("/").headers["content-security-policy"]


@pytest.mark.parametrize(
    "problem",
    [
        {"kind": "knn", "data": "secret.csv", "label": "y"},
        {"kind": "pca", " DATA ": "secret.csv", "vary": True},
        {"kind": "naive-bayes", "data": "secret.csv", "label": "y"},
        {"kind": "knn", "parts": [{"data": "secret.csv", "label": "y"}]},
        {"kind": "written", "text": "?", "image": "secret.png"},
        {"problems": ["secret.yaml"]},
        {"problems": str(ROOT / "problems" / "fisher.yaml")},
        {"problems": [{"kind": "knn", "data": str(ROOT / "problems" / "seeds.csv"), "label": "variety"}]},
    ],
)
def test_no_file_that_a_problem_names_is_read(server, problem):
    for path, more in JOBS.items():
        assert server.ask(path, text=json.dumps(problem), **more)["error"]["cause"] == "the web page reads no files"
    assert "error" not in server.ask("/edit", text=json.dumps(problem), draws_form=True)


def test_a_request_can_name_no_other_file(server):
    assert "mapping" in server.ask("/solve", text="secret.yaml")["error"]["cause"]
    assert "no format" in server.ask("/download", text=FISHER, format="../svg")["error"]["cause"]
    for fields in ({"templates": "."}, {"language": "../wording/en"}, {"text": ["secret.yaml"]}):
        assert server.request("/download", {"text": FISHER} | fields).status == 400
    assert server.request("/static/../page.jinja").status == 404
    assert b'<html lang="en">' in server.request("/?lang=../en").body


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[" * 100_000, b'{"text": "\\ud800", "language": "en"}', b"\xff"], ids=len
)
def test_a_malformed_request_is_refused(server, body):
    assert server.request("/solve", body).status == 400


def test_a_request_past_the_limit_is_refused_unread(server):
    for path in ("/solve", "/open"):
        assert server.request(path, b"", **{"Content-Length": str(limits.REQUEST_BYTES + 1)}).status == 413
    error = server.ask("/exam", text=FISHER, variants=limits.PAGE_VARIANTS + 1)["error"]
    assert str(limits.PAGE_VARIANTS) in error["mend"]


def test_a_slow_problem_is_stopped_while_others_are_served(tmp_path):
    with serving(tmp_path, seconds=8) as server:
        slow = server.begin("/solve", {"text": SLOW})
        assert "Fisher" in server.ask("/solve", text=FISHER)["sheet"]
        assert json.loads(slow.getresponse().read())["error"]["cause"] == "this was stopped after 8 seconds"
        assert "Fisher" in server.ask("/solve", text=FISHER)["sheet"]


def test_a_job_that_nobody_waits_for_gives_up_its_place(server):
    exams = [server.begin("/exam", {"text": SLOW}) for _ in range(6)]
    assert server.request("/").status == 200
    for connection in exams:
        connection.close()
    assert "sheet" in server.ask("/solve", text=FISHER)


@pytest.mark.parametrize("format", FORMATS)
def test_a_download_is_what_the_command_writes(server, format, tmp_path, read_pdf):
    path = tmp_path / f"solution{suffix_of(format)}"
    solver.solve(ROOT / "problems" / "fisher.yaml").save(path, language="zh-Hant", detail="full")
    content = server.ask("/download", text=FISHER, format=format, language="zh-Hant", detail="full")
    if format == "markdown":
        archive = zipfile.ZipFile(BytesIO(content))
        assert {name: archive.read(name) for name in archive.namelist()} == {
            own.name: own.read_bytes() for own in tmp_path.iterdir()
        }
    elif format == "pdf":
        assert read_pdf(content) == read_pdf(path.read_bytes())
    elif format == "docx":
        assert zipfile.ZipFile(BytesIO(content)).read("word/document.xml") == zipfile.ZipFile(path).read(
            "word/document.xml"
        )
    else:
        assert content == path.read_bytes()


def test_an_exam_on_all_cores_has_the_commands_variants(server, tmp_path):
    server.ask("/download", text=FISHER, format="pdf")  # after which its process cannot fork
    (tmp_path / "exam.yaml").write_text(f"{FISHER}vary: true\n")
    solver.build_exam(tmp_path / "exam.yaml", tmp_path / "exam", variants=13, seed="7", format="text")
    archive = zipfile.ZipFile(BytesIO(server.ask("/exam", text=FISHER, variants=13, seed="7", format="text")))
    for name in ("answers.csv", "013/key.txt", "papers.txt"):
        assert archive.read(name) == (tmp_path / "exam" / name).read_bytes()


@pytest.mark.parametrize("name", [*(kind for kind in KINDS if kind != "written"), "midterm", "perceptron-forms"])
def test_a_practice_variant_is_another_problem_with_blanks_of_its_own(server, name):
    text = reference.example(name)
    practice = server.ask("/another", text=text, seed="1")["text"]
    posed = server.ask("/pose", text=practice)
    assert posed["question"] != server.ask("/pose", text=text)["question"]
    assert "<textarea" in posed["blanks"] and "Answer." not in posed["question"]


def test_help_gives_a_value_away_only_at_its_stage(server):
    def summary(stage):
        reply = server.ask("/check", text=FISHER, work={"1": {"Sw": "4.8 3.8; 3.8 6.8", "y0": "("}}, stage=stage)
        assert [(line["name"], line["verdict"]) for line in reply["lines"]] == [("Sw", "wrong"), ("y0", "unreadable")]
        return [words in json.dumps(reply) for words in ("Sw[2,2]", "7.8")]

    assert [summary(stage) for stage in range(3)] == [[False, False], [True, False], [True, True]]


def test_rows_may_have_a_students_own_labels_and_matrices_their_own_lines(server):
    work = {
        "updates[1]": "w(2) = (0, 0, 1)",
        "updates[2]": "w2 = -1, 0, 0",
        "normalized": "0 0 1;\n0 1 1;\n-1 0 -1\n-1 -1 -1;",
    }
    lines = server.ask("/check", text=reference.example("perceptron"), work={"1": work})["lines"]
    assert [line["verdict"] for line in lines] == ["correct"] * 3


def test_an_error_comes_with_its_field_and_line_in_the_pages_language(server):
    error = server.ask("/solve", text="kind: knn\nclasses: [[0], [1]]\nk: 0\n", language="zh-Hans")["error"]
    assert (error["field"], error["line"]) == ("k", 3) and "范围" in error["cause"]


def test_a_port_that_is_taken_is_bad_input():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        command = [sys.executable, "-m", "solver", "serve", "--port", str(taken.getsockname()[1])]
        done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 2 and "--port" in done.stderr and "Traceback" not in done.stderr
