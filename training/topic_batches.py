"""Deals the topics in turns/topics into batches, each beside questions that no topic covers."""

import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import log

from plait.understanding.phrasing import as_customer_says
from training.help_centres import HelpCentre
from training.topics import Topic, read_topics

_EXAMPLES = (3, 5, 8)
_QUESTIONS_A_BATCH = 20


@dataclass(frozen=True)
class TopicBatch:
    messages: list[str]
    answers: list[int]
    """For each message, its topic's place. One past the last stands for none."""
    examples: list[list[int]]
    """For each topic, the places of the messages that stand for it."""


def topic_batches(centres: list[HelpCentre], chance: random.Random) -> Iterator[TopicBatch]:
    """A business borrows the questions of the help centre that is nearest to its trade."""
    used = [_words(it.question.text for it in centre.answered) for centre in centres]
    spread = Counter(word for words in used for word in words)
    for topics in read_topics():
        own = _words(message for topic in topics for message in topic.messages)
        shared = [sum(log(len(used) / spread[it]) ** 2 for it in own & words) for words in used]
        questions = [it.question.text for it in centres[shared.index(max(shared))].openers]
        yield _batch(topics, chance.sample(questions, _QUESTIONS_A_BATCH), chance)


def _batch(topics: list[Topic], questions: list[str], chance: random.Random) -> TopicBatch:
    batch = TopicBatch([], [], [])
    for place, topic in enumerate(it for it in topics if it.when):
        texts = [as_customer_says(topic.when), *_openers(topic)]
        places = range(len(batch.messages), len(batch.messages) + len(texts))
        batch.examples.append(chance.sample(places, min(chance.choice(_EXAMPLES), len(places))))
        batch.messages.extend(texts)
        batch.answers.extend([place] * len(texts))
    uncovered = [*questions, *(text for it in topics if not it.when for text in _openers(it))]
    batch.messages.extend(uncovered)
    batch.answers.extend([len(batch.examples)] * len(uncovered))
    return batch


def _openers(topic: Topic) -> list[str]:
    return [message for message in topic.messages if " >> " not in message]


def _words(texts: Iterable[str]) -> set[str]:
    return set(re.findall(r"[a-z]{4,}", " ".join(texts).lower()))
