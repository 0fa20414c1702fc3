"""The endless stream of examples that the reader is trained on."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace

from plait.understanding.reader.layout import Act
from training import sgd
from training.corpus import read_corpus
from training.examples import Example
from training.replies import draw_reply, read_replies
from training.scenes.drawing import Scenes
from training.topics import draw_topic, read_topics

SGD_SHARE = 0.12
TOPIC_SHARE = 0.22
REPLY_SHARE = 0.3


def mixture(
    turns: Sequence[sgd.Turn], words: Sequence[str], seed: int, sgd_share: float = SGD_SHARE
) -> Iterator[Example]:
    rng = random.Random(seed)
    borrowed = [
        (act, turn.example.message)
        for turn in turns
        for act in (Act.REQUEST, Act.QUESTION)
        if turn.example.acts == {act} and "." not in turn.example.message[:-1]
    ]
    scenes = Scenes(read_corpus(), borrowed, words, rng)
    businesses, near_misses = read_topics(), read_replies()
    free_text = [turn for turn in turns if turn.gives_text]
    replies = [turn for turn in turns if turn.is_reply]
    while True:
        if rng.random() < REPLY_SHARE:
            yield draw_reply(near_misses, rng)
            continue
        if rng.random() < TOPIC_SHARE:
            yield draw_topic(businesses, rng)
            continue
        if rng.random() >= sgd_share:
            yield scenes.draw()
            continue
        example = sgd.vary(rng.choice(rng.choices([free_text, replies, turns], [9, 8, 3])[0]), rng)
        yield replace(example, message=example.message.lower()) if rng.random() < 0.3 else example
