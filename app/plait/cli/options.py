"""What the commands share."""

from pathlib import Path
from typing import Annotated

import typer

from plait.errors import NotFound, TooLarge

ProjectOption = Annotated[
    Path | None,
    typer.Option(
        "--project",
        metavar="DIR",
        help="The project folder. Default: the current folder.",
        show_default=False,
    ),
]

PROJECT_FOLDERS = ("guidelines", "journeys", "knowledge", "workflows")


def is_project(folder: Path) -> bool:
    return any((folder / name).is_dir() for name in PROJECT_FOLDERS)


def require_project(folder: Path) -> None:
    if not is_project(folder):
        raise NotFound(
            f"There is no project in {folder}. Start one with `plait init`, or give --project."
        )


def within_limit(text: str, name: str) -> str:
    from plait.settings import MAX_MESSAGE_CHARACTERS

    if len(text) > MAX_MESSAGE_CHARACTERS:
        raise TooLarge(f"{name} is longer than {MAX_MESSAGE_CHARACTERS:,} characters.")
    return text
