"""Fits the regressions that turn likenesses into chances, on projects new to the encoder.

Usage: python -m training.weighing
"""

import asyncio
import json
import random
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from scipy.optimize import minimize

from benchmarks.help_centres import FITTED, copy_project, holds_answer, read_requests, read_rows
from plait.conversation.turn import Assistant
from plait.dialogue.scene import Scene, empty_scene
from plait.dialogue.state import Line
from plait.knowledge import answers, weighing
from plait.sandbox.project import compiled_project
from plait.settings import load_settings
from plait.understanding import contest, finding

_PENALTY = 0.01
_AFTER_A_QUESTION = 0.3

Case = tuple[Mapping[str, Any], Sequence[bool]]
"""Each candidate's figures, and which candidates are right."""


def scene_after(assistant: Assistant, history: Sequence[str]) -> Scene:
    """Return the scene once the earlier messages have been answered from the articles."""
    scene = empty_scene(assistant.topics)
    for text in history:
        best = assistant.interpreter.look_up(scene, text).best
        lines = [*scene.history, Line(speaker="customer", text=text)]
        scene = replace(scene, history=lines, article=best.passage.file if best else None)
    return scene


def passage_cases(name: str, assistant: Assistant) -> Iterator[Case]:
    for row in read_rows(name):
        index = assistant.articles.after(scene_after(assistant, row["history"]).article)
        question = index.question(row["text"], row["history"])
        hits = answers.rerank(question, index.search(question), index)[: answers.CANDIDATES]
        right = [holds_answer(row, hit.passage.file, hit.passage.text) for hit in hits]
        yield weighing.evidence(question, hits, index), right


def topic_cases(name: str, assistant: Assistant) -> Iterator[Case]:
    """Some requests follow a question, or any earlier message would count against a topic."""
    questions, chance = [row for row in read_rows(name) if "or" not in row], random.Random(0)
    for row in (*questions, *read_requests(name)):
        earlier = [chance.choice(questions)["text"]] * (chance.random() < _AFTER_A_QUESTION)
        scene = scene_after(assistant, row.get("history", earlier))
        heard = assistant.interpreter.hear(scene, row["text"])
        matches, _ = finding.match_topics(heard)
        for each in contest.contests(heard, matches):
            figures = [contest.evidence(heard, each.words, it) for it in each.topics]
            right = [it.id == row.get("topic") for it in each.topics]
            yield {name: [it[name] for it in figures] for name in figures[0]}, right


def fit(cases: Sequence[Case], names: Sequence[str]) -> dict[str, float]:
    """Return the weights of a softmax over each case's candidates and "none of them"."""
    most = max(len(labels) for _, labels in cases)
    figures = np.zeros((len(cases), len(names), most + 1))
    right, present = np.zeros((2, len(cases), most + 1))
    for at, (found, labels) in enumerate(cases):
        figures[at, :, : len(labels)] = [found[name] for name in names]
        right[at, : len(labels) + 1] = [*labels, not any(labels)]
        present[at, : len(labels) + 1] = 1

    def loss(weights: Any) -> tuple[float, Any]:
        odds = present * np.exp(np.einsum("nfk,f->nk", figures, weights))
        chances = odds / odds.sum(axis=1, keepdims=True)
        earned = (chances * right).sum(axis=1, keepdims=True)
        slope = np.einsum("nk,nfk->f", chances - chances * right / earned, figures)
        return _PENALTY * weights @ weights - np.log(earned).sum(), slope + 2 * _PENALTY * weights

    weights = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    return {name: round(float(weight), 2) for name, weight in zip(names, weights, strict=True)}


async def compile_all(folder: Path, taught: bool) -> dict[str, Assistant]:
    assistants = {}
    for name in FITTED:
        settings = load_settings(copy_project(name, folder / str(taught), taught), model=None)
        async with compiled_project(settings) as (engine, _):
            assistants[name] = engine.assistant
    return assistants


async def main() -> None:
    """The topics come last, because the passages' chances are among their figures."""
    with tempfile.TemporaryDirectory() as folder:
        untaught, taught = [await compile_all(Path(folder), it) for it in (False, True)]
    encoder = load_settings().encoder
    for kind, projects in (("untaught", untaught), ("taught", taught)):
        cases = [case for pair in projects.items() for case in passage_cases(*pair)]
        names = [name for name in cases[0][0] if kind == "taught" or "question" not in name]
        weighing.weights_for(encoder, kind).update(fit(cases, names))
    cases = [
        case for it in (untaught, taught) for pair in it.items() for case in topic_cases(*pair)
    ]
    weighing.weights_for(encoder, "topics").update(fit(cases, [*cases[0][0]]))
    weighing.WEIGHTS_FILE.write_text(json.dumps(weighing.WEIGHTS, indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    asyncio.run(main())
