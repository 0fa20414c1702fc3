"""Reads the help centres in questions/, and deals them into batches."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from plait.knowledge.judges import Question
from plait.knowledge.passages import Passage, split_article
from plait.understanding.reader.layout import Act
from training.corpus import read_corpus

FOLDER = Path(__file__).with_name("questions")
_PASSAGES_A_BATCH = 21
_MESSAGES_A_BATCH = 60
_UNANSWERED_A_BATCH = 5
_CHANGE_OF_SUBJECT = 0.2
_IDLE = (Act.REMARK, Act.THANKS, Act.SMALL_TALK, Act.GREETING, Act.GOODBYE)

Item = TypeVar("Item")


@dataclass(frozen=True)
class Answered:
    question: Question
    passage: Passage
    sentence: int | None
    """The place in the passage of the one that answers, if that was marked."""


@dataclass
class HelpCentre:
    passages: list[Passage] = field(default_factory=list)
    answered: list[Answered] = field(default_factory=list)
    unanswered: list[str] = field(default_factory=list)

    @property
    def openers(self) -> list[Answered]:
        return [it for it in self.answered if not it.question.history]


@dataclass(frozen=True)
class Batch:
    passages: list[Passage]
    messages: list[str]
    answers: list[int]
    """For each message, its passage's place. One past the last stands for none."""
    sentences: list[int | None]
    """For each message that has a passage."""


def read_help_centres() -> list[HelpCentre]:
    return [_read(file) for file in sorted(FOLDER.glob("*.txt"))]


def _read(file: Path) -> HelpCentre:
    centre, title, heading = HelpCentre(), "", ""
    for block in re.split(r"\n(?![-+] )", file.read_text("utf-8").strip()):
        if block.startswith("# "):
            title = block
        elif block.startswith("## "):
            heading = block
        elif block.startswith("? "):
            centre.unanswered.append(block[2:])
        else:
            _add_paragraph(centre, title, heading, block)
    return centre


def _add_paragraph(centre: HelpCentre, title: str, heading: str, block: str) -> None:
    parts = [part.split("\n- ") for part in block.split("\n+ ")]
    paragraph = " ".join(text for text, *_ in parts)
    centre.passages += split_article(title, f"{title}\n\n{heading}\n\n{paragraph}").passages
    passage = centre.passages[-1]
    for text, *messages in parts:
        sentence = passage.sentences.index(text) if text in passage.sentences else None
        for *history, message in (it.split(" >> ") for it in messages):
            centre.answered.append(Answered(Question(message, tuple(history)), passage, sentence))


def batches(centres: list[HelpCentre], chance: random.Random) -> list[Batch]:
    """Return every message once. A batch is a stretch of one help centre, so rivals are close."""
    remarks = _remarks()
    dealt = [batch for centre in centres for batch in _batches(centre, remarks, chance)]
    return chance.sample(dealt, len(dealt))


def _remarks() -> list[str]:
    """Return the reader's lines that ask for nothing, and so have no answer in any help centre."""
    corpus = read_corpus()
    lines = (*corpus.general, *(line for _, line in corpus.whole))
    idle = (it.text for it in lines if it.act in _IDLE and it.scene != "aside")
    return sorted({text for text in idle if not re.search(r"[\[{(<]", text)})


def _batches(centre: HelpCentre, remarks: list[str], chance: random.Random) -> Iterator[Batch]:
    start = chance.randrange(len(centre.passages))
    for passages in _parts(centre.passages[start:] + centre.passages[:start], _PASSAGES_A_BATCH):
        own = [it for it in centre.answered if it.passage in passages]
        others = [it.question.text for it in centre.openers if it.passage not in passages]
        for asked in _parts(chance.sample(own, len(own)), _MESSAGES_A_BATCH):
            unanswered = [
                *chance.sample(centre.unanswered, _UNANSWERED_A_BATCH),
                *chance.sample(others, min(_UNANSWERED_A_BATCH, len(others))),
                chance.choice(remarks),
                Question(chance.choice(remarks), (chance.choice(asked).question.text,)).in_context,
            ]
            yield Batch(
                passages,
                [*(_as_sent(centre, it, chance) for it in asked), *unanswered],
                [*(passages.index(it.passage) for it in asked), *[len(passages)] * len(unanswered)],
                [it.sentence for it in asked],
            )


def _as_sent(centre: HelpCentre, asked: Answered, chance: random.Random) -> str:
    """Some get an earlier message that has to be ignored, mostly about the same article."""
    if asked.question.history or chance.random() > _CHANGE_OF_SUBJECT:
        return asked.question.in_context
    earlier = [it for it in centre.openers if it.passage != asked.passage]
    odds = [20 if it.passage.file == asked.passage.file else 1 for it in earlier]
    # Or the network would learn that whatever begins with "and" is a follow-up.
    text = chance.choice(["", "", "", "and ", "and ", "also ", "ok and "]) + asked.question.text
    return Question(text, (chance.choices(earlier, odds)[0].question.text,)).in_context


def _parts(items: list[Item], size: int) -> list[list[Item]]:
    count = max(1, round(len(items) / size))
    return [items[len(items) * at // count : len(items) * (at + 1) // count] for at in range(count)]
