"""How often a question, typed in a conversation, gets the sentence that answers it.

    python -m benchmarks.chat_questions [NAMES] [--untaught] [--answers FOLDER] [--log FILE]

The projects have guidelines and journeys too, which must neither take a question nor lose a
request. Earlier messages are sent first, so a follow-up comes after what they really got.
"""

import argparse
import asyncio
import json
import os
import tempfile
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

from benchmarks.help_centres import FITTED, copy_project, holds_answer, read_requests, read_rows
from benchmarks.recorded_model import recorded_model
from plait.conversation.language import connect_models
from plait.dialogue.topics import ARTICLES
from plait.sandbox import worlds
from plait.sandbox.project import compiled_project
from plait.settings import load_settings

PATIENCE_SECONDS = 3600


def judge_answer(row, exchange, topics, written):
    """A written answer counts as right if it cites the passage that holds the sentence."""
    reply, trace = exchange.reply, exchange.trace
    cited = [source["file"] for source in reply.details.get("sources", ())]
    read = [p for call in trace.calls for p in call.run["result"].get("passages", ())]
    shown = [p["text"] for p in read if p["file"] == row["file"]] if written else [reply.text]
    if row["file"] in cited and any(holds_answer(row, row["file"], text) for text in shown):
        return "right"
    if row.get("or") in trace.opened:
        return "right"
    taken = [it for it in trace.opened if it != ARTICLES.id and not topics.only_searches(it)]
    return "wrong" if cited else "taken" if taken else "declined"


def judge_request(row, exchange, topics):
    if row["topic"] in exchange.trace.opened:
        return "right"
    if topics.described[row["topic"]].title in exchange.reply.text:
        return "offered"
    others = set(exchange.trace.opened) - {ARTICLES.id}
    return "wrong" if others or exchange.reply.details.get("sources") else "declined"


def is_offered(row, exchange, articles):
    details, article = exchange.reply.details, articles.article(row["file"])
    cited = [source["file"] for source in details.get("sources", ())]
    titles = [*details.get("choices", ()), *(it["title"] for it in details.get("related", ()))]
    return bool(article) and (row["file"] in cited or article.title in titles)


async def converse(row, world, room):
    async with room:
        chat = await world.chat(None)
        for text in row.get("history", ()):
            await chat.send(text)
        return row, await chat.send(row["text"])


async def measure(name, project, model, counts, log):
    extra = model.settings | {"model_seconds": PATIENCE_SECONDS} if model else {"model": None}
    settings = load_settings(project, **extra)
    async with (
        compiled_project(settings) as (engine, catalog),
        worlds.sandbox(settings, catalog, await connect_models(settings)) as scratch,
        scratch.world(worlds.Draft(engine)) as world,
    ):
        rows, room = [*read_rows(name), *read_requests(name) * (not model)], asyncio.Semaphore(3)
        for conversation in asyncio.as_completed([converse(row, world, room) for row in rows]):
            row, exchange = await conversation
            if "topic" in row:
                kind, verdict, offered = "request", judge_request(row, exchange, engine.topics), 0
            else:
                kind = "answerable" if row["file"] else "unanswerable"
                verdict = judge_answer(row, exchange, engine.topics, written=bool(model))
                offered = verdict == "right" or is_offered(row, exchange, engine.assistant.articles)
            for each in (name, "all"):
                counts.update(
                    {(each, kind): 1, (each, kind, verdict): 1, (each, "offered"): offered}
                )
            found = {"verdict": verdict, "trace": exchange.trace.model_dump(mode="json")}
            print(json.dumps({"project": name, **row, **found}), file=log, flush=True)


def report(name, counts):
    def shares(kind, *verdicts):
        total = counts[name, kind]
        each = (f"{counts[name, kind, it] / (total or 1):.0%} {it}" for it in verdicts)
        return f"{total} {kind}: {', '.join(each)}"

    offered = counts[name, "offered"] / counts[name, "answerable"]
    print(
        f"{name}. {shares('answerable', 'right', 'wrong', 'taken')}, "
        f"{offered:.0%} cited or offered. {shares('unanswerable', 'declined', 'taken')}. "
        f"{shares('request', 'right', 'offered', 'wrong')}"
    )


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=FITTED)
    parser.add_argument("--untaught", action="store_true")
    parser.add_argument("--answers", type=Path, help="a folder of a large model's answers")
    parser.add_argument("--log", type=Path, default=Path(os.devnull), help="for every turn's trace")
    options, counts = parser.parse_args(), Counter()
    worlds.REPLY_SECONDS = PATIENCE_SECONDS
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        projects = {it: copy_project(it, folder, not options.untaught) for it in options.names}
        model = options.answers and stack.enter_context(recorded_model(options.answers))
        log = stack.enter_context(options.log.open("w", encoding="utf-8"))
        await asyncio.gather(*(measure(*pair, model, counts, log) for pair in projects.items()))
    for name in (*options.names, "all"):
        report(name, counts)


if __name__ == "__main__":
    asyncio.run(main())
