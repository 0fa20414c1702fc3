"""What customers wrote that got no answer, or a poor one, grouped by meaning."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

import numpy as np

from plait.models.encoder import Encoder, Vectors
from plait.store.traces import Trace
from plait.understanding.phrasing import plain
from plait.understanding.yardstick import measure

TURNS = 1000
SAME_MEANING = 0.45
"""The mean likeness within a group, on the scale where two rewordings score 0.48."""
NEAR = 0.25


@dataclass(frozen=True)
class Miss:
    trace_id: str
    position: int
    conversation_id: str
    text: str
    at: datetime
    disliked: bool
    """It was answered, and the customer gave the answer a thumb down."""
    nearest: str | None

    @property
    def key(self) -> str:
        return f"{self.trace_id}.{self.position}"


@dataclass(frozen=True)
class Group:
    wordings: list[list[Miss]]
    """Each holds the messages that read the same. The most typical comes first."""

    @property
    def misses(self) -> list[Miss]:
        return [miss for wording in self.wordings for miss in wording]

    @property
    def latest(self) -> datetime:
        return max(miss.at for miss in self.misses)

    @property
    def nearest(self) -> str | None:
        votes = Counter(miss.nearest for miss in self.misses if not miss.disliked)
        return votes.most_common(1)[0][0] if votes else None


def misses_in(trace: Trace) -> Iterator[Miss]:
    messages = trace.body["messages"]
    texts = trace.body["missed"] or [it["text"] for it in messages if not it["pin"]]
    near = [it["id"] for m in messages for it in m["ranking"][:1] if it["score"] >= NEAR]
    for position, text in enumerate(texts):
        if any(character.isalpha() for character in text):
            words, nearest = " ".join(text.split()), next(iter(near), None)
            at, disliked = trace.created_at, not trace.missed
            yield Miss(trace.id, position, trace.conversation_id, words, at, disliked, nearest)


def wording_of(text: str) -> str:
    return " ".join(text.casefold().split()).rstrip("?!. ")


def group(encoder: Encoder, misses: Sequence[Miss]) -> list[Group]:
    """Largest first. It blocks."""
    from scipy.cluster.hierarchy import fcluster, linkage
    from scipy.spatial.distance import squareform

    same: dict[str, list[Miss]] = {}
    for miss in misses:
        same.setdefault(wording_of(miss.text), []).append(miss)
    wordings = list(same.values())
    if len(wordings) < 2:
        return [Group([wording]) for wording in wordings]
    vectors = np.array([_vector(encoder, text) for text in same])
    likeness = measure(encoder).likeness(vectors @ vectors.T)
    tree = linkage(squareform(1 - likeness, checks=False).clip(0), "average")
    labels = fcluster(tree, 1 - SAME_MEANING, "distance")
    counts, groups = np.array([len(wording) for wording in wordings]), []
    for label in set(labels):
        members = np.flatnonzero(labels == label)
        typical = likeness[np.ix_(members, members)] @ counts[members]
        groups.append(Group([wordings[members[at]] for at in np.argsort(-typical, kind="stable")]))
    return sorted(groups, key=lambda found: (len(found.misses), found.latest), reverse=True)


@lru_cache(maxsize=2 * TURNS)
def _vector(encoder: Encoder, text: str) -> Vectors:
    """In memory only: customers' words never go to the cache on disk."""
    vector: Vectors = encoder.encode([plain(text)])[0]
    return vector
