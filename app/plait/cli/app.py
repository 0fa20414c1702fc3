"""The entry point: gathers the commands and prints expected failures as plain lines."""

import os
import sys

import typer

from plait.cli import check, data, drill, files, match, new, runs, search, serve, staff, test
from plait.cli.options import ProjectOption
from plait.errors import PlaitError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for module in (serve, new, check, test, drill, match, search, runs, files, staff, data):
    app.add_typer(module.commands)


@app.callback()
def plait(project: ProjectOption = None) -> None:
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
