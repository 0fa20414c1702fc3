"""Finds every topic that a message raises, and none when nothing applies."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

import numpy as np

from plait.models.encoder import Encoder
from plait.settings import MAX_MESSAGE_CHARACTERS
from plait.understanding.classifier import MATCH, SURE
from plait.understanding.matches import SHORTLIST, Match, Matches, Overlap, is_close
from plait.understanding.phrasing import (
    as_customer_says,
    has_back_reference,
    is_follow_up,
    is_request,
    subject_words,
    words,
)
from plait.understanding.rewording import Glossary
from plait.understanding.scoring import ScoredText, Scorer
from plait.understanding.weighing import requests

__all__ = ["SHORTLIST", "Match", "Matcher", "Matches", "Overlap", "Topic"]

_BOTH_FIT = 2.5
"""How many times better the best topic's odds may be than those of one that goes with it."""
_NEAR_MISS = 0.4
_MAX_CHOICES = 3
_RECENT_MESSAGES = 256
_TURNS_BACK = 3


@dataclass(frozen=True)
class Topic:
    id: str
    when: str
    examples: Sequence[str] = ()
    counterexamples: Sequence[str] = ()
    overrides: Collection[str] = ()
    conditional: bool = False
    """It may turn out not to apply, so a close rival is matched beside it."""


class Matcher:
    """Immutable and thread-safe. Fitting and matching block, so call them off the event loop."""

    def __init__(self, encoder: Encoder, topics: Sequence[Topic], glossary: Glossary) -> None:
        self._topics = tuple(topics)
        self._places = {topic.id: place for place, topic in enumerate(topics)}
        counterexamples = [topic.counterexamples for topic in topics]
        self._scorer = Scorer(encoder, [*_examples_of(topics)], counterexamples, glossary)
        # A turn asks again, for its trace and for a language model's shortlist.
        self._match_recent = lru_cache(_RECENT_MESSAGES)(self._match_anew)

    @classmethod
    def fit(
        cls,
        encoder: Encoder,
        topics: Sequence[Topic],
        glossary: Mapping[str, Sequence[str]] | None = None,
    ) -> Self:
        return cls(encoder, topics, Glossary(glossary or {}))

    def match(self, text: str, earlier: Sequence[str] = (), parts: Sequence[str] = ()) -> Matches:
        """Return the topics of a text.

        `earlier` holds the customer's previous messages, oldest first. `parts` holds the stretches
        of the text that ask for something; without them, it is read as one request.
        """
        text = text.strip()[:MAX_MESSAGE_CHARACTERS]
        return self._match_recent(text, tuple(earlier[-_TURNS_BACK:]), tuple(parts))

    def _match_anew(self, text: str, earlier: Sequence[str], asking: Sequence[str]) -> Matches:
        if not words(text):
            return Matches()
        if not self._topics:
            return Matches(unmatched=(text,))
        wholes = [text, " ".join(asking)] if len(asking) > 1 else [text]
        whole = max(map(self._scorer.read, wholes), key=lambda reading: reading.score)
        parts = requests(self._scorer, whole, [*map(self._scorer.read, asking)] or [whole])
        if len(parts) == 1 and parts[0].score < SURE and is_follow_up(parts[0].text):
            whole = _in_context(parts[0], earlier, self._scorer)
            parts = [whole]
        return self._report(parts, whole)

    def likeness(self, text: str, topic_id: str) -> tuple[float, float]:
        """Return how like the topic's examples the text is together, and how like the nearest."""
        return self._scorer.classifier.likeness(
            self._scorer.read(text).vector, self._places[topic_id]
        )

    def examples_of(self, topic_id: str) -> Sequence[str]:
        topic = self._topics[self._places[topic_id]]
        return topic.examples or [as_customer_says(topic.when)]

    def overlaps(self, topic_id: str) -> list[Overlap]:
        """At most one for each other topic. The examples come in lower case."""
        return [
            Overlap(example, self._topics[other].id, other_example)
            for place, topic in enumerate(self._topics)
            if topic.id == topic_id
            for other, example, other_example in self._scorer.classifier.overlaps(place)
        ]

    def _report(self, parts: Sequence[ScoredText], whole: ScoredText) -> Matches:
        matched: dict[int, Match] = {}
        close_call: list[int] = []
        for part in parts:
            together, rivals = self._winners(part)
            close_call = close_call or rivals
            for topic in together:
                if topic not in matched or part.scores[topic] > matched[topic].score:
                    matched[topic] = self._match(topic, part)
        if sum(topic in matched for topic in close_call) > 1:
            close_call = []
        return Matches(
            matched=tuple(matched.values()),
            ranking=tuple(self._rank(parts, whole)),
            close_call=tuple(self._topics[topic].id for topic in close_call),
            unmatched=tuple(_uncovered(parts)),
        )

    def _winners(self, part: ScoredText) -> tuple[list[int], list[int]]:
        """The topics that apply to this part, and those to choose between if it is a close call."""
        if not part.matches:
            return [], []
        best = part.topic
        together, rivals = [best], [best]
        passing = np.flatnonzero(part.scores >= MATCH).tolist()
        for other in sorted(set(passing) - {best}, key=lambda topic: -part.scores[topic]):
            lead = _odds(part.score) / _odds(part.scores[other])
            if lead < _BOTH_FIT and self._go_together(best, other):
                together.append(other)
            elif is_close(part.score, part.scores[other]):
                rivals.append(other)
        return together, rivals[:_MAX_CHOICES] if len(rivals) > 1 else []

    def _go_together(self, first: int, second: int) -> bool:
        """They are meant to overlap, or a condition or a relationship will settle it."""
        one, other = self._topics[first], self._topics[second]
        if one.id in other.overrides or other.id in one.overrides:
            return True
        shared = self._scorer.classifier.share_an_example(first, second)
        return shared or one.conditional or other.conditional

    def _rank(self, parts: Sequence[ScoredText], whole: ScoredText) -> Iterator[Match]:
        """Of several topics, the one that the message as a whole is most about comes first."""
        readings = [*parts, whole]
        scores = np.array([reading.scores for reading in readings])
        merit = scores.max(axis=0)
        winners = [reading.topic for reading in readings if reading.score >= _NEAR_MISS]
        merit[winners] = 1 + whole.scores[winners]
        for topic in np.argsort(-merit, kind="stable")[:SHORTLIST].tolist():
            yield self._match(topic, readings[int(scores[:, topic].argmax())])

    def _match(self, topic: int, part: ScoredText) -> Match:
        return Match(self._topics[topic].id, float(part.scores[topic]), part.text)


