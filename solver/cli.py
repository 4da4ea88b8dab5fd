"""The command line: a thin layer on the Python interface. It imports nothing heavy until a command needs it."""

import gc
import io
import sys
from pathlib import Path

import click

import solver
from solver import limits
from solver.errors import ProblemError
from solver.formats import DETAILS, FORMATS, format_for

BAD_INPUT, OUR_FAULT = 2, 3


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(solver.__version__, prog_name="solver")
def main() -> None:
    """Exact, step-by-step solutions for pattern-recognition courses.

    \b
    To begin:
      solver new perceptron > problem.yaml
      solver solve problem.yaml -o sheet.tex
    """


@main.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("-o", "--output", type=click.Path(path_type=Path), help="The file to write. Its suffix picks the format.")
@click.option(
    "-f", "--format", type=click.Choice(FORMATS, case_sensitive=False), help="[default: by the suffix, or text]"
)
@click.option("--detail", type=click.Choice(DETAILS, case_sensitive=False), default="steps", show_default=True)
@click.option(
    "--digits", type=click.IntRange(1, limits.SHOWN_DIGITS), default=4, show_default=True, help="Decimals to show."
)
@click.option("--fragment", is_flag=True, help="Leave out the preamble and the title, for use in another document.")
@click.option(
    "--templates", type=click.Path(exists=True, file_okay=False, path_type=Path), help="A folder of your own templates."
)
@click.option("--lang", metavar="LANGUAGE", help="Overrides the file's language.")
def solve(
    file: Path,
    output: Path | None,
    format: str | None,
    detail: str,
    digits: int,
    fragment: bool,
    templates: Path | None,
    lang: str | None,
) -> None:
    """Write the worked solution of a problem file."""
    from solver.solution import Options

    format = format or (format_for(output) if output else "text")
    options = Options(detail=detail, digits=digits, fragment=fragment, templates=templates, language=lang)
    solution = solver.solve(file)
    if output:
        solution.save(output, format, **options)
    else:
        click.echo(solution.render(format, **options), nl=False)


@main.command()
@click.argument("kind", required=False)
def kinds(kind: str | None) -> None:
    """List the kinds of problem, or explain one."""
    from solver import reference

    click.echo(reference.as_text(reference.kind_named(kind)) if kind else reference.as_columns(reference.summaries()))


@main.command()
@click.argument("kind")
def new(kind: str) -> None:
    """Print a commented problem file to start from."""
    from solver import reference

    click.echo(reference.example(reference.kind_named(kind)), nl=False)


def run() -> None:
    # Loading SymPy makes many objects and no garbage: collecting rarely, and not at exit, saves a fifth of a short run.
    gc.set_threshold(200_000, 20, 20)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A redirected sheet is a file for TeX or an editor, whatever the terminal's own encoding is.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    try:
        main(prog_name="solver")
    except ProblemError as error:
        click.echo(f"solver: {error}", err=True)
        sys.exit(BAD_INPUT)
    except Exception as error:
        click.echo(
            f"solver: {error!r}\n  This is a fault in solver, so no sheet was written. Please report it.", err=True
        )
        sys.exit(OUR_FAULT)
    finally:
        gc.freeze()
