"""A full disk, an unwritable folder, a closed pipe and Ctrl-C: a clean end, and every earlier file as it was."""

import errno
import json
import os
import subprocess
import sys
import tempfile
from itertools import count
from pathlib import Path

import pytest
from marked import FISHER, KNN

import solver

posix = pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's devices, limits and signals")
WRITING = {
    "solve": "solve fisher.json -o sheet.md",
    "solve to PDF": "solve fisher.json -o sheet.pdf",
    "check": "check fisher.json work.txt -o sheet.md",
    "worksheet": "worksheet fisher.json -o blank.txt",
    "exam": "exam knn.json -n 3 --seed 1 -f markdown --jobs 2 --force -o exam",
    "grade": "grade exam in --jobs 2 --force",
}
PRINTING = ["solve fisher.json", "check fisher.json work.txt", "worksheet fisher.json", "kinds", "new knn", "--help"]
ON_EVENT = """
import os, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
def press():
    signal.raise_signal(signal.SIGINT)
def hook(event, arguments):
    {}
sys.addaudithook(hook)
"""


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def earlier(tmp_path):
    """What an earlier run of each command left."""
    for name, text in {
        "fisher.json": json.dumps(FISHER),
        "knn.json": json.dumps(KNN | {"vary": True}),
        "work.txt": "m1: 2, 2\ny0: 7",
        **dict.fromkeys(("sheet.md", "sheet-figure-1.svg", "sheet.pdf"), "last year's"),
        **dict.fromkeys(("in/001.txt", "in/002.txt"), "decisions: 1"),
    }.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    solver.build_exam(tmp_path / "knn.json", tmp_path / "exam", variants=2, format="markdown")
    solver.grade(tmp_path / "exam", tmp_path / "in")
    return contents(tmp_path)


@pytest.fixture
def run(tmp_path):
    def run(arguments, prelude="", **streams):
        code = f"{prelude}\nfrom solver.__main__ import start\nstart()"
        done = subprocess.run(
            [sys.executable, "-B", "-c", code, *arguments.split()],
            cwd=tmp_path,
            **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams,
            encoding="utf-8",
            timeout=120,
        )
        return done.returncode, (done.stderr or "").strip()

    return run


@posix
@pytest.mark.parametrize("name", WRITING)
def test_a_full_disk(name, earlier, run, tmp_path):
    status, message = run(WRITING[name], "from resource import *; setrlimit(RLIMIT_FSIZE, (200, 200))")
    assert status == 2 and "cannot write" in message and len(message.splitlines()) == 2 and ".part" not in message
    assert contents(tmp_path) == earlier


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EACCES, None], ids=["full", "unwritable", "Ctrl-C"])
@pytest.mark.parametrize("job", ["solve", "exam", "grade"])
def test_whichever_write_fails_no_earlier_file_changes(job, number, earlier, tmp_path, monkeypatch):
    solution, expected = solver.solve(FISHER), solver.ProblemError if number else KeyboardInterrupt
    write = {
        "solve": lambda: solution.save(tmp_path / "sheet.md"),
        "exam": lambda: solver.build_exam(tmp_path / "knn.json", tmp_path / "exam", format="text", force=True),
        "grade": lambda: solver.grade(tmp_path / "exam", tmp_path / "in", format="text", force=True),
    }[job]

    def failing(method):
        def fails_once(*arguments, **options):
            if next(calls) == failure:
                raise OSError(number, os.strerror(number)) if number else KeyboardInterrupt
            return method(*arguments, **options)

        return fails_once

    for name in ("write_bytes", "mkdir", "rename"):
        monkeypatch.setattr(Path, name, failing(getattr(Path, name)))
    for failure in count():
        calls = count()
        try:
            write()
        except expected:
            assert contents(tmp_path) == earlier
        else:
            if next(calls) <= failure:
                break
            assert not list(tmp_path.rglob("*.part"))  # it was asked to make a folder that is there
            assert job != "grade" or "cannot write" not in (tmp_path / "exam/grades/marks.csv").read_text("utf-8")
            earlier = contents(tmp_path)
    assert failure > 3


