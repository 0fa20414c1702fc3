"""What matching a message yields."""

from dataclasses import dataclass

from plait.understanding.classifier import SURE

SHORTLIST = 20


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


@dataclass(frozen=True)
class Overlap:
    """An example of one topic that says nearly the same as an example of another."""

    example: str
    other: str
    other_example: str
