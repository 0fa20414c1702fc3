"""Measures `plait search`, with its defaults, on the mtrag_cloud data: one article a passage.

python benchmarks/retrieval.py --data FOLDER
"""

import argparse
import json
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path


def read_rows(file):
    return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]


@contextmanager
def searching(articles):
    """Yields a function from a row to its result and the seconds that it took."""
    environment = {key: value for key, value in os.environ.items() if not key.startswith("PLAIT_")}
    with tempfile.TemporaryDirectory() as project:
        Path(project, "knowledge").mkdir()
        for name, text in articles.items():
            Path(project, "knowledge", f"{name}.md").write_text(text, encoding="utf-8")
        command = [sys.executable, "-m", "plait", "search", "--json", "--project", project]
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment
        ) as process:

            def ask(row):
                started = time.perf_counter()
                line = json.dumps({"text": row["text"], "history": row.get("history", [])})
                print(line, file=process.stdin, flush=True)
                return json.loads(process.stdout.readline()), time.perf_counter() - started

            ask({"text": "Is it ready?"})
            yield ask


def ndcg(files, gold):
    gained = sum(1 / math.log2(rank + 2) for rank, file in enumerate(files[:10]) if file in gold)
    return gained / sum(1 / math.log2(rank + 2) for rank in range(min(10, len(gold))))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="holds mtrag_cloud/")
    folder = parser.parse_args().data / "mtrag_cloud"
    corpus = {row["id"]: row["text"] for row in read_rows(folder / "corpus.jsonl")}
    gains, answered, from_gold, seconds = [], [], [], []
    with searching(corpus) as ask:
        for row in read_rows(folder / "queries.jsonl"):
            result, took = ask(row)
            gold = {f"{name}.md" for name in row["gold"]}
            gains.append(ndcg(result["sources"], gold))
            answered.append(result["answered"])
            # An answer is quoted from the first source.
            from_gold.append(result["answered"] and result["sources"][0] in gold)
            seconds.append(took)
        declined = [not ask(row)[0]["answered"] for row in read_rows(folder / "unanswerable.jsonl")]
    mean = statistics.mean
    print(f"nDCG@10: {mean(gains):.3f} (halves {mean(gains[::2]):.3f}, {mean(gains[1::2]):.3f})")
    print(f"Of {len(gains)} answerable: {mean(answered):.1%} answered, {mean(from_gold):.1%} gold")
    print(f"Of {len(declined)} unanswerable: {mean(declined):.1%} declined")
    p95 = statistics.quantiles(seconds, n=20)[-1]
    print(f"An answer: median {statistics.median(seconds) * 1000:.0f} ms, p95 {p95 * 1000:.0f} ms")


if __name__ == "__main__":
    main()
