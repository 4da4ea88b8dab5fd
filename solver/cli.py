"""The command line: a thin layer on the Python interface. It imports nothing heavy until a command needs it."""

import gc
import io
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO, TypeVar, Unpack

import click

import solver
from solver import interruption, limits
from solver.errors import ProblemError
from solver.formats import BINARY_FORMATS, DETAILS, FORMATS, ONLINE_FORMATS, PAPERS

if TYPE_CHECKING:
    from solver.output import Options, Output

NOT_RIGHT, CUT_SHORT, BAD_INPUT, OUR_FAULT = 1, 1, 2, 3


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(solver.__version__, prog_name="solver")
def main() -> None:
    """Exact, step-by-step solutions for pattern-recognition courses.

    \b
    To begin:
      solver new perceptron > problem.yaml
      solver solve problem.yaml -o sheet.pdf
    """


Command = TypeVar("Command", bound=Callable[..., None])
_FILE = click.Path(path_type=Path)
_LANGUAGE = click.option("--lang", "language", metavar="LANGUAGE", help="Overrides the file's language.")
_OUTPUT_OPTIONS = (
    click.option("-o", "--output", type=_FILE, help="The file to write. Its suffix picks the format."),
    click.option(
        "-f", "--format", type=click.Choice(FORMATS, case_sensitive=False), help="[default: by the suffix, or text]"
    ),
)
_FOLDER_OPTIONS = (
    click.option(
        "--jobs", type=click.IntRange(1, 256), help="How many processes to use.  [default: one for each core]"
    ),
    click.option("--force", is_flag=True, help="Replace what an earlier run wrote into the folder."),
)
_STYLE_OPTIONS = (
    click.option("--detail", type=click.Choice(DETAILS, case_sensitive=False), default="steps", show_default=True),
    click.option(
        "--digits", type=click.IntRange(1, limits.SHOWN_DIGITS), default=4, show_default=True, help="Decimals to show."
    ),
    click.option("--no-figures", "figures", flag_value=False, default=True, help="Leave the figures out."),
    click.option("--paper", type=click.Choice(PAPERS, case_sensitive=False), default="a4", show_default=True),
    click.option("--fragment", is_flag=True, help="Leave out the preamble and the title, for use in another document."),
    click.option(
        "--templates",
        type=click.Path(exists=True, file_okay=False, path_type=Path),
        help="A folder of your own templates and wording.",
    ),
    _LANGUAGE,
)


