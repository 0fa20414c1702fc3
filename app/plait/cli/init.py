"""`plait init`."""

import shlex
import shutil
from pathlib import Path
from typing import Annotated

import typer

from plait.errors import Conflict, PlaitError

commands = typer.Typer()

STARTER = Path(__file__).parents[1] / "starter"
IGNORED_BY_GIT = ".plait/\n__pycache__/\n"


@commands.command()
def init(
    folder: Annotated[
        Path | None,
        typer.Argument(
            help="Made if it is missing. Default: the current folder.", metavar="FOLDER"
        ),
    ] = None,
) -> None:
    """Start a small working project. No file is ever overwritten."""
    from plait.settings import load_settings

    target = folder or load_settings().project
    names = sorted(
        path.relative_to(STARTER)
        for path in STARTER.rglob("*")
        if path.suffix in (".md", ".py", ".yaml")
    )
    try:
        _write(names, target)
    except OSError as error:
        raise PlaitError(f"{error.filename} cannot be written: {error.strerror}.") from None
    print("\nNext:")
    if target.resolve() != Path.cwd():
        print(f"  cd {shlex.quote(str(target))}")
    print("  plait chat --why   talk to it here, and see why it answers as it does")
    print("  plait test         run its conversation tests")
    print("  plait demo         serve it, with a page to chat on")


def _write(names: list[Path], target: Path) -> None:
    if taken := [name for name in names if _exists(target / name)]:
        raise Conflict(f"{target / taken[0]} already exists, so nothing was written.")
    for name in names:
        (target / name).parent.mkdir(parents=True, exist_ok=True)
    for name in names:
        shutil.copyfile(STARTER / name, target / name)
        print(f"Wrote {name.as_posix()}")
    if not _exists(target / ".gitignore"):
        (target / ".gitignore").write_text(IGNORED_BY_GIT, encoding="utf-8")
        print("Wrote .gitignore")


def _exists(path: Path) -> bool:
    return path.exists() or path.is_symlink()