def test_earlier_files_that_cannot_be_put_back_are_kept(earlier, tmp_path, monkeypatch):
    rename, calls = Path.rename, count()

    def failing(source, target):
        if next(calls) > 3:
            raise OSError(errno.EIO, "Input/output error")
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", failing)
    with pytest.raises(solver.ProblemError, match="could not all be put back"):
        solver.build_exam(tmp_path / "knn.json", tmp_path / "exam", seed=1, format="text", force=True)
    assert set(filter(None, earlier.values())) <= set(contents(tmp_path).values())


def test_no_room_for_the_temporary_files_of_a_pdf(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "absent"))
    with pytest.raises(solver.ProblemError, match="cannot write a temporary file"):
        solver.solve(KNN).save(tmp_path / "sheet.pdf")


def test_a_folder_that_cannot_even_be_looked_into(earlier, run):
    prelude = """
import pathlib
stat = pathlib.Path.stat
def refusing(path, **options):
    if "locked" in path.parts[:-1]:
        raise PermissionError(13, "Permission denied")
    return stat(path, **options)
pathlib.Path.stat = refusing
"""
    for command in ("solve fisher.json", "worksheet fisher.json", "exam knn.json", "grade exam in"):
        status, message = run(f"{command} -o locked/a.txt", prelude)
        assert status == 2 and "cannot write" in message and "Permission denied" in message


@posix
@pytest.mark.parametrize("arguments", PRINTING)
def test_standard_output_that_is_full_or_has_no_reader(arguments, earlier, run):
    with Path("/dev/full").open("w") as full:
        assert run(arguments, stdout=full) == (
            2,
            "solver: cannot write the output: No space left on device\n  Choose another place.",
        )
    reader, writer = os.pipe()
    os.close(reader)
    assert run(arguments, stdout=writer) == (1, "")
    os.close(writer)


@posix
def test_an_error_keeps_its_status_when_it_cannot_be_shown(run):
    with Path("/dev/full").open("w") as full:
        assert run("new nothing", stderr=full)[0] == 2
    assert run("new nothing", "import sys; sys.stdout = sys.stderr = None")[0] == 2


@posix
@pytest.mark.parametrize(
    ("name", "moment"),
    [
        ("solve", "event == 'import' and arguments[0] == 'click' and press()"),
        ("solve", "event == 'import' and arguments[0] == 'mpmath' and press()"),
        # Python 3.11 makes a RuntimeError of the one, and only reports the other.
        ("solve", "event == 'import' and arguments[0] == 'mpmath' and type('A', (), {'a': Pressing()})"),
        ("solve", "event == 'import' and arguments[0] == 'mpmath' and not Dying()"),
        ("check", "event == 'os.chmod' and press()"),
        ("worksheet", "event == 'os.rename' and press()"),
        # Pressed again at each step of the tidying up.
        ("exam", "event in ('os.rename', 'os.rmdir') and (sys.exception() or '/002/' in str(arguments)) and "
         "(event == 'os.rmdir' or 'new' not in arguments[0] or sys.exception()) and press()"),
        ("grade", "event == 'os.rename' and 'mistakes' in arguments[0] and press()"),
    ],
)  # fmt: skip
def test_ctrl_c(name, moment, earlier, run, tmp_path):
    helpers = "class Pressing:\n __set_name__ = lambda *_: press()\nclass Dying:\n __del__ = lambda _: press()"
    assert run(WRITING[name], helpers + ON_EVENT.format(moment)) in [(1, "Aborted!"), (1, "")]
    assert contents(tmp_path) == earlier


@posix
def test_ctrl_c_waits_until_the_workers_have_ended(earlier, run, tmp_path):
    """A pool whose ending is interrupted may never tell them to, and the command would wait for ever."""
    prelude = """
from concurrent.futures import ProcessPoolExecutor
shutdown = ProcessPoolExecutor.shutdown
def pressed(*arguments, **options):
    press()
    shutdown(*arguments, **options)
    print("ended", file=sys.stderr)
ProcessPoolExecutor.shutdown = pressed
"""
    assert run(WRITING["exam"], ON_EVENT.format("pass") + prelude) == (1, "ended\n\nAborted!")
    assert contents(tmp_path) == earlier
