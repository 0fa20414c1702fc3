"""`plait search`."""

import json
import sys
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Annotated, Any

import typer

from plait.cli.options import ProjectOption, within_limit
from plait.errors import InvalidInput, PlaitError

if TYPE_CHECKING:
    from plait.knowledge.index import ArticleIndex
    from plait.settings import Settings

EXAMPLE = '{"text": "a question", "history": ["an earlier message"]}'

commands = typer.Typer()

Asked = tuple[str, list[str]]


@commands.command()
def search(
    question: Annotated[
        list[str] | None, typer.Argument(help="What a customer might ask.", show_default=False)
    ] = None,
    project: ProjectOption = None,
    as_json: Annotated[
        bool,
        typer.Option("--json", help='Read {"text", "history"} lines and write a line for each.'),
    ] = False,
) -> None:
    """Show how a question is answered from the articles."""
    import asyncio

    from plait.settings import load_settings

    typed = within_limit(" ".join(question or ()).strip(), "The question")
    if not (typed or as_json):
        raise InvalidInput('Give a question, as in: plait search "when are you open?"')
    questions: Iterable[Asked] = [(typed, [])] if typed else _read_lines()
    asyncio.run(_search(load_settings(project), questions, as_json))


async def _search(settings: "Settings", questions: Iterable[Asked], as_json: bool) -> None:
    import httpx

    from plait.runs.catalog import load_catalog
    from plait.sdk import Caller

    graph = load_catalog(settings.project).find("search_help").graph
    compiled = graph.builder.compile(store=graph.store)
    index = await _index(settings)
    async with httpx.AsyncClient() as http:
        for text, history in questions:
            caller = Caller(None, http, history=history, articles=index)
            result = graph.output(await compiled.ainvoke({"question": text}, context=caller))
            if not {"ranking", "answered"} <= set(result):
                raise PlaitError("`plait search` needs a `search_help` built on `article_search`.")
            line = {"sources": result["ranking"], "answered": result["answered"]}
            print(json.dumps(line) if as_json else "\n".join(_explain(result)), flush=True)


async def _index(settings: "Settings") -> "ArticleIndex":
    from plait.errors import ProjectFaults
    from plait.knowledge.library import Library
    from plait.playbook.check import questions_in
    from plait.playbook.entries import read_entries
    from plait.playbook.project import read_files
    from plait.store.database import Database, database_url

    sources, faults = read_files(settings.project)
    faults = [fault for fault in faults if fault.file.startswith(("knowledge/", "taught/"))]
    if not all(fault.warning for fault in faults):
        raise ProjectFaults(faults)
    for warning in faults:
        print(warning, file=sys.stderr)
    articles = {
        path.removeprefix("knowledge/"): text
        for path, text in sources.items()
        if path.startswith("knowledge/")
    }
    taught = {path: text for path, text in sources.items() if path.startswith("taught/")}
    questions = questions_in(read_entries(taught))
    if not articles:
        print(f"There are no articles in {settings.project / 'knowledge'}.", file=sys.stderr)
    async with Database(database_url(settings)).running() as database:
        return await Library(database, settings).index(articles, questions)


def _read_lines() -> Iterator[Asked]:
    for number, line in enumerate(sys.stdin.buffer, 1):
        if not line.strip():
            continue
        try:
            request = json.loads(line)
        except (ValueError, RecursionError):
            raise InvalidInput(f"Line {number} is not JSON in UTF-8, like {EXAMPLE}.") from None
        if not (isinstance(request, dict) and isinstance(request.get("text"), str)):
            raise InvalidInput(f'Line {number} needs a "text" string, as in {EXAMPLE}.')
        history = request.get("history") or []
        if not (isinstance(history, list) and all(isinstance(text, str) for text in history)):
            raise InvalidInput(f'The "history" on line {number} must be a list of strings.')
        for text in (request["text"], *history):
            within_limit(text, f"A message on line {number}")
        yield request["text"], history


def _explain(result: dict[str, Any]) -> Iterator[str]:
    yield result["answer"]
    if result.get("suggestion"):
        yield f"\nThis may help: {result['suggestion']}"
    for source in result["sources"]:
        yield f"\nSource: {source['title']} ({source['file']})"
    if result["ranking"]:
        yield "\nNearest articles:"
        yield from (f"  {rank}. {file}" for rank, file in enumerate(result["ranking"][:5], 1))