def _examples_of(topics: Sequence[Topic]) -> Iterator[list[str]]:
    """A topic without examples borrows those of any with the same `when`."""
    written: defaultdict[str, list[str]] = defaultdict(list)
    for topic in topics:
        written[topic.when].extend(topic.examples)
    uses = Counter(topic.when for topic in topics if topic.examples)
    for topic in topics:
        examples = topic.examples or written[topic.when]
        # A `when` shared by topics with examples of their own cannot tell them apart.
        yield [*examples] if uses[topic.when] > 1 else [as_customer_says(topic.when), *examples]


def _odds(score: float) -> float:
    return score / (1 - score)


def _in_context(alone: ScoredText, earlier: Sequence[str], scorer: Scorer) -> ScoredText:
    """Reads a follow-up after the last message that had a subject of its own."""
    recent = [message for message in earlier if subject_words(message)]
    asks_about_it = is_request(alone.text) and has_back_reference(alone.text)
    if not recent or not (asks_about_it or subject_words(alone.text)):
        return alone
    standing = (m for m in reversed(recent) if not is_follow_up(m) or scorer.read(m).score >= SURE)
    before = next(standing, recent[-1])
    return scorer.read_after(alone, scorer.read(before))


def _uncovered(parts: Sequence[ScoredText]) -> Iterator[str]:
    """Leaves out what only adds to a matched request, as in "... and I need it today"."""
    any_matched = any(part.matches for part in parts)
    for part in parts:
        adds = any_matched and has_back_reference(part.text) and "?" not in part.text
        if not (part.matches or adds):
            yield part.text
