"""Finds every topic that a message raises, and none when nothing applies."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from plait.models.encoder import Encoder
from plait.settings import MAX_MESSAGE_CHARACTERS
from plait.understanding.classifier import MATCH, SURE
from plait.understanding.negation import find_refusals
from plait.understanding.phrasing import (
    as_customer_says,
    is_request,
    refers_back,
    subject_words,
    words,
)
from plait.understanding.reading import Reader
from plait.understanding.rewording import Glossary
from plait.understanding.scoring import Reading, Scorer

SHORTLIST = 20
_CLOSE_CALL = 0.04
_MAX_CHOICES = 3
_MAX_REFUSALS = 3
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


@dataclass(frozen=True)
class Match:
    id: str
    score: float
    """From 0 to 1. A topic matches from 0.5."""
    text: str
    """The part of the message that was scored."""

    @property
    def sure(self) -> bool:
        """Otherwise it may only be the nearest topic to a question that no topic covers."""
        return self.score >= SURE


@dataclass(frozen=True)
class Matches:
    matched: tuple[Match, ...] = ()
    """In order of mention."""
    ranking: tuple[Match, ...] = ()
    """The best SHORTLIST topics, matched or not."""
    close_call: tuple[str, ...] = ()
    """Topics that fit one request about equally. Only the first is also in `matched`."""
    unmatched: tuple[str, ...] = ()
    """Requests that no topic covers; the whole message, if nothing more can be said of it."""
    refused: tuple[str, ...] = ()
    """Topics that the customer said they do not want."""


class Matcher:
    """Immutable and thread-safe. Fitting and matching block, so call them off the event loop."""

    def __init__(self, encoder: Encoder, topics: Sequence[Topic], glossary: Glossary) -> None:
        self._topics = tuple(topics)
        counterexamples = [topic.counterexamples for topic in topics]
        self._scorer = Scorer(encoder, [*_examples_of(topics)], counterexamples, glossary)

    @classmethod
    def fit(
        cls,
        encoder: Encoder,
        topics: Sequence[Topic],
        glossary: Mapping[str, Sequence[str]] | None = None,
    ) -> Self:
        return cls(encoder, topics, Glossary(glossary or {}))

    def match(self, text: str, earlier: Sequence[str] = ()) -> Matches:
        """`earlier` holds the customer's previous messages, oldest first."""
        text = text.strip()[:MAX_MESSAGE_CHARACTERS]
        if not words(text):
            return Matches()
        if not self._topics:
            return Matches(unmatched=(text,))
        reader = Reader(self._scorer)
        text, refused = _without_refusals(text, reader)
        parts = reader.requests(text) if words(text) else []
        whole = reader.whole(text) if parts else None
        if len(parts) == 1 and parts[0].score < SURE and refers_back(text):
            whole = parts[0] = self._in_context(parts[0], earlier, reader)
        parts = [_unless_refused(part, refused) for part in parts]
        return self._report(parts, whole and _unless_refused(whole, refused), refused)

    def _in_context(self, alone: Reading, earlier: Sequence[str], reader: Reader) -> Reading:
        """Reads a follow-up after the last message that had a subject of its own."""
        recent = reversed(earlier[-_TURNS_BACK:])
        before = next((m for m in recent if subject_words(m) and not refers_back(m)), None)
        if before is None or not (is_request(alone.text) or subject_words(alone.text)):
            return alone
        followed = self._scorer.read_after(alone, reader.read(before))
        return followed if followed.score > alone.score else alone

    def _report(
        self, parts: Sequence[Reading], whole: Reading | None, refused: Sequence[int]
    ) -> Matches:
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
            unmatched=tuple(part.text for part in parts if not part.matches),
            refused=tuple(self._topics[topic].id for topic in refused if topic not in matched),
        )

    def _winners(self, part: Reading) -> tuple[list[int], list[int]]:
        """The topics that apply to this part, and those to choose between if it is a close call."""
        if not part.matches:
            return [], []
        best = part.topic
        together, rivals = [best], [best]
        passing = np.flatnonzero(part.scores >= MATCH).tolist()
        for other in sorted(set(passing) - {best}, key=lambda topic: -part.scores[topic]):
            close = part.score - part.scores[other] < _CLOSE_CALL
            if _go_together(self._topics[best], self._topics[other]) or (
                close and self._scorer.classifier.share_an_example(best, other)
            ):
                together.append(other)
            elif close:
                rivals.append(other)
        return together, rivals[:_MAX_CHOICES] if len(rivals) > 1 else []

    def _rank(self, parts: Sequence[Reading], whole: Reading | None) -> Iterator[Match]:
        """Of several topics, the one that the message as a whole is most about comes first."""
        if not parts:
            return
        readings = [*parts, whole] if whole else parts
        scores = np.array([reading.scores for reading in readings])
        merit = scores.max(axis=0)
        if whole:
            winners = [reading.topic for reading in readings if reading.matches]
            merit[winners] = 1 + whole.scores[winners]
        for topic in np.argsort(-merit, kind="stable")[:SHORTLIST].tolist():
            yield self._match(topic, readings[scores[:, topic].argmax()])

    def _match(self, topic: int, part: Reading) -> Match:
        return Match(self._topics[topic].id, float(part.scores[topic]), part.text)


def _examples_of(topics: Sequence[Topic]) -> Iterator[list[str]]:
    """A topic without examples borrows those of any with the same `when`."""
    written = defaultdict(list)
    for topic in topics:
        written[topic.when].extend(topic.examples)
    uses = Counter(topic.when for topic in topics if topic.examples)
    for topic in topics:
        examples = topic.examples or written[topic.when]
        # A `when` shared by topics with examples of their own cannot tell them apart.
        yield [*examples] if uses[topic.when] > 1 else [as_customer_says(topic.when), *examples]


def _go_together(one: Topic, other: Topic) -> bool:
    """Which of them applies is settled later, by a condition or a relationship."""
    related = one.id in other.overrides or other.id in one.overrides
    return related or one.conditional or other.conditional


def _without_refusals(text: str, reader: Reader) -> tuple[str, list[int]]:
    """ "I don't want X" refuses the topic of "I want X", unless that topic is about not wanting."""
    refused: list[int] = []
    for refusal in list(find_refusals(text))[:_MAX_REFUSALS]:
        literal, affirmed = reader.read(refusal.words), reader.read(refusal.affirmed)
        if literal.score > affirmed.score and literal.matches:
            continue
        if affirmed.matches:
            text = text.replace(refusal.words, "").strip(" ,.;:!-–—")
            refused.append(affirmed.topic)
    return text, list(dict.fromkeys(refused))


def _unless_refused(part: Reading, refused: Sequence[int]) -> Reading:
    """After "I don't want X", only a clear request for X counts: "not this one, book that one"."""
    scores = part.scores.copy()
    scores[[topic for topic in refused if scores[topic] < SURE]] = 0
    return replace(part, scores=scores)
