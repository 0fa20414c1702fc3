"""The entry point: gathers the commands and prints expected failures as plain lines."""

import os
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from plait.cli import (
    articles,
    chat,
    check,
    data,
    doctor,
    drill,
    files,
    init,
    match,
    new,
    runs,
    search,
    serve,
    staff,
    teach,
    test,
)
from plait.cli.options import ProjectOption
from plait.errors import PlaitError

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="New here? `plait demo` shows Plait at work, and `plait init` starts your own project.",
)
_BUILDING = (init, chat, new, check, teach, test, drill, match, search, articles, files)
_OPERATING = (doctor, runs, staff, data)
for module in (serve, *_BUILDING, *_OPERATING):
    app.add_typer(module.commands)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"plait {version('plait')}")
        raise typer.Exit


VersionOption = Annotated[
    bool,
    typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version."),
]


@app.callback()
def plait(project: ProjectOption = None, _: VersionOption = False) -> None:
    """Customer conversations: guidelines and journeys decide, workflows do the work."""
    if project is not None:
        if not project.is_dir():
            raise PlaitError(f"The project folder {project} does not exist.")
        os.environ["PLAIT_PROJECT"] = str(project.resolve())


def main() -> None:
    # Matching is many tiny matrix products, on which a BLAS thread pool only spins.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        app(prog_name="plait")
    except PlaitError as error:
        print(error, file=sys.stderr)
        sys.exit(1)
