"""`plait match`."""

import json
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from plait.cli.options import ProjectOption, within_limit
from plait.errors import InvalidInput

if TYPE_CHECKING:
    from plait.understanding.matcher import Matches

RANKED = 5

commands = typer.Typer()


@commands.command()
def match(
    message: Annotated[
        list[str] | None, typer.Argument(help="What a customer might write.", show_default=False)
    ] = None,
    project: ProjectOption = None,
    as_json: Annotated[
        bool, typer.Option("--json", help='Read {"text": ...} lines and write a line for each.')
    ] = False,
) -> None:
    """Show which guidelines and journeys a message matches."""
    import asyncio

    from plait.dialogue.scene import empty_scene
    from plait.dialogue.topics import Topics
    from plait.knowledge.library import Library
    from plait.playbook.check import compile_playbook
    from plait.playbook.project import read_project
    from plait.runs.catalog import load_catalog
    from plait.settings import load_settings
    from plait.understanding.local import LocalInterpreter

    typed = within_limit(" ".join(message or ()).strip(), "The message")
    if not (typed or as_json):
        raise InvalidInput('Give a message, as in: plait match "where is my order?"')
    settings = load_settings(project)
    workflows = load_catalog(settings.project).workflows
    playbook = compile_playbook(read_project(settings.project), workflows)
    if not (playbook.guidelines or playbook.journeys):
        print(f"There are no guidelines or journeys in {settings.project}.", file=sys.stderr)
    articles = asyncio.run(Library(None, settings).index(playbook.articles, playbook.questions))
    local = LocalInterpreter(playbook, articles.encoder, articles)
    scene = empty_scene(Topics(playbook, workflows))
    for text in [typed] if typed else _read_lines():
        found = local.matches(scene, text), local.is_consent(text)
        print(_as_json(*found) if as_json else "\n".join(_explain(*found)), flush=True)


def _read_lines() -> Iterator[str]:
    for number, line in enumerate(sys.stdin.buffer, 1):
        if not line.strip():
            continue
        try:
            request = json.loads(line)
        except (ValueError, RecursionError):
            raise InvalidInput(
                f'Line {number} is not JSON in UTF-8. Each line looks like {{"text": "hello"}}.'
            ) from None
        if not (isinstance(request, dict) and isinstance(request.get("text"), str)):
            raise InvalidInput(f'Line {number} needs a "text" string, as in {{"text": "hello"}}.')
        yield within_limit(request["text"], f"The text on line {number}")


def _as_json(matches: "Matches", consent: bool) -> str:
    return json.dumps(
        {
            "matched": [found.id for found in matches.matched],
            "ranking": [found.id for found in matches.ranking[:RANKED]],
            "consent": consent,
        }
    )


def _explain(matches: "Matches", consent: bool) -> Iterator[str]:
    for found in matches.matched:
        doubt = "" if found.sure else ", doubtful"
        yield f'Matches {found.id} ({found.score:.2f}{doubt}): "{found.text}"'
    if not matches.matched:
        yield "Matches nothing."
    if matches.close_call:
        yield f"A close call, so the customer would choose: {' or '.join(matches.close_call)}"
    if matches.refused:
        yield f"The customer does not want: {', '.join(matches.refused)}"
    for part in matches.unmatched:
        yield f'No guideline or journey covers "{part}"'
    if consent:
        yield "It would count as a yes to a pending confirmation."
    matched = {found.id for found in matches.matched}
    if others := [found for found in matches.ranking[:RANKED] if found.id not in matched]:
        yield "\nNearest others (a match needs 0.50; add examples to raise a score):"
        yield from (f"  {found.score:.2f}  {found.id}" for found in others)
