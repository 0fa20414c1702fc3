"""Compares `plait search` on 10,000 passages with 1,000, asking both in turn.

    python benchmarks/search_scaling.py --data FOLDER

The passages are random runs of the mtrag_cloud corpus's words, all of one length.
"""

import argparse
import random
import statistics
from pathlib import Path

from retrieval import read_rows, searching

PASSAGES_AN_ARTICLE = 5
QUESTIONS = 30


def articles(words, passages, length):
    chance = random.Random(0)

    def section(number):
        start = chance.randrange(len(words) - length)
        return f"## Part {number}\n\n{' '.join(words[start : start + length])}.\n\n"

    return {
        f"article-{number}": "# Notes\n\n" + "".join(map(section, range(PASSAGES_AN_ARTICLE)))
        for number in range(passages // PASSAGES_AN_ARTICLE)
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="holds mtrag_cloud/")
    parser.add_argument("--words", type=int, default=60, help="in a passage")
    options = parser.parse_args()
    folder = options.data / "mtrag_cloud"
    corpus = read_rows(folder / "corpus.jsonl")
    words = [word for row in corpus for word in row["text"].split() if word.isalpha()]
    questions = read_rows(folder / "queries.jsonl")[:QUESTIONS]
    with (
        searching(articles(words, 1_000, options.words)) as ask_small,
        searching(articles(words, 10_000, options.words)) as ask_large,
    ):
        pairs = [(ask_small(row)[1], ask_large(row)[1]) for row in questions]
    small, large = map(statistics.median, zip(*pairs, strict=True))
    print(f"1,000 passages: {small * 1000:.0f} ms; 10,000: {large * 1000:.0f} ms")
    print(f"Ratio of medians: {large / small:.2f}")


if __name__ == "__main__":
    main()
