"""How often a question, typed as in a chat, gets the sentence that answers it.

    python benchmarks/chat_questions.py

The articles and questions in questions/ are model-written. `knowledge/answers.py` was fitted to
the first three sets; `travel` was written afterwards and is held out.
"""

import asyncio
import json
import re
import tempfile
from collections import Counter
from pathlib import Path

from plait import Caller, article_search
from plait.knowledge.articles import read_article
from plait.knowledge.library import Library
from plait.settings import load_settings
from plait.store.database import Database, database_url

QUESTIONS = Path(__file__).with_name("questions")
ARTICLES = {"demo": QUESTIONS.parents[1] / "knowledge"}
ARTICLES |= {name: QUESTIONS / name for name in ("shop", "gym", "travel")}


def bare(text):
    return re.sub(r"\W+", " ", text.lower()).strip()


def verdict(row, result):
    if not result["sources"]:
        return "declined"
    quoted = bare(result["suggestion"] or result["answer"])
    # A table's row is quoted with its column names between the cells.
    said = row["says"] and all(bare(cell) in quoted for cell in row["says"].split("|"))
    right = said and result["sources"][0]["file"] == row["file"]
    return f"{'right' if right else 'wrong'}{'' if result['answered'] else ', hedged'}"


async def measure(name, library):
    files = sorted(ARTICLES[name].iterdir())
    index = await library.index({f.name: read_article(f.name, f.read_bytes()) for f in files})
    graph, counts = article_search().compile(), {True: Counter(), False: Counter()}
    for row in map(json.loads, (QUESTIONS / f"{name}.jsonl").read_text("utf-8").splitlines()):
        caller = Caller(None, None, history=row["history"], articles=index)
        result = await graph.ainvoke({"question": row["text"]}, context=caller)
        counts[bool(row["file"])][verdict(row, result)] += 1
    for answerable, count in counts.items():
        shares = "; ".join(f"{n / count.total():.0%} {how}" for how, n in sorted(count.items()))
        print(f"{name}, {count.total()} {'' if answerable else 'un'}answerable: {shares}")


async def main():
    with tempfile.TemporaryDirectory() as folder:
        settings = load_settings(Path(folder), data_dir=Path(folder))
        async with Database(database_url(settings)).running() as database:
            for name in ARTICLES:
                await measure(name, Library(database, settings))


if __name__ == "__main__":
    asyncio.run(main())
