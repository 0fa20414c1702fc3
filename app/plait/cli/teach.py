"""`plait teach`."""

from typing import TYPE_CHECKING, Annotated

import typer

from plait.cli.options import ProjectOption
from plait.errors import InvalidInput, PlaitError

if TYPE_CHECKING:
    from pathlib import Path

    from plait.playbook.model import Playbook, Sources
    from plait.settings import Settings
    from plait.teaching.lessons import Plan

commands = typer.Typer()


@commands.command()
def teach(
    project: ProjectOption = None,
    estimate: Annotated[
        bool, typer.Option("--estimate", help="Only say what is due, and what it would cost.")
    ] = False,
) -> None:
    """Have a language model write, in taught/, the words that customers use for each passage."""
    import asyncio

    from plait.playbook.check import compile_playbook
    from plait.playbook.editing import delete_entry
    from plait.playbook.project import read_project
    from plait.runs.catalog import load_catalog
    from plait.settings import load_settings
    from plait.teaching.lessons import plan
    from plait.teaching.teacher import estimate_tokens

    settings = load_settings(project)
    sources = read_project(settings.project)
    playbook = compile_playbook(sources, load_catalog(settings.project).workflows)
    todo = plan(playbook, sources)
    if todo.due:
        print(f"{todo.summary} That takes about {estimate_tokens(playbook, todo):,} tokens.")
    if estimate and todo.due:
        return
    for name in () if estimate else todo.obsolete:
        sources = _save(settings.project, sources, delete_entry(sources, "taught", name))
    if todo.due:
        asyncio.run(_teach(settings, playbook, todo))
    print("Everything is taught.")


async def _teach(settings: "Settings", playbook: "Playbook", todo: "Plan") -> None:
    from plait.conversation.language import connect_models
    from plait.models.chat import Usage
    from plait.playbook.editing import list_entries, set_entries
    from plait.playbook.project import read_project
    from plait.teaching.teacher import teach
    from plait.telemetry.progress import progress

    models, usage, done = await connect_models(settings), list[Usage](), 0
    if models is None:
        raise InvalidInput("Teaching needs a language model. Set PLAIT_MODEL for this command.")
    with progress("Teaching") as report:
        async for taught in teach(playbook, todo, models.understanding, usage.append):
            # Someone may be editing these files meanwhile.
            sources = read_project(settings.project, ["taught"])
            now = list_entries(sources, "taught")
            entries = [(it.name, it.entry(new, now.get(it.name)), it.file) for it, new in taught]
            _save(settings.project, sources, set_entries(sources, "taught", entries))
            done += len(taught)
            report(done, len(todo.due))
    print(f"Taught {done:,}, with {sum(u.input_tokens + u.output_tokens for u in usage):,} tokens.")
    if done < len(todo.due):
        raise PlaitError(f"The model left out {len(todo.due) - done:,}. Teach again to go on.")


def _save(project: "Path", before: "Sources", after: dict[str, str]) -> dict[str, str]:
    from plait.playbook.changes import changed_paths
    from plait.playbook.project import save

    for path in changed_paths(before, after):
        if path in after:
            save(project / path, after[path])
        else:
            (project / path).unlink()
    return after
