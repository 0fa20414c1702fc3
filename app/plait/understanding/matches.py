"""What matching a message yields."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from plait.understanding.classifier import MATCH, SURE

SHORTLIST = 20
_CLOSE_CALL = 2.0
"""How many times better the best topic's odds may be than a rival's."""
_WORTH_OFFERING = 0.6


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

    @property
    def is_one_request(self) -> bool:
        return not self.matched or len(self.matched) + len(self.unmatched) == 1


def decided(matches: Matches, weighed: Sequence[Match], request: str) -> Matches:
    """Return the matches of one request, once its likeliest topics have been scored anew."""
    best, *others = weighed = sorted(weighed, key=lambda it: -it.score)
    ranking = (*weighed, *(it for it in matches.ranking if all(it.id != w.id for w in weighed)))
    if best.score < MATCH:
        return replace(matches, matched=(), ranking=ranking, close_call=(), unmatched=(request,))
    rivals = [it.id for it in others if is_close(best.score, it.score)]
    close_call = (best.id, *rivals) if rivals else ()
    return replace(matches, matched=(best,), ranking=ranking, close_call=close_call, unmatched=())


def is_close(best: float, other: float) -> bool:
    """The odds are compared unbounded, or any two near-certain topics would be level."""
    return other >= _WORTH_OFFERING and best * (1 - other) < _CLOSE_CALL * other * (1 - best)


@dataclass(frozen=True)
class Overlap:
    """An example of one topic that says nearly the same as an example of another."""

    example: str
    other: str
    other_example: str
