"""`plait new`: writes files to start from."""

import keyword
import re
from importlib.resources import files
from typing import Annotated

import typer

from plait.cli.options import ProjectOption
from plait.errors import Conflict, InvalidInput

commands = typer.Typer()
new = typer.Typer(help="Write files to start from.", no_args_is_help=True)
commands.add_typer(new, name="new")

# The new file uses these names itself, and the loader passes over `conftest`.
TAKEN = {"backend", "confirm", "conftest", "stand_in", "workflow"}


@new.command()
def workflow(
    name: Annotated[str, typer.Argument(help="Such as order_parts.")], project: ProjectOption = None
) -> None:
    """Write a working workflow, a guideline that uses it, and its conversation test."""
    from plait.settings import load_settings

    if not re.fullmatch(r"(?!test_)[a-z][a-z0-9]*(_[a-z0-9]+)*", name) or len(name) > 60:
        raise InvalidInput(
            f"`{name}` cannot name a workflow. Use up to 60 small letters, digits and "
            "underscores, as in order_parts, and do not start with test_."
        )
    if keyword.iskeyword(name) or name in TAKEN:
        raise InvalidInput(f"`{name}` is a reserved word. Choose another name.")
    folder = load_settings(project).project
    paths = {
        "workflow": f"workflows/{name}.py",
        "guideline": f"guidelines/{name}.yaml",
        "test": f"tests/conversations/{name}.yaml",
    }
    if taken := [path for path in paths.values() if (folder / path).exists()]:
        raise Conflict(f"{taken[0]} already exists, so nothing was written.")
    for template, path in paths.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(_fill(template, name), encoding="utf-8")
        print(f"Wrote {path}")
    print(f"Try it with `plait test` and `plait drill {name}`.")


def _fill(template: str, name: str) -> str:
    words = name.replace("_", " ")
    fields = {
        "NAME": name,
        "WORDS": words,
        "TITLE": words.capitalize(),
        "HOST": name.replace("_", "-"),
    }
    text = (files("plait.runs") / "scaffold" / f"{template}.txt").read_text(encoding="utf-8")
    return re.sub("|".join(fields), lambda match: fields[match[0]], text)
