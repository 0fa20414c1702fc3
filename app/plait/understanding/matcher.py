"""Finds every topic that a message raises, and none when nothing applies."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from plait.models.encoder import Encoder


@dataclass(frozen=True)
class Topic:
    id: str
    when: str
    examples: Sequence[str] = ()
    counterexamples: Sequence[str] = ()


@dataclass(frozen=True)
class Match:
    id: str
    score: float
    text: str


@dataclass(frozen=True)
class Matches:
    matched: tuple[Match, ...] = ()
    ranking: tuple[Match, ...] = ()
    close_call: tuple[str, ...] = ()
    unmatched: tuple[str, ...] = ()
    refused: tuple[str, ...] = ()


class Matcher:
    def __init__(self, encoder: Encoder, topics: Sequence[Topic]) -> None:
        self._encoder, self._topics = encoder, topics
        means = [encoder.encode([t.when, *t.examples]).mean(0) for t in topics]
        self._means = np.array([mean / np.linalg.norm(mean) for mean in means])

    @classmethod
    def fit(
        cls,
        encoder: Encoder,
        topics: Sequence[Topic],
        glossary: Mapping[str, Sequence[str]] | None = None,
    ) -> Self:
        return cls(encoder, topics)

    def match(self, text: str, earlier: Sequence[str] = ()) -> Matches:
        parts = [p.strip() for p in re.split(r"[.?!]\s|\band\b", text) if p.strip()][:8]
        if not parts or not self._topics:
            return Matches(unmatched=tuple(parts))
        scores = self._encoder.encode(parts) @ self._means.T
        found: dict[str, Match] = {}
        for part, row in zip(parts, scores, strict=True):
            if row.max() > 0.5:
                id = self._topics[row.argmax()].id
                found.setdefault(id, Match(id, float(row.max()), part))
        best = scores.max(0)
        return Matches(
            tuple(found.values()),
            tuple(Match(self._topics[i].id, float(best[i]), text) for i in np.argsort(-best)[:20]),
            unmatched=tuple(p for p, row in zip(parts, scores, strict=True) if row.max() <= 0.5),
        )