def with_options(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def decorated(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorated


with_output_options = with_options(*_OUTPUT_OPTIONS, *_STYLE_OPTIONS)


def say(text: str | bytes, *, nl: bool = True) -> None:
    from solver.export import spelling

    with spelling.shown_in(sys.stdout.encoding):
        shown = spelling.spelled(text) if isinstance(text, str) else text
        click.echo(shown, nl=nl)
        if isinstance(shown, str) and not spelling.can_be_shown(shown):
            mend = "To read them, write to a file, or set the terminal to UTF-8."
            warn(f"solver: this terminal's encoding, {sys.stdout.encoding}, lacks some characters\n  {mend}")


def warn(text: str) -> None:
    from solver.export import spelling

    try:
        with spelling.shown_in(sys.stderr.encoding):
            click.echo(spelling.spelled(text), err=True)
    except OSError:
        abandon(sys.stderr)


def abandon(stream: TextIO) -> None:
    """What is left in its buffer would fail again at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def deliver(result: "Output", output: Path | None, format: str | None, options: "Options") -> None:
    from solver.export import spelling

    if output:
        result.save(output, format, **options)
    elif format in BINARY_FORMATS and sys.stdout.isatty():
        raise ProblemError(f"a terminal cannot show {format}", f"Name a file for it: -o sheet.{format}")
    else:
        options["colour"] = sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        with spelling.shown_in(sys.stdout.encoding):
            say(result.render(format or "text", **options), nl=False)


@main.command()
@click.argument("file", type=_FILE)
@with_output_options
def solve(file: Path, output: Path | None, format: str | None, **options: Unpack["Options"]) -> None:
    """Write the worked solution of a problem file."""
    deliver(solver.solve(file), output, format, options)


@main.command()
@click.argument("file", type=_FILE)
@click.argument("work", type=_FILE)
@click.option("--hint", is_flag=True, help="Say where the first error is, and give no value away.")
@with_output_options
def check(
    file: Path, work: Path, hint: bool, output: Path | None, format: str | None, **options: Unpack["Options"]
) -> None:
    """Mark a hand calculation of a problem."""
    report = solver.check(file, work, hint=hint)
    deliver(report, output, format, options)
    sys.exit(0 if report.right else NOT_RIGHT)


@main.command()
@click.argument("file", type=_FILE)
@click.option("-o", "--output", type=_FILE, help="The file to write, which must not exist yet.")
@_LANGUAGE
def worksheet(file: Path, output: Path | None, language: str | None) -> None:
    """Write a blank work file for a problem."""
    from solver.export import files

    blank = solver.solve(file).worksheet(language=language)
    if output:
        files.create(output, blank)
    else:
        say(blank, nl=False)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """On a terminal only. Being told to end is an interruption like any other, after which we tidy up."""
    signal.signal(signal.SIGTERM, interruption.handle)
    with click.progressbar(length=1000, label=label, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        yield lambda share: bar.update(round(1000 * share) - bar.pos)


def counted(count: int, what: str) -> str:
    return f"{count:,} {what}{'s' * (count != 1)}"


@main.command()
@click.argument("file", type=_FILE)
@click.option("-o", "--output", type=_FILE, required=True, metavar="FOLDER", help="The folder to write.")
@click.option("-n", "--variants", type=int, help="How many papers.  [default: one for each student, or 1]")
@click.option("--seed", default="0", show_default=True, help="Another seed gives other variants.")
@click.option("--roster", type=_FILE, help="A class list in CSV or xlsx, whose names go on the papers.")
@click.option("--only", type=click.Choice(["papers", "keys"], case_sensitive=False))
@click.option(
    "-f",
    "--format",
    type=click.Choice((*FORMATS, *ONLINE_FORMATS), case_sensitive=False),
    default="pdf",
    show_default=True,
)
@with_options(*_FOLDER_OPTIONS, *_STYLE_OPTIONS)
def exam(file: Path, output: Path, jobs: int | None, **options: Any) -> None:
    """Write a different paper for each student, each with its key."""
    from solver.exams.workers import cores

    with progress_bar("Writing") as progress:
        built = solver.build_exam(file, output, jobs=jobs or cores(), progress=progress, **options)
    for problem in built.problems:
        if problem.summary:
            say(f"{problem.summary.capitalize()}, so some papers share one.")
    say(f"Wrote {counted(built.variants, 'variant')} to {output}.")


@main.command()
@click.argument("folder", type=_FILE)
@click.argument("work", type=_FILE, nargs=-1, required=True)
@click.option("-o", "--output", type=_FILE, metavar="FOLDER", help="The folder to write.  [default: FOLDER/grades]")
@click.option("-f", "--format", type=click.Choice(FORMATS, case_sensitive=False), help="[default: that of the exam]")
@with_options(*_FOLDER_OPTIONS, *_STYLE_OPTIONS)
def grade(folder: Path, work: tuple[Path, ...], output: Path | None, jobs: int | None, **options: Any) -> None:
    """Mark a class's work files, or folders of them, against the variants in an exam's folder."""
    from solver.exams.workers import cores

    with progress_bar("Marking") as progress:
        grades = solver.grade(folder, work, output, jobs=jobs or cores(), progress=progress, **options)
    for script in grades.scripts:
        if script.notes:
            warn(f"{script.file or script.student}: {' '.join(script.notes)}")
    for mistake in grades.mistakes[:5]:
        say(f"Problem {mistake.problem}, {counted(mistake.students, 'student')}: {mistake.description}")
    marked = sum(script.marks is not None for script in grades.scripts)
    say(f"Marked {counted(marked, 'file')}. The marks are in {grades.folder / 'marks.csv'}.")
    sys.exit(NOT_RIGHT if any(script.file and script.marks is None for script in grades.scripts) else 0)


@main.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8642, show_default=True, help="0 takes any free one.")
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
def serve(port: int, no_browser: bool) -> None:
    """Open a page on this computer, on which to solve problems, check work and download sheets."""
    import threading
    import webbrowser

    try:
        from solver.web import app, server
    except ModuleNotFoundError:
        mend = 'Install it with: pip install "worked-solver[web]" (in a checkout: pip install ".[web]")'
        raise ProblemError("the web page needs the extra web", mend) from None

    def announce(address: str) -> None:
        say(f"The page is at {address} until you press Ctrl-C.")
        if sys.stdout.isatty() and not no_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    server.serve(app.create_app(), port, announce)


@main.command()
@click.argument("kind", required=False)
def kinds(kind: str | None) -> None:
    """List the kinds of problem, or explain one."""
    from solver import reference

    say(reference.as_text(reference.kind_named(kind)) if kind else reference.overview())


@main.command()
@click.argument("kind")
def new(kind: str) -> None:
    """Print a commented problem file to start from."""
    from solver import reference

    say(reference.example(reference.kind_named(kind)), nl=False)


@main.command()
def schema() -> None:
    """Print the JSON Schema of problem files, with which an editor completes and checks them."""
    from solver.schema import as_json

    say(as_json())


def run() -> None:
    # Loading SymPy makes many objects and no garbage: collecting rarely, and not at exit, saves a fifth of a short run.
    gc.set_threshold(200_000, 20, 20)
    # A stream that was closed before we began is None.
    sys.stdout, sys.stderr = (stream or Path(os.devnull).open("w") for stream in (sys.stdout, sys.stderr))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A redirected sheet is a file for TeX or an editor, whatever the terminal's own encoding is.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    try:
        with interruption.handled():
            main(prog_name="solver")
    except KeyboardInterrupt:
        warn("\nAborted!")
        sys.exit(CUT_SHORT)
    except ProblemError as error:
        warn(f"solver: {error}")
        sys.exit(BAD_INPUT)
    except OSError as error:  # click ends quietly where a pipe has lost its reader
        abandon(sys.stdout)
        what = f"use {error.filename}" if error.filename else "write the output"
        warn(f"solver: cannot {what}: {error.strerror}\n  Choose another place.")
        sys.exit(BAD_INPUT)
    except Exception as error:
        warn(f"solver: {error!r}\n  This is a fault in solver, so nothing was written. Please report it.")
        sys.exit(OUR_FAULT)
    finally:
        gc.freeze()
